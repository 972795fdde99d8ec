//! Whole games between peers on a network that is all in memory, and runs on its own time.

use std::cell::RefCell;
use std::net::{Ipv4Addr, SocketAddr};
use std::rc::Rc;
use std::sync::Arc;

use fastrand::Rng;
use ggrs::SessionBuilder;

use super::packet::{MAX_PACKET, Packet, Payload};
use super::rollback::{GgrsTypes, MAX_PREDICTION, Prediction};
use super::socket::{DatagramSocket, resolve};
use super::*;
use crate::common::files::Source;
use crate::game::config::Config;
use crate::game::input::{AxisValue, Button, Input, Seat};
use crate::game::level::Theme;
use crate::game::random_play::RandomPlayers;
use crate::game::recording::Recorder;
use crate::game::sim::{Event, Sim};
use crate::game::time::{TICK, ticks};
use crate::storage::catalogue::LevelFile;

/// Every power that two may have, and something for each to act on. It has no exit, so play never ends.
const ROOM: &str = "powers = ['rewind', 'freeze', 'recall', 'ring']
health = 3
map = '''
#......................#
#..........q...........#
#......................#
#....PP..........*.....#
#..@.....c..w....b..&.l#
#AAAA#####^######oo#####
########################
'''
anchor.still.glyph = 'A'
ball.green = { glyph = 'b', clock = 'immune' }
cannon.fire = { glyph = 'q', direction = 'down', every = 2 }
crumble.step.glyph = 'o'
lever.arm.glyph = 'l'
platform.ferry = { glyph = 'P', path = [[8, 0]], switch = 'not arm' }";

fn room() -> LevelFile {
    LevelFile::in_memory("room".into(), Source::new("room.toml", ROOM), Theme::Lake)
}

fn address(port: u16) -> SocketAddr {
    (Ipv4Addr::LOCALHOST, port).into()
}

fn code() -> JoinCode {
    "ABC234".parse().unwrap()
}

struct Datagram {
    arrives: f32,
    from: SocketAddr,
    to: SocketAddr,
    bytes: Vec<u8>,
}

struct MemoryNetwork {
    now: f32,
    dice: Rng,
    /// In seconds, one way. Each datagram is off by up to `jitter` either way, which reorders them.
    delay: f32,
    jitter: f32,
    loss: f32,
    /// Sees each datagram that is not lost, and may change it.
    tamper: fn(&mut Vec<u8>, &mut Rng),
    in_flight: Vec<Datagram>,
}

struct MemorySocket(Rc<RefCell<MemoryNetwork>>, SocketAddr);

impl DatagramSocket for MemorySocket {
    fn send(&mut self, bytes: &[u8], to: SocketAddr) {
        assert!(bytes.len() <= MAX_PACKET);
        let (network, mut bytes) = (&mut *self.0.borrow_mut(), bytes.to_vec());
        if network.dice.f32() >= network.loss {
            (network.tamper)(&mut bytes, &mut network.dice);
            let arrives = network.now + network.delay + network.jitter * (2.0 * network.dice.f32() - 1.0);
            network.in_flight.push(Datagram { arrives, from: self.1, to, bytes });
        }
    }

    fn receive(&mut self) -> Option<(Vec<u8>, SocketAddr)> {
        let network = &mut *self.0.borrow_mut();
        let due = network.in_flight.iter().position(|it| it.to == self.1 && it.arrives <= network.now)?;
        let Datagram { bytes, from, .. } = network.in_flight.remove(due);
        Some((bytes, from))
    }
}

/// One machine, which does what the game's screen does.
struct Machine {
    connection: Connection,
    /// The guess, and what is certain.
    round: Option<(Rollback, Sim, Recorder)>,
    keys: Box<dyn FnMut(&Sim) -> NetInput>,
    shown: Vec<Event>,
    parting: Option<Parting>,
    /// No tick past this is recorded.
    last_tick: u32,
}

impl Machine {
    fn new(connection: Connection) -> Self {
        let mut players = RandomPlayers::new(7);
        let keys = Box::new(move |sim: &Sim| NetInput::of(players.inputs(sim)[sim.own().seat]));
        Self { connection, round: None, keys, shown: Vec::new(), parting: None, last_tick: u32::MAX }
    }

