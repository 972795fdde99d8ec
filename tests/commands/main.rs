//! The commands that need no display, run as a user or a script would run them.

mod check;
mod config;
mod examples;
mod formats;
mod packs;
mod released;
mod shipped;
mod trace;
mod two_players;
mod verify;
mod worlds;

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

/// A shard and the exit, a second's run to the right.
const CORRIDOR: &str = "map = '''\n.........\n.@..*..E.\n#########\n'''\n";
const RUN_RIGHT: &str = "tick,event,value\n0,level,corridor.toml\n0,move_x,1\n300,end,\n";

/// An empty folder that is both the current directory and the user's home.
struct Desk(tempfile::TempDir);

struct Ran {
    status: Option<i32>,
    out: String,
    err: String,
}

impl Desk {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn with_corridor() -> Self {
        Self::new().with("corridor.toml", CORRIDOR).with("corridor.csv", RUN_RIGHT)
    }

    fn with(self, name: &str, contents: impl AsRef<[u8]>) -> Self {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), contents).unwrap();
        self
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_erstwhile"));
        command.args(arguments).current_dir(self.0.path()).env("HOME", self.0.path()).stdin(Stdio::null());
        for variable in ["DISPLAY", "WAYLAND_DISPLAY", "XDG_CONFIG_HOME", "XDG_DATA_HOME"] {
            command.env_remove(variable);
        }
        // Only Linux finds the user's folders through `HOME`, so elsewhere the same ones are named.
        for (variable, folder) in
            [("ERSTWHILE_CONFIG_FOLDER", ".config/erstwhile"), ("ERSTWHILE_DATA_FOLDER", ".local/share/erstwhile")]
        {
            command.env(variable, if cfg!(target_os = "linux") { PathBuf::new() } else { self.path(folder) });
        }
        command
    }

    fn run(&self, arguments: &[&str]) -> Ran {
        let output = self.command(arguments).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Ran { status: output.status.code(), out: text(output.stdout), err: with_slashes(&text(output.stderr)) }
    }
}

impl Ran {
    /// Gives what it printed.
    #[track_caller]
    fn succeeds(self) -> String {
        assert_eq!(self.status, Some(0), "{}{}", self.out, self.err);
        self.out
    }

    #[track_caller]
    fn fails_saying(self, words: &[&str]) {
        assert_eq!(self.status, Some(1), "{}{}", self.out, self.err);
        words.iter().for_each(|word| assert!(self.err.contains(word), "no `{word}` in:\n{}", self.err));
    }
}

/// So that one expectation serves Windows too.
fn with_slashes(text: &str) -> String {
    text.replace(std::path::MAIN_SEPARATOR, "/")
}

fn in_repository(path: &str) -> String {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path).display().to_string()
}

#[test]
fn wrong_usage_exits_with_2() {
    let desk = Desk::with_corridor();
    for arguments in [&["dance"][..], &["trace"], &["check", "--fast"], &["render", "corridor.csv", "-o", "out.mp4"]] {
        assert_eq!(desk.run(arguments).status, Some(2), "{arguments:?}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_the_windowed_commands_say_so_in_one_line() {
    let desk = Desk::with_corridor();
    let picture = ["render", "corridor.csv", "-o", "out.png"];
    for arguments in [&[][..], &["play", "corridor.toml"], &["play", "."], &["replay", "corridor.csv"], &picture] {
        let ran = desk.run(arguments);
        assert_eq!(ran.err.lines().count(), 1, "{}", ran.err);
        ran.fails_saying(&["display"]);
    }
}

#[test]
fn render_writes_the_sound_with_no_display_or_device() {
    let desk = Desk::with_corridor().with("still.csv", "tick,event,value\n0,level,corridor.toml\n120,end,\n");
    desk.run(&["render", "still.csv", "-o", "still.wav"]).succeeds();
    let wav = hound::WavReader::open(desk.path("still.wav")).unwrap();
    assert_eq!(wav.duration(), 2 * wav.spec().sample_rate);
}
