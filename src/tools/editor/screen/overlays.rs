//! What is drawn over the map: the grid, links, the player's reach, routes, problems, the selection and its handles.

use egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, vec2};
use glam::IVec2;

use super::overlay_painter::OverlayPainter;
use super::shortcuts::MapOverlay;
use super::state::Editor;
use crate::game::level::Tile;
use crate::tools::editor::model::handles::{self, HandleKind};
use crate::tools::editor::model::{Area, Hinge, HingePart, Item, ItemLink, LevelLayout, LinkRole, MapPointer, Tool};
use crate::ui::panels::theme::{BAD, GOLD, GOOD, INK, MUTED, PAPER, SKY};

/// Of the links that join things bodily, as against signals.
const ATTACHED: Color32 = Color32::from_rgb(0xff, 0xa8, 0x5c);

impl Editor {
    pub(super) fn draw_overlays(&self, painter: &Painter) {
        let (pen, layout) = (OverlayPainter { painter, camera: &self.camera }, self.workspace.layout());
        pen.surround(layout.bounds());
        if self.shows(MapOverlay::Grid) {
            pen.grid(layout.bounds());
        }
        let chosen = self.workspace.selection.items(layout);
        for item in layout.items.iter().filter(|item| item.kind.is_zone()) {
            pen.dashed_outline(item.area, PAPER);
            pen.tag(self.camera.rect(item.area.rect()).center_top(), item.label(), MUTED);
        }
        for link in layout.links() {
            let is_chosen =
                [link.owner, link.target].iter().any(|item| self.workspace.selection.ids.contains(&item.id()));
            if self.shows(MapOverlay::Links) || is_chosen {
                draw_link(&pen, link, is_chosen);
            }
        }
        if self.shows(MapOverlay::Route) {
            self.draw_routes(&pen);
        }
        if let Some(from) = chosen.first().copied().or(layout.start()).filter(|_| self.shows(MapOverlay::Run)) {
            pen.ruler(from.area.rect().centre(), self.reach.run_speed, layout.bounds());
        }
        if let Some(pointer) = self.input.pointer.filter(|_| self.shows(MapOverlay::Jump)) {
            pen.jump(&self.reach.jump, footing(layout, pointer.cell()));
        }
        for problem in &self.workspace.document.version().problems {
            problem.area.inspect(|&area| pen.alarm(area, if problem.is_fatal { BAD } else { GOLD }));
        }
        chosen.iter().for_each(|item| pen.chosen(item));
        self.workspace.selection.area.inspect(|&area| pen.highlight(area, GOLD));
        self.input.pointer.inspect(|&pointer| self.draw_pointer(&pen, pointer));
        self.draw_handles(&pen);
    }

    fn draw_routes(&self, pen: &OverlayPainter) {
        let findings = &self.solver.findings;
        pen.trails(&self.last_try, Stroke::new(1.5, PAPER));
        findings.solution.iter().for_each(|solution| pen.trails(&solution.trails, Stroke::new(2.5, GOOD)));
        findings.way_round.iter().for_each(|(_, solution)| pen.trails(&solution.trails, Stroke::new(2.0, BAD)));
        if let Some((_, at)) = findings.gave_up {
            let at = pen.camera.to_screen(at);
            pen.painter.circle(at, 5.0, BAD, Stroke::new(1.5, INK));
            pen.tag(at - vec2(0.0, 10.0), "The solver got this far", BAD);
        }
    }

    fn draw_pointer(&self, pen: &OverlayPainter, pointer: MapPointer) {
        let (workspace, layout) = (&self.workspace, self.workspace.layout());
        for item in layout.items.iter().filter(|item| workspace.can_link(item)) {
            pen.highlight(item.area, SKY);
        }
        if let Some(link) = &workspace.linking {
            for first in link.from.iter().filter_map(|&id| layout.item(id)) {
                pen.link(first.area.rect().centre(), pointer.at, colour_of(link.role), "");
            }
        } else if let Some(area) = workspace.outline() {
            pen.outline(area.rect(), PAPER);
            let place = pen.camera.to_screen(pointer.at) - vec2(0.0, 16.0);
            pen.tag(place, &format!("{} × {}", area.size().x, area.size().y), PAPER);
        } else if !workspace.is_dragging()
            && workspace.handle_at(pointer).is_none()
            && layout.bounds().contains(pointer.cell())
        {
            let item =
                workspace.item_to_grab(pointer.cell()).filter(|_| !workspace.tool().paints()).map(|item| item.area);
            let colour = if *workspace.tool() == Tool::Eraser { BAD } else { PAPER.gamma_multiply(0.8) };
            pen.outline(workspace.ghost_area(pointer).or(item).unwrap_or(Area::cell(pointer.cell())).rect(), colour);
        }
    }

