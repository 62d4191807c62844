//! The shared reader and writer, in memory, behind a problem that echoes its input.

#[allow(dead_code)] // The command line is tested through the binaries.
#[path = "../../src/bin/driver/mod.rs"]
mod driver;

use crate::common::{lines, text, Random};
use driver::Solver::{List, Number, Table};
use driver::{Error, Extras, Method, Problem, Solver};
use std::io::{self, ErrorKind, Read, Write};
use std::sync::Mutex;

/// Takes numbers from 1, and explains n with n hashes. Each test brings its methods.
const PROBLEM: Problem = Problem {
    name: "echo",
    about: "",
    min_n: 1,
    methods: &[],
    explain: |n, out| out.write_all(&vec![b'#'; n as usize]),
};

fn method(name: &'static str, reach: u64, solver: Solver) -> Method {
    Method {
        name,
        reach,
        solver,
        trace: |n| n.to_string(),
    }
}

fn echo_up_to(max: u64) -> [Method; 1] {
    [method("echo", max, Number(u128::from))]
}

/// The output, and how many numbers took the plain path.
fn printed(methods: &[Method], explain: bool, input: &str) -> (String, u64) {
    let mut output = Vec::new();
    let outcome = driver::answer_all(
        &PROBLEM,
        methods,
        Extras {
            explain,
            trace: false,
        },
        &mut input.as_bytes(),
        &mut output,
    );
    (text(&output).to_string(), outcome.unwrap())
}

