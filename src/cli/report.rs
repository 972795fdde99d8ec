use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use indicatif::ProgressBar;

use super::{Ending, complain, count, say, status};
use crate::common::files::Diagnostic;
use crate::storage::catalogue::Home;
use crate::tools::report::{Report, ReportSettings};

#[derive(clap::Args)]
pub struct ReportArgs {
    /// Recordings, or folders of them; those that the game has kept if there are none
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// The page to write
    #[arg(short, long, value_name = "OUT.html", value_parser = page_path)]
    output: PathBuf,
    /// Play them on this level (a file or an id) in place of the one that each was made on
    #[arg(long)]
    level: Option<PathBuf>,
}

impl ReportArgs {
    pub fn run(self, home: &Home) -> Ending {
        let level = self.level.as_ref().map(|level| home.level(level, Path::new(""))).transpose()?;
        let settings = ReportSettings { home, config: Arc::new(home.load_config()?), level };
        let recordings = self.recordings(home)?;
        let progress = ProgressBar::new(recordings.len() as u64);
        let report = Report::of(&recordings, &settings, || progress.inc(1));
        progress.finish_and_clear();
        report
            .left_out
            .iter()
            .for_each(|diagnostic| complain(format_args!("warning: skipped {}", diagnostic.summary())));
        report.save(&self.output)?;
        let (runs, levels) = (count(report.run_count(), "run"), count(report.level_count(), "level"));
        say(format_args!("wrote {}: {runs} of {levels}, {} skipped", self.output.display(), report.left_out.len()));
        Ok(status(report.run_count() > 0))
    }

    /// Each one once, however many paths lead to it.
    fn recordings(&self, home: &Home) -> Result<Vec<PathBuf>, Diagnostic> {
        let mut found = Vec::new();
        for path in &self.paths {
            path.metadata().map_err(|error| Diagnostic::in_file(path.display(), format!("cannot read it: {error}")))?;
            found.extend(if path.is_dir() { recordings_in(path) } else { vec![path.clone()] });
        }
        let kept = home.playtests_folder().filter(|_| self.paths.is_empty());
        found.extend(kept.iter().flat_map(|folder| recordings_in(folder)));
        let mut seen = BTreeSet::new();
        found.retain(|path| seen.insert(path.canonicalize().unwrap_or_else(|_| path.clone())));
        if found.is_empty() {
            let place = self.paths.first().or(kept.as_ref()).map_or(Path::new("report"), PathBuf::as_path);
            let diagnostic = Diagnostic::in_file(place.display(), "there is no recording in it");
            return Err(diagnostic.help("play a level, or name some .csv recordings or a folder of them"));
        }
        Ok(found)
    }
}

fn recordings_in(folder: &Path) -> Vec<PathBuf> {
    let is_hidden = |entry: &walkdir::DirEntry| entry.file_name().to_string_lossy().starts_with('.');
    let walk = walkdir::WalkDir::new(folder).follow_links(true).min_depth(1).sort_by_file_name().into_iter();
    let files = walk.filter_entry(|entry| !is_hidden(entry)).flatten().filter(|entry| entry.file_type().is_file());
    files.map(|file| file.path().to_owned()).filter(|path| has_extension(path, "csv")).collect()
}

/// In `report -o *.csv` the page would replace a recording.
fn page_path(text: &str) -> Result<PathBuf, &'static str> {
    let path = PathBuf::from(text);
    let is_page = has_extension(&path, "html") || has_extension(&path, "htm");
    is_page.then_some(path).ok_or("the report is a web page, so its name must end in .html")
}

fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|given| given.eq_ignore_ascii_case(extension))
}
