//! A small project for `run_tests.sh` to judge, whose one binary echoes its input.

use crate::common::{has_sh, in_project, read, run, scratch, text};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

const ECHO: &str = r#"fn main() {
    let mut input = String::new();
    std::io::Read::read_to_string(&mut std::io::stdin(), &mut input).unwrap();
    print!("{}", input);
    std::process::exit(input.contains('!') as i32);
}"#;

pub const CAT: [&str; 3] = ["echo", "--", "cat"];
pub const ONE_CASE: [(&str, &str); 2] = [("echo/a.in", "1\n"), ("echo/a.out", "1\n")];

/// A folder that holds "my project", with `files` in its `tests/data`; none without `sh`.
pub fn project(test: &str, files: &[(&str, impl AsRef<[u8]>)]) -> Option<PathBuf> {
    let folder = scratch(test);
    let write = |path: &str, content: &[u8]| {
        let file = folder.join("my project").join(path);
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(file, content).unwrap();
    };
    write("run_tests.sh", read("run_tests.sh").as_bytes());
    for stage in in_project("tests/judge").read_dir().unwrap() {
        let stage = format!(
            "tests/judge/{}",
            stage.unwrap().file_name().to_str().unwrap()
        );
        if stage.ends_with(".sh") {
            write(&stage, read(&stage).as_bytes());
        }
    }
    write(
        "Cargo.toml",
        b"[package]\nname = 'echo'\nversion = '0.0.0'\nedition = '2021'\n",
    );
    write("src/bin/echo.rs", ECHO.as_bytes());
    for (name, content) in files {
        write(&format!("tests/data/{name}"), content.as_ref());
    }
    fs::create_dir(folder.join("tmp")).unwrap();
    has_sh().then_some(folder)
}

/// The script, run from outside its project, with relative target and temporary folders.
pub fn script(folder: &Path, arguments: &[&str]) -> Command {
    let mut command = Command::new("sh");
    command.arg("my project/run_tests.sh").args(arguments);
    command.current_dir(folder).env_remove("TIME_LIMIT");
    command.env("CARGO_TARGET_DIR", "built here");
    if arguments.contains(&"--") {
        command.env("TMPDIR", "tmp");
    }
    command
}

pub fn assert_no_scratch(folder: &Path) {
    assert_eq!(fs::read_dir(folder.join("tmp")).unwrap().count(), 0);
}

pub fn assert_reports(command: &mut Command, status: i32, report: &str) {
    let output = run(command, "");
    assert_eq!(
        (output.status.code(), text(&output.stdout)),
        (Some(status), report)
    );
    assert_no_scratch(command.get_current_dir().unwrap());
}

/// The lines under a verdict that show a difference.
pub fn difference([line, input, expected, printed]: [&str; 4]) -> String {
    let trace = match input.parse::<u32>() {
        Ok(n) => format!("      trace:    echo {n} | echo --trace\n"),
        Err(_) => String::new(),
    };
    format!(
        "      line:     {line}
      input:    {input}
      expected: {expected}
      printed:  {printed}
{trace}"
    )
}
