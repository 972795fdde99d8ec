//! Each frame: hear the devices and the files, update the top screen, draw, and wait.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use glam::uvec2;
use macroquad::input::{is_quit_requested, prevent_quit, show_mouse};
use macroquad::miniquad::window::set_ime_enabled;
use macroquad::window::next_frame;

use super::arrivals::Arrivals;
use super::crash;
use super::devices::Devices;
use super::lockstep::{Lockstep, LockstepFrame};
use super::platform::{Native, WindowSystem};
use super::screen_log::ScreenLog;
use super::stack::Stack;
use super::window::{self, WindowError};
use crate::common::files::Diagnostic;
use crate::game::config::Action;
use crate::storage::catalogue::Home;
use crate::storage::settings::{Settings, write_default_config};
use crate::ui::Opener;
use crate::ui::Shell;
use crate::ui::notices::{Notices, Topic};
use crate::ui::stepper::LONGEST_FRAME;
use crate::view::{self, Canvas};

/// A mouse that has been still for this many seconds is hidden during play.
const POINTER_REST: f32 = 1.5;

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// Runs the window until its last screen has gone, or it is closed.
pub fn run(home: Home, subject: Option<&str>, first: Opener) -> Result<Result<(), Diagnostic>, WindowError> {
    let (screen_log, system) = (ScreenLog::start(), Native::connect());
    crash::report_to(home.data_folder());
    // Without the file the defaults apply all the same, and saving an option will say what is wrong.
    let _ = home.missing_config().map(write_default_config);
    let mut settings = Settings::new(&home);
    let notice = settings.reload(&home).err();
    let size = system.monitor().map_or(window::SIZE, |monitor| monitor.enlarged(window::SIZE));
    let frame = WindowFrame::new(settings.config().video.fullscreen && Native::OPENS_FULLSCREEN);
    let ending = window::open(subject, size, frame.fullscreen, async move {
        close_gently();
        let mut notices = Notices::default();
        notices.set(Topic::Config, notice);
        let mut shell = Shell::new(home, settings, notices);
        let mut stack = Stack::new(first(&mut shell)?);
        run_frames(&mut shell, &mut stack, Devices::open(system), frame, screen_log).await;
        if let Err(notice) = shell.settings.save_when_due(f32::INFINITY) {
            shell.notices.announce(notice);
        }
        stack.close(&mut shell)
    });
    Native::restore();
    match &ending {
        Ok(Ok(())) => (),
        Ok(Err(diagnostic)) => Native::alert(&diagnostic.to_string()),
        Err(no_window) => Native::alert(&no_window.to_string()),
    }
    ending
}

/// The close button and Ctrl-C end the loop and not the process, so that what is unsaved gets saved.
fn close_gently() {
    prevent_quit();
    let _ = ctrlc::set_handler(|| {
        if INTERRUPTED.swap(true, Ordering::Relaxed) {
            Native::restore();
            std::process::exit(130);
        }
    });
}

async fn run_frames(
    shell: &mut Shell,
    stack: &mut Stack,
    mut devices: Devices,
    mut frame: WindowFrame,
    mut screen_log: ScreenLog,
) {
    let (mut canvas, mut screen, mut arrivals) = (Canvas::default(), view::Renderer::open(), Arrivals::default());
    arrivals.look_in_folder(shell);
    let (mut began, mut lockstep) = (Instant::now(), Lockstep::if_asked_for());
    while !(INTERRUPTED.load(Ordering::Relaxed) || is_quit_requested() && stack.may_close(shell)) {
        let last = std::mem::replace(&mut began, Instant::now());
        shell.seconds = (began - last).as_secs_f32().min(LONGEST_FRAME);
        canvas.begin(screen.size().saturating_sub(uvec2(0, stack.covered_rows())));
        if shell.keep_up_with_files() {
            stack.files_changed(shell);
            arrivals.look_in_folder(shell);
        }
        let config = shell.config().clone();
        canvas.text_scale = config.accessibility.text_size;
        shell.audio.set_volumes(&config.audio);
        shell.audio.keep_device(shell.seconds);
        shell.controls.set_config(config.clone());
        let (mut signals, mut is_seen) = (devices.poll(&canvas, shell), true);
        match lockstep.as_mut().map(|lockstep| lockstep.next(std::mem::take(&mut signals), || stack.status())) {
            Some(LockstepFrame::Run { seconds, signals: due, is_drawn }) => {
                (shell.seconds, signals, is_seen) = (seconds, due, is_drawn);
            }
            Some(LockstepFrame::Wait) => {
                next_frame().await;
                continue;
            }
            Some(LockstepFrame::Quit) => return,
            None => (),
        }
        arrivals.add(devices.dropped_files());
        shell.controls.is_typing = stack.takes_text() || shell.panels.takes_text();
        shell.controls.begin_frame(shell.seconds, signals);
        shell.labels = shell.controls.labels();

        stack.update(shell);
        if stack.is_over() {
            return;
        }
        if !stack.is_busy() {
            stack.obey(arrivals.receive(shell, stack.takes_ghosts()), shell);
        }
        // A field may have been clicked and typed in within this frame.
        shell.controls.is_typing |= shell.panels.takes_text();
        shell.debug ^= shell.controls.was_pressed(Action::Debug);
        if shell.controls.was_pressed(Action::Fullscreen) {
            shell.settings.change(|config| config.video.fullscreen ^= true);
        }
        shell.notices.age(shell.seconds);
        frame.follow(shell, &mut devices.system, stack.hides_pointer());
        if !is_seen {
            continue;
        }

        stack.draw(&mut canvas, shell);
        shell.notices.draw(&mut canvas);
        screen.present(&canvas);
        stack.take_photographs(&mut canvas, &mut screen, shell);
        shell.panels.finish_frame();
        next_frame().await;
        screen_log.note(|| stack.status());

        // Where the driver ignores vsync, nothing else limits the frame rate.
        let shortest = Duration::from_secs(1) / u32::from(config.video.frame_cap);
        std::thread::sleep(shortest.saturating_sub(began.elapsed()));
    }
}

/// What the window system has been told.
struct WindowFrame {
    fullscreen: bool,
    has_input_method: bool,
    pointer_shown: bool,
    pointer_rest: f32,
}

impl WindowFrame {
    fn new(fullscreen: bool) -> Self {
        Self { fullscreen, has_input_method: true, pointer_shown: true, pointer_rest: 0.0 }
    }

    fn follow(&mut self, shell: &Shell, system: &mut Native, hides_pointer: bool) {
        let fullscreen = shell.config().video.fullscreen;
        if std::mem::replace(&mut self.fullscreen, fullscreen) != fullscreen {
            system.set_fullscreen(fullscreen);
        }
        // Outside a text field, an input method would swallow the letter keys.
        if std::mem::replace(&mut self.has_input_method, shell.controls.is_typing) != shell.controls.is_typing {
            set_ime_enabled(shell.controls.is_typing);
        }
        self.pointer_rest = if shell.controls.pointer.moved { 0.0 } else { self.pointer_rest + shell.seconds };
        let shown = !hides_pointer || self.pointer_rest < POINTER_REST;
        if std::mem::replace(&mut self.pointer_shown, shown) != shown {
            show_mouse(shown);
        }
    }
}
