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
    ! has_xrange || note "we let xrange stand for range only in a file with no type hints, as that may be Python 2"
    if is form function && has '<from __future__ import>'; then
        unready "$(fact judge) puts its imports before your code, where from __future__ is an error: remove that line"
    fi
}

# has_xrange: succeeds if the code calls it, and seems not to define it.
has_xrange() { has '<xrange ?\(' && ! has '<(xrange ?=[^=]|(def|as|import) xrange>)'; }

# build_program: there is only its syntax to check, and no harness to supply xrange.
build_program() {
    ! has_xrange || edit Submitted.py 's/(^|[^.[:alnum:]_])xrange( *\()/\1range\2/g'
    put command 'sh tool -X utf8 Submitted.py'
    compile sh tool -X utf8 -m py_compile Submitted.py
}

# build_function FUNCTION CLASS: the harness loads it once, with no queries. That runs the
# user's code, so if we have to stop it, the verdict is left to the cases.
build_function() {
    edit JudgeHarness.py "s/FUNCTION/$1/; s/CLASS/$2/; s/SIGNATURE/$(get signature)/"
    put command 'sh tool -X utf8 JudgeHarness.py'
    # shellcheck disable=SC2046 # The command is plain words of our own.
    replay "$SCRATCH/load" /dev/null "$(case_limit)" $(get command)
    excerpt "$SCRATCH/load/err" >messages
    ! is "$SCRATCH/load/ending" crashed || return
    sed -n 's/^JudgeHarness: /the code outside the class /p' messages | while read -r fault; do
        unready "$fault"
    done
}

# list_complaints: the harness leaves itself out of a traceback.
list_complaints() {
    [ ! -s refusal ] || suspect_python2 refusal
    grep -v '^JudgeHarness: ' refusal || :
}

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

# divides_as_python2: succeeds if it has that version's marks, and a / with no float beside it.
divides_as_python2() {
    has '<class [^:]*\( ?object ?\)|<xrange>' || return
    sed -E 's#//|\.[0-9]* */|/=? *([0-9]*\.|float)##g' code | grep -q /
}
