//! Names the placed entities and follows each `switch` to the levers and plates that it means.

use std::collections::BTreeMap;

use toml::Spanned;

use super::Thing;
use super::spec::Property;
use super::tables::{EntityTable, Table};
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

pub fn resolve(mut placed: Vec<Placed>, tables: &[Table], source: &Source) -> Result<Vec<Thing>, Diagnostic> {
    placed.sort_by_key(|placed| (placed.cells.min.y as i32, placed.cells.min.x as i32));
    let stems: Vec<&str> = (placed.iter())
        .map(|placed| placed.table.map_or(placed.entity.spec.kind(), |table| tables[table].name.get_ref()))
        .collect();
    let mut switches: BTreeMap<&str, Vec<usize>> = BTreeMap::new();
    let mut copies = vec![0; tables.len()];
    for (index, placed) in placed.iter().enumerate() {
        placed.table.inspect(|&table| copies[table] += 1);
        if placed.entity.spec.is(Property::Switch) {
            switches.entry(stems[index]).or_default().push(index);
        }
    }

    let linker = Linker { placed: &placed, switches, source };
    let mut numbers: BTreeMap<&str, u32> = BTreeMap::new();
    let mut things = Vec::with_capacity(placed.len());
    for (placed, stem) in placed.iter().zip(stems) {
        let name = if placed.table.is_some_and(|table| copies[table] == 1) {
            stem.to_owned()
        } else {
            format!("{stem}#{}", numbers.entry(stem).and_modify(|number| *number += 1).or_insert(1))
        };
        let mut switches = Vec::new();
        for link in &placed.entity.switches {
            switches.extend(linker.follow(link, placed)?);
            if switches.len() > MAX_SWITCHES {
                return Err(source.diagnostic(link.span(), format!("one thing has at most {MAX_SWITCHES} switches")));
            }
        }
        let entity = &placed.entity;
        let spec = entity.spec.clone();
        things.push(Thing { name, cells: placed.cells, clock: entity.clock, rate: entity.rate, spec, switches });
    }
    Ok(things)
}

struct Linker<'a> {
    placed: &'a [Placed],
    /// Every copy of each lever and plate, by its table's name.
    switches: BTreeMap<&'a str, Vec<usize>>,
    source: &'a Source,
}

impl Linker<'_> {
    fn follow(&self, link: &Spanned<String>, from: &Placed) -> Result<&[usize], Diagnostic> {
        let diagnostic = |cause: String| self.source.diagnostic(link.span(), cause);
        let Some(copies) = self.switches.get(link.get_ref().as_str()) else {
            let dangling = diagnostic(format!("no lever or plate is called `{link}`"));
            return Err(dangling.suggest(link.get_ref(), self.switches.keys().copied()));
        };
        let switch = &self.placed[copies[0]];
        if copies.iter().any(|&copy| self.placed[copy].table != switch.table) {
            return Err(diagnostic(format!("both a lever and a plate are called `{link}`")));
        }
        if from.entity.clock.is_taped() && switch.entity.clock != from.entity.clock {
            let cause = format!("`{link}` cannot switch a taped {}", from.entity.spec.kind());
            return Err(diagnostic(cause)
                .help("a tape is fixed when the level loads; only a plate on the same clock can work it"));
        }
        Ok(copies)
    }
}
