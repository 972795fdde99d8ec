//! A control for each shape of key.

use std::ops::RangeInclusive;

use egui::{Button, ComboBox, DragValue, Label, Layout, RichText, TextEdit, Ui, vec2};
use toml::Value;

use crate::tools::editor::model::fields::{Field, FieldChoice, FieldType};
use crate::tools::editor::model::number;
use crate::ui::panels::theme::{GOLD, MUTED};

const LABEL_WIDTH: f32 = 66.0;

/// A key's new value, or nothing if it is to be removed.
pub type FieldChange = Option<Value>;

/// A name, and beside it whatever `fill` adds.
pub fn row<T>(ui: &mut Ui, name: RichText, help: &str, fill: impl FnOnce(&mut Ui) -> T) -> T {
    let row = ui.horizontal_top(|ui| {
        let size = vec2(LABEL_WIDTH, ui.spacing().interact_size.y);
        ui.allocate_ui_with_layout(size, Layout::left_to_right(egui::Align::Center), |ui| {
            ui.set_min_size(size);
            ui.add(Label::new(name).truncate()).on_hover_text(help);
        });
        ui.vertical(fill).inner
    });
    row.inner
}

/// Its name is gold while the file gives it a value.
pub fn field(ui: &mut Ui, field: &Field, given: Option<&Value>) -> Option<FieldChange> {
    // `seconds_per_tile` is too long for the column, and its end says enough.
    let name = field.key[field.key.find("per_").unwrap_or(0)..].replace('_', " ");
    let name = RichText::new(name).color(if given.is_some() { GOLD } else { MUTED });
    let value = given.or(field.default.as_ref());
    let row = |ui: &mut Ui| row(ui, name, &field.help, |ui| control(ui, field, value));
    ui.push_id(&field.key, row).inner
}

fn control(ui: &mut Ui, field: &Field, value: Option<&Value>) -> Option<FieldChange> {
    let words: Vec<&str> = value.and_then(Value::as_array).into_iter().flatten().filter_map(Value::as_str).collect();
    match &field.shape {
        FieldType::Flag => {
            let mut is_on = value.and_then(Value::as_bool).unwrap_or_default();
            ui.checkbox(&mut is_on, "").on_hover_text(&field.help).changed().then_some(Some(is_on.into()))
        }
        &FieldType::Number { min, max, whole } => ui.horizontal(|ui| amount(ui, field, value, min..=max, whole)).inner,
        FieldType::Text => {
            let mut text = value.and_then(Value::as_str).unwrap_or_default().to_owned();
            let response = paragraph(ui, &mut text, f32::INFINITY);
            // A new sign is ready to be typed on.
            let is_first_shown = ui.ctx().viewport(|viewport| !viewport.prev_pass.widgets.contains(response.id));
            if is_first_shown && field.required && text.is_empty() {
                response.request_focus();
            }
            response.changed().then(|| (field.required || !text.is_empty()).then(|| text.into()))
        }
        FieldType::Lines => lines(ui, &words).map(|lines| Some(lines.into())),
        FieldType::OneOf(choices) => one_of(ui, field, choices, value.and_then(Value::as_str)),
        FieldType::SomeOf(choices) => some_of(ui, choices, words).map(|words| Some(words.into())),
        FieldType::Table(_) | FieldType::Other => None,
    }
}

fn amount(
    ui: &mut Ui,
    field: &Field,
    value: Option<&Value>,
    range: RangeInclusive<f64>,
    whole: bool,
) -> Option<FieldChange> {
    let mut is_given = value.is_some();
    if field.default.is_none() && ui.checkbox(&mut is_given, "").on_hover_text(&field.help).changed() {
        return Some(is_given.then(|| field.first_value()));
    }
    let mut amount = number(value?).unwrap_or(*range.start());
    let speed = if *range.end() <= 1.0 {
        0.005
    } else if whole {
        0.08
    } else {
        0.03
    };
    let drag = DragValue::new(&mut amount).range(range).clamp_existing_to_range(false).speed(speed);
    let drag = if whole { drag.fixed_decimals(0) } else { drag.custom_formatter(spelt) };
    let changed = ui.add_sized([64.0, ui.spacing().interact_size.y], drag).on_hover_text(&field.help).changed();
    (changed && amount.is_finite())
        .then(|| Some(if whole { (amount.round() as i64).into() } else { rounded(amount).into() }))
}

/// With no more decimals than it has.
pub fn spelt(amount: f64, _decimals: RangeInclusive<usize>) -> String {
    rounded(amount).to_string()
}

fn rounded(amount: f64) -> f64 {
    (amount * 1e4).round() / 1e4
}

/// It wraps, and Enter ends the typing.
fn paragraph(ui: &mut Ui, text: &mut String, width: f32) -> egui::Response {
    let response = ui.add(TextEdit::multiline(text).desired_rows(1).return_key(None).desired_width(width).margin(4));
    if response.has_focus() && ui.input(|input| input.key_pressed(egui::Key::Enter)) {
        response.surrender_focus();
    }
    response
}

fn lines(ui: &mut Ui, given: &[&str]) -> Option<Vec<String>> {
    let mut lines: Vec<String> = given.iter().map(|line| (*line).to_owned()).collect();
    lines.retain_mut(|line| {
        let row = ui.horizontal_top(|ui| {
            paragraph(ui, line, ui.available_width() - 34.0);
            !remove_button(ui)
        });
        row.inner
    });
    if ui.button("Add").clicked() {
        lines.push(String::new());
    }
    (lines != given).then_some(lines)
}

pub fn remove_button(ui: &mut Ui) -> bool {
    ui.add(Button::new("×").frame(false).min_size(vec2(16.0, 0.0))).on_hover_text("Remove").clicked()
}

fn one_of(ui: &mut Ui, field: &Field, choices: &[FieldChoice], chosen: Option<&str>) -> Option<FieldChange> {
    const UNSET: &str = "(not set)";
    let list = ComboBox::from_id_salt("choice").width(ui.available_width()).height(400.0);
    let shown = list.selected_text(chosen.unwrap_or(UNSET)).show_ui(ui, |ui| {
        let mut change =
            (field.default.is_none() && ui.selectable_label(chosen.is_none(), UNSET).clicked()).then_some(None);
        for choice in choices {
            if with_help(ui.selectable_label(chosen == Some(&choice.word), &choice.word), choice, field).clicked() {
                change = Some(Some(choice.word.as_str().into()));
            }
        }
        change
    });
    shown.inner.flatten()
}

fn with_help(response: egui::Response, choice: &FieldChoice, field: &Field) -> egui::Response {
    if choice.help.is_empty() || choice.help == field.help { response } else { response.on_hover_text(&choice.help) }
}

fn some_of<'a>(ui: &mut Ui, choices: &'a [FieldChoice], mut chosen: Vec<&'a str>) -> Option<Vec<&'a str>> {
    let toggled = ui.horizontal_wrapped(|ui| {
        (ui.spacing_mut().item_spacing, ui.spacing_mut().button_padding.x) = (vec2(3.0, 3.0), 5.0);
        let is_clicked = |choice: &&FieldChoice| {
            let chip =
                ui.add(Button::new(RichText::new(&choice.word).size(12.0)).selected(chosen.contains(&&*choice.word)));
            if choice.help.is_empty() { chip } else { chip.on_hover_text(&choice.help) }.clicked()
        };
        choices.iter().filter(is_clicked).collect::<Vec<_>>().pop()
    });
    let word = &*toggled.inner?.word;
    if chosen.extract_if(.., |it| *it == word).count() == 0 {
        chosen.push(word);
    }
    Some(chosen)
}
