//! What differs between the creatures: the pose that each is in, and how it shows what it means to do.

use glam::{Vec2, vec2};

use crate::common::geometry::Rect;
use crate::game::level::Tile;
use crate::game::level::spec::Spec;
use crate::game::world::kinds::{Charger, ChargerMood, Flyer, Hopper, Mind, Shooter, Walker};
use crate::game::world::{Body, Entity, Solidity, logic};
use crate::view::entities::animation::{cycle, lived_velocity};
use crate::view::gfx::{Canvas, Colour, Sprite, Stamp, frame, sprite};
use crate::view::palette::{FIRE, IMMUNE};
use crate::view::scene::Scene;

/// Tiles to a cycle of a walk, at a creature's usual size.
const WALK: f32 = 0.8;

pub trait Posed: Mind {
    /// The folder of its sprites.
    const NAME: &str;
    /// What `use` makes it do while it is possessed.
    const ACTION: Option<&str> = None;

    /// While it lives.
    fn pose(&self, scene: &Scene, body: &Body, seconds: f32) -> Sprite;

    /// Whatever goes with its pose, which is drawn as `stamp`.
    fn adorn(&self, _canvas: &mut Canvas, _stamp: &Stamp, _seconds: f32) {}

    /// Where it is looking or aiming.
    fn draw_intent(&self, _canvas: &mut Canvas, _scene: &Scene, _body: &Body) {}

    fn walk_cycles(&self) -> f32 {
        self.parts().legs.stride / (WALK * self.parts().scale)
    }
}

impl Posed for Walker {
    const NAME: &str = "walker";

    fn pose(&self, _scene: &Scene, body: &Body, _seconds: f32) -> Sprite {
        if body.is_grounded() { cycle("walker/walk", 8, self.walk_cycles()) } else { sprite("walker/air/0") }
    }
}

impl Posed for Hopper {
    const NAME: &str = "hopper";

    fn pose(&self, _scene: &Scene, body: &Body, seconds: f32) -> Sprite {
        if !body.is_grounded() {
            sprite(if lived_velocity(body).y < 0.0 { "hopper/leap/0" } else { "hopper/fall/0" })
        } else if body.vel.x.abs() > 0.4 {
            sprite(["hopper/crouch/0", "hopper/sit/0"][(self.creature.legs.stride * 2.0) as usize % 2])
        } else if self.wait < 0.2 {
            sprite("hopper/crouch/0")
        } else {
            cycle("hopper/sit", 2, seconds * 1.4)
        }
    }
}

impl Posed for Flyer {
    const NAME: &str = "flyer";

    fn pose(&self, _scene: &Scene, _body: &Body, seconds: f32) -> Sprite {
        cycle("flyer/fly", 6, seconds * 2.3 / self.creature.scale.sqrt())
    }
}

impl Posed for Charger {
    const NAME: &str = "charger";
    const ACTION: Option<&str> = Some("Charge");

    fn pose(&self, _scene: &Scene, body: &Body, seconds: f32) -> Sprite {
        match self.mood {
            _ if !body.is_grounded() => sprite("charger/air/0"),
            ChargerMood::Grazing if body.vel.x.abs() > 0.1 => cycle("charger/walk", 6, self.walk_cycles()),
            ChargerMood::Grazing => cycle("charger/idle", 2, seconds),
            ChargerMood::Pawing => cycle("charger/windup", 2, seconds * 4.0),
            ChargerMood::Charging => cycle("charger/charge", 6, self.galloped / (Self::GALLOP * self.creature.scale)),
            ChargerMood::Stunned => cycle("charger/stunned", 2, seconds * 2.0),
        }
    }

    fn adorn(&self, canvas: &mut Canvas, stamp: &Stamp, seconds: f32) {
        if self.mood == ChargerMood::Stunned {
            cycle("stun", 3, seconds * 3.3).at(stamp.mark()).scale(self.creature.scale.sqrt()).draw(canvas);
        }
    }

