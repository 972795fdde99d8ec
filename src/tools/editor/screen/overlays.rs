//! What is drawn over the map: the grid, links, the player's reach, routes, mistakes, the selection and its handles.

use egui::epaint::QuadraticBezierShape;
use egui::{Align2, Color32, FontId, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, pos2, vec2};
use glam::{IVec2, Vec2};

use super::Editor;
use super::commands::MapOverlay;
use super::viewport::MapViewport;
use crate::game::config::Config;
use crate::game::level::Tile;
use crate::tools::editor::model::handles::{self, Grip};
use crate::tools::editor::model::{Area, Item, MapPointer, Plan, Tool};
use crate::ui::panels::theme::{BAD, GOLD, GOOD, INK, PAPER, SKY, WELL};

const RUN_SECONDS: i32 = 10;
/// A trail that jumps further than this in one tick was rewound or recalled, and is not joined up.
const LONGEST_STEP: f32 = 1.5;

struct Pen<'a> {
    painter: &'a Painter,
    camera: &'a MapViewport,
}

impl Editor {
    pub(super) fn draw_overlays(&self, painter: &Painter, config: &Config) {
        let (pen, plan) = (Pen { painter, camera: &self.camera }, self.bench.plan());
        pen.surround(plan.bounds());
        if self.shows(MapOverlay::Grid) {
            pen.grid(plan.bounds());
        }
        let chosen = self.bench.selection.items(plan);
        for (switch, target) in plan.links() {
            if self.shows(MapOverlay::Links) || chosen.contains(&switch) || chosen.contains(&target) {
                pen.link(switch.area.rect().centre(), target.area.rect().centre());
            }
        }
        if self.shows(MapOverlay::Route) {
            self.draw_routes(&pen);
        }
        if let Some(from) = chosen.first().copied().or(plan.start()).filter(|_| self.shows(MapOverlay::Run)) {
            pen.ruler(from.area.rect().centre(), config.movement.run_speed, plan.bounds());
        }
        if let Some(pointer) = self.hand.pointer.filter(|_| self.shows(MapOverlay::Jump)) {
            pen.jump(&self.jump.1, footing(plan, pointer.cell()));
        }
        for problem in &self.bench.document.version().problems {
            problem.area.inspect(|&area| pen.alarm(area, if problem.is_fatal { BAD } else { GOLD }));
        }
        chosen.iter().for_each(|item| pen.chosen(item));
        self.bench.selection.area.inspect(|&area| pen.highlight(area, GOLD));
        self.hand.pointer.inspect(|&pointer| self.draw_pointer(&pen, pointer));
        self.draw_handles(&pen);
    }

    fn draw_routes(&self, pen: &Pen) {
        let findings = &self.checks.findings;
        pen.trail(&self.last_try, Stroke::new(1.5, PAPER));
        findings.solution.iter().for_each(|solution| pen.trail(&solution.trail, Stroke::new(2.5, GOOD)));
        findings.way_round.iter().for_each(|(_, solution)| pen.trail(&solution.trail, Stroke::new(2.0, BAD)));
        if let Some((_, at)) = findings.impasse {
            let at = pen.camera.to_screen(at);
            pen.painter.circle(at, 5.0, BAD, Stroke::new(1.5, INK));
            pen.tag(at - vec2(0.0, 10.0), "The solver got this far", BAD);
        }
    }

    fn draw_pointer(&self, pen: &Pen, pointer: MapPointer) {
        let (bench, plan) = (&self.bench, self.bench.plan());
        for item in plan.items.iter().filter(|item| bench.can_link(item)) {
            pen.highlight(item.area, SKY);
        }
        if let Some(first) = bench.linking.and_then(|spot| plan.item(spot)) {
            pen.link(first.area.rect().centre(), pointer.at);
        } else if let Some(area) = bench.outline() {
            pen.outline(area.rect(), PAPER);
            let place = pen.camera.to_screen(pointer.at) - vec2(0.0, 16.0);
            pen.tag(place, &format!("{} × {}", area.size().x, area.size().y), PAPER);
        } else if !bench.is_dragging() && bench.grip_at(pointer).is_none() && plan.bounds().contains(pointer.cell()) {
            let item = plan.item_at(pointer.cell()).filter(|_| !bench.tool().paints()).map(|item| item.area);
            let colour = if *bench.tool() == Tool::Eraser { BAD } else { PAPER.gamma_multiply(0.8) };
            pen.outline(bench.ghost_area(pointer).or(item).unwrap_or(Area::cell(pointer.cell())).rect(), colour);
        }
    }

