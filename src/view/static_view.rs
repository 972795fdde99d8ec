//! A level at rest, seen through any frame, for the editor.

use std::sync::Arc;

use glam::Vec2;

use super::scene::Scene;
use super::{Canvas, Labels, View, painting};
use crate::common::geometry::Rect;
use crate::game::level::Level;
use crate::game::sim::Sim;
use crate::storage::catalogue::Skin;

pub struct StaticView {
    sim: Sim,
    view: View,
}

impl StaticView {
    pub fn new(level: Level, skin: impl Into<Skin>) -> Self {
        let sim = Sim::new(Arc::new(level), Arc::default());
        Self { view: View::new(&sim, skin), sim }
    }

    /// `frame` is the part of the level that fills the stage.
    pub fn draw(&self, canvas: &mut Canvas, frame: Rect, labels: &Labels) {
        let scene = self.scene(frame, labels);
        painting::draw_dim_backdrop(canvas, &scene);
        painting::draw_cut_out(canvas, &scene);
    }

    /// Only what the level places, with no sky behind it.
    pub fn draw_cut_out(&self, canvas: &mut Canvas, frame: Rect, labels: &Labels) {
        painting::draw_cut_out(canvas, &self.scene(frame, labels));
    }

    /// Against a backdrop that does not move.
    fn scene<'a>(&'a self, frame: Rect, labels: &'a Labels) -> Scene<'a> {
        Scene { frame, travel: Vec2::ZERO, is_edited: true, ..self.view.scene(&self.sim, 1.0, labels) }
    }
}
