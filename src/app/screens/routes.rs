//! Builds the screen for each destination. No other file needs to know them all.

use super::credits::Credits;
use super::map::{MapStop, WorldMap};
use super::play::{Play, PlayMode};
use super::replays::Replays;
use super::saved_games::SavedGames;
use super::story::Story;
use super::title::Title;
use super::together::TwoPlayers;
use super::trials::TrialList;
use super::workshop::{Workshop, WorldDraft};
use super::world_list::WorldList;
use super::world_page::WorldPage;
use crate::storage::catalogue::{LevelFile, WorldFolder};
use crate::storage::library::Chapter;
use crate::storage::progress::Record;
use crate::ui::{Destination, Opener, Shell, opener};

/// The way is chosen when the opener is called, from the library as it is then.
pub fn opener_for(destination: Destination) -> Opener {
    Box::new(|shell| route(destination, shell)(shell))
}

/// A level or a world that has gone leads to the screen that listed it.
fn route(destination: Destination, shell: &mut Shell) -> Opener {
    match destination {
        Destination::Title => opener(|shell| Ok(Title::new(shell))),
        Destination::Credits => opener(|_| Ok(Credits::default())),
        Destination::SavedGames => opener(|shell| Ok(SavedGames::new(shell))),
        Destination::Map => opener(|shell| Ok(WorldMap::new(shell, None))),
        Destination::MapAt(world) => opener(move |shell| Ok(WorldMap::new(shell, Some(&world)))),
        Destination::Worlds(world) => opener(move |shell| Ok(WorldList::new(shell, world.as_deref()))),
        Destination::World(id) => match shell.library.world(&id).map(|chapter| chapter.folder.clone()) {
            Some(world) => opener(|shell| Ok(WorldPage::new(shell, world))),
            None => opener_for(Destination::Worlds(None)),
        },
        Destination::Story(id) => before_page(shell, id, Story::opening),
        Destination::Memory(id) => before_page(shell, id, Story::memory),
        Destination::Level(id) => match shell.library.find(&id) {
            Some((chapter, _)) if !shell.library.is_open(&id, &shell.progress) => opener_for(outside(shell, chapter)),
            Some((chapter, entry)) if chapter.is_visited(&shell.progress) => play(entry.file.clone()),
            Some((chapter, entry)) => Story::opening(&chapter.folder, play(entry.file.clone())),
            None => opener_for(Destination::Map),
        },
        Destination::AfterLevel(id) => after_new_memory(shell, &id, after_level(shell, &id)),
        Destination::AroundLevel(id) => after_new_memory(shell, &id, opener_for(around_level(shell, &id))),
        Destination::Workshop(world) => opener(move |shell| Ok(Workshop::new(shell, world.as_deref()))),
        Destination::Draft(id) => match shell.library.world(&id).map(|chapter| chapter.folder.clone()) {
            Some(world) => opener(|shell| Ok(WorldDraft::new(shell, world))),
            None => opener_for(Destination::Workshop(None)),
        },
        Destination::Trials(course) => opener(move |shell| Ok(TrialList::new(shell, course.as_deref()))),
        Destination::TwoPlayers => opener(|shell| Ok(TwoPlayers::new(shell))),
        Destination::Replays => opener(|shell| Ok(Replays::new(shell))),
    }
}

fn before_page(shell: &Shell, id: String, tell: fn(&WorldFolder, Opener) -> Opener) -> Opener {
    match (shell.library.world(&id), opener_for(Destination::World(id))) {
        (Some(chapter), page) => tell(&chapter.folder, page),
        (None, page) => page,
    }
}

/// Where to learn why a level of this world is locked.
fn outside(shell: &Shell, chapter: &Chapter) -> Destination {
    let (id, has_open) =
        (chapter.folder.id.clone(), chapter.entries.iter().any(|it| shell.library.is_open(it.id(), &shell.progress)));
    if has_open || !is_on_the_road(shell, &id) { Destination::World(id) } else { Destination::MapAt(id) }
}

fn is_on_the_road(shell: &Shell, world: &String) -> bool {
    MapStop::all(&shell.library).iter().any(|stop| stop.place.is_some() && stop.worlds.contains(world))
}

/// If this level gave its world's last shard, the part is seen to be finished on the map, and the memory is told.
fn after_new_memory(shell: &Shell, level: &str, then: Opener) -> Opener {
    let Some((chapter, _)) = shell.library.find(level).filter(|it| it.0.has_new_memory(&shell.progress)) else {
        return then;
    };
    let (world, memory) = (chapter.folder.id.clone(), Story::memory(&chapter.folder, then));
    if !is_on_the_road(shell, &world) {
        return memory;
    }
    opener(move |shell| Ok(WorldMap::new(shell, Some(&world)).leading_to(memory)))
}

fn play(file: LevelFile) -> Opener {
    opener(move |shell| {
        let play = Play::open(shell, file.clone(), PlayMode::Campaign, None)?;
        shell.progress.note(file.id(), Record::default(), Some(file.id()));
        Ok(play)
    })
}

fn around_level(shell: &Shell, id: &str) -> Destination {
    match shell.library.find(id).map(|(chapter, _)| &chapter.folder) {
        Some(world) if world.in_campaign => Destination::MapAt(world.id.clone()),
        Some(world) => Destination::World(world.id.clone()),
        None => Destination::Map,
    }
}

/// The world's next level. After its last come its ending, and then the road on, the credits or its own page.
/// An ending with a shut gate beyond it ends the game for now.
fn after_level(shell: &Shell, id: &str) -> Opener {
    let Some((chapter, _)) = shell.library.find(id) else { return opener_for(Destination::Map) };
    let from = chapter.folder.id.clone();
    let then = match shell.library.after(id).and_then(|next| shell.library.find(next.id())) {
        Some((next, level)) if next.folder.id == from => return opener_for(Destination::Level(level.id().to_owned())),
        Some((_, level))
            if !chapter.folder.ending.is_empty() && !shell.library.is_open(level.id(), &shell.progress) =>
        {
            Credits::after_the_game(&chapter.folder, shell.library.shut_gate(level.id(), &shell.progress))
        }
        Some((next, _)) => {
            let to = next.folder.id.clone();
            opener(move |shell| Ok(WorldMap::new(shell, Some(&from)).heading_for(&to)))
        }
        None if chapter.folder.in_campaign => Credits::after_the_game(&chapter.folder, None),
        None => opener_for(Destination::World(from)),
    };
    Story::ending(&chapter.folder, then)
}
