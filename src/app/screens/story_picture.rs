//! The painting behind a memory or the true ending: a few layers that drift past each other.

use glam::Vec2;
use serde::Deserialize;

use crate::common::assets;
use crate::common::geometry::Rect;
use crate::game::level::Theme;
use crate::storage::catalogue::WorldFolder;
use crate::view::{Canvas, Picture, Sprite, UI_SIZE, built_in};

/// The manifests are in tiles, and the screen is 32 wide.
const UNITS_PER_TILE: f32 = UI_SIZE.x / 32.0;
/// The layers have drifted nine tenths of their way by then.
const DRIFT_SECONDS: f32 = 14.0;

#[derive(Deserialize)]
pub struct StoryPicture {
    /// From far to near.
    layers: Vec<StoryLayer>,
}

#[derive(Deserialize)]
struct StoryLayer {
    /// Under `assets/`.
    picture: String,
    /// Its top left corner.
    at: Vec2,
    size: Vec2,
    /// It moves from this far on one side of `at` to this far on the other.
    drift: Vec2,
    /// The clock's hand turns about this point of the screen, by so many radians.
    #[serde(default)]
    pivot: Vec2,
    #[serde(default)]
    turn: f32,
}

impl StoryPicture {
    /// Only the campaign's worlds have paintings, which go by their theme.
    pub fn of_memory(world: &WorldFolder) -> Option<Self> {
        Self::named(world.skin.theme.name()).filter(|_| world.in_campaign)
    }

    pub fn of_ending(world: &WorldFolder) -> Option<Self> {
        Self::named("ending").filter(|_| world.in_campaign && world.skin.theme == Theme::Clock)
    }

    fn named(name: &str) -> Option<Self> {
        let path = format!("art/story/{name}.toml");
        assets::bytes(&path).map(|_| built_in(&path))
    }

    pub fn has_hand(&self) -> bool {
        self.layers.iter().any(|layer| layer.turn != 0.0)
    }

    /// `turned` is the share of its turn that the hand has made.
    pub fn draw(&self, canvas: &mut Canvas, age: f32, turned: f32) {
        let drifted = 1.0 - 2.0 * 0.1_f32.powf(age / DRIFT_SECONDS);
        for layer in &self.layers {
            let Some(picture) = Picture::load(&layer.picture) else { continue };
            let corner = layer.at - layer.pivot;
            let sprite = Sprite { bounds: Rect { min: corner, max: corner + layer.size }, ..picture.sprite() };
            let at = (layer.pivot + layer.drift * drifted) * UNITS_PER_TILE;
            sprite.at(at).turn(layer.turn * turned).scale(UNITS_PER_TILE).draw(canvas);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_shipped_world_has_a_painted_memory_but_the_last_whose_ending_moves_the_hand() {
        let worlds: Vec<_> = WorldFolder::all_built_in().into_iter().filter(|world| world.in_campaign).collect();
        for world in &worlds {
            let is_last = world.skin.theme == Theme::Clock;
            let picture = if is_last { StoryPicture::of_ending(world) } else { StoryPicture::of_memory(world) };
            let picture = picture.unwrap_or_else(|| panic!("{} has no painting", world.id));
            assert!(picture.layers.iter().all(|layer| Picture::load(&layer.picture).is_some()), "{}", world.id);
            assert_eq!((picture.has_hand(), world.memory.len() > 1), (is_last, !is_last), "{}", world.id);
        }
        assert!(worlds.len() >= 7);
    }
}