    fn draw_handles(&self, pen: &Pen) {
        let hovered = self.hand.pointer.and_then(|pointer| self.bench.grip_at(pointer));
        let edge = |side| handles::Handle {
            grip: Grip::MapSide(side),
            at: handles::beside(self.bench.plan().bounds(), side, self.reach()),
        };
        for handle in self.bench.handles(self.reach()).into_iter().chain(handles::SIDES.map(edge)) {
            let (at, grown) = (pen.camera.to_screen(handle.at), if hovered == Some(handle.grip) { 1.5 } else { 0.0 });
            let (painter, rim) = (pen.painter, Stroke::new(1.5, INK));
            let bar = |side: IVec2, length: f32, colour| {
                let size = if side.x == 0 { vec2(length, 4.0) } else { vec2(4.0, length) };
                painter.rect(Rect::from_center_size(at, size).expand(grown), 2.0, colour, rim, StrokeKind::Outside);
            };
            match handle.grip {
                Grip::Side(side) => bar(side, 10.0, GOLD),
                Grip::MapSide(side) => bar(side, 44.0, if grown > 0.0 { GOLD } else { PAPER }),
                Grip::Point(_) => drop(painter.circle(at, 5.5 + grown, GOLD, rim)),
                Grip::NewPoint => {
                    painter.circle(at, 6.0 + grown, INK, Stroke::new(1.0, GOLD));
                    for arm in [vec2(3.5, 0.0), vec2(0.0, 3.5)] {
                        painter.line_segment([at - arm, at + arm], Stroke::new(1.5, GOLD));
                    }
                }
                Grip::Socket => {
                    painter.circle(at, 5.5 + grown, SKY, rim);
                    painter.circle_filled(at, 2.0, INK);
                }
            }
        }
    }
}

/// The cell where the player would stand if dropped into this one, or set on top of it. Over a pit, this one.
fn footing(plan: &Plan, cell: IVec2) -> IVec2 {
    let is_solid = |cell| {
        !matches!(plan.tile(cell), Tile::Empty | Tile::Ladder)
            || plan.item_at(cell).is_some_and(|item| item.kind.has_path())
    };
    let step = if is_solid(cell) { IVec2::NEG_Y } else { IVec2::Y };
    let cells = (0..plan.bounds().max.y).map(|steps| cell + step * steps);
    cells.into_iter().find(|&cell| !is_solid(cell) && is_solid(cell + IVec2::Y)).unwrap_or(cell)
}

