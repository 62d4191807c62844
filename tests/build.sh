# shellcheck shell=sh disable=SC2154,SC2034 # A part of run_tests.sh, whose variables it shares.
# Building: a user's source file becomes a program, as its judge would make it. We work
# on a copy, Submitted.*, and no edit moves a line, so that messages keep their numbers.

BUILD_SECONDS=30
REGION_START='@lc code=start|@acwing code start|leetcode submit region begin'
REGION_END='@lc code=end|@acwing code end|leetcode submit region end'
source='' function=''

note() { say "note  $1"; }
has() { grep -E -q -e "$1" code; }
edit() { sed -E "$1" "$copy" >edited && mv edited "$copy"; }
cannot() { refuse "run_tests.sh: $1; build it yourself and use: run_tests.sh $name -- COMMAND"; }

# Indents a tool's words, and puts the user's name for the file in place of ours.
in_users_terms() {
    escaped=$(printf %s "$source" | tr '\n' '?' | sed 's/[\\|&]/\\&/g')
    sed "s/^/      /${source:+; s|\"[^\"]*/Submitted|\"Submitted|; s|Submitted\.$language|$escaped|g}"
}

compile() {
    label=$source deadline=$BUILD_SECONDS patient=''
    run_limited /dev/null /dev/null "$@"
    [ -n "$status" ] || echo "stopped after $seconds s" >>"$scratch/err"
    [ "$status" = 0 ]
}

# Copies FILE as a paste would arrive: UTF-8, with LF, and only what a plug-in would send.
# Beside it goes `code`, for `has`: the same without its comments and strings.
copy_source() {
    if is_utf16 "$1"; then as_utf8 "$1" UTF-16; else as_utf8 "$1" UTF-8 GB18030 ISO-8859-1; fi |
        sed "1s/^$BYTE_ORDER_MARK//" >saved
    outside=$(grep -E -c "$REGION_START" saved) && note "only the code between the plug-in's markers is judged"
    awk -v outside="$outside" "/$REGION_END/ { outside = marked } { sub(/\r+\$/, \"\"); print(outside ? \"\" : \$0) }
        /$REGION_START/ { outside = 0; marked = 1 }" saved >"$copy"
    awk -v language="$language" 'language == "py" { sub(/#.*/, ""); print; next }
        in_comment { if (!(end = index($0, "*/"))) next; $0 = substr($0, end + 2) }
        { gsub(/"([^"\\]|\\.)*"|\/\*([^*]|\*+[^*\/])*\*+\/|\/\/.*/, " "); in_comment = sub(/\/\*.*/, ""); print }' "$copy" >code
}

build_c() { build_cpp; }
build_cpp() {
    program=./program
    if [ -n "$function" ]; then
        ! has '(^|[^[:alnum:]_])main *\(' || note "$judge has its own main: leave yours out"
        set -- -std=gnu++2a driver.cpp
    else
        # HDU has old compilers for Windows. To glibc, %I64d is an int, 64 wide.
        ! has 'void +main *\(' || note "HDU's G++ refuses void main: write int main"
        edit 's/(%[-+0-9]*)I64/\1ll/g; s/void( +main *\()/int\1/'
        if [ "$language" = c ]; then set -- -std=gnu11 -Wno-implicit; else set -- -std=gnu++14; fi
        set -- "$@" -DONLINE_JUDGE -D'__int64=long long' -Dscanf_s=scanf "$copy"
    fi
    set -- "$tool" -O2 -w -idirafter "$root/tests/drivers" "$@" -o program -lm
    compile "$@" && return
    has '# *include[^<]*$' && compile "$@" -iquote "${path%/*}/" && note "$judge lacks your own headers: paste their text in"
}

build_java() {
    package='^[[:space:]]*package[[:space:]][^;]*;'
    ! has "$package" || note "$judge takes no package: remove that line"
    # A class that is not public may be in a file of any name.
    edit "s/$package//; s/public[[:space:]]+(((final|abstract) +)*(class|interface|enum|record)[[:space:]])/\1/g"
    [ -z "$function" ] || edit '1s/^/import java.util.*; import java.util.function.*; import java.util.stream.*; /'
    compile javac -J-Dfile.encoding=UTF-8 -encoding UTF-8 -nowarn -cp . "$copy" ${function:+driver.java} || return
    main=${function:+JudgeDriver}
    if [ -z "$main" ] && [ ! -f Main.class ]; then
        note "HDU wants the class to be Main, in no package"
        # The constant pool of a class holds the name and the type of its main.
        main=$(grep -l -F '([Ljava/lang/String;)V' -- *.class | xargs grep -l main /dev/null | sed 's/\.class$//;q')
    fi
    program="java -cp . -DONLINE_JUDGE=true -Dfile.encoding=UTF-8 -XX:MaxJavaStackTraceDepth=8 ${main:-Main}"
}

