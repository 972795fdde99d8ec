//! These listen to the real mix.

use std::ops::Range;
use std::sync::Arc;

use strum::IntoEnumIterator;

use super::offline::SAMPLE_RATE;
use super::*;
use crate::common::files::Source;
use crate::game::input::{AxisValue, Button, Input, Inputs, Seat};
use crate::game::level::{Level, Theme};

const TICK: usize = SAMPLE_RATE as usize / 60;
const FIELD: &str = "map = '''\n\n\n..............................@.............................E\n\
                     #############################################################\n'''\n";
const LEVER: &str = "powers = ['rewind', 'freeze', 'ring']\nmap = '''\n\n\n.@.......E\n##########\n'''\n\
                     [lever.a]\nat = [2, 2]\n";
const ONLY_MUSIC: &str = "audio = { music = 1, effects = 0 }\n";
const ONLY_EFFECTS: &str = "audio = { music = 0, effects = 1 }\n";
const AT_ONCE: &str = "rewind.start.seconds = 0\nrewind.end.seconds = 0\nfreeze.start.seconds = 0\n";
const PIECE: MusicTrack = MusicTrack::Of(Theme::Foundry);

struct Take {
    sim: Sim,
    studio: Studio,
}

impl Take {
    fn new(level: &str, config: &str) -> Self {
        let config = Config::default().overlaid(&Source::new("config", config)).unwrap();
        let level = Level::parse(&Source::new("level", level)).unwrap();
        Self { studio: Studio::new(&config, PIECE), sim: Sim::new(Arc::new(level), Arc::new(config)) }
    }

    /// Gives the left channel of these ticks.
    fn play(&mut self, ticks: usize, input: Input) -> Vec<f32> {
        let from = self.studio.samples.len();
        for _ in 0..ticks {
            self.sim.tick(input);
            self.studio.observe(&self.sim);
        }
        self.heard_since(from)
    }

    fn heard_since(&self, from: usize) -> Vec<f32> {
        self.studio.samples[from..].iter().step_by(2).map(|&sample| f32::from(sample) / 32767.0).collect()
    }

    fn wait(&mut self, ticks: usize) -> Vec<f32> {
        self.play(ticks, Input::default())
    }
}

fn press(button: Button) -> Input {
    Input { held: [button].into_iter().collect(), ..Input::default() }
}

fn rewind_at(speed: f32) -> Input {
    Input { rewind_speed: Some(AxisValue::new(speed)), ..press(Button::Rewind) }
}

fn run(direction: f32) -> Input {
    Input { move_x: AxisValue::new(direction), ..Input::default() }
}

fn energy(sound: &[f32]) -> f32 {
    sound.iter().map(|sample| sample * sample).sum()
}

/// Where in the clip the sound is found when every `rate`th sample is taken, in seconds, and how alike they are there.
fn find(sound: &[f32], path: &str, rate: f32, seconds: Range<f32>) -> (f32, f32) {
    const PROBES: usize = 256;
    let clip = clips::decode(path);
    let frames = &clip.get().unwrap().frames;
    let probes: Vec<usize> = (0..PROBES).map(|probe| probe * (sound.len() / PROBES) / 4 * 4).collect();
    let heard: Vec<f32> = probes.iter().map(|&probe| sound[probe]).collect();
    let offsets: Vec<isize> = probes.iter().map(|&probe| (probe as f32 * rate) as isize).collect();
    let likeness = |start: isize| {
        let (mut product, mut power) = (0.0, 1e-9);
        for (offset, heard) in offsets.iter().zip(&heard) {
            let sample = frames[(start + offset).rem_euclid(frames.len() as isize) as usize].left;
            (product, power) = (product + sample * heard, power + sample * sample);
        }
        product / (power * energy(&heard)).sqrt()
    };
    let [from, to] = [seconds.start, seconds.end].map(|seconds| (seconds * SAMPLE_RATE as f32) as isize);
    let scores = (from..to).map(|start| (start as f32 / SAMPLE_RATE as f32, likeness(start)));
    scores.max_by(|a, b| a.1.total_cmp(&b.1)).unwrap()
}

#[track_caller]
fn assert_music(sound: &[f32], rate: f32, near: f32) {
    let (at, likeness) = find(sound, &PIECE.path(), rate, near - 0.08..near + 0.08);
    assert!(likeness > 0.97, "at rate {rate} the best likeness is {likeness}, at {at} s");
}

