//! The level editor, all but its picture. The file's text is the truth: an [`Edit`] changes as little of it as it can,
//! a [`Plan`] is read back from it, and the history keeps the changes to it.

mod area;
mod document;
mod draft;
mod edit;
mod encoding;
pub mod fields;
mod gesture;
mod grid;
pub mod handles;
mod history;
mod kind;
mod plan;
mod problems;
mod prover;
mod reach;
mod selection;
mod sketch;
mod store;
#[cfg(test)]
mod tests;
mod toml_document;
mod tool;
mod workbench;

pub use area::{Area, cell_at};
pub use document::{Document, Version};
pub use edit::{Edit, Refusal};
pub use gesture::MapPointer;
pub use kind::{ItemKind, number};
pub use plan::{Item, Plan, Spot, path_value, switch_value};
pub use problems::Problem;
pub use prover::{Author, Findings, Prover, Solution};
pub use reach::jump_arc;
pub use selection::{Clipping, Selection};
pub use sketch::sketch;
pub use store::{Store, fresh_level};
pub use tool::{Pattern, Tool};
pub use workbench::Workbench;
