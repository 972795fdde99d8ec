//! What is wrong with a level: the loader's mistake, and things that load but were hardly meant.

use glam::ivec2;
use toml::Spanned;
use toml::de::DeValue;

use super::{Area, Edit, Item, ItemKind, Plan, Spot};
use crate::common::files::{Diagnostic, Source};
use crate::game::level::Tile;
use crate::game::level::spec::Property;
use crate::game::level::spec::Spec;

#[derive(Clone, Debug, PartialEq)]
pub struct Problem {
    /// Whether the game would refuse the level for it.
    pub is_fatal: bool,
    pub text: String,
    pub area: Option<Area>,
    pub spot: Option<Spot>,
    /// An edit that removes the cause, where nothing on the map can.
    pub remedy: Option<Edit>,
}

impl Problem {
    fn warning(text: impl Into<String>, item: Option<&Item>) -> Self {
        let (area, spot) = (item.map(|item| item.area), item.map(Item::spot));
        Self { is_fatal: false, text: text.into(), area, spot, remedy: None }
    }
}

pub fn find(source: &Source, plan: &Plan, diagnostic: Option<&Diagnostic>) -> Vec<Problem> {
    let mut problems: Vec<Problem> =
        diagnostic.map(|diagnostic| locate(diagnostic, source, plan)).into_iter().collect();
    let has = |is: fn(&Spec) -> bool| plan.items.iter().any(|item| item.kind.sample().is_some_and(is));
    if !has(|spec| matches!(spec, Spec::Exit(_))) {
        problems.push(Problem::warning("There is no exit", None));
    }
    let has_key = has(|spec| matches!(spec, Spec::Key(_)));
    let linked: Vec<&str> = plan.items.iter().flat_map(Item::switches).collect();
    for item in &plan.items {
        let is_linked = item.table.as_deref().is_some_and(|name| linked.contains(&name));
        let has_text = item.keys.get("text").and_then(|text| text.as_str()).is_some_and(|text| !text.trim().is_empty());
        let doubt = match item.kind.sample() {
            Some(Spec::Gate(_)) if item.switches().is_empty() => "has no switch",
            Some(Spec::Door(_)) if !has_key => "has no key",
            Some(Spec::Sign(_)) if !has_text => "says nothing",
            Some(spec) if spec.is(Property::Switch) && !is_linked => "works nothing",
            Some(spec) if !spec.is(Property::SpansCells) && plan.tile(item.area.min) == Tile::Ground => {
                "is buried in the ground"
            }
            _ if item.kind == ItemKind::START && is_over_a_drop(item, plan) => "has nothing safe beneath it",
            _ if leaves_the_map(item, plan) => "travels out of the map",
            _ => continue,
        };
        let subject = if item.kind == ItemKind::START { "The" } else { "This" };
        problems.push(Problem::warning(format!("{subject} {} {doubt}", item.kind), Some(item)));
    }
    problems
}

fn is_over_a_drop(start: &Item, plan: &Plan) -> bool {
    let below = (start.area.max.y..plan.bounds().max.y).map(|row| ivec2(start.area.min.x, row));
    let is_solid = |cell| plan.item_at(cell).is_some_and(|item| item.kind != ItemKind::SCENERY);
    let first = below.into_iter().find(|&cell| plan.tile(cell) != Tile::Empty || is_solid(cell));
    first.is_none_or(|cell| plan.tile(cell) == Tile::Spikes)
}

/// The top is open and the bottom is a way to vanish, so only the sides count.
fn leaves_the_map(item: &Item, plan: &Plan) -> bool {
    let is_outside =
        |x: f32| item.area.max.x as f32 + x <= 0.0 || item.area.min.x as f32 + x >= plan.bounds().max.x as f32;
    item.path().iter().any(|offset| is_outside(offset.x))
}

/// Follows a mistake from its place in the text to its place on the map.
fn locate(diagnostic: &Diagnostic, source: &Source, plan: &Plan) -> Problem {
    let (_, cause, help) = diagnostic.parts();
    let mut text = help.map_or(cause.to_owned(), |help| format!("{cause}: {help}")).replace('`', "");
    text.get_mut(..1).into_iter().for_each(str::make_ascii_uppercase);
    let mut problem = Problem { is_fatal: true, ..Problem::warning(text, None) };
    let (Some(at), Ok(root)) = (diagnostic.offset_in(&source.text), source.table()) else { return problem };
    let path = path_to(at, &DeValue::Table(root));
    let table =
        ItemKind::with_tables().find(|kind| path.first().is_some_and(|key| key == kind.name())).zip(path.get(1));
    if path == ["map"] {
        problem.area = cell_at_offset(at, source, plan).map(Area::cell);
    } else if let Some(item) =
        table.and_then(|(kind, name)| plan.items.iter().find(|it| it.kind == kind && it.table.as_ref() == Some(name)))
    {
        (problem.area, problem.spot) = (Some(item.area), Some(item.spot()));
        problem.remedy = (path.len() > 2).then_some(Edit::Setting { path, value: None });
    } else if !path.is_empty() {
        let path = path[..path.len().min(2)].to_vec();
        problem.remedy = Some(Edit::Setting { path, value: None });
    }
    problem
}

/// The keys that lead to the key or value at this offset.
fn path_to(at: usize, value: &DeValue) -> Vec<String> {
    let DeValue::Table(table) = value else { return Vec::new() };
    let found = table.iter().find_map(|(key, value): (_, &Spanned<DeValue>)| {
        let rest = path_to(at, value.get_ref());
        let is_here = !rest.is_empty() || key.span().contains(&at) || value.span().contains(&at);
        is_here.then(|| [vec![key.get_ref().to_string()], rest].concat())
    });
    found.unwrap_or_default()
}

fn cell_at_offset(at: usize, source: &Source, plan: &Plan) -> Option<glam::IVec2> {
    let first_row = source.text.rfind(plan.grid.body().trim_end())?;
    let before = source.text.get(first_row..at)?;
    let column = before.rsplit('\n').next()?.chars().count();
    Some(ivec2(column as i32, before.matches('\n').count() as i32))
}
