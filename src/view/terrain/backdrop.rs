//! The sky, clouds and distant land in parallax, or the wall of a room.

use glam::{Vec2, vec2};

use super::landscape::Landscape;
use super::layers::{COLUMNS, Horizon, LayerPlace, STAGE};
use super::light::Lighting;
use super::theme::Look;
use crate::common::geometry::Rect;
use crate::storage::catalogue::Skin;
use crate::view::gfx::{Canvas, Sprite, Tone};

/// How far beyond each side of the stage a cloud goes before it wraps round.
const CLOUD_MARGIN: f32 = 10.0;
/// How much of the hour's haze lies before each layer, the farthest first.
const DISTANCES: [f32; 3] = [1.4, 0.9, 0.65];
const ROOM_PARALLAX: f32 = 0.2;
/// How far along its wall every other level's room is seen. Any further, and its dark ends would meet mid-stage.
const TURNED_ROOM: f32 = 4.0;
/// How much larger every other level's sky is, where it cannot be mirrored.
const TURNED_ZOOM: f32 = 1.5;

/// How far to pan so that the landmark, which is the middle layer's highest part, stands clear of the ground.
/// `is_clear` says whether it could be seen at a point of the stage.
pub fn landmark_pan(landscape: &Landscape, travel: Vec2, is_clear: impl Fn(Vec2) -> bool) -> f32 {
    /// The share of the landmark that must come into view for each tile that it is moved from where it is wanted.
    const RELUCTANCE: f32 = 0.012;
    /// From one level to the next it is wanted this far from where it was painted.
    const SHIFTS: [f32; 3] = [0.0, 3.0, -3.0];
    let layer = &landscape.look.layers[1];
    let Some((column, top)) = layer.peak().filter(|_| !landscape.is_indoors) else { return 0.0 };
    let LayerPlace { origin, scale } = layer.place(travel, landscape.zoom);
    let (painted, top) = (column as f32 + 0.5, (origin.y + top * scale).floor());
    let wanted = painted + SHIFTS[landscape.turn % SHIFTS.len()];
    let worth = |x: f32| {
        let body = Rect { min: vec2(x - 3.0 * scale, top), max: vec2(x + 3.0 * scale, top + 6.0 * scale) };
        let seen = body.cells().filter(|&(x, y)| is_clear(Rect::cell(x, y).centre())).count();
        seen as f32 / body.cells().count() as f32 - RELUCTANCE * (x - wanted).abs()
    };
    let best = (6..COLUMNS - 5).map(|x| x as f32 + 0.5).max_by(|&a, &b| worth(a).total_cmp(&worth(b)));
    (painted * scale - best.unwrap_or(painted)) / layer.parallax.x - travel.x
}

/// `travel` is how far the camera is to the right of the map's bottom left corner, and how far above it.
/// The clouds are drawn as they are at `seconds`, or not at all.
pub fn draw(canvas: &mut Canvas, landscape: &Landscape, travel: Vec2, seconds: Option<f32>, horizon: Horizon) {
    let Landscape { look, ref lighting, zoom, turn, .. } = *landscape;
    canvas.framed(STAGE, |canvas| {
        if landscape.is_indoors {
            let aside = if landscape.is_turned() { TURNED_ROOM } else { 0.0 };
            draw_room(canvas, lighting, travel.x * ROOM_PARALLAX + aside, horizon);
        } else {
            // Each level starts with its clouds in another place.
            let seconds = seconds.map(|seconds| seconds + 110.0 * turn as f32);
            draw_outdoors(canvas, (look, lighting, sky(landscape)), (travel, zoom), seconds, horizon);
        }
    });
}

