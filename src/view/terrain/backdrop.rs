//! The sky, clouds and distant land, in parallax.
//!
//! They are drawn in columns, each only from where its paint starts to where something nearer hides it. That halves
//! the pixels filled, which is nearly all the cost where there is no graphics card.

use glam::{Vec2, vec2};
use serde::Deserialize;

use super::theme::Look;
use crate::common::geometry::Rect;
use crate::view::gfx::{Atlas, Canvas, Colour, Sprite};

const COLUMNS: usize = 32;
/// The stage, in tiles.
pub const STAGE: Rect = Rect { min: Vec2::ZERO, max: vec2(COLUMNS as f32, 18.0) };

/// How far beyond each side of the stage a cloud goes before it wraps round.
const CLOUD_MARGIN: f32 = 10.0;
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
    parallax: Vec2,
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
    sprite: String,
    at: Vec2,
    behind: usize,
    parallax: Vec2,
    speed: f32,
}

/// Cuts each layer into columns, by looking at its pixels.
pub fn survey(layers: &mut [BackdropLayer], atlas: &Atlas) {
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
    /// Where its pivot is, as far left as still reaches the stage.
    fn origin(&self, travel: Vec2) -> Vec2 {
        vec2(-(travel.x * self.parallax.x).rem_euclid(self.width), self.bottom + travel.y * self.parallax.y)
    }

    fn hide(&self, travel: Vec2, horizon: Horizon) -> Horizon {
        let origin = self.origin(travel);
        let solid = |x: usize| self.columns[(x + -origin.x as usize) % self.columns.len()].solid;
        let hidden = |x: usize| origin.y + solid(x).max(solid(x + 1)) + OVERLAP;
        Horizon(std::array::from_fn(|x| if self.below.is_some() { horizon.0[x].min(hidden(x)) } else { horizon.0[x] }))
    }

    fn draw(&self, canvas: &mut Canvas, travel: Vec2, horizon: Horizon) {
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

/// How far to pan so that the landmark, which is the middle layer's highest point, stands clear of the ground.
/// `is_clear` says whether it could be seen at a point of the stage.
pub fn vantage(look: &Look, travel: Vec2, is_clear: impl Fn(Vec2) -> bool) -> f32 {
    /// The share of the landmark that must come into view for each tile that it is moved from where it was painted.
    const RELUCTANCE: f32 = 0.012;
    let layer = &look.layers[look.layers.len() / 2];
    let tops = layer.columns.iter().map(|column| column.painted.bounds.min.y);
    let Some((column, top)) = tops.enumerate().min_by(|a, b| a.1.total_cmp(&b.1)) else { return 0.0 };
    let (painted, top) = (column as f32 + 0.5, layer.origin(travel).y + top);
    let worth = |x: f32| {
        let body = Rect { min: vec2(x - 3.0, top.floor()), max: vec2(x + 3.0, top.floor() + 6.0) };
        let seen = body.cells().filter(|&(x, y)| is_clear(Rect::cell(x, y).centre())).count();
        seen as f32 / body.cells().count() as f32 - RELUCTANCE * (x - painted).abs()
    };
    let best = (6..COLUMNS - 5).map(|x| x as f32 + 0.5).max_by(|&a, &b| worth(a).total_cmp(&worth(b)));
    (painted - best.unwrap_or(painted)) / layer.parallax.x - travel.x
}

/// `travel` is how far the camera is to the right of the map's bottom left corner, and how far above it.
/// The clouds are drawn as they are at `seconds`, or not at all.
pub fn draw(canvas: &mut Canvas, look: &Look, travel: Vec2, seconds: Option<f32>, mut horizon: Horizon) {
    let mut horizons = Vec::new();
    for layer in look.layers.iter().rev() {
        horizons.push(horizon);
        horizon = layer.hide(travel, horizon);
    }
    canvas.framed(STAGE, |canvas| {
        let sky = Sprite { bounds: STAGE, ..look.sky.sprite() };
        for (x, hidden) in (0..COLUMNS).zip(horizon.0) {
            sky.cut(Rect { min: vec2(x as f32, 0.0), max: vec2(x as f32 + 1.0, hidden) }).at(Vec2::ZERO).draw(canvas);
        }
        for (index, (layer, horizon)) in look.layers.iter().zip(horizons.into_iter().rev()).enumerate() {
            for (cloud, seconds) in
                look.clouds.iter().filter(|cloud| cloud.behind == index).filter_map(|it| Some((it, seconds?)))
            {
                let x = cloud.at.x + cloud.speed * seconds - travel.x * cloud.parallax.x;
                let x = (x + CLOUD_MARGIN).rem_euclid(STAGE.max.x + 2.0 * CLOUD_MARGIN) - CLOUD_MARGIN;
                look.backdrop.sprite(&cloud.sprite).at(vec2(x, cloud.at.y + travel.y * cloud.parallax.y)).draw(canvas);
            }
            layer.draw(canvas, travel, horizon);
        }
    });
}
