use glam::{UVec2, Vec2, uvec2, vec2};

use super::*;
use crate::common::geometry::Rect;

const BODY: Style = Style::new(Font::Interface, 20.0);

fn canvas(window: UVec2) -> Canvas {
    let mut canvas = Canvas::default();
    canvas.begin(window);
    canvas
}

#[test]
fn the_stage_is_letterboxed_and_the_mouse_follows() {
    let tall = canvas(uvec2(640, 1000));
    assert_eq!(tall.stage, Rect { min: vec2(0.0, 320.0), max: vec2(640.0, 680.0) });
    assert_eq!(tall.ui_point(vec2(320.0, 500.0)), UI_SIZE / 2.0);
    assert_eq!(canvas(uvec2(3440, 1440)).ui_point(vec2(440.0, 0.0)), Vec2::ZERO);
}

#[test]
fn a_window_of_no_size_can_be_drawn_in() {
    let mut canvas = canvas(UVec2::ZERO);
    canvas.text("Erstwhile", UI_SIZE / 2.0, BODY);
    canvas.arc(UI_SIZE / 2.0, 40.0, 0.0..1.0, 2.0, Colour::GOLD);
    assert!(canvas.vertices().iter().all(|vertex| vertex.position.is_finite()));
}

#[test]
fn sprites_shapes_light_and_text_share_one_draw_call() {
    let mut canvas = canvas(uvec2(1280, 720));
    for font in [Font::Title, Font::Story, Font::Interface] {
        canvas.panel(Rect::around(UI_SIZE / 2.0, Vec2::splat(100.0)));
        canvas.text("Erstwhile", UI_SIZE / 2.0, Style::new(font, 30.0));
        sprite("fx/glow").at(UI_SIZE / 2.0).scale(80.0).glow(1.0).draw(&mut canvas);
    }
    assert_eq!(canvas.draw_calls(), 1);
}

#[test]
fn every_font_is_kerned() {
    let canvas = canvas(uvec2(1280, 720));
    for style in [Font::Title, Font::Story, Font::Interface].map(|font| Style::new(font, 100.0)) {
        let apart = canvas.text_width("A", style) + canvas.text_width("V", style);
        assert!(canvas.text_width("AV", style) < apart - 2.0, "{style:?}");
    }
}

#[test]
fn wrapping_keeps_every_word_within_the_width() {
    let canvas = canvas(uvec2(1280, 720));
    let text = "The orchard wall was higher then.\n\nÜbermäßigLangesWortOhneJedeLückeDarin ends it";
    let lines = canvas.wrap(text, 150.0, BODY);
    assert_eq!(lines[..4], ["The orchard", "wall was higher", "then.", ""]);
    assert!(lines.iter().all(|line| canvas.text_width(line, BODY) <= 150.0));
    assert_eq!(lines.concat().replace(' ', ""), text.replace([' ', '\n'], ""));
    assert_eq!(canvas.wrap("ab", 0.0, BODY), ["a", "b"]);
}

#[test]
fn the_glyph_store_is_bounded_and_keeps_drawing() {
    let mut canvas = canvas(uvec2(1280, 720));
    for size in 100..200 {
        canvas.begin(uvec2(1280, 720));
        canvas.text("WMQ@&", vec2(0.0, 300.0), Style::new(Font::Title, size as f32));
        assert_eq!(canvas.vertices().len(), 5 * 4);
    }
    assert!(canvas.glyphs.generation > 0);
}

#[test]
fn a_bound_name_becomes_a_cap_and_any_other_stays_as_typed() {
    let canvas = canvas(uvec2(1280, 720));
    let labels = Labels::from([("jump".to_owned(), Cap { label: "Z".to_owned(), round: false })]);
    let width = |text| canvas.caption(text, &labels, 1000.0, BODY).size().x;
    assert_eq!(width("{jump}"), canvas.cap_width(&labels["jump"], 27.0));
    assert_eq!(width("{leap}"), canvas.text_width("{leap}", BODY));
}
