//! The picture's half of the setup screen: its preview, and the ways to change it.

use glam::Vec2;

use super::chosen_picture::ChosenPicture;
use super::game_setup::GameSetup;
use super::{crop, gallery};
use crate::picture::Origin;
use crate::screens::Context;
use crate::ui::theme::{GAP, MARGIN, TARGET};
use crate::ui::{Button, Control, Rect, Role, Sprite, Ui, icons};

/// The height of the row of buttons where it also holds a strip of the gallery.
const STRIP: f32 = 64.0;

pub enum Action {
    ChooseFile,
    OpenGallery,
    Crop,
    Choose(Origin),
}

pub fn show(
    ui: &mut Ui,
    cx: &Context,
    area: Rect,
    picture: &ChosenPicture,
    game: &mut dyn GameSetup,
) -> Option<Action> {
    let margin = if ui.is_narrow() || ui.is_short() { 12.0 } else { 24.0 };
    let mut area = area.inset(margin, margin);
    let has_strip = area.width() >= 700.0 && area.height() >= 420.0;
    let mut row = area.cut_bottom(if has_strip { STRIP } else { TARGET });
    area.cut_bottom(if has_strip { MARGIN } else { GAP });

    let image = &picture.cropped().image;
    let preview = area.fit(image.size()).rounded();
    let preview = Rect::at(preview.min, preview.size().max(Vec2::ONE));
    ui.draw(Sprite::new(image, preview));
    ui.control(Control::new(Role::Img, t!("picture-preview"), preview));
    game.draw_cut(ui, cx, preview);

    let buttons = buttons_to_fit(ui, row.width());
    if !has_strip {
        row = row.narrowed(width_of(ui, &buttons));
    }
    let mut action = None;
    for (button, pressed) in buttons {
        if button.show_start(ui, &mut row) {
            action = Some(pressed);
        }
    }
    if has_strip && let Some(origin) = gallery::strip(ui, row, &picture.original().origin) {
        action = Some(Action::Choose(origin));
    }
    action
}

/// From the last to the first, buttons lose their labels until the row fits.
fn buttons_to_fit(ui: &mut Ui, width: f32) -> [(Button<'static>, Action); 3] {
    let photo = Button::new(t!("your-photo")).icon(icons::FOLDER).named(t!("choose-your-photo"));
    let mut buttons = [
        (photo.tooltip(t!("or-drop-or-paste")), Action::ChooseFile),
        (Button::new(t!("gallery")).icon(icons::PICTURE), Action::OpenGallery),
        (Button::new(t!("crop")).icon(crop::ICON), Action::Crop),
    ];
    for index in (0..buttons.len()).rev() {
        let is_too_wide = width_of(ui, &buttons) > width;
        buttons[index].0 = buttons[index].0.clone().compact(is_too_wide);
    }
    buttons
}

fn width_of(ui: &mut Ui, buttons: &[(Button, Action)]) -> f32 {
    buttons.iter().map(|(button, _)| button.width(ui) + GAP).sum::<f32>() - GAP
}
