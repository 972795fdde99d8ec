//! The sky, clouds and distant land, in parallax.

use glam::{Vec2, vec2};

use super::layers::{COLUMNS, Horizon, STAGE};
use super::theme::Look;
use crate::common::geometry::Rect;
use crate::storage::catalogue::Skin;
use crate::view::gfx::{Canvas, Sprite, Tone};

/// How far beyond each side of the stage a cloud goes before it wraps round.
const CLOUD_MARGIN: f32 = 10.0;

/// How far to pan so that the landmark, which is the middle layer's highest point, stands clear of the ground.
/// `is_clear` says whether it could be seen at a point of the stage.
pub fn landmark_pan(look: &Look, travel: Vec2, is_clear: impl Fn(Vec2) -> bool) -> f32 {
    /// The share of the landmark that must come into view for each tile that it is moved from where it was painted.
    const RELUCTANCE: f32 = 0.012;
    let layer = &look.layers[look.layers.len() / 2];
    let Some((column, top)) = layer.peak() else { return 0.0 };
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

/// Fills the stage with a theme's sky, land and weather, as seen `pan` tiles to the right at this time.
pub fn draw_backdrop(canvas: &mut Canvas, skin: impl Into<Skin>, pan: f32, seconds: f32) {
    let (look, travel) = (Look::of(skin), Vec2::new(pan, 0.0));
    canvas.grade.vignette = 0.3;
    canvas.toned(Tone { tint: canvas.tone().tint, ..Tone::SCENE }, |canvas| {
        draw(canvas, look, travel, Some(seconds), Horizon::OPEN);
        look.weather.draw(canvas, travel, seconds);
    });
}
