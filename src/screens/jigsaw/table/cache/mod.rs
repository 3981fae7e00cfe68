//! The resting table, kept in layers so that a frame copies it and does not draw its pieces.
//! During a pan or zoom the copy is moved, with a coarse one of the whole table around it, and
//! it is painted sharp again when the view rests.

mod sheet;

use std::rc::Rc;

use glam::Vec2;

use self::sheet::Sheet;
use super::brush::{Brush, Cloth};
use super::camera::{Camera, View};
use super::scene::{self, Scene};
use crate::rules::jigsaw::{Bounds, Table};
use crate::save::settings::JigsawSettings;
use crate::screens::Context;
use crate::ui::{LayerPaint, PieceTextures, Rect, Ui};

const REST_SECONDS: f64 = 0.06;
/// A long gesture is given a sharp view this often, once most of the old one has left the screen.
const CATCH_UP_SECONDS: f64 = 0.5;
/// Sharpening takes this many frames, so that little is wasted if the next notch of the wheel comes.
const SHARPENING_STEPS: u8 = 4;
const WIDE_PIXELS: f32 = 1600.0;

/// The sheet that is to replace a moved one, painted from the top down.
struct Sharpening {
    sheet: Sheet,
    steps_done: u8,
}

impl Sharpening {
    fn strip(&self, step: u8) -> Rect {
        let (whole, height) = (self.sheet.whole(), self.sheet.whole().height());
        let edge = |step| (height * f32::from(step) / f32::from(SHARPENING_STEPS)).round();
        Rect::new(0.0, edge(step), whole.width(), edge(step + 1) - edge(step))
    }
}

pub struct Cache {
    cardboard: Rc<PieceTextures>,
    scene: Scene,
    /// The assembly area and every piece at rest.
    content: Bounds,
    close: Option<Sheet>,
    /// The close sheet is on show from a view other than its own.
    is_moved: bool,
    sharpening: Option<Sharpening>,
    /// For its layer, which the next sharpening can use.
    spare: Option<Sheet>,
    wide: Option<Sheet>,
    wide_is_shown: bool,
    sharpened_at: f64,
    painted_with: Option<(JigsawSettings, u32)>,
}

impl Cache {
    pub fn new(cardboard: Rc<PieceTextures>) -> Self {
        Self {
            cardboard,
            scene: Scene::default(),
            content: Bounds::EMPTY,
            close: None,
            is_moved: false,
            sharpening: None,
            spare: None,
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
        let next = self.sharpening.as_mut().map(|it| &mut it.sheet);
        for sheet in self.close.iter_mut().chain(&mut self.wide).chain(next) {
            for bounds in &changes {
                sheet.damage.add(sheet.reach(*bounds, self.cardboard.band));
            }
        }
        (self.scene, self.content) = (scene, table.bounds());
    }

    /// Asks for whatever painting the coming frame needs.
    pub fn refresh(&mut self, table: &Table, camera: &Camera, cx: &mut Context) {
        let painted_with = Some((cx.settings.jigsaw, cx.graphics_epoch));
        if std::mem::replace(&mut self.painted_with, painted_with) != painted_with {
            (self.close, self.sharpening, self.wide) = (None, None, None);
        }
        let mut close = self.take_close(table, camera, cx);
        self.paint(&mut close, table, cx);

        let wanted = self.content.intersection(camera.visible());
        self.wide_is_shown =
            self.is_moved && wanted.area() > 0.0 && !close.covered().encloses(wanted);
        self.close = Some(close);
        if self.wide_is_shown {
            let kept = self.wide.take().filter(|it| it.covered().encloses(self.content));
            let mut wide = kept.unwrap_or_else(|| {
                let bounds = self.content.grown(self.content.size().max_element() / 20.0);
                let room =
                    Rect::at(Vec2::ZERO, Vec2::splat(WIDE_PIXELS)).fit(bounds.size().as_vec2());
                let view = View::fitting(bounds, room.moved(-room.min));
                Sheet::blank(room.size(), view, 1.0, None).all_due()
            });
            self.paint(&mut wide, table, cx);
            self.wide = Some(wide);
        }
    }

    /// The sheet to show: the last one while that will do, and else one for the camera's view.
    fn take_close(&mut self, table: &Table, camera: &Camera, cx: &mut Context) -> Sheet {
        let (ratio, now) = (cx.pixel_ratio, cx.clock.now);
        let pixels = camera.area.times(ratio).rounded_out();
        let view = camera.view.in_layer(pixels.min / ratio, ratio);
        let size = pixels.size().max(Vec2::ONE);
        let is_sharp = |sheet: &Sheet| sheet.view == view && sheet.layer.size() == size;
        let blank = |spare| Sheet::blank(size, view, ratio, spare);
        let is_moving = !cx.fast_graphics && now < camera.moved_at + REST_SECONDS;
        let must_catch_up = |sheet: &Sheet| {
            let shown = camera.view.rect(sheet.covered()).intersection(camera.area);
            let has_strayed =
                shown.area() < 0.3 * camera.area.area() || view.scale > 3.0 * sheet.view.scale;
            has_strayed && now > self.sharpened_at + CATCH_UP_SECONDS
        };
        if let Some(overtaken) = self.sharpening.take_if(|it| !is_sharp(&it.sheet)) {
            self.spare = Some(overtaken.sheet);
        }
        let sharp = match self.close.take() {
            Some(sheet) if is_sharp(&sheet) => sheet,
            Some(sheet) if is_moving && !must_catch_up(&sheet) => {
                cx.clock.busy_until(camera.moved_at + REST_SECONDS);
                self.is_moved = true;
                return sheet;
            }
            Some(sheet) if self.is_moved && !is_moving => {
                let mut next = self.sharpening.take().unwrap_or_else(|| Sharpening {
                    sheet: blank(self.spare.take()),
                    steps_done: 0,
                });
                next.sheet.damage.add(next.strip(next.steps_done));
                next.steps_done += 1;
                if next.steps_done < SHARPENING_STEPS {
                    self.paint(&mut next.sheet, table, cx);
                    self.sharpening = Some(next);
                    cx.clock.busy();
                    return sheet;
                }
                self.spare = Some(sheet);
                next.sheet
            }
            spare => blank(spare).all_due(),
        };
        (self.is_moved, self.sharpened_at) = (false, now);
        sharp
    }

    fn paint(&self, sheet: &mut Sheet, table: &Table, cx: &mut Context) {
        let (aids, cut, band) = (cx.settings.jigsaw, table.cut(), self.cardboard.band);
        let cloth = Cloth::of(aids.table);
        for &region in std::mem::take(&mut sheet.damage).regions() {
            let mut brush = Brush::new(cut, &self.cardboard, cloth, sheet.unit);
            let area = sheet.view.bounds(region.grown(sheet.overhang(band)));
            self.scene.paint(&mut brush, cut, sheet.view, area, &aids);
            let mut forms =
                scene::frame(cut, &self.cardboard.picture, sheet.view, sheet.unit, &aids);
            forms.push(brush.finish());
            let layer = sheet.layer.clone();
            cx.paint(LayerPaint { layer, region, ground: cloth.ground, forms });
        }
    }

    pub fn draw(&self, ui: &mut Ui, camera: &Camera) {
        let Some(close) = &self.close else { return };
        if !self.is_moved {
            return ui.draw(close.at_rest(camera.view));
        }
        let wide = self.wide.iter().filter(|_| self.wide_is_shown);
        wide.chain([close]).for_each(|sheet| ui.draw(sheet.sliding(camera.view)));
    }
}
