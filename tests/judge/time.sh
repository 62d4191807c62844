# shellcheck shell=sh
# The rules for time, which docs/judging.md sums up. "The sweep" is whole.in, and the "small"
# cases are all the others.

# shellcheck disable=SC2034 # Build reads this.
readonly BUILD_SECONDS=30
readonly CASE_SECONDS=10
readonly SEARCH_SECONDS=15

# case_limit: prints the seconds that a case gets.
case_limit() { echo "${TIME_LIMIT:-$CASE_SECONDS}"; }

# brief_limit SECONDS: prints the limit of a rerun that we expect to stop, if the solution
# may need that many SECONDS to start.
brief_limit() { least $((1 + 2 * $1)) "$(case_limit)"; }

# allow_time TRIAL FORM: records the TRIAL's `limit`. The trials beside it are the earlier
# cases. The sweep has a deadline for each right answer in place of a limit, unless TIME_LIMIT
# is set or an earlier case was late. Once a source file has failed a case, its sweep is only a
# search for a smaller n.
allow_time() (
    trial=$1 form=$2 earlier=${1%/*}
    limit=$(case_limit)
    if is_sweep "$trial" && [ -z "${TIME_LIMIT:-}" ] && ! grep -q -s -x late "$earlier"/*/ending; then
        limit=none
        [ "$form" = command ] || [ -z "$(first_failure "$earlier")" ] || limit=$SEARCH_SECONDS
        set_deadline "$trial" "$form"
    fi
    put "$trial/limit" "$limit"
)

# set_deadline TRIAL FORM: records the `deadline` for its first right answer.
set_deadline() {
    put "$1/deadline" "$(patience "$2" "$(likely_seconds "${1%/*}" "$(lines_in "$1/queries")")")"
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

# longest_ms TRIAL: prints how long we had to wait for one run of it, by the clock or in CPU time.
# An earlier build may be far slower than the last, and the sweep must be given the time for that one.
longest_ms() { { get "$1/ms" && get "$1/earlier_ms" && echo $((1000 * $(get "$1/seconds"))); } | sort -n | tail -n 1; }

# small_cases TRIALS: lists those in that folder that ran to a good end, but for the sweep.
# Each line has its CPU time in ms, its `longest_ms`, its number of queries, and its name.
small_cases() (
    for trial in "$1"/*; do
        if is "$trial/ending" exited && ! is_sweep "$trial"; then
            say "$(get "$trial/ms") $(longest_ms "$trial") $(lines_in "$trial/queries") ${trial##*/}"
        fi
    done
)

# likely_seconds TRIALS COUNT: prints how long COUNT queries should take at the speed of the
# small cases. The quickest of those stands for the time that the program needs to start.
likely_seconds() (
    small_cases "$1" | awk -v count="$2" '{
        if (NR == 1 || $2 < start) start = $2
        total += $2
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

# has_taken TRIAL PERCENT: succeeds if it took more than that share of the real judge's limit.
has_taken() {
    [ -n "$(get "$1/allowed")" ] && [ "$(get "$1/ms")" -gt $((10 * $2 * $(get "$1/allowed"))) ]
}

# slowest_case TRIALS: prints the name of the small case that took the most CPU time.
slowest_case() { small_cases "$1" | sort -n -r | sed -n 1p | cut -d ' ' -f 4-; }

# is_slow_per_query TRIALS: succeeds if the longest small case took three times as long as
# any that is under half its length. A slow start, or a table built once, does not do that.
is_slow_per_query() {
    small_cases "$1" | sort -n -r -k 3 | awk '
        NR == 1 { ms = $1; queries = $3 }
        2 * $3 < queries && 3 * $1 >= ms { explained = 1 }
        END { exit explained || NR < 2 }'
}

# A site's limit on a function's prints is not published, so we draw the line at this many MB.
readonly CHATTER_MB=5

# is_noisy TRIAL: succeeds if it is a small case in which a function printed more than that.
is_noisy() { [ -f "$1/chatter" ] && ! is_sweep "$1" && [ "$(get "$1/chatter")" -gt $((CHATTER_MB << 20)) ]; }

# skip_sweep TRIAL INPUT: succeeds if the TRIAL is a sweep that would take long, of a solution that
# is not ready. That is a noisy function, or a brute force, for which it records the seconds.
# Half of the real judge's limit is enough to suspect one, as its machine may be slower.
skip_sweep() (
    trials=${1%/*}
    is_sweep "$1" && [ -z "${TIME_LIMIT:-}" ] || exit
    [ -z "$(first_trial "$trials" is_noisy)" ] || exit 0
    has_taken "$trials/$(slowest_case "$trials")" 50 && is_slow_per_query "$trials" || exit
    needed=$(likely_seconds "$trials" "$(lines_in "$2")")
    [ "$needed" -gt "$CASE_SECONDS" ] || exit
    new_result "$1"
    put "$1/skipped" "$needed"
)

# exceeded_limits TRIALS [LANGUAGE]: lists why the solution is not ready: its `sweep` was skipped,
# a small case took more `time` than the real judge gives or over a `tenth` of that where the
# judge's build may be far slower than ours, or it made too many `prints`.
exceeded_limits() (
    slowest=$1/$(slowest_case "$1")
    if [ -f "$1/whole.in/skipped" ]; then
        echo sweep
    elif has_taken "$slowest" 100; then
        echo time
    elif is_among "${2:-}" "$(fact unoptimised)" && has_taken "$slowest" 10; then
        echo tenth
    fi
    [ -z "$(first_trial "$1" is_noisy)" ] || echo prints
)

# charge_search RESULT TRIAL: counts a run against the budget of the search in RESULT. It
# costs its CPU time, so that a busy machine finds the same input, or its limit if we stopped it.
charge_search() {
    if [ -f "$2/status" ]; then
        get "$2/ms"
    else
        echo $((1000 * $(get "$2/seconds")))
    fi >>"$1/costs"
}

# is_search_spent RESULT: succeeds if that budget is used up. Each run costs 0.1 s more.
is_search_spent() {
    get "$1/costs" | awk -v most="$SEARCH_SECONDS" '{ ms += 100 + $1 } END { exit ms < 1000 * most }'
}
