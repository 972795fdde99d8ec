//! With `ERSTWHILE_LOG` set, prints a line whenever what the window shows changes, and what that frame cost.

use std::io::Write;
use std::time::{Duration, Instant};

use cpu_time::ProcessTime;

pub struct ScreenLog {
    is_on: bool,
    started: Instant,
    /// When the last frame ended, and the CPU time until then. The first frame counts from the program's start.
    frame: (Instant, Duration),
    last: String,
}

impl ScreenLog {
    pub fn start() -> Self {
        let (is_on, started) = (std::env::var_os("ERSTWHILE_LOG").is_some_and(|it| !it.is_empty()), Instant::now());
        Self { is_on, started, frame: (started, Duration::ZERO), last: String::new() }
    }

    /// Call this once each frame is on the screen.
    pub fn note(&mut self, status: impl FnOnce() -> String) {
        let Some(status) = self.is_on.then(status) else { return };
        let (began, cpu_before) =
            std::mem::replace(&mut self.frame, (Instant::now(), ProcessTime::now().as_duration()));
        if status != self.last {
            let (real, cpu) = (began.elapsed().as_millis(), (self.frame.1 - cpu_before).as_millis());
            let now = self.started.elapsed().as_secs_f32();
            let _ = writeln!(std::io::stderr(), "{now:8.3} s  frame {real:4} ms, CPU {cpu:4} ms  {status}");
            self.last = status;
        }
    }
}
