//! Bytes to characters: UTF-8, or UTF-16 from its byte-order mark onwards.

pub const BYTE_ORDER_MARK: char = '\u{feff}';
pub const CTRL_Z: char = '\u{1a}';

const NOT_TEXT: &str = "the input is not UTF-8 or marked UTF-16 text; save the file as UTF-8";

#[derive(Default)]
pub struct Decoder {
    /// How two bytes make a UTF-16 unit, once a mark has told us.
    utf16: Option<fn([u8; 2]) -> u16>,
    /// The bytes so far of an unfinished character, three at most.
    partial: Vec<u8>,
}

impl Decoder {
    /// Whether an ASCII byte would now stand for itself.
    pub fn expects_ascii(&self) -> bool {
        self.utf16.is_none() && self.partial.is_empty()
    }

    /// Takes a byte and returns the character that it completes, if any. `None`,
    /// the end of the input, reads as Ctrl-Z.
    pub fn push(&mut self, byte: Option<u8>) -> Result<Option<char>, String> {
        let byte: u8 = match (byte, &self.partial[..]) {
            (Some(byte @ 1..=0x7f), []) if self.utf16.is_none() => return Ok(Some(byte as char)),
            (Some(byte), _) => byte,
            // DOS tools append Ctrl-Z as a single byte, even to UTF-16.
            (None, [] | [0x1a]) => return Ok(Some(CTRL_Z)),
            (None, _) => return Err(NOT_TEXT.to_string()),
        };
        self.partial.push(byte);
        let decoded: Option<char> = match (&self.partial[..], self.utf16) {
            ([0xff] | [0xfe], _) => return Ok(None),
            ([0xff, 0xfe], _) => self.switch_to(u16::from_le_bytes),
            ([0xfe, 0xff], _) => self.switch_to(u16::from_be_bytes),
            (bytes, None) => match std::str::from_utf8(bytes) {
                Err(cause) if cause.error_len().is_none() => return Ok(None),
                text => text.ok().and_then(|text| text.chars().next()),
            },
            (bytes, Some(unit)) => {
                let units = bytes.chunks_exact(2).map(|pair| unit([pair[0], pair[1]]));
                match char::decode_utf16(units).next() {
                    Some(Ok(c)) => Some(c),
                    _ if bytes.len() < 4 => return Ok(None),
                    _ => None,
                }
            }
        };
        self.partial.clear();
        match decoded {
            // No text holds NUL; binary files and unmarked UTF-16 do.
            None | Some('\0') => Err(NOT_TEXT.to_string()),
            character => Ok(character),
        }
    }

    fn switch_to(&mut self, unit: fn([u8; 2]) -> u16) -> Option<char> {
        self.utf16 = Some(unit);
        Some(BYTE_ORDER_MARK)
    }
}
