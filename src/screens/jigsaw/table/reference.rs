//! The reference picture: a window over the table that can be moved, resized and zoomed into.

use glam::{Vec2, vec2};

use crate::ui::theme::{self, TARGET};
use crate::ui::{Align, Button, Control, Font, Image, Rect, Role, Sprite, Ui, icons};

const NARROWEST: f32 = 200.0;
const NEAREST: f32 = 12.0;
const BORDER: f32 = 6.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grab {
    Window,
    Corner,
    Picture,
}

pub struct Reference {
    pub rect: Rect,
    picture: Image,
    /// The part of the picture that shows, in shares of it.
    part: Rect,
}

impl Reference {
    pub fn new(table_area: Rect, picture: &Image) -> Self {
        let room = table_area.inset(12.0, 12.0);
        let size = Rect::at(Vec2::ZERO, room.size().min(vec2(420.0, 340.0)) - vec2(0.0, TARGET))
            .fit(picture.size())
            .size();
        let size = (size + vec2(0.0, TARGET)).max(vec2(NARROWEST, 2.0 * TARGET));
        Self { rect: Rect::at(room.min, size), picture: picture.clone(), part: Rect::UNIT }
    }

    fn shown(&self) -> Rect {
        let mut body = self.rect;
        body.cut_top(TARGET - BORDER);
        body.inset(BORDER, BORDER).fit(self.picture.size())
    }

    pub fn grab(&self, at: Vec2) -> Option<Grab> {
        self.rect.contains(at).then(|| match at {
            _ if (self.rect.max - at).max_element() < 32.0 => Grab::Corner,
            _ if self.part != Rect::UNIT && self.shown().contains(at) => Grab::Picture,
            _ => Grab::Window,
        })
    }

    pub fn drag(&mut self, grab: Grab, by: Vec2) {
        match grab {
            Grab::Window => self.rect = self.rect.moved(by),
            Grab::Corner => {
                self.rect.max =
                    (self.rect.max + by).max(self.rect.min + vec2(NARROWEST, 2.0 * TARGET))
            }
            Grab::Picture => self.zoom(self.shown().centre(), 1.0, by),
        }
    }

    pub fn zoom(&mut self, about: Vec2, factor: f32, pan: Vec2) {
        let (shown, size) = (self.shown(), self.shown().size().max(Vec2::ONE));
        let (place, side) =
            ((about - shown.min) / size, (self.part.width() / factor).clamp(1.0 / NEAREST, 1.0));
        let pinned = self.part.min + place * self.part.size();
        self.part = Rect::at(pinned - (place + pan / size) * side, Vec2::splat(side))
            .kept_inside(Rect::UNIT);
    }

    /// Whether the player closed it.
    pub fn view(&mut self, ui: &mut Ui, room: Rect) -> bool {
        self.rect = Rect::at(self.rect.min, self.rect.size().min(room.size())).kept_inside(room);
        let mut window = self.rect.rounded();
        ui.card(window, 12.0);
        ui.draw(Sprite::new(&self.picture, self.shown().rounded()).part(self.part));
        ui.control(Control::new(Role::Img, "The whole picture", self.shown()));
        ui.disc(window.max - 14.0, 11.0, theme::SURFACE.faded(0.85));
        for length in [5.0, 10.0] {
            ui.line(
                window.max - vec2(10.0, 10.0 + length),
                window.max - vec2(10.0 + length, 10.0),
                1.5,
                theme::TEXT,
            );
        }

        let mut header = window.cut_top(TARGET);
        let closed =
            Button::icon_only(icons::CLOSE, "Close the picture").show_right(ui, &mut header);
        for (icon, name, factor) in [
            (icons::PLUS, "Enlarge the picture", 1.6),
            (icons::MINUS, "Shrink the picture", 1.0 / 1.6),
        ] {
            if Button::icon_only(icon, name).show_right(ui, &mut header) {
                self.zoom(self.shown().centre(), factor, Vec2::ZERO);
            }
        }
        header.cut_left(12.0);
        ui.text(header, "Picture", Font::CAPTION, theme::MUTED, Align::Left);
        closed
    }
}
