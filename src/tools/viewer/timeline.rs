//! The whole recording as a strip that can be scrubbed, with its moments marked.

use egui::{Align2, Color32, FontId, Pos2, Rect, Sense, Stroke, Ui, pos2};
use strum::EnumCount;

use super::seekable_replay::SeekableReplay;
use super::transport::ViewerCommand;
use crate::game::level::Power;
use crate::game::recording::{Moment, MomentKind};
use crate::ui::panels::theme::{self, BAD, GOLD, GOOD, MUTED, PAPER, RAISED, WELL};
use crate::ui::widgets::clock_time;

/// The room for the time and the tick, at the right.
const READOUT: f32 = 210.0;
/// How near the pointer must be to a mark to be told what it is.
const REACH: f32 = 5.0;

pub fn colour_of(kind: MomentKind) -> Color32 {
    match kind {
        MomentKind::Death => BAD,
        MomentKind::Rewind => theme::of_power(Power::Rewind),
        MomentKind::Freeze => theme::of_power(Power::Freeze),
        MomentKind::Recall => theme::of_power(Power::Recall),
        MomentKind::Restart => MUTED,
        MomentKind::Hint => GOOD,
    }
}

pub fn show(ui: &mut Ui, replay: &SeekableReplay) -> Option<ViewerCommand> {
    let (row, _) = ui.allocate_exact_size(egui::vec2(ui.available_width(), 28.0), Sense::hover());
    let strip = row.with_max_x((row.right() - READOUT).max(row.left() + 1.0));
    let response = ui.interact(strip, ui.id().with("timeline"), Sense::click_and_drag());
    let (length, position, painter) = (replay.length(), replay.position(), ui.painter());
    let x_of = |tick: u32| strip.left() + strip.width() * tick as f32 / length.max(1) as f32;
    let tick_at =
        |place: Pos2| (((place.x - strip.left()) / strip.width()).clamp(0.0, 1.0) * length as f32).round() as u32;

    let middle = strip.center().y;
    let up_to = |tick| Rect::from_x_y_ranges(strip.left()..=x_of(tick), middle - 3.0..=middle + 3.0);
    painter.rect_filled(up_to(length), 3.0, WELL);
    painter.rect_filled(up_to(replay.furthest().sim().ticks()), 3.0, RAISED);
    painter.rect_filled(up_to(position), 3.0, GOLD.gamma_multiply(0.55));
    // Deaths stand above the strip and the rest below, so that they differ by more than colour.
    let mut last_pixels = [f32::MIN; MomentKind::COUNT];
    for moment in replay.moments() {
        let x = x_of(moment.tick).round();
        if std::mem::replace(&mut last_pixels[moment.kind as usize], x) == x {
            continue;
        }
        match moment.kind {
            MomentKind::Death => painter.circle_filled(pos2(x, middle - 9.0), 3.5, BAD),
            kind => painter.vline(x, middle + 5.0..=middle + 13.0, Stroke::new(2.0, colour_of(kind))),
        };
    }
    painter.circle_filled(pos2(x_of(position), middle), 6.5, if replay.is_seeking() { MUTED } else { PAPER });

    let font = FontId::proportional(13.0);
    let times = format!("{} / {}", clock_time(position), clock_time(length));
    painter.text(strip.right_center() + egui::vec2(18.0, 0.0), Align2::LEFT_CENTER, times, font.clone(), PAPER);
    painter.text(row.right_center(), Align2::RIGHT_CENTER, format!("tick {position}"), font, MUTED);

    let scrubbed = response.interact_pointer_pos().map(|place| ViewerCommand::Scrub(tick_at(place)));
    if let Some(place) = response.hover_pos().filter(|_| scrubbed.is_none()) {
        let miss = |moment: &&Moment| (x_of(moment.tick) - place.x).abs();
        let near = replay.moments().iter().filter(|moment| miss(moment) < REACH);
        response.on_hover_text_at_pointer(match near.min_by(|a, b| miss(a).total_cmp(&miss(b))) {
            Some(moment) => format!("{:?} at tick {}", moment.kind, moment.tick),
            None => clock_time(tick_at(place)),
        });
    }
    scrubbed
}
