//! The scene in which a power arrives. Its demonstration can be seen again from the pause menu.

mod demonstration;

use std::f32::consts::TAU;

use glam::{Vec2, vec2};

use crate::audio::MenuSound;
use crate::common::easing::{lerp, smoothstep};
use crate::common::geometry::Rect;
use crate::common::words::capitalised;
use crate::game::config::Action;
use crate::game::input::Button;
use crate::game::level::Power;
use crate::storage::catalogue::Skin;
use crate::storage::library::Library;
use crate::storage::progress::Progress;
use crate::ui::controls::Nav;
use crate::ui::widgets::{self, MIDDLE, STAGE};
use crate::ui::{Go, Screen, Shell};
use crate::view::{Canvas, Colour, Font, Style, UI_SIZE, power_colour, sprite};
use demonstration::Demonstration;

/// In seconds from the start: light gathers on the hero, the emblem comes out of it, and then it rises as the demonstration begins.
const GATHERED: f32 = 1.2;
const RISES: f32 = 3.0;
const RISEN: f32 = 3.7;
/// A press that was meant for the screen before must not end this one.
const INPUT_DELAY: f32 = 0.4;
const FADE_SECONDS: f32 = 0.25;
/// How long the end of a demonstration stays before it starts again.
const LINGER_SECONDS: f32 = 1.1;
const TOP_BAR: f32 = 104.0;
const BOTTOM_BAR: f32 = 96.0;
const SPARKS: usize = 28;

/// The powers of this level of the campaign that no level entered so far has had.
pub fn new_powers<'a>(
    library: &'a Library,
    progress: &'a Progress,
    id: &str,
) -> impl DoubleEndedIterator<Item = Power> + use<'a> {
    let campaign = library.campaign();
    let own = campaign.clone().find(|entry| entry.id() == id).map_or(&[][..], |entry| &entry.powers);
    let entered = campaign.filter(|entry| progress.of(entry.id()).is_some());
    own.iter().copied().filter(move |power| !entered.clone().any(|entry| entry.powers.contains(power)))
}

pub struct PowerScene {
    /// The ones that can be turned to, and the place of the one that is shown.
    powers: Vec<Power>,
    shown: usize,
    skin: Skin,
    demonstration: Demonstration,
    age: f32,
    /// Seconds since it was told to end.
    leaving: Option<f32>,
}

impl PowerScene {
    pub fn arrival(shell: &mut Shell, power: Power, skin: Skin) -> Self {
        shell.audio.menu(MenuSound::Power);
        let mut scene = Self { age: 0.0, ..Self::review(shell, vec![power], skin) };
        // Its first picture is the setting of the arrival, and does not fade in again.
        scene.demonstration.age = 2.0 * FADE_SECONDS;
        scene
    }

    /// It starts with the last of these, which must not be none.
    pub fn review(shell: &mut Shell, powers: Vec<Power>, skin: Skin) -> Self {
        shell.audio.leave_level();
        let shown = powers.len() - 1;
        let demonstration = Demonstration::new(powers[shown], skin, shell.config());
        Self { powers, shown, skin, demonstration, age: RISEN, leaving: None }
    }

    fn power(&self) -> Power {
        self.powers[self.shown]
    }

    fn start_again(&mut self, shell: &mut Shell) {
        shell.audio.leave_level();
        self.demonstration = Demonstration::new(self.power(), self.skin, shell.config());
    }

    fn follow(&mut self, shell: &mut Shell) {
        let navs = shell.controls.navs();
        let turn = usize::from(navs.contains(&Nav::Right)) + self.powers.len() - usize::from(navs.contains(&Nav::Left));
        let shown = (self.shown + turn) % self.powers.len();
        if shell.controls.wants_to_skip() && self.age < RISES && !navs.contains(&Nav::Back) {
            self.age = RISES;
        } else if shell.controls.wants_to_skip() {
            shell.audio.menu(MenuSound::Accept);
            self.leaving = Some(0.0);
        } else if shown != self.shown {
            shell.audio.menu(MenuSound::Move);
            self.shown = shown;
            self.start_again(shell);
        }
    }

