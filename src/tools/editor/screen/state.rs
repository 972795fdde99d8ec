//! All that the editor's screen remembers, and the actions that several of its panels share.

use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

use egui::{Color32, PointerButton, Pos2};
use glam::{IVec2, Vec2};
use strum::EnumCount;

use super::playtest::Playtest;
use super::previews::{Icons, Preview};
use super::shortcuts::MapOverlay;
use super::solver_status::SolverStatus;
use super::viewport::MapViewport;
use crate::common::files::Diagnostic;
use crate::game::level::Level;
use crate::game::sim::Mode;
use crate::storage::catalogue::{LevelFile, Skin};
use crate::tools::editor::model::{
    Area, Author, Clipping, Edit, ItemId, LevelStore, MapPointer, PlayerReach, Solution, Template, Trails, Version,
    Workspace,
};
use crate::tools::viewer::Viewer;
use crate::ui::Shell;
use crate::ui::panels::theme::{BAD, PAPER};
use crate::view::StaticView;

/// In seconds, for a message and for each of its letters.
const READING_TIME: [f32; 2] = [2.0, 0.05];

pub struct Editor {
    pub(super) store: LevelStore,
    pub(super) workspace: Workspace,
    /// The level as it was asked for, and how its world looks.
    pub(super) original: (LevelFile, Skin),
    pub(super) solver: SolverStatus,
    pub(super) playtest: Option<Playtest>,
    /// Where the player went in the last playtest.
    pub(super) last_try: Trails,
    /// A run to show over the editor, once this frame is done.
    pub(super) viewer: Option<Viewer>,

    pub(super) camera: MapViewport,
    pub(super) has_been_fitted: bool,
    /// Whether each is shown.
    pub(super) overlays: [bool; MapOverlay::COUNT],
    pub(super) input: MapInput,
    pub(super) inspector: UnfinishedInput,
    pub(super) dialog: Option<Dialog>,
    pub(super) message: Option<Message>,
    pub(super) templates: Vec<Template>,

    /// Each of these is kept with what it was made from.
    pub(super) picture: (Arc<Version>, Skin, StaticView),
    pub(super) ghost: Option<(Clipping, Skin, Preview)>,
    pub(super) reach: PlayerReach,
    pub(super) icons: Option<Icons>,

    pub(super) since_backup: f32,
    pub(super) is_closing: bool,
    pub(super) is_discarded: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Dialog {
    Closing,
    Help,
}

pub struct Message {
    pub text: String,
    pub colour: Color32,
    pub seconds_left: f32,
}

#[derive(Default)]
pub struct MapInput {
    /// Missing while it is over a panel.
    pub pointer: Option<MapPointer>,
    pub at: Option<Pos2>,
    /// The button that is dragging the map about.
    pub panning: Option<PointerButton>,
    /// Whether a field or a list had the keys when the last frame ended.
    pub was_typing: bool,
    /// False until the arrows that were held in the game have been let go, so that their repeats nudge nothing.
    pub arrows_were_released: bool,
}

/// What is being typed or dragged in the inspector.
#[derive(Default)]
pub struct UnfinishedInput {
    /// The key whose value is changing. All its changes are undone as one.
    pub editing: Option<(Vec<ItemId>, String)>,
    /// A name and a size count only once they are finished.
    pub name: Option<(ItemId, String)>,
    pub size: Option<IVec2>,
}

impl Editor {
    /// A missing file is created. A level that has no file, such as a built-in one, is saved as a copy in the user's own folder.
    pub fn open(shell: &mut Shell, original: &LevelFile) -> Result<Self, Diagnostic> {
        let built_in = original.path().is_none().then_some(original);
        let copy = || Some(shell.home.user_levels_folder()?.join(copy_name(original)));
        let path = original.path().map(ToOwned::to_owned).or_else(copy);
        let path =
            path.ok_or_else(|| Diagnostic::in_file(original.label(), "there is no home directory to copy it to"))?;
        let (mut store, mut document) =
            LevelStore::open(shell.home.level_at(&path), built_in, shell.home.data_folder())?;
        if built_in.is_none() && !path.exists() && store.is_saved(&document) {
            store.save(&mut document)?;
        }
        shell.watch_file(&path);
        shell.audio.pause();
        let mut overlays = [true; MapOverlay::COUNT];
        (overlays[MapOverlay::Jump as usize], overlays[MapOverlay::Run as usize]) = (false, false);
        let skin = world_skin(original, document.version());
        let mut editor = Self {
            picture: picture_of(document.version(), skin),
            original: (original.clone(), skin),
            reach: PlayerReach::new(shell.config(), Default::default()),
            store,
            workspace: Workspace::new(document),
            solver: SolverStatus::default(),
            playtest: None,
            last_try: Trails::default(),
            viewer: None,
            camera: MapViewport::default(),
            has_been_fitted: false,
            overlays,
            input: MapInput::default(),
            inspector: UnfinishedInput::default(),
            dialog: None,
            message: None,
            templates: Template::all(),
            ghost: None,
            icons: None,
            since_backup: 0.0,
            is_closing: false,
            is_discarded: false,
        };
        if !editor.store.is_saved(&editor.workspace.document) {
            editor.say("Your unsaved work has been recovered. Undo goes back to the saved file");
        } else if editor.store.is_shared() {
            editor.warn("Another editor has this level open. Its unsaved work is not shown here");
        } else if built_in.is_some() {
            editor.say(format!("This level has no file, so you are editing a copy: {}", editor.store.file().id()));
        }
        Ok(editor)
    }

