# shellcheck shell=sh
# What the sanitizers and the compiler's warnings find in C and C++.

# Clang's "undefined" has the float casts, and GCC's does not. Clang needs another program to
# find the user's line, and addr2line sees through inlined calls only in DWARF 4.
SANITIZERS='-gdwarf-4 -g1 -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all'
SYMBOLIZER=$({ command -v llvm-symbolizer || command -v addr2line; } | sed '/[ :]/d; s/^/:external_symbolizer_path=/')
# A leak is no failure. On macOS there is said to be a warning unless MallocNanoZone is 0.
ASAN="MallocNanoZone=0 ASAN_OPTIONS=detect_leaks=0$SYMBOLIZER"
UBSAN="UBSAN_OPTIONS=print_stacktrace=1$SYMBOLIZER"
# The warnings that can explain a failure, as GCC and Clang name them.
WARNINGS='format(-extra-args|-insufficient-args)?|(maybe-|sometimes-)?uninitialized'
WARNINGS=$WARNINGS'|return-(type|mismatch|local-addr|stack-address)'

# A sanitized program that does nothing gets this long, as on some systems it hangs at its start.
PROBE_SECONDS=5

# has_sanitizers: succeeds if a program that has them builds and runs. The answer is kept.
has_sanitizers() {
    [ -f sanitizers ] || find_sanitizers >sanitizers
    [ -s sanitizers ]
}

# find_sanitizers: prints their flags, if they work. Older ones are said to crash at random on
# some kernels unless they are linked with -no-pie, which not every compiler takes.
# shellcheck disable=SC2086 # These are flags and settings.
find_sanitizers() (
    for flags in "$SANITIZERS -no-pie" "$SANITIZERS"; do
        if compile_in_dialect $flags "probe.$(get language)" -o probe; then
            replay "$SCRATCH/probe" /dev/null "$PROBE_SECONDS" env $ASAN ./probe
            ! is "$SCRATCH/probe/ending" exited || say "$flags"
            break
        fi
    done
)

# list_warnings: prints those of the WARNINGS that the user's code draws, as "FILE:LINE: text".
list_warnings() {
    compile_file -Umain -DFOR_WARNINGS -O1 -Wformat -Wreturn-type -Wuninitialized -S "$(get unit)" -o warned.s || :
    grep -E "\[-W($WARNINGS)=?\]" messages |
        sed -n -E 's/^(\.\/)?(Submitted\.[a-z]+:[0-9]+):[0-9]+: [^:]*: /\2: /p' | uniq
}

# users_stderr <STDERR: cuts off a sanitizer's dump, which `diagnose` sums up.
users_stderr() { sed -E '/: runtime error: |^={20}|^(==[0-9]+==ERROR: )?AddressSanitizer/,$d'; }

# diagnose TRIAL SECONDS: the previous build got the case right, so it is the first control to try.
diagnose() (
    list_warnings >"$1/warnings"
    # An error that does not come again is still in the TRIAL's stderr, if its build has the sanitizers.
    { sanitized_stderr "$1/queries" "$2" && excerpt "$1/err"; } | sum_up_sanitizer >"$1/sanitizer_error"
    zeros=$SCRATCH/control
    if [ -f previous_build ] && is_fill_to_blame "$(get previous_build)" "$@"; then
        put "$1/reads_unset" yes
    elif build_control "$zeros" && is_fill_to_blame "$zeros" "$@"; then
        put "$1/reads_unset" yes
    fi
)

# is_fill_to_blame CONTROL TRIAL SECONDS: a read outside a table may find our fill too, though the table
# was set. So the fill is not blamed while the sanitizers find an error that it did not cause.
is_fill_to_blame() { has_other_result "$1" "$2/queries" "$3" && ! has_same_error "$@"; }

# sanitized_stderr QUERIES SECONDS: runs this folder's build with the sanitizers, and prints its stderr.
# shellcheck disable=SC2046,SC2086 # These are flags and settings.
sanitized_stderr() {
    if [ ! -f checked ]; then
        has_sanitizers && compile_file -w -O1 $(get sanitizers) $(fill_flags) "$(get unit)" -o checked -lm || return
    fi
    replay "$SCRATCH/checked" "$1" "$2" env $ASAN:$(fill_options):handle_abort=1 "$UBSAN" ./checked
    excerpt "$SCRATCH/checked/err"
}

# has_same_error CONTROL TRIAL SECONDS: succeeds if the CONTROL has the TRIAL's `sanitizer_error` too.
has_same_error() (
    in_build=$(without_addresses <"$2/sanitizer_error")
    [ -n "$in_build" ] && cd "$1" || exit
    in_control=$(sanitized_stderr "$2/queries" "$3" | sum_up_sanitizer | without_addresses)
    [ "$in_build" = "$in_control" ]
)

# without_addresses <ERROR: they change from run to run.
without_addresses() { sed 's/0x[0-9a-f]*//g'; }

# sum_up_sanitizer <STDERR: prints the first report as "FILE:LINE: kind of error". The place
# is the innermost one in the user's file, on the first stack that the report shows.
sum_up_sanitizer() {
    awk 'BEGIN {
            plainly["SEGV"] = "SEGV (an access to memory that is not there)"
            plainly["ABRT"] = "abort (as for an uncaught exception or a failed assertion)"
            plainly["stack-overflow"] = "stack-overflow (too deep a recursion, or too large a local table)"
        }
        !kind && match($0, /: runtime error: /) { kind = substr($0, RSTART + RLENGTH) }
        !kind && match($0, /ERROR: AddressSanitizer: [A-Za-z-]+/) {
            kind = substr($0, RSTART + 25, RLENGTH - 25)
            if (kind in plainly) kind = plainly[kind]
        }
        kind && match($0, /Submitted\.[a-z]+:[0-9]+/) { place = substr($0, RSTART, RLENGTH) ": "; exit }
        kind && $0 == "" { exit }
        END {
            if (kind ~ /buffer-(over|under)flow|insufficient space/) kind = kind " (an index outside its table)"
            if (kind) print place kind
        }'
}
