use std::path::{Path, PathBuf};

use super::{Ending, complain, count, levels, say, status, worlds};
use crate::common::files::Diagnostic;
use crate::game::config::Config;
use crate::game::recording::Recording;
use crate::storage::catalogue::Home;
use crate::storage::pack::{Unpacked, is_pack};
use crate::tools::check::CheckReport;

#[derive(clap::Args)]
pub struct CheckArgs {
    /// Levels, worlds, packs, folders or recordings; the game's levels and your own if there are none
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
}

impl CheckArgs {
    pub fn run(self, home: &Home) -> Ending {
        let mut report = CheckReport::default();
        report.errors.extend(home.load_config().err());
        let mut level_paths = Vec::new();
        for path in &self.paths {
            match check_other_file(path, home) {
                Some(result) => report.errors.extend(result.err()),
                None => level_paths.push(path.clone()),
            }
        }
        let (mut files, mut folders) = (Vec::new(), Vec::new());
        if self.paths.is_empty() {
            folders = home.worlds();
            files.extend(folders.iter().flat_map(|world| world.levels.clone()).map(Ok));
        } else if !level_paths.is_empty() {
            (files, folders) = (levels(&level_paths, home), worlds(&level_paths, home));
        }
        folders.iter().for_each(|world| report.add_world(world));
        let checked = files.len() + self.paths.len() - level_paths.len();
        for file in files {
            match file {
                Ok(file) => report.add_level(&file),
                Err(error) => report.errors.push(error),
            }
        }
        // Errors come last, where they are seen first.
        report.warnings.iter().chain(&report.errors).for_each(|diagnostic| complain(format_args!("{diagnostic}\n")));
        let warnings = if report.warnings.is_empty() {
            String::new()
        } else {
            format!(", {}", count(report.warnings.len(), "warning"))
        };
        say(format_args!(
            "checked the config and {}: {}{warnings}",
            count(checked, "file"),
            count(report.errors.len(), "mistake")
        ));
        Ok(status(report.errors.is_empty()))
    }
}

fn check_other_file(path: &Path, home: &Home) -> Option<Result<(), Diagnostic>> {
    if is_pack(path) && !path.is_dir() {
        return Some(Unpacked::open(path, home).map(drop));
    }
    if path.ends_with("config.toml") {
        return Some(Config::load(path).map(drop));
    }
    path.extension()
        .filter(|extension| extension.eq_ignore_ascii_case("csv"))
        .map(|_| Recording::load(path)?.check_carried_level(path))
}
