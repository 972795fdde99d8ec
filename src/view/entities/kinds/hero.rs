//! The heroes. Every pose follows from recorded state, so a run plays backwards in a rewind or a recall.

use glam::{Vec2, vec2};

use crate::common::easing::smoothstep;
use crate::game::input::Seat;
use crate::game::level::Clock;
use crate::game::time::ticks;
use crate::game::world::kinds::{Echo, Player};
use crate::game::world::{Body, Entity, Legs};
use crate::view::entities::animation::{cycle, light, squashed};
use crate::view::entities::appearance::{Appearance, DrawLayer};
use crate::view::gfx::{Canvas, Colour, Corner, Sprite, Tone, frame, sprite};
use crate::view::scene::Scene;

/// Tiles to a cycle of each animation.
const RUN: f32 = 3.0;
const PUSH: f32 = 0.8;
const CLIMB: f32 = 1.2;
const BREATH_SECONDS: f32 = 1.6;

const ECHO_BODY: Colour = Colour::hex(0xa86bff);

const SCARF_LINKS: usize = 9;
const SCARF_LINK: f32 = 0.105;
const SCARF_WIDTH: f32 = 0.25;
/// Each link of the scarf trails the motion of this many frames earlier than the link before it.
const SCARF_LAG: usize = 2;

fn sprite_name(seat: Seat, part: &str) -> String {
    format!("{}/{part}", ["hero", "hero2"][seat as usize])
}

pub fn face(seat: Seat) -> Sprite {
    sprite(&sprite_name(seat, "face"))
}

fn pose(body: &Body, player: &Player, seconds: f32) -> Sprite {
    let (legs, named) = (&player.legs, |part: &str| sprite_name(body.seat(), part));
    match body.vel {
        _ if !player.is_alive() => frame(&named("death"), (dying(player) * 3.6) as usize),
        _ if player.recall.flight.is_some() => sprite(&named("recall/0")),
        _ if player.mercy > Player::MERCY_TIME - 0.25 => sprite(&named("hurt/0")),
        _ if legs.climbing => cycle(&named("climb"), 6, legs.stride / CLIMB),
        Vec2 { y, .. } if !body.is_grounded() => match y {
            ..-8.0 => frame(&named("jump"), 0),
            ..-2.5 => frame(&named("jump"), 1),
            ..2.5 => sprite(&named("apex/0")),
            _ => frame(&named("fall"), (legs.fallen * 0.9) as usize),
        },
        _ if player.entranced => sprite(&named("trance/0")),
        _ if legs.pushing => cycle(&named("push"), 6, legs.stride / PUSH),
        Vec2 { x, .. } if x.abs() > 0.4 => cycle(&named("run"), 10, legs.stride / RUN),
        _ if legs.squash > 0.0 => frame(&named("land"), usize::from(legs.squash < Legs::SQUASH_TIME / 2.0)),
        _ if seconds.rem_euclid(3.0 * BREATH_SECONDS) > 3.0 * BREATH_SECONDS - 0.14 => frame(&named("idle"), 5),
        _ => cycle(&named("idle"), 5, seconds / BREATH_SECONDS),
    }
}

/// From 0 at the moment of death to 1 when time holds.
fn dying(player: &Player) -> f32 {
    (player.dead_for.unwrap_or(0) as f32 / ticks(Player::DYING_TIME) as f32).min(1.0)
}

/// `motion` gives the velocity of so many frames before this one.
pub fn draw_figure(canvas: &mut Canvas, body: &Body, player: &Player, seconds: f32, motion: impl Fn(usize) -> Vec2) {
    let picture = pose(body, player, seconds);
    let stamp = match player.dead_for {
        // Lying down, they rest on the bottom of their box.
        Some(_) => picture.at(body.pos + vec2(0.0, 0.42 * dying(player))).stretch(player.legs.facing.sign(), 1.0),
        None => squashed(picture, body, &player.legs),
    };
    let scarf = scarf(stamp.mark(), player.legs.facing.sign(), seconds, motion);
    if player.legs.climbing {
        stamp.draw(canvas);
        draw_ribbon(canvas, body.seat(), &scarf);
    } else {
        draw_ribbon(canvas, body.seat(), &scarf);
        stamp.draw(canvas);
    }
}

/// The hero of another frame, as a ghost or an afterimage shows them.
pub fn draw_memory(canvas: &mut Canvas, then: &Entity) {
    if let Some(player) = then.kind.player() {
        draw_figure(canvas, &then.body, player, player.legs.stride / 6.0, |_| then.body.vel);
    }
}

impl Appearance for Player {
    fn layer(&self) -> DrawLayer {
        DrawLayer::Hero
    }

