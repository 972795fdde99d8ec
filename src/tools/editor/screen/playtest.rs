//! The unsaved level, being played.

use std::sync::Arc;

use glam::vec2;

use crate::audio::MusicTrack;
use crate::common::geometry::Rect;
use crate::game::config::Action;
use crate::game::level::Level;
use crate::game::recording::Recording;
use crate::game::sim::{Event, Mode, Sim};
use crate::storage::catalogue::Skin;
use crate::tools::editor::model::Trails;
use crate::tools::editor::model::cell_at;
use crate::tools::tuner::Tuner;
use crate::ui::Shell;
use crate::ui::session::Session;
use crate::ui::widgets::SMALL;
use crate::view::{Canvas, Colour, Overlay, UI_SIZE, View};

/// A win is shown for this many seconds before the editor comes back.
const WIN_SECONDS: f32 = 0.7;

pub struct Playtest {
    session: Session,
    view: View,
    tuner: Option<Tuner>,
    pub is_from_the_start: bool,
    /// Since the last restart.
    pub trails: Trails,
    since_won: f32,
}

impl Playtest {
    pub fn new(shell: &mut Shell, level: Arc<Level>, skin: Skin, is_from_the_start: bool) -> Self {
        shell.audio.leave_level();
        shell.audio.play_music(MusicTrack::of(skin));
        let session = Session::new(level, shell.config().clone(), String::new());
        let view = View::new(session.sim(), skin);
        Self { session, view, tuner: None, is_from_the_start, trails: Trails::default(), since_won: 0.0 }
    }

    pub fn sim(&self) -> &Sim {
        self.session.sim()
    }

    /// Says whether it is over.
    pub fn update(&mut self, shell: &mut Shell) -> bool {
        self.session.set_config(shell.config());
        Tuner::attend(&mut self.tuner, shell, self.session.sim());
        let (audio, speed) = (&mut shell.audio, shell.settings.config().accessibility.game_speed);
        self.session.advance(shell.seconds, &shell.controls, |sim| {
            self.view.observe(sim);
            audio.observe(sim, speed);
            self.tuner.iter_mut().for_each(|tuner| tuner.observe(sim));
            if sim.events().contains(&Event::Restarted) {
                self.trails = Trails::default();
            }
            if sim.mode() == Mode::Forward {
                self.trails.follow(sim);
            }
        });
        self.since_won += if self.sim().mode() == Mode::Won { shell.seconds } else { 0.0 };
        self.since_won > WIN_SECONDS || [Action::Editor, Action::Pause].iter().any(|&it| shell.controls.was_pressed(it))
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

    pub fn draw(&self, canvas: &mut Canvas, shell: &Shell) {
        let overlay =
            Overlay { labels: &shell.labels, hud: true, debug: shell.debug, tick_time: self.session.tick_time };
        self.view.draw(canvas, self.sim(), self.session.alpha(), &overlay);
        let caption = canvas.caption("{editor} back to the editor", &shell.labels, UI_SIZE.x, SMALL.centred());
        let centre = UI_SIZE - vec2(caption.size().x / 2.0 + 40.0, 40.0);
        canvas.rounded(Rect::around(centre, vec2(caption.size().x / 2.0 + 16.0, 18.0)), 18.0, Colour::INK.fade(0.75));
        caption.draw(canvas, centre);
    }
}
