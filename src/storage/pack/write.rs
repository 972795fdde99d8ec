use std::io::{Cursor, Write};
use std::path::Path;

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use super::contents::{
    MAX_ENTRIES, PACK_LIMIT, check_file, check_listing, is_data, is_litter, is_portable, mistakes_in,
};
use crate::common::files::{Diagnostic, read_bytes, write_atomically};
use crate::storage::catalogue::paths::{files_below, has_extension, is_pack, slashed};
use crate::storage::catalogue::{Tune, WorldFolder};

/// Checks a world and packs it in a folder called `name`. It gives the files that were left out for not being data.
/// The same files always give the same bytes.
pub fn write(world: &WorldFolder, name: &str, out: &Path) -> Result<Vec<String>, Diagnostic> {
    let refusal = |cause: String| Diagnostic::in_file(world.label(), cause);
    let folder = world.path.as_deref().ok_or_else(|| refusal("it is built in, so every player has it".into()))?;
    if !is_portable(name) || is_litter(name) {
        return Err(refusal("not every system allows a folder of this name".into()));
    }
    let inside = |path: &Path| slashed(path.strip_prefix(folder).unwrap_or(path));
    let files = files_below(folder).map(|path| inside(&path)).filter(|file| !is_litter(file));
    let files: Vec<String> = files.take(MAX_ENTRIES + 1).collect();
    if files.len() > MAX_ENTRIES {
        return Err(refusal(format!("it holds more than the limit of {MAX_ENTRIES} files")));
    }
    let (kept, mut left_out): (Vec<String>, Vec<String>) = files.into_iter().partition(|file| is_data(file));
    left_out.retain(|file| !is_pack(Path::new(file)));
    let size = |file: &str| folder.join(file).metadata().map_or(0, |file| file.len());
    check_listing(kept.iter().map(|file| (file.as_str(), size(file))), |file| folder.join(file).display().to_string())?;
    mistakes_in(world).into_iter().next().map_or(Ok(()), Err)?;
    if let Tune::Own(music) = world.skin.music
        && !kept.iter().any(|file| folder.join(file) == music.path())
    {
        return Err(Diagnostic::in_file(music.path().display(), "the world's music is hidden, so it cannot be packed"));
    }

    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for file in &kept {
        let path = folder.join(file);
        let bytes = read_bytes(&path, PACK_LIMIT)?;
        check_file(file, &bytes).map_err(|cause| Diagnostic::in_file(path.display(), cause))?;
        let is_compressed = has_extension(&path, "png") || has_extension(&path, "ogg");
        let method = if is_compressed { CompressionMethod::Stored } else { CompressionMethod::Deflated };
        let options = SimpleFileOptions::DEFAULT.compression_method(method);
        zip.start_file(format!("{name}/{file}"), options).map_err(Diagnostic::cannot("pack", &path))?;
        zip.write_all(&bytes).map_err(Diagnostic::cannot("pack", &path))?;
    }
    let bytes = zip.finish().map_err(Diagnostic::cannot("write", out))?.into_inner();
    if bytes.len() as u64 > PACK_LIMIT {
        return Err(refusal(format!("packed, it is larger than the limit of {} MB", PACK_LIMIT >> 20)));
    }
    write_atomically(out, &bytes).map(|()| left_out)
}
