//! Java for HDU must end its lines as Windows does.

use crate::source::{assert_verdict_of, judge_on, saved};

pub const BARE_LINE_FEED: &str = "it ends a line with a bare \\n, for which HDU may give a \
    Presentation Error: use println, %n or System.lineSeparator()";

/// A program that splits its input at `separator`, takes this `step` for each of the answers, which
/// are called `ways`, and then prints `text`.
fn coins(separator: &str, step: &str) -> String {
    format!(
        r#"public class Main {{
            public static void main(String[] words) throws Exception {{
                String input = new java.util.Scanner(System.in).useDelimiter("\\A").next();
                StringBuilder text = new StringBuilder();
                for (String line : input.split({separator})) {{
                    int n = Integer.parseInt(line), ways = ((n + 3) * (n + 3) + 6) / 12;
                    {step}
                }}
                System.out.print(text);
            }}
        }}"#
    )
}

fn check(file: &str, source: &str, status: i32, told: &[&str]) {
    let file = saved(file, source);
    let mut command = judge_on("hdu1284", &file, &[("whole", "1\n2\n3\n")]);
    assert_verdict_of(&mut command, &file, status, told);
}

const BLANKS: &str = r#""\\s+""#;
const BARE: &str = r#"text.append(ways).append("\n");"#;

#[test]
fn a_bare_line_feed_between_answers_is_not_ready() {
    for (separator, step) in [
        (BLANKS, BARE),
        (
            BLANKS,
            r#"System.out.print(ways + " "); System.out.write(10);"#,
        ),
        (BLANKS, r#"text.append(n > 1 ? "\n" : "").append(ways);"#),
        ("System.lineSeparator()", BARE),
    ] {
        check("bare.java", &coins(separator, step), 3, &[BARE_LINE_FEED]);
    }
}

/// The first three are the note's own advice. In the last, the only bare LF ends the output.
#[test]
fn any_other_line_feed_is_ready() {
    for step in [
        "System.out.println(ways);",
        r#"System.out.printf("%d%n", ways);"#,
        "text.append(ways).append(System.lineSeparator());",
        r#"text.append(ways + "\r\n");"#,
        r#"System.out.println(ways); System.err.print(ways + "\n");"#,
        r#"System.out.println(ways); text.append("\n");"#,
        r#"text.append(ways).append(input.trim().endsWith(line) ? "\n" : System.lineSeparator());"#,
    ] {
        check("ready.java", &coins(BLANKS, step), 0, &[]);
    }
}

/// Only the side run has a CR in its input.
#[test]
fn a_side_run_that_crashes_is_late_or_prints_nothing_decides_nothing() {
    for end in [
        r#"System.out.print("1\n2\n"); System.exit(1);"#,
        r#"System.out.print("1\n2\n"); Thread.sleep(99000);"#,
        "return;",
    ] {
        let step = format!(r#"if (input.contains("\r")) {{ {end} }} {BARE}"#);
        check("undecided.java", &coins(BLANKS, &step), 0, &[]);
    }
}

#[test]
fn a_wrong_file_is_told_too() {
    let source = coins(BLANKS, &format!("ways++; {BARE}"));
    check("both.java", &source, 1, &["input:    1\n", BARE_LINE_FEED]);
}
