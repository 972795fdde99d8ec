//! What the commands share: finding what their arguments name, printing, and their exit status.

use std::fmt::Display;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use crate::common::files::Diagnostic;
use crate::storage::catalogue::{Home, LevelFile, WorldFolder};

/// How a command ends, if no mistake stopped it.
pub type Ending = Result<ExitCode, Diagnostic>;

/// The levels that these files, folders and ids mean, or all the game's if there are none.
pub fn levels(paths: &[PathBuf], home: &Home) -> Vec<Result<LevelFile, Diagnostic>> {
    if paths.is_empty() {
        return home.shipped_levels().into_iter().map(Ok).collect();
    }
    let find = |path: &PathBuf| {
        let worlds = worlds_at(path, home);
        if worlds.is_empty() && !path.is_dir() {
            return vec![home.level(path, Path::new(""))];
        }
        let levels: Vec<_> = worlds.into_iter().flat_map(|world| world.levels).map(Ok).collect();
        if levels.is_empty() {
            vec![Err(Diagnostic::in_file(path.display(), "there is no level in it"))]
        } else {
            levels
        }
    };
    paths.iter().flat_map(find).collect()
}

/// The worlds that these folders, ids and `world.toml` files mean, or all the game's if there are none.
pub fn worlds(paths: &[PathBuf], home: &Home) -> Vec<WorldFolder> {
    if paths.is_empty() { home.shipped_worlds() } else { paths.iter().flat_map(|it| worlds_at(it, home)).collect() }
}

/// An id that both a level and a world have means the level.
fn worlds_at(path: &Path, home: &Home) -> Vec<WorldFolder> {
    if path.is_dir() || home.level(path, Path::new("")).is_err() { home.worlds_named(path) } else { Vec::new() }
}

/// `println!` would panic when the reader has gone, as after `| head`.
pub fn say(line: impl Display) {
    let _ = writeln!(std::io::stdout(), "{line}");
}

pub fn complain(line: impl Display) {
    let _ = writeln!(std::io::stderr(), "{line}");
}

pub fn status(fine: bool) -> ExitCode {
    if fine { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
