//! Reading and writing the files that people edit, and telling them what is wrong with one.

pub mod bounds;
mod diagnostic;
mod disk;
mod format;
pub mod schema;
mod source;

pub use diagnostic::{Diagnostic, likely_word};
pub use disk::{canonical, read_bytes, rename, write_atomically, write_with_folders};
pub use format::{FORMAT, check_format, check_format_up_to};
pub use source::{Source, TOML_LIMIT};
