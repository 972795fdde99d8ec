//! What the view remembers of real time. None of it is history, so none of it rewinds.

use std::cell::Cell;
use std::collections::VecDeque;

use crate::common::easing::{approach, lerp};
use crate::game::input::{PerSeat, Seat};
use crate::game::level::spec::Spec;
use crate::game::level::{Clock, Power};
use crate::game::sim::{Event, Mode, Seated, Sim};
use crate::game::time::TICK;
use crate::game::world::{Body, CueKind, Entity, Id, Kind};

/// A recall leaves this many afterimages, evenly along its path.
const AFTERIMAGES: f64 = 8.0;
const SIGN_FADE_TIME: f32 = 0.15;

/// A value on the last tick and on the one before.
#[derive(Clone, Copy, Default)]
pub struct Eased {
    before: f32,
    pub now: f32,
}

impl Eased {
    fn set(&mut self, now: f32) {
        *self = Self { before: self.now, now };
    }

    pub fn at(self, alpha: f32) -> f32 {
        lerp(self.before, self.now, alpha)
    }
}

/// Something that the time bar marks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum TimeBarMark {
    Jump,
    Pickup,
    Death,
}

/// Moments are in seconds since the view was made.
#[derive(Clone, Default)]
pub struct ViewMemory {
    ticks: u32,
    pub rewind: Eased,
    pub freeze: Eased,
    pub death: Eased,
    /// Clocks for idle motion, which the simulation does not keep.
    pub immune_seconds: Eased,
    pub player_seconds: PerSeat<Eased>,
    /// Ticks of play since a frame was last recorded, as in a freeze with the player still.
    pub unrecorded: u32,
    pub refused: PerSeat<Option<(Power, f32)>>,
    pub rewind_stopped: Option<f32>,
    pub restarted: Option<f32>,
    pub won: Option<f32>,
    /// A recall's poses, each with when it was left.
    pub afterimages: PerSeat<Vec<(Entity, f32)>>,
    /// Each with its frame of the world, oldest first.
    pub time_bar_marks: VecDeque<(u32, TimeBarMark)>,
    pub sign: Option<Id>,
    pub sign_shown: Eased,
    /// The size of the history and when it was measured, which is too slow to do for every frame.
    pub history_bytes: Cell<Option<(usize, f32)>>,
    frame: u32,
    /// Each player's own frame at the blast that their afterimages are of.
    last_flights: PerSeat<u32>,
}

impl ViewMemory {
    pub fn new(sim: &Sim) -> Self {
        Self { frame: sim.playhead().frame(), ..Self::default() }
    }

    pub fn seconds(&self, alpha: f32) -> f32 {
        (self.ticks as f32 - 1.0 + alpha).max(0.0) * TICK
    }

    pub fn observe(&mut self, sim: &Sim) {
        self.ticks += 1;
        let now = self.seconds(1.0);
        for event in sim.events() {
            match *event {
                Event::Refused(power, seat) => self.refused[seat] = Some((power, now)),
                Event::RewindStopped => self.rewind_stopped = Some(now),
                Event::Won => self.won = Some(now),
                Event::Restarted => *self = Self { ticks: self.ticks, restarted: Some(now), ..Self::new(sim) },
                Event::RewindEnded => self.time_bar_marks.retain(|&(frame, _)| frame <= self.frame),
                Event::RewindStarted | Event::RewindShifted => {}
            }
        }
        // A hold on death cuts a rewind's curve short, so the picture lets go of it more gently.
        let rewind = sim.playhead().rewind_strength(&sim.config().rewind);
        self.rewind.set(if sim.mode() == Mode::Dead { approach(self.rewind.now, rewind, 0.1) } else { rewind });
        self.freeze.set(sim.world().shared.dilation.depth());
        let dead = sim.mode() == Mode::Dead;
        self.death.set(approach(self.death.now, f32::from(dead), TICK / if dead { 0.6 } else { 0.15 }));
        self.immune_seconds.set(self.immune_seconds.now + sim.flow(Clock::Immune) * TICK);
        for it in sim.players() {
            let seconds = &mut self.player_seconds[it.seat];
            seconds.set(seconds.now + sim.flow(it.body.clock) * TICK);
            self.leave_afterimages(sim, it, now);
        }

        let (frame, playing) = (sim.playhead().frame(), !sim.playhead().is_rewinding());
        if playing && frame > self.frame {
            self.note_marks(sim);
        }
        self.unrecorded = if frame == self.frame { self.unrecorded + u32::from(rewind == 0.0 && !dead) } else { 0 };
        self.frame = frame;
        self.read_signs(sim);
    }

