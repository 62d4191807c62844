# shellcheck shell=sh
# The end of the judge, after which no process and no file of ours is left.

# clean_up: it and its tools ignore a second Ctrl-C.
clean_up() {
    trap '' HUP INT QUIT TERM TSTP PIPE
    stop_worker
    stop_runner
    rm -rf "$SCRATCH"
}

# stop_worker: kills the worker, if there is one, with all that it has started.
stop_worker() {
    [ ! -s "$SCRATCH/worker" ] || freeze_tree "$(get "$SCRATCH/worker")" | kill_all
} 2>/dev/null

# The guard's arguments are ROOT SCRATCH. It waits for the end of the pipe on descriptor 7.
# shellcheck disable=SC2016 # The guard expands these.
readonly GUARD='SCRATCH=$2
    for file in records run clean_up; do . "$1/tests/judge/$file.sh"; done
    read -r _ <&7
    clean_up'

# post_guard: starts a process that cleans up if we are killed with no chance to. We alone hold
# its pipe open, as descriptor 8. Both ends are opened here, so that neither waits for the other.
post_guard() {
    mkfifo "$SCRATCH/lifeline" 2>/dev/null || return 0
    exec 8<>"$SCRATCH/lifeline"
    (detach /dev/null sh -c "$GUARD" guard "$ROOT" "$SCRATCH") 7<"$SCRATCH/lifeline" 8>&- >/dev/null 2>&1
}
