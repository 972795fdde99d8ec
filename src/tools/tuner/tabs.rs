//! The curves and numbers that the tuner offers, and where play is along each curve.

use std::ops::RangeInclusive;

use crate::common::easing::Ramp;
use crate::game::config::Config;
use crate::game::level::Power;
use crate::game::sim::Sim;
use crate::game::time::{Motion, seconds, ticks};

/// One power's tab.
pub struct TunerTab {
    pub power: Power,
    pub title: &'static str,
    pub ramps: &'static [TunerCurve],
    pub sliders: &'static [TunerSlider],
    /// Copies this power's settings from the second config into the first.
    pub copy: fn(&mut Config, &Config),
}

pub struct TunerCurve {
    pub title: &'static str,
    /// What its height means.
    pub height: &'static str,
    /// The config's table for it.
    pub key: &'static str,
    pub ramp: fn(&mut Config) -> &mut Ramp,
    /// The seconds since it began, if it is under way or has been held at its end.
    pub elapsed: fn(&Sim) -> Option<f32>,
}

/// A slider, whose range lies within the loader's.
pub struct TunerSlider {
    pub title: &'static str,
    pub unit: &'static str,
    pub range: RangeInclusive<f32>,
    /// The config's dotted key for it.
    pub key: &'static str,
    pub value: fn(&mut Config) -> &mut f32,
}

pub const RAMP_SECONDS: RangeInclusive<f32> = 0.0..=3.0;

