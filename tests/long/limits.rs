//! How `run_tests.sh` limits a program, and that it leaves nothing behind.

use crate::common::{available, has_sh, lines, path_with_stub, run, spawn_piped, text};
use crate::source::{assert_refused, judge, judge_on, kept, real, saved, set_constant};
use crate::toy::{assert_no_scratch, assert_reports, difference, project, script, CAT, ONE_CASE};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::thread;
use std::time::Duration;

const ENDLESS: &str = "it went on printing; does it stop at the end of the input (EOF)?";

fn shell(folder: &Path, program: &str) -> Command {
    script(folder, &["echo", "--", "sh", "-c", program])
}

/// Starts an orphan and a child, notes all three processes, and runs its argument.
const SPAWNS: &str = "(sleep 99 & echo $! >>pids); sleep 99 & echo $! $$ >>pids; : >ready; exec $0";

fn assert_nothing_runs(folder: &Path) {
    let pids = fs::read_to_string(folder.join("pids")).unwrap();
    assert_eq!(pids.split_whitespace().count(), 3);
    for pid in pids.split_whitespace() {
        wait_until(|| {
            let state = run(Command::new("ps").args(["-o", "stat=", "-p", pid]), "");
            matches!(text(&state.stdout).trim().chars().next(), None | Some('Z'))
        });
    }
    fs::remove_file(folder.join("pids")).unwrap();
}

/// The limit only turns a hang into a failure.
fn wait_until(done: impl Fn() -> bool) {
    let mut tries = (0..1000).inspect(|_| thread::sleep(Duration::from_millis(10)));
    assert!(tries.any(|_| done()));
}

fn stopped(case: &str, seconds: u32) -> String {
    format!("FAIL  echo/{case}.in: stopped after {seconds} s (TIME_LIMIT sets the seconds)\n")
}

#[test]
fn nothing_is_left_running_after_a_hang_or_a_pass() {
    if let Some(folder) = &project("hang", &ONE_CASE) {
        // Where it can, the hung program's child leaves the process group.
        let own_session = SPAWNS.replace("; sleep", "; $(command -v setsid) sleep");
        let mut hangs = shell(folder, &own_session);
        let report = stopped("a", 2) + "0 passed, 1 failed\n";
        assert_reports(hangs.arg("sleep 99").env("TIME_LIMIT", "2"), 1, &report);
        assert_nothing_runs(folder);
        let report = "ok    echo/a.in\n1 passed, 0 failed\n";
        assert_reports(shell(folder, SPAWNS).arg("cat"), 0, report);
        assert_nothing_runs(folder);
    }
}

#[test]
fn nothing_is_left_after_an_interruption() {
    if let Some(folder) = &project("interrupted", &ONE_CASE) {
        interrupt(shell(folder, SPAWNS).arg("sleep 99"), folder);
        assert_nothing_runs(folder);
    }
}

/// A terminal and a CI runner send their signal to the whole group, and a caller's time-out
/// sends it to the script alone.
#[test]
fn nothing_is_left_after_ctrl_z_or_a_hard_kill() {
    let has_group = available("setsid", &["true"]);
    if let Some(folder) = &project("killed", &ONE_CASE).filter(|_| has_group) {
        for (kill, status) in [
            ("kill -s TSTP -- -", Some(130)),
            ("kill -s KILL -- -", None),
            ("kill -s KILL ", None),
        ] {
            assert_eq!(signal(&mut in_own_group(folder), folder, kill), status);
            assert_nothing_runs(folder);
            wait_until(|| folder.join("tmp").read_dir().unwrap().count() == 0);
        }
    }
}

/// The stand-in for Cargo is under no limit of ours. It notes the worker, which is its parent.
#[test]
fn a_hard_kill_of_the_script_alone_ends_the_worker_and_cargo() {
    for step in ["build", "test"] {
        if let Some(folder) = &project("killed-alone", &ONE_CASE) {
            let hangs = "sleep 99 & echo $! $$ $PPID >pids; : >ready; wait";
            let cargo = format!("case $1 in {step}) {hangs} ;; run) cat ;; esac");
            let mut command = script(folder, &[]);
            command.env("PATH", path_with_stub(folder, "cargo", &cargo));
            signal(command.env("TMPDIR", "tmp"), folder, "kill -s KILL ");
            assert_nothing_runs(folder);
            wait_until(|| folder.join("tmp").read_dir().unwrap().count() == 0);
        }
    }
}

