//! Reads the steps of a route.

use std::ops::Range;

use strum::IntoEnumIterator;

use super::act::{Act, Until};
use super::condition::{Condition, Place};
use super::goal::Goal;
use super::words::{Mention, Words};
use super::{Route, RouteStep, Task};
use crate::common::files::{Diagnostic, Source};
use crate::game::input::{AxisValue, Button, Input};
use crate::game::level::{Level, Power};

/// Each power's button is a step too.
const VERBS: [&str; 14] = [
    "go", "touch", "stand", "take", "stomp", "reach", "exit", "use", "push", "wait", "hold", "pause", "mark", "expect",
];
const DIRECTIONS: [&str; 4] = ["left", "right", "up", "down"];

impl Route {
    /// Its names are those of this level's things.
    pub fn parse(source: Source, level: &Level) -> Result<Self, Diagnostic> {
        let (mut steps, mut marks) = (Vec::new(), Vec::new());
        for mut words in lines(&source, level) {
            if let Some(span) = words.span() {
                steps.extend(
                    tasks(&mut words, &mut marks)?.into_iter().map(|task| RouteStep { span: span.clone(), task }),
                );
                words.finish()?;
            }
        }
        if !matches!(steps.last(), Some(RouteStep { task: Task::Seek(Goal::Exit, _), .. })) {
            steps.push(RouteStep { span: 0..0, task: Task::Seek(Goal::Exit, Condition::default()) });
        }
        Ok(Self { source, steps })
    }

    /// Where the text names a column, a row or a thing, in order. A line with a mistake counts as far as that.
    pub fn mentions(source: &Source, level: &Level) -> Vec<(Range<usize>, Mention)> {
        let mut marks = Vec::new();
        let steps = lines(source, level).filter(|words| words.span().is_some());
        let mentions = steps.flat_map(|mut words| {
            let _ = tasks(&mut words, &mut marks);
            words.mentions
        });
        mentions.collect()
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
