//! Recording time, moving about in it and slowing it. Nothing here knows what is being recorded.

mod dilation;
mod packing;
mod playhead;
mod snapshot;
mod timeline;
mod tracked;

pub use dilation::Dilation;
pub use packing::{Pack, PackedWhole, from_bytes, to_bytes};
pub use playhead::{Motion, Playhead, Shuttle};
pub use snapshot::{Keyed, Snapshot};
pub use timeline::{FrameRef, Timeline};
pub use tracked::Tracked;

pub const TICKS_PER_SECOND: u32 = 60;
/// The length of a tick, in seconds.
pub const TICK: f32 = 1.0 / TICKS_PER_SECOND as f32;

/// The nearest whole number of ticks.
pub fn ticks(seconds: f32) -> u32 {
    (seconds * TICKS_PER_SECOND as f32).round() as u32
}

pub fn seconds(ticks: u32) -> f32 {
    ticks as f32 / TICKS_PER_SECOND as f32
}

/// Runs a timer down to exactly zero. Without the allowance, rounding would make some timers a tick too long.
pub fn count_down(timer: f32, elapsed: f32) -> f32 {
    const ROUNDING: f32 = 1e-4;
    if elapsed > 0.0 && timer - elapsed < ROUNDING { 0.0 } else { timer - elapsed }
}
