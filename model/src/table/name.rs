//! A player's name: any script, kept as typed, and unable to disturb the text around it.

use std::{fmt, str::FromStr};

use icu_properties::{
    CodePointMapData, CodePointSetData,
    props::{DefaultIgnorableCodePoint, GeneralCategory, GeneralCategoryGroup},
};
use unicode_segmentation::UnicodeSegmentation;

use crate::Player;

/// Room for thirty of the longest emoji, but not for endless combining marks.
const MAX_BYTES: usize = 1100;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name(String);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NameError {
    Empty,
    TooLong,
}

impl Name {
    pub const MAX_LETTERS: usize = 30;
}

impl FromStr for Name {
    type Err = NameError;

    fn from_str(typed: &str) -> Result<Self, NameError> {
        let kept: String = typed.chars().filter(|&c| !reaches_outside(c)).collect();
        let name = kept.split_whitespace().collect::<Vec<_>>().join(" ");
        if !name.chars().any(is_visible) {
            Err(NameError::Empty)
        } else if name.len() > MAX_BYTES || name.graphemes(true).count() > Self::MAX_LETTERS {
            Err(NameError::TooLong)
        } else {
            Ok(Self(name))
        }
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl From<Name> for Player {
    fn from(name: Name) -> Self {
        Self::Person(name.0)
    }
}

/// Whether it leaves a mark on its own.
fn is_visible(c: char) -> bool {
    const BLANK_SYMBOLS: [char; 2] = ['\u{2800}', '\u{1D159}'];
    let unseen = GeneralCategoryGroup::Mark
        .union(GeneralCategoryGroup::Separator)
        .union(GeneralCategoryGroup::Format);
    !(unseen.contains(CodePointMapData::<GeneralCategory>::new().get(c))
        || CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(c)
        || BLANK_SYMBOLS.contains(&c))
}

/// Control codes, and the direction overrides that would turn a whole sentence round.
fn reaches_outside(c: char) -> bool {
    (c.is_control() && !c.is_whitespace())
        || matches!(c, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}' | '\u{FEFF}')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_in_any_script_are_kept_as_typed() {
        for typed in ["Zoë", "مريم", "小明", "👨‍👩‍👧‍👦", "<b>Bo</b>", "می‌خواهم"]
        {
            assert_eq!(typed.parse(), Ok(Name(typed.into())));
        }
    }

    #[test]
    fn spaces_are_tidied_and_overrides_dropped() {
        assert_eq!(" Ann\r\n\tLee\u{202E}\0 ".parse(), Ok(Name("Ann Lee".into())));
    }

    #[test]
    fn a_name_with_nothing_to_see_is_refused() {
        for typed in
            [" \u{2069} ", "\u{200B}\u{200D}", "\u{3164}", "\u{2800} \u{FE0F}", "\u{301}", "\u{AD}"]
        {
            assert_eq!(typed.parse::<Name>(), Err(NameError::Empty), "{typed:?}");
        }
    }

    #[test]
    fn length_counts_letters_as_people_see_them() {
        assert!("👨‍👩‍👧‍👦".repeat(30).parse::<Name>().is_ok());
        assert_eq!("a".repeat(31).parse::<Name>(), Err(NameError::TooLong));
        assert_eq!(format!("a{}", "\u{301}".repeat(600)).parse::<Name>(), Err(NameError::TooLong));
    }
}