    /// Sparks wind in to the middle, and a wave goes out from where they meet.
    fn draw_gathering(&self, canvas: &mut Canvas, centre: Vec2, colour: Colour) {
        for spark in 0..SPARKS {
            let (share, lateness) = (spark as f32 / SPARKS as f32, (spark as f32 * 0.618).fract());
            let along = (self.age - 0.5 * lateness) / (GATHERED - 0.5 * lateness);
            if (0.0..1.0).contains(&along) {
                let reach = (260.0 + 260.0 * (spark as f32 * 0.377).fract()) * (1.0 - along * along);
                let at = centre + Vec2::from_angle(share * TAU - 2.0 * along * along) * reach;
                let star = sprite("fx/sparkle").at(at).turn(along * 3.0).scale(20.0 + 26.0 * lateness);
                star.tint(colour).glow(0.8).fade(smoothstep(along * 3.0)).draw(canvas);
            }
        }
        let out = (self.age - GATHERED) / 0.9;
        if (0.0..1.0).contains(&out) {
            canvas.arc(centre, 80.0 + 420.0 * out.sqrt(), 0.0..1.0, 10.0 * (1.0 - out), colour.fade(1.0 - out));
        }
    }

    /// Large in the middle at first, and then small in the top bar beside the power's name.
    fn draw_emblem(&self, canvas: &mut Canvas) {
        let (colour, name) = (power_colour(self.power()), capitalised(self.power().name()));
        let (risen, formed) =
            (smoothstep((self.age - RISES) / (RISEN - RISES)), smoothstep((self.age - GATHERED) / 0.3));
        let small = Style::new(Font::Title, 44.0);
        let beside = vec2(MIDDLE - canvas.text_width(&name, small) / 2.0 - 10.0, TOP_BAR / 2.0);
        let (hero, flown) = (self.demonstration.hero(), smoothstep((self.age - GATHERED) / 0.7));
        let at = hero.lerp(vec2(MIDDLE, 270.0), flown).lerp(beside, risen);
        let size = lerp(lerp(70.0, 170.0, flown), 64.0, risen);
        let light = smoothstep(self.age / GATHERED) * (0.55 + 0.08 * (self.age * 2.0).sin());
        sprite("fx/glow").at(at).scale(size * lerp(4.5, 2.2, risen)).tint(colour).glow(1.0).fade(light).draw(canvas);
        self.draw_gathering(canvas, hero, colour);
        canvas.faded(formed, |canvas| {
            sprite("fx/disc").at(at).scale(size * lerp(0.6, 1.0, formed)).tint(Colour::INK).draw(canvas);
            canvas.arc(at, size * 0.47, 0.0..smoothstep((self.age - GATHERED) / 0.8), size / 28.0, colour);
            sprite(&format!("icon/{}", self.power().name())).at(at).scale(size * 0.72).tint(colour).draw(canvas);
        });
        canvas.faded(smoothstep((self.age - GATHERED - 0.5) / 0.5) * (1.0 - smoothstep(risen * 3.0)), |canvas| {
            widgets::heading(canvas, &name, vec2(MIDDLE, 420.0), 72.0, 900.0, colour);
        });
        canvas.faded(smoothstep(risen * 3.0 - 2.0), |canvas| {
            canvas.text(&name, beside + vec2(48.0, 0.0), small);
        });
    }

