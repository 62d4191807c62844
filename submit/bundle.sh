#!/bin/sh
# Prints one of the binaries as a single source file, without its tests.
# Usage: submit/bundle.sh NAME > main.rs
set -eu

bin=$(CDPATH='' cd -- "$(dirname -- "$0")/../src/bin" && pwd)

# Prints FILE up to its tests, then the modules it declares, so that the problem
# comes first and its plumbing after.
expand() (
    sed -e '/^#\[cfg(test)\]$/,$d' -e '/^\(pub \)\{0,1\}mod .*;$/d' "$1"
    sed -n 's/^\(\(pub \)\{0,1\}mod .*\);$/\1/p' "$1" | while read -r declaration; do
        module=${1%/*}/${declaration##* }
        if [ -d "$module" ]; then module=$module/mod; fi
        printf '\n%s {\n' "$declaration"
        expand "$module.rs" | sed 's/^./    &/'
        echo '}'
    done
)

names=
for file in "$bin"/*.rs; do
    name=$(basename "$file" .rs)
    names="$names $name"
    if [ "$#" -eq 1 ] && [ "$1" = "$name" ]; then
        expand "$file" | cat -s
        exit
    fi
done
echo "usage: bundle.sh NAME, where NAME is one of:$names" >&2
exit 2