    fn note_marks(&mut self, sim: &Sim) {
        let bodies = || sim.level().seats().map(|seat| steered(sim, seat));
        for cue in sim.world().cues.iter().filter(|cue| cue.age == 0.0) {
            let mark = match cue.kind {
                CueKind::Jump if bodies().any(|body| body.id == cue.owner) => TimeBarMark::Jump,
                CueKind::Shard | CueKind::Key if bodies().any(|body| body.rect().distance_to(cue.pos) < 1.0) => {
                    TimeBarMark::Pickup
                }
                CueKind::Die => TimeBarMark::Death,
                _ => continue,
            };
            self.time_bar_marks.push_back((sim.playhead().frame(), mark));
        }
        while self.time_bar_marks.pop_front_if(|(frame, _)| *frame < *sim.frames().start()).is_some() {}
    }

    fn leave_afterimages(&mut self, sim: &Sim, of: Seated, now: f32) {
        let Some(flight) = of.player.recall.flight.filter(|_| sim.flow(of.body.clock) > 0.0) else { return };
        let afterimages = &mut self.afterimages[of.seat];
        // Over a network, a partner's flight is first seen a few ticks in.
        if std::mem::replace(&mut self.last_flights[of.seat], flight.trail.newest) != flight.trail.newest
            || flight.elapsed <= 1
        {
            afterimages.clear();
        }
        let (newest, span) = (f64::from(flight.trail.newest), f64::from(flight.trail.newest - flight.trail.oldest));
        for index in afterimages.len()..AFTERIMAGES as usize {
            let frame = newest - span * index as f64 / AFTERIMAGES;
            if flight.frame(&sim.config().recall) < frame {
                afterimages.push((*of.past().0.get(frame as u32), now));
            }
        }
    }

    /// One sign is put away before the next comes up.
    fn read_signs(&mut self, sim: &Sim) {
        let distance = |sign: &&Entity| {
            sim.level().seats().map(|seat| sign.body.pos.distance(steered(sim, seat).pos)).fold(f32::MAX, f32::min)
        };
        let signs = sim.world().entities.iter().filter(|entity| matches!(entity.kind, Kind::Sign(_)));
        let is_in_reach = |sign: &&Entity| {
            let spec = sign.body.id.thing().map(|thing| &sim.level().things[thing].spec);
            matches!(spec, Some(Spec::Sign(spec)) if distance(sign) < spec.reach)
        };
        let nearest = signs.filter(is_in_reach).min_by(|a, b| distance(a).total_cmp(&distance(b)));
        let nearest = nearest.map(|sign| sign.body.id);
        if self.sign_shown.now == 0.0 {
            self.sign = nearest;
        }
        let wanted = f32::from(nearest.is_some() && nearest == self.sign);
        self.sign_shown.set(approach(self.sign_shown.now, wanted, TICK / SIGN_FADE_TIME));
    }
}

/// The body that a player's keys move: their own, or a possessed creature's.
pub fn steered(sim: &Sim, seat: Seat) -> &Body {
    let host = sim.world().shared.possessed.and_then(|host| sim.world().get(host));
    host.map_or(sim.seated(seat).body, |host| &host.body)
}
