//! What the pause menu and the finish offer.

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
    Hint,
    Restart,
    PlayAgain,
    Options,
    Skip,
    Continue,
    Map,
    Title,
    Leave,
}

/// A menu's choices, each with its label.
pub type PlayChoices = Vec<(PlayChoice, &'static str)>;

impl PlayMode {
    /// `way_out` names the screen that [`PlayChoice::Map`] leads to.
    pub(super) fn pause_choices(self, has_hints: bool, way_out: &'static str) -> PlayChoices {
        let mut choices = vec![(PlayChoice::Resume, "Resume"), (PlayChoice::Restart, "Restart")];
        choices.extend(has_hints.then_some((PlayChoice::Hint, "Hint")));
        choices.push((PlayChoice::Options, "Options"));
        choices.extend(match self {
            Self::Campaign => {
                vec![(PlayChoice::Skip, "Skip this level"), (PlayChoice::Map, way_out), (PlayChoice::Title, "Title")]
            }
            Self::Standalone => vec![(PlayChoice::Leave, "Leave")],
        });
        choices
    }

    pub(super) fn finish_choices(self, is_recording: bool, way_out: &'static str) -> PlayChoices {
        let again = (PlayChoice::PlayAgain, if is_recording { "Record again" } else { "Play again" });
        match self {
            Self::Campaign => vec![(PlayChoice::Continue, "Continue"), again, (PlayChoice::Map, way_out)],
            Self::Standalone => vec![(PlayChoice::Leave, "Done"), again],
        }
    }
}
