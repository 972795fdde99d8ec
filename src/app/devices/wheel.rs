//! Turns a wheel's or a trackpad's stream of small movements into steps through a menu.

use crate::ui::controls::Nav;

/// After this many seconds of stillness a movement is a new gesture.
const REST: f32 = 0.3;

#[derive(Default)]
pub struct WheelSteps {
    /// The gesture so far: its direction, the notches since its last step, and how long it has been still.
    gesture: Option<(Nav, f32, f32)>,
}

impl WheelSteps {
    pub fn age(&mut self, seconds: f32) {
        self.gesture = self.gesture.map(|(way, sum, still)| (way, sum, still + seconds)).filter(|it| it.2 < REST);
    }

    /// A gesture steps as it begins, since a notch turned slowly may be reported as a small part of one.
    pub fn turn(&mut self, notches: f32) -> Option<Nav> {
        let way = (notches != 0.0).then_some(if notches > 0.0 { Nav::Up } else { Nav::Down })?;
        let sum = self.gesture.filter(|gesture| gesture.0 == way).map_or(1.0, |(_, sum, _)| sum + notches.abs());
        self.gesture = Some((way, sum.fract(), 0.0));
        (sum >= 1.0).then_some(way)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn steps(wheel: &mut WheelSteps, events: usize, notches: f32) -> usize {
        let turn = |_| {
            wheel.age(0.01);
            wheel.turn(notches)
        };
        (0..events).filter_map(turn).count()
    }

    #[test]
    fn a_wheel_steps_at_each_notch_and_a_trackpad_as_far_as_it_is_moved() {
        let wheel = &mut WheelSteps::default();
        assert_eq!(steps(wheel, 5, 1.0), 5);
        assert_eq!(steps(wheel, 48, -0.0625), 3);
        assert_eq!(steps(wheel, 9, 0.0), 0);
    }

    #[test]
    fn the_least_movement_after_a_rest_is_a_step() {
        let wheel = &mut WheelSteps::default();
        assert_eq!((wheel.turn(0.03), wheel.turn(0.03)), (Some(Nav::Up), None));
        wheel.age(1.0);
        assert_eq!(wheel.turn(0.03), Some(Nav::Up));
    }
}
