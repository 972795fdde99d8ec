//! Two heroes, on one screen or on their own.

use super::*;

const PAIR: &str = "
    .
    .
    .
    ....@.....................................&.......
    ##################################################";
const PAIR_POWERS: &str = "powers = ['rewind', 'freeze', 'recall', 'ring']";

#[test]
fn two_heroes_are_both_in_the_picture_and_have_different_shapes() {
    let mut watched = Watched::new(Game::new(PAIR, PAIR_POWERS), Theme::Lake);
    for (keys, ticks) in TOUR {
        watched.game.steer(Seat::Second, keys);
        assert!(!watched.play(keys, ticks).picture(WINDOW, true).is_empty());
        assert!(watched.game.sim.players().all(|it| watched.frame().distance_to(it.body.pos) == 0.0), "{keys:?}");
    }
    assert_ne!(sprite("hero/idle/0").uv.size(), sprite("hero2/idle/0").uv.size());
}

#[test]
fn a_recall_zooms_only_its_owners_own_screen_but_everyone_sees_its_arcs() {
    let seen = |viewpoint: Seat, is_shared: bool| {
        let mut watched = Watched::new(Game::new(PAIR, PAIR_POWERS), Theme::Lake);
        watched.view.is_shared = is_shared;
        watched.game.steer(Seat::Second, &[]);
        let still = watched.play(&[Left], 90).play(&[], 100).particles().len();
        watched.play(&[Recall], 40).game.sim.look_from(viewpoint);
        assert!(watched.particles().len() > still);
        watched.view.scene(&watched.game.sim, 1.0, &Labels::default()).frame.size().x / watched.frame().size().x
    };
    assert!(seen(Seat::Second, false) < 0.95);
    assert!([seen(Seat::First, false), seen(Seat::Second, true)].iter().all(|zoom| (zoom - 1.0).abs() < 1e-4));
}
