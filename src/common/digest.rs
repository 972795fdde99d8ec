//! A hash of plain data that is the same on every machine and in every build.

use std::hash::Hasher;

use postcard::ser_flavors::Flavor;
use serde::Serialize;

pub fn of(value: &impl Serialize) -> u64 {
    postcard::serialize_with_flavor(value, Digest(fnv::FnvHasher::default())).expect("plain data always serialises")
}

struct Digest(fnv::FnvHasher);

impl Flavor for Digest {
    type Output = u64;

    fn try_push(&mut self, byte: u8) -> postcard::Result<()> {
        self.0.write_u8(byte);
        Ok(())
    }

    fn finalize(self) -> postcard::Result<u64> {
        Ok(self.0.finish())
    }
}
