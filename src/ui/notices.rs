//! What has gone wrong with a file, shown over any screen and printed once.

use std::io::Write;

use glam::{Vec2, vec2};

use crate::common::easing::smoothstep;
use crate::common::geometry::Rect;
use crate::storage::notice::Notice;
use crate::view::{Canvas, Colour, Font, Style, UI_SIZE, sprite};

/// After this a passing notice goes, and one that stands folds up, so that the game can be played behind it.
const OPEN_SECONDS: f32 = 12.0;
const GOOD_NEWS_SECONDS: f32 = 6.0;
const WIDTH: f32 = 860.0;
const PADDING: Vec2 = vec2(30.0, 22.0);
const TEXT: Style = Style::new(Font::Interface, 17.0);
const MAX_LINES: usize = 3;

/// Each topic has one notice at a time.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Topic {
    Config,
    Level,
    Progress,
    /// It goes away by itself.
    Passing,
}

#[derive(Default)]
pub struct Notices {
    /// Each with its age in seconds.
    shown: Vec<(Topic, Notice, f32)>,
    last_announced: Option<Notice>,
    /// With its age in seconds.
    good_news: Option<(String, f32)>,
}

impl Notices {
    /// Shows a notice until its topic is set again.
    pub fn set(&mut self, topic: Topic, notice: Option<Notice>) {
        self.shown.retain(|(about, shown, _)| *about != topic || Some(shown) == notice.as_ref());
        if let Some(notice) = notice.filter(|_| self.shown.iter().all(|(about, ..)| *about != topic)) {
            let _ = writeln!(std::io::stderr(), "{notice}");
            self.shown.push((topic, notice, 0.0));
        }
    }

    /// Shows a notice for a while, unless it only repeats the last.
    pub fn announce(&mut self, notice: Notice) {
        if self.last_announced.replace(notice.clone()).as_ref() != Some(&notice) {
            self.set(Topic::Passing, Some(notice));
        }
    }

    /// Shows a notice for a while, in answer to something that the player has just done.
    pub fn show(&mut self, notice: Notice) {
        self.set(Topic::Passing, None);
        self.set(Topic::Passing, Some(notice));
    }

    /// Says for a moment that something has gone well. That puts an end to any passing notice.
    pub fn congratulate(&mut self, news: String) {
        let _ = writeln!(std::io::stderr(), "{news}");
        self.set(Topic::Passing, None);
        self.good_news = Some((news, 0.0));
    }

    pub fn age(&mut self, seconds: f32) {
        self.good_news =
            self.good_news.take().map(|(news, age)| (news, age + seconds)).filter(|it| it.1 < GOOD_NEWS_SECONDS);
        self.shown.iter_mut().for_each(|(.., age)| *age += seconds);
        self.shown.retain(|&(topic, _, age)| topic != Topic::Passing || age < OPEN_SECONDS);
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        if let Some((news, age)) = &self.good_news {
            canvas.faded(smoothstep(age.min(GOOD_NEWS_SECONDS - age) / 0.3), |canvas| draw_good_news(canvas, news));
        }
        let mut corner = vec2((UI_SIZE.x - WIDTH) / 2.0, 76.0);
        let mut folded = vec2(UI_SIZE.x - 20.0, UI_SIZE.y - 76.0);
        for (_, notice, age) in &self.shown {
            if *age < OPEN_SECONDS {
                let opacity = smoothstep(age / 0.15) * smoothstep((OPEN_SECONDS - age) / 0.5);
                canvas.faded(opacity, |canvas| corner.y += notice.draw(canvas, corner, WIDTH) + 8.0);
            } else {
                notice.draw_folded(canvas, folded);
                folded.y -= 36.0;
            }
        }
    }
}

fn draw_good_news(canvas: &mut Canvas, news: &str) {
    let style = Style::new(Font::Title, 23.0);
    let text = canvas.elide(news, UI_SIZE.x - 200.0, style);
    let plate = Rect::around(vec2(UI_SIZE.x / 2.0, 600.0), vec2(canvas.text_width(&text, style) / 2.0 + 50.0, 30.0));
    canvas.panel(plate);
    sprite("icon/tick").at(vec2(plate.min.x + 40.0, plate.centre().y)).scale(24.0).tint(Colour::GOLD).draw(canvas);
    canvas.text(&text, vec2(plate.min.x + 66.0, plate.centre().y), style);
}

