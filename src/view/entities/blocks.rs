//! Things of several cells, which are put together from pieces.

use std::f32::consts::FRAC_PI_2;

use glam::{IVec2, Vec2, vec2};

use super::links::hangs;
use super::wires::dots;
use crate::common::easing::smoothstep;
use crate::common::geometry::Rect;
use crate::game::level::spec::{PathMode, Spec};
use crate::game::world::Body;
use crate::game::world::kinds::{Door, Gate, Plate};
use crate::view::gfx::{Canvas, Colour, frame, sprite};
use crate::view::noise::Dice;
use crate::view::scene::Scene;

/// The pieces of a row: alone, at the left, in the middle and at the right.
type RowPieces = [&'static str; 4];

pub struct PlatformSprites {
    top: RowPieces,
    fill: &'static str,
}

pub const PLATFORM: PlatformSprites = PlatformSprites {
    top: ["platform/single", "platform/left", "platform/middle", "platform/right"],
    fill: "platform/fill",
};
pub const ANCHOR: PlatformSprites =
    PlatformSprites { top: ["anchor/single", "anchor/left", "anchor/middle", "anchor/right"], fill: "anchor/fill" };
const PLATE_UP: RowPieces = ["plate/up/single", "plate/up/left", "plate/up/middle", "plate/up/right"];
const PLATE_DOWN: RowPieces = ["plate/down/single", "plate/down/left", "plate/down/middle", "plate/down/right"];

struct BlockCell {
    centre: Vec2,
    /// Its column and row within the thing, and those of the thing's last cell.
    place: IVec2,
    last: IVec2,
}

impl BlockCell {
    fn piece(&self, row: &RowPieces) -> &'static str {
        match (self.place.x == 0, self.place.x == self.last.x) {
            (true, true) => row[0],
            (true, false) => row[1],
            (false, false) => row[2],
            (false, true) => row[3],
        }
    }
}

/// Those of an area's cells that are in view, however large it is.
fn cells(scene: &Scene, area: Rect) -> impl Iterator<Item = BlockCell> {
    let (size, view) = (area.size().round(), scene.frame.grown(1.0).shifted(-area.min));
    Rect { min: view.min.max(Vec2::ZERO), max: view.max.min(size) }.cells().map(move |(column, row)| {
        let place = IVec2::new(column, row);
        BlockCell { centre: area.min + place.as_vec2() + 0.5, place, last: size.as_ivec2() - 1 }
    })
}

pub fn platform(canvas: &mut Canvas, scene: &Scene, body: &Body, deck: &PlatformSprites) {
    for cell in cells(scene, body.rect()) {
        sprite(if cell.place.y == 0 { cell.piece(&deck.top) } else { deck.fill }).at(cell.centre).draw(canvas);
    }
}

pub fn plate(canvas: &mut Canvas, scene: &Scene, body: &Body, plate: &Plate) {
    let row = if plate.is_pressed() || plate.on { &PLATE_DOWN } else { &PLATE_UP };
    let hanging = hangs(&scene.level.terrain, body.rect());
    for cell in cells(scene, body.rect()).filter(|cell| cell.place.y == if hanging { 0 } else { cell.last.y }) {
        sprite(cell.piece(row)).at(cell.centre).stretch(1.0, if hanging { -1.0 } else { 1.0 }).draw(canvas);
    }
}

pub fn brittle(canvas: &mut Canvas, scene: &Scene, body: &Body) {
    for cell in cells(scene, body.rect()) {
        frame("brittle", Dice::for_cell(cell.place.x, cell.place.y).index()).at(cell.centre).draw(canvas);
    }
}

/// The bars slide out of their cells and are cut off at the edge, leaving their points and a faint trace in view.
pub fn gate(canvas: &mut Canvas, scene: &Scene, body: &Body, gate: &Gate) {
    const LEFT_SHOWING: f32 = 0.3;
    let (area, level) = (body.rect(), body.half.x > body.half.y);
    let (axis, turn) = if level { (Vec2::X, -FRAC_PI_2) } else { (Vec2::Y, 0.0) };
    let name =
        |cell: &BlockCell| if (cell.last - cell.place).as_vec2().dot(axis) == 0.0 { "gate/cap" } else { "gate/bars" };
    if gate.slid > 0.0 && canvas.tone().flat == 0.0 {
        cells(scene, area)
            .for_each(|cell| sprite(name(&cell)).at(cell.centre).turn(turn).fade(0.22 * gate.slid).draw(canvas));
    }
    for cell in cells(scene, area.shifted(-axis * (area.size().dot(axis) - LEFT_SHOWING) * gate.slid)) {
        let hidden = (area.min - cell.centre).dot(axis);
        let bars = sprite(name(&cell)).cut(Rect { min: vec2(-1.0, hidden), max: Vec2::ONE });
        bars.at(cell.centre).turn(turn).draw(canvas);
    }
}

/// It swings away from the viewer about its left edge, and darkens as it goes.
pub fn door(canvas: &mut Canvas, scene: &Scene, body: &Body, door: &Door) {
    let (area, swung) = (body.rect(), smoothstep(door.swung));
    let (width, shade) = (1.0 - 0.75 * swung, Colour::WHITE.mix(Colour::hex(0x8a8296), swung));
    let mut piece = |name: &str, at: Vec2, opacity: f32| {
        let at = vec2(area.min.x + (at.x - area.min.x) * width, at.y);
        sprite(name).at(at).stretch(width, 1.0).tint(shade).fade(opacity).draw(canvas);
    };
    for cell in cells(scene, area) {
        piece("door/planks", cell.centre, 1.0);
        if cell.place.y == 0 {
            piece("door/top", cell.centre, 1.0);
        }
        if cell.place.y == cell.last.y {
            piece("door/bottom", cell.centre, 1.0);
        }
    }
    piece("door/lock", body.pos, 1.0 - swung);
}

/// A rail along each platform's path, with a wheel at each turn. One that is run only once has arrows along it.
pub fn draw_tracks(canvas: &mut Canvas, scene: &Scene) {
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
