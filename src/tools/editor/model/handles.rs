//! The small grips on the chosen item and on the map's edges.

use glam::{IVec2, Vec2, vec2};

use super::{Area, Item};

pub const SIDES: [IVec2; 4] = [IVec2::NEG_X, IVec2::X, IVec2::NEG_Y, IVec2::Y];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Grip {
    /// A point of its path.
    Point(usize),
    /// Drags out one more.
    NewPoint,
    Side(IVec2),
    /// Starts a link.
    Socket,
    MapSide(IVec2),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Handle {
    pub grip: Grip,
    pub at: Vec2,
}

/// `reach` is a handle's radius in tiles, so that handles keep clear of the item at any zoom.
pub fn of_item(item: &Item, reach: f32) -> Vec<Handle> {
    let (rect, mut handles) = (item.area.rect(), Vec::new());
    if item.kind.has_path() {
        let path = item.path();
        handles
            .extend((0..).zip(&path).map(|(index, &to)| Handle { grip: Grip::Point(index), at: rect.centre() + to }));
        let end = rect.centre() + path.last().copied().unwrap_or_default();
        let clear =
            if path.is_empty() { vec2(rect.size().x / 2.0 + 4.0 * reach, 0.0) } else { vec2(1.9, -1.9) * reach };
        handles.push(Handle { grip: Grip::NewPoint, at: end + clear });
    }
    if item.kind.is_switch() || item.kind.is_switched() {
        handles.push(Handle { grip: Grip::Socket, at: vec2(rect.max.x, rect.min.y) + vec2(1.0, -1.0) * reach });
    }
    if item.kind.spans_cells() {
        handles.extend(SIDES.map(|side| Handle { grip: Grip::Side(side), at: beside(item.area, side, 0.8 * reach) }));
    }
    handles
}

pub fn beside(area: Area, side: IVec2, gap: f32) -> Vec2 {
    area.rect().centre() + side.as_vec2() * (area.rect().size() / 2.0 + gap)
}

/// The whole of a map's edge can be dragged, from just outside it.
pub fn map_side_at(point: Vec2, bounds: Area, reach: f32) -> Option<IVec2> {
    let outside = point - point.clamp(bounds.rect().min, bounds.rect().max);
    SIDES.into_iter().find(|side| outside.dot(side.as_vec2()) > 0.0 && outside.length() < 2.0 * reach)
}

/// The area with one side moved to the grid line nearest this point. It keeps at least one cell.
pub fn with_side_at(area: Area, side: IVec2, point: Vec2) -> Area {
    let line = point.round().as_ivec2();
    Area {
        min: IVec2::select(side.cmplt(IVec2::ZERO), line.min(area.max - 1), area.min),
        max: IVec2::select(side.cmpgt(IVec2::ZERO), line.max(area.min + 1), area.max),
    }
}
