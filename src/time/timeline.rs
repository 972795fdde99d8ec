use std::collections::VecDeque;
use std::sync::Arc;

/// Frames to a chunk: a clone costs one pointer a chunk, and its first push copies one chunk's pointers.
const CHUNK: u32 = 32;

/// A run of frames numbered from 0, of which the oldest are forgotten. It is never empty.
///
/// A clone shares every recorded frame with the original, and neither sees the other's later changes.
#[derive(Debug)]
pub struct Timeline<Frame> {
    /// Frame `n` is at `n % CHUNK` in its chunk. All but the last chunk are full.
    chunks: VecDeque<Arc<Vec<Arc<Frame>>>>,
    oldest: u32,
    newest: u32,
}

impl<Frame> Clone for Timeline<Frame> {
    fn clone(&self) -> Self {
        Self { chunks: self.chunks.clone(), ..*self }
    }
}

impl<Frame> Timeline<Frame> {
    pub fn new(first: Frame) -> Self {
        Self { chunks: [Arc::new(vec![Arc::new(first)])].into(), oldest: 0, newest: 0 }
    }

    pub fn oldest(&self) -> u32 {
        self.oldest
    }

    pub fn newest(&self) -> u32 {
        self.newest
    }

    /// The frame of that number, or else the nearest one that is kept.
    pub fn get(&self, number: u32) -> &Frame {
        let number = number.clamp(self.oldest, self.newest);
        &self.chunks[self.chunk_of(number)][(number % CHUNK) as usize]
    }

    pub fn push(&mut self, frame: Frame) {
        self.newest += 1;
        if self.newest.is_multiple_of(CHUNK) {
            self.chunks.push_back(Arc::new(Vec::with_capacity(CHUNK as usize)));
        }
        self.last_chunk().push(Arc::new(frame));
    }

    /// Drops the frames after this one.
    pub fn cut_after(&mut self, number: u32) {
        if number < self.newest {
            self.newest = number.max(self.oldest);
            self.chunks.truncate(self.chunk_of(self.newest) + 1);
            let length = self.newest % CHUNK + 1;
            self.last_chunk().truncate(length as usize);
        }
    }

    /// Forgets all but this many frames before the newest. The oldest frame never moves back.
    pub fn keep(&mut self, frames: u32) {
        let oldest = self.newest.saturating_sub(frames).max(self.oldest);
        self.chunks.drain(..self.chunk_of(oldest));
        self.oldest = oldest;
    }

    fn chunk_of(&self, number: u32) -> usize {
        (number / CHUNK - self.oldest / CHUNK) as usize
    }

    fn last_chunk(&mut self) -> &mut Vec<Arc<Frame>> {
        Arc::make_mut(self.chunks.back_mut().expect("a timeline is never empty"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_clone_keeps_its_past_when_the_original_is_rewritten() {
        let mut timeline = Timeline::new(0);
        for frame in 1..=200 {
            timeline.push(frame);
            timeline.keep(100);
        }
        let fork = timeline.clone();
        timeline.cut_after(127);
        timeline.push(-1);
        assert_eq!((timeline.oldest(), *timeline.get(127), *timeline.get(128)), (100, 127, -1));
        assert!((100..=200).all(|number| *fork.get(number) == number as i32));
        assert_eq!((*fork.get(0), *fork.get(999)), (100, 200));
    }
}
