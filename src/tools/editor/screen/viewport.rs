//! Which part of the map is on the screen. Points are egui's.

use egui::{Pos2, pos2};
use glam::{UVec2, Vec2, vec2};

use crate::common::geometry::Rect;
use crate::tools::editor::model::Area;

/// In points to a tile.
const ZOOMS: [f32; 2] = [6.0, 160.0];
/// A level opens no smaller than this, and is fitted no larger than that.
pub const WORKING_ZOOM: f32 = 15.0;
const LARGEST_FIT: f32 = 48.0;
/// Round a fitted map, in points.
const MARGIN: f32 = 26.0;

pub struct MapViewport {
    /// The place on the map at the middle of the viewport.
    centre: Vec2,
    pub zoom: f32,
    /// What the panels leave of the window.
    pub viewport: egui::Rect,
    pub window: egui::Rect,
    pub pixels_per_point: f32,
}

impl Default for MapViewport {
    fn default() -> Self {
        let window = egui::Rect::from_min_max(Pos2::ZERO, pos2(1280.0, 720.0));
        Self { centre: Vec2::ZERO, zoom: ZOOMS[0], viewport: window, window, pixels_per_point: 1.0 }
    }
}

impl MapViewport {
    pub fn to_screen(&self, point: Vec2) -> Pos2 {
        self.viewport.center() + egui::Vec2::from(((point - self.centre) * self.zoom).to_array())
    }

    pub fn to_map(&self, point: Pos2) -> Vec2 {
        let offset = point - self.viewport.center();
        self.centre + vec2(offset.x, offset.y) / self.zoom
    }

    pub fn rect(&self, rect: Rect) -> egui::Rect {
        egui::Rect::from_min_max(self.to_screen(rect.min), self.to_screen(rect.max))
    }

    pub fn window_in_pixels(&self) -> UVec2 {
        (vec2(self.window.width(), self.window.height()) * self.pixels_per_point).round().as_uvec2()
    }

    /// The part of the map behind the whole window.
    pub fn frame(&self) -> Rect {
        Rect { min: self.to_map(self.window.min), max: self.to_map(self.window.max) }
    }

    /// Shows the whole map or, if that would be smaller than `least_zoom`, the part about this place.
    pub fn fit(&mut self, bounds: Area, about: Vec2, least_zoom: f32) {
        let (map, room) = (bounds.rect(), vec2(self.viewport.width(), self.viewport.height()) - 2.0 * MARGIN);
        self.zoom = (room / map.size()).min_element().floor().clamp(least_zoom.max(ZOOMS[0]), LARGEST_FIT);
        let slack = ((map.size() - room / self.zoom) / 2.0).max(Vec2::ZERO);
        self.centre = about.clamp(map.centre() - slack, map.centre() + slack);
    }

    pub fn shift(&mut self, tiles: Vec2) {
        self.centre += tiles;
    }

    /// The map cannot be lost off the edge of the screen.
    pub fn stay_near(&mut self, bounds: Area) {
        self.centre = self.centre.clamp(bounds.rect().min - 8.0, bounds.rect().max + 8.0);
    }

    /// What is under this point stays under it.
    pub fn zoom_about(&mut self, point: Pos2, factor: f32) {
        let anchor = self.to_map(point);
        self.zoom = (self.zoom * factor).clamp(ZOOMS[0], ZOOMS[1]);
        self.centre += anchor - self.to_map(point);
    }

    pub fn reveal(&mut self, area: Area) {
        if !self.viewport.contains_rect(self.rect(area.rect())) {
            self.centre = area.rect().centre();
        }
    }
}
