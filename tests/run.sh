# shellcheck shell=sh disable=SC2154,SC2034 # A part of run_tests.sh, whose variables it shares.
# Running: one program on one case, within the limits in docs/judging.md, and its verdict.

CASE_SECONDS=10
# A sweep that takes longer than this, or is expected to, gets no more time.
SWEEP_SECONDS=600
# The cap on each output, 256 MB, keeps an endless printer from filling the disk.
MAX_BYTES=268435456
timer='' runner=''
if [ -t 2 ]; then exec 9>&2; else exec 9>/dev/null; fi

# Kills PID and its descendants. Each is frozen first, so that it starts no more.
kill_tree() {
    kill -s STOP "$1" || return 0
    for child in $(ps -A -o pid= -o ppid= | awk -v parent="$1" '$2 == parent { print $1 }'); do
        kill_tree "$child"
    done
    kill -s KILL "$1" || :
}

# The runner leads a process group, which also holds any orphans of the program.
stop_case() {
    if [ -n "$timer" ]; then kill -s KILL "$timer" || :; fi
    if [ -n "$runner" ]; then
        [ -s "$scratch/status" ] || kill_tree "$runner"
        kill -s KILL -- "-$runner" || :
        wait "$runner" "$timer" || :
        [ "$seconds" -eq 0 ] || printf '\r\033[K' >&9
    fi
    timer='' runner=''
} 2>/dev/null

# run_limited IN OUT COMMAND... runs until second $deadline, which `watch` may move.
# Sets $status, which is empty if we stopped it, and leaves err and times in $scratch.
# We wait on a timer a second at a time. The runner cuts that short when the program ends.
run_limited() {
    from=$1 to=$2 seconds=0 bytes=0 grew=''
    shift 2
    : >"$scratch/status" && : >"$scratch/out"
    # shellcheck disable=SC2016 # The runner expands these.
    set -- sh -c 'scratch=$1; ulimit -f "$2" 2>/dev/null; shift 2; (exec "$@"); status=$?; exec 2>/dev/null
        times >"$scratch/times"; echo "$status" >"$scratch/status"
        read -r timer <"$scratch/timer" && kill -s KILL "$timer"' \
        run_tests.sh "$scratch" $((MAX_BYTES / 512)) "$@"
    if command -v setsid >/dev/null; then set -- setsid "$@"; else set -m; fi
    LC_ALL=$users_locale "$@" <"$from" >"$to" 2>"$scratch/err" 9>&- &
    runner=$!
    set +m
    while :; do
        sleep 1 &
        timer=$!
        echo "$timer" >"$scratch/timer"
        [ "$seconds" -eq 0 ] || [ -s "$scratch/status" ] || watch
        if [ -s "$scratch/status" ] || [ "$seconds" = "$deadline" ]; then break; fi
        if wait "$timer"; then seconds=$((seconds + 1)); fi
    done
    stop_case
    : >"$scratch/timer"
    read -r status <"$scratch/status" || :
} 2>/dev/null

# Shows progress. In a patient run, a new right answer renews the limit and a wrong one ends it.
watch() {
    lines=$(wc -l <"$scratch/out" | sed 's/^ *0$//; s/^ *\([1-9]\)/, line \1/')
    printf '\r\033[K      %s: %s s%s' "${label##*/}" "$seconds" "$lines" >&9
    earlier=$bytes bytes=$(size_of "$scratch/out")
    grew=$((bytes > earlier))
    [ -n "$patient" ] || return 0
    compare_so_far
    if [ -n "$wrong" ] && [ "$line" -le "$count" ]; then
        deadline=$seconds ended_early=yes
    elif [ "$line" -gt "$reached" ] && [ "$seconds" -lt "$SWEEP_SECONDS" ]; then
        deadline=$((seconds + limit)) reached=$line
    fi
}

is_sweep() { [ "${input##*/}" = whole.in ]; }

