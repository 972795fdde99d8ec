use serde::Serialize;

use super::Course;
use crate::common::digest;
use crate::common::files::bounds::Pair;
use crate::common::geometry::Rect;
use crate::game::level::Need;

/// What the rest of the program may ask of any kind's keys.
pub trait Keys {
    /// How it travels, if its kind follows a path.
    fn course(&self) -> Option<Course<'_>> {
        None
    }

    /// The points that it travels through, as offsets from where it is drawn.
    fn path(&self) -> &[Pair] {
        self.course().map_or(&[], |course| course.path)
    }

    /// How many entities of its own making can exist at once.
    fn max_shots(&self) -> usize {
        0
    }

    /// What it cannot be carried to the exit without, if it is a prize.
    fn needs(&self) -> Option<&[Need]> {
        None
    }

    /// Why its keys do not go with each other, or with these cells.
    fn fault(&self, _cells: Rect) -> Option<String> {
        None
    }

    /// Lists the keys that it has gained since its kind was released, if they change the play.
    fn added(&self, _added: &mut AddedKeys) {}
}

/// The part of a level's hash that comes from keys which are newer than what they belong to.
///
/// Such a field is marked `#[serde(skip_serializing)]`, which keeps it out of the rest of the hash, and
/// `#[schemars(!skip_serializing)]`, which keeps its default in the schema. It is listed here by name, and counts only
/// when it is not at its default. So a level that does not use it keeps its hash.
#[derive(Default, Serialize)]
pub struct AddedKeys(Vec<(&'static str, u64)>);

impl AddedKeys {
    pub fn key<T: PartialEq + Serialize>(&mut self, name: &'static str, value: T, default: T) {
        if value != default {
            self.0.push((name, digest::of(&value)));
        }
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}
