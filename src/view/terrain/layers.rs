//! The layers of distant land, and the clouds between them.
//!
//! They are drawn in columns, each only from where its paint starts to where something nearer hides it. That halves
//! the pixels filled, which is nearly all the cost where there is no graphics card.

use glam::{Vec2, vec2};
use serde::Deserialize;

use crate::common::geometry::Rect;
use crate::view::gfx::{Atlas, Canvas, Colour, Sprite};

pub const COLUMNS: usize = 32;
/// The stage, in tiles.
pub const STAGE: Rect = Rect { min: Vec2::ZERO, max: vec2(COLUMNS as f32, 18.0) };

/// Pieces reach this far under what hides them, so that filtering opens no crack.
const OVERLAP: f32 = 0.06;

/// For each of the stage's columns, the y from which all below is hidden.
#[derive(Clone, Copy)]
pub struct Horizon(pub [f32; COLUMNS]);

impl Horizon {
    pub const OPEN: Self = Self([STAGE.max.y; COLUMNS]);

    /// The lowest that it is along the tile that starts at this x.
    fn lowest(&self, x: f32) -> f32 {
        let at = |x: f32| self.0[(x as usize).min(COLUMNS - 1)];
        at(x).max(at(x + 1.0))
    }
}

#[derive(Deserialize)]
pub struct BackdropLayer {
    sprite: String,
    pub(super) parallax: Vec2,
    bottom: f32,
    width: f32,
    pub(super) below: Option<Colour>,
    #[serde(skip)]
    columns: Vec<Column>,
}

/// One tile's width of a layer.
struct Column {
    painted: Sprite,
    /// From this y down to the pivot it is opaque.
    solid: f32,
}

#[derive(Deserialize)]
pub struct SkyCloud {
    pub(super) sprite: String,
    pub(super) at: Vec2,
    pub(super) behind: usize,
    pub(super) parallax: Vec2,
    pub(super) speed: f32,
}

/// Cuts each layer into columns, by looking at its pixels.
pub fn cut_into_columns(layers: &mut [BackdropLayer], atlas: &Atlas) {
    let (pixels, size) = (atlas.picture.decode(), atlas.picture.size());
    for layer in layers {
        let sprite = atlas.sprite(&layer.sprite);
        let column = |index: usize| {
            let whole = sprite.cut(Rect { min: vec2(index as f32, f32::MIN), max: vec2(index as f32 + 1.0, 0.0) });
            let [min, max] = [whole.uv.min, whole.uv.max].map(|uv| (uv * size.as_vec2()).round().as_uvec2());
            let row = |y: u32| &pixels.as_chunks::<4>().0[(y * size.x) as usize..][min.x as usize..max.x as usize];
            let first = (min.y..max.y).find(|&y| row(y).iter().any(|pixel| pixel[3] > 0)).unwrap_or(max.y);
            let solid = (min.y..max.y).rfind(|&y| row(y).iter().any(|pixel| pixel[3] < 254)).map_or(min.y, |y| y + 1);
            let in_tiles = |y: u32| whole.bounds.min.y * (max.y - y) as f32 / (max.y - min.y) as f32;
            let painted = whole.cut(Rect { min: vec2(f32::MIN, in_tiles(first) - OVERLAP), max: Vec2::MAX });
            Column { painted, solid: in_tiles(solid) }
        };
        layer.columns = (0..layer.width as usize).map(column).collect();
    }
}

impl BackdropLayer {
    /// The column in which its paint reaches highest, and how high above its pivot.
    pub(super) fn peak(&self) -> Option<(usize, f32)> {
        let tops = self.columns.iter().map(|column| column.painted.bounds.min.y);
        tops.enumerate().min_by(|a, b| a.1.total_cmp(&b.1))
    }

    /// Where its pivot is, as far left as still reaches the stage.
    pub(super) fn origin(&self, travel: Vec2) -> Vec2 {
        vec2(-(travel.x * self.parallax.x).rem_euclid(self.width), self.bottom + travel.y * self.parallax.y)
    }

    pub(super) fn hide(&self, travel: Vec2, horizon: Horizon) -> Horizon {
        let origin = self.origin(travel);
        let solid = |x: usize| self.columns[(x + -origin.x as usize) % self.columns.len()].solid;
        let hidden = |x: usize| origin.y + solid(x).max(solid(x + 1)) + OVERLAP;
        Horizon(std::array::from_fn(|x| if self.below.is_some() { horizon.0[x].min(hidden(x)) } else { horizon.0[x] }))
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, travel: Vec2, horizon: Horizon) {
        let origin = self.origin(travel);
        if let Some(colour) = self.below {
            for (x, hidden) in (0..COLUMNS).zip(horizon.0).filter(|&(_, hidden)| hidden > origin.y - OVERLAP) {
                canvas
                    .fill(Rect { min: vec2(x as f32, origin.y - OVERLAP), max: vec2(x as f32 + 1.0, hidden) }, colour);
            }
        }
        for index in (-origin.x as usize..).take(COLUMNS + 1) {
            let hidden = horizon.lowest(origin.x + index as f32) - origin.y;
            let seen = self.columns[index % self.columns.len()]
                .painted
                .cut(Rect { min: Vec2::MIN, max: vec2(f32::MAX, hidden) });
            let repeats = Vec2::X * (index - index % self.columns.len()) as f32;
            Sprite { bounds: seen.bounds.shifted(repeats), ..seen }.at(origin).draw(canvas);
        }
    }
}
