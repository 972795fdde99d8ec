//! What a press on the map begins, going by the tool and by what is under the pointer.

use glam::{IVec2, Vec2};

use super::drags::path_edit;
use super::gesture::{DragAction, Gesture};
use super::handles::{self, Handle, HandleKind};
use super::{Area, Edit, HingePart, Item, LinkRole, MapPointer, PendingLink, Selection, Tool, Workspace};

impl Workspace {
    pub fn is_dragging(&self) -> bool {
        self.gesture.is_some()
    }

    /// Whether every place that the pointer passes counts, and not only where it is now.
    pub fn is_stroking(&self) -> bool {
        self.gesture
            .as_ref()
            .is_some_and(|gesture| matches!(gesture.action, DragAction::Stroke(_) | DragAction::Erase { .. }))
    }

    pub fn dragged_hinge_part(&self) -> Option<HingePart> {
        if let DragAction::Hinge(_, part) = self.gesture.as_ref()?.action { Some(part) } else { None }
    }

    /// The rectangle that is being dragged out.
    pub fn outline(&self) -> Option<Area> {
        self.gesture.as_ref()?.outline
    }

    pub fn handles(&self, radius: f32) -> Vec<Handle> {
        self.selection.only(self.layout()).map_or(Vec::new(), |item| handles::of_item(item, self.layout(), radius))
    }

    pub fn handle_at(&self, pointer: MapPointer) -> Option<HandleKind> {
        let distance = |handle: &Handle| handle.at.distance(pointer.at);
        let nearest =
            self.handles(pointer.handle_radius).into_iter().min_by(|a, b| distance(a).total_cmp(&distance(b)));
        let map_side =
            || handles::map_side_at(pointer.at, self.layout().bounds(), pointer.handle_radius).map(HandleKind::MapSide);
        let kind = nearest
            .filter(|handle| distance(handle) <= pointer.handle_radius)
            .map(|handle| handle.kind)
            .or_else(map_side);
        kind.filter(|_| self.linking.is_none())
    }

    /// Where the ghost would go, unless a click there would do something else.
    pub fn ghost_area(&self, pointer: MapPointer) -> Option<Area> {
        let (cell, layout) = (pointer.cell(), self.layout());
        if self.is_dragging()
            || self.linking.is_some()
            || self.handle_at(pointer).is_some()
            || !layout.bounds().contains(cell)
        {
            return None;
        }
        match &self.tool {
            Tool::Place(template) => self.item_to_grab(cell).is_none().then(|| template.area_at(cell, layout.bounds())),
            Tool::Paste => self.clipboard.as_ref().map(|clip| clip.extent.shifted(self.paste_offset(clip, cell))),
            tool => (tool.paints() && layout.tile(cell) != self.tile).then_some(Area::cell(cell)),
        }
    }

    /// An intangible thing can be placed over others, and others over it.
    pub fn item_to_grab(&self, cell: IVec2) -> Option<&Item> {
        self.layout().item_at(cell).filter(|item| match &self.tool {
            Tool::Place(new) => new.kind == item.kind || !new.kind.is_intangible() && !item.kind.is_intangible(),
            _ => true,
        })
    }

    /// The first button.
    pub fn press(&mut self, pointer: MapPointer) {
        self.begin(pointer, |workspace| match workspace.handle_at(pointer) {
            Some(kind) => workspace.grab(kind),
            None if workspace.linking.is_some() => workspace.finish_link(pointer),
            None => workspace.use_tool(pointer),
        });
    }

    /// The second button, which erases whatever the tool.
    pub fn press_to_erase(&mut self, pointer: MapPointer) {
        if self.is_dragging() || self.linking.is_some() {
            return self.escape();
        }
        self.begin(pointer, |workspace| {
            match (workspace.handle_at(pointer), workspace.selection.only(workspace.layout())) {
                (Some(HandleKind::Point(index)), Some(item)) => {
                    let mut path = item.path();
                    path.remove(index);
                    workspace.perform(&path_edit(item.id(), &path));
                    None
                }
                (Some(HandleKind::Hinge(part)), Some(item)) => {
                    workspace.perform(&part.removed(item));
                    None
                }
                _ => Some(workspace.start_erasing(pointer)),
            }
        });
    }

