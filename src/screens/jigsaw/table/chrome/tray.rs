//! The panel that shows one tray: along the bottom of an upright screen, and else at the right.

use glam::vec2;

use super::tool_button::{Chosen, Label, ToolButton};
use crate::language::thousands;
use crate::rules::jigsaw::TrayId;
use crate::save::jigsaw::Puzzle;
use crate::screens::jigsaw::table::paint::Drawing;
use crate::screens::jigsaw::table::tools::{Command, Menu, trays};
use crate::screens::jigsaw::table::view::{HEADER, Hand, Projection, TrayPanel, TrayStrip};
use crate::ui::theme::{self, GAP, TARGET};
use crate::ui::{Align, Color, Control, Font, Rect, Role, Ui, icons, isolated};

const CHEVRON_SIZE: f32 = 18.0;
const STRIP_WORDS: f32 = 110.0;

pub fn show(ui: &mut Ui, puzzle: &Puzzle, drawing: Drawing) -> Option<Chosen> {
    let view = drawing.view;
    let mut panel = view.layout.tray;
    let tray = view.tray.shown().filter(|_| !panel.is_empty())?;
    let pointers = || view.hands.lifted().filter_map(Hand::pointer);
    let is_target =
        pointers().any(|at| panel.contains(at) && view.tray.target_at(at) == Some(tray));
    ui.fill(panel, 0.0, if is_target { theme::RAISED } else { theme::SURFACE });
    let edge = Rect::at(panel.min, panel.size() * view.tray.axis() + view.tray.across());
    ui.fill(edge, 0.0, theme::HAIRLINE);
    draw_cells(ui, drawing);
    if let Some(thumb) = view.tray.thumb() {
        ui.fill(thumb, 2.5, theme::DISABLED);
    } else if view.tray.count() == 0 {
        let body = view.tray.body();
        let middle = body.centred(vec2(body.width() - 4.0 * GAP, 36.0));
        let text = match view.tray.hidden_count() {
            0 => t!("drag-pieces-here-set"),
            _ => t!("only-edge-pieces-show"),
        };
        ui.wrapped(middle, text, Font::SMALL, theme::MUTED, Align::Centre);
    }

    let mut row = panel.cut_top(HEADER).inset(4.0, 2.0);
    let options = row.cut_end(TARGET);
    let add = row.cut_end(TARGET);
    draw_tint(ui, drawing, tray, &mut row);
    let mut chosen = chooser(ui, row, &trays::name_of(drawing.table, tray), &view.tray);
    for (command, cell) in [(Command::NewTray, add), (Command::Open(Menu::Trays), options)] {
        chosen = ToolButton::new(command, Label::InTooltip, puzzle, view).show(ui, cell).or(chosen);
    }
    for strip in view.tray.strips().shown() {
        let is_target = pointers().any(|at| strip.rect.contains(at));
        chosen = show_strip(ui, drawing, strip, is_target).or(chosen);
    }
    chosen
}

/// The colour that a tray was made for, at the left of `row`.
fn draw_tint(ui: &mut Ui, drawing: Drawing, tray: TrayId, row: &mut Rect) {
    if let Some([r, g, b]) = drawing.table.tray(tray).ok().and_then(|tray| tray.tint) {
        let swatch = row.cut_start(14.0).centred(vec2(8.0, 30.0));
        ui.fill(swatch.grown(1.0), 5.0, theme::DISABLED);
        ui.fill(swatch, 4.0, Color([r, g, b, 255]));
    }
}

/// Another tray: its name and count, and as many of its pieces as there is room for.
fn show_strip(ui: &mut Ui, drawing: Drawing, strip: &TrayStrip, is_target: bool) -> Option<Chosen> {
    let (table, rect) = (drawing.table, strip.rect.inset(4.0, 2.0).rounded());
    let name = &trays::name_of(table, strip.tray);
    let control = Control::new(Role::Button, &t!("open-name", name = isolated(name)), rect);
    let response = ui.control(control.id(strip.tray));
    ui.fill(rect, theme::RADIUS, theme::RAISED);
    if is_target {
        ui.outline(rect, theme::RADIUS, 2.0, theme::TEXT);
    }
    ui.feedback(rect, theme::RADIUS, &response);
    let mut row = rect.inset(4.0, 0.0);
    draw_tint(ui, drawing, strip.tray, &mut row);
    let mut words = row.cut_start(row.width().min(STRIP_WORDS)).inset(4.0, 4.0);
    ui.text(words.cut_top(20.0), name, Font::SMALL, theme::TEXT, Align::Start);
    ui.text(words, &thousands(strip.pieces.len()), Font::SMALL, theme::MUTED, Align::Start);
    let mut brush = drawing.brush().with_ink(Color::WHITE);
    for &piece in strip.pieces.iter().take((row.width() / TARGET) as usize) {
        let projection =
            Projection::fitting(table.group(piece).bounds(), row.cut_start(TARGET).inset(3.0, 3.0));
        brush.group(table.members(piece), projection.placement(table.pose_of(piece)), None);
    }
    brush.draw(ui);
    response.activated.then_some(Chosen { command: Command::ShowTray(strip.tray), anchor: rect })
}

fn draw_cells(ui: &mut Ui, drawing: Drawing) {
    let Drawing { table, view, .. } = drawing;
    let is_carried =
        |piece| view.hands.holds(table, piece) || view.others.holder_of(table, piece).is_some();
    let mut brush = drawing.brush().with_ink(Color::WHITE);
    for (piece, cell) in view.tray.cells_in_sight().filter(|&(piece, _)| !is_carried(piece)) {
        let placement =
            TrayPanel::cell_projection(table, piece, cell).placement(table.pose_of(piece));
        brush.group(table.members(piece), placement, drawing.halo_of(piece, Color::WHITE));
    }
    ui.clipped(view.tray.body(), |ui| brush.draw(ui));
}

/// The tray's name over its count, as a button that lists the other trays.
fn chooser(ui: &mut Ui, mut row: Rect, name: &str, panel: &TrayPanel) -> Option<Chosen> {
    let count = panel.count();
    let detail = match (count, panel.hidden_count()) {
        (0, 0) => t!("empty").to_owned(),
        (_, 0) => t!("count-inside", count = thousands(count)),
        (_, hidden) => {
            t!("count-shown-hidden-hidden", count = thousands(count), hidden = thousands(hidden))
        }
    };
    let words = ui.text_width(name, Font::STRONG).max(ui.text_width(&detail, Font::SMALL));
    let rect = row.cut_start((words + CHEVRON_SIZE + 3.0 * GAP).min(row.width())).rounded();
    let control = Control::new(Role::Button, &format!("{} · {count}", isolated(name)), rect);
    let response = ui.control(control.id("Tray").tooltip(t!("choose-a-tray")));
    ui.feedback(rect, theme::RADIUS, &response);
    let mut face = rect.inset(GAP, 3.0);
    ui.icon(icons::MORE_BELOW, face.cut_end(CHEVRON_SIZE).centre(), CHEVRON_SIZE, theme::TEXT);
    ui.text(face.cut_top(20.0), name, Font::STRONG, theme::TEXT, Align::Start);
    ui.text(face, &detail, Font::SMALL, theme::MUTED, Align::Start);
    response.activated.then_some(Chosen { command: Command::Open(Menu::TrayList), anchor: rect })
}
