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
/// A layer grows about this height on the stage, where landmarks have their feet.
const EYE_LEVEL: f32 = 11.95;
/// A layer that grows sinks this far for each time its size, so that a tall landmark stays on the stage.
const SINKING: f32 = 1.2;

/// For each of the stage's columns, the y from which all below is hidden.
#[derive(Clone, Copy)]
pub struct Horizon(pub [f32; COLUMNS]);

impl Horizon {
    pub const OPEN: Self = Self([STAGE.max.y; COLUMNS]);

    /// The lowest that it is between these two xs.
    fn lowest(&self, left: f32, right: f32) -> f32 {
        let [first, last] = [left, right].map(|x| (x as usize).min(COLUMNS - 1));
        self.0[first..=last].iter().copied().fold(0.0, f32::max)
    }

    /// Draws what is not hidden of a sprite whose bounds are its place on the stage.
    pub fn draw_above(&self, canvas: &mut Canvas, sprite: Sprite) {
        for (x, hidden) in (0..COLUMNS).zip(self.0) {
            let column = Rect { min: vec2(x as f32, 0.0), max: vec2(x as f32 + 1.0, hidden) };
            if column.overlaps(sprite.bounds) {
                sprite.cut(column).at(Vec2::ZERO).draw(canvas);
            }
        }
    }
}

/// Where a layer's pivot is, as far left as still reaches the stage, and how large the layer is drawn.
#[derive(Clone, Copy)]
pub struct LayerPlace {
    pub origin: Vec2,
    pub scale: f32,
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
    /// The middle of the few columns in which its paint stands highest, and the y of their top from its pivot.
    pub(super) fn peak(&self) -> Option<(usize, f32)> {
        const SPAN: usize = 5;
        let tops = |columns: &[Column]| columns.iter().map(|column| column.painted.bounds.min.y).collect::<Vec<_>>();
        let spans = self.columns.windows(SPAN).map(tops).enumerate();
        let (first, tops) = spans.min_by(|a, b| a.1.iter().sum::<f32>().total_cmp(&b.1.iter().sum()))?;
        Some((first + SPAN / 2, tops.into_iter().fold(0.0, f32::min)))
    }

    pub(super) fn place(&self, travel: Vec2, zoom: f32) -> LayerPlace {
        // One that runs off the top of the stage would show its edge if it shrank or sank.
        let is_whole = self.columns.iter().all(|column| self.bottom + column.painted.bounds.min.y > 0.5);
        let scale = if is_whole { zoom } else { zoom.max(1.0) };
        // One that shrinks sinks too, or a gap would open under it.
        let sunk = if is_whole && self.below.is_some() { SINKING * (scale - 1.0).abs() } else { 0.0 };
        let bottom = EYE_LEVEL + (self.bottom - EYE_LEVEL) * scale + sunk;
        let left = -(travel.x * self.parallax.x).rem_euclid(self.width * scale);
        LayerPlace { origin: vec2(left, bottom + travel.y * self.parallax.y), scale }
    }

    pub(super) fn hide(&self, LayerPlace { origin, scale }: LayerPlace, horizon: Horizon) -> Horizon {
        let column_at = |x: usize| ((x as f32 - origin.x) / scale) as usize;
        let solid = |x| (column_at(x)..=column_at(x + 1)).map(|index| self.columns[index % self.columns.len()].solid);
        let hidden = |x| origin.y + solid(x).fold(f32::MIN, f32::max) * scale + OVERLAP;
        Horizon(std::array::from_fn(|x| if self.below.is_some() { horizon.0[x].min(hidden(x)) } else { horizon.0[x] }))
    }

    /// Sprites that share its pivot, wherever it repeats.
    pub(super) fn draw_on(&self, canvas: &mut Canvas, LayerPlace { origin, scale }: LayerPlace, sprites: &[Sprite]) {
        for repeat in 0..3 {
            let pivot = origin + Vec2::X * self.width * scale * repeat as f32;
            sprites.iter().for_each(|sprite| sprite.at(pivot).scale(scale).draw(canvas));
        }
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, LayerPlace { origin, scale }: LayerPlace, horizon: Horizon) {
        if let Some(colour) = self.below {
            // A flat colour is a tint, which a veil does not reach.
            let colour = colour.behind(canvas.tone().veil);
            canvas.veiled(Colour::CLEAR, |canvas| {
                for (x, hidden) in (0..COLUMNS).zip(horizon.0).filter(|&(_, hidden)| hidden > origin.y - OVERLAP) {
                    let column = Rect { min: vec2(x as f32, origin.y - OVERLAP), max: vec2(x as f32 + 1.0, hidden) };
                    canvas.fill(column, colour);
                }
            });
        }
        for index in (-origin.x / scale) as usize..=((STAGE.max.x - origin.x) / scale) as usize {
            let left = origin.x + index as f32 * scale;
            let hidden = (horizon.lowest(left, left + scale) - origin.y) / scale;
            let seen = self.columns[index % self.columns.len()]
                .painted
                .cut(Rect { min: Vec2::MIN, max: vec2(f32::MAX, hidden) });
            let repeats = Vec2::X * (index - index % self.columns.len()) as f32;
            Sprite { bounds: seen.bounds.shifted(repeats), ..seen }.at(origin).scale(scale).draw(canvas);
        }
    }
}
