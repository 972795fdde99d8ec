//! Shows a canvas in the window, or photographs it.

use glam::{UVec2, Vec2, vec2};
use macroquad::miniquad::{
    BufferId, BufferSource, BufferType, BufferUsage, PassAction, Pipeline, RenderPass, TextureId, UniformsSource,
    window,
};

use super::atlas::SHARED;
use super::canvas::Batch;
use super::gpu::{self, DistortUniforms, Gpu, Quads, SpriteUniforms, Target};
use super::{Canvas, Distortion, Picture};
use crate::common::geometry::Rect;

/// Room for the shared atlas, a theme and a world's own pictures. Beyond it, the pictures longest unseen are let go.
const MAX_PIXELS: u32 = 40_000_000;

/// It can only be made inside a window, and shows one canvas throughout.
pub struct Renderer {
    sprites: Pipeline,
    /// For the land, with the vignette and without.
    lean_sprites: [Pipeline; 2],
    distort: Pipeline,
    quads: Quads,
    whole_stage: BufferId,
    /// The most recently used is last.
    textures: Vec<(Picture, TextureId)>,
    /// The generation of the canvas's glyphs, and how many of them have been copied.
    glyphs_copied: (u64, usize),
    undistorted: Option<Target>,
    photograph: Option<Target>,
}

impl Renderer {
    pub fn open() -> Self {
        gpu::with(|gpu| {
            let corners = [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y];
            Self {
                sprites: gpu::sprite_pipeline(gpu, &[]),
                lean_sprites: [gpu::sprite_pipeline(gpu, &["LEAN"]), gpu::sprite_pipeline(gpu, &["LEAN", "EVEN"])],
                distort: gpu::distort_pipeline(gpu),
                quads: Quads::new(gpu, 4096),
                whole_stage: gpu.new_buffer(
                    BufferType::VertexBuffer,
                    BufferUsage::Immutable,
                    BufferSource::slice(&corners),
                ),
                textures: Vec::new(),
                glyphs_copied: (0, 0),
                undistorted: None,
                photograph: None,
            }
        })
    }

    /// The window's size in real pixels.
    pub fn size(&self) -> UVec2 {
        Vec2::from(window::screen_size()).as_uvec2()
    }

    /// Draws the frame. macroquad shows it at `next_frame()`, and has already cleared the bars beside it.
    pub fn present(&mut self, canvas: &Canvas) {
        // OpenGL counts rows from the bottom.
        let viewport = canvas.stage.shifted(vec2(0.0, self.size().y as f32 - canvas.stage.max.y - canvas.stage.min.y));
        gpu::with(|gpu| self.render(gpu, canvas, None, viewport));
    }

    /// Draws the frame out of sight, at the canvas's size whatever the window's, and gives its rows of RGB.
    pub fn photograph(&mut self, canvas: &Canvas) -> Vec<u8> {
        let size = canvas.stage.size().as_uvec2();
        let mut rgba = vec![0; size.element_product() as usize * 4];
        gpu::with(|gpu| {
            let target = Target::reuse(gpu, &mut self.photograph, size);
            clear(gpu, target.pass);
            self.render(gpu, canvas, Some(target.pass), Rect { min: Vec2::ZERO, max: size.as_vec2() });
            gpu.texture_read_pixels(target.texture, &mut rgba);
        });
        let mut rgb = Vec::with_capacity(rgba.len());
        for row in rgba.chunks(size.x as usize * 4).rev() {
            row.as_chunks::<4>().0.iter().for_each(|pixel| rgb.extend_from_slice(&pixel[..3]));
        }
        rgb
    }

    /// Lets go of every picture but the shared atlas, so that the next is loaded as if for the first time.
    pub fn forget_themes(&mut self) {
        for (_, texture) in self.textures.extract_if(.., |(picture, _)| *picture != SHARED.picture) {
            gpu::with(|gpu| gpu.delete_texture(texture));
        }
    }

