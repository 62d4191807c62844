# shellcheck shell=sh
# The spaces that C and C++ bring with them from a web page. Clang takes them, and GCC does not.

# In UTF-8: the no-break space, the full-width one, and those of other widths, such as &emsp;.
ODD_SPACES=$(printf '\302\240|\343\200\200|\342\200[\200-\212\257]')

# mend_spaces: makes them plain, if that changes the compiler's errors. It changes none where
# they are only in comments or strings, and the copy then stays as it is.
mend_spaces() (
    copy=Submitted.$(get language) make_plain="s/$ODD_SPACES/ /g"
    line=$(sed -n -E "/$ODD_SPACES/{=;q;}" "$copy")
    [ -n "$line" ] || exit 0
    [ "$(list_errors)" != "$(enter_copy && edit "$copy" "$make_plain" && list_errors)" ] || exit 0
    edit "$copy" "$make_plain"
    code_of <"$copy" >code
    may_allow odd_spaces ||
        unready "it has no-break spaces (U+00A0), full-width spaces (U+3000) or the like, first on line $line: replace them with plain spaces"
)

# list_errors: prints those of the copy, without their places. To Clang, an odd space is then one.
list_errors() {
    set -- "Submitted.$(get language)"
    ! takes -Werror=unicode-whitespace || set -- -Werror=unicode-whitespace "$@"
    is form program || set -- -include JudgeHarness.h "$@"
    compile_file -fsyntax-only "$@" || sed -n 's/.* error: //p' messages
}
