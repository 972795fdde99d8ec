//! Everything that is seen. The view reads the simulation and never changes it.

mod camera;
pub mod capture;
mod effects;
mod entities;
mod gfx;
mod gif_encoder;
mod hud;
mod noise;
mod palette;
mod present;
mod scene;
mod static_view;
mod terrain;
#[cfg(test)]
mod tests;
pub mod timings;

use std::sync::Arc;
use std::time::Duration;

use glam::Vec2;

use crate::game::level::Theme;
use crate::game::sim::{Event, Sim};
use crate::game::world::{Body, Id};
use camera::{Camera, CameraTarget};
use entities::Links;
pub use gfx::{
    Align, Canvas, Cap, Colour, Font, Labels, Picture, Renderer, Sprite, Style, UI_SIZE, built_in, frame, sprite,
    with_gpu,
};
pub use palette::of_power as power_colour;
use present::Present;
use scene::Scene;
pub use static_view::StaticView;
use terrain::{Caves, GroundMap, Look, STAGE, backdrop};
pub use terrain::{accent, draw_backdrop};

/// What is shown over the level.
#[derive(Clone, Copy)]
pub struct Overlay<'a> {
    pub labels: &'a Labels,
    pub hud: bool,
    pub debug: bool,
    /// How long the last tick took, for the debug overlay.
    pub tick_time: Duration,
}

/// The picture of one level. All that it remembers moves on in `observe`, so the same ticks give the same picture.
#[derive(Clone)]
pub struct View {
    look: &'static Look,
    caves: Arc<Caves>,
    /// How far the backdrop is panned, to show its landmark when the level opens.
    vantage: f32,
    links: Arc<Links>,
    camera: Camera,
    following: Id,
    present: Present,
}

impl View {
    pub fn new(sim: &Sim, theme: Theme) -> Self {
        let (look, camera, terrain) = (Look::of(theme), opening_camera(sim), &sim.level().terrain);
        let (caves, ground, frame) = (Caves::of(terrain), GroundMap::of(terrain), camera.frame(1.0));
        let is_clear = |on_stage: Vec2| {
            let cell = (frame.min + on_stage / STAGE.max * frame.size()).floor().as_ivec2();
            !ground.is_ground(cell.x, cell.y) && !caves.has(cell.into())
        };
        Self {
            look,
            vantage: backdrop::vantage(look, camera.travel(frame), is_clear),
            caves: Arc::new(caves),
            links: Arc::new(Links::of(sim.level())),
            camera,
            following: Id::PLAYER,
            present: Present::new(sim),
        }
    }

    /// Call this after every tick.
    pub fn observe(&mut self, sim: &Sim) {
        if sim.events().contains(&Event::Restarted) {
            self.camera = opening_camera(sim);
        }
        let body = steered(sim);
        if std::mem::replace(&mut self.following, body.id) != body.id {
            self.camera.change_subject(body.pos);
        }
        let player = sim.player().1;
        // The dead are not followed through their last hop.
        let at = if player.is_alive() { body.pos } else { self.camera.subject() };
        self.camera.follow(CameraTarget { at, grounded: body.is_grounded() || player.legs.climbing });
        self.present.observe(sim);
    }

    /// `alpha` is how far the screen's moment is from the tick before (0) to the last one (1).
    pub fn draw(&self, canvas: &mut Canvas, sim: &Sim, alpha: f32, overlay: &Overlay) {
        let scene = Scene::new(self, sim, alpha.clamp(0.0, 1.0), overlay.labels);
        scene.draw(canvas);
        hud::draw(canvas, &scene, overlay);
    }
}

/// The body that the keys move: the player's, or a possessed creature's.
fn steered(sim: &Sim) -> &Body {
    let host = sim.world().shared.possessed.and_then(|host| sim.world().get(host));
    host.map_or(sim.player().0, |host| &host.body)
}

fn opening_camera(sim: &Sim) -> Camera {
    let terrain = &sim.level().terrain;
    Camera::new(Vec2::new(terrain.width as f32, terrain.height as f32), steered(sim).pos)
}
