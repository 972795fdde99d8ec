//! One tick of the live clocks. Everything can be read, but only live entities are written.

use glam::Vec2;

use super::entity::index_of;
use super::grid::SpatialGrid;
use super::{Behaviour, Body, Cue, CueKind, Entity, Id, Tapes, World, bodies, logic, powers};
use crate::game::config::Config;
use crate::game::input::{Buttons, Inputs, PerSeat, Seat};
use crate::game::level::{Clock, Level, Power};
use crate::game::time::{TICK, Timeline};

/// Cannons hold their fire beyond this.
const MAX_ENTITIES: usize = 30_000;

/// Which clocks are simulated on a tick. The others show what was recorded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Live {
    All,
    /// The world is seeking, and the players with it, but for those who stand on an anchor.
    Seeking {
        anchored: PerSeat<bool>,
    },
    /// A tape is being recorded.
    Tape,
}

impl Live {
    pub fn has(self, clock: Clock) -> bool {
        match clock {
            Clock::Immune => true,
            Clock::World => self == Self::All,
            Clock::Player => self.has_player(Seat::First),
            Clock::Player2 => self.has_player(Seat::Second),
            Clock::Place | Clock::Reversed => self == Self::Tape,
            Clock::Echo => false,
        }
    }

    fn has_player(self, seat: Seat) -> bool {
        self == Self::All || matches!(self, Self::Seeking { anchored } if anchored[seat])
    }
}

/// All that a step reads beside the world.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub level: &'a Level,
    pub config: &'a Config,
    pub live: Live,
    pub inputs: Inputs,
    /// Buttons that went down since whatever they steer last moved.
    pub pressed: PerSeat<Buttons>,
    /// The entities as they were shown on the tick before, from which each one's displacement follows.
    pub before: &'a [Entity],
    /// Each player's own frames, by seat, the newest being where they stand.
    pub pasts: &'a [Timeline<Entity>],
    /// Counts real ticks, rewinds included.
    pub tick: u32,
}

#[derive(Clone, Debug, Default)]
pub struct StepOutcome {
    /// Who is at an open exit, and whether anyone has gone into one.
    pub at_exit: PerSeat<bool>,
    pub entered: bool,
    pub refused: Vec<(Power, Seat)>,
}

pub struct Step<'a> {
    pub(super) cx: Context<'a>,
    pub(super) world: &'a mut World,
    pub(super) world_rate: f32,
    pub(super) outcome: StepOutcome,
    /// Made once the tapes and the echo are in place, after which no entity changes its index.
    pub(super) grid: Option<SpatialGrid>,
    /// Each body that hangs from a rope, with that rope, by rising id.
    pub(super) ties: Vec<(Id, Id)>,
    /// How far fast solids have shoved each character ahead of their own turn, and those who had no room.
    pub(super) shoved: Vec<(Id, Vec2)>,
    pub(super) crushed: Vec<Id>,
    /// The characters who are inside a solid and have found no way out.
    pub(super) hemmed_in: Vec<Id>,
    removed: Vec<Id>,
    spawned: Vec<Entity>,
}

impl super::Stage {
    pub fn step(&self, world: &mut World, context: Context) -> StepOutcome {
        Step::run(world, context, &self.tapes)
    }
}

impl<'a> Step<'a> {
    pub(super) fn run(world: &'a mut World, cx: Context<'a>, tapes: &Tapes) -> StepOutcome {
        let world_rate = world.rate(cx.config);
        let mut step = Self {
            cx,
            world,
            world_rate,
            outcome: StepOutcome::default(),
            grid: None,
            ties: vec![],
            shoved: vec![],
            crushed: vec![],
            hemmed_in: vec![],
            removed: vec![],
            spawned: vec![],
        };
        step.age_cues();
        if cx.live == Live::All {
            powers::obey(&mut step);
            step.world_rate = step.world.rate(cx.config);
            step.world.shared.seconds += f64::from(step.world_rate) / 60.0;
            tapes.advance(&mut step);
            powers::echo::advance(&mut step);
        }
        step.grid = SpatialGrid::of(&step.world.entities);
        logic::run_relays(&mut step);
        step.drive_all();
        bodies::step_bodies(&mut step);
        step.each(|kind, body, step| kind.travel(body, step));
        bodies::free_hemmed_in(&mut step);
        step.seat_riders();
        step.each(|kind, body, step| kind.react(body, step));
        if cx.live == Live::All {
            powers::possess::end_if_dead(&mut step);
            tapes.hide_stomped(step.world);
        }
        step.finish()
    }

