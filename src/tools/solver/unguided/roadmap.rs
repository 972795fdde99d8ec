//! The ways from tile to tile that the search has seen work. With them it goes straight to each thing that it could
//! reach before, where it would otherwise find the way again whenever anything in the level had changed.
//!
//! A way may depend on a gate or a ferry, so it is only a guess, and one that fails costs more from then on.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

use glam::Vec2;

use super::walking::{Driver, running_way};
use crate::game::input::{Button, Input};
use crate::game::sim::{Mode, Sim};
use crate::game::time::Motion;
use crate::game::world::Id;
use crate::tools::solver::attempt::{Attempt, Script, has_footing, keys, steered};

/// Costs are in ticks.
const STEP: u32 = 10;
const JUMP: u32 = 25;
/// A plan looks no further than this, so that its cost does not grow with the level.
const FURTHEST: u32 = 2_000;
const MAX_SITES: usize = 1_000;
/// A leap may land this much later than it did, and this far off.
const LATE: u32 = 30;
const OFF: Vec2 = Vec2::new(1.6, 0.9);

/// The tile that someone's feet are in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Site {
    who: Id,
    column: i32,
    row: i32,
    /// A leap that takes a shard ends there, for it may never land.
    in_the_air: bool,
}

impl Site {
    pub fn of(sim: &Sim) -> Self {
        let body = steered(sim).0;
        let (column, row) = (body.pos.x.floor() as i32, (body.rect().max.y - 0.1).floor() as i32);
        Self { who: body.id, column, row, in_the_air: !has_footing(sim) }
    }
}

/// The last place where a run had a footing.
#[derive(Clone, Copy, Debug)]
pub struct Takeoff {
    site: Site,
    x: f32,
    way: i8,
    climbing: bool,
    tick: u32,
}

#[derive(Clone, Debug)]
enum Passage {
    Walk,
    Climb,
    /// These inputs, from the takeoff's tick on.
    Leap(Takeoff, Script),
}

#[derive(Clone, Debug)]
pub struct Edge {
    from: Site,
    to: Site,
    /// Where it ended.
    pos: Vec2,
    passage: Passage,
    ticks: u32,
    failures: u32,
}

/// What a visit found out.
pub enum Survey {
    Seen(Edge),
    Tried { from: Site, to: Site, worked: bool },
}

#[derive(Default)]
pub struct Roadmap(BTreeMap<Site, Vec<Edge>>);

/// The cheapest edge into each site that can be reached from one, with the cost of getting there.
pub struct Reachable<'a>(BTreeMap<Site, (u32, &'a Edge)>);

impl Takeoff {
    /// There is none in the air, nor while time runs in a way that a leap could not count on again.
    pub fn of(run: &Attempt) -> Option<Self> {
        let (sim, (body, legs)) = (&run.sim, steered(&run.sim));
        let (way, tick) = (running_way(sim), run.script.end);
        (has_footing(sim) && is_plain_play(sim)).then(|| Self {
            site: Site::of(sim),
            x: body.pos.x,
            way,
            climbing: legs.climbing,
            tick,
        })
    }
}

fn is_plain_play(sim: &Sim) -> bool {
    let only_jumps = sim.input().held.without([Button::Jump].into_iter().collect()) == Input::default().held;
    only_jumps
        && sim.mode() != Mode::Dead
        && sim.playhead().motion() == Motion::Playing
        && sim.world().shared.ring.is_none()
}

impl Edge {
    fn cost(&self) -> u32 {
        self.ticks + self.ticks * self.failures / 2
    }

    pub fn ends(&self) -> (Site, Site) {
        (self.from, self.to)
    }

    /// Gives nothing if it did not end where it should.
    pub fn follow(&self, driver: &mut impl Driver) -> Option<()> {
        let (across, down) = ((self.to.column - self.from.column).signum(), (self.to.row - self.from.row).signum());
        match &self.passage {
            Passage::Climb if down != 0 => {
                if !steered(driver.sim()).1.climbing {
                    driver.stop_at(self.from.column as f32 + 0.5)?;
                }
                driver.hold_until(keys(0, down as i8, None), |sim| (Site::of(sim).row - self.to.row) * down >= 0)?;
            }
            Passage::Walk | Passage::Climb if across == 0 => {}
            Passage::Walk | Passage::Climb => {
                driver.hold_until(keys(across as i8, 0, None), |sim| {
                    (Site::of(sim).column - self.to.column) * across >= 0
                })?;
            }
            Passage::Leap(takeoff, script) => {
                if !takeoff.climbing {
                    driver.arrive(takeoff.x, takeoff.way)?;
                }
                if driver.sim().input().held.has(Button::Jump) {
                    driver.tick(keys(takeoff.way, 0, None))?;
                }
                for tick in takeoff.tick..script.end + LATE {
                    driver.tick(script.at(tick)[driver.sim().own().seat])?;
                    if has_footing(driver.sim()) && 2 * tick >= takeoff.tick + script.end {
                        break;
                    }
                }
            }
        }
        (steered(driver.sim()).0.pos - self.pos).abs().cmple(OFF).all().then_some(())
    }
}

