//! The level being edited. Its text is the truth, and all else is read from that after each change.

use std::sync::Arc;

use glam::IVec2;

use super::history::{Group, UndoHistory};
use super::problems::{self, Problem};
use super::{Area, Edit, Plan, Refusal};
use crate::common::files::{Diagnostic, Source, TOML_LIMIT};
use crate::game::level::{Level, Tile};

/// One text, and what it means.
#[derive(Debug)]
pub struct Version {
    pub source: Source,
    pub plan: Plan,
    /// As the game would load it, unless it has a mistake.
    pub level: Option<Arc<Level>>,
    pub problems: Vec<Problem>,
}

impl Version {
    fn read(source: Source) -> Result<Arc<Self>, Diagnostic> {
        let (plan, level) = (Plan::read(&source)?, Level::parse(&source));
        let problems = problems::find(&source, &plan, level.as_ref().err());
        Ok(Arc::new(Self { source, plan, level: level.ok().map(Arc::new), problems }))
    }

    /// The level, begun from its start or from the nearest room for the player at or above a cell.
    pub fn to_play(&self, from: Option<IVec2>) -> Result<Arc<Level>, Refusal> {
        let level = self.level.clone().ok_or("The level cannot be played until its mistake is mended")?;
        let Some(from) = from.map(|cell| self.plan.bounds().nearest(cell)) else { return Ok(level) };
        let is_free = |cell| {
            let is_blocked =
                self.plan.item_at(cell).is_some_and(|item| item.kind.spans_cells() && !item.kind.is_switch());
            matches!(self.plan.tile(cell), Tile::Empty | Tile::Ladder | Tile::Ledge) && !is_blocked
        };
        let cell =
            (0..=from.y).rev().map(|row| from.with_y(row)).find(|&cell| is_free(cell) && is_free(cell - IVec2::Y));
        let start = Area::cell(cell.ok_or("There is no room for the player there")?).rect();
        Ok(Arc::new(Level { start, ..Level::clone(&level) }))
    }

    fn with_text(&self, text: String) -> Result<Arc<Self>, Diagnostic> {
        Self::read(Source { name: self.source.name.clone(), text })
    }

    fn after(self: &Arc<Self>, edit: &Edit) -> Result<Arc<Self>, Refusal> {
        match edit.applied_to(&self.source.text, &self.plan)? {
            text if text == self.source.text => Ok(self.clone()),
            text if text.len() as u64 > TOML_LIMIT => Err("That would make the file too large to load".into()),
            text => self
                .with_text(text)
                .map_err(|diagnostic| format!("That would break the file: {}", diagnostic.parts().1)),
        }
    }
}

pub struct Document {
    now: Arc<Version>,
    history: UndoHistory,
    /// The edits since the last commit, and the version before them.
    open: Option<(Group, Arc<Version>)>,
}

impl Document {
    pub fn new(source: Source) -> Result<Self, Diagnostic> {
        Ok(Self { now: Version::read(source)?, history: UndoHistory::default(), open: None })
    }

    /// It is another `Arc` whenever the text has changed.
    pub fn version(&self) -> &Arc<Version> {
        &self.now
    }

    pub fn text(&self) -> &str {
        &self.now.source.text
    }

    pub fn plan(&self) -> &Plan {
        &self.now.plan
    }

    /// The plan that an amended edit is made to.
    pub fn plan_before(&self) -> &Plan {
        &self.before().plan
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

    /// Adds an edit to the open group, as a brush does at each cell.
    pub fn extend(&mut self, edit: &Edit) -> Result<(), Refusal> {
        let next = self.now.after(edit)?;
        self.advance(edit.name(), next);
        Ok(())
    }

    /// Makes an edit in place of the open group, so that what a drag passes over leaves no trace.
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
        if let Some((group, _)) = self.open.take().filter(|(_, before)| before.source.text != self.text()) {
            self.history.push(group);
        }
    }

    pub fn cancel(&mut self) {
        if let Some((_, before)) = self.open.take() {
            self.now = before;
        }
    }

    /// Takes a whole new text, as one step that can be undone.
    pub fn replace(&mut self, name: &str, text: String) -> Result<(), Diagnostic> {
        let next = self.now.with_text(text)?;
        self.commit();
        self.advance(name.to_owned(), next);
        self.commit();
        Ok(())
    }

    pub fn undo(&mut self) {
        self.travel(UndoHistory::undo);
    }

    pub fn redo(&mut self) {
        self.travel(UndoHistory::redo);
    }

    fn travel(&mut self, step: fn(&mut UndoHistory, &mut String)) {
        self.commit();
        let mut text = self.text().to_owned();
        step(&mut self.history, &mut text);
        if text != self.text() {
            self.now = self.now.with_text(text).expect("every text in the history has been read before");
        }
    }

    fn advance(&mut self, name: String, next: Arc<Version>) {
        if !Arc::ptr_eq(&next, &self.now) {
            let (group, _) = self.open.get_or_insert_with(|| (Group::default(), self.now.clone()));
            group.record(name, &self.now.source.text, &next.source.text);
            self.now = next;
        }
    }
}