    /// The players go first, and the lower before the higher, who may be standing on them.
    pub(super) fn each(&mut self, phase: impl Fn(&mut dyn Behaviour, &mut Body, &mut Self)) {
        let turn = |entity: &mut Entity, step: &mut Self| phase(&mut *entity.kind, &mut entity.body, step);
        let mut players = Seat::BOTH.map(|seat| self.world.player(seat).map(|(body, _)| (body.id, body.pos.y)));
        if matches!(players, [Some((_, first)), Some((_, second))] if first < second) {
            players.reverse();
        }
        for (id, _) in players.into_iter().flatten() {
            self.edit(id, turn);
        }
        for index in 0..self.world.entities.len() {
            let Entity { body, kind } = &self.world.entities[index];
            if !(kind.is_passive() || body.id.is_player()) {
                self.edit_at(index, turn);
            }
        }
    }

    /// Changes an entity, if it exists and is live.
    pub(super) fn edit<T>(&mut self, id: Id, change: impl FnOnce(&mut Entity, &mut Self) -> T) -> Option<T> {
        self.edit_at(index_of(&self.world.entities, id)?, change)
    }

    fn edit_at<T>(&mut self, index: usize, change: impl FnOnce(&mut Entity, &mut Self) -> T) -> Option<T> {
        if !self.is_live(&self.world.entities[index].body) {
            return None;
        }
        let mut entity = self.world.entities[index];
        let result = change(&mut entity, self);
        self.write(index, entity);
        Some(result)
    }

    /// Whether it is live or not.
    pub(super) fn write(&mut self, index: usize, entity: Entity) {
        if let Some(grid) = &mut self.grid {
            grid.refile(index, self.world.entities[index].body.rect(), entity.body.rect());
        }
        self.world.entities.set(index, entity);
    }

    /// Takes effect when the step ends, so that everything sees the same company throughout.
    pub(super) fn remove(&mut self, id: Id) {
        self.removed.insert(self.removed.partition_point(|&other| other < id), id);
    }

    pub(super) fn is_removed(&self, id: Id) -> bool {
        self.removed.binary_search(&id).is_ok()
    }

    /// Takes effect when the step ends.
    pub(super) fn spawn(&mut self, entity: Entity) {
        if self.world.entities.len() + self.spawned.len() < MAX_ENTITIES {
            self.spawned.push(entity);
        }
    }

    fn finish(self) -> StepOutcome {
        if self.removed.iter().any(|&id| self.world.get(id).is_some()) {
            self.world.entities.rearrange().retain(|entity| self.removed.binary_search(&entity.body.id).is_err());
        }
        for entity in self.spawned {
            self.world.put(entity);
        }
        self.outcome
    }

    pub(super) fn cue(&mut self, kind: CueKind, body: &Body) {
        self.cue_at(kind, body, body.pos, 1.0);
    }

    pub(super) fn cue_at(&mut self, kind: CueKind, body: &Body, pos: Vec2, strength: f32) {
        if self.world.cues.len() >= Cue::MAX {
            return;
        }
        // What a frozen thing does, it does in answer to the player, and so in the player's time.
        let answers = self.cx.live != Live::Tape && self.is_still(body);
        let (clock, rate) = if answers { (Clock::Player, 1.0) } else { (body.clock, body.rate) };
        // A seeking world records nothing, so until it plays again its cues live in the present.
        let clock = if matches!(self.cx.live, Live::Seeking { .. }) { Clock::Immune } else { clock };
        let moment = if clock == Clock::Immune || clock.is_taped() { self.cx.tick } else { self.cx.pasts[0].newest() };
        let id = crate::common::digest::of(&(body.id, kind, clock, moment)) as u32;
        self.world.cues.push(Cue { id, kind, owner: body.id, pos, age: 0.0, clock, rate, strength });
    }

    fn age_cues(&mut self) {
        let mut cues = std::mem::take(&mut self.world.cues);
        cues.retain_mut(|cue| {
            if self.cx.live.has(cue.clock) {
                cue.age += cue.rate * self.rate_at(cue.clock, cue.pos) * TICK;
            }
            cue.age < Cue::LIFE
        });
        self.world.cues = cues;
    }
}
