//! One moment of a level: all that its painters read.

use glam::Vec2;

use super::gfx::{Cap, Labels, UI_SIZE};
use super::memory::{ViewMemory, steered};
use super::terrain::{Landscape, Look};
use super::wiring::{self, Wiring};
use crate::common::geometry::Rect;
use crate::game::config::{Config, Quality};
use crate::game::input::Seat;
use crate::game::level::spec::Spec;
use crate::game::level::{Clock, Level, Power, Thing};
use crate::game::sim::{Interpolated, Seated, Sim};
use crate::game::time::TICK;
use crate::game::world::powers::recall::Trail;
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
    /// The player whom [`Self::hero`] and its like mean.
    pub seat: Seat,
    /// Whether two play at this screen.
    pub is_shared: bool,
}

impl<'a> Scene<'a> {
    pub fn is_high_quality(&self) -> bool {
        self.config.video.quality == Quality::High
    }

    pub fn get(&self, id: Id) -> Option<&Entity> {
        find(&self.interpolated.entities, id)
    }

    pub fn own(&self) -> Seated<'a> {
        self.sim.seated(self.seat)
    }

    pub fn hero(&self) -> &Entity {
        self.get(Id::of_player(self.seat)).expect("a player is never removed")
    }

    /// Paints the scene as each player's own.
    pub fn for_each_player(&self, mut paint: impl FnMut(&Self)) {
        for seat in self.level.seats() {
            if seat == self.seat { paint(self) } else { paint(&Self { seat, ..self.clone() }) }
        }
    }

    /// The same, for those who play at this screen.
    pub fn for_each_viewer(&self, mut paint: impl FnMut(&Self)) {
        if self.is_shared { self.for_each_player(paint) } else { paint(self) }
    }

    /// The key or button with which the hero's player does this.
    pub fn cap(&self, action: &str) -> Option<&'a Cap> {
        self.labels.get(&if self.is_shared { format!("{}.{action}", self.seat.name()) } else { action.to_owned() })
    }

    /// The body that the keys move.
    pub fn steered(&self) -> &Body {
        &self.get(steered(self.sim, self.seat).id).unwrap_or(self.hero()).body
    }

    /// The hero as they were where a recall would land, if there is one to be made.
    pub fn recall_goal(&self) -> Option<Entity> {
        Some(*self.own().past().0.get(self.usable_trail(self.own())?.oldest))
    }

    /// Whether anyone's recall would now have so much power.
    pub fn can_blast(&self, power: f32) -> bool {
        let mut trails = self.sim.players().filter_map(|it| self.usable_trail(it));
        trails.any(|trail| trail.power(&self.config.recall) >= power)
    }

    fn usable_trail(&self, of: Seated) -> Option<Trail> {
        let able = self.level.allows(Power::Recall) && of.player.is_alive() && self.memory.won.is_none();
        able.then(|| of.recall_trail()).filter(|trail| trail.is_long_enough(&self.config.recall))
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
            Clock::Player => self.memory.player_seconds[Seat::First].at(self.alpha),
            Clock::Player2 => self.memory.player_seconds[Seat::Second].at(self.alpha),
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
            _ if self.sim.players().any(|it| it.body.clock == clock && it.is_anchored()) => 0.0,
            Clock::Player | Clock::Player2 | Clock::Echo => 0.25 * self.memory.rewind.at(self.alpha),
            // Frozen things are footholds, so they keep enough colour to stand out from the land.
            Clock::World | Clock::Place | Clock::Reversed => {
                0.9 - 0.45 * self.memory.freeze.at(self.alpha) * (1.0 - self.memory.rewind.at(self.alpha))
            }
        }
    }

    /// Where a point of the level is in the interface.
    pub fn to_ui(&self, point: Vec2) -> Vec2 {
        (point - self.frame.min) / self.frame.size() * UI_SIZE
    }
}
