//! The built-in pictures: a strip of a few, and a dialog of all.

use glam::vec2;

use crate::picture::Picture;
use crate::ui::theme::{self, GAP};
use crate::ui::{Control, Rect, Role, Sprite, Ui, art};

const FIRST: &str = "pictures/harbour";

pub enum Answer {
    Chosen(Picture),
    Dismissed,
}

pub fn first_picture() -> Picture {
    Picture::built_in(FIRST).expect("the first picture is built in")
}

/// The built-in picture of which this is a stored copy.
pub fn original_of(copy: &Picture) -> Option<Picture> {
    let name = all_names().find(|name| art::title(name).as_ref() == Some(&copy.name))?;
    Picture::built_in(name).filter(|picture| picture.data == copy.data)
}

fn all_names() -> impl Iterator<Item = &'static str> {
    art::names_in("pictures").chain(art::names_in("scenes"))
}

fn thumbnail(ui: &mut Ui, rect: Rect, name: &str, current: &Picture) -> Option<Picture> {
    let image = art::image(name)?;
    let title = art::title(name)?;
    let rect = rect.rounded();
    let response = ui.control(
        Control::new(Role::Button, &title, rect).tooltip(&title).checked(image == current.image),
    );
    ui.fill(rect, theme::RADIUS, theme::RAISED);
    if ui.is_visible(rect) {
        ui.draw(Sprite::covering(&image, rect).rounded(theme::RADIUS));
    }
    ui.feedback(rect, theme::RADIUS, &response);
    if image == current.image {
        ui.outline(rect.grown(3.0), theme::RADIUS + 3.0, 2.0, theme::ACCENT);
    }
    response.activated.then(|| Picture::built_in(name)).flatten()
}

/// As many as fit, from the right end of `row`. Returns the one that was chosen.
pub fn strip(ui: &mut Ui, mut row: Rect, current: &Picture) -> Option<Picture> {
    let step = row.height() * 1.5 + GAP;
    let names: Vec<_> = art::names_in("pictures").take((row.width() / step) as usize).collect();
    let cells = row.cut_right(names.len() as f32 * step - GAP).columns(names.len(), GAP);
    names
        .iter()
        .zip(cells)
        .fold(None, |chosen, (name, cell)| thumbnail(ui, cell, name, current).or(chosen))
}

pub fn dialog(ui: &mut Ui, current: &Picture) -> Option<Answer> {
    const SPACING: f32 = 12.0;
    let names: Vec<_> = all_names().collect();
    let mut chosen = None;
    let dismissed = ui.list_dialog("Gallery", vec2(ui.dialog_width(880.0), 620.0), |ui, body| {
        let columns = if body.width() < 500.0 { 2 } else { 4 };
        // The last row in sight is cut through, which shows that there are more.
        let rows = (body.height() / (body.column_width(columns, SPACING) * 0.7 + SPACING)).floor();
        let height = (body.height() / (rows + 0.5) - SPACING).round().max(theme::TARGET);
        let total = names.len().div_ceil(columns) as f32 * (height + SPACING);
        ui.scroll("Pictures", body.inset(-SPACING, 0.0), [total, 0.0], |ui, content| {
            for (name, cell) in
                names.iter().zip(content.inset(SPACING, 4.0).grid(columns, height, SPACING))
            {
                chosen = thumbnail(ui, cell, name, current).or(chosen.take());
            }
        });
    });
    chosen.map(Answer::Chosen).or(dismissed.then_some(Answer::Dismissed))
}
