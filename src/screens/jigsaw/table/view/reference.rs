//! The reference picture: a window over the table that can be moved, resized and zoomed into.

use glam::{Vec2, vec2};

use crate::ui::theme::{GAP, TARGET};
use crate::ui::{Image, Rect};

const NARROWEST: f32 = 200.0;
const MAX_ZOOM: f32 = 12.0;
const BORDER: f32 = 6.0;
/// What the window adds to the picture's size.
const TRIM: Vec2 = vec2(2.0 * BORDER, TARGET + BORDER);
const GRIP: f32 = TARGET;
const KEY_STEP: f32 = 32.0;

/// The part of the window that a drag began on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grab {
    Window,
    Corner,
    Picture,
}

pub struct ReferenceWindow {
    picture: Image,
    is_open: bool,
    corner: Vec2,
    /// The picture's size on screen; zero until the window is first opened.
    size: Vec2,
    part: Rect,
    has_keys: bool,
    /// The point that its menu was opened on, in shares of the picture.
    spot: Vec2,
}

/// The largest size of the picture's shape within `room`.
fn fitted(picture: &Image, room: Vec2) -> Vec2 {
    Rect::at(Vec2::ZERO, room.max(Vec2::ONE)).fit(picture.size()).size()
}

impl ReferenceWindow {
    pub fn closed(picture: Image) -> Self {
        let (corner, size) = (Vec2::ZERO, Vec2::ZERO);
        Self {
            picture,
            is_open: false,
            corner,
            size,
            part: Rect::UNIT,
            has_keys: false,
            spot: Vec2::ZERO,
        }
    }

    /// Opens the window as it was last left, or the first time in the corner of the table's area.
    pub fn open(&mut self, table_area: Rect) {
        if self.size == Vec2::ZERO {
            let room = (table_area.size() * 0.62).min(vec2(420.0, 340.0));
            self.corner = table_area.min + GAP;
            self.size = fitted(&self.picture, room - TRIM);
        }
        self.is_open = true;
    }

    /// Whether it was open.
    pub fn close(&mut self) -> bool {
        self.has_keys = false;
        std::mem::take(&mut self.is_open)
    }

    pub fn is_open(&self) -> bool {
        self.is_open
    }

    /// Whether the keys act on the window, and not on the table.
    pub fn has_keys(&self) -> bool {
        self.has_keys
    }

    pub fn take_keys(&mut self) {
        self.has_keys = true;
    }

    /// Gives the keys back to the table. Whether the window had them.
    pub fn release_keys(&mut self) -> bool {
        std::mem::take(&mut self.has_keys)
    }

    pub fn picture(&self) -> &Image {
        &self.picture
    }

    /// The part of the picture that shows, in shares of it.
    pub fn part(&self) -> Rect {
        self.part
    }

    pub fn spot(&self) -> Vec2 {
        self.spot
    }

    pub fn choose_spot(&mut self, at: Vec2) {
        let place = ((at - self.shown().min) / self.size).clamp(Vec2::ZERO, Vec2::ONE);
        self.spot = self.part.min + place * self.part.size();
    }

    pub fn can_zoom_in(&self) -> bool {
        self.part.width() >= 1.01 / MAX_ZOOM
    }

    pub fn can_zoom_out(&self) -> bool {
        self.part != Rect::UNIT
    }

    pub fn covers(&self, at: Vec2) -> bool {
        self.is_open && self.rect().contains(at)
    }

    pub fn rect(&self) -> Rect {
        Rect::at(self.corner, (self.size + TRIM).max(vec2(NARROWEST, 2.0 * TARGET)))
    }

    /// Where the picture is on screen.
    pub fn shown(&self) -> Rect {
        let mut body = self.rect();
        body.cut_top(TARGET - BORDER);
        body.centred(self.size)
    }

    pub fn grab(&self, at: Vec2) -> Option<Grab> {
        self.covers(at).then(|| match at {
            _ if (self.rect().max - at).max_element() < GRIP => Grab::Corner,
            _ if self.can_zoom_out() && self.shown().contains(at) => Grab::Picture,
            _ => Grab::Window,
        })
    }

    pub fn drag(&mut self, grab: Grab, by: Vec2) {
        match grab {
            Grab::Window => self.corner += by,
            Grab::Corner => self.grow(by.dot(self.size.normalize())),
            Grab::Picture => self.zoom(self.shown().centre(), 1.0, by),
        }
    }

    /// Lengthens the diagonal, so that the window keeps the picture's shape.
    fn grow(&mut self, pixels: f32) {
        let least = fitted(&self.picture, Vec2::splat(NARROWEST - TRIM.x));
        self.size = (self.size + self.size.normalize() * pixels).max(least);
    }

    /// An arrow key looks around an enlarged picture, and from its edge on moves the window.
    pub fn steer(&mut self, direction: Vec2, resizes: bool) {
        if resizes {
            return self.grow(direction.element_sum() * KEY_STEP);
        }
        let before = self.part;
        self.drag(Grab::Picture, -direction * KEY_STEP);
        if self.part.min.abs_diff_eq(before.min, 1e-4) {
            self.drag(Grab::Window, direction * KEY_STEP);
        }
    }

    pub fn zoom_step(&mut self, factor: f32) {
        self.zoom(self.shown().centre(), factor, Vec2::ZERO);
    }

    pub fn zoom(&mut self, about: Vec2, factor: f32, pan: Vec2) {
        let place = (about - self.shown().min) / self.size;
        let side = (self.part.width() / factor).max(1.0 / MAX_ZOOM);
        let pinned = self.part.min + place * self.part.size();
        let part = Rect::at(pinned - (place + pan / self.size) * side, Vec2::splat(side));
        self.part = if side < 0.999 { part.kept_inside(Rect::UNIT) } else { Rect::UNIT };
    }

    pub fn keep_inside(&mut self, room: Rect) {
        if !self.is_open {
            return;
        }
        self.size = self.size.min(fitted(&self.picture, room.size() - TRIM));
        self.corner = self.rect().kept_inside(room).min;
    }
}
