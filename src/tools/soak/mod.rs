//! Random play, with a watch kept for whatever must never happen.

mod faults;
pub mod rooms;
#[cfg(test)]
mod tests;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use strum::IntoEnumIterator;

use crate::common::files::{Diagnostic, Source};
use crate::game::config::Config;
use crate::game::level::{Level, Power};
use crate::game::random_play::RandomPlayers;
use crate::game::recording::{Playback, Recorder, Recording};
use crate::game::sim::{Mode, Sim};

pub struct SoakRun {
    pub recording: Recording,
    /// What went wrong on its last tick, if anything did.
    pub fault: Option<String>,
}

/// The text of the same level with every power on that it can have.
pub fn with_every_power(level: &Source) -> Result<Source, Diagnostic> {
    let is_for_two = Level::parse(level)?.is_for_two();
    let powers = Power::iter().filter(|power| !(is_for_two && power.follows_one_player()));
    let mut document: toml_edit::DocumentMut =
        level.text.parse().map_err(|error| Diagnostic::in_file(&level.name, format!("{error}")))?;
    document["powers"] = toml_edit::value(powers.map(Power::name).collect::<toml_edit::Array>());
    Ok(Source::new(&level.name, &document.to_string()))
}

/// Plays until the ticks are spent, the level is won or something goes wrong, and then replays the recording.
pub fn play(level: &Arc<Level>, config: &Arc<Config>, name: String, seed: u64, ticks: u32) -> SoakRun {
    let mut sim = Sim::new(level.clone(), config.clone());
    let (mut recorder, mut players) = (Recorder::new(&sim, name), RandomPlayers::new(seed));
    let watch = || {
        let mut before = Vec::new();
        while sim.ticks() < ticks && sim.mode() != Mode::Won {
            before.clone_from(&sim.world().entities);
            let input = players.inputs(&sim);
            recorder.tick(&mut sim, input);
            faults::check(&sim, &before)?;
        }
        replay(recorder.recording(), &sim)
    };
    let fault = catch_unwind(AssertUnwindSafe(watch)).unwrap_or_else(|_| Err("the game panicked".to_owned())).err();
    SoakRun { recording: recorder.recording().clone(), fault }
}

/// By way of its text, as a user's would be.
fn replay(recording: &Recording, played: &Sim) -> Result<(), String> {
    let text = String::from_utf8_lossy(&recording.to_csv()).into_owned();
    let read = Recording::parse(&Source::new("its recording", &text)).map_err(|diagnostic| diagnostic.to_string())?;
    let mut playback = Playback::new(Arc::new(read), played.level().clone(), Arc::default());
    playback.play_to_the_end();
    match playback.mismatch() {
        Some(mismatch) => Err(mismatch.to_owned()),
        None if playback.sim().checksum() != played.checksum() => Err("its replay ends differently".to_owned()),
        None => Ok(()),
    }
}