    fn render(&mut self, gpu: Gpu, canvas: &Canvas, pass: Option<RenderPass>, viewport: Rect) {
        self.copy_glyphs(gpu, canvas);
        self.quads.upload(gpu, &canvas.vertices);
        let mut batches = &canvas.batches[..];
        if let Some((distortion, count)) = canvas.distortion {
            let scene = Target::reuse(gpu, &mut self.undistorted, viewport.size().as_uvec2());
            clear(gpu, scene.pass);
            self.draw(gpu, canvas, &batches[..count], Some(scene.pass), viewport.shifted(-viewport.min));
            begin(gpu, pass, self.distort, viewport);
            gpu.apply_bindings_from_slice(&[self.whole_stage], self.quads.indices, &[scene.texture]);
            gpu.apply_uniforms(UniformsSource::table(&distort_uniforms(distortion)));
            gpu.draw(0, 6, 1);
            gpu.end_render_pass();
            batches = &batches[count..];
        }
        self.draw(gpu, canvas, batches, pass, viewport);
    }

    fn draw(&mut self, gpu: Gpu, canvas: &Canvas, batches: &[Batch], pass: Option<RenderPass>, viewport: Rect) {
        let grade = canvas.grade;
        let strength = vec2(grade.strength, grade.vignette);
        let uniforms = SpriteUniforms { stage: viewport.size(), strength, dark: grade.dark, light: grade.light };
        begin(gpu, pass, self.sprites, viewport);
        for batch in batches {
            let lean = !batch.recoloured && batch.picture != SHARED.picture;
            gpu.apply_pipeline(if lean {
                &self.lean_sprites[usize::from(grade.vignette == 0.0)]
            } else {
                &self.sprites
            });
            gpu.apply_uniforms(UniformsSource::table(&uniforms));
            let texture = self.texture(gpu, batch.picture);
            gpu.apply_bindings_from_slice(&[self.quads.vertices], self.quads.indices, &[texture]);
            gpu.draw(batch.first_quad as i32 * 6, batch.quads as i32 * 6, 1);
        }
        gpu.end_render_pass();
    }

    fn texture(&mut self, gpu: Gpu, picture: Picture) -> TextureId {
        let texture = match self.textures.iter().position(|&(known, _)| known == picture) {
            Some(index) => self.textures.remove(index).1,
            None => {
                let texture = gpu::texture(gpu, picture.size, &picture.decode());
                if picture == SHARED.picture {
                    gpu::add_mipmaps(gpu, texture);
                }
                texture
            }
        };
        self.textures.push((picture, texture));
        let pixels = |textures: &[(Picture, _)]| textures.iter().map(|(it, _)| it.size.element_product()).sum::<u32>();
        while self.textures.len() > 2 && pixels(&self.textures) > MAX_PIXELS {
            // The shared atlas holds the glyphs, so it stays.
            let oldest = usize::from(self.textures[0].0 == SHARED.picture);
            gpu.delete_texture(self.textures.remove(oldest).1);
        }
        texture
    }

    fn copy_glyphs(&mut self, gpu: Gpu, canvas: &Canvas) {
        let (glyphs, atlas) = (&canvas.glyphs, self.texture(gpu, SHARED.picture));
        let copied = if self.glyphs_copied.0 == glyphs.generation { self.glyphs_copied.1 } else { 0 };
        for patch in glyphs.patches.iter().skip(copied) {
            let (corner, size) = (patch.corner.as_ivec2(), patch.size.as_ivec2());
            gpu.texture_update_part(atlas, corner.x, corner.y, size.x, size.y, patch.pixels.as_flattened());
        }
        self.glyphs_copied = (glyphs.generation, glyphs.patches.len());
    }
}

fn clear(gpu: Gpu, pass: RenderPass) {
    gpu.begin_pass(Some(pass), PassAction::clear_color(0.0, 0.0, 0.0, 1.0));
    gpu.end_render_pass();
}

fn begin(gpu: Gpu, pass: Option<RenderPass>, pipeline: Pipeline, viewport: Rect) {
    let (corner, size) = (viewport.min.as_ivec2(), viewport.size().as_ivec2());
    gpu.begin_pass(pass, PassAction::Nothing);
    gpu.apply_pipeline(&pipeline);
    gpu.apply_viewport(corner.x, corner.y, size.x, size.y);
}

fn distort_uniforms(bend: Distortion) -> DistortUniforms {
    DistortUniforms {
        lens: bend.lens_centre.extend(bend.lens_radius).extend(bend.lens_strength),
        wave: bend.wave_centre.extend(bend.wave_radius).extend(bend.wave_strength),
        focus: bend.focus.extend(bend.blur).extend(bend.fringe),
    }
}
