//! The settings in `config.toml`, which describes each one.

mod bindings;
mod gameplay;
mod pins;
mod presentation;
mod saving;

use std::path::Path;

use schemars::{JsonSchema, Schema};
use serde::{Deserialize, Serialize};
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use crate::common::files::{Diagnostic, Source, TOML_LIMIT, schema};
pub use bindings::{Action, Analogue, Bindable, Bindings, KeyboardKey, PadButton, SecondKey};
pub use gameplay::{FreezeConfig, MovementConfig, PossessConfig, RecallConfig, RewindConfig, RingConfig};
pub use pins::Pins;
pub use presentation::{AccessibilityConfig, AudioConfig, NetworkConfig, PlaytestConfig, Quality, VideoConfig};

/// The tables that the simulation reads, and so the ones that a recording must carry.
const GAMEPLAY: [&str; 6] = ["rewind", "freeze", "recall", "possess", "ring", "movement"];

/// Every key is optional. Lengths are in tiles and times in seconds.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(default)]
pub struct Config {
    /// Taking time back.
    pub rewind: RewindConfig,
    /// Stopping the world while the player moves on.
    pub freeze: FreezeConfig,
    /// Flying back along the player's own path, with a blast.
    pub recall: RecallConfig,
    /// Taking over a creature.
    pub possess: PossessConfig,
    /// The ring, which slows time around it.
    pub ring: RingConfig,
    /// Running and jumping. The shipped levels are built for the defaults.
    pub movement: MovementConfig,
    /// Volumes.
    pub audio: AudioConfig,
    /// The window and the picture.
    pub video: VideoConfig,
    /// Ways to make the game easier to see and to operate.
    pub accessibility: AccessibilityConfig,
    /// The recordings that the game keeps, on this disk only.
    pub playtests: PlaytestConfig,
    /// Hosting a game for two.
    pub network: NetworkConfig,
    /// The keyboard's bindings.
    pub keys: Bindings<KeyboardKey>,
    /// The second player's keys, when two share a keyboard. The first player then does without these.
    pub keys2: Bindings<SecondKey>,
    /// The pad's bindings. Face buttons go by position: South is A on an Xbox pad.
    pub pad: Bindings<PadButton>,
    /// How sticks and triggers are read.
    pub analogue: Analogue,
}

impl Config {
    pub fn load(path: &Path) -> Result<Self, Diagnostic> {
        Self::default().overlaid(&Source::read(path, TOML_LIMIT)?)
    }

    /// These settings, but for those that the TOML text gives.
    pub fn overlaid(&self, source: &Source) -> Result<Self, Diagnostic> {
        self.with_table(source.table()?, source)
    }

    fn with_table(&self, table: DeTable, source: &Source) -> Result<Self, Diagnostic> {
        let present = self.to_toml();
        let (given, mut table) = (DeValue::Table(table.clone()), table);
        fill_gaps(&mut table, DeTable::parse(&present).expect("toml reads what it wrote").into_inner());
        let mut config: Self = source.value(Spanned::new(0..0, DeValue::Table(table)), &["format"])?;
        let names =
            |table: &str, action: Action| given.get(table).is_some_and(|it| it.get_ref().get(action.name()).is_some());
        config.keys.make_way(|action| names(KeyboardKey::TABLE, action));
        config.pad.make_way(|action| names(PadButton::TABLE, action));
        Ok(config)
    }

    /// The look, the sound and the controls of these settings, with the default gameplay at full speed.
    pub(crate) fn with_default_gameplay(&self) -> Self {
        let Self { audio, video, accessibility, playtests, network, keys, keys2, pad, analogue, .. } = self.clone();
        let accessibility = AccessibilityConfig { game_speed: 1.0, ..accessibility };
        Self { audio, video, accessibility, playtests, network, keys, keys2, pad, analogue, ..Self::default() }
    }

