//! The state at one tick, as `trace` prints it. Scripts rely on these fields: add to them, but change none.

use std::borrow::Cow;

use serde::Serialize;

use crate::game::level::Clock;
use crate::game::sim::{Mode, Sim};
use crate::game::world::{Entity, Id};

#[derive(Serialize)]
pub struct TraceLine<'a> {
    tick: u32,
    mode: Mode,
    world_tick: u32,
    dilation: f32,
    /// How many have been taken.
    shards: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    possessed: Option<Cow<'a, str>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    ring: Option<[f32; 2]>,
    entities: Vec<TracedEntity<'a>>,
}

#[derive(Serialize)]
struct TracedEntity<'a> {
    name: Cow<'a, str>,
    kind: &'static str,
    clock: Clock,
    x: f32,
    y: f32,
    vx: f32,
    vy: f32,
    #[serde(skip_serializing_if = "Option::is_none")]
    health: Option<serde_json::Number>,
    #[serde(skip_serializing_if = "Option::is_none")]
    open: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    on: Option<bool>,
    /// A plank's, in degrees clockwise.
    #[serde(skip_serializing_if = "Option::is_none")]
    angle: Option<f32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cut: Option<bool>,
}

impl<'a> TraceLine<'a> {
    pub fn of(sim: &'a Sim) -> Self {
        let world = sim.world();
        Self {
            tick: sim.ticks(),
            mode: sim.mode(),
            world_tick: sim.playhead().frame(),
            dilation: sim.dilation(),
            shards: sim.shards_taken(),
            possessed: world.shared.possessed.map(|host| name(host, sim)),
            ring: world.shared.ring.map(Into::into),
            entities: world.entities.iter().map(|entity| TracedEntity::of(entity, sim)).collect(),
        }
    }
}

impl<'a> TracedEntity<'a> {
    fn of(Entity { body, kind }: &Entity, sim: &'a Sim) -> Self {
        Self {
            name: name(body.id, sim),
            kind: kind.name(),
            clock: match body.clock {
                Clock::Player | Clock::Player2 if sim.seated(body.seat()).is_anchored() => Clock::Immune,
                Clock::Player | Clock::Player2 => Clock::World,
                clock => clock,
            },
            x: body.pos.x,
            y: body.pos.y,
            // Adding zero turns −0 into 0.
            vx: body.vel.x + 0.0,
            vy: body.vel.y + 0.0,
            // By way of text, so that a whole number has no point and a fraction no false digits.
            health: kind.health().and_then(|health| health.to_string().parse().ok()),
            open: kind.is_open(),
            on: kind.is_on(),
            angle: kind.loose().filter(|loose| loose.shape.is_plank()).map(|plank| plank.angle.to_degrees() + 0.0),
            cut: kind.rope().map(|rope| rope.cut.is_some()),
        }
    }
}

/// A spawned entity is named after its parent and numbered, as in `mortar/3`.
fn name(id: Id, sim: &Sim) -> Cow<'_, str> {
    match (id.thing(), id.parent()) {
        (Some(thing), _) => sim.level().things[thing].name.as_str().into(),
        (_, Some(parent)) => format!("{}/{}", name(parent, sim), id.0 - parent.child(0).0 + 1).into(),
        _ if id == Id::ECHO => "echo".into(),
        _ if id == Id::PLAYER2 => "player2".into(),
        _ => "player".into(),
    }
}
