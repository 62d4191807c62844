# shellcheck shell=sh
# C is built as C++ is, by another compiler. It has no harness, so it must be a program.
. "$ROOT/tests/judge/languages/cpp/language.sh"
# shellcheck disable=SC2034 # Build reads these.
TITLE=C ENDINGS=.c TOOL=cc LENIENCE=-Wno-implicit
