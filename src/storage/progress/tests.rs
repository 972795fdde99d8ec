use super::*;
use crate::game::scenarios::fuzz;

const SAMPLE: &str = include_str!("../../../tests/samples/progress-1.toml");
const WITH_WORLDS: &str = include_str!("../../../tests/samples/progress-with-worlds.toml");

fn folder_with(save: &str) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("progress.toml"), save).unwrap();
    folder
}

fn finish(shards: usize, ticks: u32) -> Record {
    Record { finished: true, shards, best_ticks: Some(ticks), ..Record::default() }
}

fn released_finish(shards: usize, ticks: u32) -> Record {
    Record { best_may_lack_shards: true, ..finish(shards, ticks) }
}

fn text_of(folder: &tempfile::TempDir, file: &str) -> String {
    std::fs::read_to_string(folder.path().join(file)).unwrap()
}

#[test]
fn a_save_that_the_first_release_wrote_opens_whole() {
    let folder = folder_with(include_str!("../../../tests/released/1/progress.toml"));
    let mut progress = Progress::open(Some(folder.path()));
    assert_eq!(progress.of("1-orchard/1-first-steps"), Some(released_finish(0, 489)));
    assert_eq!(progress.of("1-orchard/2-worth-dying-for"), Some(Record::default()));
    assert_eq!((progress.take_notice(), progress.current()), (None, Some("1-orchard/2-worth-dying-for")));
}

#[test]
fn a_save_with_every_key_loads_and_is_written_back_the_same() {
    let folder = folder_with(WITH_WORLDS);
    let mut progress = Progress::open(Some(folder.path()));
    assert_eq!(progress.of("1-orchard/1-first"), Some(finish(2, 754)));
    assert_eq!(progress.of_world("1-orchard"), WorldRecord { shards_shown: 3, memory_seen: true });
    assert!(progress.has_opened("2-ruin/1-third") && !progress.has_opened("2-ruin/2-fourth"));
    progress.note("1-orchard/2-second", Record::default(), Some("1-orchard/2-second"));
    assert_eq!((progress.failure(), text_of(&folder, "progress.toml").as_str()), (None, WITH_WORLDS));
}

#[test]
fn a_worse_run_takes_nothing_away() {
    let folder = folder_with(WITH_WORLDS);
    Progress::open(Some(folder.path())).note("1-orchard/1-first", finish(1, 900), None);
    assert_eq!(Progress::open(Some(folder.path())).of("1-orchard/1-first"), Some(finish(2, 754)));
}

#[test]
fn a_keepsake_is_kept_by_its_slot_through_later_runs_without_it() {
    let (folder, id) = (folder_with(SAMPLE), "1-orchard/1-first");
    let in_slot = |index: usize| Progress::in_slot(Some(folder.path()), SaveSlot::ALL[index]);
    assert!(!in_slot(0).has_keepsake(id));
    in_slot(0).note(id, Record { keepsake: true, ..finish(0, 900) }, None);
    [0, 1].into_iter().for_each(|index| in_slot(index).note(id, finish(2, 800), None));
    assert!(in_slot(0).has_keepsake(id) && !in_slot(1).has_keepsake(id));
}

#[test]
fn a_released_time_is_kept_until_a_run_takes_every_shard() {
    let (folder, id) = (folder_with(SAMPLE), "1-orchard/1-first");
    let reopened = || Progress::open(Some(folder.path()));
    reopened().note(id, Record { finished: true, ..Record::default() }, None);
    assert_eq!((reopened().of(id), reopened().best_time(id)), (Some(released_finish(2, 754)), None));
    reopened().note(id, finish(2, 900), None);
    assert_eq!(reopened().best_time(id), Some(900));
}

#[test]
fn each_slot_is_a_game_of_its_own_and_an_erased_one_is_set_aside() {
    let (folder, [first, second, _]) = (folder_with(SAMPLE), SaveSlot::ALL);
    let open = || Progress::open(Some(folder.path()));
    second.remember(folder.path()).unwrap();
    assert!(open().is_empty() && open().slot() == second);
    open().note("new", finish(1, 1), None);
    std::fs::create_dir(open().trials_folder().unwrap()).unwrap();
    assert_eq!((open().best_time("new"), text_of(&folder, "progress.toml").as_str()), (Some(1), SAMPLE));

    second.erase(folder.path()).unwrap();
    assert!(open().is_empty() && !open().trials_folder().unwrap().exists());
    assert!(text_of(&folder, ".removed/progress-2.toml").contains("[levels.new]"));
    std::fs::write(folder.path().join("slot.txt"), "9").unwrap();
    assert!(open().slot() == first && !open().is_empty());
}

#[test]
fn copies_running_at_once_lose_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let data = folder.path().join("not/there/yet");
    let id = |copy, level| format!("{copy}/{level}");
    std::thread::scope(|scope| {
        for copy in 0..3 {
            let mut progress = Progress::open(Some(&data));
            scope.spawn(move || (0..5).for_each(|level| progress.note(&id(copy, level), finish(1, 1), None)));
        }
    });
    assert_eq!(Progress::open(Some(&data)).saved.levels.len(), 15);
}

#[test]
fn each_damaged_save_is_set_aside_and_reported() {
    let folder = tempfile::tempdir().unwrap();
    for (number, damaged) in [(1, &SAMPLE[..60]), (2, ""), (3, "\0\0\0"), (4, "levels = 3")] {
        std::fs::write(folder.path().join("progress.toml"), damaged).unwrap();
        let mut progress = Progress::open(Some(folder.path()));
        let aside = format!("progress-damaged-{number}.toml");
        assert!(progress.take_notice().unwrap().to_string().contains(&aside));
        progress.note("new", finish(1, 1), None);
        assert_eq!(text_of(&folder, &aside), damaged);
        assert_eq!(Progress::open(Some(folder.path())).of("new"), Some(finish(1, 1)));
    }
}

#[test]
fn a_save_damaged_at_random_is_read_or_else_kept_whole() {
    for seed in 0..fuzz::cases() / 4 {
        let damaged = fuzz::damaged(WITH_WORLDS, seed);
        let folder = folder_with(&damaged);
        let mut progress = Progress::open(Some(folder.path()));
        let was_read = progress.take_notice().or(progress.failure()).is_none();
        progress.note("new", finish(1, 1), None);
        let mut files = std::fs::read_dir(folder.path()).unwrap().map(|file| file.unwrap().path());
        assert!(was_read || files.any(|file| std::fs::read_to_string(file).unwrap() == damaged), "{damaged}");
        assert_eq!(progress.of("new"), Some(finish(1, 1)));
    }
}

#[test]
fn a_newer_save_is_never_overwritten_and_the_game_plays_on() {
    let newer = "format = 2\nlevels = 'in some new way'";
    let folder = folder_with(newer);
    let mut progress = Progress::open(Some(folder.path()));
    progress.note("new", finish(1, 1), None);
    assert!(progress.failure().unwrap().to_string().contains("newer Erstwhile"));
    assert_eq!((progress.of("new"), text_of(&folder, "progress.toml").as_str()), (Some(finish(1, 1)), newer));
}
