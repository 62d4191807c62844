# shellcheck shell=sh
# What makes the first try of C and C++ as strict as the judge's.

# strict_flags: prints the flags for that, or nothing if the judge is lenient. A warning that
# the compiler does not know is left out.
strict_flags() (
    # Clang counts a lost const as an incompatible pointer, and GCC does not.
    for warning in $(fact "$(get language)_errors"); do
        ! takes "-Werror=$warning" || echo "-Werror=$warning"
    done | sed 's/incompatible-pointer-types/& -Wno-&-discards-qualifiers/'
    if is language cpp && is_among vla_initialiser "$(fact cpp_refuses)"; then
        echo -Wvla
        # Older compilers always count columns in bytes.
        ! takes -fdiagnostics-column-unit=byte || echo -fdiagnostics-column-unit=byte
    fi
)

# refuse_initialised_vlas: fails, with an error in `messages`, if a variable-length array has an
# initialiser. Clang refuses that, but GCC can only tell us where each such array is declared.
refuse_initialised_vlas() (
    for place in $(sed -n -E 's/^(\.\/)?Submitted\.cpp:([0-9]+:[0-9]+): .*\[-Wvla\]$/\2/p' messages | uniq); do
        if is_initialised "${place%:*}" "${place#*:}"; then
            put messages "Submitted.cpp:$place: error: an array whose size is a variable cannot have an initialiser"
            exit 1
        fi
    done
)

# is_initialised LINE COLUMN: succeeds if = or { follows the name and the brackets that start there.
is_initialised() {
    { line_of Submitted.cpp "$1" | cut -b "$2-" && sed "1,$1d" Submitted.cpp; } | without_c_comments | joined |
        sed -e ':inmost' -e 's/\[[^][]*\]//g' -e 't inmost' | grep -E "^[$LETTERS]*[[:space:]]*[={]" >/dev/null
}
