//! The fast reader. It knows one form only, a short number and a blank, and
//! works on eight bytes at once, as the lanes of one u64.

use std::num::NonZeroU64;

const LANES: u64 = 0x0101_0101_0101_0101;
const TOP_BITS: u64 = LANES * 0x80;

/// Takes one to seven digits and then LF, CRLF, a space or a tab off `bytes`, and
/// counts the line. Takes nothing if it finds anything else, if the number is not
/// in `min..=max`, or if fewer than nine bytes are left.
#[inline(always)]
pub fn bare_number(bytes: &mut &[u8], line: &mut u64, min: u64, max: u64) -> Option<u64> {
    let text: &[u8] = bytes;
    if text.len() < 9 {
        return None;
    }
    let mut word: [u8; 8] = [0; 8];
    word.copy_from_slice(&text[..8]);
    // A digit's lane now holds its value. Blanks come before '0', so theirs go negative.
    let values: u64 = u64::from_le_bytes(word).wrapping_sub(LANES * b'0' as u64);
    let len: usize = NonZeroU64::new(values & TOP_BITS)?.trailing_zeros() as usize / 8;
    if len == 0 {
        return None;
    }
    // Shift out what follows the number; zeros come in as leading digits.
    let digits: u64 = values << (64 - 8 * len);
    // Adding 118 lifts a lane of 10 to 127, which was no digit, to its top bit.
    if (digits + LANES * 118) & TOP_BITS != 0 {
        return None;
    }
    let n: u64 = join(digits);
    if n < min || n > max {
        return None;
    }
    if text[len] == b'\n' {
        *line += 1;
        *bytes = &text[1..][len..];
    } else if text[len..len + 2] == *b"\r\n" {
        *line += 1;
        *bytes = &text[2..][len..];
    } else if text[len] == b' ' || text[len] == b'\t' {
        *bytes = &text[1..][len..];
    } else {
        return None;
    }
    Some(n)
}

/// The number whose digits are in the lanes, the first digit lowest. Each
/// multiplication joins neighbours: digits to pairs, to fours, to all eight.
#[inline(always)]
fn join(digits: u64) -> u64 {
    let pairs: u64 = (digits.wrapping_mul((10 << 8) + 1) >> 8) & 0x00ff_00ff_00ff_00ff;
    let fours: u64 = pairs.wrapping_mul((100 << 16) + 1) >> 16;
    (fours & 0xffff) * 10_000 + (fours >> 32)
}