build_py() {
    edit '1,2s/^(#.*coding)[:=]/\1 /' # The copy is UTF-8, whatever it says.
    program="python3 -X utf8 $copy"
    [ -n "$function" ] || { compile python3 -m py_compile "$copy"; return; }
    program='python3 -X utf8 driver.py'
    compile python3 -X utf8 driver.py || return
    ! grep -q '^driver.py: ' "$scratch/err" || note "the code after the class fails, as it would on $judge: leave it out"
}

build_rs() {
    program=./program edition=2021
    [ "$judge" = LeetCode ] || [ "$judge" = HDU ] || note "Rust is not known to be offered on $judge"
    if [ -n "$function" ]; then
        ! has '(struct +|use +(crate|super)::)Solution[ ;{(]' || note "$judge declares Solution itself, and refuses your line for it: remove that"
        ! has 'fn +main *\(' || note "$judge has its own main: leave yours out"
        edit 's/fn +main *\(/fn demo_main(/; s/^use +(crate|super)::Solution;//'
        echo 'include!("driver.rs");' >>"$copy"
        ! rustc --edition 2024 --print sysroot >/dev/null 2>&1 || edition=2024
    fi
    compile rustc --edition "$edition" -C opt-level=2 -A warnings "$copy" -o program && return
    ! grep -q '^error: linker .* not found' "$scratch/err" || cannot "rustc finds no linker"
    return 1
}

# Builds FILE for $name in a folder of its own, which we stay in. Sets the $program to
# run, and the $function that the judge calls, if it calls one.
build() {
    source=$1 former='' version=--version
    case $source in /* | ?:[/\\]*) path=$source ;; *) path=$PWD/$source ;; esac
    case $name in
    acwing80) judge=AcWing function=numberOfDice ;;
    leetcode375) judge=LeetCode function=getMoneyAmount ;;
    lcr185) judge=LeetCode function=statisticsProbability former=dicesProbability ;;
    *) judge=HDU ;;
    esac
    case $judge:$source in
    HDU:*.c) language=c tool=cc ;;
    *.cpp | *.CPP | *.cc | *.cxx | *.c++ | *.C) language=cpp tool=c++ ;;
    *.java | *.JAVA) language=java tool=javac version=-version ;;
    *.py | *.PY) language=py tool=python3 ;;
    *.rs | *.RS) language=rs tool=rustc ;;
    *) cannot "$source is not a .cpp, .java, .py or .rs file, or a .c file for hdu1284" ;;
    esac
    mkdir "$scratch/build" && cd "$scratch/build" || exit 2
    "$tool" "$version" >/dev/null 2>&1 || cannot "$source needs $tool, which is missing or does not run"
    copy=Submitted.$language
    copy_source "$path"
    if [ "$judge" = HDU ]; then
        case $language in py | rs) note "HDU itself takes C, C++, Pascal and Java only" ;; esac
        ! grep -q "[$(printf '\200-\377')]" "$copy" || note "HDU's pages are GBK: keep the source to ASCII"
        [ "$(size_of "$copy")" -le 65536 ] || note "HDU takes 65,536 bytes of source at most"
    else
        # Rust's names are in snake case.
        [ "$language" != rs ] || { function=$(snake_case "$function") && former=$(snake_case "$former"); }
        if [ -n "$former" ] && has "$former" && ! has "$function"; then
            note "$judge now calls it $function: rename $former"
            function=$former
        fi
        has "$function" || note "$judge calls Solution's $function; for a whole program, use -- COMMAND"
        sed "s/FUNCTION/$function/" "$root/tests/drivers/driver.$language" >"driver.$language"
    fi
    export RUST_BACKTRACE=0
    "build_$language" && return
    fail "$source" "it does not build"
    head -n 40 "$scratch/err" | in_users_terms
}

snake_case() { printf %s "$1" | sed 's/[A-Z]/_&/g' | tr '[:upper:]' '[:lower:]'; }
