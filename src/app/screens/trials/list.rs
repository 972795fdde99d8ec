//! The list of trials: a page of worlds, and a page for each world.

use std::collections::{HashMap, VecDeque};
use std::path::PathBuf;
use std::sync::mpsc::{Receiver, channel};
use std::sync::{Arc, Mutex};

use super::details;
use super::figures::{medal_sprite, race_time};
use super::race::Race;
use crate::app::screens::preview::LevelPreview;
use crate::audio::{MenuSound, MusicTrack};
use crate::common::files::Diagnostic;
use crate::common::words::{capitalised, count};
use crate::storage::catalogue::WORLD_FOR_TWO;
use crate::storage::catalogue::{LevelFile, Skin};
use crate::storage::library::Chapter;
use crate::storage::notice::Notice;
use crate::storage::trials::{Referee, Rival, Standings, TrialCourse, friends_files, friends_folder};
use crate::ui::widgets::{self, Card, FAINT, ListPanel, ListRow, MenuAction, RowEnd, SMALL};
use crate::ui::{Destination, Go, Screen, Shell, opener};
use crate::view::{Canvas, Colour};

/// Friends' files may be put in their folder while this is showing, and it is looked at this often.
const LOOK_SECONDS: f32 = 1.0;

enum TrialItem {
    /// It leads to the page with this index.
    Page(usize),
    Trial {
        course: TrialCourse,
        label: String,
        is_open: bool,
    },
    Friends,
}

struct TrialPage {
    title: String,
    items: Vec<TrialItem>,
}

/// What the thread that replays the runs has found.
enum Ruling {
    Unread(Vec<Diagnostic>),
    Standings(String, Standings),
}

pub struct TrialList {
    /// The first lists the others.
    pages: Vec<TrialPage>,
    page: usize,
    list: ListPanel,
    preview: LevelPreview,
    /// By course id.
    standings: HashMap<String, Standings>,
    /// The trials whose runs are still to be replayed.
    queue: Arc<Mutex<VecDeque<TrialCourse>>>,
    rulings: Receiver<Ruling>,
    friends_files: Vec<PathBuf>,
    unread: Vec<Diagnostic>,
    /// The ghost that the player chose last, for every trial that has it.
    preferred: Option<Rival>,
    /// A trial that was chosen before its runs had been replayed.
    awaited: Option<String>,
    age: f32,
}

impl TrialItem {
    fn course(&self) -> Option<&TrialCourse> {
        match self {
            Self::Trial { course, is_open: true, .. } => Some(course),
            Self::Trial { .. } | Self::Page(_) | Self::Friends => None,
        }
    }
}

/// A trial opens once all its levels have been finished, and a world is listed once it has one that is open.
fn pages(shell: &Shell) -> Vec<TrialPage> {
    let trial = |course: TrialCourse, label: &str| {
        let is_finished = |file: &LevelFile| shell.progress.of(file.id()).is_some_and(|record| record.finished);
        let is_open =
            shell.config().accessibility.open_everything || course.levels.iter().all(|it| is_finished(&it.file));
        TrialItem::Trial { is_open: is_open && !course.levels.is_empty(), label: label.into(), course }
    };
    let page = |chapter: &Chapter| {
        let entries = chapter.entries.iter().filter(|entry| entry.diagnostic.is_none());
        let mut items: Vec<_> =
            entries.map(|entry| trial(TrialCourse::of_level(chapter, entry), &entry.name)).collect();
        items.extend((items.len() > 1).then(|| trial(TrialCourse::of_world(chapter), "The whole world")));
        TrialPage { title: chapter.folder.title.clone(), items }
    };
    let worlds = shell.library.chapters.iter().filter(|chapter| chapter.folder.id != WORLD_FOR_TWO).map(page);
    let worlds: Vec<_> = worlds.filter(|page| page.items.iter().any(|item| item.course().is_some())).collect();
    let rest = [trial(TrialCourse::of_game(&shell.library), "The whole game"), TrialItem::Friends];
    let items = (1..=worlds.len()).map(TrialItem::Page).chain(rest).collect();
    [TrialPage { title: "Time trials".into(), items }].into_iter().chain(worlds).collect()
}

impl TrialList {
    /// At the trial with this id, if there is one.
    pub fn new(shell: &mut Shell, chosen: Option<&str>) -> Self {
        shell.audio.play_music(MusicTrack::Title);
        let pages = pages(shell);
        let is_chosen = |item: &TrialItem| item.course().is_some_and(|course| Some(course.id.as_str()) == chosen);
        let found =
            pages.iter().enumerate().find_map(|(index, page)| Some((index, page.items.iter().position(is_chosen)?)));
        let (page, row) = found.unwrap_or_default();
        let (list, preview) =
            (ListPanel::new(pages[page].items.len(), row), LevelPreview::new(shell, shown_level(&pages, page, row)));
        let (standings, friends_files, unread, preferred, awaited, age) = Default::default();
        let mut trials = Self {
            pages,
            page,
            list,
            preview,
            standings,
            queue: Arc::default(),
            rulings: channel().1,
            friends_files,
            unread,
            preferred,
            awaited,
            age,
        };
        trials.replay_runs(shell);
        trials
    }

