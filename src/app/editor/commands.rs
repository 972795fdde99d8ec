//! What the keys and the toolbar's buttons do. One table gives the shortcuts, the tooltips and the help.

use egui::{Key, KeyboardShortcut, ModifierNames, Modifiers};
use glam::IVec2;

use super::specimens::TILES;
use super::{Dialog, Editor};
use crate::app::App;
use crate::editor::Tool;

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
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
    Show(Layer),
    Fit,
    Zoom(f32),
    Play,
    PlayHere,
    Solve,
    Help,
    Close,
}

/// Something drawn over the map, which can be turned off.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Layer {
    Grid,
    Links,
    Jump,
    Run,
    Route,
}

pub struct Entry {
    pub command: Command,
    pub name: &'static str,
    pub help: &'static str,
    shortcut: KeyboardShortcut,
}

const fn entry(modifiers: Modifiers, key: Key, command: Command, name: &'static str, help: &'static str) -> Entry {
    Entry { command, name, help, shortcut: KeyboardShortcut::new(modifiers, key) }
}

const PLAIN: Modifiers = Modifiers::NONE;
const CTRL: Modifiers = Modifiers::COMMAND;

#[rustfmt::skip]
pub static ENTRIES: [Entry; 29] = [
    entry(PLAIN, Key::V, Command::Use(Tool::Select), "Select", "Choose things, and move them"),
    entry(PLAIN, Key::M, Command::Use(Tool::Region), "Region", "Choose part of the map, terrain and all"),
    entry(PLAIN, Key::B, Command::Use(Tool::Brush), "Brush", "Paint terrain"),
    entry(PLAIN, Key::R, Command::Use(Tool::Rectangle), "Rectangle", "Fill a rectangle with terrain"),
    entry(PLAIN, Key::F, Command::Use(Tool::Fill), "Fill", "Replace all like terrain that touches"),
    entry(PLAIN, Key::E, Command::Use(Tool::Eraser), "Erase", "Erase, as the right button always does"),
    entry(PLAIN, Key::L, Command::Use(Tool::Link), "Link", "Join a switch to what it works"),
    entry(PLAIN, Key::I, Command::Pick, "Pick", "Make more of what is under the pointer"),
    entry(PLAIN, Key::G, Command::Show(Layer::Grid), "Grid", "Show the grid"),
    entry(PLAIN, Key::K, Command::Show(Layer::Links), "Links", "Show what each switch works"),
    entry(PLAIN, Key::J, Command::Show(Layer::Jump), "Jump", "Show a full jump from under the pointer"),
    entry(PLAIN, Key::T, Command::Show(Layer::Run), "Run", "Show ten seconds of running from the selection"),
    entry(PLAIN, Key::O, Command::Show(Layer::Route), "Route", "Show the solution, and your last try"),
    entry(PLAIN, Key::Home, Command::Fit, "Fit", "Show the whole map"),
    entry(PLAIN, Key::P, Command::PlayHere, "Play here", "Play from the pointer"),
    entry(PLAIN, Key::F5, Command::Solve, "Solve", "Search hard for a solution"),
    entry(CTRL, Key::S, Command::Save, "Save", "Save"),
    entry(CTRL, Key::Z, Command::Undo, "Undo", "Undo"),
    entry(CTRL, Key::Y, Command::Redo, "Redo", "Redo"),
    entry(CTRL.plus(Modifiers::SHIFT), Key::Z, Command::Redo, "Redo", ""),
    entry(CTRL, Key::X, Command::Cut, "Cut", "Cut"),
    entry(CTRL, Key::C, Command::Copy, "Copy", "Copy"),
    entry(CTRL, Key::V, Command::Paste, "Paste", "Paste, where you click next"),
    entry(CTRL, Key::D, Command::Duplicate, "Duplicate", "Duplicate"),
    entry(PLAIN, Key::Delete, Command::Delete, "Delete", "Delete"),
    entry(CTRL, Key::A, Command::SelectAll, "Select all", "Select everything"),
    entry(PLAIN, Key::Escape, Command::Escape, "Cancel", "Cancel a drag, a tool or the selection"),
    entry(PLAIN, Key::F1, Command::Help, "Help", "List the keys"),
    entry(CTRL, Key::Q, Command::Close, "Close", "Leave the editor"),
];

impl Entry {
    pub fn keys(&self) -> String {
        self.shortcut.format(&ModifierNames::NAMES, cfg!(target_os = "macos"))
    }
}

impl Command {
    pub fn of_key(key: Key, held: Modifiers) -> Option<Self> {
        let is_it = |entry: &&Entry| entry.shortcut.logical_key == key && held.matches_exact(entry.shortcut.modifiers);
        ENTRIES.iter().find(is_it).map(|entry| entry.command.clone()).or_else(|| {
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

    pub fn entry(&self) -> Option<&'static Entry> {
        ENTRIES.iter().find(|entry| entry.command == *self)
    }
}

impl Editor {
    pub(super) fn obey(&mut self, command: Command, app: &mut App) {
        let bench = &mut self.bench;
        match command {
            Command::Use(tool) => bench.take_up(tool),
            Command::Tile(index) => bench.choose_tile(TILES[index].0),
            Command::Pick => self.hand.pointer.into_iter().for_each(|pointer| bench.pick(pointer.cell())),
            Command::Save => drop(self.save()),
            Command::Undo => bench.undo(),
            Command::Redo => bench.redo(),
            Command::Cut => {
                bench.copy();
                bench.delete();
            }
            Command::Copy => bench.copy(),
            Command::Paste => bench.paste(),
            Command::Duplicate => bench.duplicate(),
            Command::Delete => bench.delete(),
            Command::SelectAll => bench.select_all(),
            Command::Escape => bench.escape(),
            Command::Nudge(by) if bench.selection.is_empty() => {
                self.camera.shift(by.as_vec2() * 80.0 / self.camera.zoom)
            }
            Command::Nudge(by) => bench.nudge(by),
            Command::Show(layer) => self.layers[layer as usize] ^= true,
            Command::Fit => self.fit(0.0),
            Command::Zoom(factor) => self.camera.zoom_about(self.camera.viewport.center(), factor),
            Command::Play => self.play(app, None),
            Command::PlayHere => match self.hand.pointer {
                Some(pointer) => self.play(app, Some(pointer.cell())),
                None => self.warn("Point at the map first"),
            },
            Command::Solve => self.checks.search_hard(),
            Command::Help => self.dialog = Some(Dialog::Help),
            Command::Close => self.is_closing = self.ask_to_close(),
        }
    }

    pub(super) fn shows(&self, layer: Layer) -> bool {
        self.layers[layer as usize]
    }
}