#[test]
fn at_half_rate_the_pitch_halves() {
    let mut take = Take::new(FIELD, &format!("{ONLY_MUSIC}{AT_ONCE}freeze.scale = 0.5"));
    take.wait(60);
    assert_music(&take.wait(30), 1.0, 1.0);
    take.play(12, press(Button::Freeze));
    let slowed = take.wait(30);
    assert_music(&slowed, 0.5, 1.6);
    assert!(find(&slowed, &PIECE.path(), 1.0, 1.5..1.7).1 < 0.6);
}

#[test]
fn frozen_music_plays_at_its_floor_and_a_rewind_puts_it_back_in_step() {
    let mut take = Take::new(FIELD, &format!("{ONLY_MUSIC}{AT_ONCE}"));
    take.wait(120);
    take.play(240, press(Button::Freeze));
    assert_music(&take.wait(30), 0.25, 3.0);
    take.play(60, press(Button::Rewind));
    take.wait(12);
    let seconds = take.sim.world().shared.seconds as f32;
    assert_music(&take.wait(30), 1.0, seconds);
}

#[test]
fn a_rewind_is_the_music_reversed_at_its_speed() {
    let mut take = Take::new(FIELD, &format!("{ONLY_MUSIC}{AT_ONCE}"));
    take.wait(240);
    take.play(12, press(Button::Rewind));
    assert_music(&take.play(30, press(Button::Rewind)), -1.0, 3.8);
    take.play(12, rewind_at(2.0));
    assert_music(&take.play(30, rewind_at(2.0)), -2.0, 2.9);
}

#[test]
fn a_rewind_into_a_finished_sound_plays_it_reversed() {
    let mut take = Take::new(LEVER, &format!("{ONLY_EFFECTS}{AT_ONCE}"));
    take.wait(30);
    take.play(1, press(Button::Use));
    take.wait(240);
    take.play(228, press(Button::Rewind));
    let (_, likeness) = find(&take.play(10, press(Button::Rewind)), "effects/lever.ogg", -1.0, 0.1..0.3);
    assert!(likeness > 0.97, "{likeness}");
}

#[test]
fn a_hold_is_silent() {
    let mut take = Take::new(LEVER, "");
    take.wait(60);
    take.play(4, press(Button::Use));
    take.play(200, rewind_at(0.0));
    assert_eq!(energy(&take.play(30, rewind_at(0.0))), 0.0);
    assert!(energy(&take.wait(30)) > 1.0);
}

#[test]
fn the_ring_slows_a_things_sound() {
    let mut take = Take::new(LEVER, &format!("{ONLY_EFFECTS}ring = {{ radius = 100, rate = 0.5 }}"));
    take.play(240, press(Button::Ring));
    let (_, likeness) = find(&take.play(4, press(Button::Use)), "effects/lever.ogg", 0.5, -0.01..0.01);
    assert!(likeness > 0.9, "{likeness}");
}

#[test]
fn the_music_follows_the_place_clock() {
    let mut take = Take::new(&format!("clock = 'place'\n{FIELD}"), ONLY_MUSIC);
    take.wait(60);
    assert_eq!(energy(&take.wait(30)), 0.0);
    let seconds = |take: &Take| (take.sim.player().0.pos.x - 30.5) / 6.0;
    for direction in [1.0, -1.0] {
        take.play(if direction > 0.0 { 120 } else { 30 }, run(direction));
        let near = seconds(&take);
        assert_music(&take.play(15, run(direction)), direction, near);
    }
}

#[test]
fn the_music_follows_the_reversed_clock_and_a_rewind_turns_it_forwards() {
    let mut take = Take::new(&format!("clock = 'reversed'\n{FIELD}"), &format!("{ONLY_MUSIC}{AT_ONCE}"));
    take.wait(120);
    assert_music(&take.wait(30), -1.0, -2.0);
    take.play(30, press(Button::Rewind));
    assert_music(&take.play(30, press(Button::Rewind)), 1.0, -2.0);
}

#[test]
fn nothing_clicks_however_time_is_thrown_about() {
    let steepest = |sound: &[f32]| sound.windows(2).map(|pair| (pair[1] - pair[0]).abs()).fold(0.0, f32::max);
    let mut take = Take::new(FIELD, &format!("{ONLY_MUSIC}{AT_ONCE}"));
    let plain = steepest(&take.wait(420));
    let mut thrown = Vec::new();
    for _ in 0..3 {
        thrown.extend(take.play(90, press(Button::Freeze)));
        for speed in [1.0, 0.0, -1.0, 0.5, 1.0] {
            thrown.extend(take.play(13, rewind_at(speed)));
        }
        take.studio.audio.pause();
        let from = take.studio.samples.len();
        take.studio.record(30);
        thrown.extend(take.heard_since(from));
    }
    assert!(steepest(&thrown) <= plain * 1.1, "{} against {plain}", steepest(&thrown));
}