/// The guard needs `mkfifo`, whose stand-in kills the script just before there is one.
#[test]
fn a_hard_kill_before_the_guard_starts_leaves_none_of_the_users_variables() {
    if let Some(folder) = &project("killed-early", &ONE_CASE) {
        let mut command = script(folder, &CAT);
        command.env(
            "PATH",
            path_with_stub(folder, "mkfifo", "kill -s KILL $PPID"),
        );
        assert_eq!(
            run(command.env("TOKEN", "my secret"), "").status.code(),
            None
        );
        let mut search = Command::new("grep");
        search.args(["-r", "my secret"]).arg(folder.join("tmp"));
        assert_eq!(run(&mut search, "").status.code(), Some(1));
    }
}

/// The script as the leader of a process group, on a program that hangs.
fn in_own_group(folder: &Path) -> Command {
    let mut alone = Command::new("setsid");
    alone.arg("sh").args(shell(folder, SPAWNS).get_args());
    alone.arg("sleep 99").current_dir(folder);
    alone.envs([("TMPDIR", "tmp"), ("TIME_LIMIT", "99")]);
    alone
}

/// Puts the script's id after the `kill` command, and runs that once there is a file `ready`
/// in its `folder`. Returns the script's status.
fn signal(script: &mut Command, folder: &Path, kill: &str) -> Option<i32> {
    let mut child = script.stdout(Stdio::null()).spawn().unwrap();
    wait_until(|| fs::remove_file(folder.join("ready")).is_ok());
    let kill = format!("{kill}{}", child.id());
    run(Command::new("sh").args(["-c", &kill]), "");
    child.wait().unwrap().code()
}

fn interrupt(script: &mut Command, folder: &Path) {
    assert_eq!(signal(script, folder, "kill "), Some(130));
    assert_no_scratch(folder);
}

/// A terminal sends Ctrl-C to the whole group. Here a stand-in for `ps` does so again and
/// again, because the clean-up calls it.
#[test]
fn a_second_interruption_does_not_stop_the_clean_up() {
    let has_group = available("setsid", &["true"]);
    if let Some(folder) = &project("interrupted-twice", &ONE_CASE).filter(|_| has_group) {
        let again = format!("kill -s INT 0; exec {} \"$@\"", real("ps"));
        let path = path_with_stub(folder, "ps", &again);
        interrupt(in_own_group(folder).env("PATH", path), folder);
        assert_nothing_runs(folder);
    }
}

/// The stand-in leaves a line for each run.
#[test]
fn a_compiler_that_hangs_is_stopped_once_and_gives_no_verdict() {
    let tools = [
        ("hangs.java", "javac"),
        ("hangs.cpp", "c++"),
        ("hangs.py", "python3"),
    ];
    for (file, tool) in tools.into_iter().filter(|_| has_sh()) {
        let file = saved(file, "");
        let path = path_with_stub(
            file.parent().unwrap(),
            tool,
            r#"echo >>"$0.runs"; sleep 99"#,
        );
        let mut command = judge_on("acwing80", &file, &[]);
        set_constant(command.get_current_dir().unwrap(), "BUILD_SECONDS", 2);
        let told = format!("{tool} was stopped after 2 s");
        assert_refused(command.env("PATH", path), &[&told]);
        let runs = fs::read_to_string(file.with_file_name(format!("{tool}.runs")));
        assert_eq!(runs.unwrap(), "\n");
    }
}

/// The compiler is a stand-in that makes a temporary file, as GCC does, and then waits.
#[test]
fn an_interrupted_build_leaves_no_temporary_file() {
    if let Some(folder) = &project("interrupted-build", &ONE_CASE) {
        let compiler = r#"case $* in *-o*) : >"$TMPDIR/cc.s"; : >"$READY"; sleep 99 ;; esac"#;
        let mut build = judge("hdu1284", &kept("hdu1284/right_freopen.cpp"));
        build.env("PATH", path_with_stub(folder, "c++", compiler));
        build.env("TMPDIR", folder.join("tmp"));
        interrupt(build.env("READY", folder.join("ready")), folder);
    }
}

