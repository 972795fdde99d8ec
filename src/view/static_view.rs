//! A level at rest, seen through any frame, for the editor.

use std::sync::Arc;

use super::scene::Scene;
use super::{Canvas, Labels, View};
use crate::common::geometry::Rect;
use crate::game::level::{Level, Theme};
use crate::game::sim::Sim;

pub struct StaticView {
    sim: Sim,
    view: View,
}

impl StaticView {
    pub fn new(level: Level, theme: Theme) -> Self {
        let sim = Sim::new(Arc::new(level), Arc::default());
        Self { view: View::new(&sim, theme), sim }
    }

    /// `frame` is the part of the level that fills the stage.
    pub fn draw(&self, canvas: &mut Canvas, frame: Rect, labels: &Labels) {
        let scene = Scene::still(&self.view, &self.sim, labels, frame);
        scene.draw_dim_backdrop(canvas);
        scene.draw_cut_out(canvas);
    }

    /// Only what the level places, with no sky behind it.
    pub fn draw_cut_out(&self, canvas: &mut Canvas, frame: Rect, labels: &Labels) {
        Scene::still(&self.view, &self.sim, labels, frame).draw_cut_out(canvas);
    }
}
