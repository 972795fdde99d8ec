//! Reads the names, places and conditions on one line of a route.

use std::ops::Range;

use glam::Vec2;
use strum::IntoEnumIterator;

use super::condition::{Clause, Condition, Place, Quantity, State, Subject};
use crate::common::files::{Diagnostic, Source};
use crate::game::input::Seat;
use crate::game::level::Level;
use crate::game::time::ticks;
use crate::game::world::Id;

const LONGEST_SECONDS: f32 = 600.0;
const STATES: [(&str, State); 17] = [
    ("on", State::On),
    ("off", State::Off),
    ("open", State::Open),
    ("shut", State::Shut),
    ("alive", State::Alive),
    ("dead", State::Dead),
    ("here", State::Here),
    ("gone", State::Gone),
    ("held", State::Held),
    ("cut", State::Cut),
    ("hurt", State::Hurt),
    ("harmful", State::Harmful),
    ("stunned", State::Stunned),
    ("grounded", State::Grounded),
    ("rising", State::Rising),
    ("falling", State::Falling),
    ("still", State::Still),
];

/// A word of a route that stands for part of the level, and so must change when the level is resized or renamed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mention {
    /// A column, or an x.
    X,
    /// A row, or a y.
    Y,
    Name,
}

pub struct Words<'a> {
    source: &'a Source,
    level: &'a Level,
    spans: Vec<Range<usize>>,
    taken: usize,
    /// Among the words taken so far.
    pub mentions: Vec<(Range<usize>, Mention)>,
}

impl<'a> Words<'a> {
    /// Spaces, commas and plus signs part words, except between quotes. A word that starts with `#` ends the line.
    pub fn of_line(line: Range<usize>, source: &'a Source, level: &'a Level) -> Self {
        let is_gap = |letter: char| letter.is_whitespace() || matches!(letter, ',' | '+');
        let (mut spans, mut rest) = (Vec::new(), &source.text[line.clone()]);
        loop {
            rest = rest.trim_start_matches(is_gap);
            let length = match rest.chars().next() {
                None | Some('#') => return Self { source, level, spans, taken: 0, mentions: Vec::new() },
                Some('"') => rest[1..].find('"').map(|close| close + 2),
                Some('<' | '>') => Some(1),
                _ => rest.find(|letter| is_gap(letter) || matches!(letter, '<' | '>')),
            };
            let (start, length) = (line.end - rest.len(), length.unwrap_or(rest.len()));
            spans.push(start..start + length);
            rest = &rest[length..];
        }
    }

    /// From the first word to the last, if there is one.
    pub fn span(&self) -> Option<Range<usize>> {
        Some(self.spans.first()?.start..self.spans.last()?.end)
    }

