//! Follows each rope's `holds` to the body that it means.

use std::collections::BTreeMap;

use toml::Spanned;

use super::Thing;
use super::spec::Property;
use crate::common::files::{Diagnostic, Source};

/// `holds` gives each thing's key, if it has one.
pub fn tie_ropes<'a>(
    things: &mut [Thing],
    holds: impl Iterator<Item = Option<&'a Spanned<String>>>,
    source: &Source,
) -> Result<(), Diagnostic> {
    let mut loads: BTreeMap<String, Vec<usize>> = BTreeMap::new();
    for (index, thing) in things.iter().enumerate().filter(|(_, thing)| thing.spec.is(Property::Hangs)) {
        loads.entry(thing.name.clone()).or_default().push(index);
    }
    for (rope, name) in holds.enumerate().filter_map(|(rope, name)| Some((rope, name?))) {
        let refusal = |cause: String| source.diagnostic(name.span(), cause);
        let load = match loads.get(name.get_ref()).map(Vec::as_slice) {
            Some(&[load]) => load,
            Some(_) => return Err(refusal(format!("more than one kind of body is called `{name}`"))),
            None if loads.contains_key(&format!("{name}#1")) => {
                let help = format!("give the one that it holds a table of its own, or number it, as in `{name}#1`");
                return Err(refusal(format!("`{name}` is drawn more than once, and a rope holds one thing")).help(help));
            }
            None => {
                let dangling = refusal(format!("no crate, ball or plank is called `{name}`"));
                return Err(dangling.suggest(name.get_ref(), loads.keys().map(String::as_str)));
            }
        };
        if things[rope].clock != things[load].clock {
            let cause = format!("this rope and `{name}` are on different clocks");
            return Err(refusal(cause).help("things that are joined share a clock, so give both the same `clock`"));
        }
        things[rope].holds = Some(load);
        things[load].rate = things[load].rate.min(things[rope].rate);
    }
    Ok(())
}
