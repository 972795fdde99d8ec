//! Ranges for `#[serde(with)]`. Each refuses a number outside it, `nan` included, and gives the key its schema, so
//! the loader and text editors cannot disagree.

use std::borrow::Cow;
use std::fmt;

use glam::Vec2;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::de::value::SeqAccessDeserializer;
use serde::de::{Error, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// Stands in for zero where zero would be divided by.
const SMALLEST_POSITIVE: f32 = 0.01;
/// No offset needs to be longer than the widest map.
const LONGEST_OFFSET: f32 = 4_000.0;

macro_rules! range {
    ($(#[$doc:meta])* $name:ident<$($end:ident),*>: $value:ty = $read:ident($min:expr, $max:expr), $json:literal) => {
        $(#[$doc])*
        pub struct $name<$(const $end: u16),*>;

        impl<$(const $end: u16),*> $name<$($end),*> {
            /// The field may be an `Option` too.
            pub fn deserialize<'de, D: Deserializer<'de>, T: From<$value>>(input: D) -> Result<T, D::Error> {
                $read(f32::deserialize(input)?, $min, $max).map(T::from)
            }

            pub fn serialize<S: Serializer>(value: &impl Serialize, out: S) -> Result<S::Ok, S::Error> {
                value.serialize(out)
            }
        }

        impl<$(const $end: u16),*> JsonSchema for $name<$($end),*> {
            fn schema_name() -> Cow<'static, str> {
                format!("{} from {} to {}", $json, $min, $max).into()
            }

            fn json_schema(_: &mut SchemaGenerator) -> Schema {
                json_schema!({ "type": $json, "minimum": $min, "maximum": $max })
            }
        }
    };
}

range!(Within<MIN, MAX>: f32 = between(f32::from(MIN), f32::from(MAX)), "number");
range!(Positive<MAX>: f32 = between(SMALLEST_POSITIVE, f32::from(MAX)), "number");
range!(EitherWay<MAX>: f32 = between(-f32::from(MAX), f32::from(MAX)), "number");
range! {
    /// Its ends are in hundredths.
    Percent<MIN, MAX>: f32 = between(f32::from(MIN) / 100.0, f32::from(MAX) / 100.0), "number"
}
range! {
    /// Takes `3.0` for `3` too.
    Whole<MIN, MAX>: u16 = whole(f32::from(MIN), f32::from(MAX)), "integer"
}

fn between<E: Error>(value: f32, min: f32, max: f32) -> Result<f32, E> {
    if (min..=max).contains(&value) {
        Ok(value)
    } else {
        Err(E::custom(format!("expected a number from {min} to {max}, not {value}")))
    }
}

fn whole<E: Error>(value: f32, min: f32, max: f32) -> Result<u16, E> {
    if value.fract() == 0.0 && (min..=max).contains(&value) {
        Ok(value as u16)
    } else {
        Err(E::custom(format!("expected a whole number from {min} to {max}, not {value}")))
    }
}

/// Exactly two numbers. A plain array would drop a third in silence.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Pair(pub Vec2);

impl<'de> Deserialize<'de> for Pair {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        input.deserialize_seq(PairReader)
    }
}

impl JsonSchema for Pair {
    fn schema_name() -> Cow<'static, str> {
        "Pair".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        let number = json_schema!({ "type": "number", "minimum": -LONGEST_OFFSET, "maximum": LONGEST_OFFSET });
        json_schema!({ "type": "array", "items": number, "minItems": 2, "maxItems": 2 })
    }
}

/// An error from inside a visitor points at this pair, and not at the list that holds it.
struct PairReader;

impl<'de> Visitor<'de> for PairReader {
    type Value = Pair;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("a pair of numbers")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, list: A) -> Result<Pair, A::Error> {
        let bounded = |value| between(value, -LONGEST_OFFSET, LONGEST_OFFSET);
        match Vec::<f32>::deserialize(SeqAccessDeserializer::new(list))?[..] {
            [x, y] => Ok(Pair(Vec2::new(bounded(x)?, bounded(y)?))),
            ref numbers => Err(A::Error::custom(format!("expected a pair of numbers, not {}", numbers.len()))),
        }
    }
}
