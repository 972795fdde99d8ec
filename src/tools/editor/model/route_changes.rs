//! What edits to a level mean for the `.route` beside it, which gives cells by number and things by name.

use std::collections::BTreeMap;

use glam::IVec2;
use serde::{Deserialize, Serialize};

use crate::common::files::Source;
use crate::game::level::Level;
use crate::tools::solver::{Mention, Route};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct RouteChanges {
    /// How far every cell has moved.
    pub shift: IVec2,
    /// From old names to new.
    pub renames: BTreeMap<String, String>,
}

impl RouteChanges {
    pub fn followed_by(&self, later: &Self) -> Self {
        let mut renames = later.renames.clone();
        renames.retain(|old, _| !self.renames.values().any(|new| new == old));
        renames
            .extend(self.renames.iter().map(|(old, new)| (old.clone(), later.renames.get(new).unwrap_or(new).clone())));
        renames.retain(|old, new| old != new);
        Self { shift: self.shift + later.shift, renames }
    }

    /// What leads from `earlier` to this.
    pub fn since(&self, earlier: &Self) -> Self {
        let renames = earlier.renames.iter().map(|(old, new)| (new.clone(), old.clone())).collect();
        Self { shift: -earlier.shift, renames }.followed_by(self)
    }

    /// `level` is the one that the route was written for. All but the changed words stays as it is.
    pub fn applied_to(&self, route: &Source, level: &Level) -> String {
        let mut text = route.text.clone();
        for (span, mention) in Route::mentions(route, level).into_iter().rev() {
            let word = &route.text[span.clone()];
            let changed = match mention {
                Mention::X => moved(word, self.shift.x),
                Mention::Y => moved(word, self.shift.y),
                Mention::Name => self.renamed(word),
            };
            changed.into_iter().for_each(|word| text.replace_range(span.clone(), &word));
        }
        text
    }

    /// A name may be in quotes, and may go on to pick a copy or a shot, as in `gun#2/1`.
    fn renamed(&self, word: &str) -> Option<String> {
        let word = word.trim_matches('"');
        let (name, rest) = word.split_at(word.find(['#', '/']).unwrap_or(word.len()));
        let word = format!("{}{rest}", self.renames.get(name)?);
        let is_plain = word.chars().all(|letter| letter.is_alphanumeric() || "_-#/*".contains(letter));
        Some(if is_plain { word } else { format!("\"{word}\"") })
    }
}

/// With as many decimals as it had.
fn moved(number: &str, by: i32) -> Option<String> {
    let decimals = number.split_once('.').map_or(0, |(_, decimals)| decimals.len());
    let moved = number.parse::<f64>().ok().filter(|_| by != 0)? + f64::from(by);
    Some(format!("{moved:.decimals$}"))
}
