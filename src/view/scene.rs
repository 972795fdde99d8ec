//! One moment of a level, and the order that it is painted in.

use glam::{Vec2, vec2};

use super::entities::{self, Links};
use super::gfx::{Canvas, Colour, Labels, Tone, UI_SIZE};
use super::present::Present;
use super::terrain::{Caves, Dressing, GroundMap, Look, backdrop, scenery};
use super::{View, effects, steered};
use crate::common::geometry::Rect;
use crate::game::config::{Config, Quality};
use crate::game::level::spec::Spec;
use crate::game::level::{Clock, Level, Power};
use crate::game::sim::{Interpolated, Sim};
use crate::game::time::TICK;
use crate::game::world::{Body, Entity, Id, find};

/// How far the backdrop is washed out, so that the ground and the cast stand forward even against a dark sky.
const BACKDROP_HAZE: f32 = 0.13;
const BACKDROP_DIMMING: f32 = 0.26;

pub struct Scene<'a> {
    pub sim: &'a Sim,
    pub level: &'a Level,
    pub config: &'a Config,
    pub look: &'a Look,
    caves: &'a Caves,
    pub links: &'a Links,
    pub present: &'a Present,
    pub labels: &'a Labels,
    pub interpolated: Interpolated,
    pub alpha: f32,
    /// Real seconds since the level was entered.
    pub now: f32,
    /// The part of the level that fills the stage.
    pub frame: Rect,
    travel: Vec2,
}

impl<'a> Scene<'a> {
    pub fn new(view: &'a View, sim: &'a Sim, alpha: f32, labels: &'a Labels) -> Self {
        let mut scene = Self {
            sim,
            level: sim.level(),
            config: sim.config(),
            look: view.look,
            caves: &view.caves,
            links: &view.links,
            present: &view.present,
            labels,
            interpolated: sim.interpolated(alpha),
            alpha,
            now: view.present.seconds(alpha),
            frame: view.camera.frame(alpha),
            travel: Vec2::ZERO,
        };
        scene.frame = effects::jolted_frame(&scene);
        scene.travel = view.camera.travel(scene.frame) + Vec2::X * view.vantage;
        scene
    }

    /// Seen through any frame, against a backdrop that does not move.
    pub fn still(view: &'a View, sim: &'a Sim, labels: &'a Labels, frame: Rect) -> Self {
        Self { frame, travel: Vec2::ZERO, ..Self::new(view, sim, 1.0, labels) }
    }

    /// Darkened, so that small things and the marks on them stand out.
    pub fn draw_dim_backdrop(&self, canvas: &mut Canvas) {
        canvas.toned(Tone { veil: Colour::INK.fade(BACKDROP_DIMMING), ..Tone::PLAIN }, |canvas| {
            let horizon = GroundMap::of(&self.level.terrain).horizon(self.caves, self.frame);
            backdrop::draw(canvas, self.look, self.travel, Some(0.0), horizon);
        });
    }

    /// Only what the level itself places: no weather, and no scenery that it did not ask for.
    pub fn draw_cut_out(&self, canvas: &mut Canvas) {
        let (ground, cast) = (GroundMap::of(&self.level.terrain), self.cast());
        let dressing = Dressing { ground, look: self.look, seconds: 0.0, feet: Vec2::ZERO };
        canvas.framed(self.frame, |canvas| {
            dressing.draw_caves(canvas, self.caves, self.frame);
            if !self.level.scenery.is_empty() {
                scenery::draw(canvas, self.level, self.look, self.frame, 0.0);
            }
            entities::draw_behind_terrain(canvas, self, &cast);
            dressing.draw(canvas, self.frame);
            entities::draw_before_terrain(canvas, self, &cast);
        });
    }

