//! Holds the order in which the modules may import each other, and keeps each library in its own layer.

use std::path::Path;

/// Each may import only those before it.
const LAYERS: &[&str] = &[
    "digest",
    "files",
    "ease",
    "geometry",
    "input",
    "config",
    "time",
    "level",
    "physics",
    "assets",
    "world",
    "sim",
    "catalogue",
    "replay",
    "solver",
    "editor",
    "report",
    "soak",
    "audio",
    "view",
    "app",
    "cli",
];
const LIBRARIES: &[(&str, &[&str])] = &[
    ("rapier2d", &["physics"]),
    ("kira", &["audio"]),
    ("macroquad", &["view", "app"]),
    ("egui", &["app"]),
    ("egui_macroquad", &["app"]),
    ("gilrs", &["app"]),
];

/// Each source file's layer, its path, and its code without comments or tests.
fn sources() -> Vec<(String, String, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let files = walkdir::WalkDir::new(&root).into_iter().map(|entry| entry.unwrap().into_path());
    let read = |path: &Path| {
        let inside = path.strip_prefix(&root).unwrap().with_extension("");
        let layer = inside.iter().next().unwrap().to_string_lossy().into_owned();
        let is_test = inside.iter().any(|part| part == "tests" || part == "scenarios");
        (!is_test && layer != "lib" && layer != "main").then(|| {
            let text = std::fs::read_to_string(path).unwrap();
            let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap().lines();
            (
                layer,
                path.display().to_string(),
                code.filter(|line| !line.trim_start().starts_with("//")).collect::<Vec<_>>().join("\n"),
            )
        })
    };
    files.filter(|path| path.extension().is_some_and(|it| it == "rs")).filter_map(|path| read(&path)).collect()
}

fn is_word(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

#[test]
fn a_module_imports_only_from_the_layers_before_it() {
    let rank = |layer: &str| LAYERS.iter().position(|known| *known == layer);
    let mut imports = 0;
    for (layer, path, code) in sources() {
        let own = rank(&layer).unwrap_or_else(|| panic!("{path} is in no layer"));
        for after in code.split("crate::").skip(1) {
            let imported = after.split(|letter| !is_word(letter)).next().unwrap();
            assert!(rank(imported).is_some_and(|rank| rank <= own), "{path} imports `crate::{imported}`");
            imports += 1;
        }
    }
    assert!(imports > 100, "the sources were not found");
}

#[test]
fn each_library_stays_in_its_layers() {
    for (layer, path, code) in sources() {
        for (library, _) in LIBRARIES.iter().filter(|(_, layers)| !layers.contains(&layer.as_str())) {
            let starts_a_path = |(at, _)| !code[..at].ends_with(is_word);
            assert!(!code.match_indices(&format!("{library}::")).any(starts_a_path), "{path} uses {library}");
        }
    }
}
