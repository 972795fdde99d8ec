//! The HUD, and the words of signs.

use super::*;

#[test]
fn a_sign_never_hides_the_hero() {
    let sign = "sign.post = { glyph = '1', text = 'Words enough to be in the way', reach = 9 }";
    let mut room = Watched::new(Game::new(".\n.\n.\n.\n.\n...1@...\n########", sign), Theme::default());
    room.play(&[], 200);
    let (labels, mut opacities) = (Labels::default(), Vec::new());
    for _ in 0..40 {
        room.play(&[Jump], 1).canvas.begin(WINDOW);
        let scene = room.view.scene(&room.game.sim, 1.0, &labels);
        let overlay = Overlay { labels: &labels, hud: true, debug: false, tick_time: Duration::ZERO };
        hud::draw(&mut room.canvas, &scene, &overlay);
        let hero = scene.to_ui(scene.steered().pos);
        let covers = |quad: &&[Vertex]| Rect { min: quad[0].position, max: quad[2].position }.distance_to(hero) == 0.0;
        opacities.extend(room.canvas.vertices().chunks(4).filter(covers).map(|quad| quad[0].colour[3]));
    }
    assert!(!opacities.is_empty() && opacities.iter().all(|&opacity| opacity < 100), "{opacities:?}");
}

#[test]
fn a_signs_words_move_off_the_things_above_it() {
    let sign = "sign.post = { glyph = '1', text = 'Words enough to be in the way', reach = 9 }";
    let panel = |above: &str| {
        let map = format!("{}{above}\n.\n.\n........1.....@\n{}", ".\n".repeat(12), "#".repeat(32));
        let mut room = Watched::new(Game::new(&map, sign), Theme::default());
        let mut area = Rect::cell(0, 0);
        room.play(&[], 1).part(|_, scene| {
            let (size, per_unit) = (vec2(320.0, 60.0), scene.frame.size() / UI_SIZE);
            let foot = hud::sign_foot(scene, Rect::cell(8, 15).centre(), size);
            area = Rect::around(scene.frame.min + (foot - Vec2::Y * size.y / 2.0) * per_unit, size * per_unit / 2.0);
        });
        area
    };
    let shard = Rect::cell(8, 12);
    assert!(panel(".").overlaps(shard) && !panel("........*").overlaps(shard));
}

#[test]
fn the_hud_shows_a_key_in_the_colour_of_its_clock() {
    let has_green = |clock: &str| {
        let keys = format!("key.it = {{ glyph = 'K', clock = '{clock}' }}");
        let mut room = Watched::new(Game::new("@K...\n#####", &keys), Theme::default());
        let is_in_corner = |vertex: &&Vertex| vertex.position.x > 1100.0 && vertex.position.y < 70.0;
        let picture = room.play(&[Right], 30).picture(WINDOW, false);
        picture.iter().filter(is_in_corner).any(|vertex| vertex.colour == [0x5d, 0xff, 0xa8, 0xff])
    };
    assert!(has_green("immune") && !has_green("world"));
}

#[test]
fn the_hud_says_nothing_of_a_keepsake_until_it_is_in_hand() {
    let is_shown_after = |ticks| {
        let mut room = Watched::new(Game::new("@....\n#####", "keepsake.it.at = [2, 0]"), Theme::default());
        let labels = Labels::default();
        let overlay = Overlay { labels: &labels, hud: true, debug: false, tick_time: Duration::ZERO };
        room.play(&[Right], ticks).canvas.begin(WINDOW);
        hud::draw(&mut room.canvas, &room.view.scene(&room.game.sim, 1.0, &labels), &overlay);
        let is_in_corner = |at: Vec2| (1100.0..1270.0).contains(&at.x) && at.y < 70.0;
        room.canvas.vertices().iter().any(|vertex| is_in_corner(vertex.position))
    };
    assert!(!is_shown_after(1) && is_shown_after(30));
}

#[test]
fn the_time_bar_forgets_a_jump_that_was_undone() {
    let mut plain = Watched::new(Game::on_a_plain(""), Theme::default());
    plain.play(&[], 10).play(&[Jump], 60).play(&[], 10).play(&[Jump], 30);
    assert_eq!(plain.view.memory.time_bar_marks.len(), 2);
    assert_eq!(plain.play(&[Rewind], 35).play(&[], 2).view.memory.time_bar_marks.len(), 1);
}
