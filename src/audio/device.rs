//! Keeps a sound device open. kira follows the system from one device to another, but gives up when there is none.

use std::thread::JoinHandle;

use kira::{AudioManager, AudioManagerSettings, DefaultBackend};

/// A device that has asked for no sound in this many seconds has gone. With none, one is looked for this often.
const PATIENCE: f32 = 2.0;

type MakeSettings = fn() -> AudioManagerSettings<DefaultBackend>;

pub fn open(settings: MakeSettings) -> Option<AudioManager> {
    // ALSA otherwise prints a page of its own about a missing device.
    #[cfg(target_os = "linux")]
    let _muted = alsa::Output::local_error_handler();
    AudioManager::new(settings()).ok()
}

#[derive(Default)]
pub struct DeviceWatch {
    silent_for: f32,
    /// Opening a device can take longer than a frame.
    search: Option<JoinHandle<Option<AudioManager>>>,
}

impl DeviceWatch {
    /// Call this once a frame. It drops a device that has gone, and says whether it has put a new one in its place.
    pub fn keep(&mut self, manager: &mut Option<AudioManager>, settings: MakeSettings, seconds: f32) -> bool {
        if let Some(search) = self.search.take_if(|search| search.is_finished()) {
            (*manager, self.silent_for) = (search.join().ok().flatten(), 0.0);
            return manager.is_some();
        }
        // kira reports the cost of each buffer that it fills.
        let buffers = std::iter::from_fn(|| manager.as_mut()?.backend_mut().pop_cpu_usage()).take(1000).count();
        self.silent_for = if buffers > 0 { 0.0 } else { self.silent_for + seconds };
        if self.silent_for >= PATIENCE && self.search.is_none() {
            (*manager, self.search) = (None, Some(std::thread::spawn(move || open(settings))));
        }
        false
    }
}
