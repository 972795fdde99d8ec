//! The search with no route. It tries every power that the level allows, and goes first to states that are new in
//! some way, because a puzzle's way on seldom leads towards its exit.

use std::ops::ControlFlow;
use std::sync::Arc;

use super::attempt::{Attempt, is_solved, steered};
use super::distances::{Distances, PACE};
use super::moves::{self, Move};
use super::novelty::Novelty;
use super::search::{Explorer, Lead, Limits, Node, SearchOutcome, Standing, Visit, search};
use super::signature;
use crate::game::input::Button;
use crate::game::level::{Clock, Power};
use crate::game::sim::{Event, Mode, Sim};
use crate::game::world::powers::possess;
use crate::game::world::{Entity, Id, Kind};

/// Ranks are in ticks. These weigh the distance left, the time and presses spent, and each shard left.
const HASTE: f32 = 0.6;
const THRIFT: f32 = 0.15;
const PRESS: f32 = 8.0;
const SHARD: f32 = 500.0;
const BOREDOM: f32 = 200.0;
/// A flight offers a lead this often on its way, and a rewind each time that it has gone so many frames.
const MID_AIR: u32 = 9;
const MID_REWIND: u32 = 12;
/// How much duller a state in the middle of a jump is than one at its end.
const MID_AIR_DULLNESS: u8 = 2;
/// The cells of all the maps of distances together. Further shards go by the straight line.
const MAX_CELLS: usize = 16 << 20;

struct UnguidedExplorer {
    novelty: Novelty,
    /// To shards and exits.
    maps: Vec<(Id, Distances)>,
}

/// What the move that led to a state did that a rewind would not undo.
type LeftAMark = bool;

pub fn hunt(start: Sim, limits: Limits) -> SearchOutcome {
    let (level, entities) = (start.level(), &start.world().entities);
    let goals = entities.iter().filter(|it| matches!(it.kind, Kind::Shard(_) | Kind::Exit(_)));
    let most_maps = MAX_CELLS / (level.terrain.width * level.terrain.height) as usize;
    let maps = goals.take(most_maps).map(|goal| (goal.body.id, Distances::to(goal.body.pos, level))).collect();
    let hunter = UnguidedExplorer { novelty: Novelty::of(&start), maps };
    let root = Node::root(Attempt::new(start));
    search(&hunter, hunter.lead(&root, &root.run, 0), limits)
}

/// What a rewind leaves as it is.
fn lasting(sim: &Sim) -> impl Iterator<Item = &Entity> {
    sim.world().entities.iter().filter(|entity| entity.body.clock == Clock::Immune)
}

/// Changes when the player takes, pulls or presses something that lasts.
fn lasting_settings(sim: &Sim) -> u32 {
    let load = |entity: &Entity| if let Kind::Plate(plate) = entity.kind { plate.load.into() } else { 0 };
    let placed = lasting(sim).filter(|entity| entity.body.id.thing().is_some());
    placed.fold(0, |sum, it| sum.wrapping_mul(31).wrapping_add(1 + load(it)).wrapping_add(signature::setting(it)))
}

fn presses_a_plate(sim: &Sim) -> bool {
    let body = sim.player().0.rect();
    sim.world().entities.iter().any(|it| matches!(it.kind, Kind::Plate(_)) && it.body.rect().overlaps(body))
}

impl UnguidedExplorer {
    /// To the nearest shard, or with none left to the nearest exit.
    fn distance(&self, sim: &Sim) -> f32 {
        let (pos, has_all) = (sim.player().0.pos, sim.shards_left().next().is_none());
        let is_goal =
            |it: &&Entity| if has_all { matches!(it.kind, Kind::Exit(_)) } else { matches!(it.kind, Kind::Shard(_)) };
        let to = |goal: &Entity| match self.maps.binary_search_by_key(&goal.body.id, |(id, _)| *id) {
            Ok(found) => self.maps[found].1.from(pos),
            Err(_) => goal.body.pos.distance(pos),
        };
        sim.world().entities.iter().filter(is_goal).map(to).reduce(f32::min).unwrap_or(0.0)
    }

    fn lead(&self, from: &Arc<Node>, run: &Attempt, novelty_penalty: u8) -> Lead<LeftAMark> {
        let sim = &run.sim;
        let spent = sim.playhead().frame() as f32 + PRESS * run.script.changes.len() as f32;
        Lead {
            from: from.clone(),
            tail: run.script.since(from.run.script.end),
            key: self.novelty.key(sim),
            rank: HASTE * PACE * self.distance(sim) + THRIFT * spent + SHARD * sim.shards_left().count() as f32,
            traits: self.novelty.traits(sim, novelty_penalty),
            note: !lasting(sim).eq(lasting(&from.run.sim)),
        }
    }

