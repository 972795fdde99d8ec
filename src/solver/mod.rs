//! Finds and tests solutions by playing the real simulation. `docs/solver.md` describes how.

mod distances;
mod moves;
mod route;
mod run;
mod search;
mod signature;

pub use route::{Route, Waypoint, follow};
pub use run::{Run, is_solved, steered};
pub use search::{Effort, Limits, Outcome, Stop};
