//! The view, played and drawn without a window: a picture here is its list of vertices.

mod following;
mod ground;
mod interface;
mod things;
mod time_effects;
mod two_players;
mod whole_picture;

use std::time::Duration;

use glam::{UVec2, Vec2, uvec2, vec2};

use super::gfx::Vertex;
use super::*;
use crate::common::geometry::Rect;
use crate::game::level::Theme;
use crate::game::scenarios::Hold::*;
use crate::game::scenarios::{Game, Hold};

const WINDOW: UVec2 = uvec2(1280, 720);

/// Every kind that a level can place, on every clock, with every gauge.
const ZOO: &str = r"
    ................................
    ..q.....PPP....AA...oo...*.j....
    ..u...y...R..Z...L...m...S...K..
    ..c.g.p.r.b..B..t.s..k..D..C.n.F
    ##########################H#####
    ....................G.....H.....
    ....................G.....H.....
    ....1.@..a..f.......G.w.h.H..E..
    ################################";
const ZOO_TABLES: &str = "
    powers = ['rewind', 'freeze', 'recall', 'possess', 'ring', 'echo']
    health = 3
    cannon.fire = { glyph = 'q', direction = 'right', every = 0.5 }
    cannon.cloud = { glyph = 'u', direction = 'right', every = 0.5, fires = 'cloud', clock = 'reversed' }
    platform.ferry = { glyph = 'P', path = [[3, 0]], switch = 'timed', route = 'once' }
    anchor.still = { glyph = 'A' }
    crumble.step = { glyph = 'o' }
    crate.green = { glyph = 'g', clock = 'immune' }
    crate.placed = { glyph = 'p', clock = 'place' }
    crate.reversed = { glyph = 'r', clock = 'reversed' }
    ball.slow = { glyph = 'b', rate = 0.5 }
    brittle.wall = { glyph = 'B', strength = 0.5 }
    thorns.bush = { glyph = 't' }
    spring.twice = { glyph = 's', uses = 2 }
    sign.hello = { glyph = '1', text = '{jump} jumps' }
    lever.timed = { glyph = 'a', seconds = 2 }
    plate.slow = { glyph = 'f', charge = 1, count = 2, once = true }
    gate.bars = { glyph = 'G', switch = ['timed', 'slow'], ordered = true }
    relay.slow_lever = { glyph = 'y', any = ['timed', 'not slow', 'hare', 'boar <= 1'], delay = 1 }
    region.nook = { glyph = 'R', rides = 'ferry' }
    hazard.flames = { glyph = 'Z', switch = 'not nook' }
    ladder.steps = { glyph = 'L', rides = 'ferry' }
    flyer.moth = { glyph = 'm', path = [[1, 0]], switch = 'slow_lever' }
    charger.boar = { glyph = 'C', crown = true, health = 3, scale = 1.2 }
    shooter.newt = { glyph = 'n', sight = 0, facing = 'right' }
    story.line = { glyph = 'S', text = 'Once', width = 2 }
    figure.cat = { glyph = 'F', who = 'cat' }
    camera.plain = { glyph = 'K' }
    plank.seesaw = { at = [28, 0], size = [2, 1], pivot = 0.5 }
    rope.cord = { at = [30, 0], holds = 'seesaw' }
    keepsake.comb = { glyph = 'j', object = 'comb' }
    hopper.hare = { glyph = 'h' }";

/// A game with a view that has seen every tick.
struct Watched {
    game: Game,
    view: View,
    canvas: Canvas,
}

impl Watched {
    fn new(game: Game, theme: Theme) -> Self {
        Self { view: View::new(&game.sim, theme), game, canvas: Canvas::default() }
    }

    fn zoo(theme: Theme) -> Self {
        Self::new(Game::new(ZOO, ZOO_TABLES), theme)
    }

    fn play(&mut self, keys: &[Hold], ticks: u32) -> &mut Self {
        for _ in 0..ticks {
            self.view.observe(&self.game.tick(keys).sim);
        }
        self
    }

    /// The whole picture, with the HUD.
    fn picture(&mut self, window: UVec2, debug: bool) -> Vec<Vertex> {
        self.canvas.begin(window);
        let overlay = Overlay { labels: &Labels::default(), hud: true, debug, tick_time: Duration::ZERO };
        self.view.draw(&mut self.canvas, &self.game.sim, 1.0, &overlay);
        self.canvas.vertices().to_vec()
    }

    /// One part of the picture, in the level's units.
    fn part(&mut self, draw: impl FnOnce(&mut Canvas, &Scene)) -> Vec<Vertex> {
        let labels = Labels::default();
        let scene = self.view.scene(&self.game.sim, 1.0, &labels);
        self.canvas.begin(WINDOW);
        self.canvas.framed(scene.frame, |canvas| draw(canvas, &scene));
        self.canvas.vertices().to_vec()
    }

    fn particles(&mut self) -> Vec<Vertex> {
        self.part(effects::draw_over_entities).into_iter().map(|vertex| Vertex { tone: [0; 4], ..vertex }).collect()
    }

    fn frame(&self) -> Rect {
        self.view.camera.frame(1.0)
    }
}

/// Uses every power in turn, each for long enough to show.
const TOUR: [(&[Hold], u32); 14] = [
    (&[Right], 30),
    (&[Use], 4),
    (&[Right, Jump], 40),
    (&[Ring], 10),
    (&[Freeze], 30),
    (&[Right], 60),
    (&[Possess], 20),
    (&[Freeze], 4),
    (&[Rewind], 60),
    (&[Left], 40),
    (&[Recall], 70),
    (&[Possess], 4),
    (&[Restart], 60),
    (&[], 4),
];
