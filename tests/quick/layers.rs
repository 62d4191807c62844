//! The rules of docs/judge-stages.md that keep the offline judge easy to change.

use crate::common::{in_project, read};

/// The judge's files, in the order in which they are loaded. The languages are one layer.
fn layers() -> Vec<(String, String)> {
    let mut layers = Vec::new();
    for line in read("run_tests.sh").lines() {
        if let Some(file) = line.strip_prefix(". \"$ROOT/") {
            let file = file.trim_end_matches('"');
            if file.ends_with("/form.sh") {
                layers.push(("the languages".to_string(), languages()));
            }
            layers.push((file.to_string(), read(file)));
        }
    }
    layers.push(("run_tests.sh".to_string(), read("run_tests.sh")));
    layers
}

fn languages() -> String {
    scripts_in("tests/judge/languages").concat()
}

/// The text of every script in that folder or under it.
fn scripts_in(folder: &str) -> Vec<String> {
    let mut scripts = Vec::new();
    for entry in in_project(folder).read_dir().unwrap() {
        let path = entry.unwrap().path();
        let name = path.to_str().unwrap();
        if path.is_dir() {
            scripts.extend(scripts_in(name));
        } else if name.ends_with(".sh") {
            scripts.push(read(name));
        }
    }
    scripts
}

/// The script without its comments and its quoted text. A `$(...)` in quotes is code.
fn code_of(script: &str) -> String {
    let mut code = String::new();
    let mut open = Vec::new();
    let mut previous = '\n';
    let mut characters = script.chars();
    while let Some(character) = characters.next() {
        let quoted = open.last() == Some(&'"');
        match character {
            '\\' => drop(characters.next()),
            '#' if !quoted && previous.is_whitespace() => drop(characters.find(|&c| c == '\n')),
            '\'' if !quoted => drop(characters.find(|&c| c == '\'')),
            '"' if quoted => drop(open.pop()),
            '"' => open.push('"'),
            '(' if !quoted || previous == '$' => open.push('('),
            ')' if !quoted => drop(open.pop()),
            _ => {}
        }
        // Capitals are kept, as they may name a constant.
        let is_kept = !quoted || character.is_uppercase() || character == '_';
        code.push(if is_kept { character } else { ' ' });
        previous = if character == '#' { '\n' } else { character };
    }
    code
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric() && !"_-./".contains(c))
}

/// The functions and constants that a script defines.
fn definitions(script: &str) -> impl Iterator<Item = &str> {
    script.lines().filter_map(|line| {
        let function = line.split_once("() ");
        let constant = || line.strip_prefix("readonly ")?.split_once('=');
        let (name, _) = function.or_else(constant)?;
        (words(name).count() == 1).then_some(name)
    })
}

#[test]
fn no_file_uses_one_that_is_loaded_after_it() {
    let layers = layers();
    let loaded = layers.len() - 2 + scripts_in("tests/judge/languages").len();
    assert_eq!(loaded, scripts_in("tests/judge").len());
    for (place, (file, script)) in layers.iter().enumerate() {
        let code = code_of(script);
        for (later, later_script) in &layers[place + 1..] {
            for name in definitions(later_script) {
                let is_used = words(&code).any(|word| word == name);
                assert!(!is_used, "{file} uses {name}, which is in {later}");
            }
        }
    }
}

#[test]
fn a_call_is_told_from_a_word_in_a_comment_or_a_message() {
    let code = code_of("a # b\nc 'd' \"e $(f \"g\") h $I\" j");
    let found = Vec::from_iter(words(&code).filter(|word| !word.is_empty()));
    assert_eq!(found, ["a", "c", "f", "I", "j"]);
}

#[test]
fn only_the_table_of_problems_names_a_judge() {
    for (file, script) in layers() {
        let lines = script.lines().map(str::trim_start);
        let code = String::from_iter(lines.filter(|line| !line.starts_with('#')));
        let names_one = ["HDU", "AcWing", "LeetCode"].map(|judge| code.contains(judge));
        assert_eq!(names_one, [file.ends_with("/problems.sh"); 3], "{file}");
    }
}

/// Narrow's result is no trial or build, and narrow.sh lists its records.
#[test]
fn every_record_is_listed() {
    let lists = read("tests/judge/records.sh") + &read("tests/judge/narrow.sh");
    let rows = lists.lines().filter_map(|line| line.strip_prefix("#   "));
    let names = rows.flat_map(|row| row.trim().split("  ").next().unwrap().split(", "));
    let listed = Vec::from_iter(names);
    for (file, script) in layers() {
        let is_code = |line: &&str| !line.starts_with('#') && !line.contains("echo \"");
        let code = Vec::from_iter(script.lines().filter(is_code));
        for pair in Vec::from_iter(code.join("\n").split_whitespace()).windows(2) {
            if pair[0] == "put" && !pair[1].contains("$SCRATCH") {
                let record = pair[1].trim_matches('"').rsplit('/').next().unwrap();
                assert!(listed.contains(&record), "{file} writes {record}");
            }
        }
    }
}
