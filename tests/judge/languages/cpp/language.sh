# shellcheck shell=sh
# C++. docs/judge-stages.md lists what a language defines.
# shellcheck disable=SC2034 # Build reads these.
TITLE=C++ ENDINGS='.cpp .CPP .cc .cxx .c++ .C' TOOL=c++
OLD_STANDARD=-std=gnu++14

# build_program: builds it as HDU's old compilers for Windows would.
build_program() {
    ! has 'void +main *\(' || note "HDU's G++ refuses void main: write int main"
    # To glibc, %I64d is an int that is 64 wide.
    edit "Submitted.$(get language)" 's/(%[-+0-9]*)I64/\1ll/g; s/void( +main *\()/int\1/'
    # shellcheck disable=SC2086 # These are flags.
    link $OLD_STANDARD -DONLINE_JUDGE -D'__int64=long long' -Dscanf_s=scanf "Submitted.$(get language)"
}

# build_function: builds it with the harness.
build_function() {
    ! has '(^|[^[:alnum:]_])main *\(' || note "$(fact judge) has its own main: leave yours out"
    link -std=gnu++2a JudgeHarness.cpp
}

# link ARG...: compiles the program, with the user's own headers if it needs them.
link() {
    put command ./program
    set -- "$TOOL" -O2 -w -idirafter "$ROOT/tests/judge/languages/cpp" "$@" -o program -lm
    compile "$@" && return
    has '# *include[^<]*$' && compile "$@" -iquote "$(dirname "$(get path)")/" &&
        note "$(fact judge) lacks your own headers: paste their text in"
}