    /// The entities that may be in the frame.
    fn cast(&self) -> Vec<&Entity> {
        let near = self.frame.grown(3.0);
        self.interpolated.entities.iter().filter(|it| it.body.rect().overlaps(near)).collect()
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let seconds = self.seconds(Clock::World);
        let (hero, ground) = (&self.hero().body, GroundMap::of(&self.level.terrain));
        let dressing = Dressing { ground, look: self.look, seconds, feet: hero.pos + vec2(0.0, hero.half.y) };
        let cast = self.cast();

        canvas.grade = effects::grade(self);
        canvas.toned(Tone::SCENE, |canvas| {
            canvas.toned(Tone { veil: self.look.haze.fade(BACKDROP_HAZE), shaded: 0.5, ..Tone::SCENE }, |canvas| {
                let clouds = self.is_lavish().then_some(seconds);
                backdrop::draw(canvas, self.look, self.travel, clouds, ground.horizon(self.caves, self.frame));
            });
            canvas.framed(self.frame, |canvas| {
                dressing.draw_caves(canvas, self.caves, self.frame);
                scenery::draw(canvas, self.level, self.look, self.frame, seconds);
                entities::draw_behind_terrain(canvas, self, &cast);
                dressing.draw(canvas, self.frame);
                effects::draw_behind_cast(canvas, self);
                entities::draw_before_terrain(canvas, self, &cast);
                effects::draw_before_cast(canvas, self);
            });
            self.look.weather.draw(canvas, self.travel, seconds);
        });
        effects::draw_in_front(canvas, self);
        if let Some(distortion) = effects::distortion(self).filter(|_| self.is_lavish()) {
            canvas.distort(distortion);
        }
    }

    pub fn is_lavish(&self) -> bool {
        self.config.video.quality == Quality::High
    }

    pub fn get(&self, id: Id) -> Option<&Entity> {
        find(&self.interpolated.entities, id)
    }

    pub fn hero(&self) -> &Entity {
        &self.interpolated.entities[0]
    }

    /// The body that the keys move.
    pub fn steered(&self) -> &Body {
        &self.get(steered(self.sim).id).unwrap_or(self.hero()).body
    }

    /// The hero as they were where a recall would land, if there is one to be made.
    pub fn recall_goal(&self) -> Option<Entity> {
        let able = self.level.allows(Power::Recall) && self.sim.player().1.is_alive() && self.present.won.is_none();
        let trail = able.then(|| self.sim.recall_trail()).filter(|trail| trail.is_long_enough(&self.config.recall))?;
        Some(*self.sim.player_past().0.get(trail.oldest))
    }

    /// What the level says of a thing that it placed.
    pub fn spec(&self, id: Id) -> Option<&'a Spec> {
        Some(&self.level.things.get(id.thing()?)?.spec)
    }

    /// A clock's reading, for idle motion.
    pub fn seconds(&self, clock: Clock) -> f32 {
        match clock {
            Clock::World | Clock::Echo => self.interpolated.seconds as f32,
            Clock::Reversed => -self.interpolated.seconds as f32,
            Clock::Place => self.sim.world().shared.tapes.place * TICK,
            Clock::Immune => self.present.immune_seconds.at(self.alpha),
            Clock::Player => self.present.player_seconds.at(self.alpha),
        }
    }

    /// Real seconds since a moment, or for ever if it has not come.
    pub fn since(&self, moment: Option<f32>) -> f32 {
        moment.map_or(f32::INFINITY, |moment| (self.now - moment).max(0.0))
    }

    /// How much of the grade falls on a clock: what a rewind or a freeze does not touch keeps its colour.
    pub fn graded(&self, clock: Clock) -> f32 {
        match clock {
            Clock::Immune => 0.0,
            Clock::Player if self.sim.is_anchored() => 0.0,
            Clock::Player | Clock::Echo => 0.25 * self.present.rewind.at(self.alpha),
            Clock::World | Clock::Place | Clock::Reversed => 0.9,
        }
    }

    /// Where a point of the level is in the interface.
    pub fn to_ui(&self, point: Vec2) -> Vec2 {
        (point - self.frame.min) / self.frame.size() * UI_SIZE
    }
}
