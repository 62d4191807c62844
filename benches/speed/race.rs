//! Times things side by side, so that a noisy machine slows all of them alike.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

/// A folder for inputs and outputs, removed afterwards. It is in `$TMPDIR` if
/// that is set, else on Linux's tmpfs, else wherever temporary files go.
pub struct Folder(pub PathBuf);

impl Folder {
    pub fn create() -> Folder {
        let tmpfs = Path::new("/dev/shm");
        let parent = match std::env::var_os("TMPDIR") {
            None if tmpfs.is_dir() => tmpfs.into(),
            _ => std::env::temp_dir(),
        };
        let path = parent.join(format!("speed-{}", std::process::id()));
        fs::create_dir(&path).unwrap();
        Folder(path)
    }

    pub fn file(&self, name: &str, content: &str) -> PathBuf {
        fs::write(self.0.join(name), content).unwrap();
        self.0.join(name)
    }
}

impl Drop for Folder {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.0);
    }
}

/// Keeps this process and its children on one core, where Linux's `taskset` is at
/// hand. Waking an idle core can cost more than a short job does.
pub fn pin_to_one_core() -> Option<String> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    let allowed = status
        .lines()
        .find(|line| line.starts_with("Cpus_allowed_list"))?;
    let core = allowed.rsplit(['\t', ',', '-']).next()?;
    let mut taskset = Command::new("taskset");
    taskset.args(["-pc", core, &std::process::id().to_string()]);
    taskset
        .output()
        .ok()?
        .status
        .success()
        .then(|| core.to_string())
}

/// A whole process, from its start to its exit.
#[derive(Clone, Copy)]
pub struct Job<'a> {
    pub program: &'a Path,
    pub argument: Option<usize>,
    pub input: &'a Path,
    /// A file, or `None` for the null device.
    pub output: Option<&'a Path>,
}

impl<'a> Job<'a> {
    pub fn new(program: &'a Path, input: &'a Path) -> Job<'a> {
        Job {
            program,
            argument: None,
            input,
            output: None,
        }
    }

    pub fn to(self, file: &'a Path) -> Job<'a> {
        Job {
            output: Some(file),
            ..self
        }
    }

    /// What the job prints, by way of `file`.
    pub fn printed(self, file: &'a Path) -> String {
        self.to(file).seconds();
        fs::read_to_string(file).unwrap()
    }

    /// Opening and emptying the files is not timed.
    pub fn seconds(&self) -> f64 {
        let mut command = Command::new(self.program);
        // Cargo sets a library path, which would slow every start-up alike and
        // so flatter the ratios.
        command.env_remove("LD_LIBRARY_PATH");
        command.args(self.argument.map(|n| n.to_string()));
        command.stdin(File::open(self.input).unwrap());
        command.stdout(
            self.output
                .map_or_else(Stdio::null, |file| File::create(file).unwrap().into()),
        );
        seconds(|| assert!(command.status().unwrap().success()))
    }
}

pub fn seconds(work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_secs_f64()
}

/// Runs the two in turn `rounds` times. Prints their median times and the median
/// of the rounds' ratios.
pub fn race(
    work: &str,
    baseline: &str,
    rounds: usize,
    ours: impl Fn() -> f64,
    theirs: impl Fn() -> f64,
) {
    // They take turns to go first, as a run inherits the caches of the one before.
    let round = |number: usize| -> (f64, f64) {
        let theirs_first = (number % 2 == 1).then(&theirs);
        (ours(), theirs_first.unwrap_or_else(&theirs))
    };
    let times: Vec<(f64, f64)> = (0..rounds).map(round).collect();
    let median = |value: fn(&(f64, f64)) -> f64| -> f64 {
        let mut values: Vec<f64> = times.iter().map(value).collect();
        values.sort_by(f64::total_cmp);
        values[rounds / 2]
    };
    let verdict = match median(|(ours, theirs)| ours / theirs) {
        ratio if ratio < 0.5 => format!("{:.1}× as fast", 1.0 / ratio),
        ratio => format!("{ratio:.2}× its time"),
    };
    let ours = three_figures(median(|pair| pair.0 * 1e3));
    let theirs = three_figures(median(|pair| pair.1 * 1e3));
    println!("| {work} | {ours} | {baseline} | {theirs} | {verdict} |");
}

fn three_figures(value: f64) -> String {
    let rounded: f64 = format!("{value:.2e}").parse().unwrap_or(value);
    rounded.to_string()
}

pub fn race_jobs(work: &str, baseline: &str, rounds: usize, ours: Job, theirs: Job) {
    race(
        work,
        baseline,
        rounds,
        || ours.seconds(),
        || theirs.seconds(),
    );
}
