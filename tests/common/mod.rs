//! Helpers for the tests and the benchmark.
#![allow(dead_code)] // Each of them compiles this module and uses a part.

use std::env;
use std::fmt::Display;
use std::fs;
use std::io::{self, Read, Write};
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::process::{Child, Command, Output, Stdio};
use std::str::FromStr;
use std::thread;

pub const NAMES: [&str; 3] = ["hdu1284", "acwing80", "leetcode375"];

/// Each name with its item. A problem that has none is a compile error.
pub fn per_problem<T>(items: [T; NAMES.len()]) -> impl Iterator<Item = (&'static str, T)> {
    NAMES.into_iter().zip(items)
}

/// The cases that come with the project, as paths without `.in` or `.out`. Those that
/// users add are left to `run_tests.sh`, which compares as a judge would.
pub fn judges_cases(name: &str) -> Vec<String> {
    let empty = (name == "hdu1284").then_some("empty");
    let cases = ["sample", "edges", "falling", "whole"]
        .into_iter()
        .chain(empty);
    cases
        .map(|case| format!("tests/data/{name}/{case}"))
        .collect()
}

pub fn all_cases(name: &str) -> Vec<String> {
    let extended = match name {
        "hdu1284" => &["beyond", "utf16", "utf8-bom-crlf"],
        _ => &["beyond", "statement", "headings"],
    };
    let extended = extended
        .iter()
        .map(|case| format!("tests/data/extended/{name}/{case}"));
    judges_cases(name).into_iter().chain(extended).collect()
}

pub fn binary(name: &str) -> Command {
    Command::new(binary_path(name))
}

// Paths are found at run time. Cargo reuses a test after its checkout is copied or
// moved, and a path compiled into it would then lead to the old folder.

/// The folder of this profile's binaries: tests and benchmarks are in its `deps`.
fn built() -> PathBuf {
    let ourselves = env::current_exe().unwrap();
    ourselves.ancestors().nth(2).unwrap().to_path_buf()
}

pub fn binary_path(name: &str) -> PathBuf {
    let beside = || built().join(format!("{name}{}", env::consts::EXE_SUFFIX));
    // Newer versions of Cargo say where, as they may keep the binaries apart.
    env::var_os(format!("CARGO_BIN_EXE_{name}")).map_or_else(beside, PathBuf::from)
}

/// Cargo runs tests and benchmarks from the top of the project.
pub fn in_project(path: &str) -> PathBuf {
    env::current_dir().unwrap().join(path)
}

pub fn read(path: &str) -> String {
    fs::read_to_string(in_project(path)).unwrap()
}

/// An empty folder inside Cargo's target folder.
pub fn scratch(name: &str) -> PathBuf {
    let folder = built().join("scratch").join(name);
    let _ = fs::remove_dir_all(&folder);
    fs::create_dir_all(&folder).unwrap();
    folder
}

pub fn lines<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    items
        .into_iter()
        .map(|item| item.to_string() + "\n")
        .collect()
}

/// Every run of digits in `text`.
pub fn numbers<T: FromStr>(text: &str) -> Vec<T> {
    let words = text.split(|c: char| !c.is_ascii_digit());
    words.flat_map(str::parse).collect()
}

pub fn text(bytes: &[u8]) -> &str {
    std::str::from_utf8(bytes).unwrap()
}

pub fn spawn_piped(command: &mut Command) -> Child {
    command.stdin(Stdio::piped()).stdout(Stdio::piped());
    command.stderr(Stdio::piped()).spawn().unwrap()
}

pub fn run(command: &mut Command, input: impl AsRef<[u8]>) -> Output {
    let mut child = spawn_piped(command);
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref());
    thread::scope(|scope| {
        // A program that refuses its input need not read all of it.
        scope.spawn(move || stdin.write_all(input).ok());
        child.wait_with_output().unwrap()
    })
}

