/// Tiles a second, each second, for everything but a body under the player's control.
pub const GRAVITY: f32 = 50.0;
/// The fastest fall of the same things, in tiles a second.
pub const FALL_SPEED: f32 = 20.0;

/// The upward speed that rises this high under [`GRAVITY`].
pub fn launch_speed(height: f32) -> f32 {
    (2.0 * GRAVITY * height.max(0.0)).sqrt()
}
