//! What is shown over a level and is no part of it: a rival's ghost, the way to the hero, and the shards that a run left behind.

use glam::{Vec2, vec2};

use super::View;
use super::entities::{draw_shape, hero};
use super::gfx::{Canvas, Colour, Font, Labels, Stamp, Style, Tone, UI_SIZE, sprite};
use super::scene::Scene;
use crate::common::easing::{lerp, smoothstep};
use crate::common::geometry::Rect;
use crate::game::sim::Sim;

const GHOST: Colour = Colour::hex(0xe4f4ff);
const NAME: Style = Style::new(Font::Interface, 13.0).centred();
/// From the edges, clear of the rows of the HUD.
const INSET: Vec2 = vec2(34.0, 124.0);

impl View {
    /// The hero of another simulation of this level, and any creature that they possess, under a name.
    pub fn draw_ghost(&self, canvas: &mut Canvas, ghost: &Sim, alpha: f32, labels: &Labels, name: &str) {
        let scene = Scene { frame: self.camera.frame(alpha), ..self.scene(ghost, alpha, labels) };
        let host = ghost.world().shared.possessed.and_then(|host| scene.get(host));
        let body = host.unwrap_or(scene.hero()).body;
        // It thins where it would hide the player, and so does its name.
        let apart = smoothstep((body.pos.distance(self.camera.subject()) - 0.7) / 1.3);
        let tint = GHOST.fade(lerp(0.22, 0.8, apart) * canvas.tone().tint.opacity());
        canvas.toned(Tone { tint, mono: 1.0, flat: 0.45, ..Tone::PLAIN }, |canvas| {
            canvas.framed(scene.frame, |canvas| {
                scene.for_each_player(|scene| hero::draw_memory(canvas, scene.hero()));
                host.into_iter().for_each(|host| draw_shape(canvas, &scene, host));
            });
        });
        let (name, at) = (canvas.elide(name, 160.0, NAME), scene.to_ui(body.pos - vec2(0.0, body.half.y + 0.7)));
        let tag = Rect::around(at, vec2(canvas.text_width(&name, NAME) / 2.0 + 8.0, 10.0));
        canvas.faded(apart, |canvas| {
            canvas.rounded(tag, 10.0, Colour::INK.fade(0.55));
            canvas.text(&name, at, NAME.colour(GHOST));
        });
        point_to(canvas, &scene, body.pos, GHOST, |at| sprite("icon/echo").at(at).scale(26.0).tint(GHOST));
    }

    /// Points to the hero, while the player looks at another part of the level.
    pub fn draw_hero_pin(&self, canvas: &mut Canvas, sim: &Sim, labels: &Labels) {
        let scene = self.scene(sim, 1.0, labels);
        point_to(canvas, &scene, scene.steered().pos, Colour::GOLD, |at| sprite("hero/idle/0").at(at).scale(22.0));
    }

    /// Rings each shard that is still in `end`, or points to it. `sim` is the one that this view follows.
    pub fn draw_shards_left(&self, canvas: &mut Canvas, sim: &Sim, alpha: f32, labels: &Labels, end: &Sim) {
        let scene = self.scene(sim, alpha, labels);
        for shard in end.shards_left().filter_map(|shard| scene.get(shard)) {
            let (at, pulse) = (scene.to_ui(shard.body.pos), (scene.now * 1.5).sin());
            canvas.arc(at, 36.0 + 3.0 * pulse, 0.0..1.0, 7.0, Colour::INK.fade(0.5));
            canvas.arc(at, 36.0 + 3.0 * pulse, 0.0..1.0, 3.0, Colour::WARNING);
            point_to(canvas, &scene, shard.body.pos, Colour::WARNING, |at| sprite("shard/spin/0").at(at).scale(30.0));
        }
    }
}

/// A pin at the picture's edge, if the place is out of sight.
fn point_to(canvas: &mut Canvas, scene: &Scene, place: Vec2, colour: Colour, emblem: impl FnOnce(Vec2) -> Stamp) {
    canvas.faded(smoothstep(scene.frame.distance_to(place)), |canvas| {
        let beyond = scene.to_ui(place);
        let at = beyond.clamp(INSET, UI_SIZE - INSET);
        super::hud::draw_pin(canvas, at, beyond, colour, emblem(at));
    });
}
