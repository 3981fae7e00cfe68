//! Which tray the panel shows, where its cells lie, and how they scroll.

use glam::{DVec2, Vec2};

use super::momentum::Momentum;
use super::projection::Projection;
use super::tray_strips::TrayStrips;
use crate::rules::jigsaw::{Filter, Outcome, PieceId, Table, TrayId};
use crate::save::jigsaw::OpenTray;
use crate::screens::Context;
use crate::ui::{Clock, Rect};

pub const CELL: f32 = 76.0;
pub const HEADER: f32 = 48.0;
/// The strip along the far side that holds the scroll bar.
pub const GUTTER: f32 = 12.0;

#[derive(Default)]
pub struct TrayPanel {
    shown: Option<TrayId>,
    /// The first piece of each group in it that the edge filter lets through.
    pieces: Vec<PieceId>,
    /// Where the cells are, and the direction in which they scroll.
    body: Rect,
    axis: Vec2,
    offset: f32,
    momentum: Momentum,
    is_wide: bool,
    /// How many groups the filter hides.
    hidden: usize,
    strips: TrayStrips,
    to_reveal: Option<PieceId>,
}

impl TrayPanel {
    pub fn new(saved: OpenTray, table: &Table, filter: Filter) -> Self {
        let mut trays = table.trays().iter().map(|tray| tray.id);
        let shown = match saved {
            OpenTray::FirstFilled => trays.find(|&id| !table.tray_contents(id).is_empty()),
            OpenTray::Closed => None,
            OpenTray::Tray(id) => Some(id),
        };
        let mut panel = Self { axis: Vec2::Y, ..Self::default() };
        panel.show(shown, table, filter);
        panel
    }

