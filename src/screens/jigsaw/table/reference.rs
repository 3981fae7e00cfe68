//! The reference picture: a window over the table that can be moved, resized and zoomed into.

use glam::{Vec2, vec2};

use super::TableScreen;
use super::commands::Command;
use crate::screens::Context;
use crate::ui::theme::{self, GAP, TARGET};
use crate::ui::{
    Align, Button, Control, Font, Icon, Image, Note, Rect, Role, Shortcut, Sprite, Ui, icons,
};

pub const MOVE: Icon = Icon::line(
    "M12 3.5v17M3.5 12h17M9.5 6 12 3.5 14.5 6M9.5 18l2.5 2.5 2.5-2.5M6 9.5 3.5 12 6 14.5M18 9.5l2.5 2.5-2.5 2.5",
);
pub const STEER_NAME: &str = "Move the picture by keys";
pub const STEER_KEY: Shortcut = Shortcut::char('p').with_shift();
const ZOOM_STEP: f32 = 1.6;
const STEERING: &str = "Arrows move the picture, Shift+arrows resize it, + and − zoom. Enter ends.";

const NARROWEST: f32 = 200.0;
const NEAREST: f32 = 12.0;
const BORDER: f32 = 6.0;
/// What the window adds to the picture's size.
const TRIM: Vec2 = vec2(2.0 * BORDER, TARGET + BORDER);
const GRIP: f32 = TARGET;
const KEY_STEP: f32 = 32.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grab {
    Window,
    Corner,
    Picture,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Wish {
    Steer,
    Close,
}

pub struct Reference {
    picture: Image,
    corner: Vec2,
    /// The picture's size on screen.
    size: Vec2,
    /// The part of the picture that shows, in shares of it.
    part: Rect,
    /// The keys act on the window, and not on the table.
    pub is_steered: bool,
}

/// The largest size of the picture's shape within `room`.
fn fitted(picture: &Image, room: Vec2) -> Vec2 {
    Rect::at(Vec2::ZERO, room.max(Vec2::ONE)).fit(picture.size()).size()
}

impl Reference {
    fn new(table_area: Rect, picture: &Image) -> Self {
        let room = (table_area.size() * 0.62).min(vec2(420.0, 340.0));
        Self {
            picture: picture.clone(),
            corner: table_area.min + GAP,
            size: fitted(picture, room - TRIM),
            part: Rect::UNIT,
            is_steered: false,
        }
    }

    pub fn rect(&self) -> Rect {
        Rect::at(self.corner, (self.size + TRIM).max(vec2(NARROWEST, 2.0 * TARGET)))
    }

    fn shown(&self) -> Rect {
        let mut body = self.rect();
        body.cut_top(TARGET - BORDER);
        body.centred(self.size)
    }

    pub fn grab(&self, at: Vec2) -> Option<Grab> {
        self.rect().contains(at).then(|| match at {
            _ if (self.rect().max - at).max_element() < GRIP => Grab::Corner,
            _ if self.part != Rect::UNIT && self.shown().contains(at) => Grab::Picture,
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
        let (place, side) = (
            (about - self.shown().min) / self.size,
            (self.part.width() / factor).max(1.0 / NEAREST),
        );
        let pinned = self.part.min + place * self.part.size();
        let part = Rect::at(pinned - (place + pan / self.size) * side, Vec2::splat(side));
        self.part = if side < 0.999 { part.kept_inside(Rect::UNIT) } else { Rect::UNIT };
    }

    pub fn keep_inside(&mut self, room: Rect) {
        self.size = self.size.min(fitted(&self.picture, room.size() - TRIM));
        self.corner = self.rect().kept_inside(room).min;
    }

    fn view(&mut self, ui: &mut Ui, room: Rect, touch: bool) -> Option<Wish> {
        let mut window = self.rect().rounded();
        ui.card(window, 12.0);
        ui.draw(Sprite::new(&self.picture, self.shown().rounded()).part(self.part));
        ui.control(Control::new(Role::Img, "The whole picture", self.shown()));
        draw_grip(ui, window.max);
        if self.is_steered {
            ui.outline(window, 12.0, 2.0, theme::TEXT);
            let note = Note::tip(STEERING);
            let size = note.size(ui, room.width() - 2.0 * GAP);
            let mut edge = room.inset(GAP, GAP);
            let is_low = window.max.y > edge.max.y - size.y;
            let row = if is_low { edge.cut_top(size.y) } else { edge.cut_bottom(size.y) };
            note.draw(ui, row.narrowed(size.x));
        }

        let mut header = window.cut_top(TARGET);
        let mut buttons = header.cut_right(TARGET * if touch { 3.0 } else { 4.0 });
        let steer = Button::icon_only(MOVE, STEER_NAME).on(self.is_steered);
        let steers = !touch && steer.key(STEER_KEY).show_left(ui, &mut buttons);
        for (icon, name, factor, is_at_end) in [
            (icons::MINUS, "Shrink the picture", 1.0 / ZOOM_STEP, self.part == Rect::UNIT),
            (icons::PLUS, "Enlarge the picture", ZOOM_STEP, self.part.width() < 1.01 / NEAREST),
        ] {
            if Button::icon_only(icon, name).disabled(is_at_end).show_left(ui, &mut buttons) {
                self.zoom_step(factor);
            }
        }
        let closes =
            Button::icon_only(icons::CLOSE, "Close the picture").show_left(ui, &mut buttons);
        header.cut_left(12.0);
        if ui.text_width("Picture", Font::CAPTION) <= header.width() {
            ui.text(header, "Picture", Font::CAPTION, theme::MUTED, Align::Left);
        }
        closes.then_some(Wish::Close).or(steers.then_some(Wish::Steer))
    }
}

fn draw_grip(ui: &mut Ui, corner: Vec2) {
    ui.disc(corner - 15.0, 11.0, theme::SURFACE.faded(0.85));
    for length in [4.0, 9.0] {
        let (up, left) = (vec2(10.5, 10.5 + length), vec2(10.5 + length, 10.5));
        ui.line(corner - up, corner - left, 1.5, theme::TEXT);
    }
}

impl TableScreen {
    pub(super) fn toggle_reference(&mut self) {
        if self.reference.is_some() {
            return self.close_reference();
        }
        self.open_reference();
    }

    pub(super) fn toggle_steering(&mut self, cx: &mut Context) {
        let reference = self.open_reference();
        reference.is_steered ^= true;
        cx.announce(if reference.is_steered {
            STEERING
        } else {
            "The keys are back on the table."
        });
    }

    /// Opens the window as it was last left, unless it is open.
    fn open_reference(&mut self) -> &mut Reference {
        let new = || Reference::new(self.camera.area, &self.cardboard.picture);
        self.reference.get_or_insert_with(|| self.closed_reference.take().unwrap_or_else(new))
    }

    pub(super) fn close_reference(&mut self) {
        self.stop_steering();
        self.closed_reference = self.reference.take();
    }

    /// Gives the keys back to the table. Whether the reference picture had them.
    pub(super) fn stop_steering(&mut self) -> bool {
        self.reference.as_mut().is_some_and(|it| std::mem::take(&mut it.is_steered))
    }

    pub(super) fn show_reference(&mut self, ui: &mut Ui, cx: &mut Context) {
        match self.reference.as_mut().and_then(|it| it.view(ui, self.camera.area, cx.touch)) {
            Some(Wish::Steer) => self.run(Command::SteerPicture, cx),
            Some(Wish::Close) => self.close_reference(),
            None => {}
        }
    }
}
