//! The camera. It frames 32 by 18 tiles in any window, unless a region says otherwise, and moves once a tick so that
//! a picture depends only on its tick.

use std::ops::RangeInclusive;

use glam::{Vec2, vec2};

use super::framing::Framing;
use super::terrain::STAGE;
use crate::common::geometry::Rect;
use crate::game::time::TICK;

/// A map about as wide as the stage is scaled to fit it exactly, which spares a sliver of wall or of scrolling.
pub const FITTED_WIDTHS: RangeInclusive<f32> = 28.0..=36.0;
/// How far ahead it looks, and how much of that one tile of travel earns. Turning on the spot does not move it.
const LEAD: f32 = 4.5;
const LEAD_PER_TILE: f32 = 0.8;
/// The subject stands this far below the middle, which leaves room for the sky.
const HEADROOM: f32 = 2.5;
/// In the air it follows only beyond this far above and below the last footing, so a jump does not bob the picture.
const AIR_SLACK: [f32; 2] = [4.0, 0.5];
/// How long it takes to settle, in seconds.
const SETTLE: Vec2 = vec2(0.4, 0.45);
/// However fast the subject moves, it stays this far inside the frame.
const MARGIN: Vec2 = vec2(6.0, 3.0);
/// The same in a region that zooms or leads, which may want the subject near an edge.
const DIRECTED_MARGIN: Vec2 = vec2(1.0, 1.0);
/// It draws back to leave this much room beyond each of two players.
const PAIR_MARGIN: Vec2 = vec2(6.0, 4.5);
const ZOOM_SETTLE: f32 = 0.6;
/// The least and the most tiles that it shows across.
const WIDTHS: [f32; 2] = [10.0, 80.0];
/// Looking round, it draws back to show the map's whole width, but no more tiles across than this.
const SURVEY_WIDTH: f32 = 46.0;
/// A map lower than the stage is shown standing on up to this much ground.
const PLINTH: f32 = 3.0;

#[derive(Clone, Copy, Debug)]
pub struct CameraTarget {
    pub at: Vec2,
    pub grounded: bool,
    /// How far to either side of that there is someone to keep in the picture.
    pub spread: Vec2,
}

impl CameraTarget {
    pub fn of_one(at: Vec2, grounded: bool) -> Self {
        Self { at, grounded, spread: Vec2::ZERO }
    }

    /// Between the two, unless they are too far apart for any picture. Then it stays with this one.
    pub fn joined_by(self, other: Self) -> Self {
        let widest = STAGE.centre() * WIDTHS[1] / STAGE.max.x - PAIR_MARGIN;
        let towards = ((other.at - self.at) / 2.0).clamp(-widest, widest);
        Self { at: self.at + towards, grounded: self.grounded && other.grounded, spread: towards.abs() }
    }
}

#[derive(Clone, Debug)]
pub struct Camera {
    map: Vec2,
    /// Half of what it sees where no region directs it.
    usual_half: Vec2,
    half: Vec2,
    previous_half: Vec2,
    growth: Vec2,
    framing: Option<Framing>,
    centre: Vec2,
    previous: Vec2,
    velocity: Vec2,
    subject: Vec2,
    spread: Vec2,
    lead: f32,
    footing: f32,
    /// On its way to a new subject, which may be outside the frame meanwhile.
    gliding: bool,
}

impl Camera {
    pub fn new(map: Vec2, subject: Vec2) -> Self {
        let half = STAGE.centre() * if FITTED_WIDTHS.contains(&map.x) { map.x / STAGE.max.x } else { 1.0 };
        let zero = Vec2::ZERO;
        let camera = Self {
            map,
            usual_half: half,
            half,
            previous_half: half,
            growth: zero,
            framing: None,
            centre: zero,
            previous: zero,
            velocity: zero,
            subject,
            spread: zero,
            lead: 0.0,
            footing: subject.y,
            gliding: false,
        };
        camera.cut_to(None)
    }

    /// For [`Self::cut_to`] to take in two players.
    pub fn spread_over(self, spread: Vec2) -> Self {
        Self { spread, ..self }
    }

    /// Already where this framing would bring it.
    pub fn cut_to(mut self, framing: Option<Framing>) -> Self {
        self.framing = framing;
        self.half = self.wanted_half();
        self.centre = self.confine(self.aim());
        Self { previous: self.centre, previous_half: self.half, ..self }
    }

    /// Takes up another framing without a cut.
    pub fn direct(&mut self, framing: Option<Framing>) {
        self.gliding |= self.framing.map(|it| it.region) != framing.map(|it| it.region);
        self.framing = framing;
    }

    /// Turns to something else without a cut.
    pub fn change_subject(&mut self, at: Vec2) {
        (self.subject, self.footing, self.lead, self.gliding) = (at, at.y, 0.0, true);
    }

