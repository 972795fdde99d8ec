use std::path::{Path, PathBuf};

use super::{Ending, complain, count, levels, say, status};
use crate::common::files::Diagnostic;
use crate::game::config::Config;
use crate::game::level::spec::Spec;
use crate::game::recording::Recording;
use crate::storage::catalogue::{Home, LevelFile};

#[derive(clap::Args)]
pub struct CheckArgs {
    /// Levels, folders of levels or recordings; the game's own levels if there are none
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
}

impl CheckArgs {
    pub fn run(self, home: &Home) -> Ending {
        let mut results = vec![home.load_config().map(drop)];
        let mut level_paths = Vec::new();
        for path in &self.paths {
            match check_other_file(path) {
                Some(result) => results.push(result),
                None => level_paths.push(path.clone()),
            }
        }
        if self.paths.is_empty() || !level_paths.is_empty() {
            results.extend(levels(&level_paths, home).into_iter().map(|level| check_level(&level?)));
        }
        let diagnostics: Vec<&Diagnostic> = results.iter().filter_map(|result| result.as_ref().err()).collect();
        diagnostics.iter().for_each(|diagnostic| complain(format_args!("{diagnostic}\n")));
        say(format_args!(
            "checked the config and {}: {}",
            count(results.len() - 1, "file"),
            count(diagnostics.len(), "mistake")
        ));
        Ok(status(diagnostics.is_empty()))
    }
}

fn check_other_file(path: &Path) -> Option<Result<(), Diagnostic>> {
    if path.ends_with("config.toml") {
        return Some(Config::load(path).map(drop));
    }
    path.extension().filter(|extension| extension.eq_ignore_ascii_case("csv")).map(|_| Recording::load(path).map(drop))
}

fn check_level(file: &LevelFile) -> Result<(), Diagnostic> {
    if !file.load()?.things.iter().any(|thing| matches!(thing.spec, Spec::Exit(_))) {
        complain(format_args!("warning: {}: the level has no exit (`E`), so it cannot be finished", file.label()));
    }
    Ok(())
}
