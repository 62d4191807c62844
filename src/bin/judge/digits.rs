//! Numbers to decimal text.

/// A number below 10^8 and the byte that follows it, ready to print.
#[derive(Clone, Copy)]
pub struct Digits {
    text: [u8; 9],
    len: u8,
}

impl Digits {
    /// Splits `n` into eight digits at once, in the lanes of one u64. Within a
    /// lane, `* 5243 >> 19` divides by 100 and `* 103 >> 10` divides by 10.
    #[inline]
    pub const fn new(n: u32, end: u8) -> Digits {
        let fours: u64 = (n / 10_000) as u64 | ((n % 10_000) as u64) << 32;
        let hundreds: u64 = ((fours * 5243) >> 19) & 0x0000_007f_0000_007f;
        let pairs: u64 = hundreds | (fours - hundreds * 100) << 16;
        let tens: u64 = ((pairs * 103) >> 10) & 0x000f_000f_000f_000f;
        let digits: u64 = tens | (pairs - tens * 10) << 8;
        // Leading zeros are the low lanes. The last lane stays, to print 0.
        let zeros: u32 = (digits | 0x0100_0000_0000_0000).trailing_zeros() / 8;
        let padded: u128 = (digits | 0x3030_3030_3030_3030) as u128 | (end as u128) << 64;
        let [text @ .., _, _, _, _, _, _, _] = (padded >> (8 * zeros)).to_le_bytes();
        let len: u8 = 9 - zeros as u8;
        Digits { text, len }
    }

    /// Puts the text at the start of `room` and returns its length. All nine
    /// bytes are copied, since a copy of fixed size needs no loop and no call.
    #[inline]
    pub fn put(&self, room: &mut [u8]) -> usize {
        room[..9].copy_from_slice(&self.text);
        self.len as usize
    }
}

/// Puts `n` and the byte `end` at the start of `room`, and returns their length.
#[inline]
pub fn put_number(n: u128, end: u8, room: &mut [u8]) -> usize {
    if n < 100_000_000 {
        return Digits::new(n as u32, end).put(room);
    }
    let text: String = n.to_string();
    room[..text.len()].copy_from_slice(text.as_bytes());
    room[text.len()] = end;
    text.len() + 1
}
