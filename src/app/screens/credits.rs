//! The end of the game, and whom it owes.

use glam::vec2;

use super::keepsakes::KeepsakesBrought;
use super::story_picture::StoryPicture;
use crate::audio::MusicTrack;
use crate::common::easing::smoothstep;
use crate::game::level::Theme;
use crate::storage::catalogue::{Skin, WorldFolder};
use crate::storage::locks::ShutGate;
use crate::ui::Shell;
use crate::ui::controls::Nav;
use crate::ui::widgets::{self, MIDDLE, SMALL};
use crate::ui::{Destination, Go, Opener, Screen, opener};
use crate::view::{Canvas, Colour, Font, Style, draw_backdrop};

/// A role, and who filled it.
type Credit = (&'static str, &'static str);

const PAGES: [&[Credit]; 4] = [
    &[("Design, code, levels, painting and music, with a bow to Braid", "The Erstwhile contributors")],
    &[("Window and drawing", "macroquad"), ("Collision and rigid bodies", "rapier"), ("Sound", "kira")],
    &[
        ("Vollkorn, the type of the story", "Friedrich Althausen"),
        ("Inter, the type of the interface", "Rasmus Andersson"),
        ("Fluid R3, the instruments", "Frank Wen"),
    ],
    &[("Erstwhile is free software, under the MIT licence", "Thank you for your time")],
];
const PAGE_SECONDS: f32 = 6.0;
const WORDS_Y: f32 = 580.0;
const CREDIT_WIDTH: f32 = 390.0;

#[derive(Default)]
pub struct Credits {
    /// The last world's, if the game has just been finished. That adds a first page.
    finale: Option<Skin>,
    /// The true ending's, which stays behind the credits.
    picture: Option<(StoryPicture, KeepsakesBrought)>,
    /// It bars the rest of the game, if this ending is not the last.
    gate: Option<ShutGate>,
    /// In pages.
    along: f32,
    age: f32,
}

impl Credits {
    pub fn after_the_game(last: &WorldFolder, gate: Option<ShutGate>) -> Opener {
        let (finale, picture) = (Some(last.skin), StoryPicture::of_ending(last));
        opener(move |shell| {
            shell.audio.play_music(MusicTrack::Title);
            let picture = picture.map(|picture| (picture, KeepsakesBrought::of(&shell.library, &shell.progress)));
            Ok(Self { finale, picture, gate, along: -1.0, age: 0.0 })
        })
    }

    fn draw_finale(&self, canvas: &mut Canvas, shell: &Shell) {
        let heading = if self.gate.is_some() { "An End" } else { "The End" };
        widgets::heading(canvas, heading, vec2(MIDDLE, WORDS_Y - 66.0), 66.0, 600.0, Colour::GOLD);
        let (found, all) = shell.library.shards(&shell.progress);
        if all > 0 {
            let words = match self.gate {
                Some(gate) => format!("The clock has not moved. Its door opens for {} pieces.", gate.needed),
                None if found == all => "No piece was left behind.".into(),
                None => "Some pieces are out there still, ticking.".into(),
            };
            canvas.text(&words, vec2(MIDDLE, WORDS_Y + 28.0), Style::new(Font::Story, 28.0).centred());
            widgets::tally(canvas, (found, all), vec2(MIDDLE, WORDS_Y + 66.0), Style { size: 18.0, ..SMALL }.centred());
        }
    }
}

impl Screen for Credits {
    fn update(&mut self, shell: &mut Shell) -> Go {
        self.age += shell.seconds;
        // The finale waits for the player.
        self.along += shell.seconds / PAGE_SECONDS * f32::from(!(-0.5..-0.2).contains(&self.along));
        let leaves = shell.controls.navs().contains(&Nav::Back);
        if shell.controls.wants_to_skip() {
            self.along = (self.along + 0.1).floor() + 0.9;
        }
        if leaves || self.along >= PAGES.len() as f32 { Go::Visit(Destination::Title) } else { Go::Stay }
    }

    fn draw(&self, canvas: &mut Canvas, shell: &Shell) {
        match &self.picture {
            Some((picture, keepsakes)) => {
                picture.draw(canvas, self.age, 1.0);
                keepsakes.draw(canvas, self.age);
            }
            None => draw_backdrop(canvas, self.finale.unwrap_or(Theme::Lake.into()), self.age * 0.8, self.age),
        }
        widgets::veil(canvas, 520.0, 330.0, 0.9);
        let part = self.along.rem_euclid(1.0);
        canvas.faded(smoothstep(part.min(1.0 - part) * 10.0), |canvas| {
            if self.along < 0.0 {
                return self.draw_finale(canvas, shell);
            }
            let page = PAGES.get(self.along as usize).copied().unwrap_or_default();
            for (index, (role, name)) in page.iter().enumerate() {
                let at = vec2(MIDDLE + CREDIT_WIDTH * (index as f32 - (page.len() - 1) as f32 / 2.0), WORDS_Y);
                canvas.text(role, at - vec2(0.0, 24.0), SMALL.centred().colour(Colour::GOLD));
                canvas.text(name, at + vec2(0.0, 14.0), Style::new(Font::Title, 36.0).centred());
            }
        });
        widgets::prompts(canvas, shell, &[("accept", "Go on"), ("back", "Title")]);
    }

    fn status(&self) -> String {
        let finale = if self.gate.is_some() { "an end" } else { "the end" };
        if self.along < 0.0 { finale } else { "credits" }.into()
    }
}
