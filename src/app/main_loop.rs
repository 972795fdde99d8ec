//! Each frame: hear the devices and the files, update the top screen, draw, and wait.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use glam::uvec2;
use macroquad::input::{is_quit_requested, prevent_quit, show_mouse};
use macroquad::window::{next_frame, set_fullscreen};

use super::App;
use super::devices::Devices;
use super::journal::Journal;
use super::notices::{Notices, Topic};
use super::screens::Opener;
use super::settings::Settings;
use super::stack::Stack;
use super::stepper::LONGEST_FRAME;
use super::window::{self, WindowError};
use crate::catalogue::Home;
use crate::config::Action;
use crate::files::Mistake;
use crate::view::{self, Canvas};

/// A mouse that has been still for this many seconds is hidden during play.
const POINTER_REST: f32 = 1.5;

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// Runs the window until its last screen has gone, or it is closed.
pub fn run(home: Home, subject: Option<&str>, first: Opener) -> Result<Result<(), Mistake>, WindowError> {
    let journal = Journal::start();
    let mut settings = Settings::new(&home);
    let trouble = settings.reload(&home).err();
    window::open(subject, settings.config().video.fullscreen, async move {
        close_gently();
        let mut notices = Notices::default();
        notices.set(Topic::Config, trouble);
        let mut app = App::new(home, settings, notices);
        let mut stack = Stack::new(first(&mut app)?);
        run_frames(&mut app, &mut stack, journal).await;
        if let Err(notice) = app.settings.save_when_due(f32::INFINITY) {
            app.notices.announce(notice);
        }
        stack.close(&mut app)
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

async fn run_frames(app: &mut App, stack: &mut Stack, mut journal: Journal) {
    let (mut canvas, mut screen, mut devices) = (Canvas::default(), view::Screen::open(), Devices::open());
    let mut frame = WindowFrame { fullscreen: app.config().video.fullscreen, pointer_shown: true, pointer_rest: 0.0 };
    let mut began = Instant::now();
    while !(INTERRUPTED.load(Ordering::Relaxed) || is_quit_requested() && stack.may_close(app)) {
        let last = std::mem::replace(&mut began, Instant::now());
        app.seconds = (began - last).as_secs_f32().min(LONGEST_FRAME);
        canvas.begin(screen.size().saturating_sub(uvec2(0, stack.covered_rows())));
        if app.keep_up_with_files() {
            stack.files_changed(app);
        }
        let config = app.config().clone();
        app.audio.set_volumes(&config.audio);
        app.controls.set_config(config.clone());
        app.controls.begin_frame(app.seconds, devices.poll(&canvas, &config.analogue));
        app.labels = app.controls.labels();

        stack.update(app);
        if stack.is_over() {
            return;
        }
        app.debug ^= app.controls.was_pressed(Action::Debug);
        if app.controls.was_pressed(Action::Fullscreen) {
            app.settings.change(|config| config.video.fullscreen ^= true);
        }
        app.notices.age(app.seconds);
        frame.follow(app, stack.hides_pointer());

        stack.draw(&mut canvas, app);
        app.notices.draw(&mut canvas);
        screen.present(&canvas);
        stack.take_photographs(&mut canvas, &mut screen, app);
        app.panels.finish_frame();
        next_frame().await;
        journal.note(|| stack.status());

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
    fn follow(&mut self, app: &App, hides_pointer: bool) {
        let fullscreen = app.config().video.fullscreen;
        if std::mem::replace(&mut self.fullscreen, fullscreen) != fullscreen {
            set_fullscreen(fullscreen);
        }
        self.pointer_rest = if app.controls.pointer.moved { 0.0 } else { self.pointer_rest + app.seconds };
        let shown = !hides_pointer || self.pointer_rest < POINTER_REST;
        if std::mem::replace(&mut self.pointer_shown, shown) != shown {
            show_mouse(shown);
        }
    }
}
