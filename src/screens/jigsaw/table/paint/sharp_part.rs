//! Loads a large photo's detail for the part that the reference picture shows.

use glam::Vec2;

use crate::host::{Effect, Pending};
use crate::screens::Context;
use crate::screens::jigsaw::table::view::ReferenceWindow;
use crate::ui::{Cutting, Detail, Image, Rect, Source};

const LONGEST_SIDE: f32 = 2800.0;

#[derive(Default)]
pub struct SharpPart {
    /// With the part of the picture that it shows, in shares of it.
    loaded: Option<(Image, Rect)>,
    loading: Option<(Image, Rect, Pending<()>)>,
}

impl SharpPart {
    pub fn loaded(&self) -> Option<&(Image, Rect)> {
        self.loaded.as_ref()
    }

    pub fn update(&mut self, window: &ReferenceWindow, detail: &Detail, cx: &mut Context) {
        let part = window.part();
        let on_screen = window.shown().size() * cx.pixel_ratio;
        if !window.is_open() || on_screen.x <= 1.15 * window.picture().size().x * part.width() {
            *self = Self::default();
            return;
        }
        if let Some((image, part, _)) = self.loading.take_if(|(.., loaded)| loaded.take().is_some())
        {
            self.loaded = Some((image, part));
        }
        let from = detail.whole().part(part);
        let size = on_screen.min(from.size());
        let size = (size * (LONGEST_SIDE / size.max_element()).min(1.0)).round().max(Vec2::ONE);
        let is_current = |(image, shown): &(Image, Rect)| *shown == part && image.size() == size;
        if self.loading.is_none() && !self.loaded.as_ref().is_some_and(is_current) {
            let cutting = Cutting { from, to: Rect::at(Vec2::ZERO, size) };
            let image =
                Image::new(size.as_uvec2(), Source::Cuttings(detail.clone(), vec![cutting]));
            let loaded = cx.ask(|reply| Effect::Load(image.clone(), reply));
            self.loading = Some((image, part, loaded));
        }
        if self.loading.is_some() {
            cx.clock.busy_until(cx.clock.now + 0.02);
        }
    }
}
