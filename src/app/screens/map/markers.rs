//! What the map shows at each stop: whether it is open, its name and shards, and what its gate asks for.

use glam::{Vec2, vec2};

use super::island::MapStop;
use crate::common::geometry::Rect;
use crate::common::words::count;
use crate::storage::library::{LevelEntry, count_shards};
use crate::storage::progress::Record;
use crate::ui::Shell;
use crate::ui::widgets::{self, FAINT, SMALL, STAGE};
use crate::view::{Canvas, Colour, Font, Style, keepsakes, sprite};

const FIGURES: Style = Style { size: 14.0, ..SMALL }.centred();

pub struct StopMarker<'a> {
    pub stop: &'a MapStop,
    /// All of them, which its plate keeps clear of.
    pub stops: &'a [MapStop],
    pub is_chosen: bool,
    /// The hero takes the place of its medallion.
    pub has_hero: bool,
    pub age: f32,
}

impl StopMarker<'_> {
    pub fn draw(&self, canvas: &mut Canvas, shell: &Shell) {
        let (stop, library, progress, at) = (self.stop, &shell.library, &shell.progress, self.stop.at());
        let (is_open, gate) = (stop.is_open(library, progress), stop.shut_gate(library, progress));
        if self.is_chosen {
            let pulse = 0.6 + 0.15 * (self.age * 3.0).sin();
            sprite("fx/glow").at(at).stretch(170.0, 110.0).tint(Colour::GOLD).fade(pulse).glow(1.0).draw(canvas);
        }
        if !self.has_hero {
            let passed = |entry: &LevelEntry| progress.of(entry.id()).is_some_and(Record::is_passed);
            let (icon, rim, colour) = match is_open {
                false => ("icon/lock", FAINT, FAINT),
                true if stop.chapters(library).any(|it| it.has_new_memory(progress)) => {
                    ("fx/sparkle", Colour::WHITE, Colour::GOLD)
                }
                true if stop.entries(library).all(passed) => ("icon/tick", Colour::WHITE, Colour::GOLD),
                true => ("icon/play", Colour::WHITE, Colour::GOLD),
            };
            sprite("ui/medallion").at(at - vec2(0.0, 10.0)).scale(30.0).tint(rim).draw(canvas);
            sprite(icon).at(at - vec2(0.0, 10.0)).scale(21.0).tint(colour).draw(canvas);
        }
        // Other Shores may hold any number, and its pages list them.
        let found = stop.entries(library).filter_map(|entry| entry.keepsake_found(progress)).take(3);
        for (place, keepsake) in (0_u8..).map(f32::from).zip(found) {
            let at = at + vec2(34.0 + 30.0 * place, -10.0);
            sprite("fx/disc").at(at).scale(34.0).tint(Colour::INK).fade(0.9).draw(canvas);
            keepsakes::stamp(keepsake.object, at).scale(28.0).draw(canvas);
        }
        let shards = count_shards(stop.entries(library), progress);
        match gate {
            Some(gate) if self.is_chosen => {
                let more = count(gate.needed - gate.found, "more shard");
                self.draw_plate(canvas, (gate.found, gate.needed), &format!("Opens with {more}"));
            }
            Some(gate) => draw_pill(canvas, &format!("Needs {}", gate.needed), at),
            None if !is_open => (),
            None if self.is_chosen || stop.place.is_none() => self.draw_plate(canvas, shards, ""),
            None if shards.1 > 0 => {
                canvas.rounded(Rect::around(at + vec2(0.0, 30.0), vec2(40.0, 13.0)), 13.0, Colour::INK.fade(0.85));
                widgets::tally(canvas, shards, at + vec2(0.0, 30.0), FIGURES);
            }
            None => (),
        }
    }

    /// Its name, shards and perhaps a note, hung under it.
    fn draw_plate(&self, canvas: &mut Canvas, shards: (usize, usize), note: &str) {
        let (title, at) = (&self.stop.title, self.stop.at());
        let (size, colour) = if self.is_chosen { (24.0, Colour::GOLD) } else { (18.0, Colour::PAPER) };
        let style = Style::new(Font::Title, size).centred().colour(colour);
        let width = canvas.text_width(title, style).clamp(60.0, 240.0).max(canvas.text_width(note, FIGURES));
        let rows = f32::from(shards.1 > 0) + f32::from(!note.is_empty());
        let half = vec2(width + 36.0, size + 22.0 + 20.0 * rows) / 2.0;
        let beside =
            self.stops.iter().map(MapStop::at).filter(|it| it.x > at.x && (at.y..at.y + 130.0).contains(&it.y));
        let right = beside.map(|other| other.x - 44.0).fold(STAGE.max.x - 20.0, f32::min);
        let plate = Rect::around(vec2(at.x.min(right - half.x), at.y + 19.0 + half.y), half);
        canvas.nine_slice(sprite("ui/panel"), plate, 0.25, 14.0, Colour::WHITE);
        let below_top = |down: f32| vec2(plate.centre().x, plate.min.y + down);
        widgets::fitted(canvas, title, below_top(11.0 + size / 2.0), width + 1.0, style);
        if shards.1 > 0 {
            widgets::tally(canvas, shards, below_top(size + 23.0), FIGURES);
        }
        canvas.text(note, below_top(size + 43.0), FIGURES.colour(FAINT));
    }
}

/// A few words and a shard.
fn draw_pill(canvas: &mut Canvas, words: &str, stop: Vec2) {
    let (centre, half_width) = (stop + vec2(0.0, 30.0), canvas.text_width(words, FIGURES) / 2.0);
    canvas.rounded(Rect::around(centre, vec2(half_width + 21.0, 13.0)), 13.0, Colour::INK.fade(0.85));
    canvas.text(words, centre - vec2(8.0, 0.0), FIGURES.colour(FAINT));
    sprite("shard/spin/0").at(centre + vec2(half_width + 3.0, 0.0)).scale(24.0).draw(canvas);
}
