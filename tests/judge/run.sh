# shellcheck shell=sh
# Run: one command on one input, within limits. It knows nothing of answers.
#
# The command runs under a small shell, the runner, which leads a process group. When the
# run ends, that group is killed. If we had to stop the command, so is every descendant
# that `ps` shows. A process therefore outlives a run only if it left the group, as by
# `setsid`, and either lost its parent or the command ended by itself. Under dash or
# BusyBox without the `setsid` command there is no group, and only descendants are killed.

# This cap on each output, 256 MB, keeps an endless printer from filling the disk.
readonly MAX_BYTES=268435456

# The runner's arguments are RUN BLOCKS COMMAND... It wakes us by killing our timer.
# shellcheck disable=SC2016 # The runner expands these.
readonly RUNNER='run=$1; ulimit -f "$2" 2>/dev/null; shift 2; (exec "$@")
    status=$?
    exec 2>/dev/null
    times >"$run/times"
    echo "$status" >"$run/status"
    read -r timer <"$run/timer" && kill -s KILL "$timer"'

# run_limited RUN INPUT OUTPUT LIMIT WATCHER COMMAND...
# Runs the COMMAND for LIMIT seconds, which may be "none". Each second it calls
# WATCHER RUN SECONDS, which may print a word to stop it. Its records go in the folder RUN.
run_limited() (
    run=$1 input=$2 output=$3 limit=$4 watcher=$5
    shift 5
    set -- sh -c "$RUNNER" run_tests.sh "$run" $((MAX_BYTES / 512)) "$@"
    if command -v setsid >/dev/null; then
        set -- setsid "$@"
    else
        set -m
    fi
    LC_ALL=$USERS_LOCALE "$@" <"$input" >"$output" 2>"$run/err" 9>&- &
    runner=$!
    set +m
    put "$SCRATCH/runner" "$runner"

    wait_for_end "$run" "$limit" "$watcher"
    [ -s "$run/status" ] || kill_tree "$runner"
    stop_runner
    wait "$runner" || :

    [ ! -s "$run/status" ] || record_exit "$run"
    if ! is "$run/ending" exited && { is_flooded "$output" || is_flooded "$run/err"; }; then
        put "$run/ending" flooded
    fi
) 2>/dev/null

# wait_for_end RUN LIMIT WATCHER: returns when the command has ended or is to be stopped.
# The WATCHER works while the timer runs, so that it does not stretch the seconds.
wait_for_end() (
    run=$1 limit=$2 watcher=$3 seconds=0 ending=''
    while :; do
        sleep 1 &
        timer=$!
        put "$run/timer" "$timer"
        [ ! -s "$run/status" ] || break
        [ "$seconds" -eq 0 ] || ending=$("$watcher" "$run" "$seconds")
        [ "$seconds" != "$limit" ] || ending=${ending:-late}
        [ -z "$ending" ] || break
        if wait "$timer"; then
            seconds=$((seconds + 1))
        fi
    done
    kill -s KILL "$timer" || :
    wait "$timer" || :
    put "$run/seconds" "$seconds"
    put "$run/ending" "$ending"
)

# record_exit RUN: records the ending and the CPU time of a command that ended by itself.
record_exit() {
    if is "$1/status" 0; then
        put "$1/ending" exited
    else
        put "$1/ending" crashed
    fi
    # The last line of `times` has the user and system time of children, each as 0m1.5s.
    tr 'ms,' '  .' <"$1/times" |
        awk '{ ms = int(60000 * ($1 + $3) + 1000 * ($2 + $4)) } END { print ms }' >"$1/ms"
}

# is_flooded FILE: succeeds if it has reached the cap.
is_flooded() { [ "$(size_of "$1")" -ge "$MAX_BYTES" ]; }

# stop_runner: kills the process group of the current run, if there is one.
stop_runner() {
    [ ! -s "$SCRATCH/runner" ] || kill -s KILL -- "-$(get "$SCRATCH/runner")" || :
    rm -f "$SCRATCH/runner"
} 2>/dev/null

# kill_tree PID: kills it and its descendants. Each is frozen first, so that it starts no more.
kill_tree() (
    kill -s STOP "$1" || exit 0
    for child in $(ps -A -o pid= -o ppid= | awk -v parent="$1" '$2 == parent { print $1 }'); do
        kill_tree "$child"
    done
    kill -s KILL "$1" || :
)
