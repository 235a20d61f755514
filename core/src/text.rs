//! Text as editors save it: UTF-8, UTF-16 or Windows-1252, with or without a byte order mark.
//!
//! A general decoder would bring every other encoding's tables into the page.

/// Windows-1252's bytes from 0x80 to 0x9f, where Latin-1 has only control codes.
const WINDOWS: &str = "€\u{fffd}‚ƒ„…†‡ˆ‰Š‹Œ\u{fffd}Ž\u{fffd}\u{fffd}‘’“”•–—˜™š›œ\u{fffd}žŸ";

/// How some bytes spell their text.
#[derive(Clone, Copy)]
pub enum Encoding {
    /// UTF-8, in which a byte that makes no sense is taken for Windows-1252.
    Bytes,
    /// UTF-16, with the way to read a unit.
    Utf16(fn([u8; 2]) -> u16),
}

impl Encoding {
    /// Without a mark, UTF-16 shows in the zero that goes with each ASCII letter.
    pub fn of(start: &[u8]) -> Self {
        let pairs = start.as_chunks::<2>().0;
        let is_padded = |zero: usize| {
            2 * pairs.iter().filter(|pair| pair[zero] == 0 && pair[1 - zero] != 0).count() > pairs.len()
        };
        match start {
            [0xff, 0xfe, ..] => Self::Utf16(u16::from_le_bytes),
            [0xfe, 0xff, ..] => Self::Utf16(u16::from_be_bytes),
            _ if is_padded(1) => Self::Utf16(u16::from_le_bytes),
            _ if is_padded(0) => Self::Utf16(u16::from_be_bytes),
            _ => Self::Bytes,
        }
    }

    /// Appends what `bytes` say, and returns how many were used. Unless they are the last, a split character waits.
    pub fn decode(self, bytes: &[u8], are_last: bool, text: &mut String) -> usize {
        let Self::Utf16(unit) = self else {
            let mut used = 0;
            for chunk in bytes.utf8_chunks() {
                text.push_str(chunk.valid());
                used += chunk.valid().len();
                if are_last || used + chunk.invalid().len() < bytes.len() {
                    text.extend(chunk.invalid().iter().map(|&byte| latin(byte)));
                    used += chunk.invalid().len();
                }
            }
            return used;
        };
        let (pairs, odd) = bytes.as_chunks::<2>();
        let mut units: Vec<_> = pairs.iter().copied().map(unit).collect();
        units.pop_if(|unit| !are_last && (0xd800..0xdc00).contains(unit));
        text.push_str(&String::from_utf16_lossy(&units));
        text.extend((are_last && !odd.is_empty()).then_some(char::REPLACEMENT_CHARACTER));
        if are_last { bytes.len() } else { 2 * units.len() }
    }
}

/// The character that a byte is in Windows-1252, and so in Latin-1.
pub fn latin(byte: u8) -> char {
    byte.checked_sub(0x80).and_then(|index| WINDOWS.chars().nth(index.into())).unwrap_or(byte.into())
}

/// The text of a whole file, without its byte order mark.
pub fn decode(bytes: &[u8]) -> String {
    let mut text = String::new();
    Encoding::of(bytes).decode(bytes, true, &mut text);
    text.strip_prefix('\u{feff}').map(String::from).unwrap_or(text)
}
