//! What a pack may hold. Packing and unpacking follow the same rules, so what one writes the other takes.

use std::collections::HashSet;
use std::path::Path;

use crate::common::files::Diagnostic;
use crate::common::media;
use crate::storage::catalogue::WorldFolder;
use crate::storage::catalogue::paths::{has_extension, is_level, is_manifest};

/// Files and folders, with those that are left out.
pub(super) const MAX_ENTRIES: usize = 2_000;
/// In bytes: the pack's own file, one file in it, and all of them unpacked.
pub(super) const PACK_LIMIT: u64 = 64 << 20;
const FILE_LIMIT: u64 = 32 << 20;
const UNPACKED_LIMIT: u64 = 128 << 20;
/// In bytes, for a file's path inside the world.
const LONGEST_NAME: usize = 160;

/// What systems and file managers leave in folders. Names here are paths with `/` between their parts.
pub(super) fn is_litter(name: &str) -> bool {
    let is_known = |part: &str| ["__MACOSX", "Thumbs.db", "desktop.ini"].iter().any(|it| it.eq_ignore_ascii_case(part));
    name.split('/').any(|part| part.starts_with('.') || is_known(part))
}

/// Levels and their solutions beside `world.toml`, and pictures, music and plain text anywhere.
pub(super) fn is_data(name: &str) -> bool {
    let path = Path::new(name);
    let is_any = |extensions: &[&str]| extensions.iter().any(|extension| has_extension(path, extension));
    let belongs_on_top = is_level(path) || is_manifest(path) || is_any(&["csv", "route"]);
    is_any(&["png", "ogg", "txt", "md"])
        || ["LICENSE", "README"].contains(&name)
        || belongs_on_top && !name.contains('/')
}

/// Whether Windows, macOS and Linux all take this as the name of an ordinary file or folder.
pub fn is_portable(part: &str) -> bool {
    let stem = part.split('.').next().unwrap_or_default().trim_end().to_uppercase();
    let port = stem.strip_prefix("COM").or(stem.strip_prefix("LPT"));
    let is_device = ["CON", "PRN", "AUX", "NUL", "CONIN$", "CONOUT$"].contains(&stem.as_str())
        || port.is_some_and(|number| number.chars().count() == 1 && number.starts_with(char::is_numeric));
    let has_odd_sign = part.contains(|sign: char| sign.is_control() || r#"<>:"/\|?*"#.contains(sign));
    !(stem.is_empty() || is_device || has_odd_sign || part.ends_with(['.', ' ']))
}

/// Refuses the first of these names and sizes that breaks a rule. `label` gives what a message calls a file.
pub(super) fn check_listing<'a>(
    files: impl IntoIterator<Item = (&'a str, u64)>,
    label: impl Fn(&str) -> String,
) -> Result<(), Diagnostic> {
    let (mut seen, mut total) = (HashSet::new(), 0_u64);
    for (name, size) in files {
        total = total.saturating_add(size);
        let cause = if !name.split('/').all(is_portable) {
            r#"not every system allows this name: avoid < > : " \ | ? * and the names of devices, such as `con`"#.into()
        } else if name.len() > LONGEST_NAME {
            format!("its name is longer than the limit of {LONGEST_NAME} bytes")
        } else if !seen.insert(name.to_lowercase()) {
            "another file has the same name, or one that differs only in capitals".into()
        } else if size > FILE_LIMIT {
            format!("it is larger than the limit of {} MB for one file", FILE_LIMIT >> 20)
        } else if total > UNPACKED_LIMIT {
            format!("with it the world's files pass the limit of {} MB", UNPACKED_LIMIT >> 20)
        } else {
            continue;
        };
        return Err(Diagnostic::in_file(label(name), cause));
    }
    Ok(())
}

/// Holds every picture to the limit, whether or not the world uses it.
pub(super) fn check_file(name: &str, bytes: &[u8]) -> Result<(), String> {
    if has_extension(Path::new(name), "png") { media::allowed_png_size(bytes).map(drop) } else { Ok(()) }
}

/// All that would keep a part of the world from being played.
pub fn mistakes_in(world: &WorldFolder) -> Vec<Diagnostic> {
    let mut mistakes = world.check();
    mistakes.extend(world.levels.iter().filter_map(|level| level.load().err()));
    if world.levels.is_empty() {
        mistakes.push(Diagnostic::in_file(world.label(), "there is no level in it"));
    }
    mistakes
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_portable_if_no_system_gives_it_a_meaning() {
        for name in ["1-first.toml", "Überall", "森", "console.toml", "com10", "a b.txt"] {
            assert!(is_portable(name), "{name}");
        }
        for name in ["", "..", ".hidden", "c:", "a:b.txt", "NUL", "con.toml", "Com1.txt", "end.", "end ", "a\\b", "a\n"]
        {
            assert!(!is_portable(name), "{name}");
        }
    }
}
