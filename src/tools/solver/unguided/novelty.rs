//! How the unguided search tells states apart, and what makes one new. With the powers, a state is its past as well as
//! its present.
//!
//! Features come in families, such as "the ring lies here" or "a crate is there while the player is here". The search
//! shares its turns among the families, so that one with thousands of members cannot starve one with ten.

use std::hash::Hash;

use glam::Vec2;
use strum::IntoEnumIterator;

use crate::game::level::spec::Property;
use crate::game::level::{Clock, Level, Need, Power, Thing};
use crate::game::sim::{Mode, Sim};
use crate::game::time::TICKS_PER_SECOND;
use crate::game::world::powers::possess;
use crate::game::world::{Entity, Ground, Id, Tapes, USE_REACH};
use crate::tools::solver::attempt::{has_footing, steered};
use crate::tools::solver::objective::Objective;
use crate::tools::solver::signature::{self, Feature, hash, tile};

/// Where the player is matters for dodging or landing on a thing only when it is this many tiles away or nearer.
const NEARBY: f32 = 10.0;
/// The place clock's lead over the player's column is counted in steps of this many tiles.
const PLACE_STEP: f32 = 3.0;
/// Upward speeds are counted in steps of this many tiles a second.
const RISE_STEP: f32 = 2.0;

#[derive(Clone, Copy, Debug, Hash)]
enum Family {
    /// A tile that nobody has been in, whatever shards they had.
    NewGround,
    NewFooting,
    /// Levers, doors, keys and what stands on what.
    Event,
    /// A rough place with these settings, or with everything that has come to rest where it has.
    AreaInSettings,
    AreaInLayout,
    ExactPlace,
    Thing(&'static str),
    ThingAndPlace(&'static str),
    /// Where something is while the player is at a lever or a plate, which is the moment to work it.
    ThingAndContact(&'static str),
    Power(&'static str),
    PowerAndPlace(&'static str),
    Death,
}

/// How a state was come to.
#[derive(Clone, Copy, Debug, Default)]
pub struct Approach {
    /// Part of the way through a jump or a fall.
    pub mid_air: bool,
    /// Something that a rewind does not undo has changed since its parent.
    pub changed_what_lasts: bool,
}

pub struct Novelty {
    pub objective: Objective,
    /// Those that the level allows, and that can come into play.
    pub powers: Vec<Power>,
    /// Beside shards.
    pub has_immune_things: bool,
    has_place_things: bool,
}

/// What the features of one state are made from.
struct Features<'a> {
    sim: &'a Sim,
    list: Vec<Feature>,
    mid_air: bool,
    shards: u64,
    settings: u64,
    here: (i32, i32),
    /// The district, and who is in it and how.
    area: u64,
    contact: u64,
}

/// Three tiles square.
fn district(pos: Vec2) -> (i32, i32) {
    let (column, row) = tile(pos);
    (column / 3, row / 3)
}

/// What whoever is steered stands on, or else the nearest thing within their reach.
pub fn contact(sim: &Sim) -> Option<Id> {
    let body = steered(sim).0;
    let reach = body.rect().grown(USE_REACH);
    let near = signature::others(sim).filter(|it| it.body.rect().overlaps(reach) && is_worth_a_visit(it, sim));
    let distance = |it: &&Entity| it.body.pos.distance(body.pos);
    match body.ground {
        Ground::On(id) => Some(id),
        Ground::Air | Ground::Terrain => near.min_by(|a, b| distance(a).total_cmp(&distance(b))).map(|it| it.body.id),
    }
}

/// Whether something could come of going up to it. A key that is carried is always at hand.
pub fn is_worth_a_visit(entity: &Entity, sim: &Sim) -> bool {
    let (kind, spec) = (&entity.kind, thing(entity, sim).map(|thing| &thing.spec));
    let can_be_touched = spec.is_some_and(|spec| !spec.is(Property::Intangible) || spec.is(Property::AnswersThePlayer));
    let can_change = kind.summary().is_some() || kind.is_usable();
    can_be_touched && can_change && kind.harm().is_none() && !signature::is_carried(entity)
}

/// How the level placed it, if it did.
fn thing<'a>(entity: &Entity, sim: &'a Sim) -> Option<&'a Thing> {
    entity.body.id.thing().map(|index| &sim.level().things[index])
}

/// Where the furthest rewind leads, and one half as far.
fn rewind_reach(sim: &Sim) -> [(i32, i32); 2] {
    let ((past, now), depth) = (sim.own().past(), sim.playhead().frame() - sim.frames().start());
    [depth, depth / 2].map(|back| district(past.get(now.saturating_sub(back)).body.pos))
}

/// A recall's landing, the tenths of its blast, and the seconds until it is ready.
fn recall_reach(sim: &Sim) -> (Vec2, u8, u8) {
    let trail = sim.own().recall_trail();
    let landing = sim.own().past().0.get(trail.oldest).body.pos;
    (landing, (trail.power(&sim.config().recall) * 10.0) as u8, sim.player().1.recall.cooldown.ceil() as u8)
}

/// A tile, and whether the echo has a key there.
type EchoEnd = ((i32, i32), bool);

/// Where the echo will end, and in how many seconds: the one that is running, or that this rewind will leave.
fn echo_ahead(sim: &Sim) -> Option<(EchoEnd, u32)> {
    let (past, now) = sim.own().past();
    let end = |last: &Entity| (tile(last.body.pos), last.kind.player().is_some_and(|player| player.has_key));
    match &sim.world().shared.echo {
        _ if sim.playhead().is_rewinding() => {
            Some((end(&past.get(past.newest())), (past.newest() - now) / TICKS_PER_SECOND))
        }
        Some(echo) => Some((end(echo.path.last()?), echo.seconds_left() as u32)),
        None => None,
    }
}

/// How many seconds the player has stood in this tile, up to a few, which is how long an echo would.
fn stay(sim: &Sim) -> usize {
    let (past, now) = sim.own().past();
    let was_here = |frame: u32| tile(past.get(frame).body.pos) == tile(past.get(now).body.pos);
    (1..=9).map_while(|back| now.checked_sub(back * TICKS_PER_SECOND)).take_while(|&frame| was_here(frame)).count()
}

impl Novelty {
    pub fn new(level: &Level, objective: Objective) -> Self {
        let can_come = |power: &Power| *power != Power::Echo || level.allows(Power::Rewind);
        let powers = Power::iter().filter(|&power| level.allows(power)).filter(can_come).collect();
        Self { objective, powers, has_immune_things: level.has(Need::Immune), has_place_things: level.has(Need::Place) }
    }

    pub fn has(&self, power: Power) -> bool {
        self.powers.contains(&power)
    }

    /// How far the place clock is from where walking alone would have put it.
    fn place_lead(&self, sim: &Sim) -> i32 {
        if !self.has_place_things {
            return 0;
        }
        let (level, walked) = (sim.level(), sim.player().0.pos.x - sim.level().start.centre().x);
        let lead = sim.world().shared.tapes.place / Tapes::ticks_per_tile(level) - walked;
        // Beyond these, the tape is at an end wherever the player goes.
        let (width, length) = (level.terrain.width as f32, level.tape.seconds / level.tape.seconds_per_tile);
        (lead.clamp(-width, width + length.abs()) / PLACE_STEP).round() as i32
    }

    /// What a power would do next, beyond what the present shows.
    fn prospect(&self, power: Power, sim: &Sim) -> u64 {
        match power {
            Power::Rewind => {
                let could_gain = self.has_immune_things || self.has(Power::Echo) || sim.shards_left().next().is_some();
                hash((could_gain.then(|| rewind_reach(sim)), sim.playhead().is_rewinding() && sim.own().is_anchored()))
            }
            Power::Recall => {
                let (landing, blast, cooldown) = recall_reach(sim);
                hash((tile(landing), blast, cooldown))
            }
            Power::Echo => hash((echo_ahead(sim), stay(sim))),
            Power::Freeze | Power::Possess | Power::Ring => 0,
        }
    }

    pub fn key(&self, sim: &Sim) -> u64 {
        let prospects = self.powers.iter().fold(0, |sum, &power| hash((sum, self.prospect(power, sim))));
        hash((signature::of_the_present(sim), prospects, self.place_lead(sim)))
    }

    fn shards(&self, sim: &Sim) -> u64 {
        self.objective.shards_left(sim).fold(0, |sum, shard| hash((sum, shard)))
    }

    /// The settings, and the places of all that has come to rest.
    fn layout(&self, sim: &Sim, settings: u64) -> u64 {
        let is_frozen = sim.world().shared.dilation.is_freezing();
        let place = |entity @ Entity { body, kind }: &Entity| match body.clock {
            // The place clock's lead stands for these, and the echo is a power's affair.
            Clock::Place | Clock::Echo => None,
            _ if thing(entity, sim).is_some_and(|thing| thing.rides.is_some()) => None,
            Clock::World if is_frozen => Some(tile(body.pos)),
            _ if body.id.thing().is_none() && !body.id.is_player() => None,
            // One that paces stays on its floor.
            _ if kind.creature().is_some() => Some((0, district(body.pos).1)),
            _ => (body.vel == Vec2::ZERO).then(|| tile(body.pos)),
        };
        let things = signature::others(sim).filter(|it| it.kind.summary().is_some() && !signature::is_carried(it));
        let places = things.fold(0, |sum: u64, it| sum.wrapping_add(place(it).map_or(0, hash)));
        hash((settings, places, is_frozen, self.place_lead(sim)))
    }

    /// Equal for states from which the same journeys would have the same outcomes.
    pub fn situation(&self, sim: &Sim) -> u64 {
        let echo = self.has(Power::Echo).then(|| echo_ahead(sim).map(|(end, seconds)| (end, seconds / 2)));
        let origin = (self.has(Power::Recall) || self.has(Power::Echo)).then(|| contact(sim));
        let layout = self.layout(sim, signature::of_all_settings(sim));
        hash((self.shards(sim), layout, signature::of_powers(sim), echo, origin))
    }

    pub fn features(&self, sim: &Sim, approach: Approach) -> Box<[Feature]> {
        let (body, is_footed) = (steered(sim).0, has_footing(sim));
        // Two bounces from one spot may differ in their height.
        let rise = if is_footed {
            0.0
        } else {
            (-body.vel.y / RISE_STEP).ceil().clamp(0.0, if approach.mid_air { 1.0 } else { f32::MAX })
        };
        let (here, stance) = (tile(body.pos), (body.id, is_footed, rise as u8));
        let (shards, settings) = (self.shards(sim), signature::of_all_settings(sim));
        let area = hash((stance, district(body.pos)));
        let contact = contact(sim).map_or(area, |id| hash((stance, id)));
        let (list, mid_air) = (Vec::with_capacity(32), approach.mid_air);
        let mut all = Features { sim, list, mid_air, shards, settings, here, area, contact };
        if sim.mode() == Mode::Dead {
            all.add(Family::Death, 2, (settings, here, approach.changed_what_lasts));
            return all.list.into();
        }
        all.add_across_shards(Family::NewGround, 0, (here, stance));
        if !mid_air {
            let (layout, heading) = (self.layout(sim, settings), body.vel.x.partial_cmp(&0.0));
            all.add_across_shards(Family::NewFooting, 1, signature::place(sim));
            all.add(Family::Event, 0, (settings, self.place_lead(sim)));
            for place in [area, contact] {
                all.add(Family::AreaInSettings, 0, (settings, place));
                all.add(Family::AreaInLayout, 0, (layout, place));
            }
            all.add(Family::ExactPlace, 1, (settings, signature::place(sim), stance, heading));
        } else {
            all.add(Family::ExactPlace, 1, (settings, here, stance));
        }
        all.add_things();
        self.powers.iter().for_each(|&power| all.add_power(power, approach));
        all.list.into()
    }
}

impl Features<'_> {
    fn add_across_shards(&mut self, family: Family, penalty: u8, of: impl Hash) {
        let penalty = penalty + u8::from(self.mid_air);
        self.list.push(Feature::in_family((family, self.mid_air), penalty, of));
    }

    /// Each set of shards has families of its own, so a set that is new gets turns at once.
    fn add(&mut self, family: Family, penalty: u8, of: impl Hash) {
        let penalty = penalty + 2 * u8::from(self.mid_air);
        self.list.push(Feature::in_family((family, self.mid_air, self.shards), penalty, of));
    }

    fn add_things(&mut self) {
        let (pos, is_frozen) = (steered(self.sim).0.pos, self.sim.world().shared.dilation.is_freezing());
        for other in signature::changeable_near(self.sim).filter(|it| !signature::is_carried(it)) {
            let (body, kind, state) = (&other.body, other.kind.name(), (is_frozen, signature::of_entity(other)));
            if !self.mid_air {
                self.add(Family::Thing(kind), 1, state);
                if let (Ground::On(floor), None) = (body.ground, body.id.parent()) {
                    self.add(Family::Event, 0, (body.id, floor.parent().unwrap_or(floor)));
                }
            }
            if body.vel != Vec2::ZERO && self.contact != self.area && !self.mid_air {
                self.add(Family::ThingAndContact(kind), 0, (state, self.settings, self.contact));
            }
            let is_changing = body.vel != Vec2::ZERO || other.kind.summary().is_some_and(|it| it.timer > 0.0);
            let can_move = is_changing || other.kind.loose().is_some() || other.kind.has_weight();
            if can_move && body.rect().distance_to(pos) < NEARBY {
                self.add(Family::ThingAndPlace(kind), 1, (state, self.here, has_footing(self.sim)));
            }
        }
    }

    /// What is new about what this power has done, or could do next.
    fn add_power(&mut self, power: Power, approach: Approach) {
        let Self { sim, settings, here, area, contact, .. } = *self;
        let (alone, with_place) = (Family::Power(power.name()), Family::PowerAndPlace(power.name()));
        match power {
            Power::Rewind if approach.changed_what_lasts || sim.players().any(|it| it.stands_on_anchor()) => {
                let [furthest, half_way] = rewind_reach(sim);
                self.add(alone, 0, (settings, furthest));
                self.add(with_place, 2, (settings, furthest, half_way, area));
            }
            // A frozen world is a layout.
            Power::Rewind | Power::Freeze => {}
            Power::Possess => {
                if let Some(host) = possess::candidate(sim.world(), sim.config()) {
                    self.add(alone, 0, (settings, host.body.id, contact, sim.world().shared.ring.map(district)));
                }
                if sim.world().shared.possessed.is_some() {
                    self.add(
                        with_place,
                        1,
                        (settings, district(sim.player().0.pos), signature::of_powers(sim), contact),
                    );
                }
            }
            Power::Ring => {
                if let Some(ring) = sim.world().shared.ring {
                    self.add(alone, 0, (settings, tile(ring)));
                    self.add(with_place, 1, (settings, tile(ring), contact));
                }
            }
            Power::Recall => {
                let (landing, blast, cooldown) = recall_reach(sim);
                self.add(alone, 0, (settings, contact, if cooldown == 0 { blast } else { u8::MAX }));
                if cooldown == 0 {
                    self.add(with_place, 0, (settings, contact, district(landing)));
                }
            }
            Power::Echo => {
                self.add(alone, 0, (settings, contact, stay(sim)));
                if let Some((end, seconds)) = echo_ahead(sim) {
                    let rides = steered(sim).0.ground == Ground::On(Id::ECHO);
                    self.add(alone, 0, (end, rides));
                    self.add(with_place, 0, (settings, end, seconds, if rides { hash(here) } else { contact }));
                }
            }
        }
    }
}
