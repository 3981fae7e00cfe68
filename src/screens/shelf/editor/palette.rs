//! The panel's Items page: the row to fill, the chosen shelf's cells, and every item.

use glam::vec2;

use super::draft::item_in;
use super::{Brush, Editor};
use crate::rules::shelf::Slot;
use crate::rules::shelf::catalogue::all_items;
use crate::rules::shelf::format::MAX_ROWS;
use crate::screens::Context;
use crate::screens::shelf::art::{self, ItemArt};
use crate::screens::shelf::painter::ITEM;
use crate::ui::theme::{self, GAP, TARGET};
use crate::ui::{
    Align, Button, Control, Font, Icon, Rect, Response, Role, Shortcut, Sprite, Ui, icons,
};

const ERASER: Icon = Icon::line("M8.5 19.5 4 15 14 5l6.5 6.5-8 8zM9 10l6.5 6.5M12.5 19.5H20");
const CELL: f32 = 60.0;
const SPACING: f32 = 4.0;

fn well(ui: &mut Ui, control: Control, costume: Option<&ItemArt>) -> Response {
    let (rect, on) = (control.rect.rounded(), control.checked == Some(true));
    let response = ui.control(Control { rect, ..control });
    ui.fill(rect, theme::RADIUS, if on { theme::ACCENT.faded(0.25) } else { theme::RAISED });
    if let Some(costume) = costume {
        ui.draw(Sprite::new(&costume.image, rect.inset(3.0, 3.0).fit(ITEM)));
    }
    if on {
        ui.outline(rect, theme::RADIUS, 2.0, theme::ACCENT);
    }
    ui.feedback(rect, theme::RADIUS, &response);
    response
}

/// How many the level has, and with a mark where that is no multiple of three.
fn badge(ui: &mut Ui, cell: Rect, count: usize) {
    let (text, color) = match count % 3 {
        0 => (count.to_string(), theme::GREEN),
        _ => (format!("{count}!"), theme::RED),
    };
    let size = vec2(ui.text_width(&text, Font::CAPTION) + 9.0, 17.0);
    let plate = Rect::at(vec2(cell.max.x - size.x, cell.min.y), size);
    ui.fill(plate, 8.0, color);
    ui.text(plate, &text, Font::CAPTION, theme::INK, Align::Centre);
}

impl Editor {
    pub(super) fn items_page(&mut self, ui: &mut Ui, mut area: Rect, cx: &mut Context) {
        let mut row = area.cut_top(CELL).inset(GAP, 0.0);
        self.cells(ui, row.cut_right(3.0 * (48.0 + SPACING)), cx);
        self.row_stepper(ui, row, cx);
        area.cut_top(GAP);
        self.palette(ui, area);
    }

    fn row_stepper(&mut self, ui: &mut Ui, mut row: Rect, cx: &mut Context) {
        let before = self.row;
        let nearer = Button::icon_only(icons::MINUS, "Nearer row").key(Shortcut::char('['));
        let deeper = Button::icon_only(icons::PLUS, "Deeper row").key(Shortcut::char(']'));
        self.row -= usize::from(nearer.disabled(self.row == 0).show_left(ui, &mut row));
        self.row += usize::from(deeper.disabled(self.row + 1 == MAX_ROWS).show_right(ui, &mut row));
        let name = if self.row == 0 { "Front row".into() } else { format!("Row {}", self.row + 1) };
        ui.label(row, &name, Font::STRONG, theme::TEXT, Align::Centre);
        if self.row != before {
            cx.announce(name);
        }
    }

    fn costume_in(&self, at: Slot) -> Option<&ItemArt> {
        let id = item_in(&self.level().shelves[at.shelf], self.row, at.slot)?;
        self.survey.stock.get(id).map(|(costume, _)| costume)
    }

    pub(super) fn cell_name(&self, at: Slot) -> String {
        format!("Slot {}: {}", at.slot + 1, self.costume_in(at).map_or("empty", |it| &it.name))
    }

    /// The chosen shelf's row again, large enough for a finger however small the canvas is.
    fn cells(&mut self, ui: &mut Ui, area: Rect, cx: &mut Context) {
        let Some(Slot { shelf, .. }) = self.selected else { return };
        for (slot, cell) in (0..self.level().shelves[shelf].slots).zip(area.columns(3, SPACING)) {
            let at = Slot { shelf, slot };
            let control = Control::new(Role::Button, &self.cell_name(at), cell).id(slot);
            let control = match self.brush {
                Some(_) => control,
                None => control.disabled(true).tooltip("Choose an item below first"),
            };
            if well(ui, control, self.costume_in(at)).activated {
                self.paint(at, cx);
            }
            ui.outline(cell.rounded(), theme::RADIUS, 1.0, theme::MUTED);
        }
    }

    /// The eraser, the level's unknown items, its world's, and then the other worlds'.
    fn brushes(&self) -> Vec<(Brush, Option<ItemArt>)> {
        let own = art::world_of(self.level()).items();
        let drawn = own.iter().copied().chain(all_items().filter(|id| !own.contains(id)));
        let unknown =
            self.survey.stock.iter().filter(|(id, _)| all_items().all(|known| known != *id));
        let unknown =
            unknown.map(|(id, (costume, _))| (Brush::Item(id.clone()), Some(costume.clone())));
        let drawn = drawn.map(|id| (Brush::Item(id.into()), art::drawn_item(id)));
        [(Brush::Eraser, None)].into_iter().chain(unknown).chain(drawn).collect()
    }

    fn palette(&mut self, ui: &mut Ui, area: Rect) {
        let brushes = self.brushes();
        let columns = (((area.width() - 2.0 * GAP) / (TARGET + 10.0)) as usize).max(1);
        let height = brushes.len().div_ceil(columns) as f32 * (CELL + SPACING) + GAP;
        ui.scroll("Palette", area, [height, 0.0], |ui, content| {
            ui.radio_group(content, "Item to place", |ui| {
                let cells = content.inset(GAP, SPACING).grid(columns, CELL, SPACING);
                for ((brush, costume), cell) in brushes.into_iter().zip(cells) {
                    let name = costume.as_ref().map_or("Eraser", |it| &it.name);
                    let on = self.brush.as_ref() == Some(&brush);
                    let control = Control::new(Role::Radio, name, cell).checked(on).tooltip(name);
                    let chosen = well(ui, control, costume.as_ref()).activated;
                    match &brush {
                        Brush::Eraser => ui.icon(ERASER, cell.centre(), 24.0, theme::TEXT),
                        Brush::Item(id) => {
                            self.survey
                                .stock
                                .get(id)
                                .into_iter()
                                .for_each(|it| badge(ui, cell, it.1));
                        }
                    }
                    if chosen {
                        self.brush = Some(brush);
                    }
                }
            });
        });
    }
}
