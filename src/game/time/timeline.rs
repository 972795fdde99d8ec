use std::collections::VecDeque;
use std::ops::Deref;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use super::packing::{Pack, Packed};

/// Frames to a chunk: a clone costs one pointer a chunk, and its first push copies one chunk's pointers.
const CHUNK: u32 = 32;
/// Chunks beyond the newest so many are packed. They hold 16 seconds, so the usual window is never packed.
const OPEN_CHUNKS: usize = 30;
/// Enough for a rewind to show a recall's whole trail without unpacking anything twice.
const UNPACKED_CHUNKS: usize = 12;

type Frames<Frame> = Vec<Arc<Frame>>;

#[derive(Debug)]
struct Chunk<Frame: Pack> {
    frames: Frames<Frame>,
    /// Left by the first timeline to pack it, so that a clone which plays those ticks again need not.
    packed: OnceLock<Arc<Packed<Frame>>>,
}

impl<Frame: Pack> Chunk<Frame> {
    fn of(frames: Frames<Frame>) -> Self {
        Self { frames, packed: OnceLock::new() }
    }
}

impl<Frame: Pack> Clone for Chunk<Frame> {
    fn clone(&self) -> Self {
        Self::of(self.frames.clone())
    }
}

/// A run of frames numbered from 0, of which the oldest are forgotten. It is never empty.
///
/// A clone shares every recorded frame with the original, and neither sees the other's later changes.
#[derive(Debug)]
pub struct Timeline<Frame: Pack> {
    /// Frame `n` is at `n % CHUNK` in its chunk. The packed chunks come first, and all but the last chunk are full.
    packed: VecDeque<Arc<Packed<Frame>>>,
    open: VecDeque<Arc<Chunk<Frame>>>,
    /// The packed chunks that were read most lately, each with its frame numbers divided by `CHUNK`.
    unpacked: Mutex<VecDeque<(u32, Frames<Frame>)>>,
    first: Arc<Frame>,
    open_chunks: usize,
    /// The place in a chunk at which an old one is packed.
    packs_at: u32,
    oldest: u32,
    newest: u32,
}

/// A frame of a timeline, to be read through.
pub enum FrameRef<'a, Frame> {
    Open(&'a Frame),
    Unpacked(Arc<Frame>),
}

impl<Frame> Deref for FrameRef<'_, Frame> {
    type Target = Frame;

    fn deref(&self) -> &Frame {
        match self {
            Self::Open(frame) => frame,
            Self::Unpacked(frame) => frame,
        }
    }
}

impl<Frame: Pack> Clone for Timeline<Frame> {
    fn clone(&self) -> Self {
        let (packed, open, first) = (self.packed.clone(), self.open.clone(), self.first.clone());
        Self { packed, open, first, unpacked: Mutex::default(), ..*self }
    }
}

impl<Frame: Pack> Timeline<Frame> {
    pub fn new(first: Frame) -> Self {
        let first = Arc::new(first);
        let open = [Arc::new(Chunk::of(vec![first.clone()]))].into();
        Self {
            packed: VecDeque::new(),
            open,
            unpacked: Mutex::default(),
            first,
            open_chunks: OPEN_CHUNKS,
            packs_at: 0,
            oldest: 0,
            newest: 0,
        }
    }

    /// Leaves about this many of the newest frames unpacked.
    pub fn open_for(self, frames: usize) -> Self {
        Self { open_chunks: frames / CHUNK as usize + 1, ..self }
    }

    /// Up to three timelines that grow together can take turns at packing, so that no tick pays for more than one.
    pub fn packing_in_turn(self, turn: u32) -> Self {
        Self { packs_at: turn * CHUNK / 3, ..self }
    }

    pub fn oldest(&self) -> u32 {
        self.oldest
    }

    pub fn newest(&self) -> u32 {
        self.newest
    }