    fn moves(&self, sim: &Sim, left_a_mark: LeftAMark) -> Vec<Move> {
        let (level, (_, player), world) = (sim.level(), sim.player(), sim.world());
        let (mut moves, in_own_body) = (moves::plain(sim), world.shared.possessed.is_none());
        moves.extend(moves::last_moment_jump(sim));
        let taps = [
            (Button::Use, moves::can_use(sim)),
            (Button::Freeze, level.allows(Power::Freeze) && in_own_body),
            (Button::Ring, level.allows(Power::Ring) && in_own_body),
            (Button::Recall, level.allows(Power::Recall) && in_own_body && player.recall.cooldown == 0.0),
            (
                Button::Possess,
                level.allows(Power::Possess) && (!in_own_body || possess::candidate(world, sim.config()).is_some()),
            ),
        ];
        moves.extend(taps.into_iter().filter(|(_, can)| *can).map(|(button, _)| Move::Tap(button)));
        let (echoes, is_rewinding) = (level.allows(Power::Echo), sim.playhead().is_rewinding());
        if (echoes && presses_a_plate(sim)) || player.recall.cooldown > 0.0 {
            moves.push(Move::Linger);
        }
        // With nothing new that lasts, a rewind leads only where an earlier one would have.
        let is_worth_it = left_a_mark || sim.stands_on_anchor() || (echoes && sim.player().0.is_grounded());
        if level.allows(Power::Rewind) && is_worth_it && !is_rewinding {
            moves.push(Move::Rewind(1.0));
            moves.extend(
                self.novelty.has_immune_things.then_some([Move::Rewind(8.0), Move::Rewind(0.0)]).into_iter().flatten(),
            );
        } else if is_rewinding && self.novelty.has_immune_things {
            moves.push(Move::Rewind(0.0));
        }
        moves
    }

    /// Adds the leads along a move and at its end, or else gives the run if it solves the level.
    fn try_move(&self, chosen: Move, node: &Arc<Node>, leads: &mut Vec<Lead<LeftAMark>>) -> Attempt {
        let (mut run, settings) = (node.run.clone(), lasting_settings(&node.run.sim));
        let (mut ticks, mut offered_at, mut refused) = (0, run.sim.playhead().frame(), false);
        chosen.play(&mut run, |run| {
            let (sim, frame) = (&run.sim, run.sim.playhead().frame());
            ticks += 1;
            refused |= sim.events().iter().any(|event| matches!(event, Event::Refused(_)));
            match (chosen, sim.mode()) {
                (Move::Fly(_), Mode::Forward) if ticks % MID_AIR == 0 && !steered(sim).0.is_grounded() => {
                    leads.push(self.lead(node, run, MID_AIR_DULLNESS));
                }
                (Move::Rewind(_), Mode::Rewind) if frame.abs_diff(offered_at) >= MID_REWIND || ticks % 30 == 0 => {
                    offered_at = frame;
                    leads.push(self.lead(node, run, 0));
                }
                _ => {}
            }
            let has_left_a_mark = sim.mode() == Mode::Forward && lasting_settings(sim) != settings;
            if refused || has_left_a_mark { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        if !refused && matches!(run.sim.mode(), Mode::Forward | Mode::Rewind) {
            // Ahead of those on its way, one of which may have the same key.
            leads.insert(0, self.lead(node, &run, 0));
        }
        run
    }
}

impl Explorer for UnguidedExplorer {
    type Note = LeftAMark;

    const BATCH: usize = 16;
    const KEEPS_RIVALS: bool = false;

    fn boredom(&self, novelty_penalty: u32) -> f32 {
        BOREDOM * novelty_penalty as f32
    }

    fn visit(&self, lead: Lead<LeftAMark>) -> (Visit<LeftAMark>, u32) {
        let mut run = lead.from.run.clone();
        run.follow(&lead.tail, lead.tail.end);
        let (node, mut leads) = (lead.from.child(run, None), Vec::new());
        let (sim, mut ticks) = (&node.run.sim, lead.tail.end - lead.from.run.script.end);
        for chosen in self.moves(sim, lead.note) {
            let run = self.try_move(chosen, &node, &mut leads);
            ticks += run.script.end - node.run.script.end;
            if is_solved(&run.sim) {
                return (Visit::Solved(Box::new(run)), ticks);
            }
        }
        let (pos, exits) =
            (sim.player().0.pos, sim.world().entities.iter().filter(|it| matches!(it.kind, Kind::Exit(_))));
        let distance = exits.map(|exit| exit.body.pos.distance(pos)).reduce(f32::min).unwrap_or(f32::INFINITY);
        let standing = Standing { stage: sim.shards_taken(), distance, pos, tick: sim.ticks(), trouble: None };
        (Visit::Expanded(lead, leads, standing), ticks)
    }
}
