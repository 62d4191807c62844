# shellcheck shell=sh
# Report, on time: what a case took, and what that means on the real judge.

# report_cpu_time TRIAL: shows it, unless the solution was printing without end.
report_cpu_time() {
    if [ -f "$1/ms" ] && ! is "$1/outcome" endless; then
        detail "cpu time:" "$(cpu_time "$1") s"
    fi
    if is_idle "$1"; then
        detail note: "that is far less than the $(get "$1/seconds") s that passed: it was waiting, or the machine was busy"
    fi
}

# cpu_time TRIAL: prints it in seconds, such as 0.25.
cpu_time() (
    ms=$(get "$1/ms")
    echo "$((ms / 1000)).$((ms / 100 % 10))$((ms / 10 % 10))"
)

# warn_before TRIAL INPUT: warns, if the TRIAL is the sweep and the small cases foretell a
# long one. Half of the real judge's limit is enough for that, as its machine may be slower.
warn_before() (
    trials=${1%/*}
    is_sweep "$1" || exit 0
    slowest=$trials/$(slowest_case "$trials")
    if has_taken "$slowest" 50 && is_slow_per_query "$trials"; then
        seconds=$(likely_seconds "$trials" "$(lines_in "$2")")
        {
            say "it may be too slow for $(fact judge): $(against_limit "$slowest")"
            say "at that rate ${1##*/} takes about $(duration "$seconds")"
        } | tee "$SCRATCH/warning" | labelled note:
    fi
)

# slowness TRIALS: prints that warning again, or else any small case that was over the limit.
slowness() (
    slowest=$1/$(slowest_case "$1")
    if [ -f "$SCRATCH/warning" ]; then
        sed '1s/$/;/' "$SCRATCH/warning" | joined
    elif has_taken "$slowest" 100; then
        say "a small case was slow: $(against_limit "$slowest")"
    fi
)

# against_limit TRIAL: prints its time beside the real judge's limit.
against_limit() {
    say "${1##*/} took $(cpu_time "$1") s, and $(fact judge) allows $(get "$1/allowed") s, on its own input and machine"
}

# duration SECONDS: prints them as a person would say them.
duration() {
    if [ "$1" -lt 120 ]; then
        echo "$1 s"
    else
        echo "$((($1 + 30) / 60)) minutes"
    fi
}
