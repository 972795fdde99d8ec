//! Reads the steps of a route.

use std::ops::Range;

use strum::IntoEnumIterator;

use super::act::{Act, Until};
use super::condition::{Condition, Place, Subject};
use super::goal::Goal;
use super::words::{Mention, Words};
use super::{Route, RouteStep, Task};
use crate::common::files::{Diagnostic, Source};
use crate::game::input::{AxisValue, Button, Input, Inputs, Seat};
use crate::game::level::spec::Spec;
use crate::game::level::{Level, Power};
use crate::game::world::Id;

/// Each power's button is a step too.
const VERBS: [&str; 15] = [
    "go", "touch", "stand", "take", "stomp", "reach", "exit", "use", "push", "wait", "hold", "pause", "mark", "expect",
    "keep",
];
const DIRECTIONS: [&str; 4] = ["left", "right", "up", "down"];

impl Route {
    /// Its names are those of this level's things.
    pub fn parse(source: Source, level: &Level) -> Result<Self, Diagnostic> {
        let mut reader = RouteReader::default();
        lines(&source, level).try_for_each(|mut words| reader.take(&mut words))?;
        let steps = reader.finish(level);
        Ok(Self { source, steps })
    }

    /// Where the text names a column, a row or a thing, in order. A line with a mistake counts as far as that.
    pub fn mentions(source: &Source, level: &Level) -> Vec<(Range<usize>, Mention)> {
        let mut reader = RouteReader::default();
        let mentions = lines(source, level).flat_map(|mut words| {
            let _ = reader.take(&mut words);
            words.mentions
        });
        mentions.collect()
    }
}

#[derive(Default)]
struct RouteReader<'a> {
    steps: Vec<RouteStep>,
    marks: Vec<&'a str>,
    /// The keys that each player holds through the other's steps.
    kept: Inputs,
}

impl<'a> RouteReader<'a> {
    fn take(&mut self, words: &mut Words<'a>) -> Result<(), Diagnostic> {
        let Some(span) = words.span() else { return Ok(()) };
        let seat = words.seat()?;
        if words.accept("keep") {
            self.kept[seat] = if words.accept("nothing") { Input::default() } else { keys(words)? };
        } else {
            tasks(words, &mut self.marks)?.into_iter().for_each(|task| self.add(span.clone(), seat, task));
        }
        words.finish()
    }

    fn add(&mut self, span: Range<usize>, seat: Seat, task: Task) {
        if !matches!(task, Task::Do(Act::Mark | Act::Expect(_))) {
            self.kept[seat] = Input::default();
        }
        self.steps.push(RouteStep { span, task, seat, partner: self.kept[seat.other()] });
    }

    /// A route ends at the exit. Of two players, one goes there first and waits.
    fn finish(mut self, level: &Level) -> Vec<RouteStep> {
        let is_exit = |step: &mut RouteStep| matches!(step.task, Task::Seek(Goal::Exit, _));
        let (last, seat) = (self.steps.pop_if(is_exit), self.steps.last().map_or(Seat::First, |step| step.seat));
        let exit = || Task::Seek(Goal::Exit, Condition::default());
        let last = last.unwrap_or(RouteStep { span: 0..0, task: exit(), seat, partner: Input::default() });
        if level.is_for_two() {
            self.add(0..0, last.seat.other(), exit());
            let things = level.things.iter().enumerate().filter(|(_, it)| matches!(it.spec, Spec::Exit(_)));
            let exits = Subject::AnyOf(things.map(|(index, _)| Id::of_thing(index)).collect());
            for step in &mut self.steps {
                if let Task::Seek(goal @ Goal::Exit, _) = &mut step.task {
                    *goal = Goal::Go(Place::Of(exits.clone()));
                }
            }
        }
        self.steps.push(last);
        self.steps
    }
}

fn lines<'a>(source: &'a Source, level: &'a Level) -> impl Iterator<Item = Words<'a>> {
    source.text.split('\n').scan(0, move |start, line| {
        let span = *start..*start + line.len();
        *start = span.end + 1;
        Some(Words::of_line(span, source, level))
    })
}

