use std::path::PathBuf;
use std::sync::Arc;

use strum::IntoEnumIterator;

use super::course::CourseLevel;
use super::*;
use crate::common::files::Source;
use crate::game::level::Level;
use crate::game::recording::Recording;
use crate::storage::catalogue::LevelFile;

/// Left takes the shard and wins. Right wins without it.
const FORK: &str = "map = '''\n.\nE..*..@..E\n##########'''";

fn recording(rows: &str) -> Arc<Recording> {
    Arc::new(Recording::parse(&Source::new("run.csv", rows)).unwrap())
}

/// It waits so many ticks, and then goes left.
fn after(wait: u32) -> String {
    format!("{wait},move_x,-1\n{},end,\n", wait + 200)
}

fn fork() -> Arc<Level> {
    Arc::new(Level::parse(&Source::new("fork.toml", FORK)).unwrap())
}

/// Two levels with solutions, a folder of trials and one of friends.
struct Meeting {
    folder: tempfile::TempDir,
    course: TrialCourse,
}

impl Meeting {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let level = |name: &str| CourseLevel {
            file: LevelFile::on_disk(name.into(), folder.path().join(format!("{name}.toml"))),
            name: name.into(),
            world: String::new(),
        };
        let course = TrialCourse { id: "worlds/w".into(), title: String::new(), levels: vec![level("a"), level("b")] };
        let meeting = Self { folder, course };
        for (name, health) in [("a", 1), ("b", 2)] {
            meeting.write(&format!("{name}.toml"), &format!("health = {health}\n{FORK}"));
            meeting.write(&format!("{name}.csv"), &after(0));
        }
        meeting
    }

    fn path(&self, file: &str) -> PathBuf {
        self.folder.path().join(file)
    }

    fn write(&self, file: &str, text: &str) {
        std::fs::create_dir_all(self.path(file).parent().unwrap()).unwrap();
        std::fs::write(self.path(file), text).unwrap();
    }

    fn referee(&self) -> Referee {
        Referee::new(Some(self.path("trials")), Some(&self.path("ghosts")))
    }

    fn standings(&self) -> Standings {
        self.referee().standings(&self.course)
    }

    /// Runs the course with these tries, and offers that as the best. Gives its time.
    fn race(&self, tries: &[&str]) -> u32 {
        let mut run = CourseRun::default();
        for rows in tries {
            run.add(recording(rows), &self.course.levels[run.legs().len()].file.load().unwrap()).unwrap();
        }
        PersonalBest::offer(&mut self.standings().best, &run, &self.course, Some(&self.path("trials"))).unwrap();
        run.ticks()
    }

    fn records(&self) -> usize {
        self.path("trials/worlds/w").read_dir().unwrap().count()
    }
}

fn time(rows: &str) -> u32 {
    LevelRun::replay_complete(recording(rows), &fork()).unwrap().ticks
}

#[test]
fn a_time_counts_rewinds_and_starts_at_the_last_restart() {
    let direct = time(&after(0));
    assert!(time("0,move_x,-1\n20,rewind,1\n60,rewind,0\n300,end,") >= direct + 60);
    assert_eq!(time("0,move_x,1\n9,restart,1\n9,move_x,-1\n30,restart,0\n300,end,"), direct);
}

#[test]
fn a_recordings_own_settings_and_claims_count_for_nothing() {
    assert_eq!(time(&format!("0,config.movement.run_speed,20\n{}", after(0))), time(&after(0)));
    for (rows, cause) in [
        ("0,config.movement.run_speed,20\n0,move_x,-1\n35,end,finished", "default settings"),
        ("0,move_x,1\n200,end,finished", "leaves 1 shard behind"),
        ("0,level_hash,x0000000000000001\n9,end,", "another version of the level"),
        ("0,move_x,-1\n216001,end,", "60 minutes"),
    ] {
        let refusal = LevelRun::replay_complete(recording(rows), &fork()).err().unwrap();
        assert!(refusal.contains(cause), "{refusal}");
    }
}

#[test]
fn a_ghost_takes_its_shard_at_its_split_and_wins_at_its_time() {
    let run = LevelRun::replay(recording(&format!("0,restart,1\n{}", after(30))), &fork()).unwrap();
    let mut ghost = run.ghost(&fork());
    for tick in 1..=run.ticks {
        assert_ne!(ghost.sim().mode(), crate::game::sim::Mode::Won);
        ghost.step();
        assert_eq!(ghost.sim().shards_taken(), usize::from(tick >= run.splits[0]));
    }
    assert_eq!(ghost.sim().mode(), crate::game::sim::Mode::Won);
}

