//! Finds and tests solutions by playing the real simulation. `docs/solver.md` describes how.

mod attempt;
mod distances;
mod jitter;
mod moves;
mod objective;
mod puzzle;
mod route;
mod search;
mod signature;
mod steady;
mod tidy;
mod unguided;

pub use attempt::{Attempt, Script, is_solved};
pub use jitter::{Failure, JitteredPlayer};
pub use puzzle::{Answer, Claim, PartialRun, Puzzle};
pub use route::{Mention, Route, Waypoint, follow};
pub use search::{Effort, Limits, StopReason};
pub use steady::steady;
