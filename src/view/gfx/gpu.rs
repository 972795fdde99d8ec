//! The graphics card's side of things: shaders, textures and buffers.

use glam::{UVec2, Vec2, Vec3, Vec4};
use macroquad::miniquad::{
    BlendFactor, BlendState, BlendValue, BufferId, BufferLayout, BufferSource, BufferType, BufferUsage, Equation,
    FilterMode, MipmapFilterMode, Pipeline, PipelineParams, RawId, RenderPass, RenderingBackend, ShaderMeta,
    ShaderSource, TextureId, TextureParams, UniformBlockLayout, UniformDesc, UniformType, VertexAttribute,
    VertexFormat, gl,
};

use super::canvas::Vertex;

pub type Gpu<'a> = &'a mut dyn RenderingBackend;

pub fn with<T>(work: impl FnOnce(Gpu) -> T) -> T {
    // SAFETY: macroquad checks that this is the window's thread, and `work` cannot keep the reference.
    work(unsafe { macroquad::window::get_internal_gl() }.quad_context)
}

#[repr(C)]
pub struct SpriteUniforms {
    pub stage: Vec2,
    pub strength: Vec2,
    pub dark: Vec3,
    pub light: Vec3,
}

#[repr(C)]
pub struct DistortUniforms {
    pub lens: Vec4,
    pub wave: Vec4,
    pub focus: Vec4,
}

/// Each of the shader's `defines` does less for each pixel, which counts where there is no graphics card.
pub fn sprite_pipeline(gpu: Gpu, defines: &[&str]) -> Pipeline {
    use {UniformType as Uniform, VertexFormat as Format};
    let defines: String = defines.iter().flat_map(|name| ["\n#define ", name]).chain(["\n"]).collect();
    let fragment = include_str!("sprite.frag").replacen('\n', &defines, 1);
    let over = BlendState::new(Equation::Add, BlendFactor::One, BlendFactor::OneMinusValue(BlendValue::SourceAlpha));
    pipeline(
        gpu,
        ShaderSource::Glsl { vertex: include_str!("sprite.vert"), fragment: &fragment },
        &[
            ("position", Format::Float2),
            ("texcoord", Format::Float2),
            ("tint", Format::Byte4),
            ("amounts", Format::Byte4),
            ("wash", Format::Byte4),
        ],
        &[
            ("stage", Uniform::Float2),
            ("strength", Uniform::Float2),
            ("dark", Uniform::Float3),
            ("light", Uniform::Float3),
        ],
        Some(over),
    )
}

pub fn distort_pipeline(gpu: Gpu) -> Pipeline {
    pipeline(
        gpu,
        ShaderSource::Glsl { vertex: include_str!("distort.vert"), fragment: include_str!("distort.frag") },
        &[("position", VertexFormat::Float2)],
        &["lens", "wave", "focus"].map(|name| (name, UniformType::Float4)),
        None,
    )
}

fn pipeline(
    gpu: Gpu,
    source: ShaderSource,
    attributes: &[(&'static str, VertexFormat)],
    uniforms: &[(&str, UniformType)],
    color_blend: Option<BlendState>,
) -> Pipeline {
    let uniforms = uniforms.iter().map(|&(name, kind)| UniformDesc::new(name, kind)).collect();
    let meta = ShaderMeta { images: vec!["picture".to_owned()], uniforms: UniformBlockLayout { uniforms } };
    let shader = gpu.new_shader(source, meta).expect("the shaders need no more than macroquad's own");
    let attributes: Vec<_> = attributes.iter().map(|&(name, format)| VertexAttribute::new(name, format)).collect();
    gpu.new_pipeline(
        &[BufferLayout::default()],
        &attributes,
        shader,
        PipelineParams { color_blend, ..Default::default() },
    )
}

pub fn texture(gpu: Gpu, size: UVec2, pixels: &[u8]) -> TextureId {
    gpu.new_texture_from_data_and_format(pixels, TextureParams { width: size.x, height: size.y, ..Default::default() })
}

/// Two levels, which is as far as the atlas's padding keeps sprites apart.
pub fn add_mipmaps(gpu: Gpu, texture: TextureId) {
    // This leaves no texture bound, as the raw calls do, so miniquad's record of bindings stays true.
    gpu.commit_frame();
    // SAFETY: the texture is alive, and the context is current while `gpu` is held.
    unsafe {
        #[allow(irrefutable_let_patterns, reason = "Apple's systems have a second variant")]
        if let RawId::OpenGl(name) = gpu.texture_raw_id(texture) {
            gl::glBindTexture(gl::GL_TEXTURE_2D, name);
            gl::glTexParameteri(gl::GL_TEXTURE_2D, gl::GL_TEXTURE_MAX_LEVEL, 2);
            gl::glBindTexture(gl::GL_TEXTURE_2D, 0);
        }
    }
    gpu.texture_generate_mipmaps(texture);
    gpu.texture_set_min_filter(texture, FilterMode::Linear, MipmapFilterMode::Linear);
}

/// A picture to draw into.
#[derive(Clone, Copy)]
pub struct Target {
    pub pass: RenderPass,
    pub texture: TextureId,
    size: UVec2,
}

impl Target {
    /// The one in this slot, made anew if it is not of this size.
    pub fn reuse(gpu: Gpu, slot: &mut Option<Self>, size: UVec2) -> Self {
        if let Some(old) = slot.take_if(|old| old.size != size) {
            gpu.delete_render_pass(old.pass);
        }
        *slot.get_or_insert_with(|| {
            let texture = gpu.new_render_texture(TextureParams { width: size.x, height: size.y, ..Default::default() });
            Self { pass: gpu.new_render_pass(texture, None), texture, size }
        })
    }
}

/// Room for a frame's quads.
pub struct Quads {
    pub vertices: BufferId,
    pub indices: BufferId,
    capacity: usize,
}

impl Quads {
    pub fn new(gpu: Gpu, capacity: usize) -> Self {
        let indices: Vec<u32> =
            (0..capacity as u32).flat_map(|quad| [0, 1, 2, 0, 2, 3].map(|i| quad * 4 + i)).collect();
        let room = BufferSource::empty::<Vertex>(capacity * 4);
        Self {
            vertices: gpu.new_buffer(BufferType::VertexBuffer, BufferUsage::Stream, room),
            indices: gpu.new_buffer(BufferType::IndexBuffer, BufferUsage::Immutable, BufferSource::slice(&indices)),
            capacity,
        }
    }

    pub fn upload(&mut self, gpu: Gpu, vertices: &[Vertex]) {
        if vertices.len() / 4 > self.capacity {
            let old = std::mem::replace(self, Self::new(gpu, (vertices.len() / 4).next_power_of_two()));
            gpu.delete_buffer(old.vertices);
            gpu.delete_buffer(old.indices);
        }
        gpu.buffer_update(self.vertices, BufferSource::slice(vertices));
    }
}