    /// On another thread, which begins with this page and stops once nobody is listening.
    fn replay_runs(&mut self, shell: &Shell) {
        let (trials, friends) = (shell.progress.trials_folder(), friends_folder(&shell.home));
        self.friends_files = friends.as_deref().map(friends_files).unwrap_or_default();
        // The whole game, on the first page, comes last.
        let pages = self.pages[1..].iter().chain(&self.pages[..1]);
        let courses = pages.flat_map(|page| &page.items).filter_map(TrialItem::course);
        let (queue, (sender, rulings)) = (Arc::new(Mutex::new(courses.cloned().collect())), channel());
        (self.queue, self.rulings) = (queue.clone(), rulings);
        self.hurry_this_page();
        std::thread::spawn(move || {
            let mut referee = Referee::new(trials, friends.as_deref());
            sender.send(Ruling::Unread(std::mem::take(&mut referee.unread))).ok()?;
            let mut courses = std::iter::from_fn(|| queue.lock().ok()?.pop_front());
            courses.try_for_each(|it| sender.send(Ruling::Standings(it.id.clone(), referee.standings(&it))).ok())
        });
    }

    fn hurry_this_page(&self) {
        let shown = self.pages[self.page].items.iter().filter_map(TrialItem::course);
        if let (Ok(mut queue), 1..) = (self.queue.lock(), self.page) {
            queue.make_contiguous().sort_by_key(|course| shown.clone().all(|it| it.id != course.id));
        }
    }

    fn follow_files(&mut self, shell: &Shell) {
        let is_time_to_look = self.age % LOOK_SECONDS + shell.seconds >= LOOK_SECONDS;
        self.age += shell.seconds;
        if is_time_to_look && friends_folder(&shell.home).is_some_and(|it| friends_files(&it) != self.friends_files) {
            self.replay_runs(shell);
        }
        for ruling in self.rulings.try_iter() {
            match ruling {
                Ruling::Unread(unread) => self.unread = unread,
                Ruling::Standings(id, standings) => drop(self.standings.insert(id, standings)),
            }
        }
    }

    fn item(&self) -> &TrialItem {
        &self.pages[self.page].items[self.list.chosen()]
    }

    /// The chosen trial, once its runs have been replayed.
    fn chosen(&self) -> Option<(&TrialCourse, &Standings, Rival)> {
        let course = self.item().course()?;
        let standings = self.standings.get(&course.id)?;
        let rivals = standings.rivals();
        Some((course, standings, self.preferred.clone().filter(|it| rivals.contains(it)).unwrap_or(rivals[0].clone())))
    }

    fn turn_to(&mut self, page: usize, row: usize) {
        (self.page, self.list) = (page, ListPanel::new(self.pages[page].items.len(), row));
        self.hurry_this_page();
    }

    fn change_ghost(&mut self, shell: &mut Shell, step: i32) {
        let Some((_, standings, rival)) = self.chosen() else { return };
        let rivals = standings.rivals();
        let place = rivals.iter().position(|it| *it == rival).unwrap_or(0) as i32;
        self.preferred = Some(rivals[(place + step).rem_euclid(rivals.len() as i32) as usize].clone());
        shell.audio.menu(MenuSound::Move);
    }

    /// The medals that have been won on a page, and how many trials it has.
    fn medals(&self, page: &TrialPage) -> (usize, usize) {
        let standings = page.items.iter().filter_map(|item| self.standings.get(&item.course()?.id));
        (standings.filter_map(Standings::medal).count(), page.items.len())
    }

    fn row(&self, index: usize) -> ListRow {
        match &self.pages[self.page].items[index] {
            TrialItem::Page(page) => {
                let (won, all) = self.medals(&self.pages[*page]);
                let colour = if won == all { Colour::GOLD } else { FAINT };
                ListRow::new(
                    "icon/medal",
                    colour,
                    &self.pages[*page].title,
                    format!("{won} of {}", count(all, "medal")),
                )
            }
            TrialItem::Trial { label, is_open: false, .. } => {
                ListRow { is_dim: true, ..ListRow::new("icon/lock", FAINT, label, "") }
            }
            TrialItem::Trial { course, label, .. } => {
                let Some(standings) = self.standings.get(&course.id) else {
                    return ListRow::new("icon/stopwatch", FAINT, label, "Checking the runs…");
                };
                let time = standings.time_of(&Rival::OwnBest).map_or("No time yet".into(), race_time);
                let row = match standings.medal() {
                    Some(medal) => {
                        let note = format!("{time}  ·  {}", capitalised(medal.name()));
                        ListRow::new(medal_sprite(medal), Colour::WHITE, label, note)
                    }
                    None => ListRow::new("icon/stopwatch", FAINT, label, time),
                };
                row.ending_in(RowEnd::Arrows)
            }
            TrialItem::Friends => {
                ListRow::command("Race a friend", &widgets::count_or_none(self.friends_files.len(), "recording"))
            }
        }
    }

