//! The connection between a host and one guest. It lasts from level to level, each of which is a round.

use std::net::SocketAddr;

use super::code::JoinCode;
use super::download::{BATCH, Download, PIECE};
use super::packet::{Packet, Payload};
use super::parting::{Parting, version};
use super::socket::{self, DatagramSocket};
use crate::common::files::Diagnostic;
use crate::game::input::Seat;

/// In seconds.
const BEAT: f32 = 0.1;
const LONGEST_CALL: f32 = 8.0;
const NOTICED_SILENCE: f32 = 0.75;
const LONGEST_SILENCE: f32 = 15.0;
/// A host hears this many strangers a second, so trying every code would take years.
const HELLOS: f32 = 10.0;
/// The most packets that are read at once, and that wait for the game to take them.
const MAX_PACKETS: usize = 512;
/// Nothing answers a goodbye, so it is said several times.
const GOODBYES: usize = 3;

#[derive(Clone, Copy)]
struct Peer {
    address: SocketAddr,
    token: u64,
    /// A guest knows its host before it has been let in.
    has_answered: bool,
}

pub struct Connection {
    socket: Box<dyn DatagramSocket>,
    /// The host has the first.
    seat: Seat,
    code: JoinCode,
    addresses: Vec<SocketAddr>,
    peer: Option<Peer>,
    silence: f32,
    until_beat: f32,
    hellos_left: f32,
    round: u32,
    /// This round's level: all of it on the host, and what has come so far on the guest.
    offer: Vec<u8>,
    download: Option<Download>,
    inbox: Vec<Vec<u8>>,
    parting: Option<Parting>,
    turned_away: Option<Parting>,
}

fn random() -> Result<u64, Diagnostic> {
    getrandom::u64().map_err(|error| Diagnostic::in_file("the system", format!("it gave no random number: {error}")))
}

impl Connection {
    pub fn host(address: &str) -> Result<Self, Diagnostic> {
        let (socket, addresses) = socket::listen(address)?;
        let mut connection = Self::host_on(Box::new(socket), JoinCode::from_bits(random()?));
        connection.addresses = addresses;
        Ok(connection)
    }

    pub fn join(address: &str, code: JoinCode) -> Result<Self, Diagnostic> {
        let host = socket::resolve(address)?;
        Ok(Self::join_on(Box::new(socket::towards(host)?), host, code, random()?))
    }

    pub(super) fn host_on(socket: Box<dyn DatagramSocket>, code: JoinCode) -> Self {
        Self::new(socket, Seat::First, code, None)
    }

    pub(super) fn join_on(socket: Box<dyn DatagramSocket>, address: SocketAddr, code: JoinCode, token: u64) -> Self {
        Self::new(socket, Seat::Second, code, Some(Peer { address, token, has_answered: false }))
    }

    fn new(socket: Box<dyn DatagramSocket>, seat: Seat, code: JoinCode, peer: Option<Peer>) -> Self {
        Self {
            socket,
            seat,
            code,
            addresses: peer.iter().map(|peer| peer.address).collect(),
            peer,
            silence: 0.0,
            until_beat: 0.0,
            hellos_left: HELLOS,
            round: 0,
            offer: Vec::new(),
            download: None,
            inbox: Vec::new(),
            parting: None,
            turned_away: None,
        }
    }

    pub fn seat(&self) -> Seat {
        self.seat
    }

    pub fn is_host(&self) -> bool {
        self.seat == Seat::First
    }

    pub fn code(&self) -> JoinCode {
        self.code
    }

    /// The host's.
    pub fn addresses(&self) -> Vec<String> {
        self.addresses.iter().map(SocketAddr::to_string).collect()
    }

    pub fn is_joined(&self) -> bool {
        self.peer.is_some_and(|peer| peer.has_answered)
    }

    /// It changes when the host starts or leaves a level.
    pub fn round(&self) -> u32 {
        self.round
    }

    /// The seconds left to a partner who has gone quiet.
    pub fn patience(&self) -> Option<f32> {
        (self.is_joined() && self.silence > NOTICED_SILENCE).then_some(LONGEST_SILENCE - self.silence)
    }

    /// Why the partner has gone. A host then waits for another, with the same code.
    pub fn take_parting(&mut self) -> Option<Parting> {
        self.parting.take()
    }

    /// Why the host has last refused someone.
    pub fn take_turned_away(&mut self) -> Option<Parting> {
        self.turned_away.take()
    }

    /// The host begins a round with this level, or with none while it chooses.
    pub fn offer(&mut self, level: Vec<u8>) {
        (self.round, self.offer) = (self.round.wrapping_add(1), level);
        self.inbox.clear();
        // At once, because the guest drops what belongs to a round that it has not heard of.
        self.beat();
    }

