//! One round of play on ggrs. The partner's input is guessed, and when a guess proves wrong the simulation goes back
//! to a clone and is played again.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;
use std::time::Duration;

use ggrs::{
    DesyncDetection, Frame, GgrsEvent, GgrsRequest, Message, P2PSession, PlayerType, SessionBuilder, SessionState,
};
use serde::{Deserialize, Serialize};
use strum::IntoEnumIterator;

use super::connection::Connection;
use super::parting::Parting;
use super::vetting::vetted;
use crate::game::input::{AxisValue, Button, Input, Inputs, PerSeat, Seat};
use crate::game::sim::{Event, Mode, Sim};

/// The most frames that are played on a guess. That allows a round trip of about half a second.
pub(super) const MAX_PREDICTION: usize = 16;
/// A game that is ahead of its partner's leaves out one frame in so many, until it is level.
const SKIP_EVERY: u32 = 10;
/// The connection decides when a partner has gone.
const NEVER: Duration = Duration::from_secs(24 * 3600);

/// One player's input as it travels. The axes are in hundredths.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct NetInput {
    axes: [i8; 2],
    buttons: u16,
    rewind_speed: Option<i16>,
    /// While either player's is set, frames pass and ticks do not.
    paused: bool,
}

impl NetInput {
    pub const PAUSED: Self = Self { axes: [0; 2], buttons: 0, rewind_speed: None, paused: true };

    pub fn of(input: Input) -> Self {
        let hundredths = |axis: AxisValue| (axis.value() * 100.0).round() as i16;
        Self {
            axes: [input.move_x, input.move_y].map(|axis| hundredths(axis) as i8),
            buttons: Button::iter().map(|button| u16::from(input.held.has(button)) << button as u16).sum(),
            rewind_speed: input.rewind_speed.map(hundredths),
            paused: false,
        }
    }

    /// Within the ranges that a recording allows, whatever was sent.
    fn input(self) -> Input {
        let axis = |hundredths: i16, most: f32| AxisValue::new((f32::from(hundredths) / 100.0).clamp(-most, most));
        let [move_x, move_y] = self.axes.map(|hundredths| axis(hundredths.into(), 1.0));
        let held = Button::iter().filter(|&button| self.buttons >> button as u16 & 1 == 1).collect();
        Input { move_x, move_y, held, rewind_speed: self.rewind_speed.map(|speed| axis(speed, 8.0)) }
    }
}

pub(super) struct GgrsTypes;

impl ggrs::Config for GgrsTypes {
    type Input = NetInput;
    type InputPredictor = ggrs::PredictRepeatLast;
    type State = Sim;
    /// There is only one peer.
    type Address = ();
}

/// Stands in for a socket, between ggrs and the connection.
#[derive(Clone, Default)]
struct Mailbox {
    incoming: Rc<RefCell<Vec<Message>>>,
    outgoing: Rc<RefCell<Vec<Message>>>,
}

impl ggrs::NonBlockingSocket<()> for Mailbox {
    fn send_to(&mut self, message: &Message, (): &()) {
        self.outgoing.borrow_mut().push(message.clone());
    }

    fn receive_all_messages(&mut self) -> Vec<((), Message)> {
        self.incoming.take().into_iter().map(|message| ((), message)).collect()
    }
}

/// What one frame came to, as it was last played.
struct PlayedFrame {
    /// Nothing, if someone had paused.
    inputs: Option<Inputs>,
    /// All that it has ever shown, on a right guess or a wrong one.
    events: Vec<Event>,
}

/// The guessed simulation, and what ggrs asks of it.
pub(super) struct Prediction {
    pub sim: Sim,
    /// The frame that it is at, and the first that is not yet certain.
    frame: Frame,
    first_unconfirmed: Frame,
    unconfirmed: VecDeque<PlayedFrame>,
    late_events: Vec<Event>,
    paused: PerSeat<bool>,
}

impl Prediction {
    pub fn new(sim: Sim) -> Self {
        let (unconfirmed, late_events, paused) = Default::default();
        Self { sim, frame: 0, first_unconfirmed: 0, unconfirmed, late_events, paused }
    }

    pub fn obey(&mut self, request: GgrsRequest<GgrsTypes>) {
        match request {
            GgrsRequest::SaveGameState { cell, frame } => {
                // The tick goes with the checksum, so that a desync can name it.
                let checksum = u128::from(self.sim.ticks()) << 64 | u128::from(self.sim.checksum());
                cell.save(frame, Some(self.sim.clone()), Some(checksum));
            }
            GgrsRequest::LoadGameState { cell, frame } => {
                (self.sim, self.frame) = (cell.load().expect("ggrs loads only what was saved"), frame);
            }
            GgrsRequest::AdvanceFrame { inputs } => self.play(PerSeat::from_fn(|seat| inputs[seat as usize].0)),
        }
    }

    fn play(&mut self, sent: PerSeat<NetInput>) {
        self.paused = PerSeat(sent.0.map(|it| it.paused));
        let inputs = (self.paused == PerSeat::default()).then(|| PerSeat(sent.0.map(NetInput::input)));
        inputs.into_iter().for_each(|inputs| self.sim.tick(inputs));
        let events = if inputs.is_some() { self.sim.events() } else { &[] };
        let index = (self.frame - self.first_unconfirmed) as usize;
        self.frame += 1;
        if index == self.unconfirmed.len() {
            return self.unconfirmed.push_back(PlayedFrame { inputs, events: events.to_vec() });
        }
        // What the partner does is never guessed, so its events first come about here, when the frame has been shown.
        let is_new = |event: &Event| !self.unconfirmed.iter().any(|frame| frame.events.contains(event));
        let new: Vec<Event> = events.iter().copied().filter(is_new).collect();
        self.late_events.extend(new.iter().filter(|event| **event != Event::Won));
        self.unconfirmed[index].inputs = inputs;
        self.unconfirmed[index].events.extend(new);
    }
}

