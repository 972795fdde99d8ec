//! What the benchmarks of time and of memory both run.

pub mod hour;
pub mod rewinders;
pub mod rival;
pub mod yard;

/// A second, through all of which the yard's balls move.
pub const TICKS: usize = 60;
