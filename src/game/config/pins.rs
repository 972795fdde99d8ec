//! The gameplay settings that a level sets in place of the player's.

use std::sync::Arc;

use schemars::{JsonSchema, SchemaGenerator};
use serde::Serialize;
use serde_json::Value;
use toml::de::{DeTable, DeValue};

use super::{Config, GAMEPLAY};
use crate::common::files::{Diagnostic, Source};

/// Each is a dotted key and a TOML value, written as a recording writes them.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Pins(Vec<(String, String)>);

impl Pins {
    /// The tables that a level may copy from the config.
    pub const TABLES: [&str; 6] = GAMEPLAY;

    /// Takes them out of a level's file, and checks them as the config's are checked.
    pub fn take(root: &mut DeTable, source: &Source) -> Result<Self, Diagnostic> {
        let given: DeTable = GAMEPLAY.iter().filter_map(|name| root.remove_entry(*name)).collect();
        if given.is_empty() {
            return Ok(Self::default());
        }
        let mut settings = Config::default().with_table(given.clone(), source)?.gameplay_settings();
        let given = DeValue::Table(given);
        settings.retain(|(key, _)| key.split('.').try_fold(&given, |it, name| Some(it.get(name)?.get_ref())).is_some());
        Ok(Self(settings))
    }

    pub fn has(&self, key: &str) -> bool {
        self.0.iter().any(|(pinned, _)| pinned == key)
    }

    pub fn over(&self, config: &Arc<Config>) -> Arc<Config> {
        if self.0.is_empty() {
            return config.clone();
        }
        let text: String = self.0.iter().map(|(key, value)| format!("{key} = {value}\n")).collect();
        Arc::new(config.overlaid(&Source::new("", &text)).expect("each was checked when the level was read"))
    }

    /// The schema of each table. It has no defaults, because a key that is left out is the player's to set.
    pub fn schemas(generator: &mut SchemaGenerator) -> [(&'static str, Value); 6] {
        let mut config = Config::json_schema(generator).to_value();
        remove_defaults(&mut config);
        GAMEPLAY.map(|name| {
            let mut table = config["properties"][name].take();
            table["description"] = format!("Pins settings of the config's `{name}` table for this level.").into();
            (name, table)
        })
    }
}

fn remove_defaults(schema: &mut Value) {
    if let Some(keys) = schema.as_object_mut() {
        keys.remove("default");
        keys.values_mut().for_each(remove_defaults);
    }
}
