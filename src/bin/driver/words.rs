//! Characters to numbers: the plain path, which defines what input is accepted.
//! Only blanks and the words below are ever skipped. Skipping unknown text would
//! answer the numbers of a pasted `Sample Output`.

use super::input::{BYTE_ORDER_MARK, END};
use super::Error;
use std::ops::RangeInclusive;

/// A heading is any run of these words, perhaps a number, and a colon. One that
/// has a word for input and no number may end with its line instead. One that names
/// a sample needs no colon if a heading for input follows it.
const INPUT: [&str; 3] = ["input", "输入", "輸入"];
const SAMPLE: [&str; 5] = ["sample", "example", "样例", "樣例", "示例"];
/// The number itself may have one of these before it.
const LABELS: [&str; 2] = ["n=", "num="];

const MAX_CHARS: usize = 64;

/// The heading or number being read.
#[derive(Default)]
pub struct Word {
    /// As typed, for messages, and the line of its last character.
    typed: String,
    line: u64,
    /// As matched: half-width, lower case, without blanks.
    key: String,
    /// The refusal of a sample's heading with no colon, until we see what follows it.
    doubt: Option<Error>,
}

impl Word {
    /// Takes characters and their lines from `next`, as far as the blank after the
    /// next number. Returns that number, or `None` at the end.
    pub fn read_number(
        &mut self,
        range: RangeInclusive<u64>,
        mut next: impl FnMut() -> Result<(char, u64), Error>,
    ) -> Result<Option<u64>, Error> {
        self.clear();
        loop {
            let (c, line) = next()?;
            let (key, folded) = (&self.key[..], fold(c));
            if c.is_whitespace() || c == BYTE_ORDER_MARK || c == END {
                let line_ends = matches!(c, '\n' | '\r' | END);
                if key.is_empty() || (line_ends && is_title(key)) {
                    self.end_heading();
                    if c == END {
                        return self.doubt.take().map_or(Ok(None), Err);
                    }
                } else if c == END || !goes_on(key, line_ends) {
                    if c == END || !self.set_aside() {
                        break;
                    }
                } else if !self.typed.ends_with(' ') {
                    self.typed.push(' ');
                }
                continue;
            }
            let after_digit = key.ends_with(|last: char| last.is_ascii_digit());
            let after_blank = self.typed.ends_with(' ');
            let may_be_number = matches!(folded, '0'..='9' | '+' | '-');
            // Whether a numbered heading lacks its colon, or a label its number.
            let cut_off = after_blank && (after_digit || (line > self.line && !may_be_number));
            if folded == ':' && is_heading(key) && (self.doubt.is_none() || mentions(key, &INPUT)) {
                self.end_heading();
            } else if is_invisible(c) && (after_blank || !after_digit) {
                // Dropped. One that touches a digit is kept, so that if another digit
                // follows we refuse, and never guess between one number and two.
            } else if cut_off && !self.set_aside() {
                break;
            } else if self.key.len() >= MAX_CHARS && self.key.chars().count() == MAX_CHARS {
                let too_long = self.refuse(&format!("is longer than {MAX_CHARS} characters"));
                return Err(self.doubt.take().unwrap_or(too_long));
            } else {
                self.typed.push(c);
                self.key.push(folded);
                self.line = line;
            }
        }
        match self.doubt.take() {
            Some(refusal) => Err(refusal),
            None => self.number(range).map(Some),
        }
    }

    fn end_heading(&mut self) {
        if !self.key.is_empty() {
            self.doubt = None;
        }
        self.clear();
    }

    /// Whether the word is a sample's heading, which is then left in doubt.
    fn set_aside(&mut self) -> bool {
        let may_pass =
            self.doubt.is_none() && is_heading(&self.key) && mentions(&self.key, &SAMPLE);
        if may_pass {
            self.doubt = Some(self.not_a_number());
            self.clear();
        }
        may_pass
    }

