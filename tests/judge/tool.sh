# shellcheck shell=sh
# Runs that are no trial: of a language's tool, or of a solution that is being inspected.
# These functions work in the build folder.

# tool_script: prints a script that runs the language's TOOL from any folder. The TOOL may
# have flags after it, as in "py -3", or be a path with blanks in it.
tool_script() (
    program=$TOOL
    command -v "$program" >/dev/null || program=${TOOL%% *}
    flags=${TOOL#"$program"}
    case $program in
    */*) program=$(absolute "$program") ;;
    esac
    say "exec '$(say "$program" | sed "s/'/'\\\\''/g")'$flags \"\$@\""
)

# absolute PATH: prints it from the root.
absolute() {
    case $1 in
    /* | ?:[/\\]*) say "$1" ;;
    *) say "$PWD/$1" ;;
    esac
}

# compile COMMAND...: runs a tool, leaves its stderr in `messages`, and succeeds if it does.
# It speaks English, as we read the messages. Its temporary files go in our folder, so that they
# are removed even if it is killed. Once we have had to stop a tool, no other is run.
compile() (
    run=$SCRATCH/compiler
    has_compiler_ended || exit
    new_result "$run"
    run_step "$run" "$BUILD_SECONDS" env LC_ALL=C.UTF-8 LANGUAGE= TMPDIR="$run" "$@" >"$run/out"
    is "$run/ending" exited
)

# run_step RUN SECONDS COMMAND... >OUTPUT: is Run for a step of the build, with no input. It shows
# its progress under the file's name, and leaves its stderr in `messages`.
run_step() (
    run=$1 seconds=$2
    shift 2
    put "$run/label" "$(get name)"
    run_limited "$run" /dev/null "$seconds" show_progress "$@"
    clear_progress "$run"
    excerpt "$run/err" >messages
)

# has_compiler_ended: succeeds unless we had to stop the last tool.
has_compiler_ended() { [ ! -d "$SCRATCH/compiler" ] || [ -f "$SCRATCH/compiler/status" ]; }

# check_compiler_ended: ends the run if we had to, as that says nothing about the code.
check_compiler_ended() {
    ! is "$SCRATCH/compiler/ending" bloated || cannot "$TOOL was $(why_bloated)"
    has_compiler_ended || cannot "$TOOL was stopped after $BUILD_SECONDS s"
}

# enter_copy [FOLDER]: moves to a copy of the build folder, so that an experiment leaves nothing in it.
# Call it in a subshell. A copy that has no FOLDER of its own lasts only until the next.
enter_copy() {
    set -- "${1:-$SCRATCH/copy}"
    rm -rf "$1"
    cp -R . "$1"
    cd "$1" || exit
}

# fetch FILE COPY: copies a FILE of languages/. Unlike `cp`, this never makes it read-only.
fetch() { cat <"$ROOT/tests/judge/languages/$1" >"$2"; }

# replay RUN INPUT SECONDS COMMAND...: is Run, with stdout kept in RUN/out even for a function.
replay() (
    run=$1 input=$2 seconds=$3
    shift 3
    new_result "$run"
    ! is form function || set -- env HARNESS_UNBUFFERED=1 "$@" "$run/answers"
    run_limited "$run" "$input" "$seconds" true "$@" >"$run/out"
)

# cannot REASON: ends the run, as we cannot build the file.
cannot() { refuse "run_tests.sh: $1; build it yourself and use: run_tests.sh $PROBLEM -- COMMAND"; }