    fn begin(&mut self, offer: &[u8]) {
        let LevelOffer { mut sim, recorder, .. } = LevelOffer::read(offer, Arc::default()).unwrap();
        sim.look_from(self.connection.seat());
        self.round = Some((Rollback::new(sim.clone()), sim, recorder));
    }

    fn run_frame(&mut self) {
        self.connection.poll(TICK);
        self.parting = self.parting.take().or(self.connection.take_parting());
        self.connection.take_offer().into_iter().for_each(|offer| self.begin(&offer));
        let Some((rollback, sim, recorder)) = self.round.as_mut().filter(|_| self.parting.is_none()) else { return };
        let step = rollback.advance(&mut self.connection, || (self.keys)(sim));
        self.shown.extend(rollback.sim().events().iter().filter(|_| step.has_ticked));
        let room = (self.last_tick - sim.ticks()) as usize;
        step.confirmed.into_iter().take(room).for_each(|inputs| recorder.tick(sim, inputs));
    }

    fn guess(&self) -> &Sim {
        self.round.as_ref().unwrap().0.sim()
    }

    fn confirmed_ticks(&self) -> u32 {
        self.round.as_ref().map_or(0, |(_, sim, _)| sim.ticks())
    }

    fn hold(&mut self, input: NetInput) {
        self.keys = Box::new(move |_| input);
    }
}

struct TwoMachines {
    network: Rc<RefCell<MemoryNetwork>>,
    host: Machine,
    guest: Machine,
}

impl TwoMachines {
    fn new(round_trip: f32, loss: f32) -> Self {
        let (delay, dice, in_flight) = (round_trip / 2.0, Rng::with_seed(1), Vec::new());
        let network = MemoryNetwork { now: 0.0, dice, delay, jitter: delay / 3.0, loss, tamper: |_, _| (), in_flight };
        let network = Rc::new(RefCell::new(network));
        let host = Connection::host_on(Box::new(MemorySocket(network.clone(), address(1))), code());
        Self { host: Machine::new(host), guest: Self::caller(&network, 2, code()), network }
    }

    fn caller(network: &Rc<RefCell<MemoryNetwork>>, port: u16, code: JoinCode) -> Machine {
        let socket = Box::new(MemorySocket(network.clone(), address(port)));
        Machine::new(Connection::join_on(socket, address(1), code, port.into()))
    }

    fn playing(round_trip: f32, loss: f32) -> Self {
        let mut pair = Self::new(round_trip, loss);
        pair.start(&room(), Config::default());
        pair
    }

    fn start(&mut self, level: &LevelFile, config: Config) {
        let offer = LevelOffer::write(level, Arc::new(config)).unwrap();
        self.until(|pair| pair.host.connection.is_joined());
        self.host.begin(&offer);
        self.host.connection.offer(offer);
        self.until(|pair| pair.host.confirmed_ticks() > 0 && pair.guest.confirmed_ticks() > 0);
    }

    fn run_frame(&mut self) {
        let before = [&self.host, &self.guest].map(Machine::confirmed_ticks);
        self.network.borrow_mut().now += TICK;
        self.host.run_frame();
        self.guest.run_frame();
        // ggrs repeats a lost message by the wall clock.
        if before == [&self.host, &self.guest].map(Machine::confirmed_ticks) && self.guest.round.is_some() {
            std::thread::sleep(std::time::Duration::from_micros(500));
        }
    }

    fn run(&mut self, seconds: f32) -> &mut Self {
        (0..ticks(seconds)).for_each(|_| self.run_frame());
        self
    }

    /// Gives the frames that it took.
    #[track_caller]
    fn until(&mut self, is_so: impl Fn(&Self) -> bool) -> u32 {
        let took = (0..ticks(900.0)).find(|_| {
            self.run_frame();
            is_so(self)
        });
        took.unwrap_or_else(|| panic!("it never came about: {:?}, {:?}", self.host.parting, self.guest.parting))
    }