#[test]
fn a_fast_rewind_is_no_shriller_than_it_must_be() {
    let shrillness = |sound: &[f32]| energy(&sound.windows(2).map(|it| it[1] - it[0]).collect::<Vec<_>>());
    let mut take = Take::new(FIELD, &format!("{ONLY_MUSIC}{AT_ONCE}"));
    let skipped: Vec<f32> = take.wait(540)[60 * TICK..].iter().copied().step_by(8).collect();
    assert!(shrillness(&take.play(60, rewind_at(8.0))) < shrillness(&skipped) / 2.0);
}

#[test]
fn a_crowd_of_sounds_does_not_clip() {
    let mut take = Take::new(FIELD, "");
    for _ in 0..60 {
        take.studio.audio.play_now("blast");
    }
    let peak = take.wait(60).into_iter().map(f32::abs).fold(0.0, f32::max);
    assert!((0.9..=limiter::CEILING + 1e-4).contains(&peak), "{peak}");
}

#[test]
fn a_sound_is_heard_from_its_side_and_fainter_from_afar() {
    let hear = |column: u32| {
        let mut take = Take::new(&format!("{FIELD}[crate.a]\nat = [{column}, 0]\n"), ONLY_EFFECTS);
        let left = energy(&take.wait(60));
        (left, energy(&take.heard_since(1)))
    };
    let (near, far) = (hear(25), hear(55));
    assert!(near.0 > 1.5 * near.1 && far.1 > 1.5 * far.0 && far.1 < near.0 / 4.0, "{near:?} {far:?}");
}

#[test]
fn the_last_sounds_of_a_level_ring_out_after_the_win() {
    let mut take = Take::new("map = '''\n\n.@*E\n####\n'''", ONLY_EFFECTS);
    while take.sim.mode() != Mode::Won {
        take.play(1, run(1.0));
    }
    assert!(energy(&take.wait(180)) > 1.0);
    assert_eq!(energy(&take.wait(10)), 0.0);
}

#[test]
fn every_sound_that_is_named_is_built_in() {
    for name in include_str!("clips.rs").split("pub fn of_event").nth(1).unwrap().split('"').skip(1).step_by(2) {
        assert!(clips::seconds(&Effects::default().get(name)) > 0.0, "{name}");
    }
    let of_themes = Theme::iter().flat_map(|theme| [MusicTrack::Of(theme), MusicTrack::Peak(theme)]);
    for piece in of_themes.chain([MusicTrack::Title, MusicTrack::Memory]) {
        assert!(crate::common::assets::bytes(&piece.path()).is_some(), "{piece:?}");
    }
}

#[test]
fn only_the_last_level_of_several_plays_the_second_piece() {
    use crate::storage::catalogue::{LevelPlace, Skin};
    let at = |index, count| MusicTrack::of(Skin { place: Some(LevelPlace { index, count }), ..Theme::Lake.into() });
    assert_eq!([at(0, 1), at(6, 8), MusicTrack::of(Theme::Lake.into())], [MusicTrack::Of(Theme::Lake); 3]);
    assert_eq!(at(7, 8), MusicTrack::Peak(Theme::Lake));
}

#[test]
fn a_partners_blast_is_heard_however_far_off_they_are() {
    let loudest = |seat: Seat, row: String| {
        let mut take =
            Take::new(&format!("powers = ['recall']\nmap = '''\n\n\n{row}\n{}\n'''", "#".repeat(99)), ONLY_EFFECTS);
        for input in [[run(1.0); 120], [press(Button::Recall); 120]].concat() {
            take.sim.tick(Inputs::default().with(seat, input));
            take.studio.observe(&take.sim);
        }
        take.heard_since(2 * 120 * TICK).into_iter().fold(0.0, f32::max)
    };
    let (own, partners) = (loudest(Seat::First, "@".into()), loudest(Seat::Second, format!("&{}@", ".".repeat(90))));
    assert!(own > 0.05 && partners >= own, "{own} and {partners}");
}
