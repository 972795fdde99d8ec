//! A theme's pictures and colours, as described in docs/themes.md.

use std::sync::{Mutex, PoisonError};

use glam::{UVec4, Vec2, vec2};
use serde::Deserialize;
use toml::{Table, Value};

use super::layers::{BackdropLayer, SkyCloud, cut_into_columns};
use super::light::{Light, Lighting};
use super::weather::Weather;
use crate::common::files::Diagnostic;
use crate::common::geometry::Rect;
use crate::game::level::{SceneryPiece, Theme};
use crate::storage::catalogue::{OwnArt, Skin};
use crate::view::gfx::{Atlas, Colour, Picture, Sprite, built_in};

pub struct Look {
    /// From a world's first level to its last.
    hours: Vec<Lighting>,
    pub room: Option<Lighting>,
    /// Whether its room goes with the rest of it, which it may not once a world has replaced the sky or the land.
    pub suits_room: bool,
    /// Whether a world has replaced its sky or its land, which is then shown as it was painted.
    pub has_own_view: bool,
    pub backdrop: Atlas,
    pub terrain: Atlas,
    pub colours: Colours,
    pub weather: Weather,
    pub room_weather: Option<Weather>,
    pub layers: [BackdropLayer; 3],
    pub clouds: Vec<SkyCloud>,
}

#[derive(Deserialize)]
struct ThemeDescription {
    colours: Colours,
    weather: Weather,
    hours: Vec<Light>,
    room: Option<Light>,
    room_weather: Option<Weather>,
    layers: [BackdropLayer; 3],
    #[serde(default)]
    clouds: Vec<SkyCloud>,
}

#[derive(Deserialize)]
pub struct Colours {
    pub deep: Colour,
    pub dust: Colour,
    pub accent: Colour,
    pub ambient: Colour,
    pub lamp: Colour,
}

/// A world's scenery is drawn with this many pixels to a tile, as the built-in themes' is.
const PIXELS_PER_TILE: f32 = 80.0;
/// In tiles. A larger piece of scenery is shrunk to fit.
const LARGEST_SCENERY: Vec2 = vec2(10.0, 8.0);
/// In tiles. A taller layer is squashed.
const TALLEST_LAYER: f32 = 36.0;
/// A world that replaces the first of a pair and not the second goes without the second, which would not match.
const COMPANIONS: [(&str, &str); 11] = [
    ("fill", "seam"),
    ("second/fill", "seam"),
    ("fill", "second/fill"),
    ("fill", "inset"),
    ("fill", "bulge"),
    ("top", "floor"),
    ("tree", "furniture"),
    ("sky", "near"),
    ("sky", "bough"),
    ("layer", "near"),
    ("layer", "bough"),
];

impl Look {
    /// A world's picture that cannot be used is left out, with a warning.
    pub fn of(skin: impl Into<Skin>) -> &'static Self {
        static LOOKS: Mutex<Vec<(Theme, Option<&OwnArt>, &Look)>> = Mutex::new(Vec::new());
        let Skin { theme, art, .. } = skin.into();
        let mut looks = LOOKS.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(known) = looks.iter().find(|known| (known.0, known.1) == (theme, art)) {
            return known.2;
        }
        looks.push_mut((theme, art, Box::leak(Box::new(Self::load(theme, art))))).2
    }

    /// `hour` runs from 0 to 1 through a world. Without one, it is the hour of the theme's own sky.
    /// Between two painted skies it is the nearer one, in a light between theirs.
    pub fn at_hour(&self, hour: Option<f32>) -> Lighting {
        let last = (self.hours.len() - 1) as f32;
        let own = || self.hours.iter().position(|hour| hour.light.name == "sky").unwrap_or(0) as f32;
        let place = hour.map_or_else(own, |hour| (hour * last).min(last));
        let (nearer, farther) = (place.round(), place.floor() + place.ceil() - place.round());
        self.hours[nearer as usize].towards(&self.hours[farther as usize].light, (place - nearer).abs())
    }

    fn load(theme: Theme, art: Option<&OwnArt>) -> Self {
        let folder = format!("art/themes/{}", theme.name());
        let [mut backdrop, mut terrain] = ["backdrop", "terrain"].map(|it| Atlas::load(&format!("{folder}/{it}")));
        let ThemeDescription { colours, weather, mut hours, room, room_weather, mut layers, clouds } =
            ThemeDescription::of(theme, art);
        cut_into_columns(&mut layers, &backdrop);
        let usable = |(name, png): (&'static str, Result<_, Diagnostic>)| {
            Some((name, Picture::of_png(png.map_err(|mistake| eprintln!("{}", mistake.into_warning())).ok()?)?))
        };
        let own: Vec<(&str, Picture)> = art.into_iter().flat_map(OwnArt::load).filter_map(usable).collect();
        for &(name, picture) in own.iter().filter(|(name, _)| !matches!(*name, "sky" | "room")) {
            match name.strip_prefix("layer/").and_then(|index| layers.get_mut(index.parse::<usize>().ok()?)) {
                Some(layer) => replace_layer(layer, name, picture, &backdrop),
                None => {
                    let atlas = if backdrop.has(name) { &mut backdrop } else { &mut terrain };
                    atlas.set(name, in_place_of(atlas.sprite(name), name, picture));
                }
            }
        }
        let replaces = |stem: &str| own.iter().any(|(name, _)| name.starts_with(stem));
        for (_, companion) in COMPANIONS.into_iter().filter(|&(first, second)| replaces(first) && !replaces(second)) {
            terrain.remove(companion);
        }
        let has_own_view = replaces("sky") || replaces("layer");
        if has_own_view {
            hours.retain(|hour| hour.name == "sky");
            hours.truncate(1);
            backdrop.remove("lights");
        }
        let lit = |light: Light| {
            let replaced = own.iter().find(|(name, _)| *name == light.name).map(|&(_, picture)| picture);
            let picture = replaced.or_else(|| Picture::load(&format!("{folder}/{}.png", light.name)));
            Lighting::new(light, picture.expect("a theme has the pictures that it names"))
        };
        let (hours, room) = (hours.into_iter().map(lit).collect(), room.map(lit));
        let suits_room = !has_own_view || replaces("room");
        Self {
            hours,
            room,
            suits_room,
            has_own_view,
            backdrop,
            terrain,
            colours,
            weather,
            room_weather,
            layers,
            clouds,
        }
    }
}

