//! With `ERSTWHILE_LOCKSTEP` set, the window's time moves only as standard input tells it to. The keys are still the
//! window system's, so a script can play with real keys and be exact to the tick, however slow the machine is.
//!
//! | Line | The window |
//! |---|---|
//! | `run KEYS TICKS` | Takes the next KEYS presses and releases, and then runs TICKS frames of one tick, unseen |
//! | `pad BUTTON AMOUNT` | Moves a pad's button, named as in the config, to between 0 and 1, and runs one tick, unseen |
//! | `draw` | Shows a frame that takes no time |
//!
//! With no ticks, one frame runs that takes no time. Each line is answered on standard output with the screen's status.

use std::collections::{HashSet, VecDeque};
use std::io::{BufRead, Write};

use crate::game::config::{Bindable, PadButton};
use crate::game::time::TICK;
use crate::ui::controls::{Maker, Signal};

#[derive(Default)]
pub struct Lockstep {
    order: Option<LockstepOrder>,
    /// What the devices have sent ahead of the orders.
    heard: VecDeque<Signal>,
    /// By code, to tell a press from the keyboard's repeats.
    held: HashSet<u32>,
}

#[derive(Clone, Copy)]
struct LockstepOrder {
    keys: usize,
    ticks: u32,
    is_drawn: bool,
    has_begun: bool,
}

#[derive(Debug, PartialEq)]
pub enum LockstepFrame {
    Run {
        seconds: f32,
        signals: Vec<Signal>,
        is_drawn: bool,
    },
    /// Keys that the order counts on are still on their way.
    Wait,
    /// The input has ended, or made no sense.
    Quit,
}

impl Lockstep {
    pub fn if_asked_for() -> Option<Self> {
        std::env::var_os("ERSTWHILE_LOCKSTEP").is_some_and(|it| !it.is_empty()).then(Self::default)
    }

    /// `signals` have come since the last call. Between orders this blocks, and the picture stays as it was drawn.
    pub fn next(&mut self, signals: Vec<Signal>, status: impl FnOnce() -> String) -> LockstepFrame {
        self.follow(signals, status, &mut std::io::stdin().lock(), &mut std::io::stdout())
    }

    fn follow(
        &mut self,
        signals: Vec<Signal>,
        status: impl FnOnce() -> String,
        input: &mut impl BufRead,
        output: &mut impl Write,
    ) -> LockstepFrame {
        self.heard.extend(signals.into_iter().filter(|signal| match *signal {
            Signal::Key { code, down: true, .. } => self.held.insert(code),
            Signal::Key { code, down: false, .. } => self.held.remove(&code),
            _ => true,
        }));
        if self.order.take_if(|order| order.has_begun && order.ticks == 0).is_some() {
            let _ = writeln!(output, "{}", status());
        }
        self.order = self.order.or_else(|| read_order(input, &mut self.heard));
        let Some(order) = &mut self.order else { return LockstepFrame::Quit };

        let mut keys = self.heard.iter().enumerate().filter(|(_, signal)| matches!(signal, Signal::Key { .. }));
        if keys.clone().take(order.keys).count() < order.keys {
            return LockstepFrame::Wait;
        }
        let due = keys.nth(order.keys).map_or(self.heard.len(), |(index, _)| index);
        let seconds = if order.ticks == 0 { 0.0 } else { TICK };
        *order = LockstepOrder { keys: 0, ticks: order.ticks.saturating_sub(1), has_begun: true, ..*order };
        LockstepFrame::Run { seconds, signals: self.heard.drain(..due).collect(), is_drawn: order.is_drawn }
    }
}

fn read_order(input: &mut impl BufRead, heard: &mut VecDeque<Signal>) -> Option<LockstepOrder> {
    let line = input.lines().next()?.ok()?;
    let figures = match line.split_whitespace().collect::<Vec<_>>()[..] {
        ["draw"] => Some((0, 0)),
        ["run", keys, ticks] => keys.parse().ok().zip(ticks.parse().ok()),
        ["pad", button, amount] => PadButton::named(button).zip(amount.parse().ok()).map(|(button, amount)| {
            heard.push_back(Signal::Pad { pad: 0, maker: Maker::default(), button, amount });
            (0, 1)
        }),
        _ => None,
    };
    if figures.is_none() {
        let _ = writeln!(
            std::io::stderr(),
            "error: in lockstep, `{line}` is not `run KEYS TICKS`, `pad BUTTON AMOUNT` or `draw`"
        );
    }
    figures.map(|(keys, ticks)| LockstepOrder { keys, ticks, is_drawn: line.trim() == "draw", has_begun: false })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::config::{Bindable, KeyboardKey};

    #[test]
    fn each_order_gets_its_own_keys_and_ticks_whenever_the_keys_arrive() {
        let key = |down| Signal::Key { key: KeyboardKey::from_listed("Right"), code: 1, down };
        let run = |seconds, signals, is_drawn| LockstepFrame::Run { seconds, signals, is_drawn };
        let (mut lockstep, mut orders, mut answers) = (Lockstep::default(), &b"run 1 2\ndraw\nrun 1 0\n"[..], vec![]);
        for (signals, frame) in [
            (vec![], LockstepFrame::Wait),
            (vec![key(true), key(true), key(false)], run(TICK, vec![key(true)], false)),
            (vec![], run(TICK, vec![], false)),
            (vec![], run(0.0, vec![], true)),
            (vec![], run(0.0, vec![key(false)], false)),
            (vec![], LockstepFrame::Quit),
        ] {
            assert_eq!(lockstep.follow(signals, || "title".into(), &mut orders, &mut answers), frame);
        }
        assert_eq!(answers, b"title\ntitle\ntitle\n");
    }
}
