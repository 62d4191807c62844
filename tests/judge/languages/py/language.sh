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
    if is form function && has '<from __future__ import>'; then
        unready "$(fact judge) puts its imports before your code, where from __future__ is an error: remove that line"
        ! has '<division>' || note "without that line, Python 2's / rounds down between ints: write 1.0 / 6, or submit it as Python 3"
    fi
}

# choose_command SCRIPT: runs it through python2.py if the code names xrange, and Python 3 fails
# on a few queries. So a file that defines xrange, or never reaches it, is left as it is.
choose_command() {
    put command "sh tool -X utf8 $1"
    has '<xrange>' || return 0
    fact few_queries >queries
    # shellcheck disable=SC2046 # The command is plain words of our own.
    replay "$SCRATCH/probe" queries "$(case_limit)" $(get command)
    # A demo that fails does not end the run.
    if ! is "$SCRATCH/probe/ending" exited || excerpt "$SCRATCH/probe/err" | grep -q "name 'xrange'"; then
        note "Python 3 cannot run this. In a file with no type hints or other new syntax, we let xrange stand for range and / divide as in Python 2"
        fetch py/python2.py JudgeHarness2.py
        put command "sh tool -X utf8 JudgeHarness2.py $1"
    fi
}

# build_program: there is only its syntax to check.
build_program() { compile sh tool -X utf8 -m py_compile Submitted.py && choose_command Submitted.py; }

# build_function FUNCTION CLASS: the harness loads it once, with no queries. That runs the code
# outside the class. Of its faults we tell the last, as reading stdin may also make it fail.
build_function() (
    edit JudgeHarness.py "s/FUNCTION/$1/; s/CLASS/$2/; s/SIGNATURE/$(get signature)/"
    choose_command JudgeHarness.py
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
    [ ! -s refusal ] || suspect_python2 refusal
    grep -v '^JudgeHarness: ' refusal || :
}

# users_stderr <STDERR: drops the places of a traceback that are in our files.
users_stderr() { awk '!/^    / { is_ours = /^  File .*JudgeHarness/ } !is_ours'; }

# diagnose TRIAL SECONDS
diagnose() { suspect_python2 "$1/stderr"; }

# suspect_python2 STDERR: notes that the code seems to be Python 2, if that can have caused the
# failure with this STDERR. Python 2 would refuse a return type.
suspect_python2() {
    ! grep -q -e '->' code || return 0
    if grep -q -E "Error.*'(print|raw_input|maxint|has_key|iteritems)'" "$1"; then
        note "this looks like Python 2, but it ran as Python 3"
    elif divides_as_python2 && { ! grep -q Error "$1" || grep -q -E 'Error.*float|RecursionError' "$1"; }; then
        note "this looks like Python 2, but it ran as Python 3, where / does not round down"
    fi
}

# divides_as_python2: succeeds if it has that version's template, and a / with no float beside it.
# With xrange, `choose_command` has already asked Python.
divides_as_python2() {
    has '<class [^:]*\( ?object ?\)' && ! has '<xrange>' || return
    sed -E 's#//|\.[0-9]* */|/=? *([0-9]*\.|float)##g' code | grep -q /
}
