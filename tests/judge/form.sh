# shellcheck shell=sh
# Build, on a file's form: what we call in it. The guesses here are only for a file that did not
# build as its judge wants it. These functions work in the build folder.

# choose_form FUNCTION: records the form that calls it or, if it is empty, that of a program.
choose_form() {
    if [ -n "$1" ]; then
        put form function
        put signature "$(signature "$1" "$(fact parameter)" "$(fact returns)")"
        put call "$(fact judge) calls this function${HOLDER:+ of Solution}, and judges what it returns"
    else
        put form program
        rm -f signature
    fi
}

# function_name: prints the name that the code has for the judge's function. If it has
# none, that is the name of today, and if the judge wants a program, it is nothing.
function_name() (
    for name in $(fact function) $(fact former); do
        if has "<$(spelt "$name")>"; then
            spelt "$name"
            exit
        fi
    done
    spelt "$(fact function)"
)

# class_name FUNCTION: prints the class that has the FUNCTION, after any that are around it.
# Solution is preferred, even if it only inherits the FUNCTION.
class_name() (
    classes=$(classes_with "$1")
    if [ -n "$classes" ] && has '<Solution>'; then
        printf '%s\n' "$classes" | grep -x Solution || printf '%s\n' "$classes" | grep ' Solution$' || echo Solution
    else
        echo "$classes"
    fi | sed -n 1p
)

# guess_form FUNCTION CLASS: chooses the form of a file that should have been a function, and
# notes how it departs from what the judge wants.
guess_form() (
    function=$1 class=$2 judge=$(fact judge)
    wanted=$(spelt "$(fact function)")
    if is_whole_program "$function" "$class"; then
        choose_form ''
        shape="a class Solution with"
        [ -n "$HOLDER" ] || shape="only the function"
        unready "this was judged as a whole program, but $judge wants $shape $wanted"
        exit
    fi
    choose_form "$wanted"
    [ "$function" = "$wanted" ] || unready "$judge now calls it $wanted: rename $function"
    [ "${class:-Solution}" = Solution ] || unready "$judge wants the function in Solution, not in $(echo "$class" | tr ' ' .)"
)

# is_whole_program FUNCTION CLASS: succeeds if the code has a main that reads stdin, and is no
# demo. Beside a FUNCTION that we could call, it is a demo unless it answers query after query.
is_whole_program() (
    function=$1 class=$2
    [ "${class##* }" != Solution ] && has_reading_main || exit
    [ -n "$class" ] || { [ -z "$HOLDER" ] && has "<$function>"; } || exit 0
    enter_copy
    put form program
    make_allowances
    build_program || exit
    printf '1\n1\n1\n1\n1\n' >five_queries
    # shellcheck disable=SC2046 # The command is plain words of our own.
    replay "$SCRATCH/demo" five_queries "$(case_limit)" $(get command)
    [ "$(excerpt "$SCRATCH/demo/out" | grep -c -E '^(\[.*\]|[0-9]+)[[:space:]]*$')" -eq 5 ]
)
