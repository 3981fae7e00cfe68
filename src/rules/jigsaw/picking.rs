//! Finding the piece at a point, among those that a filter lets through.

use glam::DVec2;
use serde::{Deserialize, Serialize};

use super::{Bounds, Group, PieceId, Table};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Filter {
    #[default]
    All,
    /// Leaves out the loose pieces that are not on the border.
    EdgesOnly,
}

impl Filter {
    pub fn admits(self, table: &Table, piece: PieceId) -> bool {
        self == Self::All || !table.is_loose(piece) || table.cut().piece(piece).is_border
    }
}

/// The highest piece whose outline holds the point, or else the nearest within `slack`.
pub fn pick<Height: Ord>(
    table: &Table,
    point: DVec2,
    slack: f64,
    filter: Filter,
    height: impl Fn(&Group) -> Height,
) -> Option<PieceId> {
    let within = |radius: f64| {
        let pieces = table.pieces_in(Bounds::around(point, radius));
        pieces.filter(|&piece| filter.admits(table, piece))
    };
    let in_picture = |piece: PieceId| table.pose_of(piece).to_picture(point);
    let beneath = within(0.0).filter(|&piece| table.cut().contains(piece, in_picture(piece)));
    beneath.max_by_key(|&piece| height(table.group(piece))).or_else(|| {
        within(slack)
            .map(|piece| (piece, table.cut().distance_to_outline(piece, in_picture(piece))))
            .filter(|&(_, distance)| distance <= slack)
            .min_by(|a, b| a.1.total_cmp(&b.1))
            .map(|(piece, _)| piece)
    })
}
