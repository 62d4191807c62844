# shellcheck shell=sh
# Report, on time and prints: what a case took, and what that means on the real judge.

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

# describe_limit TRIALS LIMIT: prints the note on one of the `exceeded_limits`.
describe_limit() (
    slowest=$1/$(slowest_case "$1")
    case $2 in
    sweep)
        needed=$(get "$1/whole.in/skipped")
        say "it may be too slow: $(against_limit "$slowest"). At that rate whole.in takes about $needed s, so we skipped it; TIME_LIMIT=$(patience program "$needed") runs it"
        ;;
    time) say "it is too slow: $(against_limit "$slowest")" ;;
    tenth)
        say "it may be too slow: $(against_limit "$slowest"). We allow a tenth of that, as we build it at -O$(fact optimise), but $(fact judge)'s flags are unknown, and a brute force takes up to 14 times as long at -O0"
        ;;
    prints)
        noisy=$(first_trial "$1" is_noisy)
        say "it printed over $CHATTER_MB MB in ${noisy##*/}, which $(fact judge) may refuse: remove the prints. Until then we skip whole.in, unless a case fails or TIME_LIMIT is set"
        ;;
    esac
)

# against_limit TRIAL: prints its time beside the real judge's limit.
against_limit() {
    say "${1##*/} took $(cpu_time "$1") s, and $(allowed_time "$1"), on its own input and machine"
}

# allowed_time TRIAL: prints that limit, and claims no more than is known of it.
allowed_time() {
    if [ -n "$(fact unconfirmed)" ]; then
        say "$(fact judge) usually allows $(get "$1/allowed") s (unconfirmed for this problem)"
    else
        say "$(fact judge) allows $(get "$1/allowed") s"
    fi
}
