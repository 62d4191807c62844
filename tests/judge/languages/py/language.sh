# shellcheck shell=sh
# Python. ../defaults.sh says what each function is for.

# shellcheck disable=SC2034 # Build reads these.
TITLE=Python ENDINGS='.py .PY' TOOL=${PYTHON:-python3} VARIABLE=PYTHON

# tool_version: Python 2 gives its own on stderr.
tool_version() {
    compile sh tool --version || return
    ! grep -q '^Python 2' messages || cannot "$TOOL is Python 2 (set PYTHON to use another)"
}

# code_of <SOURCE
code_of() { without "#.*|\"\"\"|'''|'([^'\\\\]|\\\\.)*'"; }

# is_program FUNCTION
is_program() { has '<(input ?\(|stdin>|open ?\( ?0)'; }

# classes_with FUNCTION
classes_with() {
    awk -v definition="^[ \t]+(def[ \t]+$1[ \t]*[(]|$1[ \t]*=)" '
        /^[A-Za-z_]/ { class = $1 == "class" ? $2 : ""; sub(/[(:].*/, "", class) }
        class && $0 ~ definition { print class }' code
}

# signature FUNCTION PARAMETER TYPE
signature() {
    case $3 in
    int) echo "def $1(self, $2: int) -> int" ;;
    ints) echo "def $1(self, $2: int) -> List[int]" ;;
    doubles) echo "def $1(self, $2: int) -> List[float]" ;;
    esac
}

# build_program: there is only its syntax to check.
build_program() {
    adapt_source
    put command 'sh tool -X utf8 Submitted.py'
    compile sh tool -m py_compile Submitted.py
}

# build_function FUNCTION CLASS: the harness loads it once, with no queries.
build_function() {
    adapt_source
    edit JudgeHarness.py "s/FUNCTION/$1/; s/CLASS/$2/; s/SIGNATURE/$(get signature)/"
    put command 'sh tool -X utf8 JudgeHarness.py'
    run_tool sh tool -X utf8 JudgeHarness.py /dev/null || return
    sed -n 's/^JudgeHarness: /the code after the class fails, at /p' messages | while read -r failure; do
        note "$failure"
    done
}

# adapt_source: makes the copy fit for Python 3, to which it is UTF-8 whatever it says.
adapt_source() {
    edit Submitted.py '1,2s/^(#.*coding)[:=]/\1 /'
    if has '<xrange>' && ! has '<(xrange ?=[^=]|(def|as|import) xrange>)'; then
        note "this has Python 2's xrange, but it ran as Python 3, where / does not round down"
        edit Submitted.py 's/(^|[^[:alnum:]_])xrange([^[:alnum:]_]|$)/\1range\2/g'
    elif looks_like_python2; then
        doubt "this looks like Python 2, but it ran as Python 3$(! has '[^/]/[^/]' || echo ', where / does not round down')"
    fi
}

# looks_like_python2: succeeds if it has that template's class, a print statement or a name
# that is gone, and no return type, which Python 2 would refuse.
looks_like_python2() {
    ! grep -q -e '->' code || return
    has '<class [^:]*\( ?object ?\)|<(raw_input|maxint|has_key|iteritems)>' ||
        grep -q -E '(^|[:;])[[:space:]]*print[[:space:]]+([^(=[:space:]]|$)' code
}

# list_complaints: the harness leaves itself out of a traceback.
list_complaints() { grep -v '^JudgeHarness: ' messages || :; }
