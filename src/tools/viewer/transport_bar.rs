//! The viewer's panel: its buttons and their keys, the lamps that show the inputs, and the timeline.

use egui::{Button, Context, Key, Modifiers, RichText, Sense, Stroke, StrokeKind, Ui};
use strum::IntoEnumIterator;

use super::transport::{SECOND, Transport, ViewerCommand};
use super::{pad, timeline};
use crate::game::input::{self, Input, Seat};
use crate::game::recording::MomentKind;
use crate::ui::controls::Controls;
use crate::ui::panels::floating;
use crate::ui::panels::theme::{self, GOLD, INK, MUTED, RAISED};

/// Each key, with what it does alone and with Shift.
const KEYS: [(Key, ViewerCommand, ViewerCommand); 12] = [
    (Key::Space, ViewerCommand::TogglePause, ViewerCommand::TogglePause),
    (Key::ArrowLeft, ViewerCommand::Step(-1), ViewerCommand::Step(-SECOND)),
    (Key::ArrowRight, ViewerCommand::Step(1), ViewerCommand::Step(SECOND)),
    (Key::ArrowDown, ViewerCommand::Speed(-1), ViewerCommand::Speed(-1)),
    (Key::ArrowUp, ViewerCommand::Speed(1), ViewerCommand::Speed(1)),
    (Key::Home, ViewerCommand::Seek(0), ViewerCommand::Seek(0)),
    (Key::End, ViewerCommand::Seek(u32::MAX), ViewerCommand::Seek(u32::MAX)),
    (Key::D, ViewerCommand::Next(MomentKind::Death), ViewerCommand::Previous(MomentKind::Death)),
    (Key::R, ViewerCommand::Next(MomentKind::Rewind), ViewerCommand::Previous(MomentKind::Rewind)),
    (Key::H, ViewerCommand::ToggleBar, ViewerCommand::ToggleBar),
    (Key::T, ViewerCommand::TakeOver, ViewerCommand::TakeOver),
    (Key::Escape, ViewerCommand::Leave, ViewerCommand::Leave),
];

/// Gives what was asked for on this frame, and the bar's height in pixels.
pub fn show(
    egui: &Context,
    transport: &Transport,
    controls: &Controls,
    can_take_over: bool,
    debug: bool,
) -> (Vec<ViewerCommand>, u32) {
    // Space and the arrows are the viewer's, so no button may hold the keys.
    egui.memory_mut(|memory| memory.stop_text_input());
    let mut commands: Vec<ViewerCommand> = egui.input(|input| input.events.iter().filter_map(command_of).collect());
    commands.extend(pad::commands(controls));
    if transport.hides_bar {
        return (commands, 0);
    }
    let sim = transport.replay.shown().sim();
    let frame = egui::Frame::side_top_panel(&egui.style()).inner_margin(egui::Margin::symmetric(16, 8));
    let transport_bar = egui::TopBottomPanel::bottom("transport bar").frame(frame).show(egui, |ui| {
        commands.extend(timeline::show(ui, &transport.replay));
        ui.horizontal_wrapped(|ui| {
            buttons(ui, transport, &mut commands);
            ui.separator();
            jumps(ui, transport, &mut commands);
            ui.separator();
            let overlay = ui.add(theme::toggle("Overlay", debug)).on_hover_text("What the simulation sees");
            commands.extend(overlay.clicked().then_some(ViewerCommand::ToggleOverlay));
            let take_over = ui.add_enabled(can_take_over, theme::main_button("Take over"));
            commands.extend(
                take_over.on_hover_text("Play on from this tick (T)").clicked().then_some(ViewerCommand::TakeOver),
            );
            ui.separator();
            if !sim.level().is_for_two() {
                lamps(ui, sim.input());
            }
        });
        if sim.level().is_for_two() {
            ui.horizontal(|ui| {
                for seat in Seat::BOTH {
                    theme::note(ui, format!("Player {}", seat as u8 + 1));
                    lamps(ui, sim.inputs()[seat]);
                    ui.add_space(16.0);
                }
            });
        }
        if controls.uses_pad() {
            pad::show_legend(ui, controls);
        }
    });
    (commands, (transport_bar.response.rect.height() * egui.pixels_per_point()) as u32)
}

