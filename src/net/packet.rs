//! What travels, and how it is spelt.

use serde::{Deserialize, Serialize};

use super::code::JoinCode;
use super::parting::Parting;
use crate::common::digest;

/// In bytes: small enough to cross any network in one piece.
pub const MAX_PACKET: usize = 1200;
const MARK: &[u8] = b"ERST";

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Packet {
    /// Chosen at random by the guest. It tells a partner's packets from everyone else's.
    pub token: u64,
    pub payload: Payload,
}

/// The first two never change, so that any version can turn any other away.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub enum Payload {
    Hello {
        version: String,
        code: JoinCode,
    },
    Goodbye(Parting),
    /// Says that the sender is still there. A host's also gives the size of this round's level, or 0 for none.
    Beat {
        round: u32,
        size: u32,
    },
    /// Asks for these pieces of the level.
    Want {
        round: u32,
        pieces: Vec<u32>,
    },
    Piece {
        round: u32,
        index: u32,
        bytes: Vec<u8>,
    },
    /// One of ggrs's messages.
    Game {
        round: u32,
        bytes: Vec<u8>,
    },
}

impl Packet {
    pub fn to_bytes(&self) -> Vec<u8> {
        let body = postcard::to_stdvec(self).expect("plain data always serialises");
        [MARK, &digest::of(&body).to_le_bytes(), &body].concat()
    }

    /// Nothing, if it is damaged, too large or not ours.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let (check, body) = bytes.strip_prefix(MARK).filter(|_| bytes.len() <= MAX_PACKET)?.split_first_chunk()?;
        (u64::from_le_bytes(*check) == digest::of(&body)).then(|| postcard::from_bytes(body).ok())?
    }
}
