# shellcheck shell=sh
# C, which is built as C++ is. ../defaults.sh says what each function is for.
. "$ROOT/tests/judge/languages/cpp/language.sh"

# shellcheck disable=SC2034 # Build reads these.
TITLE=C ENDINGS=.c TOOL=$(without_warnings "${CC:-cc}") VARIABLE=CC HOLDER=''
# The judges build C with GCC, whose sanitizers leave float casts alone.
SANITIZERS="$SANITIZERS -fno-sanitize=float-cast-overflow"
# New compilers make errors of old C's warnings. The first flag undoes that for GCC, and the
# second for Clang.
# shellcheck disable=SC2034 # The functions for C++ read this.
LENIENCE='-fpermissive -Wno-everything'

# likeness: a plain `inline` helper would link only where it was inlined. Clang needs the other
# flag to turn an infinity into the largest int, as GCC does.
likeness() {
    echo -Dinline=
    ! takes -fno-strict-float-cast-overflow || echo -fno-strict-float-cast-overflow
}

# classes_with FUNCTION
classes_with() { :; }

# type_of TYPE: the harness has a call for each.
type_of() { echo "$1"; }

# signature FUNCTION PARAMETER TYPE
signature() {
    case $3 in
    int) echo "int $1(int $2)" ;;
    *) echo "${3%s}* $1(int $2, int* returnSize)" ;;
    esac
}

# sound_program
sound_program() { printf '#include <stdio.h>\nint main(void) { return 0; }\n'; }

# allowance_for_call: some judges may know the length of a list, and not ask for it.
allowance_for_call() {
    if [ -n "$(fact c_length)" ] && grep -q 'JudgeHarness.*too many arguments' refusal && may_allow no_length; then
        echo "-DJUDGE_LENGTH=$(fact c_length)"
    fi
}
