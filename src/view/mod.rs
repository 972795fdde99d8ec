//! Everything that is seen. The view reads the simulation and never changes it.

mod camera;
pub mod capture;
mod effects;
mod entities;
mod framing;
mod gfx;
mod gif_encoder;
mod hud;
pub mod keepsakes;
mod markers;
mod memory;
pub mod mothers_clock;
mod noise;
mod painting;
mod palette;
mod scene;
mod static_view;
mod survey;
mod terrain;
#[cfg(test)]
mod tests;
pub mod timings;
mod wiring;

use std::sync::Arc;

use glam::Vec2;

use crate::game::sim::{Event, Sim};
use crate::game::world::Id;
use crate::storage::catalogue::Skin;
use camera::{Camera, CameraTarget};
use framing::Framing;
pub use gfx::{
    Align, Canvas, Cap, Colour, Font, Labels, Picture, Renderer, Sprite, Style, UI_SIZE, built_in, fallback_fonts,
    frame, sprite, undrawable, with_gpu,
};
pub use hud::Overlay;
use memory::{ViewMemory, steered};
pub use palette::of_power as power_colour;
use scene::Scene;
pub use static_view::StaticView;
use terrain::{GroundMap, Landscape, STAGE, backdrop};
pub use terrain::{accent, draw_backdrop};
use wiring::Wiring;

/// The picture of one level. All that it remembers moves on in `observe`, so the same ticks give the same picture.
#[derive(Clone)]
pub struct View {
    landscape: Arc<Landscape>,
    opening_travel: Vec2,
    /// How far the backdrop is panned, to show its landmark when the level opens.
    backdrop_pan: f32,
    wiring: Arc<Wiring>,
    camera: Camera,
    following: Id,
    memory: ViewMemory,
}

impl View {
    pub fn new(sim: &Sim, skin: impl Into<Skin>) -> Self {
        let (landscape, camera) = (Landscape::of(sim.level(), skin.into()), opening_camera(sim));
        let (ground, frame) = (GroundMap::of(&sim.level().terrain), camera.frame(1.0));
        let is_clear = |on_stage: Vec2| landscape.is_open(ground, frame.min + on_stage / STAGE.max * frame.size());
        Self {
            opening_travel: camera.travel(frame),
            backdrop_pan: backdrop::landmark_pan(&landscape, camera.travel(frame), is_clear),
            landscape: Arc::new(landscape),
            wiring: Arc::new(Wiring::of(sim.level())),
            camera,
            following: Id::PLAYER,
            memory: ViewMemory::new(sim),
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
        self.camera.direct(Framing::at(sim, at));
        self.camera.follow(CameraTarget { at, grounded: body.is_grounded() || player.legs.climbing });
        self.memory.observe(sim);
    }

    /// `alpha` is how far the screen's moment is from the tick before (0) to the last one (1).
    pub fn draw(&self, canvas: &mut Canvas, sim: &Sim, alpha: f32, overlay: &Overlay) {
        let scene = self.scene(sim, alpha.clamp(0.0, 1.0), overlay.labels);
        painting::draw_scene(canvas, &scene);
        hud::draw(canvas, &scene, overlay);
    }

    fn scene<'a>(&'a self, sim: &'a Sim, alpha: f32, labels: &'a Labels) -> Scene<'a> {
        let mut scene = Scene {
            sim,
            level: sim.level(),
            config: sim.config(),
            look: self.landscape.look,
            landscape: &self.landscape,
            wiring: &self.wiring,
            memory: &self.memory,
            labels,
            interpolated: sim.interpolated(alpha),
            alpha,
            now: self.memory.seconds(alpha),
            frame: self.camera.frame(alpha),
            travel: Vec2::ZERO,
            opening_travel: self.opening_travel,
            backdrop_pan: self.backdrop_pan,
            is_edited: false,
        };
        scene.frame = effects::shaken_frame(&scene);
        scene.travel = self.camera.travel(scene.frame);
        scene
    }
}

fn opening_camera(sim: &Sim) -> Camera {
    let terrain = &sim.level().terrain;
    let (map, subject) = (Vec2::new(terrain.width as f32, terrain.height as f32), steered(sim).pos);
    Camera::new(map, subject).cut_to(Framing::at(sim, subject))
}
