//! egui, for the makers' tools: its place in a frame, its input and its look.
//!
//! ```text
//! panels.show(|egui| { egui::Window::new("Curves").show(egui, |ui| ...); });   // on the frames that want it
//! screen.present(&canvas);
//! panels.finish_frame();                                                        // on every frame
//! ```

mod input;
pub mod theme;

use egui_miniquad::EguiMq;
use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};

use crate::view::with_gpu;
use input::{PanelListener, ReleaseListener};

/// It costs nothing until it is first shown, which must be inside a window.
#[derive(Default)]
pub struct Panels {
    /// With its number as a subscriber to the window's events.
    egui: Option<(EguiMq, usize)>,
    shown: bool,
}

impl Panels {
    /// Lays out this frame's panels and lets them act on its input. Call it at most once a frame.
    pub fn show<T>(&mut self, mut lay_out: impl FnMut(&egui::Context) -> T) -> T {
        let (egui, subscriber) = self.egui.get_or_insert_with(|| {
            let egui = with_gpu(|gpu| EguiMq::new(gpu));
            theme::apply(egui.egui_ctx());
            (egui, register_input_subscriber())
        });
        let mut listener = PanelListener { egui, missed: Vec::new() };
        repeat_all_miniquad_input(&mut listener, *subscriber);
        let (mut missed, mut result) = (listener.missed, None);
        with_gpu(|gpu| {
            egui.run(gpu, |_, context| {
                context.input_mut(|input| input.events.append(&mut missed));
                result = Some(lay_out(context));
            });
        });
        self.shown = true;
        result.expect("egui makes at least one pass")
    }

    /// Draws what was shown over the rest of the frame. If nothing was, it drops the frame's input.
    pub fn finish_frame(&mut self) {
        let Some((egui, subscriber)) = &mut self.egui else { return };
        if std::mem::take(&mut self.shown) {
            with_gpu(|gpu| egui.draw(gpu));
        } else {
            repeat_all_miniquad_input(&mut ReleaseListener(PanelListener { egui, missed: Vec::new() }), *subscriber);
        }
    }
}
