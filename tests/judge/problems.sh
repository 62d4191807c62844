# shellcheck shell=sh
# The problems, and all that the other files know about them and their judges.

# A dash stands for "none" or "not known".
#   function    what the judge calls, if it does not want a whole program
#   former      that function's earlier names
#   parameter   the name of its one int
#   returns     its type: int, ints or doubles
#   languages   the ones that the real judge takes, among those that we build
#   sanitizers  whether it builds C++ with them
#   tolerance   how far a number in a list may be off
#   seconds     the real judge's time limit, which is doubled for Java
#   bytes       the longest source that it takes
readonly FACTS='
name        hdu1284     acwing80       lcr185                   leetcode375
judge       HDU         AcWing         LeetCode                 LeetCode
function    -           numberOfDice   statisticsProbability    getMoneyAmount
former      -           -              dicesProbability,twoSum  -
parameter   -           n              num                      n
returns     -           ints           doubles                  int
languages   c,cpp,java  c,cpp,java,py  c,cpp,java,py,rs         c,cpp,java,py,rs
sanitizers  -           -              yes                      yes
tolerance   -           -              1e-5                     -
seconds     1           -              -                        -
bytes       65536       -              -                        -
'

# fact ROW: prints that fact about the PROBLEM, with a line for each item of a list.
fact() {
    echo "$FACTS" | awk -v row="$1" -v problem="$PROBLEM" '
        $1 == "name" { for (i = 2; i <= NF; i++) if ($i == problem) column = i }
        $1 == row && column && $column != "-" { print $column }' | tr , '\n'
}

# binaries: lists the problems that we solve, one to a line.
binaries() (
    for file in "$ROOT"/src/bin/*.rs; do
        basename "$file" .rs
    done
)

# problems_without_binary: lists the others.
problems_without_binary() (
    for name in $(echo "$FACTS" | sed -n 's/^name //p'); do
        is_binary "$name" || echo "$name"
    done
)

# is_binary NAME, is_problem NAME: succeed if it is one.
is_binary() { is_among "$1" "$(binaries)"; }
is_problem() { is_binary "$1" || is_among "$1" "$(problems_without_binary)"; }

# is_among WORD WORDS: succeeds if the WORD is one of the WORDS, which blanks separate.
is_among() (
    for word in $2; do
        [ "$word" != "$1" ] || exit 0
    done
    exit 1
)
