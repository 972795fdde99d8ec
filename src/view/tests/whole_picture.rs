//! The whole picture, in every theme and window.

use strum::IntoEnumIterator;

use super::*;

#[test]
fn every_theme_shows_every_power_within_the_draw_call_budget() {
    for theme in Theme::iter() {
        let mut zoo = Watched::zoo(theme);
        for (keys, ticks) in TOUR {
            for _ in 0..2 {
                let picture = zoo.play(keys, ticks / 2).picture(WINDOW, theme == Theme::default());
                assert!(picture.iter().all(|vertex| vertex.position.is_finite() && vertex.uv.is_finite()));
                assert!(zoo.canvas.draw_calls() <= 25, "{} calls in {theme:?}", zoo.canvas.draw_calls());
            }
        }
    }
}

#[test]
fn a_picture_depends_on_the_ticks_and_not_on_the_frames_drawn_before_it() {
    let (mut watched, mut unwatched) = (Watched::zoo(Theme::default()), Watched::zoo(Theme::default()));
    for (keys, ticks) in &TOUR[..11] {
        watched.play(keys, *ticks).picture(WINDOW, false);
        unwatched.play(keys, *ticks);
    }
    // Where a glyph is kept does depend on what was written before.
    let seen = |game: &mut Watched| game.picture(WINDOW, false).iter().map(|it| (it.position, it.colour)).collect();
    let pictures: [Vec<_>; 2] = [seen(&mut watched), seen(&mut unwatched)];
    assert!(pictures[0] == pictures[1]);
}

#[test]
fn any_window_shows_the_same_part_of_the_level() {
    let mut zoo = Watched::zoo(Theme::default());
    let hero = zoo.play(&[Right], 20).game.entities()[0];
    let mut place = |window: UVec2| {
        let labels = Labels::default();
        let scene = zoo.view.scene(&zoo.game.sim, 1.0, &labels);
        zoo.canvas.begin(window);
        let scale = zoo.canvas.pixels_per_unit();
        zoo.canvas.framed(scene.frame, |canvas| entities::draw_shape(canvas, &scene, &hero));
        zoo.canvas.vertices()[0].position / scale
    };
    let usual = place(WINDOW);
    for window in [uvec2(333, 999), uvec2(3440, 1440), uvec2(801, 601), uvec2(3840, 2160)] {
        assert!(place(window).distance(usual) < 2.0, "{window}");
    }
}
