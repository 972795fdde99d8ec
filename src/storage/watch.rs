//! Notices when levels or the config are saved. It watches folders, because editors save by renaming.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, channel};

use notify::{Event, EventKind, RecommendedWatcher, RecursiveMode, Watcher};

/// A save is several events, and between two of them the file may be empty or missing.
const SETTLE_SECONDS: f32 = 0.08;
/// Some other file in the folder may never stop changing.
const LONGEST_WAIT: f32 = 0.5;
/// How often a folder that has gone is looked for.
const RETRY_SECONDS: f32 = 0.5;

struct Folder {
    path: PathBuf,
    mode: RecursiveMode,
    watched: bool,
}

pub struct Watch {
    watcher: Option<RecommendedWatcher>,
    events: Receiver<notify::Result<Event>>,
    folders: Vec<Folder>,
    /// The time since the first and the last change that are not yet reported.
    unreported: Option<(f32, f32)>,
    since_retry: f32,
}

impl Watch {
    /// Watches these folders with all below them, and the folders of these files.
    pub fn new(trees: &[PathBuf], files: &[&Path]) -> Self {
        let (sender, events) = channel();
        let watcher = notify::recommended_watcher(sender);
        let watcher = watcher.inspect_err(|error| eprintln!("warning: files will not reload on save: {error}")).ok();

        let whole = |path: &Path| crate::common::files::canonical(path).or_else(|_| std::path::absolute(path)).ok();
        let trees = trees.iter().filter_map(|tree| Some((whole(tree)?, RecursiveMode::Recursive)));
        // A link can be replaced, and so can what it points to.
        let names = files.iter().flat_map(|file| [std::path::absolute(file).ok(), whole(file)]).flatten();
        let parents = names.filter_map(|file| Some((whole(file.parent()?)?, RecursiveMode::NonRecursive)));
        let mut folders: Vec<Folder> = Vec::new();
        for (path, mode) in trees.chain(parents) {
            let covers =
                |it: &Folder| it.path == path || it.mode == RecursiveMode::Recursive && path.starts_with(&it.path);
            if !folders.iter().any(covers) {
                folders.push(Folder { path, mode, watched: false });
            }
        }
        let mut watch = Self { watcher, events, folders, unreported: None, since_retry: 0.0 };
        watch.attach();
        watch
    }

    /// Call this every frame. It is true once after each burst of changes.
    pub fn has_changed(&mut self, seconds: f32) -> bool {
        let mut changed = false;
        for event in self.events.try_iter().flatten().filter(|event| !matches!(event.kind, EventKind::Access(_))) {
            for folder in self.folders.iter_mut().filter(|folder| event.paths.contains(&folder.path)) {
                // It may have been deleted or moved, and a watch stays with the old folder.
                folder.watched = false;
            }
            changed |= event.need_rescan() || event.paths.iter().any(|path| matters(path));
        }
        self.since_retry += seconds;
        changed |= self.since_retry >= RETRY_SECONDS && self.attach();
        self.unreported = match self.unreported {
            Some((first, last)) => Some((first + seconds, if changed { 0.0 } else { last + seconds })),
            None => changed.then_some((0.0, 0.0)),
        };
        self.unreported.take_if(|(first, last)| *last >= SETTLE_SECONDS || *first >= LONGEST_WAIT).is_some()
    }

    /// Says whether a folder that was not being watched now is.
    fn attach(&mut self) -> bool {
        self.since_retry = 0.0;
        let Some(watcher) = &mut self.watcher else { return false };
        let mut any = false;
        for folder in self.folders.iter_mut().filter(|folder| !folder.watched && folder.path.is_dir()) {
            folder.watched = watcher.watch(&folder.path, folder.mode).is_ok();
            any |= folder.watched;
        }
        any
    }
}

/// The game's own recordings, and the drafts that it writes them through, are no news.
fn matters(path: &Path) -> bool {
    let is_draft = path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b".tmp"));
    !is_draft && path.extension().is_none_or(|extension| extension != "csv")
}
