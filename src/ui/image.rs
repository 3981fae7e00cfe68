//! Images as the app knows them. The painter makes a texture from one when it is first drawn,
//! makes it again after a lost context, and frees it when the last handle is dropped.

use std::rc::{Rc, Weak};

use bytes::Bytes;
use glam::{UVec2, Vec2, uvec2};

use super::{Cutting, Detail};

#[derive(Debug)]
pub enum Source {
    /// Rasterised by the browser, at the size at which it is drawn.
    Svg(Bytes),
    /// A JPEG or PNG file.
    Encoded(Bytes),
    /// Premultiplied RGBA, in slices of whole rows.
    Pixels(Vec<Vec<u8>>),
    /// Parts of a large photo, side by side.
    Cuttings(Detail, Vec<Cutting>),
    /// Whatever was last painted into it.
    Layer,
}

#[derive(Debug)]
pub struct ImageData {
    size: UVec2,
    source: Source,
}

impl ImageData {
    pub fn is_svg(&self) -> bool {
        matches!(self.source, Source::Svg(_))
    }
}

#[derive(Clone, Debug)]
pub struct Image(Rc<ImageData>);

impl Image {
    pub fn new(size: UVec2, source: Source) -> Self {
        Self(Rc::new(ImageData { size: size.max(UVec2::ONE), source }))
    }

    /// `None` where the markup has no `viewBox` to give its proportions.
    pub fn svg(markup: String) -> Option<Self> {
        let view_box = markup.split_once("viewBox=\"")?.1.split_once('"')?.0;
        let mut numbers = view_box.split_whitespace().skip(2).map(str::parse);
        let size = uvec2(numbers.next()?.ok()?, numbers.next()?.ok()?);
        Some(Self::new(size, Source::Svg(markup.into())))
    }

    pub fn pixels(&self) -> UVec2 {
        self.0.size
    }

    pub fn size(&self) -> Vec2 {
        self.0.size.as_vec2()
    }

    pub fn source(&self) -> &Source {
        &self.0.source
    }

    /// Unique for as long as a handle or a [`Self::watch`] exists.
    pub fn id(&self) -> usize {
        Rc::as_ptr(&self.0).addr()
    }

    pub fn watch(&self) -> Weak<ImageData> {
        Rc::downgrade(&self.0)
    }
}

impl PartialEq for Image {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}
