//! egui-miniquad has no switch for its browser opener, which brings 35 crates of URL parsing and Unicode tables.
//! The game shows no link, so `Cargo.toml` patches this in instead.

pub fn link_open(_url: &str, _new_tab: bool) {}
