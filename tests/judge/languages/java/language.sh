# shellcheck shell=sh
# Java. ../defaults.sh says what each function is for.

# shellcheck disable=SC2034 # Build reads these.
TITLE=Java ENDINGS='.java .JAVA' TOOL=javac
UTF8='-Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8 -Dstderr.encoding=UTF-8'
# Java's tools finish before its better compiler could pay off.
BRIEF=-XX:TieredStopAtLevel=1
# The serial collector grows the heap only for what is in use. The others would let garbage exceed
# our cap on memory, and are turned off in case the user's own options ask for one.
THRIFTY='-XX:+UseSerialGC -XX:-UseG1GC -XX:-UseParallelGC'
# Java logs its warnings to stdout, where they would be taken for answers. Java 8 lacks the flag.
QUIET='-XX:+IgnoreUnrecognizedVMOptions -Xlog:disable'
# The shell would drop a line feed at the end of what printf gives.
CRLF="$(printf '\r')
"

# imports: prints what the judge puts before a function, on one line. A class of the user's own
# hides one that is imported with a star, and we leave out any other that it would clash with.
imports() (
    printf 'import %s.*; ' java.util java.util.function java.util.stream
    [ -n "$(fact java_extras)" ] || exit 0
    printf 'import %s.*; ' java.util.concurrent java.util.concurrent.atomic java.util.concurrent.locks javafx_util
    for class in text.DecimalFormat io.BufferedReader io.FileWriter io.IOException \
        io.InputStreamReader io.PrintWriter io.Reader io.StreamTokenizer; do
        has "<(class|interface|enum|record) ${class#*.}>" || printf 'import java.%s; ' "$class"
    done
)

# has_reading_main
has_reading_main() { has '<void main ?\(' && has '<System ?\. ?in>'; }

# classes_with FUNCTION
classes_with() { blocks_around "$1" class; }

# type_of TYPE: prints it as the language has it.
type_of() { echo "$1" | sed 's/s$/[]/'; }

# signature FUNCTION PARAMETER TYPE
signature() { echo "public $(type_of "$3") $1(int $2)"; }

# sound_program
sound_program() { echo 'class Main { public static void main(String[] words) {} }'; }

# prepare: a public class must be in a file of its own name, so the copy gets the judge's.
prepare() {
    choose_command
    if has '<package [^;]*;'; then
        unready "$(fact judge) takes no package: remove that line"
        edit Submitted.java "s/(^|[^$LETTERS])package[[:space:]][$LETTERS.[:space:]]*;/\1/"
    fi
    put unit Main.java
    is form function || return 0
    put unit Solution.java
    edit Submitted.java "1s/^/$(imports)/"
    [ -z "$(fact java_extras)" ] || edit Submitted.java 's/javafx\.util\./javafx_util./g'
}

# choose_command: our collector gives way if Java cannot start with both it and the user's options.
# shellcheck disable=SC2086 # These are flags.
choose_command() (
    for collector in "$THRIFTY" ''; do
        put command "java $UTF8 $QUIET $collector -DONLINE_JUDGE=true -XX:MaxJavaStackTraceDepth=16 -jar program.jar"
        compile java $QUIET $collector -version || continue
        is form function || [ ! -s "$SCRATCH/compiler/out" ] ||
            cannot "Java itself prints to stdout (take its logs out of JAVA_TOOL_OPTIONS, JDK_JAVA_OPTIONS and _JAVA_OPTIONS)"
        break
    done
)

# make_allowances: the call may throw anything, and each type that javac wants in a file of its
# own stops being public.
make_allowances() (
    ! may_allow checked_exceptions || put allowances 'throws java.lang.Throwable'
    types=$(sed -n -E "s/^Submitted.* should be declared in a file named ([$LETTERS]+)\.java\$/\1/p" refusal)
    [ -n "$types" ] && may_allow public_types "$(fact judge) wants a public class to be $(basename "$(get unit)" .java)" || exit 0
    # A declaration may span lines, so sed first gathers them all.
    heading="([[:space:]]+[@[:alpha:]-]+)+[[:space:]]+($(echo "$types" | sed 's/\$/[$]/g' | paste -s -d '|' -))"
    edit Submitted.java "H; \$!d; x; s/^\n//; s/public(${heading}[^$LETTERS])/      \1/g"
)

