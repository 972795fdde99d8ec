//! Holds the source to the shape that `docs/architecture.md` describes.

mod sources;

use std::collections::{BTreeMap, BTreeSet};

use sources::{FILES, Names, imports_of};

/// Each may import only those before it.
const LAYERS: &[&str] = &["common", "game", "storage", "net", "view", "audio", "ui", "tools", "app", "cli"];
const GAME_LAYERS: &[&str] =
    &["input", "config", "time", "level", "physics", "world", "sim", "recording", "random_play"];
/// Each library with the only folders that may name it.
const LIBRARIES: &[(&str, &[&str])] = &[
    ("rapier2d", &["game/physics"]),
    ("ggrs", &["net"]),
    ("kira", &["audio"]),
    ("macroquad", &["view", "ui", "app"]),
    ("egui", &["ui/panels", "tools"]),
    ("egui_miniquad", &["ui/panels"]),
    ("gilrs", &["app/devices"]),
];
/// An entity holds its kind, whose behaviour acts on a step, which holds every entity.
const ONE_CIRCLE: &str = "game/world";
/// Those of `f32` and `f64` whose last bit differs between systems. `libm` has each.
const UNPORTABLE: &[&str] = &[
    "sin", "cos", "tan", "sin_cos", "asin", "acos", "atan", "atan2", "sinh", "cosh", "tanh", "asinh", "acosh", "atanh",
    "exp", "exp2", "exp_m1", "ln", "ln_1p", "log", "log2", "log10", "powf", "powi", "cbrt", "hypot",
];

fn is_in(module: &Names, folder: &str) -> bool {
    format!("{}/", module.join("/")).starts_with(&format!("{folder}/"))
}

#[track_caller]
fn assert_none(faults: impl IntoIterator<Item = String>) {
    let faults: Vec<String> = faults.into_iter().collect();
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn a_module_imports_only_from_the_layers_before_it() {
    let rank = |module: &Names| {
        let among = |layers: &[&str], name: &String| {
            layers.iter().position(|layer| layer == name).unwrap_or_else(|| panic!("{module:?} is in no layer"))
        };
        let within = module.get(1).filter(|_| module[0] == "game").map(|name| among(GAME_LAYERS, name));
        (among(LAYERS, &module[0]), within)
    };
    let modules = FILES.keys().filter(|module| !module.is_empty());
    let imports: Vec<_> = modules.flat_map(|from| imports_of(from).into_iter().map(move |to| (from, to))).collect();
    assert!(imports.len() > 1000, "the sources were not understood");
    let upwards = imports.iter().filter(|(from, to)| rank(from) < rank(to));
    assert_none(upwards.map(|(from, to)| format!("{} imports {}", from.join("/"), to.join("/"))));
}

#[test]
fn files_do_not_import_each_other_in_a_circle() {
    let imports: BTreeMap<&Names, BTreeSet<Names>> = FILES.keys().map(|module| (module, imports_of(module))).collect();
    let reach = |from| {
        let (mut reached, mut open) = (BTreeSet::new(), vec![from]);
        while let Some(module) = open.pop() {
            open.extend(imports[module].iter().filter(|&next| reached.insert(next)));
        }
        reached
    };
    let reached: BTreeMap<_, _> = FILES.keys().map(|module| (module, reach(module))).collect();
    let circle = |module| reached[module].iter().copied().filter(|other| reached[other].contains(module)).collect();
    let circles: BTreeSet<Vec<&Names>> = FILES.keys().map(circle).collect();
    assert!(circles.iter().any(|circle| circle.len() > 1), "the circle in {ONE_CIRCLE} was not noticed");
    let forbidden = circles.iter().filter(|circle| !circle.iter().all(|module| is_in(module, ONE_CIRCLE)));
    assert_none(forbidden.map(|circle| circle.iter().map(|it| it.join("/")).collect::<Vec<_>>().join(", ")));
}

#[test]
fn each_library_stays_in_its_folders() {
    for (library, folders) in LIBRARIES {
        let users = FILES.iter().filter(|(_, file)| file.paths.iter().any(|path| path[0] == *library));
        let users: Vec<&Names> = users.map(|(module, _)| module).collect();
        assert!(!users.is_empty(), "nothing uses {library}, so this guards nothing");
        let strays = users.into_iter().filter(|module| !folders.iter().any(|folder| is_in(module, folder)));
        assert_none(strays.map(|module| format!("{} uses {library}", module.join("/"))));
    }
}

#[test]
fn no_two_types_share_a_name() {
    let mut homes: BTreeMap<&String, Vec<String>> = BTreeMap::new();
    for (module, file) in FILES.iter() {
        file.types.iter().for_each(|name| homes.entry(name).or_default().push(module.join("/")));
    }
    assert!(homes.len() > 300, "the sources were not understood");
    assert_none(homes.iter().filter(|(_, homes)| homes.len() > 1).map(|(name, homes)| format!("{name}: {homes:?}")));
}

/// A new kind would fall in with the rest unnoticed. Ask the kind instead, or list every one.
#[test]
fn no_match_picks_some_kinds_and_lumps_the_rest_together() {
    let lumps = FILES.iter().flat_map(|(module, file)| file.lumps.iter().map(move |lump| (module.join("/"), lump)));
    assert_none(lumps.map(|(module, lump)| format!("{module}: {lump}")));
}

#[test]
fn the_simulation_takes_its_sines_and_powers_from_libm() {
    let simulated = FILES.iter().filter(|(module, _)| is_in(module, "game") || is_in(module, "common"));
    let calls: Vec<_> = simulated.flat_map(|(module, file)| file.methods.iter().map(move |it| (module, it))).collect();
    assert!(calls.iter().any(|(_, method)| *method == "sqrt"), "the sources were not understood");
    let unportable = calls.into_iter().filter(|(_, method)| UNPORTABLE.contains(&method.as_str()));
    assert_none(unportable.map(|(module, method)| format!("{} calls {method}", module.join("/"))));
}