impl Notice {
    /// One line that ends at this point.
    fn draw_folded(&self, canvas: &mut Canvas, right: Vec2) {
        let (style, (place, cause, _)) = (canvas.reading(Style { size: 14.0, ..TEXT }), self.diagnostic.parts());
        let file = place.rsplit(['/', '\\']).next().unwrap_or_default();
        let text = canvas.elide(&format!("{}.  {file}: {cause}", self.heading), WIDTH, style);
        let left = right - vec2(canvas.text_width(&text, style) + 50.0, 0.0);
        canvas.rounded(
            Rect { min: left - vec2(0.0, 15.0), max: right + vec2(0.0, 15.0) },
            15.0,
            Colour::INK.fade(0.85),
        );
        sprite("icon/refusal").at(left + vec2(17.0, 0.0)).scale(20.0).tint(Colour::WARNING).draw(canvas);
        canvas.text(&text, left + vec2(34.0, 0.0), style);
    }

    /// Gives its height.
    pub fn draw(&self, canvas: &mut Canvas, corner: Vec2, width: f32) -> f32 {
        let (place, cause, help) = self.diagnostic.parts();
        let (inner, style) = (width - 2.0 * PADDING.x, canvas.reading(TEXT));
        let parts = [(&*place, Colour::PAPER.fade(0.6)), (cause, Colour::PAPER), (help.unwrap_or(""), Colour::GOLD)];
        let wrapped = |(text, colour)| {
            canvas.wrap(text, inner, style).into_iter().take(MAX_LINES).map(move |line| (line, style.colour(colour)))
        };
        let lines: Vec<_> = parts.into_iter().flat_map(wrapped).collect();
        let excerpt = self.diagnostic.excerpt();
        let rows = lines.len() as f32 + if excerpt.is_some() { 1.7 } else { 0.0 };
        let height = 2.0 * PADDING.y + 32.0 + rows * style.line_height();
        canvas.panel(Rect { min: corner, max: corner + vec2(width, height) });

        let mut pen = corner + PADDING + vec2(0.0, 14.0);
        let heading = Style::new(Font::Title, 22.0_f32.max(1.15 * style.size)).colour(Colour::WARNING);
        sprite("icon/refusal").at(pen + vec2(11.0, 0.0)).scale(26.0).tint(Colour::WARNING).draw(canvas);
        canvas.text(&canvas.elide(&self.heading, inner - 32.0, heading), pen + vec2(32.0, 0.0), heading);
        pen.y += 32.0;
        for (line, style) in lines {
            canvas.text(line, pen, style);
            pen.y += style.line_height();
        }
        if let Some(excerpt) = excerpt {
            draw_excerpt(canvas, excerpt, pen + vec2(0.0, 10.0), inner);
        }
        height
    }
}

/// The line of the file, with the mistake underlined.
fn draw_excerpt(canvas: &mut Canvas, [before, wrong, after]: [&str; 3], left: Vec2, width: f32) {
    let strip = Rect { min: left - vec2(0.0, 16.0), max: left + vec2(width, 16.0) };
    canvas.rounded(strip, 6.0, Colour::BLACK.fade(0.35));
    let mut pen = left + vec2(12.0, 0.0);
    let near = &before[before.char_indices().nth_back((width / 30.0) as usize).map_or(0, |(at, _)| at)..];
    pen.x += canvas.text(&near.replace('\t', " "), pen, TEXT);
    let marked = canvas.text(&canvas.elide(wrong, width / 3.0, TEXT), pen, TEXT.colour(Colour::WARNING));
    canvas.line(pen + vec2(0.0, 11.0), pen + vec2(marked.max(8.0), 11.0), 2.0, Colour::WARNING);
    pen.x += marked;
    canvas.text(&canvas.elide(&after.replace('\t', " "), strip.max.x - 12.0 - pen.x, TEXT), pen, TEXT);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::common::files::Diagnostic;

    #[test]
    fn the_warning_about_progress_outlasts_passing_ones_until_a_save_succeeds() {
        let notice = |heading| Notice::new(heading, Diagnostic::in_file("disk", "it is full"));
        let mut notices = Notices::default();
        notices.set(Topic::Progress, Some(notice("progress")));
        notices.announce(notice("recording"));
        assert_eq!(notices.shown.len(), 2);
        notices.age(10.0 * OPEN_SECONDS);
        assert!(matches!(&notices.shown[..], [(Topic::Progress, ..)]));
        notices.set(Topic::Progress, None);
        assert!(notices.shown.is_empty());
    }
}
