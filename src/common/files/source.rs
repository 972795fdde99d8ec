use std::ops::Range;
use std::path::Path;

use serde::de::DeserializeOwned;
use toml::Spanned;
use toml::de::{DeTable, DeValue, ValueDeserializer};

use super::{Diagnostic, check_format, read_bytes};

/// The largest level or config, in bytes.
pub const TOML_LIMIT: u64 = 8 << 20;
/// The parser needs some 150 bytes for each word, number, space and sign, so these are counted before it starts.
const MAX_TOKENS: usize = 1_000_000;

/// The text of a user's file, and the name to report its mistakes under.
#[derive(Clone, Debug)]
pub struct Source {
    pub name: String,
    /// Its lines end in `\n`, whatever the file had.
    pub text: String,
}

impl Source {
    pub fn new(name: impl Into<String>, text: &str) -> Self {
        Self { name: name.into(), text: with_plain_line_ends(text.to_owned()) }
    }

    /// Reads UTF-8, or UTF-16 with a byte order mark.
    pub fn read(path: &Path, limit: u64) -> Result<Self, Diagnostic> {
        let (text, malformed) = decode(read_bytes(path, limit)?);
        let source = Self { name: path.display().to_string(), text: with_plain_line_ends(text) };
        let first_bad = malformed.then(|| source.text.find(char::REPLACEMENT_CHARACTER)).flatten();
        match first_bad.or_else(|| source.text.find('\0')) {
            Some(at) => Err(source.diagnostic(at..at, "this is not UTF-8 text").help("save the file as UTF-8")),
            None => Ok(source),
        }
    }

    pub fn diagnostic(&self, span: Range<usize>, cause: impl Into<String>) -> Diagnostic {
        Diagnostic::in_file(&self.name, cause).at(&self.text, span)
    }

    /// Parses TOML, and takes out its `format` key first, so that a newer file is refused for being newer.
    pub fn table(&self) -> Result<DeTable<'_>, Diagnostic> {
        if let Some(token) = toml_parser::Source::new(&self.text).lex().nth(MAX_TOKENS) {
            let at = token.span().start();
            return Err(self.diagnostic(at..at, "here the file passes the limit of a million words, numbers and signs"));
        }
        let unparsed = |error| self.pasted_character_near(&error).unwrap_or_else(|| self.explain(&error, &[]));
        let mut table = DeTable::parse(&self.text).map_err(unparsed)?.into_inner();
        if let Some(version) = self.take::<i64>(&mut table, "format")? {
            check_format(*version.get_ref()).map_err(|cause| self.diagnostic(version.span(), cause))?;
        }
        Ok(table)
    }

    /// Word processors and web pages put these in pasted text, and TOML takes them only inside a string.
    fn pasted_character_near(&self, error: &toml::de::Error) -> Option<Diagnostic> {
        let at = toml_parser::Source::new(&self.text).lex().find_map(|token| {
            let (start, text) = (token.span().start(), &self.text[token.span().start()..token.span().end()]);
            let is_closed = text.len() > 1 && ['"', '\''].iter().any(|&it| text.starts_with(it) && text.ends_with(it));
            text.find(|it| "“”„‘’\u{a0}`".contains(it))
                .filter(|_| !is_closed && !text.starts_with('#'))
                .map(|at| start + at)
        })?;
        // One on a later line is not the cause: the error may have put the lexer out of step.
        let is_later = self.text.get(error.span()?.end..at).is_some_and(|between| between.contains('\n'));
        let character = self.text[at..].chars().next().filter(|_| !is_later)?;
        let (cause, help) = match character {
            '\u{a0}' => ("this is a no-break space", "type an ordinary space in its place"),
            '`' => {
                ("this is a backtick", "use straight quotes for text, and delete any line of ``` that was pasted in")
            }
            _ => ("this is a curly quote", "type a straight quote in its place"),
        };
        Some(self.diagnostic(at..at + character.len_utf8(), cause).help(help))
    }

    /// Removes one key from a table and reads its value.
    pub fn take<T: DeserializeOwned>(&self, table: &mut DeTable, key: &str) -> Result<Option<Spanned<T>>, Diagnostic> {
        let Some(value) = table.remove(key) else { return Ok(None) };
        let span = value.span();
        Ok(Some(Spanned::new(span, self.value(value, &[])?)))
    }

    /// Reads a value. `taken` names the keys that were taken out of it already, which a misspelling may also mean.
    pub fn value<T: DeserializeOwned>(&self, value: Spanned<DeValue>, taken: &[&str]) -> Result<T, Diagnostic> {
        let own_keys: Vec<_> =
            value.get_ref().as_table().into_iter().flat_map(|it| it.keys().map(Spanned::span)).collect();
        T::deserialize(ValueDeserializer::from(value)).map_err(|error| {
            // The taken keys would be no use in a table further in.
            let is_own = error.span().is_some_and(|span| own_keys.contains(&span));
            self.explain(&error, if is_own { taken } else { &[] })
        })
    }

    fn explain(&self, error: &toml::de::Error, taken: &[&str]) -> Diagnostic {
        let span = error.span().unwrap_or(0..0);
        let message = error.message();
        let Some(rest) = message.strip_prefix("unknown field ").or(message.strip_prefix("unknown variant ")) else {
            return self.diagnostic(span, in_plain_words(message));
        };
        // serde quotes the unknown word first, then each one that it knows.
        let mut quoted = rest.split('`').skip(1).step_by(2);
        let word = quoted.next().unwrap_or_default();
        let (what, taken) = if message.starts_with("unknown field") { ("key", taken) } else { ("word", &[][..]) };
        let known: Vec<&str> = quoted.chain(taken.iter().copied()).collect();
        self.diagnostic(span, format!("unknown {what} `{word}`"))
            .help(format!("expected one of: {}", known.join(", ")))
            .suggest(word, known)
    }
}

/// Also says whether any of it was malformed. A recording may be large, so plain UTF-8 is not copied.
fn decode(bytes: Vec<u8>) -> (String, bool) {
    match String::from_utf8(bytes) {
        Ok(mut text) => {
            text.drain(..text.len() - text.trim_start_matches('\u{feff}').len());
            (text, false)
        }
        Err(error) => {
            let (text, _, malformed) = encoding_rs::UTF_8.decode(error.as_bytes());
            (text.into_owned(), malformed)
        }
    }
}

fn with_plain_line_ends(text: String) -> String {
    if !text.contains('\r') {
        return text;
    }
    let (mut bytes, mut follows_return) = (text.into_bytes(), false);
    bytes.retain_mut(|byte| {
        let completes_pair = std::mem::replace(&mut follows_return, *byte == b'\r') && *byte == b'\n';
        *byte = if follows_return { b'\n' } else { *byte };
        !completes_pair
    });
    String::from_utf8(bytes).expect("only ASCII was changed")
}

/// Swaps serde's Rust vocabulary for TOML's.
fn in_plain_words(message: &str) -> String {
    let message =
        message.split_once("expected struct ").map_or(message.into(), |(got, _)| got.to_owned() + "expected a table");
    [
        ("missing field", "missing key"),
        ("expected f32", "expected a number"),
        ("expected i64", "expected a whole number"),
        ("expected a sequence", "expected a list"),
        ("invalid type: sequence", "invalid type: list"),
        ("invalid type: map", "invalid type: table"),
    ]
    .iter()
    .fold(message, |message, (rust, toml)| message.replace(rust, toml))
}
