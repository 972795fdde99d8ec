//! How fast and how high something on legs goes.

use crate::game::config::MovementConfig;
use crate::game::physics::{FALL_SPEED, GRAVITY};

/// A held jump is lighter while it is slower than this share of its take-off speed.
const APEX_BAND: f32 = 0.2;
/// Feet that miss a ledge by this much still make it.
const LEDGE_FORGIVENESS: f32 = 0.15;

#[derive(Clone, Copy, Debug)]
pub struct Gait {
    pub speed: f32,
    pub ground_acceleration: f32,
    pub air_acceleration: f32,
    pub gravity: f32,
    pub fall_speed: f32,
    pub jump_speed: f32,
    pub apex_gravity: f32,
    pub release_gravity: f32,
    pub coyote_time: f32,
    pub jump_buffer: f32,
    pub corner_correction: f32,
    pub ledge_forgiveness: f32,
    /// 0 for something that cannot climb.
    pub climb_speed: f32,
    /// 0 for something that cannot push.
    pub push_speed: f32,
}

/// What the jump button is doing to a flight.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub enum Lift {
    /// Nothing: this is a fall, a bounce or a throw.
    #[default]
    None,
    Held,
    Released,
}

impl Gait {
    /// Gravity and take-off speed follow from the jump's height and time, which are what a level is built on.
    pub fn of_player(movement: &MovementConfig) -> Self {
        let speed_over_gravity = movement.jump_seconds / 2.0 / (1.0 - APEX_BAND + APEX_BAND / movement.apex_gravity);
        let jump_speed = 2.0 * movement.jump_height / speed_over_gravity / apex_gain(movement.apex_gravity);
        Self {
            speed: movement.run_speed,
            ground_acceleration: movement.ground_acceleration,
            air_acceleration: movement.air_acceleration,
            gravity: jump_speed / speed_over_gravity,
            fall_speed: movement.fall_speed,
            jump_speed,
            apex_gravity: movement.apex_gravity,
            release_gravity: movement.release_gravity,
            coyote_time: movement.coyote_time,
            jump_buffer: movement.jump_buffer,
            corner_correction: movement.corner_correction,
            ledge_forgiveness: LEDGE_FORGIVENESS,
            climb_speed: movement.climb_speed,
            push_speed: movement.push_speed,
        }
    }

    /// A creature under the player's control: the player's feel, with the creature's reach.
    pub fn of_possessed(movement: &MovementConfig, speed: f32, jump_height: f32) -> Self {
        let player = Self::of_player(movement);
        let jump_speed = player.speed_to_rise(jump_height / apex_gain(player.apex_gravity));
        Self { speed, jump_speed, climb_speed: 0.0, ledge_forgiveness: 0.0, ..player }
    }

    /// A creature left to itself. It reads no setting, so a tape is the same under every config.
    pub fn of_creature(speed: f32) -> Self {
        const AT_ONCE: f32 = 1e4;
        Self {
            speed,
            ground_acceleration: AT_ONCE,
            air_acceleration: 0.0,
            gravity: GRAVITY,
            fall_speed: FALL_SPEED,
            jump_speed: 0.0,
            apex_gravity: 1.0,
            release_gravity: 1.0,
            coyote_time: 0.0,
            jump_buffer: 0.0,
            corner_correction: 0.0,
            ledge_forgiveness: 0.0,
            climb_speed: 0.0,
            push_speed: 0.0,
        }
    }

    pub fn speed_to_rise(&self, height: f32) -> f32 {
        (2.0 * self.gravity * height.max(0.0)).sqrt()
    }

    /// Lets gravity act for `dt`, and gives the distance fallen.
    ///
    /// Each stretch of even gravity is integrated exactly, so a jump has the same shape at any rate of time.
    pub fn fall(&self, velocity: &mut f32, lift: Lift, mut dt: f32) -> f32 {
        let band = APEX_BAND * self.jump_speed;
        let mut distance = 0.0;
        while dt > 0.0 && *velocity < self.fall_speed {
            let (weight, until) = match lift {
                Lift::Held if *velocity < -band => (1.0, -band),
                Lift::Held if *velocity < band => (self.apex_gravity, band.min(self.fall_speed)),
                Lift::Released if *velocity < 0.0 => (self.release_gravity, 0.0),
                _ => (1.0, self.fall_speed),
            };
            let gravity = self.gravity * weight;
            let to_the_end = (until - *velocity) / gravity;
            let (time, end) = if to_the_end <= dt { (to_the_end, until) } else { (dt, *velocity + gravity * dt) };
            distance += (*velocity + end) / 2.0 * time;
            (*velocity, dt) = (end, dt - time);
        }
        *velocity = velocity.min(self.fall_speed);
        distance + *velocity * dt
    }
}

/// How many times higher the lighter apex makes a jump.
fn apex_gain(apex_gravity: f32) -> f32 {
    1.0 + APEX_BAND * APEX_BAND * (1.0 / apex_gravity - 1.0)
}
