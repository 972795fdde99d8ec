//! What a press, a drag and a release do on the map. Each gesture is undone as one.

use glam::{IVec2, Vec2};

use super::area::stroke;
use super::handles::{self, Grip, Handle};
use super::plan::path_value;
use super::{Area, Clipping, Edit, Item, ItemKind, Pattern, Selection, Spot, Tool, Workbench, cell_at};
use crate::game::level::Tile;

#[derive(Clone, Copy, Debug, Default)]
pub struct MapPointer {
    /// In tiles.
    pub at: Vec2,
    /// A handle's radius, in tiles.
    pub reach: f32,
    pub shift: bool,
    /// Ctrl, or a Mac's Command.
    pub command: bool,
}

pub(super) struct Gesture {
    action: DragAction,
    pressed_at: Vec2,
    last_cell: IVec2,
    has_left_its_cell: bool,
    last_edit: Option<Edit>,
    outline: Option<Area>,
    pub selection_before: Selection,
}

enum DragAction {
    Stroke(Tile),
    Rectangle(Tile),
    /// Begun on an item, it leaves the terrain.
    Rub {
        terrain: bool,
    },
    RubRectangle,
    Place(Pattern),
    Paste(Clipping),
    Move {
        what: Selection,
        clip: Clipping,
        copying: bool,
    },
    Band {
        terrain: bool,
        adding: bool,
    },
    Reshape(Item, IVec2),
    Path {
        spot: Spot,
        path: Vec<Vec2>,
        index: usize,
        centre: Vec2,
    },
    Link,
    Frame(IVec2),
}

impl MapPointer {
    pub fn cell(&self) -> IVec2 {
        cell_at(self.at)
    }
}

impl Workbench {
    pub fn is_dragging(&self) -> bool {
        self.gesture.is_some()
    }

    /// Whether every place that the pointer passes counts, and not only where it is now.
    pub fn is_stroking(&self) -> bool {
        self.gesture
            .as_ref()
            .is_some_and(|gesture| matches!(gesture.action, DragAction::Stroke(_) | DragAction::Rub { .. }))
    }

    /// The rectangle that is being dragged out.
    pub fn outline(&self) -> Option<Area> {
        self.gesture.as_ref()?.outline
    }

    pub fn handles(&self, reach: f32) -> Vec<Handle> {
        self.selection.only(self.plan()).map_or(Vec::new(), |item| handles::of_item(item, reach))
    }

    pub fn grip_at(&self, pointer: MapPointer) -> Option<Grip> {
        let distance = |handle: &Handle| handle.at.distance(pointer.at);
        let nearest = self.handles(pointer.reach).into_iter().min_by(|a, b| distance(a).total_cmp(&distance(b)));
        let map_side = || handles::map_side_at(pointer.at, self.plan().bounds(), pointer.reach).map(Grip::MapSide);
        let grip =
            nearest.filter(|handle| distance(handle) <= pointer.reach).map(|handle| handle.grip).or_else(map_side);
        grip.filter(|_| self.linking.is_none())
    }

    /// Where the clipboard would land: with its middle under the pointer, as far as the map allows.
    pub(super) fn paste_offset(&self, clip: &Clipping, cell: IVec2) -> IVec2 {
        clip.extent.confine(cell - clip.extent.min - (clip.extent.size() - 1) / 2, self.plan().bounds())
    }

    /// The first button.
    pub fn press(&mut self, pointer: MapPointer) {
        self.begin(pointer, |bench| match bench.grip_at(pointer) {
            Some(grip) => bench.grasp(grip),
            None if bench.linking.is_some() => bench.finish_link(pointer),
            None => bench.use_tool(pointer),
        });
    }

    /// The second button, which erases whatever the tool.
    pub fn press_to_erase(&mut self, pointer: MapPointer) {
        if self.is_dragging() || self.linking.is_some() {
            return self.escape();
        }
        self.begin(pointer, |bench| match (bench.grip_at(pointer), bench.selection.only(bench.plan())) {
            (Some(Grip::Point(index)), Some(item)) => {
                let mut path = item.path();
                path.remove(index);
                bench.perform(&path_edit(item.spot(), &path));
                None
            }
            _ => Some(bench.rub(pointer)),
        });
    }

