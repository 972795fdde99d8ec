//! A double that does what the last rewind undid.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::game::level::Clock;
use crate::game::time::TICK;
use crate::game::world::kinds::{Echo, Key};
use crate::game::world::{Body, CueKind, Entity, Id, Kind, Step};

/// The frames that the echo retraces, and how far it has got.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct EchoRun {
    /// The player's frames, from the one that the rewind ended on.
    #[serde(skip)]
    pub path: Arc<[Entity]>,
    /// In ticks along the path.
    pub cursor: f32,
    pub gave_key: bool,
}

impl PartialEq for EchoRun {
    fn eq(&self, other: &Self) -> bool {
        self.is_same_run(other) && self.cursor == other.cursor && self.gave_key == other.gave_key
    }
}

impl EchoRun {
    pub fn new(path: Arc<[Entity]>) -> Self {
        Self { path, cursor: 0.0, gave_key: false }
    }

    pub fn is_same_run(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.path, &other.path)
    }

    pub fn seconds_left(&self) -> f32 {
        (self.path.len() as f32 - 1.0 - self.cursor).max(0.0) * TICK
    }

    fn pose(&self) -> Option<Entity> {
        let frame = self.path.get(self.cursor as usize)?;
        let next = self.path.get(self.cursor as usize + 1).unwrap_or(frame);
        let pos = frame.body.pos + (next.body.pos - frame.body.pos) * self.cursor.fract();
        let body = Body { id: Id::ECHO, clock: Clock::Echo, pos, ..frame.body };
        Some(Entity { body, kind: Kind::Echo(Echo { pose: *frame.kind.player()? }) })
    }
}

pub(in crate::game::world) fn advance(step: &mut Step) {
    let Some(mut run) = step.world.shared.echo.take() else { return };
    let Some(was) = run.pose() else { return };
    let (from, rate) = (run.cursor, step.rate(&was.body));
    if from == 0.0 && rate > 0.0 {
        step.cue(CueKind::Echo, &Body { clock: Clock::World, ..was.body });
    }
    run.cursor += rate;
    let Some(echo) = run.pose() else { return step.remove(Id::ECHO) };
    step.world.put(echo);
    let Kind::Echo(Echo { pose }) = echo.kind else { return };
    if pose.used && run.cursor as usize > from as usize {
        step.use_near(&echo.body);
    }
    if pose.has_key && pose.is_tangible() && !run.gave_key {
        run.gave_key = give_key(&echo.body, step);
    }
    step.world.shared.echo = Some(run);
}

/// Only into an empty hand: the echo starts where the player stands, and would otherwise double every key for nothing.
fn give_key(echo: &Body, step: &mut Step) -> bool {
    let empty_handed = step.world.lone_player().is_some_and(|(_, player)| !player.has_key);
    let Some(player) = step.live_players().find(|player| empty_handed && player.rect().overlaps(echo.rect())) else {
        return false;
    };
    let mut ids = (0..=u16::MAX).map(|serial| Id::PLAYER.child(serial));
    let Some(id) = ids.find(|&id| step.world.get(id).is_none()) else { return false };
    step.spawn(Key::in_hand(id, &player));
    step.cue(CueKind::Key, &player);
    true
}
