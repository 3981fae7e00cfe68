//! Pictures on their way to the player as files. They outlive the screen that asked for them.

use bytes::Bytes;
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
pub struct PictureExports {
    snapshots: Vec<Export>,
    /// With their names.
    jpegs: Vec<(String, Pending<Bytes>)>,
}

impl PictureExports {
    pub fn add(
        &mut self,
        pixels: Pending<Vec<u8>>,
        size: UVec2,
        name: String,
        share_text: Option<String>,
    ) {
        self.snapshots.push(Export { pixels, size, name, share_text });
    }

    pub fn add_jpeg(&mut self, name: String, file: Pending<Bytes>) {
        self.jpegs.push((name, file));
    }

    pub fn is_busy(&self) -> bool {
        !self.snapshots.is_empty() || !self.jpegs.is_empty()
    }

    pub fn update(&mut self, cx: &mut Context) {
        self.jpegs.retain(|(name, file)| {
            match file.take() {
                None => return true,
                Some(Ok(file)) => cx.download(name, "image/jpeg", file),
                Some(Err(cause)) => cx.problem(t!("the-name-could-not-made", name, cause)),
            }
            false
        });
        self.snapshots.retain(|export| {
            let Some(pixels) = export.pixels.take() else { return true };
            let name = export.name.clone();
            match pixels.and_then(|pixels| to_png(export.size, &pixels)) {
                Ok(png) => cx.effects.push(Effect::Deliver {
                    name,
                    mime: "image/png",
                    bytes: png.into(),
                    share_text: export.share_text.clone(),
                }),
                Err(cause) => cx.problem(t!("the-name-could-not-made", name, cause)),
            }
            false
        });
    }
}
