//! What holds and loads the bodies of a group.

use glam::Vec2;

/// `body` is an index into the group, and `along` is measured from the body's centre along its length.
#[derive(Clone, Debug, Default)]
pub struct Joints {
    pub pins: Vec<Pin>,
    pub tethers: Vec<Tether>,
    pub loads: Vec<Load>,
}

#[derive(Clone, Copy, Debug)]
pub struct Pin {
    pub body: usize,
    pub at: Vec2,
    pub along: f32,
    /// Its least and greatest angle.
    pub stops: Option<[f32; 2]>,
}

#[derive(Clone, Copy, Debug)]
pub struct Tether {
    pub body: usize,
    pub anchor: Vec2,
    pub along: f32,
    pub length: f32,
    /// Its anchor is being carried, so what it is stretched by is motion to pass on, and not error.
    pub hauls: bool,
}

/// Someone who stands on a body, and weighs as much as a crate.
#[derive(Clone, Copy, Debug)]
pub struct Load {
    pub body: usize,
    pub along: f32,
    /// How fast they were falling, if they have just landed.
    pub landing: Option<f32>,
}
