//! What is saved as levels are passed.

use crate::game::sim::Sim;
use crate::storage::library::LevelEntry;
use crate::storage::progress::Record;
use crate::ui::{Destination, Go, Shell};

/// The time counts only if the run took every shard.
pub fn finish(shell: &mut Shell, id: &str, end: &Sim, ticks: u32) {
    let (shards, keepsake) = (end.shards_taken(), end.keepsake_taken());
    let best_ticks = end.shards_left().next().is_none().then_some(ticks);
    pass(shell, id, Record { finished: true, shards, keepsake, best_ticks, ..Record::default() });
}

pub fn skip(shell: &mut Shell, id: &str) -> Go {
    pass(shell, id, Record { skipped: true, ..Record::default() });
    Go::Visit(Destination::AfterLevel(id.to_owned()))
}

fn pass(shell: &mut Shell, id: &str, record: Record) {
    shell.progress.note(id, record, shell.library.after(id).map(LevelEntry::id));
}

/// What a menu calls [`Destination::AroundLevel`].
pub fn way_out(shell: &Shell, id: &str) -> &'static str {
    let is_on_the_map = shell.library.find(id).is_none_or(|(chapter, _)| chapter.folder.in_campaign);
    if is_on_the_map { "World map" } else { "This world" }
}
