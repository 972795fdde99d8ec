//! Puts the host's level together from pieces, which may come late, twice or not at all.

use std::collections::BTreeMap;

use crate::common::files::TOML_LIMIT;

/// In bytes.
pub const PIECE: usize = 1024;
/// The largest level, grown by base64, with room for the settings.
pub const MAX_SIZE: u32 = TOML_LIMIT as u32 / 2 * 3;
/// How many pieces are asked for at once.
pub const BATCH: usize = 64;

/// It grows with what arrives, and not with what is promised.
pub struct Download {
    size: usize,
    whole_so_far: Vec<u8>,
    early: BTreeMap<u32, Vec<u8>>,
}

impl Download {
    /// There is none past the limit.
    pub fn of(size: u32) -> Option<Self> {
        (size <= MAX_SIZE).then(|| Self { size: size as usize, whole_so_far: Vec::new(), early: BTreeMap::new() })
    }

    fn next(&self) -> u32 {
        self.whole_so_far.len().div_ceil(PIECE) as u32
    }

    pub fn wanted(&self) -> Vec<u32> {
        let window = (self.next()..self.size.div_ceil(PIECE) as u32).take(BATCH);
        window.filter(|index| !self.early.contains_key(index)).collect()
    }

    pub fn add(&mut self, index: u32, bytes: Vec<u8>) {
        if self.wanted().contains(&index) && bytes.len() == (self.size - index as usize * PIECE).min(PIECE) {
            self.early.insert(index, bytes);
        }
        while let Some(piece) = self.early.remove(&self.next()) {
            self.whole_so_far.extend(piece);
        }
    }

    pub fn is_whole(&self) -> bool {
        self.whole_so_far.len() == self.size
    }

    pub fn into_bytes(self) -> Vec<u8> {
        self.whole_so_far
    }
}
