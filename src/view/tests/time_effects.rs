//! Dust, weather and afterimages under each power.

use super::*;

#[test]
fn dust_settles_backwards_through_the_very_same_pictures() {
    let mut room =
        Watched::new(Game::new("....\n.@..\n....\n....\n....\n####", "powers = ['rewind']"), Theme::default());
    let forwards: Vec<_> = (0..50).map(|_| room.play(&[], 1).particles()).collect();
    assert!(forwards.array_windows().filter(|[before, after]| before != after).count() > 10);
    for _ in 0..40 {
        let backwards = room.play(&[Rewind], 1).particles();
        assert!(backwards == forwards[room.game.frame() as usize - 1], "frame {}", room.game.frame());
    }
}

#[test]
fn weather_and_a_crates_dust_hang_still_in_a_freeze() {
    let mut room = Watched::new(Game::new("...c\n....\n....\n....\n@...\n####", ""), Theme::default());
    let weather = |room: &mut Watched| {
        room.part(|canvas, scene| {
            scene.look.weather.draw(canvas, Vec2::ZERO, scene.seconds(crate::game::level::Clock::World))
        })
    };
    room.play(&[], 40).play(&[Freeze], 2).play(&[], 100);
    let held = (room.particles(), weather(&mut room));
    assert!(!held.0.is_empty() && !held.1.is_empty());
    room.play(&[], 30);
    assert!((room.particles(), weather(&mut room)) == held);
    room.play(&[Freeze], 5);
    assert!(room.particles() != held.0 && weather(&mut room) != held.1);
}

#[test]
fn a_recall_leaves_eight_afterimages_and_moves_the_frame_only_if_shake_is_on() {
    for shake in [true, false] {
        let game = Game::on_a_plain("").tuned(&format!("accessibility.shake = {shake}"));
        let mut plain = Watched::new(game, Theme::default());
        plain.play(&[Right], 200).play(&[Recall], 30);
        let camera = plain.frame();
        plain.part(|_, scene| assert_eq!(scene.frame != camera, shake));
        assert_eq!(plain.play(&[], 40).view.memory.afterimages[Seat::First].len(), 8);
    }
}
