//! Writes edited text the way that the file was written: its encoding, its byte order mark and its line endings.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

/// `text` has `\n` for its line endings.
pub fn like(original: &[u8], text: &str) -> Vec<u8> {
    let (encoding, mark) = Encoding::for_bom(original).unwrap_or((UTF_8, 0));
    let text = with_endings_of(&UTF_8.decode(original).0, text);
    let mut bytes = original[..mark].to_vec();
    if encoding == UTF_16LE {
        bytes.extend(text.encode_utf16().flat_map(u16::to_le_bytes));
    } else if encoding == UTF_16BE {
        bytes.extend(text.encode_utf16().flat_map(u16::to_be_bytes));
    } else {
        bytes.extend(text.bytes());
    }
    bytes
}

/// A line keeps the ending that it had, even in a file of mixed ones. A new line takes the first line's.
fn with_endings_of(original: &str, text: &str) -> String {
    let (old, new) = (lines(original), lines(text));
    let usual = old.first().map(|line| line.1).filter(|ending| !ending.is_empty()).unwrap_or("\n");
    let mut written = String::with_capacity(text.len());
    for (index, (line, ending)) in new.iter().enumerate() {
        let from_the_end = (index + old.len()).checked_sub(new.len());
        let mut before = [Some(index), from_the_end].into_iter().filter_map(|index| old.get(index?));
        let kept = before.find(|it| it.0 == *line && !it.1.is_empty()).map_or(usual, |it| it.1);
        // A lone CR and the LF of an empty line after it would read as one ending.
        let kept = if line.is_empty() && kept == "\n" && written.ends_with('\r') { "\r" } else { kept };
        written.extend([*line, if ending.is_empty() { "" } else { kept }]);
    }
    written
}

/// Each with its ending.
fn lines(mut text: &str) -> Vec<(&str, &str)> {
    let mut lines = Vec::new();
    while !text.is_empty() {
        let (line, rest) = text.split_at(text.find(['\r', '\n']).unwrap_or(text.len()));
        let (ending, rest) = rest.split_at(if rest.starts_with("\r\n") { 2 } else { rest.len().min(1) });
        lines.push((line, ending));
        text = rest;
    }
    lines
}
