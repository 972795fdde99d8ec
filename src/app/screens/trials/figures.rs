//! How times, leads and medals are shown.

use glam::{Vec2, vec2};

use crate::game::time::TICKS_PER_SECOND;
use crate::storage::trials::Medal;
use crate::view::{Align, Canvas, Colour, Style, sprite};

const AHEAD: Colour = Colour::hex(0x8cf0b0);

fn hundredths(ticks: u32) -> u64 {
    u64::from(ticks) * 100 / u64::from(TICKS_PER_SECOND)
}

/// "1:07.45", or "1:02:07.45". Every tick has a figure of its own.
pub fn race_time(ticks: u32) -> String {
    let (seconds, rest) = (hundredths(ticks) / 100, hundredths(ticks) % 100);
    match seconds / 3600 {
        0 => format!("{}:{:02}.{rest:02}", seconds / 60, seconds % 60),
        hours => format!("{hours}:{:02}:{:02}.{rest:02}", seconds / 60 % 60, seconds % 60),
    }
}

/// A time against another: "−1.25" when it is quicker. The sign says what the colour does.
pub fn lead(ticks: u32, other: u32) -> (String, Colour) {
    let time = race_time(ticks.abs_diff(other));
    let time = time.strip_prefix("0:0").or(time.strip_prefix("0:")).unwrap_or(&time);
    match ticks.cmp(&other) {
        std::cmp::Ordering::Less => (format!("−{time}"), AHEAD),
        std::cmp::Ordering::Equal => (format!("±{time}"), Colour::PAPER),
        std::cmp::Ordering::Greater => (format!("+{time}"), Colour::WARNING),
    }
}

/// Ends at `right`. Every digit takes the same room, so that a running time holds still.
pub fn draw_time(canvas: &mut Canvas, ticks: u32, right: Vec2, style: Style) {
    let mut pen = right;
    for letter in race_time(ticks).chars().rev() {
        let width = canvas.text_width(if letter.is_ascii_digit() { "0" } else { ":" }, style);
        canvas.text(&letter.to_string(), pen - vec2(width / 2.0, 0.0), style.align(Align::Centre));
        pen.x -= width;
    }
}

pub fn medal_sprite(medal: Medal) -> &'static str {
    match medal {
        Medal::Bronze => "ui/medal/bronze",
        Medal::Silver => "ui/medal/silver",
        Medal::Gold => "ui/medal/gold",
    }
}

/// One that has not been won is dark.
pub fn draw_medal(canvas: &mut Canvas, medal: Medal, at: Vec2, size: f32, is_won: bool) {
    let tint = if is_won { Colour::WHITE } else { Colour::hex(0x6a6484) };
    sprite(medal_sprite(medal)).at(at).scale(size).tint(tint).draw(canvas);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn times_and_leads_are_spelt_to_the_tick() {
        assert_eq!([0, 1, 4047, 223_647].map(race_time), ["0:00.00", "0:00.01", "1:07.45", "1:02:07.45"]);
        let leads = [(25, 100), (100, 100), (700, 100), (3700, 100)].map(|(ticks, other)| lead(ticks, other).0);
        assert_eq!(leads, ["−1.25", "±0.00", "+10.00", "+1:00.00"]);
    }
}
