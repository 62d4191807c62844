//! A file is built as its judge would build it, in the shapes that people save it in.

use crate::common::{available, has_edition, has_sh, path_with_stub, read};
use crate::python2::AS_3;
use crate::source::{assert_refused, assert_report, assert_verdict, can_judge, judge, judge_on};
use crate::source::{real, saved, solution, wrong_at};

#[test]
fn programs_are_built_as_hdu_builds_them() {
    let told = ["write int main"];
    let old_style = solution("hdu1284/right_int64.c")
        .replace("int main", "void main")
        .replace("return 0;", "fopen(\"log.txt\", \"w\");")
        .replace("scanf", "scanf_s");
    assert_verdict("hdu1284", &saved("old.c", old_style), 0, &told);
    let own_type =
        "typedef __int64 _int64;\n".to_string() + &solution("hdu1284/right_one_underscore.cpp");
    assert_verdict("hdu1284", &saved("own_type.cpp", own_type), 0, &[]);
    let both_returns = solution("hdu1284/right_void_main.c")
        .replace("void main()", "void\nmain(int argc, char *argv[])")
        .replace("int n;", "int n; if (argc > 1) return 0;");
    assert_verdict("hdu1284", &saved("old.cpp", both_returns), 0, &told);
}

/// Each use needs our name for the type, and each declaration would be spoilt by it. The call of
/// scanf_s makes them all ask for Windows' names.
#[test]
fn a_use_of_int64_is_told_from_a_declaration() {
    let alias = solution("hdu1284/right_using_int64.cpp").replace("scanf", "scanf_s");
    for compiler in ["c++", "clang++-19"] {
        for line in [
            "using ll = unsigned __int64;",
            "using ll=_int64 ;",
            "typedef __int64 ll; using wide = const __int64;",
            "template <class, class> class P; typedef P<__int64, int> p; using ll = __int64;",
            "using ll = long long; ll twice(ll, __int64 = 2);",
            "typedef long long __int64; using ll = __int64;",
            "using __int64 = long long; using ll = __int64;",
            "using _int64 = __int64; using ll = _int64;",
        ] {
            let file = saved("alias.cpp", alias.replace("using ll = __int64;", line));
            if can_judge(&file) && available(compiler, &["--version"]) {
                let mut command = judge_on("hdu1284", &file, &[("a", "2934\n")]);
                assert_report(command.env("CXX", compiler), 0, &[]);
            }
        }
    }
}

/// right_cpp23.cpp does this for LeetCode's C++.
#[test]
fn each_language_is_built_to_its_judges_standard() {
    let cpp14 = read("submit/hdu1284.c") + "auto same = [](auto x) { return x; };";
    assert_verdict("hdu1284", &saved("14.cpp", cpp14), 0, &[]);
    // That this macro breaks the site's main is known only of LeetCode.
    let ending = "bool found = set<int>().contains(1);\n#define int long long";
    let cpp20 = read("submit/acwing80.cpp") + ending;
    assert_verdict("acwing80", &saved("20.cpp", cpp20), 0, &[]);
    // An array gives up its items from edition 2021 on, and a boxed slice from 2024 on.
    let by_value = |items| format!("fn first() -> Option<u8> {{ {items}.into_iter().next() }}");
    let rust = read("submit/hdu1284.rs") + &by_value("[1]");
    assert_verdict("hdu1284", &saved("2021.rs", rust), 3, &["HDU itself"]);
    if has_edition("2024") {
        let rust = read("submit/lcr185.rs") + &by_value("vec![1].into_boxed_slice()");
        assert_verdict("lcr185", &saved("2024.rs", rust), 0, &[]);
    }
}

#[test]
fn java_gets_the_judges_imports_and_its_property() {
    let imports = read("submit/acwing80.java") + "class Uses { Supplier<IntStream> both; }";
    assert_verdict("acwing80", &saved("imports.java", imports), 0, &[]);
    let guard = "if (System.getProperty(\"ONLINE_JUDGE\") == null) return;
        ways[0] = 1;";
    let guarded = read("submit/hdu1284.java").replace("ways[0] = 1;", guard);
    assert_verdict("hdu1284", &saved("guarded.java", guarded), 0, &[]);
}

/// The test of Python's imports does this for Python.
#[test]
fn each_call_gets_a_new_object() {
    for (language, start) in [("cpp", "vector<int>"), ("java", "public int[]")] {
        let source = read(&format!("submit/acwing80.{language}"));
        let head = format!("{start} numberOfDice(int n) {{");
        assert!(source.contains(&head));
        let counts = source.replace(&head, &format!("int calls = 0; {head} n += calls++;"));
        assert_verdict(
            "acwing80",
            &saved(&format!("calls.{language}"), counts),
            0,
            &[],
        );
    }
}

