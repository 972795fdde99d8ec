//! Turns one line of text into placed glyphs, in any script and direction. Lengths are in ems.

use std::cell::RefCell;
use std::rc::Rc;

use ab_glyph::{Font as _, GlyphId};
use fnv::FnvHashMap;
use glam::{Vec2, vec2};
use harfrust::{Buffer, Direction, ShapeOptions, ShaperFont};
use strum::EnumCount;
use unicode_bidi::ParagraphBidiInfo;
use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

use super::fallback::{face_for, is_visible};
use super::fonts::{Face, Font};

/// The room that the box for a missing character takes.
pub(super) const BOX_ADVANCE: f32 = 0.72;
/// The cache for a font is emptied at this many lines, as clocks and counters would fill it.
const MAX_CACHED: usize = 1024;

#[derive(Clone, Copy)]
pub(super) struct PlacedGlyph {
    /// None for a character that no font has.
    pub face: Option<&'static Face>,
    pub glyph: GlyphId,
    /// From the left end of the baseline, with y downwards.
    pub at: Vec2,
}

#[derive(Default)]
pub(super) struct ShapedLine {
    /// From left to right.
    pub glyphs: Vec<PlacedGlyph>,
    pub width: f32,
}

/// Most text is the same on every frame.
#[derive(Default)]
pub(super) struct ShapedLines([RefCell<FnvHashMap<String, Rc<ShapedLine>>>; Font::COUNT]);

impl ShapedLines {
    pub fn get(&self, text: &str, font: Font) -> Rc<ShapedLine> {
        let mut known = self.0[font as usize].borrow_mut();
        if let Some(line) = known.get(text) {
            return line.clone();
        }
        if known.len() >= MAX_CACHED {
            known.clear();
        }
        known.entry(text.to_owned()).or_insert(Rc::new(ShapedLine::of(text, font))).clone()
    }
}

/// Whether its first letter is of a script that is written from right to left.
pub(super) fn is_right_to_left(text: &str) -> bool {
    !text.is_ascii() && unicode_bidi::get_base_direction(text) == unicode_bidi::Direction::Rtl
}

impl ShapedLine {
    fn of(text: &str, font: Font) -> Self {
        let mut line = Self::default();
        if text.is_ascii() {
            line.set(text, font.face());
            return line;
        }
        let text: String = text.nfc().map(|it| if it.is_whitespace() { ' ' } else { it }).collect();
        let (levels, stretches) = ParagraphBidiInfo::new(&text, None).visual_runs(0..text.len());
        for stretch in stretches {
            let backwards = levels[stretch.start].is_rtl();
            let mut runs = by_face(&text[stretch], font);
            if backwards {
                runs.reverse();
            }
            for (run, face) in runs {
                match face {
                    Some(face) if std::ptr::eq(face, font.face()) && !backwards => line.set(run, face),
                    Some(face) => line.shape(run, face, backwards).unwrap_or_else(|| line.set(run, face)),
                    None => run.graphemes(true).for_each(|_| line.push(None, GlyphId(0), Vec2::ZERO, BOX_ADVANCE)),
                }
            }
        }
        line
    }

    fn push(&mut self, face: Option<&'static Face>, glyph: GlyphId, offset: Vec2, advance: f32) {
        self.glyphs.push(PlacedGlyph { face, glyph, at: vec2(self.width, 0.0) + offset });
        self.width += advance;
    }

    /// A glyph for each character, kerned. The built-in fonts need no more.
    fn set(&mut self, text: &str, face: &'static Face) {
        let mut previous = None;
        let characters = text.chars().map(|it| if it.is_whitespace() { ' ' } else { it });
        for character in characters.filter(|&it| face.has(it) && (it == ' ' || is_visible(it))) {
            let glyph = face.glyph(character);
            let kerning = previous.replace(glyph).map_or(0.0, |left| face.outlines.kern_unscaled(left, glyph));
            self.width += kerning / face.units_per_em;
            self.push(Some(face), glyph, Vec2::ZERO, face.outlines.h_advance_unscaled(glyph) / face.units_per_em);
        }
    }

    /// Joins letters, places marks and makes one picture of an emoji sequence, by the font's own rules.
    fn shape(&mut self, text: &str, face: &'static Face, backwards: bool) -> Option<()> {
        let mut buffer = Buffer::new();
        buffer.push_str(text);
        buffer.set_direction(if backwards { Direction::RightToLeft } else { Direction::LeftToRight });
        buffer.guess_segment_properties();
        harfrust::shape(&ShaperFont::new(face.shaper()?), &mut buffer, ShapeOptions::new()).ok()?;
        let placed = buffer.glyph_infos().iter().zip(buffer.glyph_positions());
        for (info, place) in placed.filter(|(info, _)| info.glyph_id != 0) {
            let offset = vec2(place.x_offset as f32, -place.y_offset as f32) / face.units_per_em;
            self.push(Some(face), GlyphId(info.glyph_id as u16), offset, place.x_advance as f32 / face.units_per_em);
        }
        Some(())
    }
}

/// Splits text wherever it needs another face.
fn by_face(text: &str, font: Font) -> Vec<(&str, Option<&'static Face>)> {
    let (mut runs, mut run_start) = (Vec::<(&str, Option<&'static Face>)>::new(), 0);
    for (start, cluster) in text.grapheme_indices(true) {
        let face = face_for(cluster, font, runs.last().and_then(|(_, face)| *face));
        match runs.last_mut().filter(|(_, last)| last.map(std::ptr::from_ref) == face.map(std::ptr::from_ref)) {
            Some((run, _)) => *run = &text[run_start..start + cluster.len()],
            None => {
                run_start = start;
                runs.push((cluster, face));
            }
        }
    }
    runs
}
