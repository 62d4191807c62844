# shellcheck shell=sh
# Compare: where two texts part. It knows nothing of processes.

# This last line on both sides makes an early end a difference like any other.
END_OF_TEXT=$(printf '\001')
readonly END_OF_TEXT

# Under a tolerance, a number may have any count of digits, but a line must be shorter than this.
readonly LONGEST_LINE=10000

# longest_right EXPECTED TOLERANCE: prints the most bytes that a text can have and still agree.
longest_right() {
    if [ -n "$2" ]; then
        echo $((LONGEST_LINE * $(lines_in "$1")))
    else
        size_of "$1"
    fi
}

# compare_texts RESULT EXPECTED OUTPUT TOLERANCE
# EXPECTED has been through `as_judged`, and OUTPUT is raw. The TOLERANCE may be empty.
# It records in the folder RESULT whether the `texts` agree, and where they part.
compare_texts() (
    result=$1 tolerance=$4
    { cat "$2" && echo "$END_OF_TEXT"; } >"$result/expected"
    { as_judged <"$3" && echo "$END_OF_TEXT"; } 2>/dev/null |
        head -c $(($(longest_right "$2" "$tolerance") + 65536)) >"$result/printed"
    if [ -n "$tolerance" ]; then
        place=$(part_roughly "$result/expected" "$result/printed" "$tolerance")
    else
        place=$(part_exactly "$result/expected" "$result/printed")
    fi
    echo "${place:-$(lines_in "$result/expected") 1 1}" | {
        read -r line expected_column printed_column
        put "$result/line" "$line"
        put "$result/expected_column" "$expected_column"
        put "$result/printed_column" "$printed_column"
    }
    if [ -z "$place" ]; then
        put "$result/texts" agree
    else
        put "$result/texts" differ
    fi
)

# part_exactly EXPECTED PRINTED: prints the line and both columns, or nothing if they agree.
part_exactly() (
    # It says "A B differ: byte 7, line 2".
    place=$(cmp "$1" "$2") && exit
    line=${place##* }
    byte=${place%, line *}
    column=$((${byte##* } - 1 - $(sed -n "${line}q;p" "$1" | wc -c)))
    column=$((column > 50 ? column - 20 : 1))
    echo "$line $column $column"
)

# part_roughly EXPECTED PRINTED TOLERANCE: does the same, but each number in a list such
# as [0.25, 0.75] or [0.25,0.75] may be off by the TOLERANCE. A list is shown from the last good item.
part_roughly() {
    cut -b "1-$LONGEST_LINE" "$2" | EXPECTED=$1 awk -v tolerance="$3" -v longest="$LONGEST_LINE" '
        function near(ours, theirs) {
            if (theirs !~ /^ ?-?[0-9]+\.?[0-9]*([eE][-+]?[0-9]+)?$/) return 0
            return (ours - theirs) * (ours - theirs) <= 1.0001 * tolerance * tolerance
        }
        function items(list, item) {
            if (list !~ /^\[[^ ].*\]$/ || length(list) == longest) return 0
            return split(substr(list, 2, length(list) - 2), item, ",")
        }
        function column(item, bad,    i, start) {
            for (i = 1; i < bad - 1; i++) start += length(item[i] ",")
            return start ? start + 2 + (item[i] ~ /^ /) : 1
        }
        {
            getline expected <ENVIRON["EXPECTED"]
            if ($0 == expected "") next
            wanted = items(expected, ours)
            given = items($0, theirs)
            for (i = 1; i <= wanted && i <= given && near(ours[i], theirs[i]); i++) continue
            if (wanted && given == wanted && i > wanted) next
            print NR, column(ours, i), column(theirs, i)
            exit
        }'
}
