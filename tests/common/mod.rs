//! Helpers for the tests and the benchmark.
#![allow(dead_code)] // Each of them compiles this module and uses a part.

use std::fmt::Display;
use std::fs;
use std::io::{self, Read, Write};
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Output, Stdio};
use std::thread;

pub const NAMES: [&str; 3] = ["hdu1284", "acwing80", "leetcode375"];

pub fn binary(name: &str) -> Command {
    Command::new(binary_path(name))
}

pub fn binary_path(name: &str) -> &'static Path {
    Path::new(match name {
        "hdu1284" => env!("CARGO_BIN_EXE_hdu1284"),
        "acwing80" => env!("CARGO_BIN_EXE_acwing80"),
        "leetcode375" => env!("CARGO_BIN_EXE_leetcode375"),
        _ => panic!("no binary is named {name}"),
    })
}

pub fn in_project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

pub fn read(path: &str) -> String {
    fs::read_to_string(in_project(path)).unwrap()
}

/// An empty folder inside Cargo's target folder.
pub fn scratch(name: &str) -> PathBuf {
    let folder: PathBuf = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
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

pub fn text(bytes: &[u8]) -> &str {
    std::str::from_utf8(bytes).unwrap()
}

pub fn spawn_piped(command: &mut Command) -> Child {
    command.stdin(Stdio::piped()).stdout(Stdio::piped());
    command.stderr(Stdio::piped()).spawn().unwrap()
}

pub fn run(command: &mut Command, input: impl AsRef<[u8]>) -> Output {
    let mut child: Child = spawn_piped(command);
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref());
    thread::scope(|scope| {
        // A program that refuses its input need not read all of it.
        scope.spawn(move || stdin.write_all(input).ok());
        child.wait_with_output().unwrap()
    })
}

/// The stdout of a run that must succeed with nothing on stderr.
pub fn answers(command: &mut Command, input: impl AsRef<[u8]>) -> String {
    let output: Output = run(command, input);
    let outcome: (Option<i32>, &str) = (output.status.code(), text(&output.stderr));
    assert_eq!(outcome, (Some(0), ""), "{command:?}");
    text(&output.stdout).to_string()
}

/// Builds `source` alone in an empty folder, and allows no warning.
pub fn compile(compiler: &str, flags: &[&str], file: &str, source: &str) -> PathBuf {
    let folder: PathBuf = scratch(&format!("{file}{}", flags.concat()));
    fs::write(folder.join(file), source).unwrap();
    let program: PathBuf = folder.join("program.exe");
    let mut build: Command = Command::new(compiler);
    build.current_dir(&folder).args(flags).arg(file);
    answers(build.arg("-o").arg(&program), "");
    program
}

/// Pipes in `repeats` copies of `input`, and returns the peak resident memory in
/// bytes, where /proc tells it. It is read once all the answers are in, while the
/// process waits for more input.
pub fn peak_memory(name: &str, input: &str, repeats: u64) -> Option<u64> {
    let expected: u64 = repeats * answers(&mut binary(name), input).len() as u64;
    let mut child: Child = spawn_piped(&mut binary(name));
    let (mut stdin, stdout) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    thread::scope(|scope| {
        scope.spawn(|| (0..repeats).for_each(|_| stdin.write_all(input.as_bytes()).unwrap()));
        let printed: u64 = io::copy(&mut stdout.take(expected), &mut io::sink()).unwrap();
        assert_eq!(printed, expected);
    });
    let status: io::Result<String> = fs::read_to_string(format!("/proc/{}/status", child.id()));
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
        let mut bits: u64 = self.0;
        bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        range.start() + (bits ^ (bits >> 31)) % (range.end() - range.start() + 1)
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.within(0..=items.len() as u64 - 1) as usize]
    }
}
