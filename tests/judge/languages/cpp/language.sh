# shellcheck shell=sh
# C++, and all that C shares with it. ../defaults.sh says what each function is for.
. "$ROOT/tests/judge/languages/cpp/junk.sh"
. "$ROOT/tests/judge/languages/cpp/diagnose.sh"
. "$ROOT/tests/judge/languages/cpp/strictness.sh"
. "$ROOT/tests/judge/languages/cpp/spaces.sh"

# without_warnings COMPILER: prints it without the user's flags for warnings and for the look of
# messages, which must change no verdict. No later flag could undo some of them, such as -w.
without_warnings() {
    say "$1 " | sed -E -e ':again' -e 's/ (-w|-W[^ ,]*|--?pedantic[^ ]*|-f[^ ]*diagnostics[^ ]*) / /' -e 't again' -e 's/ $//'
}

# shellcheck disable=SC2034 # Build reads these.
TITLE=C++ ENDINGS='.cpp .CPP .cc .cxx .c++ .C' TOOL=$(without_warnings "${CXX:-c++}") VARIABLE=CXX
# With these flags, any usual compiler takes what an old GCC would.
LENIENCE='-Wno-narrowing -Wno-register'

# choose_dialect: records the standard and the flags that are nearest to the judge's.
choose_dialect() (
    echo 'int main(void) { return 0; }' >"probe.$(get language)"
    for standard in $(fact "$(get language)"); do
        put dialect "-std=$standard -O$(fact optimise)"
        ! takes || break
    done
    put dialect "$(get dialect) $(likeness)"
)

# takes [FLAG]...: succeeds if the compiler takes the dialect, and those FLAGs with it.
takes() { compile_in_dialect "$@" -E "probe.$(get language)"; }

# likeness: prints any other flags that bring the user's compiler nearer to the judge's.
likeness() { :; }

# compile_in_dialect ARG...: runs the compiler, leniently unless the ARGs say otherwise. Every build
# and every probe comes through here, or a -std in the TOOL would win over the judge's.
# shellcheck disable=SC2046,SC2086 # These are flags.
compile_in_dialect() {
    # The TOOL may be a script that has flags of its own.
    compile sh tool -Wno-error -fdiagnostics-color=never $LENIENCE $(get dialect) -DONLINE_JUDGE "$@"
}

# code_of <SOURCE: the preprocessor also drops what is only for the user's own machine.
code_of() {
    sed '/^[[:space:]]*#[[:space:]]*include/d' >"alone.$(get language)"
    compile_in_dialect -E -P "alone.$(get language)" || :
    without_c_comments <"$SCRATCH/compiler/out"
}

# has_main: succeeds if the code has a main of its own.
has_main() { top_level | matches '<main ?\('; }

# has_reading_main
has_reading_main() { has_main && has '<(cin|stdin|scanf|scanf_s|getchar|getchar_unlocked|read)>'; }

# classes_with FUNCTION
classes_with() { blocks_around "$1" 'class|struct|namespace'; }

# type_of TYPE: prints it as the language has it.
type_of() { echo "$1" | sed 's/\(.*\)s$/vector<\1>/'; }

# signature FUNCTION PARAMETER TYPE
signature() { echo "public: $(type_of "$3") $1(int $2)"; }

# sound_program: it needs both the headers and the library.
sound_program() { printf '#include <new>\nint main() { throw std::bad_alloc(); }\n'; }

# prepare: sets up the judge's strictness and headers and our junk, and mends odd spaces.
prepare() {
    strict_flags >strictness
    prepare_junk
    is form program || fetch "$(get language)/prelude.h" JudgeHarness.h
    mend_spaces
}

# make_allowances
make_allowances() (
    header=$(sed -n -E "s/.*fatal error: '?([^':]+)(' file not found|: No such file).*/\1/p" refusal)
    [ -f "$(dirname "$(get path)")/$header" ] &&
        may_allow own_headers "$(fact judge) lacks your own headers: paste their text in" || header=''
    if is form program; then
        may_allow windows_names || exit 0
        windows_names >windows_names.h
        echo '-include windows_names.h'
    else
        allowance_for_call
        # A header may have a main that we cannot see.
        if { has_main && may_allow own_main "$(fact judge) has its own main: leave yours out"; } || [ -n "$header" ]; then
            echo -Dmain=ma1n
        fi
    fi >>allowances
)

# windows_names: prints a header with the names that Windows' compilers have, but for a type that
# the code declares itself. A macro for scanf_s would break their own headers.
windows_names() (
    for type in __int64 _int64; do
        has "<(typedef [^;]*<$type ?;|using $type ?=)" || echo "#define $type long long"
    done
    printf '#ifndef _WIN32\n#define scanf_s scanf\n#endif\n'
)

# allowance_for_call: prints any flag that the harness needs to call the function.
allowance_for_call() {
    compile_in_dialect -E -dM alone.cpp || :
    grep -q '^#define int ' "$SCRATCH/compiler/out" || return 0
    if may_allow define_int "your #define int breaks $(fact judge)'s main, which follows your code: end with #undef int"; then
        echo -DJUDGE_UNDEFINE_INT
    fi
}

