//! The keys of a level and of each kind, read from the level's schema. A new kind or key needs no code here.

use std::sync::LazyLock;

use serde_json::Value as Json;
use toml::Value;

use super::values::{number, pair_value};
use crate::game::level::Level;

static SCHEMA: LazyLock<Json> = LazyLock::new(|| Level::schema().to_value());
/// The keys at the top of a file: those that hold `[kind.name]` tables, and the rest.
static TOP_KEYS: LazyLock<(Vec<Field>, Vec<Field>)> = LazyLock::new(|| {
    let fields = fields_of(&SCHEMA).into_iter().filter(|field| !matches!(&*field.key, "map" | "format"));
    fields.partition(|field| SCHEMA["properties"][&field.key]["additionalProperties"].is_object())
});

#[derive(Debug, PartialEq)]
pub struct Field {
    pub key: String,
    pub help: String,
    pub value_type: FieldType,
    /// Without one, leaving the key out has a meaning of its own.
    pub default: Option<Value>,
    pub required: bool,
}

#[derive(Debug, PartialEq)]
pub enum FieldType {
    Flag,
    Number(NumberRange),
    Pair(NumberRange),
    Text,
    Lines,
    OneOf(Vec<FieldChoice>),
    SomeOf(Vec<FieldChoice>),
    Table(Vec<Field>),
    Path,
    Link(LinkRule),
    /// The inspector has no control for it. A test fails on any such key.
    Unsupported,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct NumberRange {
    pub min: f64,
    pub max: f64,
    pub whole: bool,
}

#[derive(Debug, PartialEq)]
pub struct FieldChoice {
    pub word: String,
    pub help: String,
}

/// What a key that names other tables may hold. The schema gives it as `x-link`.
#[derive(Debug, PartialEq)]
pub struct LinkRule {
    /// The kinds that it may name. Where two have a table of one name, the first is meant.
    pub targets: Vec<String>,
    /// Whether it reads switches, so that `not` may go before a name.
    pub is_signal: bool,
    pub takes_one: bool,
    pub takes_list: bool,
}

impl Field {
    pub fn is_default(&self, value: &Value) -> bool {
        self.default.as_ref().is_some_and(|it| it == value || number(it).is_some() && number(it) == number(value))
    }

    /// What it starts as when it is first given a value.
    pub fn first_value(&self) -> Option<Value> {
        self.default.clone().or_else(|| match &self.value_type {
            FieldType::Flag => Some(false.into()),
            FieldType::Number(range) => {
                Some(range.value(if range.max > 60.0 && range.min >= 1.0 { 10.0 } else { 1.0 }))
            }
            FieldType::Pair(range) => Some(pair_value(glam::Vec2::splat(0f64.clamp(range.min, range.max) as f32))),
            FieldType::OneOf(choices) => Some(choices.first()?.word.as_str().into()),
            FieldType::Text => Some("".into()),
            FieldType::Lines | FieldType::SomeOf(_) | FieldType::Path => Some(Value::Array(Vec::new())),
            FieldType::Table(_) | FieldType::Link(_) | FieldType::Unsupported => None,
        })
    }

    /// The nearest that it can hold to a value that may have been chosen for another kind's key of this name.
    pub fn nearest_to(&self, value: &Value) -> Option<Value> {
        let fits = match &self.value_type {
            FieldType::Number(range) => {
                let amount = number(value)?;
                let nearest = range.value(amount);
                return Some(if number(&nearest) == Some(amount) { value.clone() } else { nearest });
            }
            FieldType::Flag => value.is_bool(),
            FieldType::Text => value.is_str(),
            FieldType::OneOf(choices) => choices.iter().any(|choice| value.as_str() == Some(&choice.word)),
            FieldType::Link(_) => value.is_str() || value.is_array(),
            FieldType::Pair(_) | FieldType::Lines | FieldType::SomeOf(_) | FieldType::Path => value.is_array(),
            FieldType::Table(_) | FieldType::Unsupported => true,
        };
        fits.then(|| value.clone())
    }

    pub fn link_rule(&self) -> Option<&LinkRule> {
        if let FieldType::Link(rule) = &self.value_type { Some(rule) } else { None }
    }

    pub fn members(&self) -> &[Field] {
        if let FieldType::Table(fields) = &self.value_type { fields } else { &[] }
    }
}

impl NumberRange {
    /// The nearest number in it.
    pub fn value(self, amount: f64) -> Value {
        let amount = amount.clamp(self.min, self.max);
        if self.whole { (amount.round() as i64).into() } else { amount.into() }
    }
}

/// One for each kind of `[kind.name]` table. Its members are the kind's keys.
pub fn kinds() -> &'static [Field] {
    &TOP_KEYS.0
}

