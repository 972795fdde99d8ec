//! The world between two ticks, for a fast screen, and between two frames, for a slow rewind.

use super::Sim;
use super::history::is_in_frame;
use crate::game::level::Clock;
use crate::game::time::TICK;
use crate::game::world::{Cue, Entity, find, riders};

/// Something that moved further than this in one frame was put there, and is not shown on the way.
const LONGEST_GLIDE: f32 = 2.5;

/// A picture of the world. Places and ages are blended; the rest is as on the later frame.
#[derive(Clone, Debug)]
pub struct Interpolated {
    /// By rising id, so the first player comes first.
    pub entities: Vec<Entity>,
    pub cues: Vec<Cue>,
    /// The world's own time.
    pub seconds: f64,
}

impl Sim {
    /// `alpha` is how far the screen's moment is from the tick before (0) to the last one (1).
    pub fn interpolated(&self, alpha: f32) -> Interpolated {
        let position = self.playhead_before + (self.playhead.position() - self.playhead_before) * f64::from(alpha);
        let (first, last) = (position.floor() as u32, position.ceil() as u32);
        let (earlier, later) = (self.history.frame(first), self.history.frame(last));
        let behind = (position.ceil() - position) as f32;

        let was: Vec<Entity> = earlier.entities.iter().copied().collect();
        let framed = later.entities.iter().map(|entity| blend(entity, find(&was, entity.body.id), behind));
        let present = self.world.entities.iter().filter(|entity| !is_in_frame(entity.body.clock)).map(|entity| {
            if let Some(seat) = entity.body.clock.seat().filter(|&seat| !self.anchored[seat]) {
                let player = |frame| self.history.player_at(seat, frame);
                blend(&player(last), Some(&player(first)), behind)
            } else {
                blend(entity, find(&self.before, entity.body.id), 1.0 - alpha)
            }
        });
        let mut entities: Vec<Entity> = present.chain(framed).collect();
        entities.sort_by_key(|entity| entity.body.id);
        riders::seat_all(self.level(), &mut entities);

        let seconds = later.shared.seconds + (earlier.shared.seconds - later.shared.seconds) * f64::from(behind);
        let immune = self.world.cues.iter().filter(|cue| cue.clock == Clock::Immune);
        let lag = (1.0 - alpha) * TICK * self.flow(Clock::Immune);
        let mut cues: Vec<Cue> = immune.map(|cue| Cue { age: (cue.age - lag * cue.rate).max(0.0), ..*cue }).collect();
        if first == last && last == self.playhead.frame() {
            // In a frozen world the player's dust goes on settling, though no frame is recorded.
            cues.extend(self.world.cues.iter().filter(|cue| cue.clock != Clock::Immune));
        } else {
            cues.extend(later.cues.iter().map(|cue| {
                let was = earlier.cues.iter().find(|was| was.id == cue.id).map_or(cue.age, |was| was.age);
                Cue { age: cue.age + (was - cue.age) * behind, ..*cue }
            }));
        }
        Interpolated { entities, cues, seconds }
    }
}

/// The entity, moved `behind` of the way back to where it was.
fn blend(entity: &Entity, was: Option<&Entity>, behind: f32) -> Entity {
    let mut blended = *entity;
    if let Some(was) = was.filter(|was| was.body.pos.distance(entity.body.pos) < LONGEST_GLIDE) {
        blended.blend_towards(was, behind);
    }
    blended
}
