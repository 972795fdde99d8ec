//! Reads the `[kind.name]` tables.

use std::ops::Range;

use schemars::JsonSchema;
use serde::Deserialize;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::spec::Property;
use super::spec::Spec;
use super::{Clock, Need, SceneryPiece};
use crate::common::files::bounds::{Pair, Within};
use crate::common::files::{Diagnostic, Source};

pub const SCENERY: &str = "scenery";
const SHARED_KEYS: [&str; 9] = ["glyph", "at", "size", "clock", "rate", "switch", "any", "all", "rides"];

pub struct Table {
    pub name: Spanned<String>,
    pub placement: Placement,
    pub body: TableContents,
}

pub enum Placement {
    Glyph(Spanned<char>),
    At { cell: Spanned<Pair>, size: Option<Spanned<Pair>> },
}

pub enum TableContents {
    Entity(EntityTable),
    Scenery { piece: SceneryPiece, front: bool, rides: Option<Spanned<String>> },
}

#[derive(Clone)]
pub struct EntityTable {
    pub spec: Spec,
    pub clock: Clock,
    pub rate: f32,
    pub switches: Vec<Spanned<String>>,
    pub any_switch: bool,
    pub rides: Option<Spanned<String>>,
    /// A rope's `holds` again, with its place in the file.
    pub holds: Option<Spanned<String>>,
    /// A shard's or a keepsake's `needs` again, with their places in the file.
    pub needs: Vec<Spanned<Need>>,
}

impl EntityTable {
    pub fn plain(spec: Spec) -> Self {
        let clock = if spec.is(Property::AlwaysImmune) { Clock::Immune } else { Clock::World };
        Self {
            spec,
            clock,
            rate: 1.0,
            switches: Vec::new(),
            any_switch: false,
            rides: None,
            holds: None,
            needs: Vec::new(),
        }
    }
}