fn message(outcome: Result<u64, Error>) -> String {
    match outcome {
        Ok(_) => String::new(),
        Err(Error::Input(line, cause)) => format!("line {line}: {cause}"),
        Err(other) => panic!("{other:?}"),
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
    let outcome = driver::answer_all(
        &PROBLEM,
        &echo_up_to(MAX),
        Extras::default(),
        &mut source,
        &mut sink,
    );
    (text(&sink.inner).to_string(), message(outcome))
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
        "输入：num = 2934\nＮＵＭ＝12553\n",
        "Input\nn =\n2934\nInput\r\nnum = \r\n\r\n  +12553",
        "Example 1:\nInput: n = 2934\n\nEXAMPLE\u{a0}２ ：\nInput: n = 12553\n",
        "样例1\n输入：n=2934\n\n样例2\r\n\r\n输入：n=12553\n",
        "Example 1 \nInput: n = 2934\nExample 2 Input: n = 12553\n",
        "样例\n输入：n=2934\nSample 2\nInput\n12553",
        "示例 1：輸入：n = 2934\n示例:12553",
        "输入样例1：\n2934\nSample Input 12:\n12553\n",
        "样例：\n输入：n=2934\n樣例 2\u{200b}:\nsample:12553\n",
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
        "Output:",
        "输出：16",
        "Example",
        "Example Output:",
        "Examples:",
        "样例",
        "输出样例1：",
        "樣例輸出：",
        "1:",
        ":",
        "num",
        "nu=5",
        "number=5",
    ];
    let others = [
        ("n =\nn = 5", r#""n =" has no number after it"#),
        (
            "Input: num = \r\n\r\nOutput: 5",
            r#""num =" has no number after it"#,
        ),
        ("n =\nExample 2:", r#""n =" has no number after it"#),
        ("n =\x1a", r#""n =" has no number after it"#),
        (
            "Sample Output 1:",
            r#""Sample Output" is not a whole number"#,
        ),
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
    let no_colon = [
        ("Sample Input 1", ""),
        ("Sample Input 1", " 2:"),
        ("Sample Input 1", "\nSample Input 2"),
        ("Example 1", ""),
        ("Example 1", "\nn = 5"),
        ("Example 1", "\nOutput: 5"),
        ("Example 1", "\nExample 2: Input: 5"),
        ("Example 1", "\nExample 2\nInput: 5"),
        ("Example 1", &format!("\n{:070}", 5)),
        ("示例 1", ""),
        ("输入样例1", ""),
        ("Input 5", ""),
        ("Input 5", "\nInput: 6"),
    ]
    .map(|(heading, next)| {
        let advice = "lacks a colon: after its number, or before it if that is a query";
        (
            format!("{heading}{next}"),
            format!("\"{heading}\" {advice}"),
        )
    });
    for (bad, cause) in words
        .into_iter()
        .chain(
            no_colon
                .iter()
                .map(|(bad, cause)| (&bad[..], cause.clone())),
        )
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
fn a_label_and_its_number_each_answer_for_their_own_line() {
    for rest in ["", "\n", " \r\n\r\n"] {
        check(
            format!("1\nn ={rest}"),
            "1\n",
            r#"line 2: "n =" has no number after it"#,
        );
    }
    check("n =\n\n-5\n", "", "line 3: -5 is out of range (1 to 50000)");
    check("n =\n5x\n", "", r#"line 2: "n = 5x" is not a whole number"#);
}

/// The kinds that docs/input.md lists, by Unicode's code charts.
#[test]
fn invisible_characters_are_dropped_except_between_digits() {
    let soft_hyphen = ['\u{ad}'];
    let zero_width = "\u{34f}\u{180e}\u{200b}\u{200c}\u{200d}\u{2060}".chars();
    let operators = '\u{2061}'..='\u{2064}';
    let direction = ("\u{61c}\u{200e}\u{200f}".chars())
        .chain('\u{202a}'..='\u{202e}')
        .chain('\u{2066}'..='\u{2069}');
    let selectors = ("\u{180b}\u{180c}\u{180d}\u{180f}".chars())
        .chain('\u{fe00}'..='\u{fe0f}')
        .chain('\u{e0100}'..='\u{e01ef}');
    for c in zero_width
        .chain(soft_hyphen)
        .chain(operators)
        .chain(direction)
        .chain(selectors)
    {
        let refusal = format!("line 2: \"1{}2\" is not a whole number", c.escape_unicode());
        for input in encodings(&format!("{c}Input{c}:{c}n{c} ={c}7{c} {c}\n1{c}2")) {
            assert_eq!(
                echo::<9>(&input, || 5),
                ("7\n".to_string(), refusal.clone())
            );
        }
    }
}

#[test]
fn letters_that_show_nothing_are_escaped() {
    for c in "\u{115f}\u{1160}\u{17b4}\u{2800}\u{3164}\u{ffa0}\u{e0020}".chars() {
        let refusal = format!("line 1: \"5{}\" is not a whole number", c.escape_unicode());
        check(format!("5{c}"), "", &refusal);
    }
}

#[test]
fn utf16_lasts_to_the_end() {
    let first = utf16("1\n", u16::to_le_bytes);
    for rest in [&b"25\n\n"[..], b"\xef\xbb\xbf2\n", b"\x1a2\0\n\0"] {
        let (output, message) = echo::<99>(&[&first, rest].concat(), || usize::MAX);
        assert!(
            output == "1\n" && message.starts_with("line 2: "),
            "{rest:?}"
        );
    }
}

#[test]
fn a_token_may_have_64_characters() {
    check(format!("{:064}", 7), "7\n", "");
    check(format!("n{0}={0}7", " ".repeat(100)), "7\n", "");
    let too_long = r#"line 1: "000000000000000000000000..." is longer than 64 characters"#;
    check(format!("{:065}", 7), "", too_long);
    let (zeros, sink) = (&mut io::repeat(b'0'), &mut io::sink());
    let endless = driver::answer_all(&PROBLEM, &echo_up_to(9), Extras::default(), zeros, sink);
    assert_eq!(message(endless), too_long);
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
    let message =
        "line 2: the input is not UTF-8, nor UTF-16 with a byte-order mark; save the file as UTF-8";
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
                "Example 12:\nnum =\n",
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

#[test]
fn the_fast_path_takes_bare_numbers_of_any_length_between_any_blanks() {
    for digits in 1..=19 {
        let numbers = lines([9_876_543_210_123_456_789 / 10u64.pow(19 - digits)]).repeat(30_000);
        for blanks in [
            "\n",
            "\r\n",
            "\r",
            " ",
            "\t",
            " \n",
            "\n\n",
            "    ",
            " \r\n\r\n",
        ] {
            // It resumes after each form that it leaves to the plain path.
            let input = "Input: n = 1\r\n".to_string() + &numbers.replace('\n', blanks);
            let (output, plain) = printed(&echo_up_to(u64::MAX), false, &input);
            assert!(
                output == "1\n".to_string() + &numbers,
                "{digits} {blanks:?}"
            );
            assert!((1..60).contains(&plain), "{digits} {blanks:?}: {plain}");
        }
    }
}

#[test]
fn a_byte_per_read_keeps_the_fast_path_out() {
    let input = lines(1..=100);
    let mut source = Choppy {
        inner: input.as_bytes(),
        size: || 1,
    };
    let plain = driver::answer_all(
        &PROBLEM,
        &echo_up_to(100),
        Extras::default(),
        &mut source,
        &mut io::sink(),
    );
    assert_eq!(plain.unwrap(), 100);
}

/// The fast path starts after the first number, once there is something read.
fn assert_paths_agree(input: &[u8]) {
    let input = &[b"1\n", input].concat();
    let plain = echo::<{ 10u64.pow(18) }>(input, || 1);
    assert_eq!(
        echo::<{ 10u64.pow(18) }>(input, || usize::MAX),
        plain,
        "{input:?}"
    );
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
    for digits in 1..=21 {
        for (lane, byte) in (0..digits + 2).flat_map(|lane| (0..=255).map(move |byte| (lane, byte)))
        {
            let number = &b"123456789012345678901"[..digits];
            let mut input = [number, b"\r\n1\n2\n3\n4\n5\n6\n7\n8\n9\nstop"].concat();
            input[lane] = byte;
            assert_paths_agree(&input);
        }
    }
}

/// Long enough for lines to be counted in several chunks, with one random byte somewhere.
#[test]
fn fast_and_plain_paths_agree_on_long_inputs() {
    let mut random = Random(375);
    for _ in 0..400 {
        let mut input = Vec::new();
        while input.len() < 2_000 {
            let digits = random.within(1..=18) as u32;
            input.extend(random.within(1..=10u64.pow(digits)).to_string().bytes());
            for _ in 0..random.within(1..=3) {
                input.extend(random.pick(&["\n", "\r\n", "\r", " ", "\t"]).bytes());
            }
        }
        input[random.within(0..=1_999) as usize] = random.pick(b"0123456789\n\r\t +x\x1a\xff");
        input.extend(b"\nstop");
        assert_paths_agree(&input);
    }
}

#[test]
fn the_line_number_is_right_after_thousands_of_the_shortest_lines() {
    for count in [255, 256, 1000, 70_000] {
        for (line, answer) in [("7", "7\n"), ("", "")] {
            for line_end in ["\n", "\r\n", "\r"] {
                let input = format!("1 {}x", format!("{line}{line_end}").repeat(count));
                let (output, message) = echo::<9>(input.as_bytes(), || usize::MAX);
                assert_eq!(
                    message,
                    format!("line {}: \"x\" is not a whole number", count + 1)
                );
                assert!(output == format!("1\n{}", answer.repeat(count)));
            }
        }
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
    let (output, _) = printed(&echo_up_to(999_999), true, "999999 2");
    assert!(output == format!("999999\n{}2\n##", "#".repeat(999_999)));
}

#[test]
fn digits_are_as_std_prints_them() {
    let in_each_group = |n: u64| [n, n * 10_001, n * 100_000_000, n * 1_844_674_407_370_955];
    let spread = (1..10_000).flat_map(in_each_group);
    let numbers = lines(spread.chain(1..=100_000u64));
    assert!(printed(&echo_up_to(u64::MAX), false, &numbers).0 == numbers);

    fn near_power(n: u64) -> u128 {
        10u128
            .checked_pow((n as u32 - 1) / 3)
            .map_or(u128::MAX, |power| power + u128::from(n % 3) - 1)
    }
    let methods = [method("powers", 120, Number(near_power))];
    let expected = lines((1..=120).map(near_power));
    // The second time, the short ones are remembered.
    assert_eq!(
        printed(&methods, false, &lines(1..=120).repeat(2)).0,
        expected.repeat(2)
    );
}

#[test]
fn remembered_lines_may_fill_the_buffer_within_one_read() {
    let methods = [method("long", 9, Table(|max| vec![99_999_999; max + 1]))];
    let (output, _) = printed(&methods, false, &"7\n".repeat(100_000));
    assert!(output == "99999999\n".repeat(100_000));
}

#[test]
fn each_n_goes_to_the_first_method_that_reaches_it() {
    let methods = [
        method("first", 3, Table(|max| vec![1; max + 1])),
        method("unused", 3, Number(|_| 2)),
        method("third", 6, Table(|max| vec![3; max + 1])),
        method("last", 9, List(|_| vec![4, 4])),
    ];
    let (output, _) = printed(&methods, false, &"9 6 3 4 1 7 ".repeat(50));
    assert_eq!(output, "[4, 4]\n3\n1\n3\n1\n[4, 4]\n".repeat(50));
}

#[test]
fn a_table_is_built_twice_at_most_and_a_small_n_is_solved_once() {
    static CALLS: Mutex<Vec<u64>> = Mutex::new(Vec::new());
    fn called<T>(n: u64, answer: T) -> T {
        CALLS.lock().unwrap().push(n);
        answer
    }
    for (solver, calls) in [
        (
            Table(|max| called(max as u64, vec![0; max + 1])),
            &[5, 99][..],
        ),
        (Number(|n| called(n, 0)), &[5, 2, 6, 7]),
        (List(|n| called(n, vec![0; 9])), &[5, 2, 6, 7]),
    ] {
        printed(&[method("only", 99, solver)], false, &"5 2 6 7 ".repeat(50));
        assert_eq!(std::mem::take(&mut *CALLS.lock().unwrap()), calls);
    }
}

#[test]
fn methods_may_be_listed_in_any_order() {
    let methods = [
        method("short", 40_000, Number(|_| 1)),
        method("long", 60_000, Number(|_| 2)),
        method("unused", 5, Number(|_| 3)),
    ];
    let input = "60000 40001 40000 40001 5 ".repeat(50);
    assert_eq!(
        printed(&methods, false, &input).0,
        "2\n2\n1\n2\n1\n".repeat(50)
    );
}

#[test]
fn a_far_reach_costs_no_memory() {
    let list = [method("list", u64::MAX, List(|n| vec![n.into()]))];
    let numbers = [1, 255, 256, 40_000, u64::MAX].repeat(9);
    let expected = lines(numbers.iter().map(|n| format!("[{n}]")));
    assert_eq!(printed(&list, false, &lines(numbers)).0, expected);
    let table = [method(
        "table",
        u64::MAX,
        Table(|max| {
            assert!(max < 2_000_000);
            (0..=max as u32).collect()
        }),
    )];
    let numbers = lines([1, 2, 300_000, 700_000, 3]);
    assert_eq!(printed(&table, false, &numbers).0, numbers);
}

/// A list of n sevens takes 3n + 1 bytes, so the first of these takes all of 16 KiB.
#[test]
fn the_longest_lists_may_meet_the_end_of_the_buffer() {
    let methods = [method("long", 9999, List(|n| vec![7; n as usize]))];
    let numbers = [5461, 1, 200, 5460, 30].repeat(40);
    let expected = lines(numbers.iter().map(|&n| format!("{:?}", vec![7; n])));
    assert!(printed(&methods, false, &lines(numbers)).0 == expected);
}

#[test]
#[should_panic(expected = "a list is longer than MAX_LINE")]
fn a_longer_list_is_a_fault_in_the_method() {
    printed(&[method("long", 1, List(|_| vec![7; 5462]))], false, "1");
}
