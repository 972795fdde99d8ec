//! Curves that shape how a rewind, a freeze or a recall starts and ends.

use std::borrow::Cow;
use std::f32::consts::{FRAC_PI_2, TAU};
use std::fmt;

use glam::Vec2;
use libm::{cosf, exp2f, sinf};
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::de::{self, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::common::files::bounds::{Pair, Within};
use crate::common::files::likely_word;

const MAX_POINTS: usize = 256;

const CSS: [(&str, [f32; 4]); 4] = [
    ("ease", [0.25, 0.1, 0.25, 1.0]),
    ("ease-in", [0.42, 0.0, 1.0, 1.0]),
    ("ease-out", [0.0, 0.0, 0.58, 1.0]),
    ("ease-in-out", [0.42, 0.0, 0.58, 1.0]),
];

type EaseIn = fn(f32) -> f32;

/// Each family's ease-in form; its other forms are reflections. The easing crates call std's
/// `sin` and `powf`, whose last bit differs between platforms and would break replays.
const FAMILIES: [(&str, EaseIn); 10] = [
    ("sine", |t| 1.0 - cosf(t * FRAC_PI_2)),
    ("quad", |t| t * t),
    ("cubic", |t| t * t * t),
    ("quart", |t| t * t * t * t),
    ("quint", |t| t * t * t * t * t),
    ("expo", |t| if t <= 0.0 { 0.0 } else { exp2f(10.0 * t - 10.0) }),
    ("circ", |t| 1.0 - (1.0 - t * t).sqrt()),
    ("back", |t| t * t * (2.70158 * t - 1.70158)),
    ("elastic", |t| if t <= 0.0 { 0.0 } else { -exp2f(10.0 * t - 10.0) * sinf((10.0 * t - 10.75) * TAU / 3.0) }),
    ("bounce", bounce_in),
];

const SIDES: [(&str, Side); 3] = [("in", Side::In), ("out", Side::Out), ("in-out", Side::InOut)];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Side {
    In,
    Out,
    InOut,
}

/// Maps 0..=1 to 0..=1.
#[derive(Clone, Debug, PartialEq)]
pub enum Curve {
    Linear,
    Family(usize, Side),
    /// The two handles, as in CSS.
    Bezier([f32; 4]),
    /// Joined smoothly and without overshoot. Their x rises strictly.
    Points(Vec<Vec2>),
}

impl Curve {
    pub fn at(&self, t: f32) -> f32 {
        let t = t.clamp(0.0, 1.0);
        let value = match self {
            Self::Linear => t,
            Self::Family(family, side) => {
                let ease_in = FAMILIES[*family].1;
                match side {
                    Side::In => ease_in(t),
                    Side::Out => 1.0 - ease_in(1.0 - t),
                    Side::InOut if t < 0.5 => ease_in(2.0 * t) / 2.0,
                    Side::InOut => 1.0 - ease_in(2.0 - 2.0 * t) / 2.0,
                }
            }
            Self::Bezier(handles) => bezier(*handles, t),
            Self::Points(points) => monotone_cubic(points, t),
        };
        value.clamp(0.0, 1.0)
    }

    /// Every curve that has a name.
    pub fn named() -> impl Iterator<Item = (String, Self)> {
        let css = CSS.iter().map(|(name, handles)| (name.to_string(), Self::Bezier(*handles)));
        let families = FAMILIES.iter().enumerate().flat_map(|(index, (family, _))| {
            SIDES.iter().map(move |(name, side)| (format!("ease-{name}-{family}"), Self::Family(index, *side)))
        });
        [("linear".to_owned(), Self::Linear)].into_iter().chain(css).chain(families)
    }

    /// Reads a name or a `cubic-bezier(…)`, in any case and with any separators.
    pub fn parse(text: &str) -> Result<Self, String> {
        let bare = |text: &str| text.to_lowercase().replace(['-', '_', ' '], "");
        if let Some((function, arguments)) = text.split_once('(')
            && bare(function) == "cubicbezier"
        {
            return parse_handles(arguments).map(Self::Bezier).ok_or_else(|| {
                "expected cubic-bezier(x1, y1, x2, y2), with each x from 0 to 1 and each y from -100 to 100".into()
            });
        }
        let wanted = bare(text);
        Self::named().find(|(name, _)| bare(name) == wanted).map(|(_, curve)| curve).ok_or_else(|| {
            let names: Vec<String> = Self::named().map(|(name, _)| name).collect();
            match likely_word(text, names.iter().map(String::as_str)) {
                Some(name) => format!("unknown curve `{text}`: did you mean `{name}`?"),
                None => format!("unknown curve `{text}`: try `ease-out-quad`, a cubic-bezier(…) or a list of points"),
            }
        })
    }

    pub fn through(points: Vec<Vec2>) -> Result<Self, String> {
        if !(2..=MAX_POINTS).contains(&points.len()) {
            Err(format!("a curve needs 2 to {MAX_POINTS} points, as in [[0, 0], [1, 1]]"))
        } else if points.iter().any(|point| !(0.0..=1.0).contains(&point.x)) {
            Err("the first number of each point is a time, from 0 to 1".into())
        } else if points.windows(2).any(|pair| pair[1].x - pair[0].x < 1e-6) {
            Err("each point's time must be later than the one before".into())
        } else {
            Ok(Self::Points(points))
        }
    }
}

fn parse_handles(arguments: &str) -> Option<[f32; 4]> {
    let numbers = arguments.trim_end().strip_suffix(')')?.split(',').map(|number| number.trim().parse().ok());
    let handles: [f32; 4] = numbers.collect::<Option<Vec<_>>>()?.try_into().ok()?;
    handles.chunks(2).all(|handle| (0.0..=1.0).contains(&handle[0]) && handle[1].abs() <= 100.0).then_some(handles)
}

fn bounce_in(t: f32) -> f32 {
    let s = (1.0 - t) * 2.75;
    let (centre, low) = match s {
        ..1.0 => (0.0, 0.0),
        ..2.0 => (1.5, 0.75),
        ..2.5 => (2.25, 0.9375),
        _ => (2.625, 0.984375),
    };
    1.0 - low - (s - centre) * (s - centre)
}

fn bezier([x1, y1, x2, y2]: [f32; 4], x: f32) -> f32 {
    let along = |a: f32, b: f32, s: f32| 3.0 * s * (1.0 - s) * (a * (1.0 - s) + b * s) + s * s * s;
    if x <= 0.0 || x >= 1.0 {
        return x;
    }
    let (mut low, mut high) = (0.0, 1.0);
    for _ in 0..f32::MANTISSA_DIGITS {
        let middle = (low + high) / 2.0;
        if along(x1, x2, middle) < x { low = middle } else { high = middle }
    }
    along(y1, y2, high)
}

/// A Hermite spline whose tangents are harmonic means of the neighbouring slopes, which cannot overshoot.
fn monotone_cubic(points: &[Vec2], x: f32) -> f32 {
    let last = points.len() - 2;
    let index = points.partition_point(|point| point.x <= x).saturating_sub(1).min(last);
    let slope = |i: usize| (points[i + 1].y - points[i].y) / (points[i + 1].x - points[i].x);
    let tangent = |a: f32, b: f32| if a * b > 0.0 { 2.0 * a * b / (a + b) } else { 0.0 };
    let (from, to) = (points[index], points[index + 1]);
    let width = to.x - from.x;
    let leaving = tangent(slope(index.saturating_sub(1)), slope(index)) * width;
    let arriving = tangent(slope(index), slope((index + 1).min(last))) * width;
    let s = ((x - from.x) / width).clamp(0.0, 1.0);
    from.y + (to.y - from.y) * s * s * (3.0 - 2.0 * s) + s * (1.0 - s) * (leaving * (1.0 - s) - arriving * s)
}

impl Serialize for Curve {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        match (Self::named().find(|(_, curve)| curve == self), self) {
            (None, Self::Bezier([a, b, c, d])) => out.collect_str(&format_args!("cubic-bezier({a}, {b}, {c}, {d})")),
            (None, Self::Points(points)) => points.serialize(out),
            (named, _) => named.map(|(name, _)| name).serialize(out),
        }
    }
}