    fn draw(&self, canvas: &mut Canvas, scene: &Scene, body: &Body) {
        let ((past, now), seconds) = (scene.sim.seated(body.seat()).past(), scene.seconds(body.clock));
        let motion = |back: usize| {
            let then = past.get(now.saturating_sub((back as u32).saturating_sub(scene.memory.unrecorded)));
            then.body.vel + then.kind.player().map_or(Vec2::ZERO, |then| then.legs.momentum)
        };
        // In a recall's flight they wear the poses of the run that they are passing.
        let flown = self.recall.flight.filter(|flight| flight.progress(&scene.config.recall) > 0.0);
        let then = flown.map(|flight| past.get(flight.frame(&scene.config.recall) as u32));
        let (body, player) = match then.as_deref().and_then(|then| Some((then.body, then.kind.player()?))) {
            Some((then, pose)) => (Body { pos: body.pos, ..then }, pose),
            None => (*body, self),
        };
        // Winning, they pale and pass into the exit's light. Hurt, they throb slowly enough not to flash.
        let leaving = scene.memory.won.map_or(0.0, |won| smoothstep((scene.now - won) / 0.5));
        let throb = if player.is_alive() { (player.mercy * std::f32::consts::TAU).sin().abs() } else { 0.0 };
        let tone = canvas.tone();
        let tint = (tone.tint * Colour::WHITE.mix(Colour::WARNING, throb)).fade((1.0 - leaving) * (1.0 - 0.3 * throb));
        let tone = Tone { tint, flat: tone.flat.max(leaving), ..tone };
        canvas.toned(tone, |canvas| draw_figure(canvas, &body, player, seconds, motion));
    }

    /// After dark, a little light behind them parts their dark coat from the land.
    fn draw_light(&self, canvas: &mut Canvas, scene: &Scene, body: &Body) {
        let darkness = scene.landscape.lighting.light.darkness();
        if darkness > 0.1 && self.is_alive() && scene.memory.won.is_none() {
            light(body.pos, 3.4, Colour::PAPER).fade(0.3 * darkness).draw(canvas);
        }
    }

    fn shown_clock(&self, scene: &Scene, body: &Body) -> Option<Clock> {
        scene.sim.seated(body.seat()).is_anchored().then_some(Clock::Immune)
    }
}

impl Appearance for Echo {
    fn layer(&self) -> DrawLayer {
        DrawLayer::Covers
    }

    fn draw(&self, canvas: &mut Canvas, scene: &Scene, body: &Body) {
        let pose = &self.pose;
        let Some(run) = &scene.sim.world().shared.echo else { return };
        let motion =
            |back: usize| run.path.get((run.cursor as usize).saturating_sub(back)).map_or(Vec2::ZERO, |it| it.body.vel);
        let outer = canvas.tone();
        let tint = if outer.flat > 0.0 { outer.tint } else { ECHO_BODY.fade(outer.tint.opacity()) };
        canvas.toned(Tone { tint, mono: 0.9, ..outer }, |canvas| {
            draw_figure(canvas, body, pose, scene.seconds(Clock::Echo), motion);
            if pose.has_key && !run.gave_key {
                sprite("key").at(body.pos + vec2(0.35 * pose.legs.facing.sign(), 0.0)).draw(canvas);
            }
        });
    }
}

fn scarf(knot: Vec2, facing: f32, seconds: f32, motion: impl Fn(usize) -> Vec2) -> [Vec2; SCARF_LINKS + 1] {
    let mut points = [knot; SCARF_LINKS + 1];
    for link in 0..SCARF_LINKS {
        let along = link as f32 / SCARF_LINKS as f32;
        let velocity = (0..3).map(|frame| motion(link * SCARF_LAG + frame)).sum::<Vec2>() / 3.0;
        let hang = vec2(-facing * (1.7 - 1.0 * along), 0.8 + 1.6 * along);
        let direction = (hang - velocity * vec2(1.5, 0.55)).normalize_or(Vec2::Y);
        let speed = (velocity.length() / 6.0).min(1.0);
        let breeze = 0.3 * (seconds * 3.4 - along * 4.5).sin() * (1.0 - speed);
        let flutter = 0.6 * (seconds * 16.0 - along * 8.0).sin() * speed;
        let ripple = direction.perp() * (breeze + flutter) * (0.3 + along);
        points[link + 1] = points[link] + (direction + ripple).normalize() * SCARF_LINK;
    }
    points
}

fn draw_ribbon(canvas: &mut Canvas, seat: Seat, points: &[Vec2; SCARF_LINKS + 1]) {
    let Sprite { picture, uv, .. } = sprite(&sprite_name(seat, "scarf"));
    let edge = |index: usize, side: f32| {
        let tangent = points[(index + 1).min(SCARF_LINKS)] - points[index.saturating_sub(1)];
        let position = points[index] + tangent.normalize_or_zero().perp() * (0.5 - side) * SCARF_WIDTH;
        Corner {
            position,
            uv: uv.min + uv.size() * vec2(index as f32 / SCARF_LINKS as f32, side),
            colour: Colour::WHITE,
        }
    };
    for link in 0..SCARF_LINKS {
        canvas.quad(picture, &[edge(link, 0.0), edge(link + 1, 0.0), edge(link + 1, 1.0), edge(link, 1.0)], 0.0);
    }
}
