//! The level being edited. Its text is the truth, and all else is read from that after each change.

use std::sync::Arc;

use glam::IVec2;

use super::history::{UndoHistory, UndoStep};
use super::preview_level::at_rest;
use super::problems::{self, Problem};
use super::route_changes::RouteChanges;
use super::{Area, Edit, Item, LevelLayout, Refusal};
use crate::common::files::{Diagnostic, Source, TOML_LIMIT};
use crate::game::level::spec::Property;
use crate::game::level::{Level, Tile};

/// One text, and what it means.
#[derive(Debug)]
pub struct Version {
    pub source: Source,
    pub layout: LevelLayout,
    /// As the game would load it, unless it has an error.
    pub level: Option<Arc<Level>>,
    pub problems: Vec<Problem>,
    /// How its cells and names differ from those of the text that was opened.
    pub route_changes: RouteChanges,
}

impl Version {
    fn read(source: Source, route_changes: RouteChanges) -> Result<Arc<Self>, Diagnostic> {
        let (layout, level) = (LevelLayout::read(&source)?, Level::parse(&source));
        let problems = problems::find(&source, &layout, level.as_ref().err());
        Ok(Arc::new(Self { source, layout, level: level.ok().map(Arc::new), problems, route_changes }))
    }

    /// A level to draw, whether or not this one loads.
    pub fn preview_level(&self) -> Level {
        self.level.as_deref().map_or_else(|| self.layout.preview_level(), |level| at_rest(level.clone()))
    }

    /// The level, begun from its start or from the nearest room for the player at or above a cell.
    pub fn to_play(&self, from: Option<IVec2>) -> Result<Arc<Level>, Refusal> {
        let level = self.level.clone().ok_or("The level cannot be played until its error is fixed")?;
        let Some(from) = from.map(|cell| self.layout.bounds().nearest(cell)) else { return Ok(level) };
        let is_free = |cell| {
            let blocks = |item: &&Item| item.kind.spans_cells() && !item.kind.is(Property::Rider);
            let is_blocked = self.layout.items_at(cell).iter().any(blocks);
            matches!(self.layout.tile(cell), Tile::Empty | Tile::Ladder | Tile::Ledge) && !is_blocked
        };
        let cell =
            (0..=from.y).rev().map(|row| from.with_y(row)).find(|&cell| is_free(cell) && is_free(cell - IVec2::Y));
        let start = Area::cell(cell.ok_or("There is no room for the player there")?).rect();
        Ok(Arc::new(Level { start, partner_start: level.partner_start.map(|_| start), ..Level::clone(&level) }))
    }

    fn with_text(&self, text: String, route_changes: RouteChanges) -> Result<Arc<Self>, Diagnostic> {
        Self::read(Source { name: self.source.name.clone(), text }, route_changes)
    }

    fn after(self: &Arc<Self>, edit: &Edit) -> Result<Arc<Self>, Refusal> {
        match edit.applied_to(&self.source.text, &self.layout)? {
            text if text == self.source.text => Ok(self.clone()),
            text if text.len() as u64 > TOML_LIMIT => Err("That would make the file too large to load".into()),
            text => self
                .with_text(text, self.route_changes.followed_by(&edit.route_changes(&self.layout)))
                .map_err(|diagnostic| format!("That would break the file: {}", diagnostic.parts().1)),
        }
    }
}

pub struct Document {
    now: Arc<Version>,
    history: UndoHistory,
    /// The edits since the last commit, and the version before them.
    open: Option<(UndoStep, Arc<Version>)>,
}

impl Document {
    pub fn new(source: Source) -> Result<Self, Diagnostic> {
        Ok(Self { now: Version::read(source, RouteChanges::default())?, history: UndoHistory::default(), open: None })
    }

    /// It is another `Arc` whenever the text has changed.
    pub fn version(&self) -> &Arc<Version> {
        &self.now
    }

    pub fn text(&self) -> &str {
        &self.now.source.text
    }

    pub fn layout(&self) -> &LevelLayout {
        &self.now.layout
    }

    /// The layout that an amended edit is made to.
    pub fn layout_before(&self) -> &LevelLayout {
        &self.before().layout
    }

    fn before(&self) -> &Arc<Version> {
        self.open.as_ref().map_or(&self.now, |(_, before)| before)
    }

    pub fn history(&self) -> &UndoHistory {
        &self.history
    }

    /// Makes an edit that is undone on its own.
    pub fn perform(&mut self, edit: &Edit) -> Result<(), Refusal> {
        self.commit();
        self.extend(edit)?;
        self.commit();
        Ok(())
    }

    /// Adds an edit to the open step, as a brush does at each cell.
    pub fn extend(&mut self, edit: &Edit) -> Result<(), Refusal> {
        let next = self.now.after(edit)?;
        self.advance(edit.name(), next);
        Ok(())
    }

    /// Makes an edit in place of the open step, so that what a drag passes over leaves no trace.
    pub fn amend(&mut self, edit: &Edit) -> Result<(), Refusal> {
        let next = self.before().after(edit)?;
        self.cancel();
        self.advance(edit.name(), next);
        Ok(())
    }

    pub fn is_mid_edit(&self) -> bool {
        self.open.is_some()
    }

    pub fn commit(&mut self) {
        if let Some((mut step, before)) = self.open.take().filter(|(_, before)| before.source.text != self.text()) {
            step.route_changes = [before.route_changes.clone(), self.now.route_changes.clone()];
            self.history.push(step);
        }
    }

    pub fn cancel(&mut self) {
        if let Some((_, before)) = self.open.take() {
            self.now = before;
        }
    }

    /// Takes a whole new text, as one step that can be undone.
    pub fn replace(&mut self, name: &str, text: String, route_changes: RouteChanges) -> Result<(), Diagnostic> {
        let next = self.now.with_text(text, route_changes)?;
        self.commit();
        self.advance(name.to_owned(), next);
        self.commit();
        Ok(())
    }

    pub fn undo(&mut self) {
        self.step_history(UndoHistory::undo);
    }

    pub fn redo(&mut self) {
        self.step_history(UndoHistory::redo);
    }

    fn step_history(&mut self, step: fn(&mut UndoHistory, &mut String, &mut RouteChanges)) {
        self.commit();
        let (mut text, mut route_changes) = (self.text().to_owned(), self.now.route_changes.clone());
        step(&mut self.history, &mut text, &mut route_changes);
        if text != self.text() {
            self.now = self.now.with_text(text, route_changes).expect("every text in the history has been read before");
        }
    }

    fn advance(&mut self, name: String, next: Arc<Version>) {
        if !Arc::ptr_eq(&next, &self.now) {
            let (step, _) = self.open.get_or_insert_with(|| (UndoStep::default(), self.now.clone()));
            step.record(name, &self.now.source.text, &next.source.text);
            self.now = next;
        }
    }
}
