//! The symbol of each kind on a report's plan.

use glam::Vec2;

use crate::game::level::Thing;
use crate::game::level::spec::Spec;

/// An SVG path, from the top left of its cells.
pub fn outline(thing: &Thing) -> String {
    let Vec2 { x: width, y: height } = thing.cells.size();
    let shape = match thing.spec {
        Spec::Exit(_) => "M.02 1v-1.3a.48 .48 0 0 1 .96 0v1.3z",
        Spec::Shard(_) => "M.5 .08l.3 .42-.3 .42-.3-.42z",
        Spec::Keepsake(_) => "M.5 .1l.11 .29 .29 .11-.29 .11-.11 .29-.11-.29-.29-.11 .29-.11z",
        Spec::Key(_) => "M.26 .5a.18 .18 0 1 0 .01 0zM.44 .63h.5v.25h-.12v-.14h-.38z",
        Spec::Ball(_) => "M.5 .06a.45 .45 0 1 0 .01 0z",
        Spec::Flyer(_) => "M.5 .55l-.42-.35v.55l.84-.55v.55z",
        Spec::Relay(_) => "M.2 .2h.6v.6h-.6zM.35 .5h.3",
        Spec::Ladder(_) => return format!("M.2 0V{height}M{} 0V{height}M.2 .5H{0}", width - 0.2),
        // They take no room, and a box round them would hide the plan.
        Spec::Region(_) => return format!("M0 .4V0h.4M{width} {}v.4h-.4", height - 0.4),
        Spec::Camera(_) | Spec::Story(_) | Spec::Figure(_) => "",
        Spec::Walker(_) | Spec::Hopper(_) | Spec::Charger(_) | Spec::Shooter(_) => {
            "M.05 .96v-.3a.45 .45 0 0 1 .9 0v.3z"
        }
        Spec::Lever(_) => "M.2 1a.3 .3 0 0 1 .6 0zM.5 .8l.25-.6",
        Spec::Spring(_) => "M.1 .55h.8l-.7 .2h.6l-.7 .22h.8",
        Spec::Thorns(_) => "M0 1l.12-.6 .18 .35 .2-.6 .2 .6 .18-.35 .12 .6z",
        Spec::Sign(_) => "M.15 .15h.7v.45h-.7zM.5 .6v.4",
        Spec::Plank(_) => return format!("M.02 0H{}v.3H.02z", width - 0.02),
        Spec::Rope(_) => "M.5 .3a.2 .2 0 1 0 .01 0zM.5 .7V1",
        Spec::Plate(_) => return format!("M.08 {height}v-.2H{}v.2z", width - 0.08),
        Spec::Anchor(_)
        | Spec::Brittle(_)
        | Spec::Cannon(_)
        | Spec::Crate(_)
        | Spec::Crumble(_)
        | Spec::Door(_)
        | Spec::Gate(_)
        | Spec::Hazard(_)
        | Spec::Platform(_) => return format!("M.05 .05H{}V{}H.05z", width - 0.05, height - 0.05),
    };
    shape.to_owned()
}
