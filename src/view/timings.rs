//! Measures what it costs to show a recording, at one tick to a frame and as fast as the window allows.

use std::fmt;
use std::time::{Duration, Instant};

use cpu_time::{ProcessTime, ThreadTime};
use glam::UVec2;
use macroquad::window::next_frame;

use super::{Canvas, Labels, Overlay, Renderer, View, draw_backdrop};
use crate::game::recording::Playback;
use crate::storage::catalogue::Skin;

/// Times are in milliseconds, with one for each frame in a list.
#[derive(Default)]
pub struct Timings {
    window: UVec2,
    toolkit_ready: f64,
    level_ready: f64,
    simulation: Vec<f64>,
    drawing: Vec<f64>,
    process: Vec<f64>,
    frame: Vec<f64>,
    draw_calls: Vec<f64>,
}

fn milliseconds(duration: Duration) -> f64 {
    duration.as_secs_f64() * 1e3
}

/// `started` is when the program began, and `load` reads the level, so that both are counted.
pub async fn measure<E>(
    started: Instant,
    labels: &Labels,
    load: impl FnOnce() -> Result<(Playback, Skin), E>,
) -> Result<Timings, E> {
    let (mut canvas, mut screen) = (Canvas::default(), Renderer::open());
    canvas.begin(screen.size());
    draw_backdrop(&mut canvas, Skin::default(), 0.0, 0.0);
    screen.present(&canvas);
    next_frame().await;
    let mut timings =
        Timings { window: screen.size(), toolkit_ready: milliseconds(started.elapsed()), ..Timings::default() };

    screen.forget_themes();
    let loading = Instant::now();
    let (mut playback, skin) = load()?;
    let mut view = View::new(playback.sim(), skin);
    let overlay = Overlay { labels, hud: true, debug: false, tick_time: Duration::ZERO };
    loop {
        let (frame, process, ticking) = (Instant::now(), ProcessTime::now(), ThreadTime::now());
        if !playback.tick() {
            return Ok(timings);
        }
        let (simulation, drawing) = (ticking.elapsed(), ThreadTime::now());
        view.observe(playback.sim());
        canvas.begin(screen.size());
        view.draw(&mut canvas, playback.sim(), 0.5, &overlay);
        let drawing = drawing.elapsed();
        screen.present(&canvas);
        next_frame().await;

        if playback.sim().ticks() == 1 {
            timings.level_ready = milliseconds(loading.elapsed());
        } else {
            timings.simulation.push(milliseconds(simulation));
            timings.drawing.push(milliseconds(drawing));
            timings.process.push(milliseconds(process.elapsed()));
            timings.frame.push(milliseconds(frame.elapsed()));
            timings.draw_calls.push(canvas.draw_calls() as f64);
        }
    }
}

impl fmt::Display for Timings {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        if self.frame.is_empty() {
            return write!(out, "the recording is too short to measure");
        }
        let (frames, seconds) = (self.frame.len(), self.frame.iter().sum::<f64>() / 1e3);
        writeln!(
            out,
            "{frames} frames of {} by {}, at {:.1} a second",
            self.window.x,
            self.window.y,
            frames as f64 / seconds
        )?;
        writeln!(out, "first picture after {:.0} ms, level ready in {:.0} ms\n", self.toolkit_ready, self.level_ready)?;
        write!(out, "{:<32}{:>8}{:>8}{:>8}", "each frame", "median", "99%", "most")?;
        let own = self.simulation.iter().zip(&self.drawing).map(|(tick, drawing)| tick + drawing).collect();
        let rows = [
            ("simulation, CPU ms", &self.simulation, 2),
            ("drawing, CPU ms", &self.drawing, 2),
            ("both, CPU ms", &own, 2),
            ("with the GL driver, CPU ms", &self.process, 2),
            ("whole frame, real ms", &self.frame, 2),
            ("draw calls", &self.draw_calls, 0),
        ];
        for (name, values, decimals) in rows {
            let mut sorted = values.clone();
            sorted.sort_by(f64::total_cmp);
            write!(out, "\n{name:<32}")?;
            for percent in [50, 99, 100] {
                write!(out, "{:>8.decimals$}", sorted[(frames - 1) * percent / 100])?;
            }
        }
        Ok(())
    }
}
