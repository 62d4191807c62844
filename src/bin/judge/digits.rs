//! Decimal digits, read and printed several at a time. A u64 holds eight characters,
//! one in each byte or "lane", the first lowest, so that one step works on them all.

/// 1 in every lane.
const LANES: u64 = 0x0101_0101_0101_0101;
const ZEROS: u64 = LANES * b'0' as u64;
const SIGN_BITS: u64 = LANES * 0x80;

/// The bytes that `leading_number` needs: 19 digits, which always fit u64, and a blank.
pub const LOOKAHEAD: usize = 20;

/// For a text that starts with a digit: the value and the count of its first digits,
/// 19 at most. It may give up if what follows them is no blank.
#[inline(always)]
pub fn leading_number(text: &[u8]) -> Option<(u64, usize)> {
    let mut lanes = [0; 8];
    lanes.copy_from_slice(&text[..8]);
    // A digit's lane now holds its value. Blanks come before '0', so theirs go negative.
    let values = u64::from_le_bytes(lanes).wrapping_sub(ZEROS);
    let signs_of_six = values & (SIGN_BITS >> 16);
    if signs_of_six != 0 {
        // The first such lane and all after it are shifted out, and leading zeros in.
        let sign = signs_of_six.trailing_zeros();
        return Some((join(values << (64 + 7 - sign))?, sign as usize / 8));
    }
    // No judge sends more than five digits. The rest go one at a time.
    let (mut n, mut len) = (join(values << 24)?, 5);
    while len < LOOKAHEAD - 1 && text[len].is_ascii_digit() {
        (n, len) = (10 * n + u64::from(text[len] - b'0'), len + 1);
    }
    Some((n, len))
}

/// The number whose digits, five at most, are in the highest lanes, if they are digits.
fn join(digits: u64) -> Option<u64> {
    // Ten times each digit plus the next makes three pairs a, b, c, 16 bits apart.
    let pairs = (digits.wrapping_mul((10 << 8) + 1) >> 24) & 0x00ff_00ff_00ff;
    // This leaves 10000a + 100b + c in the top 18 bits. The products that start 16
    // bits higher are multiples of four, so they fall off the end.
    let n = pairs.wrapping_mul((10_000 << 46) + (100 << 30) + (1 << 14)) >> 46;
    // Adding 118 lifts a lane of 10 to 127, which was no digit, to its sign bit.
    ((digits + LANES * 118) & SIGN_BITS == 0).then_some(n)
}

/// The four digits of each number below 10000, one to a lane.
static FOURS: [u32; 10_000] = {
    let (mut table, mut n) = ([0; 10_000], 1);
    while n < 10_000 {
        table[n] = table[n / 10] >> 8 | (n as u32 % 10) << 24;
        n += 1;
    }
    table
};

/// Puts `n` and a newline at the start of `room`, and returns their length.
#[inline(always)]
pub fn line(n: u128, room: &mut [u8]) -> usize {
    let (start, low) = match n {
        0..=99_999_999 => (0, n as usize),
        _ => all_but_eight(n, room),
    };
    let digits = u64::from(FOURS[low / 10_000]) | u64::from(FOURS[low % 10_000]) << 32;
    // Leading zeros are shifted out, except in the last lane, so that 0 prints.
    let zeros = (digits | 1 << 56).trailing_zeros() as usize / 8 * usize::from(start == 0);
    room[start..start + 8].copy_from_slice(&((digits + ZEROS) >> (8 * zeros)).to_le_bytes());
    room[start + 8 - zeros] = b'\n';
    start + 9 - zeros
}

/// Prints `n` without its last eight digits. Returns where they go, and their value.
fn all_but_eight(n: u128, room: &mut [u8]) -> (usize, usize) {
    let high = match n >> 64 {
        // A u64 divides several times as fast.
        0 => u128::from(n as u64 / 100_000_000),
        _ => n / 100_000_000,
    };
    (line(high, room) - 1, (n - high * 100_000_000) as usize)
}