/// The stdout of a run that must succeed with nothing on stderr.
pub fn answers(command: &mut Command, input: impl AsRef<[u8]>) -> String {
    let output = run(command, input);
    let outcome = (output.status.code(), text(&output.stderr));
    assert_eq!(outcome, (Some(0), ""), "{command:?}");
    text(&output.stdout).to_string()
}

/// Whether `tool` runs with `flags`. If not, says so past the test harness's capture,
/// or fails under CI.
pub fn available(tool: &str, flags: &[&str]) -> bool {
    let probe = Command::new(tool).args(flags).output();
    if matches!(probe, Ok(output) if output.status.success()) {
        return true;
    }
    let message = format!("SKIPPED: all that needs `{tool} {}`\n", flags.join(" "));
    assert!(
        env::var("CI").as_deref() != Ok("true"),
        "with CI=true nothing may be {message}"
    );
    io::stderr().write_all(message.as_bytes()).unwrap();
    false
}

pub fn has_sh() -> bool {
    available("sh", &["-c", "true"])
}

pub fn has_edition(edition: &str) -> bool {
    available("rustc", &["--edition", edition, "--print=sysroot"])
}

/// A PATH on which `tool` is a shell script, which is written in `folder`.
#[cfg(unix)]
pub fn path_with_stub(folder: &std::path::Path, tool: &str, script: &str) -> String {
    use std::os::unix::fs::PermissionsExt;
    let stub = folder.join(tool);
    fs::write(&stub, format!("#!/bin/sh\n{script}\n")).unwrap();
    fs::set_permissions(&stub, fs::Permissions::from_mode(0o755)).unwrap();
    format!("{}:{}", folder.display(), env::var("PATH").unwrap())
}

/// Builds `source` alone in an empty folder, and allows no warning.
pub fn compile(compiler: &str, flags: &[&str], file: &str, source: &str) -> PathBuf {
    let folder = scratch(&format!("{file}{}", flags.concat()));
    fs::write(folder.join(file), source).unwrap();
    let program = folder.join("program.exe");
    let mut build = Command::new(compiler);
    build.current_dir(&folder).args(flags).arg(file);
    answers(build.arg("-o").arg(&program), "");
    program
}

/// `source` built by a bare `rustc`, if that knows the edition.
pub fn rust(edition: &str, flags: &[&str], file: &str, source: &str) -> Option<Command> {
    let flags = [&["--edition", edition], flags].concat();
    has_edition(edition).then(|| Command::new(compile("rustc", &flags, file, source)))
}

/// Pipes in `repeats` copies of `input`, and returns the peak resident memory in
/// bytes, where /proc tells it. It is read once all the answers are in, while the
/// process waits for more input.
pub fn peak_memory(command: &mut Command, input: &str, repeats: u64) -> Option<u64> {
    let expected = repeats * answers(command, input).len() as u64;
    let mut child = spawn_piped(command);
    let (mut stdin, stdout) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    thread::scope(|scope| {
        scope.spawn(|| (0..repeats).for_each(|_| stdin.write_all(input.as_bytes()).unwrap()));
        let printed = io::copy(&mut stdout.take(expected), &mut io::sink()).unwrap();
        assert_eq!(printed, expected);
    });
    let status = fs::read_to_string(format!("/proc/{}/status", child.id()));
    drop(stdin);
    assert!(child.wait().unwrap().success());
    let kib: u64 = status
        .ok()?
        .split("VmHWM:")
        .nth(1)?
        .split_whitespace()
        .next()?
        .parse()
        .ok()?;
    Some(kib * 1024)
}

/// SplitMix64, from the seed it is made with.
pub struct Random(pub u64);

impl Random {
    pub fn within(&mut self, range: RangeInclusive<u64>) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mut bits = self.0;
        bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        range.start() + (bits ^ (bits >> 31)) % (range.end() - range.start() + 1)
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.within(0..=items.len() as u64 - 1) as usize]
    }
}
