//! Shrinks a run of old frames. Each is nearly the same as the one before, so their differences are mostly zeros.

use std::fmt::Debug;
use std::sync::Arc;

use serde::Serialize;
use serde::de::DeserializeOwned;

/// Deflate's usual level.
const EFFORT: u8 = 6;

/// A frame that can be turned into bytes and back. `first` is its timeline's frame 0, which it need not repeat.
pub trait Pack: Sized {
    /// A part that some frames have, which is kept as it is.
    type Rest: Debug;

    fn pack(&self, first: &Self) -> (Vec<u8>, Option<Self::Rest>);

    /// `bytes` may run on past what was packed.
    fn unpack(bytes: &[u8], rest: Option<&Self::Rest>, first: &Self) -> Self;

    /// The memory that it owns beyond its own size, and does not share with the frame before.
    fn bytes_beyond(&self, _earlier: Option<&Self>) -> usize {
        0
    }
}

/// A frame that is packed by serialising all of it.
pub trait PackedWhole: Serialize + DeserializeOwned {}

impl PackedWhole for f64 {}

impl<Frame: PackedWhole> Pack for Frame {
    type Rest = ();

    fn pack(&self, _first: &Self) -> (Vec<u8>, Option<()>) {
        (to_bytes(self), None)
    }

    fn unpack(bytes: &[u8], _rest: Option<&()>, _first: &Self) -> Self {
        from_bytes(bytes)
    }
}

pub fn to_bytes(value: &impl Serialize) -> Vec<u8> {
    postcard::to_stdvec(value).expect("plain data always serialises")
}

pub fn from_bytes<T: DeserializeOwned>(bytes: &[u8]) -> T {
    postcard::from_bytes(bytes).expect("these bytes were made from such a value")
}

#[derive(Debug)]
pub(super) struct Packed<Frame: Pack> {
    /// For each place in a frame's bytes, how it changes from frame to frame. Deflated.
    bytes: Box<[u8]>,
    frames: usize,
    /// Empty if no frame has one.
    rests: Box<[Option<Frame::Rest>]>,
}

impl<Frame: Pack> Packed<Frame> {
    pub fn new(frames: &[Arc<Frame>], first: &Frame) -> Self {
        let (rows, rests): (Vec<_>, Vec<_>) = frames.iter().map(|frame| frame.pack(first)).unzip();
        let width = rows.iter().map(Vec::len).max().unwrap_or(0);
        let mut changes = Vec::with_capacity(width * rows.len());
        for place in 0..width {
            let mut last = 0;
            let column = rows.iter().map(|row| row.get(place).copied().unwrap_or(0));
            changes.extend(column.map(|byte| byte.wrapping_sub(std::mem::replace(&mut last, byte))));
        }
        let rests = if rests.iter().any(Option::is_some) { rests.into() } else { Box::default() };
        // A copy, because shrinking the compressor's large buffer would leave holes in the heap.
        let bytes = miniz_oxide::deflate::compress_to_vec(&changes, EFFORT).as_slice().into();
        Self { bytes, frames: rows.len(), rests }
    }

    pub fn frames(&self, first: &Frame) -> Vec<Arc<Frame>> {
        let changes = miniz_oxide::inflate::decompress_to_vec(&self.bytes).expect("they were deflated here");
        let mut row = vec![0_u8; changes.len() / self.frames];
        let unpack = |index| {
            for (byte, change) in row.iter_mut().zip(changes.iter().skip(index).step_by(self.frames)) {
                *byte = byte.wrapping_add(*change);
            }
            Arc::new(Frame::unpack(&row, self.rests.get(index).and_then(Option::as_ref), first))
        };
        (0..self.frames).map(unpack).collect()
    }

    pub fn bytes(&self) -> usize {
        size_of::<Self>() + self.bytes.len() + size_of_val(&*self.rests)
    }
}
