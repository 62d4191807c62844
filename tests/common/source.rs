//! `run_tests.sh NAME FILE`, as a user runs it.
#![allow(dead_code)] // Each test file uses a part.

use crate::common::{available, has_sh, in_project, run, text};
use std::path::Path;
use std::process::Command;

pub fn judge(name: &str, file: &Path) -> Command {
    let mut command = Command::new("sh");
    command.arg(in_project("run_tests.sh")).arg(name);
    command.arg(file.file_name().unwrap());
    command.current_dir(file.parent().unwrap());
    command.env_remove("TIME_LIMIT");
    command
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

/// The file gets `status`, in a report with one failure at most and all that is `told`.
/// Its notes on the source are among those, and nothing is written beside it.
pub fn assert_verdict(name: &str, file: &Path, status: i32, told: &[&str]) {
    if !can_judge(file) {
        return;
    }
    let neighbours = || file.parent().unwrap().read_dir().unwrap().count();
    let before = neighbours();
    let output = run(&mut judge(name, file), "");
    let report = text(&output.stdout);
    let context = format!("{}:\n{report}{}", file.display(), text(&output.stderr));
    assert_eq!(output.status.code(), Some(status), "{context}");
    assert!(output.stderr.is_empty(), "{context}");
    assert!(told.iter().all(|part| report.contains(part)), "{context}");
    let starting = |word| report.lines().filter(move |line| line.starts_with(word));
    let is_told = |note: &str| told.iter().any(|part| note.contains(part));
    assert!(starting("note").all(is_told), "{context}");
    assert_eq!(starting("FAIL").count(), status as usize, "{context}");
    assert!(starting("      cpu time: ").count() >= starting("ok").count());
    assert!(
        report.ends_with(&format!(", {status} failed\n")),
        "{context}"
    );
    assert_eq!(neighbours(), before);
}
