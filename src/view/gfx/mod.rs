//! The drawing toolkit. A `Canvas` gathers a frame's triangles and needs no window; a `Renderer` shows them.
//!
//! ```text
//! canvas.begin(renderer.size());
//! sprite("icon/tick").at(vec2(40.0, 40.0)).scale(32.0).tint(Colour::GOLD).draw(&mut canvas);
//! canvas.text("Done", vec2(70.0, 40.0), Style::new(Font::Interface, 20.0));
//! renderer.present(&canvas);
//! ```

mod atlas;
mod canvas;
mod caption;
mod colour;
mod fallback;
mod fonts;
mod glyphs;
mod gpu;
mod line_breaks;
mod picture;
mod raster;
mod renderer;
mod shapes;
mod shaping;
mod stamp;
#[cfg(test)]
mod tests;
mod text;

pub use atlas::{Atlas, Sprite, built_in, frame, sprite};
#[cfg(test)]
pub use canvas::Vertex;
pub use canvas::{Canvas, Corner, Distortion, Grade, Tone, UI_SIZE};
pub use caption::{Cap, Labels};
pub use colour::Colour;
pub use fallback::{fallback_fonts, undrawable};
pub use fonts::Font;
pub use gpu::with as with_gpu;
pub use picture::Picture;
pub use renderer::Renderer;
pub use stamp::Stamp;
pub use text::{Align, Style};
