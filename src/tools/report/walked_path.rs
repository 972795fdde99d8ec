use std::fmt::Write;

use glam::Vec2;

use crate::game::input::PerSeat;
use crate::game::sim::{Event, Sim};

/// A point this near the line between its neighbours adds nothing to the picture, in tiles.
const TOLERANCE: f32 = 0.01;
/// Nor does a step shorter than this.
const SHORTEST_STEP: f32 = 0.3;
/// Keeps an hour of wandering from swamping the page.
const MAX_POINTS: usize = 20_000;

/// Everywhere that the players went by their own legs, including what they later took back.
#[derive(Default)]
pub struct WalkedPath {
    strokes: Vec<Vec<Vec2>>,
    points: usize,
    /// The stroke that each is drawing.
    drawing: PerSeat<Option<usize>>,
}

impl WalkedPath {
    pub fn observe(&mut self, sim: &Sim) {
        for it in sim.players() {
            let is_live = !sim.playhead().is_rewinding() || it.is_anchored();
            self.drawing[it.seat] = match self.drawing[it.seat] {
                _ if self.points >= MAX_POINTS || !is_live || !it.player.is_tangible() => None,
                Some(stroke) if !sim.events().contains(&Event::Restarted) => {
                    self.points += usize::from(extend(&mut self.strokes[stroke], it.body.pos));
                    Some(stroke)
                }
                _ => {
                    self.strokes.push(vec![it.body.pos]);
                    self.points += 1;
                    Some(self.strokes.len() - 1)
                }
            };
        }
    }

    pub fn points(&self) -> usize {
        self.points
    }

    /// The row of its highest point.
    pub fn top(&self) -> f32 {
        self.strokes.iter().flatten().map(|point| point.y).fold(f32::INFINITY, f32::min)
    }

    pub fn to_svg_path(&self) -> String {
        let mut path = String::new();
        for (index, point) in self.strokes.iter().flat_map(|stroke| stroke.iter().enumerate()) {
            let _ = write!(path, "{}{:.2} {:.2}", if index == 0 { 'M' } else { ' ' }, point.x, point.y);
        }
        path
    }
}

/// Says whether the stroke gained a point.
fn extend(stroke: &mut Vec<Vec2>, to: Vec2) -> bool {
    match &mut stroke[..] {
        [.., last] if last.distance(to) < SHORTEST_STEP => false,
        [.., from, last] if carries_straight_on(*from, *last, to) => {
            *last = to;
            false
        }
        _ => {
            stroke.push(to);
            true
        }
    }
}

fn carries_straight_on(from: Vec2, last: Vec2, to: Vec2) -> bool {
    let heading = (last - from).normalize_or_zero();
    heading.dot(to - last) > 0.0 && heading.perp_dot(to - last).abs() < TOLERANCE
}
