//! Opens the window from a plain `main`, so that headless commands never touch a display.

use std::cell::Cell;
use std::fmt;
use std::io::Cursor;
use std::panic::{self, AssertUnwindSafe};
use std::rc::Rc;
use std::sync::atomic::{AtomicBool, Ordering};

use glam::{UVec2, uvec2};
use macroquad::miniquad::conf::{Conf, Icon, Platform};

/// In pixels, on a screen that is not scaled.
pub const SIZE: UVec2 = uvec2(1280, 720);
const ICON: &[u8] = include_bytes!("../../assets/icon.png");
const ICON_SIDE: usize = 64;

/// While this is set, a panic is miniquad's way of saying that there is no display.
static OPENING: AtomicBool = AtomicBool::new(false);

#[derive(Debug, PartialEq)]
pub enum WindowError {
    NoDisplay,
    /// The window went away before the work in it was done.
    Closed,
}

impl fmt::Display for WindowError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self {
            Self::NoDisplay => "error: cannot open a window: this command needs a display with OpenGL",
            Self::Closed => "error: the window was closed before the work was done",
        })
    }
}

impl std::error::Error for WindowError {}

/// Runs `main` in a window called "Erstwhile: `subject`", and gives its result. A process can do this only once.
pub fn open<T: 'static>(
    subject: Option<&str>,
    size: UVec2,
    fullscreen: bool,
    main: impl Future<Output = T> + 'static,
) -> Result<T, WindowError> {
    let conf = Conf {
        // A NUL, which a level's name may hold, cannot be passed to the window system.
        window_title: subject.map_or("Erstwhile".into(), |subject| format!("Erstwhile: {}", subject.replace('\0', ""))),
        window_width: size.x as i32,
        window_height: size.y as i32,
        high_dpi: true,
        fullscreen,
        icon: icon(),
        platform: Platform { swap_interval: Some(1), linux_wm_class: "erstwhile", ..Platform::default() },
        ..Conf::default()
    };
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        if !OPENING.load(Ordering::Relaxed) {
            report(panic);
        }
    }));

    let result = Rc::new(Cell::new(None));
    let slot = result.clone();
    OPENING.store(true, Ordering::Relaxed);
    let ran = panic::catch_unwind(AssertUnwindSafe(|| {
        macroquad::Window::from_config(conf, async move {
            OPENING.store(false, Ordering::Relaxed);
            slot.set(Some(main.await));
        });
    }));
    match (OPENING.swap(false, Ordering::Relaxed), ran) {
        (true, _) => Err(WindowError::NoDisplay),
        (false, Err(panic)) => panic::resume_unwind(panic),
        (false, Ok(())) => result.take().ok_or(WindowError::Closed),
    }
}

fn icon() -> Option<Icon> {
    let mut big = [0; ICON_SIDE * ICON_SIDE * 4];
    png::Decoder::new(Cursor::new(ICON)).read_info().ok()?.next_frame(&mut big).ok()?;
    Some(Icon { small: shrunk(&big), medium: shrunk(&big), big })
}

/// Averages square blocks of the icon's RGBA.
fn shrunk<const BYTES: usize>(big: &[u8]) -> [u8; BYTES] {
    let side = (BYTES / 4).isqrt();
    let block = ICON_SIDE / side;
    std::array::from_fn(|byte| {
        let (left, top) = (byte / 4 % side * block, byte / 4 / side * block);
        let sample = |n: usize| usize::from(big[((top + n / block) * ICON_SIDE + left + n % block) * 4 + byte % 4]);
        ((0..block * block).map(sample).sum::<usize>() / (block * block)) as u8
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_icon_is_solid_in_the_middle_at_every_size() {
        let icon = icon().unwrap();
        for (pixels, side) in [(&icon.small[..], 16), (&icon.medium[..], 32), (&icon.big[..], 64)] {
            assert!(pixels[(side / 2 * side + side / 2) * 4 + 3] > 200);
        }
    }
}
