//! The textures behind images, text and icons: made when first drawn, freed when done with.

#![allow(unsafe_code)]

use std::collections::HashMap;
use std::rc::{Rc, Weak};

use glam::{UVec2, Vec2, uvec2};
use macroquad::miniquad::{
    FilterMode, RawId, RenderPass, RenderingBackend, TextureAccess, TextureId, TextureParams,
    TextureSource,
};
use piecebox::host::{Font, Form, Icon, Image, ImageData, Pending, Rect, Source, pending};
use serde_json::{Value, json};

use super::gpu::Gpu;
use super::page::{ask, lend, tell};

const LONGEST_SIDE: f32 = 3000.0;
/// Past either of these, what is not on screen and can be made again is freed, oldest first.
const SPARE_PIXELS: u32 = 12_000_000;
const MOST_MASKS: usize = 500;

#[derive(Clone, PartialEq, Eq, Hash)]
enum Mask {
    /// With the bits of the scale at which it was drawn.
    Text(Rc<str>, Font, u32),
    Icon(Icon, u32),
}

struct Raster {
    texture: TextureId,
    size: UVec2,
    /// A mipmapped raster is the whole picture, and serves every size.
    mipmapped: bool,
    loading: Option<Pending<()>>,
    pass: Option<RenderPass>,
    used: u64,
}

struct Rasters {
    image: Weak<ImageData>,
    sizes: Vec<Raster>,
}

#[derive(Clone, Copy)]
pub struct Found {
    pub texture: Option<TextureId>,
    /// No better texture is on its way.
    pub complete: bool,
}

impl Found {
    const NOT_NEEDED: Self = Self { texture: None, complete: true };
}

pub struct Textures {
    pub gpu: Gpu,
    images: HashMap<usize, Rasters>,
    masks: HashMap<Mask, (TextureId, u64)>,
    frame: u64,
}

/// An empty texture, and the number by which the page can fill it.
fn blank(backend: &mut dyn RenderingBackend) -> (TextureId, u32) {
    let texture = backend.new_texture_from_rgba8(1, 1, &[0; 4]);
    // SAFETY: the page only uploads pixels to the texture, and restores the binding that it finds.
    let RawId::OpenGl(number) = unsafe { backend.texture_raw_id(texture) };
    (texture, number)
}

impl Raster {
    fn new(
        image: &Image,
        size: UVec2,
        mipmapped: bool,
        backend: &mut dyn RenderingBackend,
    ) -> Self {
        let params = TextureParams { width: size.x, height: size.y, ..TextureParams::default() };
        let (mut loading, mut pass) = (None, None);
        let texture = match image.source() {
            Source::Pixels(slices) => {
                let texture =
                    backend.new_texture(TextureAccess::Static, TextureSource::Empty, params);
                let (width, mut top) = (size.x as i32, 0);
                for slice in slices {
                    let rows = slice.len() as i32 / (4 * width);
                    backend.texture_update_part(texture, 0, top, width, rows, slice);
                    top += rows;
                }
                texture
            }
            Source::Layer => {
                // Layers are shown pixel for pixel, but for a frame or two of a zoom without a GPU.
                let (min_filter, mag_filter) = (FilterMode::Nearest, FilterMode::Nearest);
                let texture =
                    backend.new_render_texture(TextureParams { min_filter, mag_filter, ..params });
                pass = Some(backend.new_render_pass(texture, None));
                texture
            }
            Source::Svg(file) | Source::Encoded(file) => {
                let ((texture, number), (reply, loaded)) = (blank(backend), pending());
                let message = json!({
                    "type": "loadImage", "texture": number, "bytes": lend(file), "size": size,
                    "svg": matches!(image.source(), Source::Svg(_)), "mipmapped": mipmapped,
                });
                ask(message, reply, |_: Value| Ok(()));
                loading = Some(loaded);
                texture
            }
        };
        Self { texture, size, mipmapped, loading, pass, used: 0 }
    }

    fn free(&self, backend: &mut dyn RenderingBackend) {
        match self.pass {
            Some(pass) => backend.delete_render_pass(pass),
            None => backend.delete_texture(self.texture),
        }
    }
}

impl Textures {
    pub fn new() -> Self {
        Self { gpu: Gpu::new(), images: HashMap::new(), masks: HashMap::new(), frame: 0 }
    }

    /// The textures that a form is drawn with, which this starts making where they are missing.
    pub fn of(&mut self, form: &Form, scale: f32) -> [Found; 2] {
        let first = match form {
            Form::Slab(_) | Form::Stamp(_) => Found::NOT_NEEDED,
            Form::Sprite(sprite) => self.image(
                &sprite.image,
                Some(sprite.rect.width() * scale / sprite.part.width().abs()),
            ),
            Form::Text { .. } | Form::Icon { .. } => {
                Found { texture: self.mask(form, scale), complete: true }
            }
            Form::Pieces(pieces) => {
                return [&pieces.cardboard.picture, &pieces.cardboard.field]
                    .map(|it| self.image(it, None));
            }
        };
        [first, Found::NOT_NEEDED]
    }

    pub fn layer(&mut self, layer: &Image) -> Option<(TextureId, RenderPass)> {
        self.image(layer, None);
        let raster = self.images.get(&layer.id())?.sizes.first()?;
        Some((raster.texture, raster.pass?))
    }

    /// Premultiplied RGBA, from the top row down. Waits for all drawing that was sent before.
    pub fn read_layer(&mut self, layer: &Image) -> Option<Vec<u8>> {
        let (texture, _) = self.layer(layer)?;
        let mut rows = vec![0; layer.pixels().element_product() as usize * 4];
        self.gpu.backend.texture_read_pixels(texture, &mut rows);
        Some(rows)
    }

