//! A question for the unguided search: can this level be solved, or can it be solved without what it says it needs?

use glam::Vec2;

use super::attempt::{Attempt, Script, is_solved};
use super::objective::Objective;
use super::search::{Effort, Limits, SearchOutcome, StopReason};
use super::signature;
use super::tidy::tidy;
use super::unguided::{BestEffort, KnownSolution, explore};
use crate::game::level::{Level, Need};
use crate::game::sim::{Mode, Sim};
use crate::game::world::Id;

/// A place on the known solution is new if it is this many tiles from all that came before.
const NEW_PLACE: f32 = 4.0;

/// One of the things that a level, or one of its shards, says that it needs.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Claim {
    pub need: Need,
    /// An index into the level's things.
    pub shard: Option<usize>,
}

pub struct Puzzle {
    start: Sim,
    objective: Objective,
    known: Option<KnownSolution>,
}

pub struct Answer {
    pub found: Result<Attempt, StopReason>,
    pub effort: Effort,
    /// If it found nothing, how much further it got than the known solution does without the need.
    pub partial: Option<PartialRun>,
}

pub struct PartialRun {
    pub run: Attempt,
    /// The names of the shards that it takes and the known solution then does not.
    pub shards: Vec<String>,
    /// The tick of the known solution that it gets to, and where that is, if it gets round a step.
    pub rejoined: Option<(u32, Vec2)>,
}

impl Claim {
    /// The level's own, and then each shard's.
    pub fn all(level: &Level) -> Vec<Self> {
        let of_shards = level.things.iter().enumerate().flat_map(|(index, thing)| {
            let needs = thing.spec.needs().filter(|_| level.counts_as_shard(thing)).unwrap_or_default();
            needs.iter().map(move |&need| Self { need, shard: Some(index) })
        });
        level.needs.iter().map(|&need| Self { need, shard: None }).chain(of_shards).collect()
    }

    pub fn shard_name<'a>(&self, level: &'a Level) -> Option<&'a str> {
        self.shard.map(|index| &*level.things[index].name)
    }

    /// Whether a run without the need that ends like this shows it to be false.
    pub fn is_disproved_by(&self, end: &Sim) -> bool {
        self.shard
            .map_or(is_solved(end), |index| end.mode() == Mode::Won && end.world().get(Id::of_thing(index)).is_none())
    }

    /// The puzzle whose solution would show it to be false. `start` and `solution` are of the whole level.
    pub fn puzzle(&self, start: &Sim, solution: Option<Script>) -> Puzzle {
        let puzzle = Puzzle::without(&[self.need], start, solution);
        let objective =
            self.shard.map_or(Objective::Level, |index| Objective::shard(Id::of_thing(index), &puzzle.start));
        Puzzle { objective, ..puzzle }
    }
}

impl Puzzle {
    /// To take every shard and reach the exit without these needs. `start` and `solution` are of the whole level.
    pub fn without(needs: &[Need], start: &Sim, solution: Option<Script>) -> Self {
        let known = solution.filter(|_| !needs.is_empty()).map(|script| KnownSolution::new(start, script));
        let start = Sim::new(start.level().clone().without_all(needs), start.given_config().clone());
        Self { start, objective: Objective::Level, known }
    }

    pub fn start(&self) -> &Sim {
        &self.start
    }

    pub fn is_solved_in(&self, sim: &Sim) -> bool {
        self.objective.is_met(sim)
    }

    pub fn search(&self, limits: Limits) -> Answer {
        let (SearchOutcome { found, effort }, best) = explore(&self.start, self.objective, self.known.as_ref(), limits);
        let partial = best.filter(|_| found.is_err()).and_then(|best| self.partial(best));
        Answer { found, effort, partial }
    }

    /// Takes the needless presses out of a run that solves it.
    pub fn tidy(&self, run: Attempt, limits: Limits) -> Attempt {
        tidy(&self.start, self.objective, run, limits)
    }

    fn partial(&self, BestEffort { run, followed }: BestEffort) -> Option<PartialRun> {
        let known = self.known.as_ref()?;
        let (unaided, stopped_at) = known.play_on(&self.start);
        let gained = self.objective.shards_left(&unaided).filter(|&id| run.sim.world().get(id).is_none());
        let shards: Vec<_> =
            gained.filter_map(|id| Some(self.start.level().things[id.thing()?].name.clone())).collect();
        let (before, reached) = (known.checkpoints_until(stopped_at), known.checkpoints_until(followed).last()?);
        let is_new = before.iter().all(|it| it.pos.distance(reached.pos) > NEW_PLACE);
        // Walking on to a door without its key is no way round a step.
        let has_passed_a_step = signature::of_settings(&run.sim) == reached.settings
            || known.passes_a_barrier(stopped_at..reached.tick, &self.start);
        let rejoined = (is_new && has_passed_a_step).then_some((reached.tick, reached.pos));
        let is_worth_keeping = !shards.is_empty() || (rejoined.is_some() && self.objective.wants_all());
        is_worth_keeping.then_some(PartialRun { run, shards, rejoined })
    }
}