    /// The guest's copy of this round's level, once it has all come.
    pub fn take_offer(&mut self) -> Option<Vec<u8>> {
        self.download.take_if(|download| download.is_whole()).map(Download::into_bytes)
    }

    /// Tells the partner why, and forgets them.
    pub fn part(&mut self, why: Parting) {
        (0..GOODBYES).for_each(|_| self.send(Payload::Goodbye(why.clone())));
        self.forget_peer(why);
    }

    fn forget_peer(&mut self, why: Parting) {
        (self.peer, self.download, self.parting) = (None, None, Some(why));
        self.offer(Vec::new());
    }

    pub(super) fn send_game(&mut self, bytes: Vec<u8>) {
        self.send(Payload::Game { round: self.round, bytes });
    }

    pub(super) fn take_game(&mut self) -> Vec<Vec<u8>> {
        std::mem::take(&mut self.inbox)
    }

    fn send(&mut self, payload: Payload) {
        if let Some(Peer { address, token, .. }) = self.peer {
            self.socket.send(&Packet { token, payload }.to_bytes(), address);
        }
    }

    /// Call this on every frame, with its length.
    pub fn poll(&mut self, seconds: f32) {
        self.silence += seconds;
        self.until_beat -= seconds;
        self.hellos_left = (self.hellos_left + HELLOS * seconds).min(HELLOS);
        for _ in 0..MAX_PACKETS {
            let Some((bytes, from)) = self.socket.receive() else { break };
            match Packet::from_bytes(&bytes) {
                Some(packet) if self.peer.is_some_and(|peer| peer.token == packet.token) => self.hear(packet.payload),
                Some(Packet { token, payload: Payload::Hello { version, code } }) if self.is_host() => {
                    self.greet(Peer { address: from, token, has_answered: true }, version, code);
                }
                _ => {}
            }
        }
        match self.peer {
            Some(peer) if !peer.has_answered && self.silence > LONGEST_CALL => self.forget_peer(Parting::NoAnswer),
            Some(_) if self.silence > LONGEST_SILENCE => self.part(Parting::Silent),
            Some(_) if self.until_beat <= 0.0 => self.beat(),
            _ => {}
        }
    }

    fn beat(&mut self) {
        // A call is repeated slowly, so that it does not use up what the host will hear.
        self.until_beat = if self.is_joined() { BEAT } else { 4.0 * BEAT };
        self.send(match &self.download {
            _ if !self.is_joined() => Payload::Hello { version: version(), code: self.code },
            Some(download) => Payload::Want { round: self.round, pieces: download.wanted() },
            None => Payload::Beat { round: self.round, size: self.offer.len() as u32 },
        });
    }

    fn greet(&mut self, stranger: Peer, theirs: String, code: JoinCode) {
        if self.hellos_left < 1.0 {
            return;
        }
        self.hellos_left -= 1.0;
        let (told, noted) = match () {
            () if theirs != version() => (Parting::OtherVersion(version()), Parting::OtherVersion(theirs)),
            () if code != self.code => (Parting::WrongCode, Parting::WrongCode),
            () if self.peer.is_some() => (Parting::Full, Parting::Full),
            () => {
                (self.peer, self.silence, self.until_beat) = (Some(stranger), 0.0, 0.0);
                return;
            }
        };
        self.socket
            .send(&Packet { token: stranger.token, payload: Payload::Goodbye(told) }.to_bytes(), stranger.address);
        self.turned_away = Some(noted);
    }

    fn hear(&mut self, payload: Payload) {
        self.silence = 0.0;
        self.peer.iter_mut().for_each(|peer| peer.has_answered = true);
        match payload {
            Payload::Goodbye(why) => self.forget_peer(why),
            Payload::Beat { round, size } if !self.is_host() && round > self.round => {
                (self.round, self.until_beat, self.download) = (round, 0.0, Download::of(size).filter(|_| size > 0));
                self.inbox.clear();
                if size > 0 && self.download.is_none() {
                    self.part(Parting::BadLevel);
                }
            }
            Payload::Want { round, pieces } if round == self.round => {
                for index in pieces.into_iter().take(BATCH) {
                    let Some(piece) = self.offer.chunks(PIECE).nth(index as usize) else { break };
                    self.send(Payload::Piece { round, index, bytes: piece.to_vec() });
                }
            }
            Payload::Piece { round, index, bytes } if round == self.round => {
                if let Some(download) = &mut self.download {
                    download.add(index, bytes);
                }
            }
            Payload::Game { round, bytes } if round == self.round && self.inbox.len() < MAX_PACKETS => {
                self.inbox.push(bytes);
            }
            _ => {}
        }
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.part(Parting::Left);
    }
}
