//! Medals, whose times follow from the author's.

use strum::{EnumIter, IntoEnumIterator, IntoStaticStr};

use crate::game::time::TICKS_PER_SECOND;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Medal {
    Bronze,
    Silver,
    Gold,
}

impl Medal {
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// The slowest time that wins it, in ticks. It is a whole number of seconds.
    pub fn target(self, author: u32) -> u32 {
        let (percent, spare_seconds) = match self {
            Self::Gold => (110, 1),
            Self::Silver => (140, 2),
            Self::Bronze => (200, 3),
        };
        let seconds = (u64::from(author) * percent).div_ceil(100 * u64::from(TICKS_PER_SECOND)) as u32;
        (seconds + spare_seconds).saturating_mul(TICKS_PER_SECOND)
    }

    /// The best that this time wins.
    pub fn won(ticks: u32, author: u32) -> Option<Self> {
        Self::iter().rfind(|medal| ticks <= medal.target(author))
    }
}
