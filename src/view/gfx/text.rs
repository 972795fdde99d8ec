//! Measuring, wrapping and drawing text.

use glam::{Vec2, vec2};

use super::glyphs::{GlyphKey, PHASES};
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
    pub fn text_width(&self, text: &str, style: Style) -> f32 {
        self.fonts.face(style.font).set(text, |_, _| ()) * style.size
    }

    /// One line, with the middle of its capitals level with `at`. Gives its width.
    pub fn text(&mut self, text: &str, at: Vec2, style: Style) -> f32 {
        let face = self.fonts.face(style.font);
        let mut glyphs = Vec::with_capacity(text.len());
        let width = face.set(text, |glyph, ems| glyphs.push((glyph, ems))) * style.size;
        let pen = self.to_pixels(vec2(style.start(at.x, width), at.y + face.cap_height * style.size / 2.0));
        if style.shadow {
            // Its copies pile up, so it has to fade sooner than the text does.
            let faded = (style.colour.opacity() * self.tone().tint.opacity()).powi(2);
            let reach = (style.size * self.pixels_per_unit() * 0.045).round().max(1.0);
            for (x, y, opacity) in
                [(0.0, 1.0, 0.5), (1.0, 0.0, 0.2), (-1.0, 0.0, 0.2), (0.0, -1.0, 0.12), (0.0, 2.0, 0.2)]
            {
                let colour = Colour::INK.fade(opacity * style.colour.opacity() * faded);
                self.glyph_run(&glyphs, pen + vec2(x, y) * reach, style.colour(colour));
            }
        }
        self.glyph_run(&glyphs, pen, style);
        width
    }

    /// Breaks at newlines and between words, and within a word only if it is wider than a line.
    pub fn wrap<'a>(&self, text: &'a str, width: f32, style: Style) -> Vec<&'a str> {
        let mut lines = Vec::new();
        for mut rest in text.lines() {
            loop {
                let end = self.fitting(rest, width, style);
                let space = || if rest[end..].starts_with(' ') { Some(end) } else { rest[..end].rfind(' ') };
                let end = if end == rest.len() { end } else { space().filter(|&at| at > 0).unwrap_or(end) };
                lines.push(rest[..end].trim_end());
                rest = rest[end..].trim_start();
                if rest.is_empty() {
                    break;
                }
            }
        }
        lines
    }

    /// Cut short with an ellipsis if it is wider than this.
    pub fn elide(&self, text: &str, width: f32, style: Style) -> String {
        if self.fitting(text, width, style) == text.len() {
            return text.to_owned();
        }
        format!("{}…", text[..self.fitting(text, width - self.text_width("…", style), style)].trim_end())
    }

    /// How many of its bytes fit in this width, but always one character.
    fn fitting(&self, text: &str, width: f32, style: Style) -> usize {
        // No glyph is narrower than a tenth of an em, so an endless line need not be measured to its end.
        let most = (width / style.size * 10.0) as usize + 1;
        let text = text.char_indices().nth(most).map_or(text, |(end, _)| &text[..end]);
        let mut starts_within = 0usize;
        let face = self.fonts.face(style.font);
        if face.set(text, |_, ems| starts_within += usize::from(ems * style.size <= width)) * style.size <= width {
            return text.len();
        }
        text.char_indices().nth(starts_within.saturating_sub(1).max(1)).map_or(text.len(), |(end, _)| end)
    }

    fn glyph_run(&mut self, glyphs: &[(u16, f32)], pen: Vec2, style: Style) {
        let em = style.size * self.pixels_per_unit();
        let quarter_pixels = (em.min(LARGEST_GLYPH_PIXELS) * 4.0).round() as u16;
        for &(glyph, ems) in glyphs {
            let x = ((pen.x + ems * em) * PHASES as f32).round() as i32;
            let key = GlyphKey { font: style.font, glyph, quarter_pixels, phase: x.rem_euclid(PHASES as i32) as u8 };
            if let Some(sprite) = self.glyphs.get(&self.fonts, key) {
                let pixels = sprite.bounds.shifted(vec2(x.div_euclid(PHASES as i32) as f32, pen.y.round()));
                let area = Rect { min: self.to_units(pixels.min), max: self.to_units(pixels.max) };
                sprite.over(area).tint(style.colour).draw(self);
            }
        }
    }
}
