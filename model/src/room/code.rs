//! The six characters that are written on a wall.

use std::{fmt, str::FromStr};

use serde_with::{DeserializeFromStr, SerializeDisplay};

use crate::UnknownWord;

/// None can be mistaken for another, and with no vowels they spell no words.
const ALPHABET: &[u8] = b"CDFGHJKMNPQRTVWXY3479";

#[derive(Clone, Copy, Debug, PartialEq, Eq, SerializeDisplay, DeserializeFromStr)]
pub struct Code([u8; 6]);

impl Code {
    pub fn random() -> Self {
        Self(std::array::from_fn(|_| ALPHABET[rand::random_range(0..ALPHABET.len())]))
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&String::from_utf8_lossy(&self.0))
    }
}

/// Reads any letter case, full-width characters, Arabic digits, spaces and dashes, or a whole link.
impl FromStr for Code {
    type Err = UnknownWord;

    fn from_str(typed: &str) -> Result<Self, UnknownWord> {
        let typed = typed.trim().trim_end_matches('/').rsplit('/').next().unwrap_or_default();
        let characters =
            typed.chars().map(kalah_engine::plain_char).filter(|c| c.is_alphanumeric());
        let known =
            |c: char| ALPHABET.iter().copied().find(|&byte| c.eq_ignore_ascii_case(&byte.into()));
        let bytes: Option<Vec<u8>> = characters.map(known).collect();
        bytes.and_then(|bytes| bytes.try_into().ok()).map(Self).ok_or(UnknownWord)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_is_read_as_children_type_it() {
        for typed in [
            "kfp347",
            " KFP 347 ",
            "Kfp-347.",
            "ｋｆｐ３４７",
            "kfp٣٤٧",
            "https://kalah.example/r/KFP347/",
        ] {
            assert_eq!(typed.parse::<Code>().unwrap().to_string(), "KFP347", "{typed}");
        }
        for typed in ["", "KFP34", "KFP3477", "KFP340", "KFP34é"] {
            assert_eq!(typed.parse::<Code>(), Err(UnknownWord), "{typed}");
        }
    }

    #[test]
    fn no_code_has_a_character_that_looks_like_another() {
        assert!(ALPHABET.iter().all(|byte| !b"0O1IL2Z5S8B6U".contains(byte)));
        let code = Code::random();
        assert_eq!(code.to_string().parse(), Ok(code));
    }
}
