//! Numbers to lines of decimal text, for the problems whose answer is one number.

/// A number below 10^8, ready to print.
#[derive(Clone, Copy)]
pub struct Line {
    /// The digits, then the newline if it fits.
    text: [u8; 8],
    len: u8,
}

impl Line {
    /// Splits `n` into eight digits at once, in the lanes of one u64. Within a
    /// lane, `* 5243 >> 19` divides by 100 and `* 103 >> 10` divides by 10.
    #[inline]
    pub const fn new(n: u32) -> Line {
        let fours: u64 = (n / 10_000) as u64 | ((n % 10_000) as u64) << 32;
        let hundreds: u64 = ((fours * 5243) >> 19) & 0x0000_007f_0000_007f;
        let pairs: u64 = hundreds | (fours - hundreds * 100) << 16;
        let tens: u64 = ((pairs * 103) >> 10) & 0x000f_000f_000f_000f;
        let digits: u64 = tens | (pairs - tens * 10) << 8;
        // Leading zeros are the low lanes. The last lane stays, to print 0.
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