    pub fn follow(&mut self, subject: CameraTarget) {
        let moved = subject.at - std::mem::replace(&mut self.subject, subject.at);
        self.spread = subject.spread;
        self.lead = (self.lead + moved.x * LEAD_PER_TILE).clamp(-LEAD, LEAD);
        let [above, below] = if subject.grounded { [0.0; 2] } else { AIR_SLACK };
        self.footing = self.footing.clamp(subject.at.y - below, subject.at.y + above);

        (self.previous, self.previous_half) = (self.centre, self.half);
        self.growth = spring(self.growth, self.wanted_half() - self.half, Vec2::splat(ZOOM_SETTLE));
        self.half += self.growth * TICK;
        self.half = self.holding(self.half, DIRECTED_MARGIN);
        self.velocity = spring(self.velocity, self.confine(self.aim()) - self.centre, SETTLE);
        let margin = match self.framing {
            Some(Framing { whole: Some(_), .. }) => Vec2::ZERO,
            Some(_) => DIRECTED_MARGIN,
            None => MARGIN.min(self.half / 2.0),
        };
        let reach = (self.half - margin - self.spread).max(Vec2::ZERO);
        let free = self.centre + self.velocity * TICK;
        let leashed = self.confine(free.clamp(subject.at - reach, subject.at + reach));
        self.gliding &= leashed != free;
        self.centre = if self.gliding { free } else { leashed };
        self.velocity = (self.centre - self.previous) / TICK;
    }

    pub fn subject(&self) -> Vec2 {
        self.subject
    }

    /// What it sees, `alpha` of the way through the last tick.
    pub fn frame(&self, alpha: f32) -> Rect {
        Rect::around(
            self.previous.lerp(self.centre, alpha),
            self.half + (self.previous_half - self.half) * (1.0 - alpha),
        )
    }

    /// How far this frame is to the right of the map's bottom left corner, and how far above it.
    pub fn travel(&self, frame: Rect) -> Vec2 {
        let limits = self.limits(self.usual_half);
        vec2(frame.centre().x - limits.min.x, limits.max.y - frame.centre().y)
    }

    /// Standing still, `amount` of the way from here to a wider picture about this centre.
    pub fn surveying(&self, centre: Vec2, amount: f32) -> Self {
        let (centre, half) = (self.centre.lerp(centre, amount), self.half.lerp(self.survey_half(), amount));
        Self { centre, previous: centre, half, previous_half: half, ..self.clone() }
    }

    /// Where that centre may be. It can always be where the subject is seen, even above the map.
    pub fn survey_limits(&self) -> Rect {
        let limits = self.limits(self.survey_half());
        Rect { min: limits.min.with_y(limits.min.y.min(self.subject.y + self.survey_half().y - 1.0)), ..limits }
    }

    fn survey_half(&self) -> Vec2 {
        let width = self.map.x.min(SURVEY_WIDTH).max(2.0 * self.half.x);
        STAGE.centre() * width / STAGE.max.x
    }

    fn aim(&self) -> Vec2 {
        let nearness = (self.half.x / self.usual_half.x).min(1.0);
        let following = vec2(self.subject.x + self.lead * nearness, self.footing - HEADROOM * nearness);
        self.framing.map_or(following, |framing| framing.whole.map_or(following, Rect::centre) + framing.lead)
    }

    fn wanted_half(&self) -> Vec2 {
        self.holding(self.directed_half(), PAIR_MARGIN)
    }

    /// The picture made large enough for both players and a margin, as far as that is inside the map.
    fn holding(&self, half: Vec2, margin: Vec2) -> Vec2 {
        if self.spread == Vec2::ZERO {
            return half;
        }
        let needed = (self.spread + margin).min(self.map / 2.0).max(self.spread + DIRECTED_MARGIN / 2.0);
        half * (needed / half).max_element().max(1.0)
    }

    fn directed_half(&self) -> Vec2 {
        let Some(Framing { whole, zoom, .. }) = self.framing else { return self.usual_half };
        let fitting = |area: Rect| STAGE.max.x * (area.size() / STAGE.max).max_element();
        let width = (whole.map_or(2.0 * self.usual_half.x, fitting) / zoom).clamp(WIDTHS[0], WIDTHS[1]);
        STAGE.centre() * width / STAGE.max.x
    }

    /// Where its centre may be, unless the subject leaves through the map's open top.
    fn limits(&self, half: Vec2) -> Rect {
        let map = self.map;
        let lowest = map.y + (half.y - map.y / 2.0).clamp(0.0, PLINTH) - half.y;
        Rect {
            min: vec2(half.x.min(map.x / 2.0), half.y.min(lowest)),
            max: vec2((map.x - half.x).max(map.x / 2.0), lowest),
        }
    }

    fn confine(&self, centre: Vec2) -> Vec2 {
        let limits = self.limits(self.half);
        let highest = limits.min.y.min(self.subject.y + self.half.y - 1.0);
        centre.clamp(vec2(limits.min.x, highest), limits.max)
    }
}

