//! A hash of plain data that is the same on every machine and in every build.

use std::hash::Hasher;

use postcard::ser_flavors::Flavor;
use serde::Serialize;

pub fn of(value: &impl Serialize) -> u64 {
    Digest::take(value, false)
}

/// The same, as if each number were `x + 0.0`. Processors differ over which zero is the lesser of 0 and −0.
pub fn of_computed(value: &impl Serialize) -> u64 {
    Digest::take(value, true)
}

struct Digest {
    hasher: fnv::FnvHasher,
    zero_has_no_sign: bool,
}

impl Digest {
    fn take(value: &impl Serialize, zero_has_no_sign: bool) -> u64 {
        let digest = Self { hasher: fnv::FnvHasher::default(), zero_has_no_sign };
        postcard::serialize_with_flavor(value, digest).expect("plain data always serialises")
    }
}

impl Flavor for Digest {
    type Output = u64;

    fn try_push(&mut self, byte: u8) -> postcard::Result<()> {
        self.hasher.write_u8(byte);
        Ok(())
    }

    /// postcard hands over each value whole, and no integer or text is spelt like −0.
    fn try_extend(&mut self, bytes: &[u8]) -> postcard::Result<()> {
        let is_minus_zero = bytes == (-0.0_f32).to_le_bytes() || bytes == (-0.0_f64).to_le_bytes();
        self.hasher.write(if is_minus_zero && self.zero_has_no_sign { &[0; 8][..bytes.len()] } else { bytes });
        Ok(())
    }

    fn finalize(self) -> postcard::Result<u64> {
        Ok(self.hasher.finish())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_sign_of_a_zero_is_left_out() {
        let data = |zero: f32, other: f32| (glam::vec2(zero, other), f64::from(zero), u32::MAX, "text");
        assert_eq!(of_computed(&data(-0.0, -1.0)), of(&data(0.0, -1.0)));
        assert_ne!(of_computed(&data(0.0, -1.0)), of_computed(&data(0.0, 1.0)));
        assert_ne!(of(&data(-0.0, 1.0)), of(&data(0.0, 1.0)));
    }
}
