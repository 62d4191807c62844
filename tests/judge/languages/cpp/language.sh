# shellcheck shell=sh
# C++, and all that C shares with it. ../defaults.sh says what each function is for.
. "$ROOT/tests/judge/languages/cpp/diagnose.sh"

# shellcheck disable=SC2034 # Build reads these.
TITLE=C++ ENDINGS='.cpp .CPP .cc .cxx .c++ .C' TOOL=${CXX:-c++} VARIABLE=CXX
LENIENCE=''

# code_of <SOURCE: the preprocessor also drops what is only for the user's own machine.
code_of() {
    sed '/^[[:space:]]*#[[:space:]]*include/d' >"alone.$(get language)"
    compile sh tool -E -P -DONLINE_JUDGE "alone.$(get language)" || :
    without_c_comments <"$SCRATCH/compiler/out"
}

# has_main: succeeds if the code has a main of its own.
has_main() { top_level | matches '<main ?\('; }

# reads_stdin: succeeds if the code seems to.
reads_stdin() { has '<(cin|stdin|scanf|scanf_s|getchar|getchar_unlocked|read)>'; }

# is_program FUNCTION
is_program() { has_main && reads_stdin; }

# classes_with FUNCTION
classes_with() { blocks_around "$1" 'class|struct|namespace'; }

# signature FUNCTION PARAMETER TYPE
signature() {
    case $3 in
    int) echo "public: int $1(int $2)" ;;
    *) echo "public: vector<${3%s}> $1(int $2)" ;;
    esac
}

# build_program
build_program() {
    put unit "Submitted.$(get language)"
    # The file's name and the mode are strings, which `has` sees as blanks.
    ! has '<freopen ?\([^,[:alnum:]]*, , ?std(in|out)>' || put redirects yes
    # To glibc, the %I64d of Windows is an int that is 64 wide.
    edit "$(get unit)" 's/(%[-+0-9]*)I64/\1ll/g'
    choose_dialect
    ! has '<void main ?\(' || wrap_void_main
    build_unit
}

# wrap_void_main: calls a `void main` from one of ours, which exits with 0. Old compilers
# let it return with or without a value, so ours must too.
wrap_void_main() (
    ! is_among void_main "$(fact cpp_refuses)" || note "$(fact judge)'s G++ refuses void main: write int main"
    arguments='count, words'
    ! has '<void main ?\( ?(void)? ?\)' || arguments=''
    cat >"JudgeHarness.$(get language)" <<END
#define main ma1n
#include "$(get unit)"
#undef main
int main(int count, char **words) { ma1n($arguments); return 0; }
END
    put unit "JudgeHarness.$(get language)"
    put dialect "$(get dialect) -fpermissive -Wno-return-type -Wno-return-mismatch"
)

# build_function FUNCTION CLASS
build_function() {
    ! has_main || note "$(fact judge) has its own main: leave yours out"
    put unit "JudgeHarness.$(get language)"
    cp "$ROOT/tests/judge/languages/$(get language)/prelude.h" JudgeHarness.h
    edit "$(get unit)" "s/FUNCTION/$1/; s/CLASS/$(echo "$2" | sed 's/ /::/g')/; s/RETURNS/$(fact returns)/"
    choose_dialect
    build_unit
}

# choose_dialect: records the standard and the optimisation that are nearest to the judge's.
choose_dialect() (
    echo 'int main(void) { return 0; }' >"probe.$(get language)"
    for standard in $(fact "$(get language)"); do
        ! compile sh tool "-std=$standard" -E "probe.$(get language)" || break
    done
    put dialect "-std=$standard -O$(fact optimise) $LENIENCE"
)

# build_unit: builds the program, with sanitizers if the judge has them.
build_unit() {
    put command ./program
    if [ -n "$(fact sanitizers)" ] && find_sanitizers; then
        # A crash that the sanitizers did not foresee keeps its usual exit status.
        put command "env $ASAN:handle_segv=0:handle_sigfpe=0 $UBSAN ./program"
        # shellcheck disable=SC2046 # These are flags.
        link_program $(get sanitizers) && ln program checked || return
    else
        [ -z "$(fact sanitizers)" ] || note "memory errors were not checked, as the sanitizers of $TOOL do not work here"
        link_program || return
    fi
    ! grep -q Wreturn-type messages || note_missing_return
}

# refuses_no_return: succeeds if the judge refuses a function that can end with no return.
refuses_no_return() { is_among no_return "$(fact cpp_refuses)"; }

# note_missing_return: asks the compiler again, because our renaming of the user's main
# can draw this warning falsely.
note_missing_return() (
    place=$(list_warnings | sed -n '/Wreturn-type/{s/: .*//p;q;}')
    [ -z "$place" ] || note "$(fact judge) refuses a function that can end with no return, as at $place"
)

# link_program FLAG...: builds the unit, with the user's own headers if it needs them.
link_program() {
    if refuses_no_return; then
        set -- -Wreturn-type "$@"
    else
        set -- -w "$@"
    fi
    compile_file "$@" "$(get unit)" -o program -lm && return
    grep -q '# *include *"' "Submitted.$(get language)" || return
    put own_headers yes
    compile_file "$@" "$(get unit)" -o program -lm && note "$(fact judge) lacks your own headers: paste their text in"
}

# compile_file ARG...: runs the compiler in the dialect, with all that the judge defines.
compile_file() {
    ! is own_headers yes || set -- -iquote "$(dirname "$(get path)")/" "$@"
    ! is form program || set -- -DONLINE_JUDGE -D'__int64=long long' -Dscanf_s=scanf "$@"
    # shellcheck disable=SC2046 # These are flags.
    compile sh tool $(get dialect) -idirafter "$ROOT/tests/judge/languages/cpp" "$@"
}

# list_complaints: compiles the code again with no call to it. If it is sound by itself, then
# either the harness's call does not fit or the linker has found fault with it.
list_complaints() {
    mv messages first_messages
    if is form function; then
        set -- -include JudgeHarness.h -Dmain=ma1n "Submitted.$(get language)"
    else
        set -- "$(get unit)"
    fi
    if ! compile_file -fsyntax-only -w "$@"; then
        sed -E '/^(In file included| +) from |^At (top level|global scope):|^cc1(plus)?: (note|warning)/d' messages
    elif ! grep -q 'JudgeHarness\.[a-z]*:[0-9]*:[0-9]*: ' first_messages; then
        sed -n -E 's/.*:\(\.text[^)]*\): //; /[Uu]ndefined|referenced from|error/p' first_messages
    fi
}
