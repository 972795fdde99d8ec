use serde::{Deserialize, Serialize};

use crate::game::world::{Behaviour, Harm, Summary};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Thorns;

impl Behaviour for Thorns {
    fn summary(&self) -> Option<Summary> {
        None
    }

    fn is_passive(&self) -> bool {
        true
    }

    fn harm(&self) -> Option<Harm> {
        Some(Harm::Prick)
    }
}
