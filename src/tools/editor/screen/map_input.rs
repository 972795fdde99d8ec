//! The mouse and the keys over the map. Events are taken in order, so a quick hand loses nothing to a slow frame.

use egui::{Context, CursorIcon, Event, Key, Modifiers, Order, PointerButton, Pos2};
use glam::vec2;

use super::Editor;
use super::commands::EditorCommand;
use crate::game::config::Action;
use crate::tools::editor::model::handles::Grip;
use crate::tools::editor::model::{MapPointer, Tool};
use crate::ui::Shell;

/// A handle's radius, in points.
const REACH: f32 = 7.0;
const ZOOM_PER_NOTCH: f32 = 1.15;
/// In points.
const PAN_PER_NOTCH: f32 = 60.0;

#[derive(Default)]
pub struct MapInput {
    /// Missing while it is over a panel.
    pub pointer: Option<MapPointer>,
    at: Option<Pos2>,
    /// The button that is dragging the map about.
    panning: Option<PointerButton>,
    /// Whether a field or a list had the keys when the last frame ended.
    was_typing: bool,
    /// False until the arrows that were held in the game have been let go, so that their repeats nudge nothing.
    pub has_let_go: bool,
}

impl Editor {
    pub(super) fn take_input(&mut self, egui: &Context, shell: &mut Shell) {
        let (events, held, space) =
            egui.input(|input| (input.events.clone(), input.modifiers, input.key_down(Key::Space)));
        let has_list = egui.memory(|memory| memory.any_popup_open());
        let is_busy = egui.wants_keyboard_input() || has_list;
        let has_dialog = self.dialog.is_some();
        let is_typing = std::mem::replace(&mut self.hand.was_typing, is_busy || has_dialog) || is_busy;
        for event in events.into_iter().filter(|_| !has_dialog) {
            match event {
                Event::PointerMoved(to) => self.move_pointer(to, held),
                Event::PointerButton { pos, button, pressed: true, modifiers }
                    if !has_list && self.is_on_the_map(egui, pos) =>
                {
                    self.finish_typing();
                    self.hand.at = Some(pos);
                    self.press(button, self.pointer_at(pos, modifiers), space && !is_typing, modifiers.alt);
                }
                Event::PointerButton { button, pressed: false, .. } if self.hand.panning == Some(button) => {
                    self.hand.panning = None
                }
                Event::PointerButton { pos, pressed: false, modifiers, .. } => {
                    self.bench.release(self.pointer_at(pos, modifiers))
                }
                Event::MouseWheel { delta, modifiers, .. } => self.turn_wheel(egui, delta, modifiers),
                Event::Key { key, pressed: true, modifiers, .. } => {
                    self.locate_pointer(egui, held);
                    let command =
                        EditorCommand::of_key(key, modifiers).filter(|it| !is_typing || *it == EditorCommand::Save);
                    let command = command.filter(|it| self.hand.has_let_go || !matches!(it, EditorCommand::Nudge(_)));
                    command.into_iter().for_each(|command| self.obey(command, shell));
                }
                _ => {}
            }
            self.camera.shift(std::mem::take(&mut self.bench.displaced).as_vec2());
        }
        let directions = [Action::Left, Action::Right, Action::Up, Action::Down];
        self.hand.has_let_go |= !directions.into_iter().any(|action| shell.controls.is_held(action));
        self.camera.stay_near(self.bench.plan().bounds());
        self.locate_pointer(egui, held);
        if let Some(pointer) = self.hand.pointer {
            // The map may have moved under a pointer that has not.
            self.bench.drag(pointer);
            egui.set_cursor_icon(if self.hand.panning.is_some() || space {
                CursorIcon::Move
            } else {
                self.cursor(pointer)
            });
        }
    }

    fn is_on_the_map(&self, egui: &Context, at: Pos2) -> bool {
        let is_covered = egui.layer_id_at(at).is_some_and(|layer| layer.order != Order::Background);
        self.camera.viewport.contains(at) && !is_covered && self.dialog.is_none()
    }

    fn pointer_at(&self, at: Pos2, held: Modifiers) -> MapPointer {
        MapPointer { at: self.camera.to_map(at), reach: self.reach(), shift: held.shift, command: held.command }
    }

    /// A handle's radius, in tiles.
    pub(super) fn reach(&self) -> f32 {
        REACH / self.camera.zoom
    }

