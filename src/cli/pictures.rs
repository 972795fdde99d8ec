//! The commands that draw a recording without playing it to anyone: pictures, clips and timings.

use std::path::Path;
use std::process::ExitCode;
use std::time::Instant;

use strum::IntoEnumIterator;

use super::{Ending, Recorded, complain, say};
use crate::app::window;
use crate::common::files::{Diagnostic, write_atomically};
use crate::game::config::{Action, Bindable, Config};
use crate::game::time::ticks;
use crate::storage::catalogue::Home;
use crate::view::capture::{self, CaptureOptions};
use crate::view::{Cap, Labels, timings};

const LONGEST_CLIP: f32 = 120.0;

#[derive(clap::Args)]
pub struct PictureArgs {
    /// The length of a clip, unless the recording ends first
    #[arg(long, value_name = "N", default_value_t = 10.0, value_parser = clip_length)]
    seconds: f32,
    /// In pixels [default: 1280 for a frame, 640 for a clip]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(64..=3840))]
    width: Option<u32>,
    /// Leave the HUD out of a frame or a clip
    #[arg(long)]
    no_hud: bool,
    /// Show the debug overlay in a frame or a clip
    #[arg(long)]
    debug: bool,
}

fn clip_length(text: &str) -> Result<f32, String> {
    let seconds = text.parse().ok().filter(|&seconds| seconds > 0.0 && seconds <= LONGEST_CLIP);
    seconds.ok_or_else(|| format!("it must be a number above 0 and at most {LONGEST_CLIP}"))
}

#[derive(Clone, Copy, PartialEq)]
pub enum Format {
    Png,
    Gif,
}

impl PictureArgs {
    pub fn render(self, format: Format, recorded: &Recorded, tick: Option<u32>, output: &Path, home: &Home) -> Ending {
        let (mut playback, level) = recorded.open(home)?;
        let (tick, end) = (tick.unwrap_or(0), playback.recording().end);
        if tick > end {
            return Err(Diagnostic::in_file(
                recorded.file.display(),
                format!("it ends at tick {end}, before tick {tick}"),
            ));
        }
        let shot = CaptureOptions {
            skin: level.skin(playback.sim().level()),
            labels: labels(playback.sim().config()),
            hud: !self.no_hud,
            debug: self.debug,
            width: self.width.unwrap_or(if format == Format::Png { 1280 } else { 640 }),
            tick,
        };
        let drawn = in_window("rendering", async move {
            let bytes = match format {
                Format::Png => capture::png(&mut playback, &shot),
                Format::Gif => capture::gif(&mut playback, &shot, ticks(self.seconds)),
            };
            (bytes, playback)
        });
        let Some((bytes, playback)) = drawn else { return Ok(ExitCode::FAILURE) };
        write_atomically(output, &bytes.map_err(|error| Diagnostic::in_file(output.display(), error.to_string()))?)?;
        recorded.verdict(&playback)
    }
}

pub fn measure(recorded: Recorded, home: Home) -> Ending {
    let (started, labels) = (Instant::now(), labels(&home.load_config()?));
    let load = move || {
        let (playback, level) = recorded.open(&home)?;
        let skin = level.skin(playback.sim().level());
        Ok::<_, Diagnostic>((playback, skin))
    };
    let measured = in_window("measuring", async move { timings::measure(started, &labels, load).await });
    let Some(timings) = measured else { return Ok(ExitCode::FAILURE) };
    say(timings?);
    Ok(ExitCode::SUCCESS)
}

fn in_window<T: 'static>(subject: &str, work: impl Future<Output = T> + 'static) -> Option<T> {
    window::open(Some(subject), window::SIZE, false, work).map_err(complain).ok()
}

fn labels(config: &Config) -> Labels {
    let cap = |action| Some(Cap { label: config.keys.of(action).first()?.name().to_owned(), round: false });
    Action::iter().filter_map(|action| Some((action.name().to_owned(), cap(action)?))).collect()
}