    /// The keys that the demonstration uses, each lit while it is held.
    fn draw_keys(&self, canvas: &mut Canvas, shell: &Shell) {
        const GAP: f32 = 22.0;
        let own = Action::of(self.power().button().unwrap_or(Button::Rewind));
        let key = |(action, is_held): (Action, bool)| {
            Some((shell.labels.get(action.name())?, if action == own { 52.0 } else { 38.0 }, is_held, action == own))
        };
        let keys: Vec<_> = self.demonstration.controls().into_iter().filter_map(key).collect();
        let width: f32 = keys.iter().map(|&(cap, height, ..)| canvas.cap_width(cap, height) + GAP).sum();
        let mut left = MIDDLE - (width - GAP) / 2.0;
        for (cap, height, is_held, is_own) in keys {
            let width = canvas.cap_width(cap, height);
            let at = vec2(left + width / 2.0, UI_SIZE.y - BOTTOM_BAR / 2.0 + if is_held { 3.0 } else { 0.0 });
            if is_held {
                let colour = if is_own { power_colour(self.power()) } else { Colour::PAPER.fade(0.5) };
                sprite("fx/glow").at(at).stretch(width * 2.6, height * 2.8).tint(colour).glow(1.0).draw(canvas);
            }
            canvas.faded(if is_held { 1.0 } else { 0.55 }, |canvas| canvas.cap(cap, at, height));
            left += width + GAP;
        }
    }

    fn draw_scene(&self, canvas: &mut Canvas, shell: &Shell) {
        let Demonstration { age, since_won, .. } = self.demonstration;
        let clear = smoothstep(age.min(LINGER_SECONDS - since_won) / (2.0 * FADE_SECONDS));
        let dusk = lerp(0.4 * smoothstep(self.age / 0.4), 1.0, smoothstep((self.age - RISES) / (RISEN - RISES)));
        self.demonstration.draw(canvas, shell);
        canvas.faded(1.0 - clear * dusk, |canvas| canvas.fill(STAGE, Colour::INK));
        canvas.fill(Rect { max: vec2(UI_SIZE.x, TOP_BAR), ..STAGE }, Colour::INK);
        canvas.fill(Rect { min: vec2(0.0, UI_SIZE.y - BOTTOM_BAR), ..STAGE }, Colour::INK);
        canvas.faded(smoothstep((self.age - RISES) / (RISEN - RISES)), |canvas| {
            for y in [TOP_BAR, UI_SIZE.y - BOTTOM_BAR] {
                canvas.line(vec2(0.0, y), vec2(UI_SIZE.x, y), 1.5, power_colour(self.power()).fade(0.6));
            }
            self.draw_keys(canvas, shell);
            let y = UI_SIZE.y - BOTTOM_BAR / 2.0;
            widgets::prompts_at(canvas, shell, vec2(UI_SIZE.x - 140.0, y), &[("accept", "Go on")]);
            if self.powers.len() > 1 {
                widgets::prompts_at(canvas, shell, vec2(200.0, y), &[("left", ""), ("right", "Other powers")]);
            }
        });
        self.draw_emblem(canvas);
    }
}

impl Screen for PowerScene {
    fn update(&mut self, shell: &mut Shell) -> Go {
        self.age += shell.seconds;
        if let Some(leaving) = &mut self.leaving {
            *leaving += shell.seconds;
            shell.audio.leave_level();
            return if *leaving < 2.0 * FADE_SECONDS { Go::Stay } else { Go::Back };
        }
        if self.age >= RISES {
            self.demonstration.update(shell);
        }
        if self.demonstration.since_won >= LINGER_SECONDS {
            self.start_again(shell);
        }
        if self.age >= INPUT_DELAY {
            self.follow(shell);
        }
        Go::Stay
    }

    fn draw(&self, canvas: &mut Canvas, shell: &Shell) {
        if !self.is_overlay() {
            self.draw_scene(canvas, shell);
        }
        let dark = self.leaving.map_or(0.0, |leaving| 1.0 - (leaving / FADE_SECONDS - 1.0).abs());
        canvas.faded(smoothstep(dark), |canvas| canvas.fill(STAGE, Colour::INK));
    }

    /// It fades to dark, and then the dark fades from the level.
    fn is_overlay(&self) -> bool {
        self.leaving.is_some_and(|leaving| leaving >= FADE_SECONDS)
    }

    fn status(&self) -> String {
        format!("power: {}{}", self.power().name(), if self.age < RISES { "" } else { ", demonstrated" })
    }

    fn hides_pointer(&self) -> bool {
        true
    }
}
