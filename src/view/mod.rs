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

use crate::game::input::{PerSeat, Seat};
use crate::game::sim::{Event, Sim};
use crate::game::world::Id;
use crate::storage::catalogue::Skin;
use camera::{Camera, CameraTarget};
use framing::Framing;
pub use gfx::{
    Align, Canvas, Cap, Colour, Font, Labels, Picture, Renderer, Sprite, Style, UI_SIZE, built_in, fallback_fonts,
    frame, sprite, undrawable, with_gpu,
};
pub use hud::{Overlay, draw_face};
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
    /// Where each player was last alive. The dead are not followed through their last hop.
    last_alive: PerSeat<Vec2>,
    /// Whether two play at this screen.
    is_shared: bool,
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
            following: sim.own().body.id,
            last_alive: places(sim),
            is_shared: sim.level().is_for_two(),
            memory: ViewMemory::new(sim),
        }
    }

    /// For a player whose partner has a screen of their own.
    pub fn unshared(self) -> Self {
        Self { is_shared: false, ..self }
    }

    /// Call this after every tick.
    pub fn observe(&mut self, sim: &Sim) {
        if sim.events().contains(&Event::Restarted) {
            self.camera = opening_camera(sim);
        }
        let body = steered(sim, sim.own().seat);
        if std::mem::replace(&mut self.following, body.id) != body.id {
            self.camera.change_subject(body.pos);
        }
        let now = places(sim);
        sim.players().filter(|it| it.player.is_alive()).for_each(|it| self.last_alive[it.seat] = now[it.seat]);
        let target = camera_target(sim, self.last_alive);
        self.camera.direct(Framing::at(sim, target.at));
        self.camera.follow(target);
        self.memory.observe(sim);
    }

    /// `alpha` is how far the screen's moment is from the tick before (0) to the last one (1).
    pub fn draw(&self, canvas: &mut Canvas, sim: &Sim, alpha: f32, overlay: &Overlay) {
        let shared = self.is_shared.then(|| labels_for_both(overlay.labels));
        let scene = self.scene(sim, alpha.clamp(0.0, 1.0), shared.as_ref().unwrap_or(overlay.labels));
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
            seat: sim.own().seat,
            is_shared: self.is_shared,
        };
        scene.frame = effects::shaken_frame(&scene);
        scene.travel = self.camera.travel(scene.frame);
        scene
    }
}

fn places(sim: &Sim) -> PerSeat<Vec2> {
    let mut places = PerSeat::default();
    sim.level().seats().for_each(|seat| places[seat] = steered(sim, seat).pos);
    places
}

fn camera_target(sim: &Sim, places: PerSeat<Vec2>) -> CameraTarget {
    let of = |seat: Seat| {
        CameraTarget::of_one(places[seat], steered(sim, seat).is_grounded() || sim.seated(seat).player.legs.climbing)
    };
    let own = sim.own().seat;
    sim.level().seats().filter(|&seat| seat != own).map(of).fold(of(own), CameraTarget::joined_by)
}

fn opening_camera(sim: &Sim) -> Camera {
    let terrain = &sim.level().terrain;
    let (map, target) = (Vec2::new(terrain.width as f32, terrain.height as f32), camera_target(sim, places(sim)));
    Camera::new(map, target.at).spread_over(target.spread).cut_to(Framing::at(sim, target.at))
}

/// On a shared screen, a sign names both players' keys.
fn labels_for_both(labels: &Labels) -> Labels {
    let joined = |(action, cap): (&String, &Cap)| {
        let cap = match Seat::BOTH.map(|seat| labels.get(&format!("{}.{action}", seat.name()))) {
            [Some(first), Some(second)] if first == second => first.clone(),
            [Some(first), Some(second)] => Cap { label: format!("{} / {}", first.label, second.label), round: false },
            _ => cap.clone(),
        };
        (action.clone(), cap)
    };
    labels.iter().map(joined).collect()
}
