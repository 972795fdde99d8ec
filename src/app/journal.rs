//! With `ERSTWHILE_LOG` set, prints a line whenever what the window shows changes, and how long that frame took.

use std::io::Write;
use std::time::Instant;

pub struct Journal {
    is_on: bool,
    started: Instant,
    last: String,
}

impl Journal {
    pub fn start() -> Self {
        let is_on = std::env::var_os("ERSTWHILE_LOG").is_some_and(|value| !value.is_empty());
        Self { is_on, started: Instant::now(), last: String::new() }
    }

    /// Call this once the frame is on the screen.
    pub fn note(&mut self, frame_began: Instant, status: impl FnOnce() -> String) {
        let Some(status) = self.is_on.then(status).filter(|status| *status != self.last) else { return };
        let (now, frame) = (self.started.elapsed().as_secs_f32(), frame_began.elapsed().as_secs_f32());
        let _ = writeln!(std::io::stderr(), "{now:8.3} s  frame {frame:.3} s  {status}");
        self.last = status;
    }
}
