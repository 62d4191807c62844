# shellcheck shell=sh
# The time rules of docs/judging.md. "The sweep" is the case whole.in, which has every n.

readonly BUILD_SECONDS=30
readonly CASE_SECONDS=10
# A search for the least input that fails is cut off after this long. What it has found
# by then does fail, but may not be the least.
readonly SEARCH_SECONDS=15

# build_limit: prints the seconds that each run of a compiler gets.
build_limit() { echo "$BUILD_SECONDS"; }

# case_limit: prints the seconds that a case gets.
case_limit() { echo "${TIME_LIMIT:-$CASE_SECONDS}"; }

# allow_time TRIAL FORM: records the TRIAL's `limit`. The trials beside it are the earlier
# cases. Once a source file has failed one, its sweep is only a search for a smaller n.
allow_time() (
    trial=$1 form=$2 earlier=${1%/*}
    limit=$(case_limit)
    if is_sweep "$trial" && [ -z "${TIME_LIMIT:-}" ]; then
        if grep -q -s -x late "$earlier"/*/ending; then
            [ "$form" = command ] || limit=$((SEARCH_SECONDS / 3))
        else
            limit=none
            [ "$form" = command ] || [ -z "$(first_failure "$earlier")" ] || limit=$SEARCH_SECONDS
            set_deadline "$trial" "$form"
        fi
    fi
    put "$trial/limit" "$limit"
)

# set_deadline TRIAL FORM: records the `deadline` for its first right answer.
set_deadline() {
    put "$1/deadline" "$(patience "$2" "$(likely_seconds "$1")")"
    put "$1/last_line" 1
    put "$1/last_second" 0
}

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
judges_limit() {
    case $1 in
    java | */java) fact java_seconds ;;
    *) fact seconds ;;
    esac
}
