//! The small handles on the chosen item and on the map's edges.

use glam::{IVec2, Vec2, vec2};

use super::{Area, Hinge, HingePart, Item, LevelLayout, LinkRole};

pub const SIDES: [IVec2; 4] = [IVec2::NEG_X, IVec2::X, IVec2::NEG_Y, IVec2::Y];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum HandleKind {
    /// A point of its path.
    Point(usize),
    /// Drags out one more.
    NewPoint,
    Side(IVec2),
    /// Starts a link.
    Link(LinkRole),
    Hinge(HingePart),
    MapSide(IVec2),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Handle {
    pub kind: HandleKind,
    pub at: Vec2,
}

/// `radius` is a handle's radius in tiles, so that handles keep clear of the item at any zoom.
pub fn of_item(item: &Item, layout: &LevelLayout, radius: f32) -> Vec<Handle> {
    let (rect, mut handles) = (item.area.rect(), Vec::new());
    if item.kind.has_path() {
        let path = item.path();
        handles.extend(
            (0..).zip(&path).map(|(index, &to)| Handle { kind: HandleKind::Point(index), at: rect.centre() + to }),
        );
        let end = rect.centre() + path.last().copied().unwrap_or_default();
        let clear =
            if path.is_empty() { vec2(rect.size().x / 2.0 + 4.0 * radius, 0.0) } else { vec2(1.9, -1.9) * radius };
        handles.push(Handle { kind: HandleKind::NewPoint, at: end + clear });
    }
    let signal = (item.kind.is_switch() || item.kind.is_switched()).then_some(LinkRole::Signal);
    let others = item.kind.link_fields().filter(|(_, rule)| !rule.is_signal).map(|(field, _)| LinkRole::Key(field));
    // Signals start at its top right corner, and other links at its top left.
    handles.extend(
        signal.map(|role| Handle { kind: HandleKind::Link(role), at: vec2(rect.max.x + radius, rect.min.y - radius) }),
    );
    for (role, step) in others.zip([1.0, 3.5, 6.0]) {
        handles.push(Handle { kind: HandleKind::Link(role), at: rect.min - vec2(step, 1.0) * radius });
    }
    let sides = SIDES.into_iter().filter(|side| item.kind.spans_cells() && !(item.kind.has_hinge() && side.y != 0));
    handles
        .extend(sides.map(|side| Handle { kind: HandleKind::Side(side), at: beside(item.area, side, 0.8 * radius) }));
    let own = Hinge::of(item).into_iter().flat_map(|hinge| hinge.handles(radius));
    let tie = Hinge::held_by(item, layout).map(|hinge| (HingePart::Tie, hinge.knot(item)));
    handles.extend(own.chain(tie).map(|(part, at)| Handle { kind: HandleKind::Hinge(part), at }));
    handles
}

pub fn beside(area: Area, side: IVec2, gap: f32) -> Vec2 {
    area.rect().centre() + side.as_vec2() * (area.rect().size() / 2.0 + gap)
}

/// The whole of a map's edge can be dragged, from just outside it.
pub fn map_side_at(point: Vec2, bounds: Area, radius: f32) -> Option<IVec2> {
    let outside = point - point.clamp(bounds.rect().min, bounds.rect().max);
    SIDES.into_iter().find(|side| outside.dot(side.as_vec2()) > 0.0 && outside.length() < 2.0 * radius)
}

/// The area with one side moved to the grid line nearest this point. It keeps at least one cell.
pub fn with_side_at(area: Area, side: IVec2, point: Vec2) -> Area {
    let line = point.round().as_ivec2();
    Area {
        min: IVec2::select(side.cmplt(IVec2::ZERO), line.min(area.max - 1), area.min),
        max: IVec2::select(side.cmpgt(IVec2::ZERO), line.max(area.min + 1), area.max),
    }
}
