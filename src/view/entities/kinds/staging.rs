//! Lines of story, figures, and the camera's regions.

use glam::{Vec2, vec2};

use crate::common::easing::smoothstep;
use crate::common::geometry::Rect;
use crate::game::level::Clock;
use crate::game::level::spec::{FigureSpec, Spec, StorySpec};
use crate::game::world::Body;
use crate::game::world::kinds::{Apparition, CameraRegion};
use crate::view::entities::animation::{cycle, own_seconds, unlit};
use crate::view::entities::appearance::{Appearance, DrawLayer};
use crate::view::entities::cells::draw_corners;
use crate::view::gfx::{Canvas, Colour, Font, Style, sprite};
use crate::view::scene::{Scene, TITLE_AREA, TITLE_TIME};

const STORY: Style = Style::new(Font::Story, 0.66).centred().shadowed();

/// Centred on its cell, over a soft shade that lets it be read against any sky.
fn draw_story(canvas: &mut Canvas, scene: &Scene, body: &Body, spec: &StorySpec, shown: f32) {
    let text = if spec.text.trim().is_empty() && scene.is_edited { "Aa" } else { &spec.text };
    let scale = if scene.is_edited { 1.0 } else { canvas.text_scale };
    let style = Style { size: STORY.size * scale, ..STORY };
    let within = |width: f32| canvas.caption(text, scene.labels, width * scale, style);
    let widest = within(spec.width);
    // The narrowest setting with no more lines, so that no word is left alone on the last.
    let narrower = [0.6, 0.7, 0.8, 0.9].into_iter().map(|share| within(spec.width * share));
    let (height, wraps) = (widest.size().y, widest.size().y > widest.line_height());
    let caption = narrower.take_while(|_| wraps).find(|it| it.size().y == height).unwrap_or(widest);
    let centre = body.pos + Vec2::Y * 0.35 * (1.0 - shown);
    let area = Rect::around(centre, caption.size() / 2.0);
    // A line that the level's name would be written over waits for it to go.
    let waits =
        !scene.is_edited && Rect { min: scene.to_ui(area.min), max: scene.to_ui(area.max) }.overlaps(TITLE_AREA);
    canvas.faded(if waits { smoothstep((scene.now - TITLE_TIME + 0.3) / 0.6) } else { 1.0 }, |canvas| {
        let shade = Rect::around(centre, caption.size() / 2.0 + vec2(1.6, 1.1));
        canvas.nine_slice(sprite("fx/glow"), shade, 0.5, 2.4, Colour::INK.fade(0.5));
        unlit(canvas, |canvas| caption.draw(canvas, centre.with_y(area.min.y + caption.line_height() / 2.0)));
    });
}

fn draw_figure(canvas: &mut Canvas, scene: &Scene, body: &Body, spec: &FigureSpec) {
    let pose = cycle(&format!("figure/{}", <&str>::from(spec.who)), 4, own_seconds(scene, body) * 0.75);
    pose.at(body.pos + Vec2::Y * body.half.y).stretch(spec.facing.sign(), 1.0).draw(canvas);
}

impl Appearance for Apparition {
    fn layer(&self) -> DrawLayer {
        DrawLayer::Blocks
    }

    fn draw(&self, canvas: &mut Canvas, scene: &Scene, body: &Body) {
        let shown = if scene.is_edited { 1.0 } else { smoothstep(self.shown) };
        canvas.faded(shown, |canvas| {
            if let Some(Spec::Story(spec)) = scene.spec(body.id) {
                draw_story(canvas, scene, body, spec, shown);
            } else if let Some(Spec::Figure(spec)) = scene.spec(body.id) {
                draw_figure(canvas, scene, body, spec);
            }
        });
    }

    fn extent(&self, scene: &Scene, body: &Body) -> Rect {
        let Some(Spec::Story(spec)) = scene.spec(body.id) else { return body.rect() };
        // More lines than it can have, without measuring them.
        let lines = spec.text.len() as f32 * STORY.size / spec.width + spec.text.lines().count() as f32;
        Rect::around(body.pos, vec2(spec.width, lines) / 2.0)
    }

    fn shown_clock(&self, _scene: &Scene, _body: &Body) -> Option<Clock> {
        None
    }
}

/// Only the editor shows it.
impl Appearance for CameraRegion {
    fn layer(&self) -> DrawLayer {
        DrawLayer::Covers
    }

    fn draw(&self, canvas: &mut Canvas, scene: &Scene, body: &Body) {
        if scene.is_edited {
            draw_corners(canvas, body.rect(), Colour::PAPER);
            sprite("icon/possess").at(body.rect().min + 0.5).scale(0.6).tint(Colour::PAPER).draw(canvas);
        }
    }

    fn shown_clock(&self, _scene: &Scene, _body: &Body) -> Option<Clock> {
        None
    }
}