    fn begin(&mut self, pointer: MapPointer, choose: impl FnOnce(&mut Self) -> Option<DragAction>) {
        self.settle();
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

    fn grasp(&mut self, grip: Grip) -> Option<DragAction> {
        if let Grip::MapSide(side) = grip {
            return Some(DragAction::Frame(side));
        }
        let item = self.selection.only(self.plan())?.clone();
        let (spot, path, centre) = (item.spot(), item.path(), item.area.rect().centre());
        Some(match grip {
            Grip::Point(index) => DragAction::Path { spot, path, index, centre },
            Grip::NewPoint => {
                DragAction::Path { spot, index: path.len(), path: [path, vec![Vec2::ZERO]].concat(), centre }
            }
            Grip::Side(side) | Grip::MapSide(side) => DragAction::Reshape(item, side),
            Grip::Socket => {
                self.linking = Some(spot);
                DragAction::Link
            }
        })
    }

    fn use_tool(&mut self, pointer: MapPointer) -> Option<DragAction> {
        let cell = pointer.cell();
        let item = self.plan().item_at(cell).cloned();
        let in_region = self.selection.area.is_some_and(|area| area.contains(cell));
        match (self.tool.clone(), item) {
            (Tool::Brush, _) if !pointer.shift => Some(DragAction::Stroke(self.tile)),
            (Tool::Brush | Tool::Rectangle, _) => Some(DragAction::Rectangle(self.tile)),
            (Tool::Eraser, _) => Some(self.rub(pointer)),
            (Tool::Fill, _) => {
                self.perform(&Edit::Flood { cell, tile: self.tile });
                None
            }
            (Tool::Link, item) => {
                self.linking = item.filter(|item| self.can_link(item)).map(|item| item.spot());
                self.linking.map(|_| DragAction::Link)
            }
            (Tool::Paste, _) => self.clipboard.clone().map(DragAction::Paste),
            (Tool::Select | Tool::Region, _) if in_region => self.carry(pointer),
            (Tool::Region, _) => Some(DragAction::Band { terrain: true, adding: false }),
            (Tool::Select, Some(item)) if pointer.shift => {
                if self.selection.spots.extract_if(.., |spot| *spot == item.spot()).count() == 0 {
                    self.selection.spots.push(item.spot());
                }
                None
            }
            (Tool::Select | Tool::Place(_), Some(item)) => {
                if !self.selection.spots.contains(&item.spot()) {
                    self.selection = Selection::of(item.spot());
                }
                self.carry(pointer)
            }
            (Tool::Select, None) => Some(DragAction::Band { terrain: false, adding: pointer.shift }),
            (Tool::Place(pattern), None) => self.plan().bounds().contains(cell).then_some(DragAction::Place(pattern)),
        }
    }

    fn carry(&self, pointer: MapPointer) -> Option<DragAction> {
        let clip = self.selection.copy(self.plan())?;
        Some(DragAction::Move { what: self.selection.clone(), clip, copying: pointer.command })
    }

    fn rub(&self, pointer: MapPointer) -> DragAction {
        if pointer.shift {
            DragAction::RubRectangle
        } else {
            DragAction::Rub { terrain: self.plan().item_at(pointer.cell()).is_none() }
        }
    }

    fn finish_link(&mut self, pointer: MapPointer) -> Option<DragAction> {
        let first = self.linking.take()?;
        let second = self.plan().item_at(pointer.cell())?.spot();
        if first != second {
            self.perform(&Edit::Link(first, second));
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
                DragAction::Stroke(_) | DragAction::Rub { .. } => self.document.extend(&edit),
                _ => self.document.amend(&edit),
            };
            if let (true, Some(selection)) = (self.note(outcome), selection) {
                self.selection = selection;
            }
            gesture.last_edit = Some(edit);
        }
        gesture.last_cell = pointer.cell();
        self.gesture = Some(gesture);
    }

