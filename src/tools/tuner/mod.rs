//! The curve tuner: a panel over a level in play, whose changes are felt on the next tick and saved to the config.

mod control_points;
mod plot;
mod tabs;

use std::ops::RangeInclusive;
use std::sync::Arc;

use egui::{Align, Button, Color32, ComboBox, Layout, RichText, Shape, Slider, SliderClamping, Stroke, Ui};

use crate::common::easing::Curve;
use crate::game::config::{Action, Config};
use crate::game::level::Power;
use crate::game::sim::Sim;
use crate::game::time::TICK;
use crate::ui::Shell;
use crate::ui::panels::theme::{self, GOLD, INK};
use crate::ui::panels::{floating, scrolling};
use control_points::ControlPoints;
use plot::Plot;
use tabs::{RAMP_SECONDS, TABS, TunerCurve, TunerTab};

const WIDTH: f32 = 300.0;
const MARGIN: f32 = 10.0;
/// Of a slider's name and of its value.
const LABEL_WIDTHS: [f32; 2] = [82.0, 52.0];

pub struct Tuner {
    tab: usize,
    /// For each tab, for each ramp.
    plots: Vec<Vec<Plot>>,
    /// The config when the tuner was opened, to go back to.
    opened_with: Arc<Config>,
    /// The tab of a power that has been used since the last frame.
    used: Option<usize>,
    /// Whether the list of presets is open.
    is_choosing: bool,
}

impl Tuner {
    /// Opens or closes the tuner on its key, and shows it while it is open.
    pub fn attend(slot: &mut Option<Self>, shell: &mut Shell, sim: &Sim) {
        if shell.controls.was_pressed(Action::Tuner) {
            *slot = slot.is_none().then(|| Self::new(shell.config().clone()));
        }
        slot.take_if(|tuner| !tuner.show(shell, sim));
    }

    fn new(config: Arc<Config>) -> Self {
        let plots = TABS.iter().map(|tab| tab.ramps.iter().map(|_| Plot::default()).collect()).collect();
        Self { tab: 0, plots, opened_with: config, used: None, is_choosing: false }
    }

    /// For the log.
    pub fn status(&self) -> String {
        if self.is_choosing { ", choosing a curve".into() } else { format!(", tuning {}", TABS[self.tab].title) }
    }

    /// Call this after every tick.
    pub fn observe(&mut self, sim: &Sim) {
        let mut config = Config::clone(sim.config());
        for (index, (tab, plots)) in TABS.iter().zip(&mut self.plots).enumerate() {
            for (tunable, plot) in tab.ramps.iter().zip(plots) {
                let length = (tunable.ramp)(&mut config).seconds;
                let playhead = (tunable.elapsed)(sim).map(|gone| if gone < length { gone / length } else { 1.0 });
                // A rewind passes back through freezes and recalls, which is no use of them.
                if plot.follow(playhead, TICK) && (tab.power == Power::Rewind || !sim.playhead().is_rewinding()) {
                    self.used = Some(index);
                }
            }
        }
    }

    /// Says whether it is to stay open.
    fn show(&mut self, shell: &mut Shell, sim: &Sim) -> bool {
        let (mut config, mut is_open) = (Config::clone(shell.config()), true);
        let file = shell.home.config_path().map(|path| path.display().to_string());
        shell.panels.show(|egui| {
            // The keys belong to the game, so no widget may hold them.
            egui.memory_mut(|memory| memory.stop_text_input());
            self.is_choosing = egui.memory(|memory| memory.any_popup_open());
            let is_busy = self.is_choosing || egui.input(|input| input.pointer.any_down());
            self.tab = self.used.take().filter(|_| !is_busy).unwrap_or(self.tab);
            let window = floating(egui, "Curves").default_width(WIDTH);
            let frame = egui::Frame::window(&egui.style()).fill(INK.gamma_multiply(0.96));
            let corner = egui.screen_rect().right_top() + egui::vec2(-MARGIN, 64.0);
            window.frame(frame).pivot(egui::Align2::RIGHT_TOP).default_pos(corner).show(egui, |ui| {
                ui.set_width(WIDTH);
                is_open = self.show_tab_bar(ui);
                let room = egui.screen_rect().height() - 8.0 * MARGIN;
                scrolling()
                    .min_scrolled_height(room)
                    .max_height(room)
                    .show(ui, |ui| self.show_tab(ui, &mut config, sim, file.as_deref()));
            });
        });
        shell.settings.change(|settings| *settings = config);
        is_open
    }

    fn show_tab_bar(&mut self, ui: &mut Ui) -> bool {
        let row = ui.horizontal(|ui| {
            for (index, tab) in TABS.iter().enumerate() {
                ui.selectable_value(&mut self.tab, index, tab.title);
            }
            let close = |ui: &mut Ui| ui.add(Button::new("×").frame(false)).on_hover_text("Close").clicked();
            !ui.with_layout(Layout::right_to_left(Align::Center), close).inner
        });
        row.inner
    }

