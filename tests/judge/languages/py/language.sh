# shellcheck shell=sh
# Python. docs/judge-stages.md lists what a language defines.
# shellcheck disable=SC2034 # Build reads these.
TITLE=Python ENDINGS='.py .PY' TOOL=python3

# code_of <SOURCE: prints it without comments.
code_of() { sed 's/#.*//'; }

# build_program: checks its syntax.
build_program() {
    edit Submitted.py '1,2s/^(#.*coding)[:=]/\1 /' # The copy is UTF-8, whatever it says.
    put command 'python3 -X utf8 Submitted.py'
    compile python3 -m py_compile Submitted.py
}

# build_function: has the harness load it, with no queries.
build_function() {
    put command 'python3 -X utf8 JudgeHarness.py'
    compile python3 -X utf8 JudgeHarness.py /dev/null || return
    ! grep -q '^JudgeHarness: ' errors || note "the code after the class fails, as it would on $(fact judge): leave it out"
}
