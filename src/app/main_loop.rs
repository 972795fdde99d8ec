//! Each frame: hear the devices and the files, update the top screen, draw, and wait.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use glam::uvec2;
use macroquad::input::{is_quit_requested, prevent_quit, show_mouse};
use macroquad::window::{next_frame, set_fullscreen};

use super::arrivals::Arrivals;
use super::devices::{Devices, Drops};
use super::lockstep::{Lockstep, LockstepFrame};
use super::screen_log::ScreenLog;
use super::stack::Stack;
use super::window::{self, WindowError};
use crate::common::files::Diagnostic;
use crate::game::config::Action;
use crate::storage::catalogue::Home;
use crate::storage::settings::{Settings, write_default_config};
use crate::ui::Opener;
use crate::ui::Shell;
use crate::ui::controls::Signal;
use crate::ui::notices::{Notices, Topic};
use crate::ui::stepper::LONGEST_FRAME;
use crate::view::{self, Canvas};

/// A mouse that has been still for this many seconds is hidden during play.
const POINTER_REST: f32 = 1.5;

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// Runs the window until its last screen has gone, or it is closed.
pub fn run(home: Home, subject: Option<&str>, first: Opener) -> Result<Result<(), Diagnostic>, WindowError> {
    let screen_log = ScreenLog::start();
    // Without the file the defaults apply all the same, and saving an option will say what is wrong.
    let _ = home.missing_config().map(write_default_config);
    let mut settings = Settings::new(&home);
    let notice = settings.reload(&home).err();
    window::open(subject, settings.config().video.fullscreen, async move {
        close_gently();
        let mut notices = Notices::default();
        notices.set(Topic::Config, notice);
        let mut shell = Shell::new(home, settings, notices);
        let mut stack = Stack::new(first(&mut shell)?);
        run_frames(&mut shell, &mut stack, screen_log).await;
        if let Err(notice) = shell.settings.save_when_due(f32::INFINITY) {
            shell.notices.announce(notice);
        }
        stack.close(&mut shell)
    })
}

/// The close button and Ctrl-C end the loop and not the process, so that what is unsaved gets saved.
fn close_gently() {
    prevent_quit();
    let _ = ctrlc::set_handler(|| {
        if INTERRUPTED.swap(true, Ordering::Relaxed) {
            std::process::exit(130);
        }
    });
}

async fn run_frames(shell: &mut Shell, stack: &mut Stack, mut screen_log: ScreenLog) {
    let (mut canvas, mut screen, mut devices) = (Canvas::default(), view::Renderer::open(), Devices::open());
    let mut frame = WindowFrame { fullscreen: shell.config().video.fullscreen, pointer_shown: true, pointer_rest: 0.0 };
    let (mut drops, mut arrivals) = (Drops::new(), Arrivals::default());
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
        shell.controls.set_config(config.clone());
        let (mut signals, mut is_seen) = (devices.poll(&canvas, &config.analogue), true);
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
        arrivals.add(drops.take(signals.contains(&Signal::Focus(true))));
        shell.controls.is_typing = stack.takes_text();
        shell.controls.begin_frame(shell.seconds, signals);
        shell.labels = shell.controls.labels();

        stack.update(shell);
        if stack.is_over() {
            return;
        }
        if !stack.is_changing() {
            stack.obey(arrivals.receive(shell, stack.takes_ghosts()), shell);
        }
        shell.debug ^= shell.controls.was_pressed(Action::Debug);
        if shell.controls.was_pressed(Action::Fullscreen) {
            shell.settings.change(|config| config.video.fullscreen ^= true);
        }
        shell.notices.age(shell.seconds);
        frame.follow(shell, stack.hides_pointer());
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
    pointer_shown: bool,
    pointer_rest: f32,
}

impl WindowFrame {
    fn follow(&mut self, shell: &Shell, hides_pointer: bool) {
        let fullscreen = shell.config().video.fullscreen;
        if std::mem::replace(&mut self.fullscreen, fullscreen) != fullscreen {
            set_fullscreen(fullscreen);
        }
        self.pointer_rest = if shell.controls.pointer.moved { 0.0 } else { self.pointer_rest + shell.seconds };
        let shown = !hides_pointer || self.pointer_rest < POINTER_REST;
        if std::mem::replace(&mut self.pointer_shown, shown) != shown {
            show_mouse(shown);
        }
    }
}
