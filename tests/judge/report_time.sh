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

# report_slowness TRIALS: notes why the sweep was skipped, or else any case over the real limit.
report_slowness() (
    slowest=$1/$(slowest_case "$1")
    needed=$(get "$1/whole.in/skipped")
    if [ -n "$needed" ]; then
        hold_back
        say "it may be too slow: $(against_limit "$slowest"). At that rate whole.in takes about $needed s, so we skipped it; TIME_LIMIT=$(patience program "$needed") runs it"
    elif has_taken "$slowest" 100; then
        say "it was slow: $(against_limit "$slowest")"
    fi | hold_notes
)

# against_limit TRIAL: prints its time beside the real judge's limit.
against_limit() {
    say "${1##*/} took $(cpu_time "$1") s, and $(fact judge) allows $(get "$1/allowed") s, on its own input and machine"
}
