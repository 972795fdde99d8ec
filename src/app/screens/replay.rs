//! Shows a recording from start to end.

use std::path::PathBuf;
use std::time::Duration;

use super::{Go, Screen};
use crate::app::App;
use crate::app::controls::Nav;
use crate::app::notices::{Notice, Topic};
use crate::app::stepper::Stepper;
use crate::audio::Piece;
use crate::catalogue::LevelFile;
use crate::files::Mistake;
use crate::replay::Playback;
use crate::view::{Canvas, Overlay, View};

pub struct Replay {
    playback: Playback,
    view: View,
    stepper: Stepper,
    path: PathBuf,
}

impl Replay {
    pub fn new(app: &mut App, playback: Playback, level: &LevelFile, path: PathBuf) -> Self {
        let theme = level.theme(playback.sim().level());
        app.audio.play_music(Piece::Of(theme));
        Self { view: View::new(playback.sim(), theme), playback, stepper: Stepper::default(), path }
    }

    fn mismatch(&self) -> Option<Mistake> {
        self.playback.mismatch().map(|mismatch| Mistake::in_file(self.path.display(), mismatch))
    }
}

impl Screen for Replay {
    fn update(&mut self, app: &mut App) -> Go {
        for _ in 0..self.stepper.advance(app.seconds, 1.0) {
            if self.playback.tick() {
                self.view.observe(self.playback.sim());
                app.audio.observe(self.playback.sim(), 1.0);
            } else {
                app.audio.pause();
            }
        }
        app.notices.set(Topic::Level, self.mismatch().map(|mistake| Notice::new("The replay has strayed", mistake)));
        if app.controls.navs().contains(&Nav::Back) { Go::Back } else { Go::Stay }
    }

    fn draw(&self, canvas: &mut Canvas, app: &App) {
        let alpha = if self.playback.is_over() { 1.0 } else { self.stepper.alpha() };
        let overlay = Overlay { labels: &app.labels, hud: true, debug: app.debug, tick_time: Duration::ZERO };
        self.view.draw(canvas, self.playback.sim(), alpha, &overlay);
    }

    fn status(&self) -> String {
        if self.playback.is_over() { "replay: over" } else { "replay" }.into()
    }

    fn close(&mut self, _: &mut App) -> Result<(), Mistake> {
        self.mismatch().map_or(Ok(()), Err)
    }
}
