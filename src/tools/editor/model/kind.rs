//! The kinds of thing that stand on a map. What each can do is asked of the level's own types and schema.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::LazyLock;

use toml::Table;

use super::fields::{self, Field, FieldType, LinkRule};
use crate::game::level::START_GLYPHS;
use crate::game::level::spec::{Property, Spec};

static DEFAULT_SPECS: LazyLock<BTreeMap<&str, Spec>> =
    LazyLock::new(|| Spec::defaults().map(|spec| (spec.kind(), spec)).collect());
static BUILT_IN_GLYPHS: LazyLock<BTreeMap<char, ItemKind>> = LazyLock::new(|| {
    let entities = ('!'..='~').filter_map(|glyph| Some((glyph, ItemKind(Spec::from_glyph(glyph)?.kind()))));
    entities.chain(START_GLYPHS.0.into_iter().zip([ItemKind::START, ItemKind::PARTNER])).collect()
});

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ItemKind(&'static str);

impl ItemKind {
    pub const START: Self = Self("start");
    /// The second player's start.
    pub const PARTNER: Self = Self("partner");
    pub const SCENERY: Self = Self("scenery");

    /// Every kind but the starts.
    pub fn with_tables() -> impl Iterator<Item = Self> {
        fields::kinds().iter().map(|field| Self(&field.key))
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::with_tables().find(|kind| kind.0 == name)
    }

    /// What a glyph places when no table claims it.
    pub fn of_glyph(glyph: char) -> Option<Self> {
        BUILT_IN_GLYPHS.get(&glyph).copied()
    }

    pub fn name(self) -> &'static str {
        self.0
    }

    pub fn glyph(self) -> Option<char> {
        BUILT_IN_GLYPHS.iter().find(|(_, kind)| **kind == self).map(|(glyph, _)| *glyph)
    }

    pub fn help(self) -> &'static str {
        match self.schema() {
            Some(schema) => &schema.help,
            None if self == Self::PARTNER => "Where a second player begins. It makes this a level for two.",
            None => "Where the player begins.",
        }
    }

    /// A level has at most one of each of these.
    pub fn is_start(self) -> bool {
        self == Self::START || self == Self::PARTNER
    }

    /// Its keys, but for those that say where it stands.
    pub fn fields(self) -> &'static [Field] {
        self.schema().map_or(&[], Field::members)
    }

    pub fn field(self, key: &str) -> Option<&'static Field> {
        self.fields().iter().find(|field| field.key == key)
    }

    /// Its keys that name other tables.
    pub fn link_fields(self) -> impl Iterator<Item = (&'static Field, &'static LinkRule)> {
        self.fields().iter().filter_map(|field| Some((field, field.link_rule()?)))
    }

    fn schema(self) -> Option<&'static Field> {
        fields::kinds().iter().find(|field| field.key == self.0)
    }

    /// With its default keys. The start and scenery have none.
    pub fn spec(self) -> Option<&'static Spec> {
        DEFAULT_SPECS.get(self.0)
    }

    pub fn is(self, property: Property) -> bool {
        self.spec().is_some_and(|spec| spec.is(property))
    }

    pub fn spans_cells(self) -> bool {
        self.is(Property::SpansCells)
    }

    /// Whether a signal can come from it, as one does from a lever, or from a creature when it dies.
    pub fn is_switch(self) -> bool {
        self.is(Property::Switch) || self.is(Property::Mortal)
    }

    /// Whether it has a key that reads switches.
    pub fn is_switched(self) -> bool {
        self.link_fields().any(|(_, rule)| rule.is_signal)
    }

    /// Whether it can be either end of a link.
    pub fn can_be_linked(self) -> bool {
        let is_named = |owner: Self| owner.link_fields().any(|(_, rule)| rule.targets.iter().any(|it| it == self.0));
        self.link_fields().next().is_some() || Self::with_tables().any(is_named)
    }

    /// Whether it takes no room, and so may stand in terrain and over other things.
    pub fn is_intangible(self) -> bool {
        self.is(Property::Intangible)
    }

    /// Whether it is an area of the map with nothing in it to see.
    pub fn is_zone(self) -> bool {
        self.is_intangible() && self.spans_cells() && !self.has_path()
    }

    /// Such a thing lies in one row, and turns.
    pub fn has_hinge(self) -> bool {
        self.field("pivot").is_some()
    }

    pub fn has_path(self) -> bool {
        self.field("path").is_some_and(|field| field.value_type == FieldType::Path)
    }

    /// Whether this key says where one of its tables stands, rather than what it is.
    pub fn is_placed_by(self, key: &str) -> bool {
        matches!(key, "glyph" | "at") || key == "size" && self.spans_cells()
    }

    /// What a new one must have in order to load, apart from links.
    pub fn required_keys(self) -> Table {
        let required = self.fields().iter().filter(|field| field.required);
        required.filter_map(|field| Some((field.key.clone(), field.first_value()?))).collect()
    }
}

impl fmt::Display for ItemKind {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.0)
    }
}
