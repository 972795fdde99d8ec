//! The clock on the map. Shards that are new since it was last seen fly to it from their worlds.

use glam::{Vec2, vec2};

use super::island::{MapStop, UNITS_PER_TILE};
use crate::app::screens::clock::{ClockPart, place_on_map};
use crate::audio::MenuSound;
use crate::common::easing::smoothstep;
use crate::storage::progress::WorldRecord;
use crate::ui::Shell;
use crate::view::{Canvas, Colour, frame, sprite};

/// The transition has opened by then.
const FIRST_SECONDS: f32 = 0.5;
const FLIGHT_SECONDS: f32 = 1.0;
/// Between two shards, unless all of them would then take longer than `LAUNCHING_SECONDS`.
const GAP_SECONDS: f32 = 0.25;
const LAUNCHING_SECONDS: f32 = 3.0;
/// How long the light of an arrival lasts.
const FLASH_SECONDS: f32 = 1.2;
const ARC_HEIGHT: f32 = 130.0;

pub struct GrowingClock {
    parts: Vec<ClockPart>,
    /// In the order of their arrival.
    flights: Vec<ShardFlight>,
    arrived: usize,
    age: f32,
}

struct ShardFlight {
    part: usize,
    from: Vec2,
    to: Vec2,
    arrives_at: f32,
}

impl GrowingClock {
    /// The shards count as seen from now on.
    pub fn new(shell: &mut Shell, stops: &[MapStop]) -> Self {
        let (mut parts, mut flights, mut seen) = (ClockPart::all(&shell.library, &shell.progress), vec![], vec![]);
        for stop in stops {
            let world = &stop.worlds[0];
            let Some(index) = parts.iter().position(|part| part.world.as_ref() == Some(world)) else { continue };
            let part = &mut parts[index];
            let (shown, found) = (shell.progress.of_world(world).shards_shown, part.shards);
            if shown < found {
                seen.push((world.clone(), WorldRecord { shards_shown: found, ..WorldRecord::default() }));
                part.shards = shown;
            }
            flights.extend((shown + 1..=found).map(|shards| {
                let to = (place_on_map() + part.place_of(shards)) * UNITS_PER_TILE;
                ShardFlight { part: index, from: stop.at() - vec2(0.0, 24.0), to, arrives_at: 0.0 }
            }));
        }
        shell.progress.note_worlds(seen);
        let gap = GAP_SECONDS.min(LAUNCHING_SECONDS / flights.len().max(1) as f32);
        for (index, flight) in flights.iter_mut().enumerate() {
            flight.arrives_at = FIRST_SECONDS + FLIGHT_SECONDS + gap * index as f32;
        }
        Self { parts, flights, arrived: 0, age: 0.0 }
    }

    /// Whether every shard has arrived, and its light has faded.
    pub fn is_settled(&self) -> bool {
        self.flights.last().is_none_or(|last| self.age >= last.arrives_at + FLASH_SECONDS)
    }

    pub fn update(&mut self, shell: &mut Shell) {
        self.age += shell.seconds;
        while let Some(flight) = self.flights.get(self.arrived).filter(|flight| flight.arrives_at <= self.age) {
            let part = &mut self.parts[flight.part];
            part.shards += 1;
            shell.audio.menu(if part.is_whole() { MenuSound::PartDone } else { MenuSound::ShardSet });
            self.arrived += 1;
        }
    }

    /// From 1 as it arrives to 0.
    fn light_of(&self, flight: &ShardFlight) -> f32 {
        smoothstep(1.0 - (self.age - flight.arrives_at) / FLASH_SECONDS)
    }

    pub fn draw(&self, canvas: &mut Canvas, shell: &Shell) {
        let centre = place_on_map() * UNITS_PER_TILE;
        if self.parts.iter().all(ClockPart::is_whole) {
            let pulse = 0.5 + 0.1 * (self.age * 1.5).sin();
            sprite("fx/glow").at(centre).scale(420.0).tint(Colour::GOLD).fade(pulse).glow(1.0).draw(canvas);
        }
        for (index, part) in self.parts.iter().enumerate() {
            let last = self.flights[..self.arrived].iter().rfind(|flight| flight.part == index);
            let flashes = part.is_whole() && shell.config().accessibility.flashes;
            let flash = last.filter(|_| flashes).map_or(0.0, |flight| self.light_of(flight));
            part.draw(canvas, centre, UNITS_PER_TILE, flash);
        }
    }

    /// They go over all else on the map.
    pub fn draw_shards(&self, canvas: &mut Canvas) {
        for (index, flight) in self.flights.iter().enumerate() {
            let along = 1.0 - (flight.arrives_at - self.age) / FLIGHT_SECONDS;
            if along >= 1.0 {
                let light = self.light_of(flight);
                let sparkle = sprite("fx/sparkle").at(flight.to).turn(1.0 - light).scale(54.0 * light);
                sparkle.tint(Colour::GOLD).glow(1.0).draw(canvas);
            } else if along > 0.0 {
                let eased = smoothstep(along);
                let at = flight.from.lerp(flight.to, eased) - Vec2::Y * ARC_HEIGHT * 4.0 * eased * (1.0 - eased);
                let size = smoothstep(along * 6.0);
                sprite("fx/glow").at(at).scale(76.0 * size).tint(Colour::GOLD).fade(0.7).glow(1.0).draw(canvas);
                frame("shard/spin", index + (self.age * 14.0) as usize).at(at).scale(40.0 * size).draw(canvas);
            }
        }
    }
}
