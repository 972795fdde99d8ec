//! The open screens. Only the top one is updated.

use super::App;
use super::curtain::Curtain;
use super::notices::Notice;
use super::screens::{Go, Opener, Screen};
use crate::files::Mistake;
use crate::view::Canvas;

pub struct Stack {
    screens: Vec<Box<dyn Screen>>,
    /// What is to replace them all, once the curtain has closed.
    next: Option<Opener>,
    curtain: Curtain,
    /// The first thing that went wrong as a screen closed, which decides the exit status.
    failure: Option<Mistake>,
}

impl Stack {
    pub fn new(first: Box<dyn Screen>) -> Self {
        Self { screens: vec![first], next: None, curtain: Curtain::default(), failure: None }
    }

    pub fn is_over(&self) -> bool {
        self.screens.is_empty()
    }

    pub fn update(&mut self, app: &mut App) {
        if let Some(open) = self.next.take_if(|_| self.curtain.is_closed()) {
            self.replace(app, open);
            // The screen that was opened gets its first frame before any of these presses.
            app.controls.forget_presses();
        }
        self.curtain.advance(app.seconds, self.next.is_some());
        let Some(top) = self.screens.last_mut().filter(|_| self.next.is_none()) else { return };
        match top.update(app) {
            Go::Stay => (),
            Go::Push(screen) => self.screens.push(screen),
            Go::Back => {
                self.close_from(self.screens.len() - 1, app);
                self.screens.last_mut().into_iter().for_each(|screen| screen.uncovered(app));
            }
            Go::To(open) => self.next = Some(open),
            Go::Quit => self.close_from(0, app),
        }
    }

    fn replace(&mut self, app: &mut App, open: Opener) {
        match open(app) {
            Ok(screen) => {
                self.close_from(0, app);
                self.screens.push(screen);
            }
            Err(mistake) => app.notices.announce(Notice::new("This cannot be opened", mistake)),
        }
    }

    fn close_from(&mut self, first: usize, app: &mut App) {
        for mut screen in self.screens.drain(first..).rev() {
            self.failure = self.failure.take().or(screen.close(app).err());
        }
    }

    pub fn close(mut self, app: &mut App) -> Result<(), Mistake> {
        self.close_from(0, app);
        self.failure.map_or(Ok(()), Err)
    }

    pub fn files_changed(&mut self, app: &mut App) {
        self.screens.iter_mut().for_each(|screen| screen.files_changed(app));
    }

    pub fn draw(&self, canvas: &mut Canvas, app: &App) {
        let Some((top, below)) = self.screens.split_last() else { return };
        if let Some(under) = below.last().filter(|_| top.is_overlay()) {
            under.draw_beneath(canvas, app);
        }
        top.draw(canvas, app);
        self.curtain.draw(canvas, self.next.is_some());
    }

    pub fn take_photographs(&mut self, canvas: &mut Canvas, screen: &mut crate::view::Screen, app: &App) {
        self.screens.last_mut().into_iter().for_each(|top| top.take_photographs(canvas, screen, app));
    }

    pub fn may_close(&mut self, app: &mut App) -> bool {
        self.screens.last_mut().is_none_or(|top| top.may_close(app))
    }

    pub fn covered_rows(&self) -> u32 {
        self.screens.last().map_or(0, |top| top.covered_rows())
    }

    pub fn hides_pointer(&self) -> bool {
        self.screens.last().is_some_and(|top| top.hides_pointer())
    }

    pub fn status(&self) -> String {
        self.screens.last().map_or(String::new(), |top| top.status())
    }
}