pub static TABS: [TunerTab; 3] = [
    TunerTab {
        power: Power::Rewind,
        title: "Rewind",
        ramps: &[
            TunerCurve {
                title: "Start",
                height: "speed backwards",
                key: "rewind.start",
                ramp: |config| &mut config.rewind.start,
                elapsed: |sim| match sim.playhead().motion() {
                    Motion::Rewinding { elapsed, .. } => Some(seconds(elapsed)),
                    _ => None,
                },
            },
            TunerCurve {
                title: "End",
                height: "speed forwards",
                key: "rewind.end",
                ramp: |config| &mut config.rewind.end,
                elapsed: |sim| match sim.playhead().motion() {
                    Motion::Resuming { elapsed } => Some(seconds(elapsed)),
                    _ => None,
                },
            },
        ],
        sliders: &[
            TunerSlider {
                title: "Window",
                unit: " s",
                range: 1.0..=3600.0,
                key: "rewind.window",
                value: |config| &mut config.rewind.window,
            },
            TunerSlider {
                title: "Speed",
                unit: "×",
                range: 0.1..=10.0,
                key: "rewind.speed",
                value: |config| &mut config.rewind.speed,
            },
        ],
        copy: |to, from| to.rewind = from.rewind.clone(),
    },
    TunerTab {
        power: Power::Freeze,
        title: "Freeze",
        ramps: &[
            TunerCurve {
                title: "Start",
                height: "how frozen",
                key: "freeze.start",
                ramp: |config| &mut config.freeze.start,
                elapsed: |sim| {
                    let dilation = sim.world().shared.dilation;
                    dilation.is_freezing().then(|| dilation.along_ramp().unwrap_or(f32::INFINITY))
                },
            },
            TunerCurve {
                title: "End",
                height: "how thawed",
                key: "freeze.end",
                ramp: |config| &mut config.freeze.end,
                elapsed: |sim| Some(sim.world().shared.dilation).filter(|it| !it.is_freezing())?.along_ramp(),
            },
        ],
        sliders: &[
            TunerSlider {
                title: "World speed",
                unit: "×",
                range: 0.0..=1.0,
                key: "freeze.scale",
                value: |config| &mut config.freeze.scale,
            },
            TunerSlider {
                title: "Music floor",
                unit: "×",
                range: 0.0..=1.0,
                key: "freeze.music_floor",
                value: |config| &mut config.freeze.music_floor,
            },
        ],
        copy: |to, from| to.freeze = from.freeze.clone(),
    },
    TunerTab {
        power: Power::Recall,
        title: "Recall",
        ramps: &[TunerCurve {
            title: "Flight",
            height: "path flown",
            key: "recall.flight",
            ramp: |config| &mut config.recall.flight,
            elapsed: |sim| {
                let flight = sim.player().1.recall.flight?;
                Some(seconds(flight.elapsed.saturating_sub(ticks(sim.config().recall.hold))))
            },
        }],
        sliders: &[
            TunerSlider {
                title: "Goes back",
                unit: " s",
                range: 0.5..=60.0,
                key: "recall.seconds",
                value: |config| &mut config.recall.seconds,
            },
            TunerSlider {
                title: "Cooldown",
                unit: " s",
                range: 0.0..=10.0,
                key: "recall.cooldown",
                value: |config| &mut config.recall.cooldown,
            },
            TunerSlider {
                title: "Hold",
                unit: " s",
                range: 0.0..=1.0,
                key: "recall.hold",
                value: |config| &mut config.recall.hold,
            },
            TunerSlider {
                title: "World speed",
                unit: "×",
                range: 0.0..=1.0,
                key: "recall.world_rate",
                value: |config| &mut config.recall.world_rate,
            },
            TunerSlider {
                title: "Recovery",
                unit: "",
                range: 0.0..=1.0,
                key: "recall.recovery",
                value: |config| &mut config.recall.recovery,
            },
        ],
        copy: |to, from| to.recall = from.recall.clone(),
    },
];

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::common::files::Source;
    use crate::game::input::{AxisValue, Button, Input};
    use crate::game::level::Level;

    #[test]
    fn both_ends_of_every_slider_load() {
        for end in [RangeInclusive::<f32>::start, RangeInclusive::end] {
            let mut config = Config::default();
            for tab in &TABS {
                tab.sliders.iter().for_each(|setting| *(setting.value)(&mut config) = *end(&setting.range));
                tab.ramps.iter().for_each(|it| (it.ramp)(&mut config).seconds = *end(&RAMP_SECONDS));
            }
            let text = toml::to_string(&config).unwrap();
            assert_eq!(Config::default().overlaid(&Source::new("config.toml", &text)), Ok(config));
        }
    }

    #[test]
    fn a_level_can_pin_each_setting_by_its_key() {
        let pinning = |key: &str| Level::parse(&Source::new("room.toml", &format!("map = '@'\n{key} = 0.875"))).ok();
        for tab in &TABS {
            for slider in tab.sliders.iter().filter(|slider| slider.range.contains(&0.875)) {
                let pinned = pinning(slider.key).unwrap().pinned.over(&Arc::default());
                assert_eq!(*(slider.value)(&mut Config::clone(&pinned)), 0.875, "{}", slider.key);
            }
            for curve in tab.ramps {
                let pinned = pinning(&format!("{}.seconds", curve.key)).unwrap().pinned.over(&Arc::default());
                assert_eq!((curve.ramp)(&mut Config::clone(&pinned)).seconds, 0.875, "{}", curve.key);
            }
        }
    }

    #[test]
    fn each_playhead_is_where_the_simulation_is() {
        let text =
            "powers = ['rewind', 'freeze', 'recall']\nmap = '''\n.\n@...................\n####################'''";
        let mut sim = Sim::new(Arc::new(Level::parse(&Source::new("room.toml", text)).unwrap()), Arc::default());
        // Which curve is under way after holding these buttons, and how high the playhead is on it.
        let mut height_after = |held: &[Button], ticks, (tab, ramp): (usize, usize)| {
            let input = Input { move_x: AxisValue::new(1.0), held: held.iter().copied().collect(), ..Input::default() };
            (0..ticks).for_each(|_| sim.tick(input));
            let tunable = &TABS[tab].ramps[ramp];
            ((tunable.elapsed)(&sim).map(|elapsed| (tunable.ramp)(&mut Config::default()).at(elapsed)), sim.clone())
        };
        let is_near = |height: Option<f32>, truth: f32| truth > 0.0 && (height.unwrap() - truth).abs() < 1e-4;
        assert_eq!(height_after(&[], 60, (0, 0)).0, None);
        let (height, sim) = height_after(&[Button::Rewind], 6, (0, 0));
        assert!(is_near(height, -sim.playhead().velocity()));
        let (height, sim) = height_after(&[], 6, (0, 1));
        assert!(is_near(height, sim.playhead().velocity()));
        let (height, sim) = height_after(&[Button::Freeze], 12, (1, 0));
        assert!(is_near(height, 1.0 - sim.dilation()));
        assert_eq!(height_after(&[], 40, (1, 0)).0, Some(1.0));
        let (height, sim) = height_after(&[Button::Freeze], 12, (1, 1));
        assert!(is_near(height, sim.dilation()));
        let (height, sim) = height_after(&[Button::Recall], 30, (2, 0));
        let flight = sim.player().1.recall.flight.unwrap();
        let flown = f64::from(flight.trail.newest) - flight.frame(&sim.config().recall);
        assert!(is_near(height, flown as f32 / (flight.trail.newest - flight.trail.oldest) as f32));
    }
}
