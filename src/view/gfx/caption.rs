//! Text that names keys: `{jump}` is drawn as the cap of whatever is bound to jumping.

use std::collections::BTreeMap;

use glam::{Vec2, vec2};

use super::{Align, Canvas, Colour, Font, Style, sprite};
use crate::common::geometry::Rect;

/// A key or a pad's button, as it is shown.
#[derive(Clone, Debug, PartialEq)]
pub struct Cap {
    pub label: String,
    /// A pad's button and not a key.
    pub round: bool,
}

/// The cap for each action's name: `jump`, `use`, `rewind`, `left` and so on. Other words in braces are left as typed.
pub type Labels = BTreeMap<String, Cap>;

enum CaptionPart<'a> {
    Words(&'a str),
    Cap(&'a Cap),
}

/// Text and caps, broken into lines.
pub struct Caption<'a> {
    /// Each line's width, and its runs with where they start.
    lines: Vec<(f32, Vec<(f32, CaptionPart<'a>)>)>,
    style: Style,
}

impl Caption<'_> {
    pub fn size(&self) -> Vec2 {
        let width = self.lines.iter().map(|line| line.0).fold(0.0, f32::max);
        vec2(width, self.lines.len() as f32 * self.line_height())
    }

    pub fn line_height(&self) -> f32 {
        self.style.size * 1.55
    }

    /// With the middle of its first line level with `at`.
    pub fn draw(&self, canvas: &mut Canvas, at: Vec2) {
        for (index, (width, runs)) in self.lines.iter().enumerate() {
            let start = vec2(self.style.start(at.x, *width), at.y + index as f32 * self.line_height());
            for (x, run) in runs {
                let at = start + vec2(*x, 0.0);
                match run {
                    CaptionPart::Words(words) => {
                        canvas.text(words, at, self.style.align(Align::Left));
                    }
                    CaptionPart::Cap(cap) => {
                        let height = cap_height(self.style);
                        let centre = at + vec2(canvas.cap_width(cap, height) / 2.0, 0.0);
                        canvas.faded(self.style.colour.opacity(), |canvas| canvas.cap(cap, centre, height));
                    }
                }
            }
        }
    }
}

fn cap_height(style: Style) -> f32 {
    style.size * 1.35
}

fn label_style(height: f32) -> Style {
    Style::new(Font::Interface, height * 0.54).colour(Colour::INK).centred()
}

/// Splits a word at the names in braces.
fn runs<'a>(mut word: &'a str, labels: &'a Labels) -> Vec<CaptionPart<'a>> {
    let mut runs = Vec::new();
    while let Some((before, (name, after))) = word.split_once('{').and_then(|(a, b)| Some((a, b.split_once('}')?))) {
        match labels.get(name) {
            Some(cap) => runs.extend([CaptionPart::Words(before), CaptionPart::Cap(cap)]),
            None => runs.push(CaptionPart::Words(&word[..word.len() - after.len()])),
        }
        word = after;
    }
    runs.push(CaptionPart::Words(word));
    runs
}

impl Canvas {
    pub fn cap_width(&self, cap: &Cap, height: f32) -> f32 {
        let label = self.text_width(&cap.label, label_style(height));
        if label < height * 0.6 { height } else { label + height * 0.6 }
    }

    pub fn cap(&mut self, cap: &Cap, centre: Vec2, height: f32) {
        let area = Rect::around(centre, vec2(self.cap_width(cap, height), height) / 2.0);
        let (name, inset) = if cap.round { ("ui/button", 0.5) } else { ("ui/key", 1.0 / 3.0) };
        self.nine_slice(sprite(name), area, inset, height * inset, Colour::WHITE);
        self.text(&cap.label, centre - vec2(0.0, height * 0.05), label_style(height));
    }

    /// Lays text out within this width, to be measured and then drawn.
    pub fn caption<'a>(&self, text: &'a str, labels: &'a Labels, width: f32, style: Style) -> Caption<'a> {
        let space = self.text_width(" ", style);
        let measure = |run: &CaptionPart| match run {
            CaptionPart::Words(words) => self.text_width(words, style),
            CaptionPart::Cap(cap) => self.cap_width(cap, cap_height(style)),
        };
        let mut lines = Vec::new();
        for typed in text.lines() {
            let (mut end, mut line) = (0.0, Vec::new());
            for word in typed.split(' ').filter(|word| !word.is_empty()) {
                let runs = runs(word, labels);
                if !line.is_empty() && end + space + runs.iter().map(measure).sum::<f32>() > width {
                    lines.push((std::mem::take(&mut end), std::mem::take(&mut line)));
                }
                end += if line.is_empty() { 0.0 } else { space };
                for run in runs {
                    let start = end;
                    end += measure(&run);
                    line.push((start, run));
                }
            }
            lines.push((end, line));
        }
        Caption { lines, style }
    }
}
