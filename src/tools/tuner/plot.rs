//! One curve, drawn with its controls and its playhead.

use egui::{Align2, Color32, CursorIcon, FontId, Mesh, Painter, Pos2, Rect, Response, Sense, Shape, Stroke, Ui};
use glam::{Vec2, vec2};

use super::control_points::ControlPoints;
use crate::common::easing::Curve;
use crate::ui::panels::theme::{GOLD, INK, MUTED, PAPER, RAISED, WELL};

const HEIGHT: f32 = 132.0;
/// Room for the controls at the curve's edges.
const PADDING: f32 = 12.0;
/// How near a press must be to take hold of a control.
const GRAB_RADIUS: f32 = 12.0;
const SAMPLES: u16 = 96;
/// A ramp is over in a blink, so the playhead leaves marks that last this many seconds.
const MARK_SECONDS: f32 = 1.2;

#[derive(Default)]
pub struct Plot {
    /// With the curve that they are for, as fitting them is slow.
    controls: Option<(Curve, ControlPoints)>,
    /// The control that is being dragged, and its offset from the pointer.
    held: Option<(usize, Vec2)>,
    /// From 0 to 1.
    playhead: Option<f32>,
    /// Where the playhead was on each recent tick, and how many seconds ago.
    marks: Vec<(f32, f32)>,
}

/// Where the unit square is on the screen.
#[derive(Clone, Copy)]
struct PlotArea(Rect);

impl PlotArea {
    fn place(self, point: Vec2) -> Pos2 {
        self.0.lerp_inside(egui::vec2(point.x, 1.0 - point.y.clamp(0.0, 1.0)))
    }

    fn point(self, place: Pos2) -> Vec2 {
        vec2((place.x - self.0.left()) / self.0.width(), (self.0.bottom() - place.y) / self.0.height())
    }
}

impl Plot {
    /// Says whether the playhead has just set out.
    pub fn follow(&mut self, playhead: Option<f32>, seconds: f32) -> bool {
        self.marks.retain_mut(|(_, age)| {
            *age += seconds;
            *age < MARK_SECONDS
        });
        let before = std::mem::replace(&mut self.playhead, playhead);
        self.marks.extend(playhead.filter(|_| playhead != before).map(|time| (time, 0.0)));
        playhead.is_some() && before.is_none()
    }

    pub fn has_points(&self) -> bool {
        matches!(self.controls, Some((_, ControlPoints::Points(_))))
    }

    pub fn show(&mut self, ui: &mut Ui, curve: &mut Curve, height_means: &str, colour: Color32) {
        let (response, painter) = ui.allocate_painter(egui::vec2(ui.available_width(), HEIGHT), Sense::drag());
        let frame = PlotArea(response.rect.shrink(PADDING));
        let known = self.controls.take().filter(|(of, _)| of == curve);
        if known.is_none() {
            self.held = None;
        }
        let mut controls = known.map_or_else(|| ControlPoints::of(curve), |(_, controls)| controls);
        let before = controls.clone();
        self.shape(&response, frame, &mut controls);
        if controls != before {
            *curve = controls.curve();
        }

        painter.rect_filled(response.rect, 6.0, WELL);
        draw_curve(&painter, frame, curve, colour);
        let corner = frame.0.right_bottom() - egui::vec2(4.0, 2.0);
        painter.text(corner, Align2::RIGHT_BOTTOM, height_means, FontId::proportional(11.0), MUTED);
        self.draw_playhead(&painter, frame, curve);
        let hovered = response.hover_pos().and_then(|place| nearest(&controls, frame, place));
        let lit = self.held.map(|(index, _)| index).or(hovered);
        draw_controls(&painter, frame, &controls, lit);
        if lit.is_some() {
            ui.ctx().set_cursor_icon(CursorIcon::Move);
        }
        self.controls = Some((curve.clone(), controls));
    }