impl<'de> Deserialize<'de> for Curve {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        struct Spelling;
        impl<'de> Visitor<'de> for Spelling {
            type Value = Curve;

            fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
                out.write_str("a curve's name, a \"cubic-bezier(…)\" or a list of points")
            }

            fn visit_str<E: de::Error>(self, text: &str) -> Result<Curve, E> {
                Curve::parse(text).map_err(E::custom)
            }

            fn visit_seq<A: de::SeqAccess<'de>>(self, list: A) -> Result<Curve, A::Error> {
                let pairs = Vec::<Pair>::deserialize(de::value::SeqAccessDeserializer::new(list))?;
                Curve::through(pairs.iter().map(|pair| pair.0).collect()).map_err(de::Error::custom)
            }
        }
        input.deserialize_any(Spelling)
    }
}

impl JsonSchema for Curve {
    fn schema_name() -> Cow<'static, str> {
        "Curve".into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        let names: Vec<String> = Self::named().map(|(name, _)| name).collect();
        json_schema!({
            "description": "A name, a \"cubic-bezier(x1, y1, x2, y2)\" as in CSS, or points such as \
                [[0, 0], [0.3, 0.8], [1, 1]], joined smoothly. Its value is clamped to 0 to 1.",
            "anyOf": [
                { "type": "string", "enum": names },
                { "type": "string", "pattern": r"^cubic-bezier\([^,]+(,[^,]+){3}\)$" },
                { "type": "array", "items": Pair::json_schema(generator), "minItems": 2, "maxItems": MAX_POINTS },
            ],
        })
    }
}

