//! The marks that overlays are made of, drawn at places on the map.

use egui::epaint::QuadraticBezierShape;
use egui::{Align2, Color32, FontId, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, pos2, vec2};
use glam::{IVec2, Vec2};

use super::viewport::MapViewport;
use crate::tools::editor::model::{Area, Hinge, Item, Trails};
use crate::ui::panels::theme::{GOLD, INK, PAPER, WELL};

const RUN_SECONDS: i32 = 10;
/// A trail that jumps further than this in one tick was rewound or recalled, and is not joined up.
const LONGEST_STEP: f32 = 1.5;

pub struct OverlayPainter<'a> {
    pub painter: &'a Painter,
    pub camera: &'a MapViewport,
}

impl OverlayPainter<'_> {
    /// With a dark edge, so that it reads on any sky.
    pub fn line(&self, points: Vec<Pos2>, stroke: Stroke) {
        self.painter.line(points.clone(), Stroke::new(stroke.width + 2.0, INK.gamma_multiply(0.55)));
        self.painter.line(points, stroke);
    }

    pub fn outline(&self, rect: crate::common::geometry::Rect, colour: Color32) {
        let rect = self.camera.rect(rect).expand(1.5);
        self.painter.rect_stroke(rect, 2.0, Stroke::new(3.5, INK.gamma_multiply(0.5)), StrokeKind::Middle);
        self.painter.rect_stroke(rect, 2.0, Stroke::new(1.5, colour), StrokeKind::Middle);
    }

    pub fn dashed_outline(&self, area: Area, colour: Color32) {
        let rect = self.camera.rect(area.rect()).shrink(1.0).intersect(self.camera.viewport.expand(8.0));
        if rect.is_positive() {
            self.painter.rect_stroke(rect, 0.0, Stroke::new(3.0, INK.gamma_multiply(0.4)), StrokeKind::Middle);
            dashed_box(self.painter, rect, colour);
        }
    }

    pub fn highlight(&self, area: Area, colour: Color32) {
        self.painter.rect_filled(self.camera.rect(area.rect()), 2.0, colour.gamma_multiply(0.14));
        self.outline(area.rect(), colour);
    }

    /// A few words, standing on this point.
    pub fn tag(&self, at: Pos2, text: &str, colour: Color32) {
        let text = self.painter.layout_no_wrap(text.to_owned(), FontId::proportional(11.0), colour);
        let place = Align2::CENTER_BOTTOM.anchor_size(at - vec2(0.0, 2.0), text.size());
        self.painter.rect_filled(place.expand2(vec2(5.0, 2.0)), 4.0, INK.gamma_multiply(0.85));
        self.painter.galley(place.min, text, colour);
    }

    /// Dims what is beyond the map.
    pub fn surround(&self, bounds: Area) {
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

    pub fn grid(&self, bounds: Area) {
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

    /// An arrow, with a word at its middle if there is one.
    pub fn link(&self, from: Vec2, to: Vec2, colour: Color32, word: &str) {
        let (from, to) = (self.camera.to_screen(from), self.camera.to_screen(to));
        let bend = from.lerp(to, 0.5) - vec2(0.0, (from.distance(to) * 0.35).min(3.0 * self.camera.zoom));
        let curve =
            QuadraticBezierShape::from_points_stroke([from, bend, to], false, Color32::TRANSPARENT, Stroke::NONE);
        let stroke = Stroke::new(2.0, colour);
        self.line((0..=24).map(|step| curve.sample(step as f32 / 24.0)).collect(), stroke);
        let back = (bend - to).normalized() * 9.0;
        self.line(vec![to + back + back.rot90() * 0.5, to, to + back - back.rot90() * 0.5], stroke);
        if !word.is_empty() {
            self.tag(curve.sample(0.5) + vec2(0.0, 9.0), word, colour);
        }
    }

    pub fn trails(&self, trails: &Trails, stroke: Stroke) {
        for stretch in trails.iter().flat_map(|trail| trail.chunk_by(|a, b| a.distance(*b) < LONGEST_STEP)) {
            let mut points: Vec<Pos2> = stretch.iter().map(|&at| self.camera.to_screen(at)).collect();
            points.dedup_by(|a, b| a.distance(*b) < 3.0);
            // A sharp turn would throw a spike out of a joined line.
            let turns = |it: &[Pos2]| (it[1] - it[0]).dot(it[2] - it[1]) < 0.0;
            let corners: Vec<usize> = (1..).zip(points.windows(3)).filter(|(_, it)| turns(it)).map(|it| it.0).collect();
            let ends = [&[0], &corners[..], &[points.len() - 1]].concat();
            ends.windows(2).for_each(|leg| self.line(points[leg[0]..=leg[1]].to_vec(), stroke));
        }
    }

    pub fn ruler(&self, from: Vec2, speed: f32, bounds: Area) {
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
    pub fn jump(&self, arc: &[Vec2], cell: IVec2) {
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

    pub fn alarm(&self, area: Area, colour: Color32) {
        self.outline(area.rect(), colour);
        let corner = self.camera.to_screen(area.rect().min) - vec2(3.0, 3.0);
        self.painter.circle(corner, 7.0, colour, Stroke::new(1.5, INK));
        self.painter.text(corner, Align2::CENTER_CENTER, "!", FontId::proportional(12.0), INK);
    }

    /// The arc that a plank's further end can sweep, out to its stops.
    fn swing(&self, hinge: &Hinge) {
        let [least, greatest] = hinge.stops.unwrap_or([-180.0, 180.0]);
        let end = |step: u8| hinge.pin() + hinge.arm(least + (greatest - least) * f32::from(step) / 48.0);
        let pin = hinge.stops.map(|_| hinge.pin());
        let points = pin.into_iter().chain((0..=48).map(end)).chain(pin).map(|point| self.camera.to_screen(point));
        self.line(points.collect(), Stroke::new(1.0, GOLD.gamma_multiply(0.8)));
    }

    /// With its outline at each point of its path.
    pub fn chosen(&self, item: &Item) {
        for offset in item.path() {
            self.outline(item.area.rect().shifted(offset), GOLD.gamma_multiply(0.6));
        }
        Hinge::of(item).iter().filter(|hinge| hinge.pivot.is_some()).for_each(|hinge| self.swing(hinge));
        self.highlight(item.area, GOLD);
    }
}

pub fn dashed_box(painter: &Painter, rect: Rect, colour: Color32) {
    let corners = [rect.left_top(), rect.right_top(), rect.right_bottom(), rect.left_bottom(), rect.left_top()];
    painter.extend(Shape::dashed_line(&corners, Stroke::new(1.5, colour), 5.0, 3.5));
}

/// Without smoothed edges, which would show as seams between neighbours.
fn sharp(rect: Rect, colour: Color32) -> egui::Mesh {
    let mut mesh = egui::Mesh::default();
    mesh.add_colored_rect(if rect.is_positive() { rect } else { Rect::from_pos(pos2(0.0, 0.0)) }, colour);
    mesh
}
