//! Colours, in sRGB with straight alpha.

use std::ops::Mul;

use glam::{Vec3, Vec4};
use serde::Deserialize;

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(try_from = "String")]
pub struct Colour(Vec4);

impl Colour {
    pub const WHITE: Self = Self::hex(0xffffff);
    pub const BLACK: Self = Self::hex(0x000000);
    pub const CLEAR: Self = Self(Vec4::ZERO);
    /// Pale text.
    pub const PAPER: Self = Self::hex(0xfff6e6);
    /// Dark text, shadows and shades.
    pub const INK: Self = Self::hex(0x1b1730);
    pub const GOLD: Self = Self::hex(0xffd98a);
    pub const WARNING: Self = Self::hex(0xff7a68);

    pub const fn hex(rgb: u32) -> Self {
        let [_, red, green, blue] = rgb.to_be_bytes();
        Self(Vec4::new(red as f32 / 255.0, green as f32 / 255.0, blue as f32 / 255.0, 1.0))
    }

    /// Multiplies its opacity.
    pub fn fade(self, opacity: f32) -> Self {
        Self(self.0.with_w(self.0.w * opacity.clamp(0.0, 1.0)))
    }

    pub fn mix(self, other: Self, amount: f32) -> Self {
        Self(self.0.lerp(other.0, amount.clamp(0.0, 1.0)))
    }

    /// As the shader would show it behind a veil.
    pub fn behind(self, veil: Self) -> Self {
        Self(self.rgb().lerp(veil.rgb(), veil.0.w).extend(self.0.w))
    }

    pub fn brightness(self) -> f32 {
        self.rgb().dot(Vec3::new(0.3, 0.56, 0.14))
    }

    /// Mixed with as much white as that takes.
    pub fn at_least_as_bright_as(self, brightness: f32) -> Self {
        let own = self.brightness();
        if own < brightness { self.mix(Self::WHITE, (brightness - own) / (1.0 - own)) } else { self }
    }

    /// The colour that this tint would turn into it, which may be brighter than white.
    pub fn before_tint(self, tint: Self) -> Self {
        Self((self.rgb() / tint.rgb().max(Vec3::splat(0.01))).extend(self.0.w))
    }

    pub fn opacity(self) -> f32 {
        self.0.w
    }

    pub fn rgb(self) -> Vec3 {
        self.0.truncate()
    }

    /// With premultiplied alpha, light that is added is just a colour that hides nothing behind it.
    pub(super) fn premultiplied(self, glow: f32) -> [u8; 4] {
        let Vec4 { x, y, z, w } = self.0;
        let byte = |value: f32| (value * w * 255.0 + 0.5) as u8;
        [byte(x), byte(y), byte(z), byte(1.0 - glow)]
    }
}

impl Mul for Colour {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        Self(self.0 * other.0)
    }
}

impl TryFrom<String> for Colour {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let digits = text.strip_prefix('#').filter(|digits| digits.len() == 6);
        let rgb = digits.and_then(|digits| u32::from_str_radix(digits, 16).ok());
        rgb.map(Self::hex).ok_or_else(|| format!("`{text}` is not a colour like #ffd98a"))
    }
}
