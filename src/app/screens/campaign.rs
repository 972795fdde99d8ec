//! The way through the game: what follows a level, and what is saved on the way.

use super::credits::Credits;
use super::map::WorldMap;
use super::story::Story;
use super::{Occasion, Play};
use crate::storage::library::LevelEntry;
use crate::storage::progress::Record;
use crate::ui::Shell;
use crate::ui::{Go, Opener, opener};

/// Opens a level, after its world's story if the player has not been in that world before.
pub fn enter(shell: &Shell, entry: &LevelEntry) -> Opener {
    let file = entry.file.clone();
    let play = opener(move |shell| {
        let level = file.load()?;
        shell.progress.note(file.id(), Record::default(), Some(file.id()));
        Ok(Play::new(shell, file, level, Occasion::Campaign, None))
    });
    match shell.library.find(entry.id()) {
        Some((chapter, _)) if !chapter.is_visited(&shell.progress) => Story::opening(&chapter.folder, play),
        _ => play,
    }
}

pub fn finish(shell: &mut Shell, id: &str, shards: usize, ticks: u32) {
    pass(shell, id, Record { finished: true, skipped: false, shards, best_ticks: Some(ticks) });
}

pub fn skip(shell: &mut Shell, id: &str) -> Go {
    pass(shell, id, Record { skipped: true, ..Record::default() });
    Go::To(onwards(shell, id))
}

fn pass(shell: &mut Shell, id: &str, record: Record) {
    shell.progress.note(id, record, shell.library.after(id).map(LevelEntry::id));
}

/// The world's next level. After its last come its ending, and then the road to the next world or the credits.
pub fn onwards(shell: &Shell, id: &str) -> Opener {
    let from = id.to_owned();
    let Some((chapter, _)) = shell.library.find(id) else { return opener(|shell| Ok(WorldMap::new(shell, None))) };
    let next = shell.library.after(id);
    if let Some(next) = next.filter(|next| chapter.entries.iter().any(|entry| entry.id() == next.id())) {
        return enter(shell, next);
    }
    let theme = chapter.folder.theme;
    let then = match next.map(|next| next.id().to_owned()) {
        Some(to) => opener(move |shell| Ok(WorldMap::new(shell, Some(&from)).heading_for(&to))),
        None if chapter.folder.in_campaign => opener(move |shell| Ok(Credits::after_the_game(shell, theme))),
        None => opener(move |shell| Ok(WorldMap::new(shell, Some(&from)))),
    };
    Story::ending(&chapter.folder, then)
}
