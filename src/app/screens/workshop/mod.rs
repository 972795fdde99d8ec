//! Where levels and worlds are made, with no command line.

mod details;
mod draft;
mod drafts;
mod new_level;

pub use draft::WorldDraft;
pub use drafts::Workshop;
