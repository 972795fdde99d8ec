//! The paths that platforms, hazards and flyers follow.

use glam::Vec2;
use schemars::JsonSchema;
use serde::{Deserialize, Deserializer, Serialize};

use crate::common::files::bounds::Pair;

pub(super) const MAX_POINTS: usize = 256;

pub(super) fn read_path<'de, D: Deserializer<'de>>(input: D) -> Result<Vec<Pair>, D::Error> {
    let path = Vec::deserialize(input)?;
    if path.len() > MAX_POINTS {
        return Err(serde::de::Error::custom(format!("a path has at most {MAX_POINTS} points")));
    }
    Ok(path)
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum PathMode {
    /// There and back, for ever.
    Shuttle,
    /// To the end, where it stays.
    Once,
    /// Towards the end while its switch is on, and back while it is off.
    Held,
    /// On from the end to the start, and round again.
    Loop,
}

/// A path, and how it is travelled.
#[derive(Clone, Copy)]
pub struct Course<'a> {
    pub path: &'a [Pair],
    pub speed: f32,
    pub pause: f32,
    pub route: PathMode,
}

impl Course<'_> {
    /// Each straight stretch, as offsets from where the thing is drawn.
    pub fn stretches(&self) -> impl Iterator<Item = (Vec2, Vec2)> {
        let home = (self.route == PathMode::Loop && !self.path.is_empty()).then_some(Vec2::ZERO);
        let points = self.path.iter().map(|point| point.0).chain(home);
        points.scan(Vec2::ZERO, |from, to| Some((std::mem::replace(from, to), to)))
    }

    pub fn length(&self) -> f32 {
        self.stretches().map(|(from, to)| from.distance(to)).sum()
    }

    pub fn offset_at(&self, mut distance: f32) -> Vec2 {
        let mut end = Vec2::ZERO;
        for (from, to) in self.stretches() {
            let length = from.distance(to);
            if distance < length {
                return from + (to - from) * (distance / length);
            }
            (distance, end) = (distance - length, to);
        }
        end
    }
}
