//! `cargo bench`: races each binary against its baselines on seeded inputs, after
//! checking the outputs, and prints the figures of docs/performance.md.

#[path = "../../tests/common/mod.rs"]
mod common;
#[path = "../../tests/common/cubic.rs"]
mod cubic;
mod race;

use common::{
    answers, binary, binary_path, compile, in_project, lines, peak_memory, read, Random, NAMES,
};
use race::{pin_to_one_core, race, race_jobs, seconds, Folder, Job};
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicI32, Ordering};

struct Solution;
include!("../../submit/leetcode375.rs");

/// What may follow a number in place of one LF.
const FORMS: [(&str, &str); 5] = [
    ("CRLF", "\r\n"),
    ("CR", "\r"),
    ("a trailing blank", " \n"),
    ("blank lines", "\n\n"),
    ("three spaces", "   "),
];

struct Bench {
    folder: Folder,
    out: PathBuf,
    scanf: PathBuf,
    copy: PathBuf,
    empty: PathBuf,
}

/// Built as Cargo.toml's release profile builds our binaries.
fn baseline(file: &str) -> PathBuf {
    let flags = [
        "-Copt-level=3",
        "-Ccodegen-units=1",
        "-Cpanic=abort",
        "-Cstrip=debuginfo",
    ];
    compile(
        "rustc",
        &flags,
        file,
        &read(&format!("benches/baselines/{file}")),
    )
}

fn random_queries(count: usize, range: RangeInclusive<u64>) -> impl Iterator<Item = u64> {
    let mut random = Random(1284);
    (0..count).map(move |_| random.within(range.clone()))
}

impl Bench {
    /// Checks that `ours` prints `expected`, then races it against `copy`, file to file.
    fn against_copy(&self, work: &str, ours: Job, expected: &str) {
        let copy = Job {
            program: &self.copy,
            argument: Some(expected.len()),
            ..ours
        };
        assert!(ours.printed(&self.out) == expected, "{work}");
        assert_eq!(copy.printed(&self.out).len(), expected.len());
        race_jobs(work, "copy", 21, ours.to(&self.out), copy.to(&self.out));
    }

    /// Checks that `hdu1284` prints what a C program does, then races the two.
    fn against_scanf(&self, work: &str, input: &Path, scanf: &Path) {
        let hdu1284 = &binary_path("hdu1284");
        let (ours, scanf) = (Job::new(hdu1284, input), Job::new(scanf, input));
        assert!(
            ours.printed(&self.out) == scanf.printed(&self.out),
            "{work}"
        );
        race_jobs(work, "scanf", 9, ours, scanf);
    }

    fn against_empty(&self, work: &str, ours: Job, agrees: impl Fn(&str) -> bool) {
        assert!(agrees(&ours.printed(&self.out)), "{work}");
        race_jobs(work, "empty", 501, ours, Job::new(&self.empty, ours.input));
    }

    fn coins(&self) {
        let hdu1284 = &binary_path("hdu1284");
        let queries = lines(random_queries(10_000_000, 1..=32_767));
        let input = self.folder.file("lf", &queries);
        let ours = Job::new(hdu1284, &input);
        let expected = Job::new(&self.scanf, &input).printed(&self.out);
        self.against_copy("`hdu1284`, 10^7 random N, file to file", ours, &expected);
        self.against_scanf("The same, to the null device", &input, &self.scanf);
        let mut random = Random(11);
        let mixed = |line: &str| line.to_string() + random.pick(&FORMS).1;
        let mixed = ("all five at random", queries.lines().map(mixed).collect());
        let forms = FORMS
            .iter()
            .map(|&(form, end)| (form, queries.replace('\n', end)));
        for (form, content) in forms.chain([mixed]) {
            let input = self.folder.file("form", &content);
            let work = format!("The same, with {form}");
            self.against_scanf(&work, &input, &self.scanf);
        }
        let input = self
            .folder
            .file("tenth", &lines(random_queries(1_000_000, 1..=32_767)));
        let tenth = Job::new(hdu1284, &input);
        assert!(expected
            .lines()
            .take(1_000_000)
            .eq(tenth.printed(&self.out).lines()));
        race_jobs("Ten times the queries: 10^7", "10^6", 21, ours, tenth);
    }

