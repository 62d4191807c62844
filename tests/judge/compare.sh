# shellcheck shell=sh
# Compare: where two texts part. It knows nothing of processes.

# This last line on both sides makes an early end a difference like any other.
END_OF_TEXT=$(printf '\001')
readonly END_OF_TEXT

# compare_texts RESULT EXPECTED OUTPUT TOLERANCE
# EXPECTED has been through `as_judged`, and OUTPUT is raw. The TOLERANCE may be empty.
# It records in the folder RESULT whether the `texts` agree, and where they part.
compare_texts() (
    result=$1 tolerance=$4
    { cat "$2" && echo "$END_OF_TEXT"; } >"$result/expected"
    { as_judged <"$3" && echo "$END_OF_TEXT"; } 2>/dev/null |
        head -c $(($(size_of "$2") + 65536)) >"$result/printed"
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
# as [0.25, 0.75] may be off by the TOLERANCE. A list is shown from the last good item.
part_roughly() {
    cut -b 1-9999 "$2" | EXPECTED=$1 awk -v tolerance="$3" '
        function near(ours, theirs) {
            if (theirs !~ /^-?[0-9]+\.?[0-9]*([eE][-+]?[0-9]+)?$/) return 0
            return (ours - theirs) * (ours - theirs) <= 1.0001 * tolerance * tolerance
        }
        function items(list, item) {
            return list ~ /^\[.*\]$/ ? split(substr(list, 2, length(list) - 2), item, ", ") : 0
        }
        function column(item, bad,    i, start) {
            for (i = 1; i < bad - 1; i++) start += length(item[i] ", ")
            return start ? start + 2 : 1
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
