//! What the real judge would refuse is judged all the same, with a note and status 3. What it
//! would take gets neither, whatever it looks like.

use crate::common::{has_sh, read};
use crate::python2::{AS_2, AS_3, THEN_3};
use crate::source::{
    assert_verdict, assert_verdict_of, bundle, edit_judge, judge_on, saved, solution,
};
use std::fs;

#[test]
fn hdu_wants_its_name_for_a_public_class() {
    let own_name = read("submit/hdu1284.java").replace(" class Main", "\tclass Coins");
    let two_classes = saved("coins.java", own_name + "class Another {}");
    assert_verdict("hdu1284", &two_classes, 3, &["to be Main"]);
}

#[test]
fn a_demo_or_a_header_of_ones_own_does_no_harm() {
    let rust = "#![allow(unused)]\n/* struct Solution;\nstruct Solution; */\n".to_string()
        + &read("submit/lcr185.rs")
        + "fn main() { panic!() } // no last newline";
    assert_verdict("lcr185", &saved("demo.rs", rust), 3, &["its own main"]);
    let cpp = read("submit/acwing80.cpp") + "#include \"mine.h\"\nint main() { return 9; }";
    let cpp = saved("demo.cpp", cpp);
    fs::write(cpp.with_file_name("mine.h"), "class Another {};").unwrap();
    assert_verdict("acwing80", &cpp, 3, &["its own main", "your own headers"]);
}

#[test]
fn hdu_takes_65536_bytes() {
    let source = read("submit/hdu1284.c");
    let padded = |size: usize| source.clone() + &"\n".repeat(size - source.len());
    // How the file was saved makes no difference.
    let full = format!("\u{feff}{}", padded(65_536).replace('\n', "\r\n"));
    assert_verdict("hdu1284", &saved("full.c", full), 0, &[]);
    assert_verdict(
        "hdu1284",
        &saved("over.c", padded(65_537)),
        3,
        &["65,536 bytes"],
    );
}

#[test]
fn a_python_demo_runs_as_it_would_before_the_sites_driver() {
    for (demo, told) in [
        (
            "assert Solution is __import__('__main__').Solution and __file__",
            None,
        ),
        ("assert not sys.argv[1:]; input = sys.stdin.readline", None),
        ("1 // 0", Some("at line 11: ZeroDivisionError(")),
        ("sys.exit(0)", Some("or exits, at line 11: SystemExit(0)")),
        ("input(), input()", Some("reads stdin")),
        ("for line in sys.stdin: pass", Some("reads stdin")),
        ("with open(0) as file: file.read()", Some("reads stdin")),
        ("try: input()\n    except: pass", Some("reads stdin")),
    ] {
        let python = solution("acwing80/right_debug_print.py");
        let file = saved(
            "demo.py",
            python.replace("print(Solution().numberOfDice(2))", demo),
        );
        let status = if told.is_some() { 3 } else { 0 };
        let told = Vec::from_iter(told.into_iter().chain([AS_3]));
        assert_verdict("acwing80", &file, status, &told);
    }
}

/// A thread here reads only after the main one has finished, so luck cannot pass the test.
/// The copy of the judge gives daemons longer, as the machine may be busy.
#[test]
fn a_demos_threads_are_waited_for_as_python_would() {
    let python = read("submit/lcr185.py")
        + "from concurrent.futures import ThreadPoolExecutor\n"
        + "from threading import Event, Thread, main_thread\n"
        + "late = lambda: (main_thread().join(), input())\n";
    for (demo, status) in [
        ("Thread(target=late).start()", 3),
        (
            "Thread(target=lambda: Thread(target=late).start()).start()",
            3,
        ),
        ("Thread(target=late, daemon=True).start()", 3),
        ("Thread(target=print).start()", 0),
        ("Thread(target=Event().wait, daemon=True).start()", 0),
        ("pool = ThreadPoolExecutor(); pool.submit(print)", 0),
    ] {
        let file = saved("threads.py", python.clone() + demo);
        let mut command = judge_on("lcr185", &file, &[("a", "1\n")]);
        let copy = command.get_current_dir().unwrap();
        edit_judge(
            copy,
            "languages/py/harness.py",
            "(DAEMON_SECONDS)",
            "(10 * DAEMON_SECONDS)",
        );
        let told = Vec::from_iter((status == 3).then_some("reads stdin"));
        assert_verdict_of(command.env("TIME_LIMIT", "99"), &file, status, &told);
    }
}

#[test]
fn a_language_that_is_only_not_known_to_be_offered_gets_a_plain_note() {
    let rust = "impl Solution { pub fn number_of_dice(n: i32) -> Vec<i32> {
        let mut row = vec![1];
        for _ in 0..n {
            let mut next = vec![0; row.len() + 5];
            (0..6 * row.len()).for_each(|i| next[i / 6 + i % 6] += row[i / 6]);
            row = next;
        }
        row
    } }";
    assert_verdict(
        "acwing80",
        &saved("offered.rs", rust),
        0,
        &["not known to be offered"],
    );
}

