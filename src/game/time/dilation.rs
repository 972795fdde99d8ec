use serde::{Deserialize, Serialize};

use super::seconds;
use crate::common::easing::lerp;
use crate::game::config::FreezeConfig;

/// Eases the world between full speed and frozen, along the configured curves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Dilation {
    freezing: bool,
    /// 0 at full speed, 1 when frozen.
    depth: f32,
    /// The depth at the last toggle. Each ramp sets out from there, so turning round makes no jump.
    from: f32,
    elapsed: u32,
}

impl Dilation {
    pub fn is_freezing(&self) -> bool {
        self.freezing
    }

    pub fn depth(&self) -> f32 {
        self.depth
    }

    pub fn rate(&self, freeze: &FreezeConfig) -> f32 {
        lerp(1.0, freeze.scale, self.depth)
    }

    /// How many of its seconds the present ramp has covered, if one is under way.
    pub fn along_ramp(&self) -> Option<f32> {
        let length = (f32::from(self.freezing) - self.from).abs();
        (length > 0.0).then(|| seconds(self.elapsed) / length)
    }

    pub fn toggle(&mut self) {
        *self = Self { freezing: !self.freezing, depth: self.depth, from: self.depth, elapsed: 0 };
    }

    pub fn advance(&mut self, freeze: &FreezeConfig) {
        let (target, ramp) = if self.freezing { (1.0, &freeze.start) } else { (0.0, &freeze.end) };
        // Part of the way takes the same part of the time.
        let length = (target - self.from).abs();
        if length > 0.0 {
            self.elapsed += 1;
            let time = seconds(self.elapsed) / length;
            self.depth = lerp(self.from, target, ramp.at(time));
            if time >= ramp.seconds {
                (self.from, self.elapsed) = (target, 0);
            }
        }
    }
}