    /// The frame of that number, or else the nearest one that is kept.
    pub fn get(&self, number: u32) -> FrameRef<'_, Frame> {
        let number = number.clamp(self.oldest, self.newest);
        match self.chunk_of(number).checked_sub(self.packed.len()) {
            Some(chunk) => FrameRef::Open(&self.open[chunk].frames[(number % CHUNK) as usize]),
            None => FrameRef::Unpacked(self.unpack(number)),
        }
    }

    pub fn push(&mut self, frame: Frame) {
        self.newest += 1;
        if self.newest.is_multiple_of(CHUNK) {
            self.open.push_back(Arc::new(Chunk::of(Vec::with_capacity(CHUNK as usize))));
        }
        self.last_chunk().push(Arc::new(frame));
        if self.newest % CHUNK == self.packs_at {
            self.pack_beyond(self.open_chunks);
        }
    }

    /// Packs all but the newest few frames, for a copy that is kept and seldom read.
    pub fn pack_all(&mut self) {
        self.pack_beyond(1);
    }

    fn pack_beyond(&mut self, open_chunks: usize) {
        for chunk in self.open.drain(..self.open.len().saturating_sub(open_chunks)) {
            let packed = chunk.packed.get_or_init(|| Arc::new(Packed::new(&chunk.frames, &self.first)));
            self.packed.push_back(packed.clone());
        }
    }

    /// Drops the frames after this one.
    pub fn cut_after(&mut self, number: u32) {
        if number >= self.newest {
            return;
        }
        self.newest = number.max(self.oldest);
        let last = self.chunk_of(self.newest);
        if last < self.packed.len() {
            self.open = [Arc::new(Chunk::of(self.packed[last].frames(&self.first)))].into();
            self.packed.truncate(last);
            self.unpacked = Mutex::default();
        }
        self.open.truncate(last + 1 - self.packed.len());
        let length = self.newest % CHUNK + 1;
        self.last_chunk().truncate(length as usize);
    }

    /// Forgets all but this many frames before the newest. The oldest frame never moves back.
    pub fn keep(&mut self, frames: u32) {
        let oldest = self.newest.saturating_sub(frames).max(self.oldest);
        for _ in 0..self.chunk_of(oldest) {
            if self.packed.pop_front().is_none() {
                self.open.pop_front();
            }
        }
        self.oldest = oldest;
    }

    /// The memory that the frames take, not counting the allocator's own.
    pub fn bytes(&self) -> usize {
        let frames = || self.open.iter().flat_map(|chunk| &chunk.frames).map(Arc::as_ref);
        let earlier = [None].into_iter().chain(frames().map(Some));
        let open = frames().zip(earlier).map(|(frame, earlier)| size_of::<Frame>() + frame.bytes_beyond(earlier));
        open.chain(self.packed.iter().map(|chunk| chunk.bytes())).sum()
    }

    #[cold]
    fn unpack(&self, number: u32) -> Arc<Frame> {
        let mut unpacked = self.unpacked.lock().unwrap_or_else(PoisonError::into_inner);
        let known = unpacked.iter().position(|(chunk, _)| *chunk == number / CHUNK).and_then(|at| unpacked.remove(at));
        let chunk = known.unwrap_or_else(|| (number / CHUNK, self.packed[self.chunk_of(number)].frames(&self.first)));
        let frame = chunk.1[(number % CHUNK) as usize].clone();
        unpacked.push_front(chunk);
        unpacked.truncate(UNPACKED_CHUNKS);
        frame
    }

    fn chunk_of(&self, number: u32) -> usize {
        (number / CHUNK - self.oldest / CHUNK) as usize
    }

    fn last_chunk(&mut self) -> &mut Frames<Frame> {
        let chunk = Arc::make_mut(self.open.back_mut().expect("a timeline is never empty"));
        chunk.packed.take();
        &mut chunk.frames
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn counting(frames: u32, kept: u32) -> Timeline<f64> {
        let mut timeline = Timeline::new(0.0);
        for frame in 1..=frames {
            timeline.push(frame.into());
            timeline.keep(kept);
        }
        timeline
    }

    #[test]
    fn a_clone_keeps_its_past_when_the_original_is_rewritten() {
        let mut timeline = counting(200, 100);
        let fork = timeline.clone();
        timeline.cut_after(127);
        timeline.push(-1.0);
        assert_eq!((timeline.oldest(), *timeline.get(127), *timeline.get(128)), (100, 127.0, -1.0));
        assert!((100..=200).all(|number| *fork.get(number) == f64::from(number)));
        assert_eq!((*fork.get(0), *fork.get(999)), (100.0, 200.0));
    }

    #[test]
    fn clones_pack_a_shared_chunk_once_unless_one_has_written_over_it() {
        let start = counting(900, 4000);
        let go_on = |mut timeline: Timeline<f64>| {
            (0..2000).for_each(|_| timeline.push(-1.0));
            timeline
        };
        let (first, again) = (go_on(start.clone()), go_on(start.clone()));
        assert!(Arc::ptr_eq(&first.packed[0], &again.packed[0]));
        let mut rewound = start;
        rewound.cut_after(10);
        assert_eq!((*go_on(rewound).get(11), *first.get(11)), (-1.0, 11.0));
    }

    #[test]
    fn a_packed_past_is_read_cut_and_written_over_like_any_other() {
        let mut timeline = counting(5000, 4000);
        assert!(timeline.bytes() < 4000 * size_of::<f64>() * 3 / 4);
        assert!((1000..=5000).rev().all(|number| *timeline.get(number) == f64::from(number)));
        timeline.cut_after(1100);
        (0..3000).for_each(|_| timeline.push(-1.0));
        assert!(
            (1000..=4100).all(|number| *timeline.get(number) == if number > 1100 { -1.0 } else { f64::from(number) })
        );
    }
}
