//! The jigsaw's part of `inspect()`.

use std::collections::HashMap;

use serde_json::{Value, json};

use super::TableScreen;

impl TableScreen {
    pub(super) fn snapshot(&self) -> Value {
        let (table, cut, view) = (self.table(), self.table().cut(), self.camera.view);
        let cells: HashMap<_, _> = self.tray.cells().collect();
        let hand = self.hand.as_ref().filter(|hand| hand.lifted_at.is_some());
        let pieces = cut.pieces().iter().enumerate().map(|(id, piece)| {
            let selected = self.selection.holds(table, id);
            let (pose, view) = match (hand.filter(|_| selected), cells.get(&table.members(id)[0])) {
                (Some(hand), _) => (self.carried_pose(hand, id), view),
                (None, Some(cell)) => (table.pose_of(id), self.cell_view(id, *cell)),
                (None, None) => (table.pose_of(id), view),
            };
            json!({
                "at": view.point(pose.to_table(piece.centre)),
                "home": piece.centre,
                "turns": cut.steps(pose.turn),
                "group": table.group_of(id),
                "neighbours": piece.neighbours().collect::<Vec<_>>(),
                "tray": table.tray_of(id).map(|tray| self.tray_name(tray)),
                "selected": selected,
            })
        });
        let mut snapshot = json!({
            "score": table.score().points,
            "total": cut.count(),
            "solved": table.is_solved(),
            "picture": cut.size(),
            "scale": view.scale,
            "frame": view.origin,
            "seconds": self.puzzle.entry.seconds,
        });
        snapshot["pieces"] = pieces.collect();
        snapshot
    }
}
