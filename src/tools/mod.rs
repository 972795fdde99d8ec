//! The level maker's tools, a folder for each.

pub mod check;
pub mod editor;
pub mod report;
pub mod soak;
pub mod solver;
pub mod tuner;
pub mod viewer;
