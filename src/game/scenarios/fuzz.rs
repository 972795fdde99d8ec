//! Damages the sample files at random. Whatever a reader refuses must be explained, and whatever it accepts must play.

use std::ops::Range;
use std::sync::Arc;

use fastrand::Rng;

use crate::common::files::{Diagnostic, Source};
use crate::game::config::Config;
use crate::game::level::Level;
use crate::game::recording::{Playback, Recording};
use crate::tools::soak;

const LEVEL: &str = include_str!("../../../tests/samples/level-1.toml");
const LANGUAGE: &str = include_str!("../../../tests/samples/level-1-language.toml");
const CONFIG: &str = include_str!("../../../config.toml");
const RECORDING: &str = include_str!("../../../tests/samples/recording-1.csv");
const CURVES: &str = "rewind.start = { seconds = 0.3, curve = 'cubic-bezier(0.25, 0.1, 0.25, 1)' }
    rewind.end = { seconds = 0.2, curve = [[0, 0], [0.3, 0.8], [0.6, 0.2], [1, 1]] }
    freeze.start = { seconds = 0.4, curve = 'cubic-bezier(0.9, -2, 0.1, 3)' }
    recall.flight = { seconds = 0.8, curve = [[0, 0], [0.5, 0.5], [1, 1]] }";

const NUMBERS: &[&str] = &[
    "0",
    "-0.0",
    "1",
    "-1",
    "2",
    "0.05",
    "0.999",
    "8",
    "20",
    "30",
    "99",
    "1000",
    "3600",
    "1e-3",
    "1e-30",
    "1e-45",
    "1e9",
    "1e39",
    "nan",
    "-inf",
    "65536",
    "4294967296",
    "9223372036854775807",
];
const SCRAPS: &[&str] =
    &["", "\"", "'''", "[", "]", "{", "=", ",", ";", "\n", "\r", "\t", "\0", "\\", "é", "時", "\u{feff}", "[[0, 0]]"];
const GLYPHS: &[&str] = &["#", "#", ".", "/", "\\", "=", "H", "^", "c", "w", "k", "b", "h", "s", "1", "2", "g"];

pub fn cases() -> u64 {
    std::env::var("PROPTEST_CASES").map_or(120, |cases| cases.parse().expect("a number of cases"))
}

/// Most of the harm is to numbers and map cells, which leaves many of the files readable.
pub fn damaged(text: &str, seed: u64) -> String {
    let (mut dice, mut text) = (Rng::with_seed(seed), text.to_owned());
    for _ in 0..dice.usize(1..=6) {
        let at = text.floor_char_boundary(dice.usize(..=text.len()));
        let (span, new) = match dice.u8(..16) {
            0 => (
                at..text.ceil_char_boundary((at + dice.usize(..4)).min(text.len())),
                SCRAPS[dice.usize(..SCRAPS.len())],
            ),
            1 => (
                at..text[at..].find('\n').map_or(at, |length| at + length),
                text.lines().nth(dice.usize(..40)).unwrap_or_default(),
            ),
            2..6 => match text.match_indices("...").nth(dice.usize(..60)) {
                Some((cell, _)) => (cell + 1..cell + 2, GLYPHS[dice.usize(..GLYPHS.len())]),
                None => continue,
            },
            _ => (dice.choice(numbers_in(&text)).unwrap_or(at..at), NUMBERS[dice.usize(..NUMBERS.len())]),
        };
        text = [&text[..span.start], new, &text[span.end..]].concat();
    }
    text
}

/// Those that are values, and not part of a name, a map or a comment.
fn numbers_in(text: &str) -> Vec<Range<usize>> {
    let is_value = |start: usize| {
        let line = text[..start].rsplit('\n').next().unwrap_or_default();
        !line.contains('#') && line.trim_end().ends_with(['=', ',', '[', '('])
    };
    let length = |start: usize| text[start..].find(|it: char| !it.is_ascii_digit() && it != '.');
    let starts = text.match_indices(|letter: char| letter.is_ascii_digit()).map(|(start, _)| start);
    starts
        .filter(|&start| is_value(start))
        .map(|start| start..length(start).map_or(text.len(), |it| start + it))
        .collect()
}

fn fuzz<T>(sample: &str, read: impl Fn(&Source) -> Result<T, Diagnostic>, play: impl Fn(T, u64) -> Option<String>) {
    let mut accepted = 0;
    for seed in 0..cases() {
        let text = damaged(sample, seed);
        match read(&Source::new("fuzzed", &text)) {
            Ok(value) => {
                accepted += 1;
                let changed: Vec<&str> = text.lines().filter(|line| !sample.lines().any(|it| it == *line)).collect();
                assert_eq!(play(value, seed), None, "with seed {seed} and these lines: {changed:#?}");
            }
            Err(diagnostic) => assert!(diagnostic.to_string().contains("fuzzed"), "{diagnostic}"),
        }
    }
    assert!((1..cases()).contains(&accepted), "{accepted} were accepted");
}

fn level() -> Arc<Level> {
    Arc::new(Level::parse(&Source::new("", LEVEL)).unwrap())
}

#[test]
fn levels() {
    for sample in [LEVEL, LANGUAGE] {
        fuzz(sample, Level::parse, |level, seed| {
            soak::play(&level.into(), &Arc::default(), "it".into(), seed, 300).fault
        });
    }
}

#[test]
fn configs_and_curves() {
    let (level, gameplay) = (level(), &CONFIG[CONFIG.find("[rewind]").unwrap()..CONFIG.find("[audio]").unwrap()]);
    for sample in [CONFIG, gameplay, CURVES] {
        let play = |config: Config, seed| soak::play(&level, &config.into(), "it".into(), seed, 300).fault;
        fuzz(sample, |source| Config::default().overlaid(source), play);
    }
}

#[test]
fn recordings() {
    let (level, opening) = (level(), RECORDING.lines().take(90).collect::<Vec<_>>().join("\n"));
    fuzz(&opening, Recording::parse, |recording, _| {
        let mut playback = Playback::new(recording.into(), level.clone(), Arc::default());
        while playback.sim().ticks() < 300 && playback.tick() {}
        (!playback.sim().player().0.pos.is_finite()).then(|| "the player is nowhere".to_owned())
    });
}
