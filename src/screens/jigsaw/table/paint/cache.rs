//! The resting table, kept in layers so that a frame copies it and does not draw its pieces.
//! During a pan or zoom the copy is moved, with a coarse one of the whole table around it, and
//! it is painted sharp again when the view rests.

use glam::Vec2;

use super::drawing::Drawing;
use super::frame;
use super::repairs::{MOST_PIECES, strips};
use super::scene::Scene;
use super::sheet::Sheet;
use crate::rules::jigsaw::Bounds;
use crate::save::settings::JigsawSettings;
use crate::screens::Context;
use crate::screens::jigsaw::table::view::{Changes, Projection};
use crate::ui::{Image, LayerPaint, Rect, Ui};

/// A long gesture is given a sharp view this often, once most of the old one has left the screen.
const CATCH_UP_SECONDS: f64 = 0.5;
/// Sharpening takes this many frames, so that little is wasted if the next notch of the wheel comes.
const SHARPENING_STEPS: usize = 4;
const OVERVIEW_PIXELS: f32 = 1600.0;

/// The sheet that is to replace a moved one, painted from the top down.
struct Sharpening {
    sheet: Sheet,
    steps_done: usize,
}

impl Sharpening {
    /// Marks the next strip for painting. Whether it was the last.
    fn step(&mut self) -> bool {
        if let Some(strip) = strips(self.sheet.whole(), SHARPENING_STEPS).nth(self.steps_done) {
            self.sheet.repairs.add(strip);
        }
        self.steps_done += 1;
        self.steps_done == SHARPENING_STEPS
    }
}

pub struct Cache {
    scene: Scene,
    /// What the camera shows, or showed before it moved.
    close_up: Option<Sheet>,
    /// The close-up is on show through a projection other than its own.
    is_moved: bool,
    sharpening: Option<Sharpening>,
    /// For its layer, which the next sharpening can use.
    spare: Option<Sheet>,
    /// The whole table, coarsely.
    overview: Option<Sheet>,
    /// It has been painted all over at least once.
    is_overview_whole: bool,
    shows_overview: bool,
    map: Option<Sheet>,
    sharpened_at: f64,
    was_carrying: bool,
    /// The settings, and the graphics epoch.
    painted_with: Option<(JigsawSettings, u32)>,
}

impl Cache {
    pub fn new(piece_count: usize) -> Self {
        Self {
            scene: Scene::empty(piece_count),
            close_up: None,
            is_moved: false,
            sharpening: None,
            spare: None,
            overview: None,
            is_overview_whole: false,
            shows_overview: false,
            map: None,
            sharpened_at: 0.0,
            was_carrying: false,
            painted_with: None,
        }
    }

    /// Asks for whatever painting the coming frame needs.
    pub fn update(&mut self, drawing: Drawing, changes: &Changes, cx: &mut Context) {
        let painted_with = Some((drawing.settings, cx.graphics_epoch));
        if std::mem::replace(&mut self.painted_with, painted_with) != painted_with {
            self.close_up = None;
            self.sharpening = None;
            self.overview = None;
            self.map = None;
        }
        let damage = self.scene.update(drawing.table, drawing.view, changes);
        let next = self.sharpening.as_mut().map(|it| &mut it.sheet);
        for sheet in
            self.close_up.iter_mut().chain(&mut self.overview).chain(&mut self.map).chain(next)
        {
            for &bounds in &damage {
                sheet.repairs.add(sheet.reach(bounds, drawing.materials.coarse.band));
            }
        }
        let mut close_up = self.take_close_up(drawing, cx);
        // A group that left a hand and came back strip by strip would flicker.
        let is_carrying = drawing.view.all_lifted().next().is_some();
        if std::mem::replace(&mut self.was_carrying, is_carrying) || is_carrying {
            self.paint_all(&mut close_up, drawing, cx);
        } else if self.sharpening.is_none() {
            self.paint_some(&mut close_up, drawing, cx);
        }

        let content = drawing.view.visibility.content();
        let wanted = content.intersection(drawing.view.camera.visible());
        self.shows_overview =
            self.is_moved && wanted.area() > 0.0 && !close_up.covered().encloses(wanted);
        self.close_up = Some(close_up);
        if self.shows_overview {
            let kept = self.overview.take().filter(|it| it.covered().encloses(content));
            self.is_overview_whole &= kept.is_some();
            let mut overview = kept.unwrap_or_else(|| blank_overview(content));
            self.paint_some(&mut overview, drawing, cx);
            self.is_overview_whole |= overview.repairs.is_done();
            self.shows_overview = self.is_overview_whole;
            self.overview = Some(overview);
        }
        if let Some(map) = drawing.view.map {
            let ratio = cx.pixel_ratio;
            let projection = map.projection.in_layer(map.rect.min, ratio);
            let kept = self.map.take().filter(|it| it.projection == projection);
            let blank =
                || Sheet::blank(map.rect.size() * ratio, projection, 0.2, None).all_damaged();
            let mut sheet = kept.unwrap_or_else(blank);
            self.paint_some(&mut sheet, drawing, cx);
            self.map = Some(sheet);
        }
    }

