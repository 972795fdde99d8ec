//! Things that are stood on or stand in the way.

use std::f32::consts::FRAC_PI_2;

use glam::{Vec2, vec2};

use crate::common::easing::smoothstep;
use crate::common::geometry::Rect;
use crate::game::level::spec::Spec;
use crate::game::world::Body;
use crate::game::world::kinds::{Brittle, Crumble, Door, Gate, Ladder, Platform};
use crate::view::entities::appearance::{Appearance, BadgeRow, DrawLayer};
use crate::view::entities::cells::{BlockCell, RowPieces, cells};
use crate::view::entities::gauges::{dial, tag};
use crate::view::gfx::{Canvas, Colour, frame, sprite};
use crate::view::noise::SeededRng;
use crate::view::palette;
use crate::view::scene::Scene;
use crate::view::wiring::{badge_colour, dots};

const PLATFORM_TOP: RowPieces = ["platform/single", "platform/left", "platform/middle", "platform/right"];
const ANCHOR_TOP: RowPieces = ["anchor/single", "anchor/left", "anchor/middle", "anchor/right"];

impl Appearance for Platform {
    fn layer(&self) -> DrawLayer {
        DrawLayer::Blocks
    }

    fn draw(&self, canvas: &mut Canvas, scene: &Scene, body: &Body) {
        let is_anchor = matches!(scene.spec(body.id), Some(Spec::Anchor(_)));
        let (top, fill) = if is_anchor { (&ANCHOR_TOP, "anchor/fill") } else { (&PLATFORM_TOP, "platform/fill") };
        for cell in cells(scene, body.rect()) {
            sprite(if cell.place.y == 0 { cell.piece(top) } else { fill }).at(cell.centre).draw(canvas);
        }
    }

    /// In its top right cell, clear of the badges in its middle.
    fn inlay(&self, body: &Body) -> Option<Vec2> {
        Some(body.pos + (body.half - 0.5) * vec2(1.0, -1.0))
    }
}

impl Appearance for Brittle {
    fn layer(&self) -> DrawLayer {
        DrawLayer::Blocks
    }

    fn draw(&self, canvas: &mut Canvas, scene: &Scene, body: &Body) {
        for cell in cells(scene, body.rect()) {
            frame("brittle", SeededRng::for_cell(cell.place.x, cell.place.y).index()).at(cell.centre).draw(canvas);
        }
    }

    fn draw_gauge(&self, canvas: &mut Canvas, scene: &Scene, body: &Body) {
        if self.strength == 0.0 {
            return;
        }
        let is_ready = scene.can_blast(self.strength);
        sprite("fx/disc")
            .at(body.pos)
            .scale(0.66)
            .tint(if is_ready { palette::RECALL } else { Colour::INK })
            .draw(canvas);
        dial(canvas, body.pos, 0.33, 0.09, self.strength, palette::RECALL);
        let (emblem, colour) = if is_ready { ("icon/tick", Colour::INK) } else { ("icon/recall", Colour::PAPER) };
        sprite(emblem).at(body.pos).scale(0.46).tint(colour).draw(canvas);
        tag(canvas, scene, body.pos + Vec2::Y * 0.68, &format!("{:.0}%", self.strength * 100.0));
    }
}

impl Appearance for Crumble {
    fn layer(&self) -> DrawLayer {
        DrawLayer::Blocks
    }

    fn draw(&self, canvas: &mut Canvas, _scene: &Scene, body: &Body) {
        let worn = if self.cracked { 1.0 - self.left / self.seconds } else { 0.0 };
        let tremble = vec2((self.left * 70.0).sin() * 0.04 * worn, 0.05 * worn);
        frame("crumble", usize::from(self.cracked) + usize::from(worn > 0.55)).at(body.pos + tremble).draw(canvas);
    }
}

impl Appearance for Gate {
    fn layer(&self) -> DrawLayer {
        DrawLayer::BehindTerrain
    }

