//! Atlases: pictures that hold many sprites, with the manifests that name them.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use fnv::FnvHashMap;
use glam::{Vec2, vec2};
use serde::Deserialize;

use super::Picture;
use crate::common::assets;
use crate::common::geometry::Rect;

/// Rows added under the shared atlas for glyphs, so that text and sprites go in one draw call.
pub(super) const GLYPH_ROWS: u32 = 1280;

pub(super) static SHARED: LazyLock<Atlas> = LazyLock::new(|| Atlas::with_spare_rows("art/sprites", GLYPH_ROWS));

/// A sprite of the shared atlas, as listed in docs/art.md.
pub fn sprite(name: &str) -> Sprite {
    SHARED.sprite(name)
}

/// `name/index` of the shared atlas. The index wraps round.
pub fn frame(name: &str, index: usize) -> Sprite {
    SHARED.frame(name, index)
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sprite {
    pub picture: Picture,
    pub uv: Rect,
    /// Its extent about its pivot, in tiles.
    pub bounds: Rect,
    /// Its point of attachment, from its pivot.
    pub mark: Vec2,
}

impl Picture {
    /// All of it, with the pivot at its centre and one unit to a pixel.
    pub fn sprite(self) -> Sprite {
        let bounds = Rect::around(Vec2::ZERO, self.size.as_vec2() / 2.0);
        Sprite { picture: self, uv: Rect::cell(0, 0), bounds, mark: Vec2::ZERO }
    }
}

impl Sprite {
    /// The part of it within this area, which is measured like `bounds`.
    pub fn cut(self, area: Rect) -> Self {
        let inside = |point: Vec2| point.max(self.bounds.min).min(self.bounds.max);
        let bounds = Rect { min: inside(area.min), max: inside(area.max) };
        Self { bounds, uv: Rect { min: self.uv_at(bounds.min), max: self.uv_at(bounds.max) }, ..self }
    }

    pub fn uv_at(&self, point: Vec2) -> Vec2 {
        self.uv.min + (point - self.bounds.min) / self.bounds.size().max(Vec2::splat(f32::EPSILON)) * self.uv.size()
    }
}

#[derive(Clone)]
pub struct Atlas {
    pub picture: Picture,
    /// A sprite by its own name, and all the frames `name/0`, `name/1`, ... by `name`.
    sprites: FnvHashMap<String, Vec<Sprite>>,
}

#[derive(Deserialize)]
struct AtlasManifest {
    sprites: BTreeMap<String, SpriteEntry>,
}

#[derive(Deserialize)]
struct SpriteEntry {
    rect: [u32; 4],
    pivot: Vec2,
    pixels_per_tile: f32,
    mark: Option<Vec2>,
}

/// Reads a built-in TOML file. The tests read them all, so a fault here is the build's and never the user's.
pub fn built_in<T: serde::de::DeserializeOwned>(path: &str) -> T {
    let bytes = assets::bytes(path).unwrap_or_else(|| panic!("assets/{path} is not built in"));
    toml::from_slice(bytes).unwrap_or_else(|error| panic!("assets/{path}: {error}"))
}

impl Atlas {
    /// `path.png` and `path.toml` under `assets/`.
    pub fn load(path: &str) -> Self {
        Self::with_spare_rows(path, 0)
    }

    fn with_spare_rows(path: &str, spare_rows: u32) -> Self {
        let manifest: AtlasManifest = built_in(&format!("{path}.toml"));
        let mut picture = Picture::load(&format!("{path}.png")).expect("every manifest has its picture");
        if spare_rows > 0 {
            let used = manifest.sprites.values().map(|entry| entry.rect[1] + entry.rect[3]).max().unwrap_or(0);
            picture.size.y = (used + 8).next_multiple_of(8) + spare_rows;
        }
        let mut atlas = Self { picture, sprites: FnvHashMap::default() };
        manifest.sprites.iter().for_each(|(name, entry)| atlas.set(name, entry.sprite(picture)));
        atlas
    }

    /// Adds or replaces a sprite, which may be of another picture.
    pub fn set(&mut self, name: &str, sprite: Sprite) {
        self.sprites.insert(name.to_owned(), vec![sprite]);
        if let Some((stem, Ok(index))) = name.rsplit_once('/').map(|(stem, last)| (stem, last.parse::<usize>())) {
            let frames = self.sprites.entry(stem.to_owned()).or_default();
            frames.resize(frames.len().max(index + 1), sprite);
            frames[index] = sprite;
        }
    }

    /// A sprite, or all the frames of one.
    pub fn remove(&mut self, name: &str) {
        self.sprites.remove(name);
    }

    pub fn get(&self, name: &str) -> Option<&[Sprite]> {
        self.sprites.get(name).map(Vec::as_slice)
    }

    pub fn has(&self, name: &str) -> bool {
        self.sprites.contains_key(name)
    }

    pub fn sprite(&self, name: &str) -> Sprite {
        self.frames(name)[0]
    }

    pub fn frame(&self, name: &str, index: usize) -> Sprite {
        let frames = self.frames(name);
        frames[index % frames.len()]
    }

    pub fn frames(&self, name: &str) -> &[Sprite] {
        self.get(name).unwrap_or_else(|| panic!("no sprite is called `{name}`"))
    }
}

impl SpriteEntry {
    fn sprite(&self, picture: Picture) -> Sprite {
        let [x, y, width, height] = self.rect.map(|pixels| pixels as f32);
        let (corner, size, texture) = (vec2(x, y), vec2(width, height), picture.size.as_vec2());
        let in_tiles = |pixels: Vec2| (pixels - self.pivot) / self.pixels_per_tile;
        Sprite {
            picture,
            uv: Rect { min: corner / texture, max: (corner + size) / texture },
            bounds: Rect { min: in_tiles(Vec2::ZERO), max: in_tiles(size) },
            mark: in_tiles(self.mark.unwrap_or(self.pivot)),
        }
    }
}
