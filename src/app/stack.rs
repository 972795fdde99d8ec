//! The open screens. Only the top one is updated.

use super::screens::opener_for;
use super::transition::Transition;
use crate::common::files::Diagnostic;
use crate::storage::notice::Notice;
use crate::ui::Shell;
use crate::ui::{Go, Opener, Screen};
use crate::view::Canvas;

pub struct Stack {
    screens: Vec<Box<dyn Screen>>,
    /// What is to replace them all, once the transition has covered them.
    next: Option<Opener>,
    transition: Transition,
    /// The first thing that went wrong as a screen closed, which decides the exit status.
    failure: Option<Diagnostic>,
}

impl Stack {
    pub fn new(first: Box<dyn Screen>) -> Self {
        Self { screens: vec![first], next: None, transition: Transition::default(), failure: None }
    }

    pub fn is_over(&self) -> bool {
        self.screens.is_empty()
    }

    pub fn update(&mut self, shell: &mut Shell) {
        if let Some(open) = self.next.take_if(|_| self.transition.is_closed()) {
            self.replace(shell, open);
            // The screen that was opened gets its first frame before any of these presses.
            shell.controls.forget_presses();
        }
        self.transition.advance(shell.seconds, self.next.is_some());
        let Some(top) = self.screens.last_mut().filter(|_| self.next.is_none()) else { return };
        let go = top.update(shell);
        self.obey(go, shell);
    }

    /// Whether it is between two screens, or has one that must not be covered.
    pub fn is_busy(&self) -> bool {
        self.next.is_some() || self.screens.last().is_some_and(|top| top.must_stay_on_top())
    }

    pub fn obey(&mut self, go: Go, shell: &mut Shell) {
        match go {
            Go::Stay => (),
            Go::Push(screen) => self.screens.push(screen),
            Go::Back => {
                self.close_from(self.screens.len() - 1, shell);
                self.screens.last_mut().into_iter().for_each(|screen| screen.uncovered(shell));
            }
            Go::Replace(screen) => {
                self.close_from(self.screens.len() - 1, shell);
                self.screens.push(screen);
            }
            Go::Visit(destination) => self.next = Some(opener_for(destination)),
            Go::To(open) => self.next = Some(open),
            Go::Quit => self.close_from(0, shell),
        }
    }

    fn replace(&mut self, shell: &mut Shell, open: Opener) {
        match open(shell) {
            Ok(screen) => {
                self.close_from(0, shell);
                self.screens.push(screen);
            }
            Err(diagnostic) => shell.notices.announce(Notice::new("This cannot be opened", diagnostic)),
        }
    }

    fn close_from(&mut self, first: usize, shell: &mut Shell) {
        for mut screen in self.screens.drain(first..).rev() {
            self.failure = self.failure.take().or(screen.close(shell).err());
        }
    }

    pub fn close(mut self, shell: &mut Shell) -> Result<(), Diagnostic> {
        self.close_from(0, shell);
        self.failure.map_or(Ok(()), Err)
    }

    pub fn files_changed(&mut self, shell: &mut Shell) {
        self.screens.iter_mut().for_each(|screen| screen.files_changed(shell));
    }

    pub fn draw(&self, canvas: &mut Canvas, shell: &Shell) {
        let Some((top, below)) = self.screens.split_last() else { return };
        if let Some(under) = below.iter().rfind(|screen| !screen.is_overlay()).filter(|_| top.is_overlay()) {
            under.draw_beneath(canvas, shell);
        }
        top.draw(canvas, shell);
        self.transition.draw(canvas, self.next.is_some());
    }

    pub fn take_photographs(&mut self, canvas: &mut Canvas, screen: &mut crate::view::Renderer, shell: &Shell) {
        self.screens.last_mut().into_iter().for_each(|top| top.take_photographs(canvas, screen, shell));
    }

    pub fn may_close(&mut self, shell: &mut Shell) -> bool {
        self.screens.last_mut().is_none_or(|top| top.may_close(shell))
    }

    pub fn covered_rows(&self) -> u32 {
        self.screens.last().map_or(0, |top| top.covered_rows())
    }

    pub fn hides_pointer(&self) -> bool {
        self.screens.last().is_some_and(|top| top.hides_pointer())
    }

    pub fn takes_text(&self) -> bool {
        self.screens.last().is_some_and(|top| top.takes_text())
    }

    pub fn takes_ghosts(&self) -> bool {
        self.screens.last().is_some_and(|top| top.takes_ghosts())
    }

    pub fn status(&self) -> String {
        self.screens.last().map_or(String::new(), |top| top.status())
    }
}
