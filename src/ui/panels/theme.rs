//! The game's ink, paper, gold and typefaces, for egui.

use std::sync::Arc;

use egui::epaint::text::{FontInsert, FontPriority, InsertFontFamily};
use egui::style::{Selection, WidgetVisuals};
use egui::{
    Button, Color32, Context, CornerRadius, FontData, FontDefinitions, FontFamily, FontId, Margin, RichText, Shadow,
    Stroke, TextStyle, Theme, Ui, Visuals, vec2,
};

use crate::common::assets;
use crate::game::level::Power;
use crate::view::{fallback_fonts, power_colour};

pub const INK: Color32 = Color32::from_rgb(0x1b, 0x17, 0x30);
/// Behind a plot or a field.
pub const WELL: Color32 = Color32::from_rgb(0x11, 0x0e, 0x20);
/// A button at rest, and a rule between panels.
pub const RAISED: Color32 = Color32::from_rgb(0x30, 0x2a, 0x4e);
pub const PAPER: Color32 = Color32::from_rgb(0xff, 0xf6, 0xe6);
/// Text that explains.
pub const MUTED: Color32 = Color32::from_rgb(0xaa, 0xa2, 0xc2);
pub const GOLD: Color32 = Color32::from_rgb(0xff, 0xd9, 0x8a);
pub const GOOD: Color32 = Color32::from_rgb(0x7d, 0xe8, 0xa8);
pub const BAD: Color32 = Color32::from_rgb(0xff, 0x7a, 0x68);
pub const SKY: Color32 = Color32::from_rgb(0x6f, 0xd3, 0xff);

pub(super) fn apply(context: &Context) {
    let title = FontFamily::Name("title".into());
    let mut fonts = FontDefinitions::default();
    // egui's own fonts stay behind ours, for their symbols.
    let fallbacks = fonts.families[&FontFamily::Proportional].clone();
    for (family, path) in
        [(FontFamily::Proportional, "fonts/Inter-Medium.otf"), (title.clone(), "fonts/Vollkorn-Regular.ttf")]
    {
        let bytes = assets::bytes(path).expect("the fonts are built in");
        fonts.font_data.insert(path.to_owned(), Arc::new(FontData::from_static(bytes)));
        fonts.families.insert(family, [vec![path.to_owned()], fallbacks.clone()].concat());
    }
    context.set_fonts(fonts);
    context.set_theme(Theme::Dark);
    context.style_mut(|style| {
        style.text_styles.extend([
            (TextStyle::Small, FontId::proportional(11.0)),
            (TextStyle::Body, FontId::proportional(13.0)),
            (TextStyle::Button, FontId::proportional(13.0)),
            (TextStyle::Heading, FontId::new(20.0, title)),
        ]);
        style.spacing.item_spacing = vec2(6.0, 6.0);
        style.spacing.button_padding = vec2(8.0, 3.0);
        style.spacing.interact_size.y = 22.0;
        style.spacing.window_margin = Margin::same(12);
        style.spacing.tooltip_width = 300.0;
        style.interaction.selectable_labels = false;
        style.interaction.tooltip_delay = 0.3;
        style.visuals = visuals();
    });
}

/// Adds those of the system's fonts that this text needs. They are used from the next frame on.
pub fn add_fonts_for(context: &Context, text: &str) {
    for font in fallback_fonts(text) {
        let family = InsertFontFamily { family: FontFamily::Proportional, priority: FontPriority::Lowest };
        let data = FontData { index: font.index, ..FontData::from_static(font.bytes) };
        context.add_font(FontInsert::new(&font.name, data, vec![family]));
    }
}

fn visuals() -> Visuals {
    let widget = |fill: Color32, edge: Color32, text: Color32| WidgetVisuals {
        bg_fill: fill,
        weak_bg_fill: fill,
        bg_stroke: Stroke::new(1.0, edge),
        fg_stroke: Stroke::new(1.5, text),
        corner_radius: CornerRadius::same(4),
        expansion: 0.0,
    };
    let lit = RAISED.lerp_to_gamma(PAPER, 0.12);
    let shadow = Shadow { offset: [0, 4], blur: 14, spread: 0, color: Color32::from_black_alpha(110) };
    let mut visuals = Visuals {
        panel_fill: INK,
        window_fill: INK,
        window_stroke: Stroke::new(1.0, INK.lerp_to_gamma(GOLD, 0.45)),
        window_corner_radius: CornerRadius::same(8),
        window_shadow: shadow,
        window_highlight_topmost: false,
        popup_shadow: shadow,
        extreme_bg_color: WELL,
        faint_bg_color: INK.lerp_to_gamma(RAISED, 0.4),
        hyperlink_color: SKY,
        warn_fg_color: GOLD,
        error_fg_color: BAD,
        selection: Selection { bg_fill: Color32::from_rgb(0x6b, 0x52, 0x34), stroke: Stroke::new(1.0, GOLD) },
        slider_trailing_fill: true,
        ..Visuals::dark()
    };
    visuals.widgets.noninteractive = widget(INK, RAISED, PAPER.lerp_to_gamma(MUTED, 0.25));
    visuals.widgets.inactive = widget(RAISED, Color32::TRANSPARENT, PAPER);
    visuals.widgets.hovered = widget(lit, INK.lerp_to_gamma(GOLD, 0.6), PAPER);
    visuals.widgets.active = widget(lit, GOLD, GOLD);
    visuals.widgets.open = widget(lit, GOLD, PAPER);
    visuals
}

pub fn of_power(power: Power) -> Color32 {
    let [red, green, blue] = (power_colour(power).rgb() * 255.0).round().to_array().map(|channel| channel as u8);
    Color32::from_rgb(red, green, blue)
}

pub fn heading(ui: &mut Ui, text: &str) {
    ui.label(RichText::new(text).heading().color(GOLD));
}

/// A line of explanation.
pub fn note(ui: &mut Ui, text: impl Into<String>) {
    ui.label(RichText::new(text).size(12.0).color(MUTED));
}

/// A button that stays lit while something is on.
pub fn toggle(text: &str, is_on: bool) -> Button<'static> {
    Button::new(text).selected(is_on).corner_radius(4)
}

/// The button that is most likely wanted.
pub fn main_button(text: &str) -> Button<'static> {
    Button::new(RichText::new(text).color(INK)).fill(GOLD)
}
