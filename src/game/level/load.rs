//! Turns a file into a [`Level`] by placing its tables and built-in glyphs on its map.

use std::collections::BTreeMap;
use std::ops::Range;
use std::path::Path;

use glam::Vec2;
use toml::Spanned;
use toml::de::DeValue;

use super::header::Header;
use super::links::{Linker, Placed};
use super::map::Map;
use super::spec::Property;
use super::spec::Spec;
use super::tables::{self, EntityTable, Placement, Table, TableContents};
use super::{Clock, Level, Need, RunAim, Scenery, Terrain, Thing, Tile, relays};
use crate::common::files::bounds::Pair;
use crate::common::files::{Diagnostic, Source};
use crate::common::geometry::Rect;
use crate::game::config::Pins;
use crate::game::input::{PerSeat, Seat};

/// Where each player starts.
pub const START_GLYPHS: PerSeat<char> = PerSeat(['@', '&']);
const MAX_ENTITIES: usize = 20_000;
/// Taped entities times the tape's seconds. Each is simulated for all of them before the level opens.
const TAPE_BUDGET: f32 = 150_000.0;

impl Level {
    pub fn parse(source: &Source) -> Result<Self, Diagnostic> {
        let mut root = source.table()?;
        let tables = tables::take_all(&mut root, source)?;
        let drawing = source.take::<String>(&mut root, "map")?;
        let needs = source.take::<Vec<Spanned<Need>>>(&mut root, "needs")?.map_or(Vec::new(), Spanned::into_inner);
        let pinned = Pins::take(&mut root, source)?;
        if let Some(window) = root.get("window").filter(|_| pinned.has("rewind.window")) {
            return Err(source.diagnostic(window.span(), "give either `window` or `rewind.window`, not both"));
        }
        let tape_key = root.get_key_value("tape").map(|(key, _)| key.span());
        let [powers_span, clock_span] = ["powers", "clock"].map(|key| root.get(key).map_or(0..0, Spanned::span));
        let taken = [Spec::KINDS, &Pins::TABLES, &[tables::SCENERY, "format", "map", "needs"]].concat();
        let mut header: Header = source.value(Spanned::new(0..0, DeValue::Table(root)), &taken)?;
        header.powers.sort();
        header.powers.dedup();
        let drawing = drawing.ok_or_else(|| source.diagnostic(0..0, "the level has no `map`"))?;

        let mut layout = Layout::new(Map::read(&drawing, source)?, &tables, source);
        layout.place_glyphs()?;
        layout.place_coordinates()?;
        let no_start = || source.diagnostic(drawing.span(), "the map has no start").help("draw an `@` in it");
        let (start, partner_start) = (layout.start(Seat::First)?.ok_or_else(no_start)?, layout.start(Seat::Second)?);
        if partner_start.is_some() {
            layout.refuse_what_follows_one_player(&header, powers_span, clock_span)?;
        }
        layout.placed.sort_by_key(|placed| (placed.cells.min.y as i32, placed.cells.min.x as i32));
        layout.refuse_a_second_keepsake()?;
        let linker = Linker::new(&layout.placed, &tables, source);
        let things = linker.things()?;
        let carried = |&(scenery, carrier): &(Scenery, Option<&Spanned<String>>)| {
            Ok(Scenery { rides: carrier.map(|name| linker.carrier(name)).transpose()?, ..scenery })
        };
        let file_stem = || Path::new(&source.name).file_stem().unwrap_or_default().to_string_lossy().into_owned();
        let level = Self {
            name: header.name.unwrap_or_else(file_stem),
            theme: header.theme,
            indoors: header.indoors,
            hour: header.hour,
            hints: header.hints,
            powers: header.powers,
            needs: needs.iter().map(|need| *need.get_ref()).collect(),
            health: header.health,
            window: header.window,
            pinned,
            fastest_rewind: header.fastest_rewind,
            clock: header.clock,
            tape: header.tape,
            start,
            partner_start,
            relays: relays::order(&things).map_err(|relays| layout.refuse_loop(&relays, &things))?,
            riders: (0..things.len()).filter(|&index| things[index].rides.is_some()).collect(),
            things,
            scenery: layout.scenery.iter().map(carried).collect::<Result<_, Diagnostic>>()?,
            terrain: layout.terrain,
            aim: RunAim::Shards,
        };
        level.check_tape_budget(tape_key.unwrap_or(drawing.span()), source)?;
        level.check_needs("the level", &needs, source)?;
        for table in &tables {
            if let TableContents::Entity(entity) = &table.body {
                let subject = if matches!(entity.spec, Spec::Keepsake(_)) { "keepsake" } else { "shard" };
                level.check_needs(&format!("for this {subject} the level"), &entity.needs, source)?;
            }
        }
        Ok(level)
    }

