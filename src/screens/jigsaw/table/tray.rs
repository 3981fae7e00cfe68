//! The panel that shows one tray: along the bottom of an upright screen, and else at the right.

use glam::{DVec2, Vec2, vec2};

use super::TableScreen;
use super::camera::View;
use crate::rules::jigsaw::{PieceId, Table, TrayId};
use crate::screens::Context;
use crate::ui::theme::{self, GAP};
use crate::ui::{Align, Clock, Color, Font, Rect, Ui};

pub const CELL: f32 = 76.0;
pub const HEADER: f32 = 48.0;
/// The strip along the far side that holds the scroll bar.
pub const GUTTER: f32 = 12.0;
/// How quickly a flick dies away, as a share a second.
const FRICTION: f32 = 4.0;

#[derive(Default)]
pub struct TrayPanel {
    shown: Option<TrayId>,
    /// The first piece of each group in it that the edge filter lets through.
    pieces: Vec<PieceId>,
    /// Where the cells are, and the direction in which they scroll.
    body: Rect,
    axis: Vec2,
    offset: f32,
    speed: f32,
    dragged_at: f64,
    coasting: bool,
    to_reveal: Option<PieceId>,
}

impl TrayPanel {
    /// Open on the first tray that holds anything.
    pub fn new(table: &Table) -> Self {
        let mut panel = Self { axis: Vec2::Y, ..Self::default() };
        panel.show(
            table
                .trays()
                .iter()
                .map(|tray| tray.id)
                .find(|id| !table.tray_contents(*id).is_empty()),
            table,
        );
        panel
    }

    pub fn shown(&self) -> Option<TrayId> {
        self.shown
    }

    pub fn is_open(&self) -> bool {
        self.shown.is_some()
    }

    pub fn axis(&self) -> Vec2 {
        self.axis
    }

    pub fn show(&mut self, tray: Option<TrayId>, table: &Table) {
        if self.shown != tray {
            (self.shown, self.offset) = (tray, 0.0);
        }
        self.refresh(table);
    }

    pub fn refresh(&mut self, table: &Table) {
        let mut trays = table.trays().iter().map(|tray| tray.id);
        self.shown =
            self.shown.and_then(|shown| trays.clone().find(|id| *id == shown).or(trays.next()));
        self.pieces = self.shown.map(|tray| table.tray_contents(tray)).unwrap_or_default();
        self.pieces.retain(|piece| !table.is_filtered_out(*piece));
    }

    fn across(&self) -> Vec2 {
        Vec2::ONE - self.axis
    }

    fn lanes(&self) -> usize {
        ((self.body.size().dot(self.across()) / CELL) as usize).max(1)
    }

    /// The length of all the cells, and of as many as show.
    fn lengths(&self) -> (f32, f32) {
        (self.pieces.len().div_ceil(self.lanes()) as f32 * CELL, self.body.size().dot(self.axis))
    }

    fn cell(&self, index: usize) -> Rect {
        let (along, lane) = ((index / self.lanes()) as f32, (index % self.lanes()) as f32);
        let corner = self.axis * (along * CELL - self.offset.round()) + self.across() * lane * CELL;
        Rect::at(self.body.min + corner, Vec2::splat(CELL))
    }

    /// Every piece with its cell, in sight or not.
    pub fn cells(&self) -> impl Iterator<Item = (PieceId, Rect)> {
        self.pieces.iter().enumerate().map(|(index, piece)| (*piece, self.cell(index)))
    }

    fn cells_in_sight(&self) -> impl Iterator<Item = (PieceId, Rect)> {
        let first = (self.offset / CELL) as usize * self.lanes();
        let count = ((self.lengths().1 / CELL) as usize + 2) * self.lanes();
        (first..self.pieces.len()).take(count).map(|index| (self.pieces[index], self.cell(index)))
    }

    pub fn cell_of(&self, piece: PieceId) -> Option<Rect> {
        self.pieces.iter().position(|it| *it == piece).map(|index| self.cell(index))
    }

    /// Scrolls to the piece, once the panel has been laid out.
    pub fn reveal(&mut self, piece: PieceId) {
        self.to_reveal = Some(piece);
    }

    pub fn scroll_by(&mut self, pixels: f32) {
        (self.offset, self.coasting) = (self.offset + pixels, false);
    }

