//! The shaders. There is one small program for each kind of shape, because a renderer without a
//! GPU pays for every branch of a shared one.

use macroquad::miniquad::{ShaderMeta, UniformBlockLayout, UniformDesc, UniformType};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Program {
    /// A colour or a gradient.
    Flat,
    /// A rounded rectangle, its outline or its shadow.
    Slab,
    /// A texture, with no blending.
    Copy,
    Tinted,
    /// A texture that is turned, rounded or greyed.
    Rounded,
    Piece,
}

impl Program {
    /// The vertex shader and the fragment shader.
    pub fn sources(self, fast_graphics: bool) -> [String; 2] {
        let quad = include_str!("shaders/quad.vert");
        let sources = match self {
            Self::Flat => [quad, include_str!("shaders/flat.frag")],
            Self::Slab => [quad, include_str!("shaders/slab.frag")],
            Self::Copy => [quad, include_str!("shaders/copy.frag")],
            Self::Tinted => [quad, include_str!("shaders/tinted.frag")],
            Self::Rounded => [quad, include_str!("shaders/rounded.frag")],
            Self::Piece => [include_str!("shaders/piece.vert"), include_str!("shaders/piece.frag")],
        };
        // `flat` saves a software renderer from interpolating. On Apple's GPUs it is emulated, and
        // reported to be very slow. The four corners of a quad agree, so it can simply be left out.
        sources.map(
            |source| if fast_graphics { source.replace("\nflat ", "\n") } else { source.into() },
        )
    }

    pub fn meta(self) -> ShaderMeta {
        let (images, uniforms): (&[&str], &[&str]) = match self {
            Self::Flat | Self::Slab => (&[], &["projection"]),
            Self::Copy | Self::Tinted | Self::Rounded => (&["picture"], &["projection"]),
            Self::Piece => {
                (&["picture", "field"], &["projection", "picture_map", "field_map", "edge"])
            }
        };
        let uniforms = uniforms.iter().map(|name| UniformDesc::new(name, UniformType::Float4));
        ShaderMeta {
            images: images.iter().map(|name| (*name).to_owned()).collect(),
            uniforms: UniformBlockLayout { uniforms: uniforms.collect() },
        }
    }
}
