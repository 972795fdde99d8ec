use crate::game::input::Seat;
use crate::game::world::{CueKind, Step};

pub fn toggle(step: &mut Step, seat: Seat) -> bool {
    let dilation = &mut step.world.shared.dilation;
    dilation.toggle();
    let cue = if dilation.is_freezing() { CueKind::Freeze } else { CueKind::Thaw };
    if let Some((&body, _)) = step.world.player(seat) {
        step.cue(cue, &body);
    }
    true
}
