//! What is written over the level, in the interface's units.

mod debug;
mod pins;
mod powers;
mod prompts;
mod sign_place;
mod style;
mod time_bar;

use std::time::Duration;

use glam::{Vec2, vec2};

use super::entities;
use super::gfx::{Align, Canvas, Colour, Font, Labels, Style, UI_SIZE, sprite};
use super::keepsakes;
use super::scene::{Scene, TITLE_AREA, TITLE_TIME};
use crate::common::easing::smoothstep;
use crate::common::geometry::Rect;
use crate::game::level::{Clock, Power};
use crate::game::world::{CueKind, Entity, Id, Kind};
pub use pins::draw_pin;
pub use powers::draw_face;
#[cfg(test)]
pub use sign_place::foot as sign_foot;
use style::{FIGURES, MARGIN, TOP_ROW};

/// What is shown over the level.
#[derive(Clone, Copy)]
pub struct Overlay<'a> {
    pub labels: &'a Labels,
    pub hud: bool,
    pub debug: bool,
    /// How long the last tick took, for the debug overlay.
    pub tick_time: Duration,
}

pub fn draw(canvas: &mut Canvas, scene: &Scene, overlay: &Overlay) {
    let stage = Rect { min: Vec2::ZERO, max: UI_SIZE };
    // A restart is a cut, which a brief shade softens.
    let shade = 1.0 - scene.since(scene.memory.restarted) / 0.35;
    if shade > 0.0 {
        canvas.fill(stage, Colour::INK.fade(smoothstep(shade)));
    }
    if overlay.hud {
        if scene.is_high_quality() {
            canvas.gradient(Rect { max: vec2(UI_SIZE.x, 96.0), ..stage }, Colour::INK.fade(0.4), Colour::INK.fade(0.0));
        }
        name(canvas, scene);
        scene.for_each_player(|scene| health(canvas, scene));
        shards_and_keys(canvas, scene);
        if scene.level.allows(Power::Rewind) {
            time_bar::draw(canvas, scene);
        }
        pins::draw(canvas, scene);
        scene.for_each_viewer(|scene| powers::draw(canvas, scene));
        prompts::draw(canvas, scene);
    }
    if overlay.debug {
        debug::draw(canvas, scene, overlay.tick_time);
    }
}

/// Large on entry, and then small in the corner.
fn name(canvas: &mut Canvas, scene: &Scene) {
    let (name, left) = (&scene.level.name, TITLE_TIME - scene.now);
    canvas.faded(smoothstep(scene.now / 0.4) * smoothstep(left / 0.6), |canvas| {
        let (at, style) = (TITLE_AREA.centre() - vec2(0.0, 15.0), Style::new(Font::Title, 54.0).centred().shadowed());
        let name = canvas.elide(name, UI_SIZE.x - 4.0 * MARGIN, style);
        let width = canvas.text_width(&name, style);
        if scene.is_high_quality() {
            let shade = sprite("fx/glow").at(at + vec2(0.0, 12.0)).stretch(width * 1.6 + 300.0, 260.0);
            shade.tint(Colour::INK).fade(0.5).draw(canvas);
        }
        canvas.text(&name, at, style);
        sprite("ui/divider").at(at + vec2(0.0, 48.0)).scale(64.0).tint(scene.look.colours.accent).draw(canvas);
    });
    canvas.faded(smoothstep(-left / 0.6), |canvas| {
        let style = Style::new(Font::Title, 26.0).shadowed();
        canvas.text(&canvas.elide(name, 330.0, style), vec2(MARGIN, TOP_ROW), style);
    });
}

fn health(canvas: &mut Canvas, scene: &Scene) {
    const MAX_HEARTS: u16 = 8;
    let (full, health) = (scene.level.health, scene.own().player.health);
    if full == 1 && !scene.level.allows(Power::Recall) {
        return;
    }
    let mut first = vec2(MARGIN + 14.0, TOP_ROW + 38.0 + 34.0 * f32::from(scene.seat as u8));
    if scene.level.is_for_two() {
        powers::draw_face(canvas, scene.seat, first);
        first.x += 36.0;
    }
    let mut heart = |place: u16, whole: bool| {
        let at = first + Vec2::X * 31.0 * f32::from(place);
        sprite(if whole { "heart/full" } else { "heart/empty" }).at(at).scale(48.0).draw(canvas);
    };
    if full > MAX_HEARTS {
        heart(0, health > 0);
        canvas.text(&format!("{health} / {full}"), first + vec2(22.0, 1.0), FIGURES);
    } else {
        (0..full).for_each(|place| heart(place, place < health));
    }
}

/// Shards, keys and a keepsake, from the right.
fn shards_and_keys(canvas: &mut Canvas, scene: &Scene) {
    let mut right = UI_SIZE.x - MARGIN;
    // Writes a count, and gives the place for its picture.
    let mut item = |canvas: &mut Canvas, text: String, colour: Colour| {
        right -= canvas.text(&text, vec2(right, TOP_ROW), FIGURES.align(Align::Right).colour(colour)) + 20.0;
        let place = vec2(right, TOP_ROW);
        right -= 38.0;
        place
    };
    let keepsake = scene.level.keepsake().filter(|_| scene.sim.keepsake_taken());
    // Taking either prize makes the same cue.
    let swell = |of_keepsake: bool| {
        let cues = scene.interpolated.cues.iter().filter(|cue| cue.kind == CueKind::Shard);
        let own = cues.filter(|cue| keepsake.is_some_and(|it| cue.owner.thing() == Some(it.0)) == of_keepsake);
        smoothstep(1.0 - own.map(|cue| cue.age).fold(1.0, f32::min) / 0.6)
    };
    let (taken, all) = (scene.sim.shards_taken(), scene.level.shard_count());
    if all > 0 {
        let colour = if taken == all { Colour::GOLD } else { Colour::PAPER };
        sprite("shard/spin/0")
            .at(item(canvas, format!("{taken} / {all}"), colour))
            .scale(36.0 + 22.0 * swell(false))
            .draw(canvas);
    }
    let is_in_hand = |entity: &&Entity| matches!(entity.kind, Kind::Key(key) if key.holder.is_some_and(Id::is_player));
    let mut keys: Vec<Clock> =
        scene.interpolated.entities.iter().filter(is_in_hand).map(|key| key.body.clock).collect();
    keys.sort_by_key(|&clock| clock as u8);
    for alike in keys.chunk_by(Clock::eq) {
        let key = sprite("key").at(item(canvas, alike.len().to_string(), Colour::PAPER) - Vec2::X * 4.0).scale(42.0);
        entities::draw_token(canvas, key, alike[0]);
    }
    if let Some((_, spec)) = keepsake {
        keepsakes::draw_lit(canvas, spec.object, vec2(right - 14.0, TOP_ROW), 40.0 + 22.0 * swell(true));
    }
}
