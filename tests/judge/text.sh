# shellcheck shell=sh
# Text, in whatever way it was saved or printed.

BYTE_ORDER_MARK=$(printf '\357\273\277')
readonly BYTE_ORDER_MARK

# size_of FILE, lines_in FILE: print its number of bytes, or of finished lines.
size_of() { echo $(($(wc -c <"$1"))); }
lines_in() { echo $(($(wc -l <"$1"))); }

# least A B: prints the smaller number.
least() { echo $(($1 < $2 ? $1 : $2)); }

# line_of FILE NUMBER: prints that line.
line_of() { sed -n "$2{p;q;}" "$1"; }

# What Java and the shell say about their set-up, and not about the solution.
readonly GREETINGS='^(NOTE: )?Picked up [A-Z_]+: |: warning: setlocale: '

# excerpt FILE: prints both its ends, in lines of bounded length, and with no GREETINGS. A
# solution's stderr is read only through this, as some awks take minutes over one endless line.
excerpt() {
    if [ "$(size_of "$1")" -le 200000 ]; then
        cat <"$1"
    else
        head -c 100000 <"$1"
        printf '\n...\n'
        tail -c 100000 "$1"
    fi | cut -b 1-2000 | sed -E "/$GREETINGS/d"
}

# joined <LINES: prints the LINES on one line, with blanks between them.
joined() { paste -s -d ' ' -; }

# without_mark <TEXT: drops a UTF-8 byte-order mark.
without_mark() { sed "1s/^$BYTE_ORDER_MARK//"; }

# is_utf16 FILE: succeeds if it starts with the mark of UTF-16.
is_utf16() { od -A n -t x1 -N 2 <"$1" | tr -d ' ' | grep -q -e fffe -e feff; }

# as_utf8 FILE ENCODING...: prints the FILE in UTF-8, from the first ENCODING that fits
# it. If none does, it is printed as it is.
as_utf8() (
    file=$1
    shift
    for encoding in "$@"; do
        if iconv -f "$encoding" -t UTF-8 <"$file" >"$SCRATCH/utf8" 2>/dev/null; then
            file=$SCRATCH/utf8
            break
        fi
    done
    cat <"$file"
)

# decoded FILE: prints it in UTF-8, from any encoding in which users save text.
decoded() {
    if is_utf16 "$1"; then
        as_utf8 "$1" UTF-16
    else
        as_utf8 "$1" UTF-8 GB18030 ISO-8859-1
    fi
}

# as_judged <TEXT: drops what a judge overlooks, which is CRs and blanks at line ends, and
# blank lines at the end. Some awks take quadratic time on a long line, so awk gets the
# text in pieces, with \001 for LF. It holds blanks and line ends back until text follows.
as_judged() {
    tr '\000\001\n' '??\001' | fold -b -w 2000 | awk '{
        parts = split($0, part, "\001")
        for (i = 1; i <= parts; i++) {
            if (i > 1) {
                line_ends++
                held = 0
            }
            size = match(part[i], /^.*[^ \t\r]/) ? RLENGTH : 0
            if (size) {
                for (; line_ends; line_ends--) print ""
                for (j = 1; j <= held; j++) printf "%s", blanks[j]
                printf "%s", substr(part[i], 1, size)
                held = 0
                any = 1
            }
            blanks[++held] = substr(part[i], size + 1)
        }
    } END { if (any) print "" }'
}

# as_saved FILE: prints a case's FILE as it is judged, with LF line ends and no byte-order
# mark. Without `iconv`, UTF-16 still gives its ASCII, which it only pads with zero bytes.
as_saved() { decoded "$1" | tr -d '\000\376\377' | as_judged | without_mark | tr '\r' '\n' | as_judged; }

# legible WIDTH <LINES: cuts each to that many characters. A byte becomes "?" unless it is part
# of a tab or of UTF-8 that can be seen, so that no line can command a terminal or hide a fault.
legible() {
    awk -v width="$1" '
        function size_of_first(text) {
            if (text ~ /^[\t -~]/) return 1
            # Controls and blanks beyond ASCII, marks of direction, and the byte-order mark.
            if (text ~ /^(\302[\200-\240\255]|\342\200[\200-\217\250-\257]|\342\201[\237-\257]|\343\200\200|\357\273\277)/) return 0
            if (text ~ /^[\302-\337][\200-\277]/) return 2
            if (text ~ /^(\340[\240-\277]|\355[\200-\237]|[\341-\354\356\357][\200-\277])[\200-\277]/) return 3
            return text ~ /^\360[\220-\277][\200-\277][\200-\277]/ ? 4 : 0
        }
        {
            sub(/\r$/, "")
            text = ""
            characters = 0
            for (rest = $0; rest != "" && characters <= width; rest = substr(rest, (size ? size : 1) + 1)) {
                size = size_of_first(rest)
                text = text (size ? substr(rest, 1, size) : "?")
                if (++characters == width - 3) short = text "..."
            }
            print(characters > width ? short : text)
        }'
}
