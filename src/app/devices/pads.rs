//! Gamepads, through gilrs. Any number may come and go, and all of them steer the one player.

use std::collections::BTreeMap;

use gilrs::ev::filter::axis_dpad_to_button;
use gilrs::{Axis, Button, EventType, Filter, Gilrs, GilrsBuilder};
use glam::Vec2;

use crate::game::config::{Bindable, PadButton};
use crate::ui::controls::{Maker, Signal};

/// A stick counts as fully over from here, so that a worn one, or one held a little askew, still runs at full speed.
const FULL_TILT: f32 = 0.85;
/// The weaker axis counts only beyond this share of the stronger, so that running does not also climb.
const SIDEWAYS_SLACK: f32 = 0.4;

const SONY: u16 = 0x054c;
const NINTENDO: u16 = 0x057e;

pub struct Pads {
    gilrs: Option<Gilrs>,
    mapping: Mapping,
}

impl Pads {
    pub fn open() -> Self {
        // gilrs's own filters would add a second dead zone.
        let gilrs = GilrsBuilder::new().with_default_filters(false).with_force_feedback(false).build();
        let gilrs = gilrs.inspect_err(|error| eprintln!("warning: playing without gamepads: {error}")).ok();
        Self { gilrs, mapping: Mapping::default() }
    }

    pub fn poll(&mut self, dead_zone: f32, signals: &mut Vec<Signal>) {
        let Some(gilrs) = &mut self.gilrs else { return };
        while let Some(event) = gilrs.next_event().filter_ev(&axis_dpad_to_button, gilrs) {
            gilrs.update(&event);
            let change = match event.event {
                EventType::ButtonChanged(button, amount, _) => PadEvent::Button(button, amount),
                EventType::AxisChanged(axis, value, _) => {
                    let pad = gilrs.gamepad(event.id);
                    let has = [pad.axis_code(Axis::RightStickX), pad.button_code(Button::RightTrigger2)];
                    PadEvent::of_axis(axis, value, has.map(|code| code.is_some()))
                }
                EventType::Disconnected => PadEvent::Unplugged,
                _ => continue,
            };
            let maker = match gilrs.connected_gamepad(event.id).and_then(|pad| pad.vendor_id()) {
                Some(SONY) => Maker::PlayStation,
                Some(NINTENDO) => Maker::Nintendo,
                _ => Maker::Xbox,
            };
            signals.extend(self.mapping.translate(event.id.into(), maker, change, dead_zone));
        }
    }
}

/// A gilrs event without its hardware code, which only gilrs can make.
#[derive(Clone, Copy, Debug)]
enum PadEvent {
    Button(Button, f32),
    Axis(Axis, f32),
    Unplugged,
}

impl PadEvent {
    /// On Linux, a pad that gilrs does not list has its triggers on the Z axes, which rest at −1. But a pad with
    /// no other right stick, or with other triggers, has a stick there.
    fn of_axis(axis: Axis, value: f32, [has_right_stick, has_triggers]: [bool; 2]) -> Self {
        let trigger = match axis {
            Axis::LeftZ => Some(Button::LeftTrigger2),
            Axis::RightZ => Some(Button::RightTrigger2),
            _ => None,
        };
        let trigger = trigger.filter(|_| has_right_stick && !has_triggers);
        trigger.map_or(Self::Axis(axis, value), |trigger| Self::Button(trigger, (value + 1.0) / 2.0))
    }
}

#[derive(Default)]
struct Mapping {
    /// Each pad's left and right stick, with y upwards.
    sticks: BTreeMap<usize, [Vec2; 2]>,
}

impl Mapping {
    fn translate(&mut self, pad: usize, maker: Maker, change: PadEvent, dead_zone: f32) -> Vec<Signal> {
        let signal = |(name, amount): (&'static str, f32)| Signal::Pad {
            pad,
            maker,
            button: PadButton::from_listed(name),
            amount: amount.clamp(0.0, 1.0),
        };
        match change {
            PadEvent::Button(button, amount) => {
                name_of(button).map(|name| signal((name, amount))).into_iter().collect()
            }
            PadEvent::Axis(axis, value) => {
                let (stick, component) = match axis {
                    Axis::LeftStickX => (0, 0),
                    Axis::LeftStickY => (0, 1),
                    Axis::RightStickX => (1, 0),
                    Axis::RightStickY => (1, 1),
                    _ => return Vec::new(),
                };
                let raw = &mut self.sticks.entry(pad).or_default()[stick];
                raw[component] = value;
                let Vec2 { x, y } = tilt(*raw, dead_zone);
                let names = [
                    ["StickLeft", "StickRight", "StickUp", "StickDown"],
                    ["RightStickLeft", "RightStickRight", "RightStickUp", "RightStickDown"],
                ];
                names[stick].into_iter().zip([-x, x, y, -y]).map(signal).collect()
            }
            PadEvent::Unplugged => {
                self.sticks.remove(&pad);
                vec![Signal::Unplugged { pad }]
            }
        }
    }
}

