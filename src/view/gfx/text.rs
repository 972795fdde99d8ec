//! Measuring, wrapping and drawing text.

use glam::{Vec2, vec2};
use unicode_segmentation::UnicodeSegmentation;

use super::glyphs::{GlyphSprite, PHASES};
use super::line_breaks::break_lines;
use super::shaping::{BOX_ADVANCE, ShapedLine};
use super::{Canvas, Colour, Font};
use crate::common::geometry::Rect;

const LARGEST_GLYPH_PIXELS: f32 = 512.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

/// Each size is drawn afresh, so animate a text's place and colour and not its size.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Style {
    pub font: Font,
    /// The em, in the canvas's units.
    pub size: f32,
    pub colour: Colour,
    pub align: Align,
    /// A dark edge, for text that lies straight over a picture.
    pub shadow: bool,
}

impl Style {
    pub const fn new(font: Font, size: f32) -> Self {
        Self { font, size, colour: Colour::PAPER, align: Align::Left, shadow: false }
    }

    pub const fn colour(self, colour: Colour) -> Self {
        Self { colour, ..self }
    }

    pub const fn align(self, align: Align) -> Self {
        Self { align, ..self }
    }

    pub const fn centred(self) -> Self {
        self.align(Align::Centre)
    }

    pub const fn shadowed(self) -> Self {
        Self { shadow: true, ..self }
    }

    pub fn line_height(self) -> f32 {
        self.size * 1.4
    }

    /// Where a line of this width starts, if it is aligned on `x`.
    pub(super) fn start(self, x: f32, width: f32) -> f32 {
        match self.align {
            Align::Left => x,
            Align::Centre => x - width / 2.0,
            Align::Right => x - width,
        }
    }
}

impl Canvas {
    /// This style at the player's text size.
    pub fn reading(&self, style: Style) -> Style {
        Style { size: style.size * self.text_scale, ..style }
    }

    pub fn text_width(&self, text: &str, style: Style) -> f32 {
        self.lines.get(text, style.font).width * style.size
    }

    /// One line, with the middle of its capitals level with `at`. Gives its width.
    pub fn text(&mut self, text: &str, at: Vec2, style: Style) -> f32 {
        let line = self.lines.get(text, style.font);
        let width = line.width * style.size;
        let pen = self.to_pixels(vec2(style.start(at.x, width), at.y + style.font.cap_height() * style.size / 2.0));
        if style.shadow {
            // Its copies pile up, so it has to fade sooner than the text does.
            let faded = (style.colour.opacity() * self.tone().tint.opacity()).powi(2);
            let reach = (style.size * self.pixels_per_unit() * 0.045).round().max(1.0);
            for (x, y, opacity) in
                [(0.0, 1.0, 0.5), (1.0, 0.0, 0.2), (-1.0, 0.0, 0.2), (0.0, -1.0, 0.12), (0.0, 2.0, 0.2)]
            {
                let colour = Colour::INK.fade(opacity * style.colour.opacity() * faded);
                self.glyph_run(&line, pen + vec2(x, y) * reach, style.colour(colour), true);
            }
        }
        self.glyph_run(&line, pen, style, false);
        width
    }

    /// Breaks at newlines and between words, and within a word only if it is wider than a line.
    pub fn wrap<'a>(&self, text: &'a str, width: f32, style: Style) -> Vec<&'a str> {
        break_lines(text, width, |part| self.text_width(part, style))
    }

    /// Cut short with an ellipsis if it is wider than this, but never to nothing.
    pub fn elide(&self, text: &str, width: f32, style: Style) -> String {
        // No letter is narrower than a tenth of an em, so an endless line need not be measured to its end.
        let clusters = text.grapheme_indices(true).take((width / style.size * 10.0) as usize + 1);
        let ends: Vec<usize> = clusters.map(|(start, cluster)| start + cluster.len()).collect();
        if ends.last().is_none_or(|&end| end == text.len() && self.text_width(text, style) <= width) {
            return text.to_owned();
        }
        let cut_at = |end: usize| format!("{}…", text[..end].trim_end());
        let fitting = ends.partition_point(|&end| self.text_width(&cut_at(end), style) <= width);
        cut_at(ends[fitting.saturating_sub(1)])
    }

    fn glyph_run(&mut self, line: &ShapedLine, pen: Vec2, style: Style, is_shadow: bool) {
        let em = style.size * self.pixels_per_unit();
        for placed in &line.glyphs {
            let at = pen + placed.at * em;
            let Some(face) = placed.face else {
                self.missing_glyph(at, em, style.colour);
                continue;
            };
            let x = (at.x * PHASES as f32).round() as i32;
            let phase = x.rem_euclid(PHASES as i32) as u8;
            let glyph = self.glyphs.get(face, placed.glyph, em.min(LARGEST_GLYPH_PIXELS), phase);
            if let Some(GlyphSprite { sprite, is_coloured }) = glyph {
                let pixels = sprite.bounds.shifted(vec2(x.div_euclid(PHASES as i32) as f32, at.y.round()));
                let keeps_colours = is_coloured && !is_shadow;
                let tint = if keeps_colours { Colour::WHITE.fade(style.colour.opacity()) } else { style.colour };
                sprite.over(self.area_in_units(pixels)).tint(tint).draw(self);
            }
        }
    }

    /// A box, for a character that no font has. `pen` and `em` are in pixels.
    fn missing_glyph(&mut self, pen: Vec2, em: f32, colour: Colour) {
        let (min, max) = ((pen + vec2(0.1, -0.7) * em).round(), (pen + vec2(BOX_ADVANCE - 0.1, 0.0) * em).round());
        let stroke = (em * 0.06).round().max(1.0);
        for (min, max) in [
            (min, vec2(max.x, min.y + stroke)),
            (vec2(min.x, max.y - stroke), max),
            (vec2(min.x, min.y + stroke), vec2(min.x + stroke, max.y - stroke)),
            (vec2(max.x - stroke, min.y + stroke), vec2(max.x, max.y - stroke)),
        ] {
            self.fill(self.area_in_units(Rect { min, max }), colour);
        }
    }

    fn area_in_units(&self, pixels: Rect) -> Rect {
        Rect { min: self.to_units(pixels.min), max: self.to_units(pixels.max) }
    }
}
