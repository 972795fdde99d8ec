//! The dressing of the terrain.

use std::collections::BTreeSet;

use strum::IntoEnumIterator;

use super::*;
use crate::game::level::{Level, Terrain, Tile};
use crate::view::terrain::Dressing;

#[test]
fn any_map_is_dressed_in_any_theme() {
    const TILES: &[u8] = br"......####=/\H^";
    let (mut rng, mut canvas) = (noise::SeededRng::new(1), Canvas::default());
    for theme in Theme::iter().cycle().take(21) {
        let mut terrain = Terrain::empty(1 + rng.index() as i32 % 40, 1 + rng.index() as i32 % 24);
        let map = Rect { min: Vec2::ZERO, max: vec2(terrain.width as f32, terrain.height as f32) };
        for (column, row) in map.cells() {
            terrain.set(column, row, Tile::from_glyph(TILES[rng.index() % TILES.len()].into()).unwrap());
        }
        let level = Level { terrain: terrain.clone(), ..Level::clone(Game::new("@", "").sim.level()) };
        let landscape = &Landscape::of(&level, theme.into());
        let dressing = Dressing { ground: GroundMap::of(&terrain), landscape, seconds: 0.0, feet: &[] };
        canvas.begin(WINDOW);
        canvas.framed(STAGE, |canvas| dressing.draw(canvas, STAGE));
        let middle = |quad: &[Vertex]| quad.iter().map(|it| it.position).sum::<Vec2>() / 4.0 / UI_SIZE * STAGE.max;
        let dressed: BTreeSet<_> = canvas.vertices().chunks(4).map(|quad| middle(quad).as_ivec2().to_array()).collect();
        for (column, row) in STAGE.cells().filter(|&(column, row)| column < terrain.width && row < terrain.height) {
            let tile = terrain.tile(column, row);
            assert!(tile == Tile::Empty || dressed.contains(&[column, row]), "{tile:?} is bare in {theme:?}");
        }
    }
}