    /// The bars slide out of their cells and are cut off at the edge, leaving their points and a faint trace in view.
    fn draw(&self, canvas: &mut Canvas, scene: &Scene, body: &Body) {
        const LEFT_SHOWING: f32 = 0.3;
        let (area, level) = (body.rect(), body.half.x > body.half.y);
        let (axis, turn) = if level { (Vec2::X, -FRAC_PI_2) } else { (Vec2::Y, 0.0) };
        let name = |cell: &BlockCell| {
            if (cell.last - cell.place).as_vec2().dot(axis) == 0.0 { "gate/cap" } else { "gate/bars" }
        };
        if self.slid > 0.0 && canvas.tone().flat == 0.0 {
            cells(scene, area)
                .for_each(|cell| sprite(name(&cell)).at(cell.centre).turn(turn).fade(0.2 * self.slid).draw(canvas));
        }
        // The shade behind the bars makes them a barrier at a glance.
        let barred = area.max - axis * area.size() * self.slid;
        canvas.fill(Rect { max: barred, ..area }, Colour::INK.fade(0.5));
        for cell in cells(scene, area.shifted(-axis * (area.size().dot(axis) - LEFT_SHOWING) * self.slid)) {
            let hidden = (area.min - cell.centre).dot(axis);
            let bars = sprite(name(&cell)).cut(Rect { min: vec2(-1.0, hidden), max: Vec2::ONE });
            bars.at(cell.centre).turn(turn).draw(canvas);
        }
        draw_runners(canvas, scene, body, axis, self.slid);
    }

    fn badge_row(&self, scene: &Scene, body: &Body) -> BadgeRow {
        let ordered = matches!(scene.spec(body.id), Some(Spec::Gate(spec)) if spec.ordered);
        let progress = ordered.then_some(self.progress.into());
        BadgeRow { opacity: 1.0 - 0.3 * self.slid, progress, ..BadgeRow::on(body) }
    }
}

/// The two rails that a gate slides in, in the colour of its first switch. Where it is open they are dashed.
fn draw_runners(canvas: &mut Canvas, scene: &Scene, body: &Body, axis: Vec2, slid: f32) {
    let link = scene.thing(body.id).and_then(|thing| thing.switches.first());
    let colour = link.and_then(|link| scene.wiring.badge(link.first(), link.health)).map_or(Colour::GOLD, badge_colour);
    let (along, across) = (body.half * axis, (body.half - 0.04) * axis.perp().abs());
    for middle in [body.pos - across, body.pos + across] {
        let (start, end) = (middle - along, middle + along);
        let barred = end.lerp(start, slid);
        let dashes = dots(end, barred, 0.5, scene.frame).map(|(_, at)| (at - axis * 0.14, at - axis * 0.36));
        for (from, to) in dashes.chain([(start, barred)]) {
            let cap = (to - from).normalize_or_zero() * 0.04;
            canvas.line(from - cap, to + cap, 0.16, Colour::INK);
            canvas.line(from, to, 0.08, colour);
        }
    }
}

impl Appearance for Door {
    fn layer(&self) -> DrawLayer {
        DrawLayer::BehindTerrain
    }

    /// It swings away from the viewer about its left edge, and darkens as it goes.
    fn draw(&self, canvas: &mut Canvas, scene: &Scene, body: &Body) {
        let (area, swung) = (body.rect(), smoothstep(self.swung));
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
}

impl Appearance for Ladder {
    fn layer(&self) -> DrawLayer {
        DrawLayer::Props
    }

    fn draw(&self, canvas: &mut Canvas, scene: &Scene, body: &Body) {
        // One that hangs from its carrier has no knobs.
        let top = if scene.hangs(body) { "ladder/rungs" } else { "ladder/top" };
        for cell in cells(scene, body.rect()) {
            sprite(if cell.place.y == 0 { top } else { "ladder/rungs" }).at(cell.centre).draw(canvas);
        }
    }
}
