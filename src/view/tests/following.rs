//! Where the camera goes.

use super::*;

#[test]
fn the_camera_leads_either_way_and_a_restart_cuts_back() {
    let mut plain = Watched::new(Game::on_a_plain(""), Theme::default());
    let opening = plain.frame();
    for (key, sign) in [(Right, 1.0), (Left, -1.0), (Right, 1.0)] {
        plain.play(&[key], 180);
        assert!((plain.frame().centre().x - plain.game.pos().x) * sign > 1.0);
    }
    assert_eq!(plain.play(&[Restart], 90).frame(), opening);
}

#[test]
fn the_camera_goes_with_a_possessed_creature_and_returns() {
    let map = format!(".\n.\n{}@.v\n{}", ".".repeat(30), "#".repeat(120));
    let mut game = Watched::new(Game::new(&map, "walker.host = { glyph = 'v', facing = 'right' }"), Theme::default());
    game.play(&[], 2).play(&[Possess], 2).play(&[Right], 900);
    let (host, body) = (game.game.at("host"), game.game.pos());
    assert!(game.frame().distance_to(host) == 0.0 && game.frame().distance_to(body) > 0.0);
    assert_eq!(game.play(&[Possess], 120).frame().distance_to(body), 0.0);
}

#[test]
fn a_camera_region_frames_zooms_or_leads_and_lets_go_without_a_cut() {
    let visit = |keys: &str| {
        let map = format!("{}{}@\n{}", ".\n".repeat(29), ".".repeat(40), format!("{}\n", "#".repeat(120)).repeat(10));
        let region = format!("camera.it = {{ at = [45, 21], size = [16, 9], {keys} }}");
        let mut room = Watched::new(Game::new(&map, &region), Theme::default());
        let mut frames = vec![room.frame()];
        for (keys, ticks) in [(&[Right][..], 100), (&[], 240), (&[Right], 200), (&[], 200)] {
            frames.extend((0..ticks).map(|_| room.play(keys, 1).frame()));
            assert_eq!(room.frame().distance_to(room.game.pos()), 0.0);
        }
        assert!(frames.array_windows().all(|[a, b]| a.min.distance(b.min) < 0.6), "{keys}");
        assert!(room.frame().size().abs_diff_eq(STAGE.max, 0.05));
        frames[340]
    };
    let (plain, framed) = (visit("zoom = 1"), visit("frame = true"));
    assert!(framed.min.abs_diff_eq(vec2(45.0, 21.0), 0.05) && framed.max.abs_diff_eq(vec2(61.0, 30.0), 0.05));
    assert!(visit("zoom = 0.5").size().abs_diff_eq(2.0 * STAGE.max, 0.05));
    assert!(visit("lead = [5, -2]").min.abs_diff_eq(plain.min + vec2(5.0, -2.0), 0.05));
}
