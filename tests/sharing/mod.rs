//! Making a world, handing it on, and hearing back.

use super::desktop::{Desktop, Game};
use super::{PROGRESS, fork};

const LEVELS: &str = "data/erstwhile/levels";

fn win(game: &mut Game, towards: &str, then: &str) {
    game.hold(towards).expect("won").release(towards).expect("finished").tap("Return").expect(then);
}

/// Two levels that are listed against the order of their names, and open one by one.
fn write_mill(desktop: &Desktop, second: &str) {
    desktop.write("mill/world.toml", "title = 'The Mill'\nlevels = ['z', 'a']\none_by_one = true");
    desktop.write("mill/story.txt", "The Wheel\nIt had stopped.");
    desktop.write("mill/z.toml", &fork("Weir"));
    desktop.write("mill/a.toml", &fork(second));
}

fn pack_mill(desktop: &Desktop, to: &str) {
    let packed = desktop.headless(&["pack", "mill", "-o", to]);
    assert!(packed.status.success(), "{packed:?}");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn one_user_makes_a_world_another_plays_it_and_the_first_reads_the_report() {
    let mut desktop = Desktop::new();
    desktop.log_in("ada");
    let mut game = desktop.launch(&[], "title");
    game.tap("Left Left Left Left Left Return").expect("workshop: new world").tap("Return").expect("Name the world");
    game.type_in("Waterways").tap("Return").expect("draft user/waterways: New level");
    for (name, next) in [("Sluice", "Down"), ("Was a Weir", "Left")] {
        game.tap("Return").expect("Name the level").type_in(name).tap("Return").expect("edit");
        game.tap("ctrl+q").expect(&format!("draft user/waterways: {name}")).tap(next);
    }
    desktop.wait_for_file(&format!("ada/{LEVELS}/waterways/world.toml"), "\"was-a-weir\",\n    \"sluice\"");
    desktop.illustrate("workshop.jpg", "1280x720+0+0");
    game.tap("Down Down Down Return").expect("details: Title").tap("Down Return").expect("Who made it");
    // A pad has only the keys on the screen: to the first, down to A, and round to Done.
    game.tap("Home Down Return").expect("Who made it: A").tap("Up Up Left Return").expect("details: Author, A");
    game.tap("Escape").expect("draft").tap("End Return").expect("question: The world is packed");
    game.tap("Left Return");
    desktop.wait_for_file("opened.txt", "erstwhile/packs");
    drop(game);

    let pack = desktop.path("ada/data/erstwhile/packs/waterways.erstwhile");
    desktop.log_in("ben");
    let mut game = desktop.launch(&[], "title");
    game.tap("Left Left Left Left Left Left Return")
        .expect("worlds: folder")
        .drop_file(&pack)
        .expect("Waterways is installed");
    game.expect("worlds: user/waterways")
        .tap("Return")
        .expect("levels: Was a Weir")
        .tap("Return")
        .expect("play Was a Weir");
    win(&mut game, "Right", "play Sluice");
    win(&mut game, "Right", "levels:");
    assert!(game.signal("TERM").wait_for_exit().success(), "{}", game.log);
    drop(game);
    assert!(desktop.read(&format!("ben/{PROGRESS}")).contains("[levels.\"user/waterways/sluice\"]\nfinished = true"));

    // By the time that the runs come back, their levels have gone.
    std::fs::remove_dir_all(desktop.path(&format!("ada/{LEVELS}"))).unwrap();
    std::fs::create_dir_all(desktop.path("ada/data/erstwhile/recordings")).unwrap();
    let [sent, received] =
        ["ben/data/erstwhile/recordings", "ada/data/erstwhile/recordings/ben"].map(|it| desktop.path(it));
    std::fs::rename(sent, received).unwrap();
    desktop.log_in("ada");
    let mut game = desktop.launch(&[], "title");
    game.tap("Left Left Left Left Return").expect("replays: ben/").tap("Return").expect("replay: playing");
    game.tap("Escape").expect("replays").tap("End Return");
    desktop.wait_for_file("opened.txt", "report.html");
    let report = desktop.read("ada/data/erstwhile/report.html");
    assert!(report.contains("Sluice") && report.contains("Was a Weir"), "{report}");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_world_is_updated_and_removed_without_losing_progress() {
    let desktop = Desktop::new();
    let arriving = format!("{LEVELS}/gift.erstwhile");
    write_mill(&desktop, "Race");
    desktop.write(&arriving, "PK, and the rest is still being copied");
    let mut game = desktop.launch(&[], "not a whole zip");
    pack_mill(&desktop, &arriving);
    game.expect("The Mill is installed").tap("End Left Left Left Left Left Return").expect("worlds: user/mill");
    game.tap("Return").expect("levels: Weir").tap("Down Return").expect("levels: Race");
    game.tap("Up Return").expect("story: The Wheel");
    game.tap("Escape").expect("play Weir");
    win(&mut game, "Left", "play Race");
    assert!(!desktop.path(&arriving).exists());

    game.tap("Escape").expect("paused").tap("Up Up Return").expect("levels: Race");
    write_mill(&desktop, "Better Race");
    pack_mill(&desktop, "mill 2.erstwhile");
    game.drop_file(&desktop.path("mill 2.erstwhile"))
        .expect("question: Update The Mill?")
        .tap("Return")
        .expect("levels: Race");
    game.drop_file(&desktop.path("mill 2.erstwhile"))
        .expect("question")
        .tap("Left Return")
        .expect("levels: Better Race");

    game.tap("End Return").expect("question: Remove The Mill?").tap("Left Return").expect("worlds: folder");
    assert!(!desktop.path(&format!("{LEVELS}/mill")).exists());
    game.drop_file(&desktop.path("mill 2.erstwhile"))
        .expect("worlds: user/mill")
        .tap("Return")
        .expect("levels: Better Race");
    assert!(desktop.read(PROGRESS).contains("[levels.\"user/mill/z\"]\nfinished = true"));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_folder_or_a_pack_is_played_in_order_without_being_installed() {
    let desktop = Desktop::new();
    write_mill(&desktop, "Race");
    desktop.write("mill/ending.txt", "It turned again.");
    pack_mill(&desktop, "mill.erstwhile");
    for world in ["mill", "mill.erstwhile"] {
        let mut game = desktop.launch(&["play", world], "story: The Wheel");
        game.tap("Escape").expect("play Weir");
        win(&mut game, "Left", "play Race");
        win(&mut game, "Left", "story: ending");
        assert!(game.tap("Escape").expect("levels").tap("Escape").wait_for_exit().success(), "{}", game.log);
    }
    assert!(!desktop.path(PROGRESS).exists() && !desktop.path(LEVELS).exists());
}
