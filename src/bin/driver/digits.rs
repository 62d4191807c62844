//! Decimal digits, read and printed several at a time. A u64 holds eight characters,
//! one in each byte or "lane", the first lowest, so that one step works on them all.

/// 1 in every lane.
const LANES: u64 = 0x0101_0101_0101_0101;
const ZEROS: u64 = LANES * b'0' as u64;
const SIGN_BITS: u64 = LANES * 0x80;

/// The bytes that `leading_number` needs: 19 digits, which always fit u64, and a blank.
pub const LOOKAHEAD: usize = 20;

/// For a text that starts with ASCII from '0' on: the value and the count of its first
/// digits, 19 at most. It may give up if what follows them is no blank.
#[inline(always)]
pub fn leading_number(text: &[u8]) -> Option<(u64, usize)> {
    let mut lanes = [0; 8];
    lanes.copy_from_slice(&text[..8]);
    // A digit's lane now holds its value. Blanks come before '0', so theirs go negative.
    let values = u64::from_le_bytes(lanes).wrapping_sub(ZEROS);
    if values & SIGN_BITS != 0 {
        // The first such lane and all after it are shifted out, and leading zeros in.
        let sign = (values & SIGN_BITS).trailing_zeros();
        return Some((join(values << (64 + 7 - sign))?, sign as usize / 8));
    }
    // Digits past the eighth go one at a time.
    let (mut n, mut len) = (join(values)?, 8);
    while len < LOOKAHEAD - 1 && text[len].is_ascii_digit() {
        (n, len) = (10 * n + u64::from(text[len] - b'0'), len + 1);
    }
    Some((n, len))
}

/// The number that eight lanes make, if they are digits. They are joined in twos,
/// then fours: each product adds a multiple of every part to the next, as in 10a + b.
fn join(digits: u64) -> Option<u64> {
    let twos = (digits.wrapping_mul((10 << 8) + 1) >> 8) & 0x00ff_00ff_00ff_00ff;
    let fours = twos.wrapping_mul((100 << 16) + 1);
    let eight = u64::from(fours as u32 >> 16) * 10_000 + (fours >> 48);
    // Adding 118 lifts a lane of 10 to 127, which was no digit, to its sign bit.
    ((digits + LANES * 118) & SIGN_BITS == 0).then_some(eight)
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

/// Numbers are printed in groups of eight digits.
const GROUP: u64 = 100_000_000;

/// Puts `n` and a newline at the start of `room`, and returns their length. It may
/// write to 40 bytes, as a u128 has up to 39 digits.
#[inline(always)]
pub fn line(n: u128, room: &mut [u8]) -> usize {
    let len = match n as u64 {
        _ if n >> 64 != 0 => past_u64(n, room),
        n if n < GROUP => first_group(split(n), room),
        n if n < GROUP * GROUP => next_group(n % GROUP, first_group(split(n / GROUP), room), room),
        n => {
            // A u64 has four digits at most before its last sixteen.
            let top = FOURS[(n / (GROUP * GROUP)) as usize];
            let len = first_group(u64::from(top) << 32, room);
            next_group(n % GROUP, next_group(n / GROUP % GROUP, len, room), room)
        }
    };
    room[len] = b'\n';
    len + 1
}

/// Kept apart, as a u128 takes several times as long to divide.
#[cold]
fn past_u64(n: u128, room: &mut [u8]) -> usize {
    let group = u128::from(GROUP);
    next_group((n % group) as u64, line(n / group, room) - 1, room)
}

fn first_group(digits: u64, room: &mut [u8]) -> usize {
    // Leading zeros are shifted out, except in the last lane, so that 0 prints.
    let zeros = (digits | 1 << 56).trailing_zeros() as usize / 8;
    room[..8].copy_from_slice(&((digits + ZEROS) >> (8 * zeros)).to_le_bytes());
    8 - zeros
}

#[inline(always)]
fn next_group(group: u64, len: usize, room: &mut [u8]) -> usize {
    room[len..len + 8].copy_from_slice(&(split(group) + ZEROS).to_le_bytes());
    len + 8
}

/// The reverse of `join`.
fn split(group: u64) -> u64 {
    let (high, low) = (group as u32 / 10_000, group as u32 % 10_000);
    u64::from(FOURS[high as usize]) | u64::from(FOURS[low as usize]) << 32
}
