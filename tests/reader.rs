//! The shared reader and writer, in memory, behind a problem that echoes its input.

mod common;
#[path = "../src/bin/digits/mod.rs"]
mod digits;
#[allow(dead_code)] // The command line is tested through the binaries.
#[path = "../src/bin/judge/mod.rs"]
mod judge;

use common::{lines, text, Random};
use std::io::{self, ErrorKind, Read, Write};
use std::ops::RangeInclusive;

/// Takes 1 to `MAX`.
struct Echo<const MAX: u64>;

impl<const MAX: u64> judge::Problem for Echo<MAX> {
    const NAME: &'static str = "echo";
    const ABOUT: &'static str = "";
    const RANGE: RangeInclusive<u64> = 1..=MAX;
    const LONGEST: usize = 21;

    fn answer(&mut self, n: u64, room: &mut [u8]) -> usize {
        let line = format!("{n}\n");
        room[..line.len()].copy_from_slice(line.as_bytes());
        line.len()
    }

    fn explain(&self, n: u64, out: &mut dyn Write) -> io::Result<()> {
        out.write_all(&vec![b'#'; n as usize])
    }
}

/// Moves as many bytes per call as `size` says; 0 is an interruption.
struct Choppy<T, F> {
    inner: T,
    size: F,
}

impl<T, F: FnMut() -> usize> Choppy<T, F> {
    fn limit(&mut self, len: usize) -> io::Result<usize> {
        match (self.size)() {
            0 => Err(ErrorKind::Interrupted.into()),
            size => Ok(size.min(len)),
        }
    }
}

impl<F: FnMut() -> usize> Read for Choppy<&[u8], F> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let len = self.limit(buffer.len())?;
        self.inner.read(&mut buffer[..len])
    }
}

impl<F: FnMut() -> usize> Write for Choppy<Vec<u8>, F> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let len = self.limit(bytes.len())?;
        self.inner.write(&bytes[..len])
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// The output and the error message, with reads and writes cut as `size` says.
fn echo<const MAX: u64>(input: &[u8], size: impl FnMut() -> usize + Clone) -> (String, String) {
    let mut source = Choppy {
        inner: input,
        size: size.clone(),
    };
    let mut sink = Choppy {
        inner: Vec::new(),
        size,
    };
    let outcome = judge::stream::run(Echo::<MAX>, false, &mut source, &mut sink);
    let message = outcome.err().map(|error| error.to_string());
    (text(&sink.inner).to_string(), message.unwrap_or_default())
}

fn random_sizes(mut seed: u64) -> impl FnMut() -> usize + Clone {
    move || {
        seed += 1;
        Random(seed).within(0..=40) as usize
    }
}

/// Holds for one read, for a byte per read, and for two reads split at any byte.
fn check(input: impl AsRef<[u8]>, output: &str, message: &str) {
    let input = input.as_ref();
    let expected = (output.to_string(), message.to_string());
    let shown = String::from_utf8_lossy(input);
    assert_eq!(echo::<50_000>(input, || 1), expected, "{shown:?}");
    for split in 0..=input.len() {
        let mut first = Some(split);
        let outcome = echo::<50_000>(input, move || first.take().unwrap_or(usize::MAX));
        assert_eq!(outcome, expected, "{shown:?} split at {split}");
    }
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}")
        .encode_utf16()
        .flat_map(bytes)
        .collect()
}

fn encodings(text: &str) -> [Vec<u8>; 4] {
    [
        text.into(),
        format!("\u{feff}{text}").into(),
        utf16(text, u16::to_le_bytes),
        utf16(text, u16::to_be_bytes),
    ]
}

#[test]
fn every_form_reads_as_the_clean_file() {
    let forms = [
        "2934\n12553\n",
        "2934\r\n12553\r\n",
        "2934\r12553\r",
        "\n\r\n2934\r\r\n\n12553",
        "  2934 \t 12553  \n\n",
        "2934\u{a0}12553\u{3000}\u{2003}\u{202f}\x0b\x0c",
        "\u{200b}2934\u{200b}\u{200d}\n\u{202a}12553\u{fe0f}\u{202c}",
        "2934\n\u{feff}12553\n",
        "2934\u{feff}12553",
        "2934\n12553\x1a7\nanything at all\n",
        "+2934\n0012553\n",
        "000000002934\n+012553\n",
        "２９３４\n＋1２5５3\n",
        "n = 2934\nN=12553\n",
        "n =2934 n= 12553",
        "Input: n = 2934\nINPUT :n\u{a0}=\u{200b}\u{a0}12553\n",
        "输入：n=2934\n輸入：Ｎ ＝ 12553\n",
        "Sample Input\n2934\n12553\n",
        "  sample   INPUT \r\n\r\n2934\nSample Input: 12553",
        "输入样例：\n2934\n樣例輸入\n12553\n",
        "輸入樣例:\n2934\n样例输入：12553\n",
    ];
    for input in forms.into_iter().flat_map(encodings) {
        check(input, "2934\n12553\n", "");
    }
}

