# shellcheck shell=sh
# Rust. ../defaults.sh says what each function is for.

# shellcheck disable=SC2034 # Build reads these.
TITLE=Rust ENDINGS='.rs .RS' TOOL=rustc HOLDER='impl Solution'

# spelt NAME: Rust's names are in snake case.
spelt() { echo "$1" | sed 's/[A-Z]/_&/g' | tr '[:upper:]' '[:lower:]'; }

# declares PATTERN: succeeds if an item at the top level matches. An item that is only for
# tests, or for a feature, does not count.
declares() {
    top_level | tr '\n' ' ' | sed -E 's/#\[cfg\((test|feature)[^;{]*(;|\{ *\})//g' | matches "$1"
}

# has_reading_main
has_reading_main() { declares '<fn main ?\(' && has '<stdin>'; }

# classes_with FUNCTION
classes_with() { blocks_around "$1" impl; }

# type_of TYPE: prints it as the language has it.
type_of() { echo "$1" | sed 's/int/i32/; s/double/f64/; s/\(.*\)s$/Vec<\1>/'; }

# signature FUNCTION PARAMETER TYPE
signature() { echo "pub fn $1($2: i32) -> $(type_of "$3")"; }

# sound_program
sound_program() { echo 'fn main() {}'; }

# prepare: the harness shares a file with the solution, as the judge's own code does.
prepare() { ! is form function || echo 'include!("JudgeHarness.rs");' >>Submitted.rs; }

# drop_harness: undoes that.
drop_harness() { edit Submitted.rs '/^include!\("JudgeHarness/d'; }

# make_allowances
make_allowances() {
    is form function || return 0
    if declares '<(struct |use (crate|super)::)Solution>' &&
        may_allow own_solution "$(fact judge) declares Solution itself, and refuses your line for it: remove that"; then
        ! declares '<struct Solution>' || put allowances '--cfg own_solution'
        edit Submitted.rs 's/^use +(crate|super)::Solution;//'
    fi
    if declares '<fn main ?\(' && may_allow own_main "$(fact judge) has its own main: leave yours out"; then
        edit Submitted.rs "s/([^$LETTERS])main( *\()/\1ma1n\2/g"
    fi
}

# build_program
build_program() {
    drop_harness
    compile_rust 2021
}

# build_function FUNCTION CLASS: the edition is LeetCode's, if the compiler has it.
build_function() (
    edit JudgeHarness.rs "s/FUNCTION/$1/; s/CLASS/$2/"
    edition=2024
    compile rustc --edition "$edition" --print sysroot || edition=2021
    compile_rust "$edition"
)

# compile_rust EDITION: compiles the copy.
compile_rust() {
    put command 'env RUST_BACKTRACE=0 ./program'
    # shellcheck disable=SC2046 # These are flags.
    compile rustc --edition "$1" -C opt-level=2 -A warnings $(get allowances) Submitted.rs -o program
}

# list_complaints: leaves out each error that is in the harness, and each excerpt of it.
list_complaints() {
    # An unclosed bracket would be found at the line that we added.
    ! grep -q 'unclosed delimiter' messages || build_program || :
    awk 'BEGIN { RS = ""; FS = "\n" }
        /^(error: aborting|For more information|Some errors)/ || $2 ~ /--> JudgeHarness/ { next }
        {
            in_harness = 0
            for (i = 1; i <= NF; i++) {
                if ($i ~ /^ *(-->|:::) |^[a-z]/) in_harness = $i ~ /JudgeHarness/
                if (!in_harness) print $i
            }
        }' messages
}

# users_stderr <STDERR: drops the advice on a variable that the user cannot set here.
users_stderr() { sed '/^note: run with .RUST_BACKTRACE/d; /^$/d'; }
