//! A theme's pictures and colours, as described in docs/themes.md.

use std::sync::OnceLock;

use serde::Deserialize;
use strum::EnumCount;

use super::layers::{BackdropLayer, SkyCloud, cut_into_columns};
use super::weather::Weather;
use crate::game::level::Theme;
use crate::view::gfx::{Atlas, Colour, Picture, built_in};

pub struct Look {
    pub sky: Picture,
    pub backdrop: Atlas,
    pub terrain: Atlas,
    pub colours: Colours,
    pub weather: Weather,
    pub layers: Vec<BackdropLayer>,
    pub clouds: Vec<SkyCloud>,
    /// The colour of distance, which is that of the farthest land.
    pub haze: Colour,
}

#[derive(Deserialize)]
struct Description {
    colours: Colours,
    weather: Weather,
    layers: Vec<BackdropLayer>,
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

impl Look {
    pub fn of(theme: Theme) -> &'static Self {
        static LOOKS: [OnceLock<Look>; Theme::COUNT] = [const { OnceLock::new() }; Theme::COUNT];
        LOOKS[theme as usize].get_or_init(|| {
            let folder = format!("art/themes/{}", theme.name());
            let Description { colours, weather, mut layers, clouds } = built_in(&format!("{folder}/theme.toml"));
            let backdrop = Atlas::load(&format!("{folder}/backdrop"));
            cut_into_columns(&mut layers, &backdrop);
            Self {
                sky: Picture::load(&format!("{folder}/sky.png")).expect("every theme has a sky"),
                backdrop,
                terrain: Atlas::load(&format!("{folder}/terrain")),
                haze: layers.iter().find_map(|layer| layer.below).unwrap_or(colours.accent),
                colours,
                weather,
                layers,
                clouds,
            }
        })
    }
}

/// The theme's colour in the interface.
pub fn accent(theme: Theme) -> Colour {
    Look::of(theme).colours.accent
}
