use std::path::PathBuf;

use clap::error::ErrorKind;

use super::pictures::{Format, PictureArgs};
use super::{Ending, Recorded};
use crate::storage::catalogue::Home;

#[derive(clap::Args)]
pub struct RenderArgs {
    #[command(flatten)]
    recorded: Recorded,
    /// Its extension says what to write: .wav, .png or .gif
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    /// The tick that a frame shows, or that a clip starts at
    #[arg(long, value_name = "N")]
    tick: Option<u32>,
    #[command(flatten)]
    picture: PictureArgs,
}

impl RenderArgs {
    pub fn run(self, home: &Home) -> Ending {
        let extension = self.output.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        match extension.as_str() {
            "png" => self.picture.render(Format::Png, &self.recorded, self.tick, &self.output, home),
            "gif" => self.picture.render(Format::Gif, &self.recorded, self.tick, &self.output, home),
            "wav" => super::sound::render(&self.recorded, &self.output, home),
            _ => clap::Error::raw(ErrorKind::InvalidValue, "OUT must end in .wav, .png or .gif\n").exit(),
        }
    }
}
