# shellcheck shell=sh
# Memory that C or C++ never sets. Fresh pages hold zeros, on which a solution could pass by luck,
# so we fill that memory with junk. The *control* is the same build with zeros for junk.

# This is GCC's byte for local variables. The address sanitizer's own makes a double of -0.000002,
# which would pass for a zero.
JUNK=254

# fill_flags: prints the flags that fill local variables, and those that fill the heap, where they work.
# shellcheck disable=SC2086 # These are flags.
fill_flags() (
    ! takes -ftrivial-auto-var-init=pattern || echo -ftrivial-auto-var-init=pattern
    filler=JudgeHarnessJunk.$(get language)
    fetch cpp/junk.c "$filler"
    wraps=$(sed -n 's/^void \*__wrap_\([^(]*\).*/-Wl,--wrap=\1/p' "$filler")
    heap="-DJUDGE_FILL=$JUNK $wraps $filler"
    ! compile sh tool $heap "probe.$(get language)" -o probe || say "$heap"
)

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

# build_control: builds it in a copy of the build folder.
build_control() (
    [ -s fill ] || exit
    enter_copy
    zero=-ftrivial-auto-var-init=zero
    # Clang wants this before version 16.
    takes "$zero" || zero="$zero -enable-trivial-auto-var-init-zero-knowing-it-will-be-removed-from-clang"
    edit fill "s/-ftrivial-auto-var-init=pattern/$zero/; s/JUDGE_FILL=$JUNK/JUDGE_FILL=0/"
    build_unit && edit command "s/malloc_fill_byte=$JUNK/malloc_fill_byte=0/"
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
