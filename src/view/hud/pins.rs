//! Pins at the picture's edge point to the hero's other selves and partner when they are out of sight.

use glam::Vec2;

use super::powers::icon;
use crate::common::easing::smoothstep;
use crate::game::level::Power;
use crate::game::world::Id;
use crate::view::entities::hero;
use crate::view::gfx::{Canvas, Colour, Sprite, Stamp, UI_SIZE, sprite};
use crate::view::palette;
use crate::view::scene::Scene;

/// From the edges, clear of the rows of the HUD.
const INSET: Vec2 = Vec2::new(34.0, 96.0);

pub fn draw(canvas: &mut Canvas, scene: &Scene) {
    let shared = &scene.sim.world().shared;
    let places = [
        (
            Power::Recall,
            scene.recall_goal().filter(|_| scene.own().player.recall.cooldown == 0.0).map(|it| it.body.pos),
        ),
        (Power::Possess, shared.possessed.map(|_| scene.hero().body.pos)),
        (Power::Ring, shared.ring),
        (Power::Echo, scene.get(Id::ECHO).map(|echo| echo.body.pos)),
    ];
    let mut point_to = |place: Vec2, colour: Colour, emblem: Sprite, tint: Colour| {
        canvas.faded(smoothstep(scene.frame.distance_to(place)), |canvas| {
            let beyond = scene.to_ui(place);
            let at = beyond.clamp(INSET, UI_SIZE - INSET);
            draw_pin(canvas, at, beyond, colour, emblem.at(at).scale(26.0).tint(tint));
        });
    };
    for (power, place) in places {
        let colour = palette::of_power(power);
        place.into_iter().for_each(|place| point_to(place, colour, icon(power), colour));
    }
    if let Some(partner) = scene.get(Id::of_player(scene.seat.other())) {
        point_to(partner.body.pos, Colour::PAPER, hero::face(scene.seat.other()), Colour::WHITE);
    }
}

pub fn draw_pin(canvas: &mut Canvas, at: Vec2, beyond: Vec2, colour: Colour, emblem: Stamp) {
    let towards = (beyond - at).normalize_or(Vec2::X);
    let arrow = sprite("icon/play").at(at + towards * 22.0).turn(towards.to_angle());
    arrow.scale(22.0).tint(Colour::INK).fade(0.7).draw(canvas);
    arrow.scale(16.0).tint(colour).draw(canvas);
    sprite("fx/disc").at(at).scale(32.0).tint(Colour::INK).fade(0.85).draw(canvas);
    emblem.draw(canvas);
}
