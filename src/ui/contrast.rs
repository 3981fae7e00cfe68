//! High contrast: the theme's colours are exchanged in a finished frame, so no screen need know.

use super::{Color, Form, Shape, theme};

const EXCHANGES: [(Color, Color); 8] = [
    (theme::BACKGROUND, Color::BLACK),
    (theme::SURFACE, Color::BLACK),
    (theme::WELL, Color::hex(0x1c1c1c)),
    (theme::RAISED, Color::hex(0x444448)),
    (theme::HAIRLINE, Color::hex(0xd0d0d0)),
    (theme::TEXT, Color::WHITE),
    (theme::MUTED, Color::WHITE),
    (theme::DISABLED, Color::hex(0xa8a8a8)),
];

fn exchange(color: &mut Color) {
    if let Some((_, stronger)) = EXCHANGES.iter().find(|(usual, _)| usual == color) {
        *color = *stronger;
    }
}

fn exchange_in(form: &mut Form) {
    match form {
        Form::Slab(slab) => {
            exchange(&mut slab.top);
            exchange(&mut slab.bottom);
        }
        Form::Text { color, .. } | Form::Icon { color, .. } => exchange(color),
        Form::Stamp(stamp) => stamp.forms.iter_mut().for_each(exchange_in),
        Form::Sprite(_) | Form::Pieces(_) => {}
    }
}

pub fn heighten_contrast(ground: &mut Color, shapes: &mut [Shape]) {
    exchange(ground);
    for shape in shapes {
        exchange_in(&mut shape.form);
    }
}