    fn large_coins(&self) {
        let queries = random_queries(3_000_000, 10_000_000..=1_000_000_000);
        let input = self.folder.file("form", &lines(queries));
        let source = read("benches/baselines/closed_form.c");
        let scanf = compile("cc", &["-O2", "-Wall", "-Wextra"], "closed_form.c", &source);
        self.against_scanf("`hdu1284`, 3 · 10^6 N from 10^7 to 10^9", &input, &scanf);
    }

    fn dice(&self) {
        let rows = answers(&mut binary("acwing80"), lines(1..=10));
        let rows: Vec<&str> = rows.lines().collect();
        let input = self
            .folder
            .file("dice", &lines(random_queries(1_000_000, 1..=10)));
        let expected = lines(random_queries(1_000_000, 1..=10).map(|n| rows[n as usize - 1]));
        let acwing80 = binary_path("acwing80");
        let ours = Job::new(&acwing80, &input);
        self.against_copy(
            "`acwing80`, 10^6 random n ≤ 10, file to file",
            ours,
            &expected,
        );
    }

    fn samples(&self) {
        for name in NAMES {
            let input = in_project(&format!("tests/data/{name}/sample.in"));
            let expected = read(&format!("tests/data/{name}/sample.out"));
            let program = binary_path(name);
            let ours = Job::new(&program, &input);
            self.against_empty(&format!("`{name}` on its sample"), ours, |out| {
                out == expected
            });
        }
    }

    fn guesses(&self) {
        let leetcode375 = &binary_path("leetcode375");
        let input = self.folder.file("200", "200\n");
        self.against_empty(
            "`leetcode375`, n = 200",
            Job::new(leetcode375, &input),
            |out| out == "952\n",
        );
        let input = self.folder.file("every", &lines(1..=200_000));
        self.against_empty(
            "`leetcode375`, every n to 200,000",
            Job::new(leetcode375, &input),
            |out| out.lines().flat_map(str::parse::<u64>).sum::<u64>() == 260_511_850_222,
        );
    }
}

fn guess_submission() {
    // Stored once and loaded anew for each call, so that the compiler can neither
    // take it for a constant nor reuse an answer. Rust 1.63 has no `black_box`.
    static N: AtomicI32 = AtomicI32::new(200);
    let n = || -> i32 { N.load(Ordering::SeqCst) };
    N.store(n(), Ordering::SeqCst);
    race(
        "`submit/leetcode375.rs`, n = 200, inside the function",
        "cubic",
        501,
        || seconds(|| assert_eq!(Solution::get_money_amount(n()), 952)),
        || seconds(|| assert_eq!(cubic::cubic(n() as usize)[1][200], 952)),
    );
}

fn memory() {
    let coins = lines(random_queries(1_000_000, 1..=32_767));
    println!("\n| Work | Peak memory, MB |\n|---|--:|");
    for (command, work, input, repeats) in [
        ("hdu1284", "10^8 random N", coins.clone(), 100),
        (
            "hdu1284",
            "10^8 random N on one line",
            coins.replace('\n', " "),
            100,
        ),
        ("acwing80", "10^6 times n = 50", "50\n".repeat(1000), 1000),
        ("leetcode375", "every n to 200,000", lines(1..=200_000), 1),
        ("leetcode375 --explain", "n = 200,000", lines([200_000]), 1),
    ] {
        let words: Vec<&str> = command.split(' ').collect();
        match peak_memory(binary(words[0]).args(&words[1..]), &input, repeats) {
            Some(bytes) => println!("| `{command}`, {work} | {:.1} |", bytes as f64 / 1e6),
            None => println!("| `{command}`, {work} | needs /proc |"),
        }
    }
}

fn main() {
    let folder = Folder::create();
    let bench = Bench {
        out: folder.0.join("out"),
        folder,
        scanf: compile("cc", &["-O2"], "scanf.c", &read("submit/hdu1284.c")),
        copy: baseline("copy.rs"),
        empty: baseline("empty.rs"),
    };
    let core = pin_to_one_core().unwrap_or_else(|| "any".to_string());
    println!("Files: {}. Core: {core}.\n", bench.folder.0.display());
    println!("| Work | Ours, ms | Baseline | Its ms | Ratio |\n|---|--:|---|--:|---|");
    bench.coins();
    bench.large_coins();
    bench.dice();
    bench.samples();
    bench.guesses();
    guess_submission();
    memory();
}
