//! The viewer with a pad. One table gives what each button does, and the line that tells of them.

use egui::{RichText, Ui};

use super::transport::{SECOND, ViewerCommand};
use crate::game::config::{Bindable, PadButton};
use crate::game::recording::MomentKind::{Death, Rewind};
use crate::ui::controls::{Control, Controls, Nav};
use crate::ui::panels::theme::{GOLD, PAPER};

const BUTTONS: [(&str, &[(&str, ViewerCommand)]); 11] = [
    ("Pause", &[("South", ViewerCommand::TogglePause)]),
    ("Tick", &[("DpadLeft", ViewerCommand::Step(-1)), ("DpadRight", ViewerCommand::Step(1))]),
    ("Second", &[("LeftBumper", ViewerCommand::Step(-SECOND)), ("RightBumper", ViewerCommand::Step(SECOND))]),
    ("Speed", &[("DpadDown", ViewerCommand::Speed(-1)), ("DpadUp", ViewerCommand::Speed(1))]),
    ("Deaths", &[("LeftTrigger", ViewerCommand::Previous(Death)), ("RightTrigger", ViewerCommand::Next(Death))]),
    (
        "Rewinds",
        &[("RightStickLeft", ViewerCommand::Previous(Rewind)), ("RightStickRight", ViewerCommand::Next(Rewind))],
    ),
    ("Start, end", &[("RightStickUp", ViewerCommand::Seek(0)), ("RightStickDown", ViewerCommand::Seek(u32::MAX))]),
    ("Take over", &[("West", ViewerCommand::TakeOver)]),
    ("Overlay", &[("Select", ViewerCommand::ToggleOverlay)]),
    ("Hide", &[("North", ViewerCommand::ToggleBar)]),
    ("Leave", &[("East", ViewerCommand::Leave)]),
];

/// What the pad asked for on this frame.
pub fn commands(controls: &Controls) -> Vec<ViewerCommand> {
    let pressed = controls.presses().iter().filter_map(|control| match control {
        Control::Pad(button) => Some(button.name()),
        Control::Key(_) => None,
    });
    // Steps go on while they are held, as in a menu.
    let stepped = controls.navs().iter().filter(|_| controls.uses_pad()).filter_map(|nav| match nav {
        Nav::Left => Some("DpadLeft"),
        Nav::Right => Some("DpadRight"),
        Nav::PageUp => Some("LeftBumper"),
        Nav::PageDown => Some("RightBumper"),
        _ => None,
    });
    let pressed = pressed.filter_map(command_of).filter(|command| !matches!(command, ViewerCommand::Step(_)));
    pressed.chain(stepped.filter_map(command_of)).collect()
}

fn command_of(button: &str) -> Option<ViewerCommand> {
    let name = match button {
        "Start" => "South",
        "StickUp" => "DpadUp",
        "StickDown" => "DpadDown",
        name => name,
    };
    BUTTONS.iter().flat_map(|(_, buttons)| *buttons).find(|(bound, _)| *bound == name).map(|&(_, command)| command)
}

pub fn show_legend(ui: &mut Ui, controls: &Controls) {
    ui.horizontal_wrapped(|ui| {
        for (does, buttons) in BUTTONS {
            let label = |(name, _): &(&'static str, _)| controls.cap(Control::Pad(PadButton::from_listed(name))).label;
            let labels: Vec<String> = buttons.iter().map(label).collect();
            // "RS ← RS →" is "RS ← →".
            let words = labels.iter().flat_map(|label| label.split(' '));
            let mut words: Vec<&str> = words.filter(|&word| word != "D-pad").collect();
            if words.len() == 4 {
                words.remove(2);
            }
            ui.label(RichText::new(words.join(" ")).size(14.0).color(GOLD));
            ui.label(RichText::new(does).size(14.0).color(PAPER));
            ui.add_space(8.0);
        }
    });
}
