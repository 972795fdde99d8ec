//! Readers for `#[serde(deserialize_with)]` that refuse a number out of range, `nan` included.

use std::fmt;

use glam::Vec2;
use serde::de::value::SeqAccessDeserializer;
use serde::de::{Error, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

/// Stands in for zero where zero would be divided by.
const SMALLEST_POSITIVE: f32 = 0.01;
/// No offset needs to be longer than the widest map.
const LONGEST_OFFSET: f32 = 4_000.0;

pub fn between<E: Error>(value: f32, min: f32, max: f32) -> Result<f32, E> {
    if (min..=max).contains(&value) {
        Ok(value)
    } else {
        Err(E::custom(format!("expected a number from {min} to {max}, not {value}")))
    }
}

pub fn within<'de, D: Deserializer<'de>, const MIN: i32, const MAX: i32>(input: D) -> Result<f32, D::Error> {
    between(f32::deserialize(input)?, MIN as f32, MAX as f32)
}

pub fn positive<'de, D: Deserializer<'de>, const MAX: i32>(input: D) -> Result<f32, D::Error> {
    between(f32::deserialize(input)?, SMALLEST_POSITIVE, MAX as f32)
}

/// Takes `3.0` for `3` too.
pub fn whole<'de, D: Deserializer<'de>, const MIN: u16, const MAX: u16>(input: D) -> Result<u16, D::Error> {
    let value = f32::deserialize(input)?;
    if value.fract() == 0.0 && (f32::from(MIN)..=f32::from(MAX)).contains(&value) {
        Ok(value as u16)
    } else {
        Err(D::Error::custom(format!("expected a whole number from {MIN} to {MAX}, not {value}")))
    }
}

/// Exactly two numbers. A plain array would drop a third in silence.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
pub struct Pair(pub Vec2);

impl<'de> Deserialize<'de> for Pair {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        input.deserialize_seq(PairReader)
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
