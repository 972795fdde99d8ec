use super::*;
use crate::common::files::Source;
use crate::game::input::{Button, Input};

/// Controls and a latch, driven as the game drives them.
struct Rig {
    controls: Controls,
    latch: Latch,
}

impl Rig {
    fn new(config: &str) -> Self {
        let config = Config::default().overlaid(&Source::new("config.toml", config)).unwrap();
        Self { controls: Controls::new(Arc::new(config)), latch: Latch::default() }
    }

    fn frame(&mut self, signals: &[Signal]) -> &mut Self {
        self.controls.begin_frame(0.01, signals.iter().copied());
        self.latch.note(&self.controls);
        self
    }

    fn tick(&mut self) -> Input {
        self.latch.take(&self.controls)
    }

    fn held<const TICKS: usize>(&mut self, button: Button) -> [bool; TICKS] {
        std::array::from_fn(|_| self.tick().held.has(button))
    }
}

fn down(name: &str) -> Signal {
    Signal::Key { key: KeyboardKey::named(name).unwrap(), code: 0, down: true }
}

fn up(name: &str) -> Signal {
    Signal::Key { key: KeyboardKey::named(name).unwrap(), code: 0, down: false }
}

fn pad(name: &str, amount: f32) -> Signal {
    Signal::Pad { pad: 3, maker: Maker::PlayStation, button: PadButton::named(name).unwrap(), amount }
}

#[test]
fn a_tap_between_two_ticks_lasts_one_tick() {
    let mut rig = Rig::new("");
    rig.frame(&[down("Space"), down("Right")]).frame(&[up("Space"), up("Right")]).frame(&[]);
    let (first, second) = (rig.tick(), rig.tick());
    assert!(first.held.has(Button::Jump) && first.move_x.value() == 1.0);
    assert_eq!(second, Input::default());
}

#[test]
fn two_taps_in_one_frame_are_two_presses() {
    let mut rig = Rig::new("");
    assert_eq!(rig.frame(&[down("F"), up("F"), down("F"), up("F")]).held(Button::Freeze), [true, false, true, false]);
}

#[test]
fn a_release_too_short_for_a_tick_is_still_seen() {
    let mut rig = Rig::new("");
    rig.frame(&[down("Space"), down("Down")]).tick();
    rig.frame(&[up("Space"), up("Down"), down("Space"), down("Down")]);
    assert_eq!(rig.tick(), Input::default());
    let again = rig.tick();
    assert!(again.held.has(Button::Jump) && again.move_y.direction() == 1);
}

#[test]
fn the_key_that_closed_a_menu_does_not_jump_but_a_direction_carries_over() {
    let mut rig = Rig::new("");
    rig.controls.begin_frame(0.01, [down("Space"), down("D")]);
    let input = rig.frame(&[]).tick();
    assert!(!input.held.has(Button::Jump) && input.move_x.value() == 1.0);
}

#[test]
fn of_two_opposite_keys_the_later_wins() {
    let mut rig = Rig::new("");
    assert_eq!(rig.frame(&[down("Right")]).tick().move_x.value(), 1.0);
    assert_eq!(rig.frame(&[down("Left")]).tick().move_x.value(), -1.0);
    assert_eq!(rig.frame(&[up("Left")]).tick().move_x.value(), 1.0);
}

#[test]
fn restart_needs_a_hold_and_fires_once() {
    let mut rig = Rig::new("");
    assert!(!rig.frame(&[down("R")]).held::<10>(Button::Restart).contains(&true));
    assert!(!rig.frame(&[up("R")]).held::<60>(Button::Restart).contains(&true));
    assert_eq!(rig.frame(&[down("R")]).held::<120>(Button::Restart).iter().filter(|&&held| held).count(), 1);
}

#[test]
fn a_toggled_rewind_lasts_from_one_press_to_the_next() {
    let mut rig = Rig::new("accessibility.rewind_toggles = true");
    assert_eq!(rig.frame(&[down("Shift"), up("Shift")]).held(Button::Rewind), [true; 5]);
    assert_eq!(rig.frame(&[down("Shift")]).held(Button::Rewind), [false; 5]);
}

#[test]
fn the_rewinds_speed_follows_the_trigger_until_a_gear_is_chosen() {
    let mut rig = Rig::new("[analogue]\nslowest_rewind = 0.25\nfastest_rewind = 4");
    let mut speed = |signal| rig.frame(&[signal]).tick().rewind_speed.map(|speed| speed.value());
    assert_eq!(speed(pad("LeftTrigger", 0.1)), Some(0.25));
    assert_eq!(speed(pad("LeftTrigger", 0.55)), Some(1.0));
    assert_eq!(speed(pad("LeftTrigger", 1.0)), Some(4.0));
    assert_eq!(speed(pad("DpadDown", 1.0)), None);
    assert_eq!(speed(pad("DpadDown", 0.0)), None);
    assert_eq!(speed(pad("LeftTrigger", 0.0)), None);
    assert_eq!(speed(pad("LeftTrigger", 1.0)), Some(4.0));
}

#[test]
fn unplugging_the_pad_lets_go_of_it_and_pauses() {
    let mut rig = Rig::new("");
    assert_eq!(rig.frame(&[pad("StickRight", 0.4), pad("South", 1.0)]).tick().move_x.value(), 0.4);
    assert_eq!(rig.frame(&[Signal::Unplugged { pad: 3 }]).tick(), Input::default());
    assert!(rig.controls.wants_pause());
}

