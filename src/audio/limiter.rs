use kira::Frame;
use kira::effect::Effect;
use kira::info::Info;

pub const CEILING: f32 = 0.95;
/// Seconds in which the level comes most of the way back after a peak.
const RELEASE: f64 = 0.15;

/// Turns the whole mix down at once when it would clip. kira's compressor lets the start of a peak through.
#[derive(Default)]
pub struct Limiter {
    peak: f32,
}

impl Effect for Limiter {
    fn process(&mut self, input: &mut [Frame], dt: f64, _: &Info) {
        let decay = (-dt / RELEASE).exp() as f32;
        for frame in input {
            self.peak = (self.peak * decay).max(frame.left.abs()).max(frame.right.abs()).max(CEILING);
            *frame *= CEILING / self.peak;
        }
    }
}
