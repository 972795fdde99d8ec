//! `world.toml`, which describes the folder that it is in.

use std::borrow::Cow;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Serialize};
use toml::Spanned;
use toml::de::DeValue;

use crate::common::files::bounds::{Pair, Whole, Within};
use crate::common::files::{Diagnostic, Source, schema};
use crate::game::level::Theme;

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct WorldManifest {
    /// What players see it called. Without one, the first line of story.txt, or else the folder's name.
    pub title: ShortText<{ WorldManifest::MAX_NAME }>,
    /// Who made it.
    pub author: ShortText<{ WorldManifest::MAX_NAME }>,
    /// A few sentences for its page.
    pub description: ShortText<{ WorldManifest::MAX_DESCRIPTION }>,
    /// The built-in look that it starts from. Pictures in its `theme` folder replace parts of that.
    #[schemars(with = "Theme")]
    pub theme: Option<Theme>,
    /// An Ogg Vorbis file in its folder, or the name of the theme whose music it borrows.
    #[schemars(with = "String")]
    pub music: Option<Spanned<String>>,
    /// Its levels in playing order, by their files' names. Any that are left out follow, in the order of their names.
    #[schemars(with = "Vec<String>")]
    pub levels: Vec<Spanned<String>>,
    /// Whether finishing or skipping a level opens the next. Without it, only the campaign's do.
    #[schemars(with = "bool")]
    pub one_by_one: Option<bool>,
    /// In place of `one_by_one`: how many levels are open beyond the furthest that has been passed.
    #[serde(with = "Whole::<1, 1000>")]
    pub open_at_once: Option<u16>,
    /// Points that cannot be passed without enough shards.
    pub gates: Vec<GateKeys>,
    /// Replaces some of the theme's colours.
    pub colours: ColourKeys,
    /// Changes what drifts through the air.
    pub weather: WeatherKeys,
}

/// A point that cannot be passed without enough shards.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct GateKeys {
    /// The share that is needed of all the shards before it. In the campaign, earlier worlds' count too.
    #[serde(with = "Within::<0, 1>")]
    pub share: f32,
    /// The level that it stands before, by its file's name. Without one, the world's first.
    #[serde(default)]
    #[schemars(with = "String")]
    pub before: Option<Spanned<String>>,
}

/// Replaces some of the theme's colours.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct ColourKeys {
    /// Tints the ground that is far from the air.
    #[schemars(with = "HexColour")]
    deep: Option<HexColour>,
    /// Dust and debris kicked from the ground.
    #[schemars(with = "HexColour")]
    dust: Option<HexColour>,
    /// The world's colour in menus.
    #[schemars(with = "HexColour")]
    accent: Option<HexColour>,
    /// The light on the hero, creatures and objects.
    #[schemars(with = "HexColour")]
    ambient: Option<HexColour>,
    /// The glow of a lamp.
    #[schemars(with = "HexColour")]
    lamp: Option<HexColour>,
}

/// Changes what drifts through the air.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct WeatherKeys {
    /// Starts from this theme's weather.
    #[schemars(with = "Theme")]
    #[serde(skip_serializing)]
    pub like: Option<Theme>,
    /// The colour of every particle.
    #[schemars(with = "HexColour")]
    pub colour: Option<HexColour>,
    /// How many particles are on the screen.
    #[serde(with = "Whole::<0, 400>")]
    count: Option<u16>,
    /// The width of one, in tiles.
    #[serde(with = "Within::<0, 2>")]
    size: Option<f32>,
    /// Their velocity, in tiles a second to the right and downwards.
    #[schemars(with = "Pair")]
    drift: Option<Pair>,
}

/// Text of at most this many characters.
#[derive(Default, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct ShortText<const MAX: usize>(pub String);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct HexColour(String);

impl WorldManifest {
    /// In characters.
    pub const MAX_NAME: usize = 80;
    pub const MAX_DESCRIPTION: usize = 400;

    pub fn parse(source: &Source) -> Result<Self, Diagnostic> {
        let table = source.table()?;
        if let Some((key, _)) = table.get_key_value("map") {
            let refusal = source.diagnostic(key.span(), "world.toml describes a world, and is never a level");
            return Err(refusal.help("if it is meant to be a level, give it another name"));
        }
        source.value(Spanned::new(0..0, DeValue::Table(table)), &["format"])
    }

    pub fn schema() -> Schema {
        schema::of_file("An Erstwhile world", Self::json_schema)
    }
}

impl<const MAX: usize> TryFrom<String> for ShortText<MAX> {
    type Error = String;

    /// Line breaks become spaces, so a long text may be wrapped in the file.
    fn try_from(text: String) -> Result<Self, String> {
        let text = text.split_ascii_whitespace().collect::<Vec<_>>().join(" ");
        match text.chars().count() {
            _ if text.contains(char::is_control) => Err("this text has a control character in it".into()),
            length if length > MAX => Err(format!("this text has {length} characters, and the limit is {MAX}")),
            _ => Ok(Self(text)),
        }
    }
}

impl<const MAX: usize> JsonSchema for ShortText<MAX> {
    fn schema_name() -> Cow<'static, str> {
        format!("text of up to {MAX}").into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({ "type": "string", "maxLength": MAX })
    }
}

impl TryFrom<String> for HexColour {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let is_hex = |digits: &str| digits.len() == 6 && digits.bytes().all(|digit| digit.is_ascii_hexdigit());
        if text.strip_prefix('#').is_some_and(is_hex) {
            Ok(Self(text))
        } else {
            Err(format!("`{text}` is not a colour like #ffd98a"))
        }
    }
}

impl JsonSchema for HexColour {
    fn schema_name() -> Cow<'static, str> {
        "HexColour".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({ "type": "string", "pattern": "^#[0-9a-fA-F]{6}$" })
    }
}
