# shellcheck shell=sh
# The time rules of docs/judging.md. "The sweep" is the case whole.in, which has every n.

readonly CASE_SECONDS=10

# case_limit: prints the seconds that a case gets.
case_limit() { echo "${TIME_LIMIT:-$CASE_SECONDS}"; }

# allow_time TRIAL FORM: records the TRIAL's `limit`. A sweep may get a `deadline` in its
# place, which each new right answer puts off. The trials beside it are the earlier cases.
allow_time() (
    trial=$1 form=$2
    put "$trial/limit" "$(case_limit)"
    if ! is_sweep "$trial" || [ -n "${TIME_LIMIT:-}" ] || grep -q -s -x late "${trial%/*}"/*/ending; then
        exit 0
    fi
    put "$trial/limit" none
    put "$trial/deadline" "$(patience "$form" "$(likely_seconds "$trial")")"
    put "$trial/last_line" 1
    put "$trial/last_second" 0
)

# patience FORM SECONDS: prints how long to wait for an answer that is due in SECONDS.
# A harness passes each answer on at once, but a program may print them in batches.
patience() {
    if [ "$1" = function ]; then
        echo "$CASE_SECONDS"
    else
        echo $((2 * CASE_SECONDS + 3 * $2))
    fi
}

# likely_seconds TRIAL: prints how long its queries should take at the speed of the earlier
# cases. The quickest of those stands for the time that the program needs to start.
likely_seconds() (
    for earlier in "${1%/*}"/*; do
        is "$earlier/ending" exited || continue
        echo "$(get "$earlier/ms") $(get "$earlier/seconds") $(lines_in "$earlier/queries")"
    done | awk -v count="$(lines_in "$1/queries")" '{
        ms = $1 > 1000 * $2 ? $1 : 1000 * $2
        if (NR == 1 || ms < start) start = ms
        total += ms
        queries += $3
    } END { print int((total - NR * start) / 1000 * count / (queries + 1)) }'
)

# keep_deadline TRIAL SECONDS: puts the deadline off if the TRIAL's `line` has moved on,
# and prints "stalled" if the deadline has come.
keep_deadline() (
    trial=$1 seconds=$2
    line=$(get "$trial/line")
    if [ "$line" -gt "$(get "$trial/last_line")" ]; then
        waited=$((seconds - $(get "$trial/last_second")))
        put "$trial/deadline" $((seconds + $(patience "$(get "$trial/form")" "$waited")))
        put "$trial/last_line" "$line"
        put "$trial/last_second" "$seconds"
    fi
    [ "$seconds" -lt "$(get "$trial/deadline")" ] || echo stalled
)

# judges_limit PROGRAM: prints the seconds that the real judge gives, if they are known.
judges_limit() (
    seconds=$(fact seconds)
    case $1 in
    java | */java) echo "${seconds:+$((2 * ${seconds:-0}))}" ;;
    *) echo "$seconds" ;;
    esac
)
