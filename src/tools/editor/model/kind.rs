//! The kinds of thing that stand on a map. What each can do is asked of the level's own types.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::LazyLock;

use toml::de::DeValue;
use toml::{Spanned, Table, Value};

use super::fields;
use crate::common::files::Source;
use crate::game::level::spec::Property;
use crate::game::level::spec::Spec;

/// The keys that say where a table stands, rather than what it is.
pub const PLACEMENT_KEYS: [&str; 3] = ["glyph", "at", "size"];

/// Each kind of entity, as it is with no keys of its own.
static SAMPLES: LazyLock<BTreeMap<ItemKind, Spec>> =
    LazyLock::new(|| ItemKind::entities().filter_map(|kind| Some((kind, kind.read(&kind.required_keys())?))).collect());

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ItemKind(&'static str);

impl ItemKind {
    pub const START: Self = Self("start");
    pub const SCENERY: Self = Self("scenery");

    pub fn entities() -> impl Iterator<Item = Self> {
        Spec::KINDS.iter().map(|name| Self(name))
    }

    pub fn with_tables() -> impl Iterator<Item = Self> {
        Self::entities().chain([Self::SCENERY])
    }

    /// What a glyph places when no table claims it.
    pub fn of_glyph(glyph: char) -> Option<Self> {
        if glyph == '@' { Some(Self::START) } else { Spec::from_glyph(glyph).map(|spec| Self(spec.kind())) }
    }

    pub fn name(self) -> &'static str {
        self.0
    }

    pub fn glyph(self) -> Option<char> {
        ('!'..='~').find(|&glyph| Self::of_glyph(glyph) == Some(self))
    }

    pub fn sample(self) -> Option<&'static Spec> {
        SAMPLES.get(&self)
    }

    pub fn spans_cells(self) -> bool {
        self.sample().is_some_and(|spec| spec.is(Property::SpansCells))
    }

    pub fn is_switch(self) -> bool {
        self.sample().is_some_and(|spec| spec.is(Property::Switch))
    }

    pub fn is_switched(self) -> bool {
        self.sample().is_some_and(|spec| spec.is(Property::Switched))
    }

    pub fn has_path(self) -> bool {
        fields::of_kind(self).iter().any(|field| field.key == "path")
    }

    /// What a new one must have in order to load.
    pub fn required_keys(self) -> Table {
        let required = fields::of_kind(self).iter().filter(|field| field.required);
        required.map(|field| (field.key.clone(), field.first_value())).collect()
    }

    /// Nothing if the keys hold a mistake.
    pub fn read(self, keys: &Table) -> Option<Spec> {
        let mut keys = keys.clone();
        keys.retain(|key, _| !matches!(key, "clock" | "rate" | "switch"));
        let source = Source::new("", &keys.to_string());
        Spec::read(self.0, Spanned::new(0..0, DeValue::Table(source.table().ok()?)), &[], &source).ok()
    }
}

impl fmt::Display for ItemKind {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.0)
    }
}

pub fn number(value: &Value) -> Option<f64> {
    value.as_float().or(value.as_integer().map(|whole| whole as f64))
}
