//! With `ERSTWHILE_WINDOWS_EXE` naming a Windows build, that is the game whose window is tested. Commands with no
//! window are still the Linux game's, which so checks what the other wrote. `packaging/wine-check.sh` sets this up.

use std::cell::Cell;
use std::path::{Path, PathBuf};
use std::process::Command;

pub struct Wine {
    game: PathBuf,
    display: String,
    is_scaled: Cell<bool>,
}

impl Wine {
    pub fn if_asked_for(display: &str) -> Option<Self> {
        let game = std::env::var_os("ERSTWHILE_WINDOWS_EXE")?.into();
        assert!(std::env::var_os("WINEPREFIX").is_some(), "the tests need a WINEPREFIX of their own");
        Some(Self { game, display: display.to_owned(), is_scaled: Cell::new(false) })
    }

    pub fn program(&self) -> Vec<String> {
        vec!["wine".into(), self.game.display().to_string()]
    }

    pub fn name_folders(command: &mut Command, home: &Path) {
        let folder = |name: &str| format!("Z:{}/{name}/erstwhile", home.display());
        command.env("ERSTWHILE_CONFIG_FOLDER", folder("config")).env("ERSTWHILE_DATA_FOLDER", folder("data"));
    }

    pub fn set_dpi(&self, dpi: u32) {
        let mut set = Command::new("wine");
        set.args(["reg", "add", r"HKCU\Control Panel\Desktop", "/v", "LogPixels", "/t", "REG_DWORD", "/f", "/d"]);
        assert!(set.arg(dpi.to_string()).env("DISPLAY", &self.display).output().unwrap().status.success());
        self.is_scaled.set(true);
        self.stop();
    }

    /// A prefix that is running stays with the display and the settings that it started on.
    fn stop(&self) {
        for order in ["--kill", "--wait"] {
            let _ = Command::new("wineserver").arg(order).status();
        }
    }
}

impl Drop for Wine {
    fn drop(&mut self) {
        if self.is_scaled.get() {
            self.set_dpi(96);
        }
        self.stop();
    }
}
