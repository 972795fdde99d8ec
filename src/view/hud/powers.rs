//! The level's powers with their keys, in the bottom left corner. On a shared screen, the second player's are at the right.

use glam::{Vec2, vec2};
use strum::IntoEnumIterator;

use super::style::{FIGURES, MARGIN};
use crate::common::easing::smoothstep;
use crate::common::geometry::Rect;
use crate::game::input::Seat;
use crate::game::level::{Power, Tile};
use crate::game::sim::Seated;
use crate::game::world::powers::possess;
use crate::view::entities::hero;
use crate::view::gfx::Sprite;
use crate::view::gfx::{Canvas, Colour, Style, UI_SIZE, sprite};
use crate::view::palette;
use crate::view::scene::Scene;

const RADIUS: f32 = 18.0;
const GAP: f32 = 12.0;
const CAP: f32 = 22.0;
const ROW: f32 = UI_SIZE.y - 34.0;
const NOTE: Style = Style { size: 15.0, ..FIGURES };

struct PowerState {
    active: bool,
    usable: bool,
    /// How much of its rim is lit.
    rim: f32,
    note: Option<String>,
}

fn state(scene: &Scene, power: Power) -> PowerState {
    let (sim, config, own @ Seated { body, player, .. }) = (scene.sim, scene.config, scene.own());
    let shared = &sim.world().shared;
    let at_hand = player.is_alive() && shared.possessed.is_none();
    let plain = |active, usable| PowerState { active, usable, rim: 1.0, note: None };
    match power {
        Power::Rewind => plain(sim.playhead().is_rewinding(), true),
        Power::Freeze => plain(shared.dilation.is_freezing(), at_hand),
        Power::Recall if player.recall.cooldown > 0.0 => {
            let rim = 1.0 - player.recall.cooldown / config.recall.cooldown.max(player.recall.cooldown);
            PowerState { rim, note: Some(format!("{:.1} s", player.recall.cooldown)), ..plain(false, false) }
        }
        Power::Recall => {
            let trail = own.recall_trail();
            let note = Some(format!("{:.0}%", trail.power(&config.recall).abs() * 100.0));
            PowerState {
                note,
                ..plain(player.recall.flight.is_some(), at_hand && trail.is_long_enough(&config.recall))
            }
        }
        Power::Possess => plain(shared.possessed.is_some(), possess::candidate(sim.world(), config).is_some()),
        Power::Ring => plain(
            shared.ring.is_some(),
            at_hand
                && shared
                    .ring
                    .map_or(shared.ring_bearer == own.seat, |ring| ring.distance(body.pos) <= config.ring.reach),
        ),
        Power::Echo => {
            let note = shared.echo.as_ref().map(|run| format!("{:.1} s", run.seconds_left()));
            PowerState { note, ..plain(shared.echo.is_some(), true) }
        }
    }
}

pub fn draw(canvas: &mut Canvas, scene: &Scene) {
    // Each makes way for whatever is behind it, unless that is only ground or sky.
    let strip = Rect { min: scene.frame.min.with_y(scene.frame.max.y - 2.0), max: scene.frame.max };
    let spikes =
        strip.grown(1.0).cells().filter(|&(column, row)| scene.level.terrain.tile(column, row) == Tile::Spikes);
    let entities = scene.interpolated.entities.iter().map(|entity| match entity.kind.is_on() {
        Some(_) => entity.body.pos + Vec2::Y,
        None => entity.body.pos,
    });
    let behind = entities.chain(spikes.map(|(column, row)| Rect::cell(column, row).centre()));
    let behind: Vec<Vec2> = behind.filter(|&at| strip.distance_to(at) < 1.0).map(|at| scene.to_ui(at)).collect();
    let powers = || Power::iter().filter(|&power| scene.level.allows(power));
    let mut left = MARGIN - 8.0;
    if scene.is_shared && scene.seat == Seat::Second {
        let widths = powers().map(|power| chip_widths(canvas, scene, power, &state(scene, power))[2] + GAP);
        left = UI_SIZE.x - left - 2.0 * RADIUS - widths.sum::<f32>();
    }
    if scene.level.is_for_two() {
        draw_face(canvas, scene.seat, vec2(left + RADIUS, ROW));
        left += 2.0 * RADIUS + GAP;
    }
    for power in powers() {
        let area = Rect { min: vec2(left, ROW - RADIUS), max: vec2(left + 90.0, ROW + RADIUS) };
        let clearance = behind.iter().map(|&at| area.distance_to(at)).fold(f32::MAX, f32::min);
        canvas.faded(0.5 + 0.5 * smoothstep(clearance / 30.0), |canvas| left += chip(canvas, scene, power, left) + GAP);
    }
}

