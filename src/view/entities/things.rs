//! The drawing arm of every kind.

use std::f32::consts::PI;

use glam::{Vec2, vec2};

use super::blocks;
use super::hero::{self, cycle, squashed};
use super::links::hangs;
use crate::common::easing::{lerp, smoothstep};
use crate::game::level::Clock;
use crate::game::level::spec::Spec;
use crate::game::world::kinds::{Cannon, Creature, Hopper, Key, Spring};
use crate::game::world::{Body, Entity, Id, Kind};
use crate::view::gfx::{Canvas, Colour, Sprite, Tone, frame, sprite};
use crate::view::noise::Dice;
use crate::view::palette;
use crate::view::scene::Scene;

/// Only its shape, which may be drawn several times over as an outline or an afterimage.
pub fn draw(canvas: &mut Canvas, scene: &Scene, Entity { body, kind }: &Entity) {
    let (at, seconds) = (body.pos, own_seconds(scene, body));
    match kind {
        Kind::Anchor(_) => blocks::platform(canvas, scene, body, &blocks::ANCHOR),
        Kind::Ball(ball) => sprite("ball").at(at).turn(ball.angle).draw(canvas),
        Kind::Brittle(_) => blocks::brittle(canvas, scene, body),
        Kind::Cannon(state) => cannon(canvas, scene, body, state),
        Kind::Cloud(_) => sprite("cloud").at(at).stretch(1.0, 1.0 + 0.04 * (seconds * 3.0).sin()).draw(canvas),
        Kind::Crate(_) => sprite("crate").at(at).draw(canvas),
        Kind::Crumble(block) => {
            let worn = if block.cracked { 1.0 - block.left / block.seconds } else { 0.0 };
            let tremble = vec2((block.left * 70.0).sin() * 0.04 * worn, 0.05 * worn);
            frame("crumble", usize::from(block.cracked) + usize::from(worn > 0.55)).at(at + tremble).draw(canvas);
        }
        Kind::Door(door) => blocks::door(canvas, scene, body, door),
        Kind::Echo(echo) => hero::draw_echo(canvas, scene, body, &echo.pose),
        Kind::Exit(_) => {
            unlit(canvas, |canvas| sprite("exit/light").at(at).draw(canvas));
            sprite("exit/arch").at(at).draw(canvas);
        }
        Kind::Fireball(_) => unlit(canvas, |canvas| {
            // By distance, so that the flames slow with whatever slows it.
            let flame = cycle("fireball/fly", 4, at.element_sum() / 1.5);
            flame.at(at).turn(lived_velocity(body).to_angle()).draw(canvas);
        }),
        Kind::Gate(gate) => blocks::gate(canvas, scene, body, gate),
        Kind::Hopper(hopper) => creature(canvas, body, &hopper.creature, hopper_pose(body, hopper, seconds)),
        Kind::Key(state) => key(canvas, scene, body, state),
        Kind::Lever(lever) => {
            let upright = if hangs(&scene.level.terrain, body.rect()) { -1.0 } else { 1.0 };
            let base = sprite("lever/base").at(at).stretch(1.0, upright);
            let handle = sprite("lever/handle").at(base.mark()).turn(lerp(-0.6, 0.6, smoothstep(lever.swing)));
            handle.stretch(1.25, 1.25 * upright).draw(canvas);
            base.draw(canvas);
        }
        Kind::Plate(plate) => blocks::plate(canvas, scene, body, plate),
        Kind::Platform(_) => blocks::platform(canvas, scene, body, &blocks::PLATFORM),
        Kind::Player(player) => hero::draw(canvas, scene, body, player),
        Kind::Shard(_) => {
            unlit(canvas, |canvas| cycle("shard/spin", 8, seconds * 0.9).at(at + bob(seconds)).scale(1.1).draw(canvas))
        }
        Kind::Sign(_) => sprite("sign").at(at).draw(canvas),
        Kind::Spring(spring) => spring_pose(spring).at(at).draw(canvas),
        Kind::Thorns(_) => frame("thorns", dice(body.id).index()).at(at).draw(canvas),
        Kind::Walker(walker) => creature(canvas, body, &walker.creature, walker_pose(body, &walker.creature)),
    }
}

