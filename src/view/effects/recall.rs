//! The looks of a recall: the ghost that marks where it would land, and the flight there.

use std::f32::consts::PI;

use glam::Vec2;

use crate::common::easing::smoothstep;
use crate::game::level::Power;
use crate::game::time::seconds;
use crate::game::world::{Body, Entity};
use crate::view::entities::{self, hero};
use crate::view::gfx::{Canvas, Colour, Tone, frame, sprite};
use crate::view::noise::SeededRng;
use crate::view::palette::RECALL;
use crate::view::scene::Scene;

const AFTERIMAGE_SECONDS: f32 = 0.8;
const DEEP: Colour = Colour::hex(0x0c3f66);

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
        let early = seconds(1) * (1.0 - scene.alpha) * scene.sim.flow(scene.hero().body.clock).clamp(0.0, 1.0);
        let elapsed = (seconds(flight.elapsed) - early).max(0.0);
        Some(Self {
            blast: scene.own().past().0.get(flight.trail.newest).body.pos,
            elapsed,
            progress: ((elapsed - config.hold) / config.flight.seconds.max(seconds(1))).clamp(0.0, 1.0),
            frame: flight.frame(config) as u32,
        })
    }

    /// The same, but only on a screen that is its owner's alone, where it may move the whole picture.
    pub fn on_own_screen(scene: &Scene) -> Option<Self> {
        Self::of(scene).filter(|_| !scene.is_shared)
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

/// Pale on a dark edge, so that it shows against any sky.
fn draw_ghost(canvas: &mut Canvas, then: &Entity, opacity: f32) {
    canvas.toned(Tone { tint: DEEP.fade(opacity * opacity * 0.6), flat: 1.0, ..Tone::PLAIN }, |canvas| {
        for offset in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
            let body = Body { pos: then.body.pos + offset * 0.04, ..then.body };
            hero::draw_memory(canvas, &Entity { body, ..*then });
        }
    });
    let tone = Tone { tint: RECALL.mix(Colour::WHITE, 0.3).fade(opacity), mono: 1.0, flat: 0.4, ..Tone::PLAIN };
    canvas.toned(tone, |canvas| hero::draw_memory(canvas, then));
}

/// A dashed circle as wide as the blast would be, which comes up as something that it would move draws near.
fn draw_reach(canvas: &mut Canvas, scene: &Scene, radius: f32) {
    const DASHES: u8 = 36;
    let Body { id, pos: centre, .. } = scene.hero().body;
    let is_moved = |it: &&Entity| it.kind.feels_blasts() && !it.body.clock.is_taped() && it.body.id != id;
    let targets = scene.interpolated.entities.iter().filter(is_moved);
    let nearest = targets.map(|it| it.body.rect().distance_to(centre)).fold(f32::MAX, f32::min);
    canvas.faded(smoothstep(radius + 1.0 - nearest), |canvas| {
        for start in (0..DASHES).map(|dash| f32::from(dash) / f32::from(DASHES)) {
            for (width, colour) in [(0.1, DEEP.fade(0.35)), (0.045, RECALL.fade(0.8))] {
                canvas.arc(centre, radius, start..start + 0.4 / f32::from(DASHES), width, colour);
            }
        }
    });
}

pub fn draw_behind(canvas: &mut Canvas, scene: &Scene) {
    if !scene.level.allows(Power::Recall) {
        return;
    }
    for (then, left) in &scene.memory.afterimages[scene.seat] {
        let opacity = 1.0 - scene.since(Some(*left)) / AFTERIMAGE_SECONDS;
        if opacity > 0.0 {
            draw_ghost(canvas, then, 0.9 * opacity);
        }
    }
    let Some(goal) = scene.recall_goal() else { return };
    let (player, trail, (past, _)) = (scene.own().player, scene.own().recall_trail(), scene.own().past());
    let flying = Flying::of(scene);
    let (newest, opacity) = match &flying {
        Some(flying) => (flying.frame, 1.0),
        None if player.recall.cooldown > 0.0 => (trail.newest, 0.2),
        None => (trail.newest, 0.6),
    };
    let step = (trail.newest - trail.oldest) / 120 + 1;
    let point = |frame: u32| past.get(frame.min(newest)).body.pos;
    for (width, colour) in [(0.11, DEEP.fade(0.4)), (0.05, RECALL)] {
        for frame in (trail.oldest..newest).step_by(step as usize) {
            // It thins towards the hero, whom it would otherwise seem to tether.
            let fresh = (frame - trail.oldest) as f32 / (trail.newest - trail.oldest) as f32;
            canvas.line(point(frame), point(frame + step), width, colour.fade(opacity * (1.0 - 0.7 * fresh)));
        }
    }
    sprite("fx/glow").at(goal.body.pos).scale(2.4).tint(RECALL).glow(0.6).fade(0.35 * opacity).draw(canvas);
    draw_ghost(canvas, &goal, (1.4 * opacity).min(0.85));
    if flying.is_none() && player.recall.cooldown == 0.0 {
        draw_reach(canvas, scene, trail.power(&scene.config.recall) * scene.config.recall.radius);
    }

    if let Some(flying) = flying {
        let (hero, presence) = (scene.hero(), flying.presence());
        sprite("fx/glow").at(hero.body.pos).scale(4.5).tint(RECALL).glow(0.7).fade(presence).draw(canvas);
        entities::draw_outline(canvas, scene, hero, RECALL.mix(Colour::WHITE, 0.6).fade(presence), 0.07);
    }
}

/// Arcs crackle round the hero in flight. Without flashes they circle steadily.
pub fn draw_before(canvas: &mut Canvas, scene: &Scene) {
    const ARCS: u64 = 5;
    let Some(flying) = Flying::of(scene) else { return };
    let crackle = if scene.config.accessibility.flashes { (flying.elapsed * 15.0) as u64 } else { 0 };
    for arc in 0..ARCS {
        let mut rng = SeededRng::new(arc).fork(crackle);
        let outwards = rng.direction().rotate(Vec2::from_angle(flying.elapsed * 3.0));
        let at = scene.hero().body.pos + outwards * Vec2::new(0.55, 0.8);
        let bolt = frame("fx/arc", rng.index()).at(at).scale(rng.between(1.0, 1.7));
        let bolt = bolt.turn(outwards.perp().to_angle() + rng.between(-0.7, 0.7));
        bolt.tint(RECALL.mix(Colour::WHITE, rng.unit())).glow(0.5).fade(flying.presence()).draw(canvas);
    }
}
