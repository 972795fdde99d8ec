//! The drag that is under way.

use glam::{IVec2, Vec2};

use super::{Area, Clipping, Edit, HingePart, Item, ItemId, Selection, Template};
use crate::game::level::Tile;

pub(super) struct Gesture {
    pub action: DragAction,
    pub pressed_at: Vec2,
    pub last_cell: IVec2,
    pub has_left_its_cell: bool,
    pub last_edit: Option<Edit>,
    pub outline: Option<Area>,
    pub selection_before: Selection,
}

pub(super) enum DragAction {
    Stroke(Tile),
    Rectangle(Tile),
    /// A drag that starts on an item erases only items.
    Erase {
        terrain: bool,
    },
    EraseRectangle,
    Place(Template),
    Paste(Clipping),
    Move {
        what: Selection,
        clip: Clipping,
        copying: bool,
    },
    BoxSelect {
        terrain: bool,
        adding: bool,
    },
    Reshape(Item, IVec2),
    Path {
        id: ItemId,
        path: Vec<Vec2>,
        index: usize,
        centre: Vec2,
    },
    Hinge(ItemId, HingePart),
    Link,
    ResizeMap(IVec2),
}
