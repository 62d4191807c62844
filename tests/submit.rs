//! The very text that a user would paste, through the offline judge.

mod common;
#[path = "common/source.rs"]
mod source;

use common::{answers, binary, in_project, lines, read, rust};

struct Solution;
include!("../submit/leetcode375.rs");

/// A file's name is its problem's.
#[test]
#[cfg_attr(not(unix), ignore = "the offline judge is untried here")]
fn every_paste_passes_and_needs_no_change() {
    let files = in_project("submit").read_dir().unwrap();
    let pastes: Vec<_> = files
        .map(|file| file.unwrap().file_name().into_string().unwrap())
        .filter(|file| file != "bundle.sh" && !file.starts_with('.'))
        .collect();
    assert!(pastes.len() >= 8);
    for file in pastes {
        let path = format!("submit/{file}");
        assert!(read(&path).is_ascii() && read(&path).len() > 50, "{file}");
        let told = Vec::from_iter((file == "hdu1284.rs").then_some("HDU itself takes"));
        let name = file.split('.').next().unwrap();
        source::assert_verdict(name, &in_project(&path), 0, &told);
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

#[test]
fn the_quadratic_guess_holds_past_the_judges_range() {
    let queries = Vec::from_iter((1..=200).chain([1023, 2500, 4000]));
    assert_eq!(
        lines(queries.iter().map(|&n| Solution::get_money_amount(n))),
        answers(&mut binary("leetcode375"), lines(&queries))
    );
}
