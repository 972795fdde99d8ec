//! A desktop for one test: its own X display, game folder and user folders, and real keys through xdotool.
//!
//! A loaded machine may draw a few frames a second, so nothing here waits for a set time. A test presses a key and
//! then waits for the game's log (`ERSTWHILE_LOG`) or for a file to say what came of it.

mod dragging;
mod pad;
mod settings;
mod wine;

use std::io::{BufRead, BufReader};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Output, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use wine::Wine;
use x11rb::connection::Connection;
use x11rb::protocol::xproto::ConnectionExt;

pub const PATIENCE: Duration = Duration::from_secs(90);

/// Software rendering takes every core, so the tests take turns.
static TURN: Mutex<()> = Mutex::new(());

/// Ends its process when the test ends, however that happens.
struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub struct Desktop {
    wine: Option<Wine>,
    _manager: Option<Process>,
    _server: Process,
    display: String,
    folder: tempfile::TempDir,
    /// The folder that commands run in, which also holds the user's own folders.
    user: &'static str,
    shell_setup: &'static str,
    _turn: Option<MutexGuard<'static, ()>>,
}

impl Desktop {
    /// The game folder starts with a config and no levels.
    pub fn new() -> Self {
        Self::with_screen(1280, 720)
    }

    pub fn with_screen(width: u32, height: u32) -> Self {
        Self::open(width, height, Some(TURN.lock().unwrap_or_else(PoisonError::into_inner)))
    }

    /// Another machine, with its own keyboard, within this one's turn.
    pub fn neighbour(&self) -> Self {
        Self::open(1280, 720, None)
    }

    fn open(width: u32, height: u32, turn: Option<MutexGuard<'static, ()>>) -> Self {
        let mut server = Command::new("Xvfb")
            .args(["-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", &format!("{width}x{height}x24")])
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .map(Process)
            .expect("the window tests need Xvfb");
        let mut number = String::new();
        BufReader::new(server.0.stdout.take().unwrap()).read_line(&mut number).unwrap();
        assert!(!number.is_empty(), "Xvfb did not start");
        let (display, folder) = (format!(":{}", number.trim()), tempfile::tempdir().unwrap());
        let wine = Wine::if_asked_for(&display);
        let desktop =
            Self { wine, _manager: None, _server: server, display, folder, user: "", shell_setup: "", _turn: turn };
        std::fs::create_dir(desktop.path("levels")).unwrap();
        desktop.write(
            "config.toml",
            "accessibility.power_scenes = false\n[video]\nquality = \"low\" # no graphics card here\n",
        );
        // An empty ALSA config has no devices, which keeps the tests off a developer's speakers.
        desktop.write("alsa.conf", "");
        // In place of a file manager or a browser, this notes what it was asked to open.
        desktop.write("bin/xdg-open", &format!("#!/bin/sh\necho \"$1\" >> '{}'", desktop.path("opened.txt").display()));
        std::fs::set_permissions(desktop.path("bin/xdg-open"), PermissionsExt::from_mode(0o755)).unwrap();
        desktop
    }

    /// From now on commands are run by this user, who has an installed game and a folder of that name.
    pub fn log_in(&mut self, user: &'static str) {
        self.user = user;
        self.write(&format!("{user}/config/erstwhile/config.toml"), &self.read("config.toml"));
    }

    /// In the game folder. The user's data is in its `data/erstwhile`.
    pub fn path(&self, file: &str) -> PathBuf {
        self.folder.path().join(file)
    }

    pub fn write(&self, file: &str, text: &str) {
        std::fs::create_dir_all(self.path(file).parent().unwrap()).unwrap();
        std::fs::write(self.path(file), text).unwrap();
    }

    /// Empty if it is not there.
    pub fn read(&self, file: &str) -> String {
        std::fs::read_to_string(self.path(file)).unwrap_or_default()
    }

    pub fn wait_for_file(&self, file: &str, text: &str) {
        wait_until(|| self.read(file).contains(text).then_some(()))
            .unwrap_or_else(|| panic!("{file} never came to hold `{text}`:\n{}", self.read(file)));
    }

    /// From now on, a game that starts can make files but write nothing into them.
    pub fn fill_the_disk(&mut self) {
        self.shell_setup = "trap '' XFSZ; ulimit -f 0;";
    }