#[test]
fn input_without_numbers_gives_no_output() {
    for input in ["", " \r\n\t", "\x1a", "Sample Input"]
        .into_iter()
        .flat_map(encodings)
    {
        check(input, "", "");
    }
}

#[test]
fn joined_files_may_switch_to_utf16() {
    let (little, big) = (
        utf16("2\r\n", u16::to_le_bytes),
        utf16("3", u16::to_be_bytes),
    );
    check(
        [&b"1"[..], &little, &big, &little, b"\x1a"].concat(),
        "1\n2\n3\n2\n",
        "",
    );
}

#[test]
fn a_refusal_names_the_line_and_follows_the_earlier_answers() {
    let words = [
        "abc",
        "12abc",
        "1.5",
        "1e3",
        "12,553",
        "0x10",
        "1/2",
        "5:",
        "+",
        "-",
        "+-5",
        "5-",
        "n",
        "n 5",
        "m=5",
        "n = x",
        "n = n=5",
        "１．５",
        "٣",
        "🎲",
        "Sample",
        "Sample Output",
        "Sample Input 1",
        "Input 5",
        "Output:",
        "输出：16",
    ];
    let others = [
        ("n =", r#""n =" has no number after it"#),
        ("Input: n = ", r#""n =" has no number after it"#),
        ("-5", "-5 is out of range (1 to 50000)"),
        ("0", "0 is out of range (1 to 50000)"),
        ("n = 50001", "50001 is out of range (1 to 50000)"),
        ("50001", "50001 is out of range (1 to 50000)"),
        (
            "18446744073709551617",
            "18446744073709551617 is out of range (1 to 50000)",
        ),
        (
            "123456789012345678901234567890",
            "123456789012345678901234... is out of range (1 to 50000)",
        ),
        ("29\u{200b}34", r#""29\u{200b}34" is not a whole number"#),
        (
            "\x1b[2J\x07\u{9b}",
            r#""\u{1b}[2J\u{7}\u{9b}" is not a whole number"#,
        ),
    ];
    let words = words.map(|word| (word, format!("\"{word}\" is not a whole number")));
    for (bad, cause) in words
        .into_iter()
        .chain(others.map(|(bad, cause)| (bad, cause.into())))
    {
        for rest in ["", "\n7\n8\n9\n10\n"] {
            for input in encodings(&format!("1\r\n2 3\n\r4\t{bad}{rest}")) {
                check(input, "1\n2\n3\n4\n", &format!("line 4: {cause}"));
            }
        }
    }
}

#[test]
fn a_token_may_have_64_characters() {
    check(format!("{:064}", 7), "7\n", "");
    check(format!("n{0}={0}7", " ".repeat(100)), "7\n", "");
    let message = r#"line 1: "000000000000000000000000..." is longer than 64 characters"#;
    check(format!("{:065}", 7), "", message);
    let endless = judge::stream::run(Echo::<9>, false, &mut io::repeat(b'0'), &mut io::sink());
    assert_eq!(endless.unwrap_err().to_string(), message);
}

#[test]
fn other_encodings_are_refused_with_advice() {
    let inputs: [&[u8]; 9] = [
        b"\xca\xe4\xc8\xeb\xa3\xban=2\n", // GBK
        b"5\xa0\n",                       // Latin-1
        b"\x7fELF\x02\x01\x01\0",
        b"5\0\n\0",                // UTF-16 without its mark
        b"\xff\xfe\0\0\x35\0\0\0", // UTF-32
        b"\xff\xfe\x35\0\n",       // half a unit
        b"\xff\xfe\x00\xd8\x35\0", // half a surrogate pair
        b"5\xe8\xbe",              // part of a character
        b"\xff5\n",
    ];
    let message = "line 2: the input is not UTF-8 or marked UTF-16 text; save the file as UTF-8";
    for input in inputs {
        check([b"1\n", input].concat(), "1\n", message);
    }
}

#[test]
fn random_numbers_in_random_forms_survive_random_reads_and_writes() {
    for seed in 0..500 {
        let mut random = Random(seed);
        let mut numbers = Vec::new();
        let mut input = String::new();
        for _ in 0..40 {
            let digits = random.within(1..=18) as u32;
            let n = random.within(1..=10u64.pow(digits));
            let label = [
                "",
                "",
                "",
                "n=",
                "N = ",
                "Input: n = ",
                "输入：",
                "Sample Input\r",
            ];
            input += random.pick(&label);
            input += random.pick(&["", "", "", "+", "00", "\u{200b}"]);
            let zero = random.pick(&['0', '0', '0', '０']) as u32;
            let digit = |byte: u8| char::from_u32(zero + u32::from(byte - b'0')).unwrap();
            input.extend(n.to_string().bytes().map(digit));
            input += random.pick(&[
                "\n", "\r\n", "\r", " ", "\t", " \n\n", "\u{3000}", "\u{feff}",
            ]);
            numbers.push(n);
        }
        for bytes in encodings(&input) {
            let outcome = echo::<{ u64::MAX }>(&bytes, random_sizes(seed << 32));
            assert_eq!(outcome, (lines(&numbers), String::new()), "seed {seed}");
        }
    }
}

/// A byte per read keeps the fast path out, as it needs nine.
fn assert_paths_agree(input: &[u8]) {
    let plain = echo::<5_000_000>(input, || 1);
    assert_eq!(echo::<5_000_000>(input, || usize::MAX), plain, "{input:?}");
    assert!(
        !plain.1.contains(char::is_control) && plain.1.len() < 300,
        "{input:?}"
    );
}

#[test]
fn fast_and_plain_paths_agree_on_random_bytes() {
    let mut random = Random(1284);
    for _ in 0..3000 {
        let noise = random.pick(&[1, 10, 100]);
        let mut byte = || match random.within(1..=noise) {
            1 => random.within(0..=255) as u8,
            _ => random.pick(b"0123456789\n\n\r \t"),
        };
        assert_paths_agree(&[(); 80].map(|()| byte()));
    }
}

#[test]
fn fast_and_plain_paths_agree_on_any_byte_in_any_lane() {
    for lane in 0..9 {
        for byte in 0..=255 {
            let mut input = *b"1234567\r\n1\n2\n3\n4\n5\nstop";
            input[lane] = byte;
            assert_paths_agree(&input);
        }
    }
}

/// Long enough for both tracks, with one random byte somewhere, often near the split.
#[test]
fn fast_and_plain_paths_agree_on_long_inputs() {
    let mut random = Random(375);
    for _ in 0..400 {
        let mut input = Vec::new();
        while input.len() < 10_000 {
            let digits = random.within(1..=6) as u32;
            input.extend(random.within(1..=5 * 10u64.pow(digits)).to_string().bytes());
            input.extend(random.pick(&["\n", "\r\n", " ", "\t"]).bytes());
        }
        let (from, to) = random.pick(&[(0, 9_999), (4_080, 4_110), (8_170, 8_200)]);
        input[random.within(from..=to) as usize] = random.pick(b"0123456789\n\r\t +x\x1a\xff");
        input.extend(b"\nstop");
        assert_paths_agree(&input);
    }
}

#[test]
fn many_blocks_keep_their_numbers_and_line_count() {
    let numbers = lines(1..=200_000);
    let message = r#"line 200001: "x" is not a whole number"#.to_string();
    for line_end in ["\n", "\r\n", "\r"] {
        let input = numbers.replace('\n', line_end) + "x";
        let outcome = echo::<200_000>(input.as_bytes(), || usize::MAX);
        assert!(
            outcome == (numbers.clone(), message.clone()),
            "{line_end:?}"
        );
    }
}

#[test]
fn an_explanation_may_be_longer_than_the_buffer() {
    let mut output = Vec::new();
    judge::stream::run(Echo::<999_999>, true, &mut &b"999999 2"[..], &mut output).unwrap();
    assert!(text(&output) == format!("999999\n{}2\n##", "#".repeat(999_999)));
}

#[test]
fn digits_are_as_std_prints_them() {
    let both_halves = (0..10_000).flat_map(|n| [n, n * 10_001]);
    let near_powers = (0..8).flat_map(|e| [10u32.pow(e) - 1, 10u32.pow(e)]);
    for n in both_halves.chain(near_powers) {
        let mut room = [0; 9];
        let len = digits::Line::new(n).put(&mut room);
        assert_eq!(text(&room[..len]), format!("{n}\n"));
    }
}
