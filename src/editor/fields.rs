//! The keys that the inspector offers, read from the level's schema. A new kind or key needs no code here.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde_json::Value as Json;
use toml::Value;

use super::Kind;
use super::kind::{PLACEMENT_KEYS, number};
use crate::level::Level;

static LEVEL: LazyLock<Vec<Field>> = LazyLock::new(|| {
    let mut fields = fields_of(Level::schema().as_value());
    fields.retain(|field| !matches!(&*field.key, "map" | "format"));
    fields
});

static KINDS: LazyLock<BTreeMap<Kind, &'static Field>> = LazyLock::new(|| {
    Kind::with_tables().filter_map(|kind| Some((kind, LEVEL.iter().find(|field| field.key == kind.name())?))).collect()
});

#[derive(Debug)]
pub struct Field {
    pub key: String,
    pub help: String,
    pub shape: Shape,
    /// Without one, leaving the key out has a meaning of its own.
    pub default: Option<Value>,
    pub required: bool,
}

#[derive(Debug)]
pub enum Shape {
    Flag,
    Number {
        min: f64,
        max: f64,
        whole: bool,
    },
    Text,
    Lines,
    OneOf(Vec<Choice>),
    SomeOf(Vec<Choice>),
    Table(Vec<Field>),
    /// Edited on the map, as paths and links are.
    Other,
}

#[derive(Debug)]
pub struct Choice {
    pub word: String,
    pub help: String,
}

impl Field {
    pub fn is_default(&self, value: &Value) -> bool {
        self.default.as_ref().is_some_and(|it| it == value || number(it).is_some() && number(it) == number(value))
    }

    /// What it starts as when it is first given a value.
    pub fn first_value(&self) -> Value {
        self.default.clone().unwrap_or_else(|| match &self.shape {
            Shape::Flag => false.into(),
            &Shape::Number { min, max, whole: true } => (1f64.clamp(min, max) as i64).into(),
            &Shape::Number { min, max, .. } => {
                (if max > 60.0 && min >= 1.0 { 10f64 } else { 1.0 }).clamp(min, max).into()
            }
            Shape::OneOf(choices) => choices.first().map_or("", |choice| &choice.word).into(),
            Shape::Text => "".into(),
            _ => Value::Array(Vec::new()),
        })
    }

    fn members(&self) -> &[Field] {
        if let Shape::Table(fields) = &self.shape { fields } else { &[] }
    }
}

pub fn of_kind(kind: Kind) -> &'static [Field] {
    KINDS.get(&kind).map_or(&[], |field| field.members())
}

pub fn help_on(kind: Kind) -> &'static str {
    KINDS.get(&kind).map_or("Where the player begins.", |field| &field.help)
}

/// The keys at the top of the file.
pub fn of_level() -> impl Iterator<Item = &'static Field> {
    LEVEL.iter().filter(|field| Kind::with_tables().all(|kind| kind.name() != field.key))
}

pub fn of_setting(path: &[&str]) -> Option<&'static Field> {
    let (first, rest) = path.split_first()?;
    let top = of_level().find(|field| field.key == *first)?;
    rest.iter().try_fold(top, |table, key| table.members().iter().find(|field| field.key == *key))
}

fn fields_of(table: &Json) -> Vec<Field> {
    let field = |(key, schema): (&String, &Json)| Field {
        key: key.clone(),
        help: help_in(schema),
        shape: shape_of(schema),
        default: Value::try_from(&schema["default"]).ok(),
        required: list(&table["required"]).iter().any(|required| required == key),
    };
    let keys = table["properties"].as_object().into_iter().flatten();
    let mut fields: Vec<Field> = keys.filter(|(key, _)| !PLACEMENT_KEYS.contains(&key.as_str())).map(field).collect();
    // What names a thing comes first, and the keys that every kind shares come last.
    let rank = |field: &Field| ["name", "theme", "powers", "needs"].iter().position(|key| *key == field.key);
    fields.sort_by_key(|field| {
        (!field.required, matches!(&*field.key, "clock" | "rate" | "tape"), rank(field).unwrap_or(usize::MAX))
    });
    fields
}

fn shape_of(schema: &Json) -> Shape {
    let end = |key: &str, otherwise| schema[key].as_f64().unwrap_or(otherwise);
    let number = |whole| Shape::Number { min: end("minimum", f64::MIN), max: end("maximum", f64::MAX), whole };
    match schema["type"].as_str() {
        _ if !choices_in(schema).is_empty() => Shape::OneOf(choices_in(schema)),
        Some("boolean") => Shape::Flag,
        Some("number") => number(false),
        Some("integer") => number(true),
        Some("string") => Shape::Text,
        Some("array") => match shape_of(&schema["items"]) {
            Shape::OneOf(choices) => Shape::SomeOf(choices),
            Shape::Text => Shape::Lines,
            _ => Shape::Other,
        },
        Some("object") => {
            Shape::Table(fields_of(Some(&schema["additionalProperties"]).filter(|it| it.is_object()).unwrap_or(schema)))
        }
        _ => Shape::Other,
    }
}

fn choices_in(schema: &Json) -> Vec<Choice> {
    let words = list(&schema["enum"]).iter().chain([&schema["const"]]).filter_map(Json::as_str);
    let plain = words.map(|word| Choice { word: word.to_owned(), help: help_in(schema) });
    plain.chain(list(&schema["oneOf"]).iter().flat_map(choices_in)).collect()
}

fn help_in(schema: &Json) -> String {
    schema["description"].as_str().unwrap_or_default().replace('`', "").replace('\n', " ")
}

fn list(json: &Json) -> &[Json] {
    json.as_array().map_or(&[], Vec::as_slice)
}
