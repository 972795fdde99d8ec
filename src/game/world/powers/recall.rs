//! The player alone flies back along their own path, and the spot that they leave explodes.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::common::easing::{lerp, smoothstep};
use crate::common::geometry::Rect;
use crate::game::config;
use crate::game::input::Seat;
use crate::game::time::{TICK, Timeline, count_down, seconds, ticks};
use crate::game::world::kinds::Player;
use crate::game::world::{Body, CueKind, Entity, Ground, Id, Kind, Legs, Step};

/// A blast throws things this much upwards for each tile outwards, so that they clear the floor.
const LOFT: f32 = 0.6;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Recall {
    /// Seconds until it is ready.
    pub cooldown: f32,
    /// The player's frame at the last landing. The trail starts no earlier.
    pub landed: u32,
    pub flight: Option<Flight>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Flight {
    pub trail: Trail,
    /// Ticks since the blast.
    pub elapsed: u32,
}

/// A stretch of the player's frames.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Trail {
    /// Where a recall along it lands.
    pub oldest: u32,
    /// Where it explodes.
    pub newest: u32,
    /// In tiles.
    pub length: f32,
}

pub struct Blast {
    pub centre: Vec2,
    /// From 0 to 1.
    pub power: f32,
    pub radius: f32,
    damage: f32,
    knockback: f32,
}

impl Trail {
    /// The trail that a recall would follow from the player's frame `now`.
    pub fn behind(past: &Timeline<Entity>, now: u32, config: &config::RecallConfig) -> Self {
        let landed = past.get(now).kind.player().map_or(0, |player| player.recall.landed);
        let oldest = now.saturating_sub(ticks(config.seconds)).max(landed).max(past.oldest());
        let length = (oldest..now).map(|frame| past.get(frame).body.pos.distance(past.get(frame + 1).body.pos)).sum();
        Self { oldest, newest: now, length }
    }

    pub fn is_long_enough(&self, config: &config::RecallConfig) -> bool {
        self.length >= config.shortest_path
    }

    pub fn power(&self, config: &config::RecallConfig) -> f32 {
        (self.length / config.full_power_path).min(1.0)
    }
}

impl Flight {
    /// How much of the flight's time has gone, from 0 (on the blast and through the hold) to 1.
    pub fn progress(&self, config: &config::RecallConfig) -> f32 {
        let (flown, whole) = (self.elapsed.saturating_sub(ticks(config.hold)), ticks(config.flight.seconds));
        if self.elapsed >= ticks(config.hold) + whole { 1.0 } else { flown as f32 / whole.max(1) as f32 }
    }

    /// The player's frame, with a fraction, that the flight is passing. It goes by time, to keep the path's rhythm.
    pub fn frame(&self, config: &config::RecallConfig) -> f64 {
        let flown = self.elapsed.saturating_sub(ticks(config.hold));
        let along = if flown == 0 { 0.0 } else { config.flight.at(seconds(flown)) };
        f64::from(self.trail.newest) - f64::from(along) * f64::from(self.trail.newest - self.trail.oldest)
    }
}

impl Recall {
    pub fn world_rate(&self, config: &config::RecallConfig) -> f32 {
        let Some(flight) = self.flight else { return 1.0 };
        let recovered = flight.progress(config) - (1.0 - config.recovery);
        lerp(config.world_rate, 1.0, if recovered > 0.0 { smoothstep(recovered / config.recovery) } else { 0.0 })
    }

    pub(in crate::game::world) fn cool(&mut self) {
        self.cooldown = count_down(self.cooldown, TICK);
    }
}

impl Blast {
    fn new(centre: Vec2, power: f32, config: &config::RecallConfig) -> Self {
        let (radius, damage, knockback) = (config.radius * power, config.damage * power, config.knockback * power);
        Self { centre, power, radius, damage, knockback }
    }

    /// 1 at the centre, falling evenly to 0 at the edge.
    fn share(&self, body: &Body) -> f32 {
        (1.0 - body.rect().distance_to(self.centre) / self.radius).max(0.0)
    }

    pub fn damage(&self, body: &Body) -> f32 {
        self.damage * self.share(body)
    }

