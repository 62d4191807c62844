#!/bin/sh
# Prints one of the binaries as a single source file, without its tests.
# Usage: submit/bundle.sh NAME > main.rs
set -eu

bin=$(CDPATH='' cd -- "$(dirname -- "$0")/../src/bin" && pwd)

# Prints FILE up to its tests, with each `mod NAME;` replaced by that module.
expand() {
    while IFS= read -r line; do
        case $line in
        '#[cfg(test)]') break ;;
        'mod judge;') ;;
        'mod '*';' | 'pub mod '*';')
            module=${line##* }
            printf '%s {\n' "${line%;}"
            indented "$bin/judge/${module%;}.rs"
            printf '}\n\n'
            ;;
        *) printf '%s\n' "$line" ;;
        esac
    done <"$1"
}

indented() {
    expand "$1" | sed 's/^./    &/'
}

names=
for file in "$bin"/*.rs; do
    name=$(basename "$file" .rs)
    names="$names $name"
    if [ "$#" -eq 1 ] && [ "$1" = "$name" ]; then
        # The problem comes first, and the input and output after it.
        expand "$file"
        echo 'mod judge {'
        indented "$bin/judge/mod.rs"
        echo '}'
        exit
    fi
done
echo "usage: bundle.sh NAME, where NAME is one of:$names" >&2
exit 2
