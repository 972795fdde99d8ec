use crate::common::files::bounds::Pair;

/// What the rest of the program may ask of any kind's keys.
pub trait Keys {
    /// The points that it travels through, as offsets from where it is drawn.
    fn path(&self) -> &[Pair] {
        &[]
    }
}
