//! The mouse and the keys over the map. Events are taken in order, so a quick gesture loses nothing to a slow frame.

use egui::{Context, CursorIcon, Event, Key, Modifiers, Order, PointerButton, Pos2};
use glam::vec2;

use super::shortcuts::EditorCommand;
use super::state::Editor;
use crate::game::config::Action;
use crate::tools::editor::model::handles::HandleKind;
use crate::tools::editor::model::{HingePart, LinkRole, MapPointer, Tool};
use crate::ui::Shell;

/// A handle's radius, in points.
const HANDLE_RADIUS: f32 = 7.0;
const ZOOM_PER_NOTCH: f32 = 1.15;
/// In points.
const PAN_PER_NOTCH: f32 = 60.0;

impl Editor {
    pub(super) fn take_input(&mut self, egui: &Context, shell: &mut Shell) {
        let (events, held, space) =
            egui.input(|input| (input.events.clone(), input.modifiers, input.key_down(Key::Space)));
        let has_list = egui.memory(|memory| memory.any_popup_open());
        let is_busy = egui.wants_keyboard_input() || has_list;
        let has_dialog = self.dialog.is_some();
        let is_typing = std::mem::replace(&mut self.input.was_typing, is_busy || has_dialog) || is_busy;
        for event in events.into_iter().filter(|_| !has_dialog) {
            match event {
                Event::PointerMoved(to) => self.move_pointer(to, held),
                Event::PointerButton { pos, button, pressed: true, modifiers }
                    if !has_list && self.is_on_the_map(egui, pos) =>
                {
                    self.finish_typing();
                    self.input.at = Some(pos);
                    self.press(button, self.pointer_at(pos, modifiers), space && !is_typing, modifiers.alt);
                }
                Event::PointerButton { button, pressed: false, .. } if self.input.panning == Some(button) => {
                    self.input.panning = None
                }
                Event::PointerButton { pos, pressed: false, modifiers, .. } => {
                    self.workspace.release(self.pointer_at(pos, modifiers))
                }
                Event::MouseWheel { delta, modifiers, .. } => self.turn_wheel(egui, delta, modifiers),
                Event::Key { key, pressed: true, modifiers, .. } => {
                    self.locate_pointer(egui, held);
                    let command =
                        EditorCommand::of_key(key, modifiers).filter(|it| !is_typing || *it == EditorCommand::Save);
                    let command =
                        command.filter(|it| self.input.arrows_were_released || !matches!(it, EditorCommand::Nudge(_)));
                    command.into_iter().for_each(|command| self.run_command(command, shell));
                }
                _ => {}
            }
            self.camera.shift(std::mem::take(&mut self.workspace.camera_shift).as_vec2());
        }
        let directions = [Action::Left, Action::Right, Action::Up, Action::Down];
        self.input.arrows_were_released |= !directions.into_iter().any(|action| shell.controls.is_held(action));
        self.camera.stay_near(self.workspace.layout().bounds());
        self.locate_pointer(egui, held);
        if let Some(pointer) = self.input.pointer {
            // The map may have moved under a pointer that has not.
            self.workspace.drag(pointer);
            egui.set_cursor_icon(if self.input.panning.is_some() || space {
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
        MapPointer {
            at: self.camera.to_map(at),
            handle_radius: self.handle_radius(),
            shift: held.shift,
            command: held.command,
        }
    }

    /// A handle's radius, in tiles.
    pub(super) fn handle_radius(&self) -> f32 {
        HANDLE_RADIUS / self.camera.zoom
    }

    fn locate_pointer(&mut self, egui: &Context, held: Modifiers) {
        let at = self.input.at.filter(|&at| self.workspace.is_dragging() || self.is_on_the_map(egui, at));
        self.input.pointer = at.map(|at| self.pointer_at(at, held));
    }

    fn move_pointer(&mut self, to: Pos2, held: Modifiers) {
        if let (Some(from), Some(_)) = (self.input.at.replace(to), self.input.panning) {
            self.camera.shift(self.camera.to_map(from) - self.camera.to_map(to));
        }
        if self.workspace.is_stroking() {
            self.workspace.drag(self.pointer_at(to, held));
        }
    }

    fn press(&mut self, button: PointerButton, pointer: MapPointer, space: bool, alt: bool) {
        match button {
            PointerButton::Primary if alt => self.workspace.pick(pointer.cell()),
            PointerButton::Primary if !space => self.workspace.press(pointer),
            PointerButton::Secondary => self.workspace.press_to_erase(pointer),
            _ => self.input.panning = Some(button),
        }
    }

    fn turn_wheel(&mut self, egui: &Context, notches: egui::Vec2, held: Modifiers) {
        let Some(at) = self.input.at.filter(|&at| self.is_on_the_map(egui, at)) else { return };
        let (sideways, inwards) = if held.shift { (notches.x + notches.y, 0.0) } else { (notches.x, notches.y) };
        self.camera.shift(vec2(-sideways * PAN_PER_NOTCH / self.camera.zoom, 0.0));
        self.camera.zoom_about(at, ZOOM_PER_NOTCH.powf(inwards));
    }

    fn cursor(&self, pointer: MapPointer) -> CursorIcon {
        let item = self.workspace.item_to_grab(pointer.cell());
        match (self.workspace.handle_at(pointer), self.workspace.tool()) {
            (Some(HandleKind::Side(side) | HandleKind::MapSide(side)), _) if side.x != 0 => {
                CursorIcon::ResizeHorizontal
            }
            (Some(HandleKind::Side(_) | HandleKind::MapSide(_)), _) => CursorIcon::ResizeVertical,
            (Some(_), _) => CursorIcon::PointingHand,
            _ if item.is_some_and(|item| self.workspace.can_link(item)) => CursorIcon::PointingHand,
            (_, Tool::Select | Tool::Place(_)) if item.is_some() => CursorIcon::Move,
            _ => CursorIcon::Default,
        }
    }

    /// What the mouse would do now.
    pub(super) fn hint(&self) -> String {
        let kind = self.input.pointer.and_then(|pointer| self.workspace.handle_at(pointer));
        let hint = match (kind, self.workspace.linking.as_ref().map(|link| link.role), self.workspace.tool()) {
            (_, Some(LinkRole::Key(field)), _) => {
                return format!("Click a thing marked in blue to set “{}”. Esc cancels", field.key);
            }
            (_, Some(_), _) => "Click a thing marked in blue to link it, or to unlink it. Esc cancels",
            (Some(HandleKind::Point(_)), ..) => {
                "Drag this point of the path, with Shift for quarter tiles. Right-click removes it"
            }
            (Some(HandleKind::NewPoint), ..) => "Drag out another point of the path",
            (Some(HandleKind::Link(LinkRole::Key(field))), ..) => {
                return format!("Drag to the thing that it {}", field.key);
            }
            (Some(HandleKind::Link(_)), ..) => "Drag from a switch to what it works, or the other way",
            (Some(HandleKind::Hinge(part)), ..) => match part {
                HingePart::Pivot => "Drag the pivot, with Shift for small steps. Right-click makes the plank loose",
                HingePart::Angle => "Drag to tilt it, with Shift for single degrees. Right-click levels it",
                HingePart::Stop(_) => "Drag to set its swing, or with Ctrl just this stop. Right-click frees it",
                HingePart::Tie => "Drag the knot along the plank, with Shift for small steps",
            },
            (Some(HandleKind::Side(_)), ..) => "Drag to resize it",
            (Some(HandleKind::MapSide(_)), ..) => "Drag to resize the map",
            (.., Tool::Select) => {
                "Drag to move or select. Ctrl-drag copies. The wheel zooms, and the middle button or Space pans"
            }
            (.., Tool::Area) => "Drag out an area, then drag it to move it, or Ctrl-drag to copy it",
            (.., Tool::Brush) => "Drag to paint, with Shift for a rectangle. The right button erases",
            (.., Tool::Rectangle) => "Drag out a rectangle. Shift and the right button erase one",
            (.., Tool::Fill) => "Click to replace a connected area of one terrain",
            (.., Tool::Eraser) => "Drag to erase, with Shift for a rectangle",
            (.., Tool::Link) => "Click a thing, then the thing to link it to",
            (.., Tool::Paste) => "Click to set the copy down",
            (.., Tool::Place(template)) => {
                if let Some((field, _)) = template.kind.link_fields().find(|(field, _)| field.required) {
                    return format!(
                        "Drag from where the {} is fixed to the thing that it {}",
                        template.name(),
                        field.key
                    );
                }
                let sizing = if template.kind.spans_cells() { ", or drag out its size" } else { "" };
                return format!("Click to place the {}{sizing}. The right button erases", template.name());
            }
        };
        hint.to_owned()
    }
}