    /// It is hollow while its key is not set, and says its value while the pointer is on it.
    fn draw_hinge_handle(&self, pen: &OverlayPainter, part: HingePart, at: Pos2, grown: f32) {
        let Some(item) = self.workspace.selection.only(self.workspace.layout()) else { return };
        let hinge = Hinge::of(item);
        let (name, value, unit) = match part {
            HingePart::Pivot => ("pivot", item.number("pivot"), ""),
            HingePart::Angle => ("angle", item.number("angle"), "°"),
            HingePart::Stop(end) => ("stop", hinge.and_then(|hinge| hinge.stops).map(|stops| stops[end]), "°"),
            HingePart::Tie => ("tie", item.number("tie"), ""),
        };
        let colour = if part == HingePart::Tie { ATTACHED } else { GOLD };
        let (fill, rim) = if value.is_some() { (colour, INK) } else { (INK, colour) };
        let (rim, size) = (Stroke::new(1.5, rim), 5.5 + grown);
        let diamond =
            [vec2(1.2, 0.0), vec2(0.0, 1.2), vec2(-1.2, 0.0), vec2(0.0, -1.2)].map(|corner| at + corner * size);
        match part {
            HingePart::Pivot | HingePart::Tie => pen.painter.circle(at, size, fill, rim),
            HingePart::Angle => pen.painter.add(Shape::convex_polygon(diamond.to_vec(), fill, rim)),
            HingePart::Stop(_) => {
                pen.painter.rect(Rect::from_pos(at).expand(size - 1.5), 1.0, fill, rim, StrokeKind::Middle)
            }
        };
        if grown > 0.0 || self.workspace.dragged_hinge_part() == Some(part) {
            pen.tag(
                at - vec2(0.0, 12.0),
                &value.map_or(format!("no {name}"), |value| format!("{name} {value}{unit}")),
                colour,
            );
        }
    }

    fn draw_handles(&self, pen: &OverlayPainter) {
        let hovered = self.input.pointer.and_then(|pointer| self.workspace.handle_at(pointer));
        let edge = |side| handles::Handle {
            kind: HandleKind::MapSide(side),
            at: handles::beside(self.workspace.layout().bounds(), side, self.handle_radius()),
        };
        for handle in self.workspace.handles(self.handle_radius()).into_iter().chain(handles::SIDES.map(edge)) {
            let (at, grown) = (pen.camera.to_screen(handle.at), if hovered == Some(handle.kind) { 1.5 } else { 0.0 });
            let (painter, rim) = (pen.painter, Stroke::new(1.5, INK));
            let bar = |side: IVec2, length: f32, colour| {
                let size = if side.x == 0 { vec2(length, 4.0) } else { vec2(4.0, length) };
                painter.rect(Rect::from_center_size(at, size).expand(grown), 2.0, colour, rim, StrokeKind::Outside);
            };
            match handle.kind {
                HandleKind::Side(side) => bar(side, 10.0, GOLD),
                HandleKind::MapSide(side) => bar(side, 44.0, if grown > 0.0 { GOLD } else { PAPER }),
                HandleKind::Point(_) => drop(painter.circle(at, 5.5 + grown, GOLD, rim)),
                HandleKind::NewPoint => {
                    painter.circle(at, 6.0 + grown, INK, Stroke::new(1.0, GOLD));
                    for arm in [vec2(3.5, 0.0), vec2(0.0, 3.5)] {
                        painter.line_segment([at - arm, at + arm], Stroke::new(1.5, GOLD));
                    }
                }
                HandleKind::Hinge(part) => self.draw_hinge_handle(pen, part, at, grown),
                HandleKind::Link(role) => {
                    painter.circle(at, 5.5 + grown, colour_of(role), rim);
                    painter.circle_filled(at, 2.0, INK);
                }
            }
        }
    }
}

fn colour_of(role: LinkRole) -> Color32 {
    match role {
        LinkRole::Key(field) if field.link_rule().is_some_and(|rule| !rule.is_signal) => ATTACHED,
        _ => SKY,
    }
}

/// A signal points from the switch to what it works, and any other link from the thing that has the key.
fn draw_link(pen: &OverlayPainter, link: ItemLink, is_chosen: bool) {
    let [owner, target] = [link.owner, link.target].map(|item: &Item| item.area.rect().centre());
    if link.field.link_rule().is_some_and(|rule| rule.is_signal) {
        pen.link(target, owner, SKY, &link.entry.qualifiers());
    } else if !link.field.required {
        // A link that a thing cannot be without, such as a rope's, is in the game's own picture.
        pen.link(owner, target, ATTACHED, if is_chosen { &link.field.key } else { "" });
    }
}

/// The cell where the player would stand if dropped into this one, or set on top of it. Over a pit, this one.
fn footing(layout: &LevelLayout, cell: IVec2) -> IVec2 {
    let is_solid = |cell| {
        !matches!(layout.tile(cell), Tile::Empty | Tile::Ladder)
            || layout
                .item_at(cell)
                .is_some_and(|item| item.kind.has_path() && !item.kind.is_intangible() && item.kind.spans_cells())
    };
    let step = if is_solid(cell) { IVec2::NEG_Y } else { IVec2::Y };
    let cells = (0..layout.bounds().max.y).map(|steps| cell + step * steps);
    cells.into_iter().find(|&cell| !is_solid(cell) && is_solid(cell + IVec2::Y)).unwrap_or(cell)
}
