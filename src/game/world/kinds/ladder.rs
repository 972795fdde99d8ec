use serde::{Deserialize, Serialize};

use crate::game::world::{Behaviour, Solidity, Summary};

/// A ladder that is no part of the terrain, and so can ride. Its top is a ledge.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ladder;

impl Behaviour for Ladder {
    fn summary(&self) -> Option<Summary> {
        None
    }

    fn is_passive(&self) -> bool {
        true
    }

    fn solidity(&self) -> Option<Solidity> {
        Some(Solidity::Ledge)
    }

    fn is_climbable(&self) -> bool {
        true
    }
}