/// Every other level's is mirrored. That of a theme with no outdoors holds a dial, and so is seen from nearer instead.
fn sky(landscape: &Landscape) -> Sprite {
    let sky = Sprite { bounds: STAGE, ..landscape.lighting.picture.sprite() };
    let Rect { min, max } = sky.uv;
    match (landscape.is_turned(), &landscape.look.room) {
        (false, _) => sky,
        (true, Some(_)) => Sprite { uv: Rect { min: min.with_x(max.x), max: max.with_x(min.x) }, ..sky },
        (true, None) => {
            let part = (max - min) / TURNED_ZOOM;
            let corner = if landscape.turn % 4 == 1 { min.with_x(max.x - part.x) } else { min };
            Sprite { uv: Rect { min: corner, max: corner + part }, ..sky }
        }
    }
}

fn draw_room(canvas: &mut Canvas, lighting: &Lighting, along: f32, horizon: Horizon) {
    let (left, picture) = (-along.rem_euclid(STAGE.max.x), lighting.picture);
    lighting.on_picture(canvas, |canvas| {
        for x in [left, left + STAGE.max.x] {
            horizon.draw_above(canvas, Sprite { bounds: STAGE.shifted(Vec2::X * x), ..picture.sprite() });
        }
    });
}

fn draw_outdoors(
    canvas: &mut Canvas,
    (look, lighting, sky): (&Look, &Lighting, Sprite),
    (travel, zoom): (Vec2, f32),
    seconds: Option<f32>,
    mut horizon: Horizon,
) {
    let zooms = [1.0, zoom, zoom.max(1.0).sqrt()];
    let places: [_; 3] = std::array::from_fn(|index| look.layers[index].place(travel, zooms[index]));
    // What is hidden of the sky, and then of each layer.
    let mut horizons = [horizon; 4];
    for index in (0..3).rev() {
        horizon = look.layers[index].hide(places[index], horizon);
        horizons[index] = horizon;
    }
    lighting.on_picture(canvas, |canvas| horizons[0].draw_above(canvas, sky));
    let light = &lighting.light;
    for (index, layer) in look.layers.iter().enumerate() {
        let clouds = look.clouds.iter().filter(|cloud| cloud.behind == index);
        light.on_clouds(canvas, |canvas| {
            for (cloud, seconds) in clouds.filter_map(|cloud| Some((cloud, seconds?))) {
                let x = cloud.at.x + cloud.speed * seconds - travel.x * cloud.parallax.x;
                let x = (x + CLOUD_MARGIN).rem_euclid(STAGE.max.x + 2.0 * CLOUD_MARGIN) - CLOUD_MARGIN;
                let (sprite, at) =
                    (look.backdrop.sprite(&cloud.sprite), vec2(x, cloud.at.y + travel.y * cloud.parallax.y));
                horizons[index].draw_above(canvas, Sprite { bounds: sprite.bounds.shifted(at), ..sprite });
            }
        });
        light.on_land(canvas, DISTANCES[index], |canvas| layer.draw(canvas, places[index], horizons[index + 1]));
        if let Some(lights) = look.backdrop.get("lights").filter(|_| index == 1) {
            canvas.faded(0.85 * light.darkness(), |canvas| layer.draw_on(canvas, places[index], lights));
        }
    }
}

/// Fills the stage with a theme's sky, land and weather, as seen `pan` tiles to the right at this time.
pub fn draw_backdrop(canvas: &mut Canvas, skin: impl Into<Skin>, pan: f32, seconds: f32) {
    let (look, travel) = (Look::of(skin), Vec2::new(pan, 0.0));
    let lighting = look.at_hour(None);
    let sky = Sprite { bounds: STAGE, ..lighting.picture.sprite() };
    canvas.grade.vignette = 0.3;
    canvas.toned(Tone { tint: canvas.tone().tint, ..Tone::SCENE }, |canvas| {
        canvas.framed(STAGE, |canvas| {
            draw_outdoors(canvas, (look, &lighting, sky), (travel, 1.0), Some(seconds), Horizon::OPEN)
        });
        look.weather.draw(canvas, travel, seconds);
    });
}
