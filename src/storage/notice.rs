use std::fmt;

use crate::common::files::Diagnostic;

/// Something that has gone wrong with a file, for the player to read.
#[derive(Clone, Debug, PartialEq)]
pub struct Notice {
    /// What it means for the player.
    pub heading: String,
    pub diagnostic: Diagnostic,
}

impl Notice {
    pub fn new(heading: impl Into<String>, diagnostic: Diagnostic) -> Self {
        Self { heading: heading.into(), diagnostic }
    }
}

impl fmt::Display for Notice {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}.\n{}", self.heading, self.diagnostic)
    }
}
