//! The panel's Items page: the row to fill, the chosen shelf's slots in it, and every item.

use glam::{Vec2, vec2};

use super::draft::Draft;
use super::edits::item_in;
use super::selection::{Brush, Selection};
use super::shelves::slots_of;
use crate::rules::shelf::catalogue::all_items;
use crate::rules::shelf::format::MAX_ROWS;
use crate::screens::Context;
use crate::screens::shelf::art::{self, ItemArt};
use crate::ui::theme::{self, GAP, TARGET};
use crate::ui::{Align, Button, Control, Font, Icon, Rect, Role, Shortcut, Sprite, Ui, icons};

const ERASER: Icon = Icon::line("M8.5 19.5 4 15 14 5l6.5 6.5-8 8zM9 10l6.5 6.5M12.5 19.5H20");
const SPACING: f32 = 4.0;
/// A lower page has smaller cells, so that more of the palette shows.
const ROOMY: f32 = 320.0;

pub fn show(
    ui: &mut Ui,
    mut area: Rect,
    draft: &mut Draft,
    selection: &mut Selection,
    cx: &mut Context,
) {
    let cell = if area.height() < ROOMY { vec2(TARGET, 48.0) } else { vec2(50.0, 60.0) };
    let mut row = area.cut_top(cell.y).inset(GAP, 0.0);
    let slots_area = row.cut_end(3.0 * cell.x + 2.0 * SPACING);
    row_stepper(ui, row, selection, cx);
    slots(ui, slots_area, draft, selection, cx);
    area.cut_top(GAP / 2.0);
    palette(ui, area, cell, draft, selection);
}

fn row_stepper(ui: &mut Ui, mut area: Rect, selection: &mut Selection, cx: &mut Context) {
    let row = selection.row();
    let nearer = Button::icon_only(icons::MINUS, t!("nearer-row")).key(Shortcut::char('['));
    let deeper = Button::icon_only(icons::PLUS, t!("deeper-row")).key(Shortcut::char(']'));
    if nearer.disabled(row == 0).show_start(ui, &mut area) {
        selection.choose_row(row - 1);
    }
    if deeper.disabled(row + 1 == MAX_ROWS).show_end(ui, &mut area) {
        selection.choose_row(row + 1);
    }
    let name = match selection.row() {
        0 => t!("front-row").into(),
        row => t!("row-row", row = row + 1),
    };
    let font = ui.font_to_fit(&name, area.width(), [Font::STRONG, Font::CAPTION]);
    ui.label(area, &name, font, theme::TEXT, Align::Centre);
    if selection.row() != row {
        cx.announce(name);
    }
}

/// The chosen shelf's row again, large enough for a finger however small the canvas is.
fn slots(ui: &mut Ui, area: Rect, draft: &mut Draft, selection: &Selection, cx: &mut Context) {
    let Some(shelf) = selection.shelf(draft.level()) else { return };
    let mut chosen = None;
    for (at, cell) in slots_of(draft.level(), shelf).zip(area.columns(3, SPACING)) {
        // They lie as on the shelf, in any language.
        let cell = area.in_reading_order(cell);
        let control = Control::new(Role::Button, &selection.describe(at, draft), cell).id(at.slot);
        let control = match selection.brush() {
            Some(_) => control,
            None => control.disabled(true).tooltip(t!("choose-item-below-first")),
        };
        let item = item_in(&draft.level().shelves[shelf], selection.row(), at.slot);
        if item_button(ui, control, item.map(|item| &draft.review().items()[&item.id].art)) {
            chosen = Some(at);
        }
        ui.outline(cell.rounded(), theme::RADIUS, 1.0, theme::MUTED);
    }
    if let Some(at) = chosen {
        selection.paint(at, draft, cx);
    }
}

/// The eraser, the ribbon and the sign, the level's unknown items, its world's, and then the other worlds'.
fn brushes(draft: &Draft) -> Vec<(Brush, Option<ItemArt>)> {
    let own = art::world_of(draft.level()).items();
    let drawn = own.iter().copied().chain(all_items().filter(|id| !own.contains(id)));
    let drawn = drawn.map(|id| (Brush::Item(id.into()), art::drawn_item(id)));
    let unknown = (draft.review().items().iter())
        .filter(|(id, _)| all_items().all(|known| known != *id))
        .map(|(id, used)| (Brush::Item(id.clone()), Some(used.art.clone())));
    let tool = |brush, image, name: &str| (brush, Some(ItemArt { image, name: name.into() }));
    let ribbon = tool(Brush::Ribbon, art::ribbon(), t!("ribbon-ties-item-down"));
    let sign = tool(Brush::Sign, art::sign(), t!("sign-shelf-takes-only"));
    [(Brush::Eraser, None), ribbon, sign].into_iter().chain(unknown).chain(drawn).collect()
}

fn palette(ui: &mut Ui, area: Rect, cell: Vec2, draft: &Draft, selection: &mut Selection) {
    let brushes = brushes(draft);
    let columns = (((area.width() - 2.0 * GAP + SPACING) / (cell.x + SPACING)) as usize).max(1);
    let height = brushes.len().div_ceil(columns) as f32 * (cell.y + SPACING) + GAP;
    ui.scroll(t!("palette"), area, [height, 0.0], |ui, content| {
        ui.radio_group(content, t!("the-item-to-place"), |ui| {
            let cells = content.inset(GAP, SPACING).grid(columns, cell.y, SPACING);
            for ((brush, art), cell) in brushes.into_iter().zip(cells) {
                let name = art.as_ref().map_or(t!("eraser"), |it| &it.name);
                let control = Control::new(Role::Radio, name, cell).id(&brush).tooltip(name);
                let control = control.checked(selection.brush() == Some(&brush));
                let chosen = item_button(ui, control, art.as_ref());
                match &brush {
                    Brush::Eraser => ui.icon(ERASER, cell.centre(), 24.0, theme::TEXT),
                    Brush::Ribbon | Brush::Sign => {}
                    Brush::Item(id) => {
                        if let Some(used) = draft.review().items().get(id) {
                            count_badge(ui, cell, used.count);
                        }
                    }
                }
                if chosen {
                    selection.choose_brush(brush);
                }
            }
        });
    });
}

/// Whether it was activated.
fn item_button(ui: &mut Ui, control: Control, art: Option<&ItemArt>) -> bool {
    let (rect, on) = (control.rect.rounded(), control.checked == Some(true));
    let response = ui.control(Control { rect, ..control });
    ui.fill(rect, theme::RADIUS, if on { theme::ACCENT.faded(0.25) } else { theme::RAISED });
    if let Some(art) = art {
        ui.draw(Sprite::new(&art.image, rect.inset(3.0, 2.0).fit(art.image.size())));
    }
    if on {
        ui.outline(rect, theme::RADIUS, 2.0, theme::ACCENT);
    }
    ui.feedback(rect, theme::RADIUS, &response);
    response.activated
}

/// How many the level has, with a mark where that is no multiple of three.
fn count_badge(ui: &mut Ui, cell: Rect, count: usize) {
    let (text, color) = match count % 3 {
        0 => (count.to_string(), theme::GREEN),
        _ => (format!("{count}!"), theme::RED),
    };
    let size = vec2(ui.text_width(&text, Font::CAPTION) + 9.0, 17.0);
    let plate = Rect::at(vec2(cell.max.x - size.x, cell.min.y), size);
    ui.fill(plate, 8.0, color);
    ui.text(plate, &text, Font::CAPTION, theme::INK, Align::Centre);
}
