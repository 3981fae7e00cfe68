//! The panel that shows one tray: along the bottom of an upright screen, and else at the right.

use glam::vec2;

use super::tool_button::{Chosen, Label, ToolButton};
use crate::save::jigsaw::Puzzle;
use crate::screens::jigsaw::table::paint::Drawing;
use crate::screens::jigsaw::table::tools::{Command, Menu, trays};
use crate::screens::jigsaw::table::view::{HEADER, Hand, TrayPanel};
use crate::ui::theme::{self, GAP, TARGET};
use crate::ui::{Align, Color, Control, Font, Rect, Role, Ui, icons, isolated, thousands};

const CHEVRON_SIZE: f32 = 18.0;

pub fn show(ui: &mut Ui, puzzle: &Puzzle, drawing: Drawing) -> Option<Chosen> {
    let view = drawing.view;
    let mut panel = view.layout.tray;
    let tray = view.tray.shown().filter(|_| !panel.is_empty())?;
    let is_target = view.hands.lifted().filter_map(Hand::pointer).any(|at| panel.contains(at));
    ui.fill(panel, 0.0, if is_target { theme::RAISED } else { theme::SURFACE });
    let edge = Rect::at(panel.min, panel.size() * view.tray.axis() + view.tray.across());
    ui.fill(edge, 0.0, theme::HAIRLINE);
    draw_cells(ui, drawing);
    if let Some(thumb) = view.tray.thumb() {
        ui.fill(thumb, 2.5, theme::DISABLED);
    } else if view.tray.count() == 0 {
        let body = view.tray.body();
        let middle = body.centred(vec2(body.width() - 4.0 * GAP, 36.0));
        let text = "Drag pieces here to set them aside.";
        ui.wrapped(middle, text, Font::SMALL, theme::MUTED, Align::Centre);
    }

    let mut row = panel.cut_top(HEADER).inset(4.0, 2.0);
    let options = row.cut_right(TARGET);
    let add = row.cut_right(TARGET);
    let mut chosen = chooser(ui, row, trays::name_of(drawing.table, tray), view.tray.count());
    for (command, cell) in [(Command::NewTray, add), (Command::Open(Menu::Trays), options)] {
        chosen = ToolButton::new(command, Label::InTooltip, puzzle, view).show(ui, cell).or(chosen);
    }
    chosen
}

fn draw_cells(ui: &mut Ui, drawing: Drawing) {
    let Drawing { table, view, .. } = drawing;
    let is_carried = |piece| view.hands.lifted().any(|hand| table.are_joined(hand.lead(), piece));
    let mut brush = drawing.brush();
    for (piece, cell) in view.tray.cells_in_sight().filter(|&(piece, _)| !is_carried(piece)) {
        let placement =
            TrayPanel::cell_projection(table, piece, cell).placement(table.pose_of(piece));
        if view.selection.holds(table, piece) {
            for &member in table.members(piece) {
                brush.halo((member, placement), Color::WHITE, 3.0);
            }
        }
        brush.group(table.members(piece), placement);
    }
    ui.clipped(view.tray.body(), |ui| brush.draw(ui));
}

/// The tray's name over its count, as a button that lists the other trays.
fn chooser(ui: &mut Ui, mut row: Rect, name: &str, count: usize) -> Option<Chosen> {
    let detail = match count {
        0 => "Empty".to_owned(),
        count => format!("{} inside", thousands(count)),
    };
    let words = ui.text_width(name, Font::STRONG).max(ui.text_width(&detail, Font::SMALL));
    let rect = row.cut_left((words + CHEVRON_SIZE + 3.0 * GAP).min(row.width())).rounded();
    let control = Control::new(Role::Button, &format!("{} · {count}", isolated(name)), rect);
    let response = ui.control(control.id("Tray").tooltip("Choose a tray"));
    ui.feedback(rect, theme::RADIUS, &response);
    let mut face = rect.inset(GAP, 3.0);
    ui.icon(icons::MORE_BELOW, face.cut_right(CHEVRON_SIZE).centre(), CHEVRON_SIZE, theme::TEXT);
    ui.text(face.cut_top(20.0), name, Font::STRONG, theme::TEXT, Align::Left);
    ui.text(face, &detail, Font::SMALL, theme::MUTED, Align::Left);
    response.activated.then_some(Chosen { command: Command::Open(Menu::TrayList), anchor: rect })
}
