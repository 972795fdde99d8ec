//! Two players on two machines. A [`Connection`] finds the partner and carries the level to them, and a [`Rollback`] then
//! trades inputs over it. Nothing here runs unless a player hosts or joins.

mod code;
mod connection;
mod download;
mod offer;
mod packet;
mod parting;
mod rollback;
mod socket;
#[cfg(test)]
mod tests;
mod vetting;

pub use code::JoinCode;
pub use connection::Connection;
pub use offer::{LevelOffer, check_is_for_two};
pub use parting::Parting;
pub use rollback::{NetInput, Rollback};
