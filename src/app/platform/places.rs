//! The keys that a layout can move. A place is known by what a US keyboard types there.

use macroquad::miniquad::KeyCode::{self, *};

/// Each row from the left, after the scan code of its first key.
#[rustfmt::skip]
const ROWS: [(u8, &str, &[KeyCode]); 4] = [
    (0x02, "1234567890-=", &[Key1, Key2, Key3, Key4, Key5, Key6, Key7, Key8, Key9, Key0, Minus, Equal]),
    (0x10, "qwertyuiop[]", &[Q, W, E, R, T, Y, U, I, O, P, LeftBracket, RightBracket]),
    (0x1e, "asdfghjkl;'`", &[A, S, D, F, G, H, J, K, L, Semicolon, Apostrophe, GraveAccent]),
    (0x2b, "\\zxcvbnm,./", &[Backslash, Z, X, C, V, B, N, M, Comma, Period, Slash]),
];

#[derive(Clone, Copy)]
pub struct KeyPlace {
    pub letter: char,
    pub code: KeyCode,
    /// The PC's number for it, which Windows and Linux both use.
    #[cfg_attr(target_os = "macos", expect(dead_code))]
    pub scan: u8,
}

pub fn all() -> impl Iterator<Item = KeyPlace> {
    ROWS.into_iter().flat_map(|(first, letters, codes)| {
        letters.chars().zip(codes).zip(first..).map(|((letter, &code), scan)| KeyPlace { letter, code, scan })
    })
}

pub fn letter_of(code: KeyCode) -> Option<char> {
    all().find(|place| place.code == code).map(|place| place.letter)
}

pub fn code_of(letter: char) -> Option<KeyCode> {
    all().find(|place| place.letter == letter).map(|place| place.code)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// miniquad numbers a key as its capital, but for the accent.
    #[test]
    fn each_letter_stands_beside_its_own_code() {
        assert_eq!(all().count(), 47);
        for place in all().filter(|place| place.code != GraveAccent) {
            assert_eq!(place.code as u32, u32::from(place.letter.to_ascii_uppercase()), "{}", place.letter);
        }
    }
}