    /// Goes by the events themselves, because on a slow frame a whole drag may come at once.
    fn shape(&mut self, response: &Response, frame: PlotArea, controls: &mut ControlPoints) {
        let is_over =
            |place| response.rect.contains(place) && response.ctx.layer_id_at(place) == Some(response.layer_id);
        for event in response.ctx.input(|input| input.events.clone()) {
            match event {
                egui::Event::PointerButton { pos, button, pressed: true, .. } if is_over(pos) => {
                    let near = nearest(controls, frame, pos);
                    if button == egui::PointerButton::Primary {
                        let index = near.or_else(|| controls.add(frame.point(pos)));
                        self.held =
                            index.map(|it| (it, frame.point(frame.place(controls.all()[it])) - frame.point(pos)));
                    } else if let Some(index) = near.filter(|_| self.held.is_none()) {
                        controls.remove(index);
                    }
                }
                egui::Event::PointerButton { pressed: false, .. } => self.held = None,
                egui::Event::PointerMoved(pos) => {
                    self.held.inspect(|&(index, offset)| controls.drag(index, frame.point(pos) + offset));
                }
                _ => {}
            }
        }
        // The release is not heard if the panel was closed meanwhile.
        self.held = self.held.filter(|_| response.ctx.input(|input| input.pointer.primary_down()));
    }

    fn draw_playhead(&self, painter: &Painter, frame: PlotArea, curve: &Curve) {
        let on_curve = |time| frame.place(vec2(time, curve.at(time)));
        for &(time, age) in &self.marks {
            painter.circle_filled(on_curve(time), 2.5, PAPER.gamma_multiply(1.0 - age / MARK_SECONDS));
        }
        if let Some(time) = self.playhead {
            painter.vline(on_curve(time).x, frame.0.y_range().expand(PADDING), Stroke::new(1.5, PAPER));
            painter.circle_filled(on_curve(time), 4.5, PAPER);
        }
    }
}

fn nearest(controls: &ControlPoints, frame: PlotArea, place: Pos2) -> Option<usize> {
    let distances = controls.all().iter().map(|&control| frame.place(control).distance(place)).enumerate();
    distances.filter(|(_, distance)| *distance < GRAB_RADIUS).min_by(|a, b| a.1.total_cmp(&b.1)).map(|(index, _)| index)
}

fn draw_curve(painter: &Painter, frame: PlotArea, curve: &Curve, colour: Color32) {
    for quarter in [0.0, 0.25, 0.5, 0.75, 1.0] {
        let (place, rule) = (frame.place(Vec2::splat(quarter)), Stroke::new(1.0, RAISED));
        painter.hline(frame.0.x_range(), place.y, rule);
        painter.vline(place.x, frame.0.y_range(), rule);
    }
    let line = outline(curve, frame.0);
    let mut area = Mesh::default();
    for (index, &place) in (0..).step_by(2).zip(&line) {
        area.colored_vertex(place, colour.gamma_multiply(0.28 * frame.point(place).y));
        area.colored_vertex(Pos2 { y: frame.0.bottom(), ..place }, Color32::TRANSPARENT);
        if index > 0 {
            area.add_triangle(index - 2, index - 1, index);
            area.add_triangle(index - 1, index, index + 1);
        }
    }
    painter.add(area);
    painter.add(Shape::line(line, Stroke::new(2.0, colour)));
}

/// The curve as a line across this rectangle.
pub fn outline(curve: &Curve, rect: Rect) -> Vec<Pos2> {
    let times = (0..=SAMPLES).map(|index| f32::from(index) / f32::from(SAMPLES));
    times.map(|time| PlotArea(rect).place(vec2(time, curve.at(time)))).collect()
}

fn draw_controls(painter: &Painter, frame: PlotArea, controls: &ControlPoints, lit: Option<usize>) {
    if let ControlPoints::Handles(handles) = controls {
        for (end, &handle) in [Vec2::ZERO, Vec2::ONE].into_iter().zip(handles) {
            painter.line_segment([frame.place(end), frame.place(handle)], Stroke::new(1.0, MUTED));
        }
    }
    for (index, &control) in controls.all().iter().enumerate() {
        let (radius, fill) = if lit == Some(index) { (6.5, GOLD) } else { (5.0, INK) };
        painter.circle(frame.place(control), radius, fill, Stroke::new(1.5, PAPER));
    }
}
