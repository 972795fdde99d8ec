//! What each cue throws into the air.

use std::f32::consts::PI;

use glam::{Vec2, vec2};

use super::particles::{DEBRIS, DUST, SMOKE, SPARKLES, SPARKS, Spray, Swell};
use crate::game::level::spec::Spec;
use crate::game::world::{Cue, CueKind};
use crate::view::gfx::{Canvas, Colour, sprite};
use crate::view::noise::SeededRng;
use crate::view::palette::{self, FIRE};
use crate::view::scene::Scene;

const SOOT: Colour = Colour::hex(0x4a3f52);
const STONE: Colour = Colour::hex(0x8f7a78);
const SCARF: Colour = Colour::hex(0xe2442f);

/// One burst as it is drawn. Each spray takes the next seed.
struct Burst<'a> {
    canvas: &'a mut Canvas,
    seed: SeededRng,
    at: Vec2,
    age: f32,
    flashes: bool,
    /// Otherwise it fills fewer pixels: half the particles, and no ripple wider than a blast.
    high_quality: bool,
}

impl<'a> Burst<'a> {
    fn new(canvas: &'a mut Canvas, scene: &Scene, seed: u32, at: Vec2, age: f32) -> Self {
        let (flashes, high_quality) = (scene.config.accessibility.flashes, scene.is_high_quality());
        Self { canvas, seed: SeededRng::new(seed.into()), at, age, flashes, high_quality }
    }

    fn spray(&mut self, spray: Spray) {
        self.seed = self.seed.fork(0);
        let count = if self.high_quality { spray.count } else { spray.count.div_ceil(2) };
        Spray { count, ..spray }.draw(self.canvas, self.seed, self.at, self.age);
    }

    fn ripple(&mut self, life: f32, diameter: [f32; 2], colour: Colour) {
        if self.high_quality || diameter[0].max(diameter[1]) <= 10.0 {
            Swell::ripple(life, diameter, colour).draw(self.canvas, self.at, self.age);
        }
    }

    fn flash(&mut self, life: f32, diameter: f32, colour: Colour) {
        if self.flashes {
            for (name, size) in [("fx/glow", diameter * 1.5), ("fx/flash", diameter)] {
                Swell { sprite: sprite(name), life, diameter: [size * 0.5, size], colour }.draw(
                    self.canvas,
                    self.at,
                    self.age,
                );
            }
        }
    }

    /// A power's signature: a ring and sparkles in its colour.
    fn charm(&mut self, diameter: [f32; 2], colour: Colour) {
        self.ripple(0.5, diameter, colour);
        self.spray(SPARKLES.coloured(colour, Colour::WHITE));
    }

    fn explosion(&mut self, power: f32, radius: f32) {
        let reach = radius.max(0.8);
        let many = |least: f32, most: f32| (least + (most - least) * power) as u32;
        let cloud = Spray { count: many(8.0, 22.0), speed: reach * 4.8, size: [reach * 0.4, reach * 0.75], ..SMOKE };
        self.spray(Spray { life: 1.4, ..cloud }.coloured(SOOT.fade(0.85), STONE.fade(0.8)));
        self.spray(Spray { life: 0.9, speed: reach * 4.2, glow: 0.1, ..cloud }.coloured(Colour::hex(0xe8502a), FIRE));
        self.spray(Spray { life: 0.6, speed: reach * 2.8, glow: 0.3, ..cloud }.coloured(FIRE, Colour::GOLD));
        self.flash(0.3, reach * 1.3, Colour::hex(0xffd890).fade(0.8));
        self.ripple(0.4, [0.5, reach * 2.0], Colour::GOLD.fade(0.7));
        let sparks =
            Spray { count: many(12.0, 36.0), life: 0.7, speed: reach * 8.0, size: [1.6, 0.3], glow: 0.2, ..SPARKS };
        self.spray(sparks.coloured(Colour::GOLD, palette::RECALL));
        let embers =
            Spray { sprite: "fx/ember", life: 1.45, speed: reach * 4.5, drag: 3.0, size: [0.4, 0.1], ..sparks };
        self.spray(embers.coloured(FIRE, Colour::GOLD));
    }
}

