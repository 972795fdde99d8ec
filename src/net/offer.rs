//! The level and the gameplay settings that both will play with. They travel as a recording that has no inputs yet, so
//! they are read by the same code as a file, under the same limits.

use std::path::Path;
use std::sync::Arc;

use crate::common::files::{Diagnostic, Source};
use crate::game::config::Config;
use crate::game::level::Level;
use crate::game::recording::{Playback, Recorder, Recording};
use crate::game::sim::Sim;
use crate::storage::catalogue::LevelFile;

const NAME: &str = "the host's level";

/// Both sides start from one of these, and so keep the same recording.
pub struct LevelOffer {
    pub file: LevelFile,
    pub sim: Sim,
    pub recorder: Recorder,
}

pub fn check_is_for_two(level: &Level, name: &str) -> Result<(), Diagnostic> {
    let refusal =
        || Diagnostic::in_file(name, "this level is for one player").help("a level for two has an `&` in its map");
    level.is_for_two().then_some(()).ok_or_else(refusal)
}

impl LevelOffer {
    pub fn write(file: &LevelFile, config: Arc<Config>) -> Result<Vec<u8>, Diagnostic> {
        let (source, level) = file.read()?;
        check_is_for_two(&level, &file.label())?;
        // A loose file's id is its whole path, which is none of the guest's business.
        let id = if Path::new(file.id()).has_root() { file.stem() } else { file.id() };
        let theme = file.skin(&level).theme;
        Ok(Recorder::new(&Sim::new(level, config), id.to_owned()).carrying(&source, theme).recording().to_csv())
    }

    /// `config` gives all but the gameplay settings.
    pub fn read(bytes: &[u8], config: Arc<Config>) -> Result<Self, Diagnostic> {
        let recording = Arc::new(Recording::parse(&Source::new(NAME, &String::from_utf8_lossy(bytes)))?);
        let source = recording.carried.as_ref().ok_or_else(|| Diagnostic::in_file(NAME, "it was not sent"))?;
        let id = recording.level.clone().unwrap_or_default();
        let source = source.unpack(&format!("{id}.toml"))?;
        let file = LevelFile::in_memory(id, source, recording.theme.unwrap_or_default());
        let playback = Playback::new(recording.clone(), file.load()?, config);
        if let Some(mismatch) = playback.mismatch() {
            return Err(Diagnostic::in_file(NAME, mismatch));
        }
        let sim = playback.sim().clone();
        check_is_for_two(sim.level(), NAME)?;
        Ok(Self { file, recorder: Recorder::on_level_of(&recording, &sim), sim })
    }
}
