//! Small things that are drawn over a level, in play and in a trial.

use glam::{Vec2, vec2};

use crate::common::geometry::Rect;
use crate::ui::Shell;
use crate::ui::session::Session;
use crate::ui::widgets::{MIDDLE, SMALL};
use crate::view::{Canvas, Colour, Overlay, Style, UI_SIZE, View, sprite};

/// The session's level, as this view has it.
pub fn level(canvas: &mut Canvas, shell: &Shell, session: &Session, view: &View, hud: bool) {
    let overlay = Overlay { labels: &shell.labels, hud, debug: shell.debug, tick_time: session.tick_time };
    view.draw(canvas, session.sim(), session.alpha(), &overlay);
}

/// One line on a dark ground. It may name keys.
pub fn advice(canvas: &mut Canvas, shell: &Shell, text: &str, centre: Vec2) {
    let style = canvas.reading(Style { size: 18.0, ..SMALL }).centred();
    let caption = canvas.caption(text, &shell.labels, UI_SIZE.x, style);
    let half = caption.size() / 2.0 + vec2(20.0, 6.0);
    canvas.rounded(Rect::around(centre, half), half.y, Colour::INK.fade(0.85));
    caption.draw(canvas, centre);
}

/// A dial that runs backwards while the restart key is held.
pub fn restart_dial(canvas: &mut Canvas, shell: &Shell, progress: f32, warning: Option<&str>) {
    let centre = vec2(MIDDLE, 250.0);
    canvas.faded((progress * 5.0).min(1.0), |canvas| {
        sprite("fx/disc").at(centre).scale(104.0).tint(Colour::INK).fade(0.8).draw(canvas);
        let colour = if warning.is_some() { Colour::WARNING } else { Colour::GOLD };
        canvas.arc(centre, 43.0, 1.0 - progress..1.0, 5.0, colour);
        canvas.text("Restart", centre, SMALL.centred());
        warning.into_iter().for_each(|warning| advice(canvas, shell, warning, centre + vec2(0.0, 84.0)));
    });
}
