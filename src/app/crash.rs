//! What a panic leaves behind. A game that was started by a double click has no terminal for the message.

use std::backtrace::Backtrace;
use std::panic;
use std::path::Path;

use super::platform::{Native, WindowSystem};
use crate::common::files::write_with_folders;

const FILE: &str = "crash.txt";

/// From now on a panic on any thread is also written to a file in this folder.
pub fn report_to(folder: Option<&Path>) {
    let (file, print) = (folder.map(|folder| folder.join(FILE)), panic::take_hook());
    // A panic inside a call from the system cannot unwind, so all is done here.
    panic::set_hook(Box::new(move |panic| {
        Native::restore();
        print(panic);
        let written = file.as_ref().filter(|file| write_report(file, &panic.to_string()));
        if std::thread::current().name() == Some("main") {
            let more = written.map_or(String::new(), |file| format!("\n\nThere is a report in {}", file.display()));
            Native::alert(&format!("Erstwhile has met a fault of its own, and must close. It {panic}{more}"));
        }
    }));
}

/// A panic that cannot unwind causes a second, which must not take the place of the first.
fn write_report(file: &Path, message: &str) -> bool {
    static WRITTEN: std::sync::Mutex<String> = std::sync::Mutex::new(String::new());
    let Ok(mut report) = WRITTEN.try_lock() else { return false };
    let (version, system) = (env!("CARGO_PKG_VERSION"), std::env::consts::OS);
    *report += &format!("Erstwhile {version} on {system} {message}\n{}\n", Backtrace::force_capture());
    write_with_folders(file, report.as_bytes()).is_ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_report_holds_the_version_and_every_message() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("new").join(FILE);
        assert!(write_report(&file, "the cause") && write_report(&file, "what followed"));
        let report = std::fs::read_to_string(file).unwrap();
        assert!([env!("CARGO_PKG_VERSION"), "the cause", "what followed"].iter().all(|it| report.contains(it)));
    }
}
