//! What a kind of entity says of its own look.

use glam::Vec2;
use strum::EnumIter;

use crate::common::geometry::Rect;
use crate::game::level::Clock;
use crate::game::world::{Behaviour, Body};
use crate::view::gfx::Canvas;
use crate::view::scene::Scene;

/// From back to front.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, EnumIter)]
pub enum DrawLayer {
    /// Grass grows in front of it.
    BehindTerrain,
    Blocks,
    Props,
    Creatures,
    Covers,
    /// From here on, things are in front of badges and gauges.
    Hero,
    Held,
}

/// How a thing wears the badges of the switches that work it.
#[derive(Clone, Copy)]
pub struct BadgeRow {
    pub centre: Vec2,
    /// The direction of the row, as long as the room that there is for it.
    pub span: Vec2,
    pub scale: f32,
    pub opacity: f32,
    /// If they must come on in order, how many have.
    pub progress: Option<usize>,
}

impl BadgeRow {
    /// Along the body's longer side.
    pub fn on(body: &Body) -> Self {
        let axis = if body.half.y > body.half.x { Vec2::Y } else { Vec2::X };
        Self { centre: body.pos, span: axis * (2.0 * body.half + 0.4), scale: 1.0, opacity: 1.0, progress: None }
    }

    /// Level, with room for any number.
    pub fn at(centre: Vec2, scale: f32) -> Self {
        Self { centre, span: Vec2::X * 100.0, scale, opacity: 1.0, progress: None }
    }
}

/// A kind's look. Only `layer` and `draw` have no default.
pub trait Appearance: Behaviour {
    fn layer(&self) -> DrawLayer;

    /// Only its shape, which may be drawn several times over as an outline or an afterimage.
    fn draw(&self, canvas: &mut Canvas, scene: &Scene, body: &Body);

    /// The light that it throws on what is behind it. Low quality leaves it out.
    fn draw_light(&self, _canvas: &mut Canvas, _scene: &Scene, _body: &Body) {}

    /// The numbers that a puzzle may turn on, such as time left or health.
    fn draw_gauge(&self, _canvas: &mut Canvas, _scene: &Scene, _body: &Body) {}

    /// The part of its box that there is something to see in, where its clock's halo and emblem go.
    fn extent(&self, _scene: &Scene, body: &Body) -> Rect {
        self.solid_part(body)
    }

    /// Where it may be drawn, give or take a few tiles.
    fn reach(&self, scene: &Scene, body: &Body) -> Rect {
        body.rect().union(self.extent(scene, body))
    }

    fn has_shadow(&self) -> bool {
        self.has_weight()
    }

    /// The clock that it is marked with, if any.
    fn shown_clock(&self, _scene: &Scene, body: &Body) -> Option<Clock> {
        Some(body.clock)
    }

    /// Whether its clock's halo has a wide glow as well as an outline.
    fn has_glow(&self) -> bool {
        true
    }

    /// Where it has a flat face that the emblem of its clock can be set into.
    fn inlay(&self, _body: &Body) -> Option<Vec2> {
        None
    }

    fn badge_row(&self, _scene: &Scene, body: &Body) -> BadgeRow {
        BadgeRow::on(body)
    }

    /// Whether it will fall in an arc when it thaws in the air.
    fn is_thrown(&self) -> bool {
        self.loose().is_some()
    }

    /// What `use` makes it do while it is possessed.
    fn action(&self) -> Option<&'static str> {
        None
    }
}