# build_program
build_program() {
    put unit "Submitted.$(get language)"
    # The file's name and the mode are strings, which `has` sees as blanks.
    ! has '<freopen ?\([^,[:alnum:]]*, , ?std(in|out)>' || put redirects yes
    # To glibc, the %I64d of Windows is an int that is 64 wide.
    edit "$(get unit)" 's/(%[-+0-9]*)I64([diouxX"])/\1ll\2/g'
    ! top_level | matches '<void main ?\(' || wrap_void_main
    build_unit
}

# wrap_void_main: calls a `void main` from one of ours, which exits with 0. Old compilers
# let it return with or without a value, so ours must too.
wrap_void_main() (
    ! is_among void_main "$(fact cpp_refuses)" || note "$(fact judge)'s G++ refuses void main: write int main"
    arguments='count, words'
    ! top_level | matches '<void main ?\( ?(void)? ?\)' || arguments=''
    cat >"JudgeHarness.$(get language)" <<END
#define main ma1n
#include "$(get unit)"
#undef main
signed main(signed count, char **words) { ma1n($arguments); return 0; }
END
    put unit "JudgeHarness.$(get language)"
    put dialect "$(get dialect) -fpermissive -Wno-return-type -Wno-return-mismatch"
)

# build_function FUNCTION CLASS
build_function() {
    put unit "JudgeHarness.$(get language)"
    edit "$(get unit)" "s/FUNCTION/$1/; s/CLASS/$(echo "$2" | sed 's/ /::/g')/g; s/RETURNS/$(type_of "$(fact returns)")/"
    build_unit
}

# build_unit: builds the program, with sanitizers if the judge has them.
build_unit() {
    put command ./program
    if [ -n "$(fact sanitizers)" ] && has_sanitizers; then
        # A crash that the sanitizers did not foresee keeps its usual exit status.
        put command "env $ASAN:$(fill_options):handle_segv=0:handle_sigfpe=0 $UBSAN ./program"
        # shellcheck disable=SC2046 # These are flags.
        link_program $(get sanitizers) && ln -f program checked
    else
        [ -z "$(fact sanitizers)" ] || note "memory errors were not checked, as the sanitizers of $TOOL do not work here"
        link_program
    fi
}

# link_program FLAG...: builds the unit, as strictly as the judge would if this is the first try.
# shellcheck disable=SC2046 # These are flags.
link_program() {
    set -- "$@" $(fill_flags) "$(get unit)" -o program -lm
    if is try first && [ -s strictness ]; then
        compile_file $(get strictness) "$@" && refuse_initialised_vlas
    else
        compile_file -w "$@"
    fi
}

# compile_file ARG...: runs the compiler as the user's code needs it, with the allowances and our
# headers. The second try also has the headers in the user's folder.
# shellcheck disable=SC2046 # These are flags.
compile_file() {
    is try first || set -- -iquote "$(dirname "$(get path)")/" "$@"
    compile_in_dialect $(get allowances) -idirafter "$ROOT/tests/judge/languages/cpp" "$@"
}

# list_complaints: compiles the code again with no call to it. If it is sound by itself, then
# either the harness's call does not fit or the linker has found fault with it.
list_complaints() {
    check_compiler_limits
    if is form function; then
        set -- -include JudgeHarness.h "Submitted.$(get language)"
    else
        set -- "$(get unit)"
    fi
    if ! compile_file -fsyntax-only -w "$@"; then
        sed -E '/^(In file included| +) from |^At (top level|global scope):|^cc1(plus)?: (note|warning)/d' messages
    elif ! grep -q 'JudgeHarness\.[a-z]*:[0-9]*:[0-9]*: ' refusal; then
        # The linker's place for a fault may be in the harness, and is kept only if it is the user's.
        grep -E '[Uu]ndefined|referenced from|truncated|error' refusal |
            sed -E -e 's/.*(Submitted\.[a-z]+:[0-9]+: )/\1/' -e t -e 's/.*:([0-9]+|\([^)]*\)): //' | awk '!seen[$0]++'
    fi
}

# check_compiler_limits: ends the run if the compiler is the cause of the `refusal`.
check_compiler_limits() (
    limit=$(compilers_limit | sed -n 1p)
    [ -z "$limit" ] || cannot "$TOOL cannot build this (set $VARIABLE to use another, such as a recent Clang): $limit"
)

# compilers_limit: prints what it says that it lacks. It takes "this auto" for a mistake, so we
# ask it about that, if the judge allows it.
compilers_limit() (
    sed -n -E 's/^[^ ]*: (sorry, unimplemented|internal compiler error)/\1/p' refusal
    is language cpp && is_among gnu++2b "$(fact cpp)" && has '\( ?this [[:alpha:]_]' || exit 0
    enter_copy
    echo 'auto call = [](this auto) {};' >this.cpp
    compile_file -fsyntax-only this.cpp || echo 'it is too old for "this auto", which needs GCC 14 or Clang 18'
)
