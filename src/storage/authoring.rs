//! What the workshop does to a world's folder: making it, adding and ordering levels, and describing it.

use std::fs;
use std::path::{Path, PathBuf};

use toml_edit::{Array, DocumentMut, Item, Value};

use super::catalogue::paths::{MANIFEST, USER_PREFIX, is_level, resolved};
use super::catalogue::{Home, LevelFile, WorldFolder, WorldManifest};
use super::install::set_aside;
use super::pack;
use crate::common::files::{Diagnostic, Source, TOML_LIMIT, write_with_folders};

/// Makes a folder in the user's own, named after the title, and gives the world's id.
pub fn create_world(home: &Home, title: &str) -> Result<String, Diagnostic> {
    let levels = home.user_levels_folder().ok_or_else(Diagnostic::no_home)?;
    let name = free_name(title, "world", |name| levels.join(name).symlink_metadata().is_err());
    set_key(&levels.join(&name), "title", Some(title.into()))?;
    Ok(format!("{USER_PREFIX}/{name}"))
}

/// Writes a level into a folder, in a file that is named after it. `template` gives its text but for the name.
pub fn create_level(folder: &Path, name: &str, template: fn(&Path) -> String) -> Result<PathBuf, Diagnostic> {
    let path_of = |stem: &str| folder.join(format!("{stem}.toml"));
    let path =
        path_of(&free_name(name, "level", |it| is_level(&path_of(it)) && path_of(it).symlink_metadata().is_err()));
    let mut level: DocumentMut = template(&path).parse().expect("the editor's template is TOML");
    level["name"] = toml_edit::value(name);
    write_with_folders(&path, level.to_string().as_bytes())?;
    Ok(path)
}

/// Sets aside a level with its solution and its route, and takes it off the world's list.
pub fn remove_level(world: &WorldFolder, level: &LevelFile) -> Result<(), Diagnostic> {
    let Some(path) = level.path() else { return Ok(()) };
    if world.path.as_ref().is_some_and(|folder| folder.join(MANIFEST).exists()) {
        set_order(world, world.levels.iter().filter(|other| *other != level))?;
    }
    let beside = ["csv", "route", "keepsake.csv", "keepsake.route"].map(|ending| path.with_extension(ending));
    let files = [path.to_owned()].into_iter().chain(beside);
    files.filter(|file| file.exists()).try_for_each(|file| set_aside(&file).map(drop))
}

pub fn set_order<'a>(world: &WorldFolder, levels: impl IntoIterator<Item = &'a LevelFile>) -> Result<(), Diagnostic> {
    let mut list = Array::new();
    levels.into_iter().for_each(|level| list.push_formatted(Value::from(level.stem()).decorated("\n    ", "")));
    list.set_trailing_comma(true);
    list.set_trailing("\n");
    set_key(world.path.as_deref().ok_or_else(Diagnostic::no_home)?, "levels", Some(list.into()))
}

/// Sets or removes one key of the folder's `world.toml`, and leaves every other line as it is. A file with a mistake
/// is left alone.
pub fn set_key(folder: &Path, key: &str, value: Option<Value>) -> Result<(), Diagnostic> {
    let path = folder.join(MANIFEST);
    let source = if path.exists() { Source::read(&path, TOML_LIMIT)? } else { Source::new(MANIFEST, "") };
    WorldManifest::parse(&source)?;
    let mut file: DocumentMut = source.text.parse().map_err(Diagnostic::cannot("change", &path))?;
    match value {
        Some(mut value) => {
            let slot = file.entry(key).or_insert(Item::None);
            // The comment after a value is part of its decor.
            *value.decor_mut() = slot.as_value().map(|old| old.decor().clone()).unwrap_or_default();
            *slot = Item::Value(value);
        }
        None => drop(file.remove(key)),
    }
    let had_crlf = fs::read(&path).is_ok_and(|bytes| bytes.contains(&b'\r'));
    write_with_folders(&path, file.to_string().replace('\n', if had_crlf { "\r\n" } else { "\n" }).as_bytes())
}

