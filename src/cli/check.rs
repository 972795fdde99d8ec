use std::path::{Path, PathBuf};

use super::{Ending, complain, count, levels, say, status};
use crate::catalogue::{Home, LevelFile};
use crate::config::Config;
use crate::files::Mistake;
use crate::level::spec::Spec;
use crate::replay::Recording;

#[derive(clap::Args)]
pub struct Check {
    /// Levels, folders of levels or recordings; the game's own levels if there are none
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
}

impl Check {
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
        let mistakes: Vec<&Mistake> = results.iter().filter_map(|result| result.as_ref().err()).collect();
        mistakes.iter().for_each(|mistake| complain(format_args!("{mistake}\n")));
        say(format_args!(
            "checked the config and {}: {}",
            count(results.len() - 1, "file"),
            count(mistakes.len(), "mistake")
        ));
        Ok(status(mistakes.is_empty()))
    }
}

fn check_other_file(path: &Path) -> Option<Result<(), Mistake>> {
    if path.ends_with("config.toml") {
        return Some(Config::load(path).map(drop));
    }
    path.extension().filter(|extension| extension.eq_ignore_ascii_case("csv")).map(|_| Recording::load(path).map(drop))
}

fn check_level(file: &LevelFile) -> Result<(), Mistake> {
    if !file.load()?.things.iter().any(|thing| matches!(thing.spec, Spec::Exit(_))) {
        complain(format_args!("warning: {}: the level has no exit (`E`), so it cannot be finished", file.label()));
    }
    Ok(())
}