fn tasks<'a>(words: &mut Words<'a>, marks: &mut Vec<&'a str>) -> Result<Vec<Task>, Diagnostic> {
    let verb = words.next("a step")?.to_lowercase();
    // "go to" and "stand on" read better.
    let _ = matches!(&*verb, "go" | "stand") && (words.accept("to") || words.accept("on"));
    let goal = match &*verb {
        "go" => Goal::Go(words.place()?),
        "use" if words.peek().is_some() => Goal::Go(Place::Of(words.subject()?)),
        "touch" => Goal::Touch(words.place()?),
        "stand" => Goal::StandOn(words.subject()?),
        "take" | "stomp" => Goal::Remove(words.subject()?),
        "reach" => Goal::Reach(words.condition()?),
        "exit" => Goal::Exit,
        _ => return Ok(vec![Task::Do(act(&verb, words, marks)?)]),
    };
    let keep = if words.accept("while") { words.condition()? } else { Condition::default() };
    let pull = (verb == "use").then_some(Task::Do(Act::Tap(Button::Use)));
    Ok([Task::Seek(goal, keep)].into_iter().chain(pull).collect())
}

fn act<'a>(verb: &str, words: &mut Words<'a>, marks: &mut Vec<&'a str>) -> Result<Act, Diagnostic> {
    Ok(match verb {
        "wait" => Act::Hold(Input::default(), until(words)?),
        "hold" => Act::Hold(keys(words)?, until(words)?),
        "pause" => Act::Rewind(0.0, until(words)?),
        "rewind" => rewind(words, marks)?,
        "use" => Act::Tap(Button::Use),
        "push" => {
            let load = words.subject()?;
            words.accept("to");
            Act::Push(load, words.column()?)
        }
        "mark" => {
            marks.push(words.next("a name for the mark")?);
            Act::Mark
        }
        "expect" => Act::Expect(words.condition()?),
        _ => {
            let powers = || Power::iter().filter_map(Power::button);
            let unknown = || words.unknown("step", verb, VERBS.into_iter().chain(powers().map(Button::name)));
            Act::Tap(powers().find(|button| button.name() == verb).ok_or_else(unknown)?)
        }
    })
}

fn button(name: &str) -> Option<Button> {
    Button::iter().find(|button| button.name().eq_ignore_ascii_case(name))
}

fn until(words: &mut Words) -> Result<Until, Diagnostic> {
    if words.accept("until") {
        return words.condition().map(Until::Holds);
    }
    words.accept("for");
    words.duration().map(Until::Ticks)
}

fn keys(words: &mut Words) -> Result<Input, Diagnostic> {
    let mut input = Input::default();
    loop {
        let word = words.next("a key")?.to_lowercase();
        match (DIRECTIONS.iter().position(|name| *name == word), button(&word)) {
            (Some(way @ 0..2), _) => input.move_x = AxisValue::new([-1.0, 1.0][way]),
            (Some(way), _) => input.move_y = AxisValue::new([-1.0, 1.0][way - 2]),
            (_, Some(button)) => input.held.set(button, true),
            _ => {
                return Err(words.unknown(
                    "key",
                    &word,
                    DIRECTIONS.into_iter().chain(Button::iter().map(Button::name)),
                ));
            }
        }
        let is_a_key = |next: &str| next.starts_with(char::is_alphabetic) && !matches!(next, "until" | "for");
        if !words.peek().is_some_and(is_a_key) {
            return Ok(input);
        }
    }
}

fn rewind(words: &mut Words, marks: &[&str]) -> Result<Act, Diagnostic> {
    let is_a_speed = |word: &str| word.ends_with(['x', '×']);
    let multiple = if words.peek().is_some_and(is_a_speed) { words.number("a speed", &['x', '×'])? } else { 1.0 };
    if ![1.0, 2.0, 4.0, 8.0].contains(&multiple.abs()) {
        return Err(words
            .diagnostic("the speeds are 1x, 2x, 4x and 8x, or -1x to -8x forwards")
            .help("`pause` holds time"));
    }
    let until = if words.accept("all") {
        Until::Stopped
    } else if words.accept("to") {
        let name = words.next("a mark")?;
        let missing = || words.diagnostic(format!("no earlier line says `mark {name}`")).suggest(name, marks.to_vec());
        Until::Mark(marks.iter().rposition(|mark| *mark == name).ok_or_else(missing)?)
    } else if matches!(words.peek(), Some("until" | "for")) {
        until(words)?
    } else {
        Until::Undone(words.duration()?)
    };
    Ok(Act::Rewind(multiple, until))
}