    /// Gives the frames that it took, and the recording that both kept.
    #[track_caller]
    fn end_alike_at(&mut self, last_tick: u32) -> (u32, String) {
        (self.host.last_tick, self.guest.last_tick) = (last_tick, last_tick);
        let frames = self.until(|it| [&it.host, &it.guest].iter().all(|side| side.confirmed_ticks() == last_tick));
        let [host, guest] = [&self.host, &self.guest].map(|side| {
            let (_, sim, recorder) = side.round.as_ref().unwrap();
            (side.parting.clone(), sim.checksum(), String::from_utf8(recorder.recording().to_csv()).unwrap())
        });
        assert!(host == guest && host.0.is_none(), "{:?} and {:?}", (host.0, host.1), (guest.0, guest.1));
        (frames, host.2)
    }

    fn partings(&self) -> [Option<Parting>; 2] {
        [&self.host, &self.guest].map(|side| side.parting.clone())
    }

    fn send_to_guest(&self, payload: Payload) {
        MemorySocket(self.network.clone(), address(1)).send(&Packet { token: 2, payload }.to_bytes(), address(2));
    }
}

fn pressing(x: f32, buttons: &[Button]) -> NetInput {
    NetInput::of(Input { move_x: AxisValue::new(x), held: buttons.iter().copied().collect(), ..Input::default() })
}

#[test]
fn ggrs_sync_test_passes_over_random_play_with_every_power() {
    let mut session = SessionBuilder::<GgrsTypes>::new().with_check_distance(7).start_synctest_session().unwrap();
    let mut prediction = Prediction::new(Sim::new(room().load().unwrap(), Arc::default()));
    let (mut players, mut seen) = (RandomPlayers::new(3), [false; 5]);
    for _ in 0..ticks(90.0) {
        let inputs = players.inputs(&prediction.sim);
        Seat::BOTH
            .into_iter()
            .for_each(|seat| session.add_local_input(seat as usize, NetInput::of(inputs[seat])).unwrap());
        session.advance_frame().unwrap().into_iter().for_each(|request| prediction.obey(request));
        let (sim, shared) = (&prediction.sim, &prediction.sim.world().shared);
        let [first, second] = Seat::BOTH.map(|seat| sim.seated(seat).player.recall.flight.is_some());
        let now = [sim.playhead().is_rewinding(), shared.dilation.is_freezing(), shared.ring.is_some(), first, second];
        seen = std::array::from_fn(|index| seen[index] || now[index]);
    }
    assert_eq!(seen, [true; 5], "rewind, freeze, the ring and each recall");
}

#[test]
fn ten_minutes_with_delay_loss_and_reordering_end_on_one_checksum_and_one_recording() {
    let (frames, recording) = TwoMachines::playing(0.15, 0.05).end_alike_at(ticks(600.0));
    assert!(frames < ticks(606.0), "it ran slowly, and took {frames} frames");
    for row in [",recall,1", ",p2.recall,1", ",p2.rewind,1", "\n36000,checksum,"] {
        assert!(recording.contains(row), "no `{row}`");
    }
}

#[test]
fn a_round_trip_of_300_ms_with_heavy_loss_ends_alike() {
    TwoMachines::playing(0.3, 0.2).end_alike_at(ticks(30.0));
}

#[test]
fn own_keys_answer_at_once_and_the_partners_are_corrected_with_their_events() {
    let mut pair = TwoMachines::new(0.15, 0.0);
    pair.host.hold(pressing(0.0, &[]));
    pair.guest.hold(pressing(0.0, &[]));
    pair.start(&room(), Config::default());
    pair.run(3.0).guest.hold(pressing(-1.0, &[Button::Jump]));
    pair.run(0.5).guest.hold(pressing(0.0, &[Button::Recall]));
    let is_recalling = |side: &Machine| side.guess().seated(Seat::Second).player.recall.flight.is_some();
    assert_eq!(pair.until(|pair| is_recalling(&pair.guest)), 0);
    assert!((2..8).contains(&pair.until(|pair| is_recalling(&pair.host))));
    pair.guest.hold(pressing(0.0, &[Button::Rewind]));
    pair.run(0.5);
    assert_eq!([pair.host.shown, pair.guest.shown], [[Event::RewindStarted]; 2]);
}

