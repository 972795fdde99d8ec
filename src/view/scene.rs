//! One moment of a level: all that its painters read.

use glam::Vec2;

use super::gfx::{Labels, UI_SIZE};
use super::memory::{ViewMemory, steered};
use super::terrain::{Landscape, Look};
use super::wiring::{self, Wiring};
use crate::common::geometry::Rect;
use crate::game::config::{Config, Quality};
use crate::game::level::spec::Spec;
use crate::game::level::{Clock, Level, Power, Thing};
use crate::game::sim::{Interpolated, Sim};
use crate::game::time::TICK;
use crate::game::world::{Body, Entity, Id, find};

/// How long the level's name stands large, in seconds, and where in the interface.
pub const TITLE_TIME: f32 = 2.8;
pub const TITLE_AREA: Rect = Rect { min: Vec2::new(420.0, 115.0), max: Vec2::new(860.0, 215.0) };

#[derive(Clone)]
pub struct Scene<'a> {
    pub sim: &'a Sim,
    pub level: &'a Level,
    pub config: &'a Config,
    pub look: &'a Look,
    pub landscape: &'a Landscape,
    pub wiring: &'a Wiring,
    pub memory: &'a ViewMemory,
    pub labels: &'a Labels,
    pub interpolated: Interpolated,
    pub alpha: f32,
    /// Real seconds since the level was entered.
    pub now: f32,
    /// The part of the level that fills the stage.
    pub frame: Rect,
    /// How far the camera is to the right of the map's bottom left corner, and how far above it.
    pub travel: Vec2,
    /// What that was when the level opened.
    pub opening_travel: Vec2,
    /// How far the backdrop is panned besides, to show its landmark.
    pub backdrop_pan: f32,
    /// Whether it is for the editor, which is shown what a player is not.
    pub is_edited: bool,
}

impl<'a> Scene<'a> {
    pub fn is_high_quality(&self) -> bool {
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
        let able = self.level.allows(Power::Recall) && self.sim.player().1.is_alive() && self.memory.won.is_none();
        let trail = able.then(|| self.sim.recall_trail()).filter(|trail| trail.is_long_enough(&self.config.recall))?;
        Some(*self.sim.player_past().0.get(trail.oldest))
    }

    /// What the level says of a thing that it placed.
    pub fn spec(&self, id: Id) -> Option<&'a Spec> {
        Some(&self.thing(id)?.spec)
    }

    pub fn thing(&self, id: Id) -> Option<&'a Thing> {
        self.level.things.get(id.thing()?)
    }

    /// Whether it hangs from a ceiling or a carrier, and so is drawn upside down.
    pub fn hangs(&self, body: &Body) -> bool {
        self.thing(body.id).is_some_and(|thing| wiring::hangs(self.level, thing))
    }

    /// Where a switch wears its own badge.
    pub fn badge_place(&self, body: &Body) -> Vec2 {
        self.thing(body.id).map_or(body.pos, |thing| wiring::badge_place(self.level, thing, body.rect()))
    }

    /// A clock's reading, for idle motion.
    pub fn seconds(&self, clock: Clock) -> f32 {
        match clock {
            Clock::World | Clock::Echo => self.interpolated.seconds as f32,
            Clock::Reversed => -self.interpolated.seconds as f32,
            Clock::Place => self.sim.world().shared.tapes.place * TICK,
            Clock::Immune => self.memory.immune_seconds.at(self.alpha),
            Clock::Player => self.memory.player_seconds.at(self.alpha),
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
            Clock::Player | Clock::Echo => 0.25 * self.memory.rewind.at(self.alpha),
            Clock::World | Clock::Place | Clock::Reversed => 0.9,
        }
    }

    /// Where a point of the level is in the interface.
    pub fn to_ui(&self, point: Vec2) -> Vec2 {
        (point - self.frame.min) / self.frame.size() * UI_SIZE
    }
}
