//! `run_tests.sh NAME FILE`, as a user runs it.

use crate::common::{answers, available, has_sh, in_project, lines, numbers};
use crate::common::{path_with_stub, read, run, scratch, text};
use std::fmt::Display;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

/// A shell without the user's settings, which would change what the tests see.
fn plain_shell() -> Command {
    let mut command = Command::new("sh");
    for setting in ["TIME_LIMIT", "CC", "CXX", "PYTHON"] {
        command.env_remove(setting);
    }
    command
}

pub fn judge(name: &str, file: &Path) -> Command {
    let mut command = plain_shell();
    command.arg(in_project("run_tests.sh")).arg(name);
    command.arg(file.file_name().unwrap());
    command.current_dir(file.parent().unwrap());
    command
}

/// Judges the file with a copy of the judge that has only these cases, each a name and its
/// queries. The answers are looked up in whole.out. No two tests may use the same file.
pub fn judge_on(name: &str, file: &Path, cases: &[(&str, &str)]) -> Command {
    let copy = scratch(&format!("judge for {name} {:?}", file.file_name().unwrap()));
    let data = copy.join("tests/data").join(name);
    fs::create_dir_all(&data).unwrap();
    for part in ["run_tests.sh", "tests/judge", "src"] {
        answers(
            Command::new("cp").args(["-R", part]).arg(copy.join(part)),
            "",
        );
    }
    let whole = read(&format!("tests/data/{name}/whole.out"));
    let whole = Vec::from_iter(whole.lines());
    for (case, queries) in cases {
        let key = numbers(queries).into_iter().map(|n: usize| whole[n - 1]);
        fs::write(data.join(format!("{case}.in")), queries).unwrap();
        fs::write(data.join(format!("{case}.out")), lines(key)).unwrap();
    }
    let mut command = plain_shell();
    command.arg("run_tests.sh").arg(name).arg(file);
    command.current_dir(copy);
    command
}

/// Judges that source on those cases, if there is a compiler for it.
pub fn judged(name: &str, file: &str, source: &str, cases: &[(&str, &str)]) -> Option<Command> {
    let file = saved(file, source);
    can_judge(&file).then(|| judge_on(name, &file, cases))
}

/// Replaces text that must be there, in one of the files of that copy of the judge.
pub fn edit_judge(project: &Path, file: &str, old: &str, new: &str) {
    let file = project.join("tests/judge").join(file);
    let text = fs::read_to_string(&file).unwrap();
    assert!(text.contains(old), "{file:?} lacks {old:?}");
    fs::write(file, text.replace(old, new)).unwrap();
}

/// Gives one of the constants in that copy of the judge another value.
pub fn set_constant(project: &Path, constant: &str, value: impl Display) {
    let setting = format!("readonly {constant}=");
    let has_it = |file: &&str| read(&format!("tests/judge/{file}")).contains(&setting);
    let file = ["time.sh", "run.sh"].into_iter().find(has_it).unwrap();
    edit_judge(project, file, &setting, &format!("{setting}{value} # not "));
}

pub fn can_judge(file: &Path) -> bool {
    let (tool, flag) = match file.extension().unwrap().to_str().unwrap() {
        "c" => ("cc", "--version"),
        "cpp" => ("c++", "--version"),
        "java" => ("javac", "-version"),
        "py" => ("python3", "--version"),
        _ => ("rustc", "--version"),
    };
    has_sh() && available(tool, &[flag])
}

/// The path of a file or folder in tests/solutions.
pub fn kept(file: &str) -> PathBuf {
    in_project(&format!("tests/solutions/{file}"))
}

/// The exit status that the name of such a file promises.
pub fn status_of(file: &str) -> i32 {
    match file.split('_').next().unwrap() {
        "right" => 0,
        "wrong" => 1,
        "unready" => 3,
        _ => panic!("{file} has no verdict in its name"),
    }
}

/// The text of such a file.
pub fn solution(file: &str) -> String {
    fs::read_to_string(kept(file)).unwrap()
}

/// The path of a tool, for a stand-in that calls the real one.
pub fn real(tool: &str) -> String {
    let find = format!("command -v {tool}");
    let path = answers(Command::new("sh").args(["-c", &find]), "");
    path.trim().to_string()
}

