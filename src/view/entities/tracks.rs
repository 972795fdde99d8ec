//! The paths that things follow.

use glam::Vec2;

use crate::game::level::spec::{Course, PathMode, Property};
use crate::view::gfx::{Canvas, Colour, sprite};
use crate::view::palette;
use crate::view::scene::Scene;
use crate::view::wiring::dots;

const BRASS: Colour = Colour::hex(0xe9c489);

pub fn draw(canvas: &mut Canvas, scene: &Scene) {
    for thing in &scene.level.things {
        let Some(course) = thing.spec.course().filter(|course| !course.path.is_empty()) else { continue };
        let start = thing.cells.centre();
        if thing.spec.is(Property::Mortal) {
            draw_trail(canvas, scene, start, &course, Colour::PAPER);
        } else if thing.spec.is(Property::Intangible) {
            draw_trail(canvas, scene, start, &course, palette::FIRE);
        } else {
            draw_rail(canvas, scene, start, &course);
        }
    }
}

/// Faint dots, for what needs no rail.
fn draw_trail(canvas: &mut Canvas, scene: &Scene, start: Vec2, course: &Course, colour: Colour) {
    for (_, at) in course.stretches().flat_map(|(from, to)| dots(start + from, start + to, 0.5, scene.frame)) {
        sprite("fx/dot").at(at).scale(0.17).tint(Colour::INK).fade(0.3).draw(canvas);
        sprite("fx/dot").at(at).scale(0.11).tint(colour).fade(0.85).draw(canvas);
    }
}

/// It has a wheel at each turn. One that is run only one way has arrows along it.
fn draw_rail(canvas: &mut Canvas, scene: &Scene, start: Vec2, course: &Course) {
    let is_one_way = matches!(course.route, PathMode::Once | PathMode::Loop);
    for (from, to) in course.stretches().map(|(from, to)| (start + from, start + to)) {
        canvas.line(from, to, 0.12, Colour::INK.fade(0.5));
        canvas.line(from, to, 0.045, BRASS.fade(0.9));
        for (_, at) in dots(from, to, 1.0, scene.frame).skip(1).filter(|_| is_one_way) {
            let arrow = sprite("icon/play").at(at).turn((to - from).to_angle());
            arrow.scale(0.44).tint(Colour::INK).fade(0.6).draw(canvas);
            arrow.scale(0.3).tint(BRASS).draw(canvas);
        }
    }
    for stop in std::iter::once(start).chain(course.path.iter().map(|offset| start + offset.0)) {
        for (size, colour) in [(0.36, Colour::INK.fade(0.7)), (0.27, BRASS), (0.11, Colour::INK)] {
            sprite("fx/disc").at(stop).scale(size).tint(colour).draw(canvas);
        }
    }
}
