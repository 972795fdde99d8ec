//! How a level looks and sounds: a built-in theme, and what its world puts in place of parts of that.

use std::path::{Component, Path, PathBuf};
use std::sync::{LazyLock, Mutex, OnceLock, PoisonError};
use std::time::SystemTime;

use serde::Deserialize;
use strum::IntoEnumIterator;
use toml::Spanned;

use super::manifest::{ColourKeys, WeatherKeys, WorldManifest};
use super::paths::{files_below, has_extension};
use crate::common::files::{Diagnostic, Source, read_bytes};
use crate::common::{assets, media};
use crate::game::level::Theme;

/// The folder of a world's own pictures.
const ART_FOLDER: &str = "theme";
/// In bytes, for a picture or a piece of music.
const MEDIA_LIMIT: u64 = 32 << 20;
/// For all of a world's pictures together, in millions.
const MAX_PIXELS: u32 = 17;

/// What it refers to lasts until the game ends, so that it is as easy to pass about as a theme. A file that is saved
/// again makes a different skin.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Skin {
    pub theme: Theme,
    pub art: Option<&'static OwnArt>,
    pub music: Tune,
    /// That of the level which it is for, if that is one of a world's.
    pub place: Option<LevelPlace>,
}

/// Where a level comes in its world's playing order.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LevelPlace {
    pub index: usize,
    pub count: usize,
}

