//! The textures behind images, text and icons: made when first drawn, freed when done with.

use std::collections::HashMap;
use std::rc::Weak;

use glam::{UVec2, Vec2};
use macroquad::miniquad::{
    FilterMode, RenderPass, RenderingBackend, TextureAccess, TextureId, TextureParams,
    TextureSource,
};
use piecebox::host::messages::{LoadCuttings, LoadImage, Loan};
use piecebox::host::{Form, Image, ImageData, PICTURE_SIDE, Pending, SCRAMBLED, Source, pending};

use super::gpu::Gpu;
use super::masks::{Masks, texture_for_page};
use super::page::ask;

/// Past this many pixels of SVG that is not on screen, the least recently used is freed. A phone
/// kills a tab that holds a few hundred megabytes of textures.
const MOST_SPARE_PIXELS: u32 = 12_000_000;
/// An SVG is drawn anew when no texture of it fits better than this; 1 is an exact fit.
const WORST_MISFIT: f32 = 1.6;

/// One texture of an image. An SVG has one for each size at which it is shown.
struct Raster {
    texture: TextureId,
    size: UVec2,
    /// A mipmapped raster is the whole picture, and serves every size.
    mipmapped: bool,
    loading: Option<Pending<()>>,
    /// For a layer, which is drawn into.
    pass: Option<RenderPass>,
    last_used: u64,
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
    masks: Masks,
    frame: u64,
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
            Source::Cuttings(detail, cuttings) => {
                let (texture, number) = texture_for_page(backend);
                let (reply, loaded) = pending();
                ask(LoadCuttings::new(number, size, detail, cuttings), reply, Ok);
                loading = Some(loaded);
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
                let (texture, number) = texture_for_page(backend);
                let request = LoadImage {
                    texture: number,
                    bytes: Loan::of(file),
                    svg: matches!(image.source(), Source::Svg(_)),
                    size: size.into(),
                    mipmapped,
                };
                let (reply, loaded) = pending();
                ask(request, reply, Ok);
                loading = Some(loaded);
                texture
            }
        };
        Self { texture, size, mipmapped, loading, pass, last_used: 0 }
    }

    fn free(&self, backend: &mut dyn RenderingBackend) {
        match self.pass {
            Some(pass) => backend.delete_render_pass(pass),
            None => backend.delete_texture(self.texture),
        }
    }
}

impl Textures {
    pub fn new(fast_graphics: bool) -> Self {
        Self {
            gpu: Gpu::new(fast_graphics),
            images: HashMap::new(),
            masks: Masks::default(),
            frame: 0,
        }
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
                let texture = self.masks.of(form, scale, self.frame, self.gpu.backend.as_mut());
                Found { texture, complete: true }
            }
            Form::Pieces(pieces) => {
                return [&pieces.cardboard.picture, &pieces.cardboard.field]
                    .map(|it| self.image(it, None));
            }
        };
        [first, Found::NOT_NEEDED]
    }

    /// Those of a form's textures that can be drawn with now.
    pub fn ready_for(&mut self, form: &Form, scale: f32) -> [Option<TextureId>; 2] {
        self.of(form, scale).map(|found| found.texture)
    }

    /// Whether the image can be drawn. This starts loading it if need be.
    pub fn has_loaded(&mut self, image: &Image) -> bool {
        self.image(image, None).complete
    }

    pub fn layer(&mut self, layer: &Image) -> Option<(TextureId, RenderPass)> {
        self.image(layer, None);
        let raster = self.images.get(&layer.id())?.sizes.first()?;
        Some((raster.texture, raster.pass?))
    }

    /// Premultiplied RGBA, from the top row down. Waits for all drawing that was sent before.
    pub fn read_layer(&mut self, layer: &Image) -> Result<Vec<u8>, String> {
        let (texture, _) = self.layer(layer).ok_or("it is not a layer")?;
        let mut rows = vec![0; layer.pixels().element_product() as usize * 4];
        self.gpu.backend.texture_read_pixels(texture, &mut rows);
        if self.gpu.scrambles_reads() { Err(SCRAMBLED.into()) } else { Ok(rows) }
    }

    /// `width` is how wide the whole image is drawn; `None` asks for every size at once.
    fn image(&mut self, image: &Image, width: Option<f32>) -> Found {
        let rasters = self.images.entry(image.id());
        let sizes = &mut rasters
            .or_insert_with(|| Rasters { image: image.watch(), sizes: Vec::new() })
            .sizes;
        let widest = PICTURE_SIDE as f32 * image.size().x / image.size().max_element();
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
        if !is_loading && sizes.iter().all(|raster| misfit(raster) > WORST_MISFIT) {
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
        best.last_used = self.frame;
        Found { texture: Some(best.texture), complete: misfit(best) <= WORST_MISFIT }
    }

    /// Starts a frame. Returns the ids of the images that have a new texture.
    pub fn take_arrivals(&mut self) -> Vec<usize> {
        self.frame += 1;
        let mut arrived = Vec::new();
        for (id, rasters) in &mut self.images {
            for raster in &mut rasters.sizes {
                if raster.loading.take_if(|loading| loading.take().is_some()).is_some() {
                    raster.last_used = self.frame;
                    arrived.push(*id);
                }
            }
        }
        arrived
    }

    pub fn is_loading(&self) -> bool {
        self.images.values().flat_map(|it| &it.sizes).any(|raster| raster.loading.is_some())
    }

    /// Ends a frame.
    pub fn free_unused(&mut self) {
        let backend = self.gpu.backend.as_mut();
        for (_, dropped) in self.images.extract_if(|_, it| it.image.strong_count() == 0) {
            for raster in &dropped.sizes {
                raster.free(backend);
            }
        }
        self.masks.free_unused(self.frame, backend);
        while let Some(texture) = self.spare_over_limit() {
            for rasters in self.images.values_mut() {
                rasters.sizes.retain(|raster| raster.texture != texture);
            }
            self.gpu.backend.delete_texture(texture);
        }
    }

    /// The least recently used texture of an SVG, while too many of them are off screen.
    fn spare_over_limit(&self) -> Option<TextureId> {
        let is_svg = |it: &&Rasters| it.image.upgrade().is_some_and(|image| image.is_svg());
        let rasters = self.images.values().filter(is_svg).flat_map(|it| &it.sizes);
        let spare =
            rasters.filter(|it| it.last_used < self.frame && it.loading.is_none() && !it.mipmapped);
        let pixels: u32 = spare.clone().map(|it| it.size.element_product()).sum();
        let oldest = spare.min_by_key(|it| it.last_used);
        oldest.filter(|_| pixels > MOST_SPARE_PIXELS).map(|it| it.texture)
    }
}
