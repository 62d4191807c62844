//! Numbers to lines of decimal text, for the problems whose answer is one number.

/// The digits of 0000 to 9999, one to a byte, the first digit lowest.
const FOUR_DIGITS: &[u32; 10_000] = &{
    let mut table: [u32; 10_000] = [0; 10_000];
    let mut n: usize = 1;
    while n < table.len() {
        table[n] = table[n / 10] >> 8 | (n as u32 % 10) << 24;
        n += 1;
    }
    table
};

/// A number below 10^8, ready to print.
#[derive(Clone, Copy)]
pub struct Line {
    /// The digits, then the newline if it fits.
    text: [u8; 8],
    len: u8,
}

impl Line {
    /// Looks up all eight digits, then shifts the leading zeros out.
    #[inline]
    pub const fn new(n: u32) -> Line {
        let (high, low): (usize, usize) = ((n / 10_000) as usize, (n % 10_000) as usize);
        let digits: u64 = FOUR_DIGITS[high] as u64 | (FOUR_DIGITS[low] as u64) << 32;
        // The last digit always stays, so that 0 prints.
        let zeros: u32 = (digits | 0x0100_0000_0000_0000).trailing_zeros() / 8;
        let padded: u128 = (digits | 0x3030_3030_3030_3030) as u128 | (b'\n' as u128) << 64;
        Line {
            text: ((padded >> (8 * zeros)) as u64).to_le_bytes(),
            len: 9 - zeros as u8,
        }
    }

    /// Puts the line at the start of `room` and returns its length. Nine bytes are
    /// written whatever the length, since that needs no loop and no branch.
    #[inline]
    pub fn put(&self, room: &mut [u8]) -> usize {
        room[..8].copy_from_slice(&self.text);
        room[8] = b'\n';
        self.len as usize
    }
}