impl Pen<'_> {
    /// With a dark edge, so that it reads on any sky.
    fn line(&self, points: Vec<Pos2>, stroke: Stroke) {
        self.painter.line(points.clone(), Stroke::new(stroke.width + 2.0, INK.gamma_multiply(0.55)));
        self.painter.line(points, stroke);
    }

    fn outline(&self, rect: crate::common::geometry::Rect, colour: Color32) {
        let rect = self.camera.rect(rect).expand(1.5);
        self.painter.rect_stroke(rect, 2.0, Stroke::new(3.5, INK.gamma_multiply(0.5)), StrokeKind::Middle);
        self.painter.rect_stroke(rect, 2.0, Stroke::new(1.5, colour), StrokeKind::Middle);
    }

    fn highlight(&self, area: Area, colour: Color32) {
        self.painter.rect_filled(self.camera.rect(area.rect()), 2.0, colour.gamma_multiply(0.14));
        self.outline(area.rect(), colour);
    }

    /// A few words, standing on this point.
    fn tag(&self, at: Pos2, text: &str, colour: Color32) {
        let text = self.painter.layout_no_wrap(text.to_owned(), FontId::proportional(11.0), colour);
        let place = Align2::CENTER_BOTTOM.anchor_size(at - vec2(0.0, 2.0), text.size());
        self.painter.rect_filled(place.expand2(vec2(5.0, 2.0)), 4.0, INK.gamma_multiply(0.85));
        self.painter.galley(place.min, text, colour);
    }

    /// Dims what is beyond the map.
    fn surround(&self, bounds: Area) {
        let (map, all) = (self.camera.rect(bounds.rect()), self.camera.viewport);
        let between = all.with_min_y(map.min.y).with_max_y(map.max.y);
        for part in [
            all.with_max_y(map.min.y),
            all.with_min_y(map.max.y),
            between.with_max_x(map.min.x),
            between.with_min_x(map.max.x),
        ] {
            self.painter.add(Shape::mesh(sharp(part.intersect(all), WELL.gamma_multiply(0.72))));
        }
        self.painter.rect_stroke(map, 0.0, Stroke::new(1.0, PAPER.gamma_multiply(0.5)), StrokeKind::Outside);
    }

    fn grid(&self, bounds: Area) {
        let frame = self.camera.frame();
        let Some(seen) = Area::between(frame.min.as_ivec2(), frame.max.as_ivec2()).within(bounds) else { return };
        let rect = self.camera.rect(seen.rect());
        let stroke =
            Stroke::new(1.0, PAPER.lerp_to_gamma(INK, 0.45).gamma_multiply((self.camera.zoom / 100.0).min(0.25)));
        for column in seen.min.x + 1..seen.max.x {
            self.painter.vline(self.camera.to_screen(Vec2::splat(column as f32)).x, rect.y_range(), stroke);
        }
        for row in seen.min.y + 1..seen.max.y {
            self.painter.hline(rect.x_range(), self.camera.to_screen(Vec2::splat(row as f32)).y, stroke);
        }
    }

    fn link(&self, from: Vec2, to: Vec2) {
        let (from, to) = (self.camera.to_screen(from), self.camera.to_screen(to));
        let bend = from.lerp(to, 0.5) - vec2(0.0, (from.distance(to) * 0.35).min(3.0 * self.camera.zoom));
        let curve =
            QuadraticBezierShape::from_points_stroke([from, bend, to], false, Color32::TRANSPARENT, Stroke::NONE);
        let stroke = Stroke::new(2.0, SKY);
        self.line((0..=24).map(|step| curve.sample(step as f32 / 24.0)).collect(), stroke);
        let back = (bend - to).normalized() * 9.0;
        self.line(vec![to + back + back.rot90() * 0.5, to, to + back - back.rot90() * 0.5], stroke);
    }

    fn trail(&self, trail: &[Vec2], stroke: Stroke) {
        for stretch in trail.chunk_by(|a, b| a.distance(*b) < LONGEST_STEP) {
            let mut points: Vec<Pos2> = stretch.iter().map(|&at| self.camera.to_screen(at)).collect();
            points.dedup_by(|a, b| a.distance(*b) < 3.0);
            // A sharp turn would throw a spike out of a joined line.
            let turns = |it: &[Pos2]| (it[1] - it[0]).dot(it[2] - it[1]) < 0.0;
            let corners: Vec<usize> = (1..).zip(points.windows(3)).filter(|(_, it)| turns(it)).map(|it| it.0).collect();
            let ends = [&[0], &corners[..], &[points.len() - 1]].concat();
            ends.windows(2).for_each(|leg| self.line(points[leg[0]..=leg[1]].to_vec(), stroke));
        }
    }

    fn ruler(&self, from: Vec2, speed: f32, bounds: Area) {
        let x_at = |second: i32| (from.x + second as f32 * speed).clamp(0.0, bounds.max.x as f32);
        let at = |second| self.camera.to_screen(Vec2::new(x_at(second), from.y - 2.0));
        let stroke = Stroke::new(1.5, GOLD);
        self.line(vec![at(-RUN_SECONDS), at(RUN_SECONDS)], stroke);
        self.line(vec![at(0), self.camera.to_screen(from - Vec2::Y * 0.8)], stroke);
        for second in (-RUN_SECONDS..=RUN_SECONDS).filter(|&it| x_at(it) > 0.0 && x_at(it) < bounds.max.x as f32) {
            self.line(vec![at(second) - vec2(0.0, 5.0), at(second) + vec2(0.0, 5.0)], stroke);
            self.tag(at(second) - vec2(0.0, 8.0), &format!("{} s", second.abs()), GOLD);
        }
    }

    /// Both ways, from the edges of the cell's floor.
    fn jump(&self, arc: &[Vec2], cell: IVec2) {
        let floor = Area::cell(cell).rect();
        for (edge, way) in [(floor.min.x, -1.0), (floor.max.x, 1.0)] {
            let place = |feet: Vec2| self.camera.to_screen(Vec2::new(edge + way * feet.x, floor.max.y + feet.y));
            self.line(arc.iter().copied().map(place).collect(), Stroke::new(2.0, PAPER));
            let level = arc.windows(2).find(|pair| pair[0].y < 0.0 && pair[1].y >= 0.0).map(|pair| pair[1]);
            if let Some(landing) = level {
                self.painter.circle(place(landing.with_y(0.0)), 4.0, PAPER, Stroke::new(1.5, INK));
            }
        }
        let ends = [floor.min.x, floor.max.x].map(|x| self.camera.to_screen(Vec2::new(x, floor.max.y)));
        self.line(ends.to_vec(), Stroke::new(2.0, PAPER));
    }

    fn alarm(&self, area: Area, colour: Color32) {
        self.outline(area.rect(), colour);
        let corner = self.camera.to_screen(area.rect().min) - vec2(3.0, 3.0);
        self.painter.circle(corner, 7.0, colour, Stroke::new(1.5, INK));
        self.painter.text(corner, Align2::CENTER_CENTER, "!", FontId::proportional(12.0), INK);
    }

    /// With its outline at each point of its path.
    fn chosen(&self, item: &Item) {
        for offset in item.path() {
            self.outline(item.area.rect().shifted(offset), GOLD.gamma_multiply(0.6));
        }
        self.highlight(item.area, GOLD);
    }
}

/// Without smoothed edges, which would show as seams between neighbours.
fn sharp(rect: Rect, colour: Color32) -> egui::Mesh {
    let mut mesh = egui::Mesh::default();
    mesh.add_colored_rect(if rect.is_positive() { rect } else { Rect::from_pos(pos2(0.0, 0.0)) }, colour);
    mesh
}
