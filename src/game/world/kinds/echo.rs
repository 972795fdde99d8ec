use serde::{Deserialize, Serialize};

use super::Player;
use crate::game::world::{Behaviour, Legs, Solidity, Summary};

/// The player's double. Its clock is never live: it only shows the poses of a run that was undone.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Echo {
    pub pose: Player,
}

impl Behaviour for Echo {
    fn summary(&self) -> Option<Summary> {
        Some(Summary::PLAIN)
    }

    fn solidity(&self) -> Option<Solidity> {
        self.pose.is_tangible().then_some(Solidity::Ledge)
    }

    fn legs(&self) -> Option<&Legs> {
        Some(&self.pose.legs)
    }

    fn has_weight(&self) -> bool {
        self.pose.is_tangible()
    }
}
