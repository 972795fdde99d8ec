//! What a drag and its release do on the map. Each gesture is undone as one.

use glam::{IVec2, Vec2};

use super::area::stroke;
use super::gesture::{DragAction, Gesture};
use super::values::path_value;
use super::{
    Area, Clipping, Edit, Hinge, HingePart, Item, ItemId, ItemKind, MapPointer, Selection, Tool, Workspace, cell_at,
    handles,
};
use crate::game::level::Tile;

impl Workspace {
    /// Where the clipboard would land: with its middle under the pointer, as far as the map allows.
    pub(super) fn paste_offset(&self, clip: &Clipping, cell: IVec2) -> IVec2 {
        clip.extent.confine(cell - clip.extent.min - (clip.extent.size() - 1) / 2, self.layout().bounds())
    }

    pub(super) fn finish_link(&mut self, pointer: MapPointer) -> Option<DragAction> {
        let (link, layout) = (self.linking.take()?, self.layout());
        let under: Vec<&Item> =
            layout.items_seen_at(pointer.cell()).filter(|it| !link.from.contains(&it.id())).collect();
        match under.iter().find_map(|&other| Some((other, link.edit_for(other, layout)?))) {
            Some((other, edit)) => {
                // A rope is tied to a plank at the point where it is let go.
                let rope =
                    link.from.first().and_then(|&id| layout.item(id)).filter(|it| it.kind.field("tie").is_some());
                let tie = rope.zip(Hinge::of(other)).map(|(rope, hinge)| hinge.dragged(HingePart::Tie, rope, pointer));
                self.perform(&Edit::Several([edit].into_iter().chain(tie).collect()));
            }
            None => {
                self.refusal =
                    under.first().map(|other| format!("It cannot be linked to this {} in that way", other.kind))
            }
        }
        None
    }

    pub fn drag(&mut self, pointer: MapPointer) {
        let Some(mut gesture) = self.gesture.take() else { return };
        gesture.has_left_its_cell |= pointer.cell() != cell_at(gesture.pressed_at);
        if let Some((edit, selection)) = self.follow(&mut gesture, pointer)
            && gesture.last_edit.as_ref() != Some(&edit)
        {
            let outcome = match gesture.action {
                DragAction::Stroke(_) | DragAction::Erase { .. } => self.document.extend(&edit),
                _ => self.document.amend(&edit),
            };
            if let (true, Some(selection)) = (self.report(outcome), selection) {
                self.selection = selection;
            }
            gesture.last_edit = Some(edit);
        }
        gesture.last_cell = pointer.cell();
        self.gesture = Some(gesture);
    }

