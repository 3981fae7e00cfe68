//! The part of the settings that chooses what the jigsaw's table is made of.

use glam::Vec2;

use super::context::Context;
use crate::save::settings::Surface;
use crate::ui::theme::{self, CAPTION, GAP, TARGET};
use crate::ui::{Color, Control, Rect, Role, Ui, icons};

pub const HEIGHT: f32 = CAPTION + 3.0 * (TARGET + GAP);

fn textured() -> [(Surface, &'static str); 5] {
    [
        (Surface::Felt, t!("felt")),
        (Surface::Walnut, t!("walnut")),
        (Surface::Cork, t!("cork")),
        (Surface::Linen, t!("linen")),
        (Surface::Slate, t!("slate")),
    ]
}

fn others() -> [(Surface, &'static str); 3] {
    [
        (Surface::ToSuit, t!("to-suit")),
        (Surface::Dark, t!("dark")),
        (Surface::OwnColour, t!("own-colour")),
    ]
}

fn swatches() -> [(u32, &'static str); 6] {
    [
        (0x6b7f99, t!("blue-grey")),
        (0x7a2e3a, t!("wine")),
        (0x24406e, t!("navy")),
        (0x9db8a0, t!("sage")),
        (0x808080, t!("grey")),
        (0xf2efe8, t!("paper")),
    ]
}

pub fn show(ui: &mut Ui, mut area: Rect, cx: &mut Context) {
    ui.caption(&mut area, t!("table-colour"));
    let mut next_row = || area.cut_top(TARGET + GAP).cut_top(TARGET);
    let settings = &mut cx.settings.jigsaw;
    ui.radios(next_row(), t!("table-colour"), &textured(), &mut settings.surface);
    ui.radios(next_row(), t!("other-tables"), &others(), &mut settings.surface);

    let mut row = next_row();
    let field = row.cut_end(96.0);
    let own = (settings.surface == Surface::OwnColour).then_some(settings.own_colour);
    let mut chosen = None;
    for (hex, name) in swatches().into_iter().take((row.width() / TARGET) as usize) {
        if swatch(ui, row.cut_start(TARGET), Color::hex(hex), name, own) {
            chosen = Some(hex);
        }
    }
    let [r, g, b] = settings.own_colour;
    if let Some(typed) =
        ui.text_field(field, t!("colour-code"), &format!("#{r:02x}{g:02x}{b:02x}"), false)
    {
        let digits = typed.trim().trim_start_matches('#');
        chosen = u32::from_str_radix(digits, 16).ok().filter(|_| digits.len() == 6);
        if chosen.is_none() {
            cx.problem(t!("colours-code-six-digits"));
        }
    }
    if let Some([_, rgb @ ..]) = chosen.map(u32::to_be_bytes) {
        cx.settings.jigsaw.own_colour = rgb;
        cx.settings.jigsaw.surface = Surface::OwnColour;
    }
}

/// Whether it was chosen.
fn swatch(ui: &mut Ui, cell: Rect, color: Color, name: &str, own: Option<[u8; 3]>) -> bool {
    let is_current = own.is_some_and(|own| own == color.0[..3]);
    let control = Control::new(Role::Button, name, cell).id(color.0).tooltip(name);
    let response = ui.control(control.checked(is_current));
    ui.feedback(cell, theme::RADIUS, &response);
    ui.fill(cell.centred(Vec2::splat(32.0)), 16.0, color);
    if is_current {
        ui.disc(cell.centre(), 10.0, theme::INK);
        ui.icon(icons::CHECK, cell.centre(), 16.0, theme::TEXT);
    }
    response.activated
}
