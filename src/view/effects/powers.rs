//! The looks of rewind, the ring, the echo and possession.

use std::f32::consts::{PI, TAU};

use glam::{Vec2, vec2};

use crate::common::easing::smoothstep;
use crate::game::level::{Clock, Power};
use crate::game::time::TICK;
use crate::game::world::powers::{possess, ring};
use crate::game::world::{CueKind, Entity, Id};
use crate::view::entities::{self, hero};
use crate::view::gfx::{Canvas, Colour, Tone, sprite};
use crate::view::noise::{SeededRng, heading};
use crate::view::palette::{ECHO, POSSESS, RING};
use crate::view::scene::Scene;

/// Afterimages of the moments that have just been undone.
pub fn draw_rewind(canvas: &mut Canvas, scene: &Scene) {
    const IMAGES: u32 = 4;
    let (strength, velocity) = (scene.memory.rewind.at(scene.alpha), scene.sim.playhead().velocity());
    if strength == 0.0 || !scene.sim.playhead().is_rewinding() {
        return;
    }
    // Frames between images, on the side that the rewind has come from.
    let gap = 5.5 * velocity.abs().clamp(1.0, 8.0).sqrt() * if velocity > 0.0 { -1.0 } else { 1.0 };
    let moving = |entity: &&Entity| {
        let rewinds = !matches!(entity.body.clock, Clock::Immune | Clock::Player | Clock::Player2 | Clock::Place);
        rewinds && entity.body.vel.length() > 1.0 && entity.body.rect().overlaps(scene.frame)
    };
    for image in (1..=IMAGES).rev() {
        let (frames, opacity) = (gap * image as f32, strength * 0.8 * (1.0 - image as f32 / (IMAGES as f32 + 1.0)));
        for it in scene.sim.players().filter(|it| !it.is_anchored()) {
            let (past, now) = it.past();
            let then = past.get((now as f32 + frames) as u32);
            let apart =
                scene.get(it.body.id).map_or(0.0, |hero| (then.body.pos.distance(hero.body.pos) * 3.0).min(1.0));
            let tone = Tone { tint: Colour::WHITE.fade(opacity * apart), graded: 0.3, ..Tone::PLAIN };
            canvas.toned(tone, |canvas| hero::draw_memory(canvas, &then));
        }
        for mut entity in scene.interpolated.entities.iter().filter(moving).filter(|_| image < IMAGES).copied() {
            entity.body.pos += entity.body.vel * entity.body.rate * scene.sim.dilation() * frames * TICK;
            canvas.faded(opacity * 0.55, |canvas| entities::draw_shape(canvas, scene, &entity));
        }
    }
}

/// The ring's centre and the radius that its lens has opened to.
pub fn ring_lens(scene: &Scene) -> Option<(Vec2, f32)> {
    const OPENING_TIME: f32 = 0.35;
    let drops = scene.interpolated.cues.iter().filter(|cue| cue.kind == CueKind::RingDrop);
    let closed = 1.0 - drops.map(|cue| cue.age / OPENING_TIME).fold(1.0, f32::min);
    Some((scene.sim.world().shared.ring?, scene.config.ring.radius * (1.0 - closed.powi(3))))
}

/// A watch's face as wide as the ring's reach, with motes that turn as slowly as the time that they are in.
pub fn draw_ring(canvas: &mut Canvas, scene: &Scene) {
    let Some((centre, radius)) = ring_lens(scene) else { return };
    let seconds = scene.seconds(Clock::World);
    // Smoked glass, so that the gold shows against the brightest sky.
    sprite("fx/disc").at(centre).scale(radius * 2.02).tint(Colour::hex(0x3a1c48)).fade(0.2).draw(canvas);
    if scene.is_high_quality() {
        sprite("fx/glow").at(centre).scale(radius * 2.0).tint(RING).glow(0.7).fade(0.22).draw(canvas);
        sprite("fx/shockwave").at(centre).scale(radius * 2.04).tint(RING).glow(0.5).fade(0.3).draw(canvas);
    }
    canvas.arc(centre, radius, 0.0..1.0, 0.06, RING);
    for minute in 0..60 {
        let (outwards, is_hour) = (heading(minute as f32 / 60.0 * TAU + seconds * 0.03), minute % 5 == 0);
        let (length, width) = if is_hour { (0.09, 0.06) } else { (0.04, 0.025) };
        canvas.line(
            centre + outwards * radius * (0.97 - length),
            centre + outwards * radius * 0.97,
            width,
            RING.fade(0.9),
        );
    }
    for mote in 0..28 {
        let mut rng = SeededRng::new(mote);
        let out = rng.between(0.03, 0.8).sqrt();
        let rate = ring::rate_at(Some(centre), centre + Vec2::X * out * scene.config.ring.radius, &scene.config.ring);
        let at = centre + heading(rng.angle() + seconds * rate * 0.5) * out * radius;
        sprite("fx/sparkle").at(at).scale(rng.between(0.15, 0.35)).tint(RING).glow(0.5).fade(0.8).draw(canvas);
    }
    sprite("fx/glow").at(centre).scale(2.0).tint(RING).glow(0.8).fade(0.8).draw(canvas);
    sprite("ring").at(centre + vec2(0.0, 0.05 * seconds.sin())).scale(1.4).draw(canvas);
}

