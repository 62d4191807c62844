# shellcheck shell=sh
# Memory that C or C++ never sets. A solution could pass by luck on any one thing that it holds: a
# `max` drops negative junk, a `min` drops positive junk, and a sum needs the zeros of fresh pages.
# An unsigned `min` drops junk of either sign. So three builds fill it, with negative junk, positive
# junk and zeros in turn. A *control* is a build that differs from a failed one in its fill alone.

# This is GCC's byte for local variables. The address sanitizer's own makes a double of -0.000002,
# which would pass for a zero.
NEGATIVE_JUNK=254
# This is the least byte that makes a double over 1. With 63 it is 0.0005, which is lost when the
# answer is cut to an int.
POSITIVE_JUNK=64

# prepare_junk: sets up the first build, with the ways to fill memory that work here.
# shellcheck disable=SC2086 # These are flags.
prepare_junk() (
    put next_build "$SCRATCH/second"
    put fill "$NEGATIVE_JUNK"
    ! takes -ftrivial-auto-var-init=pattern || put locals -ftrivial-auto-var-init=pattern
    copy=JudgeHarnessJunk.$(get language)
    fetch cpp/junk.c "$copy"
    filler="$(sed -n 's/^[a-z *]*__wrap_\([^(]*\).*/-Wl,--wrap=\1/p' "$copy") $copy"
    ! compile_in_dialect -DJUDGE_FILL=0 $filler "probe.$(get language)" -o probe || put filler "$filler"
)

# fill_flags: prints the compiler's flags for this build's fill.
fill_flags() {
    get locals
    [ ! -f filler ] || say "-DJUDGE_FILL=$(get fill) $(get filler)"
}

# fill_options: prints the address sanitizer's. To catch a use after return, it moves local tables
# off the stack, where only the compiler can fill them.
fill_options() {
    if [ -f locals ]; then
        echo "malloc_fill_byte=$(get fill)"
    else
        echo "malloc_fill_byte=$(get fill):detect_stack_use_after_return=0"
    fi
}

# build_next: local tables now get the stack's fill alone. The compilers have no positive pattern,
# and their zeros would add to the CPU time of the last build, which is the one that is judged.
build_next() {
    rm -f locals
    if is fill "$NEGATIVE_JUNK"; then
        put fill "$POSITIVE_JUNK"
        put next_build "$SCRATCH/third"
    else
        put fill 0
    fi
    build_unit
}

# has_other_result CONTROL QUERIES SECONDS: succeeds if the build in that folder ends by itself on those
# QUERIES, with another result than this one. Each must give its result four times, or chance might be
# the cause.
has_other_result() (
    control=$1 earlier=''
    shift
    for _ in 1 2 3 4; do
        in_control=$(cd "$control" && result_of "$@")
        [ "$in_control" != stopped ] || exit
        in_build=$(result_of "$@")
        [ "$in_build" != "$in_control" ] || exit
        [ -z "$earlier" ] || [ "$earlier" = "$in_build, $in_control" ] || exit
        earlier="$in_build, $in_control"
    done
)

# build_control FOLDER: builds one with zeros there. It has the compiler's zeros too, as those also
# reach a variable that is kept in a register.
# shellcheck disable=SC2086 # These are flags.
build_control() (
    enter_copy "$1"
    rm -f checked
    put fill 0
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
