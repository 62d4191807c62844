//! The very text that a user would paste.

use crate::common::{
    answers, has_edition, has_sh, in_project, read, run, rust, scratch, text, NAMES,
};
use crate::source::{assert_verdict, bundle};
use std::process::Command;

/// A file's name starts with its problem's.
#[test]
fn every_paste_passes_and_needs_no_change() {
    let files = in_project("submit").read_dir().unwrap();
    let pastes: Vec<_> = files
        .map(|file| file.unwrap().file_name().into_string().unwrap())
        .filter(|file| file != "bundle.sh" && !file.starts_with('.'))
        .collect();
    assert!(pastes.len() >= 15);
    for file in pastes {
        let path = format!("submit/{file}");
        assert!(read(&path).is_ascii() && read(&path).len() > 50, "{file}");
        let (status, told) = match &*file {
            "hdu1284.rs" => (3, vec!["HDU itself takes"]),
            _ => (0, vec![]),
        };
        let name = file.split(['.', '_']).next().unwrap();
        assert_verdict(name, &in_project(&path), status, &told);
    }
}

#[test]
fn the_short_coin_program_builds_in_any_edition_and_takes_untidy_input() {
    for edition in ["2015", "2024"] {
        if let Some(mut program) = rust(edition, &[], "short.rs", &read("submit/hdu1284.rs")) {
            let sample = answers(&mut program, "2934 \r\n\r\n12553");
            assert_eq!(sample, "718831\n13137761\n");
        }
    }
}

/// The quick suite runs each bundle, built in edition 2015.
#[test]
fn the_bundles_compile_in_every_later_edition() {
    let known = |edition: &&str| has_edition(edition);
    for name in NAMES.into_iter().filter(|_| has_sh()) {
        let source = bundle(name);
        for edition in ["2018", "2021", "2024"].into_iter().filter(known) {
            let mut check = Command::new("rustc");
            check.args(["--edition", edition, "--emit=metadata", "-"]);
            let output = run(check.current_dir(scratch("editions")), &source);
            assert_eq!((output.status.code(), text(&output.stderr)), (Some(0), ""));
        }
    }
}