    /// Each setting that the simulation reads, as a dotted key and a TOML value.
    pub fn gameplay_settings(&self) -> Vec<(String, String)> {
        let table: toml::Table = self.to_toml().parse().expect("toml reads what it wrote");
        let mut settings = Vec::new();
        for name in GAMEPLAY {
            flatten(name.to_owned(), &table[name], &mut settings);
        }
        settings
    }

    /// Describes `config.toml` to text editors.
    pub fn schema() -> Schema {
        schema::of_file("Erstwhile config", Self::json_schema)
    }

    fn to_toml(&self) -> String {
        toml::to_string(self).expect("every setting has a TOML form")
    }
}

/// Works key by key, so that `start = { seconds = 1 }` keeps its curve.
fn fill_gaps<'a>(table: &mut DeTable<'a>, fallback: DeTable<'a>) {
    for (key, value) in fallback {
        let Some(given) = table.get_mut(key.get_ref().as_ref()) else {
            table.insert(key, value);
            continue;
        };
        if let (DeValue::Table(given), DeValue::Table(fallback)) = (given.get_mut(), value.into_inner()) {
            fill_gaps(given, fallback);
        }
    }
}

fn flatten(key: String, value: &toml::Value, settings: &mut Vec<(String, String)>) {
    match value.as_table() {
        Some(table) => table.iter().for_each(|(name, value)| flatten(format!("{key}.{name}"), value, settings)),
        None => settings.push((key, value.to_string())),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(text: &str) -> Result<Config, Diagnostic> {
        Config::default().overlaid(&Source::new("config.toml", text))
    }

    #[test]
    fn the_shipped_file_states_every_default() {
        let shipped: Config = toml::from_str(include_str!("../../../config.toml")).unwrap();
        assert_eq!(shipped, Config::default());
    }

    #[test]
    fn the_default_gameplay_leaves_only_what_gives_no_advantage() {
        let tuned = "rewind.window = 99\nmovement.run_speed = 9\naccessibility.game_speed = 0.5\n";
        let own = "accessibility.rewind_toggles = true\nkeys.jump = 'K'\nvideo.quality = 'low'";
        assert_eq!(parse(&[tuned, own].concat()).unwrap().with_default_gameplay(), parse(own).unwrap());
    }

    #[test]
    fn half_a_ramp_keeps_its_other_half() {
        let config = parse("[rewind]\nstart = { seconds = 1 }").unwrap();
        assert_eq!(config.rewind.start.seconds, 1.0);
        assert_eq!(config.rewind.start.curve, Config::default().rewind.start.curve);
    }

    #[test]
    fn gameplay_settings_read_back_exactly() {
        let tuned = parse(
            "rewind.speed = 1.1\nrewind.end.curve = [[0, 0], [0.3, 0.8], [1, 1]]\n\
             freeze.start.curve = 'cubic-bezier(0.1, 0.7, 0.3, 1)'",
        )
        .unwrap();
        let text: String = tuned.gameplay_settings().iter().map(|(key, value)| format!("{key} = {value}\n")).collect();
        assert_eq!(parse(&text).unwrap(), tuned);
    }

    #[test]
    fn mistakes_name_their_place_and_cause() {
        for (text, place, cause) in [
            ("[rewind]\nwindw = 3", "config.toml:2:1", "did you mean `window`?"),
            ("[rewnd]", "config.toml:1:2", "did you mean `rewind`?"),
            ("[rewind]\nspeed = nan", "config.toml:2:9", "not NaN"),
            ("[freeze]\n\nend = { seconds = -1 }", "config.toml:3:19", "from 0 to 60, not -1"),
            ("rewind.end.curve = 'ease-in-qaud'", "config.toml:1:20", "`ease-in-quad`"),
            ("rewind.end.curve = [[0, 0], [1, 1, 1]]", "config.toml:1:29", "a pair of numbers, not 3"),
            ("rewind = 3", "config.toml:1:10", "expected a table"),
            ("format = 2\nnovelty = 1", "config.toml:1:10", "newer Erstwhile"),
        ] {
            let message = parse(text).unwrap_err().to_string();
            assert!(message.contains(place) && message.contains(cause), "{message}");
        }
    }
}
