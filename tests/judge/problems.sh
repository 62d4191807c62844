# shellcheck shell=sh
# The problems, and all that the other files know about them and their judges.

# A dash stands for "none" or "not known". A list has commas, or a line for each item.
#   function      what the judge calls, if it does not want a whole program
#   former        that function's earlier names
#   parameter     the name of its one int
#   returns       its type: int, ints or doubles
#   tolerance     how far a number in a list may be off
#   languages     the ones that the real judge takes, among those that we build
#   only          all that it takes, by their titles, where we know that there is no other
#   c, cpp        the standards for those languages: the first that the compiler has is used
#   optimise      their -O level. HDU's old compilers forgive a write just past a table,
#                 which -O2 turns into a crash
#   sanitizers    whether it builds them with those
#   c_length      the length of its list, if a function in C need not give that
#   c_errors, cpp_errors   the warnings that its compiler makes errors, by GCC's names
#   cpp_refuses   what else its C++ compiler refuses, though ours may build it
#   c_allows, cpp_allows, java_allows   the allowances that it makes too, by the names that
#                 `may_allow` is given. Where we have nothing to go on, we take it to make them
#   java_extras   whether it imports more than the usual, such as a Pair like JavaFX's
#   line_end      what its programs must end a line with, if that is not LF
#   pages         the encoding of its pages, if that is not UTF-8
#   bytes         the longest source that it takes
#   seconds       its time limit, and
#   java_seconds  its time limit for Java
#   unconfirmed   whether those are only what it gives its other problems
#   unoptimised   the languages that it may build at -O0, for all that we know
readonly FACTS='
name          hdu1284               acwing80            lcr185                              leetcode375
judge         HDU                   AcWing              LeetCode                            LeetCode
function      -                     numberOfDice        statisticsProbability               getMoneyAmount
former        -                     -                   dicesProbability,twoSum             -
parameter     -                     n                   num                                 n
returns       -                     ints                doubles                             int
tolerance     -                     -                   1e-5                                -
languages     c,cpp,java            c,cpp,java,py       c,cpp,java,py,rs                    c,cpp,java,py,rs
only          C,C++,C#,Pascal,Java  -                   -                                   -
c             gnu11                 gnu11               gnu11                               gnu11
cpp           gnu++14               gnu++2a             gnu++2b,gnu++2a                     gnu++2b,gnu++2a
optimise      1                     2                   2                                   2
sanitizers    -                     -                   yes                                 yes
c_length      -                     5*n+1               -                                   -
c_errors      -                     -                   return-type,return-mismatch         return-type,return-mismatch
c_errors      -                     -                   implicit,int-conversion             implicit,int-conversion
c_errors      -                     -                   incompatible-pointer-types          incompatible-pointer-types
c_errors      -                     -                   declaration-missing-parameter-type  declaration-missing-parameter-type
cpp_errors    -                     -                   return-type,narrowing               return-type,narrowing
cpp_errors    -                     -                   register                            register
cpp_refuses   void_main             -                   vla_initialiser                     vla_initialiser
c_allows      windows_names         no_length           -                                   -
cpp_allows    windows_names         define_int          odd_spaces                          odd_spaces
java_allows   -                     public_types        public_types                        public_types
java_allows   -                     checked_exceptions  -                                   -
java_extras   -                     -                   yes                                 yes
line_end      CRLF                  -                   -                                   -
pages         GBK                   -                   -                                   -
bytes         65536                 -                   -                                   -
seconds       1                     1                   -                                   -
java_seconds  2                     2                   -                                   -
unconfirmed   -                     yes                 -                                   -
unoptimised   -                     c,cpp               -                                   -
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