impl ThemeDescription {
    /// The theme's `theme.toml`, with the world's keys laid over it.
    fn of(theme: Theme, art: Option<&OwnArt>) -> Self {
        let read = |theme: Theme| built_in::<Value>(&format!("art/themes/{}/theme.toml", theme.name()));
        let mut file = read(theme);
        if let Some(OwnArt { colours, weather, .. }) = art {
            file["weather"] = read(weather.like.unwrap_or(theme))["weather"].clone();
            for (name, keys) in [("colours", Table::try_from(colours)), ("weather", Table::try_from(weather))] {
                for (key, value) in keys.expect("they were read from TOML") {
                    match key.as_str() {
                        "colour" => file[name]["colours"] = Value::Array(vec![value]),
                        key => file[name][key] = value,
                    }
                }
            }
        }
        file.try_into().expect("a world's keys were checked when they were read")
    }
}

/// Scenery keeps its own size and stands on its bottom edge. Any other picture is stretched over the one it replaces.
fn in_place_of(old: Sprite, name: &str, picture: Picture) -> Sprite {
    if name != "furniture" && Value::from(name).try_into::<SceneryPiece>().is_err() {
        return Sprite { bounds: old.bounds, mark: old.mark, ..picture.sprite() };
    }
    let size = picture.size().as_vec2() / PIXELS_PER_TILE;
    let size = size * (LARGEST_SCENERY / size).min_element().min(1.0);
    let bounds = Rect::around(vec2(0.0, old.bounds.max.y - size.y / 2.0), size / 2.0);
    Sprite { bounds, mark: vec2(0.0, -0.75 * size.y), ..picture.sprite() }
}

/// It keeps its proportions, and the colour of its bottom row carries on below it.
fn replace_layer(layer: &mut BackdropLayer, name: &str, picture: Picture, backdrop: &Atlas) {
    let (width, size) = (backdrop.sprite(name).bounds.size().x, picture.size().as_vec2());
    let bounds = Rect { min: vec2(0.0, -(width * size.y / size.x).min(TALLEST_LAYER)), max: vec2(width, 0.0) };
    let mut alone = backdrop.clone();
    alone.picture = picture;
    alone.set(name, Sprite { bounds, ..picture.sprite() });
    cut_into_columns(std::slice::from_mut(layer), &alone);

    let pixels = picture.decode();
    let bottom_row = pixels.as_chunks::<4>().0.iter().rev().take(size.x as usize);
    let sum: UVec4 = bottom_row.map(|pixel| UVec4::from(pixel.map(u32::from))).sum();
    let [red, green, blue, alpha] = (sum / picture.size().x).to_array();
    layer.below = (alpha >= 250).then(|| Colour::hex(red << 16 | green << 8 | blue));
}

/// The theme's colour in the interface.
pub fn accent(skin: impl Into<Skin>) -> Colour {
    Look::of(skin).colours.accent
}