/// Of two players, it shows who has the ring.
pub fn draw_carried_ring(canvas: &mut Canvas, scene: &Scene) {
    let (shared, level) = (&scene.sim.world().shared, scene.level);
    let is_shown =
        level.is_for_two() && level.allows(Power::Ring) && shared.ring.is_none() && scene.memory.won.is_none();
    if let Some(bearer) = scene.get(Id::of_player(shared.ring_bearer)).filter(|_| is_shown) {
        let at = bearer.body.pos - vec2(0.0, 1.2 + 0.04 * (scene.seconds(bearer.body.clock) * 3.0).sin());
        sprite("fx/disc").at(at).scale(0.56).tint(Colour::INK).fade(0.8).draw(canvas);
        sprite("icon/ring").at(at).scale(0.5).tint(RING).draw(canvas);
    }
}

/// Where the echo has yet to go or, during a rewind, where the next one will.
pub fn draw_echo_path(canvas: &mut Canvas, scene: &Scene) {
    let (past, now) = scene.own().past();
    if scene.sim.playhead().is_rewinding() && scene.level.allows(Power::Echo) {
        draw_path(canvas, now as usize, past.newest() as usize, |frame| *past.get(frame as u32));
    } else if let Some(run) = &scene.sim.world().shared.echo {
        draw_path(canvas, run.cursor as usize, run.path.len().saturating_sub(1), |frame| run.path[frame]);
    }
}

/// A dot every few frames, so that they crowd where the going is slow, and a ghost at the end.
fn draw_path(canvas: &mut Canvas, first: usize, last: usize, at: impl Fn(usize) -> Entity) {
    const FRAMES_PER_DOT: usize = 4;
    const MAX_DOTS: usize = 300;
    if first >= last {
        return;
    }
    let mut previous = Vec2::MAX;
    for frame in (first.next_multiple_of(FRAMES_PER_DOT)..last).step_by(FRAMES_PER_DOT).take(MAX_DOTS) {
        let point = at(frame).body.pos;
        if point.distance(previous) > 0.15 {
            sprite("fx/dot").at(point).scale(0.2).tint(Colour::hex(0x40208a)).fade(0.55).draw(canvas);
            sprite("fx/dot").at(point).scale(0.12).tint(ECHO.mix(Colour::WHITE, 0.4)).draw(canvas);
            previous = point;
        }
    }
    canvas
        .toned(Tone { tint: ECHO.fade(0.45), mono: 1.0, ..Tone::PLAIN }, |canvas| hero::draw_memory(canvas, &at(last)));
}

pub fn draw_echo_time(canvas: &mut Canvas, scene: &Scene) {
    if let (Some(run), Some(echo)) = (&scene.sim.world().shared.echo, scene.get(Id::ECHO)) {
        let share = 1.0 - run.cursor / run.path.len() as f32;
        entities::dial(canvas, echo.body.pos - vec2(0.0, 1.2), 0.16, 0.1, share, ECHO.mix(Colour::WHITE, 0.3));
    }
}

/// A thread from the waiting body to its host, or a halo on the creature that a press would take.
pub fn draw_possession(canvas: &mut Canvas, scene: &Scene) {
    let (world, seconds) = (scene.sim.world(), scene.seconds(Clock::Player));
    let Some(host) = world.shared.possessed.and_then(|host| scene.get(host)) else {
        let candidate = possess::candidate(world, scene.config).filter(|_| scene.level.allows(Power::Possess));
        if let Some(creature) = candidate.and_then(|candidate| scene.get(candidate.body.id)) {
            entities::draw_outline(canvas, scene, creature, POSSESS.fade(0.4 + 0.15 * (seconds * 5.0).sin()), 0.06);
        }
        return;
    };
    let (from, to) = (scene.hero().body.pos - vec2(0.0, 0.3), host.body.pos);
    let beads = (from.distance(to) * 5.0).clamp(6.0, 200.0) as usize;
    for bead in 0..beads {
        let along = (bead as f32 + (seconds * 4.0).rem_euclid(1.0)) / beads as f32;
        let slack = (along * PI).sin();
        let lift = (0.9 + 0.15 * (along * beads as f32 * 0.45 - seconds * 4.0).sin()) * slack;
        let bead = sprite("fx/dot").at(from.lerp(to, along) - Vec2::Y * lift).fade(smoothstep(slack * 3.0));
        bead.scale(0.22).tint(Colour::hex(0x6a1458)).fade(0.7).draw(canvas);
        bead.scale(0.13).tint(POSSESS.mix(Colour::WHITE, 0.3)).draw(canvas);
    }
    for (entity, opacity) in [(scene.hero(), 0.35), (host, 1.0)] {
        sprite("fx/glow").at(entity.body.pos).scale(2.8).tint(POSSESS).glow(0.5).fade(0.7 * opacity).draw(canvas);
        entities::draw_outline(canvas, scene, entity, POSSESS.fade(opacity), 0.06);
    }
    let above = to - vec2(0.0, host.body.half.y + 0.8 + 0.05 * (seconds * 3.0).sin());
    sprite("fx/disc").at(above).scale(0.66).tint(Colour::INK).fade(0.85).draw(canvas);
    sprite("icon/possess").at(above).scale(0.58).tint(POSSESS).draw(canvas);
}
