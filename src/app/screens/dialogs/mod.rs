//! Small screens that ask the player one thing, over whatever is showing.

mod question;
mod text_entry;

pub use question::Question;
pub use text_entry::TextEntry;
