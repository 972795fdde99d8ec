//! The paths that things follow.

use crate::game::level::spec::{PathMode, Spec};
use crate::view::gfx::{Canvas, Colour, sprite};
use crate::view::scene::Scene;
use crate::view::wiring::dots;

/// A rail along each platform's path, with a wheel at each turn. One that is run only once has arrows along it.
pub fn draw(canvas: &mut Canvas, scene: &Scene) {
    const BRASS: Colour = Colour::hex(0xe9c489);
    for thing in &scene.level.things {
        let (Spec::Platform(spec) | Spec::Anchor(spec)) = &thing.spec else { continue };
        let start = thing.cells.centre();
        let stops = || std::iter::once(start).chain(spec.path.iter().map(|offset| start + offset.0));
        for (from, to) in stops().zip(stops().skip(1)) {
            canvas.line(from, to, 0.12, Colour::INK.fade(0.5));
            canvas.line(from, to, 0.045, BRASS.fade(0.9));
            for (_, at) in dots(from, to, 1.0, scene.frame).skip(1).filter(|_| spec.route == PathMode::Once) {
                let arrow = sprite("icon/play").at(at).turn((to - from).to_angle());
                arrow.scale(0.44).tint(Colour::INK).fade(0.6).draw(canvas);
                arrow.scale(0.3).tint(BRASS).draw(canvas);
            }
        }
        for stop in stops().filter(|_| !spec.path.is_empty()) {
            for (size, colour) in [(0.36, Colour::INK.fade(0.7)), (0.27, BRASS), (0.11, Colour::INK)] {
                sprite("fx/disc").at(stop).scale(size).tint(colour).draw(canvas);
            }
        }
    }
}
