//! The panel that tells of the chosen trial: the best time, the medals' times and the ghost.

use glam::{Vec2, vec2};
use strum::IntoEnumIterator;

use super::figures::{draw_medal, race_time};
use crate::common::geometry::Rect;
use crate::common::words::capitalised;
use crate::storage::notice::Notice;
use crate::storage::trials::{Medal, Rival, Standings};
use crate::ui::widgets::{self, FAINT, SMALL};
use crate::view::{Align, Canvas, Colour, Font, Style, sprite};

const PANEL: Rect = Rect { min: vec2(40.0, 36.0), max: vec2(730.0, 296.0) };
const LEFT: f32 = PANEL.min.x + 36.0;
const RIGHT: f32 = PANEL.max.x - 36.0;

pub fn draw(canvas: &mut Canvas, title: &str, standings: &Standings, rival: &Rival) {
    let row = |y: f32| vec2(LEFT, PANEL.min.y + y);
    let words = canvas.reading(Style { size: 18.0, ..SMALL });
    canvas.panel(PANEL);
    widgets::fitted(canvas, title, row(48.0), 380.0, Style::new(Font::Title, 32.0));
    let (best, at) = (standings.time_of(&Rival::OwnBest), row(48.0).with_x(RIGHT));
    match best {
        Some(best) => {
            canvas.text(&race_time(best), at, Style { size: 32.0, ..SMALL }.align(Align::Right).colour(Colour::GOLD))
        }
        None => canvas.text("No time yet", at, words.align(Align::Right).colour(FAINT)),
    };

    match standings.time_of(&Rival::Author) {
        Some(author) => {
            for (place, medal) in (0_u8..).zip(Medal::iter().rev()) {
                let (at, is_won) = (row(126.0) + Vec2::X * 212.0 * f32::from(place), standings.medal() >= Some(medal));
                draw_medal(canvas, medal, at + vec2(28.0, 0.0), 60.0, is_won);
                let (name, ink) = (capitalised(medal.name()), if is_won { Colour::GOLD } else { FAINT });
                let name = if is_won { format!("{name}, won") } else { name };
                canvas.text(
                    &name,
                    at + vec2(68.0, -0.75 * words.size),
                    Style { size: 0.8 * words.size, ..words }.colour(ink),
                );
                canvas.text(&race_time(medal.target(author)), at + vec2(68.0, 0.55 * words.size), words);
            }
        }
        None => {
            let text = "There are no medals without a solution for every level.";
            widgets::fitted(canvas, text, row(126.0), RIGHT - LEFT, words.colour(FAINT));
        }
    }

    canvas.line(row(180.0), row(180.0).with_x(RIGHT), 1.0, Colour::GOLD.fade(0.3));
    sprite("icon/echo").at(row(214.0) + vec2(14.0, 0.0)).scale(30.0).tint(Colour::PAPER).draw(canvas);
    let name = if *rival == Rival::Nobody { rival.name().into() } else { format!("Ghost: {}", rival.name()) };
    widgets::fitted(canvas, &name, row(214.0) + vec2(42.0, 0.0), 400.0, words);
    if let Some(ticks) = standings.time_of(rival) {
        canvas.text(&race_time(ticks), row(214.0).with_x(RIGHT), words.align(Align::Right));
    }
    if let Some(refusal) = standings.refusals.first() {
        let notice = Notice::new("This run does not count", refusal.clone());
        notice.draw(canvas, vec2(PANEL.min.x, PANEL.max.y + 12.0), PANEL.size().x);
    }
}