/// The light that it throws on what is behind it.
pub(super) fn draw_light(canvas: &mut Canvas, scene: &Scene, Entity { body, kind }: &Entity) {
    let seconds = own_seconds(scene, body);
    let light = |at: Vec2, size: f32, colour: Colour| sprite("fx/glow").at(at).scale(size).tint(colour).glow(0.7);
    match kind {
        Kind::Exit(_) => {
            let heart = body.pos - vec2(0.0, 0.5);
            light(heart, 5.0, Colour::hex(0xffb85c)).fade(0.45 + 0.07 * (seconds * 1.5).sin()).draw(canvas);
            motes(canvas, body.id, heart, vec2(1.5, 1.8), 12, seconds);
        }
        Kind::Shard(_) => {
            let at = body.pos + bob(seconds);
            light(at, 2.6, Colour::hex(0xffb85c)).fade(0.55).draw(canvas);
            sprite("fx/flash")
                .at(at)
                .scale(2.0)
                .turn(seconds * 0.4)
                .tint(Colour::GOLD)
                .glow(1.0)
                .fade(0.3)
                .draw(canvas);
            motes(canvas, body.id, at, Vec2::splat(0.65), 4, seconds);
        }
        Kind::Key(Key { holder: None }) => light(body.pos, 1.8, Colour::GOLD).fade(0.5).draw(canvas),
        Kind::Fireball(_) => {
            light(body.pos, 2.4, palette::FIRE).fade(0.6).draw(canvas);
            embers(canvas, body);
        }

        _ => {}
    }
}

fn dice(id: Id) -> Dice {
    Dice::new(id.0.into())
}

/// Its clock's reading, put out of step with its neighbours'.
pub(super) fn own_seconds(scene: &Scene, body: &Body) -> f32 {
    scene.seconds(body.clock) * body.rate + dice(body.id).between(0.0, 10.0)
}

/// Its velocity as it lived it. A reversed thing shows the poses of its tape, and so flies tail first.
fn lived_velocity(body: &Body) -> Vec2 {
    if body.clock == Clock::Reversed { -body.vel } else { body.vel }
}

fn bob(seconds: f32) -> Vec2 {
    vec2(0.0, 0.08 * (seconds * 2.2).sin())
}

/// What shines is not dimmed by the theme's hour.
fn unlit(canvas: &mut Canvas, draw: impl FnOnce(&mut Canvas)) {
    let tone = canvas.tone();
    let tint = if tone.flat > 0.0 { tone.tint } else { Colour::WHITE.fade(tone.tint.opacity()) };
    canvas.toned(Tone { tint, ..tone }, draw);
}

fn motes(canvas: &mut Canvas, id: Id, centre: Vec2, reach: Vec2, count: u64, seconds: f32) {
    for mote in 0..count {
        let time = seconds * 0.45 + mote as f32 / count as f32;
        let (life, mut dice) = (time.rem_euclid(1.0), dice(id).fork(mote).fork(time.floor() as i64 as u64));
        let at = centre + vec2(dice.between(-1.0, 1.0), dice.between(-0.3, 1.0) - life) * reach;
        let size = dice.between(0.25, 0.45) * (life * PI).sin();
        sprite("fx/sparkle").at(at).scale(size).tint(Colour::PAPER).glow(0.5).draw(canvas);
    }
}

/// Embers stay where the fireball shed them, so each is seeded by its place along the flight.
fn embers(canvas: &mut Canvas, body: &Body) {
    const SPACING: f32 = 0.3;
    const COUNT: i32 = 6;
    let forwards = lived_velocity(body).normalize_or_zero();
    let flown = body.pos.dot(forwards) / SPACING;
    for back in 0..COUNT {
        let (mut dice, age) =
            (dice(body.id).fork((flown.floor() as i32 - back) as u64), flown.rem_euclid(1.0) + back as f32);
        let at = body.pos - forwards * age * SPACING + dice.direction() * age * 0.05;
        let size = dice.between(0.2, 0.4) * (1.0 - age / COUNT as f32);
        sprite("fx/ember").at(at).scale(size).tint(palette::FIRE.mix(Colour::GOLD, dice.unit())).glow(0.4).draw(canvas);
    }
}

