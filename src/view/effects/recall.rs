//! The looks of a recall: the ghost that marks where it would land, and the flight there.

use std::f32::consts::PI;

use glam::Vec2;

use crate::ease::smoothstep;
use crate::level::{Clock, Power};
use crate::time::seconds;
use crate::view::cast::{self, hero};
use crate::view::noise::Dice;
use crate::view::paint::{Canvas, Colour, Tone, frame, sprite};
use crate::view::palette::RECALL;
use crate::view::scene::Scene;
use crate::world::Entity;

const AFTERIMAGE_SECONDS: f32 = 0.7;

/// A recall that is under way.
pub struct Flying {
    pub blast: Vec2,
    /// Seconds since the blast.
    elapsed: f32,
    /// From 0 through the hold, to 1 on landing.
    pub progress: f32,
    /// The frame of the trail that it is passing.
    frame: u32,
}

impl Flying {
    pub fn of(scene: &Scene) -> Option<Self> {
        let (flight, config) = (scene.hero().kind.player()?.recall.flight?, &scene.config.recall);
        let early = seconds(1) * (1.0 - scene.alpha) * scene.sim.flow(Clock::Player).clamp(0.0, 1.0);
        let elapsed = (seconds(flight.elapsed) - early).max(0.0);
        Some(Self {
            blast: scene.sim.player_past().0.get(flight.trail.newest).body.pos,
            elapsed,
            progress: ((elapsed - config.hold) / config.flight.seconds.max(seconds(1))).clamp(0.0, 1.0),
            frame: flight.frame(config) as u32,
        })
    }

    /// Comes on quickly at the blast and goes as the flight ends.
    pub fn presence(&self) -> f32 {
        smoothstep(self.elapsed / 0.12) * smoothstep((1.0 - self.progress) / 0.3)
    }

    /// Peaks in the middle of the flight.
    pub fn rush(&self) -> f32 {
        (self.progress * PI).sin().powi(2)
    }
}

fn draw_ghost(canvas: &mut Canvas, then: &Entity, opacity: f32) {
    let tone = Tone { tint: RECALL.fade(opacity), mono: 1.0, flat: 0.05, ..Tone::PLAIN };
    canvas.toned(tone, |canvas| hero::draw_memory(canvas, then));
}

pub fn draw_behind(canvas: &mut Canvas, scene: &Scene) {
    if !scene.level.allows(Power::Recall) {
        return;
    }
    for (then, left) in &scene.present.afterimages {
        let opacity = 1.0 - scene.since(Some(*left)) / AFTERIMAGE_SECONDS;
        if opacity > 0.0 {
            draw_ghost(canvas, then, 0.8 * opacity);
        }
    }
    let (player, trail, (past, _)) = (scene.sim.player().1, scene.sim.recall_trail(), scene.sim.player_past());
    if !player.is_alive() || !trail.is_long_enough(&scene.config.recall) || scene.present.won.is_some() {
        return;
    }
    let flying = Flying::of(scene);
    let (newest, opacity) = match &flying {
        Some(flying) => (flying.frame, 1.0),
        None if player.recall.cooldown > 0.0 => (trail.newest, 0.2),
        None => (trail.newest, 0.6),
    };
    let step = (trail.newest - trail.oldest) / 120 + 1;
    let point = |frame: u32| past.get(frame.min(newest)).body.pos;
    for frame in (trail.oldest..newest).step_by(step as usize) {
        canvas.line(point(frame), point(frame + step), 0.05, RECALL.fade(opacity * opacity));
    }
    let goal = past.get(trail.oldest);
    sprite("fx/glow").at(goal.body.pos).scale(2.4).tint(RECALL).glow(0.6).fade(0.35 * opacity).draw(canvas);
    draw_ghost(canvas, &goal, (1.25 * opacity).min(0.8));

    if let Some(flying) = flying {
        let (hero, presence) = (scene.hero(), flying.presence());
        sprite("fx/glow").at(hero.body.pos).scale(4.5).tint(RECALL).glow(0.7).fade(presence).draw(canvas);
        cast::draw_outline(canvas, scene, hero, RECALL.mix(Colour::WHITE, 0.6).fade(presence), 0.07);
    }
}

/// Arcs crackle round the hero in flight. Without flashes they circle steadily.
pub fn draw_before(canvas: &mut Canvas, scene: &Scene) {
    const ARCS: u64 = 5;
    let Some(flying) = Flying::of(scene) else { return };
    let crackle = if scene.config.accessibility.flashes { (flying.elapsed * 15.0) as u64 } else { 0 };
    for arc in 0..ARCS {
        let mut dice = Dice::new(arc).fork(crackle);
        let outwards = dice.direction().rotate(Vec2::from_angle(flying.elapsed * 3.0));
        let at = scene.hero().body.pos + outwards * Vec2::new(0.55, 0.8);
        let bolt = frame("fx/arc", dice.index()).at(at).scale(dice.between(1.0, 1.7));
        let bolt = bolt.turn(outwards.perp().to_angle() + dice.between(-0.7, 0.7));
        bolt.tint(RECALL.mix(Colour::WHITE, dice.unit())).glow(0.5).fade(flying.presence()).draw(canvas);
    }
}