pub fn draw_face(canvas: &mut Canvas, seat: Seat, at: Vec2) {
    sprite("fx/disc").at(at).scale(33.0).tint(Colour::PAPER).draw(canvas);
    sprite("fx/disc").at(at).scale(30.0).tint(Colour::hex(0x6f6a94)).draw(canvas);
    hero::face(seat).at(at).scale(30.0).draw(canvas);
}

/// Those of its cap, of its note, and of the whole.
fn chip_widths(canvas: &Canvas, scene: &Scene, power: Power, state: &PowerState) -> [f32; 3] {
    let cap = scene.cap(power.name()).map_or(0.0, |cap| canvas.cap_width(cap, CAP) + 6.0);
    let note = if state.note.is_some() { 46.0 } else { 0.0 };
    [cap, note, 2.0 * RADIUS + if cap + note > 0.0 { cap + note + 10.0 } else { 0.0 }]
}

/// Gives its width.
fn chip(canvas: &mut Canvas, scene: &Scene, power: Power, left: f32) -> f32 {
    let (state, cap) = (state(scene, power), scene.cap(power.name()));
    let refused = scene.memory.refused[scene.seat].filter(|&(refused, _)| refused == power).map(|(_, moment)| moment);
    let upset = (1.0 - scene.since(refused) / 0.5).max(0.0);
    let colour = palette::of_power(power).mix(Colour::WARNING, upset * 3.0);
    let centre = vec2(left + RADIUS + (upset * 22.0).sin() * 4.0 * upset, ROW);

    let [cap_width, note_width, width] = chip_widths(canvas, scene, power, &state);
    let pill = Rect { min: centre - vec2(RADIUS, 16.0), max: centre + vec2(width - RADIUS, 16.0) };
    canvas.rounded(pill, 16.0, Colour::INK.fade(0.75));
    if state.active {
        sprite("fx/glow").at(centre).scale(RADIUS * 5.5).tint(colour).glow(0.7).fade(0.7).draw(canvas);
    }
    let (ground, figure) = if state.active { (colour, Colour::INK) } else { (Colour::INK, colour) };
    let opacity = if state.usable || state.active || upset > 0.0 { 1.0 } else { 0.4 };
    sprite("fx/disc").at(centre).scale(2.0 * RADIUS).tint(ground).draw(canvas);
    canvas.arc(
        centre,
        RADIUS - 1.0,
        0.0..state.rim,
        2.0,
        colour.fade(if state.rim < 1.0 { 1.0 } else { opacity * 0.8 }),
    );
    icon(power).at(centre).scale(28.0).tint(figure).fade(opacity).draw(canvas);

    let after = centre + Vec2::X * RADIUS;
    if let Some(cap) = cap {
        canvas.cap(cap, after + Vec2::X * (cap_width / 2.0 + 3.0), CAP);
    }
    if let Some(note) = &state.note {
        canvas.text(note, after + Vec2::X * (cap_width + 3.0 + note_width / 2.0), NOTE.centred());
    }
    width
}

pub fn icon(power: Power) -> Sprite {
    sprite(&format!("icon/{}", power.name()))
}
