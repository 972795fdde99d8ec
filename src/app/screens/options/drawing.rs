//! How the options look.

use glam::vec2;
use strum::VariantArray;

use super::rows::{OptionDial, OptionWidget, OptionsPage};
use super::state::{Options, PANEL, SLOTS, TRACK, tab_area};
use crate::common::easing::lerp;
use crate::common::geometry::Rect;
use crate::game::config::{Action, Config};
use crate::ui::Shell;
use crate::ui::controls::Control;
use crate::ui::widgets::{self, FAINT, MIDDLE, SMALL, STAGE};
use crate::view::{Align, Canvas, Colour, Font, Style, sprite};

const NAME: Style = Style::new(Font::Title, 23.0);
const VALUE: Style = Style::new(Font::Interface, 17.0);

pub fn draw(options: &Options, canvas: &mut Canvas, shell: &Shell) {
    canvas.fill(STAGE, Colour::INK.fade(0.5));
    let panel = Rect { max: vec2(PANEL.max.x, options.bottom), ..PANEL };
    canvas.panel(panel);
    widgets::heading(canvas, "Options", vec2(MIDDLE, PANEL.min.y + 46.0), 38.0, 400.0, Colour::GOLD);
    tabs(options, canvas);
    let rows = |canvas: &mut Canvas, index: usize, area: Rect| row(options, canvas, shell, index, area);
    if options.on_tabs {
        options.menu.draw_unlit(canvas, options.rows.len(), rows);
        return widgets::prompts(canvas, shell, &[("right", "Page"), ("down", "Choose"), ("back", "Back")]);
    }
    options.menu.draw(canvas, options.rows.len(), rows);

    let chosen = &options.rows[options.menu.chosen];
    let about = match options.listening {
        Some(left) => {
            let what = if options.page == OptionsPage::Gamepad { "a button" } else { "a key" };
            format!("Press {what} for {}, or wait {:.0} s to keep it as it is.", chosen.name, left.ceil())
        }
        None => chosen.about.to_owned(),
    };
    canvas.text(&about, vec2(MIDDLE, panel.max.y - 38.0), Style::new(Font::Story, 20.0).centred().colour(FAINT));
    let prompts: &[_] = match chosen.kind {
        _ if options.listening.is_some() => return,
        OptionWidget::Binding(_) => &[("accept", "Rebind"), ("erase", "Clear"), ("back", "Back")],
        OptionWidget::Dial(_) => &[("left", "Less"), ("right", "More"), ("back", "Back")],
        OptionWidget::Switch(..) | OptionWidget::Reset(_) => &[("accept", "Change"), ("back", "Back")],
    };
    widgets::prompts(canvas, shell, prompts);
}

fn tabs(options: &Options, canvas: &mut Canvas) {
    let (first, last) = (tab_area(OptionsPage::General), tab_area(OptionsPage::SecondKeys));
    canvas.line(vec2(first.min.x, first.max.y), last.max, 1.0, FAINT.fade(0.25));
    for &page in OptionsPage::VARIANTS {
        let (area, is_open) = (tab_area(page), page == options.page);
        if is_open && options.on_tabs {
            widgets::highlight(canvas, Rect::around(area.centre(), vec2(92.0, 20.0)));
        }
        if is_open {
            canvas.line(vec2(area.min.x + 16.0, area.max.y), area.max - vec2(16.0, 0.0), 2.5, Colour::GOLD);
        }
        canvas.text(page.name(), area.centre(), NAME.centred().colour(if is_open { Colour::GOLD } else { FAINT }));
    }
}

fn row(options: &Options, canvas: &mut Canvas, shell: &Shell, index: usize, area: Rect) {
    let (row, y) = (&options.rows[index], area.centre().y);
    if area.max.y > options.bottom - 20.0 {
        return;
    }
    let is_chosen = index == options.menu.chosen && !options.on_tabs;
    let colour = if is_chosen { Colour::GOLD } else { Colour::PAPER };
    canvas.text(&row.name, vec2(area.min.x + 40.0, y), NAME.colour(colour));
    match &row.kind {
        OptionWidget::Switch(names, is_on, _) => switch(canvas, *names, is_on(shell.config()), y),
        OptionWidget::Dial(it) => dial(canvas, it, shell.config(), y),
        OptionWidget::Binding(action) => binding(options, canvas, shell, *action, is_chosen, y),
        OptionWidget::Reset(_) => (),
    }
}

fn switch(canvas: &mut Canvas, names: [&str; 2], is_on: bool, y: f32) {
    let whole = Rect { min: vec2(TRACK[0] - 8.0, y - 15.0), max: vec2(TRACK[1] + 8.0, y + 15.0) };
    canvas.rounded(whole, 15.0, Colour::BLACK.fade(0.3));
    for (side, name) in names.into_iter().enumerate() {
        let quarter = vec2(whole.size().x / 4.0, 15.0);
        let half = Rect::around(whole.min + quarter + vec2(2.0 * quarter.x * side as f32, 0.0), quarter);
        let is_set = side == usize::from(is_on);
        if is_set {
            canvas.rounded(half.grown(-2.0), 13.0, Colour::GOLD);
        }
        canvas.text(name, half.centre(), SMALL.centred().colour(if is_set { Colour::INK } else { FAINT }));
    }
}

fn dial(canvas: &mut Canvas, dial: &OptionDial, config: &Config, y: f32) {
    let knob = lerp(TRACK[0], TRACK[1], dial.share(config));
    let track = |to: f32| Rect { min: vec2(TRACK[0] - 3.0, y - 3.0), max: vec2(to + 3.0, y + 3.0) };
    canvas.rounded(track(TRACK[1]), 3.0, FAINT.fade(0.25));
    canvas.rounded(track(knob), 3.0, Colour::GOLD);
    sprite("fx/disc").at(vec2(knob, y)).scale(18.0).tint(Colour::PAPER).draw(canvas);
    canvas.text(&dial.text(config), vec2(TRACK[1] + 76.0, y), VALUE.align(Align::Right));
}

fn binding(options: &Options, canvas: &mut Canvas, shell: &Shell, action: Action, is_chosen: bool, y: f32) {
    let bound: Vec<Control> = match options.page {
        OptionsPage::Gamepad => shell.config().pad.of(action).iter().copied().map(Control::Pad).collect(),
        OptionsPage::SecondKeys => shell.config().keys2.of(action).iter().map(|key| Control::Key(key.0)).collect(),
        _ => shell.config().keys.of(action).iter().copied().map(Control::Key).collect(),
    };
    for (slot, x) in SLOTS.into_iter().enumerate() {
        let (area, is_chosen) = (Rect::around(vec2(x, y), vec2(68.0, 18.0)), is_chosen && slot == options.slot);
        if is_chosen {
            canvas.rounded(area.grown(2.0), 10.0, Colour::GOLD);
        }
        canvas.rounded(area, 8.0, if is_chosen { Colour::INK } else { Colour::BLACK.fade(0.25) });
        match bound.get(slot) {
            _ if is_chosen && options.listening.is_some() => {
                canvas.text("Press…", area.centre(), SMALL.centred().colour(Colour::GOLD));
            }
            Some(&control) => canvas.cap(&shell.controls.cap(control), area.centre(), 27.0),
            None => canvas.line(vec2(x - 6.0, y), vec2(x + 6.0, y), 1.5, FAINT.fade(0.5)),
        }
    }
}