/// What a call of [`Rollback::advance`] came to.
#[derive(Default)]
pub struct RollbackStep {
    /// Whether the guessed simulation has a new tick to show.
    pub has_ticked: bool,
    /// The inputs of the ticks that have become certain. Only these may be recorded, or win the level.
    pub confirmed: Vec<Inputs>,
}

pub struct Rollback {
    session: P2PSession<GgrsTypes>,
    mailbox: Mailbox,
    prediction: Prediction,
    /// ggrs keeps the input for a frame that it was not ready to play.
    waiting: Option<NetInput>,
    /// Calls for which it is to go slowly.
    slowed_for: u32,
}

impl Rollback {
    /// `sim` has not been ticked, and is looked at from this machine's player.
    pub fn new(sim: Sim) -> Self {
        let (seat, mailbox) = (sim.own().seat, Mailbox::default());
        let session = (SessionBuilder::new().with_max_prediction_window(MAX_PREDICTION))
            .with_desync_detection_mode(DesyncDetection::On { interval: 1 })
            .with_disconnect_timeout(NEVER)
            .add_player(PlayerType::Local, seat as usize)
            .and_then(|builder| builder.add_player(PlayerType::Remote(()), seat.other() as usize))
            .and_then(|builder| builder.start_p2p_session(mailbox.clone()))
            .expect("two players in two seats make a session");
        Self { session, mailbox, prediction: Prediction::new(sim), waiting: None, slowed_for: 0 }
    }

    /// The best guess at the present.
    pub fn sim(&self) -> &Sim {
        &self.prediction.sim
    }

    pub fn has_begun(&self) -> bool {
        self.session.current_state() == SessionState::Running
    }

    pub fn has_paused(&self, seat: Seat) -> bool {
        self.prediction.paused[seat]
    }

    /// How many frames are certain for the partner too, who cannot have played further than that on a guess.
    pub fn frames_settled(&self) -> Frame {
        self.prediction.first_unconfirmed - MAX_PREDICTION as Frame - 1
    }

    pub fn frames_confirmed(&self) -> Frame {
        self.prediction.first_unconfirmed
    }

    /// Trades messages, for a frame of the screen that has no tick.
    pub fn poll(&mut self, connection: &mut Connection) {
        let (frame, has_begun) = (self.session.current_frame(), self.session.confirmed_frame() >= 0);
        let messages = connection.take_game().into_iter().filter_map(|bytes| vetted(&bytes, frame, has_begun));
        self.mailbox.incoming.borrow_mut().extend(messages);
        self.session.poll_remote_clients();
        for message in self.mailbox.outgoing.take() {
            connection.send_game(postcard::to_stdvec(&message).expect("plain data always serialises"));
        }
    }

    /// Plays a frame, unless the partner is too far behind. `input` is asked only when it will be used.
    pub fn advance(&mut self, connection: &mut Connection, input: impl FnOnce() -> NetInput) -> RollbackStep {
        self.poll(connection);
        self.slowed_for = self.slowed_for.saturating_sub(1);
        if !self.has_begun() || self.slowed_for % SKIP_EVERY == 1 {
            return RollbackStep::default();
        }
        let (was, seat) = (self.session.current_frame(), self.sim().own().seat);
        let requests = (self.session.add_local_input(seat as usize, *self.waiting.get_or_insert_with(input)))
            .and_then(|()| self.session.advance_frame())
            .expect("it is running, and has this player's input");
        requests.into_iter().for_each(|request| self.prediction.obey(request));

        let (prediction, has_moved) = (&mut self.prediction, self.session.current_frame() > was);
        let certain = (self.session.confirmed_frame() + 1).min(prediction.frame) - prediction.first_unconfirmed;
        let confirmed = prediction.unconfirmed.drain(..certain as usize).filter_map(|frame| frame.inputs).collect();
        prediction.first_unconfirmed += certain;
        // A win is shown only once it is certain.
        let has_ticked = has_moved && prediction.paused == PerSeat::default() && prediction.sim.mode() != Mode::Won;
        if has_ticked {
            prediction.sim.show_late(prediction.late_events.drain(..));
        }
        self.waiting.take_if(|_| has_moved);
        self.heed_events(connection);
        self.poll(connection);
        RollbackStep { has_ticked, confirmed }
    }

    fn heed_events(&mut self, connection: &mut Connection) {
        let mut desyncs = Vec::new();
        for event in self.session.events() {
            match event {
                GgrsEvent::DesyncDetected { local_checksum, .. } => desyncs.push((local_checksum >> 64) as u32),
                GgrsEvent::Disconnected { .. } => return connection.part(Parting::Silent),
                GgrsEvent::WaitRecommendation { skip_frames } => {
                    self.slowed_for = skip_frames.min(MAX_PREDICTION as u32) / 2 * SKIP_EVERY;
                }
                _ => {}
            }
        }
        desyncs.into_iter().min().into_iter().for_each(|tick| connection.part(Parting::Desync(tick)));
    }
}
