//! Finds and tests solutions by playing the real simulation. `docs/solver.md` describes how.

mod distances;
mod hand;
mod hunt;
mod moves;
mod novelty;
mod route;
mod run;
mod search;
mod signature;
mod steady;
mod tidy;

pub use hand::{Failure, Hand};
pub use hunt::hunt;
pub use route::{Route, Waypoint, follow};
pub use run::{Run, Script, is_solved};
pub use search::{Effort, Limits, Stop};
pub use steady::steady;
pub use tidy::tidy;
