//! The unsaved level, being played.

use std::sync::Arc;

use glam::{Vec2, vec2};

use crate::app::App;
use crate::app::session::Session;
use crate::app::tuner::Tuner;
use crate::app::widgets::SMALL;
use crate::audio::Piece;
use crate::config::Action;
use crate::editor::cell_at;
use crate::geometry::Rect;
use crate::level::{Level, Theme};
use crate::replay::Recording;
use crate::sim::{Event, Mode, Sim};
use crate::view::{Canvas, Colour, Overlay, UI_SIZE, View};

/// A win is shown for this many seconds before the editor comes back.
const CURTAIN_CALL: f32 = 0.7;

pub struct Trial {
    session: Session,
    view: View,
    tuner: Option<Tuner>,
    pub is_from_the_start: bool,
    /// Where the player has been since the last restart.
    pub trail: Vec<Vec2>,
    since_won: f32,
}

impl Trial {
    pub fn new(app: &mut App, level: Arc<Level>, theme: Theme, is_from_the_start: bool) -> Self {
        app.audio.leave_level();
        app.audio.play_music(Piece::Of(theme));
        let session = Session::new(level, app.config().clone(), String::new());
        let view = View::new(session.sim(), theme);
        Self { session, view, tuner: None, is_from_the_start, trail: Vec::new(), since_won: 0.0 }
    }

    pub fn sim(&self) -> &Sim {
        self.session.sim()
    }

    /// Says whether it is over.
    pub fn update(&mut self, app: &mut App) -> bool {
        self.session.set_config(app.config());
        Tuner::attend(&mut self.tuner, app, self.session.sim());
        let (audio, speed) = (&mut app.audio, app.settings.config().accessibility.game_speed);
        self.session.advance(app.seconds, &app.controls, |sim| {
            self.view.observe(sim);
            audio.observe(sim, speed);
            self.tuner.iter_mut().for_each(|tuner| tuner.observe(sim));
            if sim.events().contains(&Event::Restarted) {
                self.trail.clear();
            }
            if sim.mode() == Mode::Forward {
                self.trail.push(sim.player().0.pos);
            }
        });
        self.since_won += if self.sim().mode() == Mode::Won { app.seconds } else { 0.0 };
        self.since_won > CURTAIN_CALL || [Action::Editor, Action::Pause].iter().any(|&it| app.controls.was_pressed(it))
    }

    /// The inputs since the last restart.
    pub fn run(&self) -> Recording {
        let ticks = self.sim().ticks() - self.session.ticks_since_restart()..self.sim().ticks();
        Recording::of_inputs(String::new(), ticks.map(|tick| self.session.recording().input_at(tick)))
    }

    /// For the log.
    pub fn status(&self) -> String {
        let cell = cell_at(self.sim().player().0.pos);
        format!("edit: trying, {:?} at {}, {}", self.sim().mode(), cell.x, cell.y).to_lowercase()
    }

    pub fn draw(&self, canvas: &mut Canvas, app: &App) {
        let overlay = Overlay { labels: &app.labels, hud: true, debug: app.debug, tick_time: self.session.tick_time };
        self.view.draw(canvas, self.sim(), self.session.alpha(), &overlay);
        let caption = canvas.caption("{editor} back to the editor", &app.labels, UI_SIZE.x, SMALL.centred());
        let centre = UI_SIZE - vec2(caption.size().x / 2.0 + 40.0, 40.0);
        canvas.rounded(Rect::around(centre, vec2(caption.size().x / 2.0 + 16.0, 18.0)), 18.0, Colour::INK.fade(0.75));
        caption.draw(canvas, centre);
    }
}
