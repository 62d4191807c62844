//! A function in C, as LeetCode takes it. solutions.rs has the plain ones.

use crate::source::{assert_verdict, saved, solution};

/// The counts for AcWing, from the probabilities for LeetCode.
pub fn counts() -> String {
    solution("lcr185/right_function.c")
        .replace("double", "int")
        .replace("statisticsProbability", "numberOfDice")
        .replace("sum / 6", "sum")
}

#[test]
fn it_may_have_a_former_name_a_demo_inline_helpers_and_a_table_of_its_own() {
    let helper = "inline int size(int n) { return n ? size(n - 1) + size(0) + 4 : 1; }\n";
    let demo = r#"int main() { int n; scanf("%d", &n); for (int i = 0; i < n; i++) puts(""); }"#;
    let dice = solution("lcr185/right_function.c")
        .replace("statisticsProbability", "twoSum")
        .replace("= 5 * num + 1", "= size(num)");
    let file = saved("shapes.c", [helper, &dice, demo].concat());
    assert_verdict("lcr185", &file, 3, &["rename twoSum", "its own main"]);
    let own = "static int row[99]; memset(row, 0, sizeof row); //";
    let file = saved("table.c", counts().replace("int* row =", own));
    assert_verdict("acwing80", &file, 0, &[]);
}

#[test]
fn a_program_that_has_the_function_and_loops_over_its_input_is_judged_whole() {
    let main =
        r#"int main() { int n; while (scanf("%d", &n) == 1) printf("%d\n", getMoneyAmount(n)); }"#;
    let headers =
        ["limits", "math", "stdio", "string"].map(|name| format!("#include <{name}.h>\n"));
    let program = headers.concat() + &solution("leetcode375/right_function.c") + main;
    let told = ["wants only the function getMoneyAmount"];
    assert_verdict("leetcode375", &saved("whole.c", program), 3, &told);
}

#[test]
fn its_faults_are_explained() {
    let dice = solution("lcr185/right_function.c");
    let wanted = "wanted:   double* statisticsProbability(int num, int* returnSize)\n";
    for (right, wrong, told) in [
        (
            "calloc(5 * num + 1",
            "calloc(5 * num",
            "fault.c:7: heap-buffer-overflow",
        ),
        (
            "*returnSize =",
            "num =",
            "6 numbers were wanted, but 0 came",
        ),
        ("double", "float", "LeetCode's call: error: "),
        ("double", "float", wanted),
        ("statisticsProbability", "probability", wanted),
        ("row[0] = 1;", "row[0] = one;", "fault.c:3:"),
    ] {
        let file = saved("fault.c", dice.replace(right, wrong));
        let report = assert_verdict("lcr185", &file, 1, &[told]);
        assert!(!report.contains("Solution") && !report.contains("cc1"));
    }
}
