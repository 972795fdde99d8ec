//! The solver and the checks of `verify`, through the binary. Every search is bounded by states.

mod checks;
mod needs;
mod rooms;
mod routes;
mod searches;

use std::path::{Path, PathBuf};
use std::process::Command;

/// A folder of its own to solve levels in.
struct Desk(tempfile::TempDir);

struct Said {
    status: Option<i32>,
    /// Both of its outputs.
    text: String,
}

impl Desk {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    /// With a copy of each file whose path under `tests/solver` starts like this.
    fn with(start: &str) -> Self {
        let (desk, (folder, name)) = (Self::new(), start.split_once('/').unwrap());
        let files = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/solver").join(folder).read_dir().unwrap();
        for file in files.flatten().filter(|file| file.file_name().to_string_lossy().starts_with(name)) {
            std::fs::copy(file.path(), desk.path(file.file_name())).unwrap();
        }
        desk
    }

    fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, text: &str) -> &Self {
        std::fs::write(self.path(name), text).unwrap();
        self
    }

    fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    fn remove(&self, name: &str) -> &Self {
        std::fs::remove_file(self.path(name)).unwrap();
        self
    }

    fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_erstwhile"));
        command.args(arguments.split(' ')).current_dir(self.0.path());
        command.env("ERSTWHILE_CONFIG_FOLDER", self.path("user")).env("ERSTWHILE_DATA_FOLDER", self.path("user"));
        command
    }

    fn run(&self, arguments: &str) -> Said {
        Said::from(self.command(arguments).output().unwrap())
    }
}

impl From<std::process::Output> for Said {
    fn from(output: std::process::Output) -> Self {
        Self { status: output.status.code(), text: String::from_utf8([output.stdout, output.stderr].concat()).unwrap() }
    }
}

impl Said {
    #[track_caller]
    fn ends(self, status: i32, phrases: &[&str]) -> Self {
        assert_eq!(self.status, Some(status), "{}", self.text);
        phrases.iter().for_each(|phrase| assert!(self.text.contains(phrase), "no `{phrase}` in:\n{}", self.text));
        self
    }

    /// The number that stands before the phrase.
    #[track_caller]
    fn figure(&self, phrase: &str) -> f64 {
        let before = self.text.split_once(phrase).unwrap_or_else(|| panic!("no `{phrase}` in:\n{}", self.text)).0;
        before.split_whitespace().next_back().unwrap().replace(',', "").parse().unwrap()
    }
}
