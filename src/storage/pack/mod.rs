//! A world as one zip file. It may come from a stranger, so nothing in it is trusted.

mod contents;
mod read;
mod write;

pub use super::catalogue::paths::{PACK_EXTENSION as EXTENSION, is_pack};
pub use contents::{is_portable, mistakes_in};
pub use read::Unpacked;
pub use write::write;