fn walker_pose(body: &Body, creature: &Creature) -> Sprite {
    match (creature.is_alive(), body.is_grounded()) {
        (false, _) => sprite("walker/dead/0"),
        (true, false) => sprite("walker/air/0"),
        (true, true) => cycle("walker/walk", 8, creature.legs.stride / 0.8),
    }
}

fn hopper_pose(body: &Body, hopper: &Hopper, seconds: f32) -> Sprite {
    match (hopper.creature.is_alive(), body.is_grounded()) {
        (false, _) => sprite("hopper/dead/0"),
        (true, false) => sprite(if lived_velocity(body).y < 0.0 { "hopper/leap/0" } else { "hopper/fall/0" }),
        (true, true) if body.vel.x.abs() > 0.4 => {
            sprite(["hopper/crouch/0", "hopper/sit/0"][(hopper.creature.legs.stride * 2.0) as usize % 2])
        }
        (true, true) if hopper.wait < 0.2 => sprite("hopper/crouch/0"),
        (true, true) => cycle("hopper/sit", 2, seconds * 1.4),
    }
}

fn creature(canvas: &mut Canvas, body: &Body, creature: &Creature, pose: Sprite) {
    let facing = creature.legs.facing.sign();
    let stamp = match creature.dead_for {
        Some(seconds) => pose.at(body.pos).stretch(facing, 1.0).turn(-facing * seconds * 7.0).fade(3.0 - seconds * 2.0),
        None => squashed(pose, body, &creature.legs),
    };
    let sting = if creature.is_alive() { creature.mercy / Creature::MERCY_TIME } else { 0.0 };
    stamp.tint(Colour::WHITE.mix(Colour::WARNING, sting)).draw(canvas);
}

fn key(canvas: &mut Canvas, scene: &Scene, body: &Body, key: &Key) {
    let stamp = sprite("key");
    match key.holder.and_then(|holder| scene.get(holder)) {
        // From the holder's own place, because the two may be on different clocks.
        Some(holder) => {
            let legs = holder.kind.player().map(|it| it.legs).or(holder.kind.creature().map(|it| it.legs));
            let facing = legs.map_or(1.0, |legs| legs.facing.sign());
            let lift = if holder.body.id == Id::PLAYER { 0.12 } else { -0.1 };
            stamp
                .at(holder.body.pos + vec2(facing * (holder.body.half.x + 0.1), lift))
                .stretch(facing, 1.0)
                .draw(canvas);
        }
        None => stamp.at(body.pos - vec2(0.0, 0.12) + bob(own_seconds(scene, body))).scale(1.15).draw(canvas),
    }
}

fn spring_pose(spring: &Spring) -> Sprite {
    sprite(match spring.twang / Spring::TWANG_TIME {
        0.0 if spring.uses == Some(0) => "spring/spent",
        0.88.. | 0.2..0.4 => "spring/compressed",
        0.5.. => "spring/extended",
        _ => "spring/rest",
    })
}

fn cannon(canvas: &mut Canvas, scene: &Scene, body: &Body, cannon: &Cannon) {
    /// The barrel swells for this long before a shot, as a warning.
    const SWELL_TIME: f32 = 0.3;
    let Some(Spec::Cannon(spec)) = scene.spec(body.id) else { return };
    let (aim, kick) = (spec.direction.vector(), (cannon.recoil / Cannon::RECOIL_TIME).powi(2));
    let swell = 0.18 * (1.0 - cannon.wait / SWELL_TIME).max(0.0);
    // A cannon that points down hangs from its mount.
    sprite("cannon/mount").at(body.pos).stretch(1.0, if aim.y > 0.0 { -1.0 } else { 1.0 }).draw(canvas);
    let barrel = sprite("cannon/barrel").at(body.pos - aim * 0.2 * kick).stretch(1.0 - swell / 2.0, 1.0 + swell);
    if aim.x < 0.0 { barrel.stretch(-1.0, 1.0) } else { barrel.turn(aim.to_angle()) }.draw(canvas);
}
