use serde::{Deserialize, Serialize};

use crate::game::world::{Behaviour, Summary};

/// Only something to read. Its text stays in the level.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sign;

impl Behaviour for Sign {
    fn summary(&self) -> Option<Summary> {
        None
    }
}