    fn check_tape_budget(&self, span: Range<usize>, source: &Source) -> Result<(), Diagnostic> {
        let (count, seconds) = (self.count_on(Clock::Place) + self.count_on(Clock::Reversed), self.tape.seconds);
        if count as f32 * seconds <= TAPE_BUDGET {
            return Ok(());
        }
        let cause =
            format!("{count} taped things and shots for {seconds} s are past the limit of {TAPE_BUDGET} thing-seconds");
        let longest = (TAPE_BUDGET / count as f32 * 10.0).floor() / 10.0;
        Err(source
            .diagnostic(span, cause)
            .help(format!("tape fewer things, or set `tape.seconds` to {longest} or less")))
    }

    fn check_needs(&self, subject: &str, needs: &[Spanned<Need>], source: &Source) -> Result<(), Diagnostic> {
        let Some(need) = needs.iter().find(|need| !self.has(*need.get_ref())) else { return Ok(()) };
        let lack = match need.get_ref() {
            need if need.power().is_some() => "is not among its `powers`",
            Need::Partner => "has no `&` in the map to start at",
            _ => "is no thing's `clock`",
        };
        Err(source.diagnostic(need.span(), format!("{subject} needs `{}`, which {lack}", need.get_ref().name())))
    }
}

struct Layout<'a> {
    source: &'a Source,
    tables: &'a [Table],
    map: Map<'a>,
    terrain: Terrain,
    starts: PerSeat<Option<(i32, i32)>>,
    placed: Vec<Placed>,
    /// Each with the name of its carrier.
    scenery: Vec<(Scenery, Option<&'a Spanned<String>>)>,
}

impl<'a> Layout<'a> {
    fn new(map: Map<'a>, tables: &'a [Table], source: &'a Source) -> Self {
        let terrain = Terrain::empty(map.width, map.height);
        Self { source, tables, map, terrain, starts: PerSeat::default(), placed: Vec::new(), scenery: Vec::new() }
    }

    /// A save notes only whether a level's keepsake was found.
    fn refuse_a_second_keepsake(&self) -> Result<(), Diagnostic> {
        let mut keepsakes = self.placed.iter().filter(|placed| matches!(placed.entity.spec, Spec::Keepsake(_)));
        let Some(table) = keepsakes.nth(1).and_then(|second| second.table) else { return Ok(()) };
        Err(self.source.diagnostic(self.tables[table].name.span(), "a level can hold only one keepsake"))
    }

    /// The table that claims each glyph.
    fn claims(&self) -> Result<BTreeMap<char, (usize, &'a Spanned<char>)>, Diagnostic> {
        let mut claims = BTreeMap::new();
        for (index, table) in self.tables.iter().enumerate() {
            if let Placement::Glyph(glyph) = &table.placement
                && let Some((other, _)) = claims.insert(*glyph.get_ref(), (index, glyph))
            {
                let cause = format!("`{glyph}` is the glyph of `{}` too", self.tables[other].name);
                return Err(self.source.diagnostic(glyph.span(), cause));
            }
        }
        Ok(claims)
    }

    fn place_glyphs(&mut self) -> Result<(), Diagnostic> {
        let claims = self.claims()?;
        let mut undrawn = claims.clone();
        for row in 0..self.map.height {
            for column in 0..self.map.width {
                let glyph = self.map.glyph(column, row);
                if let Some(&(table, _)) = claims.get(&glyph) {
                    undrawn.remove(&glyph);
                    let spans = matches!(&self.tables[table].body, TableContents::Entity(entity) if entity.spec.is(Property::SpansCells));
                    let cells = self.cells_at(column, row, spans)?;
                    self.place_table(table, cells)?;
                } else {
                    self.place_built_in(glyph, column, row)?;
                }
            }
        }
        match undrawn.into_values().next() {
            Some((_, glyph)) => Err(self.source.diagnostic(glyph.span(), format!("`{glyph}` is not drawn in the map"))),
            None => Ok(()),
        }
    }

    fn cells_at(&mut self, column: i32, row: i32, spans: bool) -> Result<Rect, Diagnostic> {
        if spans { self.map.take_block(column, row) } else { Ok(Rect::cell(column, row)) }
    }

    fn place_built_in(&mut self, glyph: char, column: i32, row: i32) -> Result<(), Diagnostic> {
        if let Some(tile) = Tile::from_glyph(glyph) {
            self.terrain.set(column, row, tile);
        } else if let Some(spec) = Spec::from_glyph(glyph) {
            let cells = self.cells_at(column, row, spec.is(Property::SpansCells))?;
            self.placed.push(Placed { cells, table: None, entity: EntityTable::plain(spec) });
        } else if let Some(seat) = Seat::BOTH.into_iter().find(|&seat| START_GLYPHS[seat] == glyph) {
            if self.starts[seat].replace((column, row)).is_some() {
                let diagnostic = self.map.diagnostic(column, row, "the map has a second start".into());
                return Err(diagnostic.help("draw one `@`, and for a second player one `&`"));
            }
        } else {
            let diagnostic = self.map.diagnostic(column, row, format!("unknown glyph `{}`", glyph.escape_debug()));
            return Err(diagnostic.help(if glyph.is_alphanumeric() {
                format!("claim it in a table, with glyph = \"{glyph}\"")
            } else {
                r"the built-in glyphs are . # = / \ H ^ @ & E * k D c w".to_owned()
            }));
        }
        self.check_count()
    }