    /// The velocity that it gives the body.
    pub fn throw(&self, body: &Body) -> Vec2 {
        let outwards = (body.pos - self.centre).normalize_or(Vec2::NEG_Y);
        let lofted = Vec2::new(outwards.x, outwards.y.min(0.0) - LOFT * outwards.x.abs());
        lofted.normalize_or(outwards) * self.knockback * self.share(body)
    }
}

pub(super) fn start(step: &mut Step, seat: Seat) -> bool {
    let (past, config) = (&step.cx.pasts[seat as usize], &step.cx.config.recall);
    let ready = step.world.player(seat).is_some_and(|(_, player)| player.recall.cooldown == 0.0);
    let Some(body) = step.live_player(seat).filter(|_| ready) else { return false };
    let trail = Trail::behind(past, past.newest(), config);
    if !trail.is_long_enough(config) {
        return false;
    }
    step.edit(body.id, |entity, _| {
        if let Kind::Player(player) = &mut entity.kind {
            player.recall.flight = Some(Flight { trail, elapsed: 0 });
        }
    });
    let blast = Blast::new(body.pos, trail.power(config), config);
    step.cue_at(CueKind::Blast, &body, body.pos, blast.power);
    let caught: Vec<Id> = (step.near(Rect::around(blast.centre, Vec2::splat(blast.radius)), body.id))
        .filter(|other| blast.share(&other.body) > 0.0)
        .map(|other| other.body.id)
        .collect();
    for id in caught {
        step.edit(id, |other, step| other.kind.on_blast(&mut other.body, &blast, step));
    }
    true
}

/// Moves a player who is in flight, in real time whatever slows the world.
pub(in crate::game::world) fn fly(player: &mut Player, mut flight: Flight, body: &mut Body, step: &mut Step) {
    let (past, config) = (&step.cx.pasts[body.seat() as usize], &step.cx.config.recall);
    flight.elapsed += 1;
    if flight.elapsed == ticks(config.hold).max(1) {
        step.cue(CueKind::Recall, body);
    }
    if flight.progress(config) >= 1.0 {
        return land(player, flight.trail, body, step);
    }
    let frame = flight.frame(config);
    let (earlier, later) = (past.get(frame as u32), past.get(frame.ceil() as u32));
    let between = earlier.body.pos + (later.body.pos - earlier.body.pos) * frame.fract() as f32;
    // The straight line between two frames can cut a corner.
    let cuts_corner = step.space(body.rect(), body.id, |_| false).is_in_terrain(Rect::around(between, body.half));
    let pos = if cuts_corner { later.body.pos } else { between };
    (body.vel, body.pos, body.ground) = ((pos - body.pos) / TICK, pos, Ground::Air);
    player.legs = legs_of(&later);
    player.recall.flight = Some(flight);
}

fn land(player: &mut Player, trail: Trail, body: &mut Body, step: &mut Step) {
    let past = &step.cx.pasts[body.seat() as usize];
    let goal = *past.get(trail.oldest);
    let is_free = |then: &Entity| step.space(then.body.rect(), body.id, |_| true).is_free(then.body.rect());
    let miss = |then: &Entity| then.body.pos.distance_squared(goal.body.pos);
    let frames = (trail.oldest..=trail.newest).map(|frame| *past.get(frame));
    let then = frames.filter(is_free).min_by(|a, b| miss(a).total_cmp(&miss(b))).unwrap_or(goal);
    (body.pos, body.vel, body.ground) = (then.body.pos, then.body.vel, Ground::Air);
    player.legs = legs_of(&then);
    player.health = player.health.max(then.kind.player().map_or(0, |then| then.health));
    player.recall = Recall { cooldown: step.cx.config.recall.cooldown, landed: past.newest() + 1, flight: None };
    step.cue(CueKind::Arrive, body);
}

/// The pose of an earlier frame, without the presses or the effort that went with it.
fn legs_of(frame: &Entity) -> Legs {
    Legs { stepped: 0.0, buffer: 0.0, landed: 0.0, ..frame.kind.player().map(|player| player.legs).unwrap_or_default() }
}
