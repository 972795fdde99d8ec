//! Checks words that a player will read: names, signs, hints and stories.

use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::{Arc, LazyLock};

use crate::common::files::likely_word;
use crate::ui::controls::Controls;
use crate::view::undrawable;

/// One text gets no more unknown words or characters listed than this.
const MAX_FAULTS: usize = 10;

/// What may stand between braces.
static CONTROLS: LazyLock<Vec<String>> = LazyLock::new(|| Controls::new(Arc::default()).labels().into_keys().collect());

pub struct TextFault {
    pub span: Range<usize>,
    pub cause: String,
    pub help: Option<String>,
}

/// With `names_controls`, a word in braces is drawn as the key that is bound to it.
pub fn text_faults(text: &str, names_controls: bool) -> Vec<TextFault> {
    unknown_controls(text).filter(|_| names_controls).take(MAX_FAULTS).chain(undrawable_characters(text)).collect()
}

fn undrawable_characters(text: &str) -> Option<TextFault> {
    let missing = undrawable(text);
    let listed: Vec<String> = missing.iter().take(MAX_FAULTS).map(|&it| format!("U+{:04X}", u32::from(it))).collect();
    // One that was composed of two is not in the text as it stands.
    let span = text
        .char_indices()
        .find(|(_, it)| missing.contains(it))
        .map_or(0..text.len(), |(at, it)| at..at + it.len_utf8());
    let more = if missing.len() > listed.len() { " and others" } else { "" };
    let cause = format!("no font on this computer has {}{more}, so a box is drawn instead", listed.join(", "));
    (!missing.is_empty()).then_some(TextFault { span, cause, help: None })
}

fn unknown_controls(text: &str) -> impl Iterator<Item = TextFault> {
    let mut seen = BTreeSet::new();
    text.match_indices('{').filter_map(move |(start, _)| {
        let length =
            text[start + 1..].find(['{', '}']).filter(|&length| text[start + 1 + length..].starts_with('}'))?;
        let word = &text[start + 1..start + 1 + length];
        let is_one_word = word.split_whitespace().count() == 1;
        if !is_one_word || CONTROLS.iter().any(|known| known == word) || !seen.insert(word) {
            return None;
        }
        let help = match likely_word(word.trim(), CONTROLS.iter().map(String::as_str)) {
            Some(known) => format!("did you mean `{{{known}}}`?"),
            None => format!("the controls are {}", CONTROLS.join(", ")),
        };
        let cause = format!("`{{{word}}}` is not a control, so it is shown as typed");
        Some(TextFault { span: start..start + length + 2, cause, help: Some(help) })
    })
}
