use std::fmt::{self, Display};
use std::ops::Range;
use std::path::Path;

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};

/// A message quotes what the file said, which may be megabytes long.
const LONGEST_CAUSE: usize = 400;
/// How much of a long line is kept on each side of the mistake, in bytes.
const CONTEXT: usize = 2_000;

/// Something wrong with a user's file: where, why, and perhaps how to mend it.
#[derive(Clone, Debug, PartialEq)]
pub struct Diagnostic {
    file: String,
    cause: String,
    help: Option<String>,
    place: Option<Box<Location>>,
    is_warning: bool,
}

#[derive(Clone, Debug, PartialEq)]
struct Location {
    line: usize,
    column: usize,
    text: String,
    span: Range<usize>,
}

impl Diagnostic {
    pub fn in_file(file: impl Display, cause: impl Into<String>) -> Self {
        let mut cause: String = cause.into();
        if cause.len() > LONGEST_CAUSE {
            cause.truncate(cause.floor_char_boundary(LONGEST_CAUSE));
            cause.push('…');
        }
        Self { file: file.to_string(), cause, help: None, place: None, is_warning: false }
    }

    /// For `map_err`: "cannot read it", and the system's reason.
    pub fn cannot<E: Display>(verb: &str, path: &Path) -> impl Fn(E) -> Self {
        move |error| Self::in_file(path.display(), format!("cannot {verb} it: {error}"))
    }

    pub fn no_home() -> Self {
        Self::in_file("the user's data folder", "there is no home directory")
    }

    /// Points at these bytes of the file's text.
    pub fn at(mut self, text: &str, span: Range<usize>) -> Self {
        let start = text.floor_char_boundary(span.start);
        let line_start = text[..start].rfind('\n').map_or(0, |newline| newline + 1);
        let line_end = text[start..].find('\n').map_or(text.len(), |newline| start + newline);
        let from = text.floor_char_boundary(start.saturating_sub(CONTEXT)).max(line_start);
        let to = text.floor_char_boundary(start + CONTEXT).min(line_end);
        self.place = Some(Box::new(Location {
            line: text[..start].matches('\n').count() + 1,
            column: text[line_start..start].chars().count() + 1,
            text: text[from..to].to_owned(),
            span: start - from..text.floor_char_boundary(span.end).clamp(start, to) - from,
        }));
        self
    }

    /// The same cause, found in text that came from another file.
    pub fn moved_to(self, file: impl Display) -> Self {
        Self { file: file.to_string(), place: None, ..self }
    }

    /// The same mistake, with the start of its file's name spelt another way.
    pub fn renamed(self, from: &str, to: &str) -> Self {
        Self { file: self.file.replacen(from, to, 1), ..self }
    }

    /// Something that does not stop the file from being used.
    pub fn into_warning(self) -> Self {
        Self { is_warning: true, ..self }
    }

    /// Such a file is sound, and must be left for the version that wrote it.
    pub fn is_about_a_newer_format(&self) -> bool {
        self.cause.starts_with("this file has format ")
    }

    /// The file and place, the cause and the help, for a display that lays them out itself.
    pub fn parts(&self) -> (String, &str, Option<&str>) {
        let place = self.place.as_ref().map_or(String::new(), |place| format!(":{}:{}", place.line, place.column));
        (format!("{}{place}", self.file), &self.cause, self.help.as_deref())
    }

    /// Where it starts in the file's text, in bytes.
    pub fn offset_in(&self, text: &str) -> Option<usize> {
        let place = self.place.as_deref()?;
        let line_start: usize = text.split_inclusive('\n').take(place.line - 1).map(str::len).sum();
        Some(line_start + text[line_start..].chars().take(place.column - 1).map(char::len_utf8).sum::<usize>())
    }

    /// The line that it is on: before the mistake, the mistake itself, and after it.
    pub fn excerpt(&self) -> Option<[&str; 3]> {
        let Location { text, span, .. } = self.place.as_deref()?;
        Some([&text[..span.start], &text[span.clone()], &text[span.end..]])
    }

    /// The place and the cause, on one line.
    pub fn summary(&self) -> String {
        let place = self.place.as_ref().map_or(String::new(), |place| format!(":{}:{}", place.line, place.column));
        format!("{}{place}: {}", self.file, self.cause)
    }

    pub fn help(mut self, help: impl Into<String>) -> Self {
        self.help = Some(help.into());
        self
    }

    /// Offers the known word that is closest to a misspelt one, if any is close.
    pub fn suggest<'a>(self, misspelt: &str, known: impl IntoIterator<Item = &'a str>) -> Self {
        match likely_word(misspelt, known) {
            Some(word) => self.help(format!("did you mean `{word}`?")),
            None => self,
        }
    }
}

pub fn likely_word<'a>(misspelt: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let misspelt: String = misspelt.to_lowercase().chars().take(80).collect();
    known
        .into_iter()
        .map(|word| (strsim::normalized_damerau_levenshtein(&misspelt, &word.to_lowercase()), word))
        .filter(|(likeness, _)| *likeness >= 0.5)
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map(|(_, word)| word)
}

impl Display for Diagnostic {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (word, level) = if self.is_warning { ("warning", Level::WARNING) } else { ("error", Level::ERROR) };
        let Some(place) = &self.place else {
            write!(out, "{word}: {}: {}", self.file, self.cause)?;
            return self.help.iter().try_for_each(|help| write!(out, "\n  = help: {help}"));
        };
        let mut report = Group::with_title(level.primary_title(&self.cause));
        let marked = AnnotationKind::Primary.span(place.span.clone());
        let snippet = Snippet::source(&place.text).line_start(place.line).annotation(marked);
        if place.text[..place.span.start].chars().count() + 1 == place.column {
            report = report.element(snippet.path(&self.file));
        } else {
            // The line's start was cut off, so the snippet would count the wrong column.
            let origin = Origin::path(&self.file).line(place.line).char_column(place.column);
            report = report.element(origin).element(snippet);
        }
        if let Some(help) = &self.help {
            report = report.element(Level::HELP.message(help));
        }
        out.write_str(&Renderer::plain().term_width(100).render(&[report]))
    }
}

impl std::error::Error for Diagnostic {}