    pub fn peek(&self) -> Option<&'a str> {
        self.spans.get(self.taken).map(|span| self.source.text[span.clone()].trim_matches('"'))
    }

    pub fn next(&mut self, expected: &str) -> Result<&'a str, Diagnostic> {
        let word = self.peek().ok_or_else(|| self.diagnostic(format!("expected {expected} after this")))?;
        self.taken += 1;
        Ok(word)
    }

    /// Takes the next word if it is this one.
    pub fn accept(&mut self, word: &str) -> bool {
        let found = self.peek().is_some_and(|next| next.eq_ignore_ascii_case(word));
        self.taken += usize::from(found);
        found
    }

    fn mention_last(&mut self, mention: Mention) {
        self.mentions.push((self.spans[self.taken - 1].clone(), mention));
    }

    fn coordinate(&mut self, expected: &str, mention: Mention) -> Result<f32, Diagnostic> {
        self.number(expected, &[]).inspect(|_| self.mention_last(mention))
    }

    /// Points at the word that was taken last.
    pub fn diagnostic(&self, cause: impl Into<String>) -> Diagnostic {
        self.source.diagnostic(self.spans[self.taken.saturating_sub(1)].clone(), cause)
    }

    pub fn unknown<'k>(&self, what: &str, word: &str, known: impl Iterator<Item = &'k str> + Clone) -> Diagnostic {
        let list = known.clone().take(40).collect::<Vec<_>>().join(", ");
        self.diagnostic(format!("unknown {what} `{word}`"))
            .help(format!("expected one of: {list}"))
            .suggest(word, known)
    }

    pub fn finish(&mut self) -> Result<(), Diagnostic> {
        self.next("").map_or(Ok(()), |word| Err(self.diagnostic(format!("expected the line to end before `{word}`"))))
    }

    /// It may end in its unit.
    pub fn number(&mut self, expected: &str, unit: &[char]) -> Result<f32, Diagnostic> {
        let word = self.next(expected)?;
        let number = word.trim_end_matches(unit).parse().ok().filter(|number: &f32| number.is_finite());
        number.ok_or_else(|| self.diagnostic(format!("expected {expected}, not `{word}`")))
    }

    /// Seconds, as ticks.
    pub fn duration(&mut self) -> Result<u32, Diagnostic> {
        let seconds = self.number("a number of seconds", &['s'])?;
        if !(0.0..=LONGEST_SECONDS).contains(&seconds) {
            return Err(self.diagnostic(format!("a time is from 0 to {LONGEST_SECONDS} seconds")));
        }
        self.accept("s");
        Ok(ticks(seconds))
    }

    /// The player that a line starts by naming, or else the first.
    pub fn seat(&mut self) -> Result<Seat, Diagnostic> {
        match Seat::BOTH.into_iter().find(|seat| self.accept(seat.name())) {
            Some(Seat::Second) if !self.level.is_for_two() => {
                Err(self.diagnostic("the level has no second player").help("draw an `&` in its map"))
            }
            seat => Ok(seat.unwrap_or_default()),
        }
    }

    /// The x of a column's middle.
    pub fn column(&mut self) -> Result<f32, Diagnostic> {
        let (column, width) = (self.coordinate("a column", Mention::X)?, self.level.terrain.width);
        let inside = (0.0..width as f32).contains(&(column + 0.5));
        inside.then_some(column + 0.5).ok_or_else(|| self.diagnostic(format!("the columns are 0 to {}", width - 1)))
    }

    pub fn place(&mut self) -> Result<Place, Diagnostic> {
        if self.peek().is_some_and(|word| word.parse::<f32>().is_ok()) {
            Ok(Place::Cell(Vec2::new(self.column()?, self.coordinate("a row", Mention::Y)? + 0.5)))
        } else {
            self.subject().map(Place::Of)
        }
    }

    pub fn subject(&mut self) -> Result<Subject, Diagnostic> {
        let word = self.next("a name")?;
        self.mention_last(Mention::Name);
        let (name, shot) = word.split_once('/').map_or((word, None), |(name, shot)| (name, Some(shot)));
        let things = || self.level.things.iter().enumerate();
        let named = things().filter(|(_, it)| it.name == name || it.name.split('#').next() == Some(name));
        let mut ids: Vec<Id> = named.map(|(index, _)| Id::of_thing(index)).collect();
        if ids.is_empty() {
            ids.extend(things().filter(|(_, it)| it.spec.kind() == name).map(|(index, _)| Id::of_thing(index)));
        }
        match (ids.first(), name, shot) {
            (Some(&cannon), _, Some("*")) => Ok(Subject::ShotsOf(cannon)),
            (Some(cannon), _, Some(shot)) => match shot.parse::<u16>() {
                Ok(number @ 1..) => Ok(Subject::AnyOf(vec![cannon.child(number - 1)])),
                _ => Err(self.diagnostic(format!("a shot is `{name}/1`, `{name}/2` and so on, or `{name}/*` for any"))),
            },
            (Some(_), ..) => Ok(Subject::AnyOf(ids)),
            (_, "me", _) => Ok(Subject::Steered),
            (_, "player", _) => Ok(Subject::AnyOf(vec![Id::PLAYER])),
            (_, "player2", _) if self.level.is_for_two() => Ok(Subject::AnyOf(vec![Id::PLAYER2])),
            (_, "echo", _) => Ok(Subject::AnyOf(vec![Id::ECHO])),
            _ => Err(self.unknown("name", name, things().map(|(_, it)| &*it.name).chain(["me", "player", "echo"]))),
        }
    }

    pub fn condition(&mut self) -> Result<Condition, Diagnostic> {
        let mut clauses = Vec::new();
        while clauses.is_empty() || self.accept("and") {
            let subject = self.subject()?;
            self.accept("is");
            clauses.push(Clause { subject, negated: self.accept("not"), state: self.state()? });
        }
        Ok(Condition(clauses))
    }

    fn state(&mut self) -> Result<State, Diagnostic> {
        let word = self.next("a state, such as `on` or `x > 12`,")?.to_lowercase();
        if let Some(quantity) = Quantity::iter().find(|quantity| quantity.name() == word) {
            let sign = self.next("`<` or `>`")?;
            if !matches!(sign, "<" | ">") {
                return Err(self.diagnostic(format!("expected `<` or `>`, not `{sign}`")));
            }
            let value = match quantity {
                Quantity::X => self.coordinate("a number", Mention::X),
                Quantity::Y => self.coordinate("a number", Mention::Y),
                Quantity::Vx | Quantity::Vy | Quantity::Health | Quantity::Angle => self.number("a number", &[]),
            };
            return Ok(State::Compares { quantity, above: sign == ">", value: value? });
        }
        match word.as_str() {
            "at" => self.place().map(State::At),
            "within" => {
                let tiles = self.number("a distance", &[])?;
                self.accept("of");
                Ok(State::Within(tiles, self.place()?))
            }
            "on" if self.peek().is_some_and(|next| !matches!(next, "and" | "while")) => {
                self.subject().map(State::StandsOn)
            }
            _ => STATES.into_iter().find(|(name, _)| *name == word).map(|(_, state)| state).ok_or_else(|| {
                let names = STATES
                    .map(|(name, _)| name)
                    .into_iter()
                    .chain(["at", "within"])
                    .chain(Quantity::iter().map(Quantity::name));
                self.unknown("state", &word, names)
            }),
        }
    }
}
