use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{BufReader, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use tempfile::TempDir;
use unicode_normalization::UnicodeNormalization;
use zip::ZipArchive;

use super::contents::{
    MAX_ENTRIES, PACK_LIMIT, check_file, check_listing, is_data, is_litter, is_portable, mistakes_in,
};
use crate::common::files::Diagnostic;
use crate::storage::catalogue::paths::{MANIFEST, is_level, is_manifest};
use crate::storage::catalogue::{Home, WorldFolder};

type Archive = ZipArchive<BufReader<File>>;

/// A pack's world, checked, in a temporary folder that goes when this does.
pub struct Unpacked {
    scratch: TempDir,
    /// That of the folder that was packed.
    pub name: String,
    pub world: WorldFolder,
    /// The files that are not data.
    pub left_out: Vec<String>,
}

/// A file in the zip.
struct ZipEntry {
    index: usize,
    name: String,
    size: u64,
}

impl Unpacked {
    pub fn open(pack: &Path, home: &Home) -> Result<Self, Diagnostic> {
        Self::open_in(&std::env::temp_dir(), pack, home)
    }

    /// Nothing is written until every name and size has passed.
    pub fn open_in(parent: &Path, pack: &Path, home: &Home) -> Result<Self, Diagnostic> {
        let mut archive = open_archive(pack)?;
        let entries = list(&archive, pack)?;
        let root = root_of(&entries, pack)?;
        let name = match root.rsplit('/').nth(1) {
            Some(folder) => folder.to_owned(),
            None => pack.file_stem().unwrap_or_default().to_string_lossy().nfc().collect(),
        };
        if !is_portable(&name) {
            return Err(Diagnostic::in_file(pack.display(), format!("a world's folder cannot be called {name:?}")));
        }
        let (mut kept, mut left_out) = (Vec::new(), Vec::new());
        for entry in entries {
            match entry.name.strip_prefix(&root).filter(|inside| is_data(inside)) {
                Some(inside) => kept.push(ZipEntry { name: as_the_game_spells(inside), ..entry }),
                None => left_out.push(entry.name),
            }
        }
        let label = |file: &str| label_of(pack, &format!("{root}{file}"));
        check_listing(kept.iter().map(|entry| (entry.name.as_str(), entry.size)), label)?;

        let scratch = fs::create_dir_all(parent).and_then(|()| TempDir::new_in(parent));
        let scratch = scratch.map_err(Diagnostic::cannot("write in", parent))?;
        let folder = scratch.path().join(&name);
        for entry in &kept {
            extract(&mut archive, entry, &folder).map_err(|cause| Diagnostic::in_file(label(&entry.name), cause))?;
        }
        let world = home.worlds_in(&folder).into_iter().next().unwrap_or_default();
        match mistakes_in(&world).into_iter().next() {
            Some(mistake) => Err(mistake.renamed(&folder.display().to_string(), label("").trim_end_matches('/'))),
            None => Ok(Self { scratch, name, world, left_out }),
        }
    }

    pub fn folder(&self) -> PathBuf {
        self.scratch.path().join(&self.name)
    }
}

fn label_of(pack: &Path, name: &str) -> String {
    format!("{}/{}", pack.display(), name.replace(char::is_control, "\u{fffd}"))
}

fn open_archive(pack: &Path) -> Result<Archive, Diagnostic> {
    let refusal = |cause: String| Diagnostic::in_file(pack.display(), cause);
    let metadata = pack.metadata().map_err(Diagnostic::cannot("read", pack))?;
    if !metadata.is_file() {
        return Err(refusal("it is not a packed world".into()).help("`erstwhile pack` makes one of a folder"));
    } else if metadata.len() > PACK_LIMIT {
        return Err(refusal(format!("it is larger than the limit of {} MB", PACK_LIMIT >> 20)));
    }
    let file = BufReader::new(File::open(pack).map_err(Diagnostic::cannot("read", pack))?);
    let archive = ZipArchive::new(file).map_err(|error| refusal(format!("it is not a whole zip file: {error}")))?;
    if archive.len() > MAX_ENTRIES {
        return Err(refusal(format!("it holds {} files, and the limit is {MAX_ENTRIES}", archive.len())));
    }
    Ok(archive)
}

/// The files, without litter. One that is a link, or reaches out of the pack, refuses all of it.
fn list(archive: &Archive, pack: &Path) -> Result<Vec<ZipEntry>, Diagnostic> {
    let mut entries = Vec::new();
    for index in 0..archive.len() {
        let entry = archive.by_index_data(index).map_err(Diagnostic::cannot("read", pack))?;
        let given = entry.name().map_err(Diagnostic::cannot("read", pack))?.replace('\\', "/");
        let parts: Vec<&str> = given.split('/').filter(|part| !["", "."].contains(part)).collect();
        let refusal = |cause: &str| Diagnostic::in_file(label_of(pack, &given), cause);
        // macOS spells an accent as a second character.
        let name: String = parts.join("/").nfc().collect();
        if given.starts_with('/') || parts.contains(&"..") || parts.first().is_some_and(|drive| drive.ends_with(':')) {
            return Err(refusal("this name leads out of the world's folder"));
        } else if given.contains(char::is_control) {
            return Err(refusal("this name has a control character in it"));
        } else if entry.is_symlink() {
            return Err(refusal("it is a link, and a pack holds only plain files"));
        } else if entry.encrypted() {
            return Err(refusal("it is locked with a password"));
        } else if !(given.ends_with('/') || name.is_empty() || is_litter(&name)) {
            entries.push(ZipEntry { index, name, size: entry.size() });
        }
    }
    Ok(entries)
}

/// The start of the names in the topmost folder that has a level or a `world.toml`: nothing, or `outer/name/`.
fn root_of(entries: &[ZipEntry], pack: &Path) -> Result<String, Diagnostic> {
    let names = entries.iter().map(|entry| entry.name.as_str());
    let marks = names.filter(|name| is_level(Path::new(name)) || is_manifest(Path::new(name)));
    let folders = marks.map(|name| &name[..name.rfind('/').map_or(0, |slash| slash + 1)]);
    let mut folders = folders.map(|folder| (folder.matches('/').count(), folder)).collect::<BTreeSet<_>>().into_iter();
    let (depth, root) = folders.next().ok_or_else(|| Diagnostic::in_file(pack.display(), "there is no level in it"))?;
    match folders.find(|other| other.0 == depth) {
        Some((_, other)) => {
            let cause = format!("it holds more than one world: `{root}` and `{other}`");
            Err(Diagnostic::in_file(pack.display(), cause).help("pack each folder by itself"))
        }
        None => Ok(root.to_owned()),
    }
}

/// `Story.txt` works where it was made, and must where capitals count too.
fn as_the_game_spells(name: &str) -> String {
    let known =
        [MANIFEST, "story.txt", "ending.txt", "memory.txt"].into_iter().find(|known| known.eq_ignore_ascii_case(name));
    match (known, name.split_once('/')) {
        (_, Some((folder, file))) if folder.eq_ignore_ascii_case("theme") => format!("theme/{file}"),
        _ => known.unwrap_or(name).to_owned(),
    }
}

fn extract(archive: &mut Archive, entry: &ZipEntry, folder: &Path) -> Result<(), String> {
    let mut bytes = Vec::new();
    let file = archive.by_index(entry.index).map_err(|error| format!("cannot unpack it: {error}"))?;
    // The size that was checked may be untrue.
    file.take(entry.size + 1).read_to_end(&mut bytes).map_err(|error| match error.kind() {
        ErrorKind::Unsupported => format!("cannot unpack it: {error}"),
        _ => format!("it is damaged: {error}"),
    })?;
    if bytes.len() as u64 != entry.size {
        return Err("it is damaged: it is not of the size that the pack states".into());
    }
    check_file(&entry.name, &bytes)?;
    let (path, cannot) = (folder.join(&entry.name), |error| format!("cannot write it: {error}"));
    fs::create_dir_all(path.parent().unwrap_or(folder)).map_err(cannot)?;
    let mut file = File::create_new(path).map_err(cannot)?;
    file.write_all(&bytes).and_then(|()| file.sync_all()).map_err(cannot)
}