#[test]
fn a_closed_pipe_ends_the_run_quietly_and_leaves_no_scratch_folder() {
    if let Some(folder) = &project("closed-pipe", &ONE_CASE) {
        let waits = "until [ -e closed ]; do sleep 0.1; done; cat";
        let mut child = spawn_piped(&mut shell(folder, waits));
        drop(child.stdout.take());
        fs::write(folder.join("closed"), "").unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.success(), text(&output.stderr)), (false, ""));
        assert_no_scratch(folder);
        // Now the first line to meet the closed pipe is the script's own, not a case's.
        fs::write(folder.join("my project/tests/data/echo/0"), "").unwrap();
        let late = "read -r _; exec sh 'my project/run_tests.sh' echo -- cat";
        let mut command = Command::new("sh");
        command.args(["-c", late]).current_dir(folder);
        let mut child = spawn_piped(command.env("TMPDIR", "tmp"));
        drop(child.stdout.take());
        assert_eq!(text(&child.wait_with_output().unwrap().stderr), "");
        assert_no_scratch(folder);
    }
}

#[test]
fn a_death_by_signal_fails_even_after_the_right_output() {
    if let Some(folder) = &project("signal", &ONE_CASE) {
        let output = run(&mut shell(folder, "cat; kill -s KILL $$"), "");
        let told = "FAIL  echo/a.in: exit status 137\n      signal:   SIGKILL\n0 passed";
        assert!(text(&output.stdout).starts_with(told));
        assert_eq!(output.status.code(), Some(1));
    }
}

#[test]
fn endless_printing_is_capped_and_named() {
    if let Some(folder) = &project("endless", &ONE_CASE) {
        let extra = difference(["2", "(nothing)", "(nothing)", "1"]);
        let report = |shown| format!("FAIL  echo/a.in: {ENDLESS}\n{shown}0 passed, 1 failed\n");
        // These two do end, so that a lost cap cannot fill the disk.
        let flood = "yes 1 | head -c 270000000";
        assert_reports(&mut shell(folder, flood), 1, &report(&*extra));
        assert_reports(&mut shell(folder, &format!("{flood} >&2")), 1, &report(""));
        let mut slow = shell(folder, "while echo 1; do sleep 0.1; done");
        assert_reports(slow.env("TIME_LIMIT", "2"), 1, &report(&extra));
    }
}

/// A case of one query and a sweep of `queries`, with `seconds` as the default limit.
fn with_sweep(test: &str, queries: u32, seconds: u32) -> Option<PathBuf> {
    let whole = lines(1..=queries);
    let sweep = [("echo/whole.in", &*whole), ("echo/whole.out", &*whole)];
    let folder = project(test, &[ONE_CASE, sweep].concat())?;
    set_constant(&folder.join("my project"), "CASE_SECONDS", seconds);
    Some(folder)
}

fn add_case(folder: &Path, case: &str, queries: &str) {
    for ending in ["in", "out"] {
        let file = format!("my project/tests/data/echo/{case}.{ending}");
        fs::write(folder.join(file), queries).unwrap();
    }
}

/// These only wait, so they run side by side however few the cores.
#[test]
fn the_default_limits() {
    thread::scope(|scope| {
        scope.spawn(the_sweep_goes_on_while_right_answers_come_unless_a_limit_is_set);
        scope.spawn(a_silent_sweep_gets_the_time_that_the_small_cases_foretell);
        scope.spawn(a_slow_program_that_hangs_in_the_sweep_is_soon_stopped);
        scope.spawn(each_batch_may_take_longer_than_the_last);
        scope.spawn(a_wrong_answer_ends_the_sweep);
        scope.spawn(after_a_time_out_the_sweep_is_a_case_like_any_other);
    });
}

fn the_sweep_goes_on_while_right_answers_come_unless_a_limit_is_set() {
    if let Some(folder) = &with_sweep("steady", 6, 2) {
        let steady = "while read -r n; do [ $n = 1 ] || sleep 1; echo $n; done";
        let report = "ok    echo/a.in\nok    echo/whole.in\n2 passed, 0 failed\n";
        assert_reports(&mut shell(folder, steady), 0, report);
        let report = format!(
            "ok    echo/a.in\n{}1 passed, 1 failed\n",
            stopped("whole", 2)
        );
        assert_reports(shell(folder, steady).env("TIME_LIMIT", "2"), 1, &report);
    }
}

