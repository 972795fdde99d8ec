//! Takes the needless presses out of a run that the unguided search has found.

use std::fmt::Write;

use super::attempt::{Attempt, InputChannel, Script};
use super::objective::Objective;
use super::route::{Route, follow};
use super::search::Limits;
use crate::common::files::Source;
use crate::game::input::{Button, Inputs};
use crate::game::sim::{Mode, Sim};
use crate::game::world::{Entity, Id, Kind};

/// The most that is spent on playing a run again with care, and on trimming it.
const MAX_STATES: usize = 1_200;
const MAX_TICKS: u32 = 1_500_000;
const CUTS: [usize; 4] = [96, 48, 24, 10];

pub fn tidy(start: &Sim, objective: Objective, run: Attempt, limits: Limits) -> Attempt {
    let limits = Limits { states: MAX_STATES, ..limits };
    let route = objective
        .wants_all()
        .then(|| outline(start, &run.script))
        .flatten()
        .and_then(|text| Route::parse(Source::new("", &text), start.level()).ok());
    let careful = route.and_then(|route| follow(&route, start.clone(), limits).0.found.ok());
    careful.unwrap_or_else(|| Trimmer { start, objective, best: run, spent: 0 }.trim())
}

/// The route of a lone run that uses no power: what it takes and pulls, in order.
fn outline(start: &Sim, script: &Script) -> Option<String> {
    let is_plain = |control| !matches!(control, InputChannel::Button(it) if it != Button::Jump && it != Button::Use);
    if start.level().is_for_two() || !script.presses().all(|press| is_plain(press.control)) {
        return None;
    }
    let (mut sim, mut text) = (start.clone(), String::new());
    for input in script.inputs() {
        let before = sim.world().entities.to_vec();
        sim.tick(input);
        for was in before {
            let Some(verb) = deed(&was, &sim) else { continue };
            writeln!(text, "{verb} \"{}\"", sim.level().things[was.body.id.thing()?].name).ok()?;
        }
    }
    Some(text)
}

/// The step of a route that does to this entity what the last tick did.
fn deed(was: &Entity, sim: &Sim) -> Option<&'static str> {
    let Some(now) = sim.world().get(was.body.id) else { return sim.counts_as_shard(was.body.id).then_some("take") };
    let is_switched = was.kind.is_on() != now.kind.is_on();
    if was.kind != now.kind && matches!(now.kind, Kind::Key(key) if key.holder == Some(Id::PLAYER)) {
        Some("take")
    } else if is_switched && was.kind.is_usable() && sim.player().1.used {
        Some("use")
    } else {
        (is_switched && matches!(now.kind, Kind::Plate(plate) if plate.once)).then_some("touch")
    }
}

/// Leaves out whatever the run can do without.
struct Trimmer<'a> {
    start: &'a Sim,
    objective: Objective,
    best: Attempt,
    spent: u32,
}

impl Trimmer<'_> {
    fn trim(mut self) -> Attempt {
        loop {
            let was = (self.best.script.end, self.best.script.changes.len());
            self.drop_presses();
            CUTS.into_iter().for_each(|length| self.cut_spans(length));
            if was == (self.best.script.end, self.best.script.changes.len()) {
                return self.best;
            }
        }
    }

    /// Leaves each control as it was until its next change, or makes that change at once.
    fn drop_presses(&mut self) {
        let all: Vec<_> = self.best.script.presses().collect();
        for (index, press) in all.iter().enumerate().rev() {
            let next = all[index + 1..].iter().find(|next| (next.seat, next.control) == (press.seat, press.control));
            let span = press.tick as usize..next.map_or(usize::MAX, |next| next.tick as usize);
            for held in [Some(press.before), next.map(|next| next.after)].into_iter().flatten() {
                let mut inputs: Vec<Inputs> = self.best.script.inputs().collect();
                let within = inputs.iter_mut().take(span.end).skip(span.start);
                within.for_each(|input| *input = press.copied(held, *input));
                self.keep_if_better(inputs);
            }
        }
    }

    fn cut_spans(&mut self, length: usize) {
        for (tick, _) in self.best.script.changes.clone().into_iter().rev() {
            let inputs = self.best.script.inputs().enumerate();
            let kept = inputs.filter(|(at, _)| !(tick as usize..tick as usize + length).contains(at));
            self.keep_if_better(kept.map(|(_, input)| input).collect());
        }
    }

    fn keep_if_better(&mut self, inputs: Vec<Inputs>) {
        let script = Script::with_spare_time(inputs);
        let measure = |script: &Script| (script.presses().count(), script.end);
        if self.spent > MAX_TICKS || measure(&script).0 > measure(&self.best.script).0 {
            return;
        }
        let mut run = Attempt::new(self.start.clone());
        let last_rewind =
            script.changes.iter().rev().find(|(_, input)| input.held().has(Button::Rewind)).map(|it| it.0);
        for input in script.inputs() {
            run.play(input);
            let is_lost = run.sim.mode() == Mode::Dead && last_rewind.is_none_or(|tick| tick < run.script.end);
            if is_lost || run.sim.mode() == Mode::Won || self.objective.is_met(&run.sim) {
                break;
            }
        }
        self.spent += run.script.end;
        if self.objective.is_met(&run.sim) && measure(&run.script) < measure(&self.best.script) {
            self.best = run;
        }
    }
}