#[test]
fn code_that_the_judge_never_builds_draws_no_note() {
    let cpp = read("submit/acwing80.cpp")
        + "#ifdef LOCAL\nint main() {}\n#endif\nstruct Demo { char brace = '}'; void main() {} };";
    assert_verdict("acwing80", &saved("local.cpp", cpp), 0, &[]);
    let c = read("submit/hdu1284.c") + "#if 0\nvoid main() { puts(\"调试\"); }\n#endif\n";
    assert_verdict("hdu1284", &saved("unused.c", c), 0, &[]);
    let rust =
        read("submit/lcr185.rs") + "#[cfg(test)]\nstruct Solution;\n#[cfg(test)]\nfn main() {\n}";
    assert_verdict("lcr185", &saved("for_tests.rs", rust), 0, &[]);
    let python = "'''\nxrange\n'''\n".to_string() + &solution("lcr185/right_deepcopy.py");
    assert_verdict("lcr185", &saved("docstring.py", python), 0, &[]);
    let java = read("submit/hdu1284.java") + "class Outer { public static class Inner {} }";
    assert_verdict("hdu1284", &saved("inner.java", java), 0, &[]);
}

#[test]
fn the_function_may_be_in_any_class() {
    let check = |name, file, source: String, class| {
        let note = format!("in Solution, not in {class}");
        assert_verdict(name, &saved(file, source), 3, &[&note]);
    };
    let java = read("submit/acwing80.java");
    let nested = format!("class Outer {{\n{java}}}");
    check("acwing80", "nested.java", nested, "Outer.Solution");
    let nested = format!("class Outer {{ static\n{java}}}");
    check("acwing80", "static.java", nested, "Outer.Solution");
    let renamed = |source: String| source.replace("Solution", "Dice");
    let private = renamed(java).replace("public", "private static");
    check("acwing80", "private.java", private, "Dice");
    let python = renamed(solution("acwing80/right_debug_print.py"));
    check("acwing80", "other.py", python, "Dice");
    let rust = renamed(read("submit/lcr185.rs")) + "struct Dice;";
    check("lcr185", "other.rs", rust, "Dice");
}

/// Only a main may end with no return, so this one must not be told that it lacks one.
#[test]
fn a_class_in_a_namespace_may_have_a_demo() {
    let cpp = format!(
        "namespace mine {{\n{}}}\nint main() {{}}",
        read("submit/leetcode375.cpp")
    );
    let told = ["not in mine.Solution", "its own main"];
    assert_verdict("leetcode375", &saved("namespace.cpp", cpp), 3, &told);
}

#[test]
fn a_whole_program_is_judged_as_one() {
    let python = "import sys
for n in sys.stdin:
    row = [1]
    for _ in range(int(n)):
        row = [sum(row[max(0, i - 5):i + 1]) for i in range(len(row) + 5)]
    print(row)";
    let main = "import java.util.*; public class Main {
        public static void main(String[] words) {
            for (Scanner in = new Scanner(System.in); in.hasNext();)
                System.out.println(Arrays.toString(new Main().numberOfDice(in.nextInt())));
        }";
    let java = read("submit/acwing80.java").replace("class Solution {", main);
    let c = solution("leetcode375/unready_whole_program.cpp")
        .replace("<algorithm>", "<sys/param.h>")
        .replace("<iostream>", "<stdio.h>")
        .replace("std::min", "MIN")
        .replace("std::max", "MAX")
        .replace("std::cin >> n", "scanf(\"%d\", &n) == 1")
        .replace("std::cout <<", "printf(\"%d\\n\",")
        .replace("<< \"\\n\"", ")");
    let told = ["wants a class Solution"];
    assert_verdict("acwing80", &saved("program.py", python), 3, &told);
    assert_verdict("acwing80", &saved("program.java", java), 3, &told);
    let only = ["wants only the function"];
    assert_verdict("leetcode375", &saved("program.c", c), 3, &only);
    if has_sh() {
        let rust = bundle("leetcode375");
        assert_verdict("leetcode375", &saved("bundle.rs", rust), 3, &told);
    }
}

/// Each has something that a pattern could take for a fault, or an edit could spoil.
#[test]
fn no_guess_touches_a_file_that_the_site_takes() {
    let check = |name, file, source: String| assert_verdict(name, &saved(file, source), 0, &[]);
    let cast = "typedef long long I64; long long half(long long x) { return x%I64(2); }
        #ifndef _WIN32
        typedef long long __int64;
        #endif\n";
    check("hdu1284", "cast.cpp", read("submit/hdu1284.c") + cast);
    let split = read("submit/hdu1284.java").replace("Main {\n    public", "Main { public\n");
    check("hdu1284", "split.java", split);

    let cpp = solution("leetcode375/unready_define_int.cpp")
        + "#undef int\n#define write(x) 0\n#define n 0\n#define class struct\n"
        + "const char* text = R\"(\n}\nint main() {}\n)\";";
    check("leetcode375", "macros.cpp", cpp);
    let rust = read("submit/lcr185.rs").replace("powi(num)", "powi(Self::main(num))")
        + "impl Solution { fn main(n: i32) -> i32 { n } }\n"
        + "const _: &str = \"\nstruct Solution;\nfn main() {}\";";
    check("lcr185", "method.rs", rust);
    let python = solution("lcr185/right_deepcopy.py")
        + "START = '@lc code=start'\nEND = '@lc code=end'\nclass Old:\n def twoSum(self): pass";
    check("lcr185", "strings.py", python);
    let shadows = solution("leetcode375/right_python2.py").replace("top", "range");
    assert_verdict(
        "leetcode375",
        &saved("shadows.py", shadows),
        0,
        &[AS_2, THEN_3],
    );
}
