# shellcheck shell=sh
# Python. ../defaults.sh says what each function is for.

# shellcheck disable=SC2034 # Build reads these.
TITLE=Python ENDINGS='.py .PY' TOOL=${PYTHON:-python3} VARIABLE=PYTHON

# code_of <SOURCE
code_of() { without "#.*|\"\"\"|'''|'([^'\\\\]|\\\\.)*'"; }

# has_reading_main
has_reading_main() { has '<(input ?\(|stdin>|open ?\( ?0)'; }

# classes_with FUNCTION
classes_with() {
    awk -v definition="^[ \t]+(def[ \t]+$1[ \t]*[(]|$1[ \t]*=)" '
        /^[A-Za-z_]/ { class = $1 == "class" ? $2 : ""; sub(/[(:].*/, "", class) }
        class && $0 ~ definition { print class }' code
}

# type_of TYPE: prints it as the language has it.
type_of() { echo "$1" | sed 's/double/float/; s/\(.*\)s$/List[\1]/'; }

# signature FUNCTION PARAMETER TYPE
signature() { echo "def $1(self, $2: int) -> $(type_of "$3")"; }

# sound_program
sound_program() { echo 'print(0)'; }

# prepare: to Python 3 the copy is UTF-8, whatever it says. Python 2 gives its version on stderr.
prepare() {
    compile sh tool --version || :
    ! grep -q '^Python 2' messages || cannot "$TOOL is Python 2 (set PYTHON to use another)"
    edit Submitted.py '1,2s/^([[:space:]]*#.*coding)[:=]/\1 /'
    choose_version
    if is form function && has '<from __future__ import>'; then
        unready "$(fact judge) puts its imports before your code, where from __future__ is an error: remove that line"
        # The notes on the version lead to Python 3, which needs no such warning.
        [ -s version_notes ] || ! has '<division>' || note "without that line, Python 2's / rounds down between ints: write 1.0 / 6"
    fi
    get version_notes >>notes
}

# choose_version: records the `interpreter` of the Python that the copy is for, and any
# `version_notes`. A copy that cannot be parsed has no marks, and the build then says why.
choose_version() {
    compile sh tool -X utf8 "$ROOT/tests/judge/languages/py/version.py" Submitted.py || :
    sed -n 's/^[23] //p' "$SCRATCH/compiler/out" >version_notes
    put interpreter 'sh tool -X utf8'
    if grep -q '^2 ' "$SCRATCH/compiler/out"; then
        fetch py/python2.py JudgeHarness2.py
        put interpreter "$(get interpreter) JudgeHarness2.py"
    fi
}

# build_program: there is only its syntax to check.
build_program() {
    put command "$(get interpreter) Submitted.py"
    compile sh tool -X utf8 -m py_compile Submitted.py
}

# build_function FUNCTION CLASS: the harness loads it once, with no queries. That runs the code
# outside the class. Of its faults we tell the last, as reading stdin may also make it fail.
build_function() (
    edit JudgeHarness.py "s/FUNCTION/$1/; s/CLASS/$2/; s/SIGNATURE/$(get signature)/"
    put command "$(get interpreter) JudgeHarness.py"
    new_result load
    : >load/out
    # shellcheck disable=SC2046 # The command is plain words of our own.
    run_step "$PWD/load" "$(case_limit)" env HARNESS_BAIT=1 $(get command) load/out >/dev/null
    ! is load/ending crashed || exit
    is load/ending exited || put outcome stopped
    fault=$(sed -n 's/^JudgeHarness: //p' messages | tail -n 1)
    [ -z "$fault" ] || unready "the code outside the class $fault"
)

# list_complaints: the harness leaves itself out of a traceback.
list_complaints() {
    [ ! -s refusal ] || note_unimitated refusal
    grep -v '^JudgeHarness: ' refusal || :
}

# users_stderr <STDERR: drops the places of a traceback that are in our files.
users_stderr() { awk '!/^    / { is_ours = /^  File .*JudgeHarness/ } !is_ours'; }

# diagnose TRIAL SECONDS
diagnose() { note_unimitated "$1/stderr"; }

# note_unimitated STDERR: notes a part of Python 2 that we lack, if the STDERR blames one. It fails
# here whichever version the file is judged as, so the note says nothing of that.
note_unimitated() (
    ! grep -q "Error.* call to 'print'" "$1" || note "we do not imitate Python 2's print x: write print(x)"
    for name in raw_input has_key iteritems; do
        ! grep -q "Error.*'$name'" "$1" || note "we do not imitate Python 2's $name: do without it"
    done
)
