//! What the options remember, and where their parts are. Both steering and drawing read it.

use glam::{Vec2, vec2};
use strum::EnumCount;

use super::rows::{OptionRow, OptionsPage};
use crate::common::geometry::Rect;
use crate::ui::widgets::{MIDDLE, Menu, MenuLayout};

pub const PANEL: Rect = Rect { min: vec2(220.0, 44.0), max: vec2(1060.0, 662.0) };
const TABS: Vec2 = vec2(156.0, 44.0);
const TABS_Y: f32 = 164.0;
const ROW: Vec2 = vec2(720.0, 44.0);
const MAX_ROWS: usize = 9;
pub const LIST: MenuLayout = MenuLayout::column(vec2(MIDDLE, 222.0), ROW, MAX_ROWS);
/// A dial's track runs between these.
pub const TRACK: [f32; 2] = [680.0, 890.0];
/// The middle of each of an action's bindings.
pub const SLOTS: [f32; 2] = [740.0, 890.0];

pub struct Options {
    pub(super) page: OptionsPage,
    pub(super) rows: Vec<OptionRow>,
    pub(super) menu: Menu,
    /// Whether the choice is on the tabs, above the list.
    pub(super) on_tabs: bool,
    pub(super) slot: usize,
    /// How much longer it waits for the chosen slot's new binding.
    pub(super) listening: Option<f32>,
    /// The row of the dial that the mouse has hold of.
    pub(super) dragging: Option<usize>,
    /// The panel's lower edge, which glides to fit the page.
    pub(super) bottom: f32,
}

pub fn bottom_for(rows: &[OptionRow]) -> f32 {
    PANEL.max.y - ROW.y * MAX_ROWS.saturating_sub(rows.len()) as f32
}

pub fn tab_area(page: OptionsPage) -> Rect {
    let place = page as usize as f32 - (OptionsPage::COUNT - 1) as f32 / 2.0;
    Rect::around(vec2(MIDDLE + place * TABS.x, TABS_Y), TABS / 2.0)
}
