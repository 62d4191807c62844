#!/bin/sh
# Prints one of the binaries as a single source file, without its tests. It is all
# ASCII, so that no code page on the way to a judge can garble it.
# Usage: submit/bundle.sh NAME > main.rs
set -eu

CDPATH='' cd -- "$(dirname -- "$0")/../src/bin"

bundle() {
    LC_ALL=C awk -v name="$1" '
        function refuse(file) {
            print "bundle.sh: src/bin/" file " is missing or empty" | "cat >&2"
            exit 1
        }

        # Rewrites each UTF-8 sequence as \u{...}, which is the same in a literal. The
        # first byte of one is 110xxxxx, 1110xxxx or 11110xxx, and the rest 10xxxxxx.
        function ascii(line,    text, i, code, more) {
            for (i = 1; i <= length(line); i++) {
                code = byte[substr(line, i, 1)]
                if (code < 128) { text = text substr(line, i, 1); continue }
                more = code < 224 ? 1 : code < 240 ? 2 : 3
                code -= more == 1 ? 192 : more == 2 ? 224 : 240
                while (more--) code = code * 64 + byte[substr(line, ++i, 1)] - 128
                if (code != BYTE_ORDER_MARK) text = text sprintf("\\u{%x}", code)
            }
            return text
        }

        # Prints FILE up to its tests, then the modules it declares, which are in FOLDER
        # or where a #[path] says. So the problem comes first, and its plumbing after.
        # Nothing is indented, as that would change a string of several lines.
        function expand(file, folder,    line, lines, blank, modules, paths, count, i, module) {
            while ((getline line <file) > 0) {
                sub(/[ \t\r]+$/, "", line)
                if (line == "#[cfg(test)]") break
                if (line ~ /^#\[path = "/) { paths[count + 1] = substr(line, 11, length(line) - 12); continue }
                if (line ~ /^(pub[^ ]* )?mod [a-z0-9_]+;/) { modules[++count] = line; continue }
                if (line != "" || !blank) print ascii(line)
                blank = line == ""
                lines++
            }
            close(file)
            if (!lines) refuse(file)
            for (i = 1; i <= count; i++) {
                module = substr(modules[i], 1, index(modules[i], ";") - 1)
                print "\n" module " {"
                sub(/.* /, folder, module)
                file = (getline line <(module "/mod.rs")) < 0 ? module ".rs" : module "/mod.rs"
                close(module "/mod.rs")
                if (i in paths) { module = file = folder paths[i]; sub(/\/[^\/]*$/, "", module) }
                expand(file, module "/")
                print "}"
            }
        }

        BEGIN {
            BYTE_ORDER_MARK = 65279
            for (i = 128; i < 256; i++) byte[sprintf("%c", i)] = i
            expand(name ".rs", "")
        }'
}

names=
for file in *.rs; do
    names="$names ${file%.rs}"
    if [ "$#" -eq 1 ] && [ "$1" = "${file%.rs}" ]; then
        # Nothing is printed unless all of it can be.
        whole=$(bundle "$1")
        printf '%s\n' "$whole"
        exit
    fi
done
echo "usage: bundle.sh NAME, where NAME is one of:$names" >&2
exit 2
