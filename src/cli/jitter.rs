//! `verify --jitter`: whether a person could play a solution.

use std::sync::Arc;

use crate::common::easing::{Curve, Ramp};
use crate::game::config::Config;
use crate::game::input::Button;
use crate::game::sim::Sim;
use crate::game::time::seconds;
use crate::tools::solver::{Failure, JitteredPlayer, Script};

#[derive(clap::Args)]
pub struct JitterArgs {
    /// Play each solution this many times
    #[arg(long, value_name = "N", default_value_t = Self::USUAL.trials, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    trials: u32,
    /// Move each press by up to this many ticks either way
    #[arg(long, value_name = "TICKS", default_value_t = Self::USUAL.slip, value_parser = clap::value_parser!(u32).range(0..=60))]
    slip: u32,
    /// Fail a solution that works less often than this
    #[arg(long, value_name = "PERCENT", default_value_t = Self::USUAL.at_least, value_parser = clap::value_parser!(u32).range(0..=100))]
    at_least: u32,
}

impl JitterArgs {
    pub const USUAL: Self = Self { trials: 100, slip: 3, at_least: 80 };

    /// Says how a solution fares, as an error if that is not well enough.
    pub fn judge(&self, start: &Sim, script: &Script) -> Result<String, String> {
        let player =
            JitteredPlayer::learn(start, script).ok_or("it works only with the changes of settings that it records")?;
        let failures = player.run_trials(start, self.slip, 0..self.trials.into());
        let worked = self.trials - failures.iter().map(|failure| failure.trials as u32).sum::<u32>();
        let mut account = format!("works {worked} of {} times with presses up to {} ticks off", self.trials, self.slip);
        for Failure { tick, pos, trials } in failures.iter().take(3) {
            account += &format!(
                "; {trials} astray at tick {tick} ({:.1} s), near ({:.1}, {:.1})",
                seconds(*tick),
                pos.x,
                pos.y
            );
        }
        let mut is_fine = worked * 100 >= self.at_least * self.trials;
        if script.changes.iter().any(|(_, input)| input.held().has(Button::Rewind)) {
            let fails = |(name, config)| {
                let mut start = start.clone();
                start.set_config(Arc::new(config));
                player
                    .play(&start, 0, 0)
                    .err()
                    .map(|tick| format!("; with {name} rewind curves it goes astray at tick {tick}"))
            };
            let failed: String = retunings(start.config()).into_iter().filter_map(fails).collect();
            is_fine &= failed.is_empty();
            account += if failed.is_empty() { "; survives other rewind curves" } else { &failed };
        }
        if is_fine { Ok(account) } else { Err(account) }
    }
}

fn retunings(config: &Config) -> [(&'static str, Config); 3] {
    let retuned = |change: &dyn Fn(&mut Ramp)| {
        let mut config = config.clone();
        [&mut config.rewind.start, &mut config.rewind.end].into_iter().for_each(change);
        config
    };
    [
        ("shorter", retuned(&|ramp| ramp.seconds *= 0.5)),
        ("longer", retuned(&|ramp| ramp.seconds *= 1.5)),
        ("linear", retuned(&|ramp| ramp.curve = Curve::Linear)),
    ]
}
