//! The loader's error and the warnings, as the editor lists them and marks them on the map.

use super::text_places::TextPlaces;
use super::warnings::{LevelWarning, warnings};
use super::{Area, Edit, Item, ItemId, ItemKind, LevelLayout};
use crate::common::files::{Diagnostic, Source};

#[derive(Clone, Debug, PartialEq)]
pub struct Problem {
    /// Whether the game would refuse the level for it.
    pub is_fatal: bool,
    pub text: String,
    pub area: Option<Area>,
    pub id: Option<ItemId>,
    /// An edit that removes the cause, where nothing on the map can.
    pub fix: Option<Edit>,
}

impl Problem {
    fn new(is_fatal: bool, cause: &str, help: Option<&str>, item: Option<&Item>) -> Self {
        let mut text = help.map_or(cause.to_owned(), |help| format!("{cause}: {help}")).replace('`', "");
        text.get_mut(..1).into_iter().for_each(str::make_ascii_uppercase);
        Self { is_fatal, text, area: item.map(|item| item.area), id: item.map(Item::id), fix: None }
    }
}

pub fn find(source: &Source, layout: &LevelLayout, error: Option<&Diagnostic>) -> Vec<Problem> {
    let listed = |warning: LevelWarning| Problem::new(false, &warning.cause, warning.help.as_deref(), warning.item);
    error
        .map(|error| locate(error, source, layout))
        .into_iter()
        .chain(warnings(layout).into_iter().map(listed))
        .collect()
}

/// Follows an error from its place in the text to its place on the map.
fn locate(error: &Diagnostic, source: &Source, layout: &LevelLayout) -> Problem {
    let (_, cause, help) = error.parts();
    let Some(at) = error.offset_in(&source.text) else { return Problem::new(true, cause, help, None) };
    let places = TextPlaces::new(source, layout);
    let mut path = places.path_to(at);
    let table = path.first().and_then(|kind| ItemKind::named(kind)).zip(path.get(1));
    let item = table.and_then(|(kind, name)| layout.placed_by(kind, name).next());
    let mut problem = Problem::new(true, cause, help, item);
    if path == ["map"] {
        problem.area = places.cell_at(at).map(Area::cell);
    } else if path.len() > 2 || item.is_none() && !path.is_empty() {
        // A table that is not on the map goes whole.
        path.truncate(if table.is_some() && item.is_none() { 2 } else { path.len() });
        problem.fix = Some(Edit::Setting { path, value: None });
    }
    problem
}
