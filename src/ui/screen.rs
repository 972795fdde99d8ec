//! What the window can show. A new screen implements [`Screen`], and another opens it by returning a [`Go`].

use super::Shell;
use crate::common::files::Diagnostic;
use crate::view::Canvas;

pub trait Screen {
    /// Called once a frame while it is on top.
    fn update(&mut self, shell: &mut Shell) -> Go;

    fn draw(&self, canvas: &mut Canvas, shell: &Shell);

    /// A few words for the log, which prints them when they change.
    fn status(&self) -> String;

    /// Whether the screen below shows through.
    fn is_overlay(&self) -> bool {
        false
    }

    /// What shows through an overlay.
    fn draw_beneath(&self, canvas: &mut Canvas, shell: &Shell) {
        self.draw(canvas, shell);
    }

    /// Called after the canvas has been shown, when it is free for pictures out of sight.
    fn take_photographs(&mut self, _: &mut Canvas, _: &mut crate::view::Renderer, _: &Shell) {}

    /// How many rows of pixels its panels take from the bottom of the window. The picture fits above them.
    fn covered_rows(&self) -> u32 {
        0
    }

    /// Whether a mouse at rest should be hidden.
    fn hides_pointer(&self) -> bool {
        false
    }

    /// Whether keys type their letters, in place of what they are bound to.
    fn takes_text(&self) -> bool {
        false
    }

    /// Whether a recording that is dropped on the window is kept as a friend's ghost, in place of being shown.
    fn takes_ghosts(&self) -> bool {
        false
    }

    /// Whether it must be updated on every frame. Files that are dropped on the window then wait until it has gone.
    fn must_stay_on_top(&self) -> bool {
        false
    }

    /// Some watched file has changed. Covered screens hear of it too.
    fn files_changed(&mut self, _: &mut Shell) {}

    /// The screen above it has gone.
    fn uncovered(&mut self, _: &mut Shell) {}

    /// The window's close button was pressed. A screen that says no has a question to ask first.
    fn may_close(&mut self, _: &mut Shell) -> bool {
        true
    }

    /// Called however it ends. An error is printed at exit, with status 1.
    fn close(&mut self, _: &mut Shell) -> Result<(), Diagnostic> {
        Ok(())
    }
}

/// Makes a screen when its turn comes, so that loading happens behind the transition.
pub type Opener = Box<dyn FnOnce(&mut Shell) -> Result<Box<dyn Screen>, Diagnostic>>;

pub fn opener<S: Screen + 'static>(open: impl FnOnce(&mut Shell) -> Result<S, Diagnostic> + 'static) -> Opener {
    Box::new(|shell| Ok(Box::new(open(shell)?)))
}

pub enum Go {
    Stay,
    /// Opens a screen over this one, at once.
    Push(Box<dyn Screen>),
    /// Returns to the screen below, or quits if there is none.
    Back,
    /// Takes this screen's place, at once.
    Replace(Box<dyn Screen>),
    /// Replaces every screen, behind the transition.
    To(Opener),
    /// The same, with one of the player's screens.
    Visit(Destination),
    Quit,
}

/// A screen asks for one of these, and so need not know the screen that shows it. Levels and worlds go by their ids.
#[derive(Clone, Debug, PartialEq)]
pub enum Destination {
    Title,
    Credits,
    SavedGames,
    /// The world map, where the player left off.
    Map,
    /// The world map, at this world.
    MapAt(String),
    /// The list of the worlds that are not on the map's road, at this one.
    Worlds(Option<String>),
    /// A world's page.
    World(String),
    /// A world's story, and then its page.
    Story(String),
    /// A world's memory, and then its page.
    Memory(String),
    /// A level, after its world's story if that is new to the player.
    Level(String),
    /// What follows this level.
    AfterLevel(String),
    /// Where this level is chosen: the map, or its world's page.
    AroundLevel(String),
    /// The list of worlds to edit, at this one.
    Workshop(Option<String>),
    /// A world, to be edited.
    Draft(String),
    Replays,
    /// The choice between one screen, hosting and joining.
    TwoPlayers,
    /// The list of time trials, at the one with this id.
    Trials(Option<String>),
}