#[test]
fn a_course_counts_restarts_and_tries_that_left_a_shard_and_reads_back_the_same() {
    let (meeting, shardless) = (Meeting::new(), "0,move_x,1\n200,end,");
    let lost = LevelRun::replay(recording(shardless), &fork()).unwrap().ticks;
    let ticks = meeting.race(&[shardless, &after(0), &format!("49,restart,1\n{}", after(50))]);
    assert_eq!(ticks, lost + 50 + 2 * time(&after(0)));
    assert_eq!(meeting.standings().time_of(&Rival::OwnBest), Some(ticks));
}

#[test]
fn only_a_quicker_run_replaces_the_best() {
    let meeting = Meeting::new();
    let times = [500, 600, 0].map(|wait| {
        meeting.race(&[&after(wait), &after(0)]);
        let standings = meeting.standings();
        (standings.time_of(&Rival::OwnBest).unwrap() - standings.time_of(&Rival::Author).unwrap(), standings.medal())
    });
    assert_eq!((times, meeting.records()), ([(500, None), (500, None), (0, Some(Medal::Gold))], 1));
}

#[test]
fn a_best_that_no_longer_replays_is_explained_and_never_deleted() {
    let meeting = Meeting::new();
    meeting.race(&[&after(0), &after(0)]);
    meeting.write("b.toml", &FORK.replace("E..*", "E.D*"));
    let standings = meeting.standings();
    assert!(standings.best.is_none() && standings.refusals[0].summary().contains("0002.csv"));
    meeting.write("b.toml", "map = '''\n.\n@.*.E\n#####'''");
    let slower = meeting.race(&[&after(90), "0,move_x,1\n99,end,"]);
    assert_eq!((meeting.standings().time_of(&Rival::OwnBest), meeting.records()), (Some(slower), 2));
}

#[test]
fn a_best_that_cannot_be_saved_says_so_and_stands_for_now() {
    let (meeting, mut run, mut best) = (Meeting::new(), CourseRun::default(), None);
    run.add(recording(&after(0)), &fork()).unwrap();
    let failure = PersonalBest::offer(&mut best, &run, &meeting.course, Some(&meeting.path("a.toml"))).unwrap_err();
    assert!(failure.summary().contains("cannot write"), "{failure}");
    assert_eq!(best.unwrap().run.ticks(), run.ticks());
}

#[test]
fn a_friend_is_raced_by_their_quickest_run_of_each_level() {
    let meeting = Meeting::new();
    for (file, rows) in [
        ("Ann/slow.csv", format!("0,level,a\n{}", after(90))),
        ("Ann/quick.csv", format!("\u{feff}0,level,a\n{}", after(10)).replace('\n', "\r\n")),
        ("Ann/more/b.csv", format!("0,level,b\n{}", after(20))),
        ("half.csv", format!("0,level,a\n{}", after(0))),
        ("shardless.csv", "0,level,b\n0,move_x,1\n200,end,".into()),
        ("torn.csv", "0,lev".into()),
    ] {
        meeting.write(&format!("ghosts/{file}"), &rows);
    }
    let (standings, ann) = (meeting.standings(), Rival::Friend("Ann".into()));
    assert_eq!(standings.rivals(), [Rival::Author, ann.clone(), Rival::Nobody]);
    assert_eq!(standings.time_of(&ann), Some(30 + 2 * time(&after(0))));
    assert!(standings.refusals[0].summary().contains("shardless.csv"));
    assert!(meeting.referee().unread[0].summary().contains("torn.csv"));
}

#[test]
fn a_dropped_recording_is_copied_once_and_replaces_no_other() {
    let meeting = Meeting::new();
    let names = [after(0), after(0), after(5), "0,lev".into()].map(|rows| {
        meeting.write("Bo.csv", &rows);
        add_friend(&meeting.path("ghosts"), &meeting.path("Bo.csv")).unwrap_or_default()
    });
    assert_eq!(names, ["Bo", "Bo", "Bo 2", ""]);
    assert_eq!(Recording::load(&meeting.path("ghosts/Bo 2.csv")).unwrap(), *recording(&after(5)));
}

#[test]
fn each_medal_is_won_up_to_its_target_and_is_harder_than_the_last() {
    for author in [1, 556, 200_000] {
        let mut lesser = None;
        for medal in Medal::iter() {
            let target = medal.target(author);
            assert_eq!((Medal::won(target, author), Medal::won(target + 1, author)), (Some(medal), lesser));
            assert!(target > author);
            lesser = Some(medal);
        }
    }
}
