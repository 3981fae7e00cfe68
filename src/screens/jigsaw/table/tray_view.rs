//! The panel that shows one tray: along the bottom of an upright screen, and else at the right.

use glam::{DVec2, Vec2, vec2};

use super::TableScreen;
use super::camera::View;
use super::commands::{Command, Menu};
use super::popups::Popup;
use super::toolbar::Label;
use super::tray::{CELL, HEADER};
use crate::rules::jigsaw::{PieceId, TrayId};
use crate::screens::Context;
use crate::ui::theme::{self, GAP, TARGET};
use crate::ui::{Align, Color, Control, Font, Rect, Role, Ui, icons, isolated, thousands};

const CHEVRON_SIZE: f32 = 18.0;

impl TableScreen {
    /// The view that shows a group of the tray in its cell. Loose pieces all get the same scale.
    pub(super) fn cell_view(&self, piece: PieceId, cell: Rect) -> View {
        let table = self.table();
        let fitting = View::fitting(table.group_bounds(piece), cell.inset(3.0, 3.0)).scale;
        let usual = f64::from(CELL) / (1.65 * table.cut().piece_size());
        View::pinning(usual.min(fitting), table.group_bounds(piece).middle(), cell.centre())
    }

    /// The piece whose cell is at a point of the screen, and the point of the picture to hold it by.
    pub(super) fn tray_piece_at(&self, at: Vec2) -> Option<(PieceId, DVec2)> {
        let (piece, cell) = self
            .tray
            .cells_in_sight()
            .find(|(_, cell)| self.tray.body().contains(at) && cell.contains(at))?;
        let grip =
            self.table().pose_of(piece).to_picture(self.cell_view(piece, cell).table_point(at));
        Some((piece, grip))
    }

    pub(super) fn show_tray(&mut self, ui: &mut Ui, cx: &mut Context) {
        let mut panel = self.layout.tray;
        let Some(tray) = self.tray.shown().filter(|_| !panel.is_empty()) else { return };
        let carried = self.hand.as_ref().filter(|hand| hand.lifted_at.is_some());
        let ground = match carried.and_then(|hand| hand.pointer) {
            Some(at) if panel.contains(at) => theme::RAISED,
            _ => theme::SURFACE,
        };
        ui.fill(panel, 0.0, ground);
        let edge = Rect::at(panel.min, panel.size() * self.tray.axis() + self.tray.across());
        ui.fill(edge, 0.0, theme::HAIRLINE);
        self.draw_cells(ui, carried.map(|hand| hand.lead));
        if let Some(thumb) = self.tray.thumb() {
            ui.fill(thumb, 2.5, theme::DISABLED);
        } else if self.tray.count() == 0 {
            let body = self.tray.body();
            let middle = body.centred(vec2(body.width() - 4.0 * GAP, 36.0));
            let text = "Drag pieces here to set them aside.";
            ui.wrapped(middle, text, Font::SMALL, theme::MUTED, Align::Centre);
        }

        let mut row = panel.cut_top(HEADER).inset(4.0, 2.0);
        let (options, add) = (row.cut_right(TARGET), row.cut_right(TARGET));
        self.tray_chooser(ui, row, tray);
        self.tool(ui, cx, Command::NewTray, add, Label::InTooltip);
        self.tool(ui, cx, Command::Open(Menu::Trays), options, Label::InTooltip);
    }

    fn draw_cells(&self, ui: &mut Ui, carried: Option<PieceId>) {
        let (table, mut brush) = (self.table(), self.brush());
        for (piece, cell) in self.tray.cells_in_sight().filter(|(it, _)| Some(*it) != carried) {
            let placement = self.cell_view(piece, cell).placement(table.pose_of(piece));
            let members = table.members(piece).iter().map(|piece| (*piece, placement));
            if self.selection.holds(table, piece) {
                members.clone().for_each(|piece| brush.halo(piece, Color::WHITE, 3.0));
            }
            members.clone().for_each(|piece| brush.backing(piece));
            members.for_each(|piece| brush.face(piece, Color::CLEAR));
        }
        ui.clipped(self.tray.body(), |ui| ui.draw(brush.finish()));
    }

    /// The tray's name over its count, as a button that lists the other trays.
    fn tray_chooser(&mut self, ui: &mut Ui, mut row: Rect, tray: TrayId) {
        let (name, count) = (self.tray_name(tray), self.tray.count());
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
        ui.icon(
            icons::MORE_BELOW,
            face.cut_right(CHEVRON_SIZE).centre(),
            CHEVRON_SIZE,
            theme::TEXT,
        );
        ui.text(face.cut_top(20.0), name, Font::STRONG, theme::TEXT, Align::Left);
        ui.text(face, &detail, Font::SMALL, theme::MUTED, Align::Left);
        if response.activated {
            self.popup = Some(Popup::Menu(Menu::TrayList, rect));
        }
    }
}
