//! The runs that the game has kept and those that friends have sent, to watch or to sum up in a report.

use std::collections::HashSet;
use std::path::PathBuf;
use std::thread::JoinHandle;
use std::time::SystemTime;

use super::play::open_recording;
use crate::audio::MusicTrack;
use crate::common::files::Diagnostic;
use crate::common::words::{capitalised, count};
use crate::game::level::Theme;
use crate::game::recording::Outcome;
use crate::storage::catalogue::paths::{files_below, has_extension, slashed};
use crate::storage::kept_runs::{KeptRun, kept_runs};
use crate::tools::report;
use crate::ui::widgets::{self, Card, FAINT, ListPanel, ListRow, MenuAction, SMALL};
use crate::ui::{Destination, Go, Screen, Shell};
use crate::view::{Canvas, Colour, draw_backdrop};

/// Files may be put in the folder while it is showing, and it is looked at this often.
const LOOK_SECONDS: f32 = 1.0;

enum ReplayItem {
    /// A recording that someone has put in the folder, with its path from there.
    Sent(PathBuf, String),
    Kept(KeptRun),
    Folder,
    Report,
}

pub struct Replays {
    /// Every recording in the folder.
    files: Vec<PathBuf>,
    items: Vec<ReplayItem>,
    list: ListPanel,
    /// A report that is being written. It gives the page's path.
    writing: Option<JoinHandle<Result<PathBuf, Diagnostic>>>,
    age: f32,
}

impl Replays {
    pub fn new(shell: &mut Shell) -> Self {
        let mut replays =
            Self { files: Vec::new(), items: Vec::new(), list: ListPanel::new(0, 0), writing: None, age: 0.0 };
        replays.uncovered(shell);
        replays
    }

    fn list_files(&mut self, shell: &Shell) {
        let (folder, kept) = (shell.home.playtests_folder().unwrap_or_default(), kept_runs(&shell.home));
        self.files = recordings(shell);
        let known: HashSet<&PathBuf> = kept.iter().map(|run| &run.path).collect();
        let sent = |path: &PathBuf| ReplayItem::Sent(path.clone(), slashed(path.strip_prefix(&folder).unwrap_or(path)));
        self.items = self.files.iter().filter(|path| !known.contains(path)).map(sent).collect();
        self.items.extend(kept.into_iter().map(ReplayItem::Kept).chain([ReplayItem::Folder]));
        self.items.extend((!self.files.is_empty()).then_some(ReplayItem::Report));
        self.list.resize(self.items.len());
    }

    /// It plays every run, so it is done on another thread.
    fn begin_report(&mut self, shell: &Shell) {
        let (home, config, files) = (shell.home.clone(), shell.config().clone(), self.files.clone());
        self.writing.get_or_insert_with(|| {
            std::thread::spawn(move || {
                let page = home.data_folder().ok_or_else(Diagnostic::no_home)?.join("report.html");
                report::write_page(&home, config, &files, &page).map(|_| page)
            })
        });
    }

    fn row(&self, index: usize) -> ListRow {
        match &self.items[index] {
            ReplayItem::Sent(_, name) => ListRow::new("icon/echo", Colour::PAPER, name, "Added to the folder"),
            ReplayItem::Kept(run) => {
                let is_won = run.outcome == Some(Outcome::Finished);
                let (icon, colour) = if is_won { ("icon/tick", Colour::GOLD) } else { ("icon/rewind", FAINT) };
                let outcome = run.outcome.map(|outcome| capitalised(outcome.name()));
                let note: Vec<String> =
                    outcome.into_iter().chain([widgets::clock_time(run.ticks), ago(run.time)]).collect();
                ListRow::new(icon, colour, &run.level_name, note.join("  ·  "))
            }
            ReplayItem::Folder => ListRow::command("Show their folder", ""),
            ReplayItem::Report if self.writing.is_some() => ListRow::command("Open a report", "Playing every run…"),
            ReplayItem::Report => ListRow::command("Open a report", ""),
        }
    }
}

