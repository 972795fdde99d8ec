//! The steps of a route that are played just as they are typed.

use super::condition::{Condition, Subject};
use crate::game::input::{Button, Input};
use crate::game::level::Power;
use crate::game::sim::{Event, Mode, Sim};
use crate::game::time::{TICKS_PER_SECOND, seconds};
use crate::tools::solver::attempt::{Attempt, keys, steered};
use crate::tools::solver::moves::{TAP, can_use, coasting, shuttling, top_rewind_speed};

/// Something that has not come about after this many seconds never will.
const LONGEST_WAIT: u32 = 60;
/// How far a crate slides once it is let go.
const SLIDE: f32 = 0.15;
/// The pause after arriving somewhere.
const SETTLE_TICKS: u32 = 10;

#[derive(Debug)]
pub enum Act {
    Hold(Input, Until),
    Tap(Button),
    /// At a multiple of the rewind's speed.
    Rewind(f32, Until),
    /// Towards this x.
    Push(Subject, f32),
    Mark,
    Expect(Condition),
}

#[derive(Debug)]
pub enum Until {
    Ticks(u32),
    Holds(Condition),
    /// The playhead has moved this many frames.
    Undone(u32),
    /// The playhead is at the frame of the route's mark of this number.
    Mark(usize),
    /// The playhead can go no further.
    Stopped,
}

/// Why a step could not be done.
type StepError = String;

impl Act {
    /// `marks` holds the frame of each mark so far.
    pub fn play(&self, run: &mut Attempt, marks: &mut Vec<u32>) -> Result<(), StepError> {
        match self {
            Self::Hold(input, until) => hold(run, until, marks, |_, _| *input),
            Self::Rewind(multiple, _) if multiple.abs() > top_rewind_speed(&run.sim) => {
                Err(format!("the level's rewind goes no faster than {}x", top_rewind_speed(&run.sim)))
            }
            Self::Rewind(multiple, until) => hold(run, until, marks, |sim, tick| shuttling(sim, *multiple, tick)),
            Self::Tap(button) => tap(run, *button),
            Self::Push(load, x) => push(run, load, *x),
            Self::Mark => {
                marks.push(run.sim.playhead().frame());
                Ok(())
            }
            Self::Expect(condition) => condition.holds(&run.sim).then_some(()).ok_or("this is not so".into()),
        }
    }
}

fn tick(run: &mut Attempt, input: Input) -> Result<(), StepError> {
    run.tick(input);
    match run
        .sim
        .events()
        .iter()
        .find_map(|event| if let Event::Refused(power, _) = event { Some(*power) } else { None })
    {
        Some(power) if !run.sim.level().allows(power) => Err(format!("the level does not allow {}", power.name())),
        Some(Power::Recall) => Err("recall was refused: it is cooling down, or the trail is too short".into()),
        Some(Power::Possess) => Err("possess was refused: no creature is in reach".into()),
        Some(power) => Err(format!("{} was refused", power.name())),
        None => Ok(()),
    }
}

fn hold(run: &mut Attempt, until: &Until, marks: &[u32], input: impl Fn(&Sim, u32) -> Input) -> Result<(), StepError> {
    let first = run.sim.playhead().frame();
    let mut stopped = false;
    for elapsed in 0.. {
        let (sim, frame) = (&run.sim, run.sim.playhead().frame());
        let is_done = match until {
            Until::Ticks(ticks) => elapsed >= *ticks,
            Until::Holds(condition) => condition.holds(sim),
            Until::Undone(frames) => frame.abs_diff(first) >= *frames,
            Until::Mark(mark) => (first.min(frame)..=first.max(frame)).contains(&marks[*mark]),
            Until::Stopped => stopped,
        };
        if is_done || sim.mode() == Mode::Won {
            break;
        } else if stopped && matches!(until, Until::Undone(_) | Until::Mark(_)) {
            return Err(format!("the rewind could go no further than {:.1} s", seconds(frame.abs_diff(first))));
        } else if elapsed > LONGEST_WAIT * TICKS_PER_SECOND && !matches!(until, Until::Ticks(_)) {
            let why = if sim.mode() == Mode::Dead { "the player died first" } else { "it did not come about" };
            return Err(format!("after {LONGEST_WAIT} s, {why}"));
        }
        tick(run, input(sim, elapsed))?;
        let (frames, at) = (run.sim.frames(), run.sim.playhead());
        // Not while it is still changing gear from the other direction.
        let end = if at.multiple() > 0.0 { frames.start() } else { frames.end() };
        stopped = at.is_rewinding() && at.frame() == *end && elapsed > 8 * TAP;
    }
    Ok(())
}

fn tap(run: &mut Attempt, button: Button) -> Result<(), StepError> {
    if run.sim.mode() == Mode::Dead {
        return Err("the player is dead".into());
    }
    if button == Button::Use && !can_use(&run.sim) {
        return Err("there is nothing in reach to use".into());
    }
    let mut input = coasting(&run.sim);
    let was_down = run.sim.input().held.has(button);
    for down in [false, true].into_iter().skip(usize::from(!was_down)) {
        input.held.set(button, down);
        (0..TAP).try_for_each(|_| tick(run, input))?;
    }
    input.held.set(button, false);
    // Just after a rewind, a press waits for the world's next step.
    while run.sim.mode() == Mode::Forward && (run.sim.playhead().velocity() < 1.0 || !run.sim.player().1.is_tangible())
    {
        tick(run, input)?;
    }
    Ok(())
}

fn push(run: &mut Attempt, load: &Subject, x: f32) -> Result<(), StepError> {
    let from = steered(&run.sim).0.pos;
    let nearest =
        load.entities(&run.sim).min_by(|a, b| a.body.pos.distance(from).total_cmp(&b.body.pos.distance(from)));
    let load = nearest.ok_or("it is gone")?.body;
    let way = (x - load.pos.x).signum();
    if (load.pos.x - from.x) * way < 0.0 {
        return Err("the player is on the wrong side of it".into());
    }
    for _ in 0..LONGEST_WAIT * TICKS_PER_SECOND {
        if run.sim.world().get(load.id).is_none_or(|load| (x - load.body.pos.x) * way <= SLIDE) {
            settle(run);
            return Ok(());
        }
        run.tick(keys(way as i8, 0, None));
    }
    Err("it did not get there".into())
}

/// Lets go of the keys for a moment.
pub fn settle(run: &mut Attempt) {
    (0..SETTLE_TICKS).for_each(|_| run.tick(Input::default()));
}