    /// `width` is how wide the whole image is drawn; `None` asks for every size at once.
    fn image(&mut self, image: &Image, width: Option<f32>) -> Found {
        let rasters = self.images.entry(image.id());
        let sizes = &mut rasters
            .or_insert_with(|| Rasters { image: image.watch(), sizes: Vec::new() })
            .sizes;
        let widest = LONGEST_SIDE * image.size().x / image.size().max_element();
        let width = width
            .filter(|_| matches!(image.source(), Source::Svg(_)))
            .map(|it| it.max(24.0).min(widest));
        // 1 for an exact fit. Shrinking a raster looks better than stretching it.
        let misfit = |raster: &Raster| match (width, image.source()) {
            _ if raster.mipmapped => 1.2,
            (Some(width), _) => {
                (raster.size.x as f32 / width).max((width / raster.size.x as f32).powi(3))
            }
            (None, Source::Svg(_)) => f32::INFINITY,
            (None, _) => 1.0,
        };
        let is_loading = sizes.iter().any(|raster| raster.loading.is_some());
        if !is_loading && sizes.iter().all(|raster| misfit(raster) > 1.6) {
            let size = width.map_or(image.size(), |width| image.size() * width / image.size().x);
            let mipmapped =
                width.is_none() && matches!(image.source(), Source::Svg(_) | Source::Encoded(_));
            let size = size.round().max(Vec2::ONE).as_uvec2();
            sizes.push(Raster::new(image, size, mipmapped, self.gpu.backend.as_mut()));
        }
        let ready = sizes.iter_mut().filter(|raster| raster.loading.is_none());
        let Some(best) = ready.min_by(|a, b| misfit(a).total_cmp(&misfit(b))) else {
            return Found { texture: None, complete: false };
        };
        best.used = self.frame;
        Found { texture: Some(best.texture), complete: misfit(best) <= 1.6 }
    }

    /// Where text or an icon lands, on whole device pixels so that it stays sharp.
    pub fn mask_rect(form: &Form, scale: f32) -> Rect {
        let (rect, margin) = match form {
            Form::Text { rect, font, .. } => (*rect, (font.overhang() * scale).floor()),
            Form::Icon { rect, .. } => (*rect, 0.0),
            _ => return Rect::default(),
        };
        Rect::at((rect.min * scale).round(), (rect.size() * scale).round()).grown(margin)
    }

    fn mask(&mut self, form: &Form, scale: f32) -> Option<TextureId> {
        let size =
            Self::mask_rect(form, scale).size().as_uvec2().clamp(UVec2::ONE, uvec2(4096, 4096));
        let key = match form {
            Form::Text { text, font, .. } => Mask::Text(text.clone(), *font, scale.to_bits()),
            Form::Icon { icon, .. } => Mask::Icon(*icon, size.x),
            _ => return None,
        };
        let (texture, used) = self.masks.entry(key).or_insert_with_key(|key| {
            let (texture, number) = blank(self.gpu.backend.as_mut());
            tell(&match key {
                Mask::Text(text, font, _) => json!({
                    "type": "drawText", "texture": number, "size": size, "text": text, "scale": scale,
                    "fontSize": font.size, "bold": font.bold, "margin": (font.overhang() * scale).floor(),
                }),
                Mask::Icon(Icon { path, solid }, _) => {
                    json!({ "type": "drawIcon", "texture": number, "size": size, "path": path, "solid": solid })
                }
            });
            (texture, 0)
        });
        *used = self.frame;
        Some(*texture)
    }

    /// Starts a frame. Returns the ids of the images that have a new texture.
    pub fn take_arrivals(&mut self) -> Vec<usize> {
        self.frame += 1;
        let mut arrived = Vec::new();
        for (id, rasters) in &mut self.images {
            for raster in &mut rasters.sizes {
                if raster.loading.take_if(|loading| loading.take().is_some()).is_some() {
                    raster.used = self.frame;
                    arrived.push(*id);
                }
            }
        }
        arrived
    }

    pub fn is_loading(&self) -> bool {
        self.images.values().flat_map(|it| &it.sizes).any(|raster| raster.loading.is_some())
    }

    pub fn sweep(&mut self) {
        let (backend, frame) = (self.gpu.backend.as_mut(), self.frame);
        self.images.retain(|_, rasters| {
            let alive = rasters.image.strong_count() > 0;
            rasters.sizes.iter().filter(|_| !alive).for_each(|raster| raster.free(backend));
            alive
        });
        let is_spare = |it: &Raster| {
            it.used < frame && it.loading.is_none() && it.pass.is_none() && !it.mipmapped
        };
        let spare =
            || self.images.values().filter(|it| it.image.upgrade().is_some_and(|it| it.is_svg()));
        let spare = || spare().flat_map(|it| &it.sizes).filter(|raster| is_spare(raster));
        if spare().map(|raster| raster.size.x * raster.size.y).sum::<u32>() > SPARE_PIXELS
            && let Some(oldest) =
                spare().min_by_key(|raster| raster.used).map(|raster| raster.texture)
        {
            self.images
                .values_mut()
                .for_each(|it| it.sizes.retain(|raster| raster.texture != oldest));
            backend.delete_texture(oldest);
        }
        if self.masks.len() > MOST_MASKS {
            let unused = self.masks.extract_if(|_, (_, used)| *used < frame);
            unused.for_each(|(_, (texture, _))| backend.delete_texture(texture));
        }
    }
}
