//! On Windows, five taps of Shift offer Sticky Keys, and holding the right one offers Filter Keys. Rewinding does both,
//! so those shortcuts are off while the game is in front. Nothing is written to the user's profile.

use std::sync::atomic::{AtomicBool, Ordering};

use windows_sys::Win32::UI::Accessibility::{FILTERKEYS, STICKYKEYS};
use windows_sys::Win32::UI::WindowsAndMessaging::{
    SPI_GETFILTERKEYS, SPI_GETSTICKYKEYS, SPI_SETFILTERKEYS, SPI_SETSTICKYKEYS, SystemParametersInfoW,
};

/// These flags are the same for both features.
const FEATURE_IS_ON: u32 = 1;
const SHORTCUT_IS_ON: u32 = 4;

struct ShiftShortcut {
    get: u32,
    set: u32,
    size: usize,
    is_suspended: AtomicBool,
}

static SHORTCUTS: [ShiftShortcut; 2] = [
    ShiftShortcut::new(SPI_GETSTICKYKEYS, SPI_SETSTICKYKEYS, size_of::<STICKYKEYS>()),
    ShiftShortcut::new(SPI_GETFILTERKEYS, SPI_SETFILTERKEYS, size_of::<FILTERKEYS>()),
];

impl ShiftShortcut {
    const fn new(get: u32, set: u32, size: usize) -> Self {
        Self { get, set, size, is_suspended: AtomicBool::new(false) }
    }

    /// Says whether the flags were changed.
    fn change(&self, new_flags: impl FnOnce(u32) -> Option<u32>) -> bool {
        // Either structure is its size, its flags, and up to four more words.
        let mut words = [self.size as u32, 0, 0, 0, 0, 0];
        // SAFETY: `words` is as large as it says, and outlives the call.
        let call = |action, words: &mut [u32; 6]| unsafe {
            SystemParametersInfoW(action, self.size as u32, words.as_mut_ptr().cast(), 0) != 0
        };
        let Some(flags) = call(self.get, &mut words).then(|| new_flags(words[1])).flatten() else { return false };
        words[1] = flags;
        call(self.set, &mut words)
    }
}

pub fn suspend() {
    for shortcut in &SHORTCUTS {
        shortcut.is_suspended.fetch_or(shortcut.change(without_shortcut), Ordering::Relaxed);
    }
}

pub fn restore() {
    for shortcut in SHORTCUTS.iter().filter(|shortcut| shortcut.is_suspended.swap(false, Ordering::Relaxed)) {
        shortcut.change(|flags| Some(flags | SHORTCUT_IS_ON));
    }
}

/// Someone who uses the feature needs its shortcut.
fn without_shortcut(flags: u32) -> Option<u32> {
    (flags & (FEATURE_IS_ON | SHORTCUT_IS_ON) == SHORTCUT_IS_ON).then_some(flags & !SHORTCUT_IS_ON)
}

#[cfg(test)]
mod tests {
    use windows_sys::Win32::UI::Accessibility::{SKF_HOTKEYACTIVE, SKF_STICKYKEYSON};

    use super::*;

    #[test]
    fn only_the_shortcut_of_a_feature_that_is_off_is_touched() {
        let windows_default = 510;
        assert_eq!(without_shortcut(windows_default), Some(windows_default - SKF_HOTKEYACTIVE));
        assert_eq!(without_shortcut(windows_default | SKF_STICKYKEYSON), None);
        assert_eq!(without_shortcut(windows_default - SKF_HOTKEYACTIVE), None);
    }
}
