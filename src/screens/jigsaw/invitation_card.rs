//! A text that must get to another device: to copy, to share, or to scan as a QR code.

use std::fmt::Write;

use glam::Vec2;
use qrcodegen::{QrCode, QrCodeEcc};

use super::copying::Copying;
use crate::save::jigsaw::player_name;
use crate::screens::Context;
use crate::ui::theme::{FIELD, GAP, TARGET};
use crate::ui::{Button, Control, Icon, Image, Rect, Role, Sprite, Ui, icons};

const COPY: Icon = Icon::line("M9 9h11v11H9zM15 5.5V4H4v11h1.5");
const SCAN: Icon = Icon::line(
    "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2.5v2.5H14zM20 14v.1M14 20h.1M18 20h2v-2",
);
const QR_SIDE: f32 = 264.0;
/// Scanners need this many light modules around a code.
const QUIET_ZONE: i32 = 4;

#[derive(Default)]
pub struct InvitationCard {
    /// While it is on show, with the text that it holds.
    qr_code: Option<(String, Image)>,
    copying: Copying,
}

impl InvitationCard {
    pub fn height(&self) -> f32 {
        2.0 * (TARGET + GAP) + self.qr_code.as_ref().map_or(0.0, |_| QR_SIDE + GAP)
    }

    /// Takes its room off the top of `area`. `name` is its field's.
    pub fn show(&mut self, ui: &mut Ui, area: &mut Rect, name: &str, text: &str, cx: &mut Context) {
        self.qr_code.take_if(|(held, _)| held != text);
        ui.read_only_field(area.cut_top(TARGET + GAP).cut_top(TARGET), name, text);
        let mut buttons = vec![(Button::new(t!("copy")).icon(COPY), Some(false))];
        buttons
            .extend(cx.touch.then_some((Button::new(t!("share")).icon(icons::SHARE), Some(true))));
        buttons.push((Button::new(t!("qr-code")).icon(SCAN).on(self.qr_code.is_some()), None));
        let needed: Vec<_> = buttons.iter().map(|(button, _)| button.least_width(ui)).collect();
        let cells = area.cut_top(TARGET + GAP).cut_top(TARGET).columns_for(&needed, GAP);
        match ui.choose(buttons, cells.into_iter()) {
            Some(Some(by_sheet)) => self.copying.begin(text, by_sheet, cx),
            Some(None) if self.qr_code.take().is_some() => {}
            Some(None) => self.qr_code = qr_code(text).map(|image| (text.to_owned(), image)),
            None => {}
        }
        if let Some((_, image)) = &self.qr_code {
            let square = area.cut_top(QR_SIDE + GAP).cut_top(QR_SIDE).fit(Vec2::ONE).rounded();
            ui.draw(Sprite::new(image, square).rounded(GAP));
            ui.control(Control::new(Role::Img, t!("qr-code"), square));
        }
        self.copying.tell_outcome(cx);
    }
}

fn qr_code(text: &str) -> Option<Image> {
    let code = QrCode::encode_text(text, QrCodeEcc::Low).ok()?;
    let mut path = String::new();
    for (x, y) in (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y))) {
        if code.get_module(x, y) {
            _ = write!(path, "M{} {}h1v1h-1z", x + QUIET_ZONE, y + QUIET_ZONE);
        }
    }
    let side = (code.size() + 2 * QUIET_ZONE) * 12;
    Image::svg(format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {side} {side}"><rect width="100%" height="100%" fill="#fff"/><path transform="scale(12)" d="{path}"/></svg>"##
    ))
}

/// Takes a `FIELD` off the top of `area`. Whether the name was changed.
pub fn name_field(ui: &mut Ui, area: &mut Rect, cx: &mut Context) -> bool {
    let mut field = area.cut_top(FIELD);
    ui.caption(&mut field, t!("your-name"));
    let typed =
        ui.text_field(field.cut_top(TARGET), t!("your-name"), &cx.settings.player_name, false);
    typed.map(|typed| cx.settings.player_name = player_name(&typed)).is_some()
}
