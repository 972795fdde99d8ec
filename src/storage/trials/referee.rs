//! Replays every run that there is of a course, to find the times to beat.

use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::course::TrialCourse;
use super::course_run::CourseRun;
use super::friends::{FriendsRecording, friends_files};
use super::level_run::LevelRun;
use super::medals::Medal;
use super::records::PersonalBest;
use crate::common::files::Diagnostic;
use crate::game::level::Level;
use crate::game::recording::Recording;
use crate::storage::catalogue::LevelFile;

/// Whose run a ghost shows.
#[derive(Clone, Debug, PartialEq)]
pub enum Rival {
    Nobody,
    OwnBest,
    Author,
    Friend(String),
}

impl Rival {
    pub fn name(&self) -> &str {
        match self {
            Self::Nobody => "No ghost",
            Self::OwnBest => "Your best",
            Self::Author => "The author",
            Self::Friend(name) => name,
        }
    }
}

/// The runs of one course that replay.
#[derive(Clone, Default)]
pub struct Standings {
    pub best: Option<PersonalBest>,
    /// Made of the solutions beside the levels.
    author: Option<CourseRun>,
    /// Those who have a run of every level, by name.
    friends: BTreeMap<String, CourseRun>,
    /// Why the other runs do not count.
    pub refusals: Vec<Diagnostic>,
}

impl Standings {
    /// The first is the one to race unless the player says otherwise.
    pub fn rivals(&self) -> Vec<Rival> {
        let usual = [Rival::OwnBest, Rival::Author].into_iter().filter(|rival| self.run_of(rival).is_some());
        usual.chain(self.friends.keys().cloned().map(Rival::Friend)).chain([Rival::Nobody]).collect()
    }

    pub fn run_of(&self, rival: &Rival) -> Option<&CourseRun> {
        match rival {
            Rival::Nobody => None,
            Rival::OwnBest => self.best.as_ref().map(|best| &best.run),
            Rival::Author => self.author.as_ref(),
            Rival::Friend(name) => self.friends.get(name),
        }
    }

    pub fn time_of(&self, rival: &Rival) -> Option<u32> {
        self.run_of(rival).map(CourseRun::ticks)
    }

    /// There are no medals without the author's time.
    pub fn medal_for(&self, ticks: u32) -> Option<Medal> {
        Medal::won(ticks, self.time_of(&Rival::Author)?)
    }

    pub fn medal(&self) -> Option<Medal> {
        self.medal_for(self.time_of(&Rival::OwnBest)?)
    }
}

/// The author's and the friends' runs of one level.
struct KnownRuns {
    level: Arc<Level>,
    author: Option<LevelRun>,
    friends: BTreeMap<String, LevelRun>,
    refusals: Vec<Diagnostic>,
}

/// A level that is in several courses is replayed only once.
pub struct Referee {
    trials: Option<PathBuf>,
    sent: Vec<FriendsRecording>,
    /// Why some of the friends' files could not be read.
    pub unread: Vec<Diagnostic>,
    levels: HashMap<String, Arc<KnownRuns>>,
}

impl Referee {
    pub fn new(trials: Option<PathBuf>, friends: Option<&Path>) -> Self {
        let mut referee = Self { trials, sent: Vec::new(), unread: Vec::new(), levels: HashMap::new() };
        let load = |folder| friends_files(folder).into_iter().map(move |file| FriendsRecording::load(folder, file));
        for loaded in friends.into_iter().flat_map(load) {
            match loaded {
                Ok(sent) => referee.sent.push(sent),
                Err(mistake) => referee.unread.push(mistake),
            }
        }
        referee
    }

    pub fn standings(&mut self, course: &TrialCourse) -> Standings {
        let legs: Result<Vec<_>, _> = course.levels.iter().map(|level| self.runs_of(&level.file)).collect();
        let legs = match legs {
            Ok(legs) => legs,
            Err(mistake) => return Standings { refusals: vec![mistake], ..Standings::default() },
        };
        let joined = |run_of: &dyn Fn(&KnownRuns) -> Option<LevelRun>| {
            legs.iter().map(|leg| run_of(leg)).collect::<Option<Vec<_>>>().map(CourseRun::joined)
        };
        let names = legs.iter().take(1).flat_map(|first| first.friends.keys());
        let friends = names.filter_map(|name| Some((name.clone(), joined(&|leg| leg.friends.get(name).cloned())?)));
        let levels: Vec<_> = legs.iter().map(|leg| leg.level.clone()).collect();
        let kept = self.trials.as_ref().map(|trials| PersonalBest::read(trials, course, &levels));
        let (best, mut refusals) = kept.unwrap_or_default();
        // An old record that no longer replays is of no interest once there is a new one.
        refusals.retain(|_| best.is_none());
        refusals.extend(legs.iter().flat_map(|leg| leg.refusals.clone()));
        Standings { best, author: joined(&|leg| leg.author.clone()), friends: friends.collect(), refusals }
    }

    fn runs_of(&mut self, file: &LevelFile) -> Result<Arc<KnownRuns>, Diagnostic> {
        if let Some(known) = self.levels.get(file.id()) {
            return Ok(known.clone());
        }
        let level = file.load()?;
        let solution = Recording::solution_of(file).and_then(Result::ok);
        let author = solution.and_then(|solution| LevelRun::replay_complete(Arc::new(solution), &level).ok());
        let (hash, mut friends, mut refusals) = (level.hash(), BTreeMap::<String, LevelRun>::new(), Vec::new());
        let is_of_it = |it: &Recording| it.level_hash == Some(hash) || it.level.as_deref() == Some(file.id());
        for sent in self.sent.iter().filter(|sent| is_of_it(&sent.recording)) {
            match LevelRun::replay_complete(sent.recording.clone(), &level) {
                Ok(run) if friends.get(&sent.friend).is_some_and(|other| other.ticks <= run.ticks) => (),
                Ok(run) => drop(friends.insert(sent.friend.clone(), run)),
                Err(cause) => refusals.push((&sent.friend, Diagnostic::in_file(sent.path.display(), cause))),
            }
        }
        let refusals = refusals.into_iter().filter(|(friend, _)| !friends.contains_key(*friend));
        let refusals = refusals.map(|(_, refusal)| refusal).collect();
        let runs = Arc::new(KnownRuns { level, author, friends, refusals });
        self.levels.insert(file.id().to_owned(), runs.clone());
        Ok(runs)
    }
}