#[test]
fn the_guest_plays_the_hosts_level_under_the_hosts_settings() {
    let mut dice = Rng::with_seed(1);
    let comment: String = std::iter::repeat_with(|| dice.alphanumeric()).take(150_000).collect();
    let long = Source::new("", &format!("{ROOM}\n# {comment}"));
    let (mut pair, mut config) = (TwoMachines::new(0.15, 0.2), Config::default());
    (config.movement.run_speed, config.audio.music) = (9.0, 0.0);
    pair.start(&LevelFile::in_memory("/a/private/folder/long".into(), long, Theme::Lake), config);
    let theirs = pair.guest.guess().config();
    assert_eq!((theirs.movement.run_speed, &theirs.audio), (9.0, &Config::default().audio));
    assert!(pair.end_alike_at(300).1.contains("\n0,level,long\n"));
}

#[test]
fn a_level_is_refused_as_its_file_would_be() {
    let offer = String::from_utf8(LevelOffer::write(&room(), Arc::default()).unwrap()).unwrap();
    for (offer, said) in [
        (offer.replace("run_speed,6", "run_speed,6000"), "6000"),
        (offer.replace("level_text,z", "level_text,zz"), "`level_text` row has been changed"),
        (offer.replace("level_hash,x", "level_hash,x1\n0,checksum,x"), "has changed"),
        ("tick,event,value\n0,level,x".into(), "it was not sent"),
        ("\0\u{1}".into(), "not a recording"),
    ] {
        let refusal = LevelOffer::read(offer.as_bytes(), Arc::default()).err().unwrap().to_string();
        assert!(refusal.contains(said), "{refusal}");
    }
    let mut pair = TwoMachines::new(0.0, 0.0);
    pair.run(0.5).send_to_guest(Payload::Beat { round: 9, size: u32::MAX });
    assert_eq!(pair.run(0.5).partings(), [const { Some(Parting::BadLevel) }; 2]);
}

#[test]
fn a_pause_on_either_side_stops_both_and_is_not_recorded() {
    let mut pair = TwoMachines::playing(0.15, 0.05);
    pair.guest.hold(NetInput::PAUSED);
    let stopped = pair.run(1.0).host.guess().ticks();
    assert_eq!((pair.run(20.0).host.guess().ticks(), pair.guest.confirmed_ticks()), (stopped, stopped));
    pair.guest.hold(pressing(1.0, &[]));
    pair.end_alike_at(stopped + 120);
}

#[test]
fn a_desync_is_reported_to_both_with_its_tick() {
    let mut pair = TwoMachines::new(0.15, 0.0);
    pair.host.hold(pressing(0.0, &[]));
    pair.guest.hold(pressing(0.0, &[]));
    pair.start(&room(), Config::default());
    // The guest starts again with a higher jump, which shows only when someone jumps.
    let offer = LevelOffer::write(&room(), Arc::default()).unwrap();
    pair.host.begin(&offer);
    pair.guest.round = None;
    pair.host.connection.offer(String::from_utf8(offer).unwrap().replace("jump_height,2.5", "jump_height,3").into());
    pair.until(|pair| pair.guest.confirmed_ticks() > 100);
    pair.host.hold(pressing(0.0, &[Button::Jump]));
    pair.until(|pair| pair.host.guess().input().held.has(Button::Jump));
    let jumped = Some(Parting::Desync(pair.host.guess().ticks()));
    assert_eq!(pair.run(1.0).partings(), [jumped.clone(), jumped]);
}

#[test]
fn silence_pauses_the_game_and_then_ends_it_and_the_host_waits_for_another() {
    let mut pair = TwoMachines::playing(0.05, 0.0);
    pair.run(1.0).network.borrow_mut().loss = 1.0;
    let last_heard = pair.host.guess().ticks();
    assert!(pair.run(3.0).host.connection.patience().is_some());
    assert!(pair.host.guess().ticks() <= last_heard + MAX_PREDICTION as u32 + 3);
    pair.network.borrow_mut().loss = 0.0;
    pair.until(|pair| pair.host.confirmed_ticks() > last_heard + 60);
    assert_eq!((pair.host.connection.patience(), &pair.host.parting), (None, &None));

    pair.network.borrow_mut().loss = 1.0;
    assert_eq!(pair.run(16.0).partings(), [const { Some(Parting::Silent) }; 2]);
    pair.network.borrow_mut().loss = 0.0;
    (pair.guest, pair.host.parting) = (TwoMachines::caller(&pair.network, 3, code()), None);
    pair.start(&room(), Config::default());
    pair.end_alike_at(120);
}

