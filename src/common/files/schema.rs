//! What the JSON Schemas of the level and the config have in common.

use schemars::generate::SchemaSettings;
use schemars::{Schema, SchemaGenerator};
use serde_json::{Value, json};

use super::FORMAT;

/// The schema of a whole TOML file, in draft 7, which is the one that editors' TOML support reads.
pub fn of_file(title: &str, root: impl FnOnce(&mut SchemaGenerator) -> Schema) -> Schema {
    let settings = SchemaSettings::draft07().with(|settings| settings.inline_subschemas = true);
    let mut generator = settings.clone().into_generator();
    let mut schema = root(&mut generator).to_value();
    schema["$schema"] = json!(settings.meta_schema);
    schema["title"] = json!(title);
    schema["properties"]["format"] = json!({
        "description": "The version of this file's format.",
        "type": "integer", "minimum": 1, "maximum": FORMAT, "default": 1,
    });
    if !generator.definitions().is_empty() {
        schema["definitions"] = json!(generator.definitions());
    }
    tidy(&mut schema);
    schema.try_into().expect("it is still an object")
}

/// TOML has no null, and a person would write 0.8 where a widened `f32` gives 0.800000011920929.
fn tidy(value: &mut Value) {
    match value {
        Value::Object(keys) => {
            keys.retain(|_, value| !value.is_null());
            keys.values_mut().for_each(tidy);
        }
        Value::Array(items) => items.iter_mut().for_each(tidy),
        Value::Number(number) if number.is_f64() => {
            let narrow = number.as_f64().unwrap_or_default() as f32;
            *value = narrow.to_string().parse().expect("a finite number is JSON");
        }
        _ => {}
    }
}