# build_program: it runs Main, or else whichever class has a main.
build_program() {
    compile_java || return
    put signature 'public static void main(String[] args)'
    put call "$(fact judge) starts a program at this method, which must be in Main if there is such a class"
    pack Main && note_line_ends
}

# note_line_ends: Java leaves a \n as it is, even on Windows. If the judge wants CRLF, a side run
# with that for a line end, in its input too, shows whether a bare LF parts two answers.
note_line_ends() (
    [ "$(fact line_end)" = CRLF ] || exit 0
    run=$SCRATCH/line_ends
    printf '1\r\n2\r\n' >two_queries
    # shellcheck disable=SC2046 # The command is plain words of our own.
    replay "$run" two_queries "$(case_limit)" java "-Dline.separator=$CRLF" $(sed 's/^java //' command)
    is "$run/ending" exited || exit 0
    if head -c 2000 "$run/out" | tr -c -d '0-9\r\n' | tr '\r\n' RN | grep -q '[0-9]N.*[0-9]'; then
        unready "it ends a line with a bare \\n, for which $(fact judge) may give a Presentation Error: use println, %n or System.lineSeparator()"
    fi
)

# build_function FUNCTION CLASS
build_function() {
    edit JudgeHarness.java "s/FUNCTION/$1/; s/new Solution\(\)/$(new_object "$2")/; s/RETURNS/$(type_of "$(fact returns)")/"
    edit JudgeHarness.java "s|/\* THROWS \*/|$(get allowances)|"
    # In a class that only the user's own main calls, the function is often private.
    [ "$2" = Solution ] || edit Submitted.java "s/private([^;=(]*[[:space:]]$1 *\()/\1/"
    compile_java JudgeHarness.java && pack JudgeHarness
}

# new_object CLASSES: prints the expression that makes the innermost of those nested CLASSES.
new_object() (
    type='' object=''
    for class in $1; do
        type=${type:+$type.}$class
        if [ -z "$object" ] || has "<static ([a-z]+ )*class $(echo "$class" | sed 's/\$/[$]/g')>"; then
            object="new $type()"
        else
            object="$object.new $class()"
        fi
    done
    echo "$object"
)

# compile_java [FILE]...: compiles the copy with those other files.
compile_java() (
    copy=Submitted/$(get unit)
    rm -f ./*.class
    mkdir -p Submitted judge_harness javafx_util
    fetch java/judge_harness/Packer.java judge_harness/Packer.java
    fetch java/javafx_util/Pair.java javafx_util/Pair.java
    cp Submitted.java "$copy"
    compile javac "-J$BRIEF" -J-Duser.language=en -J-Dfile.encoding=UTF-8 -J-Dstderr.encoding=UTF-8 \
        -encoding UTF-8 -nowarn -cp . -d . "$copy" judge_harness/Packer.java "$@"
)

# pack CLASS: makes a jar that starts at that CLASS or, if there is none, at the first main.
pack() {
    compile java "$BRIEF" -cp . judge_harness.Packer "$1" && return
    # It fails in silence for want of a main. Anything that it says is about the set-up.
    edit messages '1s/^/java, which may be older than javac, says: /; 2s/^[[:space:]]*//'
    return 1
}

# list_complaints: an error on line 1 would show our imports, with its caret far to the right.
list_complaints() {
    awk -v imports="$(imports)" '
        /^JudgeHarness\.java:|^Note: |^[0-9]+ errors?$/ { hidden = 1 }
        sub(/^Submitted[^:]*\.java:/, "Submitted.java:") { hidden = 0 }
        hidden { next }
        index($0, imports) == 1 { shifted = 2 }
        shifted-- > 0 { $0 = substr($0, length(imports) + 1) }
        { gsub(/javafx_util/, "javafx.util"); print }' refusal
}

# users_stderr <STDERR: keeps the first three places of a stack that are in the user's file.
users_stderr() {
    awk '!/^\tat / { print; next }
        /^\tat (java|javafx_util|jdk|sun)\.|JudgeHarness/ || seen[$0]++ || ++places > 3 { next }
        { sub(/\([^(]*\.java:/, "(Submitted.java:"); print }'
}
