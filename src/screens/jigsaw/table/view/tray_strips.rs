//! The trays that are not open, each as a strip in the panel that takes drops too.

use glam::Vec2;

use crate::rules::jigsaw::{PieceId, Table, TrayId};
use crate::ui::Rect;
use crate::ui::theme::TARGET;

pub const STRIP: f32 = TARGET + 4.0;
const NARROWEST: f32 = 120.0;
/// The most of a tall panel that strips may take.
const SHARE: f32 = 0.45;

pub struct TrayStrip {
    pub tray: TrayId,
    /// The first piece of each group in it.
    pub pieces: Vec<PieceId>,
    /// Empty if there is no room for it.
    pub rect: Rect,
}

#[derive(Default)]
pub struct TrayStrips(Vec<TrayStrip>);

impl TrayStrips {
    pub fn beside(open: TrayId, table: &Table) -> Self {
        let others = table.trays().iter().map(|tray| tray.id).filter(|&tray| tray != open);
        let strip =
            |tray| TrayStrip { tray, pieces: table.tray_contents(tray), rect: Rect::default() };
        let mut strips: Vec<_> = others.map(strip).collect();
        strips.sort_by_key(|strip| strip.pieces.is_empty());
        Self(strips)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn shown(&self) -> impl Iterator<Item = &TrayStrip> {
        self.0.iter().filter(|strip| !strip.rect.is_empty())
    }

    pub fn tray_at(&self, at: Vec2) -> Option<TrayId> {
        self.shown().find(|strip| strip.rect.contains(at)).map(|strip| strip.tray)
    }

    /// Takes their room off the bottom of the panel.
    pub fn lay_out(&mut self, panel: &mut Rect) {
        let most_rows = ((panel.height() * SHARE / STRIP) as usize).max(1);
        let most_columns = ((panel.width() / NARROWEST) as usize).max(1);
        let columns = self.0.len().div_ceil(most_rows).clamp(1, most_columns);
        let rows = self.0.len().div_ceil(columns).min(most_rows);
        let room = panel.cut_bottom(rows as f32 * STRIP);
        let mut cells = room.grid(columns, STRIP, 0.0).take(rows * columns);
        for strip in &mut self.0 {
            strip.rect = cells.next().unwrap_or_default();
        }
    }
}