/// Judges that C or C++ with a stand-in for the compiler, which takes this `step` first. Returns its
/// log, which has a line for each call.
pub fn builds_of(
    name: &str,
    file: &str,
    source: &str,
    step: &str,
    status: i32,
    told: &[&str],
) -> Option<String> {
    let tool = if file.ends_with(".c") { "cc" } else { "c++" };
    let file = saved(file, source);
    can_judge(&file).then(|| {
        let stub = format!(r#"{step}; echo "$@" >>"$0.log"; exec {} "$@""#, real(tool));
        let path = path_with_stub(file.parent().unwrap(), tool, &stub);
        let mut command = judge_on(name, &file, &[("a", "2\n"), ("whole", "1\n")]);
        assert_report(command.env("PATH", path), status, told);
        fs::read_to_string(file.with_file_name(format!("{tool}.log"))).unwrap()
    })
}

/// The one-file form of that binary.
pub fn bundle(name: &str) -> String {
    answers(Command::new("sh").args(["submit/bundle.sh", name]), "")
}

/// A file by itself in a folder. No two tests may use the same name.
pub fn saved(file: &str, content: impl AsRef<[u8]>) -> PathBuf {
    let path = scratch(&format!("source {file}")).join(file);
    fs::write(&path, content).unwrap();
    path
}

/// A C program for HDU, whose line 6 has this `body`. WAYS is the right answer for n.
pub fn coins(body: &str) -> String {
    format!(
        r#"#include <stdio.h>
#include <stdlib.h>
#define WAYS (((n + 3) * (n + 3) + 6) / 12)
int n, count;
int main(void) {{
    {body}
}}"#
    )
}

/// One that takes this `step` for each n, and then answers it.
pub fn before_each_answer(step: &str) -> String {
    coins(&format!(
        r#"while (scanf("%d", &n) == 1) {{ {step} printf("%d\n", WAYS); }}"#
    ))
}

/// The text with a `step` after its `place`, which must be there.
pub fn with_step(text: &str, place: &str, step: &str) -> String {
    assert!(text.contains(place), "{text}");
    text.replacen(place, &format!("{place}{step}"), 1)
}

pub fn wrong_at(n: u32, expected: u32, printed: &str) -> String {
    format!("input:    {n}\n      expected: {expected}\n      printed:  {printed}\n")
}

/// Judges the file, checks the report as `assert_report` does, and returns it. Nothing may
/// be written beside the file. Without a compiler for it, the report is empty.
pub fn assert_verdict(name: &str, file: &Path, status: i32, told: &[&str]) -> String {
    assert_verdict_of(&mut judge(name, file), file, status, told)
}

/// The same, for a `command` that judges the file with settings of its own.
pub fn assert_verdict_of(command: &mut Command, file: &Path, status: i32, told: &[&str]) -> String {
    if !can_judge(file) {
        return String::new();
    }
    let neighbours = || file.parent().unwrap().read_dir().unwrap().count();
    let before = neighbours();
    let report = assert_report(command, status, told);
    assert_eq!(neighbours(), before);
    report
}

/// The run ends with status 2, no verdict, and a message that has all that is `told`.
pub fn assert_refused(command: &mut Command, told: &[&str]) {
    let output = run(command, "");
    let message = text(&output.stderr);
    assert_eq!((output.status.code(), text(&output.stdout)), (Some(2), ""));
    assert!(told.iter().all(|part| message.contains(part)), "{message}");
    assert!(!message.contains("Packer") && !message.contains("Submitted"));
}

/// The run gets `status`, in a short report with one failure at most and all that is `told`.
/// Its notes come last and are among those, and none says to submit without a condition.
/// Nothing in it is about our own files.
pub fn assert_report(command: &mut Command, status: i32, told: &[&str]) -> String {
    let output = run(command, "");
    let report = text(&output.stdout);
    let context = format!("{command:?}:\n{report}{}", text(&output.stderr));
    assert_eq!(output.status.code(), Some(status), "{context}");
    assert!(output.stderr.is_empty(), "{context}");
    assert!(told.iter().all(|part| report.contains(part)), "{context}");
    let starting = |word| report.lines().filter(move |line| line.starts_with(word));
    let is_told = |note: &str| told.iter().any(|part| note.contains(part));
    assert!(starting("note").all(is_told), "{context}");
    for note in starting("note") {
        let rest = note.replace("Once it passes and is ready, submit ", "");
        assert!(!rest.to_lowercase().contains("submit "), "{context}");
    }
    let from_first_note = report.lines().skip_while(|line| !line.starts_with("note"));
    assert!(
        from_first_note.count() <= starting("note").count() + 1,
        "{context}"
    );
    let failed = usize::from(status == 1);
    assert_eq!(starting("FAIL").count(), failed, "{context}");
    assert!(starting("      cpu time: ").count() >= starting("ok").count());
    let (_, remark) = report.rsplit_once(&format!(", {failed} failed")).unwrap();
    match status {
        3 => assert!(
            remark.starts_with(", but it is not ready for "),
            "{context}"
        ),
        _ => assert_eq!(remark, "\n", "{context}"),
    }
    assert!(report.lines().count() <= 22, "{context}");
    let is_text = |c: char| !c.is_control() || "\t\n".contains(c);
    assert!(report.chars().all(is_text), "{context}");
    for ours in [
        "arness",
        "Submitted",
        "ma1n",
        "run_tests.",
        "javafx_util",
        "Packer",
    ] {
        assert!(!report.contains(ours), "{context}");
    }
    report.to_string()
}
