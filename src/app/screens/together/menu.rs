//! The choice between one screen, hosting and joining.

use std::cell::RefCell;

use glam::vec2;

use super::net_game::{NetGame, Opened};
use crate::app::screens::dialogs::TextEntry;
use crate::app::screens::preview::LevelPreview;
use crate::audio::MusicTrack;
use crate::common::files::Diagnostic;
use crate::common::geometry::Rect;
use crate::game::input::Seat;
use crate::net::{Connection, JoinCode};
use crate::storage::catalogue::{Skin, WORLD_FOR_TWO};
use crate::storage::library::count_shards;
use crate::ui::widgets::{self, Card, ListPanel, ListRow, MenuAction, SMALL};
use crate::ui::{Destination, Go, Screen, Shell, opener};
use crate::view::{Canvas, Colour, accent, draw_face};

const TITLE: &str = "Two players";
const CONTROLS: Rect = Rect { min: vec2(40.0, 250.0), max: vec2(730.0, 392.0) };
const LONGEST_ADDRESS: usize = 120;

thread_local! {
    /// So that it need not be typed again after a wrong code.
    static LAST_ADDRESS: RefCell<String> = RefCell::default();
}

#[derive(Clone, Copy)]
enum Meeting {
    OneScreen,
    Host,
    Join,
}

/// Each with its name, its note, and what the card says of it.
const ROWS: [(Meeting, &str, &str, &str); 3] = [
    (
        Meeting::OneScreen,
        "On this screen",
        "With pads, or one keyboard",
        "The first pad to be used is the second player's. With no pad, you share the keyboard.",
    ),
    (
        Meeting::Host,
        "Host a game",
        "Over a network",
        "You get an address and a code to tell your partner. There is no server between you, so you must be on one \
         network, or you must forward a UDP port to this machine.",
    ),
    (Meeting::Join, "Join a game", "Over a network", "Type the address and the code that are on the host's screen."),
];

pub struct TwoPlayers {
    list: ListPanel,
    preview: LevelPreview,
    skin: Skin,
}

impl TwoPlayers {
    pub fn new(shell: &mut Shell) -> Self {
        let world = shell.library.world(WORLD_FOR_TWO);
        let skin = world.map_or(Skin::default(), |world| world.folder.skin);
        let preview = LevelPreview::new(shell, world.and_then(|world| world.entries.first()).map(|entry| &entry.file));
        shell.audio.play_music(MusicTrack::of(skin));
        Self { list: ListPanel::new(ROWS.len(), 0), preview, skin }
    }
}

fn enter(connection: Connection) -> Go {
    Go::To(opener(|shell| Ok(NetGame::new(shell, connection, None, Opened::FromMenu))))
}

fn ask_where_to_join() -> Go {
    TextEntry::ask("The host's address", &LAST_ADDRESS.with_borrow(String::clone), 1..=LONGEST_ADDRESS, |_, address| {
        LAST_ADDRESS.set(address.to_owned());
        let ask = TextEntry::new("The host's code", "", JoinCode::LENGTH..=JoinCode::LENGTH, |_, code| {
            let code = code.parse().map_err(|cause| Diagnostic::in_file(code, cause))?;
            LAST_ADDRESS.with_borrow(|address| Connection::join(address, code)).map(enter)
        });
        Ok(Go::Replace(Box::new(ask)))
    })
}

/// What each would move with now. A level shows the keys of its powers.
fn draw_controls(canvas: &mut Canvas, shell: &Shell) {
    canvas.panel(CONTROLS);
    for (seat, y) in Seat::BOTH.into_iter().zip([46.0, 96.0]) {
        let prefix = format!("{}.", seat.name());
        let own =
            shell.labels.iter().filter_map(|(name, cap)| Some((name.strip_prefix(&prefix)?.to_owned(), cap.clone())));
        let at = CONTROLS.min + vec2(54.0, y);
        draw_face(canvas, seat, at);
        let words = "{left} {right} run    {up} {down} climb    {jump} jump    {use} use";
        canvas.caption(words, &own.collect(), f32::MAX, SMALL).draw(canvas, at + vec2(34.0, 0.0));
    }
}

impl Screen for TwoPlayers {
    fn update(&mut self, shell: &mut Shell) -> Go {
        let first = shell.library.world(WORLD_FOR_TWO).and_then(|world| world.entries.first());
        self.preview.update(shell, first.map(|entry| &entry.file));
        match (self.list.update(shell), ROWS[self.list.chosen()].0) {
            (Some(MenuAction::Accept), Meeting::OneScreen) => Go::Visit(Destination::World(WORLD_FOR_TWO.into())),
            (Some(MenuAction::Accept), Meeting::Host) => {
                let connection = Connection::host(&shell.config().network.listen);
                shell.show_error("A game cannot be hosted", connection).map_or(Go::Stay, enter)
            }
            (Some(MenuAction::Accept), Meeting::Join) => ask_where_to_join(),
            (Some(MenuAction::Back), _) => Go::Visit(Destination::Title),
            _ => Go::Stay,
        }
    }

    fn draw(&self, canvas: &mut Canvas, shell: &Shell) {
        self.draw_beneath(canvas, shell);
        let (meeting, title, _, body) = ROWS[self.list.chosen()];
        Card { title, body, ..Card::default() }.draw(canvas);
        if matches!(meeting, Meeting::OneScreen) {
            draw_controls(canvas, shell);
        }
        let row = |index: usize| ListRow::new("icon/pair", Colour::PAPER, ROWS[index].1, ROWS[index].2);
        let at = self.list.draw(canvas, TITLE, accent(self.skin), row);
        if let Some(world) = shell.library.world(WORLD_FOR_TWO) {
            let shards = count_shards(&world.entries, &shell.progress);
            widgets::words_and_tally(canvas, &world.account(&shell.progress), shards, at, SMALL);
        }
        widgets::prompts(canvas, shell, &[("accept", "Choose"), ("back", "Title")]);
    }

    fn draw_beneath(&self, canvas: &mut Canvas, shell: &Shell) {
        self.preview.draw(canvas, shell, self.skin);
    }

    fn status(&self) -> String {
        format!("two players: {}", ROWS[self.list.chosen()].1)
    }
}