/// Takes off a round dead zone, and stretches what is left to a square, so that a diagonal runs at full speed.
fn tilt(raw: Vec2, dead_zone: f32) -> Vec2 {
    let reach = ((raw.length() - dead_zone) / (FULL_TILT - dead_zone)).min(1.0);
    if reach > 0.0 {
        let share = raw.abs() / raw.abs().max_element();
        raw.signum() * ((share - SIDEWAYS_SLACK) / (1.0 - SIDEWAYS_SLACK)).max(Vec2::ZERO) * reach
    } else {
        Vec2::ZERO
    }
}

fn name_of(button: Button) -> Option<&'static str> {
    Some(match button {
        Button::South => "South",
        Button::East => "East",
        Button::West => "West",
        Button::North => "North",
        Button::LeftTrigger => "LeftBumper",
        Button::RightTrigger => "RightBumper",
        Button::LeftTrigger2 => "LeftTrigger",
        Button::RightTrigger2 => "RightTrigger",
        Button::Select => "Select",
        Button::Start => "Start",
        Button::LeftThumb => "StickPress",
        Button::RightThumb => "RightStickPress",
        Button::DPadLeft => "DpadLeft",
        Button::DPadRight => "DpadRight",
        Button::DPadUp => "DpadUp",
        Button::DPadDown => "DpadDown",
        Button::C | Button::Z | Button::Mode | Button::Unknown => return None,
    })
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::game::config::Config;
    use crate::game::input::{self, Input};
    use crate::ui::controls::{Controls, Latch};

    /// The input that the simulation sees once these changes have settled, under the default bindings.
    fn input_after(changes: &[PadEvent]) -> Input {
        let config = Arc::new(Config::default());
        let (mut mapping, mut controls, mut latch) =
            (Mapping::default(), Controls::new(config.clone()), Latch::default());
        let mut input = Input::default();
        for &change in changes {
            controls.begin_frame(0.01, mapping.translate(0, Maker::Xbox, change, config.analogue.dead_zone));
            latch.note(&controls);
            input = latch.take(&controls);
        }
        input
    }

    fn stick(x: f32, y: f32) -> (f32, f32) {
        let input = input_after(&[PadEvent::Axis(Axis::LeftStickX, x), PadEvent::Axis(Axis::LeftStickY, y)]);
        (input.move_x.value(), input.move_y.value())
    }

    #[test]
    fn each_button_does_what_the_config_says() {
        for (button, does) in [
            (Button::South, input::Button::Jump),
            (Button::West, input::Button::Use),
            (Button::LeftTrigger, input::Button::Rewind),
            (Button::LeftTrigger2, input::Button::Rewind),
            (Button::RightTrigger2, input::Button::Freeze),
            (Button::East, input::Button::Recall),
            (Button::North, input::Button::Possess),
            (Button::RightTrigger, input::Button::Ring),
        ] {
            assert_eq!(input_after(&[PadEvent::Button(button, 1.0)]).held, [does].into_iter().collect(), "{button:?}");
            assert_eq!(input_after(&[PadEvent::Button(button, 1.0), PadEvent::Button(button, 0.0)]), Input::default());
        }
    }

    #[test]
    fn only_the_trigger_gives_an_analogue_speed() {
        let speed = |button| input_after(&[PadEvent::Button(button, 1.0)]).rewind_speed.map(|speed| speed.value());
        assert_eq!((speed(Button::LeftTrigger2), speed(Button::LeftTrigger)), (Some(3.0), None));
    }

    #[test]
    fn an_unlisted_pads_z_axes_are_its_triggers_unless_they_are_a_stick() {
        let held = |axis, value, has| input_after(&[PadEvent::of_axis(axis, value, has)]).held;
        assert!(held(Axis::RightZ, 1.0, [true, false]).has(input::Button::Freeze));
        assert!(held(Axis::LeftZ, -0.5, [true, false]).has(input::Button::Rewind));
        for (value, has) in [(-1.0, [true, false]), (0.0, [false, false]), (0.0, [true, true])] {
            assert_eq!(held(Axis::RightZ, value, has), Input::default().held);
        }
    }

    #[test]
    fn a_stick_is_still_in_its_dead_zone_and_rises_evenly_beyond_it() {
        assert_eq!(stick(0.15, -0.15), (0.0, 0.0));
        assert_eq!(stick(0.55, 0.0), (0.5, 0.0));
        assert_eq!(stick(-0.9, 0.0), (-1.0, 0.0));
        assert_eq!(stick(0.0, 1.0), (0.0, -1.0));
    }

    #[test]
    fn a_diagonal_runs_at_full_speed_and_a_run_held_askew_does_not_climb() {
        assert_eq!(stick(0.7, -0.7), (1.0, 1.0));
        assert_eq!(stick(0.95, 0.3), (1.0, 0.0));
    }

    #[test]
    fn a_pad_that_is_plugged_in_again_starts_at_rest() {
        let changes =
            [PadEvent::Axis(Axis::LeftStickX, 1.0), PadEvent::Unplugged, PadEvent::Axis(Axis::LeftStickY, 0.01)];
        assert_eq!(input_after(&changes), Input::default());
    }
}