/// A curve stretched over some seconds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
// The config fills in whichever half is left out.
#[schemars(extend("required" = []))]
pub struct Ramp {
    /// How long it takes. 0 means at once.
    #[serde(with = "Within::<0, 60>")]
    pub seconds: f32,
    pub curve: Curve,
}

impl Ramp {
    /// Is 1 once the ramp is over, wherever its curve ends.
    pub fn at(&self, seconds: f32) -> f32 {
        if seconds >= self.seconds { 1.0 } else { self.curve.at(seconds / self.seconds) }
    }
}

pub fn smoothstep(t: f32) -> f32 {
    let t = t.clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}

/// Gives exactly `from` at 0 and exactly `to` at 1.
pub fn lerp(from: f32, to: f32, t: f32) -> f32 {
    from * (1.0 - t) + to * t
}

pub fn approach(value: f32, target: f32, most: f32) -> f32 {
    if value < target { (value + most).min(target) } else { (value - most).max(target) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_named_curve_runs_from_zero_to_one() {
        for (name, curve) in Curve::named() {
            assert!(curve.at(0.0) < 1e-3 && curve.at(1.0) > 0.999, "{name}");
        }
    }

    #[test]
    fn curves_match_their_definitions() {
        for (text, t, value) in [
            ("Ease_In_Quad", 0.5, 0.25),
            ("easeOutCubic", 0.5, 0.875),
            ("ease-in-out-sine", 0.25, 0.146_446),
            ("ease", 0.5, 0.802_403),
            ("cubic-bezier(0.25, 0.1, 0.25, 1)", 0.5, 0.802_403),
        ] {
            assert!((Curve::parse(text).unwrap().at(t) - value).abs() < 1e-4, "{text}");
        }
    }

    #[test]
    fn points_are_met_without_overshoot() {
        let points = [[0.0, 0.0], [0.1, 0.8], [0.9, 0.8], [1.0, 1.0]].map(Vec2::from);
        let curve = Curve::through(points.to_vec()).unwrap();
        assert!(points.iter().all(|point| (curve.at(point.x) - point.y).abs() < 1e-6));
        let samples: Vec<f32> = (0..=200).map(|i| curve.at(i as f32 / 200.0)).collect();
        assert!(samples.windows(2).all(|pair| pair[1] >= pair[0] - 1e-6));
    }
}