/// Stands in for the bar until the first press, so that nobody is handed a jump that is half over.
pub fn show_take_over_prompt(egui: &Context, way_back: &str) {
    let window = floating(egui, "take over");
    window.anchor(egui::Align2::CENTER_TOP, [0.0, 76.0]).default_width(380.0).show(egui, |ui| {
        ui.vertical_centered(|ui| {
            theme::heading(ui, "Your turn");
            theme::note(ui, format!("Play begins on your first press. {way_back} goes back to the replay."));
        });
    });
}

fn command_of(event: &egui::Event) -> Option<ViewerCommand> {
    let &egui::Event::Key { key, pressed: true, repeat, modifiers: Modifiers { shift, .. }, .. } = event else {
        return None;
    };
    let (_, alone, shifted) = KEYS.into_iter().find(|(bound, ..)| *bound == key)?;
    Some(if shift { shifted } else { alone }).filter(|command| !repeat || matches!(command, ViewerCommand::Step(_)))
}

fn buttons(ui: &mut Ui, transport: &Transport, commands: &mut Vec<ViewerCommand>) {
    let mut button = |ui: &mut Ui, text, help, command| {
        let button = ui.add(Button::new(text).min_size(egui::vec2(30.0, 0.0)));
        commands.extend(button.on_hover_text(help).clicked().then_some(command));
    };
    button(ui, "⏮", "To the start (Home)", ViewerCommand::Seek(0));
    button(ui, "⏴", "A tick back (Left; with Shift, a second)", ViewerCommand::Step(-1));
    button(ui, if transport.is_running() { "⏸" } else { "▶" }, "Play or pause (Space)", ViewerCommand::TogglePause);
    button(ui, "⏵", "A tick on (Right; with Shift, a second)", ViewerCommand::Step(1));
    button(ui, "⏭", "To the end (End)", ViewerCommand::Seek(u32::MAX));
    ui.separator();
    button(ui, "−", "Slower (Down)", ViewerCommand::Speed(-1));
    ui.add_sized([44.0, ui.spacing().interact_size.y], egui::Label::new(format!("{}×", transport.speed())));
    button(ui, "+", "Faster (Up)", ViewerCommand::Speed(1));
}

fn jumps(ui: &mut Ui, transport: &Transport, commands: &mut Vec<ViewerCommand>) {
    for (kind, name, key) in [(MomentKind::Death, "death", "D"), (MomentKind::Rewind, "rewind", "R")] {
        let text = RichText::new(format!("Next {name}")).color(timeline::colour_of(kind));
        let button = ui.add_enabled(transport.next(kind).is_some(), Button::new(text));
        let help = format!("{key}; with Shift, the one before");
        commands.extend(button.on_hover_text(help).clicked().then_some(ViewerCommand::Next(kind)));
    }
}

/// The input that led to the tick that is shown. An axis fills as far as it is pushed.
fn lamps(ui: &mut Ui, input: Input) {
    let (x, y) = (input.move_x.value(), input.move_y.value());
    let axes = [("⬅", -x), ("➡", x), ("⬆", -y), ("⬇", y)];
    let buttons = input::Button::iter().map(|button| (button.name(), f32::from(input.held.has(button))));
    ui.spacing_mut().item_spacing.x = 3.0;
    for (name, amount) in axes.into_iter().chain(buttons) {
        let ink = if amount >= 0.5 { INK } else { MUTED };
        let text = ui.painter().layout_no_wrap(name.into(), egui::FontId::proportional(11.0), ink);
        let (rect, _) = ui.allocate_exact_size(egui::vec2(text.size().x + 12.0, 20.0), Sense::hover());
        if amount > 0.0 {
            ui.painter().rect_filled(rect, 10.0, GOLD.gamma_multiply(amount));
        }
        ui.painter().rect_stroke(rect, 10.0, Stroke::new(1.0, RAISED), StrokeKind::Inside);
        ui.painter().galley(rect.center() - text.size() / 2.0, text, ink);
    }
    if let Some(speed) = input.rewind_speed {
        theme::note(ui, format!("{}×", speed.value()));
    }
}