fn recordings(shell: &Shell) -> Vec<PathBuf> {
    let files = shell.home.playtests_folder().into_iter().flat_map(|folder| files_below(&folder));
    files.filter(|file| has_extension(file, "csv")).collect()
}

/// "3 hours ago".
fn ago(time: SystemTime) -> String {
    let seconds = time.elapsed().unwrap_or_default().as_secs() as usize;
    let unit = [(86_400, "day"), (3_600, "hour"), (60, "minute")].into_iter().find(|unit| seconds >= unit.0);
    unit.map_or("just now".into(), |(length, name)| format!("{} ago", count(seconds / length, name)))
}

impl Screen for Replays {
    fn update(&mut self, shell: &mut Shell) -> Go {
        let is_time_to_look = self.age % LOOK_SECONDS + shell.seconds >= LOOK_SECONDS;
        self.age += shell.seconds;
        if is_time_to_look && recordings(shell) != self.files {
            self.list_files(shell);
        }
        if let Some(Ok(page)) = self.writing.take_if(|thread| thread.is_finished()).map(JoinHandle::join) {
            let opened = page.and_then(|page| open::that_detached(&page).map_err(Diagnostic::cannot("open", &page)));
            shell.show_error("The report cannot be shown", opened);
        }
        match (self.list.update(shell), &self.items[self.list.chosen()]) {
            (Some(MenuAction::Accept), ReplayItem::Sent(path, _) | ReplayItem::Kept(KeptRun { path, .. })) => {
                let viewer = open_recording(shell, path);
                shell
                    .show_error("The run cannot be shown", viewer)
                    .map_or(Go::Stay, |viewer| Go::Push(Box::new(viewer)))
            }
            (Some(MenuAction::Accept), ReplayItem::Folder) => {
                shell.show_folder(shell.home.playtests_folder());
                Go::Stay
            }
            (Some(MenuAction::Accept), ReplayItem::Report) => {
                self.begin_report(shell);
                Go::Stay
            }
            (Some(MenuAction::Back), _) => Go::Visit(Destination::Title),
            _ => Go::Stay,
        }
    }

    fn draw(&self, canvas: &mut Canvas, shell: &Shell) {
        self.draw_beneath(canvas, shell);
        let folder = shell.home.playtests_folder().unwrap_or_default();
        let (accept, title, body, place) = match &self.items[self.list.chosen()] {
            ReplayItem::Sent(path, _) | ReplayItem::Kept(KeptRun { path, .. }) => ("Watch", "", "", Some(path)),
            ReplayItem::Folder => (
                "Show",
                "Your runs",
                "The game keeps your recent runs here. Each file carries its level, so it plays anywhere. \
                 Put those that friends send you in a folder inside this one.",
                Some(&folder),
            ),
            ReplayItem::Report => (
                "Open",
                "A playtest report",
                "A web page about every run in this list: where players went, died, rewound and gave up.",
                None,
            ),
        };
        let footnote = &place.map_or(String::new(), |place| place.display().to_string());
        Card { title, body, footnote, ..Card::default() }.draw(canvas);
        let at = self.list.draw(canvas, "Replays", Colour::GOLD, |index| self.row(index));
        canvas.text(&widgets::count_or_none(self.files.len(), "run"), at, SMALL.centred().colour(FAINT));
        widgets::prompts(canvas, shell, &[("accept", accept), ("back", "Title")]);
    }

    fn draw_beneath(&self, canvas: &mut Canvas, _: &Shell) {
        draw_backdrop(canvas, Theme::Observatory, -self.age * 0.8, self.age);
    }

    fn status(&self) -> String {
        format!("replays: {}", self.row(self.list.chosen()).name)
    }

    fn uncovered(&mut self, shell: &mut Shell) {
        shell.audio.play_music(MusicTrack::Title);
        self.list_files(shell);
    }
}
