//! What the player is after: keys, shards, keepsakes and the exit.

use glam::{Vec2, vec2};

use crate::common::easing::smoothstep;
use crate::common::geometry::Rect;
use crate::game::level::Clock;
use crate::game::world::Body;
use crate::game::world::kinds::{Exit, Keepsake, Key, Shard};
use crate::view::entities::animation::{bob, cycle, light, motes, own_seconds, unlit};
use crate::view::entities::appearance::{Appearance, BadgeRow, DrawLayer};
use crate::view::gfx::{Canvas, Colour, sprite};
use crate::view::keepsakes;
use crate::view::scene::Scene;

const CANDLE: Colour = Colour::hex(0xffb85c);
const DUSK: Colour = Colour::hex(0x40244f);

impl Appearance for Exit {
    fn layer(&self) -> DrawLayer {
        DrawLayer::BehindTerrain
    }

    fn draw(&self, canvas: &mut Canvas, _scene: &Scene, body: &Body) {
        unlit(canvas, |canvas| sprite("exit/light").at(body.pos).draw(canvas));
        // Each shutter swings away about its own side.
        const HINGE: f32 = 0.53;
        let width = 1.0 - smoothstep(self.swung);
        for side in [-1.0_f32, 1.0].into_iter().filter(|_| width > 0.0) {
            let half = sprite("exit/shutter").cut(Rect::around(Vec2::X * side, vec2(1.0, 3.0)));
            half.at(body.pos + Vec2::X * side * HINGE * (1.0 - width)).stretch(width, 1.0).draw(canvas);
        }
        sprite("exit/arch").at(body.pos).draw(canvas);
    }

    fn badge_row(&self, _scene: &Scene, body: &Body) -> BadgeRow {
        BadgeRow::at(body.pos - Vec2::Y * 2.3, 1.0)
    }

    fn draw_light(&self, canvas: &mut Canvas, scene: &Scene, body: &Body) {
        let (heart, seconds) = (body.pos - vec2(0.0, 0.5), own_seconds(scene, body));
        canvas.faded(self.swung, |canvas| {
            light(heart, 5.0, CANDLE).fade(0.45 + 0.07 * (seconds * 1.5).sin()).draw(canvas);
            motes(canvas, body.id, heart, vec2(1.5, 1.8), 12, seconds);
        });
    }
}

impl Appearance for Shard {
    fn layer(&self) -> DrawLayer {
        DrawLayer::Creatures
    }

    fn draw(&self, canvas: &mut Canvas, scene: &Scene, body: &Body) {
        let seconds = own_seconds(scene, body);
        unlit(canvas, |canvas| {
            cycle("shard/spin", 8, seconds * 0.9).at(body.pos + bob(seconds)).scale(1.3).draw(canvas)
        });
    }

    fn draw_light(&self, canvas: &mut Canvas, scene: &Scene, body: &Body) {
        let seconds = own_seconds(scene, body);
        let at = body.pos + bob(seconds);
        // A ring of dusk round its light, so that it shines against a bright sky too.
        let day = 1.0 - scene.landscape.lighting.light.darkness();
        for size in [3.4, 2.6] {
            sprite("fx/glow").at(at).scale(size).tint(DUSK).fade(0.3 + 0.28 * day).draw(canvas);
        }
        light(at, 1.7 - 0.5 * day, CANDLE).fade(0.75).draw(canvas);
        sprite("fx/flash")
            .at(at)
            .scale(2.0 - 0.6 * day)
            .turn(seconds * 0.4)
            .tint(Colour::GOLD)
            .glow(1.0)
            .fade(0.3)
            .draw(canvas);
        motes(canvas, body.id, at, Vec2::splat(0.65), 4, seconds);
    }

    /// Every shard is immune, so there is nothing to tell.
    fn shown_clock(&self, _scene: &Scene, _body: &Body) -> Option<Clock> {
        None
    }
}

impl Appearance for Keepsake {
    fn layer(&self) -> DrawLayer {
        DrawLayer::Creatures
    }

    fn draw(&self, canvas: &mut Canvas, scene: &Scene, body: &Body) {
        let Some((_, spec)) = scene.level.keepsake() else { return };
        let at = body.pos + bob(own_seconds(scene, body));
        unlit(canvas, |canvas| keepsakes::stamp(spec.object, at).draw(canvas));
    }

    /// Fainter than a shard's, so that it is found by looking.
    fn draw_light(&self, canvas: &mut Canvas, scene: &Scene, body: &Body) {
        light(body.pos, 1.6, keepsakes::ROSE).fade(0.3).draw(canvas);
        motes(canvas, body.id, body.pos, Vec2::splat(0.5), 1, own_seconds(scene, body));
    }

    fn shown_clock(&self, _scene: &Scene, _body: &Body) -> Option<Clock> {
        None
    }
}

impl Appearance for Key {
    fn layer(&self) -> DrawLayer {
        DrawLayer::Held
    }

    fn draw(&self, canvas: &mut Canvas, scene: &Scene, body: &Body) {
        let stamp = sprite("key");
        match self.holder.and_then(|holder| scene.get(holder)) {
            // From the holder's own place, because the two may be on different clocks.
            Some(holder) => {
                let legs = holder.kind.player().map(|it| it.legs).or(holder.kind.creature().map(|it| it.legs));
                let facing = legs.map_or(1.0, |legs| legs.facing.sign());
                let lift = if holder.body.id.is_player() { 0.12 } else { -0.1 };
                stamp
                    .at(holder.body.pos + vec2(facing * (holder.body.half.x + 0.1), lift))
                    .stretch(facing, 1.0)
                    .draw(canvas);
            }
            None => stamp.at(body.pos - vec2(0.0, 0.12) + bob(own_seconds(scene, body))).scale(1.35).draw(canvas),
        }
    }

    fn draw_light(&self, canvas: &mut Canvas, _scene: &Scene, body: &Body) {
        if self.holder.is_none() {
            light(body.pos, 1.8, Colour::GOLD).fade(0.5).draw(canvas);
        }
    }

    /// In the hand, its glow would hide whoever holds it.
    fn has_glow(&self) -> bool {
        self.holder.is_none()
    }
}
