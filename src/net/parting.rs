//! Why a game for two ended, or never began.

use serde::{Deserialize, Serialize};

/// Add to the end: another version must still understand its refusal.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Parting {
    /// With the other side's version.
    OtherVersion(String),
    WrongCode,
    Full,
    NoAnswer,
    Silent,
    Left,
    /// The guest could not use the host's level.
    BadLevel,
    /// With the first tick that was found to differ.
    Desync(u32),
}

impl Parting {
    pub fn cause(&self) -> String {
        match self {
            Self::OtherVersion(theirs) => {
                // A stranger wrote it.
                let theirs: String = theirs.chars().filter(|it| it.is_ascii_graphic() || *it == ' ').take(48).collect();
                format!("the other game is version {theirs}, and this one is {}", version())
            }
            Self::WrongCode => "the code is wrong".into(),
            Self::Full => "that game already has two players".into(),
            Self::NoAnswer => "nobody answered at that address".into(),
            Self::Silent => "your partner has stopped answering".into(),
            Self::Left => "your partner has left".into(),
            Self::BadLevel => "the guest's game could not read the host's level".into(),
            Self::Desync(tick) => format!("the two games fell out of step at tick {tick}"),
        }
    }

    pub fn advice(&self) -> &'static str {
        match self {
            Self::OtherVersion(_) | Self::BadLevel => "both players need the same version of the game",
            Self::WrongCode => "type the code that is on the host's screen now",
            Self::Full => "a game has room for one guest",
            Self::NoAnswer => "you must be on the host's network, or they must forward their UDP port",
            Self::Silent | Self::Left => "the levels that you finished are saved",
            Self::Desync(_) => "this is a fault in the game: please send both players' recordings, from Replays",
        }
    }
}

/// Two games play together only if theirs are the same.
pub fn version() -> String {
    /// Goes up with any change to the packets, or to ggrs's.
    const PROTOCOL: u32 = 1;
    format!("{} (rules {}, protocol {PROTOCOL})", env!("CARGO_PKG_VERSION"), crate::game::sim::RULES)
}
