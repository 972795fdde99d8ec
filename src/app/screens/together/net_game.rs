//! A game over a network, from the wait for a partner to their leaving. It keeps the connection alive on every frame.

use super::lobby::Lobby;
use super::net_play::{NetChoice, NetPlay};
use crate::common::files::Diagnostic;
use crate::net::{Connection, LevelOffer, Parting};
use crate::storage::catalogue::LevelFile;
use crate::storage::notice::Notice;
use crate::ui::widgets::MenuAction;
use crate::ui::{Destination, Go, Screen, Shell};
use crate::view::Canvas;

#[derive(Clone, Copy, PartialEq)]
pub enum Opened {
    FromMenu,
    /// Leaving ends the program.
    ByCommand,
}

pub struct NetGame {
    connection: Connection,
    opened: Opened,
    lobby: Lobby,
    /// With the connection's round that it belongs to.
    play: Option<(u32, Box<NetPlay>)>,
    had_partner: bool,
}

impl NetGame {
    /// `level` is the one that a host begins with.
    pub fn new(shell: &mut Shell, connection: Connection, level: Option<LevelFile>, opened: Opened) -> Self {
        shell.open_campaign();
        Self { lobby: Lobby::new(shell, &connection, level), connection, opened, play: None, had_partner: false }
    }

    fn offer_chosen_level(&mut self, shell: &mut Shell) {
        let Some(file) = self.lobby.chosen() else { return };
        let offer = LevelOffer::write(file, shell.config().clone());
        let offer = shell.show_error("This level cannot be played", offer);
        self.connection.offer(offer.clone().unwrap_or_default());
        offer.into_iter().for_each(|offer| self.begin(shell, &offer));
    }

    fn begin(&mut self, shell: &mut Shell, offer: &[u8]) {
        match LevelOffer::read(offer, shell.config().clone()) {
            Ok(offer) => {
                self.play =
                    Some((self.connection.round(), Box::new(NetPlay::new(shell, offer, self.connection.seat()))))
            }
            Err(diagnostic) => {
                shell.notices.announce(Notice::new("The host's level cannot be played", diagnostic));
                self.connection.part(Parting::BadLevel);
            }
        }
    }

    fn choose(&mut self, choice: NetChoice, shell: &mut Shell) -> Go {
        let played = self.lobby.chosen().cloned();
        match choice {
            NetChoice::Leave if self.opened == Opened::ByCommand => return Go::Quit,
            NetChoice::Leave => return Go::Visit(Destination::TwoPlayers),
            NetChoice::Again => self.offer_chosen_level(shell),
            NetChoice::Next => {
                let next = played.as_ref().and_then(|file| shell.library.after(file.id())).filter(|it| it.is_for_two);
                let next = next.map(|entry| entry.file.clone());
                self.lobby = Lobby::new(shell, &self.connection, next.clone().or(played));
                if next.is_some() { self.offer_chosen_level(shell) } else { self.connection.offer(Vec::new()) }
            }
            NetChoice::Lobby => self.connection.offer(Vec::new()),
        }
        Go::Stay
    }
}

impl Screen for NetGame {
    fn update(&mut self, shell: &mut Shell) -> Go {
        self.connection.poll(shell.seconds);
        if self.play.take_if(|(round, _)| *round != self.connection.round()).is_some() {
            shell.audio.leave_level();
            self.lobby = Lobby::new(shell, &self.connection, self.lobby.chosen().cloned());
        }
        self.lobby.parting = self.connection.take_parting().or(self.lobby.parting.take());
        self.lobby.turned_away = self.connection.take_turned_away().or(self.lobby.turned_away.take());
        if !std::mem::replace(&mut self.had_partner, self.connection.is_joined()) && self.connection.is_joined() {
            (self.lobby.parting, self.lobby.turned_away) = (None, None);
            self.offer_chosen_level(shell);
        }
        if let Some(offer) = self.connection.take_offer() {
            self.begin(shell, &offer);
        }
        let choice = match &mut self.play {
            Some((_, play)) => play.update(shell, &mut self.connection),
            None => match self.lobby.update(shell) {
                Some(MenuAction::Accept) if self.connection.is_joined() => Some(NetChoice::Again),
                Some(MenuAction::Back) => Some(NetChoice::Leave),
                _ => None,
            },
        };
        choice.map_or(Go::Stay, |choice| self.choose(choice, shell))
    }

    fn draw(&self, canvas: &mut Canvas, shell: &Shell) {
        match &self.play {
            Some((_, play)) => play.draw(canvas, shell, &self.connection),
            None => self.lobby.draw(canvas, shell, &self.connection),
        }
    }

    fn status(&self) -> String {
        self.play
            .as_ref()
            .map_or_else(|| self.lobby.status(&self.connection), |(_, play)| play.status(&self.connection))
    }

    fn must_stay_on_top(&self) -> bool {
        true
    }

    fn hides_pointer(&self) -> bool {
        self.play.as_ref().is_some_and(|(_, play)| play.is_playing())
    }

    fn close(&mut self, shell: &mut Shell) -> Result<(), Diagnostic> {
        shell.audio.leave_level();
        let failure = self.lobby.parting.take().filter(|why| *why != Parting::Left && self.opened == Opened::ByCommand);
        failure.map_or(Ok(()), |why| Err(Diagnostic::in_file("the game for two", why.cause()).help(why.advice())))
    }
}