    fn command(&self, wine: Option<&Wine>, arguments: &[&str]) -> Command {
        let mut command = Command::new("sh");
        command.args(["-c", &format!(r#"{} exec "$0" "$@""#, self.shell_setup)]);
        command.args(wine.map_or(vec![env!("CARGO_BIN_EXE_erstwhile").into()], Wine::program));
        let (home, programs) = (self.path(self.user), std::env::var("PATH").unwrap());
        command.env("PATH", format!("{}:{programs}", self.path("bin").display()));
        command.args(arguments).current_dir(&home).env("DISPLAY", &self.display).env_remove("WAYLAND_DISPLAY");
        command.env("XDG_DATA_HOME", home.join("data")).env("XDG_CONFIG_HOME", home.join("config"));
        command.env_remove("ERSTWHILE_CONFIG_FOLDER").env_remove("ERSTWHILE_DATA_FOLDER");
        if wine.is_some() {
            Wine::name_folders(&mut command, &home);
        }
        command.env("ALSA_CONFIG_PATH", self.path("alsa.conf")).stdin(Stdio::null());
        command
    }

    /// Runs a command to its end, with no display.
    pub fn headless(&self, arguments: &[&str]) -> Output {
        self.command(None, arguments).env_remove("DISPLAY").output().unwrap()
    }

    /// Starts the game, waits until its log says `first`, and gives it the focus.
    pub fn launch(&self, arguments: &[&str], first: &str) -> Game<'_> {
        let mut command = self.command(self.wine.as_ref(), arguments);
        let mut child = command.env("ERSTWHILE_LOG", "1").stderr(Stdio::piped()).spawn().unwrap();
        let (stderr, (sender, lines)) = (BufReader::new(child.stderr.take().unwrap()), channel());
        std::thread::spawn(move || stderr.lines().map_while(Result::ok).try_for_each(|line| sender.send(line)));
        let mut game =
            Game { desktop: self, process: Process(child), lines, log: String::new(), window: String::new() };
        game.expect(first);
        game.window = self.xdotool(&["search", "--sync", "--name", "^Erstwhile"]);
        game.on_window("windowfocus", &["--sync"], &[]);
        game
    }

    /// Saves part of the screen for the docs, if `ERSTWHILE_PICTURES` names a folder. That needs ImageMagick.
    pub fn illustrate(&self, name: &str, crop: &str) {
        let Some(folder) = std::env::var_os("ERSTWHILE_PICTURES") else { return };
        // The log tells of a change before a panel has settled round it.
        std::thread::sleep(Duration::from_secs(3));
        let mut import = Command::new("import");
        import.args(["-window", "root", "-crop", crop, "+repage", "-quality", "80"]).env("DISPLAY", &self.display);
        assert!(import.arg(PathBuf::from(folder).join(name)).status().expect("pictures need ImageMagick").success());
    }

    pub fn xdotool(&self, arguments: &[&str]) -> String {
        let output = Command::new("xdotool").args(arguments).env("DISPLAY", &self.display).output();
        let output = output.expect("the window tests need xdotool");
        assert!(output.status.success(), "xdotool {arguments:?}: {}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8_lossy(&output.stdout).trim().to_owned()
    }
}

pub fn wait_until<T>(mut ready: impl FnMut() -> Option<T>) -> Option<T> {
    let began = Instant::now();
    while began.elapsed() < PATIENCE {
        if let Some(result) = ready() {
            return Some(result);
        }
        std::thread::sleep(Duration::from_millis(20));
    }
    None
}

/// The running game. Keys have xdotool's names: `space`, `Return`, `Shift_L`.
pub struct Game<'a> {
    desktop: &'a Desktop,
    process: Process,
    lines: Receiver<String>,
    /// All that has been read of its standard error.
    pub log: String,
    window: String,
}

impl Game<'_> {
    /// Reads on until a line of its standard error holds this text.
    #[track_caller]
    pub fn expect(&mut self, text: &str) -> &mut Self {
        let deadline = Instant::now() + PATIENCE;
        while let Ok(line) = self.lines.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
            self.log += &format!("{line}\n");
            if line.contains(text) {
                return self;
            }
        }
        panic!("the game never said `{text}`. It said:\n{}", self.log);
    }

    /// Presses these keys, which are separated by spaces, one after another.
    pub fn tap(&mut self, keys: &str) -> &mut Self {
        self.desktop.xdotool(&["key"].into_iter().chain(keys.split(' ')).collect::<Vec<_>>());
        self
    }

    pub fn type_in(&mut self, text: &str) -> &mut Self {
        self.desktop.xdotool(&["type", text]);
        self
    }

    pub fn drop_file(&mut self, file: &Path) -> &mut Self {
        dragging::drop_on(&self.desktop.display, self.window.parse().unwrap(), file);
        self
    }

    pub fn hold(&mut self, key: &str) -> &mut Self {
        self.desktop.xdotool(&["keydown", key]);
        self
    }

    pub fn release(&mut self, key: &str) -> &mut Self {
        self.desktop.xdotool(&["keyup", key]);
        self
    }

    /// In the window's pixels, which at its first size are the interface's units.
    pub fn click(&mut self, x: u32, y: u32) -> &mut Self {
        self.desktop.xdotool(&["mousemove", "--window", &self.window, &x.to_string(), &y.to_string(), "click", "1"]);
        self
    }

    /// The left, top, width and height of what is inside its frame.
    pub fn geometry(&self) -> [i32; 4] {
        let ((x, screen), window) =
            (x11rb::connect(Some(&self.desktop.display)).unwrap(), self.window.parse().unwrap());
        let size = x.get_geometry(window).unwrap().reply().unwrap();
        let place = x.translate_coordinates(window, x.setup().roots[screen].root, 0, 0).unwrap().reply().unwrap();
        [place.dst_x.into(), place.dst_y.into(), size.width.into(), size.height.into()]
    }

    pub fn resize(&mut self, width: u32, height: u32) -> &mut Self {
        self.on_window("windowsize", &["--sync"], &[&width.to_string(), &height.to_string()])
    }

    /// Minimises the window, which takes its focus.
    pub fn hide(&mut self) -> &mut Self {
        self.on_window("windowunmap", &["--sync"], &[])
    }

    pub fn show(&mut self) -> &mut Self {
        self.on_window("windowmap", &["--sync"], &[]).on_window("windowfocus", &["--sync"], &[])
    }

    fn on_window(&mut self, command: &str, options: &[&str], values: &[&str]) -> &mut Self {
        self.desktop.xdotool(&[&[command], options, &[&self.window], values].concat());
        self
    }

    /// By its name without `SIG`.
    pub fn signal(&mut self, signal: &str) -> &mut Self {
        let kill = format!("kill -{signal} {}", self.process.0.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        self
    }

    pub fn wait_for_exit(&mut self) -> ExitStatus {
        let status = wait_until(|| self.process.0.try_wait().unwrap());
        let status = status.unwrap_or_else(|| panic!("the game did not quit. It said:\n{}", self.log));
        self.log.extend(self.lines.iter().map(|line| line + "\n"));
        status
    }
}
