//! A level as a plan, in SVG whose unit is the tile, under its players' paths and heat maps.

use std::fmt::Write;

use glam::Vec2;
use maud::{Markup, html};

use super::LevelRuns;
use super::figures::counted;
use super::heat::Heat;
use super::symbols::outline;
use crate::common::geometry::Rect;
use crate::game::level::spec::Spec;
use crate::game::level::{Clock, Terrain, Thing, Tile};
use crate::game::world::Id;

/// The paths of later runs are left out past this many points, or the page would be slow to open.
const MAX_POINTS: usize = 100_000;
/// A tile is never smaller than this, so a long level scrolls; nor larger than the second, in pixels.
const TILE_PIXELS: (i32, i32) = (16, 36);
/// The rows of sky that are kept above the highest thing.
const HEADROOM: f32 = 2.5;

pub fn draw(played: &LevelRuns, heats: &[Heat]) -> Markup {
    let (level, terrain) = (&played.level, &played.level.terrain);
    let totals = played.runs.iter().scan(0, |points, run| {
        *points += run.trail.points();
        Some(*points)
    });
    let drawn = &played.runs[..totals.take_while(|points| *points <= MAX_POINTS).count()];
    let top = top(played);
    let (least, most) = (terrain.width * TILE_PIXELS.0, terrain.width * TILE_PIXELS.1);
    html! {
        div.map {
            svg viewBox={ "0 " (top) " " (terrain.width) " " (terrain.height as f32 - top) } role="img"
                aria-label={ "The map of " (level.name) } style={ "min-width:" (least) "px;max-width:" (most) "px" } {
                (ground(terrain))
                @for (index, it) in level.things.iter().enumerate() { (thing(it, Id::of_thing(index), played)) }
                @for (_, start) in level.starts() {
                    g.thing.start transform=(placed(start)) {
                        title { "The start" }
                        path d="M.5 -.4a.24 .24 0 1 0 .01 0zM.18 1v-.6a.32 .3 0 0 1 .64 0v.6z" {}
                    }
                }
                g.layer.paths stroke-opacity=(format!("{:.2}", (1.2 / (drawn.len() as f32).sqrt()).clamp(0.12, 0.9))) {
                    @for run in drawn {
                        path class=(run.class()) d=(run.trail.to_svg_path()) {
                            title { (run.name) ": " (run.outcome.name()) }
                        }
                    }
                }
                @for heat in heats { (heat.draw()) }
            }
        }
        @if drawn.len() < played.runs.len() {
            p.note { "Paths are drawn for the first " (counted(drawn.len(), "run")) ". All else counts every run." }
        }
    }
}

/// Empty sky is cropped.
fn top(played: &LevelRuns) -> f32 {
    let terrain = &played.level.terrain;
    // A wall at the side says nothing about where the play is.
    let is_built = |&row: &i32| (1..terrain.width - 1).any(|column| terrain.tile(column, row) != Tile::Empty);
    let built = (0..terrain.height).find(is_built).map(|row| row as f32);
    let things = played.level.things.iter().flat_map(stops).map(|stop| stop.y);
    let trails = played.runs.iter().map(|run| run.trail.top());
    (things.chain(trails).chain(built).fold(played.level.start.min.y, f32::min) - HEADROOM).floor().max(-2.0)
}

/// Its centre, and each point of its path.
fn stops(thing: &Thing) -> Vec<Vec2> {
    let path = thing.spec.path();
    [Vec2::ZERO].into_iter().chain(path.iter().map(|offset| offset.0)).map(|it| it + thing.cells.centre()).collect()
}

fn ground(terrain: &Terrain) -> Markup {
    let [mut solid, mut ledges, mut ladders] = <[String; 3]>::default();
    let mut spikes = Vec::new();
    for row in 0..terrain.height {
        let tiles: Vec<Tile> = (0..terrain.width).map(|column| terrain.tile(column, row)).collect();
        let mut column = 0;
        for stretch in tiles.chunk_by(|a, b| a == b && matches!(a, Tile::Ground | Tile::Ledge)) {
            let width = stretch.len() as i32;
            let _ = match stretch[0] {
                Tile::Empty => Ok(()),
                Tile::Ground => write!(solid, "M{column} {row}h{width}v1h-{width}z"),
                Tile::SlopeUp => write!(solid, "M{column} {row}m1 0v1h-1z"),
                Tile::SlopeDown => write!(solid, "M{column} {row}l1 1h-1z"),
                Tile::Ledge => write!(ledges, "M{column} {row}h{width}v.22h-{width}z"),
                Tile::Ladder => write!(ladders, "M{column} {row}m.22 0v1m.56 0v-1m0 .25h-.56m0 .5h.56"),
                Tile::Spikes => {
                    let degrees = Vec2::NEG_Y.angle_to(terrain.spike_direction(column, row)).to_degrees();
                    spikes.push(format!("translate({column} {row}) rotate({degrees:.0} .5 .5)"));
                    Ok(())
                }
            };
            column += width;
        }
    }
    html! {
        path.ground d=(solid) {}
        path.ledge d=(ledges) {}
        path.ladder d=(ladders) {}
        @for place in spikes { path.spikes transform=(place) d="M0 1l.17-.55 .16 .55 .17-.55 .17 .55 .16-.55 .17 .55z" {} }
    }
}

fn thing(thing: &Thing, id: Id, played: &LevelRuns) -> Markup {
    let is_shard = matches!(thing.spec, Spec::Shard(_));
    let takers = played.runs.iter().filter(|run| is_shard && !run.shards_left.contains(&id)).count();
    let route: Vec<String> = stops(thing).iter().map(|stop| format!("{},{}", stop.x, stop.y)).collect();
    html! {
        @if route.len() > 1 { polyline.route points=(route.join(" ")) {} }
        g class={ "thing " (thing.spec.kind()) @if thing.clock != Clock::World && !is_shard { " other-clock" } }
            transform=(placed(thing.cells)) {
            title {
                (thing.name) " (" (thing.spec.kind()) ")"
                @if is_shard { ": taken in " (takers) " of " (counted(played.runs.len(), "run")) }
            }
            path d=(outline(thing)) {}
            @if is_shard { text x="0.5" y="-0.2" { (takers) "/" (played.runs.len()) } }
        }
    }
}

fn placed(cells: Rect) -> String {
    format!("translate({} {})", cells.min.x, cells.min.y)
}