impl Roadmap {
    fn edge(&self, from: Site, to: Site) -> Option<&Edge> {
        self.0.get(&from)?.iter().find(|edge| edge.to == to)
    }

    /// Sees each tick of a run, and keeps its `takeoff` up to date. Gives the edge that has just ended, if it is news.
    pub fn watch(&self, run: &Attempt, takeoff: &mut Option<Takeoff>, took_a_shard: bool) -> Option<Edge> {
        let (sim, last) = (&run.sim, *takeoff);
        let is_footed = has_footing(sim);
        if is_footed || !is_plain_play(sim) {
            *takeoff = Takeoff::of(run);
        }
        let (last, to) = (last.filter(|_| takeoff.is_some() && (is_footed || took_a_shard))?, Site::of(sim));
        let (flown, input) = (run.script.end - last.tick, sim.input());
        let is_a_leap = flown > 1 || !is_footed;
        let ticks = if is_a_leap { flown + JUMP } else { STEP };
        let is_carried = !is_a_leap && input == Input::default();
        if last.site == to || is_carried || self.edge(last.site, to).is_some_and(|known| known.cost() <= ticks) {
            return None;
        }
        let passage = match (is_a_leap, input.move_y.direction()) {
            (true, _) => Passage::Leap(last, run.script.starting_at(last.tick)),
            (_, 0) => Passage::Walk,
            _ => Passage::Climb,
        };
        Some(Edge { from: last.site, to, pos: steered(sim).0.pos, passage, ticks, failures: 0 })
    }

    pub fn learn(&mut self, survey: Survey) {
        match survey {
            Survey::Seen(edge) => {
                let edges = self.0.entry(edge.from).or_default();
                match edges.iter_mut().find(|known| known.to == edge.to) {
                    Some(known) if edge.ticks < known.cost() => *known = edge,
                    Some(_) => {}
                    None => edges.push(edge),
                }
            }
            Survey::Tried { from, to, worked } => {
                if let Some(edge) = self.0.get_mut(&from).into_iter().flatten().find(|edge| edge.to == to) {
                    edge.failures = if worked { edge.failures / 2 } else { (edge.failures + 1).min(8) };
                }
            }
        }
    }

    pub fn reachable(&self, start: Site) -> Reachable<'_> {
        let (mut best, mut open) = (BTreeMap::new(), BinaryHeap::from([Reverse((0, start))]));
        while let Some(Reverse((cost, site))) = open.pop().filter(|_| best.len() < MAX_SITES) {
            if best.get(&site).is_some_and(|&(known, _)| known < cost) {
                continue;
            }
            for edge in self.0.get(&site).into_iter().flatten().filter(|edge| edge.to != start) {
                let cost = cost + edge.cost();
                if cost <= FURTHEST && best.get(&edge.to).is_none_or(|&(known, _)| cost < known) {
                    best.insert(edge.to, (cost, edge));
                    open.push(Reverse((cost, edge.to)));
                }
            }
        }
        Reachable(best)
    }
}

impl<'a> Reachable<'a> {
    /// The site that is the fewest tiles from something.
    pub fn nearest(&self, tiles_from: impl Fn(Vec2) -> f32) -> Option<Site> {
        const TILES_PER_TICK: f32 = 0.002;
        let scored =
            self.0.values().map(|(cost, edge)| (tiles_from(edge.pos) + TILES_PER_TICK * *cost as f32, edge.to));
        scored.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, site)| site)
    }

    /// The edges that lead to these sites, by where they start. They form a tree.
    pub fn paths_to(&self, ends: &[Site]) -> BTreeMap<Site, Vec<&'a Edge>> {
        let mut tree: BTreeMap<Site, Vec<&Edge>> = BTreeMap::new();
        for mut site in ends.iter().copied() {
            while let Some(&(_, edge)) = self.0.get(&site) {
                let branches = tree.entry(edge.from).or_default();
                if branches.iter().any(|known| known.to == site) {
                    break;
                }
                branches.push(edge);
                site = edge.from;
            }
        }
        tree
    }
}
