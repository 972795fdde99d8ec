//! Where text breaks into lines.

use unicode_segmentation::UnicodeSegmentation;

/// Longer than any `{name}` that stands for a key, in bytes.
const LONGEST_NAME: usize = 16;

/// Breaks at newlines and wherever Unicode allows: between words, and between the characters of Chinese and Japanese.
/// A word is split only if it is wider than a line.
pub(super) fn break_lines(text: &str, width: f32, measure: impl Fn(&str) -> f32) -> Vec<&str> {
    let mut lines = Vec::new();
    for paragraph in text.lines() {
        // The present line is `start..end`, and takes up `used` with its trailing space.
        let (mut start, mut end, mut used) = (0, 0, 0.0);
        for piece in pieces(paragraph, |word| measure(word.trim_end()) <= width) {
            if end > start && used + measure(piece.trim_end()) > width {
                lines.push(paragraph[start..end].trim_end());
                (start, used) = (end, 0.0);
            }
            end += piece.len();
            used += measure(piece);
        }
        lines.push(paragraph[start..].trim_end());
    }
    lines
}

/// The parts that are never split, each with the spaces after it.
fn pieces(text: &str, fits: impl Fn(&str) -> bool) -> Vec<&str> {
    let mut pieces = Vec::new();
    for word in cut_at(text, unicode_linebreak::linebreaks(text).map(|(end, _)| end)) {
        if fits(word) {
            pieces.push(word);
        } else {
            let starts = word.trim_end().grapheme_indices(true).map(|(start, _)| start).skip(1);
            pieces.extend(cut_at(word, starts.filter(|&at| !is_in_braces(word, at)).chain([word.len()])));
        }
    }
    pieces
}

fn cut_at(text: &str, ends: impl Iterator<Item = usize>) -> impl Iterator<Item = &str> {
    ends.scan(0, move |start, end| Some(&text[std::mem::replace(start, end)..end]))
}

fn is_in_braces(word: &str, at: usize) -> bool {
    word.as_bytes()[..at].iter().rev().take(LONGEST_NAME).find(|byte| b"{}".contains(byte)) == Some(&b'{')
}
