//! From a level file's bytes to text, and back to the same bytes.

use yore::code_pages::CP1252;

#[derive(Clone, Copy)]
pub enum Encoding {
    Utf8,
    Utf16 {
        big_endian: bool,
    },
    /// What Windows calls "ANSI" in the West. Every byte is a character, so it never fails.
    Windows1252,
}

impl Encoding {
    /// The text, with any byte-order mark still in it, and the encoding that it was in.
    pub fn decode(bytes: &[u8]) -> (String, Encoding) {
        // A level starts with a mark or an ASCII character, so two bytes give UTF-16 away.
        let big_endian = match bytes {
            [0xFF, 0xFE, ..] | [1..=0x7F, 0, ..] => false,
            [0xFE, 0xFF, ..] | [0, 1..=0x7F, ..] => true,
            _ => {
                return match str::from_utf8(bytes) {
                    Ok(text) => (text.into(), Encoding::Utf8),
                    Err(_) => (CP1252.decode(bytes).into(), Encoding::Windows1252),
                };
            }
        };
        let unit = if big_endian { u16::from_be_bytes } else { u16::from_le_bytes };
        let units: Vec<u16> = bytes.as_chunks().0.iter().copied().map(unit).collect();
        (String::from_utf16_lossy(&units), Encoding::Utf16 { big_endian })
    }

    pub fn encode(self, text: &str) -> Vec<u8> {
        match self {
            Encoding::Utf8 => text.into(),
            Encoding::Windows1252 => CP1252.encode_lossy(text, b'?').into(),
            Encoding::Utf16 { big_endian } => {
                let bytes = if big_endian { u16::to_be_bytes } else { u16::to_le_bytes };
                text.encode_utf16().flat_map(bytes).collect()
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Encoding;

    #[test]
    fn windows_punctuation_is_read_and_every_byte_survives() {
        assert_eq!(Encoding::decode(b"Zo\xEB\x92s \x96 \x805").0, "Zoë’s – €5");
        let bytes: Vec<u8> = (0..=255).cycle().skip(0x20).take(256).collect();
        let (text, encoding) = Encoding::decode(&bytes);
        assert_eq!(encoding.encode(&text), bytes);
    }
}