    fn locate_pointer(&mut self, egui: &Context, held: Modifiers) {
        let at = self.hand.at.filter(|&at| self.bench.is_dragging() || self.is_on_the_map(egui, at));
        self.hand.pointer = at.map(|at| self.pointer_at(at, held));
    }

    fn move_pointer(&mut self, to: Pos2, held: Modifiers) {
        if let (Some(from), Some(_)) = (self.hand.at.replace(to), self.hand.panning) {
            self.camera.shift(self.camera.to_map(from) - self.camera.to_map(to));
        }
        if self.bench.is_stroking() {
            self.bench.drag(self.pointer_at(to, held));
        }
    }

    fn press(&mut self, button: PointerButton, pointer: MapPointer, space: bool, alt: bool) {
        match button {
            PointerButton::Primary if alt => self.bench.pick(pointer.cell()),
            PointerButton::Primary if !space => self.bench.press(pointer),
            PointerButton::Secondary => self.bench.press_to_erase(pointer),
            _ => self.hand.panning = Some(button),
        }
    }

    fn turn_wheel(&mut self, egui: &Context, notches: egui::Vec2, held: Modifiers) {
        let Some(at) = self.hand.at.filter(|&at| self.is_on_the_map(egui, at)) else { return };
        let (sideways, inwards) = if held.shift { (notches.x + notches.y, 0.0) } else { (notches.x, notches.y) };
        self.camera.shift(vec2(-sideways * PAN_PER_NOTCH / self.camera.zoom, 0.0));
        self.camera.zoom_about(at, ZOOM_PER_NOTCH.powf(inwards));
    }

    fn cursor(&self, pointer: MapPointer) -> CursorIcon {
        let item = self.bench.plan().item_at(pointer.cell());
        match (self.bench.grip_at(pointer), self.bench.tool()) {
            (Some(Grip::Side(side) | Grip::MapSide(side)), _) if side.x != 0 => CursorIcon::ResizeHorizontal,
            (Some(Grip::Side(_) | Grip::MapSide(_)), _) => CursorIcon::ResizeVertical,
            (Some(_), _) => CursorIcon::PointingHand,
            _ if item.is_some_and(|item| self.bench.can_link(item)) => CursorIcon::PointingHand,
            (_, Tool::Select | Tool::Place(_)) if item.is_some() => CursorIcon::Move,
            _ => CursorIcon::Default,
        }
    }

    /// What the mouse would do now.
    pub(super) fn hint(&self) -> String {
        let grip = self.hand.pointer.and_then(|pointer| self.bench.grip_at(pointer));
        let hint = match (grip, self.bench.linking, self.bench.tool()) {
            (_, Some(first), _) if first.kind.is_switch() => {
                "Click the gate, platform, anchor or cannon that it is to work, or to stop working"
            }
            (_, Some(_), _) => "Click the lever or plate that is to work it, or to stop working it",
            (Some(Grip::Point(_)), ..) => {
                "Drag this point of the path, with Shift for quarter tiles. Right-click removes it"
            }
            (Some(Grip::NewPoint), ..) => "Drag out another point of the path",
            (Some(Grip::Socket), ..) => "Drag or click to link it",
            (Some(Grip::Side(_)), ..) => "Drag to resize it",
            (Some(Grip::MapSide(_)), ..) => "Drag to resize the map",
            (.., Tool::Select) => {
                "Drag to move or select. Ctrl-drag copies. The wheel zooms, and the middle button or Space pans"
            }
            (.., Tool::Region) => "Drag out a region, then drag it to move it, or Ctrl-drag to copy it",
            (.., Tool::Brush) => "Drag to paint, with Shift for a rectangle. The right button erases",
            (.., Tool::Rectangle) => "Drag out a rectangle. Shift and the right button erase one",
            (.., Tool::Fill) => "Click to replace all like terrain that touches",
            (.., Tool::Eraser) => "Drag to erase, with Shift for a rectangle",
            (.., Tool::Link) => "Click a lever or plate, then what it is to work",
            (.., Tool::Paste) => "Click to set the copy down",
            (.., Tool::Place(pattern)) => {
                let sizing = if pattern.kind.spans_cells() { ", or drag out its size" } else { "" };
                return format!("Click to place the {}{sizing}. The right button erases", pattern.name());
            }
        };
        hint.to_owned()
    }
}
