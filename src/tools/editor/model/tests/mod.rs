//! Most tests take a small file, make a few edits, and compare the text that results.

mod edits;
mod gestures;
mod hinges;
mod links;
mod properties;
mod saving;
mod schema;
mod side_files;
mod solving;

use glam::ivec2;

use super::{Area, Document, Edit, ItemId, ItemKind, Selection, Template};
use crate::common::files::Source;

/// Typed by hand, with its own habits.
const MILL: &str = r#"# A level with opinions.
name   = "The Mill"   # for now
powers = ['rewind']

# Rows may be short.
map = '''
............
.....G
.@.a.G.s.s.E
###PP#######
'''

[gate.sluice]      # the way on
glyph = "G"
switch = "west"    # see below

# ---- Machines ----

# Far from its gate.
[lever.west]
  glyph = "a"

[platform.ferry]
glyph = "P"
path = [
  [4, 0],   # across
  [4, -2],  # and up
]
speed = 2.0 # gentle

[spring]
pair = { glyph = "s", height = 4 }

[crate.spare]
at = [10, 0]
# The end.
"#;

fn open(text: &str) -> Document {
    Document::new(Source::new("test.toml", text)).unwrap()
}

fn kind(name: &str) -> ItemKind {
    ItemKind::with_tables().chain([ItemKind::START, ItemKind::PARTNER]).find(|kind| kind.name() == name).unwrap()
}

fn id(name: &str, column: i32, row: i32) -> ItemId {
    ItemId { kind: kind(name), cell: ivec2(column, row) }
}

fn cell(column: i32, row: i32) -> Area {
    Area::cell(ivec2(column, row))
}

fn place(name: &str, area: Area) -> Edit {
    Edit::Place(Template::of(kind(name)).item(area))
}

fn set(id: ItemId, key: &str, value: impl Into<toml::Value>) -> Edit {
    Edit::Set { ids: vec![id], key: key.into(), value: Some(value.into()) }
}

fn link(owner: ItemId, key: &str, target: ItemId) -> Edit {
    Edit::Link { owners: vec![owner], key: key.into(), targets: vec![target] }
}

fn shift(id: ItemId, x: i32, y: i32) -> Edit {
    Edit::Move { what: Selection::of(id), by: ivec2(x, y) }
}

/// The lines that only one of the texts has, marked as in a patch.
fn changes(old: &str, new: &str) -> Vec<String> {
    let only = |mark: char, text: &str, other: &str| {
        let mut others: Vec<&str> = other.lines().collect();
        let is_own = |line: &&str| others.iter().position(|it| it == line).map(|at| others.remove(at)).is_none();
        text.lines().filter(is_own).map(|line| format!("{mark}{line}")).collect::<Vec<_>>()
    };
    [only('-', old, new), only('+', new, old)].concat()
}
