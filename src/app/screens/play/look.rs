//! Looking round the level while time waits.

use std::f32::consts::FRAC_PI_2;

use glam::{Vec2, vec2};

use crate::common::easing::{approach, smoothstep};
use crate::common::geometry::Rect;
use crate::game::config::Action;
use crate::game::sim::Sim;
use crate::ui::Shell;
use crate::ui::widgets::{self, MIDDLE};
use crate::view::{Canvas, Colour, UI_SIZE, View, sprite};

/// In tiles a second.
const SPEED: f32 = 30.0;
/// How quickly the picture closes on where it is steered, each second.
const GLIDE_RATE: f32 = 10.0;
/// How long it takes to draw back, and to return.
const ZOOM_SECONDS: f32 = 0.35;

pub struct LookRound {
    limits: Rect,
    steered: Vec2,
    centre: Vec2,
    /// From 0, the picture as it is in play, to 1.
    amount: f32,
    is_ending: bool,
}

impl LookRound {
    pub fn new(shell: &mut Shell, view: &View) -> Self {
        shell.audio.pause();
        let limits = view.survey_limits();
        let centre = view.centre().clamp(limits.min, limits.max);
        Self { limits, steered: centre, centre, amount: 0.0, is_ending: false }
    }

    /// Says whether it goes on.
    pub fn update(&mut self, shell: &Shell) -> bool {
        let controls = &shell.controls;
        self.is_ending |= controls.was_pressed(Action::Look) || controls.wants_to_skip();
        if !self.is_ending {
            let moved = self.steered + controls.direction() * SPEED * shell.seconds;
            self.steered = moved.clamp(self.limits.min, self.limits.max);
        }
        self.centre = self.steered.lerp(self.centre, (-GLIDE_RATE * shell.seconds).exp());
        self.amount = approach(self.amount, f32::from(!self.is_ending), shell.seconds / ZOOM_SECONDS);
        !self.is_ending || self.amount > 0.0
    }

    /// The level's view, as it is to be drawn now.
    pub fn through(&self, view: &View) -> View {
        view.surveying(self.centre, smoothstep(self.amount))
    }

    /// An arrow stands at each edge beyond which there is more to see.
    pub fn draw(&self, canvas: &mut Canvas, shell: &Shell, view: &View, sim: &Sim) {
        self.through(view).draw_hero_pin(canvas, sim, &shell.labels);
        let (less, more) = (self.centre - self.limits.min, self.limits.max - self.centre);
        let middle = UI_SIZE.y / 2.0;
        let edges = [
            (vec2(UI_SIZE.x - 36.0, middle), more.x),
            (vec2(MIDDLE, UI_SIZE.y - 84.0), more.y),
            (vec2(36.0, middle), less.x),
            (vec2(MIDDLE, 36.0), less.y),
        ];
        canvas.faded(smoothstep(self.amount), |canvas| {
            for (quarters, (at, room)) in edges.into_iter().enumerate() {
                canvas.faded(smoothstep(room - 0.2), |canvas| {
                    sprite("fx/disc").at(at).scale(44.0).tint(Colour::INK).fade(0.7).draw(canvas);
                    let arrow = sprite("icon/chevron").at(at).turn(quarters as f32 * FRAC_PI_2);
                    arrow.scale(28.0).tint(Colour::GOLD).draw(canvas);
                });
            }
            let can_move = self.limits.size().max_element() > 0.2;
            if !can_move {
                super::pieces::advice(canvas, shell, "The whole level is in view.", vec2(MIDDLE, 44.0));
            }
            let prompts = [("left", ""), ("right", ""), ("up", ""), ("down", "Look round"), ("back", "Resume")];
            widgets::prompts(canvas, shell, &prompts[if can_move { 0 } else { 4 }..]);
        });
    }
}
