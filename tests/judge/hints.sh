# shellcheck shell=sh
# Report's hints. Each is given only where the reruns support it: no hint is better than a guess.

# hint_for BUILD FAILURE NARROWED: prints the likely cause of the FAILURE, if one is known.
hint_for() (
    build=$1 failure=$2 narrowed=$3 found=$3/found
    finding=$(get "$narrowed/finding")
    if is "$found/reads_unset" yes && [ "$finding" != unsteady ]; then
        echo "it reads memory that it never set, which may hold zeros or any junk"
        echo "first set all of it, such as to 0 for a sum, -1 for a memo or INT_MAX for a minimum"
        echo "set a table with a loop: = {0} serves only for zeros, in a table of fixed length"
    elif is "$found/outcome" late && { is_idle "$failure" || is_idle "$found"; }; then
        exit 0
    elif [ "$finding" = unsteady ]; then
        echo "the failure did not repeat, so it may use a value that is random or was never set"
    elif is "$found/outcome" late; then
        # No table that the queries share can help if one of them is too slow alone.
        has_taken "$narrowed/alone" 100 || hint_for_time "$finding" "$found"
    elif [ "$finding" = least ] && is "$build/redirects" yes && ! has_printed "$found"; then
        echo "the judge has no file for freopen: put that call under #ifndef ONLINE_JUDGE"
    elif is "$found/outcome" wrong && ! is_on_query "$found" && has_ended "$found" expected; then
        echo "it prints more lines than there are queries"
    elif [ "$finding" = together ]; then
        hint_for_run "$found"
    fi
)

# hint_for_time FINDING TRIAL: prints why a solution that kept the CPU busy may be late.
hint_for_time() {
    case $1 in
    least)
        if ! is "$2/form" function && ! is_on_query "$2"; then
            echo "it answers but does not end: does it stop at the end of the input (EOF)?"
        else
            echo "it fails even the least n, as an endless loop would, or too slow a table"
        fi
        ;;
    slow) echo "the queries may be too slow together: share one table among them" ;;
    together)
        echo "either the queries are too slow together, so share one table among them,"
        echo "or state left from an earlier query makes it loop"
        ;;
    esac
}

# hint_for_run TRIAL: prints why a query that is right alone may fail among others.
hint_for_run() {
    if is "$1/form" program && is "$1/ending" exited && has_ended "$1" printed; then
        echo "it stops too soon: read and answer queries until the end of the input (EOF)"
    elif is "$1/form" program && is "$1/ending" exited && ! has_line_per_query "$1"; then
        echo "print exactly one line for each query"
        echo "every number in the input is a query, and no count comes first"
    elif ! is "$1/blame" unknown && is "$1/line" "$(lines_in "$1/queries")"; then
        # Such state spoils the last query of the shortest run that fails.
        echo "state is probably left from an earlier query: reset it for each one"
    fi
}

# has_printed TRIAL: succeeds if it printed anything.
has_printed() { [ "$(lines_in "$1/printed")" -gt 1 ]; }

# has_line_per_query TRIAL: succeeds if it printed as many lines as were expected.
has_line_per_query() { [ "$(lines_in "$1/printed")" -eq "$(lines_in "$1/expected")" ]; }
