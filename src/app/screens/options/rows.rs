//! What is on each page of the options.

use strum::{EnumCount, IntoEnumIterator, IntoStaticStr, VariantArray};

use crate::common::words::capitalised;
use crate::game::config::{Action, Analogue, Bindings, Config, Quality};

#[derive(Clone, Copy, Debug, Default, PartialEq, EnumCount, IntoStaticStr, VariantArray)]
pub enum OptionsPage {
    #[default]
    General,
    Accessibility,
    Keyboard,
    Gamepad,
    #[strum(serialize = "Player 2")]
    SecondKeys,
}

pub struct OptionRow {
    pub name: String,
    /// One line, shown while the row is chosen.
    pub about: &'static str,
    pub kind: OptionWidget,
}

pub enum OptionWidget {
    /// Its two states' names, off first.
    Switch([&'static str; 2], fn(&Config) -> bool, fn(&mut Config)),
    Dial(OptionDial),
    Binding(Action),
    Reset(fn(&mut Config)),
}

/// A number that is chosen from a list of notches.
pub struct OptionDial {
    notches: Vec<f32>,
    get: fn(&Config) -> f32,
    set: fn(&mut Config, f32),
    spell: fn(f32) -> String,
}

impl OptionDial {
    pub fn text(&self, config: &Config) -> String {
        (self.spell)((self.get)(config))
    }

    /// How far along its notches it is, from 0 to 1.
    pub fn share(&self, config: &Config) -> f32 {
        let last = self.notches.len() - 1;
        self.notches.partition_point(|&notch| notch < (self.get)(config)).min(last) as f32 / last as f32
    }

    pub fn set_share(&self, config: &mut Config, share: f32) {
        (self.set)(config, self.notches[(share.clamp(0.0, 1.0) * (self.notches.len() - 1) as f32).round() as usize]);
    }

    /// To the next notch that way, since the file may hold a value between two of them, or beyond them all.
    pub fn step(&self, config: &mut Config, direction: i32) {
        let (now, mut notches) = ((self.get)(config), self.notches.iter().copied());
        let next = if direction > 0 { notches.find(|&notch| notch > now) } else { notches.rfind(|&notch| notch < now) };
        (self.set)(config, next.unwrap_or(now));
    }
}

fn percent(share: f32) -> String {
    format!("{:.0}%", share * 100.0)
}

fn multiple(factor: f32) -> String {
    format!("{factor}×")
}

fn twentieths(range: std::ops::RangeInclusive<u8>) -> Vec<f32> {
    range.map(|step| f32::from(step) / 20.0).collect()
}

/// A dial for this field of the config.
macro_rules! dial {
    ($($field:ident).+, $notches:expr, $spell:expr) => {
        OptionWidget::Dial(OptionDial {
            notches: $notches.into(),
            get: |config| config.$($field).+.into(),
            set: |config, value| config.$($field).+ = value as _,
            spell: $spell,
        })
    };
}

macro_rules! switch {
    ($($field:ident).+, $names:expr) => {
        OptionWidget::Switch($names, |config| config.$($field).+, |config| config.$($field).+ ^= true)
    };
}

const OFF_ON: [&str; 2] = ["Off", "On"];

impl OptionsPage {
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn rows(self) -> Vec<OptionRow> {
        let (bindings, rest) = match self {
            Self::General => (false, general()),
            Self::Accessibility => (false, accessibility()),
            Self::Keyboard => {
                (true, vec![row(RESET, "", OptionWidget::Reset(|config| config.keys = Bindings::default()))])
            }
            Self::Gamepad => (true, gamepad()),
            Self::SecondKeys => {
                let about = "These keys are the second player's when two share a keyboard.";
                (true, vec![row(RESET, about, OptionWidget::Reset(|config| config.keys2 = Bindings::default()))])
            }
        };
        Action::iter()
            .filter(|action| bindings && (self != Self::SecondKeys || action.is_personal()))
            .map(binding)
            .chain(rest)
            .collect()
    }
}

const RESET: &str = "Restore the defaults";

fn row(name: &str, about: &'static str, kind: OptionWidget) -> OptionRow {
    OptionRow { name: name.to_owned(), about, kind }
}

fn general() -> Vec<OptionRow> {
    let quality = OptionWidget::Switch(
        ["Low", "High"],
        |config| config.video.quality == Quality::High,
        |config| {
            config.video.quality = if config.video.quality == Quality::High { Quality::Low } else { Quality::High }
        },
    );
    let cap = dial!(video.frame_cap, [30.0, 60.0, 90.0, 120.0, 144.0, 250.0, 360.0], |cap| cap.to_string());
    vec![
        row("Music", "", dial!(audio.music, twentieths(0..=20), percent)),
        row("Effects", "", dial!(audio.effects, twentieths(0..=20), percent)),
        row("Fullscreen", "", switch!(video.fullscreen, OFF_ON)),
        row("Quality", "Low is for machines without a graphics card.", quality),
        row("Frame cap", "The most frames a second. The game itself always runs at the same rate.", cap),
        row(
            "Keep recordings",
            "Of recent runs, for playtests and crashes. They never leave this disk.",
            switch!(playtests.keep, OFF_ON),
        ),
    ]
}

fn accessibility() -> Vec<OptionRow> {
    let window = dial!(rewind.window, [5.0, 10.0, 15.0, 20.0, 30.0, 60.0, 120.0, 300.0, 600.0], |it| format!("{it} s"));
    vec![
        row(
            "Rewind",
            "Toggled, one press starts a rewind and the next ends it.",
            switch!(accessibility.rewind_toggles, ["Hold", "Toggle"]),
        ),
        row(
            "Game speed",
            "Slows everything down. Jumps and puzzles stay exactly the same.",
            dial!(accessibility.game_speed, twentieths(10..=20), percent),
        ),
        row("Rewind window", "How much can be undone, except where a puzzle depends on it.", window),
        row(
            "Text size",
            "Of signs, hints, stories and other text to read.",
            dial!(accessibility.text_size, [1.0, 1.1, 1.2, 1.3, 1.4, 1.5], percent),
        ),
        row(
            "Power scenes",
            "Shows each new power when you gain it. The pause menu can always show it.",
            switch!(accessibility.power_scenes, OFF_ON),
        ),
        row("Screen shake", "", switch!(accessibility.shake, OFF_ON)),
        row(
            "Flashes",
            "Off leaves out flashes, colour fringes and crackling arcs.",
            switch!(accessibility.flashes, OFF_ON),
        ),
        row(
            "Open everything",
            "No level or gate is locked. Those that you enter stay open.",
            switch!(accessibility.open_everything, OFF_ON),
        ),
    ]
}

fn gamepad() -> Vec<OptionRow> {
    let slowest = dial!(analogue.slowest_rewind, [0.1, 0.25, 0.5, 0.75, 1.0], multiple);
    let fastest = dial!(analogue.fastest_rewind, [1.0, 1.5, 2.0, 3.0, 4.0, 6.0, 8.0], multiple);
    vec![
        row(
            "Dead zone",
            "How far a stick moves before it counts.",
            dial!(analogue.dead_zone, twentieths(1..=16), percent),
        ),
        row("Slowest rewind", "At a trigger's lightest touch.", slowest),
        row("Fastest rewind", "At a trigger's full pull.", fastest),
        row(
            RESET,
            "",
            OptionWidget::Reset(|config| (config.pad, config.analogue) = (Bindings::default(), Analogue::default())),
        ),
    ]
}

fn binding(action: Action) -> OptionRow {
    let about = match action {
        Action::Up => "Climbs. In a rewind, steps towards forwards.",
        Action::Down => "Climbs down. In a rewind, steps towards 8× back.",
        Action::Use => "Pulls a lever.",
        Action::Restart => "Held briefly.",
        Action::GoBack => "Goes back further than a rewind can, to any moment of this visit.",
        Action::Look => "Looks round the level while time waits.",
        Action::Debug => "The overlay that shows what is recorded.",
        Action::Editor => "Edits the level that is being played.",
        Action::Tuner => "The panel that tunes the curves of rewind, freeze and recall.",
        _ => "",
    };
    OptionRow { name: capitalised(&action.name().replace('_', " ")), about, kind: OptionWidget::Binding(action) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_notch_and_switch_saves_to_a_config_that_loads_the_same() {
        let folder = tempfile::tempdir().unwrap();
        let (path, mut config) = (folder.path().join("config.toml"), Config::default());
        // Its default is its lowest notch.
        config.accessibility.text_size = 1.2;
        for direction in [-1, 1] {
            let before = config.clone();
            for row in OptionsPage::VARIANTS.iter().copied().flat_map(OptionsPage::rows) {
                let untouched = config.clone();
                match row.kind {
                    OptionWidget::Switch(_, _, flip) => flip(&mut config),
                    OptionWidget::Dial(dial) => (0..30).for_each(|_| dial.step(&mut config, direction)),
                    OptionWidget::Binding(_) | OptionWidget::Reset(_) => continue,
                }
                assert_ne!(config, untouched, "{}", row.name);
            }
            config.save_changes(&before, &path).unwrap();
            assert_eq!(Config::load(&path).unwrap(), config);
        }
    }

    #[test]
    fn a_value_from_the_file_steps_to_the_nearest_notch_that_way() {
        let OptionWidget::Dial(window) = accessibility().remove(2).kind else { panic!("the window is the third row") };
        for (from, direction, to) in [(12.0, 1, 15.0), (12.0, -1, 10.0), (3600.0, 1, 3600.0), (3600.0, -1, 600.0)] {
            let mut config = Config::default();
            config.rewind.window = from;
            window.step(&mut config, direction);
            assert_eq!(config.rewind.window, to);
        }
    }
}
