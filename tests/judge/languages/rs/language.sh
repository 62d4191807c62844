# shellcheck shell=sh
# Rust. docs/judge-stages.md lists what a language defines.
# shellcheck disable=SC2034 # Build reads these.
TITLE=Rust ENDINGS='.rs .RS' TOOL=rustc

# spelt NAME: prints it in snake case.
spelt() { echo "$1" | sed 's/[A-Z]/_&/g' | tr '[:upper:]' '[:lower:]'; }

# build_program: builds it as it is.
build_program() { compile_rust 2021; }

# build_function: builds it with the harness, in LeetCode's edition if the compiler has that.
build_function() {
    ! has '(struct +|use +(crate|super)::)Solution[ ;{(]' ||
        note "$(fact judge) declares Solution itself, and refuses your line for it: remove that"
    ! has 'fn +main *\(' || note "$(fact judge) has its own main: leave yours out"
    edit Submitted.rs 's/fn +main *\(/fn demo_main(/; s/^use +(crate|super)::Solution;//'
    echo 'include!("JudgeHarness.rs");' >>Submitted.rs
    if rustc --edition 2024 --print sysroot >/dev/null 2>&1; then
        compile_rust 2024
    else
        compile_rust 2021
    fi
}

# compile_rust EDITION: compiles the copy.
compile_rust() {
    put command 'env RUST_BACKTRACE=0 ./program'
    compile rustc --edition "$1" -C opt-level=2 -A warnings Submitted.rs -o program && return
    ! grep -q '^error: linker .* not found' errors || cannot "rustc finds no linker"
    return 1
}
