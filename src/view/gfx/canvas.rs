//! One frame's quads, in drawing order, gathered into as few draw calls as their pictures allow.

use glam::{UVec2, Vec2, Vec3, vec2};

use super::glyphs::Glyphs;
use super::shaping::ShapedLines;
use super::{Colour, Picture};
use crate::common::geometry::Rect;

/// The interface is laid out in these units, whatever the window's size.
pub const UI_SIZE: Vec2 = vec2(1280.0, 720.0);

#[derive(Clone, Copy, Debug)]
pub struct Corner {
    pub position: Vec2,
    pub uv: Vec2,
    pub colour: Colour,
}

#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)]
pub struct Vertex {
    /// In pixels from the stage's top left.
    pub position: Vec2,
    pub uv: Vec2,
    pub colour: [u8; 4],
    /// The tone's `graded`, `mono`, `flat` and `shaded`.
    pub tone: [u8; 4],
    pub veil: [u8; 4],
}

/// A run of quads from one picture, which is one draw call.
#[derive(Clone, Copy, Debug)]
pub(super) struct Batch {
    pub picture: Picture,
    pub first_quad: usize,
    pub quads: usize,
    /// Whether any of them is drained of colour or made a silhouette.
    pub recoloured: bool,
}

/// What is done to everything that is drawn while it is set. Each amount is from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tone {
    pub tint: Colour,
    /// Adds light in place of covering.
    pub glow: f32,
    /// How much of the frame's grade it takes.
    pub graded: f32,
    /// Drains the picture's own colours, so that it takes the tint's.
    pub mono: f32,
    /// Makes the picture a silhouette in the tint's colour.
    pub flat: f32,
    /// How much of the frame's vignette it takes.
    pub shaded: f32,
    /// Washes the picture towards a colour, by that colour's opacity, as the air does to what is far away.
    pub veil: Colour,
}

impl Tone {
    pub const PLAIN: Self =
        Self { tint: Colour::WHITE, glow: 0.0, graded: 0.0, mono: 0.0, flat: 0.0, shaded: 0.0, veil: Colour::CLEAR };
    pub const SCENE: Self = Self { graded: 1.0, shaded: 1.0, ..Self::PLAIN };
}

/// Maps brightness onto a ramp between two colours. Each sprite does this for itself, so it costs no extra pass.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Grade {
    pub strength: f32,
    pub dark: Vec3,
    pub light: Vec3,
    /// How much the corners are darkened.
    pub vignette: f32,
}

/// Bends the picture, at the cost of a second pass. Lengths are fractions of the stage's width.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Distortion {
    pub lens_centre: Vec2,
    pub lens_radius: f32,
    pub lens_strength: f32,
    /// What the blur and the fringes spread from.
    pub focus: Vec2,
    pub blur: f32,
    pub fringe: f32,
    pub wave_centre: Vec2,
    pub wave_radius: f32,
    pub wave_strength: f32,
}

pub struct Canvas {
    /// The largest 16:9 part of the window, in pixels. Nothing is drawn outside it.
    pub(super) stage: Rect,
    /// A point is at `(point - origin) * scale` pixels on the stage.
    origin: Vec2,
    scale: Vec2,
    tone: Tone,
    pub grade: Grade,
    /// The player's text size, from 1 up. Only text that asks for it grows.
    pub text_scale: f32,
    pub(super) vertices: Vec<Vertex>,
    pub(super) batches: Vec<Batch>,
    /// With the number of batches that pass through it.
    pub(super) distortion: Option<(Distortion, usize)>,
    pub(super) lines: ShapedLines,
    pub(super) glyphs: Glyphs,
}

impl Default for Canvas {
    fn default() -> Self {
        Self {
            stage: Rect { min: Vec2::ZERO, max: UI_SIZE },
            origin: Vec2::ZERO,
            scale: Vec2::ONE,
            tone: Tone::PLAIN,
            grade: Grade::default(),
            text_scale: 1.0,
            vertices: Vec::new(),
            batches: Vec::new(),
            distortion: None,
            lines: ShapedLines::default(),
            glyphs: Glyphs::default(),
        }
    }
}

impl Canvas {
    /// Starts an empty frame for a window of this many pixels, in the interface's units.
    pub fn begin(&mut self, window: UVec2) {
        let window = window.max(UVec2::ONE).as_vec2();
        let size = (UI_SIZE * (window / UI_SIZE).min_element()).round().max(Vec2::ONE);
        self.begin_on(((window - size) / 2.0).floor(), size);
    }

    /// Starts a frame that leaves no bars, for a picture whose shape is 16:9 only to the nearest pixel.
    pub fn begin_filling(&mut self, size: UVec2) {
        self.begin_on(Vec2::ZERO, size.max(UVec2::ONE).as_vec2());
    }