#[derive(Deserialize, JsonSchema)]
pub struct Rate(#[serde(with = "Within::<0, 8>")] f32);

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct SceneryKeys {
    /// What it is, unless the table's own name says so.
    #[schemars(with = "SceneryPiece", default)]
    piece: Option<SceneryPiece>,
    /// Whether it stands in front of the play. It thins while the player is behind it.
    #[serde(default)]
    front: bool,
}

/// Takes every entity and scenery table out of the file's root, sorted by kind and name.
pub fn take_all(root: &mut DeTable, source: &Source) -> Result<Vec<Table>, Diagnostic> {
    let mut tables = Vec::new();
    for kind in Spec::KINDS.iter().chain([&SCENERY]) {
        let Some(group) = root.remove(*kind) else { continue };
        let unnamed =
            |span| source.diagnostic(span, format!("each {kind} needs a table with a name, as in [{kind}.first]"));
        let span = group.span();
        let DeValue::Table(group) = group.into_inner() else { return Err(unnamed(span)) };
        let mut group: Vec<_> = group.into_iter().collect();
        group.sort_by(|a, b| a.0.cmp(&b.0));
        for (name, keys) in group {
            let DeValue::Table(keys) = keys.into_inner() else { return Err(unnamed(name.span())) };
            tables.push(read(kind, Spanned::new(name.span(), name.into_inner().into_owned()), keys, source)?);
        }
    }
    Ok(tables)
}

fn read(kind: &str, name: Spanned<String>, mut keys: DeTable, source: &Source) -> Result<Table, Diagnostic> {
    let glyph = source.take::<String>(&mut keys, "glyph")?;
    let (cell, size) = (source.take(&mut keys, "at")?, keys.remove("size"));
    let body = if kind == SCENERY {
        read_scenery(&name, keys, source)?
    } else {
        TableContents::Entity(read_entity(kind, name.span(), keys, source)?)
    };
    if let Some(size) = &size
        && (cell.is_none() || !matches!(&body, TableContents::Entity(entity) if entity.spec.is(Property::SpansCells)))
    {
        let diagnostic = source.diagnostic(size.span(), "`size` goes with `at`, on a kind that can span several cells");
        let is_creature = matches!(&body, TableContents::Entity(entity) if entity.spec.is(Property::Mortal));
        return Err(if is_creature {
            diagnostic.help("a creature takes a `scale`, as in scale = 2")
        } else {
            diagnostic
        });
    }
    let size = size.map(|size| source.value(size, &[])).transpose()?;
    let placement = match (glyph, cell) {
        (Some(glyph), None) => Placement::Glyph(one_letter(&glyph, source)?),
        (None, Some(cell)) => Placement::At { cell, size },
        (Some(_), Some(cell)) => return Err(source.diagnostic(cell.span(), "give either `glyph` or `at`, not both")),
        (None, None) => {
            let diagnostic = source.diagnostic(name.span(), format!("this {kind} has no place"));
            return Err(diagnostic.help("give it a `glyph` that is drawn in the map, or `at = [column, row]`"));
        }
    };
    Ok(Table { name, placement, body })
}

fn one_letter(glyph: &Spanned<String>, source: &Source) -> Result<Spanned<char>, Diagnostic> {
    match glyph.get_ref().chars().collect::<Vec<_>>()[..] {
        [letter] if letter.is_alphanumeric() => Ok(Spanned::new(glyph.span(), letter)),
        _ => Err(source.diagnostic(glyph.span(), "a glyph is one letter or digit")),
    }
}

/// `[scenery.tree]` is a tree unless it names another `piece`.
fn read_scenery(name: &Spanned<String>, mut keys: DeTable, source: &Source) -> Result<TableContents, Diagnostic> {
    let rides = source.take(&mut keys, "rides")?;
    let keys: SceneryKeys = source.value(Spanned::new(name.span(), DeValue::Table(keys)), &["glyph", "at", "rides"])?;
    let named = || source.value(Spanned::new(name.span(), DeValue::String(name.get_ref().into())), &[]);
    Ok(TableContents::Scenery { piece: keys.piece.map_or_else(named, Ok)?, front: keys.front, rides })
}

fn read_entity(
    kind: &str,
    header: Range<usize>,
    mut keys: DeTable,
    source: &Source,
) -> Result<EntityTable, Diagnostic> {
    let clock = source.take::<Clock>(&mut keys, "clock")?;
    let rate = source.take::<Rate>(&mut keys, "rate")?;
    let links = ["switch", "any", "all"].map(|key| Some((key, keys.remove(key)?)));
    let rides = source.take::<String>(&mut keys, "rides")?;
    let holds = keys.get("holds").cloned();
    let needs = keys.get("needs").cloned();
    let spec = Spec::read(kind, Spanned::new(header.clone(), DeValue::Table(keys)), &SHARED_KEYS, source)?;

    let mut entity = EntityTable::plain(spec);
    entity.holds = holds.map(|holds| source.value(holds, &[])).transpose()?;
    entity.needs = needs.map_or(Ok(Vec::new()), |needs| source.value(needs, &[]))?;
    entity.rate = rate.map_or(entity.rate, |rate| rate.get_ref().0);
    if let Some(clock) = clock {
        if entity.spec.is(Property::AlwaysImmune) && *clock.get_ref() != Clock::Immune {
            return Err(source.diagnostic(clock.span(), format!("a {kind} is always immune")));
        }
        if clock.get_ref().is_taped() && entity.spec.is(Property::AnswersThePlayer) {
            let diagnostic = source.diagnostic(clock.span(), format!("a taped {kind} could never answer the player"));
            return Err(diagnostic.help("put it on the `world` or the `immune` clock"));
        }
        entity.clock = clock.into_inner();
    }
    for (place, (key, names)) in links.into_iter().flatten().enumerate() {
        let refusal = source.diagnostic(names.span(), format!("a {kind} has no `{key}`"));
        match (key, entity.spec.is(Property::Combines)) {
            ("switch", true) => return Err(refusal.help("it names its switches in `any` or `all`")),
            ("switch", false) if !entity.spec.is(Property::Switched) => {
                return Err(refusal.help(format!("these have one: {}", kinds_that_are(Property::Switched))));
            }
            ("any" | "all", false) => return Err(refusal.help("a relay has, and can be named as a `switch`")),
            _ if place > 0 => return Err(source.diagnostic(names.span(), "give either `any` or `all`, not both")),
            _ => entity.any_switch = key == "any",
        }
        entity.switches = match names.get_ref() {
            DeValue::Array(_) => source.value(names, &[])?,
            _ => vec![source.value(names, &[])?],
        };
    }
    if let Some(rides) = &rides {
        if !entity.spec.is(Property::Rider) {
            let refusal = source.diagnostic(rides.span(), format!("a {kind} cannot ride"));
            return Err(refusal.help(format!("these can: {}, scenery", kinds_that_are(Property::Rider))));
        }
        if !entity.spec.path().is_empty() {
            return Err(source.diagnostic(rides.span(), "give either `path` or `rides`, not both"));
        }
    }
    Ok(EntityTable { rides, ..entity })
}

pub fn kinds_that_are(property: Property) -> String {
    Spec::defaults().filter(|spec| spec.is(property)).map(|spec| spec.kind()).collect::<Vec<_>>().join(", ")
}
