//! The sky, clouds and distant land, in parallax.

use glam::{Vec2, vec2};
use serde::Deserialize;

use super::theme::Look;
use crate::geometry::Rect;
use crate::view::paint::{Canvas, Colour};

/// The stage, in tiles.
pub const STAGE: Rect = Rect { min: Vec2::ZERO, max: vec2(32.0, 18.0) };

/// How far beyond each side of the stage a cloud goes before it wraps round.
const CLOUD_MARGIN: f32 = 10.0;

#[derive(Deserialize)]
pub struct Layer {
    sprite: String,
    parallax: Vec2,
    bottom: f32,
    width: f32,
    below: Option<Colour>,
}

#[derive(Deserialize)]
pub struct Cloud {
    sprite: String,
    at: Vec2,
    behind: usize,
    parallax: Vec2,
    speed: f32,
}

/// `travel` is how far the camera is to the right of the map's bottom left corner, and how far above it.
pub fn draw(canvas: &mut Canvas, look: &Look, travel: Vec2, seconds: f32) {
    let bottom = |layer: &Layer| layer.bottom + travel.y * layer.parallax.y;
    canvas.framed(STAGE, |canvas| {
        look.sky.sprite().over(STAGE).draw(canvas);
        for (index, layer) in look.layers.iter().enumerate() {
            for cloud in look.clouds.iter().filter(|cloud| cloud.behind == index) {
                let x = cloud.at.x + cloud.speed * seconds - travel.x * cloud.parallax.x;
                let x = (x + CLOUD_MARGIN).rem_euclid(STAGE.max.x + 2.0 * CLOUD_MARGIN) - CLOUD_MARGIN;
                look.backdrop.sprite(&cloud.sprite).at(vec2(x, cloud.at.y + travel.y * cloud.parallax.y)).draw(canvas);
            }
            if let Some(colour) = layer.below {
                let next = look.layers.get(index + 1).filter(|next| next.below.is_some()).map_or(STAGE.max.y, bottom);
                let area =
                    Rect { min: vec2(0.0, bottom(layer) - 0.05), max: vec2(STAGE.max.x, next.max(bottom(layer))) };
                canvas.fill(area, colour);
            }
            let (sprite, first) =
                (look.backdrop.sprite(&layer.sprite), (travel.x * layer.parallax.x).rem_euclid(layer.width));
            for copy in 0..=(STAGE.max.x / layer.width).ceil() as usize {
                sprite.at(vec2(copy as f32 * layer.width - first, bottom(layer))).draw(canvas);
            }
        }
    });
}
