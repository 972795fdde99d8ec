//! The short code that a host shows and a guest types.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// Without I, O, 0 and 1, which are mistaken for each other.
const ALPHABET: &[u8; 32] = b"ABCDEFGHJKLMNPQRSTUVWXYZ23456789";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct JoinCode([u8; Self::LENGTH]);

impl JoinCode {
    pub const LENGTH: usize = 6;

    pub(super) fn from_bits(bits: u64) -> Self {
        Self(std::array::from_fn(|place| ALPHABET[(bits >> (5 * place)) as usize % ALPHABET.len()]))
    }
}

/// Case, spaces and hyphens do not matter.
impl FromStr for JoinCode {
    type Err = String;

    fn from_str(typed: &str) -> Result<Self, String> {
        let letters = typed.replace([' ', '-'], "").to_ascii_uppercase().into_bytes();
        let code = letters.try_into().ok().map(Self).filter(|code| code.0.iter().all(|it| ALPHABET.contains(it)));
        code.ok_or_else(|| format!("a code is {} letters and digits, with no I, O, 0 or 1", Self::LENGTH))
    }
}

impl fmt::Display for JoinCode {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&String::from_utf8_lossy(&self.0))
    }
}
