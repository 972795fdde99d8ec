//! Other keyboards, screens, window managers and sound devices, and a pad with no keyboard.

use std::fs::File;
use std::io::Read;
use std::sync::mpsc::channel;

use super::desktop::{Desktop, PATIENCE, wait_until};
use super::{PROGRESS, campaign_on, fork};

/// X11's numbers for keys, by what a US keyboard has there.
const A: &str = "38";
const D: &str = "40";
const F: &str = "41";
const R: &str = "27";
const Y: &str = "29";
const Z: &str = "52";
const SEVEN: &str = "16";
const RIGHT_ALT: &str = "108";

/// Places in the editor: the field for the level's name, the Brush button, and an empty cell.
const NAME: (u32, u32) = (1220, 88);
const BRUSH: (u32, u32) = (315, 18);
const SKY: (u32, u32) = (400, 244);

fn play_by_the_places_of_keys(layout: &str) -> Desktop {
    let desktop = Desktop::new();
    desktop.write("fork.toml", &format!("window = 600\n{}", fork("Fork")));
    desktop.set_layout(layout);
    let mut game = desktop.launch(&["play", "fork.toml", "--record", "run.csv"], "forward");
    game.hold(D).expect("dead").release(D).hold(R).expect("forward").release(R);
    game.tap(F).hold(A).expect("won").release(A).expect("finished").tap("Return");
    assert!(game.wait_for_exit().success(), "{}", game.log);
    assert!(desktop.read("run.csv").contains(",freeze,1"));
    // Under Wine, this is the Linux game checking the Windows game's checksums.
    assert!(desktop.headless(&["trace", "run.csv"]).status.success());
    drop(game);
    desktop
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_default_keys_are_in_the_same_places_on_a_french_keyboard() {
    play_by_the_places_of_keys("fr");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_default_keys_work_on_a_russian_keyboard_and_after_a_change_of_layout() {
    let desktop = play_by_the_places_of_keys("ru");
    let mut game = desktop.launch(&["play", "fork.toml"], "forward");
    desktop.set_layout("fr");
    game.hold(A).expect("won").release(A);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_editor_goes_by_a_german_keyboards_letters_and_typing_sets_off_no_hot_key() {
    let desktop = Desktop::new();
    desktop.write("config.toml", "video.quality = 'low'\nkeys.fullscreen = 'Space'");
    desktop.set_layout("de");
    let mut game = desktop.launch(&["edit", "new.toml"], "after opening");
    game.click(BRUSH.0, BRUSH.1).expect("with brush").click(SKY.0, SKY.1).expect("after painting");
    game.hold("ctrl").tap(Y).expect("after opening").tap(Z).expect("after painting").release("ctrl");
    game.tap("ctrl+s").expect("all saved").click(NAME.0, NAME.1).tap("ctrl+a");
    // AltGr stays down until its letter has arrived, since Wine looks at it only then.
    game.hold(RIGHT_ALT).tap(SEVEN).expect("unsaved").release(RIGHT_ALT);
    game.type_in(" zu").tap("Return").expect("after changing name").tap("ctrl+s");
    desktop.wait_for_file("new.toml", "\"{ zu\"");
    assert!(game.tap("ctrl+q").wait_for_exit().success(), "{}", game.log);
    assert!(!desktop.read("config.toml").contains("fullscreen = true"));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn on_a_dense_screen_the_editor_is_enlarged_and_its_brush_stops_when_let_go_outside() {
    let desktop = Desktop::with_screen(1800, 1000);
    desktop.set_dpi(120);
    let mut game = desktop.launch(&["edit", "new.toml"], "after opening");
    let [left, top, width, height] = game.geometry();
    assert_eq!((width, height), (1600, 900));
    game.click(BRUSH.0 * 5 / 4, BRUSH.1 * 5 / 4).expect("with brush");

    let at = |x: i32, y: i32| [left + x, top + y].map(|pixel| pixel.to_string());
    let ([x, y], [out, _], [_, higher]) = (at(1000, 300), at(1650, 0), at(0, 250));
    desktop.xdotool(&["mousemove", &x, &y, "mousedown", "1"]);
    game.expect("unsaved");
    desktop.xdotool(&["mousemove", &out, &y, "mouseup", "1", "mousemove", &x, &higher]);
    let [x, y] = at(600, 250);
    desktop.xdotool(&["mousemove", &x, &y]);
    game.tap("ctrl+s").expect("all saved");
    let saved = desktop.read("new.toml");
    let painted = saved.lines().filter(|row| row.contains("..") && row.contains('#'));
    assert_eq!(painted.count(), 1, "only the row of the press should have been painted:\n{saved}");
}

#[test]
#[ignore = "needs Xvfb, xdotool and openbox"]
fn leaving_fullscreen_puts_the_window_back_and_play_goes_on() {
    let desktop = Desktop::with_screen(1400, 800).with_window_manager();
    desktop.write("fork.toml", &fork("Fork"));
    let mut game = desktop.launch(&["play", "fork.toml"], "forward");
    game.resize(640, 360).hold("Right").expect("dead").release("Right");
    let before = game.geometry();
    for wanted in [[0, 0, 1400, 800], before] {
        game.tap("F11");
        wait_until(|| (game.geometry() == wanted).then_some(())).unwrap_or_else(|| panic!("{:?}", game.geometry()));
    }
    game.hold("r").expect("forward").release("r");
    assert!(!game.log.contains("paused"), "{}", game.log);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_folder_that_is_dropped_on_the_window_is_refused() {
    let desktop = Desktop::new();
    desktop.launch(&[], "title").drop_file(&desktop.path("levels")).expect("neither a packed world nor a recording");
}

/// The device is a pipe. Once that is no longer read, it takes no more sound, like one that has been unplugged.
#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_music_starts_when_a_device_is_plugged_in_and_returns_after_one_has_gone() {
    let desktop = Desktop::new();
    let plug_in_and_listen = |name: &str| {
        let (pipe, (heard, hearing)) = (desktop.path(name), channel());
        assert!(std::process::Command::new("mkfifo").arg(&pipe).status().unwrap().success());
        desktop.write("alsa.conf", &format!("pcm.default {{ type file; slave.pcm {{ type null }} file {pipe:?} }}\n"));
        std::thread::spawn(move || {
            let (mut device, mut sound) = (File::open(pipe).unwrap(), [0; 4096]);
            while device.read_exact(&mut sound).is_ok() && sound.iter().all(|&byte| byte == 0) {}
            heard.send(sound.iter().any(|&byte| byte != 0).then_some(device))
        });
        hearing.recv_timeout(PATIENCE).ok().flatten().unwrap_or_else(|| panic!("no music came from the {name}"))
    };
    let game = desktop.launch(&[], "title");
    assert!(game.log.contains("no sound device"), "{}", game.log);
    let _unread = plug_in_and_listen("speaker");
    plug_in_and_listen("headphones");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_pad_alone_plays_gets_help_sets_options_watches_a_replay_and_reaches_every_menu() {
    let desktop = campaign_on(Desktop::with_screen(1280, 800));
    desktop.write("levels/1-orchard/1-a.toml", &format!("hints = ['Go west.']\n{}", fork("First")));
    let mut pad = desktop.launch_with_pad();
    pad.reach("title").tap("South").reach("story").tap("East").reach("play First");
    pad.hold("StickRight").reach("dead").release("StickRight");
    pad.tap("RightStickPress").reach("hint 1").tap("East RightStickUp").reach("looking").tap("East").reach("dead");
    pad.tap("RightStickLeft").reach("going back").tap("East").reach("dead");
    pad.hold("LeftTrigger").reach("rewind").release("LeftTrigger").reach("forward");
    pad.hold("StickLeft").reach("won").release("StickLeft").reach("finished").tap("South").reach("play Second");
    pad.tap("Start").reach("paused").tap("DpadUp South").reach("title");
    assert!(desktop.read(PROGRESS).contains("shards = 1"));

    let menus = ["map", "trials", "saved games", "two players", "worlds", "workshop", "replays", "options", "credits"];
    for (place, menu) in menus.into_iter().enumerate() {
        // From Quit, which going back on the title chooses.
        pad.tap("East").tap(&vec!["DpadLeft"; menus.len() - place].join(" ")).tap("South").reach(menu);
        if menu == "replays" {
            pad.tap("South").reach("replay: playing").tap("South RightStickUp RightBumper DpadLeft");
            pad.reach("paused at tick 59").order("draw");
            desktop.illustrate("viewer-pad.jpg", "1280x800+0+0");
            pad.tap("West").reach("your turn at tick 59").tap("Start").reach("paused").tap("East").reach(menu);
        } else if menu == "options" {
            pad.tap("DpadDown DpadLeft");
        }
        pad.tap("East").reach("title");
    }
    assert!(pad.tap("East South").ended_well());
    assert!(desktop.read("config.toml").contains("music"), "{}", desktop.read("config.toml"));
}
