# shellcheck shell=sh
# Memory that C or C++ never sets. Fresh pages hold zeros, on which a solution could pass by luck,
# so we fill that memory with junk. A `max` drops negative junk and a `min` drops positive junk, so
# the first build has the one and the second build has the other. The *control* has zeros.

# This is GCC's byte for local variables. The address sanitizer's own makes a double of -0.000002,
# which would pass for a zero.
NEGATIVE_JUNK=254
# This is the least byte that makes a double over 1. With 63 it is 0.0005, which is lost when the
# answer is cut to an int.
POSITIVE_JUNK=64

# prepare_junk: sets up the first build, with the ways to fill memory that work here.
# shellcheck disable=SC2086 # These are flags.
prepare_junk() (
    put second_build "$SCRATCH/second"
    put junk "$NEGATIVE_JUNK"
    ! takes -ftrivial-auto-var-init=pattern || put locals -ftrivial-auto-var-init=pattern
    copy=JudgeHarnessJunk.$(get language)
    fetch cpp/junk.c "$copy"
    filler="$(sed -n 's/^[a-z *]*__wrap_\([^(]*\).*/-Wl,--wrap=\1/p' "$copy") $copy"
    ! compile_in_dialect -DJUDGE_FILL=0 $filler "probe.$(get language)" -o probe || put filler "$filler"
)

# fill_flags: prints the compiler's flags for this build's junk.
fill_flags() {
    get locals
    [ ! -f filler ] || say "-DJUDGE_FILL=$(get junk) $(get filler)"
}

# fill_options: prints the address sanitizer's. To catch a use after return, it moves local tables
# off the stack, where only the compiler can fill them.
fill_options() {
    if [ -f locals ]; then
        echo "malloc_fill_byte=$(get junk)"
    else
        echo "malloc_fill_byte=$(get junk):detect_stack_use_after_return=0"
    fi
}

# build_second: the compilers have no positive pattern, so local tables get the stack's junk.
build_second() {
    put junk "$POSITIVE_JUNK"
    rm -f locals
    build_unit
}

# reads_junk QUERIES SECONDS: succeeds if the control ends by itself on those QUERIES, with another
# result. Each build must give its result four times, or chance might be the cause.
reads_junk() (
    build_control || exit
    earlier=''
    for _ in 1 2 3 4; do
        with_zeros=$(cd "$SCRATCH/copy" && result_of "$@")
        [ "$with_zeros" != stopped ] || exit
        with_junk=$(result_of "$@")
        [ "$with_junk" != "$with_zeros" ] || exit
        [ -z "$earlier" ] || [ "$earlier" = "$with_junk, $with_zeros" ] || exit
        earlier="$with_junk, $with_zeros"
    done
)

# build_control: builds it in a copy of the build folder. The compiler's zeros serve for either
# build, as they also reach a variable that is kept in a register.
# shellcheck disable=SC2086 # These are flags.
build_control() (
    enter_copy
    rm -f checked
    put junk 0
    zero=-ftrivial-auto-var-init=zero
    # Clang wants this before version 16.
    takes "$zero" || zero="$zero -enable-trivial-auto-var-init-zero-knowing-it-will-be-removed-from-clang"
    ! takes $zero || put locals "$zero"
    build_unit
)

# result_of QUERIES SECONDS: runs this folder's build, and prints its exit status and a checksum of
# its answers. A run that we stop is cut at no fixed place, so its result is only "stopped".
result_of() (
    run=$SCRATCH/result
    # shellcheck disable=SC2046 # The command is plain words of our own.
    replay "$run" "$1" "$2" $(get command)
    answers=$run/answers
    is form function || answers=$run/out
    case $(get "$run/ending") in
    exited | crashed) say "$(get "$run/status") $(get "$answers" | cksum)" ;;
    *) echo stopped ;;
    esac
)
