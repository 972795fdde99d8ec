//! Stopping a level with a key or the pause menu, and what each choice then does.

use super::choices::{PlayChoice, PlayMode};
use super::go_back::GoBack;
use super::look::LookRound;
use super::offers::Offer;
use super::pause::{Pause, PauseItem};
use super::{Phase, Play, playtest_log};
use crate::app::screens::campaign;
use crate::app::screens::options::Options;
use crate::app::screens::power_scene::PowerScene;
use crate::common::words::count;
use crate::game::config::{Action, Quality};
use crate::storage::progress::Record;
use crate::storage::recording_writer::RecordingWriter;
use crate::ui::{Destination, Go, Shell};
use crate::view::View;

impl Play {
    /// Hears the controls that stop the game.
    pub(super) fn listen(&mut self, shell: &mut Shell) -> Option<PlayChoice> {
        if shell.controls.wants_pause() {
            let is_slow = shell.pace.is_slow && shell.config().video.quality == Quality::High;
            let items = self.mode.pause_items(self.level(), is_slow, campaign::way_out(shell, self.file.id()));
            let warning = self.prizes_in_hand().map(|prizes| format!("Leaving or restarting loses {prizes}"));
            self.phase = Phase::Paused(Pause::new(shell, &self.level().name, items, warning));
            return None;
        }
        let keys =
            [(Action::Hint, PlayChoice::Hint), (Action::GoBack, PlayChoice::GoBack), (Action::Look, PlayChoice::Look)];
        keys.into_iter().find_map(|(action, choice)| shell.controls.was_pressed(action).then_some(choice))
    }

    /// "the 2 shards in hand".
    pub(super) fn prizes_in_hand(&self) -> Option<String> {
        Some(match (self.session.sim().shards_taken(), self.session.sim().keepsake_taken()) {
            (0, false) => return None,
            (0, true) => "the keepsake in hand".into(),
            (1, false) => "the shard in hand".into(),
            (shards, false) => format!("the {shards} shards in hand"),
            (shards, true) => format!("the keepsake and {}", count(shards, "shard")),
        })
    }

    /// What earlier runs carried out, if that is being saved.
    pub(super) fn record(&self, shell: &Shell) -> Option<Record> {
        (self.mode == PlayMode::Campaign).then(|| shell.progress.of(self.file.id()).unwrap_or_default())
    }

    /// The question to ask before a choice from the pause menu that loses prizes which are not yet saved.
    fn question(&self, choice: PlayChoice, shell: &mut Shell) -> Option<Pause<PlayChoice>> {
        let (sim, record) = (self.session.sim(), self.record(shell)?);
        let is_real_loss = sim.shards_taken() > record.shards || sim.keepsake_taken() && !record.keepsake;
        let label = choice.loses_prizes_as().filter(|_| is_real_loss && matches!(self.phase, Phase::Paused(_)))?;
        let items = [PauseItem::new(PlayChoice::Resume, "Keep playing"), PauseItem::new(choice, label)];
        let (question, warning) =
            (format!("Lose {}?", self.prizes_in_hand()?), "What you carry is saved only at the exit");
        Some(Pause::confirming(shell, &question, items, warning.into()))
    }

    pub(super) fn choose(&mut self, choice: PlayChoice, shell: &mut Shell) -> Go {
        if let Some(question) = self.question(choice, shell) {
            self.phase = Phase::Confirming(question);
            return Go::Stay;
        }
        let (id, floor) = (self.file.id().to_owned(), self.offers.floor());
        self.offers.clear();
        self.phase = match choice {
            PlayChoice::Resume => Phase::Playing,
            PlayChoice::Hint if self.level().hints.is_empty() => {
                self.offers.show(Offer::NoHints);
                return Go::Stay;
            }
            PlayChoice::Hint => {
                shell.audio.pause();
                self.hints.open();
                Phase::Reading
            }
            PlayChoice::GoBack => {
                shell.audio.pause();
                Phase::GoingBack(Box::new(GoBack::new(&self.session, self.skin, floor)))
            }
            PlayChoice::Look => Phase::Looking(LookRound::new(shell, &self.view)),
            PlayChoice::Restart => {
                self.session.restart();
                Phase::Playing
            }
            PlayChoice::LowQuality => {
                shell.settings.change(|config| config.video.quality = Quality::Low);
                Phase::Playing
            }
            PlayChoice::PlayAgain => {
                self.writer.iter_mut().for_each(RecordingWriter::start_again);
                self.session = self.session.again();
                self.session.playtest_log = playtest_log(shell, &self.file);
                shell.audio.leave_level();
                self.view = View::new(self.session.sim(), self.skin);
                (self.hints, self.offers) = Default::default();
                Phase::Playing
            }
            PlayChoice::Powers => {
                return Go::Push(Box::new(PowerScene::review(shell, self.level().powers.clone(), self.skin)));
            }
            PlayChoice::Options => return Go::Push(Box::new(Options::default())),
            PlayChoice::Skip => {
                self.session.note_skip();
                return campaign::skip(shell, &id);
            }
            PlayChoice::Continue => return Go::Visit(Destination::AfterLevel(id)),
            PlayChoice::Map => return Go::Visit(Destination::AroundLevel(id)),
            PlayChoice::Title => return Go::Visit(Destination::Title),
            PlayChoice::Leave => return Go::Back,
        };
        Go::Stay
    }
}
