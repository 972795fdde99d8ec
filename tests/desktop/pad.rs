//! The game in lockstep (see `src/app/lockstep.rs`), which takes a pad's buttons from its standard input.

use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{ChildStdin, ChildStdout, Stdio};

use super::{Desktop, Process};

const MAX_TICKS: u32 = 3000;

/// Buttons have the config's names: `South`, `DpadLeft`.
pub struct PadPlayer {
    process: Process,
    orders: ChildStdin,
    answers: Lines<BufReader<ChildStdout>>,
    pub status: String,
}

impl Desktop {
    /// It fills the screen, as on a handheld.
    pub fn launch_with_pad(&self) -> PadPlayer {
        let mut command = self.command(self.wine.as_ref(), &[]);
        command.env("ERSTWHILE_LOCKSTEP", "1").stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut child = command.spawn().unwrap();
        let (orders, answers) = (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
        let mut player = PadPlayer { process: Process(child), orders, answers, status: String::new() };
        player.order("draw");
        let window = self.xdotool(&["search", "--sync", "--name", "^Erstwhile"]);
        self.xdotool(&["windowmove", &window, "0", "0", "windowsize", &window, "100%", "100%"]);
        self.xdotool(&["windowfocus", "--sync", &window]);
        // The window hears of its new size and its focus only between frames that are drawn.
        player.order("draw").order("draw").order("run 0 30");
        player
    }
}

impl PadPlayer {
    pub fn order(&mut self, line: &str) -> &mut Self {
        let _ = writeln!(self.orders, "{line}");
        self.status = self.answers.next().map_or("ended".into(), Result::unwrap);
        self
    }

    pub fn hold(&mut self, button: &str) -> &mut Self {
        self.order(&format!("pad {button} 1"))
    }

    pub fn release(&mut self, button: &str) -> &mut Self {
        self.order(&format!("pad {button} 0"))
    }

    pub fn tap(&mut self, buttons: &str) -> &mut Self {
        buttons.split(' ').fold(self, |player, button| player.hold(button).release(button))
    }

    /// Lets time pass until the screen's status holds this text, and then until a transition would be over.
    #[track_caller]
    pub fn reach(&mut self, text: &str) -> &mut Self {
        let has_come =
            (0..MAX_TICKS).any(|_| self.status.contains(text) || self.order("run 0 1").status.contains(text));
        assert!(has_come, "the game never said `{text}`, but `{}`", self.status);
        self.order("run 0 40")
    }

    pub fn ended_well(&mut self) -> bool {
        self.reach("ended").process.0.wait().unwrap().success()
    }
}
