//! The painted map's road, and which world stands where on it.

use std::sync::LazyLock;

use glam::{Vec2, vec2};
use serde::Deserialize;

use crate::game::level::Theme;
use crate::storage::catalogue::WORLD_FOR_TWO;
use crate::storage::library::{Chapter, LevelEntry, Library};
use crate::storage::locks::ShutGate;
use crate::storage::progress::Progress;
use crate::view::built_in;

/// The manifest is in tiles.
pub const UNITS_PER_TILE: f32 = 40.0;
/// Out at sea, where the levels that have no place on the road are.
const HARBOUR: Vec2 = vec2(1184.0, 156.0);

#[derive(Deserialize)]
struct IslandManifest {
    places: Vec<IslandPlace>,
}

#[derive(Deserialize)]
struct IslandPlace {
    theme: Theme,
    at: Vec2,
    /// To the next place.
    road: Vec<Vec2>,
}

static PLACES: LazyLock<Vec<IslandPlace>> = LazyLock::new(|| built_in::<IslandManifest>("art/map.toml").places);

/// Somewhere that the player can choose.
#[derive(Clone, Debug, PartialEq)]
pub struct MapStop {
    pub title: String,
    /// Its number along the road. The harbour has none.
    pub place: Option<usize>,
    /// Its worlds' ids: one on the road, any number in the harbour.
    pub worlds: Vec<String>,
}

impl MapStop {
    pub const HARBOUR_TITLE: &str = "Other Shores";

    /// Each world of the campaign stands at its theme's place, if that is further along than the last world's.
    pub fn all(library: &Library) -> Vec<Self> {
        let (mut stops, mut abroad) = (Vec::<Self>::new(), Vec::new());
        for folder in library.chapters.iter().filter(|it| !it.entries.is_empty()).map(|chapter| &chapter.folder) {
            let place = PLACES.iter().position(|place| place.theme == folder.skin.theme);
            if folder.in_campaign && place > stops.last().and_then(|last| last.place) {
                stops.push(Self { title: folder.title.clone(), place, worlds: vec![folder.id.clone()] });
            } else if folder.id != WORLD_FOR_TWO {
                abroad.push(folder.id.clone());
            }
        }
        if !abroad.is_empty() {
            stops.push(Self { title: Self::HARBOUR_TITLE.into(), place: None, worlds: abroad });
        }
        stops
    }

    pub fn harbour_worlds(library: &Library) -> Vec<String> {
        Self::all(library).into_iter().filter(|stop| stop.place.is_none()).flat_map(|stop| stop.worlds).collect()
    }

    pub fn at(&self) -> Vec2 {
        self.place.map_or(HARBOUR, |place| along_road(place as f32))
    }

    pub fn is_open(&self, library: &Library, progress: &Progress) -> bool {
        self.entries(library).any(|entry| library.is_open(entry.id(), progress))
    }

    /// The gate that shuts all of its world.
    pub fn shut_gate(&self, library: &Library, progress: &Progress) -> Option<ShutGate> {
        library.shut_gate(self.entries(library).next()?.id(), progress).filter(|_| !self.is_open(library, progress))
    }

    /// The hero can walk up to a shut gate.
    pub fn is_reached(&self, library: &Library, progress: &Progress) -> bool {
        self.entries(library).any(|entry| library.is_reached(entry.id(), progress))
    }

    pub fn chapters<'a>(&self, library: &'a Library) -> impl Iterator<Item = &'a Chapter> {
        library.chapters.iter().filter(|chapter| self.worlds.contains(&chapter.folder.id))
    }

    pub fn entries<'a>(&self, library: &'a Library) -> impl Iterator<Item = &'a LevelEntry> {
        self.chapters(library).flat_map(|chapter| &chapter.entries)
    }
}

/// The point that is this many places along the road.
pub fn along_road(places: f32) -> Vec2 {
    let index = (places as usize).min(PLACES.len() - 1);
    let (from, to) = (&PLACES[index], PLACES.get(index + 1).unwrap_or(&PLACES[index]));
    let point = |step: usize| if step == 0 { from.at } else { from.road.get(step - 1).copied().unwrap_or(to.at) };
    let steps = places.fract() * (from.road.len() + 1) as f32;
    point(steps as usize).lerp(point(steps as usize + 1), steps.fract()) * UNITS_PER_TILE
}

#[cfg(test)]
mod tests {
    use strum::IntoEnumIterator;

    use super::*;
    use crate::storage::catalogue::{LevelFile, WorldFolder};

    #[test]
    fn the_road_is_unbroken_and_passes_every_theme() {
        assert!(Theme::iter().all(|theme| PLACES.iter().any(|place| place.theme == theme)));
        let points: Vec<_> = (0..=(PLACES.len() - 1) * 100).map(|step| along_road(step as f32 / 100.0)).collect();
        assert!(points.array_windows().all(|[a, b]| a.distance(*b) < 8.0));
    }

    #[test]
    fn worlds_with_no_place_of_their_own_share_the_harbour() {
        let world = |(id, theme, in_campaign): (&str, Theme, _)| {
            let levels = vec![LevelFile::on_disk(format!("{id}/1"), "unread".into())];
            WorldFolder { id: id.into(), skin: theme.into(), in_campaign, levels, ..WorldFolder::default() }
        };
        let worlds = [
            ("1", Theme::Orchard, true),
            ("2", Theme::Lake, true),
            ("3", Theme::Lake, true),
            ("user", Theme::Summit, false),
        ];
        let mut library = Library::default();
        library.refresh(worlds.map(world).into());
        let stops = MapStop::all(&library);
        let found: Vec<_> = stops.iter().map(|stop| (stop.place, stop.worlds.join(" "))).collect();
        assert_eq!(found, [(Some(0), "1".into()), (Some(4), "2".into()), (None, "3 user".into())]);
    }
}
