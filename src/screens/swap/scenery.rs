//! What the game's screens share: the night behind them, the picture's frame, and sharing.

use glam::{Vec2, vec2};

use crate::screens::Context;
use crate::ui::theme::{self, MARGIN};
use crate::ui::{Color, Control, Form, Image, Rect, ResultCard, Role, Source, Sprite, Ui, art};

pub const NIGHT: Color = Color::hex(0x101c26);
pub const GOLD: Color = Color::hex(0xe2b877);
/// How far the frame reaches beyond the picture.
pub const FRAME: f32 = 8.0;
const PANEL_WIDTH: f32 = ResultCard::SIZE.x;
/// The longest side of a shared drawing, in pixels.
const SHARED_SIDE: f32 = 1600.0;

pub fn backdrop(ui: &mut Ui) {
    if let Some(night) = art::image("swap/night") {
        ui.draw(Sprite::covering(&night, ui.screen()).opaque());
    }
}

/// A surface for words, through which the night shows faintly.
pub fn plate(ui: &mut Ui, rect: Rect) {
    ui.fill(rect, theme::CARD_RADIUS, Color::hex(0x0b141c).faded(0.82));
    ui.outline(rect, theme::CARD_RADIUS, 1.0, theme::HAIRLINE);
}

/// Cranberry lacquer with a gold line, around a dark bed for the picture.
pub fn frame(ui: &mut Ui, picture: Rect) {
    let outer = picture.grown(FRAME);
    ui.fill(outer.grown(2.0).moved(vec2(0.0, 3.0)), 12.0, Color::BLACK.faded(0.3));
    ui.gradient(outer, 10.0, Color::hex(0x9c2f3a), Color::hex(0x661b28));
    ui.outline(outer, 10.0, 1.0, Color::WHITE.faded(0.16));
    ui.outline(picture.grown(2.0), 3.0, 2.0, GOLD);
    ui.fill(picture, 0.0, Color::hex(0x1c1216));
}

pub fn framed_picture(ui: &mut Ui, image: &Image, rect: Rect, name: &str) {
    frame(ui, rect);
    ui.draw(Sprite::new(image, rect).opaque());
    ui.control(Control::new(Role::Img, name, rect));
}

/// The largest place in `area` for a picture of this shape and its frame, on whole pixels.
pub fn fit_framed(area: Rect, shape: Vec2) -> Rect {
    area.inset(FRAME, FRAME).fit(shape).rounded()
}

/// Places for a picture and for a panel `height` tall: side by side, or the picture on top.
pub fn picture_and_panel(body: Rect, shape: Vec2, height: f32) -> (Rect, Rect) {
    let gap = if body.height() > 500.0 && body.width() > 900.0 { 32.0 } else { MARGIN };
    let room = body.inset(gap, if body.height() < 400.0 { 8.0 } else { gap });
    // The size of the framed picture, if the panel takes this much of the room.
    let framed = |taken: Vec2| {
        let area = Rect::at(Vec2::ZERO, (room.size() - taken).max(Vec2::ZERO));
        fit_framed(area, shape).grown(FRAME).size()
    };
    let beside = framed(vec2(PANEL_WIDTH + gap, 0.0));
    let above = framed(vec2(0.0, height + gap));
    let (picture, panel) = if beside.x > above.x {
        let mut both = room.narrowed(beside.x + gap + PANEL_WIDTH);
        let panel = both.cut_end(PANEL_WIDTH).centred(vec2(PANEL_WIDTH, height.min(room.height())));
        (both.cut_start(beside.x).centred(beside), panel)
    } else {
        let mut both =
            room.centred(vec2(room.width(), (above.y + gap + height).min(room.height())));
        (both.cut_top(above.y).centred(above), both.cut_bottom(height).narrowed(420.0))
    };
    (picture.inset(FRAME, FRAME).rounded(), panel.rounded())
}

/// Hands over what `forms` draws into a rectangle of the picture's shape: through the share sheet
/// where there is a `share_text`, and else as a download.
pub fn export(
    cx: &mut Context,
    image: &Image,
    name: &str,
    share_text: Option<&str>,
    forms: impl FnOnce(Rect) -> Vec<Form>,
) {
    let size = match image.source() {
        Source::Svg(_) => (image.size() * SHARED_SIDE / image.size().max_element()).round(),
        _ => image.size(),
    };
    let size = size.max(Vec2::ONE);
    cx.export_picture(name, size.as_uvec2(), forms(Rect::at(Vec2::ZERO, size)), share_text);
}

pub fn export_whole(cx: &mut Context, image: &Image, name: &str, share_text: Option<&str>) {
    export(cx, image, name, share_text, |whole| vec![Sprite::new(image, whole).into()]);
}
