//! Any edits at all, to files of any spelling.

use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;

use super::saving::{Desk, spellings};
use super::*;
use crate::common::files::TOML_LIMIT;
use crate::game::level::{Level, Tile};
use crate::game::sim::Sim;
use crate::tools::editor::model::fields::{self, FieldType};
use crate::tools::editor::model::values::path_value;
use crate::tools::editor::model::{Item, LevelLayout, LinkRole, PendingLink, fresh_level};

/// Every other way to write a table, a map of spaces, and a claim on the ladder's letter.
const ODD: &str = "lever.one.glyph = 'a' # dotted\nplate = { two = { at = [0, 1], size = [2, 1] } }\n\
    map = \"\"\"  \n\n   é  H  aa\n @ é *  DD   \n#####  ####\n\"\"\"\n[tape]\nseconds = 1\n\
    [gate.'a gate']\nglyph = 'é'\nswitch = ['one', 'two']\n[scenery.tree]\nglyph = 'H'";

/// Raw choices, which become an edit once the layout is known.
type Choices = (u8, [Index; 4], [i32; 4]);

fn edit(layout: &LevelLayout, (choice, [first, second, third, fourth], [x, y, u, v]): Choices) -> Edit {
    let (item, other) = (first.get(&layout.items), second.get(&layout.items));
    let (from, by) = (layout.bounds().nearest(ivec2(x, y / 2)), ivec2(u, v));
    let area = Area::between(from, layout.bounds().nearest(from + by));
    let tile = Tile::from_glyph(*third.get(&['.', '#', '=', '/', '\\', 'H', '^'])).unwrap();
    let chosen = if third.index(3) == 0 { Selection::of_all_in(area, layout) } else { Selection::of(item.id()) };
    let value = |field: &fields::Field| match &field.value_type {
        FieldType::Flag => Some((u > 0).into()),
        FieldType::Number(range) => Some(range.value(f64::from(u))),
        FieldType::OneOf(choices) => Some(fourth.get(choices).word.as_str().into()),
        FieldType::Text => Some("a \"quote\", a 'quote',\n# and no comment".into()),
        FieldType::Lines => Some(vec!["a hint"; u.unsigned_abs() as usize].into()),
        FieldType::Path => path_value(&vec![by.as_vec2() / 2.0; x as usize % 4]),
        _ => None,
    };
    let find = |is: fn(ItemKind) -> bool, or: &Item| {
        layout.items.iter().cycle().skip(x as usize).take(99).find(|it| is(it.kind)).unwrap_or(or).id()
    };
    match (choice, chosen.copy(layout), item.kind.fields()) {
        (0..3, ..) => {
            let template = fourth.get(&Template::all()).clone();
            let row = Area { max: area.max.with_y(area.min.y + 1), ..area };
            let area = if template.kind.has_hinge() { row } else { area };
            Edit::Place(template.item(if template.kind.spans_cells() { area } else { Area::cell(from) }))
        }
        (3..5, ..) => Edit::Move { what: chosen, by },
        (5, Some(clip), _) => Edit::Paste { clip, by },
        (6, ..) => Edit::Delete(chosen),
        (7..9, _, fields @ [_, ..]) => {
            let field = third.get(fields);
            Edit::Set { ids: vec![item.id()], key: field.key.clone(), value: value(field) }
        }
        (9, ..) => {
            let field = third.get(fields::of_level());
            Edit::Setting { path: vec![field.key.clone()], value: value(field) }
        }
        (10, ..) => {
            let pending = PendingLink { from: vec![find(ItemKind::can_be_linked, item)], role: LinkRole::Any };
            let mut others = layout.items.iter().cycle().skip(y as usize).take(99);
            others.find_map(|it| pending.edit_for(it, layout)).unwrap_or(link(item.id(), "switch", other.id()))
        }
        (11, ..) => Edit::Rename { id: item.id(), name: format!("naïve {u}") },
        (12, ..) => Edit::Reshape { id: find(ItemKind::spans_cells, item), area },
        (13, ..) => Edit::Resize(Area { min: by / 2, max: layout.bounds().max + ivec2(x - 6, y - 6) / 2 }),
        (14, ..) => Edit::Flood { cell: from, tile },
        _ => Edit::Paint { areas: vec![area], tile },
    }
}

