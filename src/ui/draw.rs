//! Drawing that takes no input.

use glam::{Vec2, vec2};

use super::{Color, Form, Icon, Rect, Response, Shape, Slab, Stamp, Ui, theme};
use crate::language;

impl Ui<'_> {
    pub fn draw(&mut self, form: impl Into<Form>) {
        let shape = Shape { clip: self.clip, form: form.into() };
        if !shape.bounds().is_empty() {
            self.output.shapes.push(shape);
        }
    }

    /// Draws a [`Stamp`]. `inside` draws into a rectangle of that size at the origin, unclipped.
    pub fn stamp(
        &mut self,
        corner: Vec2,
        size: Vec2,
        opaque: bool,
        inside: impl FnOnce(&mut Self),
    ) {
        let outer = (std::mem::take(&mut self.output.shapes), self.clip);
        self.clip = Rect::at(Vec2::ZERO, size);
        inside(self);
        let forms = self.output.shapes.drain(..).map(|shape| shape.form).collect();
        (self.output.shapes, self.clip) = outer;
        self.draw(Form::Stamp(Stamp { rect: Rect::at(corner, size), opaque, forms }));
    }

    pub fn fill(&mut self, rect: Rect, radius: f32, color: Color) {
        self.gradient(rect, radius, color, color);
    }

    pub fn gradient(&mut self, rect: Rect, radius: f32, top: Color, bottom: Color) {
        if top.0[3] > 0 || bottom.0[3] > 0 {
            self.draw(Slab { bottom, ..Slab::new(rect, radius, top) });
        }
    }

    pub fn outline(&mut self, rect: Rect, radius: f32, stroke: f32, color: Color) {
        self.draw(Slab { stroke, ..Slab::new(rect, radius, color) });
    }

    /// A soft-edged rectangle: a shadow in black, a glow in colour.
    pub fn glow(&mut self, rect: Rect, radius: f32, blur: f32, color: Color) {
        self.draw(Slab { blur, ..Slab::new(rect, radius, color) });
    }

    pub fn disc(&mut self, centre: Vec2, radius: f32, color: Color) {
        self.fill(Rect::around(centre, Vec2::splat(radius * 2.0)), radius, color);
    }

    pub fn line(&mut self, from: Vec2, to: Vec2, width: f32, color: Color) {
        let rect = Rect::around((from + to) / 2.0, vec2(from.distance(to) + width, width));
        self.draw(Slab { angle: (to - from).to_angle(), ..Slab::new(rect, width / 2.0, color) });
    }

    pub fn icon(&mut self, icon: Icon, centre: Vec2, size: f32, color: Color) {
        let icon = if language::is_right_to_left() { icon.mirrored() } else { icon };
        self.draw(Form::Icon { icon, rect: Rect::around(centre, Vec2::splat(size)), color });
    }

    /// A rounded surface that floats above the screen.
    pub fn card(&mut self, rect: Rect, radius: f32) {
        self.glow(rect.moved(vec2(0.0, 6.0)), radius, 16.0, Color::BLACK.faded(0.4));
        self.fill(rect, radius, theme::SURFACE);
        self.outline(rect, radius, 1.0, theme::HAIRLINE);
    }

    /// The hover and pressed looks, laid over any control's surface.
    pub fn feedback(&mut self, rect: Rect, radius: f32, response: &Response) {
        if response.pressed {
            self.fill(rect, radius, Color::BLACK.faded(0.2));
        } else if response.hovered {
            self.fill(rect, radius, Color::WHITE.faded(0.09));
        }
    }

    /// A thin bar that is filled to `share`.
    pub fn meter(&mut self, rect: Rect, share: f32, color: Color) {
        let radius = rect.height() / 2.0;
        self.fill(rect, radius, Color::WHITE.faded(0.12));
        if share > 0.0 {
            let width = (rect.width() * share.min(1.0)).max(rect.height());
            self.fill(Rect::at(rect.min, vec2(width, rect.height())), radius, color);
        }
    }
}
