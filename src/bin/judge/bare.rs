//! Parses the one form that large inputs are made of, a short number and a
//! blank. It works on eight bytes at once, as the lanes of one u64.

use std::num::NonZeroU64;

/// How many bytes `parse` looks at: seven digits and CRLF.
pub const LOOKAHEAD: usize = 9;

const LANES: u64 = 0x0101_0101_0101_0101;
const TOP_BITS: u64 = LANES * 0x80;

/// Takes one to seven digits and then LF, CRLF, a space or a tab. Returns the
/// number, and its length with that blank.
#[inline(always)]
pub fn parse(text: &[u8]) -> Option<(u64, usize)> {
    let mut word: [u8; 8] = [0; 8];
    word.copy_from_slice(&text[..8]);
    // A digit's lane now holds its value. Blanks come before '0', so theirs go negative.
    let values: u64 = u64::from_le_bytes(word).wrapping_sub(LANES * b'0' as u64);
    let first_sign_bit: u32 = NonZeroU64::new(values & TOP_BITS)?.trailing_zeros();
    let count: usize = first_sign_bit as usize / 8;
    if count == 0 {
        return None;
    }
    // Shift out that lane and all after it; zeros come in as leading digits.
    let digits: u64 = values << (64 + 7 - first_sign_bit);
    // Adding 118 lifts a lane of 10 to 127, which was no digit, to its top bit.
    if (digits + LANES * 118) & TOP_BITS != 0 {
        return None;
    }
    // Five digits take one join; longer numbers are split before their last five.
    let n: u64 = if count <= 5 {
        join(digits)
    } else {
        join(digits << 40) * 100_000 + join(digits >> 24 << 24)
    };
    if text[count] == b'\n' || text[count] == b' ' {
        Some((n, count + 1))
    } else if text[count..count + 2] == *b"\r\n" {
        Some((n, count + 2))
    } else {
        (text[count] == b'\t').then_some((n, count + 1))
    }
}

/// The number whose digits, five at most, are in the highest lanes.
#[inline(always)]
fn join(digits: u64) -> u64 {
    // Ten times each digit plus the next makes three pairs a, b, c, 16 bits apart.
    let pairs: u64 = (digits.wrapping_mul((10 << 8) + 1) >> 24) & 0x00ff_00ff_00ff;
    // This leaves 10000a + 100b + c in the top 18 bits. The products that start 16
    // bits higher are multiples of four, so they fall off the end.
    pairs.wrapping_mul((10_000 << 46) + (100 << 30) + (1 << 14)) >> 46
}