    pub fn saved(&self) -> OpenTray {
        self.shown.map_or(OpenTray::Closed, OpenTray::Tray)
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

    /// `None` closes the panel.
    pub fn show(&mut self, tray: Option<TrayId>, table: &Table, filter: Filter) {
        if self.shown != tray {
            self.shown = tray;
            self.offset = 0.0;
        }
        self.refresh(table, filter);
    }

    /// Lists the pieces anew. In place of a tray that is gone, the first one shows.
    pub fn refresh(&mut self, table: &Table, filter: Filter) {
        if self.shown.is_some_and(|id| table.tray(id).is_err()) {
            self.shown = table.trays().first().map(|tray| tray.id);
        }
        self.pieces = self.shown.map(|tray| table.tray_contents(tray)).unwrap_or_default();
        self.hidden = self.pieces.extract_if(.., |&mut piece| !filter.admits(table, piece)).count();
        self.strips = self.shown.map(|tray| TrayStrips::beside(tray, table)).unwrap_or_default();
    }

    pub fn follow(&mut self, table: &Table, filter: Filter, outcome: &Outcome) {
        let mut left = outcome.moved.iter().filter_map(|moved| moved.from.tray);
        if outcome.trays_changed || left.any(|tray| Some(tray) != self.shown) {
            self.refresh(table, filter);
        } else if outcome.moved.iter().any(|moved| moved.from.tray.is_some()) {
            self.pieces.retain(|&piece| table.tray_of(piece) == self.shown);
        }
    }

    pub fn body(&self) -> Rect {
        self.body
    }

    /// How many cells there are.
    pub fn count(&self) -> usize {
        self.pieces.len()
    }

    pub fn hidden_count(&self) -> usize {
        self.hidden
    }

    pub fn strips(&self) -> &TrayStrips {
        &self.strips
    }

    pub fn is_wide(&self) -> bool {
        self.is_wide
    }

    pub fn toggle_width(&mut self) {
        self.is_wide = !self.is_wide;
    }

    /// The tray that a drop at this point of the panel goes into.
    pub fn target_at(&self, at: Vec2) -> Option<TrayId> {
        self.strips.tray_at(at).or(self.shown)
    }

    pub fn across(&self) -> Vec2 {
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

    pub fn cells_in_sight(&self) -> impl Iterator<Item = (PieceId, Rect)> {
        let first = (self.offset / CELL) as usize * self.lanes();
        let count = ((self.lengths().1 / CELL) as usize + 2) * self.lanes();
        (first..self.pieces.len()).take(count).map(|index| (self.pieces[index], self.cell(index)))
    }

    pub fn cell_of(&self, piece: PieceId) -> Option<Rect> {
        self.pieces.iter().position(|it| *it == piece).map(|index| self.cell(index))
    }

    /// Shows the piece's group in a cell. Loose pieces all get the same scale.
    pub fn cell_projection(table: &Table, piece: PieceId, cell: Rect) -> Projection {
        let bounds = table.group(piece).bounds();
        let fitting = Projection::fitting(bounds, cell.inset(3.0, 3.0)).scale;
        let usual = f64::from(CELL) / (1.65 * table.cut().piece_size());
        Projection::pinning(usual.min(fitting), bounds.middle(), cell.centre())
    }

    /// The piece whose cell is at a point of the screen, and the point of the picture that is there.
    pub fn piece_at(&self, table: &Table, at: Vec2) -> Option<(PieceId, DVec2)> {
        let (piece, cell) =
            self.cells_in_sight().find(|(_, cell)| self.body.contains(at) && cell.contains(at))?;
        let on_table = Self::cell_projection(table, piece, cell).table_point(at);
        Some((piece, table.pose_of(piece).to_picture(on_table)))
    }

    /// The scroll bar's thumb, unless every cell shows.
    pub fn thumb(&self) -> Option<Rect> {
        let (length, shown) = self.lengths();
        (length > shown).then(|| {
            let thumb = (shown * shown / length).max(32.0);
            let along = (shown - thumb) * self.offset / (length - shown);
            let corner = self.axis * along + self.across() * (self.body.size() - GUTTER + 3.0);
            Rect::at(self.body.min + corner, self.axis * thumb + self.across() * 5.0)
        })
    }

    /// Scrolls to the piece, once the panel has been laid out.
    pub fn reveal(&mut self, piece: PieceId) {
        self.to_reveal = Some(piece);
    }

    pub fn scroll_by(&mut self, pixels: f32) {
        self.offset += pixels;
        self.stop_coasting();
    }

    pub fn stop_coasting(&mut self) {
        self.momentum.stop();
    }

    /// A drag that began in the gutter moves the scroll bar; any other moves the pieces.
    pub fn drag(&mut self, from: Vec2, at: Vec2, by: Vec2, cx: &Context) {
        let (length, shown) = self.lengths();
        if !cx.touch && (from - self.body.min).dot(self.across()) >= self.lanes() as f32 * CELL {
            self.offset =
                (at - self.body.min).dot(self.axis) / shown.max(1.0) * length - shown / 2.0;
            return;
        }
        self.momentum.track(by, cx.clock.now);
        self.offset -= by.dot(self.axis);
    }

    pub fn let_go(&mut self, clock: &Clock) {
        self.momentum.let_go(clock);
    }

    pub fn update(&mut self, mut panel: Rect, clock: &Clock) {
        self.axis =
            if panel.width() > panel.height() && panel.min.x == 0.0 { Vec2::X } else { Vec2::Y };
        panel.cut_top(HEADER);
        self.strips.lay_out(&mut panel);
        self.body = panel;
        if let Some(cell) = self.to_reveal.take().and_then(|piece| self.cell_of(piece)) {
            self.scroll_by((cell.min - cell.kept_inside(self.body).min).dot(self.axis));
        }
        if let Some(by) = self.momentum.coast(clock) {
            self.offset -= by.dot(self.axis);
        }
        let (length, shown) = self.lengths();
        let offset = self.offset.min(length - shown).max(0.0);
        if self.offset != offset {
            self.momentum.stop();
        }
        self.offset = offset;
    }
}
