//! Where the picture is, and how it moves while the player looks round the level.

use glam::Vec2;

use super::View;
use super::gfx::UI_SIZE;
use crate::common::geometry::Rect;

impl View {
    /// The middle of the picture now.
    pub fn centre(&self) -> Vec2 {
        self.camera.frame(1.0).centre()
    }

    /// Where a point of the level is in the interface now.
    pub fn locate(&self, point: Vec2) -> Vec2 {
        let frame = self.camera.frame(1.0);
        (point - frame.min) / frame.size() * UI_SIZE
    }

    /// Where the middle of the picture can be while looking round.
    pub fn survey_limits(&self) -> Rect {
        self.camera.survey_limits()
    }

    /// This view drawn back and turned to `centre`, by an amount from 0 to 1.
    pub fn surveying(&self, centre: Vec2, amount: f32) -> Self {
        Self { camera: self.camera.surveying(centre, amount), ..self.clone() }
    }
}