/// These classes are in neither order of the alphabet.
#[test]
fn a_java_program_starts_at_the_first_true_main() {
    let program = read("submit/hdu1284.java").replace("public class Main", "class M");
    let demo = |name| format!("class {name} {{ public static void main(String[] words) {{}} }}");
    let source =
        program.replace("class M", "class B { void main() {} } class M") + &demo("A") + &demo("Z");
    assert_verdict("hdu1284", &saved("mains.java", source), 0, &[]);
}

#[test]
fn java_may_have_public_types_of_any_kind_beside_solution() {
    let others = "public\nfinal class A$1 {} public interface B { public class C {} }
        @Deprecated public enum 骰子 {} public abstract class D<T> {}";
    let source = read("submit/leetcode375.java") + others;
    assert_verdict("leetcode375", &saved("public.java", &source), 0, &[]);
    let line = source.lines().count() + 1;
    let typo = saved("public.java", source + "\nclass E { int x = y; }");
    let told = format!("not build\n      public.java:{line}: error: cannot find symbol");
    assert_verdict("leetcode375", &typo, 1, &[&told]);
}

#[test]
fn javas_pair_may_be_imported_or_be_the_users_own() {
    let imported =
        "import javafx.util.Pair;\n".to_string() + &solution("leetcode375/right_pair.java");
    assert_verdict("leetcode375", &saved("imported.java", imported), 0, &[]);
    let own = read("submit/leetcode375.java") + "class Pair { int x = new Pair().x; }";
    assert_verdict("leetcode375", &saved("own.java", own), 0, &[]);
}

#[test]
fn java_gets_leetcodes_further_imports_and_may_have_its_own_class_of_such_a_name() {
    let uses = "class Uses { ConcurrentHashMap<AtomicLong, ReentrantLock> a; DecimalFormat b;
        BufferedReader c; FileWriter d; IOException e; InputStreamReader f; PrintWriter g;
        Reader h; StreamTokenizer i; }";
    let java = read("submit/lcr185.java");
    for more in [
        uses,
        "class Reader {} class Lock {}",
        "interface Reader {} enum FileWriter {} @interface PrintWriter {}",
    ] {
        assert_verdict(
            "lcr185",
            &saved("further.java", java.clone() + more),
            0,
            &[],
        );
    }
    let unknown = saved("further.java", java + "class Uses { File file; }");
    assert_verdict("lcr185", &unknown, 1, &["class File"]);
}

#[test]
fn a_leak_is_no_failure() {
    let leaks =
        solution("lcr185/unready_old_name.cpp").replace("row = next;", "row = *new auto(next);");
    let leaks = leaks.replace("dicesProbability", "statisticsProbability");
    assert_verdict("lcr185", &saved("leaks.cpp", leaks), 0, &[]);
}

#[test]
fn without_sanitizers_or_cpp23_the_file_is_still_judged() {
    let file = saved("mingw.cpp", read("submit/leetcode375.cpp"));
    if can_judge(&file) {
        let stub = format!(
            "case $* in *-fsanitize* | *++2b*) exit 1 ;; esac; exec {} \"$@\"",
            real("c++")
        );
        let path = path_with_stub(file.parent().unwrap(), "c++", &stub);
        let told = ["memory errors were not checked"];
        assert_report(judge("leetcode375", &file).env("PATH", path), 0, &told);
    }
}

#[test]
fn only_the_returned_value_counts() {
    let prints = "class Solution:\n  def getMoneyAmount(self, n):\n    print(0)\n    return '0'";
    let told = wrong_at(1, 0, "'0'");
    assert_verdict(
        "leetcode375",
        &saved("prints.py", prints),
        1,
        &[&told, "-> int"],
    );
}

#[test]
fn only_the_code_between_markers_is_judged() {
    let nested = format!(
        "package editor;\npublic class Dice {{\n//leetcode submit region begin(Prohibit)\n{}\
         //leetcode submit region end(Prohibit)\n}}",
        read("submit/acwing80.java").replace("java.util.", "")
    );
    assert_verdict("acwing80", &saved("Dice.java", nested), 0, &["markers"]);
    let python = solution("acwing80/right_debug_print.py");
    let python = format!("import mine\n# @acwing code start\n{python}# @acwing code end\n)");
    let told = ["markers", AS_3];
    assert_verdict("acwing80", &saved("marked.py", python), 0, &told);
}