    /// The edit that the gesture now stands for, and what it leaves selected.
    fn follow(&mut self, gesture: &mut Gesture, pointer: MapPointer) -> Option<(Edit, Option<Selection>)> {
        let (bounds, first, cell) = (self.plan().bounds(), cell_at(gesture.pressed_at), pointer.cell());
        let band = Area::between(bounds.nearest(first), bounds.nearest(cell));
        let passed = || stroke(gesture.last_cell, cell).map(Area::cell).collect::<Vec<_>>();
        if matches!(gesture.action, DragAction::Rectangle(_) | DragAction::RubRectangle | DragAction::Band { .. }) {
            gesture.outline = Area::between(first, cell).within(bounds);
        }
        Some(match &gesture.action {
            &DragAction::Stroke(tile) => (Edit::Paint { areas: passed(), tile }, None),
            &DragAction::Rectangle(tile) => (Edit::Paint { areas: vec![Area::between(first, cell)], tile }, None),
            &DragAction::Rub { terrain } => {
                let items = passed().into_iter().filter_map(|area| self.plan().item_at(area.min));
                let spots: Vec<Spot> = items.filter(|item| item.kind != ItemKind::START).map(Item::spot).collect();
                if !spots.is_empty() {
                    let outcome = self.document.extend(&Edit::Delete(Selection { spots, area: None }));
                    self.note(outcome);
                }
                (terrain.then(|| Edit::Paint { areas: passed(), tile: Tile::Empty })?, None)
            }
            DragAction::RubRectangle => {
                (Edit::Delete(Selection::of_all_in(gesture.outline?, self.document.plan_before())), None)
            }
            DragAction::Place(pattern) => {
                let is_sized = pattern.kind.spans_cells() && gesture.has_left_its_cell;
                gesture.outline = is_sized.then_some(band);
                let item = pattern.item(gesture.outline.unwrap_or(pattern.area_at(cell, bounds)));
                let selection = Selection::of(item.spot());
                (Edit::Place(item), Some(selection))
            }
            DragAction::Paste(clip) => {
                let by = self.paste_offset(clip, cell);
                let spots = clip.items.iter().map(Item::spot).collect();
                let pasted = Selection { spots, area: (!clip.tiles.is_empty()).then_some(clip.extent) };
                (Edit::Paste { clip: clip.clone(), by }, Some(pasted.shifted(by)))
            }
            DragAction::Move { what, clip, copying } => {
                let by = clip.extent.confine(cell - first, bounds);
                let copy = (*copying && by != IVec2::ZERO).then(|| Edit::Paste { clip: clip.clone(), by });
                (copy.unwrap_or_else(|| Edit::Move { what: what.clone(), by }), Some(what.shifted(by)))
            }
            &DragAction::Band { terrain, adding } => {
                let choose = if terrain { Selection::of_all_in } else { Selection::of_items_in };
                let area = gesture.outline.filter(|_| gesture.has_left_its_cell);
                self.selection = area.map_or_else(Selection::default, |area| choose(area, self.plan()));
                let kept =
                    gesture.selection_before.spots.iter().filter(|it| adding && !self.selection.spots.contains(it));
                self.selection.spots.extend(kept.copied().collect::<Vec<_>>());
                return None;
            }
            DragAction::Reshape(item, side) => {
                let area = moved_side(item.area, *side, pointer.at - gesture.pressed_at).within(bounds)?;
                gesture.outline = Some(area);
                (Edit::Reshape { spot: item.spot(), area }, Some(Selection::of(Spot { cell: area.min, ..item.spot() })))
            }
            DragAction::Path { spot, path, index, centre } => {
                let (mut path, step) = (path.clone(), if pointer.shift { 0.25 } else { 1.0 });
                let is_new = path[*index] == Vec2::ZERO;
                if is_new || pointer.at.distance(gesture.pressed_at) > pointer.reach || gesture.last_edit.is_some() {
                    path[*index] = ((pointer.at - *centre) / step).round() * step;
                    path.dedup();
                    return Some((path_edit(*spot, &path), None));
                }
                return None;
            }
            &DragAction::Frame(side) => {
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
            (DragAction::Frame(_), Some(area)) => self.resize(area),
            // After a mere click the link waits for a second one.
            (DragAction::Link, _) if pointer.at.distance(gesture.pressed_at) > 2.0 * pointer.reach => {
                self.finish_link(pointer);
            }
            (DragAction::Paste(_), _) => self.tool = Tool::Select,
            _ => {}
        }
        self.settle();
    }
}

fn moved_side(area: Area, side: IVec2, by: Vec2) -> Area {
    handles::with_side_at(area, side, handles::beside(area, side, 0.0) + by)
}

fn path_edit(spot: Spot, path: &[Vec2]) -> Edit {
    Edit::Set { spots: vec![spot], key: "path".into(), value: path_value(path) }
}
