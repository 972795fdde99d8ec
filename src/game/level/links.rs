//! Names the placed entities, and follows each `switch` and `rides` to what it means.

use std::collections::BTreeMap;
use std::sync::Arc;

use toml::Spanned;

use super::spec::Property;
use super::tables::{EntityTable, Table, kinds_that_are};
use super::ties::tie_ropes;
use super::{Link, Thing};
use crate::common::files::{Diagnostic, Source};
use crate::common::geometry::Rect;

/// A gate keeps its switches' last states in the bits of one word.
pub const MAX_SWITCHES: usize = 32;

/// An entity with its place, before its links are followed.
pub struct Placed {
    pub cells: Rect,
    /// An index into the tables, unless a built-in glyph placed it.
    pub table: Option<usize>,
    pub entity: EntityTable,
}

/// A switch as a level writes it: `NAME` or `NAME <= HEALTH`, with or without `not` before it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LinkText<'a> {
    pub negated: bool,
    pub name: &'a str,
    pub health: Option<&'a str>,
}

impl<'a> LinkText<'a> {
    pub fn parse(text: &'a str) -> Self {
        let rest = text.strip_prefix("not ");
        let (negated, rest) = (rest.is_some(), rest.unwrap_or(text));
        let (name, health) = rest.split_once("<=").map_or((rest, None), |(name, health)| (name, Some(health.trim())));
        Self { negated, name: name.trim(), health }
    }
}

/// Every copy of each table that has some property, by the table's name.
type Copies<'a> = BTreeMap<&'a str, Named>;

struct Named {
    things: Arc<[usize]>,
    /// A thing of another table with the same name.
    namesake: Option<usize>,
}

pub struct Linker<'a> {
    /// In reading order.
    placed: &'a [Placed],
    stems: Vec<&'a str>,
    switches: Copies<'a>,
    creatures: Copies<'a>,
    carriers: Copies<'a>,
    source: &'a Source,
}

impl<'a> Linker<'a> {
    pub fn new(placed: &'a [Placed], tables: &'a [Table], source: &'a Source) -> Self {
        let stems: Vec<&str> = (placed.iter())
            .map(|placed| placed.table.map_or(placed.entity.spec.kind(), |table| tables[table].name.get_ref()))
            .collect();
        let [switches, creatures, carriers] = [Property::Switch, Property::Mortal, Property::Carrier].map(|property| {
            let mut copies: BTreeMap<&str, Vec<usize>> = BTreeMap::new();
            for index in (0..placed.len()).filter(|&index| placed[index].entity.spec.is(property)) {
                copies.entry(stems[index]).or_default().push(index);
            }
            let named = |things: Vec<usize>| Named {
                namesake: things.iter().copied().find(|&copy| placed[copy].table != placed[things[0]].table),
                things: things.into(),
            };
            copies.into_iter().map(|(name, things)| (name, named(things))).collect()
        });
        Self { placed, stems, switches, creatures, carriers, source }
    }

    pub fn things(&self) -> Result<Vec<Thing>, Diagnostic> {
        let mut copies: BTreeMap<usize, u32> = BTreeMap::new();
        self.placed.iter().filter_map(|placed| placed.table).for_each(|table| *copies.entry(table).or_default() += 1);
        let mut numbers: BTreeMap<&str, u32> = BTreeMap::new();
        let mut things = Vec::with_capacity(self.placed.len());
        for (Placed { cells, table, entity }, &stem) in self.placed.iter().zip(&self.stems) {
            let name = if table.is_some_and(|table| copies[&table] == 1) {
                stem.to_owned()
            } else {
                format!("{stem}#{}", numbers.entry(stem).and_modify(|number| *number += 1).or_insert(1))
            };
            let mut switches = Vec::new();
            for text in &entity.switches {
                switches.extend(self.follow(text, entity)?);
                if switches.len() > MAX_SWITCHES {
                    let cause = format!("one thing has at most {MAX_SWITCHES} switches");
                    return Err(self.source.diagnostic(text.span(), cause));
                }
            }
            let rides = entity.rides.as_ref().map(|name| self.carrier_of(entity, name)).transpose()?;
            let EntityTable { clock, rate, any_switch, .. } = *entity;
            let thing = Thing::new(name, *cells, entity.spec.clone());
            things.push(Thing { clock, rate, switches, any_switch, rides, ..thing });
        }
        tie_ropes(&mut things, self.placed.iter().map(|placed| placed.entity.holds.as_ref()), self.source)?;
        Ok(things)
    }

