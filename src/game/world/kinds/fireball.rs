use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::Kind;
use crate::game::world::{Behaviour, Body, CueKind, Entity, Harm, Solidity, Step, Summary};

const SIZE: Vec2 = Vec2::splat(0.5);
/// It must reach as far into the player to go out as it does to hurt them.
const GRAZE: f32 = 0.08;
/// Ticks after its death that an echo still stops shots.
const ECHO_GRACE: u32 = 2;
/// How far beyond the map's top and bottom a shot lasts.
const MARGIN: f32 = 20.0;

/// Flies straight until it meets something.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fireball;

impl Fireball {
    pub(super) fn new(body: &mut Body) -> Self {
        body.half = SIZE / 2.0;
        Self
    }
}

/// Moves a shot in a straight line, and ends it in the terrain or far off the map.
pub(super) fn fly_straight(body: &mut Body, step: &mut Step) {
    let distance = body.vel * step.dt(body);
    // In parts no longer than itself, so that the fastest cannot skip a wall.
    let parts = (distance.length() / SIZE.x).ceil();
    let space = step.space(body.rect(), body.id, |_| false);
    for _ in 0..parts as u32 {
        body.pos += distance / parts;
        if space.is_in_terrain(body.rect()) {
            return fizzle(body, step);
        }
    }
    if !(-MARGIN..step.terrain().height as f32 + MARGIN).contains(&body.pos.y) {
        step.remove(body.id);
    }
}

fn fizzle(body: &Body, step: &mut Step) {
    step.cue(CueKind::Fizzle, body);
    step.remove(body.id);
}

fn is_stopped_by(shot: &Body, other: &Entity, step: &Step) -> bool {
    // It passes through what fired it, and through other fire.
    if shot.id.parent() == Some(other.body.id) || other.kind.harm() == Some(Harm::Burn) {
        false
    } else if let Kind::Echo(echo) = &other.kind {
        // The pose in which a shot met the player is a dead one already, and its echo must stop that shot too.
        echo.pose.was_tangible(ECHO_GRACE)
    } else if let Some(player) = other.kind.player() {
        // The player's turn came first, so someone whom it has just killed counts too.
        other.body.rect().grown(-GRAZE).overlaps(shot.rect()) && player.was_tangible(0) && step.is_live(&other.body)
    } else if let Some(solid) = step.solid(other) {
        !solid.one_way && solid.rect.overlaps(shot.rect().grown(-GRAZE))
    } else {
        other.kind.creature().is_some_and(|it| it.dead_for.is_none_or(|seconds| seconds == 0.0))
    }
}

impl Behaviour for Fireball {
    fn summary(&self) -> Option<Summary> {
        Some(Summary::PLAIN)
    }

    fn solidity(&self) -> Option<Solidity> {
        Some(Solidity::WhenStill)
    }

    fn harm(&self) -> Option<Harm> {
        Some(Harm::Burn)
    }

    fn drive(&mut self, body: &mut Body, step: &mut Step) {
        fly_straight(body, step);
    }

    fn react(&mut self, body: &mut Body, step: &mut Step) {
        if !step.is_still(body) && step.near(body.rect(), body.id).any(|other| is_stopped_by(body, other, step)) {
            fizzle(body, step);
        }
    }
}