/// The next velocity of a critically damped spring, stepped implicitly so that it cannot overshoot.
fn spring(velocity: Vec2, error: Vec2, settle: Vec2) -> Vec2 {
    let pull = 2.0 / settle;
    (velocity + error * pull * pull * TICK) / (1.0 + pull * TICK).powf(2.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn contains(frame: Rect, point: Vec2) -> bool {
        frame.distance_to(point) == 0.0
    }

    #[test]
    fn it_looks_ahead_of_a_runner_without_a_jolt() {
        let (mut camera, mut at) = (Camera::new(vec2(200.0, 18.0), vec2(40.0, 14.0)), vec2(40.0, 14.0));
        for _ in 0..240 {
            let velocity = camera.velocity;
            at.x += 6.0 * TICK;
            camera.follow(CameraTarget::of_one(at, true));
            assert!(camera.velocity.distance(velocity) < 0.5);
        }
        assert!(camera.frame(1.0).centre().x > at.x + 1.0);
    }

    #[test]
    fn looking_round_starts_from_the_picture_and_reaches_every_corner_of_the_map() {
        for map in [vec2(200.0, 90.0), vec2(40.0, 18.0), vec2(20.0, 6.0)] {
            let camera = Camera::new(map, vec2(3.0, 4.0));
            let limits = camera.survey_limits();
            let seen = |centre, amount| camera.surveying(centre, amount).frame(0.5);
            assert_eq!(seen(limits.max, 0.0), camera.frame(1.0));
            assert!(
                contains(seen(limits.min, 1.0).grown(0.01), Vec2::ZERO)
                    && contains(seen(limits.max, 1.0).grown(0.01), map)
            );
        }
    }

    #[test]
    fn it_holds_two_players_however_they_part_and_closes_in_when_they_meet() {
        let (mut camera, first) = (Camera::new(vec2(200.0, 90.0), vec2(100.0, 60.0)), vec2(100.0, 60.0));
        let mut follow = |second: Vec2| {
            camera.follow(CameraTarget::of_one(first, true).joined_by(CameraTarget::of_one(second, false)));
            camera.frame(1.0)
        };
        for tick in 0..120 {
            let second = first + vec2(0.5, -0.25) * tick as f32;
            let frame = follow(second);
            assert!(contains(frame, first) && contains(frame, second), "on tick {tick}");
        }
        assert!((0..200).all(|_| contains(follow(Vec2::ZERO), first)), "past its widest it stays with the first");
        assert!((0..300).map(|_| follow(first)).last().unwrap().size().abs_diff_eq(STAGE.max, 0.01));
    }

    #[test]
    fn a_jump_does_not_move_it() {
        let mut camera = Camera::new(vec2(100.0, 100.0), vec2(50.0, 50.0));
        let before = camera.frame(1.0);
        for tick in 0..=45 {
            let rise = 2.5 * (1.0 - (tick as f32 / 22.5 - 1.0).powi(2));
            camera.follow(CameraTarget::of_one(vec2(50.0, 50.0 - rise), false));
        }
        assert_eq!(camera.frame(1.0), before);
    }

    #[test]
    fn it_keeps_its_size_its_subject_and_the_map_at_any_speed() {
        let map = vec2(4000.0, 1000.0);
        let mut camera = Camera::new(map, Vec2::ONE);
        for tick in 1..1000 {
            let at = vec2(tick as f32 * 4.0, tick as f32);
            camera.follow(CameraTarget::of_one(at, false));
            let frame = camera.frame(1.0);
            assert!(frame.size().abs_diff_eq(STAGE.max, 1e-3) && contains(frame, at));
            assert!(frame.min.cmpge(Vec2::ZERO).all() && frame.max.cmple(map).all());
        }
    }

    #[test]
    fn a_small_map_is_centred_on_a_plinth_and_holds_still() {
        let mut camera = Camera::new(vec2(20.0, 6.0), vec2(1.5, 4.3));
        (0..200).for_each(|_| camera.follow(CameraTarget::of_one(vec2(18.5, 1.0), true)));
        assert_eq!(camera.frame(1.0), Rect { min: vec2(-6.0, -9.0), max: vec2(26.0, 9.0) });
    }

    #[test]
    fn a_map_about_as_wide_as_the_stage_is_shown_from_wall_to_wall() {
        for width in [28.0, 30.0, 36.0] {
            let frame = Camera::new(vec2(width, 40.0), vec2(3.0, 20.0)).frame(1.0);
            assert_eq!((frame.min.x, frame.size()), (0.0, vec2(width, width * 9.0 / 16.0)));
        }
    }

    #[test]
    fn it_follows_out_of_the_open_top_and_comes_back() {
        let mut camera = Camera::new(vec2(32.0, 18.0), vec2(5.0, 14.0));
        let home = camera.frame(1.0);
        (0..100).for_each(|_| camera.follow(CameraTarget::of_one(vec2(5.0, -10.0), false)));
        assert!(contains(camera.frame(1.0), vec2(5.0, -10.0)));
        (0..300).for_each(|_| camera.follow(CameraTarget::of_one(vec2(5.0, 14.0), true)));
        assert!(camera.frame(1.0).min.abs_diff_eq(home.min, 0.01));
    }
}
