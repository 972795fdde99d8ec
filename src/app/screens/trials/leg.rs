//! One try at a level of a trial, with the rival's ghost beside it.

use std::sync::Arc;

use crate::app::screens::play::pieces;
use crate::audio::MusicTrack;
use crate::common::easing::smoothstep;
use crate::common::files::Diagnostic;
use crate::game::config::Config;
use crate::game::recording::Recorder;
use crate::game::sim::{Event, Mode, Sim};
use crate::game::time::seconds;
use crate::storage::catalogue::{LevelFile, Skin};
use crate::storage::trials::{Ghost, LevelRun};
use crate::ui::Shell;
use crate::ui::session::Session;
use crate::ui::stepper::Stepper;
use crate::view::{Canvas, View};

/// A ghost that has reached the exit fades for this long.
const GHOST_FADE_SECONDS: f32 = 0.6;

pub struct LegInPlay {
    pub session: Session,
    pub view: View,
    pub skin: Skin,
    /// The rival's run of this level, and how far it has got.
    ghost: Option<(LevelRun, Ghost)>,
    /// The player's config, from which the one in force was made.
    given: Arc<Config>,
    /// Moves the picture while the clock waits.
    idle: Stepper,
}

impl LegInPlay {
    pub fn open(shell: &mut Shell, file: &LevelFile, rival: Option<LevelRun>) -> Result<Self, Diagnostic> {
        let ((source, level), given) = (file.read()?, shell.config().clone());
        let (skin, ghost) = (file.skin(&level), rival.map(|run| (run.clone(), run.ghost(&level))));
        shell.audio.leave_level();
        shell.audio.play_music(MusicTrack::of(skin));
        let sim = Sim::new(level, Arc::new(given.with_default_gameplay()));
        let (view, recorder) =
            (View::new(&sim, skin), Recorder::new(&sim, file.id().into()).carrying(&source, skin.theme));
        Ok(Self { session: Session::resume(sim, recorder, 0), view, skin, ghost, given, idle: Stepper::default() })
    }

    pub fn sim(&self) -> &Sim {
        self.session.sim()
    }

    /// Takes up whatever has changed in the config, but for the gameplay.
    pub fn follow_config(&mut self, config: &Arc<Config>) {
        if !Arc::ptr_eq(&self.given, config) {
            self.given = config.clone();
            self.session.set_config(&Arc::new(config.with_default_gameplay()));
        }
    }

    /// Before the first tick.
    pub fn wait(&mut self, seconds: f32) {
        (0..self.idle.advance(seconds, 1.0)).for_each(|_| self.view.observe(self.session.sim()));
    }

    /// If a shard was taken, gives its number from 0 and the tick.
    pub fn advance(&mut self, shell: &mut Shell) -> Option<(usize, u32)> {
        let (mut taken, mut split) = (self.sim().shards_taken(), None);
        self.session.advance(shell.seconds, &shell.controls, |sim| {
            self.view.observe(sim);
            shell.audio.observe(sim, 1.0);
            match &mut self.ghost {
                Some((run, ghost)) if sim.events().contains(&Event::Restarted) => *ghost = run.ghost(sim.level()),
                Some((_, ghost)) => ghost.step(),
                None => (),
            }
            if std::mem::replace(&mut taken, sim.shards_taken()) < taken {
                split = Some((taken - 1, sim.ticks()));
            }
        });
        split
    }

    /// After a restart: forgets what came before it, so that the clock starts again.
    pub fn forget_earlier_tries(&mut self) {
        self.session = self.session.again();
        if let Some((run, ghost)) = &mut self.ghost {
            *ghost = run.ghost(self.session.sim().level());
        }
    }

    pub fn ghost_is_home(&self) -> bool {
        self.ghost.as_ref().is_some_and(|(_, ghost)| ghost.sim().mode() == Mode::Won)
    }

    /// `view` is this leg's own, or that one turned elsewhere.
    pub fn draw(&self, canvas: &mut Canvas, shell: &Shell, view: &View, hud: bool, rival: &str) {
        pieces::level(canvas, shell, &self.session, view, hud);
        if let Some((run, ghost)) = &self.ghost {
            let gone = seconds(ghost.ticks().saturating_sub(run.ticks)) / GHOST_FADE_SECONDS;
            canvas.faded(1.0 - smoothstep(gone), |canvas| {
                view.draw_ghost(canvas, ghost.sim(), self.session.alpha(), &shell.labels, rival);
            });
        }
    }
}
