# shellcheck shell=sh
# Java. docs/judge-stages.md lists what a language defines.
# shellcheck disable=SC2034 # Build reads these.
TITLE=Java ENDINGS='.java .JAVA' TOOL=javac
JAVA='java -cp . -DONLINE_JUDGE=true -Dfile.encoding=UTF-8 -XX:MaxJavaStackTraceDepth=8'

# tool_version: succeeds if the compiler runs. Java 8 knows only the one dash.
tool_version() { javac -version; }

# build_program: builds it, and finds the class that has its main.
build_program() (
    compile_java || exit
    main=Main
    if [ ! -f Main.class ]; then
        note "HDU wants the class to be Main, in no package"
        # The constant pool of a class holds the name and the type of its main.
        main=$(grep -l -F '([Ljava/lang/String;)V' -- *.class | xargs grep -l main /dev/null | sed 's/\.class$//;q')
    fi
    put command "$JAVA ${main:-Main}"
)

# build_function: builds it with the harness and the judge's imports.
build_function() {
    put command "$JAVA JudgeHarness"
    compile_java JudgeHarness.java
}

# compile_java [FILE]...: compiles the copy, in no package, with those other files.
compile_java() (
    package='^[[:space:]]*package[[:space:]][^;]*;'
    ! has "$package" || note "$(fact judge) takes no package: remove that line"
    # A class that is not public may be in a file of any name.
    edit Submitted.java "s/$package//; s/public[[:space:]]+(((final|abstract) +)*(class|interface|enum|record)[[:space:]])/\1/g"
    is form program || edit Submitted.java '1s/^/import java.util.*; import java.util.function.*; import java.util.stream.*; /'
    compile javac -J-Dfile.encoding=UTF-8 -encoding UTF-8 -nowarn -cp . Submitted.java "$@"
)
