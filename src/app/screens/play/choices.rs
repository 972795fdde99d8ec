//! What the pause menu and the finish offer.

use super::pause::PauseItem;
use crate::game::config::Action;
use crate::game::level::Level;

/// How a level came to be played.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PlayMode {
    /// It was reached from the title, so progress is saved and another level follows.
    Campaign,
    /// It is played by itself, and leaving it returns to whatever opened it.
    Standalone,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PlayChoice {
    Resume,
    Restart,
    GoBack,
    Look,
    Hint,
    Powers,
    LowQuality,
    PlayAgain,
    Options,
    Skip,
    Continue,
    Map,
    Title,
    Leave,
}

impl PlayChoice {
    /// If it loses the prizes in hand, what it is called when the player is asked whether they mean it.
    pub fn loses_prizes_as(self) -> Option<&'static str> {
        match self {
            Self::Restart => Some("Restart"),
            Self::Skip => Some("Skip this level"),
            Self::Map | Self::Title | Self::Leave => Some("Leave"),
            _ => None,
        }
    }
}

/// A menu's choices, each with its label.
pub type PlayChoices = Vec<(PlayChoice, &'static str)>;

impl PlayMode {
    /// `way_out` names the screen that [`PlayChoice::Map`] leads to.
    pub(super) fn pause_items(self, level: &Level, is_slow: bool, way_out: &'static str) -> Vec<PauseItem<PlayChoice>> {
        let (item, is_campaign) = (PauseItem::new, self == Self::Campaign);
        let items = [
            (true, item(PlayChoice::Resume, "Resume")),
            (true, item(PlayChoice::Restart, "Restart").with_key(Action::Restart)),
            (true, item(PlayChoice::GoBack, "Go back further").with_key(Action::GoBack)),
            (true, item(PlayChoice::Look, "Look round").with_key(Action::Look)),
            (!level.hints.is_empty(), item(PlayChoice::Hint, "Hint").with_key(Action::Hint)),
            (!level.powers.is_empty(), item(PlayChoice::Powers, "Powers")),
            (is_slow, item(PlayChoice::LowQuality, "Use low quality")),
            (true, item(PlayChoice::Options, "Options")),
            (is_campaign, item(PlayChoice::Skip, "Skip this level")),
            (is_campaign, item(PlayChoice::Map, way_out)),
            (is_campaign, item(PlayChoice::Title, "Title")),
            (!is_campaign, item(PlayChoice::Leave, "Leave")),
        ];
        items.into_iter().filter_map(|(is_offered, item)| is_offered.then_some(item)).collect()
    }

    pub(super) fn finish_choices(self, is_recording: bool, way_out: &'static str) -> PlayChoices {
        let again = (PlayChoice::PlayAgain, if is_recording { "Record again" } else { "Play again" });
        match self {
            Self::Campaign => vec![(PlayChoice::Continue, "Continue"), again, (PlayChoice::Map, way_out)],
            Self::Standalone => vec![(PlayChoice::Leave, "Done"), again],
        }
    }
}
