//! The handles that pin a plank, tilt it and limit its swing, and that tie a rope to it.

use glam::{Vec2, vec2};
use toml::Value;

use super::values::{number_value, pair, pair_value};
use super::{Edit, Item, LevelLayout, MapPointer};
use crate::game::level::spec::PlankSpec;

const RADIUS: f32 = PlankSpec::RADIUS;
/// Where the stops' handles wait while it has no stops, in degrees either way.
const UNSET_STOP: f32 = 45.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum HingePart {
    Pivot,
    Angle,
    /// The least angle (0) or the greatest (1).
    Stop(usize),
    /// Where the selected rope is tied to it.
    Tie,
}

/// A thing that turns about a pivot, as it stands at the start.
pub struct Hinge<'a> {
    item: &'a Item,
    /// A share of its length from the left. Without one it is loose.
    pub pivot: Option<f32>,
    /// In degrees clockwise.
    pub angle: f32,
    pub stops: Option<[f32; 2]>,
}

impl<'a> Hinge<'a> {
    pub fn of(item: &'a Item) -> Option<Self> {
        let stops = item.value("stops").and_then(pair).map(|stops| stops.to_array());
        item.kind.has_hinge().then(|| Self {
            item,
            pivot: item.number("pivot").map(|pivot| pivot.clamp(0.0, 1.0)),
            angle: item.number("angle").unwrap_or(0.0),
            stops: stops.or(item.number("swing").map(|swing| [-swing, swing])),
        })
    }

    /// That of the plank which this rope holds.
    pub fn held_by(rope: &'a Item, layout: &'a LevelLayout) -> Option<Self> {
        rope.kind.field("tie")?;
        layout.links_of(rope).find_map(|link| Self::of(link.target))
    }

    fn length(&self) -> f32 {
        self.item.area.size().x as f32
    }

    /// What it turns about.
    pub fn pin(&self) -> Vec2 {
        let along = (self.pivot.unwrap_or(0.5) * self.length()).clamp(RADIUS, self.length() - RADIUS);
        self.item.area.rect().min + vec2(along, RADIUS)
    }

    /// From the pin to its further end, when it is turned by this angle.
    pub fn arm(&self, degrees: f32) -> Vec2 {
        let pivot = self.pivot.unwrap_or(0.5);
        Vec2::from_angle(degrees.to_radians()) * self.length() * if pivot > 0.5 { -pivot } else { 1.0 - pivot }
    }

    fn point_at(&self, share: f32) -> Vec2 {
        self.pin() + Vec2::from_angle(self.angle.to_radians()) * (share - self.pivot.unwrap_or(0.5)) * self.length()
    }

    /// The share of its length that is nearest to a point, if it were turned by this angle.
    fn share_near(&self, point: Vec2, degrees: f32) -> f32 {
        let along = (point - self.pin()).dot(Vec2::from_angle(degrees.to_radians()));
        (self.pivot.unwrap_or(0.5) + along / self.length()).clamp(0.0, 1.0)
    }

    /// Where a rope is tied: at its `tie`, or else at a pinned plank's far end, or else at the nearest point.
    pub fn knot(&self, rope: &Item) -> Vec2 {
        let far_end = self.pivot.filter(|&pivot| pivot != 0.5).map(|pivot| f32::from(pivot < 0.5));
        self.point_at(rope.number("tie").or(far_end).unwrap_or(self.share_near(rope.area.rect().centre(), self.angle)))
    }

    /// `radius` is a handle's, in tiles.
    pub fn handles(&self, radius: f32) -> Vec<(HingePart, Vec2)> {
        let beyond = |degrees, gap: f32| self.pin() + self.arm(degrees) + self.arm(degrees).normalize() * gap * radius;
        let mut handles = vec![(HingePart::Pivot, self.pin()), (HingePart::Angle, beyond(self.angle, 3.0))];
        let stops = self.stops.unwrap_or([self.angle - UNSET_STOP, self.angle + UNSET_STOP]);
        handles.extend(
            [0, 1]
                .map(|end| (HingePart::Stop(end), beyond(stops[end], 5.5)))
                .into_iter()
                .filter(|_| self.pivot.is_some()),
        );
        handles
    }

    /// What dragging a handle to the pointer does to `owner`, which is the plank or, for the tie, the rope.
    pub fn dragged(&self, part: HingePart, owner: &Item, pointer: MapPointer) -> Edit {
        // Shares go by half cells and angles by five degrees, unless Shift asks for finer steps.
        let share = |degrees| {
            let steps = if pointer.shift { 100.0 } else { 2.0 * self.length() };
            let share = (self.share_near(pointer.at, degrees) * steps).round() / steps;
            Some(number_value((share * 1000.0).round() / 1000.0))
        };
        let step = if pointer.shift { 1.0 } else { 5.0 };
        let degrees = self.arm(0.0).angle_to(pointer.at - self.pin()).to_degrees();
        let degrees = self.allowed(if degrees.is_finite() { (degrees / step).round() * step } else { self.angle });
        let [least, greatest] = self.stops.unwrap_or([self.allowed(f32::MIN), self.allowed(f32::MAX)]);
        match part {
            HingePart::Pivot => set(owner, [("pivot", share(0.0))]),
            HingePart::Tie => set(owner, [("tie", share(self.angle))]),
            HingePart::Angle => set(owner, [("angle", Some(number_value(degrees.max(least).min(greatest))))]),
            HingePart::Stop(end) if pointer.command || owner.keys.contains_key("stops") => {
                let stops = if end == 0 {
                    vec2(degrees.min(self.angle), greatest)
                } else {
                    vec2(least, degrees.max(self.angle))
                };
                set(owner, [("stops", Some(pair_value(stops)))])
            }
            HingePart::Stop(_) => set(owner, [("swing", Some(number_value(degrees.abs().max(self.angle.abs()))))]),
        }
    }

    /// The nearest angle that a level can give.
    fn allowed(&self, degrees: f32) -> f32 {
        let nearest = self.item.kind.field("angle").and_then(|field| field.nearest_to(&f64::from(degrees).into()));
        nearest.and_then(|nearest| nearest.as_float()).map_or(degrees, |nearest| nearest as f32)
    }
}

impl HingePart {
    /// Takes away the keys that this handle sets.
    pub fn removed(self, owner: &Item) -> Edit {
        let keys: &[&str] = match self {
            Self::Pivot => &["pivot"],
            Self::Angle => &["angle"],
            Self::Stop(_) => &["swing", "stops"],
            Self::Tie => &["tie"],
        };
        set(owner, keys.iter().map(|&key| (key, None)))
    }
}

fn set<'a>(item: &Item, keys: impl IntoIterator<Item = (&'a str, Option<Value>)>) -> Edit {
    Edit::Several(
        keys.into_iter().map(|(key, value)| Edit::Set { ids: vec![item.id()], key: key.into(), value }).collect(),
    )
}