    /// A drag that began in the gutter moves the scroll bar; any other moves the pieces.
    pub fn drag(&mut self, from: Vec2, at: Vec2, by: Vec2, cx: &Context) {
        let (length, shown) = self.lengths();
        if !cx.touch && (from - self.body.min).dot(self.across()) >= self.lanes() as f32 * CELL {
            return self.offset =
                (at - self.body.min).dot(self.axis) / shown.max(1.0) * length - shown / 2.0;
        }
        let seconds = (cx.clock.now - std::mem::replace(&mut self.dragged_at, cx.clock.now)) as f32;
        self.speed = (self.speed - by.dot(self.axis) / seconds.max(0.008)) / 2.0;
        self.scroll_by(-by.dot(self.axis));
    }

    pub fn let_go(&mut self, clock: &Clock) {
        self.coasting = clock.now - self.dragged_at < 0.08 && !clock.reduced_motion;
    }

    pub fn update(&mut self, mut panel: Rect, clock: &Clock) {
        self.axis =
            if panel.width() > panel.height() && panel.min.x == 0.0 { Vec2::X } else { Vec2::Y };
        panel.cut_top(HEADER);
        self.body = panel;
        if let Some(cell) = self.to_reveal.take().and_then(|piece| self.cell_of(piece)) {
            self.scroll_by((cell.min - cell.kept_inside(self.body).min).dot(self.axis));
        }
        if self.coasting {
            self.offset += self.speed * clock.delta;
            self.speed *= (-FRICTION * clock.delta).exp();
            self.coasting = self.speed.abs() > 30.0;
            clock.busy();
        }
        let (length, shown) = self.lengths();
        let offset = self.offset.min(length - shown).max(0.0);
        self.coasting &= std::mem::replace(&mut self.offset, offset) == offset;
    }
}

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
            .find(|(_, cell)| self.tray.body.contains(at) && cell.contains(at))?;
        let grip =
            self.table().pose_of(piece).to_picture(self.cell_view(piece, cell).table_point(at));
        Some((piece, grip))
    }

    /// Draws the panel, and returns the row for its header.
    pub(super) fn draw_tray(&self, ui: &mut Ui) -> Rect {
        let (table, tray, mut panel) = (self.table(), &self.tray, self.layout.tray);
        let carried = self.hand.as_ref().filter(|hand| hand.lifted_at.is_some());
        let is_target = carried.and_then(|hand| hand.pointer).is_some_and(|at| panel.contains(at));
        ui.fill(
            panel,
            0.0,
            if is_target { theme::RAISED } else { theme::SURFACE.mix(self.cloth.ground, 0.25) },
        );
        ui.fill(
            Rect::at(panel.min, panel.size() * tray.axis + tray.across()),
            0.0,
            theme::HAIRLINE,
        );
        ui.clipped(tray.body, |ui| {
            for (piece, cell) in tray
                .cells_in_sight()
                .filter(|(piece, _)| carried.is_none_or(|it| it.lead != *piece))
            {
                let (mut brush, placement) =
                    (self.brush(), self.cell_view(piece, cell).placement(table.pose_of(piece)));
                let members = table.members(piece).iter().map(|piece| (*piece, placement));
                if self.selection.holds(table, piece) {
                    members.clone().for_each(|piece| brush.halo(piece, Color::WHITE, 3.0));
                }
                members.clone().for_each(|piece| brush.backing(piece));
                members.for_each(|piece| brush.face(piece, Color::CLEAR));
                ui.draw(brush.finish());
            }
        });
        let (length, shown) = tray.lengths();
        if tray.pieces.is_empty() {
            let middle = tray.body.centred(vec2(tray.body.width() - 4.0 * GAP, 36.0));
            ui.wrapped(
                middle,
                "Drag pieces here to set them aside.",
                Font::SMALL,
                theme::MUTED,
                Align::Centre,
            );
        } else if length > shown {
            let thumb = (shown * shown / length).max(32.0);
            let along = (shown - thumb) * tray.offset / (length - shown);
            let corner = tray.axis * along + tray.across() * (tray.body.size() - GUTTER + 3.0);
            ui.fill(
                Rect::at(tray.body.min + corner, tray.axis * thumb + tray.across() * 5.0),
                2.5,
                theme::DISABLED,
            );
        }
        panel.cut_top(HEADER).inset(4.0, 2.0)
    }
}
