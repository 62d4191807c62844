//! Characters to numbers. Only blanks and the labels below are ever skipped:
//! skipping unknown text would answer the numbers of a pasted `Sample Output`.

use super::decode::BYTE_ORDER_MARK;
use super::error::{quote, shorten};
use std::ops::RangeInclusive;

const MAX_CHARS: usize = 64;

/// Skipped when a colon or the end of the line follows. So `Sample Input 1`,
/// where the 1 may number the sample, is refused.
const TITLES: [&str; 8] = [
    "input",
    "sampleinput",
    "输入",
    "輸入",
    "输入样例",
    "輸入樣例",
    "样例输入",
    "樣例輸入",
];

/// The number or label being read.
pub struct Token {
    range: RangeInclusive<u64>,
    /// As typed, for messages.
    text: String,
    /// As matched: half-width, lower case, without blanks.
    key: String,
    chars: usize,
}

impl Token {
    pub fn new(range: RangeInclusive<u64>) -> Token {
        Token {
            range,
            text: String::new(),
            key: String::new(),
            chars: 0,
        }
    }

    pub fn is_empty(&self) -> bool {
        self.chars == 0
    }

    /// Takes one character, with `'\n'` for any line end, and returns the
    /// number that it completes, if any.
    pub fn push(&mut self, c: char) -> Result<Option<u64>, String> {
        let blank: bool = c.is_whitespace() || c == BYTE_ORDER_MARK;
        let folded: char = fold(c);
        if (c == '\n' || folded == ':') && self.is_title() {
            self.clear();
        } else if blank && self.is_empty() {
            // Between tokens.
        } else if blank && c != '\n' && self.label_goes_on() {
            if !self.text.ends_with(' ') {
                self.text.push(' ');
            }
        } else if blank {
            let n: u64 = self.number()?;
            self.clear();
            return Ok(Some(n));
        } else if is_invisible(c) && !self.key.ends_with(|last: char| last.is_ascii_digit()) {
            // Dropped. After a digit it is kept, so that if another digit
            // follows we refuse, and never guess between one number and two.
        } else if self.chars == MAX_CHARS {
            let text: String = quote(&self.text);
            return Err(format!("{text} is longer than {MAX_CHARS} characters"));
        } else {
            self.text.push(c);
            self.key.push(folded);
            self.chars += 1;
        }
        Ok(None)
    }

    fn is_title(&self) -> bool {
        TITLES.contains(&&self.key[..])
    }

    fn label_goes_on(&self) -> bool {
        matches!(&self.key[..], "n" | "n=" | "sample") || self.is_title()
    }

    fn number(&self) -> Result<u64, String> {
        let key: &str = self.key.trim_end_matches(is_invisible);
        let signed: &str = key.strip_prefix("n=").unwrap_or(key);
        let digits: &str = signed.strip_prefix(['+', '-']).unwrap_or(signed);
        let refuse = |cause: &str| Err(format!("{} {cause}", quote(self.text.trim_end())));
        if signed.is_empty() {
            return refuse("has no number after it");
        }
        if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
            return refuse("is not a whole number");
        }
        match digits.parse::<u64>() {
            Ok(n) if self.range.contains(&n) && (n == 0 || !signed.starts_with('-')) => Ok(n),
            _ => Err(format!(
                "{} is out of range ({} to {})",
                shorten(signed),
                self.range.start(),
                self.range.end()
            )),
        }
    }

    fn clear(&mut self) {
        self.text.clear();
        self.key.clear();
        self.chars = 0;
    }
}

/// Maps full-width forms to ASCII, which they mirror in order, and lowers the case.
fn fold(c: char) -> char {
    match c {
        '！'..='～' => ((c as u32 - '！' as u32) as u8 + b'!') as char,
        _ => c,
    }
    .to_ascii_lowercase()
}

/// The soft hyphen, zero-width spaces and joiners, marks of writing direction and
/// variation selectors.
fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{180e}' | '\u{200b}'..='\u{200f}'
        | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{fe00}'..='\u{fe0f}')
}
