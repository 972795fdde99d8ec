//! The keys that the inspector offers, read from the level's schema. A new kind or key needs no code here.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde_json::Value as Json;
use toml::Value;

use super::ItemKind;
use super::kind::{PLACEMENT_KEYS, number};
use crate::game::level::Level;

static LEVEL: LazyLock<Vec<Field>> = LazyLock::new(|| {
    let mut fields = fields_of(Level::schema().as_value());
    fields.retain(|field| !matches!(&*field.key, "map" | "format"));
    fields
});

static KINDS: LazyLock<BTreeMap<ItemKind, &'static Field>> = LazyLock::new(|| {
    ItemKind::with_tables()
        .filter_map(|kind| Some((kind, LEVEL.iter().find(|field| field.key == kind.name())?)))
        .collect()
});

#[derive(Debug)]
pub struct Field {
    pub key: String,
    pub help: String,
    pub shape: FieldType,
    /// Without one, leaving the key out has a meaning of its own.
    pub default: Option<Value>,
    pub required: bool,
}

#[derive(Debug)]
pub enum FieldType {
    Flag,
    Number {
        min: f64,
        max: f64,
        whole: bool,
    },
    Text,
    Lines,
    OneOf(Vec<FieldChoice>),
    SomeOf(Vec<FieldChoice>),
    Table(Vec<Field>),
    /// Edited on the map, as paths and links are.
    Other,
}

#[derive(Debug)]
pub struct FieldChoice {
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
            FieldType::Flag => false.into(),
            &FieldType::Number { min, max, whole: true } => (1f64.clamp(min, max) as i64).into(),
            &FieldType::Number { min, max, .. } => {
                (if max > 60.0 && min >= 1.0 { 10f64 } else { 1.0 }).clamp(min, max).into()
            }
            FieldType::OneOf(choices) => choices.first().map_or("", |choice| &choice.word).into(),
            FieldType::Text => "".into(),
            _ => Value::Array(Vec::new()),
        })
    }

    fn members(&self) -> &[Field] {
        if let FieldType::Table(fields) = &self.shape { fields } else { &[] }
    }
}

pub fn of_kind(kind: ItemKind) -> &'static [Field] {
    KINDS.get(&kind).map_or(&[], |field| field.members())
}

pub fn help_on(kind: ItemKind) -> &'static str {
    KINDS.get(&kind).map_or("Where the player begins.", |field| &field.help)
}

/// The keys at the top of the file.
pub fn of_level() -> impl Iterator<Item = &'static Field> {
    LEVEL.iter().filter(|field| ItemKind::with_tables().all(|kind| kind.name() != field.key))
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

fn shape_of(schema: &Json) -> FieldType {
    let end = |key: &str, otherwise| schema[key].as_f64().unwrap_or(otherwise);
    let number = |whole| FieldType::Number { min: end("minimum", f64::MIN), max: end("maximum", f64::MAX), whole };
    match schema["type"].as_str() {
        _ if !choices_in(schema).is_empty() => FieldType::OneOf(choices_in(schema)),
        Some("boolean") => FieldType::Flag,
        Some("number") => number(false),
        Some("integer") => number(true),
        Some("string") => FieldType::Text,
        Some("array") => match shape_of(&schema["items"]) {
            FieldType::OneOf(choices) => FieldType::SomeOf(choices),
            FieldType::Text => FieldType::Lines,
            _ => FieldType::Other,
        },
        Some("object") => FieldType::Table(fields_of(
            Some(&schema["additionalProperties"]).filter(|it| it.is_object()).unwrap_or(schema),
        )),
        _ => FieldType::Other,
    }
}

fn choices_in(schema: &Json) -> Vec<FieldChoice> {
    let words = list(&schema["enum"]).iter().chain([&schema["const"]]).filter_map(Json::as_str);
    let plain = words.map(|word| FieldChoice { word: word.to_owned(), help: help_in(schema) });
    plain.chain(list(&schema["oneOf"]).iter().flat_map(choices_in)).collect()
}

fn help_in(schema: &Json) -> String {
    schema["description"].as_str().unwrap_or_default().replace('`', "").replace('\n', " ")
}

fn list(json: &Json) -> &[Json] {
    json.as_array().map_or(&[], Vec::as_slice)
}
