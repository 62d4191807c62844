# shellcheck shell=sh
# Inspect: what a failing solution printed, and what its language's tools find in it.
# It works in the build folder, and knows nothing of answers or of wording.

# inspect TRIAL COMMAND...: adds both to a failed TRIAL, for the query that is blamed.
inspect() (
    trial=$1
    shift
    load_language "$(get language)"
    # A run that ended needs the time to end again. One that did not only has to start.
    case $(get "$trial/ending") in
    exited | crashed) seconds=$(case_limit) ;;
    *) seconds=$(brief_limit 0) ;;
    esac
    # A function's stdout was thrown away, so that printing could do it no harm.
    stdout=/dev/null
    if is form function; then
        replay "$trial/again" "$trial/queries" "$seconds" "$@"
        stdout=$trial/again/out
    fi
    # What a function's demo and the earlier queries print is found by a run without the last.
    sed "$(blamed_query "$trial" | sed 's/^0$/1/'),\$d" "$trial/queries" >"$trial/earlier_queries"
    if { is form function || [ -s "$trial/earlier_queries" ]; } && [ -n "$(excerpt "$stdout" && excerpt "$trial/err")" ]; then
        replay "$trial/earlier" "$trial/earlier_queries" "$seconds" "$@"
    fi
    later_lines "$stdout" "$trial/earlier" out >"$trial/stdout"
    later_lines "$trial/err" "$trial/earlier" err | users_stderr >"$trial/stderr"
    diagnose "$trial" "$seconds"
)

# later_lines FILE RUN STREAM: prints the FILE, less as many lines as the RUN printed to its
# `out` or `err`, if there was such a RUN.
later_lines() (
    skipped=0
    ! is "$2/ending" exited || skipped=$(lines_in "$2/$3")
    tail -n "+$((skipped + 1))" "$1" >"$SCRATCH/later"
    excerpt "$SCRATCH/later"
)
