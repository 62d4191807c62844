//! Bytes to characters: UTF-8, or UTF-16 from its byte-order mark onwards. Bare
//! numbers, which large inputs are made of, have a fast path that skips this step.

use super::{digits, Error};
use std::io::{BufRead, BufReader, Read};

pub const BYTE_ORDER_MARK: char = '\u{feff}';
/// Ctrl-Z, which ends a DOS file, stands for the end of any input.
pub const END: char = '\u{1a}';
const NOT_TEXT: &str =
    "the input is not UTF-8, nor UTF-16 with a byte-order mark; save the file as UTF-8";
/// Bytes per read. From 128 KiB, glibc puts a buffer 16 bytes past a page boundary,
/// where some AMD processors are far slower to copy into it.
const BLOCK: usize = 120 * 1024;

pub struct Input<'a> {
    source: BufReader<&'a mut dyn Read>,
    /// How two bytes make a UTF-16 unit, once a mark has told us.
    utf16: Option<fn([u8; 2]) -> u16>,
    /// The line being read, counted from 1, and the character read last.
    line: u64,
    last: char,
}

impl<'a> Input<'a> {
    pub fn new(source: &'a mut dyn Read) -> Input<'a> {
        Input {
            source: BufReader::with_capacity(BLOCK, source),
            utf16: None,
            line: 1,
            last: ' ',
        }
    }

    /// Whether the next character, of up to four bytes, may need a read.
    pub fn may_block(&self) -> bool {
        self.source.buffer().len() < 4
    }

    /// The next character, and the line that it is on.
    pub fn char(&mut self) -> Result<(char, u64), Error> {
        let (line, last) = (self.line, self.last);
        if last == END {
            return Ok((END, line));
        }
        // No text holds NUL; binary files do, and so does UTF-16 with no byte-order mark.
        let c = self.decode()?.filter(|&c| c != '\0');
        self.last = c.ok_or_else(|| Error::Input(line, NOT_TEXT.into()))?;
        self.line += u64::from(line_ends(last, self.last));
        Ok((self.last, line))
    }

    /// Takes bytes until they make a character, or never will.
    fn decode(&mut self) -> Result<Option<char>, Error> {
        let mut bytes = [0; 4];
        for len in 1..=4 {
            bytes[len - 1] = match (&mut self.source).bytes().next() {
                Some(byte) => byte.map_err(Error::Read)?,
                // DOS tools append Ctrl-Z as a single byte, even to UTF-16.
                None => return Ok(matches!(bytes[..len - 1], [] | [0x1a]).then_some(END)),
            };
            let c = match (&bytes[..len], self.utf16) {
                (&[ascii @ 0..=0x7f], None) => Some(ascii.into()),
                ([0xff, 0xfe], _) => self.switch_to(u16::from_le_bytes),
                ([0xfe, 0xff], _) => self.switch_to(u16::from_be_bytes),
                (bytes, None) => match std::str::from_utf8(bytes) {
                    Err(cause) if len > 1 && cause.error_len().is_some() => break,
                    text => text.ok().and_then(|text| text.chars().next()),
                },
                (bytes, Some(unit)) => {
                    let units = bytes.chunks_exact(2).map(|pair| unit([pair[0], pair[1]]));
                    char::decode_utf16(units).next().and_then(Result::ok)
                }
            };
            if c.is_some() {
                return Ok(c);
            }
        }
        Ok(None)
    }

    fn switch_to(&mut self, unit: fn([u8; 2]) -> u16) -> Option<char> {
        self.utf16 = Some(unit);
        Some(BYTE_ORDER_MARK)
    }

    /// The fast path, for use between numbers. Offers `take` each run of ASCII digits
    /// that an ASCII blank ends. Stops at one that it declines, at any other text, or
    /// near the end of what has been read, and leaves the rest to `char`.
    #[inline(never)]
    pub fn bare_numbers(&mut self, mut take: impl FnMut(u64) -> bool) {
        let text = self.source.buffer();
        if self.utf16.is_some() || self.last == END {
            return;
        }
        // The usual blank is tried first.
        let is_blank = |byte: u8| byte == b'\n' || byte.is_ascii_whitespace();
        // The position is a local variable, so that it stays in a register.
        let mut rest = text;
        while rest.len() >= digits::LOOKAHEAD {
            rest = match rest[0] {
                // One comparison, as `leading_number` turns letters down.
                b'0'..=0x7f => match digits::leading_number(rest) {
                    Some((n, len)) if is_blank(rest[len]) && take(n) => &rest[1..][len..],
                    _ => break,
                },
                blank if blank.is_ascii_whitespace() => &rest[1..],
                _ => break,
            };
        }
        if let taken @ &[first, ..] = &text[..text.len() - rest.len()] {
            self.line += u64::from(line_ends(self.last, first.into())) + later_line_ends(taken);
            self.last = taken[taken.len() - 1].into();
            self.source.consume(taken.len());
        }
    }
}

/// 1 if `c` ends a line, else 0. In CRLF, the CR has done so.
fn line_ends(last: char, c: char) -> u8 {
    u8::from((c == '\r') | ((c == '\n') & (last != '\r')))
}

/// Counts from the second byte on. In u8, a chunk at a time, that becomes vector code.
fn later_line_ends(text: &[u8]) -> u64 {
    let ends = |(&last, &c): (&u8, &u8)| line_ends(last.into(), c.into());
    let count = |(lasts, chunk): (&[u8], &[u8])| lasts.iter().zip(chunk).map(ends).sum::<u8>();
    let chunks = text.chunks(224).zip(text[1..].chunks(224));
    chunks.map(count).map(u64::from).sum()
}