/// The name that the world is packed and installed under: its folder's, unless that is a folder of loose levels.
pub fn pack_name(world: &WorldFolder) -> String {
    let own = world.path.as_deref().filter(|_| !["", USER_PREFIX].contains(&world.id.as_str())).map(resolved);
    let own = own.and_then(|folder| Some(folder.file_name()?.to_string_lossy().into_owned()));
    own.unwrap_or_else(|| free_name(&world.title, "world", |_| true))
}

/// Packs a world into the user's `packs` folder, and gives the file.
pub fn pack_for_sharing(home: &Home, world: &WorldFolder) -> Result<PathBuf, Diagnostic> {
    let (folder, name) = (home.data_folder().ok_or_else(Diagnostic::no_home)?.join("packs"), pack_name(world));
    let out = folder.join(format!("{name}.{}", pack::EXTENSION));
    fs::create_dir_all(&folder).map_err(Diagnostic::cannot("write in", &folder))?;
    pack::write(world, &name, &out).map(|_| out)
}

/// "The Old Mill" is `the-old-mill`, or `the-old-mill-2` if that is not free.
fn free_name(title: &str, otherwise: &str, is_free: impl Fn(&str) -> bool) -> String {
    let title: String = title.to_lowercase().chars().filter(|sign| !"'’".contains(*sign)).take(36).collect();
    let words: Vec<&str> = title.split(|sign: char| !sign.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let stem = if words.is_empty() { otherwise.to_owned() } else { words.join("-") };
    let names = (1..).map(|number: u32| if number == 1 { stem.clone() } else { format!("{stem}-{number}") });
    names.into_iter().find(|name| pack::is_portable(name) && is_free(name)).expect("some name is free")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn world_in(folder: &Path) -> WorldFolder {
        Home::find(None).worlds_in(folder).remove(0)
    }

    #[test]
    fn any_name_gives_a_file_of_its_own_that_is_a_level_and_keeps_the_name() {
        let folder = tempfile::tempdir().unwrap();
        let stems = ["Who's There?", "who’s there", "World", "config", "CON", "../..", "森 \"2\""].map(|name| {
            let path = create_level(folder.path(), name, |_| "map = '@E'".into()).unwrap();
            assert_eq!(Home::find(None).level_at(&path).load().unwrap().name, name);
            path.file_stem().unwrap().to_str().unwrap().to_owned()
        });
        assert_eq!(stems, ["whos-there", "whos-there-2", "world-2", "config-2", "con-2", "level", "森-2"]);
    }

    #[test]
    fn a_change_leaves_the_rest_of_the_manifest_as_it_was() {
        let folder = tempfile::tempdir().unwrap();
        let manifest = folder.path().join(MANIFEST);
        fs::write(&manifest, "# Mine\r\ntitle = 'Old' # for now\r\n\r\n[colours]\r\naccent = '#ff0000'\r\n").unwrap();
        ["a", "b", "c"].iter().for_each(|name| drop(create_level(folder.path(), name, |_| "map = '@E'".into())));
        set_key(folder.path(), "title", Some("New".into())).unwrap();
        let world = world_in(folder.path());
        set_order(&world, world.levels.iter().rev()).unwrap();
        remove_level(&world_in(folder.path()), &world.levels[1]).unwrap();
        let expected = "# Mine\ntitle = \"New\" # for now\nlevels = [\n    \"c\",\n    \"a\",\n]\n\n[colours]\naccent = '#ff0000'\n";
        assert_eq!(fs::read_to_string(&manifest).unwrap(), expected.replace('\n', "\r\n"));
        assert!(world_in(folder.path()).check().is_empty() && folder.path().join(".removed/b.toml").exists());
    }

    #[test]
    fn a_manifest_with_a_mistake_is_never_written_over() {
        let folder = tempfile::tempdir().unwrap();
        for text in ["titel = 'Mine'", "format = 2", "map = '@E'"] {
            fs::write(folder.path().join(MANIFEST), text).unwrap();
            assert!(set_key(folder.path(), "author", Some("Ada".into())).is_err());
            assert_eq!(fs::read_to_string(folder.path().join(MANIFEST)).unwrap(), text);
        }
    }
}