    fn not_a_number(&self) -> Error {
        self.refuse(if is_heading(&self.key) && is_numbered(&self.key) {
            "lacks a colon: after its number, or before it if that is a query"
        } else {
            "is not a whole number"
        })
    }

    fn number(&self, range: RangeInclusive<u64>) -> Result<u64, Error> {
        let key = self.key.trim_end_matches(is_invisible);
        let unlabelled = LABELS.iter().find_map(|label| key.strip_prefix(label));
        let signed = unlabelled.unwrap_or(key);
        let digits = signed.strip_prefix(['+', '-']).unwrap_or(signed);
        if signed.is_empty() {
            return Err(self.refuse("has no number after it"));
        }
        if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(self.not_a_number());
        }
        match digits.parse() {
            Ok(n) if range.contains(&n) && (n == 0 || !signed.starts_with('-')) => Ok(n),
            _ => {
                let (min, max) = range.into_inner();
                let cause = format!("{} is out of range ({min} to {max})", shorten(signed));
                Err(Error::Input(self.line, cause))
            }
        }
    }

    fn refuse(&self, cause: &str) -> Error {
        let typed = quote(self.typed.trim_end());
        Error::Input(self.line, format!("{typed} {cause}"))
    }

    fn clear(&mut self) {
        self.typed.clear();
        self.key.clear();
    }
}

/// Whether `key` is a heading but for its colon.
fn is_heading(key: &str) -> bool {
    let is_number = |rest: &str| rest.chars().all(|c| c.is_ascii_digit() || is_invisible(c));
    let mut rests = (INPUT.iter().chain(&SAMPLE)).filter_map(|word| key.strip_prefix(word));
    rests.any(|rest| is_number(rest) || is_heading(rest))
}

/// Whether it needs no colon. In `Sample Input 1`, the 1 might be a query.
fn is_title(key: &str) -> bool {
    !is_numbered(key) && is_heading(key) && mentions(key, &INPUT)
}

fn is_numbered(key: &str) -> bool {
    key.contains(|c: char| c.is_ascii_digit())
}

fn mentions(key: &str, words: &[&str]) -> bool {
    words.iter().any(|word| key.contains(word))
}

/// Whether the word goes on past a blank. Only a label goes on past a line end.
fn goes_on(key: &str, line_ends: bool) -> bool {
    let starts_label = LABELS
        .iter()
        .any(|label| label.strip_suffix('=') == Some(key));
    LABELS.contains(&key) || (!line_ends && (starts_label || is_heading(key)))
}

/// Maps full-width forms to ASCII, which they mirror in order, and lowers the case.
fn fold(c: char) -> char {
    match c {
        '\u{ff01}'..='\u{ff5e}' => char::from((c as u32 - 0xff01) as u8 + b'!'),
        _ => c,
    }
    .to_ascii_lowercase()
}

/// The soft hyphen, zero-width spaces and joiners, marks of writing direction and
/// variation selectors.
fn is_invisible(c: char) -> bool {
    matches!(c as u32, 0xad | 0x34f | 0x61c | 0x180b..=0x180f | 0x200b..=0x200f
        | 0x202a..=0x202e | 0x2060..=0x2069 | 0xfe00..=0xfe0f | 0xe0100..=0xe01ef)
}

/// The start of `text`, short enough for a message.
fn shorten(text: &str) -> String {
    match text.char_indices().nth(24) {
        Some((cut, _)) => format!("{}...", &text[..cut]),
        None => text.to_string(),
    }
}

/// `text` shortened, in quotes, with whatever could hide or disturb a terminal escaped.
pub fn quote(text: &str) -> String {
    // Std takes the Hangul fillers and the empty Braille cell for visible.
    let unseen = ['\u{115f}', '\u{1160}', '\u{2800}', '\u{3164}', '\u{ffa0}'];
    let escape = |text: String, &c: &char| text.replace(c, &c.escape_unicode().to_string());
    unseen.iter().fold(format!("{:?}", shorten(text)), escape)
}
