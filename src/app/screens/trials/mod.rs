//! Time trials: choosing one, racing it, and its result.

mod details;
mod figures;
mod leg;
mod list;
mod race;
mod result;
mod timer;

pub use list::TrialList;
