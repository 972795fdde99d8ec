//! A control for each type of key.

use std::ops::RangeInclusive;

use egui::{Button, Checkbox, ComboBox, DragValue, Label, Layout, RichText, TextEdit, Ui, vec2};
use toml::Value;

use crate::tools::editor::model::fields::{Field, FieldChoice, FieldType, NumberRange};
use crate::tools::editor::model::values::{number, strings};
use crate::ui::panels::theme::{GOLD, MUTED};

const LABEL_WIDTH: f32 = 66.0;
const MIXED: &str = "mixed";

/// A key's new value, or nothing if it is to be removed.
pub type FieldChange = Option<Value>;

/// What a control shows.
#[derive(Clone, Copy)]
pub enum ShownValue<'a> {
    /// What the file gives, if it gives anything.
    Same(Option<&'a Value>),
    /// The selected items differ. A drag starts from this, the first one's.
    Mixed(Option<&'a Value>),
}

pub fn label(text: &str) -> RichText {
    RichText::new(text).color(MUTED)
}

/// It is gold while the file gives the key a value.
pub fn key_name(field: &Field, is_given: bool) -> RichText {
    RichText::new(field.key.replace('_', " ")).color(if is_given { GOLD } else { MUTED })
}

/// A name, and beside it whatever `fill` adds.
pub fn row<T>(ui: &mut Ui, name: RichText, help: &str, fill: impl FnOnce(&mut Ui) -> T) -> T {
    let row = ui.horizontal_top(|ui| {
        let size = vec2(LABEL_WIDTH, ui.spacing().interact_size.y);
        ui.allocate_ui_with_layout(size, Layout::left_to_right(egui::Align::Center), |ui| {
            ui.set_min_size(size);
            // A long name pushes its control to the right.
            ui.add(Label::new(name).extend()).on_hover_text(help);
        });
        ui.vertical(fill).inner
    });
    row.inner
}

pub fn field(ui: &mut Ui, field: &Field, shown: ShownValue) -> Option<FieldChange> {
    let (value, is_given, is_mixed) = match shown {
        ShownValue::Same(given) => (given.or(field.default.as_ref()), given.is_some(), false),
        ShownValue::Mixed(first) => (first, true, true),
    };
    let row = |ui: &mut Ui| row(ui, key_name(field, is_given), &field.help, |ui| control(ui, field, value, is_mixed));
    ui.push_id(&field.key, row).inner
}

fn control(ui: &mut Ui, field: &Field, value: Option<&Value>, is_mixed: bool) -> Option<FieldChange> {
    let common = value.filter(|_| !is_mixed);
    match &field.value_type {
        FieldType::Flag => {
            let mut is_on = common.and_then(Value::as_bool).unwrap_or_default();
            let checkbox = ui.add(Checkbox::without_text(&mut is_on).indeterminate(is_mixed));
            checkbox.on_hover_text(&field.help).changed().then_some(Some(is_on.into()))
        }
        &FieldType::Number(range) => {
            optional(ui, field, value, is_mixed, |ui, value| amount(ui, field, value, range, is_mixed))
        }
        &FieldType::Pair(range) => optional(ui, field, value, is_mixed, |ui, value| {
            let mut pair = value.as_array()?.clone();
            pair.iter_mut().for_each(|part| *part = amount(ui, field, part, range, is_mixed).unwrap_or(part.clone()));
            Some(pair.into()).filter(|pair| pair != value)
        }),
        FieldType::Text => {
            let mut text = common.and_then(Value::as_str).unwrap_or_default().to_owned();
            let response = paragraph(ui, &mut text, f32::INFINITY);
            // A new sign is ready to be typed on.
            let is_first_shown = ui.ctx().viewport(|viewport| !viewport.prev_pass.widgets.contains(response.id));
            if is_first_shown && field.required && text.is_empty() && !is_mixed {
                response.request_focus();
            }
            response.changed().then(|| (field.required || !text.is_empty()).then(|| text.into()))
        }
        FieldType::Lines => lines(ui, &strings(common)).map(|lines| Some(lines.into())),
        FieldType::OneOf(choices) => one_of(
            ui,
            field,
            choices,
            if is_mixed { Some(MIXED) } else { value.map(|it| it.as_str().unwrap_or("custom")) },
        ),
        FieldType::SomeOf(choices) => some_of(ui, choices, strings(common)).map(|words| Some(words.into())),
        FieldType::Table(_) | FieldType::Path | FieldType::Link(_) | FieldType::Unsupported => None,
    }
}

/// A key that has no default gets a box to tick, which gives it a value.
fn optional(
    ui: &mut Ui,
    field: &Field,
    value: Option<&Value>,
    is_mixed: bool,
    edit: impl FnOnce(&mut Ui, &Value) -> Option<Value>,
) -> Option<FieldChange> {
    let line = ui.horizontal(|ui| {
        let mut is_given = value.is_some();
        let checkbox = Checkbox::without_text(&mut is_given).indeterminate(is_mixed);
        if field.default.is_none() && !field.required && ui.add(checkbox).on_hover_text(&field.help).changed() {
            return Some(field.first_value().filter(|_| is_given));
        }
        edit(ui, value?).map(Some)
    });
    line.inner
}

fn amount(ui: &mut Ui, field: &Field, value: &Value, range: NumberRange, is_mixed: bool) -> Option<Value> {
    let (old, mut new) = (number(value).unwrap_or(range.min), None);
    let speed = match range {
        NumberRange { whole: true, .. } => 0.08,
        NumberRange { max: ..=1.0, .. } => 0.005,
        _ => 0.03,
    };
    let drag = DragValue::from_get_set(|set| {
        new = set.filter(|set| set.is_finite()).or(new);
        new.unwrap_or(old)
    });
    let drag = drag.range(range.min..=range.max).clamp_existing_to_range(false).speed(speed);
    let drag = match (is_mixed, range.whole) {
        (true, _) => drag.custom_formatter(|_, _| MIXED.into()),
        (_, true) => drag.fixed_decimals(0),
        _ => drag.custom_formatter(format_number),
    };
    ui.add_sized([56.0, ui.spacing().interact_size.y], drag).on_hover_text(&field.help);
    new.filter(|&new| is_mixed || new != old).map(|new| range.value(rounded(new)))
}

/// With no more decimals than it has.
pub fn format_number(amount: f64, _decimals: RangeInclusive<usize>) -> String {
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