#[test]
fn losing_the_focus_lets_go_of_everything_and_pauses() {
    let mut rig = Rig::new("");
    rig.frame(&[down("Shift"), down("Left")]).tick();
    assert_eq!(rig.frame(&[Signal::Focus(false), pad("South", 1.0)]).tick(), Input::default());
    assert!(rig.frame(&[]).controls.wants_pause());
    assert!(rig.frame(&[Signal::Focus(true), down("Shift")]).tick().held.has(Button::Rewind));
}

#[test]
fn a_focus_that_is_handed_straight_back_does_not_pause() {
    let mut rig = Rig::new("");
    for signals in [&[Signal::Focus(false), Signal::Focus(true)][..], &[Signal::Focus(false)], &[Signal::Focus(true)]] {
        assert!(!rig.frame(signals).controls.wants_pause());
    }
}

#[test]
fn prompts_name_the_binding_on_the_device_used_last() {
    let mut rig = Rig::new("keys.jump = ['K', 'Space']");
    let mut jump = |signal| rig.frame(&[signal]).controls.labels()["jump"].label.clone();
    assert_eq!(jump(pad("StickLeft", 0.1)), "K");
    assert_eq!(jump(pad("StickLeft", 0.9)), "Cross");
    assert_eq!(jump(down("A")), "K");
}

#[test]
fn menus_answer_their_fixed_keys_whatever_is_bound() {
    let mut rig = Rig::new("[keys]\njump = 'Down'\ndown = []\npause = []");
    assert_eq!(
        rig.frame(&[down("Down"), down("Enter"), down("Escape")]).controls.navs(),
        [Nav::Down, Nav::Accept, Nav::Back]
    );
    assert!(rig.controls.wants_pause());
}

#[test]
fn a_held_direction_repeats_in_menus() {
    let mut rig = Rig::new("");
    rig.frame(&[down("S")]);
    let mut steps_in = |frames| (0..frames).map(|_| rig.frame(&[]).controls.navs().len()).sum::<usize>();
    assert_eq!(steps_in(30), 0);
    assert!(steps_in(50) >= 5);
}

#[test]
fn prompts_give_the_letter_that_is_printed_on_the_key() {
    let labels = |typed: &str| {
        let mut rig = Rig::new("[keys]\njump = 'Semicolon'\nuse = '2'\nring = 'Minus'");
        rig.controls.layout = KeyboardLayout::new("q;2-/".chars().zip(typed.chars()));
        ["possess", "jump", "use", "ring", "rewind"].map(|name| rig.controls.labels()[name].label.clone()).join(" ")
    };
    assert_eq!(labels("amé)!"), "A M 2 ) Shift", "French");
    assert_eq!(labels("qö2ß-"), "Q Ö 2 ß Shift", "German");
    assert_eq!(labels("йж2-."), "Q ; 2 - Shift", "Russian");
    assert_eq!(labels("/ף2-."), "Q ; 2 - Shift", "Hebrew");
}

#[test]
fn while_text_is_typed_only_function_keys_do_what_they_are_bound_to() {
    let mut rig = Rig::new("keys.fullscreen = ['Space', 'F', 'F11']");
    rig.controls.is_typing = true;
    assert!(!rig.frame(&[down("Space"), down("F")]).controls.was_pressed(Action::Fullscreen));
    assert!(rig.frame(&[down("F11")]).controls.was_pressed(Action::Fullscreen));
}

/// What each of two players at one screen presses, after these signals.
fn shared(controls: &mut Controls, signals: &[Signal]) -> [(f32, bool); 2] {
    controls.begin_frame(0.01, [Signal::Focus(false), Signal::Focus(true)].iter().chain(signals).copied());
    Seat::BOTH.map(|seat| {
        let mut latch = Latch::sharing(seat);
        latch.note(controls);
        let input = latch.take(controls);
        (input.move_x.value(), input.held.has(Button::Jump))
    })
}

#[test]
fn two_share_a_keyboard_until_pads_take_their_seats() {
    let (controls, idle) = (&mut Rig::new("").controls, (0.0, false));
    let jump_labels = |controls: &Controls| ["p1.jump", "p2.jump"].map(|name| controls.labels()[name].label.clone());
    assert_eq!(shared(controls, &[down("A"), down("Space"), down("Right")]), [(-1.0, true), (1.0, false)]);
    assert_eq!(jump_labels(controls), ["Space", "L"]);
    assert_eq!(shared(controls, &[pad("South", 1.0), down("Left")]), [(-1.0, false), (0.0, true)]);
    assert_eq!(jump_labels(controls), ["Space", "Cross"]);
    assert_eq!(shared(controls, &[down("L"), down("Left")]), [idle, (-1.0, true)], "a key of theirs takes it back");

    let other = Signal::Pad { pad: 8, maker: Maker::Xbox, button: PadButton::named("South").unwrap(), amount: 1.0 };
    assert_eq!(shared(controls, &[other, pad("DpadRight", 1.0)]), [(0.0, true), (1.0, false)]);
    assert_eq!(shared(controls, &[Signal::Unplugged { pad: 3 }, other]), [(0.0, true), idle]);
}
