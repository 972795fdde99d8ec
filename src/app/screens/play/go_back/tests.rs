use super::*;
use crate::common::files::Source;
use crate::game::config::{Bindable, Config, KeyboardKey};
use crate::game::level::Level;
use crate::game::recording::Recording;
use crate::game::time::TICK;
use crate::game::world::Id;
use crate::ui::controls::Signal;

/// A shard, an immune key and an immune walker, none of which a rewind returns, and the echo that a rewind leaves.
const ROOM: &str = "powers = ['rewind', 'echo']\nwindow = 1\nmap = '''\n.\n.@.*.K.....#.W...#\n##################'''\n\
    [key.kept]\nglyph = 'K'\nclock = 'immune'\n[walker.tireless]\nglyph = 'W'\nclock = 'immune'";

struct Sitting {
    session: Session,
    controls: Controls,
    /// The simulation at each tick.
    history: Vec<Sim>,
}

impl Sitting {
    fn new() -> Self {
        let level = Arc::new(Level::parse(&Source::new("room.toml", ROOM)).unwrap());
        let session = Session::new(level, Arc::default(), "room".into());
        Self { history: vec![session.sim().clone()], session, controls: Controls::new(Arc::default()) }
    }

    fn key(&mut self, name: &'static str, down: bool) {
        self.controls.begin_frame(TICK, [Signal::Key { key: KeyboardKey::from_listed(name), code: 0, down }]);
    }

    fn hold(&mut self, name: &'static str, ticks: u32) -> &mut Self {
        self.key(name, true);
        for _ in 0..ticks {
            self.session.advance(TICK, &self.controls, |sim| self.history.push(sim.clone()));
            self.controls.forget_presses();
        }
        self.key(name, false);
        self
    }

    /// Takes everything, rewinds to the floor, and plays on beside the echo.
    fn eventful() -> Self {
        let mut sitting = Self::new();
        sitting.hold("Right", 100).hold("Shift", 80).hold("Left", 20);
        let sim = sitting.session.sim();
        assert!(sim.shards_taken() == 1 && sim.world().get(Id::ECHO).is_some() && *sim.frames().start() > 0);
        sitting
    }

    /// `choose` works the screen, and then the chosen tick is accepted.
    fn go_back(&mut self, choose: impl FnOnce(&mut GoBack, &mut Self)) {
        let mut screen = GoBack::new(&self.session, Skin::default(), None);
        choose(&mut screen, self);
        self.key("Enter", true);
        let outcome = std::iter::repeat_with(|| screen.update(&self.controls, 0.0)).flatten().next();
        self.key("Enter", false);
        let Some(GoBackOutcome::Taken(taken)) = outcome else { panic!("it was cancelled") };
        self.session.go_back_to(taken.0);
        self.history.truncate(self.session.sim().ticks() as usize + 1);
    }
}

#[test]
fn it_returns_everything_so_whatever_follows_could_have_been_played_without_it() {
    for tick in [0, 5, 60, 130, 190] {
        let mut sitting = Sitting::eventful();
        sitting.go_back(|screen, _| screen.chosen = tick.into());
        let (now, mut then) = (sitting.session.sim(), sitting.history[tick as usize].clone());
        assert_eq!((now.ticks(), now.checksum(), now.frames()), (tick, then.checksum(), then.frames()));
        assert_eq!((now.shards_taken(), now.world().get(Id::ECHO).is_some()), (usize::from(tick > 5), tick > 180));

        // The past that a rewind can reach is that moment's too.
        sitting.hold("Shift", 30).hold("Right", 30);
        while then.ticks() < sitting.session.sim().ticks() {
            then.tick(sitting.session.recording().input_at(then.ticks()));
        }
        assert_eq!(then.checksum(), sitting.session.sim().checksum());
    }
}

#[test]
fn the_recording_still_replays_after_going_back_twice_over_a_change_of_settings() {
    let (mut sitting, mut tuned) = (Sitting::eventful(), Config::default());
    tuned.movement.run_speed = 4.0;
    let tuned = Arc::new(tuned);
    for tick in [150, 170] {
        sitting.go_back(|screen, _| screen.chosen = tick.into());
        sitting.session.set_config(&tuned);
        sitting.hold("Right", 70);
    }
    let text = String::from_utf8(sitting.session.recording().to_csv()).unwrap();
    let recording = Arc::new(Recording::parse(&Source::new("run.csv", &text)).unwrap());
    let mut playback = Playback::new(recording, sitting.session.sim().level().clone(), Arc::default());
    playback.play_to_the_end();
    assert_eq!((playback.mismatch(), playback.sim().checksum()), (None, sitting.session.sim().checksum()));
}

#[test]
fn it_reaches_back_past_a_restart_and_wins_no_time() {
    let mut sitting = Sitting::eventful();
    let before = sitting.session.elapsed();
    sitting.go_back(|screen, _| screen.chosen = 100.0);
    assert_eq!(sitting.session.elapsed(), before);
    sitting.hold("R", 70);
    assert!(sitting.session.sim().shards_taken() == 0 && sitting.session.elapsed() < 70);
    sitting.go_back(|screen, _| screen.chosen = 90.0);
    assert_eq!((sitting.session.sim().shards_taken(), sitting.session.elapsed()), (1, 90));
}

#[test]
fn a_held_direction_speeds_up_until_it_reaches_the_start() {
    let mut sitting = Sitting::eventful();
    sitting.go_back(|screen, sitting| {
        sitting.key("Left", true);
        assert!((0..15).all(|_| screen.update(&sitting.controls, 0.1).is_none()));
        sitting.key("Left", false);
    });
    assert_eq!(sitting.session.sim().ticks(), 0);
}
