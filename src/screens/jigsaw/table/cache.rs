//! The resting table, kept in layers so that a frame copies it and does not draw its pieces.
//! During a pan or zoom the copy is moved, with a coarse one of the whole table around it, and
//! it is painted sharp again when the view rests.

use std::rc::Rc;

use glam::Vec2;

use super::brush::{Brush, Cloth, WIDEST_HALO};
use super::camera::{Camera, View};
use super::scene::{self, Scene};
use crate::rules::jigsaw::{Bounds, Table};
use crate::save::settings::JigsawSettings;
use crate::screens::Context;
use crate::ui::{Cardboard, Damage, Image, LayerPaint, Rect, Source, Sprite, Ui};

const REST_SECONDS: f64 = 0.1;
/// A long gesture is given a sharp view this often, once most of the old one has left the screen.
const CATCH_UP_SECONDS: f64 = 0.5;
const WIDE_PIXELS: f32 = 1600.0;

struct Sheet {
    layer: Image,
    view: View,
    /// The layer's pixels to a CSS pixel, for the widths of lines.
    unit: f32,
    damage: Damage,
}

impl Sheet {
    /// A sheet that has yet to be painted, in `spare`'s layer if that is the right size.
    fn new(size: Vec2, view: View, unit: f32, spare: Option<Self>) -> Self {
        let size = size.round().max(Vec2::ONE).as_uvec2();
        let reused = spare.map(|sheet| sheet.layer).filter(|layer| layer.pixels() == size);
        let layer = reused.unwrap_or_else(|| Image::new(size, Source::Layer));
        let mut sheet = Self { layer, view, unit, damage: Damage::default() };
        sheet.damage.add(sheet.whole());
        sheet
    }

    fn whole(&self) -> Rect {
        Rect::at(Vec2::ZERO, self.layer.size())
    }

    fn covered(&self) -> Bounds {
        self.view.bounds(self.whole())
    }

    /// How far, in the layer's pixels, anything drawn for a piece reaches past its bounds.
    fn overhang(&self, cardboard: &Cardboard) -> f32 {
        1.5 * cardboard.band * self.view.scale as f32 + WIDEST_HALO * self.unit
    }
}

pub struct Cache {
    cardboard: Rc<Cardboard>,
    scene: Scene,
    /// The assembly area and every piece at rest.
    content: Bounds,
    close: Option<Sheet>,
    wide: Option<Sheet>,
    wide_is_shown: bool,
    sharpened_at: f64,
    painted_with: Option<(JigsawSettings, u32)>,
}

impl Cache {
    pub fn new(cardboard: Rc<Cardboard>) -> Self {
        Self {
            cardboard,
            scene: Scene::default(),
            content: Bounds::EMPTY,
            close: None,
            wide: None,
            wide_is_shown: false,
            sharpened_at: 0.0,
            painted_with: None,
        }
    }

    pub fn content(&self) -> Bounds {
        self.content
    }

    pub fn set_scene(&mut self, scene: Scene, table: &Table) {
        let changes = scene.changes_since(&self.scene, table.cut().count());
        for sheet in self.close.iter_mut().chain(&mut self.wide) {
            let (overhang, whole) = (sheet.overhang(&self.cardboard), sheet.whole());
            for bounds in &changes {
                sheet.damage.add(
                    sheet.view.rect(*bounds).grown(overhang).rounded_out().intersection(whole),
                );
            }
        }
        (self.scene, self.content) = (scene, table.bounds());
    }

    /// Asks for whatever painting the coming frame needs.
    pub fn refresh(&mut self, table: &Table, camera: &Camera, cx: &mut Context) {
        let painted_with = Some((cx.settings.jigsaw, cx.graphics_epoch));
        if std::mem::replace(&mut self.painted_with, painted_with) != painted_with {
            (self.close, self.wide) = (None, None);
        }
        let (ratio, now) = (cx.pixel_ratio, cx.clock.now);
        let pixels = camera.area.times(ratio).rounded_out();
        let view = camera.view.in_layer(pixels.min / ratio, ratio);
        let is_sharp = |sheet: &Sheet| sheet.view == view && sheet.layer.size() == pixels.size();
        let will_do = |sheet: &Sheet| {
            let shown = camera.view.rect(sheet.covered()).intersection(camera.area);
            let has_strayed =
                shown.area() < 0.3 * camera.area.area() || view.scale > 3.0 * sheet.view.scale;
            let is_moving = !cx.fast_graphics && now < camera.moved_at + REST_SECONDS;
            is_moving && !(has_strayed && now > self.sharpened_at + CATCH_UP_SECONDS)
        };
        let mut close = match self.close.take() {
            Some(sheet) if is_sharp(&sheet) => {
                self.sharpened_at = now;
                sheet
            }
            Some(sheet) if will_do(&sheet) => {
                cx.clock.busy_until(camera.moved_at + REST_SECONDS);
                sheet
            }
            spare => {
                self.sharpened_at = now;
                Sheet::new(pixels.size(), view, ratio, spare)
            }
        };
        self.paint(&mut close, table, cx);

        let wanted = self.content.intersection(camera.visible());
        self.wide_is_shown =
            !is_sharp(&close) && wanted.area() > 0.0 && !close.covered().encloses(wanted);
        self.close = Some(close);
        if self.wide_is_shown {
            let mut wide = self
                .wide
                .take()
                .filter(|it| it.covered().encloses(self.content))
                .unwrap_or_else(|| {
                    let bounds = self.content.grown(self.content.size().max_element() / 20.0);
                    let room =
                        Rect::at(Vec2::ZERO, Vec2::splat(WIDE_PIXELS)).fit(bounds.size().as_vec2());
                    Sheet::new(room.size(), View::fitting(bounds, room.moved(-room.min)), 1.0, None)
                });
            self.paint(&mut wide, table, cx);
            self.wide = Some(wide);
        }
    }

    fn paint(&self, sheet: &mut Sheet, table: &Table, cx: &mut Context) {
        let (aids, cut) = (cx.settings.jigsaw, table.cut());
        let cloth = Cloth::of(aids.table);
        for &region in std::mem::take(&mut sheet.damage).regions() {
            let mut brush = Brush::new(cut, &self.cardboard, cloth, sheet.unit);
            let area = sheet.view.bounds(region.grown(sheet.overhang(&self.cardboard)));
            self.scene.paint(&mut brush, cut, sheet.view, area, &aids);
            let mut forms =
                scene::frame(cut, &self.cardboard.picture, sheet.view, sheet.unit, &aids);
            forms.push(brush.finish());
            cx.paint(LayerPaint {
                layer: sheet.layer.clone(),
                region,
                ground: cloth.ground,
                forms,
            });
        }
    }

    pub fn draw(&self, ui: &mut Ui, camera: &Camera) {
        let Some(close) = &self.close else { return };
        let sprite =
            |sheet: &Sheet| Sprite::new(&sheet.layer, camera.view.rect(sheet.covered())).opaque();
        if let Some(wide) = self.wide.as_ref().filter(|_| self.wide_is_shown) {
            // Only around the sharp copy, so that no pixel is drawn twice.
            for strip in camera.area.without(sprite(close).rect.inset(1.0, 1.0)) {
                ui.clipped(strip, |ui| ui.draw(sprite(wide)));
            }
        }
        ui.draw(sprite(close));
    }
}
