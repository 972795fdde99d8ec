//! One taped clock, simulated alone from its start to its end.

use std::sync::{Arc, Mutex, PoisonError};

use super::kinds::{self, Player};
use super::{Context, Cue, Entity, Live, Step, Tapes, World};
use crate::game::config::Config;
use crate::game::input::Seat;
use crate::game::level::{Clock, Level, Thing};
use crate::game::time::{Pack, Snapshot, TICK, Timeline, from_bytes, ticks, to_bytes};

/// A tape is left unpacked as far as this many bytes would hold it with everything moving. Most tapes fit whole.
const OPEN_BYTES: usize = 24_000_000;
const REMEMBERED: usize = 4;

type RecentTape = (Arc<Level>, Clock, Arc<Tape>);

/// The last few tapes. A solver opens a level again for each need, and an editor after each edit.
static RECENT: Mutex<Vec<RecentTape>> = Mutex::new(Vec::new());

#[derive(Debug)]
pub struct Tape(Timeline<TapeFrame>);

#[derive(Debug)]
struct TapeFrame {
    entities: Snapshot<Entity>,
    cues: Box<[Cue]>,
}

impl Pack for TapeFrame {
    type Rest = ();

    fn pack(&self, first: &Self) -> (Vec<u8>, Option<()>) {
        (to_bytes(&(first.entities.edits_for(self.entities.iter()), &self.cues)), None)
    }

    fn unpack(bytes: &[u8], _rest: Option<&()>, first: &Self) -> Self {
        let (edits, cues) = from_bytes(bytes);
        Self { entities: first.entities.edited(edits), cues }
    }

    fn bytes_beyond(&self, earlier: Option<&Self>) -> usize {
        self.entities.bytes_beyond(earlier.map(|earlier| &earlier.entities)) + size_of_val(&*self.cues)
    }
}

impl Tape {
    /// None if the level has nothing on this clock.
    pub fn of(level: &Arc<Level>, clock: Clock) -> Option<Arc<Self>> {
        things_on(level, clock).next()?;
        // A tape reads no setting, so what a level pins makes no difference to it.
        let is_alike = |other: &Level| {
            let has_the_same_things = things_on(other, clock).eq(things_on(level, clock));
            other.tape.seconds == level.tape.seconds && has_the_same_things && other.terrain == level.terrain
        };
        let recent = || RECENT.lock().unwrap_or_else(PoisonError::into_inner);
        let known = recent().iter().find(|(other, its_clock, _)| *its_clock == clock && is_alike(other)).cloned();
        if let Some((.., tape)) = known {
            return Some(tape);
        }
        let tape = Arc::new(Self::record(level, clock));
        // The editor draws a level with tapes of no length, which must not push out the real ones.
        if tape.end() > 0.0 {
            let mut recent = recent();
            recent.insert(0, (level.clone(), clock, tape.clone()));
            recent.truncate(REMEMBERED);
        }
        Some(tape)
    }

    fn record(level: &Level, clock: Clock) -> Self {
        let mut world = World::of(kinds::place_all(level).filter(|entity| entity.body.clock == clock).collect());
        let (config, pasts) = (Config::default(), [Timeline::new(Player::at_start(Seat::First, level.start, level))]);
        let mut last = Snapshot::new(world.entities.iter().copied());
        let open_frames = OPEN_BYTES / size_of::<Entity>() / level.count_on(clock);
        let mut frames =
            Timeline::new(TapeFrame { entities: last.clone(), cues: Box::default() }).open_for(open_frames);
        let mut before = Vec::new();
        for tick in 0..ticks(level.tape.seconds) {
            before.clone_from(&world.entities);
            let (inputs, pressed) = Default::default();
            let context = Context {
                level,
                config: &config,
                live: Live::Tape,
                inputs,
                pressed,
                before: &before,
                pasts: &pasts,
                tick,
            };
            Step::run(&mut world, context, &Tapes::default());
            last = world.entities.snapshot(&last, |_| true);
            frames.push(TapeFrame { entities: last.clone(), cues: world.cues.as_slice().into() });
        }
        Self(frames)
    }

    /// In ticks.
    pub fn end(&self) -> f32 {
        self.0.newest() as f32
    }

    pub fn clamp(&self, cursor: f32) -> f32 {
        cursor.clamp(0.0, self.end())
    }

    /// Between two frames, things are between their two places, so that a slow tape carries its riders smoothly.
    pub fn show(&self, cursor: f32, direction: f32, world: &mut World) {
        let cursor = self.clamp(cursor);
        let (frame, next) = (self.0.get(cursor as u32), self.0.get(cursor as u32 + 1));
        let mut next = next.entities.iter().peekable();
        for mut entity in frame.entities.iter().copied() {
            while next.next_if(|later| later.body.id < entity.body.id).is_some() {}
            if let Some(later) = next.next_if(|later| later.body.id == entity.body.id) {
                entity.blend_towards(later, cursor.fract());
            }
            entity.body.vel *= direction;
            world.entities.rearrange().push(entity);
        }
        world.cues.extend(frame.cues.iter().map(|cue| Cue { age: cue.age + cursor.fract() * cue.rate * TICK, ..*cue }));
    }

    #[cfg(test)]
    pub fn bytes(&self) -> usize {
        self.0.bytes()
    }
}

/// With their places among the level's things, from which their ids follow.
fn things_on(level: &Level, clock: Clock) -> impl Iterator<Item = (usize, &Thing)> {
    level.things.iter().enumerate().filter(move |(_, thing)| thing.clock == clock)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::common::files::Source;

    fn walkers(name: &str, seconds: u32) -> Arc<Level> {
        let map = format!("map = '''\n.\n@#{}#\n{}'''", "w..".repeat(100), "#".repeat(303));
        let text =
            format!("name = '{name}'\ntape.seconds = {seconds}\n{map}\n[walker.all]\nglyph = 'w'\nclock = 'place'");
        Arc::new(Level::parse(&Source::new("room.toml", &text)).unwrap())
    }

    #[test]
    fn a_long_tape_is_packed_and_shows_what_a_short_one_does() {
        let [short, long] = [5, 45].map(|seconds| Tape::record(&walkers("", seconds), Clock::Place));
        assert!(long.bytes() < OPEN_BYTES * 5 / 4 && 100 * 45 * 60 * size_of::<Entity>() > OPEN_BYTES * 3 / 2);
        for cursor in [0.0, 31.5, 32.0, 170.25, 299.0] {
            let [short, long] = [&short, &long].map(|tape| {
                let mut world = World::of(Vec::new());
                tape.show(cursor, 1.0, &mut world);
                world
            });
            assert_eq!((short.entities.len(), &short), (100, &long));
        }
    }

    #[test]
    fn levels_that_differ_in_nothing_taped_share_a_tape() {
        let tape = |name, seconds| Tape::of(&walkers(name, seconds), Clock::Place).unwrap();
        // Other tests may push it out meanwhile, but not every time.
        assert!((0..20).any(|_| Arc::ptr_eq(&tape("One", 1), &tape("Another", 1))));
        assert_eq!(tape("One", 2).end(), 120.0);
    }
}
