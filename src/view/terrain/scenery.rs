//! Trees, lamps and rocks behind the play or in front of it. A level that places none is given some.

use glam::{Vec2, vec2};

use super::dressing::wind;
use super::ground::GroundMap;
use super::landscape::{Landscape, is_seen};
use crate::common::easing::{lerp, smoothstep};
use crate::common::geometry::Rect;
use crate::game::level::{Level, Scenery, SceneryPiece, Tile};
use crate::game::world::riders;
use crate::view::gfx::{Canvas, Colour, Sprite, Tone, sprite};
use crate::view::mothers_clock;
use crate::view::noise::SeededRng;
use crate::view::scene::Scene;

/// No piece reaches further from its foot than this.
const REACH: Vec2 = vec2(5.0, 8.0);
/// Wild scenery has one chance of a large piece and one of a small piece in each stretch of this many columns.
const STRETCH: i32 = 9;

/// How far scenery is washed into the air, so that it stands behind all that can be touched.
const HAZE: f32 = 0.33;

/// Indoors, furniture stands in for what would have to grow.
fn sprite_of(Landscape { look, is_indoors, .. }: &Landscape, piece: SceneryPiece) -> Sprite {
    let furniture = (*is_indoors && look.terrain.has("furniture")).then_some("furniture");
    look.terrain.sprite(match piece {
        SceneryPiece::Tree => furniture.unwrap_or("tree"),
        SceneryPiece::Tall => furniture.unwrap_or("tall"),
        SceneryPiece::Bush => furniture.map_or("bush", |_| "rock"),
        SceneryPiece::Rock => "rock",
        SceneryPiece::Lamp => "lamp",
        SceneryPiece::Monument => "monument",
        SceneryPiece::Clock => return mothers_clock::standing()[0],
    })
}

pub fn draw_behind(canvas: &mut Canvas, scene: &Scene, seconds: f32) {
    let is_bare = scene.level.scenery.iter().all(|piece| piece.front) && !scene.is_edited;
    let pieces = if is_bare { wild(scene.level, scene.landscape, in_sight(scene)) } else { placed(scene, false) };
    scene.landscape.lighting.light.on_ground(canvas, HAZE, |canvas| draw(canvas, scene.landscape, &pieces, seconds));
}

/// In shade, so that it reads as nearer than the play and is not taken for a foothold.
pub fn draw_in_front(canvas: &mut Canvas, scene: &Scene, seconds: f32) {
    const SHADE: Colour = Colour::hex(0x8f88a8);
    for scenery in placed(scene, true) {
        let area = sprite_of(scene.landscape, scenery.piece).bounds.shifted(scenery.foot);
        // It thins as the player goes behind it, so that they never lose sight of themselves.
        let opacity = lerp(0.4, 1.0, smoothstep(area.distance_to(scene.steered().pos)));
        let tone = Tone { tint: SHADE.fade(opacity), ..canvas.tone() };
        canvas.toned(tone, |canvas| draw(canvas, scene.landscape, &[scenery], seconds));
    }
}

/// Where the foot of a piece must be for any of it to be seen.
fn in_sight(scene: &Scene) -> Rect {
    Rect { min: scene.frame.min - vec2(REACH.x, 0.0), max: scene.frame.max + REACH }
}

fn placed(scene: &Scene, front: bool) -> Vec<Scenery> {
    let carried = |piece: &Scenery| {
        let moved = |carrier| riders::displacement(scene.level, &scene.interpolated.entities, carrier);
        Some(Scenery { foot: piece.foot + piece.rides.map_or(Some(Vec2::ZERO), moved)?, ..*piece })
    };
    let pieces = scene.level.scenery.iter().filter(|piece| piece.front == front).filter_map(carried);
    pieces.filter(|piece| in_sight(scene).distance_to(piece.foot) == 0.0).collect()
}

fn draw(canvas: &mut Canvas, landscape: &Landscape, pieces: &[Scenery], seconds: f32) {
    let stamp = |scenery: &Scenery| sprite_of(landscape, scenery.piece).at(scenery.foot);
    for scenery in pieces {
        if scenery.piece == SceneryPiece::Clock {
            mothers_clock::standing().iter().for_each(|part| part.at(scenery.foot).draw(canvas));
            continue;
        }
        let give = match scenery.piece {
            _ if landscape.is_indoors => 0.0,
            SceneryPiece::Tree => 0.008,
            SceneryPiece::Bush => 0.025,
            _ => 0.0,
        };
        stamp(scenery).shear(give * wind(scenery.foot.x, seconds * 0.6), 0.0).draw(canvas);
    }
    for lamp in pieces.iter().filter(|scenery| scenery.piece == SceneryPiece::Lamp) {
        let glow = sprite("fx/glow").at(stamp(lamp).mark()).tint(landscape.look.colours.lamp).glow(1.0);
        glow.scale(1.6).fade(0.2 + 0.03 * wind(lamp.foot.x, seconds * 1.5)).draw(canvas);
    }
}

/// Pieces chosen by the hash of their place, wherever they have level ground, open air and nothing to be mistaken for.
fn wild(level: &Level, landscape: &Landscape, area: Rect) -> Vec<Scenery> {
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
                    let bounds = sprite_of(landscape, piece).bounds.shifted(*foot);
                    let base = Rect::around(*foot, vec2((bounds.size().x / 2.0).min(1.4), 0.1));
                    let air = Rect { min: bounds.min + 0.4, max: vec2(bounds.max.x - 0.4, foot.y) };
                    let trunk = Rect { min: base.min - vec2(0.0, 2.0), max: base.max };
                    base.cells().all(|(column, _)| ground.surface(column, row) == Some([row, row]))
                        && air.cells().all(|(column, row)| ground.tile(column, row) == Tile::Empty)
                        && !level
                            .things
                            .iter()
                            .any(|thing| is_seen(thing) && level.sweep(thing).overlaps(trunk.union(air)))
                };
                let foot =
                    offsets.iter().map(|offset| vec2((stretch * STRETCH + offset) as f32 + 0.5, row as f32)).find(fits);
                pieces.extend(foot.map(|foot| Scenery { piece, foot, front: false, rides: None }));
            }
        }
    }
    pieces
}