    fn place_coordinates(&mut self) -> Result<(), Diagnostic> {
        for (index, table) in self.tables.iter().enumerate() {
            let Placement::At { cell, size } = &table.placement else { continue };
            let whole = |pair: &Spanned<Pair>, least: f32| {
                let Pair(numbers) = *pair.get_ref();
                let fits = numbers == numbers.round() && numbers.min_element() >= least;
                let cause = || format!("expected two whole numbers, each {least} or more");
                fits.then_some(numbers).ok_or_else(|| self.source.diagnostic(pair.span(), cause()))
            };
            let min = whole(cell, 0.0)?;
            let cells = Rect { min, max: min + size.as_ref().map_or(Ok(Vec2::ONE), |size| whole(size, 1.0))? };
            if self.map.bounds().union(cells) != self.map.bounds() {
                let cause = format!("this is outside the map, which is {} by {}", self.map.width, self.map.height);
                return Err(self.source.diagnostic(cell.span(), cause).help("columns and rows count from 0"));
            }
            self.place_table(index, cells)?;
        }
        Ok(())
    }

    fn place_table(&mut self, table: usize, cells: Rect) -> Result<(), Diagnostic> {
        if let TableContents::Entity(entity) = &self.tables[table].body
            && let Some(fault) = entity.spec.fault(cells)
        {
            return Err(self.source.diagnostic(self.tables[table].name.span(), fault));
        }
        match &self.tables[table].body {
            TableContents::Entity(entity) => {
                self.placed.push(Placed { cells, table: Some(table), entity: entity.clone() })
            }
            &TableContents::Scenery { piece, front, ref rides } => {
                let foot = Vec2::new(cells.centre().x, cells.max.y);
                self.scenery.push((Scenery { piece, foot, front, rides: None }, rides.as_ref()))
            }
        }
        self.check_count()
    }

    fn refuse_loop(&self, relays: &[usize], things: &[Thing]) -> Diagnostic {
        const MAX_NAMED: usize = 8;
        let names: Vec<String> = relays.iter().take(MAX_NAMED).map(|&it| format!("`{}`", things[it].name)).collect();
        let rest = if relays.len() > MAX_NAMED { "others, which read" } else { "" };
        let cause = format!("a loop of relays has no delay: {} reads {rest}", names.join(" reads "));
        let first = &self.placed[relays[0]].entity.switches[0];
        let diagnostic = self.source.diagnostic(first.span(), format!("{} {}", cause.trim_end(), names[0]));
        diagnostic.help("give one of them a `delay`; a relay that is to stay on takes once = true")
    }

    fn check_count(&self) -> Result<(), Diagnostic> {
        if self.placed.len() + self.scenery.len() > MAX_ENTITIES {
            let cause = format!("the level has more entities than the limit of {MAX_ENTITIES}");
            return Err(self.source.diagnostic(self.map.span.clone(), cause));
        }
        Ok(())
    }

    fn start(&self, seat: Seat) -> Result<Option<Rect>, Diagnostic> {
        let Some((column, row)) = self.starts[seat] else { return Ok(None) };
        if matches!(self.terrain.tile(column, row - 1), Tile::Ground | Tile::SlopeUp | Tile::SlopeDown) {
            let diagnostic = self.map.diagnostic(column, row, "the player does not fit here".into());
            let glyph = START_GLYPHS[seat];
            return Err(
                diagnostic.help(format!("the player is 1.4 tiles tall, so leave the cell above `{glyph}` free"))
            );
        }
        Ok(Some(Rect::cell(column, row)))
    }

    fn refuse_what_follows_one_player(
        &self,
        header: &Header,
        powers_span: Range<usize>,
        clock_span: Range<usize>,
    ) -> Result<(), Diagnostic> {
        let power = header.powers.iter().find(|power| power.follows_one_player());
        let is_on_place =
            |table: &&Table| matches!(&table.body, TableContents::Entity(entity) if entity.clock == Clock::Place);
        let place = (self.tables.iter().find(is_on_place).map(|table| table.name.span()))
            .or((header.clock == Clock::Place).then_some(clock_span));
        let (span, what) = match (power, place) {
            (Some(power), _) => (powers_span, format!("`{}`", power.name())),
            (None, Some(span)) => (span, "the place clock".to_owned()),
            (None, None) => return Ok(()),
        };
        let cause = format!("a level for two cannot have {what}, which follows one player");
        Err(self.source.diagnostic(span, cause).help("take that out, or take the `&` out of the map"))
    }
}
