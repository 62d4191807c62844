# shellcheck shell=sh
# C, which is built as C++ is. ../defaults.sh says what each function is for.
. "$ROOT/tests/judge/languages/cpp/language.sh"

# shellcheck disable=SC2034 # Build reads these.
TITLE=C ENDINGS=.c TOOL=${CC:-cc} VARIABLE=CC HOLDER=''
# New compilers make errors of old C's warnings: the first flag undoes that for GCC, and the
# second for Clang. A plain `inline` helper would link only where the compiler inlined it.
# shellcheck disable=SC2034 # C++'s build reads this.
LENIENCE='-fpermissive -Wno-everything -Dinline='

# is_program FUNCTION: no class tells a function from a program. So beside the FUNCTION, a
# main that does not loop over its input is only a demo.
is_program() {
    has_main && reads_stdin && { ! has "<$1>" || has '<main ?\(.*<(while>|for ?\([^;]*;( ?;|[^;]*scanf))'; }
}

# classes_with FUNCTION
classes_with() { :; }

# signature FUNCTION PARAMETER TYPE
signature() {
    case $3 in
    int) echo "int $1(int $2)" ;;
    *) echo "${3%s}* $1(int $2, int* returnSize)" ;;
    esac
}

# refuses_no_return: that is known only of C++.
refuses_no_return() { false; }