    fn begin(&mut self, pointer: MapPointer, choose: impl FnOnce(&mut Self) -> Option<DragAction>) {
        self.finish_action();
        let selection_before = self.selection.clone();
        self.gesture = choose(self).map(|action| Gesture {
            action,
            pressed_at: pointer.at,
            last_cell: pointer.cell(),
            has_left_its_cell: false,
            last_edit: None,
            outline: None,
            selection_before,
        });
        self.drag(pointer);
    }

    fn grab(&mut self, kind: HandleKind) -> Option<DragAction> {
        if let HandleKind::MapSide(side) = kind {
            return Some(DragAction::ResizeMap(side));
        }
        let item = self.selection.only(self.layout())?.clone();
        let (id, path, centre) = (item.id(), item.path(), item.area.rect().centre());
        Some(match kind {
            HandleKind::Point(index) => DragAction::Path { id, path, index, centre },
            HandleKind::NewPoint => {
                DragAction::Path { id, index: path.len(), path: [path, vec![Vec2::ZERO]].concat(), centre }
            }
            HandleKind::Side(side) | HandleKind::MapSide(side) => DragAction::Reshape(item, side),
            HandleKind::Hinge(part) => DragAction::Hinge(id, part),
            HandleKind::Link(role) => {
                self.linking = Some(PendingLink { from: vec![id], role });
                DragAction::Link
            }
        })
    }

    fn use_tool(&mut self, pointer: MapPointer) -> Option<DragAction> {
        let cell = pointer.cell();
        let item = self.item_to_grab(cell).cloned();
        let in_area = self.selection.area.is_some_and(|area| area.contains(cell));
        match (self.tool.clone(), item) {
            (Tool::Brush, _) if !pointer.shift => Some(DragAction::Stroke(self.tile)),
            (Tool::Brush | Tool::Rectangle, _) => Some(DragAction::Rectangle(self.tile)),
            (Tool::Eraser, _) => Some(self.start_erasing(pointer)),
            (Tool::Fill, _) => {
                self.perform(&Edit::Flood { cell, tile: self.tile });
                None
            }
            (Tool::Link, item) => {
                let item = item.filter(|item| self.can_link(item));
                self.linking = item.map(|item| PendingLink { from: vec![item.id()], role: LinkRole::Any });
                self.linking.as_ref().map(|_| DragAction::Link)
            }
            (Tool::Paste, _) => self.clipboard.clone().map(DragAction::Paste),
            (Tool::Select | Tool::Area, _) if in_area => self.start_moving(pointer),
            (Tool::Area, _) => Some(DragAction::BoxSelect { terrain: true, adding: false }),
            (Tool::Select, Some(item)) if pointer.shift => {
                if self.selection.ids.extract_if(.., |id| *id == item.id()).count() == 0 {
                    self.selection.ids.push(item.id());
                }
                None
            }
            (Tool::Select | Tool::Place(_), Some(item)) => {
                if !self.selection.ids.contains(&item.id()) {
                    self.selection = Selection::of(item.id());
                }
                self.start_moving(pointer)
            }
            (Tool::Select, None) => Some(DragAction::BoxSelect { terrain: false, adding: pointer.shift }),
            (Tool::Place(_), None) if !self.layout().bounds().contains(cell) => None,
            (Tool::Place(template), None) => {
                // A thing that cannot be without a link stays where it is pressed, and the drag makes the link.
                let item = template.item(template.area_at(cell, self.layout().bounds()));
                let Some(link) = PendingLink::required_by(&item) else { return Some(DragAction::Place(template)) };
                self.perform(&Edit::Place(item.clone())).then(|| {
                    (self.selection, self.linking) = (Selection::of(item.id()), Some(link));
                    DragAction::Link
                })
            }
        }
    }

    fn start_moving(&self, pointer: MapPointer) -> Option<DragAction> {
        let clip = self.selection.copy(self.layout())?;
        Some(DragAction::Move { what: self.selection.clone(), clip, copying: pointer.command })
    }

    fn start_erasing(&self, pointer: MapPointer) -> DragAction {
        if pointer.shift {
            DragAction::EraseRectangle
        } else {
            DragAction::Erase { terrain: self.layout().item_at(pointer.cell()).is_none() }
        }
    }
}
