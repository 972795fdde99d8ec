//! `render` to a .wav file.

use std::path::Path;

use super::{Ending, Recorded};
use crate::audio::{MusicTrack, Studio};
use crate::common::files::{Diagnostic, write_atomically};
use crate::game::time::TICKS_PER_SECOND;
use crate::storage::catalogue::Home;

/// An hour, which takes 635 MB.
const MAX_TICKS: u32 = 3600 * TICKS_PER_SECOND;

pub fn render(recorded: &Recorded, output: &Path, home: &Home) -> Ending {
    let (mut playback, file) = recorded.open(home)?;
    if playback.recording().end > MAX_TICKS {
        return Err(Diagnostic::in_file(recorded.file.display(), "it is longer than the hour that a .wav may last"));
    }
    let mut studio = Studio::new(playback.sim().config(), MusicTrack::of(file.skin(playback.sim().level())));
    while playback.tick() {
        studio.observe(playback.sim());
    }
    let wav =
        studio.wav().map_err(|error| Diagnostic::in_file(output.display(), format!("cannot write it: {error}")))?;
    write_atomically(output, &wav)?;
    recorded.verdict(&playback)
}