fn a_silent_sweep_gets_the_time_that_the_small_cases_foretell() {
    if let Some(folder) = &with_sweep("silent", 28, 3) {
        add_case(folder, "b", &lines(1..=7));
        let silent = "while read -r n; do sleep 0.25; echo $n; done | sort -n";
        let report = "ok    echo/a.in\nok    echo/b.in\nok    echo/whole.in\n3 passed, 0 failed\n";
        assert_reports(&mut shell(folder, silent), 0, report);
    }
}

/// At the speed of its small cases, this sweep would take over an hour.
fn a_slow_program_that_hangs_in_the_sweep_is_soon_stopped() {
    if let Some(folder) = &with_sweep("slow-hang", 20_000, 3) {
        add_case(folder, "b", "0\n");
        let hangs =
            "while read -r n; do case $n in 0) sleep 1 ;; 3) sleep 99; exit ;; esac; echo $n; done";
        let output = run(&mut shell(folder, hangs), "");
        assert!(
            text(&output.stdout).contains("FAIL  echo/whole.in: stopped after "),
            "{output:?}"
        );
    }
}

/// The second pause is longer than the 4 s that any batch gets.
fn each_batch_may_take_longer_than_the_last() {
    if let Some(folder) = &with_sweep("batches", 3, 2) {
        let batches =
            "read -r n; read -r _ || exec echo 1; sleep 2; echo 1; sleep 6; echo 2; echo 3";
        let report = "ok    echo/a.in\nok    echo/whole.in\n2 passed, 0 failed\n";
        assert_reports(&mut shell(folder, batches), 0, report);
    }
}

fn a_wrong_answer_ends_the_sweep() {
    if let Some(folder) = &with_sweep("ended", 3, 9) {
        let wrong = "while read -r n; do [ $n != 2 ] || { echo 5; sleep 99; }; echo $n; done";
        let shown = difference(["2", "2", "2", "5"]);
        let verdict = "FAIL  echo/whole.in: wrong answer, by whole.out";
        let report = format!("ok    echo/a.in\n{verdict}\n{shown}1 passed, 1 failed\n");
        assert_reports(&mut shell(folder, wrong), 1, &report);
    }
}

fn after_a_time_out_the_sweep_is_a_case_like_any_other() {
    if let Some(folder) = &with_sweep("hangs", 3, 3) {
        add_case(folder, "b", "2\n");
        let report = [stopped("a", 3), stopped("b", 3), stopped("whole", 3)].concat();
        let report = report + "0 passed, 3 failed\n";
        assert_reports(&mut shell(folder, "sleep 99"), 1, &report);
    }
}

#[test]
fn a_command_is_told_its_cpu_time_apart_from_the_verdicts() {
    if let Some(folder) = &project("cpu-time", &ONE_CASE) {
        let output = run(&mut script(folder, &CAT), "");
        let time = text(&output.stderr).strip_prefix("      cpu time: ");
        let time = time.and_then(|time| time.strip_suffix(" s\n"));
        assert!(time.unwrap().parse::<f64>().is_ok());
        let output = run(shell(folder, "sleep 99").env("TIME_LIMIT", "2"), "");
        let told = text(&output.stderr);
        assert!(told.starts_with("      cpu time: 0."), "{told}");
        assert!(told.ends_with("it was waiting, or the machine was busy\n"));
    }
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs util-linux's script")]
fn a_terminal_is_shown_progress() {
    let has_terminal = available("script", &["-qec", "true", "/dev/null"]);
    if let Some(folder) = &project("progress", &ONE_CASE).filter(|_| has_terminal) {
        let slow = "sh 'my project/run_tests.sh' echo -- sh -c 'cat; sleep 2'";
        let mut terminal = Command::new("script");
        terminal
            .args(["-qec", slow, "/dev/null"])
            .current_dir(folder);
        let output = run(terminal.env_remove("TIME_LIMIT"), "");
        let shown = text(&output.stdout);
        assert!(shown.contains("a.in: 1 s, line 1\r"), "{shown:?}");
        assert!(shown.contains("\r\x1b[Kok    echo/a.in"), "{shown:?}");
    }
}
