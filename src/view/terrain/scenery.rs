//! Trees, lamps and rocks behind the play. A level that places none is given some.

use glam::{Vec2, vec2};

use super::dressing::wind;
use super::ground::GroundMap;
use super::theme::Look;
use crate::common::geometry::Rect;
use crate::game::level::{Level, Scenery, SceneryPiece, Tile};
use crate::view::gfx::{Canvas, sprite};
use crate::view::noise::SeededRng;

/// No piece reaches further from its foot than this.
const REACH: Vec2 = vec2(5.0, 8.0);
/// Wild scenery has one chance of a large piece and one of a small piece in each stretch of this many columns.
const STRETCH: i32 = 9;

fn name(piece: SceneryPiece) -> &'static str {
    match piece {
        SceneryPiece::Tree => "tree",
        SceneryPiece::Tall => "tall",
        SceneryPiece::Bush => "bush",
        SceneryPiece::Rock => "rock",
        SceneryPiece::Lamp => "lamp",
        SceneryPiece::Monument => "monument",
    }
}

pub fn draw(canvas: &mut Canvas, level: &Level, look: &Look, view: Rect, seconds: f32) {
    let near = Rect { min: view.min - vec2(REACH.x, 0.0), max: view.max + REACH };
    let mut pieces: Vec<Scenery> =
        level.scenery.iter().copied().filter(|piece| near.distance_to(piece.foot) == 0.0).collect();
    if level.scenery.is_empty() {
        pieces = wild(level, look, near);
    }
    let stamp = |scenery: &Scenery| look.terrain.sprite(name(scenery.piece)).at(scenery.foot);
    for scenery in &pieces {
        let give = match scenery.piece {
            SceneryPiece::Tree => 0.008,
            SceneryPiece::Bush => 0.025,
            _ => 0.0,
        };
        stamp(scenery).shear(give * wind(scenery.foot.x, seconds * 0.6), 0.0).draw(canvas);
    }
    for lamp in pieces.iter().filter(|scenery| scenery.piece == SceneryPiece::Lamp) {
        let glow = sprite("fx/glow").at(stamp(lamp).mark()).tint(look.colours.lamp).glow(1.0);
        glow.scale(4.0).fade(0.42 + 0.05 * wind(lamp.foot.x, seconds * 1.5)).draw(canvas);
    }
}

/// Pieces chosen by the hash of their place, wherever they have level ground, open air and nothing to be mistaken for.
fn wild(level: &Level, look: &Look, area: Rect) -> Vec<Scenery> {
    const LARGE: [SceneryPiece; 6] = [
        SceneryPiece::Tree,
        SceneryPiece::Tall,
        SceneryPiece::Tree,
        SceneryPiece::Lamp,
        SceneryPiece::Tree,
        SceneryPiece::Monument,
    ];
    const SMALL: [SceneryPiece; 3] = [SceneryPiece::Bush, SceneryPiece::Rock, SceneryPiece::Bush];
    let ground = GroundMap::of(&level.terrain);
    let mut pieces = Vec::new();
    for stretch in (area.min.x as i32).div_euclid(STRETCH)..=(area.max.x as i32).div_euclid(STRETCH) {
        for row in area.min.y as i32..=area.max.y as i32 {
            let mut rng = SeededRng::for_cell(stretch, row);
            for (choices, offsets) in [(&LARGE[..], [2, 3, 4, 1]), (&SMALL[..], [6, 7, 5, 8])] {
                let piece = choices[rng.index() % choices.len()];
                let fits = |foot: &Vec2| {
                    let bounds = look.terrain.sprite(name(piece)).bounds.shifted(*foot);
                    let base = Rect::around(*foot, vec2((bounds.size().x / 2.0).min(1.4), 0.1));
                    let air = Rect { min: bounds.min + 0.4, max: vec2(bounds.max.x - 0.4, foot.y) };
                    let trunk = Rect { min: base.min - vec2(0.0, 2.0), max: base.max };
                    base.cells().all(|(column, _)| ground.surface(column, row) == Some([row, row]))
                        && air.cells().all(|(column, row)| ground.tile(column, row) == Tile::Empty)
                        && !level.things.iter().any(|thing| thing.sweep().overlaps(trunk.union(air)))
                };
                let foot =
                    offsets.iter().map(|offset| vec2((stretch * STRETCH + offset) as f32 + 0.5, row as f32)).find(fits);
                pieces.extend(foot.map(|foot| Scenery { piece, foot }));
            }
        }
    }
    pieces
}
