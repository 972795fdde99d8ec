//! The document with the designer's tool, selection and clipboard, and the commands of the keyboard.

use std::borrow::Cow;

use glam::IVec2;

use super::gesture::Gesture;
use super::{
    Area, Clipping, Document, Edit, Item, ItemKind, LevelLayout, PendingLink, Refusal, Selection, Template, Tool,
};
use crate::game::level::Tile;

pub struct Workspace {
    pub document: Document,
    /// What the brush, the rectangle and the fill paint.
    pub tile: Tile,
    pub selection: Selection,
    pub clipboard: Option<Clipping>,
    pub linking: Option<PendingLink>,
    /// Why the last thing asked was not done.
    pub refusal: Option<Refusal>,
    /// How far a resize has moved everything, until the camera has followed.
    pub camera_shift: IVec2,
    pub(super) tool: Tool,
    pub(super) gesture: Option<Gesture>,
}

impl Workspace {
    pub fn new(document: Document) -> Self {
        Self {
            document,
            tile: Tile::Ground,
            selection: Selection::default(),
            clipboard: None,
            linking: None,
            refusal: None,
            camera_shift: IVec2::ZERO,
            tool: Tool::Select,
            gesture: None,
        }
    }

    pub fn layout(&self) -> &LevelLayout {
        self.document.layout()
    }

    pub fn tool(&self) -> &Tool {
        &self.tool
    }

    pub fn set_tool(&mut self, tool: Tool) {
        self.finish_action();
        if !matches!(tool, Tool::Select | Tool::Area) {
            self.selection = Selection::default();
        }
        (self.tool, self.linking) = (tool, None);
    }

    pub fn choose_tile(&mut self, tile: Tile) {
        self.tile = tile;
        self.set_tool(if self.tool.paints() { self.tool.clone() } else { Tool::Brush });
    }

    /// Chooses the tool that makes more of whatever is in this cell.
    pub fn pick(&mut self, cell: IVec2) {
        match (self.layout().item_at(cell), self.layout().tile(cell)) {
            (Some(item), _) => self.set_tool(Tool::Place(Template::like(item))),
            (None, Tile::Empty) => self.set_tool(Tool::Eraser),
            (None, tile) => self.choose_tile(tile),
        }
    }

    pub fn select(&mut self, selection: Selection) {
        self.set_tool(Tool::Select);
        self.selection = selection;
    }

    /// Says whether it was done.
    pub fn perform(&mut self, edit: &Edit) -> bool {
        self.finish_action();
        let outcome = self.document.perform(edit);
        self.report(outcome)
    }

    /// For a value that is still being dragged or typed.
    pub fn amend(&mut self, edit: &Edit) -> bool {
        let outcome = self.document.amend(edit);
        self.report(outcome)
    }

    pub(super) fn report(&mut self, outcome: Result<(), Refusal>) -> bool {
        self.refusal = outcome.err();
        self.refusal.is_none()
    }

    /// Ends whatever is under way, keeping what it has done.
    pub fn finish_action(&mut self) {
        self.gesture = None;
        self.document.commit();
        self.selection.prune(self.document.layout());
    }

    /// Backs out of one thing: a drag, a link, a tool, or the selection.
    pub fn escape(&mut self) {
        if let Some(gesture) = self.gesture.take() {
            self.document.cancel();
            (self.selection, self.linking) = (gesture.selection_before, None);
        } else if self.linking.take().is_none() && std::mem::replace(&mut self.tool, Tool::Select) == Tool::Select {
            self.selection = Selection::default();
        }
    }

    pub fn undo(&mut self) {
        self.step_history(Document::undo);
    }

    pub fn redo(&mut self) {
        self.step_history(Document::redo);
    }

    fn step_history(&mut self, step: fn(&mut Document)) {
        self.finish_action();
        let before = self.document.version().clone();
        step(&mut self.document);
        // The picture stays put when a resize is undone, going by where the start is.
        if let Some((old, new)) = before
            .layout
            .start()
            .zip(self.layout().start())
            .filter(|_| before.layout.bounds() != self.layout().bounds())
        {
            self.camera_shift += new.area.min - old.area.min;
        }
        self.linking = None;
        self.finish_action();
    }

    pub fn select_all(&mut self) {
        self.select(Selection::of_all_in(self.layout().bounds(), self.layout()));
    }

    pub fn delete(&mut self) {
        let is_the_start = self.selection.only(self.layout()).is_some_and(|item| item.kind == ItemKind::START);
        if is_the_start {
            self.refusal = Some("A level needs its start, so move it instead".into());
        } else if self.perform(&Edit::Delete(self.selection.clone())) {
            self.selection = Selection::default();
        }
    }

    pub fn nudge(&mut self, by: IVec2) {
        if self.perform(&Edit::Move { what: self.selection.clone(), by }) {
            self.selection = self.selection.shifted(by);
        }
    }

    pub fn copy(&mut self) {
        self.clipboard = self.selection.copy(self.layout()).or(self.clipboard.take());
    }

    /// The copy follows the pointer until a click sets it down.
    pub fn paste(&mut self) {
        match self.clipboard {
            Some(_) => self.set_tool(Tool::Paste),
            None => self.refusal = Some("Nothing has been copied".into()),
        }
    }

    /// Sets a copy down beside the selection, and selects it.
    pub fn duplicate(&mut self) {
        let Some(clip) = self.selection.copy(self.layout()) else { return };
        let size = clip.extent.size();
        let steps = [IVec2::X * size, IVec2::NEG_X * size, IVec2::NEG_Y * size, IVec2::Y * size];
        let by =
            steps.into_iter().find(|&by| self.layout().bounds().encloses(clip.extent.shifted(by))).unwrap_or(steps[0]);
        if self.perform(&Edit::Paste { clip, by }) {
            self.selection = self.selection.shifted(by);
            self.finish_action();
        }
    }

    pub fn resize(&mut self, area: Area) {
        if self.perform(&Edit::Resize(area)) {
            self.camera_shift -= area.min;
            self.selection = self.selection.shifted(-area.min);
            self.finish_action();
        }
    }

    /// What a click would add to the map.
    pub fn ghost(&self) -> Option<Cow<'_, Clipping>> {
        match &self.tool {
            Tool::Place(template) => Some(Cow::Owned(template.clip())),
            Tool::Paste => self.clipboard.as_ref().map(Cow::Borrowed),
            tool => tool.paints().then(|| Cow::Owned(Clipping::of_tile(self.tile))),
        }
    }

    /// Whether a click on this item would begin or end a link.
    pub fn can_link(&self, item: &Item) -> bool {
        match &self.linking {
            Some(link) => link.edit_for(item, self.layout()).is_some(),
            None => self.tool == Tool::Link && item.kind.can_be_linked(),
        }
    }
}
