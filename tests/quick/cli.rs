//! The binaries as processes: exact output, ranges, arguments and streaming.

use crate::common::{
    answers, binary, in_project, peak_memory, per_problem, run, scratch, spawn_piped, text, NAMES,
};
use std::fs::{self, File};
use std::io::{BufRead, BufReader, Write};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

#[test]
fn the_range_ends_where_it_is_said_to() {
    let ranges = [(0, 10i64.pow(18)), (1, 50), (1, 200_000)];
    for (name, (min, max)) in per_problem(ranges) {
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
fn the_tests_know_every_binary() {
    let files = in_project("src/bin").read_dir().unwrap();
    for file in files.map(|file| file.unwrap().file_name().into_string().unwrap()) {
        assert!(
            file.strip_suffix(".rs")
                .iter()
                .all(|name| NAMES.contains(name)),
            "{file}"
        );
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
fn help_describes_every_flag() {
    for name in NAMES {
        let help = answers(binary(name).arg("--help"), "");
        let described = help
            .lines()
            .filter_map(|line| line.strip_prefix("  -")?.split_once("  "));
        let flags: Vec<_> = described.map(|(flag, _)| format!("-{flag}")).collect();
        assert_eq!(
            flags,
            [
                "--trace",
                "--explain",
                "--method NAME",
                "-h, --help",
                "-V, --version"
            ]
        );
        assert!(help.contains(&format!(
            "Usage: {name} [--trace] [--explain] [--method NAME] < FILE"
        )));
        assert_eq!(answers(binary(name).arg("-h"), ""), help);
    }
}

#[test]
fn version_is_the_packages() {
    for name in NAMES {
        let expected = format!("{name} {}\n", env!("CARGO_PKG_VERSION"));
        assert_eq!(answers(binary(name).arg("--version"), ""), expected);
        assert_eq!(answers(binary(name).arg("-V"), ""), expected);
    }
}

#[test]
fn other_arguments_get_a_hint() {
    for name in NAMES {
        for arguments in [&["sample.in"][..], &["-x"], &[""], &["--explain", "10"]] {
            let output = run(binary(name).args(arguments), "1\n");
            assert_eq!((output.status.code(), text(&output.stdout)), (Some(2), ""));
            assert!(text(&output.stderr).contains(&format!("{name} < FILE, or cat FILE | {name}")));
        }
    }
}

#[test]
fn a_typed_line_is_answered_while_stdin_stays_open() {
    for (name, answer) in per_problem(["1", "[1, 1, 1, 1, 1, 1]", "0"]) {
        let mut child = spawn_piped(&mut binary(name));
        let (mut stdin, stdout) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
        let (sender, receiver) = mpsc::channel();
        thread::spawn(move || {
            BufReader::new(stdout)
                .lines()
                .try_for_each(|line| sender.send(line))
        });
        // Some end with the first one, two or three bytes of an invisible U+E0100.
        for typed in [
            &b"1\n"[..],
            b"n = 1\r",
            b"1\r\n",
            b"1\n\xf3",
            b"\xa0\x84\x801\n\xf3\xa0",
            b"\x84\x801\n\xf3\xa0\x84",
            b"\x801\x1a",
        ] {
            stdin.write_all(typed).unwrap();
            // The timeout only turns a hang into a failure.
            let line = receiver.recv_timeout(Duration::from_secs(60));
            assert_eq!(line.unwrap().unwrap(), answer);
        }
        assert!(child.wait().unwrap().success());
    }
}

/// Short lines bring the output to each length near a likely size of its buffer.
/// Then come the longest lines.
#[test]
fn long_dice_lines_survive_the_end_of_the_output_buffer() {
    let [one, two, fifty] = ["1", "2", "50"].map(|n| answers(&mut binary("acwing80"), n));
    let file = scratch("long-lines").join("input");
    for size in [64, 128, 256, 272, 512].map(|kib| kib * 1024) {
        for length in [size - fifty.len(), size]
            .into_iter()
            .flat_map(|at| at - 2..=at + 2)
        {
            let twos = (0..)
                .find(|twos| (length - twos * two.len()) % one.len() == 0)
                .unwrap();
            let ones = (length - twos * two.len()) / one.len();
            fs::write(
                &file,
                "2\n".repeat(twos) + &"1\n".repeat(ones) + &"50\n".repeat(60),
            )
            .unwrap();
            let output = binary("acwing80")
                .stdin(File::open(&file).unwrap())
                .output()
                .unwrap();
            let expected = two.repeat(twos) + &one.repeat(ones) + &fifty.repeat(60);
            assert!(
                output.status.success() && text(&output.stdout) == expected,
                "{length}"
            );
        }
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
        let peak = peak_memory(&mut binary(name), &query.repeat(1000), thousands).unwrap();
        assert!(peak < 8_000_000, "{name} took {peak} bytes for {query:?}");
    }
}