/// The other keys at the top of the file.
pub fn of_level() -> &'static [Field] {
    &TOP_KEYS.1
}

pub fn of_setting(path: &[&str]) -> Option<&'static Field> {
    let (first, rest) = path.split_first()?;
    let top = of_level().iter().find(|field| field.key == *first)?;
    rest.iter().try_fold(top, |table, key| table.members().iter().find(|field| field.key == *key))
}

fn fields_of(table: &Json) -> Vec<Field> {
    let field = |(key, schema): (&String, &Json)| Field {
        key: key.clone(),
        help: help_in(schema),
        value_type: type_of(schema),
        default: Value::try_from(&schema["default"]).ok(),
        required: list(&table["required"]).iter().any(|required| required == key),
    };
    // The map shows where a table stands.
    let places_it = |key: &str| matches!(key, "glyph" | "at") || table["dependencies"][key] == Json::from(["at"]);
    let keys = table["properties"].as_object().into_iter().flatten();
    let mut fields: Vec<Field> = keys.filter(|(key, _)| !places_it(key)).map(field).collect();
    // What names a thing comes first, then its own keys, its links, and the keys that every kind shares.
    let rank = |field: &Field| ["name", "theme", "powers", "needs", "any"].iter().position(|key| *key == field.key);
    fields.sort_by_key(|field| {
        let is_shared = matches!(&*field.key, "clock" | "rate" | "tape");
        (!field.required, is_shared, field.link_rule().map(|rule| !rule.is_signal), rank(field).unwrap_or(usize::MAX))
    });
    fields
}

fn type_of(schema: &Json) -> FieldType {
    let end = |key: &str, otherwise| schema[key].as_f64().unwrap_or(otherwise);
    let range = |whole| NumberRange { min: end("minimum", f64::MIN), max: end("maximum", f64::MAX), whole };
    match types_in(schema)[..] {
        _ if schema["x-link"].is_object() => FieldType::Link(link_rule_of(schema)),
        _ if !choices_in(schema).is_empty() => FieldType::OneOf(choices_in(schema)),
        ["boolean"] => FieldType::Flag,
        ["number"] => FieldType::Number(range(false)),
        ["integer"] => FieldType::Number(range(true)),
        ["string"] => FieldType::Text,
        ["array"] => match type_of(&schema["items"]) {
            FieldType::OneOf(choices) => FieldType::SomeOf(choices),
            FieldType::Text => FieldType::Lines,
            FieldType::Number(range) if schema["maxItems"] == 2 => FieldType::Pair(range),
            FieldType::Pair(_) => FieldType::Path,
            _ => FieldType::Unsupported,
        },
        ["object"] => FieldType::Table(fields_of(
            Some(&schema["additionalProperties"]).filter(|it| it.is_object()).unwrap_or(schema),
        )),
        _ => FieldType::Unsupported,
    }
}

fn link_rule_of(schema: &Json) -> LinkRule {
    LinkRule {
        targets: list(&schema["x-link"]["to"]).iter().filter_map(Json::as_str).map(str::to_owned).collect(),
        is_signal: schema["x-link"]["switch"] == true,
        takes_one: types_in(schema).contains(&"string"),
        takes_list: types_in(schema).contains(&"array"),
    }
}

/// TOML has no null, so that of an optional key is left out.
fn types_in(schema: &Json) -> Vec<&str> {
    let own = list(&schema["type"]).iter().chain([&schema["type"]]).filter_map(Json::as_str);
    own.chain(list(&schema["anyOf"]).iter().flat_map(types_in)).filter(|name| *name != "null").collect()
}

fn choices_in(schema: &Json) -> Vec<FieldChoice> {
    let words = list(&schema["enum"]).iter().chain([&schema["const"]]).filter_map(Json::as_str);
    let plain = words.map(|word| FieldChoice { word: word.to_owned(), help: help_in(schema) });
    plain.chain(["oneOf", "anyOf"].iter().flat_map(|key| list(&schema[key])).flat_map(choices_in)).collect()
}

fn help_in(schema: &Json) -> String {
    schema["description"].as_str().unwrap_or_default().replace('`', "").replace('\n', " ")
}

fn list(json: &Json) -> &[Json] {
    json.as_array().map_or(&[], Vec::as_slice)
}
