//! Text that names keys: `{jump}` is drawn as the cap of whatever is bound to jumping.

use std::collections::BTreeMap;

use glam::{Vec2, vec2};

use super::line_breaks::break_lines;
use super::shaping::is_right_to_left;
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

/// Splits text at the names in braces.
fn parts<'a>(text: &'a str, labels: &'a Labels) -> Vec<CaptionPart<'a>> {
    let (mut parts, mut start) = (Vec::new(), 0);
    for (open, _) in text.match_indices('{') {
        let rest = &text[open + 1..];
        let is_named = |(name, _): &(&String, _)| rest.strip_prefix(*name).is_some_and(|after| after.starts_with('}'));
        if let Some((name, cap)) = labels.iter().find(is_named) {
            parts.extend([CaptionPart::Words(&text[start..open]), CaptionPart::Cap(cap)]);
            start = open + name.len() + 2;
        }
    }
    parts.push(CaptionPart::Words(&text[start..]));
    parts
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
        let measure = |part: &CaptionPart| match part {
            CaptionPart::Words(words) => self.text_width(words, style),
            CaptionPart::Cap(cap) => self.cap_width(cap, cap_height(style)),
        };
        let mut lines = Vec::new();
        for line in break_lines(text, width, |text| parts(text, labels).iter().map(measure).sum()) {
            let mut parts = parts(line.trim_start(), labels);
            let first_words = parts.iter().find_map(|part| match part {
                CaptionPart::Words(words) => Some(*words).filter(|words| words.contains(char::is_alphabetic)),
                CaptionPart::Cap(_) => None,
            });
            if first_words.is_some_and(is_right_to_left) {
                parts.reverse();
            }
            let mut end = 0.0;
            let place = |part| {
                let start = end;
                end += measure(&part);
                (start, part)
            };
            let placed = parts.into_iter().map(place).collect();
            lines.push((end, placed));
        }
        Caption { lines, style }
    }
}