    /// Each copy of a lever, plate, relay or region is a switch of its own. All the creatures of a table are one.
    fn follow(&self, text: &Spanned<String>, from: &EntityTable) -> Result<Vec<Link>, Diagnostic> {
        let diagnostic = |cause: String| self.source.diagnostic(text.span(), cause);
        let whole = text.get_ref().as_str();
        let LinkText { negated, name, health } = match self.switches.contains_key(whole) {
            true => LinkText { negated: false, name: whole, health: None },
            false => LinkText::parse(whole),
        };
        let (switch, creature) = (self.switches.get(name), self.creatures.get(name));
        let Some(named) = (if health.is_some() { creature.or(switch) } else { switch.or(creature) }) else {
            let dangling = diagnostic(format!("no lever, plate, relay, region or creature is called `{name}`"));
            return Err(dangling.suggest(name, self.switches.keys().chain(self.creatures.keys()).copied()));
        };
        let switch = self.only_table(named, name).map_err(diagnostic)?;
        if from.clock.is_taped() && switch.clock != from.clock {
            return Err(diagnostic(format!("`{name}` cannot switch a taped {}", from.spec.kind()))
                .help("a tape is fixed when the level loads; only a switch on the same clock can work it"));
        }
        if switch.spec.is(Property::Mortal) {
            let mark = health.unwrap_or("0").parse().ok().filter(|mark| (0.0..=1000.0).contains(mark));
            let mark: f32 = mark.ok_or_else(|| diagnostic("expected a health from 0 to 1000 after `<=`".into()))?;
            Ok(vec![Link { things: named.things.clone(), health: Some(mark), negated }])
        } else if health.is_some() {
            Err(diagnostic(format!("`{name}` is a {}, which has no health", switch.spec.kind())))
        } else {
            Ok(named.things.iter().map(|&copy| Link { things: [copy].into(), health: None, negated }).collect())
        }
    }

    fn only_table(&self, named: &Named, name: &str) -> Result<&'a EntityTable, String> {
        let first = &self.placed[named.things[0]].entity;
        let other = named.namesake.map(|other| self.placed[other].entity.spec.kind());
        other.map_or(Ok(first), |other| Err(format!("both a {} and a {other} are called `{name}`", first.spec.kind())))
    }

    pub fn carrier(&self, name: &Spanned<String>) -> Result<usize, Diagnostic> {
        let diagnostic = |cause: String| self.source.diagnostic(name.span(), cause);
        let Some(named) = self.carriers.get(name.get_ref().as_str()) else {
            return Err(diagnostic(format!("nothing that can be ridden is called `{name}`"))
                .help(format!("these can be: {}", kinds_that_are(Property::Carrier)))
                .suggest(name.get_ref(), self.carriers.keys().copied()));
        };
        let carrier = self.only_table(named, name.get_ref()).map_err(diagnostic)?;
        if named.things.len() > 1 {
            return Err(diagnostic(format!("`{name}` is drawn in {} places", named.things.len()))
                .help("give the one that is ridden a table of its own"));
        }
        if let Some(further) = &carrier.rides {
            return Err(diagnostic(format!("`{name}` is a rider itself")).help(format!("it rides on `{further}`")));
        }
        Ok(named.things[0])
    }

    fn carrier_of(&self, rider: &EntityTable, name: &Spanned<String>) -> Result<usize, Diagnostic> {
        let index = self.carrier(name)?;
        let (carrier, kind) = (&self.placed[index].entity, rider.spec.kind());
        let diagnostic = |cause: String| self.source.diagnostic(name.span(), cause);
        if rider.spec.is(Property::Bulky) && !carrier.spec.is(Property::Unstoppable) {
            return Err(diagnostic(format!("a {kind} would get in the way of a {}", carrier.spec.kind()))
                .help(format!("it can ride on these: {}", kinds_that_are(Property::Unstoppable))));
        }
        // What these do depends on where they are, and a tape is recorded without the other clocks.
        let acts = [Property::Bulky, Property::Switch, Property::Unstoppable].into_iter().any(|it| rider.spec.is(it))
            || rider.holds.is_some();
        if acts && rider.clock.is_taped() && rider.clock != carrier.clock {
            return Err(diagnostic(format!("a taped {kind} can ride only on something with the same clock")));
        }
        Ok(index)
    }
}
