# shellcheck shell=sh
# Java. ../defaults.sh says what each function is for.

# shellcheck disable=SC2034 # Build reads these.
TITLE=Java ENDINGS='.java .JAVA' TOOL=javac
UTF8='-Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8 -Dstderr.encoding=UTF-8'
# Java's tools finish before its better compiler could pay off.
BRIEF=-XX:TieredStopAtLevel=1
IMPORTS='import java.util.*; import java.util.function.*; import java.util.stream.*; '
# A Pair of the user's own hides this one, because it is imported with a star.
[ -z "$(fact java_pair)" ] || IMPORTS=$IMPORTS'import javafx_util.*; '

# tool_version: Java 8 knows the flag only with one dash.
tool_version() { compile javac -version && compile java -version; }

# is_program FUNCTION
is_program() { has '<void main ?\(' && has '<System ?\. ?in>'; }

# classes_with FUNCTION: in Java even a program's functions are in a class. So if it reads
# to the end of its input and has no Solution, it is a program and no class counts.
classes_with() {
    if has '<Solution>' || ! is_program || ! has '<(hasNext[A-Za-z]*|TT_EOF|lines)>|readLine.*[!=]= ?null'; then
        blocks_around "$1" class
    fi
}

# signature FUNCTION PARAMETER TYPE
signature() { echo "public $(echo "$3" | sed 's/s$/[]/') $1(int $2)"; }

# build_program: it runs Main, or else whichever class has a main.
build_program() {
    note_package
    note_public_class
    drop_package
    compile_java || return
    put signature 'public static void main(String[] args)'
    put call "$(fact judge) starts a program at this method, which must be in Main if there is such a class"
    pack Main
}

# build_function FUNCTION CLASS
build_function() {
    note_package
    edit JudgeHarness.java "s/FUNCTION/$1/; s/new Solution\(\)/$(new_object "$2")/"
    # In a class that only the user's own main calls, the function is often private.
    [ "$2" = Solution ] || edit Submitted.java "s/private([^;=(]*[[:space:]]$1 *\()/\1/"
    drop_package
    edit Submitted.java "1s/^/$IMPORTS/"
    if [ -n "$(fact java_pair)" ]; then
        edit Submitted.java 's/javafx\.util\./javafx_util./g'
        cp -R "$ROOT/tests/judge/languages/java/javafx_util" .
    fi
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

# note_public_class: notes one that lacks the name which the judge wants for it.
note_public_class() (
    name=$(fact java_public)
    [ -n "$name" ] || exit 0
    if top_level | joined | sed -E "s/class[[:space:]]+${name}[^$LETTERS]//" | matches '<public ([a-z]+ )*class>'; then
        note "$(fact judge) wants a public class to be $name"
    fi
)

# note_package, drop_package: note and remove the package line, if there is one.
note_package() { ! has '<package [^;]*;' || note "$(fact judge) takes no package: remove that line"; }
drop_package() { edit Submitted.java 's/^[[:space:]]*package[[:space:]][^;]*;//'; }

# compile_java [FILE]...: compiles the copy with those other files.
compile_java() {
    drop_public
    cp -R "$ROOT/tests/judge/languages/java/judge_harness" .
    compile javac "-J$BRIEF" -J-Duser.language=en -J-Dfile.encoding=UTF-8 -encoding UTF-8 -nowarn -cp . \
        Submitted.java judge_harness/Packer.java "$@"
}

# drop_public: a class that is not public may be in a file of any name. So the word goes
# from each line that has it at the top level, unless a member follows it.
drop_public() (
    rest='[[:space:]]*((final|abstract|strictfp|sealed)[[:space:]]*)*(class|interface|enum|record|@|/[/*]|$)'
    edit Submitted.java "$(top_level | sed -n '/public/=' | while read -r line; do
        say "${line}s#public($rest)#\\1#g"
    done)"
)

# pack CLASS: makes a jar that starts at that CLASS or, if there is none, at the first main.
pack() {
    put command "java $UTF8 -DONLINE_JUDGE=true -XX:MaxJavaStackTraceDepth=16 -jar program.jar"
    compile java "$BRIEF" -cp . judge_harness.Packer "$1"
}

# list_complaints: an error on line 1 would show our imports, with its caret far to the right.
list_complaints() {
    awk -v imports="$IMPORTS" '
        /^JudgeHarness\.java:|^Note: |^[0-9]+ errors?$/ { hidden = 1 }
        /^Submitted\.java:/ { hidden = 0 }
        hidden { next }
        index($0, imports) == 1 { shifted = 2 }
        shifted-- > 0 { $0 = substr($0, length(imports) + 1) }
        { gsub(/javafx_util/, "javafx.util"); print }' messages
}

# users_stderr <STDERR: keeps the first three places of a stack that are in the user's file.
users_stderr() { awk '!/^\tat / || (/\(Submitted\./ && !seen[$0]++ && ++places <= 3)'; }
