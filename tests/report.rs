//! The `report` command, on recordings whose stories are known.

use std::fs;
use std::process::{Command, Output};

use base64::Engine;
use tempfile::TempDir;

/// Running right ends in the spikes, and running left at the exit.
const LEVEL: &str = "name = 'The Pit'\nmap = '''\n..........\n..........\nE.*..@..^.\n##########\n'''\n";
const WIN: &str = "0,move_x,-1\n600,end,";
const SLOW_WIN: &str = "0,freeze,1\n120,move_x,-1\n600,end,";
const DIE_AND_LEAVE: &str = "0,move_x,1\n120,end,";
/// Dies, rewinds, shuttles forwards through the death and back again, and then wins.
const DIE_AND_WIN: &str = "0,move_x,1\n60,move_x,0\n60,rewind,1\n120,move_y,-1\n121,move_y,0\n122,move_y,-1\n\
    200,move_y,1\n201,move_y,0\n202,move_y,1\n300,move_y,0\n300,rewind,0\n300,move_x,-1\n600,end,";

struct Folder(TempDir);

impl Folder {
    fn with_level(level: &str) -> Self {
        let folder = Self(TempDir::new().unwrap());
        folder.write("pit.toml", level);
        folder
    }

    fn write(&self, name: &str, text: &str) {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    fn record(&self, name: &str, rows: &str) {
        let up = "../".repeat(name.matches('/').count());
        self.write(name, &format!("tick,event,value\n0,level,{up}pit.toml\n{rows}\n"));
    }

    fn report(&self, arguments: &[&str]) -> Output {
        let mut command = Command::new(env!("CARGO_BIN_EXE_erstwhile"));
        let user = self.0.path().join(".user");
        command.env("ERSTWHILE_CONFIG_FOLDER", &user).env("ERSTWHILE_DATA_FOLDER", &user);
        command.current_dir(&self.0).arg("report").args(arguments).output().unwrap()
    }

    fn page(&self, paths: &[&str]) -> String {
        let output = self.report(&[paths, &["-o", "out.html"]].concat());
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        fs::read_to_string(self.0.path().join("out.html")).unwrap()
    }
}

/// The rows of the CSV that the page offers.
fn sheet(page: &str) -> Vec<csv::StringRecord> {
    let encoded = page.split_once("data:text/csv;base64,").unwrap().1.split('"').next().unwrap();
    let bytes = base64::engine::general_purpose::STANDARD.decode(encoded).unwrap();
    csv::Reader::from_reader(&bytes[..]).records().map(Result::unwrap).collect()
}

#[track_caller]
fn assert_says(page: &str, phrases: &[&str]) {
    phrases.iter().for_each(|phrase| assert!(page.contains(phrase), "the page does not say: {phrase}"));
}

#[test]
fn it_counts_what_happened_and_where() {
    let folder = Folder::with_level(LEVEL);
    for (name, rows) in [("a", WIN), ("b", SLOW_WIN), ("c", DIE_AND_LEAVE), ("deeper/d", DIE_AND_WIN)] {
        folder.record(&format!("runs/{name}.csv"), rows);
    }
    let page = folder.page(&["runs", "runs/a.csv"]);
    assert_says(&page, &["4 runs of 1 level", "75% finished", "taken in 3 of 4 runs"]);
    assert_says(&page, &["2 deaths in 2 runs at column 7, row 2", "1 unfinished run at column 7, row 2"]);
    assert_says(&page, &["1 freeze in 1 run at column 5, row 2", "1 rewind in 1 run at column"]);

    let rows = sheet(&page);
    let column = |index: usize| rows.iter().map(|row| &row[index]).collect::<Vec<_>>();
    assert_eq!(column(3), ["finished", "finished", "gave up", "finished"]);
    assert_eq!([column(6), column(7), column(8)], [["0", "0", "1", "1"], ["0", "0", "0", "1"], ["0", "1", "0", "0"]]);
    let seconds: Vec<f32> = column(4).iter().map(|cell| cell.parse().unwrap()).collect();
    assert!((seconds[1] - seconds[0] - 2.0).abs() < 0.02, "{seconds:?}");
    assert_says(&page, &[&format!("Median time</dt><dd>{:.1} s", seconds[1])]);
    assert_says(&page, &[&format!("Fastest</dt><dd>{:.1} s", seconds[0])]);
}

#[test]
fn damaged_recordings_and_those_whose_level_is_lost_are_listed_and_skipped() {
    let folder = Folder::with_level(LEVEL);
    folder.record("good.csv", WIN);
    folder.record("torn.csv", "0,move_x,1\n12,jum");
    folder.record("old-level.csv", &format!("0,level_hash,x0000000000000001\n{WIN}"));
    folder.record("astray.csv", "30,checksum,x0000000000000001\n60,end,");
    folder.write("lost.csv", "tick,event,value\n0,level,nowhere.toml\n");
    folder.write("empty.csv", "");
    let page = folder.page(&["."]);
    assert_says(&page, &["1 run of 1 level", "100% finished", "5 recordings skipped", "torn.csv:4:4", "empty.csv"]);
    assert_says(&page, &["old-level.csv: mismatch at tick 0: the level has changed"]);
    assert_says(&page, &["astray.csv: checksum mismatch at tick 30", "lost.csv: its level cannot be loaded"]);
}

fn column(page: &str, index: usize) -> Vec<String> {
    sheet(page).iter().map(|row| row[index].to_owned()).collect()
}

#[test]
fn runs_under_older_rules_count_and_are_named() {
    let folder = Folder::with_level(LEVEL);
    folder.record("old.csv", &format!("0,rules,0\n0,checksum,x0000000000000001\n{WIN}"));
    folder.record("typed.csv", WIN);
    let page = folder.page(&["old.csv", "typed.csv"]);
    assert_says(&page, &["2 runs of 1 level", "1 run recorded under other rules", "old.csv: rules 0"]);
    assert!(column(&page, 16)[0] == "0" && column(&page, 16)[1] != "0");
}

#[test]
fn a_skip_is_told_from_giving_up_and_hints_are_counted() {
    let folder = Folder::with_level(LEVEL);
    folder.record("a.csv", "0,hint,1\n30,hint,2\n60,end,skipped");
    folder.record("b.csv", "60,hint,1\n60,end,gave up");
    folder.record("c.csv", WIN);
    let page = folder.page(&["."]);
    assert_says(&page, &["Gave up</dt><dd>1<", "Skipped</dt><dd>1<", "Hints</dt><dd>3<"]);
    assert_says(&page, &["3 hints in 2 runs at column 5, row 2", "1 skip at column 5", "1 unfinished run at column 5"]);
    assert_eq!(column(&page, 3), ["gave up", "gave up", "finished"]);
    assert_eq!([column(&page, 13), column(&page, 14)], [["1", "0", "0"], ["2", "1", "0"]]);
}

#[test]
fn each_version_of_a_level_is_shown_apart_wherever_it_was_played() {
    let folder = Folder::with_level(&LEVEL.replace("The Pit", "Carried"));
    let carried = include_str!("samples/carried-2.csv");
    folder.write("a.csv", &carried.replace("gone.toml", "pit.toml"));
    folder.record("b.csv", WIN);
    folder.write("c.csv", &carried.replace("gone.toml", "../a/friends/folder/pit.toml"));
    let page = folder.page(&["."]);
    assert_says(&page, &["3 runs of 1 level", "version 1 of 2, as recorded", "version 2 of 2, as it is now"]);
    assert_eq!(column(&page, 2), ["a", "c", "b"].map(|run| format!(".{}{run}.csv", std::path::MAIN_SEPARATOR)));
    let versions = column(&page, 15);
    assert!(versions[0] == versions[1] && versions[1] != versions[2], "{versions:?}");
}

#[test]
fn users_text_stays_text_and_the_page_needs_nothing_else() {
    let name = "=1+1;@A1<script>\"</title>";
    let level = LEVEL.replace("The Pit", name) + "[crate.'<b>box']\nat = [9, 2]\n";
    let folder = Folder::with_level(&level);
    folder.record("+run&.csv", WIN);
    folder.record("bad.csv", "0,<img src=x>,1");
    let page = folder.page(&["+run&.csv", "bad.csv"]);
    assert_says(&page, &["&lt;script&gt;&quot;&lt;/title&gt;", "&lt;b&gt;box", "+run&amp;.csv", "&lt;img src=x&gt;"]);
    for markup in ["<script", "<b>box", "<img", "<link", "http:", "https:"] {
        assert!(!page.contains(markup), "{markup}");
    }
    let row = &sheet(&page)[0];
    assert_eq!((&row[1], &row[2]), ("'=1+1;'@A1<script>\"</title>", "'+run&.csv"));
}

#[test]
fn it_says_when_there_is_nothing_to_report_and_never_writes_over_a_recording() {
    let folder = Folder::with_level(LEVEL);
    folder.record("runs/a.csv", WIN);
    folder.write("none/notes.txt", "");
    folder.write("broken.csv", "x");
    for (arguments, status, cause) in [
        (&["absent", "-o", "out.html"][..], 1, "absent: cannot read it"),
        (&["none", "-o", "out.html"], 1, "none: there is no recording in it"),
        (&["-o", "out.html"], 1, "recordings: there is no recording in it"),
        (&["runs", "-o", "absent/out.html"], 1, "cannot write it"),
        (&["runs", "-o", "runs/a.csv"], 2, "must end in .html"),
        (&["broken.csv", "-o", "skipped.html"], 1, "skipped broken.csv:1:1"),
    ] {
        let output = folder.report(arguments);
        let message = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.code() == Some(status) && message.contains(cause), "{arguments:?}: {message}");
    }
    assert!(!folder.0.path().join("out.html").exists());
}
