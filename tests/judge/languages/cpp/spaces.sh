# shellcheck shell=sh
# The ODD_SPACES of a web page, in C and C++. Clang takes them, and GCC does not.

# mend_spaces: makes them plain in the copy, if that changes the compiler's errors. It changes none
# where they are only in comments or strings, and the copy then stays as it is.
mend_spaces() (
    copy=Submitted.$(get language)
    grep -q -E "$ODD_SPACES" "$copy" || exit 0
    with_plain_spaces <"$copy" >mended
    [ "$(list_errors)" != "$(enter_copy && mv mended "$copy" && list_errors)" ] || exit 0
    # We may take code for a comment, as after /* in a raw string, and then find no line.
    line=$(without_c_comments <"$copy" | sed -n -E "/$ODD_SPACES/=" | sed -n 1p)
    mv mended "$copy"
    may_allow odd_spaces ||
        unready "it has no-break spaces (U+00A0), full-width spaces (U+3000) or the like${line:+, first on line $line}: replace them with plain spaces"
)

# list_errors: prints those of the copy, without their places. To Clang, an odd space is then one.
list_errors() {
    set -- "Submitted.$(get language)"
    ! takes -Werror=unicode-whitespace || set -- -Werror=unicode-whitespace "$@"
    is form program || set -- -include JudgeHarness.h "$@"
    compile_file -fsyntax-only "$@" || sed -n 's/.* error: //p' messages
}
