//! What the player's screens say of keepsakes. They say nothing of one until it has been found.

use glam::{Vec2, vec2};

use crate::common::easing::smoothstep;
use crate::common::geometry::Rect;
use crate::game::level::spec::{KeepsakeObject, KeepsakeSpec};
use crate::storage::library::Library;
use crate::storage::progress::Progress;
use crate::ui::widgets::{self, SMALL};
use crate::view::keepsakes::{ROSE, draw_lit};
use crate::view::{Canvas, Font, Style};

const CARD_PADDING: Vec2 = vec2(36.0, 24.0);
/// The width that the object has, at the card's left.
const CARD_PICTURE: f32 = 128.0;
const MAX_CARD_LINES: usize = 5;

/// In the true ending they hang on both sides of the dial, so many radians apart.
const DIAL: Vec2 = vec2(640.0, 292.0);
const ARC_RADIUS: f32 = 322.0;
const ARC_STEP: f32 = 0.27;
const MAX_SHOWN: usize = 10;

pub fn noun(object: KeepsakeObject) -> &'static str {
    if object == KeepsakeObject::Winder { "winding key" } else { object.into() }
}

/// The object, its name and its line of story, on a panel round this point.
pub fn draw_card(canvas: &mut Canvas, keepsake: &KeepsakeSpec, centre: Vec2, widest: f32) {
    let (label, story) = (canvas.reading(SMALL).colour(ROSE), canvas.reading(Style::new(Font::Story, 24.0)));
    let heading = format!("A keepsake: the {}", noun(keepsake.object));
    let room = widest - CARD_PICTURE - 2.0 * CARD_PADDING.x;
    let text = widgets::lines_within(canvas, &keepsake.text, room, MAX_CARD_LINES, story);
    let text = text.into_iter().filter(|line| !line.is_empty()).map(|line| (line, story));
    let lines: Vec<_> = [(heading, label)].into_iter().chain(text).collect();
    let width = lines.iter().map(|(line, style)| canvas.text_width(line, *style)).fold(0.0, f32::max);
    let height: f32 = lines.iter().map(|(_, style)| style.line_height()).sum();
    let size = vec2(CARD_PICTURE + width, height.max(96.0)) + 2.0 * CARD_PADDING;
    let panel = Rect::around(centre, size / 2.0);
    canvas.panel(panel);
    let left = vec2(panel.min.x + CARD_PADDING.x, panel.centre().y);
    draw_lit(canvas, keepsake.object, left + Vec2::X * 50.0, 100.0);
    let mut pen = left + vec2(CARD_PICTURE, -height / 2.0);
    for (line, style) in lines {
        canvas.text(&line, pen + Vec2::Y * style.line_height() / 2.0, style);
        pen.y += style.line_height();
    }
}

/// The campaign's keepsakes that the player brings to the true ending.
pub struct KeepsakesBrought {
    found: Vec<KeepsakeObject>,
    has_all: bool,
}

impl KeepsakesBrought {
    pub fn of(library: &Library, progress: &Progress) -> Self {
        let hidden = library.campaign().filter(|entry| entry.keepsake.is_some());
        let found: Vec<_> = hidden.clone().filter_map(|it| Some(it.keepsake_found(progress)?.object)).collect();
        Self { has_all: found.len() == hidden.count(), found }
    }

    /// What the ending gains.
    pub fn line(&self) -> Option<String> {
        let given = match self.found.iter().map(|&object| noun(object)).collect::<Vec<_>>()[..] {
            [] => return None,
            [only] => format!("I gave her back her {only}"),
            [first, second] => format!("I gave her back her {first} and her {second}"),
            _ if self.has_all => "I turned out my pockets, and nothing of hers was missing".into(),
            [first, second, third] => format!("I gave her back her {first}, her {second} and her {third}"),
            [first, second, ..] => format!("I gave her back her {first}, her {second} and what else I had found"),
        };
        Some(format!("{given}. She said that she had looked everywhere."))
    }

    /// They come out one after another, from `seconds` ago.
    pub fn draw(&self, canvas: &mut Canvas, seconds: f32) {
        let rows = self.found.len().min(MAX_SHOWN).div_ceil(2) as f32;
        for (index, &object) in self.found.iter().take(MAX_SHOWN).enumerate() {
            let (place, side) = (index as f32, if index % 2 == 0 { -1.0 } else { 1.0 });
            let way = Vec2::from_angle(ARC_STEP * ((index / 2) as f32 - (rows - 1.0) / 2.0)) * vec2(side, 1.0);
            let (out, sway) = (smoothstep((seconds - 0.35 * place) / 1.2), (seconds * 0.9 + 1.7 * place).sin());
            let at = DIAL + way * (ARC_RADIUS + 4.0 * sway) + Vec2::Y * 24.0 * (1.0 - out);
            canvas.faded(out, |canvas| draw_lit(canvas, object, at, 56.0));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::storage::catalogue::{Home, WorldFolder};
    use crate::storage::progress::Record;

    #[test]
    fn the_ending_speaks_only_of_the_keepsakes_that_were_found() {
        let folder = tempfile::tempdir().unwrap();
        std::fs::create_dir(folder.path().join("a")).unwrap();
        for object in ["comb", "lens", "oilcan"] {
            let level = format!("map = '@.E'\nkeepsake.it = {{ at = [1, 0], object = '{object}' }}");
            std::fs::write(folder.path().join(format!("a/{object}.toml")), level).unwrap();
        }
        let (worlds, mut library) = (Home::find(None).worlds_in(folder.path()), Library::default());
        library.refresh(worlds.into_iter().map(|world| WorldFolder { in_campaign: true, ..world }).collect());
        let (ids, mut progress): (Vec<_>, _) = (library.campaign().map(|it| it.id()).collect(), Progress::default());
        assert_eq!(KeepsakesBrought::of(&library, &progress).line(), None);
        for (index, words) in [(2, "back her oilcan. She"), (0, "her comb and her oilcan."), (1, "nothing of hers")] {
            progress.note(ids[index], Record { keepsake: true, ..Record::default() }, None);
            let line = KeepsakesBrought::of(&library, &progress).line().unwrap();
            assert!(line.contains(words), "{line}");
        }
    }
}
