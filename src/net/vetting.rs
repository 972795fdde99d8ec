//! ggrs trusts its messages: a run length can make it allocate without limit, and a frame that is far off fails an
//! assertion. Its fields are private, so each message is first read into a copy of their layout.

use ggrs::{Frame, Message};
use serde::Deserialize;

/// How many frames from this game's own a message may speak of. ggrs has room for 128.
const REACH: Frame = 96;
/// The fewest bytes that one frame's input takes, with its length.
const INPUT_BYTES: u64 = 8;

#[derive(Deserialize)]
#[expect(dead_code, reason = "a field has to be read to get to the next")]
enum MessageLayout {
    SyncRequest(u32),
    SyncReply(u32),
    Input { ends: Vec<(bool, Frame)>, quits: bool, start: Frame, ack: Frame, runs: Vec<u8> },
    InputAck(Frame),
    QualityReport(i16, u128),
    QualityReply(u128),
    Checksum(u128, Frame),
    KeepAlive,
}

/// The message, if it makes sense to a game that is at this frame. `has_begun` once any frame is confirmed.
pub fn vetted(bytes: &[u8], frame: Frame, has_begun: bool) -> Option<Message> {
    let (_magic, layout): (u16, MessageLayout) = postcard::from_bytes(bytes).ok()?;
    let is_near = |other: i64| (other - i64::from(frame)).abs() <= REACH.into();
    let is_sound = match layout {
        MessageLayout::Input { ends, quits, start, runs, .. } => {
            let frames = i64::try_from(unpacked_length(&runs)? / INPUT_BYTES).ok()?;
            let stays = !quits && ends.iter().all(|(has_gone, _)| !has_gone);
            stays && (has_begun || start == 0) && is_near(start.into()) && is_near(i64::from(start) + frames)
        }
        MessageLayout::Checksum(_, of) => is_near(of.into()),
        _ => true,
    };
    is_sound.then(|| postcard::from_bytes(bytes).ok())?
}

/// Each run starts with a varint, whose lowest bit says whether it repeats one byte or is spelt out.
fn unpacked_length(mut runs: &[u8]) -> Option<u64> {
    let mut length = 0;
    while !runs.is_empty() {
        let (header, rest): (u32, _) = postcard::take_from_bytes(runs).ok()?;
        let (run, spelt) = if header & 1 == 1 { (header >> 2, 0) } else { (header >> 1, header >> 1) };
        (length, runs) = (length + u64::from(run), rest.get(spelt as usize..)?);
    }
    Some(length)
}