    pub(super) fn shows(&self, overlay: MapOverlay) -> bool {
        self.overlays[overlay as usize]
    }

    pub(super) fn say(&mut self, text: impl Into<String>) {
        self.post(text.into(), PAPER);
    }

    pub(super) fn warn(&mut self, text: impl Into<String>) {
        self.post(text.into(), BAD);
    }

    fn post(&mut self, text: String, colour: Color32) {
        self.message =
            Some(Message { seconds_left: READING_TIME[0] + READING_TIME[1] * text.len() as f32, text, colour });
    }

    pub(super) fn fit(&mut self, least_zoom: f32) {
        let layout = self.workspace.layout();
        self.camera.fit(
            layout.bounds(),
            layout.start().map_or(Vec2::ZERO, |start| start.area.rect().centre()),
            least_zoom,
        );
    }

    pub(super) fn finish_typing(&mut self) {
        if self.inspector.editing.take().is_some() && !self.workspace.is_dragging() {
            self.workspace.finish_action();
        }
        if let Some((id, name)) = self.inspector.name.take() {
            self.workspace.perform(&Edit::Rename { id, name });
        }
        if let Some(size) = self.inspector.size.take() {
            // A map grows upwards, so that the ground stays at the bottom.
            let bottom = self.workspace.layout().bounds().max.y;
            self.workspace.resize(Area { min: IVec2::new(0, bottom - size.y), max: IVec2::new(size.x, bottom) });
        }
    }

    /// Says whether it was saved.
    pub(super) fn save(&mut self) -> bool {
        self.finish_typing();
        self.workspace.finish_action();
        let outcome = self.store.save(&mut self.workspace.document);
        self.report_save(outcome)
    }

    pub(super) fn report_save(&mut self, outcome: Result<(), Diagnostic>) -> bool {
        match &outcome {
            Ok(()) if self.workspace.document.version().level.is_some() => self.say("Saved"),
            Ok(()) => self.warn("Saved, but the game will not load it until its error is fixed"),
            Err(diagnostic) if self.store.is_saved(&self.workspace.document) && self.store.path().exists() => {
                self.warn(format!("The level is saved, but not its route or solution. {}", diagnostic.summary()))
            }
            Err(diagnostic) => self.warn(format!("Not saved. {}", diagnostic.summary())),
        }
        outcome.is_ok()
    }

    /// Says whether it can close without an answer.
    pub(super) fn ask_to_close(&mut self) -> bool {
        self.finish_typing();
        self.workspace.finish_action();
        let is_saved = self.store.is_saved(&self.workspace.document);
        self.dialog = (!is_saved).then_some(Dialog::Closing);
        is_saved
    }

    pub(super) fn play(&mut self, shell: &mut Shell, from: Option<IVec2>) {
        self.finish_typing();
        self.workspace.finish_action();
        match self.workspace.document.version().to_play(from) {
            Ok(level) => {
                self.solver.reset();
                self.playtest = Some(Playtest::new(shell, level.clone(), self.picture.1, from.is_none()));
            }
            Err(refusal) => self.warn(refusal),
        }
    }

    pub(super) fn end_playtest(&mut self, shell: &mut Shell) {
        let Some(playtest) = self.playtest.take() else { return };
        shell.audio.leave_level();
        (self.input.arrows_were_released, self.message) = (false, None);
        let sim = playtest.sim();
        if sim.mode() == Mode::Won && playtest.is_from_the_start {
            match Solution::of(Author::Designer, playtest.run(), sim.level(), shell.config()) {
                Some(solution) => {
                    self.solver.offer(solution);
                    self.last_try = Trails::default();
                    return self.say("You won. This run can be kept as the level's solution");
                }
                None if sim.shards_left().next().is_some() => self.say("You won, but a solution must take every shard"),
                None => self.say("You won, but that run does not replay under the settings as they are now"),
            }
        }
        self.last_try = playtest.trails;
    }

    pub(super) fn watch(&mut self, shell: &mut Shell, run: &Solution) {
        self.finish_typing();
        self.workspace.finish_action();
        self.viewer = Some(Viewer::watch(shell, run.playback(), self.picture.1));
    }
}

/// A level that came in a recording may have any id, and its copy must still land in the user's folder.
fn copy_name(file: &LevelFile) -> PathBuf {
    let id = Path::new(file.id());
    let is_plain = id.components().all(|part| matches!(part, Component::Normal(_)));
    let name = if is_plain { id } else { id.file_name().map_or(Path::new("level"), Path::new) };
    name.with_added_extension("toml")
}

/// It reads the world's folder.
pub fn world_skin(file: &LevelFile, version: &Version) -> Skin {
    file.skin(&Level { theme: None, ..version.preview_level() })
}

pub fn picture_of(version: &Arc<Version>, world_skin: Skin) -> (Arc<Version>, Skin, StaticView) {
    let level = version.preview_level();
    let skin = level.theme.map_or(world_skin, Skin::from);
    (version.clone(), skin, StaticView::new(level, skin))
}
