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

fn drawn(text: &str) -> Vec<Vertex> {
    let mut canvas = canvas(uvec2(1280, 720));
    canvas.text(text, vec2(100.0, 100.0), BODY.colour(Colour::GOLD));
    canvas.vertices().to_vec()
}

fn glyphs_of(text: &str) -> Vec<u16> {
    shaping::ShapedLines::default().get(text, Font::Interface).glyphs.iter().map(|placed| placed.glyph.0).collect()
}

#[test]
fn a_decomposed_letter_is_drawn_like_the_composed_one() {
    assert_eq!(drawn("cafe\u{301}"), drawn("café"));
    assert_ne!(glyphs_of("cafe\u{301}"), glyphs_of("cafe"));
    assert_eq!(drawn("\u{1112}\u{1161}\u{11ab}"), drawn("한"));
    assert_eq!(drawn("\u{feff}a\u{200b}\u{7}"), drawn("a"));
}

/// Which of the two it is depends on the system's fonts.
#[test]
fn each_character_is_drawn_from_some_font_or_else_as_a_box_that_is_reported() {
    for character in ['時', 'ま', '한', '🙂', 'ש', 'ع', 'क', 'ก', '\u{378}'] {
        let text = character.to_string();
        let quads = if undrawable(&text) == [character] { 4 } else { 1 };
        assert_eq!(drawn(&text).len(), 4 * quads, "{character}");
    }
    assert_eq!(undrawable("Ü e\u{301}\n\u{378} Ж\u{200d} \u{378}"), ['\u{378}']);
    assert!(fallback_fonts("Übung").is_empty());
    assert_eq!(fallback_fonts("時間").len(), usize::from(undrawable("時間").is_empty()));
}

#[test]
fn right_to_left_words_are_turned_round_and_joined_where_there_is_a_font() {
    let glyph = |letter| glyphs_of(letter)[0];
    assert_eq!(glyphs_of("a אב 12"), ["a", " ", "1", "2", " ", "ב", "א"].map(glyph));
    let is_joined = glyphs_of("عع").iter().all(|&joined| joined != glyph("ع"));
    assert_eq!(is_joined, undrawable("ع").is_empty());
}

#[test]
fn an_emoji_keeps_its_own_colours_and_a_sequence_is_one_picture() {
    let face = fallback::face_for("🙂", Font::Interface, None);
    let is_coloured = face.is_some_and(|face| face.picture(face.glyph('🙂'), 20).is_some());
    assert_eq!(drawn("🙂")[0].colour == [255; 4], is_coloured);
    assert!(!is_coloured || glyphs_of("👩\u{200d}🚀👍🏽").len() == 2);
}

#[test]
fn scripts_without_spaces_wrap_within_the_width_and_keep_their_marks_and_stops() {
    let (canvas, labels) = (canvas(uvec2(1280, 720)), Labels::new());
    for text in ["時は戻る。鍵は戻らない。扉は、待っている。", "เวลาที่ผ่านไปแล้วย้อนกลับมาได้ที่นี่"]
    {
        let lines = canvas.wrap(text, 90.0, BODY);
        assert!(lines.len() > 2 && lines.concat() == text, "{lines:?}");
        assert!(lines.iter().all(|line| canvas.text_width(line, BODY) <= 90.0), "{lines:?}");
        assert!(lines.iter().all(|line| !line.starts_with(['。', '、', '\u{e48}', '\u{e49}'])), "{lines:?}");
        assert!(canvas.caption(text, &labels, 90.0, BODY).size().x <= 90.0);
    }
}

#[test]
fn text_is_cut_short_between_whole_characters() {
    let canvas = canvas(uvec2(1280, 720));
    let cut = canvas.elide(&"e\u{301}".repeat(50), 100.0, BODY);
    assert!(cut.ends_with("e\u{301}…") && (85.0..=100.0).contains(&canvas.text_width(&cut, BODY)), "{cut}");
    assert_eq!([canvas.elide("short", 100.0, BODY), canvas.elide("", 0.0, BODY)], ["short", ""]);
}