    fn begin_on(&mut self, min: Vec2, size: Vec2) {
        self.glyphs.begin_frame(size != self.stage.size());
        self.stage = Rect { min, max: min + size };
        (self.origin, self.scale) = (Vec2::ZERO, size / UI_SIZE);
        (self.tone, self.grade, self.distortion) = (Tone::PLAIN, Grade::default(), None);
        self.vertices.clear();
        self.batches.clear();
    }

    /// The point of the interface that lies under this pixel of the window.
    pub fn ui_point(&self, pixel: Vec2) -> Vec2 {
        (pixel - self.stage.min) / self.stage.size() * UI_SIZE
    }

    /// Draws in other units, in which this area fills the stage.
    pub fn framed(&mut self, area: Rect, draw: impl FnOnce(&mut Self)) {
        let outer = (self.origin, self.scale);
        (self.origin, self.scale) = (area.min, self.stage.size() / area.size());
        draw(self);
        (self.origin, self.scale) = outer;
    }

    pub fn tone(&self) -> Tone {
        self.tone
    }

    pub fn toned(&mut self, tone: Tone, draw: impl FnOnce(&mut Self)) {
        let outer = std::mem::replace(&mut self.tone, tone);
        draw(self);
        self.tone = outer;
    }

    /// Draws with everything's opacity multiplied.
    pub fn faded(&mut self, opacity: f32, draw: impl FnOnce(&mut Self)) {
        if opacity > 0.0 {
            self.toned(Tone { tint: self.tone.tint.fade(opacity), ..self.tone }, draw);
        }
    }

    pub fn veiled(&mut self, veil: Colour, draw: impl FnOnce(&mut Self)) {
        self.toned(Tone { veil, ..self.tone }, draw);
    }

    /// Like [`Self::faded`], but it also fades what sets a tone of its own.
    pub fn ghosted(&mut self, opacity: f32, draw: impl FnOnce(&mut Self)) {
        let first = self.vertices.len();
        draw(self);
        for vertex in &mut self.vertices[first..] {
            vertex.colour = vertex.colour.map(|channel| (f32::from(channel) * opacity) as u8);
        }
    }

    /// Bends all that has been drawn so far, and nothing that is drawn later.
    pub fn distort(&mut self, distortion: Distortion) {
        self.distortion = Some((distortion, self.batches.len()));
    }

    pub fn draw_calls(&self) -> usize {
        self.batches.len() + usize::from(self.distortion.is_some())
    }

    #[cfg(test)]
    pub fn vertices(&self) -> &[Vertex] {
        &self.vertices
    }

    /// The corners go round the quad. One that is off the stage costs nothing.
    pub fn quad(&mut self, picture: Picture, corners: &[Corner; 4], glow: f32) {
        let [a, b, c, d] = corners;
        let pixels = [a, b, c, d].map(|corner| self.to_pixels(corner.position));
        let min = pixels[0].min(pixels[1]).min(pixels[2].min(pixels[3]));
        let max = pixels[0].max(pixels[1]).max(pixels[2].max(pixels[3]));
        if !(Rect { min, max }).overlaps(Rect { min: Vec2::ZERO, max: self.stage.size() }) {
            return;
        }
        let Tone { tint, graded, mono, flat, shaded, veil, .. } = self.tone;
        let veil = veil.premultiplied(0.0);
        let byte = |amount: f32| (amount * 255.0 + 0.5) as u8;
        let (tone, glow) = ([byte(graded), byte(mono), byte(flat), byte(shaded)], glow.max(self.tone.glow));
        let first_quad = self.vertices.len() / 4;
        for (corner, position) in corners.iter().zip(pixels) {
            let colour = (corner.colour * tint).premultiplied(glow);
            self.vertices.push(Vertex { position, uv: corner.uv, colour, tone, veil });
        }
        let recoloured = mono > 0.0 || flat > 0.0;
        let just_distorted = self.distortion.is_some_and(|(_, batches)| batches == self.batches.len());
        match self.batches.last_mut() {
            Some(batch) if batch.picture == picture && !just_distorted => {
                batch.quads += 1;
                batch.recoloured |= recoloured;
            }
            _ => self.batches.push(Batch { picture, first_quad, quads: 1, recoloured }),
        }
    }

    pub(super) fn to_pixels(&self, point: Vec2) -> Vec2 {
        (point - self.origin) * self.scale
    }

    pub(super) fn to_units(&self, pixel: Vec2) -> Vec2 {
        pixel / self.scale + self.origin
    }

    pub fn pixels_per_unit(&self) -> f32 {
        self.scale.x
    }
}
