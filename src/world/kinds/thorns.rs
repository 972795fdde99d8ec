use serde::{Deserialize, Serialize};

use crate::world::{Behaviour, Harm};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Thorns;

impl Behaviour for Thorns {
    fn is_passive(&self) -> bool {
        true
    }

    fn harm(&self) -> Option<Harm> {
        Some(Harm::Prick)
    }
}
