//! One curve, drawn with its grips and its playhead.

use egui::{Align2, Color32, CursorIcon, FontId, Mesh, Painter, Pos2, Rect, Response, Sense, Shape, Stroke, Ui};
use glam::{Vec2, vec2};

use super::shaping::Grips;
use crate::common::easing::Curve;
use crate::ui::panels::theme::{GOLD, INK, MUTED, PAPER, RAISED, WELL};

const HEIGHT: f32 = 132.0;
/// Room for the grips at the curve's edges.
const PADDING: f32 = 12.0;
/// How near a press must be to take hold of a grip.
const REACH: f32 = 12.0;
const SAMPLES: u16 = 96;
/// A ramp is over in a blink, so the playhead leaves marks that last this many seconds.
const AFTERGLOW: f32 = 1.2;

#[derive(Default)]
pub struct Plot {
    /// With the curve that they are for, as fitting them is slow.
    grips: Option<(Curve, Grips)>,
    /// The grip that is being dragged, and its offset from the pointer.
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
            *age < AFTERGLOW
        });
        let before = std::mem::replace(&mut self.playhead, playhead);
        self.marks.extend(playhead.filter(|_| playhead != before).map(|time| (time, 0.0)));
        playhead.is_some() && before.is_none()
    }

    pub fn has_points(&self) -> bool {
        matches!(self.grips, Some((_, Grips::Points(_))))
    }

    pub fn show(&mut self, ui: &mut Ui, curve: &mut Curve, height_means: &str, colour: Color32) {
        let (response, painter) = ui.allocate_painter(egui::vec2(ui.available_width(), HEIGHT), Sense::drag());
        let frame = PlotArea(response.rect.shrink(PADDING));
        let known = self.grips.take().filter(|(of, _)| of == curve);
        if known.is_none() {
            self.held = None;
        }
        let mut grips = known.map_or_else(|| Grips::of(curve), |(_, grips)| grips);
        let before = grips.clone();
        self.shape(&response, frame, &mut grips);
        if grips != before {
            *curve = grips.curve();
        }

        painter.rect_filled(response.rect, 6.0, WELL);
        draw_curve(&painter, frame, curve, colour);
        let corner = frame.0.right_bottom() - egui::vec2(4.0, 2.0);
        painter.text(corner, Align2::RIGHT_BOTTOM, height_means, FontId::proportional(11.0), MUTED);
        self.draw_playhead(&painter, frame, curve);
        let hovered = response.hover_pos().and_then(|place| nearest(&grips, frame, place));
        let lit = self.held.map(|(index, _)| index).or(hovered);
        draw_grips(&painter, frame, &grips, lit);
        if lit.is_some() {
            ui.ctx().set_cursor_icon(CursorIcon::Move);
        }
        self.grips = Some((curve.clone(), grips));
    }

    /// Goes by the events themselves, because on a slow frame a whole drag may come at once.
    fn shape(&mut self, response: &Response, frame: PlotArea, grips: &mut Grips) {
        let is_over =
            |place| response.rect.contains(place) && response.ctx.layer_id_at(place) == Some(response.layer_id);
        for event in response.ctx.input(|input| input.events.clone()) {
            match event {
                egui::Event::PointerButton { pos, button, pressed: true, .. } if is_over(pos) => {
                    let near = nearest(grips, frame, pos);
                    if button == egui::PointerButton::Primary {
                        let index = near.or_else(|| grips.add(frame.point(pos)));
                        self.held = index.map(|it| (it, frame.point(frame.place(grips.all()[it])) - frame.point(pos)));
                    } else if let Some(index) = near.filter(|_| self.held.is_none()) {
                        grips.remove(index);
                    }
                }
                egui::Event::PointerButton { pressed: false, .. } => self.held = None,
                egui::Event::PointerMoved(pos) => {
                    self.held.inspect(|&(index, offset)| grips.drag(index, frame.point(pos) + offset));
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
            painter.circle_filled(on_curve(time), 2.5, PAPER.gamma_multiply(1.0 - age / AFTERGLOW));
        }
        if let Some(time) = self.playhead {
            painter.vline(on_curve(time).x, frame.0.y_range().expand(PADDING), Stroke::new(1.5, PAPER));
            painter.circle_filled(on_curve(time), 4.5, PAPER);
        }
    }
}

fn nearest(grips: &Grips, frame: PlotArea, place: Pos2) -> Option<usize> {
    let distances = grips.all().iter().map(|&grip| frame.place(grip).distance(place)).enumerate();
    distances.filter(|(_, distance)| *distance < REACH).min_by(|a, b| a.1.total_cmp(&b.1)).map(|(index, _)| index)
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

fn draw_grips(painter: &Painter, frame: PlotArea, grips: &Grips, lit: Option<usize>) {
    if let Grips::Handles(handles) = grips {
        for (end, &handle) in [Vec2::ZERO, Vec2::ONE].into_iter().zip(handles) {
            painter.line_segment([frame.place(end), frame.place(handle)], Stroke::new(1.0, MUTED));
        }
    }
    for (index, &grip) in grips.all().iter().enumerate() {
        let (radius, fill) = if lit == Some(index) { (6.5, GOLD) } else { (5.0, INK) };
        painter.circle(frame.place(grip), radius, fill, Stroke::new(1.5, PAPER));
    }
}
