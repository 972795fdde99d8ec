//! Things that tumble.

use crate::game::physics::Shape;
use crate::game::world::Body;
use crate::game::world::kinds::Loose;
use crate::view::entities::appearance::{Appearance, DrawLayer};
use crate::view::gfx::{Canvas, sprite};
use crate::view::scene::Scene;

impl Appearance for Loose {
    fn layer(&self) -> DrawLayer {
        DrawLayer::Props
    }

    fn draw(&self, canvas: &mut Canvas, _scene: &Scene, body: &Body) {
        match self.shape {
            Shape::Ball => sprite("ball").at(body.pos).turn(self.angle).draw(canvas),
            Shape::Box => sprite("crate").at(body.pos).draw(canvas),
        }
    }
}
