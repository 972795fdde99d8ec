//! The editor's commands. One table gives their shortcuts, their tooltips and the help.

use egui::{Key, KeyboardShortcut, ModifierNames, Modifiers};
use glam::IVec2;
use strum::EnumCount;

use super::previews::TILES;
use crate::tools::editor::model::Tool;

#[derive(Clone, Debug, PartialEq)]
pub enum EditorCommand {
    Use(Tool),
    Tile(usize),
    Pick,
    Save,
    Undo,
    Redo,
    Cut,
    Copy,
    Paste,
    Duplicate,
    Delete,
    SelectAll,
    Escape,
    Nudge(IVec2),
    Show(MapOverlay),
    Fit,
    Zoom(f32),
    Play,
    PlayHere,
    Solve,
    Watch,
    Help,
    Close,
}

/// Something drawn over the map, which can be turned off.
#[derive(Clone, Copy, Debug, PartialEq, EnumCount)]
pub enum MapOverlay {
    Grid,
    Links,
    Jump,
    Run,
    Route,
}

pub struct Shortcut {
    pub command: EditorCommand,
    pub name: &'static str,
    pub help: &'static str,
    shortcut: KeyboardShortcut,
}

const fn entry(
    modifiers: Modifiers,
    key: Key,
    command: EditorCommand,
    name: &'static str,
    help: &'static str,
) -> Shortcut {
    Shortcut { command, name, help, shortcut: KeyboardShortcut::new(modifiers, key) }
}

const PLAIN: Modifiers = Modifiers::NONE;
const CTRL: Modifiers = Modifiers::COMMAND;

#[rustfmt::skip]
pub static SHORTCUTS: &[Shortcut] = &[
    entry(PLAIN, Key::V, EditorCommand::Use(Tool::Select), "Select", "Choose things, and move them"),
    entry(PLAIN, Key::M, EditorCommand::Use(Tool::Area), "Area", "Choose part of the map, terrain and all"),
    entry(PLAIN, Key::B, EditorCommand::Use(Tool::Brush), "Brush", "Paint terrain"),
    entry(PLAIN, Key::R, EditorCommand::Use(Tool::Rectangle), "Rectangle", "Fill a rectangle with terrain"),
    entry(PLAIN, Key::F, EditorCommand::Use(Tool::Fill), "Fill", "Replace a connected area of one terrain"),
    entry(PLAIN, Key::E, EditorCommand::Use(Tool::Eraser), "Erase", "Erase, as the right button always does"),
    entry(PLAIN, Key::L, EditorCommand::Use(Tool::Link), "Link", "Link two things, such as a switch and a gate"),
    entry(PLAIN, Key::I, EditorCommand::Pick, "Pick", "Make more of what is under the pointer"),
    entry(PLAIN, Key::G, EditorCommand::Show(MapOverlay::Grid), "Grid", "Show the grid"),
    entry(PLAIN, Key::K, EditorCommand::Show(MapOverlay::Links), "Links", "Show the links"),
    entry(PLAIN, Key::J, EditorCommand::Show(MapOverlay::Jump), "Jump", "Show a full jump from under the pointer"),
    entry(PLAIN, Key::T, EditorCommand::Show(MapOverlay::Run), "Run", "Show ten seconds of running from the selection"),
    entry(PLAIN, Key::O, EditorCommand::Show(MapOverlay::Route), "Route", "Show the solution, and your last try"),
    entry(PLAIN, Key::Home, EditorCommand::Fit, "Fit", "Show the whole map"),
    entry(PLAIN, Key::P, EditorCommand::PlayHere, "Play here", "Play from the pointer"),
    entry(PLAIN, Key::F5, EditorCommand::Solve, "Solve", "Search longer for a solution"),
    entry(PLAIN, Key::W, EditorCommand::Watch, "Watch", "Watch the winning run"),
    entry(CTRL, Key::S, EditorCommand::Save, "Save", "Save"),
    entry(CTRL, Key::Z, EditorCommand::Undo, "Undo", "Undo"),
    entry(CTRL, Key::Y, EditorCommand::Redo, "Redo", "Redo"),
    entry(CTRL.plus(Modifiers::SHIFT), Key::Z, EditorCommand::Redo, "Redo", ""),
    entry(CTRL, Key::X, EditorCommand::Cut, "Cut", "Cut"),
    entry(CTRL, Key::C, EditorCommand::Copy, "Copy", "Copy"),
    entry(CTRL, Key::V, EditorCommand::Paste, "Paste", "Paste, where you click next"),
    entry(CTRL, Key::D, EditorCommand::Duplicate, "Duplicate", "Duplicate"),
    entry(PLAIN, Key::Delete, EditorCommand::Delete, "Delete", "Delete"),
    entry(CTRL, Key::A, EditorCommand::SelectAll, "Select all", "Select everything"),
    entry(PLAIN, Key::Escape, EditorCommand::Escape, "Cancel", "Cancel a drag, a tool or the selection"),
    entry(PLAIN, Key::F1, EditorCommand::Help, "Help", "List the keys"),
    entry(CTRL, Key::Q, EditorCommand::Close, "Close", "Leave the editor"),
];

impl Shortcut {
    pub fn keys(&self) -> String {
        self.shortcut.format(&ModifierNames::NAMES, cfg!(target_os = "macos"))
    }
}

impl EditorCommand {
    pub fn of_key(key: Key, held: Modifiers) -> Option<Self> {
        let is_it =
            |entry: &&Shortcut| entry.shortcut.logical_key == key && held.matches_exact(entry.shortcut.modifiers);
        SHORTCUTS.iter().find(is_it).map(|entry| entry.command.clone()).or_else(|| {
            Some(match key {
                _ if held.command => return None,
                Key::ArrowLeft => Self::Nudge(IVec2::NEG_X),
                Key::ArrowRight => Self::Nudge(IVec2::X),
                Key::ArrowUp => Self::Nudge(IVec2::NEG_Y),
                Key::ArrowDown => Self::Nudge(IVec2::Y),
                Key::Equals => Self::Zoom(1.25),
                Key::Minus => Self::Zoom(0.8),
                Key::Backspace => Self::Delete,
                _ => Self::Tile(key.name().parse::<usize>().ok()?.checked_sub(1).filter(|&tile| tile < TILES.len())?),
            })
        })
    }

    pub fn entry(&self) -> Option<&'static Shortcut> {
        SHORTCUTS.iter().find(|entry| entry.command == *self)
    }
}
