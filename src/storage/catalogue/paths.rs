//! Which files are levels, and how their paths are spelt.

use std::path::{Path, PathBuf};

use include_dir::{Dir, include_dir};

use crate::common::files::{Source, canonical};

pub(super) static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/levels");

/// The ids of the levels in the user's own folder start with this.
pub const USER_PREFIX: &str = "user";
/// The file that describes a world.
pub const MANIFEST: &str = "world.toml";
pub const PACK_EXTENSION: &str = "erstwhile";

pub fn is_pack(path: &Path) -> bool {
    has_extension(path, PACK_EXTENSION) || has_extension(path, "zip")
}

pub fn is_level(path: &Path) -> bool {
    has_extension(path, "toml") && !path.ends_with("config.toml") && !is_manifest(path)
}

/// In any case of letters, as most systems do not tell those apart.
pub fn is_manifest(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.eq_ignore_ascii_case(MANIFEST))
}

pub fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|given| given.eq_ignore_ascii_case(extension))
}

/// Every file in the folder and those below it that is not hidden, by name.
pub fn files_below(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    files_within(folder, usize::MAX)
}

/// The same, without the folders below it.
pub(super) fn files_in(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    files_within(folder, 1)
}

fn files_within(folder: &Path, depth: usize) -> impl Iterator<Item = PathBuf> + use<> {
    let is_hidden = |entry: &walkdir::DirEntry| entry.file_name().as_encoded_bytes().starts_with(b".");
    let walk =
        walkdir::WalkDir::new(folder).follow_links(true).min_depth(1).max_depth(depth).sort_by_file_name().into_iter();
    let entries = walk.filter_entry(move |entry| !is_hidden(entry)).flatten();
    entries.filter(|entry| entry.file_type().is_file()).map(walkdir::DirEntry::into_path)
}

/// The file at this path under the built-in `levels/`.
pub(super) fn built_in(path: &str) -> Option<Source> {
    Some(Source::new(path, BUILT_IN.get_file(path)?.contents_utf8()?))
}

/// The absolute path, with the links of its folders followed but not its own.
pub fn resolved(path: &Path) -> PathBuf {
    let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
    let in_folder = || Some(canonical(path.parent()?).ok()?.join(path.file_name()?));
    let whole = if path.is_dir() { canonical(&path).ok() } else { in_folder() };
    whole.unwrap_or(path)
}

/// Ids and recordings spell paths the same way on every system.
pub fn slashed(path: &Path) -> String {
    path.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/")
}

/// A key that sorts ids with `2-` before `10-`.
pub(super) fn by_number(id: &str) -> Vec<(u64, String)> {
    let numbered = |part: &str| {
        let digits: String = part.chars().take_while(char::is_ascii_digit).collect();
        (digits.parse().unwrap_or(u64::MAX), part.to_owned())
    };
    id.split('/').map(numbered).collect()
}
