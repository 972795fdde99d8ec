//! The document with the designer's tool, selection and clipboard, and the commands of the keyboard.

use std::borrow::Cow;

use glam::IVec2;

use super::gesture::Gesture;
use super::{
    Area, Clipping, Document, Edit, Item, ItemKind, MapPointer, Pattern, Plan, Refusal, Selection, Spot, Tool,
};
use crate::game::level::Tile;

pub struct Workbench {
    pub document: Document,
    /// What the brush, the rectangle and the fill paint.
    pub tile: Tile,
    pub selection: Selection,
    pub clipboard: Option<Clipping>,
    /// The first end of a link that is being made.
    pub linking: Option<Spot>,
    /// Why the last thing asked was not done.
    pub refusal: Option<Refusal>,
    /// How far a resize has moved everything, until the camera has followed.
    pub displaced: IVec2,
    pub(super) tool: Tool,
    pub(super) gesture: Option<Gesture>,
}

impl Workbench {
    pub fn new(document: Document) -> Self {
        Self {
            document,
            tile: Tile::Ground,
            selection: Selection::default(),
            clipboard: None,
            linking: None,
            refusal: None,
            displaced: IVec2::ZERO,
            tool: Tool::Select,
            gesture: None,
        }
    }

    pub fn plan(&self) -> &Plan {
        self.document.plan()
    }

    pub fn tool(&self) -> &Tool {
        &self.tool
    }

    pub fn take_up(&mut self, tool: Tool) {
        self.settle();
        if !matches!(tool, Tool::Select | Tool::Region) {
            self.selection = Selection::default();
        }
        (self.tool, self.linking) = (tool, None);
    }

    pub fn choose_tile(&mut self, tile: Tile) {
        self.tile = tile;
        self.take_up(if self.tool.paints() { self.tool.clone() } else { Tool::Brush });
    }

    /// Takes up whatever is in this cell, to make more of it.
    pub fn pick(&mut self, cell: IVec2) {
        match (self.plan().item_at(cell), self.plan().tile(cell)) {
            (Some(item), _) => self.take_up(Tool::Place(Pattern::like(item))),
            (None, Tile::Empty) => self.take_up(Tool::Eraser),
            (None, tile) => self.choose_tile(tile),
        }
    }

    pub fn select(&mut self, selection: Selection) {
        self.take_up(Tool::Select);
        self.selection = selection;
    }

    /// Says whether it was done.
    pub fn perform(&mut self, edit: &Edit) -> bool {
        self.settle();
        let outcome = self.document.perform(edit);
        self.note(outcome)
    }

    /// For a value that is still being dragged or typed.
    pub fn amend(&mut self, edit: &Edit) -> bool {
        let outcome = self.document.amend(edit);
        self.note(outcome)
    }

    pub(super) fn note(&mut self, outcome: Result<(), Refusal>) -> bool {
        self.refusal = outcome.err();
        self.refusal.is_none()
    }

    /// Ends whatever is under way, keeping what it has done.
    pub fn settle(&mut self) {
        self.gesture = None;
        self.document.commit();
        self.selection.prune(self.document.plan());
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
        self.travel(Document::undo);
    }

    pub fn redo(&mut self) {
        self.travel(Document::redo);
    }

    fn travel(&mut self, step: fn(&mut Document)) {
        self.settle();
        let before = self.document.version().clone();
        step(&mut self.document);
        // The picture stays put when a resize is undone, going by where the start is.
        if let Some((old, new)) =
            before.plan.start().zip(self.plan().start()).filter(|_| before.plan.bounds() != self.plan().bounds())
        {
            self.displaced += new.area.min - old.area.min;
        }
        self.linking = None;
        self.settle();
    }

    pub fn select_all(&mut self) {
        self.select(Selection::of_all_in(self.plan().bounds(), self.plan()));
    }

    pub fn delete(&mut self) {
        let is_the_start = self.selection.only(self.plan()).is_some_and(|item| item.kind == ItemKind::START);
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
        self.clipboard = self.selection.copy(self.plan()).or(self.clipboard.take());
    }

    /// The copy follows the pointer until a click sets it down.
    pub fn paste(&mut self) {
        match self.clipboard {
            Some(_) => self.take_up(Tool::Paste),
            None => self.refusal = Some("Nothing has been copied".into()),
        }
    }

    /// Sets a copy down beside the selection, and selects it.
    pub fn duplicate(&mut self) {
        let Some(clip) = self.selection.copy(self.plan()) else { return };
        let size = clip.extent.size();
        let steps = [IVec2::X * size, IVec2::NEG_X * size, IVec2::NEG_Y * size, IVec2::Y * size];
        let by =
            steps.into_iter().find(|&by| self.plan().bounds().encloses(clip.extent.shifted(by))).unwrap_or(steps[0]);
        if self.perform(&Edit::Paste { clip, by }) {
            self.selection = self.selection.shifted(by);
            self.settle();
        }
    }

    pub fn resize(&mut self, area: Area) {
        if self.perform(&Edit::Resize(area)) {
            self.displaced -= area.min;
            self.selection = self.selection.shifted(-area.min);
            self.settle();
        }
    }

    /// What a click would add to the map.
    pub fn ghost(&self) -> Option<Cow<'_, Clipping>> {
        match &self.tool {
            Tool::Place(pattern) => Some(Cow::Owned(pattern.clip())),
            Tool::Paste => self.clipboard.as_ref().map(Cow::Borrowed),
            tool => tool.paints().then(|| Cow::Owned(Clipping::of_tile(self.tile))),
        }
    }

    /// Where it would go, unless a click there would do something else.
    pub fn ghost_area(&self, pointer: MapPointer) -> Option<Area> {
        let (cell, plan) = (pointer.cell(), self.plan());
        if self.is_dragging()
            || self.linking.is_some()
            || self.grip_at(pointer).is_some()
            || !plan.bounds().contains(cell)
        {
            return None;
        }
        match &self.tool {
            Tool::Place(pattern) => plan.item_at(cell).is_none().then(|| pattern.area_at(cell, plan.bounds())),
            Tool::Paste => self.clipboard.as_ref().map(|clip| clip.extent.shifted(self.paste_offset(clip, cell))),
            tool => (tool.paints() && plan.tile(cell) != self.tile).then_some(Area::cell(cell)),
        }
    }

    /// Whether a click on this item would begin or end a link.
    pub fn can_link(&self, item: &Item) -> bool {
        match self.linking {
            Some(first) if first.kind.is_switch() => item.kind.is_switched(),
            Some(_) => item.kind.is_switch(),
            None => self.tool == Tool::Link && (item.kind.is_switch() || item.kind.is_switched()),
        }
    }
}
