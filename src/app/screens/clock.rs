//! The mother's clock, of which each world's shards make one part.

use glam::Vec2;

use crate::game::level::Theme;
use crate::storage::library::{Chapter, Library, count_shards};
use crate::storage::progress::Progress;
use crate::view::Canvas;
use crate::view::mothers_clock::{ATLAS, MANIFEST};

pub struct ClockPart {
    /// The id of the world that makes it. A campaign of the user's own may have none, and then it stays an outline.
    pub world: Option<String>,
    theme: Theme,
    /// How many of that world's shards are in it, and how many make it whole.
    pub shards: usize,
    all: usize,
}

impl ClockPart {
    /// In drawing order, with the shards that have been found.
    pub fn all(library: &Library, progress: &Progress) -> Vec<Self> {
        let part = |&theme: &Theme| {
            let makes_it = |chapter: &&Chapter| chapter.folder.in_campaign && chapter.folder.skin.theme == theme;
            let chapter = library.chapters.iter().find(makes_it);
            let (shards, all) = count_shards(chapter.into_iter().flat_map(|chapter| &chapter.entries), progress);
            Self { world: chapter.map(|chapter| chapter.folder.id.clone()), theme, shards, all }
        };
        MANIFEST.parts.iter().map(part).collect()
    }

    pub fn is_whole(&self) -> bool {
        self.shards == self.all && self.all > 0
    }

    /// The first shard already shows, and only the last piece waits for the last shard.
    fn pieces_for(&self, shards: usize) -> usize {
        ((MANIFEST.pieces - 1) * shards).div_ceil(self.all.max(1))
    }

    /// Where this many shards reach to, in tiles from the dial's centre.
    pub fn place_of(&self, shards: usize) -> Vec2 {
        ATLAS.frame(self.theme.name(), self.pieces_for(shards).saturating_sub(1)).mark
    }

    /// `scale` is the length of a tile. At a `flash` of 1 the part is twice as bright.
    pub fn draw(&self, canvas: &mut Canvas, centre: Vec2, scale: f32, flash: f32) {
        let name = self.theme.name();
        let whole = [ATLAS.sprite(&format!("{name}/whole"))];
        let pieces = if self.is_whole() {
            &whole
        } else {
            ATLAS.sprite(&format!("{name}/outline")).at(centre).scale(scale).draw(canvas);
            &ATLAS.frames(name)[..self.pieces_for(self.shards)]
        };
        for piece in pieces.iter().map(|piece| piece.at(centre).scale(scale)) {
            piece.draw(canvas);
            if flash > 0.0 {
                piece.fade(flash).glow(1.0).draw(canvas);
            }
        }
    }
}

/// In tiles.
pub fn place_on_map() -> Vec2 {
    MANIFEST.at
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::storage::catalogue::WorldFolder;

    #[test]
    fn each_part_has_a_world_and_grows_from_the_first_shard() {
        let mut library = Library::default();
        library.refresh(WorldFolder::all_built_in());
        let parts = ClockPart::all(&library, &Progress::default());
        assert!(parts.len() == 7 && parts.iter().all(|part| part.world.is_some() && part.all > 0));
        for part in parts {
            let name = part.theme.name();
            assert!(["whole", "outline"].iter().all(|sprite| ATLAS.has(&format!("{name}/{sprite}"))), "{name}");
            assert_eq!(ATLAS.frames(name).len(), MANIFEST.pieces);
            assert!(part.pieces_for(0) == 0 && part.pieces_for(1) > 0);
            assert!(part.pieces_for(part.all - 1) < MANIFEST.pieces);
        }
    }
}
