# shellcheck shell=sh
# Build, after a failure: what to tell the user, and whether our own tools are at fault.
# These functions work in the build folder.

# explain_failure FUNCTION CLASS: records the outcome and the complaints of a build that failed.
explain_failure() {
    check_compiler_ended
    put outcome broken
    list_complaints >complaints
    if is form function && [ -n "$HOLDER" ] && [ -z "$2" ] && top_level | matches "[^.:$LETTERS]$1 ?\("; then
        put hint "$1 is not inside $HOLDER: move it there"
    fi
    if lacks_signature && { [ ! -s complaints ] || { is form function && ! has "<$1>"; }; }; then
        put outcome misfit
    fi
    # The code is sound by itself, so the fault lies in how our call fits it.
    [ -s complaints ] || ! has "<$1>" || complain_of_call >complaints
    check_tools
}

# lacks_signature: succeeds if the judge calls one that the code does not have. Blanks do not
# count, and nor does a label such as C++'s "public:".
lacks_signature() {
    [ -f signature ] && ! tr -d '[:space:]' <code | grep -q -F -e "$(sed 's/^[a-z]*://; s/ //g' signature)"
}

# first_error: prints that of the `refusal`, in one line.
first_error() {
    sed -n '/^[^ ].*error: /{p;q;}' refusal |
        sed -E 's/(:[0-9]+):[0-9]+: error:/\1:/; s/^(\.\/)?JudgeHarness[^ ]*( error:)?/in its call,/; s/ \[-W.*\]$//'
}

# complain_of_call: prints the compiler's first error, which is in the harness, with the lines
# that are indented or numbered under it.
complain_of_call() {
    awk 'shown && !/^([0-9]* *\|| )/ { exit } shown || /(^|: )error[:[]/ { shown = 1; print }' refusal |
        sed -E "s#(\./)?JudgeHarness\.[a-z]+(:[0-9]+)+#$(fact judge)'s call#"
}

# check_tools: ends the run unless they can build a program that we know to be sound. The file
# is then not to blame for its failure.
check_tools() (
    enter_copy
    sound_program >"Submitted.$(get language)"
    code_of <"Submitted.$(get language)" >code
    put form program
    rm -f allowances
    build_program && exit
    check_room
    grep -v '^[[:space:]]' messages | sed -E 's/Submitted|judge_harness.Packer/our_test/g; 3q' | legible 300 >&2
    cannot "$(get name) needs $TOOL, but that or one of its tools is missing, too old or broken${VARIABLE:+ (set $VARIABLE to use another)}"
)