/// What each edit promises about the items, worked out without the text.
fn expected_items(layout: &LevelLayout, edit: &Edit) -> Vec<(ItemKind, Area)> {
    let mut items: Vec<Item> = layout.items.clone();
    // A rope goes with its load.
    let keep = |stays: &dyn Fn(&Item) -> bool| -> Vec<Item> {
        let has_its_load = |it: &Item| layout.links_of(it).all(|link| !link.field.required || stays(link.target));
        layout.items.iter().filter(|it| stays(it) && has_its_load(it)).cloned().collect()
    };
    match edit {
        Edit::Place(new) => {
            items.retain(|item| !(new.kind.is_start() && item.kind == new.kind));
            items.push(new.clone());
        }
        Edit::Move { what, by } => {
            items.iter_mut().filter(|item| what.ids.contains(&item.id())).for_each(|item| *item = item.shifted(*by))
        }
        Edit::Reshape { id, area } => items.iter_mut().filter(|it| it.id() == *id).for_each(|it| it.area = *area),
        Edit::Paste { clip, by } => {
            items.extend(clip.items.iter().filter(|it| !it.kind.is_start()).map(|it| it.shifted(*by)))
        }
        Edit::Delete(what) => items = keep(&|item| item.kind == ItemKind::START || !what.ids.contains(&item.id())),
        Edit::Resize(area) => {
            items = keep(&|it| area.encloses(it.area)).iter().map(|it| it.shifted(-area.min)).collect()
        }
        _ => {}
    }
    outlines(&items)
}

fn outlines(items: &[Item]) -> Vec<(ItemKind, Area)> {
    let mut outlines: Vec<_> = items.iter().map(|item| (item.kind, item.area)).collect();
    outlines.sort_by_key(|(kind, area)| (*kind, area.min.to_array()));
    outlines
}

/// What the editor shows is what the game loads.
pub fn assert_preview_matches(layout: &LevelLayout, level: &Level) {
    let summary = |level: &Level| {
        let describe = |it: &crate::game::level::Thing| {
            format!("{:?}", (it.cells, it.spec.kind(), it.spec.path(), it.clock, it.rate))
        };
        let scenery = level.scenery.iter().map(|it| format!("{it:?}"));
        let mut all: Vec<String> = level.things.iter().map(describe).chain(scenery).collect();
        all.sort();
        (all, level.terrain.clone(), level.start, level.partner_start, level.theme)
    };
    assert_eq!(summary(&layout.preview_level()), summary(level));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 150, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_edits_undo_to_the_original_bytes_and_redo_to_the_edited_level(
        (file, spelling) in (0..3usize, 0..5usize),
        choices in prop::collection::vec(((0..16u8, any::<[Index; 4]>(), [0..14, 0..14, -4..5, -3..4]), any::<bool>()), 1..30),
    ) {
        let original = spellings([MILL, ODD, &fresh_level("new".as_ref())][file])[spelling].clone();
        let desk = Desk::with(&original);
        let (mut store, mut document) = desk.open();
        prop_assert!(document.version().level.is_some());
        for (choice, ends_the_drag) in choices {
            let before = document.version().clone();
            let edit = edit(&before.layout, choice);
            match document.extend(&edit) {
                Ok(()) => prop_assert_eq!(outlines(&document.layout().items), expected_items(&before.layout, &edit), "{:?}\n{}\n{}", edit, before.source.text, document.text()),
                Err(refusal) => prop_assert!(document.text() == before.source.text && !refusal.contains("break"), "{refusal}: {edit:?}\n{}", document.text()),
            }
            // Only a choice of the designer's can stop it loading, never the way that an edit was written.
            for problem in document.version().problems.iter().filter(|problem| problem.is_fatal) {
                prop_assert!(["not fit", "taped", "either", "rider itself", "loop", "needs", "key holds", "different clocks", "swing", "one keepsake"].iter().any(|it| problem.text.contains(it)), "{problem:?}\n{}", document.text());
            }
            if ends_the_drag {
                document.commit();
            }
        }
        document.commit();
        let edited = document.version().clone();
        // It can be shown, whether or not it loads. A rope that holds nothing, or a second keepsake, has only its error's mark.
        let shown = Sim::new(edited.layout.preview_level().into(), Default::default());
        let things = shown.level().things.iter().filter(|thing| thing.holds.is_none()).count();
        let count = |name| edited.layout.items.iter().filter(|item| item.kind == kind(name)).count();
        let items = edited.layout.items.len() - count("rope") - count("keepsake").saturating_sub(1);
        prop_assert_eq!(things + shown.level().scenery.len() + shown.level().starts().count(), items);

        while document.history().to_undo().is_some() {
            document.undo();
        }
        store.overwrite(&mut document).unwrap();
        prop_assert_eq!(std::fs::read(&desk.path).unwrap(), original);

        while document.history().to_redo().is_some() {
            document.redo();
        }
        store.save(&mut document).unwrap();
        let saved = Source::read(&desk.path, TOML_LIMIT).unwrap();
        prop_assert_eq!(&saved.text, &edited.source.text);
        let loaded = Level::parse(&saved).ok();
        prop_assert_eq!(loaded.as_ref(), edited.level.as_deref());
        loaded.inspect(|level| assert_preview_matches(&edited.layout, level));
    }
}
