//! What `world.toml` says of a world. Each change is saved, seen and heard at once.

use strum::{EnumCount, IntoEnumIterator, VariantArray};
use toml_edit::Value;

use crate::app::screens::dialogs::TextEntry;
use crate::audio::{MenuSound, MusicTrack};
use crate::common::files::Diagnostic;
use crate::common::words::capitalised;
use crate::game::level::Theme;
use crate::storage::authoring;
use crate::storage::catalogue::paths::{files_below, has_extension, slashed};
use crate::storage::catalogue::{Tune, WorldFolder, WorldManifest};
use crate::ui::widgets::{self, Card, FAINT, ListPanel, ListRow, MenuAction, RowEnd, SMALL};
use crate::ui::{Go, Screen, Shell};
use crate::view::{Canvas, accent, draw_backdrop};

#[derive(Clone, Copy, EnumCount, VariantArray)]
enum Detail {
    Title,
    Author,
    Description,
    Theme,
    Music,
    Opening,
}

pub struct WorldDetails {
    world: WorldFolder,
    list: ListPanel,
    age: f32,
}

impl WorldDetails {
    pub fn new(world: WorldFolder) -> Self {
        Self { world, list: ListPanel::new(Detail::COUNT, 0), age: 0.0 }
    }

    fn row(&self, index: usize) -> ListRow {
        let world = &self.world;
        let text = |name, text: &str| ListRow::command(name, if text.is_empty() { "Not given" } else { text });
        let choice = |name, text: &str| ListRow::command(name, text).ending_in(RowEnd::Arrows);
        match Detail::VARIANTS[index] {
            Detail::Title => text("Title", &world.title),
            Detail::Author => text("Author", &world.author),
            Detail::Description => text("Description", &world.description),
            Detail::Theme => choice("Look", &capitalised(world.skin.theme.name())),
            Detail::Music => choice("Music", &self.music().map_or("As its look".into(), |name| capitalised(&name))),
            Detail::Opening => choice(
                "Levels open",
                &match world.open_at_once {
                    None => "All at once".into(),
                    Some(1) => "One by one".into(),
                    Some(count) => format!("{count} at a time"),
                },
            ),
        }
    }

    /// As `world.toml` names it, unless it is the theme's own.
    fn music(&self) -> Option<String> {
        match self.world.skin.music {
            Tune::Of(theme) => (theme != self.world.skin.theme).then(|| theme.name().to_owned()),
            Tune::Own(file) => file.path().strip_prefix(self.world.path.as_ref()?).ok().map(slashed),
        }
    }

    /// The theme's own, each Ogg file in the folder, and the other themes'.
    fn music_choices(&self) -> Vec<Option<String>> {
        let folder = self.world.path.clone().unwrap_or_default();
        let files = files_below(&folder).filter(|file| has_extension(file, "ogg"));
        let files = files.filter_map(|file| file.strip_prefix(&folder).ok().map(slashed));
        let themes = Theme::iter().filter(|&theme| theme != self.world.skin.theme).map(|theme| theme.name().to_owned());
        [None].into_iter().chain(files.chain(themes).map(Some)).collect()
    }

    fn change(&self, shell: &mut Shell, detail: Detail, action: MenuAction) -> Result<Go, Diagnostic> {
        let (world, folder) = (&self.world, self.world.path.clone().unwrap_or_default());
        let ask = |title, key: &'static str, text: &str, lengths| {
            let folder = folder.clone();
            TextEntry::ask(title, text, lengths, move |shell, text| {
                authoring::set_key(&folder, key, (!text.is_empty()).then(|| text.into()))?;
                shell.files_were_written();
                Ok(Go::Back)
            })
        };
        let step = if let MenuAction::Adjust(step) = action { step } else { 1 };
        let (key, value) = match detail {
            Detail::Title | Detail::Author | Detail::Description if action != MenuAction::Accept => {
                return Ok(Go::Stay);
            }
            Detail::Title => return Ok(ask("The world's title", "title", &world.title, 1..=WorldManifest::MAX_NAME)),
            Detail::Author => return Ok(ask("Who made it", "author", &world.author, 0..=WorldManifest::MAX_NAME)),
            Detail::Description => {
                return Ok(ask("Describe it", "description", &world.description, 0..=WorldManifest::MAX_DESCRIPTION));
            }
            Detail::Theme => ("theme", Some(next(Theme::iter().collect(), world.skin.theme, step).name().into())),
            Detail::Music => ("music", next(self.music_choices(), self.music(), step).map(Value::from)),
            Detail::Opening => {
                let count = next(vec![None, Some(1), Some(2), Some(3)], world.open_at_once, step);
                authoring::set_key(&folder, "one_by_one", (count <= Some(1)).then(|| count.is_some().into()))?;
                ("open_at_once", count.filter(|&count| count > 1).map(|count| (count as i64).into()))
            }
        };
        authoring::set_key(&folder, key, value)?;
        shell.audio.menu(MenuSound::Move);
        shell.files_were_written();
        Ok(Go::Stay)
    }
}

/// The choice that is this many steps round from the present one.
fn next<T: PartialEq>(mut choices: Vec<T>, present: T, step: i32) -> T {
    let place = choices.iter().position(|choice| *choice == present).unwrap_or(0);
    choices.swap_remove((place as i32 + step).rem_euclid(choices.len() as i32) as usize)
}

impl Screen for WorldDetails {
    fn update(&mut self, shell: &mut Shell) -> Go {
        self.age += shell.seconds;
        let (action, chosen) = (self.list.update(shell), self.list.chosen());
        match action.map(|action| self.row(chosen).end.meaning_of(action, shell)) {
            None | Some(MenuAction::Erase) => Go::Stay,
            Some(MenuAction::Back) => Go::Back,
            Some(action) => {
                let outcome = self.change(shell, Detail::VARIANTS[chosen], action);
                shell.show_error("That could not be saved", outcome).unwrap_or(Go::Stay)
            }
        }
    }

    fn draw(&self, canvas: &mut Canvas, shell: &Shell) {
        self.draw_beneath(canvas, shell);
        let world = &self.world;
        Card { title: &world.title, byline: &world.byline(), body: &world.description, ..Card::default() }.draw(canvas);
        let at = self.list.draw(canvas, "Details", accent(world.skin), |index| self.row(index));
        canvas.text("Saved in world.toml as you go", at, SMALL.centred().colour(FAINT));
        widgets::prompts(canvas, shell, &[("accept", "Change"), ("back", "Back")]);
    }

    fn draw_beneath(&self, canvas: &mut Canvas, _: &Shell) {
        draw_backdrop(canvas, self.world.skin, self.age * 0.8, self.age);
    }

    fn status(&self) -> String {
        let row = self.row(self.list.chosen());
        format!("details: {}, {}", row.name, row.note)
    }

    fn files_changed(&mut self, shell: &mut Shell) {
        if let Some(chapter) = shell.library.world(&self.world.id) {
            self.world = chapter.folder.clone();
            shell.audio.play_music(MusicTrack::of(self.world.skin));
        }
    }
}
