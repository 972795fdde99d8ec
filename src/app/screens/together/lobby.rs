//! Between levels: the host shows its code and chooses a level, and the guest waits.

use glam::vec2;

use crate::app::screens::preview::LevelPreview;
use crate::audio::MusicTrack;
use crate::common::geometry::Rect;
use crate::common::words::{capitalised, count};
use crate::net::{Connection, Parting};
use crate::storage::catalogue::{LevelFile, Skin, WORLD_FOR_TWO};
use crate::storage::library::count_shards;
use crate::ui::Shell;
use crate::ui::controls::Nav;
use crate::ui::widgets::{self, Card, FAINT, ListPanel, ListRow, MenuAction, RowEnd, SMALL};
use crate::view::{Canvas, Colour, Font, Style, accent};

const INVITATION: Rect = Rect { min: vec2(40.0, 300.0), max: vec2(730.0, 450.0) };

pub struct Lobby {
    /// The host's open levels for two. A guest has none.
    levels: Vec<LevelFile>,
    list: ListPanel,
    preview: LevelPreview,
    skin: Skin,
    /// Why the last partner went.
    pub parting: Option<Parting>,
    /// Why the last stranger was refused.
    pub turned_away: Option<Parting>,
}

impl Lobby {
    /// Without a `chosen` level, it starts on the first that has not been finished.
    pub fn new(shell: &mut Shell, connection: &Connection, chosen: Option<LevelFile>) -> Self {
        let entries = shell.library.chapters.iter().flat_map(|chapter| &chapter.entries);
        let open = entries
            .filter(|it| connection.is_host() && it.is_for_two && shell.library.is_open(it.id(), &shell.progress));
        let mut levels: Vec<LevelFile> = open.map(|entry| entry.file.clone()).collect();
        let place_of = |levels: &[LevelFile], file: &LevelFile| levels.iter().position(|it| it.id() == file.id());
        if let Some(loose) = chosen.as_ref().filter(|chosen| place_of(&levels, chosen).is_none()) {
            levels.insert(0, loose.clone());
        }
        let unfinished = || levels.iter().position(|it| !is_finished(shell, it));
        let place = chosen.and_then(|chosen| place_of(&levels, &chosen)).or_else(unfinished).unwrap_or(0);
        let skin = shell.library.world(WORLD_FOR_TWO).map_or(Skin::default(), |world| world.folder.skin);
        shell.audio.play_music(MusicTrack::of(skin));
        let (list, preview) = (ListPanel::new(levels.len(), place), LevelPreview::new(shell, levels.get(place)));
        Self { levels, list, preview, skin, parting: None, turned_away: None }
    }

    pub fn chosen(&self) -> Option<&LevelFile> {
        self.levels.get(self.list.chosen())
    }

    pub fn update(&mut self, shell: &mut Shell) -> Option<MenuAction> {
        self.preview.update(shell, self.levels.get(self.list.chosen()));
        if self.levels.is_empty() {
            let leaves = |nav: &Nav| *nav == Nav::Back || (*nav == Nav::Accept && self.parting.is_some());
            return shell.controls.navs().iter().any(leaves).then_some(MenuAction::Back);
        }
        self.list.update(shell)
    }

    /// A heading, and what there is to know or do.
    fn words(&self, connection: &Connection) -> (String, String) {
        let told = |why: &Parting| format!("{}. {}.", capitalised(&why.cause()), capitalised(why.advice()));
        let addresses = connection.addresses().join(" or ");
        match (connection.is_host(), connection.is_joined(), &self.parting) {
            (true, true, _) => ("Your partner is here".into(), "Choose a level.".into()),
            (true, false, Some(why)) => ("Waiting for a partner".into(), told(why)),
            (true, false, None) => (
                "Waiting for a partner".into(),
                "Tell them the address and the code. The chosen level begins when they join.".into(),
            ),
            (false, _, Some(why)) => ("Not connected".into(), told(why)),
            (false, true, None) => ("You have joined".into(), "The host is choosing a level.".into()),
            (false, false, None) => {
                ("Calling the host".into(), format!("At {addresses}, with the code {}.", connection.code()))
            }
        }
    }

    pub fn status(&self, connection: &Connection) -> String {
        let (heading, body) = self.words(connection);
        let invitation = format!("address {}, code {}", connection.addresses().join(" or "), connection.code());
        format!("lobby: {heading}. {body} ({invitation}) {}", self.footnote())
    }

    fn footnote(&self) -> String {
        self.turned_away.as_ref().map_or(String::new(), |why| format!("Someone was turned away: {}.", why.cause()))
    }

    pub fn draw(&self, canvas: &mut Canvas, shell: &Shell, connection: &Connection) {
        self.preview.draw(canvas, shell, self.skin);
        let (title, body) = self.words(connection);
        Card { title: &title, body: &body, footnote: &self.footnote(), ..Card::default() }.draw(canvas);
        if connection.is_host() && !connection.is_joined() {
            draw_invitation(canvas, connection);
        }
        if !self.levels.is_empty() {
            let at = self.list.draw(canvas, "Hosting", accent(self.skin), |index| row(shell, &self.levels[index]));
            canvas.text(&count(self.levels.len(), "level"), at, SMALL.centred().colour(FAINT));
        }
        let prompts = [("accept", "Play"), ("back", "Leave")];
        widgets::prompts(canvas, shell, &prompts[usize::from(!(connection.is_host() && connection.is_joined()))..]);
    }
}

/// In plain, large figures, to be read out.
fn draw_invitation(canvas: &mut Canvas, connection: &Connection) {
    canvas.panel(INVITATION);
    let rows =
        [("Address", connection.addresses().join("  or  "), 48.0), ("Code", connection.code().to_string(), 102.0)];
    for (name, value, y) in rows {
        canvas.text(name, INVITATION.min + vec2(36.0, y), SMALL.colour(FAINT));
        let style = Style::new(Font::Interface, 32.0).colour(Colour::GOLD);
        widgets::fitted(canvas, &value, INVITATION.min + vec2(130.0, y), INVITATION.size().x - 166.0, style);
    }
}

fn is_finished(shell: &Shell, file: &LevelFile) -> bool {
    shell.progress.of(file.id()).is_some_and(|record| record.finished)
}

fn row(shell: &Shell, file: &LevelFile) -> ListRow {
    let (icon, colour) =
        if is_finished(shell, file) { ("icon/tick", Colour::GOLD) } else { ("icon/play", Colour::PAPER) };
    match shell.library.find(file.id()) {
        Some((chapter, entry)) => {
            let world = if chapter.folder.id == WORLD_FOR_TWO { "" } else { &chapter.folder.title };
            ListRow::new(icon, colour, &entry.name, world)
                .ending_in(RowEnd::Shards(count_shards([entry], &shell.progress)))
        }
        None => ListRow::new(icon, colour, file.stem(), ""),
    }
}
