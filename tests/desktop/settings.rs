//! What a user may have changed about their desktop.

use std::process::{Command, Stdio};

use x11rb::connection::Connection;
use x11rb::protocol::xproto::{AtomEnum, ConnectionExt, PropMode};
use x11rb::wrapper::ConnectionExt as _;

use super::{Desktop, Process, wait_until};

impl Desktop {
    pub fn set_layout(&self, layout: &str) {
        // xdotool's keyboard takes the place of the server's own when it is first used, layout and all.
        self.xdotool(&["key", "Control_R"]);
        let set = Command::new("setxkbmap").arg(layout).env("DISPLAY", &self.display).status();
        assert!(set.expect("this test needs setxkbmap").success());
    }

    pub fn set_dpi(&self, dpi: u32) {
        let ((x, screen), text) = (x11rb::connect(Some(&self.display)).unwrap(), format!("Xft.dpi:\t{dpi}\n"));
        let (root, name) = (x.setup().roots[screen].root, AtomEnum::RESOURCE_MANAGER);
        x.change_property8(PropMode::REPLACE, root, name, AtomEnum::STRING, text.as_bytes()).unwrap().check().unwrap();
        if let Some(wine) = &self.wine {
            wine.set_dpi(dpi);
        }
    }

    pub fn with_window_manager(mut self) -> Self {
        let mut openbox = Command::new("openbox");
        openbox.arg("--sm-disable").env("DISPLAY", &self.display).stdout(Stdio::null()).stderr(Stdio::null());
        openbox.env("XDG_CONFIG_HOME", self.path("config")).env("XDG_CACHE_HOME", self.path("cache"));
        self._manager = Some(Process(openbox.spawn().expect("this test needs openbox")));
        let (x, screen) = x11rb::connect(Some(&self.display)).unwrap();
        let name = x.intern_atom(false, b"_NET_WORKAREA").unwrap().reply().unwrap().atom;
        let area = || x.get_property(false, x.setup().roots[screen].root, name, AtomEnum::ANY, 0, 1).ok()?.reply().ok();
        wait_until(|| area()?.value32()?.next()).expect("openbox did not start");
        self
    }
}
