//! egui, for the makers' tools: its place in a frame, its input and its look.
//!
//! ```text
//! panels.hear(events);                                                          // on every frame
//! panels.show(|egui| { floating(egui, "Curves").show(egui, |ui| ...); });      // on the frames that want it
//! screen.present(&canvas);
//! panels.finish_frame();                                                        // on every frame
//! ```

mod input;
pub mod theme;

use egui_miniquad::EguiMq;
use glam::Vec2;
use macroquad::miniquad::window::{dpi_scale, screen_size};

use crate::view::with_gpu;
pub use input::PanelEvent;

/// The room that the editor needs, in points.
const LEAST_ROOM: Vec2 = Vec2::new(1120.0, 620.0);

/// It costs nothing until it is first shown, which must be inside a window.
#[derive(Default)]
pub struct Panels {
    egui: Option<EguiMq>,
    events: Vec<PanelEvent>,
    /// The scale that was last set, and the one that egui then knew for the screen.
    scales: (f32, f32),
    shown: bool,
    takes_text: bool,
}

impl Panels {
    pub fn hear(&mut self, events: Vec<PanelEvent>) {
        self.events.extend(events);
    }

    /// Whether a text field had the keys when the panels were last shown, on this frame or the one before.
    pub fn takes_text(&self) -> bool {
        self.takes_text
    }

    /// Lays out this frame's panels and lets them act on its input. Call it at most once a frame.
    pub fn show<T>(&mut self, mut lay_out: impl FnMut(&egui::Context) -> T) -> T {
        let egui = self.egui.get_or_insert_with(|| {
            let egui = with_gpu(|gpu| EguiMq::new(gpu));
            theme::apply(egui.egui_ctx());
            egui
        });
        // egui-miniquad tells egui of the screen's scale only when that changes, so the zoom makes up the rest.
        let context = egui.egui_ctx();
        let scales @ (scale, known) =
            (scale_in(screen_size().into(), dpi_scale()), context.native_pixels_per_point().unwrap_or(1.0));
        if std::mem::replace(&mut self.scales, scales) != scales {
            context.options_mut(|options| options.zoom_factor = scale / known);
            context.input_mut(|input| input.pixels_per_point = scale);
        }
        let mut missed = self.events.drain(..).filter_map(|event| event.send_to(egui)).collect();
        let mut result = None;
        with_gpu(|gpu| {
            egui.run(gpu, |_, context| {
                context.input_mut(|input| input.events.append(&mut missed));
                result = Some(lay_out(context));
                self.takes_text = context.output(|output| output.ime.is_some());
            });
        });
        self.shown = true;
        result.expect("egui makes at least one pass")
    }

    /// Draws what was shown over the rest of the frame. If nothing was, it drops the frame's input.
    pub fn finish_frame(&mut self) {
        let Some(egui) = &mut self.egui else { return self.events.clear() };
        if std::mem::take(&mut self.shown) {
            with_gpu(|gpu| egui.draw(gpu));
        } else {
            self.takes_text = false;
            self.events.drain(..).filter(PanelEvent::is_release).for_each(|event| _ = event.send_to(egui));
        }
    }
}

/// A panel that floats, and is dragged by its background.
pub fn floating(egui: &egui::Context, name: &str) -> egui::Window<'static> {
    // egui counts as a drag all that the pointer moved in the frame of a press, even on its way to a button.
    let is_pressed = egui.input(|input| input.pointer.any_pressed());
    egui::Window::new(name).title_bar(false).resizable(false).movable(!is_pressed)
}

/// A list that only the wheel and its bar scroll, for the same reason.
pub fn scrolling() -> egui::ScrollArea {
    egui::ScrollArea::vertical().drag_to_scroll(false)
}

/// The screen's scale, or less where the window is too small for it. Each new scale redraws the fonts, hence the steps.
fn scale_in(window: Vec2, screens: f32) -> f32 {
    (((window / LEAST_ROOM).min_element() * 4.0).floor() / 4.0).min(screens).max(1.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_floating_panel_follows_a_drag_but_not_the_way_to_a_press() {
        use egui::{Event, Pos2, RawInput, pos2};
        let context = egui::Context::default();
        let corner_after = |events: Vec<Event>| {
            let mut corner = Pos2::ZERO;
            let _ = context.run(RawInput { events, ..RawInput::default() }, |egui| {
                let panel = floating(egui, "it").default_pos([100.0, 100.0]);
                corner = panel.show(egui, |ui| ui.allocate_space([200.0, 200.0].into())).unwrap().response.rect.min;
            });
            corner
        };
        for _ in 0..3 {
            corner_after(vec![Event::PointerMoved(pos2(150.0, 150.0))]);
        }
        let (pos, button, modifiers) = (pos2(250.0, 200.0), egui::PointerButton::Primary, egui::Modifiers::NONE);
        let press = Event::PointerButton { pos, button, pressed: true, modifiers };
        assert_eq!(corner_after(vec![Event::PointerMoved(pos), press]), pos2(100.0, 100.0));
        assert_eq!(corner_after(vec![Event::PointerMoved(pos2(280.0, 210.0))]), pos2(130.0, 110.0));
    }

    #[test]
    fn panels_take_the_screens_scale_where_the_window_has_room() {
        let scale = |width, height, screens| scale_in(Vec2::new(width, height), screens);
        assert_eq!(
            [scale(2560.0, 1440.0, 2.0), scale(1728.0, 972.0, 1.5), scale(2560.0, 1440.0, 1.0)],
            [2.0, 1.5, 1.0]
        );
        assert_eq!([scale(1600.0, 900.0, 2.0), scale(1.0, 1.0, 2.0), scale(1280.0, 720.0, 0.0)], [1.25, 1.0, 1.0]);
    }
}
