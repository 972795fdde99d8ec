//! The way through the game: what follows a level, and what is saved on the way.

use super::credits::Credits;
use super::map::Map;
use super::story::Story;
use super::{Go, Occasion, Opener, Play, opener};
use crate::app::App;
use crate::app::library::Entry;
use crate::app::progress::Record;

/// Opens a level, after its world's story if the player has not been in that world before.
pub fn enter(app: &App, entry: &Entry) -> Opener {
    let file = entry.file.clone();
    let play = opener(move |app| {
        let level = file.load()?;
        app.progress.note(file.id(), Record::default(), Some(file.id()));
        Ok(Play::new(app, file, level, Occasion::Campaign, None))
    });
    match app.library.find(entry.id()) {
        Some((chapter, _)) if !chapter.is_visited(&app.progress) => Story::opening(&chapter.folder, play),
        _ => play,
    }
}

pub fn finish(app: &mut App, id: &str, shards: usize, ticks: u32) {
    pass(app, id, Record { finished: true, skipped: false, shards, best_ticks: Some(ticks) });
}

pub fn skip(app: &mut App, id: &str) -> Go {
    pass(app, id, Record { skipped: true, ..Record::default() });
    Go::To(onwards(app, id))
}

fn pass(app: &mut App, id: &str, record: Record) {
    app.progress.note(id, record, app.library.after(id).map(Entry::id));
}

/// The world's next level. After its last come its ending, and then the road to the next world or the credits.
pub fn onwards(app: &App, id: &str) -> Opener {
    let from = id.to_owned();
    let Some((chapter, _)) = app.library.find(id) else { return opener(|app| Ok(Map::new(app, None))) };
    let next = app.library.after(id);
    if let Some(next) = next.filter(|next| chapter.entries.iter().any(|entry| entry.id() == next.id())) {
        return enter(app, next);
    }
    let theme = chapter.folder.theme;
    let then = match next.map(|next| next.id().to_owned()) {
        Some(to) => opener(move |app| Ok(Map::new(app, Some(&from)).heading_for(&to))),
        None if chapter.folder.in_campaign => opener(move |app| Ok(Credits::after_the_game(app, theme))),
        None => opener(move |app| Ok(Map::new(app, Some(&from)))),
    };
    Story::ending(&chapter.folder, then)
}
