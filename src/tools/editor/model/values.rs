//! Numbers, pairs and paths, as TOML values.

use glam::{Vec2, vec2};
use toml::Value;

pub fn number(value: &Value) -> Option<f64> {
    value.as_float().or(value.as_integer().map(|whole| whole as f64))
}

pub fn pair(value: &Value) -> Option<Vec2> {
    let [x, y] = value.as_array()?.as_slice() else { return None };
    Some(vec2(number(x)? as f32, number(y)? as f32)).filter(|pair| pair.abs().cmple(Vec2::splat(1e4)).all())
}

/// A whole number is written without a point, and 0.1 is not widened to 0.10000000149.
pub fn number_value(number: f32) -> Value {
    match number.fract() {
        0.0 => Value::Integer(number as i64),
        _ => Value::Float(number.to_string().parse().unwrap_or_default()),
    }
}

pub fn pair_value(pair: Vec2) -> Value {
    Value::Array(vec![number_value(pair.x), number_value(pair.y)])
}

/// Nothing for an empty path, which is the default.
pub fn path_value(path: &[Vec2]) -> Option<Value> {
    (!path.is_empty()).then(|| Value::Array(path.iter().copied().map(pair_value).collect()))
}

/// One string, or each of a list.
pub fn strings(value: Option<&Value>) -> Vec<&str> {
    match value {
        Some(Value::Array(list)) => list.iter().filter_map(Value::as_str).collect(),
        value => value.and_then(Value::as_str).into_iter().collect(),
    }
}
