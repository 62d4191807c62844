//! The binaries as processes: exact output, ranges, arguments and streaming.

mod common;

use common::{answers, binary, peak_memory, read, run, spawn_piped, text, NAMES};
use std::io::{BufRead, BufReader, Write};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

/// Only our own cases: those that users add are compared as a judge would.
#[test]
fn output_is_exact_to_the_byte() {
    for name in NAMES {
        assert_eq!(answers(&mut binary(name), ""), "");
        for case in ["sample", "edges", "beyond"] {
            let file = |extension| read(&format!("tests/data/{name}/{case}.{extension}"));
            assert_eq!(
                answers(&mut binary(name), file("in")),
                file("out"),
                "{name} {case}"
            );
        }
    }
}

#[test]
fn the_range_ends_where_it_is_said_to() {
    let ranges = [(0, 10i64.pow(18)), (1, 50), (1, 200_000)];
    for (name, (min, max)) in NAMES.into_iter().zip(ranges) {
        let earlier = answers(&mut binary(name), format!("{min}\n{max}\n"));
        assert_eq!(earlier.lines().count(), 2);
        for bad in [min - 1, max + 1] {
            let output = run(
                &mut binary(name),
                format!("{min}\n{max}\n{bad}\n1\n1\n1\n1\n"),
            );
            let message = format!("{name}: line 3: {bad} is out of range ({min} to {max})\n");
            assert_eq!(output.status.code(), Some(1));
            assert_eq!(
                (text(&output.stdout), text(&output.stderr)),
                (&*earlier, &*message)
            );
        }
        assert!(answers(binary(name).arg("--help"), "").contains(&format!("{min} to {max}")));
    }
}

#[test]
fn the_example_in_help_is_true() {
    for name in NAMES {
        let help = answers(binary(name).arg("--help"), "");
        let example = help.lines().find_map(|line| line.strip_prefix("Example: "));
        let (input, output) = example.unwrap().split_once(" gives ").unwrap();
        assert_eq!(answers(&mut binary(name), input), format!("{output}\n"));
    }
}

#[test]
fn version_is_the_packages() {
    for name in NAMES {
        let expected = format!("{name} {}\n", env!("CARGO_PKG_VERSION"));
        assert_eq!(answers(binary(name).arg("--version"), ""), expected);
    }
}

#[test]
fn other_arguments_get_a_hint() {
    for name in NAMES {
        for arguments in [&["sample.in"][..], &["-h"], &[""], &["--explain", "10"]] {
            let output = run(binary(name).args(arguments), "1\n");
            assert_eq!((output.status.code(), text(&output.stdout)), (Some(2), ""));
            assert!(text(&output.stderr).contains(&format!("{name} < FILE")));
        }
    }
}

#[test]
fn a_typed_line_is_answered_while_stdin_stays_open() {
    for (name, answer) in NAMES.into_iter().zip(["1", "[1, 1, 1, 1, 1, 1]", "0"]) {
        let mut child = spawn_piped(&mut binary(name));
        let (mut stdin, stdout) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
        let (sender, receiver) = mpsc::channel();
        thread::spawn(move || {
            BufReader::new(stdout)
                .lines()
                .try_for_each(|line| sender.send(line))
        });
        for typed in ["1\n", "n = 1\r", "1\r\n", "1\x1a"] {
            stdin.write_all(typed.as_bytes()).unwrap();
            // The timeout only turns a hang into a failure.
            let line = receiver.recv_timeout(Duration::from_secs(60));
            assert_eq!(line.unwrap().unwrap(), answer);
        }
        assert!(child.wait().unwrap().success());
    }
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs /proc")]
fn memory_does_not_grow_with_input_or_output() {
    for (name, query, thousands) in [
        ("hdu1284", "32767\n", 3000),
        ("hdu1284", "32767 ", 3000),
        ("acwing80", "50\n", 5),
        ("leetcode375", "200000 ", 3000),
    ] {
        let peak = peak_memory(name, &query.repeat(1000), thousands).unwrap();
        assert!(peak < 8_000_000, "{name} took {peak} bytes for {query:?}");
    }
}