# Sets the $limit for a case of $count queries, and whether the run is $patient.
set_limit() {
    limit=${TIME_LIMIT:-$CASE_SECONDS} patient='' estimate=0
    [ -z "${TIME_LIMIT:-}" ] || return 0
    [ "$timeouts" -lt 2 ] || limit=$((limit / 3))
    if ! is_sweep || [ "$timeouts" -gt 0 ]; then return 0; fi
    # At the pace of the cases so far. The quickest of them stands for the start-up.
    estimate=$(printf %s "$paces" | awk -v count="$count" '
        { time += $1; queries += $2; if (NR == 1 || $1 < least) least = $1 }
        END { print int((time - NR * least) / 1000 * count / (queries + 1)) }')
    [ "$estimate" -le "$SWEEP_SECONDS" ] || return 0
    patient=yes
    # Our drivers pass each answer on at once, but a program may keep all to the end.
    [ -n "$function" ] || limit=$((2 * limit + 3 * estimate))
}

# Shows the CPU time that PROGRAM took on the last case. Only HDU publishes its limit.
show_time() {
    [ -n "$ms" ] || return 0
    detail "cpu time:" "$((ms / 1000)).$((ms / 100 % 10))$((ms / 10 % 10)) s"
    case $1 in java | */java) allowed=2 ;; *) allowed=1 ;; esac
    if [ "$name" = hdu1284 ] && [ "$ms" -gt $((allowed * 1000)) ] && ! is_sweep; then
        detail note: "HDU allows $allowed s, on its own input and machine"
    fi
}

# Judges COMMAND on $input, against the .out or .ans beside it, or both, and prints the
# verdict. Sets $cause if it fails, and $blamed if the fault lies with one n.
judge_case() {
    label=${input#"$data"/} stem=${input%.in} cause='' blamed='' ms='' reached=1 ended_early=''
    answer=$stem.out
    list_queries
    [ -f "$answer" ] || answer=$stem.ans
    if [ ! -f "$answer" ]; then
        cause="there is no ${stem##*/}.out or ${stem##*/}.ans"
        fail "$label" "$cause"
        return
    fi
    set_limit
    deadline=$limit
    if [ -n "$function" ]; then
        run_limited "$scratch/queries" /dev/null "$@"
    else
        run_limited "$input" "$scratch/out" "$@"
    fi
    # The last line of `times` is the user and system time of children, as 0m1.5s.
    [ -z "$status" ] || ms=$(tr 'ms,' '  .' <"$scratch/times" |
        awk '{ ms = int(60000 * ($1 + $3) + 1000 * ($2 + $4)) } END { print ms }')
    if [ "$status" = 0 ]; then
        paces="$paces$((ms > 1000 * seconds ? ms : 1000 * seconds)) $count
"
        compare "$scratch/out"
        if [ -z "$wrong" ] && [ -f "$stem.out" ] && [ -f "$stem.ans" ]; then answer=$stem.ans && compare "$scratch/out"; fi
        cause=${wrong:+wrong answer, by ${answer##*/}} blamed=$wrong
        if [ -z "$cause" ]; then pass "$label"; else fail "$label" "$cause" && show_difference; fi
    else
        judge_bad_end
    fi
    [ "$form" != file ] || show_time "$1"
}

# The verdict on a run that crashed or was stopped.
judge_bad_end() {
    compare_so_far
    cause="exit status $status" blamed=$wrong bytes=$(size_of "$scratch/out") endless=''
    if [ -z "$status$ended_early" ]; then
        cause="stopped after $seconds s (TIME_LIMIT sets the seconds)" timeouts=$((timeouts + 1))
        [ "$grew" = 0 ] || [ "$bytes" -le $((2 * $(size_of "$answer"))) ] || endless=yes
    fi
    if [ -n "$endless" ] || [ "$bytes" -ge "$MAX_BYTES" ] || [ "$(size_of "$scratch/err")" -ge "$MAX_BYTES" ]; then
        cause="it went on printing; does it stop at the end of the input (EOF)?" status='' ms=''
    elif [ -n "$ended_early" ] || [ "$form/$wrong" = file/yes ]; then
        cause="wrong answer, by ${answer##*/}" status=''
    elif [ -n "$function" ] && [ "$line" -le "$count" ]; then
        # Unless the limit is shared, the n that got no answer is the one at fault.
        wrong=yes blamed=$status$patient
    fi
    fail "$label" "$cause"
    [ -z "$status" ] || tail -n 10 "$scratch/err" | cut -b 1-160 | in_users_terms
    [ -z "$wrong" ] || show_difference
    [ "$estimate" -le "$SWEEP_SECONDS" ] || detail note: "the whole range would take about $estimate s"
}
