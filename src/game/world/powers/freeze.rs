use crate::game::world::{CueKind, Step};

pub fn toggle(step: &mut Step) -> bool {
    let dilation = &mut step.world.shared.dilation;
    dilation.toggle();
    let cue = if dilation.is_freezing() { CueKind::Freeze } else { CueKind::Thaw };
    if let Some((&body, _)) = step.world.player() {
        step.cue(cue, &body);
    }
    true
}
