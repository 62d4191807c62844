# shellcheck shell=sh disable=SC2154,SC2034 # A part of run_tests.sh, whose variables it shares.
# Comparing: what a judge overlooks, where two outputs part, and how that is shown.

BYTE_ORDER_MARK=$(printf '\357\273\277')

detail() { (printf '      %-9s %s\n' "$1" "$2"); }
size_of() { echo $(($(wc -c <"$1"))); }
is_utf16() { od -A n -t x1 -N 2 <"$1" | tr -d ' ' | grep -q -e fffe -e feff; }

# Prints FILE in UTF-8, from the first ENCODING that fits it, or else as it is.
as_utf8() {
    text=$1
    shift
    for encoding in "$@"; do
        iconv -f "$encoding" -t UTF-8 <"$text" >"$scratch/utf8" 2>/dev/null && text=$scratch/utf8 && break
    done
    cat <"$text"
}

# Drops what a judge overlooks: CRs and blanks at line ends, and blank lines at the end.
# Some awks take quadratic time on a long line, so they get pieces, with \001 for LF.
as_judged() {
    tr '\000\001\n' '??\001' | fold -b -w 2000 | awk '{
        parts = split($0, part, "\001")
        for (i = 1; i <= parts; i++) {
            if (i > 1) { line_ends++; held = 0 }
            size = match(part[i], /^.*[^ \t\r]/) ? RLENGTH : 0
            if (size) {
                for (; line_ends; line_ends--) print ""
                for (j = 1; j <= held; j++) printf "%s", blanks[j]
                printf "%s", substr(part[i], 1, size)
                held = 0; any = 1
            }
            blanks[++held] = substr(part[i], size + 1)
        }
    } END { if (any) print "" }'
}

# Prints a case's FILE with LF line ends and no byte-order mark, however it was saved.
# Answers are ASCII, which UTF-16 only pads with zero bytes.
as_saved() {
    if is_utf16 "$1"; then tr -d '\000\376\377' <"$1"; else cat <"$1"; fi |
        as_judged | sed "1s/^$BYTE_ORDER_MARK//" | tr '\r' '\n' | as_judged
}

# Lists the queries of $input, and sets their $count. Each is a run of digits outside a heading.
list_queries() {
    as_saved "$input" | sed 's/^.*://; s/^.*：//' | tr -cs 0-9 '\n' | sed '/^$/d' >"$scratch/queries"
    count=$(($(wc -l <"$scratch/queries")))
}

# LCR 185 allows 10^-5, so a printed number that near becomes the expected one.
allow_rounding() {
    cut -b 1-9999 "$scratch/printed" | (cd "$scratch" && awk '
        function near(a, b) { return a ~ /^-?[0-9]+\.?[0-9]*([eE][-+]?[0-9]+)?$/ && (a - b) * (a - b) <= 1.0001e-10 }
        { printed[NR] = substr($0, 2, length($0) - 2) }
        END {
            while ((getline text <"expected") > 0) {
                if (text !~ /^\[.*\]$/) { print text; continue }
                items = split(substr(text, 2, length(text) - 2), ours, ", ")
                split(printed[++line], theirs, ", ")
                for (i = 1; i <= items; i++) printf "%s%s", (i > 1 ? ", " : "["), (near(theirs[i], ours[i]) ? theirs[i] : ours[i])
                print "]"
            }
        }' >rounded && mv rounded expected)
}

# Compares FILE with $answer. Sets $wrong if they differ, and the $byte and $line where
# they part. A last line of \001 on both sides makes an early end a difference like any other.
compare() {
    { as_saved "$answer" && printf '\001\n'; } >"$scratch/expected"
    { as_judged <"$1" && printf '\001\n'; } 2>/dev/null |
        head -c $(($(size_of "$scratch/expected") + 65536)) >"$scratch/printed"
    [ "$name" != lcr185 ] || allow_rounding
    wrong='' line=$((count + 1))
    place=$(cmp "$scratch/expected" "$scratch/printed") && return
    wrong=yes line=${place##* } byte=${place%, line *} byte=${byte##* }
}

# The same for a run that has not ended well: only a finished line can be $wrong.
compare_so_far() {
    head -c $((2 * $(size_of "$answer") + 4000000)) "$scratch/out" >"$scratch/so-far"
    compare "$scratch/so-far"
    [ "$line" -le $(($(wc -l <"$scratch/so-far"))) ] || wrong=''
}

# Shows $line of $scratch/SIDE from $column on. Chinese stays, and the unprintable becomes "?".
show_side() {
    sed -n "${line}p" "$scratch/$1" >"$scratch/line"
    detail "$1:" "$(as_utf8 "$scratch/line" UTF-8 GBK | cut -b "$column-$((column + 299))" | awk -v column="$column" '{
        if ($0 == "" || $0 == "\001") { print($0 == "" ? "(empty line)" : "(nothing)"); exit }
        rest = (column > 1 ? "..." : "") $0
        for (; rest != ""; rest = substr(rest, size + 1)) {
            size = rest ~ /^(\343\200[\201-\237]|([\344-\351][\200-\277]|\357[\274\275])[\200-\277])/ ? 3 : 1
            text = text (size > 1 || rest ~ /^[ -~]/ ? substr(rest, 1, size) : "?")
            if (++characters == 65) short = text "..."
        }
        if (characters > 68) text = short
        print(text ~ /^ / ? "\"" text "\"" : text)
    }')"
}

# Shows the line on which expected and printed part, with the input that it answers.
show_difference() {
    answers=$(($(wc -l <"$scratch/expected") - 1))
    n=$(sed -n "${line}p" "$scratch/queries" | cut -b 1-65)
    # Unless queries and answers pair off, any one that we showed might be wrong.
    [ "$count" -eq "$answers" ] || n='(see the file)'
    [ "$line" -le "$answers" ] || n='(nothing)'
    # A long line is shown from shortly before the difference.
    column=$((byte - 1 - $(sed -n "${line}q;p" "$scratch/expected" | wc -c)))
    column=$((column > 50 ? column - 20 : 1))
    detail line: "$line"
    detail input: "$n"
    show_side expected
    show_side printed
    case $n in *[!0-9]*) ;; *) ! is_binary "$name" || detail trace: "echo $n | $name --trace" ;; esac
}
