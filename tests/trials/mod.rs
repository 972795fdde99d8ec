//! Time trials and their ghosts.

use super::desktop::Desktop;
use super::{PROGRESS, launch_small, level};

const RUN: &str = "0,level,1-orchard/1-a\n0,move_x,-1\n300,end,\n";

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_friends_ghost_is_raced_with_the_default_settings_and_only_a_run_with_every_shard_counts() {
    let desktop = Desktop::new();
    desktop.write("config.toml", "video.quality = 'low'\nmovement.run_speed = 20");
    desktop.write("levels/1-orchard/1-a.toml", &level("First", "E.*.@..E"));
    desktop.write("levels/1-orchard/1-a.csv", RUN);
    desktop.write("data/erstwhile/ghosts/Friend/run.csv", RUN);
    desktop.write(PROGRESS, "[levels.'1-orchard/1-a']\nfinished = true");
    let mut game = launch_small(&desktop, &[], "title");
    game.tap("Right Return").expect("trials:").tap("Return").expect("First, No time yet, against The author");
    game.tap("Right").expect("against Friend").tap("Return").expect("ready, against Friend");
    game.tap("space").expect("the ghost is home");
    game.hold("Right").expect("1 shard left behind").release("Right").tap("Home Return").expect("ready");
    assert!(!desktop.path("data/erstwhile/trials").exists());
    game.hold("Left").expect("gold, a new best").release("Left").tap("Escape").expect("Gold, against Your best");

    let best = "data/erstwhile/trials/levels/1-orchard/1-a/best-1/0001.csv";
    assert!(desktop.read(best).contains("config.movement.run_speed,6"));
    assert!(desktop.headless(&["trace", best]).status.success());
}
