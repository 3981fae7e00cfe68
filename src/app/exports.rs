//! Pictures on their way to the player as PNG files. They outlive the screen that asked for them.

use glam::UVec2;

use crate::host::{Effect, Pending};
use crate::picture::to_png;
use crate::screens::Context;

struct Export {
    pixels: Pending<Vec<u8>>,
    size: UVec2,
    name: String,
    share_text: Option<String>,
}

#[derive(Default)]
pub struct PictureExports(Vec<Export>);

impl PictureExports {
    pub fn add(
        &mut self,
        pixels: Pending<Vec<u8>>,
        size: UVec2,
        name: String,
        share_text: Option<String>,
    ) {
        self.0.push(Export { pixels, size, name, share_text });
    }

    pub fn is_busy(&self) -> bool {
        !self.0.is_empty()
    }

    pub fn update(&mut self, cx: &mut Context) {
        self.0.retain(|export| {
            let Some(pixels) = export.pixels.take() else { return true };
            let name = export.name.clone();
            match pixels.and_then(|pixels| to_png(export.size, &pixels)) {
                Ok(png) => cx.effects.push(Effect::Deliver {
                    name,
                    mime: "image/png",
                    bytes: png.into(),
                    share_text: export.share_text.clone(),
                }),
                Err(cause) => cx.problem(format!("“{name}” could not be made: {cause}.")),
            }
            false
        });
    }
}
