//! Describes a level's file to text editors. The keys that the loader takes out by hand are added by hand here.

use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::Deserialize;
use serde_json::{Value, json};

use super::header::Header;
use super::links::MAX_SWITCHES;
use super::spec::Property;
use super::spec::Spec;
use super::tables::{EntityTable, Rate, SCENERY, SceneryKeys};
use super::{Clock, Level, Need};
use crate::common::files::bounds::Pair;
use crate::common::files::schema;
use crate::game::config::Pins;

const MAP: &str = "The level, drawn: `.` empty, `#` ground, `=` one-way ledge, `/` and `\\` slopes, `H` ladder, \
    `^` spikes, `@` start, `E` exit, `*` shard, `k` key, `D` door, `c` crate, `w` walker. \
    A table may claim any letter or digit as its `glyph`.";

const SWITCH: &str = "A switch is the name of a lever, plate, relay or region, or of creatures that must all be dead. \
    `NAME <= 3` is on once creatures have no more health than that, and `not NAME` is the opposite.";

impl Level {
    /// It holds no references, so a kind's keys are at `/properties/KIND/additionalProperties/properties`.
    pub fn schema() -> Schema {
        schema::of_file("Erstwhile level", |generator| {
            let mut root = Header::json_schema(generator).to_value();
            root["required"] = json!(["map"]);
            let keys = &mut root["properties"];
            keys["map"] = json!({ "description": MAP, "type": "string" });
            keys["needs"] = key::<Vec<Need>>(generator, "Powers and clocks without which it cannot be fully solved.");
            keys["needs"]["default"] = json!([]);
            for (spec, help, own_keys) in Spec::described(generator) {
                keys[spec.kind()] = tables(help, entity(&spec, own_keys.to_value(), generator), generator);
            }
            for (name, table) in Pins::schemas(generator) {
                keys[name] = table;
            }
            let mut scenery = SceneryKeys::json_schema(generator).to_value();
            scenery["properties"]["rides"] = rides(false);
            keys[SCENERY] = tables("Is only to look at, and takes no part in the play.", scenery, generator);
            root.try_into().expect("it is still an object")
        })
    }
}

/// Any number of `[kind.name]` tables, each with a place.
fn tables(help: &str, mut table: Value, generator: &mut SchemaGenerator) -> Value {
    table["description"] = json!(help);
    table["properties"]["glyph"] = json!({
        "description": "It stands wherever this letter or digit is drawn in the map. Give either this or `at`.",
        "type": "string", "minLength": 1, "maxLength": 1,
    });
    table["properties"]["at"] = cells(generator, 0, "Its column and row, from 0. Give either this or `glyph`.");
    table["oneOf"] = json!([{ "required": ["glyph"] }, { "required": ["at"] }]);
    json!({ "description": help, "type": "object", "additionalProperties": table })
}

fn entity(spec: &Spec, mut table: Value, generator: &mut SchemaGenerator) -> Value {
    let plain = EntityTable::plain(spec.clone());
    let keys = &mut table["properties"];
    keys["rate"] = key::<Rate>(generator, "Its own time dilation: 2 is twice as fast as its clock.");
    keys["rate"]["default"] = json!(plain.rate);
    keys["clock"] = key::<Clock>(generator, "The time that it lives in.");
    keys["clock"]["default"] = json!(plain.clock);
    if let Some(choices) = keys["clock"]["oneOf"].as_array_mut() {
        choices.retain(|choice| match Clock::deserialize(&choice["const"]) {
            Ok(clock) if spec.is(Property::AlwaysImmune) => clock == Clock::Immune,
            clock => clock.is_ok_and(|clock| !(clock.is_taped() && spec.is(Property::AnswersThePlayer))),
        });
    }
    if spec.is(Property::Switched) {
        keys["switch"] = switches("The switch that works it, or a list of them that must all be on.");
    }
    if spec.is(Property::Combines) {
        keys["any"] = switches("It is on while any of these switches is. Give either this or `all`.");
        keys["all"] = switches("It is on while all of these switches are. Give either this or `any`.");
    }
    if spec.is(Property::Rider) {
        keys["rides"] = rides(spec.is(Property::Bulky));
    }
    if spec.is(Property::SpansCells) {
        keys["size"] = cells(generator, 1, "Its width and height in cells, if it is placed with `at`.");
        keys["size"]["default"] = json!([1, 1]);
        table["dependencies"] = json!({ "size": ["at"] });
    }
    table
}

fn kinds(property: Property) -> impl Iterator<Item = &'static str> {
    Spec::defaults().filter(move |spec| spec.is(property)).map(|spec| spec.kind())
}

/// `x-link` tells the level editor which kinds a key may name.
fn switches(help: &str) -> Value {
    let to: Vec<&str> = kinds(Property::Switch).chain(kinds(Property::Mortal)).collect();
    json!({
        "description": format!("{help} {SWITCH}"),
        "anyOf": [{ "type": "string" }, { "type": "array", "items": { "type": "string" }, "maxItems": MAX_SWITCHES }],
        "x-link": { "to": to, "switch": true },
    })
}

fn rides(is_bulky: bool) -> Value {
    let to: Vec<&str> = kinds(if is_bulky { Property::Unstoppable } else { Property::Carrier }).collect();
    json!({ "description": "The name of the thing that it travels with.", "type": "string", "x-link": { "to": to } })
}

fn cells(generator: &mut SchemaGenerator, least: u32, help: &str) -> Value {
    let mut pair = key::<Pair>(generator, help);
    pair["items"]["type"] = json!("integer");
    pair["items"]["minimum"] = json!(least);
    pair
}

fn key<T: JsonSchema>(generator: &mut SchemaGenerator, help: &str) -> Value {
    let mut schema = T::json_schema(generator).to_value();
    schema["description"] = json!(help);
    schema
}
