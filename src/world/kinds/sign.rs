use serde::{Deserialize, Serialize};

use crate::world::Behaviour;

/// Only something to read. Its text stays in the level.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sign;

impl Behaviour for Sign {}
