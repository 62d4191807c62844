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

# This cap on a run's memory spares the machine. We look at what is resident, because Java and
# the sanitizers reserve far more than they use, and so cannot start under `ulimit -v`.
readonly MAX_GB=2

# This takes the arguments SCRATCH COMMAND..., and starts the COMMAND with the user's variables.
# The alias skips one that the shell keeps read-only, such as Bash's UID.
# shellcheck disable=SC2016 # Its own shell expands these.
readonly AS_USER='alias export="command export"; . "$1/users_variables" 2>/dev/null || :; shift; exec "$@"'

# The runner's arguments are RUN BLOCKS SCRATCH COMMAND... It wakes us by killing our timer.
# shellcheck disable=SC2016 # The runner expands these.
readonly RUNNER='run=$1; ulimit -f "$2"; shift 2
    (exec 2>"$run/err"; '"$AS_USER"')
    status=$?
    times >"$run/times"
    echo "$status" >"$run/status"
    read -r timer <"$run/timer" && kill -s KILL "$timer"'

# run_limited RUN INPUT LIMIT WATCHER COMMAND... >OUTPUT
# Runs the COMMAND for LIMIT seconds, which may be "none". Each second it calls
# WATCHER RUN SECONDS, which may print a word to stop it. Its records go in the folder RUN.
run_limited() (
    run=$1 input=$2 limit=$3 watcher=$4
    shift 4
    : >"$run/err"
    detach "$input" sh -c "$RUNNER" run_tests.sh "$run" $((MAX_BYTES / 512)) "$SCRATCH" "$@"
    runner=$!
    put "$SCRATCH/runner" "$runner"

    wait_for_end "$run" "$limit" "$watcher"
    if [ -f "$run/status" ]; then
        wait "$runner" || : # It may still be writing that record.
        put "$run/ending" crashed
        ! is "$run/status" 0 || put "$run/ending" exited
    else
        stop_command "$run" "$runner"
    fi
    stop_runner
    wait "$runner" || :

    [ ! -s "$run/times" ] || record_cpu_time "$run"
    if ! is "$run/ending" exited && { is_flooded "$run/out" || is_flooded "$run/err"; }; then
        put "$run/ending" flooded
    fi
) 2>/dev/null

# detach INPUT COMMAND...: starts it in the background, in a process group of its own.
detach() {
    input=$1
    shift
    if command -v setsid >/dev/null; then
        set -- setsid "$@"
    else
        set -m
    fi
    "$@" <"$input" 9>&- &
    set +m
}

# wait_for_end RUN LIMIT WATCHER: returns when the command has ended or is to be stopped.
# The WATCHER works while the timer runs, so that it does not stretch the seconds.
wait_for_end() (
    run=$1 limit=$2 watcher=$3 seconds=0 ending=''
    while :; do
        sleep 1 &
        timer=$!
        put "$run/timer" "$timer" || break
        [ ! -f "$run/status" ] || break
        if [ "$seconds" -gt 0 ]; then
            ending=$("$watcher" "$run" "$seconds")
            ! is_bloated "$(get "$SCRATCH/runner")" || ending=bloated
        fi
        [ "$seconds" != "$limit" ] || ending=${ending:-late}
        [ -z "$ending" ] || break
        if wait "$timer"; then
            seconds=$((seconds + 1))
        fi
    done
    kill -s KILL "$timer" || :
    wait "$timer" || :
    rm "$run/timer"
    put "$run/seconds" "$seconds"
    put "$run/ending" "$ending"
)

# is_bloated RUNNER: succeeds if its process group and their descendants hold more than the cap.
# Sizes are in KB, but BusyBox's `ps` writes large ones as 345m or 2.1g.
is_bloated() {
    ps -A -o pid= -o ppid= -o pgid= -o rss= | awk -v runner="$1" -v most="$MAX_GB" '
        {
            parent[$1] = $2
            is_ours[$1] = $1 == runner || $3 == runner
            gb[$1] = $4 / ($4 ~ /g/ ? 1 : $4 ~ /m/ ? 1024 : 1048576)
        }
        END {
            for (pid in gb) {
                for (elder = pid + 0; elder > 1 && !is_ours[elder]; elder = parent[elder]) continue
                if (elder > 1) total += gb[pid]
            }
            exit total <= most
        }'
}

# why_bloated: prints why we stopped such a run.
why_bloated() { say "stopped, as it held over $MAX_GB GB of memory"; }

# stop_command RUN RUNNER: kills the command, and then lets the RUNNER tell its CPU time.
# That lacks the time of descendants which were still running, so we ask `ps` for theirs.
stop_command() {
    freeze_tree "$2" | sed 1d >"$1/frozen"
    if [ -s "$1/frozen" ]; then
        ps -A -o pid= -o time= | awk -v pids=" $(sed 1d "$1/frozen" | joined) " \
            'index(pids, " " $1 " ") { print $2 }' >"$1/unreaped"
        kill_all <"$1/frozen"
        kill -s CONT "$2" || :
        wait "$2" || :
    else
        echo "$2" | kill_all
    fi
    rm -f "$1/status"
}

# record_cpu_time RUN: adds up the times. The second line of `times` has the user and system
# time of children, each as 0m1.5s, and `ps` writes one as 1:05 or as 00:01:05.
record_cpu_time() {
    { sed 1d "$1/times" && get "$1/unreaped"; } | tr ' m,' '\n:.' | awk -F : '{
        seconds = 0
        for (i = 1; i <= NF; i++) seconds = 60 * seconds + $i
        total += seconds
    } END { print int(1000 * total + 0.5) }' >"$1/ms"
}

# start_failure RUN: prints why the command could not be started, if it could not. The runner
# then writes to the command's stderr, under our name.
start_failure() {
    ! is "$1/ending" crashed || excerpt "$1/err" | sed -n '1s/^run_tests\.sh: .*: //p'
}

# is_flooded FILE: succeeds if it has reached the cap.
is_flooded() { [ "$(size_of "$1")" -ge "$MAX_BYTES" ]; }

# stop_runner: kills the process group of the current run, if there is one.
stop_runner() {
    [ ! -s "$SCRATCH/runner" ] || kill -s KILL -- "-$(get "$SCRATCH/runner")" || :
    rm -f "$SCRATCH/runner"
} 2>/dev/null

# freeze_tree PID: lists it and its descendants, and freezes each so that it starts no more.
freeze_tree() (
    kill -s STOP "$1" || exit 0
    echo "$1"
    for child in $(ps -A -o pid= -o ppid= | awk -v parent="$1" '$2 == parent { print $1 }'); do
        freeze_tree "$child"
    done
)

# kill_all <PIDS: kills them, once the list is complete.
kill_all() (
    pids=$(cat)
    for pid in $pids; do
        kill -s KILL "$pid" || :
    done
)
