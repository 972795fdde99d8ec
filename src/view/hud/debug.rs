//! The F3 overlay: what is recorded, and what the simulation sees.

use std::time::Duration;

use glam::{Vec2, vec2};

use super::style::MARGIN;
use crate::common::geometry::Rect;
use crate::game::level::{Clock, Tile};
use crate::game::time::{TICK, seconds};
use crate::game::world::powers::ring;
use crate::view::gfx::{Align, Canvas, Colour, Font, Style};
use crate::view::palette;
use crate::view::scene::Scene;

const SMALL: Style = Style::new(Font::Interface, 13.0);
const LINE: f32 = 0.04;
const CLOCKS: [(Clock, &str, Colour); 6] = [
    (Clock::World, "world", Colour::WHITE),
    (Clock::Player, "player", Colour::GOLD),
    (Clock::Immune, "immune", palette::IMMUNE),
    (Clock::Place, "place", palette::PLACE),
    (Clock::Reversed, "reversed", palette::REVERSED),
    (Clock::Echo, "echo", palette::ECHO),
];

pub fn draw(canvas: &mut Canvas, scene: &Scene, tick_time: Duration) {
    let draw_calls = canvas.draw_calls();
    canvas.framed(scene.frame, |canvas| {
        terrain(canvas, scene);
        colliders(canvas, scene);
        scene.for_each_player(|scene| trail(canvas, scene));
    });
    let (sim, config, trail) = (scene.sim, &scene.config.recall, scene.own().recall_trail());
    let ((body, _), frames, power) = (sim.player(), sim.frames(), trail.power(config));
    let mut rows = vec![
        ("tick", format!("{}, took {:.3} ms", sim.ticks(), tick_time.as_secs_f64() * 1e3)),
        ("frame", format!("{} in {} to {}", sim.playhead().frame(), frames.start(), frames.end())),
        (
            "history",
            format!("{} frames, {:.0} kB", frames.end() - frames.start() + 1, history_bytes(scene) as f32 / 1e3),
        ),
        ("entities", format!("{}, and {} cues", scene.interpolated.entities.len(), scene.interpolated.cues.len())),
        ("draw calls", draw_calls.to_string()),
        ("position", format!("{:.2}, {:.2}", body.pos.x, body.pos.y)),
        ("velocity", format!("{:.2}, {:.2}", body.vel.x, body.vel.y)),
        ("trail", format!("{:.1} tiles in {:.2} s", trail.length, seconds(trail.newest - trail.oldest))),
        ("blast", format!("{:.0}%, radius {:.2}", power * 100.0, power * config.radius)),
        ("dilation", format!("{:.2}", sim.dilation())),
    ];
    let figures = rows.len();
    rows.extend(CLOCKS.map(|(clock, name, _)| (name, format!("{:+.2}×", sim.flow(clock)))));

    let corner = vec2(MARGIN - 8.0, 104.0);
    let panel = Rect { min: corner, max: corner + vec2(270.0, 18.0 * rows.len() as f32 + 16.0) };
    canvas.rounded(panel, 8.0, Colour::INK.fade(0.8));
    for (index, (name, value)) in rows.iter().enumerate() {
        let colour = index.checked_sub(figures).map_or(Colour::PAPER.fade(0.65), |clock| CLOCKS[clock].2);
        let y = corner.y + 17.0 + 18.0 * index as f32;
        canvas.text(name, vec2(panel.min.x + 12.0, y), SMALL.colour(colour));
        canvas.text(value, vec2(panel.max.x - 12.0, y), SMALL.align(Align::Right));
    }
}

fn history_bytes(scene: &Scene) -> usize {
    let known = scene.memory.history_bytes.get().filter(|&(_, measured)| scene.now - measured < 0.5);
    let (bytes, measured) = known.unwrap_or_else(|| (scene.sim.history_bytes(), scene.now));
    scene.memory.history_bytes.set(Some((bytes, measured)));
    bytes
}

/// The edges that can be met.
fn terrain(canvas: &mut Canvas, scene: &Scene) {
    let terrain = &scene.level.terrain;
    for (column, row) in scene.frame.cells() {
        let Rect { min, max } = Rect::cell(column, row);
        let corners = [min, vec2(max.x, min.y), max, vec2(min.x, max.y)];
        let mut edge = |from: usize, to: usize, colour| canvas.line(corners[from], corners[to], LINE, colour);
        match terrain.tile(column, row) {
            Tile::Ground => {
                for (side, (x, y)) in [(0, -1), (1, 0), (0, 1), (-1, 0)].into_iter().enumerate() {
                    if terrain.tile(column + x, row + y) != Tile::Ground {
                        edge(side, (side + 1) % 4, Colour::WHITE);
                    }
                }
            }
            Tile::SlopeUp => edge(3, 1, Colour::WHITE),
            Tile::SlopeDown => edge(0, 2, Colour::WHITE),
            Tile::Spikes => canvas.outline(Rect { min, max }.grown(-0.15), LINE, Colour::WARNING),
            _ if terrain.is_one_way(column, row) => edge(0, 1, Colour::GOLD),
            _ => {}
        }
    }
}

/// Each entity's box in its clock's colour, with its whole rate.
fn colliders(canvas: &mut Canvas, scene: &Scene) {
    for entity in scene.interpolated.entities.iter().filter(|entity| entity.body.rect().overlaps(scene.frame)) {
        let body = &entity.body;
        let colour = CLOCKS.iter().find(|(clock, ..)| *clock == body.clock).map_or(Colour::WHITE, |clock| clock.2);
        canvas.outline(entity.kind.solid_part(body), LINE, colour);
        let ringed = matches!(body.clock, Clock::World | Clock::Player | Clock::Player2 | Clock::Echo);
        let slowed = ring::rate_at(scene.sim.world().shared.ring.filter(|_| ringed), body.pos, &scene.config.ring);
        let rate = format!("{:.2}", scene.sim.flow(body.clock) * body.rate * slowed);
        let style = Style { size: 0.28, ..SMALL }.colour(colour).centred().shadowed();
        canvas.text(&rate, body.pos - Vec2::Y * (body.half.y + 0.2), style);
    }
}

/// The recall's trail from blue at rest to red at a full fall, and the reach of its blast.
fn trail(canvas: &mut Canvas, scene: &Scene) {
    let (trail, (past, _), config) = (scene.own().recall_trail(), scene.own().past(), scene.config);
    for frame in trail.oldest..trail.newest {
        let (from, to) = (past.get(frame).body.pos, past.get(frame + 1).body.pos);
        let (speed, run) = (from.distance(to) / TICK, config.movement.run_speed);
        let colour =
            palette::PLACE.mix(palette::IMMUNE, speed / run).mix(Colour::hex(0xff3020), (speed - run) / (run * 1.5));
        canvas.line(from, to, 0.12, colour);
    }
    let radius = trail.power(&config.recall) * config.recall.radius;
    canvas.arc(past.get(trail.newest).body.pos, radius, 0.0..1.0, LINE, palette::FIRE);
}