#[test]
fn a_file_may_have_any_name_and_be_saved_in_any_usual_way() {
    // In GBK, the last of these characters ends in a backslash.
    let gbk = |start: &str, file| {
        let comment = b" \xf7\xbb\xd7\xd3\xd5\\\r\n";
        [start.as_bytes(), comment, read(file).as_bytes()].concat()
    };
    let python = "tests/solutions/acwing80/right_debug_print.py";
    let windows = |file| format!("\u{feff}{}", read(file).replace('\n', "\r\n"));
    let utf16 = windows(python);
    let utf16 = utf16.encode_utf16().flat_map(u16::to_le_bytes);
    for (name, file, content) in [
        (
            "acwing80",
            "-80. 骰子 'a'.java",
            gbk("//", "submit/acwing80.java"),
        ),
        ("acwing80", "math.py", gbk("# coding: gbk", python)),
        ("acwing80", "utf16.py", utf16.collect()),
        (
            "acwing80",
            "bom.java",
            windows("submit/acwing80.java").into(),
        ),
        ("lcr185", "1: $x*.rs", gbk("//", "submit/lcr185.rs")),
    ] {
        let told = Vec::from_iter(file.ends_with(".py").then_some(AS_3));
        assert_verdict(name, &saved(file, content), 0, &told);
    }
}

#[test]
fn python_gets_the_judges_imports_and_a_new_object_in_one_process() {
    let python = "calls = []
class Solution:
    used = False
    def numberOfDice(self, n: int) -> List[int]:
        assert not self.used and pow(2, 3, 5) == 3 and math.inf == inf > sys.maxsize
        assert [reduce, product, deque, heapq.heappush, bisect_left, functools.lru_cache]
        assert [ascii_letters, findall, timedelta, deepcopy, randint, mean, StringIO, dumps, xor]
        assert [string.digits, re.sub, datetime.date, random.seed, statistics.mode, io.open]
        assert json.dumps(copy.copy(1)) == '1' and bisect.bisect_left([1], 1) < bisect.bisect([1], 1)
        assert not any(map(callable, [copy, bisect, random, datetime]))
        deep = lambda depth: depth and deep(depth - 1)
        deep(3000)
        self.used = True
        calls.append(n)
        assert n != 2 or len(calls) > 1
        row = Counter([0])
        for _ in range(n):
            row = sum((Counter({t + f: c for t, c in row.items()}) for f in range(6)), Counter())
        return tuple(row[total] for total in sorted(row))";
    assert_verdict("acwing80", &saved("imports.py", python), 0, &[]);
}

#[test]
fn probabilities_may_be_off_by_a_hundred_thousandth() {
    for (returned, status, told) in [
        ("[round(p, 5) for p in row]", 0, ""),
        ("[p - 9.9e-6 for p in row]", 0, ""),
        ("[p + 1.01e-5 for p in row]", 1, "input:    1\n"),
        ("[nan for p in row]", 1, "[nan, "),
        ("row + [0.0]", 1, "input:    1\n"),
        (
            "[round(p, 5) for p in row[1:]] + [0.0]",
            1,
            "expected: ...0.1666666667, 0.1666666667]\n      printed:  ...0.16667, 0.0]",
        ),
        ("row[:55]", 1, "input:    11\n"),
        ("row[:50] + [7.5] * (len(row) - 50)", 1, ", 7.5]"),
    ] {
        let python = solution("lcr185/wrong_rounded.py")
            .replace("[round(chance, 3) for chance in row]", returned);
        let told = if status == 0 { vec![] } else { vec![told] };
        assert_verdict("lcr185", &saved("near.py", python), status, &told);
    }
}

#[test]
fn a_function_is_not_judged_on_a_case_whose_numbers_and_answers_do_not_pair_off() {
    let file = saved("unpaired.py", solution("lcr185/right_deepcopy.py"));
    if can_judge(&file) {
        let mut command = judge_on("lcr185", &file, &[("mine", "2\n")]);
        let case = command.get_current_dir().unwrap();
        let case = case.join("tests/data/lcr185/mine.in");
        std::fs::write(case, "Case 1\n2\n").unwrap();
        let told = ["mine.in: its numbers (2) and the lines of mine.out (1) do not pair off"];
        assert_report(&mut command, 1, &told);
    }
}

#[test]
fn another_language_or_a_missing_compiler_points_to_the_command_form() {
    for (file, cause) in [
        ("a.go", "a.go is not a .c, .cpp, .java, .py or .rs file"),
        ("stub.java", "needs javac"),
    ] {
        // As on macOS, a stub may stand where the compiler would.
        let file = saved(file, "");
        let path = path_with_stub(file.parent().unwrap(), "javac", "exit 1");
        if has_sh() {
            let told = [cause, "acwing80 -- COMMAND"];
            assert_refused(judge("acwing80", &file).env("PATH", path), &told);
        }
    }
}
