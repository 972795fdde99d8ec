//! Bindings go by a key's place, so that WASD is the same shape everywhere. Prompts and shortcuts go by its letter.

use std::collections::BTreeMap;

/// The end of the Latin alphabets in Unicode.
const LAST_LATIN: char = '\u{24f}';

/// Whose lettering a pad has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Maker {
    #[default]
    Xbox,
    PlayStation,
    Nintendo,
}

/// What is printed on each key. A place is known by what a US keyboard has there, in lower case.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct KeyboardLayout(BTreeMap<char, char>);

impl KeyboardLayout {
    /// From each place and what it types. A keyboard for another alphabet has the US letters printed on it as well,
    /// and every keyboard has the digits, even where they need Shift.
    pub fn new(typed: impl IntoIterator<Item = (char, char)>) -> Self {
        let is_printed = |&(place, letter): &(char, char)| {
            !place.is_ascii_digit() && letter <= LAST_LATIN && !letter.is_control() && !letter.is_whitespace()
        };
        let letters: BTreeMap<_, _> =
            typed.into_iter().filter(is_printed).map(|(place, letter)| (place, letter.to_ascii_lowercase())).collect();
        if letters.values().any(char::is_ascii_alphabetic) { Self(letters) } else { Self::default() }
    }

    pub fn at(&self, place: char) -> char {
        self.0.get(&place).copied().unwrap_or(place)
    }

    /// The label of the key that a US keyboard labels like this.
    pub(super) fn label(&self, us: String) -> String {
        let Ok(place) = us.parse::<char>() else { return us };
        let letter = self.at(place.to_ascii_lowercase());
        // The capital of ß is two letters.
        if letter.to_uppercase().len() == 1 { letter.to_uppercase().collect() } else { letter.into() }
    }
}