impl LevelPlace {
    /// From 0 for the first to 1 for the last. A level that is alone has none.
    pub fn progress(self) -> Option<f32> {
        (self.count > 1).then(|| self.index as f32 / (self.count - 1) as f32)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tune {
    Of(Theme),
    Own(&'static OwnFile),
}

#[derive(Debug, Default, PartialEq)]
pub struct OwnArt {
    pub colours: ColourKeys,
    pub weather: WeatherKeys,
    /// Each with the name of the sprite that it replaces, or `sky` or `room`.
    pub pictures: Vec<(&'static str, &'static OwnFile)>,
}

/// One version of a world's picture or music.
#[derive(Debug)]
pub struct OwnFile {
    path: PathBuf,
    /// Its date and length.
    stamp: Option<(SystemTime, u64)>,
    picture: OnceLock<Result<Vec<u8>, Diagnostic>>,
    music_check: OnceLock<Result<(), Diagnostic>>,
}

/// Every theme has the same sprites, but for the lights that are cut from its middle layer.
static PICTURE_NAMES: LazyLock<Vec<String>> = LazyLock::new(|| {
    #[derive(Deserialize)]
    struct Names {
        sprites: toml::Table,
    }
    let names_in = |atlas| {
        let manifest = assets::bytes(&format!("art/themes/orchard/{atlas}.toml")).expect("it is built in");
        toml::from_slice::<Names>(manifest).expect("the view's tests read it").sprites.into_iter().map(|it| it.0)
    };
    ["backdrop", "terrain"]
        .into_iter()
        .flat_map(names_in)
        .filter(|name| !name.starts_with("lights/"))
        .chain(["sky".into(), "room".into()])
        .collect()
});

impl From<Theme> for Skin {
    fn from(theme: Theme) -> Self {
        Self { theme, art: None, music: Tune::Of(theme), place: None }
    }
}

impl Default for Skin {
    fn default() -> Self {
        Theme::default().into()
    }
}

impl Skin {
    /// The theme with a world's changes. One that cannot be made is left out, and added to `mistakes`.
    pub(super) fn of_world(
        theme: Theme,
        (manifest, source): (&WorldManifest, &Source),
        folder: Option<&Path>,
        mistakes: &mut Vec<Diagnostic>,
    ) -> Self {
        static KNOWN: Mutex<Vec<&OwnArt>> = Mutex::new(Vec::new());
        let music = manifest.music.as_ref().map(|name| tune(name, source, folder));
        let music = music.and_then(|music| music.map_err(|mistake| mistakes.push(mistake)).ok());
        let pictures = folder.map_or(Vec::new(), |folder| pictures_in(folder, mistakes));
        let art = OwnArt { colours: manifest.colours.clone(), weather: manifest.weather.clone(), pictures };
        let art = (art != OwnArt::default()).then(|| interned(&KNOWN, art));
        Self { theme, art, music: music.unwrap_or(Tune::Of(theme)), place: None }
    }

    /// Decodes its own files, each once, and says what is wrong with them.
    pub fn check(self) -> Vec<Diagnostic> {
        let pictures = self.art.into_iter().flat_map(OwnArt::load).filter_map(|(_, png)| png.err());
        let music = match self.music {
            Tune::Of(_) => None,
            Tune::Own(file) => file.music_check.get_or_init(|| file.decode_music(|_, _| ()).map(drop)).clone().err(),
        };
        pictures.chain(music).collect()
    }
}

impl OwnArt {
    /// Each sprite's name with a PNG that is known to decode.
    pub fn load(&self) -> impl Iterator<Item = (&'static str, Result<&'static [u8], Diagnostic>)> {
        let mut pixels = 0;
        self.pictures.iter().map(move |&(name, file)| {
            let png = file.picture.get_or_init(|| {
                let png = read_bytes(&file.path, MEDIA_LIMIT)?;
                let decoded = media::allowed_png_size(&png).and_then(|_| media::decode_png(&png));
                decoded.map(|_| png).map_err(|cause| file.mistake(cause))
            });
            let png = png.as_deref().map_err(Diagnostic::clone);
            pixels += png.as_ref().map_or(0, |png| media::png_size(png).unwrap_or_default().element_product());
            let excess = format!("with it the world's pictures pass the limit of {MAX_PIXELS} million pixels");
            (
                name,
                png.and_then(|png| if pixels > MAX_PIXELS * 1_000_000 { Err(file.mistake(excess)) } else { Ok(png) }),
            )
        })
    }
}

impl OwnFile {
    fn at(path: PathBuf) -> &'static Self {
        static KNOWN: Mutex<Vec<&OwnFile>> = Mutex::new(Vec::new());
        let stamp = path.metadata().ok().and_then(|file| Some((file.modified().ok()?, file.len())));
        interned(&KNOWN, Self { path, stamp, picture: OnceLock::new(), music_check: OnceLock::new() })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Hands over each sample's left and right in turn, and gives the sample rate.
    pub fn decode_music(&self, sample: impl FnMut(f32, f32)) -> Result<u32, Diagnostic> {
        media::decode_ogg(read_bytes(&self.path, MEDIA_LIMIT)?, sample).map_err(|cause| self.mistake(cause))
    }

    fn mistake(&self, cause: String) -> Diagnostic {
        Diagnostic::in_file(self.path.display(), cause)
    }
}

impl PartialEq for OwnFile {
    fn eq(&self, other: &Self) -> bool {
        (&self.path, self.stamp) == (&other.path, other.stamp)
    }
}

/// The one lasting copy of this value.
fn interned<T: PartialEq>(known: &Mutex<Vec<&'static T>>, value: T) -> &'static T {
    let mut known = known.lock().unwrap_or_else(PoisonError::into_inner);
    known.iter().copied().find(|&it| *it == value).unwrap_or_else(|| *known.push_mut(Box::leak(Box::new(value))))
}

fn tune(name: &Spanned<String>, source: &Source, folder: Option<&Path>) -> Result<Tune, Diagnostic> {
    let (mistake, name) = (|cause: String| source.diagnostic(name.span(), cause), name.get_ref());
    if let Some(theme) = Theme::iter().find(|theme| theme.name() == name) {
        return Ok(Tune::Of(theme));
    }
    let path = PathBuf::from(name.replace('\\', "/"));
    if !has_extension(&path, "ogg") {
        let themes: Vec<&str> = Theme::iter().map(Theme::name).collect();
        let help = format!("name an .ogg file in this folder, or one of: {}", themes.join(", "));
        return Err(mistake(format!("`{name}` is neither a theme nor an Ogg file")).help(help).suggest(name, themes));
    }
    if !path.components().all(|part| matches!(part, Component::Normal(_) | Component::CurDir)) {
        return Err(mistake("the music must be inside the world's folder".into()));
    }
    let file = folder.map(|folder| folder.join(path.strip_prefix(".").unwrap_or(&path))).filter(|file| file.is_file());
    file.map(|file| Tune::Own(OwnFile::at(file))).ok_or_else(|| mistake(format!("there is no `{name}` in this folder")))
}

/// `theme/layer-0.png` replaces the sprite `layer/0`.
fn pictures_in(world: &Path, mistakes: &mut Vec<Diagnostic>) -> Vec<(&'static str, &'static OwnFile)> {
    let (folder, mut pictures) = (world.join(ART_FOLDER), Vec::new());
    for file in files_below(&folder).filter(|file| has_extension(file, "png")) {
        let inside = file.strip_prefix(&folder).unwrap_or(&file).with_extension("");
        let given = inside.to_string_lossy().to_lowercase().replace(['-', '\\'], "/");
        match PICTURE_NAMES.iter().find(|name| **name == given) {
            Some(name) => pictures.push((name.as_str(), OwnFile::at(file))),
            None => {
                let names: Vec<String> = PICTURE_NAMES.iter().map(|name| name.replace('/', "-") + ".png").collect();
                let mistake = Diagnostic::in_file(file.display(), "no part of a theme has this name");
                let mistake = mistake.help(format!("expected one of: {}", names.join(", ")));
                mistakes.push(mistake.suggest(&(given.replace('/', "-") + ".png"), names.iter().map(String::as_str)));
            }
        }
    }
    pictures
}
