//! What screens are drawn with: menus, lists, cards and smaller pieces.

mod card;
mod list;
mod menu;
mod pieces;

pub use card::Card;
pub use list::{ListPanel, ListRow, RowEnd};
pub use menu::{Menu, MenuAction, MenuLayout};
pub use pieces::*;