    fn show_tab(&mut self, ui: &mut Ui, config: &mut Config, sim: &Sim, file: Option<&str>) {
        let tab = &TABS[self.tab];
        let (level, mut in_play) = (sim.level(), Config::clone(sim.config()));
        in_play.rewind.window = level.window.unwrap_or(in_play.rewind.window);
        let pinned = |ui: &mut Ui, key: &str, what: String| {
            if level.pins(key) {
                warn(ui, format!("This level pins {what}, so changing it does nothing here."));
            }
        };
        for (tunable, plot) in tab.ramps.iter().zip(&mut self.plots[self.tab]) {
            ui.push_id(tunable.title, |ui| ramp(ui, tunable, plot, config, theme::of_power(tab.power)));
            pinned(ui, &format!("{}.curve", tunable.key), "the curve".into());
            pinned(
                ui,
                &format!("{}.seconds", tunable.key),
                format!("its length at {} s", (tunable.ramp)(&mut in_play).seconds),
            );
        }
        ui.separator();
        for setting in tab.sliders {
            slider(ui, setting.title, (setting.value)(config), setting.range.clone(), setting.unit);
            pinned(ui, setting.key, format!("this at {}{}", (setting.value)(&mut in_play), setting.unit));
        }
        if !level.allows(tab.power) {
            warn(ui, format!("This level has no {}.", tab.power.name()));
        } else if let (Some(fastest), Power::Rewind) = (level.fastest_rewind, tab.power) {
            warn(ui, format!("This level allows no rewind faster than {fastest}×."));
        }
        ui.separator();
        ui.horizontal(|ui| {
            restore(ui, "Revert", "As it was when the tuner opened", tab, config, &self.opened_with);
            restore(ui, "Defaults", "As the game ships", tab, config, &Config::default());
            if let Some(file) = file {
                let saved = RichText::new("Saves as you go").size(12.0).color(theme::MUTED);
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| ui.label(saved).on_hover_text(file));
            }
        });
    }
}

fn warn(ui: &mut Ui, text: String) {
    ui.label(RichText::new(text).size(12.0).color(GOLD));
}

fn restore(ui: &mut Ui, name: &str, help: &str, tab: &TunerTab, config: &mut Config, from: &Config) {
    let mut restored = config.clone();
    (tab.copy)(&mut restored, from);
    if ui.add_enabled(restored != *config, Button::new(name)).on_hover_text(help).clicked() {
        *config = restored;
    }
}

fn ramp(ui: &mut Ui, tunable: &TunerCurve, plot: &mut Plot, config: &mut Config, colour: Color32) {
    let ramp = (tunable.ramp)(config);
    ui.horizontal(|ui| {
        ui.label(RichText::new(tunable.title).heading().color(colour));
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let points = ui.add(theme::toggle("Points", plot.has_points()));
            if points
                .on_hover_text("Points in place of handles. Click to add one, right-click to remove one.")
                .clicked()
            {
                let curve = &ramp.curve;
                ramp.curve = if plot.has_points() {
                    ControlPoints::handles_near(curve)
                } else {
                    ControlPoints::points_on(curve, 4)
                }
                .curve();
            }
            presets(ui, &mut ramp.curve, colour);
        });
    });
    plot.show(ui, &mut ramp.curve, tunable.height, colour);
    slider(ui, "Lasts", &mut ramp.seconds, RAMP_SECONDS, " s");
}

fn presets(ui: &mut Ui, curve: &mut Curve, colour: Color32) {
    let name = Curve::named().find(|(_, named)| named == curve).map_or("custom".into(), |(name, _)| name);
    ComboBox::from_id_salt("presets").selected_text(name).width(180.0).height(380.0).show_ui(ui, |ui| {
        for (name, preset) in Curve::named() {
            let row = ui.selectable_value(curve, preset.clone(), name).rect;
            let thumbnail = row.with_min_x(row.right() - 32.0).shrink(4.0);
            ui.painter().add(Shape::line(plot::outline(&preset, thumbnail), Stroke::new(1.5, colour)));
        }
    });
}

/// A value from the file that is outside the range stays as it is until it is dragged.
fn slider(ui: &mut Ui, title: &str, value: &mut f32, range: RangeInclusive<f32>, unit: &str) {
    ui.horizontal(|ui| {
        let (size, layout) = (egui::vec2(LABEL_WIDTHS[0], ui.available_height()), Layout::left_to_right(Align::Center));
        ui.allocate_ui_with_layout(size, layout, |ui| {
            ui.set_min_width(size.x);
            ui.label(title)
        });
        ui.spacing_mut().slider_width = ui.available_width() - LABEL_WIDTHS[1];
        let (mut dragged, is_ratio) = (*value, *range.start() > 0.0);
        let slider = Slider::new(&mut dragged, range).logarithmic(is_ratio).show_value(false).max_decimals(2);
        if ui.add(slider.clamping(SliderClamping::Edits)).changed() {
            *value = if dragged < 10.0 { dragged } else { dragged.round() };
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| ui.label(format!("{value}{unit}")));
    });
}