    /// The edit that the gesture now stands for, and what it leaves selected.
    fn follow(&mut self, gesture: &mut Gesture, pointer: MapPointer) -> Option<(Edit, Option<Selection>)> {
        let (bounds, first, cell) = (self.layout().bounds(), cell_at(gesture.pressed_at), pointer.cell());
        let band = Area::between(bounds.nearest(first), bounds.nearest(cell));
        let passed = || stroke(gesture.last_cell, cell).map(Area::cell).collect::<Vec<_>>();
        if matches!(
            gesture.action,
            DragAction::Rectangle(_) | DragAction::EraseRectangle | DragAction::BoxSelect { .. }
        ) {
            gesture.outline = Area::between(first, cell).within(bounds);
        }
        Some(match &gesture.action {
            &DragAction::Stroke(tile) => (Edit::Paint { areas: passed(), tile }, None),
            &DragAction::Rectangle(tile) => (Edit::Paint { areas: vec![Area::between(first, cell)], tile }, None),
            &DragAction::Erase { terrain } => {
                let items = passed().into_iter().filter_map(|area| self.layout().item_at(area.min));
                let ids: Vec<ItemId> = items
                    .filter(|item| item.kind != ItemKind::START && !(terrain && item.kind.is_zone()))
                    .map(Item::id)
                    .collect();
                if !ids.is_empty() {
                    let outcome = self.document.extend(&Edit::Delete(Selection { ids, area: None }));
                    self.report(outcome);
                }
                (terrain.then(|| Edit::Paint { areas: passed(), tile: Tile::Empty })?, None)
            }
            DragAction::EraseRectangle => {
                (Edit::Delete(Selection::of_all_in(gesture.outline?, self.document.layout_before())), None)
            }
            DragAction::Place(template) => {
                let is_sized = template.kind.spans_cells() && gesture.has_left_its_cell;
                let row = Area { min: band.min.with_y(first.y), max: band.max.with_y(first.y + 1) };
                gesture.outline = is_sized.then_some(if template.kind.has_hinge() { row } else { band });
                let item = template.item(gesture.outline.unwrap_or(template.area_at(cell, bounds)));
                let selection = Selection::of(item.id());
                (Edit::Place(item), Some(selection))
            }
            DragAction::Paste(clip) => {
                let by = self.paste_offset(clip, cell);
                let ids = clip.items.iter().map(Item::id).collect();
                let pasted = Selection { ids, area: (!clip.tiles.is_empty()).then_some(clip.extent) };
                (Edit::Paste { clip: clip.clone(), by }, Some(pasted.shifted(by)))
            }
            DragAction::Move { what, clip, copying } => {
                let by = clip.extent.confine(cell - first, bounds);
                let copy = (*copying && by != IVec2::ZERO).then(|| Edit::Paste { clip: clip.clone(), by });
                (copy.unwrap_or_else(|| Edit::Move { what: what.clone(), by }), Some(what.shifted(by)))
            }
            &DragAction::BoxSelect { terrain, adding } => {
                let choose = if terrain { Selection::of_all_in } else { Selection::of_items_in };
                let area = gesture.outline.filter(|_| gesture.has_left_its_cell);
                self.selection = area.map_or_else(Selection::default, |area| choose(area, self.layout()));
                let kept = gesture.selection_before.ids.iter().filter(|it| adding && !self.selection.ids.contains(it));
                self.selection.ids.extend(kept.copied().collect::<Vec<_>>());
                return None;
            }
            DragAction::Reshape(item, side) => {
                let area = moved_side(item.area, *side, pointer.at - gesture.pressed_at).within(bounds)?;
                gesture.outline = Some(area);
                (Edit::Reshape { id: item.id(), area }, Some(Selection::of(ItemId { cell: area.min, ..item.id() })))
            }
            DragAction::Path { id, path, index, centre } => {
                let (mut path, step) = (path.clone(), if pointer.shift { 0.25 } else { 1.0 });
                let is_new = path[*index] == Vec2::ZERO;
                if is_new
                    || pointer.at.distance(gesture.pressed_at) > pointer.handle_radius
                    || gesture.last_edit.is_some()
                {
                    path[*index] = ((pointer.at - *centre) / step).round() * step;
                    path.dedup();
                    return Some((path_edit(*id, &path), None));
                }
                return None;
            }
            &DragAction::Hinge(id, part) => {
                let layout = self.document.layout_before();
                let has_moved =
                    pointer.at.distance(gesture.pressed_at) > pointer.handle_radius || gesture.last_edit.is_some();
                let item = layout.item(id).filter(|_| has_moved)?;
                (Hinge::of(item).or_else(|| Hinge::held_by(item, layout))?.dragged(part, item, pointer), None)
            }
            &DragAction::ResizeMap(side) => {
                gesture.outline = Some(moved_side(bounds, side, pointer.at - gesture.pressed_at));
                return None;
            }
            DragAction::Link => return None,
        })
    }

    pub fn release(&mut self, pointer: MapPointer) {
        self.drag(pointer);
        let Some(gesture) = self.gesture.take() else { return };
        match (gesture.action, gesture.outline) {
            (DragAction::ResizeMap(_), Some(area)) => self.resize(area),
            // After a mere click the link waits for a second one.
            (DragAction::Link, _) if pointer.at.distance(gesture.pressed_at) > 2.0 * pointer.handle_radius => {
                self.finish_link(pointer);
            }
            (DragAction::Paste(_), _) => self.tool = Tool::Select,
            _ => {}
        }
        self.finish_action();
    }
}

fn moved_side(area: Area, side: IVec2, by: Vec2) -> Area {
    handles::with_side_at(area, side, handles::beside(area, side, 0.0) + by)
}

pub(super) fn path_edit(id: ItemId, path: &[Vec2]) -> Edit {
    Edit::Set { ids: vec![id], key: "path".into(), value: path_value(path) }
}
