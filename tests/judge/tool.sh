# shellcheck shell=sh
# Runs that are no trial: of a language's tool, or of a solution that is being inspected.
# These functions work in the build folder.

# compile COMMAND...: runs a tool, leaves its stderr in `messages`, and succeeds if it does.
# Its temporary files go in our folder, so that they are removed even if it is killed.
compile() (
    run=$SCRATCH/compiler
    new_result "$run"
    put "$run/label" "$(get name)"
    export TMPDIR="$run"
    run_limited "$run" /dev/null "$run/out" "$(get limit)" show_progress "$@"
    clear_progress "$run"
    excerpt "$run/err" >messages
    is "$run/ending" exited
)

# replay RUN INPUT SECONDS COMMAND...: is Run, with stdout kept in RUN/out even for a function.
replay() (
    run=$1 input=$2 seconds=$3
    shift 3
    new_result "$run"
    ! is form function || set -- env HARNESS_UNBUFFERED=1 "$@" "$run/answers"
    run_limited "$run" "$input" "$run/out" "$seconds" true "$@"
)

# cannot REASON: ends the run, as we cannot build the file.
cannot() { refuse "run_tests.sh: $1; build it yourself and use: run_tests.sh $PROBLEM -- COMMAND"; }
