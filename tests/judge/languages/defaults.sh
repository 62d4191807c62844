# shellcheck shell=sh
# What a language is. Its file, NAME/language.sh, sets these:
#   TITLE, ENDINGS                      its name, and the endings of its files
#   TOOL                                its compiler, which `sh tool` then runs
#   has_reading_main                    succeeds if the code has a main that reads stdin
#   classes_with FUNCTION               lists the classes that have it
#   signature FUNCTION PARAMETER TYPE   prints the FUNCTION as the judge declares it
#   build_program                       builds Submitted.NAME, and records the `command`
#   build_function FUNCTION CLASS       does the same with JudgeHarness.NAME
#   list_complaints                     prints the part of the `refusal` that is not about the harness
#   sound_program                       prints a program that any working TOOL builds
#
# It may also replace anything below. All these functions work in the build folder.
#
# Its harness, NAME/harness.NAME, stands in for the judge. It calls the function on a new
# object for each n on stdin, and at once appends the result to the file that it is given.
# If HARNESS_UNBUFFERED is set, what the function prints must not wait in a buffer.
#
# Report hides each line that says JudgeHarness. Where the user's main must give way to
# ours, it is renamed ma1n, which keeps the columns in messages, and Report renames it back.

# The variable by which a user names another TOOL, and what the function must be inside.
# shellcheck disable=SC2034 # Build reads these.
VARIABLE='' HOLDER='class Solution'

# choose_dialect: comes first, as even `code_of` may ask the TOOL.
choose_dialect() { :; }

# code_of <SOURCE: prints it without comments and strings.
code_of() { without_c_comments; }

# spelt NAME: prints a function's NAME as the language spells it.
spelt() { echo "$1"; }

# prepare: comes before the first build. Whatever it does must suit every file that the judge takes.
prepare() { :; }

# make_allowances: comes after a build has failed, when `refusal` holds its messages. It changes
# the copy or its build so that the file can be judged, and asks `may_allow` before each change.
make_allowances() { :; }

# build_next: comes only if `prepare` has named a folder in the record `next_build`. It works in a
# copy of the build there, and builds what a case must also pass. It may name a further folder.
build_next() { :; }

# users_stderr <STDERR: prints the part of a run's STDERR that helps the user.
users_stderr() { cat; }

# diagnose TRIAL SECONDS: may add the records `sanitizer_error`, `warnings` and `reads_unset` to a
# failed TRIAL. It may run the solution again, for that many SECONDS each time.
diagnose() { :; }
