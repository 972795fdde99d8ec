//! Things and tiles by themselves, drawn by the game's own view: the palette's icons and the ghost under the pointer.

use egui::{Color32, ColorImage, Context, TextureHandle, TextureOptions};
use glam::{IVec2, UVec2, Vec2, ivec2, uvec2};

use crate::common::geometry::Rect;
use crate::game::level::{Terrain, Tile};
use crate::storage::catalogue::Skin;
use crate::tools::editor::model::{Area, Clipping, Template, preview_level};
use crate::view::{Canvas, Colour, Labels, Renderer, StaticView, UI_SIZE};

pub const TILES: [(Tile, &str, &str); 6] = [
    (Tile::Ground, "ground", "Solid on every side."),
    (Tile::Ledge, "ledge", "Solid only from above."),
    (Tile::SlopeUp, "uphill", "Rises to the right."),
    (Tile::SlopeDown, "downhill", "Falls to the right."),
    (Tile::Ladder, "ladder", "Can be climbed, and stood on at its top."),
    (Tile::Spikes, "spikes", "Kill at a touch. They grow from a floor, a ceiling or a wall."),
];

/// In pixels.
const ICON_SIDE: u32 = 72;
/// A pixel less opaque than this is light, and not the thing itself.
const FAINT: u8 = 180;
/// Air round a preview, in tiles: more than the largest reaches from its cell, and too much for the view to wall in.
const AIR: IVec2 = ivec2(20, 8);

pub struct Preview {
    view: StaticView,
    /// The cells that it covers in its own small level.
    extent: Area,
}

impl Preview {
    pub fn of_clip(clip: &Clipping, skin: Skin) -> Self {
        let (by, size) = (AIR - clip.extent.min, clip.extent.size() + 2 * AIR);
        let mut terrain = Terrain::empty(size.x, size.y);
        for &(cell, glyph) in &clip.tiles {
            terrain.set(cell.x + by.x, cell.y + by.y, Tile::from_glyph(glyph).unwrap_or(Tile::Empty));
        }
        let items: Vec<_> = clip.items.iter().map(|item| item.shifted(by)).collect();
        Self { view: StaticView::new(preview_level(terrain, &items), skin), extent: clip.extent.shifted(by) }
    }

    /// With its top left corner in this cell of a map that is seen through `frame`.
    pub fn draw_at(&self, canvas: &mut Canvas, cell: IVec2, frame: Rect, labels: &Labels) {
        self.view.draw_cut_out(canvas, frame.shifted((self.extent.min - cell).as_vec2()), labels);
    }

    /// It is photographed twice: from afar, to see how large it is, and then close up.
    fn icon(&self, canvas: &mut Canvas, screen: &mut Renderer, labels: &Labels) -> ColorImage {
        let cells = self.extent.rect();
        let wide = Rect::around(cells.centre() - Vec2::Y * 3.0, Vec2::splat(5.0));
        let survey = self.photograph(canvas, screen, labels, wide);
        let fraction = |index: u32| uvec2(index % ICON_SIDE, index / ICON_SIDE).as_vec2() / ICON_SIDE as f32;
        let place = |index| wide.min + fraction(index) * wide.size();
        let solid = (0..).zip(&survey.pixels).filter(|(_, pixel)| pixel.a() > FAINT).map(|(index, _)| place(index));
        // Below its cell there is only a switch's badge.
        let seen = solid.filter(|at| at.y < cells.max.y).fold(cells, |seen, at| seen.union(Rect { min: at, max: at }));
        let half = seen.size().max_element() / 2.0 + 0.08;
        let mut icon = self.photograph(canvas, screen, labels, Rect::around(seen.centre(), Vec2::splat(half)));
        // A glow is faded out before the picture's edge, which would cut it square.
        for (index, pixel) in (0..).zip(&mut icon.pixels).filter(|(_, pixel)| pixel.a() < FAINT) {
            *pixel = pixel.gamma_multiply((2.0 - 4.0 * fraction(index).distance(Vec2::splat(0.5))).clamp(0.0, 1.0));
        }
        icon
    }

    /// The difference between a picture on black and one on white is its transparency.
    fn photograph(&self, canvas: &mut Canvas, screen: &mut Renderer, labels: &Labels, frame: Rect) -> ColorImage {
        let [dark, light] = [Colour::BLACK, Colour::WHITE].map(|ground| {
            canvas.begin_filling(UVec2::splat(ICON_SIDE));
            canvas.fill(Rect { min: Vec2::ZERO, max: UI_SIZE }, ground);
            self.view.draw_cut_out(canvas, frame, labels);
            screen.photograph(canvas)
        });
        let pixel = |(&[red, green, blue], light): (&[u8; 3], &[u8; 3])| {
            Color32::from_rgba_premultiplied(red, green, blue, u8::MAX - light[2].saturating_sub(blue))
        };
        let pixels = dark.as_chunks().0.iter().zip(light.as_chunks().0).map(pixel).collect();
        ColorImage { size: [ICON_SIDE as usize; 2], pixels }
    }
}

/// One for each of [`TILES`], then one for each template.
pub struct Icons {
    pub skin: Skin,
    pictures: Vec<ColorImage>,
    textures: Vec<TextureHandle>,
}

impl Icons {
    pub fn take(
        templates: &[Template],
        skin: Skin,
        canvas: &mut Canvas,
        screen: &mut Renderer,
        labels: &Labels,
    ) -> Self {
        let clips =
            TILES.iter().map(|&(tile, ..)| Clipping::of_tile(tile)).chain(templates.iter().map(Template::posed));
        let pictures = clips.map(|clip| Preview::of_clip(&clip, skin).icon(canvas, screen, labels)).collect();
        Self { skin, pictures, textures: Vec::new() }
    }

    pub fn textures(&mut self, egui: &Context) -> &[TextureHandle] {
        let upload = |picture| egui.load_texture("icon", picture, TextureOptions::LINEAR);
        self.textures.extend(self.pictures.drain(..).map(upload));
        &self.textures
    }
}
