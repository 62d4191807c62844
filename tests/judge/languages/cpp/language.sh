# shellcheck shell=sh
# C++. ../defaults.sh says what each function is for. A build leaves two more records:
# the `unit` that is given to the compiler, and the flags of its `dialect`.

# shellcheck disable=SC2034 # Build reads these.
TITLE=C++ ENDINGS='.cpp .CPP .cc .cxx .c++ .C' TOOL=c++
LENIENCE=''
SANITIZERS='-g1 -fsanitize=address,undefined -fno-sanitize-recover=all'
# A leak is no failure. Clang needs addr2line where it has no symbolizer of its own.
ASAN='ASAN_OPTIONS=detect_leaks=0:allow_addr2line=1'
UBSAN='UBSAN_OPTIONS=print_stacktrace=1:allow_addr2line=1'
# The warnings that can explain a failure, as GCC and Clang name them.
WARNINGS='format|format-extra-args|format-insufficient-args|return-type|(maybe-|sometimes-)?uninitialized'

# code_of <SOURCE: the preprocessor also drops what is only for the user's own machine.
code_of() {
    sed '/^[[:space:]]*#[[:space:]]*include/d' >"alone.$(get language)"
    compile "$TOOL" -E -P -DONLINE_JUDGE "alone.$(get language)" || :
    without_c_comments <"$SCRATCH/compiler/out"
}

# has_main: succeeds if the code has a main of its own.
has_main() { top_level | matches '<main ?\('; }

# is_program
is_program() { has_main && has '<(cin|stdin|scanf|scanf_s|getchar|getchar_unlocked|read)>'; }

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
    ! has '<freopen>' || put redirects yes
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
    put dialect "$(get dialect) -fpermissive -Wno-return-type"
)

# build_function FUNCTION CLASS
build_function() {
    ! has_main || note "$(fact judge) has its own main: leave yours out"
    edit JudgeHarness.cpp "s/FUNCTION/$1/; s/CLASS/$(echo "$2" | sed 's/ /::/g')/"
    put unit JudgeHarness.cpp
    choose_dialect
    build_unit
}

# choose_dialect: records the standard and the optimisation that are nearest to the judge's.
choose_dialect() (
    echo 'int main(void) { return 0; }' >"probe.$(get language)"
    for standard in $(fact "$(get language)"); do
        ! "$TOOL" "-std=$standard" -E "probe.$(get language)" >/dev/null 2>&1 || break
    done
    put dialect "-std=$standard -O$(fact optimise) $LENIENCE"
)

# build_unit: builds the program, with sanitizers if the judge has them.
build_unit() {
    put command ./program
    if [ -z "$(fact sanitizers)" ]; then
        link_program -w
        return
    fi
    if has_sanitizers; then
        # A crash that the sanitizers did not foresee keeps its usual exit status.
        put command "env $ASAN:handle_segv=0:handle_sigfpe=0 $UBSAN ./program"
        # shellcheck disable=SC2086 # These are flags.
        link_program -Wreturn-type $SANITIZERS && ln program checked || return
    else
        note "memory errors were not checked, as the sanitizers of $TOOL do not work here"
        link_program -Wreturn-type || return
    fi
    ! grep -q Wreturn-type messages || note_missing_return
}

# has_sanitizers: succeeds if a program that has them builds and runs.
has_sanitizers() {
    echo 'int main(void) { return 0; }' >probe.c
    # shellcheck disable=SC2086 # These are flags.
    compile "$TOOL" $SANITIZERS probe.c -o probe && compile env "$ASAN" ./probe
}

# note_missing_return: asks the compiler again, because our renaming of the user's main
# can draw this warning falsely.
note_missing_return() (
    place=$(list_warnings | sed -n '/Wreturn-type/{s/: .*//p;q;}')
    [ -z "$place" ] || note "$(fact judge) refuses a function that can end with no return, as at $place"
)

# link_program FLAG...: builds the unit, with the user's own headers if it needs them.
link_program() {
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
    compile "$TOOL" $(get dialect) -idirafter "$ROOT/tests/judge/languages/cpp" "$@"
}

# list_complaints: compiles the code again with no call to it. If it is sound by itself, then
# either the harness's call does not fit or the linker has found fault with it.
list_complaints() {
    mv messages first_messages
    if is form function; then
        printf '#include <bits/stdc++.h>\nusing namespace std;\n' >JudgeHarness.h
        set -- -include JudgeHarness.h -Dmain=ma1n Submitted.cpp
    else
        set -- "$(get unit)"
    fi
    if ! compile_file -fsyntax-only -w "$@"; then
        sed -E '/^(In file included| +) from /d' messages
    elif ! grep -q 'JudgeHarness\.cpp:[0-9]*:[0-9]*: ' first_messages; then
        sed -n -E 's/.*:\(\.text[^)]*\): //; /[Uu]ndefined|referenced from|error/p' first_messages
    fi
}

# list_warnings: prints those of the WARNINGS that the user's code draws, as "FILE:LINE: text".
list_warnings() {
    compile_file -DFOR_WARNINGS -O1 -Wformat -Wreturn-type -Wuninitialized -S "$(get unit)" -o warned.s || :
    grep -E "\[-W($WARNINGS)=?\]" messages |
        sed -n -E 's/^(\.\/)?(Submitted\.[a-z]+:[0-9]+):[0-9]+: [^:]*: /\2: /p' | uniq
}

# users_stderr <STDERR: cuts off a sanitizer's dump, which `diagnose` sums up.
users_stderr() { sed -E '/: runtime error: |^={20}|^(==[0-9]+==ERROR: )?AddressSanitizer/,$d'; }

# diagnose TRIAL SECONDS
diagnose() {
    list_warnings >"$1/warnings"
    # shellcheck disable=SC2086 # These are flags.
    [ -f checked ] || compile_file -w -O1 $SANITIZERS "$(get unit)" -o checked -lm || return 0
    replay "$1/checked" "$1/queries" "$2" env "$ASAN:handle_abort=1" "$UBSAN" ./checked
    { excerpt "$1/checked/err" && excerpt "$1/err"; } | sum_up_sanitizer >"$1/sanitizer_error"
}

# sum_up_sanitizer <STDERR: prints the first report as "FILE:LINE: kind of error". The place
# is the innermost one in the user's file, on the first stack that the report shows.
sum_up_sanitizer() {
    awk 'BEGIN {
            plainly["SEGV"] = "SEGV (an access to memory that is not there)"
            plainly["ABRT"] = "abort (as for an uncaught exception or a failed assertion)"
            plainly["stack-overflow"] = "stack-overflow (too deep a recursion, or too large a local table)"
        }
        !kind && match($0, /: runtime error: /) { kind = substr($0, RSTART + RLENGTH) }
        !kind && match($0, /ERROR: AddressSanitizer: [A-Za-z-]+/) {
            kind = substr($0, RSTART + 25, RLENGTH - 25)
            if (kind in plainly) kind = plainly[kind]
            else if (kind ~ /buffer-(over|under)flow/) kind = kind " (an index outside its table)"
        }
        kind && match($0, /Submitted\.[a-z]+:[0-9]+/) { place = substr($0, RSTART, RLENGTH) ": "; exit }
        kind && $0 == "" { exit }
        END { if (kind) print place kind }'
}