#[test]
fn a_wrong_code_a_third_player_and_another_version_are_turned_away_and_play_goes_on() {
    let mut pair = TwoMachines::playing(0.05, 0.0);
    for (port, code, why) in [(3, "zzz-999".parse().unwrap(), Parting::WrongCode), (4, code(), Parting::Full)] {
        let mut stranger = TwoMachines::caller(&pair.network, port, code);
        for _ in 0..30 {
            stranger.run_frame();
            pair.run_frame();
        }
        assert_eq!((stranger.parting, pair.host.connection.take_turned_away()), (Some(why.clone()), Some(why)));
    }
    let mut older = MemorySocket(pair.network.clone(), address(5));
    let hello = Packet { token: 5, payload: Payload::Hello { version: "0.0.1\n\u{1b}".into(), code: code() } };
    (0..1000).for_each(|_| older.send(&hello.to_bytes(), address(1)));
    let said = pair.run(0.2).host.connection.take_turned_away().unwrap().cause();
    assert!(said.starts_with("the other game is version 0.0.1, and this one is"), "{said}");
    let answers: Vec<_> = std::iter::from_fn(|| Packet::from_bytes(&older.receive()?.0)).collect();
    assert!(matches!(answers[0].payload, Payload::Goodbye(Parting::OtherVersion(_))));
    assert!(answers.len() <= 12, "guesses are heard slowly");
    pair.end_alike_at(300);
}

#[test]
fn a_call_that_nobody_answers_ends() {
    let mut pair = TwoMachines::new(0.0, 1.0);
    assert_eq!(pair.run(10.0).partings(), [None, Some(Parting::NoAnswer)]);
}

#[test]
fn damaged_and_oversized_packets_count_as_lost() {
    let mut pair = TwoMachines::new(0.1, 0.0);
    pair.network.borrow_mut().tamper = |bytes, dice| match (dice.u8(..20), dice.usize(..bytes.len())) {
        (0, at) => bytes[at] ^= 1 << dice.u8(..8),
        (1, at) => bytes.truncate(at),
        (2, _) => bytes.resize(60_000, 0xff),
        (3, _) => dice.fill(bytes),
        _ => (),
    };
    pair.start(&room(), Config::default());
    pair.end_alike_at(ticks(20.0));
}

/// Its packets pass every check but the last, as those of a changed copy of the game would.
#[test]
fn a_partner_that_sends_nonsense_cannot_crash_the_game() {
    for seed in 0..40 {
        let mut pair = TwoMachines::playing(0.0, 0.0);
        pair.network.borrow_mut().dice = Rng::with_seed(seed);
        pair.network.borrow_mut().tamper = |bytes, dice| {
            let mut packet = Packet::from_bytes(bytes).unwrap();
            if let (Payload::Game { bytes, .. }, 0) = (&mut packet.payload, dice.u8(..4)) {
                let (at, byte) = (dice.usize(..bytes.len()), dice.u8(..));
                bytes.splice(at..=at, if dice.bool() { vec![byte] } else { vec![0xfd, 0xff, 0xff, 0xff, byte] });
            }
            *bytes = packet.to_bytes();
        };
        pair.run(1.5);
        assert!(pair.network.borrow().in_flight.len() < 100, "with seed {seed}");
    }
}

#[test]
fn addresses_and_codes_are_read_as_people_type_them() {
    let read = |typed: &str| resolve(typed).map(|address| address.to_string()).ok();
    assert_eq!(
        ["127.0.0.1", "127.0.0.1:7", "::1", "[::1]", "[::1]:7"].map(|it| read(it).unwrap()),
        ["127.0.0.1:41111", "127.0.0.1:7", "[::1]:41111", "[::1]:41111", "[::1]:7"]
    );
    assert_eq!(read("127.0.0.1:99999"), None);
    assert_eq!("abc 234".parse(), Ok(code()));
    assert!(["ABC23", "ABC2345", "ABC230", "ÄBC23"].iter().all(|typed| typed.parse::<JoinCode>().is_err()));
}
