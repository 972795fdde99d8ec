//! Where a sign's words go, so that they cover as little of the puzzle as they can.

use glam::{Vec2, vec2};

use crate::common::geometry::Rect;
use crate::game::level::{Thing, Tile};
use crate::view::gfx::UI_SIZE;
use crate::view::scene::Scene;
use crate::view::terrain::{GroundMap, is_seen};

/// How far above the sign the panel's bottom edge may be, in tiles.
const LIFTS: [f32; 6] = [1.9, 2.9, 3.9, 4.9, 5.9, 6.9];
/// How far below the sign the panel's top edge may be.
const DROP: f32 = 1.0;
/// How far to either side, in half widths of the panel.
const SHIFTS: [f32; 5] = [0.0, -0.5, 0.5, -1.0, 1.0];
/// What it costs to cover a square tile of a thing, and to be one tile further from the sign.
const THING: f32 = 4.0;
const DISTANCE: f32 = 0.25;
/// The rows of a map that the top of the HUD may cover.
const HUD_ROWS: f32 = 2.0;

/// The middle of the bottom edge of a panel of this size, both in the interface's units.
/// The choice depends only on the level, so the panel does not jump about as things move.
pub fn foot(scene: &Scene, sign: Vec2, size: Vec2) -> Vec2 {
    let (level, half) = (scene.level, size / UI_SIZE * scene.frame.size() / 2.0);
    let (ground, map) = (GroundMap::of(&level.terrain), vec2(level.terrain.width as f32, level.terrain.height as f32));
    let reach = Rect::around(sign, 2.0 * half + 8.0);
    // The margin holds a thing's badges.
    let room_for = |thing: &Thing| level.sweep(thing).grown(0.7);
    let things = level.things.iter().filter(|thing| is_seen(thing)).map(room_for);
    let things: Vec<Rect> = things.filter(|thing| thing.overlaps(reach)).collect();
    let of_cell = |column, row| match ground.tile(column, row) {
        Tile::Ledge | Tile::Ladder | Tile::Spikes => 3.0,
        Tile::Ground if ground.surface(column, row).is_none() => 0.1,
        Tile::Ground | Tile::SlopeUp | Tile::SlopeDown => 0.8,
        Tile::Empty => f32::from(ground.is_ground(column, row + 1) || ground.tile(column, row + 1) == Tile::Ledge),
    };
    let cost = |centre: Vec2| {
        let area = Rect::around(centre, half);
        let shared =
            |other: Rect| (area.max.min(other.max) - area.min.max(other.min)).max(Vec2::ZERO).element_product();
        let terrain = area.cells().map(|(column, row)| of_cell(column, row) * shared(Rect::cell(column, row)));
        let top = (map.y - scene.frame.size().y).min(0.0) + HUD_ROWS;
        let outside = (top - area.min.y).max(0.0) + (area.max.y - map.y).max(0.0);
        let covered = terrain.sum::<f32>() + THING * things.iter().map(|&thing| shared(thing)).sum::<f32>();
        covered + THING * outside * 2.0 * half.x + DISTANCE * centre.distance(sign)
    };
    let margin = (scene.frame.size().x - map.x).max(0.0) / 2.0 - half.x - 0.5;
    let heights = LIFTS.map(|lift| sign.y - lift - half.y).into_iter().chain([sign.y + DROP + half.y]);
    let centres =
        heights.flat_map(|y| SHIFTS.map(|shift| vec2((sign.x + shift * half.x).min(map.x + margin).max(-margin), y)));
    let best = centres.map(|centre| (cost(centre), centre)).min_by(|a, b| a.0.total_cmp(&b.0));
    scene.to_ui(best.map_or(sign, |(_, centre)| centre) + Vec2::Y * half.y)
}
