//! The light of one hour, or of a room.

use serde::Deserialize;

use crate::common::easing::lerp;
use crate::view::gfx::{Canvas, Colour, Picture, Tone};

/// One of `[[hours]]`, or `[room]`, in a theme's description.
#[derive(Clone, Deserialize)]
pub struct Light {
    /// The name of its sky or its room.
    #[serde(rename = "picture")]
    pub(super) name: String,
    land: Colour,
    pub air: Colour,
    haze: f32,
    ground: Colour,
    clouds: Colour,
}

#[derive(Clone)]
pub struct Lighting {
    pub light: Light,
    pub picture: Picture,
    /// What takes the picture from the light that it was painted in to this one.
    tint: Colour,
    wash: Colour,
}

impl Lighting {
    pub(super) fn new(light: Light, picture: Picture) -> Self {
        Self { wash: light.air.fade(light.wash()), tint: Colour::WHITE, light, picture }
    }

    /// The same picture, with the light moved this share of the way to another.
    pub(super) fn towards(&self, other: &Light, share: f32) -> Self {
        let own = &self.light;
        let light = Light {
            name: own.name.clone(),
            land: own.land.mix(other.land, share),
            air: own.air.mix(other.air, share),
            haze: lerp(own.haze, other.haze, share),
            ground: own.ground.mix(other.ground, share),
            clouds: own.clouds.mix(other.clouds, share),
        };
        let wash = own.air.mix(other.air, 6.0 * share).fade(own.wash() + 0.42 * share);
        // Darkened in grey, since a blue tint would turn an orange sky green.
        let tint = Colour::BLACK.mix(Colour::WHITE, light.land.brightness() / own.land.brightness());
        Self { tint, wash, light, picture: self.picture }
    }

    pub fn on_picture(&self, canvas: &mut Canvas, draw: impl FnOnce(&mut Canvas)) {
        shine(canvas, self.tint, self.wash, draw);
    }
}

impl Light {
    /// How far the sky or the room is washed into the air. Only a thick haze reaches it.
    fn wash(&self) -> f32 {
        (self.haze - 0.28).max(0.08)
    }

    pub fn on_clouds(&self, canvas: &mut Canvas, draw: impl FnOnce(&mut Canvas)) {
        shine(canvas, self.land, self.clouds.fade(self.haze * 1.5), draw);
    }

    /// `distance` is about 1 for the middle layer.
    pub fn on_land(&self, canvas: &mut Canvas, distance: f32, draw: impl FnOnce(&mut Canvas)) {
        shine(canvas, self.land, self.air.fade(self.haze * distance), draw);
    }

    /// `haze` sets it back from what can be touched.
    pub fn on_ground(&self, canvas: &mut Canvas, haze: f32, draw: impl FnOnce(&mut Canvas)) {
        shine(canvas, self.ground, self.air.fade(haze), draw);
    }

    /// From 0 by day to 1 by night.
    pub fn darkness(&self) -> f32 {
        (2.6 * (1.0 - self.land.brightness())).min(1.0)
    }
}

fn shine(canvas: &mut Canvas, tint: Colour, veil: Colour, draw: impl FnOnce(&mut Canvas)) {
    // The shader tints after it veils, and the air is to keep its own colour.
    let outer = canvas.tone();
    canvas.toned(Tone { tint: outer.tint * tint, veil: veil.before_tint(tint), ..outer }, draw);
}
