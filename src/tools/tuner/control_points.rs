//! What dragging, adding and removing a control does to a curve. Every result is a curve that the config can hold.

use glam::{Vec2, vec2};

use crate::common::easing::Curve;

/// Numbers in the file stay this short.
const STEP: f32 = 0.01;
/// Handles that miss a named curve by more than this cannot stand for it, as with a bounce.
const WORST_FIT: f32 = 0.06;
const MAX_POINTS: usize = 32;

/// A curve in a form that has something to take hold of.
#[derive(Clone, Debug, PartialEq)]
pub enum ControlPoints {
    Handles([Vec2; 2]),
    Points(Vec<Vec2>),
}

impl ControlPoints {
    /// A named curve gets the controls that come nearest to it.
    pub fn of(curve: &Curve) -> Self {
        match curve {
            &Curve::Bezier([a, b, c, d]) => Self::Handles([vec2(a, b), vec2(c, d)]),
            Curve::Points(points) => Self::Points(points.clone()),
            named => Some(Self::handles_near(named))
                .filter(|handles| handles.misses(named).all(|miss| miss < WORST_FIT))
                .unwrap_or_else(|| Self::points_on(named, 20)),
        }
    }

    /// Nudges each number for as long as that helps, by ever smaller steps.
    pub fn handles_near(curve: &Curve) -> Self {
        let handles = |[a, b, c, d]: [f32; 4]| Self::Handles([rounded(vec2(a, b)), rounded(vec2(c, d))]);
        let error = |numbers| handles(numbers).misses(curve).map(|miss| miss * miss).sum::<f32>();
        let mut best = [0.33, 0.33, 0.67, 0.67];
        let mut least = error(best);
        for step in [0.32, 0.16, 0.08, 0.04, 0.02, STEP] {
            let mut has_improved = true;
            while std::mem::take(&mut has_improved) {
                for (index, sign) in (0..4).flat_map(|index| [(index, -1.0), (index, 1.0)]) {
                    let mut nudged = best;
                    nudged[index] = (nudged[index] + sign * step).clamp(0.0, 1.0);
                    let nudged_error = error(nudged);
                    if nudged_error < least {
                        (best, least, has_improved) = (nudged, nudged_error, true);
                    }
                }
            }
        }
        handles(best)
    }

    pub fn points_on(curve: &Curve, spans: u8) -> Self {
        let times = (0..=spans).map(|index| f32::from(index) / f32::from(spans));
        Self::Points(times.map(|time| rounded(vec2(time, curve.at(time)))).collect())
    }

    fn misses(&self, curve: &Curve) -> impl Iterator<Item = f32> {
        let own = self.curve();
        (1..16).map(|index| index as f32 / 16.0).map(move |time| (own.at(time) - curve.at(time)).abs())
    }

    pub fn curve(&self) -> Curve {
        match self {
            Self::Handles([first, second]) => Curve::Bezier([first.x, first.y, second.x, second.y]),
            Self::Points(points) => Curve::Points(points.clone()),
        }
    }

    pub fn all(&self) -> &[Vec2] {
        match self {
            Self::Handles(handles) => handles,
            Self::Points(points) => points,
        }
    }

    /// A point stays between its neighbours, and the first and last keep their times.
    pub fn drag(&mut self, index: usize, to: Vec2) {
        let to = rounded(to);
        match self {
            Self::Handles(handles) => handles[index] = to,
            Self::Points(points) => {
                let room = (index > 0 && index + 1 < points.len()).then(|| (points[index - 1].x, points[index + 1].x));
                let time = room.map(|(before, after)| rounded(to.with_x(to.x.max(before + STEP).min(after - STEP))).x);
                let fits = |time: &f32| room.is_some_and(|(before, after)| is_between(before, *time, after));
                points[index] = vec2(time.filter(fits).unwrap_or(points[index].x), to.y);
            }
        }
    }

    /// Gives the new point's index, if there was room for it.
    pub fn add(&mut self, at: Vec2) -> Option<usize> {
        let (Self::Points(points), at) = (self, rounded(at)) else { return None };
        let index = points.partition_point(|point| point.x < at.x);
        let (before, after) = (points.get(index.checked_sub(1)?)?, points.get(index)?);
        (points.len() < MAX_POINTS && is_between(before.x, at.x, after.x)).then(|| {
            points.insert(index, at);
            index
        })
    }

    /// The first and last points stay.
    pub fn remove(&mut self, index: usize) {
        if let Self::Points(points) = self
            && (1..points.len() - 1).contains(&index)
        {
            points.remove(index);
        }
    }
}

fn is_between(before: f32, time: f32, after: f32) -> bool {
    (time - before).min(after - time) > STEP / 2.0
}

fn rounded(point: Vec2) -> Vec2 {
    // Adding zero turns −0 into 0.
    (point.clamp(Vec2::ZERO, Vec2::ONE) * 100.0).round() / 100.0 + 0.0
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::common::files::Source;
    use crate::game::config::Config;

    #[test]
    fn taking_hold_of_a_named_curve_hardly_changes_it() {
        for (name, curve) in Curve::named() {
            let controls = ControlPoints::of(&curve);
            let worst = controls.misses(&curve).fold(0.0, f32::max);
            let wobbles = name.ends_with("bounce") || name.ends_with("elastic");
            assert!(worst < if wobbles { 0.15 } else { WORST_FIT }, "{name}: {worst}");
            assert!(!name.ends_with("quad") || matches!(controls, ControlPoints::Handles(_)), "{name}");
        }
    }

    #[test]
    fn any_shaping_gives_a_curve_that_the_config_reads_back() {
        let mut random = fastrand::Rng::with_seed(4);
        let cramped = ControlPoints::Points(vec![vec2(0.1, 0.0), vec2(0.101, 3.0), vec2(0.102, 0.5), vec2(0.9, 1.0)]);
        for mut controls in [ControlPoints::of(&Curve::Linear), ControlPoints::points_on(&Curve::Linear, 4), cramped] {
            for _ in 0..200 {
                let (index, at) = (random.usize(..controls.all().len()), vec2(random.f32(), random.f32()) * 1.4 - 0.2);
                match random.u8(..4) {
                    0 => drop(controls.add(at)),
                    1 => controls.remove(index),
                    _ => controls.drag(index, at),
                }
                let mut config = Config::default();
                config.recall.flight.curve = controls.curve();
                let text = toml::to_string(&config).unwrap();
                assert_eq!(Config::default().overlaid(&Source::new("config.toml", &text)), Ok(config));
            }
        }
    }
}