    fn draw_card(&self, canvas: &mut Canvas, shell: &Shell) {
        if let Some((course, standings, rival)) = self.chosen() {
            return details::draw(canvas, &course.title, standings, &rival);
        }
        let folder = friends_folder(&shell.home).unwrap_or_default().display().to_string();
        let card = match self.item() {
            TrialItem::Page(page) => Card {
                title: &self.pages[*page].title,
                body: "Race one of its levels, or all of them in a row. The clock counts rewinds, and you need every shard.",
                ..Card::default()
            },
            TrialItem::Trial { course, is_open, .. } => {
                let body = match (is_open, course.levels.len()) {
                    (true, _) => "Checking the runs…",
                    (false, 1) => "Finish this level to open its trial.",
                    (false, _) => "Finish every level of it to open this trial. Each level has a trial of its own too.",
                };
                Card { title: &course.title, body, ..Card::default() }
            }
            TrialItem::Friends => Card {
                title: "Race a friend",
                body: "Drop a friend's recording on this window, or put several in a folder with their name inside the one below. \
                       Their ghost can then be chosen for each level that they finished with every shard.",
                footnote: &folder,
                notice: self.unread.first().map(|mistake| Notice::new("This cannot be read", mistake.clone())),
                ..Card::default()
            },
        };
        card.draw(canvas);
    }
}

/// The level that stands behind a row. One that has not been opened is not given away.
fn shown_level(pages: &[TrialPage], page: usize, row: usize) -> Option<&LevelFile> {
    let course = match &pages[page].items[row] {
        TrialItem::Page(page) => pages[*page].items.iter().find_map(TrialItem::course),
        item => item.course(),
    };
    Some(&course?.levels[0].file)
}

impl Screen for TrialList {
    fn update(&mut self, shell: &mut Shell) -> Go {
        self.follow_files(shell);
        let action = self.list.update(shell).map(|action| self.row(self.list.chosen()).end.meaning_of(action, shell));
        match (action, self.item()) {
            (Some(MenuAction::Accept), &TrialItem::Page(page)) => self.turn_to(page, 0),
            (Some(MenuAction::Accept), TrialItem::Friends) => shell.show_folder(friends_folder(&shell.home)),
            (Some(MenuAction::Accept), item) => self.awaited = item.course().map(|course| course.id.clone()),
            (Some(MenuAction::Adjust(step)), _) => self.change_ghost(shell, step),
            (Some(MenuAction::Back), _) if self.page == 0 => return Go::Visit(Destination::Title),
            (Some(MenuAction::Back), _) => self.turn_to(0, self.page - 1),
            (Some(MenuAction::Erase) | None, _) => (),
        }
        self.preview.update(shell, shown_level(&self.pages, self.page, self.list.chosen()));
        if self.awaited.as_ref() != self.item().course().map(|course| &course.id) {
            self.awaited = None;
        }
        let Some((course, standings, rival)) = self.chosen().filter(|_| self.awaited.is_some()) else {
            return Go::Stay;
        };
        let (course, standings) = (course.clone(), standings.clone());
        self.awaited = None;
        Go::To(opener(move |shell| Race::open(shell, course, standings, rival)))
    }

    fn draw(&self, canvas: &mut Canvas, shell: &Shell) {
        self.draw_beneath(canvas, shell);
        self.draw_card(canvas, shell);
        let at = self.list.draw(canvas, &self.pages[self.page].title, Colour::GOLD, |index| self.row(index));
        let pages = if self.page == 0 { &self.pages[..] } else { &self.pages[self.page..=self.page] };
        let medals = pages.iter().map(|page| self.medals(page).0).sum();
        canvas.text(&widgets::count_or_none(medals, "medal"), at, SMALL.centred().colour(FAINT));
        let own: &[_] = match self.item() {
            TrialItem::Page(_) => &[("accept", "Open")],
            TrialItem::Trial { is_open: true, .. } => &[("accept", "Race"), ("left", ""), ("right", "Ghost")],
            TrialItem::Trial { .. } => &[],
            TrialItem::Friends => &[("accept", "Show the folder")],
        };
        widgets::prompts(canvas, shell, &[own, &[("back", if self.page == 0 { "Title" } else { "Back" })]].concat());
    }

    fn draw_beneath(&self, canvas: &mut Canvas, shell: &Shell) {
        let first = self.pages[self.page].items.iter().find_map(TrialItem::course);
        let world = first.and_then(|course| shell.library.find(course.levels[0].file.id()));
        self.preview.draw(canvas, shell, world.map_or(Skin::default(), |(chapter, _)| chapter.folder.skin));
    }

    fn status(&self) -> String {
        let row = self.row(self.list.chosen());
        let ghost = self.chosen().map_or(String::new(), |(.., rival)| format!(", against {}", rival.name()));
        format!("trials: {}, {}{ghost}", row.name, row.note)
    }

    fn takes_ghosts(&self) -> bool {
        true
    }

    fn files_changed(&mut self, shell: &mut Shell) {
        let chosen = self.item().course().map(|course| course.id.clone());
        *self = Self { preferred: self.preferred.take(), ..Self::new(shell, chosen.as_deref()) };
    }
}