    /// Arrows along the ground, as far as it sees.
    fn draw_intent(&self, canvas: &mut Canvas, scene: &Scene, body: &Body) {
        let Some(thing) = scene.thing(body.id) else { return };
        let Spec::Charger(spec) = &thing.spec else { return };
        let (colour, size) = match self.mood {
            ChargerMood::Grazing if logic::is_switched(thing, &scene.interpolated.entities) => {
                (Colour::PAPER.fade(0.8), 0.42)
            }
            ChargerMood::Pawing => (Colour::WARNING, 0.6),
            ChargerMood::Grazing | ChargerMood::Charging | ChargerMood::Stunned => return,
        };
        let ahead = self.creature.legs.facing.sign();
        let snout = body.pos + body.half * vec2(ahead, 1.0) - Vec2::Y * 0.6;
        for at in line_of_sight(scene, snout, Vec2::X * ahead, spec.sight, 1.0) {
            let arrow = sprite("icon/play").at(at).stretch(ahead, 1.0);
            arrow.scale(size * 1.4).tint(Colour::INK).fade(0.5 * colour.opacity()).draw(canvas);
            arrow.scale(size).tint(colour).draw(canvas);
        }
    }
}

impl Posed for Shooter {
    const NAME: &str = "shooter";
    const ACTION: Option<&str> = Some("Spit");

    fn pose(&self, scene: &Scene, body: &Body, seconds: f32) -> Sprite {
        match (self.aim, scene.spec(body.id)) {
            _ if self.recoil > 0.0 => sprite("shooter/fire/0"),
            _ if !body.is_grounded() => sprite("shooter/air/0"),
            (Some(_), Some(Spec::Shooter(spec))) => {
                frame("shooter/aim", (2.99 * (1.0 - self.wait / spec.warning)) as usize)
            }
            _ if body.vel.x.abs() > 0.1 => cycle("shooter/walk", 4, self.walk_cycles()),
            _ => cycle("shooter/idle", 2, seconds),
        }
    }

    /// Dots along the line that it will fire on, in the colour of its shots' clock.
    fn draw_intent(&self, canvas: &mut Canvas, scene: &Scene, body: &Body) {
        const LENGTH: f32 = 14.0;
        let (Some(aim), Some(Spec::Shooter(spec))) = (self.aim, scene.spec(body.id)) else { return };
        let (mouth, colour) = (self.mouth(body), if spec.immune_shots { IMMUNE } else { FIRE });
        for at in line_of_sight(scene, mouth, aim, LENGTH, 0.4) {
            let opacity = (1.0 - 0.6 * self.wait / spec.warning) * (1.0 - at.distance(mouth) / LENGTH).sqrt();
            sprite("fx/dot").at(at).scale(0.22).tint(Colour::INK).fade(0.5 * opacity).draw(canvas);
            sprite("fx/dot").at(at).scale(0.15).tint(colour).fade(opacity).draw(canvas);
        }
    }
}

/// Points along a line, as far as the first wall.
fn line_of_sight(scene: &Scene, from: Vec2, direction: Vec2, length: f32, spacing: f32) -> Vec<Vec2> {
    let area = Rect::around(from, Vec2::splat(length));
    let is_wall = |it: &&Entity| matches!(it.kind.solidity(), Some(Solidity::Hard | Solidity::Loose));
    let walls = scene.interpolated.entities.iter().filter(|it| it.body.rect().overlaps(area)).filter(is_wall);
    let walls: Vec<Rect> = walls.map(|it| it.kind.solid_part(&it.body)).collect();
    let is_clear = |at: &Vec2| {
        scene.level.terrain.tile_at(*at) != Tile::Ground && walls.iter().all(|it| it.distance_to(*at) > 0.0)
    };
    (1..=(length / spacing) as u32).map(|dot| from + direction * spacing * dot as f32).take_while(is_clear).collect()
}