pub fn draw(canvas: &mut Canvas, scene: &Scene, cue: &Cue) {
    let mut burst = Burst::new(canvas, scene, cue.id, cue.pos, cue.age);
    let earth = scene.look.colours.dust;
    let dust = DUST.coloured(earth.fade(0.8), earth.mix(Colour::WHITE, 0.5).fade(0.8));
    let extent = cue.owner.thing().map_or(Vec2::splat(0.4), |thing| scene.level.things[thing].cells.size() / 2.0);
    let pieces = (extent.element_product() * 28.0).clamp(7.0, 90.0) as u32;
    match cue.kind {
        CueKind::Step => burst.spray(Spray { count: 2, speed: 1.2, loft: 0.8, size: [0.2, 0.45], ..dust }),
        CueKind::Scrape => burst.spray(Spray { count: 3, speed: 1.6, ..dust }),
        CueKind::Jump | CueKind::Hop => {
            burst.at.y += if cue.kind == CueKind::Hop { 0.4 } else { 0.0 };
            burst.spray(Spray { count: 5, loft: 0.6, ..dust });
        }
        CueKind::Land | CueKind::Thud => {
            burst.spray(Spray { count: 4 + (6.0 * cue.strength) as u32, speed: 2.5 + 4.5 * cue.strength, ..dust });
            burst.spray(
                Spray { count: (5.0 * cue.strength) as u32, life: 0.45, size: [0.16, 0.1], ..DEBRIS }
                    .coloured(earth, STONE),
            );
        }
        CueKind::Hurt => {
            burst.flash(0.2, 1.8, Colour::WARNING);
            burst.spray(SPARKS.coloured(Colour::WARNING, Colour::PAPER));
        }
        CueKind::Die => {
            burst.flash(0.25, 2.6, Colour::PAPER);
            burst.ripple(0.45, [0.5, 4.0], Colour::WARNING);
            let tatters = Spray {
                sprite: "fx/leaf",
                count: 14,
                life: 1.4,
                speed: 9.0,
                spread: PI,
                gravity: 4.0,
                drag: 4.0,
                ..DEBRIS
            };
            burst.spray(tatters.coloured(SCARF, Colour::WARNING));
        }
        CueKind::Stomp => {
            burst.spray(
                Spray { count: 7, life: 0.55, speed: 4.5, ..SMOKE }.coloured(Colour::PAPER, Colour::hex(0xd8c4f0)),
            );
            burst.flash(0.16, 1.7, Colour::PAPER);
            burst.spray(Spray { count: 6, ..SPARKLES }.coloured(Colour::GOLD, Colour::WHITE));
        }
        CueKind::Shard => {
            burst.flash(0.4, 3.4, Colour::GOLD);
            burst.ripple(0.6, [0.5, 4.5], Colour::GOLD);
            burst.spray(Spray { count: 22, life: 1.4, speed: 10.0, ..SPARKLES }.coloured(Colour::GOLD, Colour::WHITE));
        }
        CueKind::Key => burst.charm([0.3, 2.0], Colour::GOLD),
        CueKind::Door => {
            burst.spray(Spray { scatter: extent, speed: 1.5, ..dust });
            burst.charm([0.3, 2.4], Colour::GOLD);
        }
        CueKind::Lever => burst
            .spray(Spray { count: 5, speed: 6.0, size: [0.45, 0.1], ..SPARKS }.coloured(Colour::GOLD, Colour::WHITE)),
        CueKind::PlateOn | CueKind::Gate => {
            burst.at.y += extent.y;
            burst.spray(Spray { scatter: vec2(extent.x, 0.0), ..dust });
        }
        CueKind::Spring => {
            burst.spray(Spray { count: 5, spread: 0.35, speed: 14.0, scatter: vec2(0.4, 0.0), ..SPARKS });
            burst.spray(dust);
        }
        CueKind::Splinter => {
            burst.spray(Spray { count: 4, speed: 2.0, colours: dust.colours, ..SMOKE });
            burst.spray(Spray {
                sprite: "splinter",
                count: 12,
                speed: 9.0,
                scatter: Vec2::splat(0.35),
                size: [1.3, 1.0],
                ..DEBRIS
            });
        }
        CueKind::Blow => burst.spray(Spray { count: 7, speed: 8.0, ..SPARKS }.coloured(Colour::GOLD, Colour::WHITE)),
        CueKind::Snip => {
            burst.spray(Spray { speed: 5.0, size: [0.4, 0.1], ..SPARKS }.coloured(Colour::PAPER, Colour::GOLD))
        }
        CueKind::Knock | CueKind::Taut => burst.spray(Spray { count: 3, spread: PI, loft: 1.0, ..dust }),
        CueKind::Creak => {}
        CueKind::Crack => {
            burst.spray(Spray { speed: 2.0, scatter: extent, size: [0.2, 0.15], ..DEBRIS }.coloured(earth, STONE))
        }
        CueKind::Crumble | CueKind::Shatter => {
            let (speed, colour) =
                if cue.kind == CueKind::Crumble { (2.0, Colour::hex(0xe0b888)) } else { (11.0, STONE) };
            burst.spray(Spray { count: pieces / 2, speed: 2.0, scatter: extent, colours: dust.colours, ..SMOKE });
            let rubble = Spray { count: pieces, speed, scatter: extent * 0.8, size: [0.7, 0.55], ..DEBRIS };
            burst.spray(rubble.coloured(colour, colour.mix(SOOT, 0.4)));
        }
        CueKind::Cannon => {
            let Some(Spec::Cannon(cannon)) = scene.spec(cue.owner) else { return };
            let puff =
                Spray { aim: cannon.direction.vector().to_angle(), spread: 0.7, speed: 4.5, size: [0.4, 0.9], ..SMOKE };
            burst.spray(puff.coloured(Colour::PAPER.fade(0.75), STONE.fade(0.6)));
            // A cannon may fire more often than a flash should be seen.
            if cannon.every / cue.rate > 1.0 / 3.0 {
                burst.flash(0.12, 1.2, Colour::GOLD);
            }
        }
        CueKind::Fizzle => {
            burst.spray(
                Spray { count: 4, life: 0.6, speed: 2.0, size: [0.4, 0.8], ..SMOKE }
                    .coloured(SOOT.fade(0.5), STONE.fade(0.5)),
            );
            burst.spray(Spray { count: 7, speed: 7.0, size: [0.5, 0.1], ..SPARKS }.coloured(FIRE, Colour::GOLD));
        }
        CueKind::Blast => burst.explosion(cue.strength, scene.config.recall.radius * cue.strength),
        CueKind::Arrive => {
            burst.flash(0.25, 2.6, palette::RECALL);
            burst.charm([0.5, 4.0], palette::RECALL);
        }
        CueKind::Possess => burst.charm([4.5, 0.6], palette::POSSESS),
        CueKind::Release => burst.charm([0.6, 3.0], palette::POSSESS),
        CueKind::RingDrop => burst.charm([0.3, 2.0], palette::RING),
        CueKind::RingTake => burst.charm([scene.config.ring.radius * 2.0, 0.3], palette::RING),
        CueKind::Echo => burst.charm([0.6, 3.2], palette::ECHO),
        CueKind::Freeze => {
            burst.ripple(0.8, [1.0, 26.0], palette::FREEZE.fade(0.55));
            let flakes = Spray { sprite: "fx/snow", count: 18, life: 0.9, speed: 16.0, size: [0.45, 0.15], ..SPARKLES };
            burst.spray(flakes.coloured(palette::FREEZE, Colour::WHITE));
        }
        CueKind::Thaw => burst.ripple(0.45, [12.0, 1.0], palette::FREEZE.fade(0.5)),
        CueKind::Relay => burst.ripple(0.3, [0.6, 1.8], Colour::PAPER.fade(0.6)),
        CueKind::Chime => burst.ripple(0.5, [0.5, 3.0], Colour::PAPER.fade(0.6)),
        CueKind::Unbar => {
            burst.at.y -= 0.5;
            burst.charm([1.0, 6.0], Colour::GOLD);
        }
        CueKind::Flare => {
            let embers = Spray { sprite: "fx/ember", life: 1.45, gravity: -3.0, scatter: vec2(0.2, 2.0), ..SPARKLES };
            burst.spray(embers.coloured(FIRE, Colour::GOLD));
        }
        CueKind::Flutter => burst.spray(Spray { count: 4, speed: 1.5, size: [0.3, 0.1], ..SPARKLES }),
        CueKind::Snort => {
            burst.spray(Spray { count: 4, speed: 3.0, ..SMOKE }.coloured(Colour::PAPER.fade(0.6), STONE.fade(0.4)))
        }
        CueKind::Gallop => burst.spray(Spray { scatter: vec2(0.5, 0.0), size: [0.4, 1.0], ..dust }),
        CueKind::Crash => {
            burst.spray(Spray { count: 8, speed: 6.0 * cue.strength, colours: dust.colours, ..SMOKE });
            burst.spray(Spray { count: (12.0 * cue.strength) as u32, speed: 8.0, ..DEBRIS }.coloured(earth, STONE));
        }
        CueKind::Spit => {
            burst.spray(Spray { count: 5, speed: 5.0, size: [0.4, 0.1], ..SPARKS }.coloured(FIRE, Colour::GOLD))
        }
        CueKind::Yelp => burst.spray(Spray { count: 6, speed: 7.0, ..SPARKS }.coloured(Colour::WARNING, Colour::PAPER)),
        CueKind::Roar => {
            burst.ripple(0.6, [2.0, 10.0], Colour::WARNING);
            burst.spray(Spray { count: 18, speed: 18.0, ..SPARKS }.coloured(Colour::WARNING, Colour::GOLD));
        }
        CueKind::Climb | CueKind::PlateOff | CueKind::Recall | CueKind::Voice | CueKind::Swell => {}
    }
}

/// The simulation stops at the win, so this one runs on real time.
pub fn draw_win(canvas: &mut Canvas, scene: &Scene) {
    let mut burst = Burst::new(canvas, scene, 0, scene.hero().body.pos, scene.since(scene.memory.won));
    burst.flash(0.9, 5.0, Colour::GOLD);
    burst.ripple(1.0, [1.0, 9.0], Colour::GOLD);
    burst.spray(
        Spray { count: 40, life: 1.8, speed: 12.0, gravity: -1.5, ..SPARKLES }.coloured(Colour::GOLD, Colour::WHITE),
    );
}
