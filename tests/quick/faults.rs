//! What a binary does when its standard streams fail. The three share this
//! code, so one stands for all.
#![cfg(unix)]

use crate::common::{binary, in_project, run, spawn_piped, text};
use std::ffi::OsStr;
use std::fs::File;
use std::io::Write;
use std::os::unix::ffi::OsStrExt;
use std::path::Path;
use std::process::Command;

fn readable(path: impl AsRef<Path>) -> File {
    File::open(path).unwrap()
}

fn writable(path: &str) -> File {
    File::options().write(true).open(path).unwrap()
}

fn with_sample() -> Command {
    let mut command = binary("hdu1284");
    command.stdin(readable(in_project("tests/data/hdu1284/sample.in")));
    command
}

fn assert_fails(command: &mut Command, cause: &str) {
    let output = command.output().unwrap();
    let message = text(&output.stderr);
    assert!(
        message.starts_with(&format!("hdu1284: {cause}")),
        "{message}"
    );
    assert_eq!(
        (output.status.code(), message.lines().count()),
        (Some(1), 1)
    );
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    for arguments in [&[][..], &["--trace"], &["--explain"]] {
        let mut child = spawn_piped(binary("hdu1284").args(arguments));
        drop(child.stdout.take());
        let mut stdin = child.stdin.take().unwrap();
        while stdin.write_all(b"2934\n").is_ok() {}
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), text(&output.stderr)), (Some(0), ""));
    }
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs /dev/full")]
fn a_full_disk_is_reported() {
    for arguments in [
        &[][..],
        &["--trace"],
        &["--explain"],
        &["--help"],
        &["--version"],
    ] {
        let mut command = with_sample();
        command.args(arguments).stdout(writable("/dev/full"));
        assert_fails(&mut command, "cannot write to stdout: No space left");
    }
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs /dev/full")]
fn a_full_stderr_leaves_the_exit_status() {
    let status = with_sample()
        .arg("?")
        .stderr(writable("/dev/full"))
        .status();
    assert_eq!(status.unwrap().code(), Some(2));
}

#[test]
fn a_folder_is_unreadable() {
    assert_fails(
        binary("hdu1284").stdin(readable(in_project("src"))),
        "cannot read stdin: ",
    );
}

#[test]
fn a_stream_open_the_wrong_way_round_is_reported() {
    assert_fails(
        binary("hdu1284").stdin(writable("/dev/null")),
        "cannot read stdin: ",
    );
    assert_fails(
        with_sample().stdout(readable("/dev/null")),
        "cannot write to stdout: ",
    );
}

#[test]
fn endless_zero_bytes_are_refused() {
    assert_fails(
        binary("hdu1284").stdin(readable("/dev/zero")),
        "line 1: the input is not UTF-8",
    );
}

#[test]
fn an_argument_that_is_not_utf8_is_quoted_safely() {
    let output = run(binary("hdu1284").arg(OsStr::from_bytes(b"\xff\x1b")), "");
    assert_eq!(output.status.code(), Some(2));
    assert!(text(&output.stderr).contains("\"\u{fffd}\\u{1b}\""));
}
