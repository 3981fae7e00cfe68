//! Finds the pieces that are shown larger than the coarse picture is good for.

use super::loupe;
use super::sharp_pieces::{CloseUp, SharpPieces};
use crate::rules::jigsaw::{PieceId, Table};
use crate::screens::jigsaw::table::view::{PlayerView, TrayPanel};

/// In the magnifier, on the table and in the tray, most urgent first.
pub fn of(
    table: &Table,
    view: &PlayerView,
    magnified: Option<PieceId>,
    pixel_ratio: f32,
) -> Vec<CloseUp> {
    let mut all = Vec::new();
    let mut add = |scale: f64, pieces: &mut dyn Iterator<Item = PieceId>| {
        let scale = scale as f32 * pixel_ratio;
        if SharpPieces::are_needed_at(scale) {
            all.push(CloseUp { pieces: pieces.collect(), scale });
        }
    };
    if let Some(piece) = magnified {
        add(loupe::hovered_scale(table, view, piece), &mut [piece].into_iter());
    }
    let visible = view.camera.visible();
    let carried =
        view.hands.lifted().flat_map(|hand| hand.contents(table)).flat_map(|(pieces, pose)| {
            pieces
                .iter()
                .copied()
                .filter(move |&it| table.cut().piece(it).bounds_at(pose).meets(visible))
        });
    add(
        view.camera.projection().scale,
        &mut view.visibility.pieces_in(table, visible).chain(carried),
    );
    let loose_cells = || view.tray.cells_in_sight().filter(|&(piece, _)| table.is_loose(piece));
    if let Some((piece, cell)) = loose_cells().next() {
        add(
            TrayPanel::cell_projection(table, piece, cell).scale,
            &mut loose_cells().map(|(it, _)| it),
        );
    }
    all
}
