//! Things of several cells are put together from pieces.

use glam::{IVec2, Vec2, vec2};

use crate::common::geometry::Rect;
use crate::view::gfx::{Canvas, Colour, sprite};
use crate::view::scene::Scene;

/// The pieces of a row: alone, at the left, in the middle and at the right.
pub type RowPieces = [&'static str; 4];

pub struct BlockCell {
    pub centre: Vec2,
    /// Its column and row within the thing, and those of the thing's last cell.
    pub place: IVec2,
    pub last: IVec2,
}

impl BlockCell {
    pub fn piece(&self, row: &RowPieces) -> &'static str {
        match (self.place.x == 0, self.place.x == self.last.x) {
            (true, true) => row[0],
            (true, false) => row[1],
            (false, false) => row[2],
            (false, true) => row[3],
        }
    }
}

/// Those of an area's cells that are in view, however large it is.
pub fn cells(scene: &Scene, area: Rect) -> impl Iterator<Item = BlockCell> {
    let (size, view) = (area.size().round(), scene.frame.grown(1.0).shifted(-area.min));
    Rect { min: view.min.max(Vec2::ZERO), max: view.max.min(size) }.cells().map(move |(column, row)| {
        let place = IVec2::new(column, row);
        BlockCell { centre: area.min + place.as_vec2() + 0.5, place, last: size.as_ivec2() - 1 }
    })
}

/// Marks out an area by its four corners.
pub fn draw_corners(canvas: &mut Canvas, area: Rect, colour: Colour) {
    for flip in [vec2(1.0, 1.0), vec2(-1.0, 1.0), vec2(1.0, -1.0), vec2(-1.0, -1.0)] {
        let corner = |shadow: f32| sprite("region/corner").at(area.centre() - flip * area.size() / 2.0 + shadow);
        corner(0.03).stretch(flip.x, flip.y).tint(Colour::INK).fade(0.6 * colour.opacity()).draw(canvas);
        corner(0.0).stretch(flip.x, flip.y).tint(colour).draw(canvas);
    }
}