    pub fn map(&self) -> Option<&Image> {
        self.map.as_ref().map(|sheet| &sheet.layer)
    }

    /// The sheet to show: the last one while that will do, and else one for the camera's view.
    fn take_close_up(&mut self, drawing: Drawing, cx: &mut Context) -> Sheet {
        let (camera, ratio, now) = (&drawing.view.camera, cx.pixel_ratio, cx.clock.now);
        let pixels = camera.area().times(ratio).rounded_out();
        let projection = camera.projection().in_layer(pixels.min / ratio, ratio);
        let size = pixels.size().max(Vec2::ONE);
        let is_sharp = |sheet: &Sheet| sheet.projection == projection && sheet.layer.size() == size;
        let blank = |spare| Sheet::blank(size, projection, ratio, spare);
        let is_moving = !cx.fast_graphics && now < camera.rests_at();
        let is_slow_to_paint = !cx.fast_graphics && drawing.table.cut().count() > MOST_PIECES;
        let must_catch_up = |sheet: &Sheet| {
            let shown = camera.projection().rect(sheet.covered()).intersection(camera.area());
            let has_strayed = shown.area() < 0.3 * camera.area().area()
                || projection.scale > 3.0 * sheet.projection.scale;
            has_strayed && now > self.sharpened_at + CATCH_UP_SECONDS
        };
        if let Some(overtaken) = self.sharpening.take_if(|it| !is_sharp(&it.sheet)) {
            self.spare = Some(overtaken.sheet);
        }
        let sharp = match self.close_up.take() {
            Some(sheet) if is_sharp(&sheet) => sheet,
            Some(sheet) if is_moving && !must_catch_up(&sheet) => {
                cx.clock.busy_until(camera.rests_at());
                self.is_moved = true;
                return sheet;
            }
            Some(sheet) if (self.is_moved || is_slow_to_paint) && !is_moving => {
                let mut next = self.sharpening.take().unwrap_or_else(|| Sharpening {
                    sheet: blank(self.spare.take()),
                    steps_done: 0,
                });
                let is_last = !cx.is_painting_behind && next.step();
                self.paint_all(&mut next.sheet, drawing, cx);
                if !is_last {
                    self.sharpening = Some(next);
                    self.is_moved = true;
                    cx.clock.busy();
                    return sheet;
                }
                self.spare = Some(sheet);
                next.sheet
            }
            spare => {
                let mut sheet = blank(spare).all_damaged();
                self.paint_all(&mut sheet, drawing, cx);
                sheet
            }
        };
        self.is_moved = false;
        self.sharpened_at = now;
        sharp
    }

    fn paint_all(&self, sheet: &mut Sheet, drawing: Drawing, cx: &mut Context) {
        let regions = sheet.repairs.take_all();
        self.paint(sheet, &regions, drawing, cx);
    }

    /// Paints as much as a frame has time for.
    fn paint_some(&self, sheet: &mut Sheet, drawing: Drawing, cx: &mut Context) {
        let projection = sheet.projection;
        let count = |region| drawing.table.pieces_in(projection.bounds(region)).count();
        let regions = sheet.repairs.take_some(count, cx.is_painting_behind);
        self.paint(sheet, &regions, drawing, cx);
        if !sheet.repairs.is_done() {
            cx.clock.busy();
        }
    }

    fn paint(&self, sheet: &Sheet, regions: &[Rect], drawing: Drawing, cx: &mut Context) {
        let overhang = sheet.overhang(drawing.materials.coarse.band);
        for &region in regions {
            let mut brush = drawing.layer_brush(sheet.unit);
            let area = sheet.projection.bounds(region.grown(overhang));
            self.scene.paint(&mut brush, drawing, sheet.projection, area);
            let mut forms = frame::forms(drawing, sheet.projection, region, sheet.unit);
            forms.extend(brush.finish());
            let layer = sheet.layer.clone();
            cx.paint(LayerPaint { layer, region, ground: drawing.theme().ground, forms });
        }
    }

    pub fn draw(&self, ui: &mut Ui, projection: Projection) {
        let Some(close_up) = &self.close_up else { return };
        if !self.is_moved {
            return ui.draw(close_up.at_rest(projection));
        }
        for sheet in self.overview.iter().filter(|_| self.shows_overview).chain([close_up]) {
            ui.draw(sheet.sliding(projection));
        }
    }
}

fn blank_overview(content: Bounds) -> Sheet {
    let bounds = content.grown(content.size().max_element() / 20.0);
    let room = Rect::at(Vec2::ZERO, Vec2::splat(OVERVIEW_PIXELS)).fit(bounds.size().as_vec2());
    let projection = Projection::fitting(bounds, room.moved(-room.min));
    Sheet::blank(room.size(), projection, 1.0, None).all_damaged()
}
