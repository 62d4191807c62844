//! `submit/bundle.sh` prints a whole program that acts as its binary does, or nothing.

use crate::common::{
    all_cases, answers, binary, compile, has_sh, in_project, run, scratch, text, NAMES,
};
use std::fs;
use std::path::Path;
use std::process::Command;

fn bundler(project: &Path, arguments: &[&str]) -> Command {
    let mut command = Command::new("sh");
    command
        .arg(project.join("submit/bundle.sh"))
        .args(arguments);
    command.current_dir(std::env::temp_dir());
    command
}

fn check_bundle(name: &str) {
    if !has_sh() {
        return;
    }
    let source = answers(&mut bundler(&in_project(""), &[name]), "");
    // ASCII reads the same in any code page.
    assert!(source.is_ascii() && source.len() < 64 * 1024 && !source.contains("#[test]"));
    // A judge that names no edition gets 2015. The long suite compiles the later ones.
    let program = compile("rustc", &[], &format!("{name}.rs"), &source);
    for case in all_cases(name) {
        let input = fs::read(in_project(&format!("{case}.in"))).unwrap();
        let bundled = run(&mut Command::new(&program), &input);
        assert!(bundled == run(&mut binary(name), &input), "{case}");
    }
    for flag in ["--trace", "--explain", "--help"] {
        let bundled = answers(Command::new(&program).arg(flag), "10");
        assert_eq!(bundled, answers(binary(name).arg(flag), "10"));
    }
}

#[test]
fn bundle_of_hdu1284() {
    check_bundle("hdu1284");
}

#[test]
fn bundle_of_acwing80() {
    check_bundle("acwing80");
}

#[test]
fn bundle_of_leetcode375() {
    check_bundle("leetcode375");
}

/// Copies the sources as a Windows editor might save them.
fn copy_for_windows(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap() {
        let path = entry.unwrap().path();
        let copy = to.join(path.file_name().unwrap());
        if path.is_dir() {
            copy_for_windows(&path, &copy);
        } else if path.extension() == Some("rs".as_ref()) {
            let source = fs::read_to_string(&path).unwrap().replace('\n', "\r\n");
            fs::write(copy, format!("\u{feff}{source}")).unwrap();
        }
    }
}

#[test]
fn crlf_changes_nothing_and_a_missing_module_is_an_error() {
    if !has_sh() {
        return;
    }
    let copy = scratch("bundled");
    copy_for_windows(&in_project("src"), &copy.join("src"));
    fs::create_dir(copy.join("submit")).unwrap();
    fs::copy(
        in_project("submit/bundle.sh"),
        copy.join("submit/bundle.sh"),
    )
    .unwrap();
    let whole = answers(&mut bundler(&in_project(""), &["leetcode375"]), "");
    assert!(answers(&mut bundler(&copy, &["leetcode375"]), "") == whole);
    for (file, named) in [
        ("trace/layout.rs", "trace/layout.rs"),
        ("trace/leetcode375.rs", "trace/leetcode375.rs"),
        ("strategy/tree.rs", "strategy/tree.rs"),
        ("driver/words.rs", "driver/words.rs"),
        ("driver/mod.rs", "driver.rs"),
    ] {
        fs::remove_file(copy.join("src/bin").join(file)).unwrap();
        let output = run(&mut bundler(&copy, &["leetcode375"]), "");
        assert_eq!((output.status.code(), text(&output.stdout)), (Some(1), ""));
        assert!(text(&output.stderr).contains(named), "{file}");
    }
}

#[test]
fn the_bundler_lists_the_names_it_knows() {
    if !has_sh() {
        return;
    }
    for arguments in [
        &[][..],
        &["driver"],
        &["../bin/hdu1284"],
        &["hdu1284", "acwing80"],
    ] {
        let output = run(&mut bundler(&in_project(""), arguments), "");
        assert_eq!((output.status.code(), text(&output.stdout)), (Some(2), ""));
        assert!(NAMES.iter().all(|name| text(&output.stderr).contains(name)));
    }
}
