//! Puts each claim of the schemas to the loaders, so that they cannot drift apart.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::common::files::Source;
use crate::game::config::Config;
use crate::game::level::Level;

/// One table of a file, with the schema that describes it.
#[derive(Clone)]
struct Table {
    /// A good file that holds it.
    file: Value,
    path: Vec<String>,
    schema: Value,
}

impl Table {
    fn keys(&self) -> impl Iterator<Item = (&String, &Value)> {
        self.schema["properties"].as_object().unwrap().iter()
    }

    /// All that is loaded with this key set, or the mistake.
    fn load(&self, key: &str, value: Option<Value>) -> Result<String, String> {
        let mut file = self.file.clone();
        if let Some(value) = value {
            // A rope and its load share a clock.
            if self.path.first().is_some_and(|kind| kind == "rope") && key == "clock" {
                file["ball"]["bob"][key] = value.clone();
            }
            self.path.iter().fold(&mut file, |table, name| &mut table[name])[key] = value;
        }
        let source = Source::new("file.toml", &toml::to_string(&file).unwrap());
        let loaded = match self.file.get("map") {
            Some(_) => Level::parse(&source).map(|level| format!("{level:?}")),
            None => Config::default().overlaid(&source).map(|config| format!("{config:?}")),
        };
        loaded.map_err(|diagnostic| diagnostic.to_string())
    }

    /// The words that the loader offers on meeting one that it does not know.
    fn offered(&self, key: &str, value: Value) -> BTreeSet<String> {
        let message = self.load(key, Some(value)).unwrap_err();
        message.split_once("expected one of: ").unwrap().1.trim().split(", ").map(str::to_owned).collect()
    }

    fn with_those_inside(self) -> Vec<Self> {
        let inner = self.keys().filter(|(_, schema)| schema["type"] == "object").map(|(key, schema)| {
            let mut inner = Self { schema: schema.clone(), ..self.clone() };
            inner.path.push(key.clone());
            if schema["additionalProperties"].is_object() {
                inner.schema = schema["additionalProperties"].clone();
                inner.path.push("tree".into());
                inner.file[key]["tree"]["at"] = json!([3, 1]);
                match key.as_str() {
                    "sign" | "story" => inner.file[key]["tree"]["text"] = json!(""),
                    "plank" => inner.file[key]["tree"]["pivot"] = json!(0.5),
                    "rope" => {
                        inner.file[key]["tree"]["holds"] = json!("bob");
                        inner.file["ball"]["bob"]["at"] = json!([2, 1]);
                    }
                    _ => {}
                }
            }
            inner
        });
        inner.flat_map(Self::with_those_inside).chain([self.clone()]).collect()
    }
}

fn tables() -> Vec<Table> {
    let level = json!({ "map": "....\n@a..", "lever": { "west": { "glyph": "a" } }, "platform": { "ferry": { "at": [0, 0] } } });
    let files = [(level, Level::schema()), (json!({}), Config::schema())];
    let roots = files.map(|(file, schema)| Table { file, path: Vec::new(), schema: schema.to_value() });
    roots.into_iter().flat_map(Table::with_those_inside).collect()
}

fn for_each_key(mut check: impl FnMut(&Table, &str, &Value) -> bool) -> usize {
    tables().iter().map(|table| table.keys().filter(|(key, schema)| check(table, key, schema)).count()).sum()
}

/// The words of a key that takes one from a list.
fn words(schema: &Value) -> BTreeSet<String> {
    let listed = schema["enum"].as_array().into_iter().flatten().chain(schema.get("const"));
    let described = schema["oneOf"].as_array().into_iter().flatten().flat_map(words);
    listed.map(|word| word.as_str().unwrap().to_owned()).chain(described).collect()
}

#[test]
fn each_table_lists_just_the_keys_that_load() {
    for table in tables() {
        let mut loaded = table.offered("zzzzzzzz", json!([]));
        let works = |key: &str, value| table.load(key, Some(value)).is_ok();
        loaded.retain(|key| key != "size" || works("size", json!([1, 1])));
        loaded.retain(|key| !["switch", "any", "all"].contains(&key.as_str()) || works(key, json!("west")));
        loaded.retain(|key| key != "rides" || works("rides", json!("ferry")));
        assert_eq!(table.keys().map(|(key, _)| key.clone()).collect::<BTreeSet<_>>(), loaded, "{:?}", table.path);
    }
}

#[test]
fn each_key_has_help_and_its_default_changes_nothing() {
    let checked = for_each_key(|table, key, schema| {
        assert!(schema["description"].as_str().is_some_and(|help| help.ends_with('.')), "{:?} {key}", table.path);
        let Some(default) = schema.get("default") else { return false };
        assert_eq!(table.load(key, Some(default.clone())), Ok(table.load(key, None).unwrap()), "{key}");
        true
    });
    assert!(checked > 150, "{checked}");
}

#[test]
fn each_number_loads_up_to_the_ends_of_its_range_and_no_further() {
    let checked = for_each_key(|table, key, schema| {
        let step = match schema["type"].as_str() {
            Some("number") => 0.005,
            Some("integer") => 1.0,
            _ => return false,
        };
        for (end, outwards) in [(&schema["minimum"], -step), (&schema["maximum"], step)] {
            table.load(key, Some(end.clone())).unwrap();
            let beyond = end.as_f64().unwrap() + outwards;
            assert!(table.load(key, Some(json!(beyond))).is_err(), "{key} = {beyond}");
        }
        true
    });
    assert!(checked > 70, "{checked}");
}

#[test]
fn each_choice_lists_just_the_words_that_load() {
    let checked = for_each_key(|table, key, schema| {
        let (one, several) = (words(schema), words(&schema["items"]));
        if !one.is_empty() {
            let mut loaded = table.offered(key, json!("zzzzzzzz"));
            loaded.retain(|word| table.load(key, Some(json!(word))).is_ok());
            assert_eq!(one, loaded, "{:?} {key}", table.path);
        } else if !several.is_empty() {
            assert_eq!(several, table.offered(key, json!(["zzzzzzzz"])), "{key}");
        }
        !one.is_empty() || !several.is_empty()
    });
    assert!(checked > 25, "{checked}");
}
