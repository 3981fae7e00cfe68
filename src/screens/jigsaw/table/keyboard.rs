//! Playing without a pointer: a cursor that steps from piece to piece, and Enter to take hold.

use glam::{IVec2, Vec2};

use super::TableScreen;
use super::commands::Command;
use crate::rules::jigsaw::{Bounds, PieceId, Pose};
use crate::screens::Context;
use crate::ui::{Key, Shortcut, Ui};

/// In piece sizes.
const STEP: f64 = 0.25;
const STRIDE: f64 = 2.0;
const PAN_PIXELS: f32 = 120.0;

impl TableScreen {
    /// Gives the table the keys. It is outlined while it has them and nothing on it shows that.
    pub(super) fn offer_focus(&self, ui: &mut Ui) {
        let name =
            "Jigsaw table. The arrow keys choose a piece, Enter picks it up, and ? lists the keys.";
        let has_cursor = self.by_keyboard && self.selection.lead().is_some()
            || self.reference.as_ref().is_some_and(|it| it.is_steered);
        if ui.play_area(name, self.camera.area).focused && !has_cursor {
            ui.outline(self.camera.area.inset(3.0, 3.0), 6.0, 2.0, self.cloth.ink);
        }
    }

    pub(super) fn key(&mut self, shortcut: Shortcut, cx: &mut Context) {
        let pointer_holds = self.hand.as_ref().is_some_and(|hand| hand.pointer.is_some());
        if let Some(command) = Command::for_key(shortcut, self.table()) {
            return self.run(command, cx);
        }
        if pointer_holds || shortcut.command {
            return;
        }
        if let Some(reference) = self.reference.as_mut().filter(|it| it.is_steered) {
            match shortcut.key.direction() {
                Some(direction) => reference.steer(direction.as_vec2(), shortcut.shift),
                None if shortcut.key == Key::Enter => self.run(Command::SteerPicture, cx),
                None => {}
            }
            return;
        }
        match (shortcut.key.direction(), shortcut.key) {
            (Some(direction), _) if self.hand.is_some() => {
                self.carry(direction, shortcut.shift, cx);
            }
            (Some(direction), _) if shortcut.shift => {
                self.camera.pan(-direction.as_vec2() * PAN_PIXELS, cx.clock.now);
            }
            (Some(direction), _) => self.move_cursor(self.piece_towards(direction), cx),
            (None, Key::Char('n')) if self.hand.is_none() => {
                self.move_cursor(self.next_loose(shortcut.shift), cx);
            }
            (None, Key::Enter) => self.enter(cx),
            _ => {}
        }
    }

    fn enter(&mut self, cx: &mut Context) {
        self.by_keyboard = true;
        let Some(piece) = self.selection.lead() else {
            return self.move_cursor(self.next_loose(false), cx);
        };
        if self.hand.is_some() {
            cx.announce("Put down");
            return self.put_down(cx);
        }
        if self.confirm(piece, cx) {
            return;
        }
        let (centre, from_tray) =
            (self.table().cut().piece(piece).centre, !self.table().is_shown(piece));
        self.take(piece, centre, None, false, cx);
        if let Some(hand) = self.hand.as_mut().filter(|_| from_tray) {
            hand.pose = Pose::pinning(hand.pose.turn, centre, self.camera.visible().middle());
        }
        cx.announce("Picked up. The arrows move it, R turns it, Enter puts it down.");
    }

    fn carry(&mut self, direction: IVec2, stride: bool, cx: &Context) {
        let (size, limits) = (self.table().cut().piece_size(), self.table().limits());
        // Within the reach even across a diagonal, so that no fit can be stepped over.
        let step = if stride { size * STRIDE } else { (size * STEP).min(1.3 * self.reach(cx)) };
        let Some(hand) = &mut self.hand else { return };
        let around = Bounds::around(hand.held_point(), size * 0.75);
        let by = around.shift_within(direction.as_dvec2() * step, limits);
        hand.pose = hand.pose.shifted(by);
        self.camera.reveal(Bounds::around(hand.held_point(), size * 0.6), cx.clock.now);
    }

    /// Where a piece is on screen, if it is on the table or in the open tray.
    fn cursor_stop(&self, piece: PieceId) -> Option<Vec2> {
        if self.table().is_shown(piece) {
            Some(self.camera.view.point(self.table().centre_of(piece)))
        } else {
            self.tray.cell_of(piece).map(|cell| cell.centre())
        }
    }

    /// The nearest piece that way, with sideways distance counting more. The cursor crosses
    /// between the table and the tray only when there is nothing further on its own side.
    fn piece_towards(&self, direction: IVec2) -> Option<PieceId> {
        let (table, lead, direction) = (self.table(), self.selection.lead(), direction.as_vec2());
        let from = lead.and_then(|lead| self.cursor_stop(lead));
        let on_table = (0..table.cut().count()).filter(|piece| table.is_shown(*piece));
        let stops = on_table.map(|piece| (piece, self.camera.view.point(table.centre_of(piece))));
        let costs = stops
            .chain(self.tray.cells().map(|(piece, cell)| (piece, cell.centre())))
            .filter_map(|(piece, at)| {
                let Some(from) = from else {
                    return Some((piece, at.distance(self.camera.area.centre())));
                };
                let (ahead, aside) =
                    ((at - from).dot(direction), (at - from).perp_dot(direction).abs());
                let crosses =
                    lead.is_some_and(|lead| table.is_shown(lead) != table.is_shown(piece));
                (ahead > 0.5 && ahead * 3.0 > aside)
                    .then_some((piece, ahead + 2.5 * aside + f32::from(crosses) * 1e6))
            });
        costs.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(piece, _)| piece)
    }

    /// Loose pieces and then those in trays. When none is left, the groups.
    fn next_loose(&self, backwards: bool) -> Option<PieceId> {
        let table = self.table();
        let mut pieces = self.loose_pieces();
        pieces.extend(table.trays().iter().flat_map(|tray| table.tray_contents(tray.id)));
        if pieces.is_empty() {
            pieces = (0..table.cut().count())
                .filter(|it| table.is_shown(*it) && table.members(*it)[0] == *it)
                .collect();
        }
        if backwards {
            pieces.reverse();
        }
        let current = pieces.iter().position(|piece| self.selection.holds(table, *piece));
        pieces.get(current.map_or(0, |at| (at + 1) % pieces.len())).copied()
    }

    fn move_cursor(&mut self, piece: Option<PieceId>, cx: &mut Context) {
        self.by_keyboard = true;
        let Some(piece) = piece else { return };
        self.puzzle.table.raise(piece);
        self.select(vec![piece]);
        self.reveal(piece, cx);
        cx.announce(self.describe_piece(piece));
    }

    pub(super) fn reveal(&mut self, piece: PieceId, cx: &Context) {
        match self.table().tray_of(piece) {
            Some(tray) => {
                self.tray.show(Some(tray), &self.puzzle.table);
                self.tray.reveal(piece);
            }
            None => self.camera.reveal(self.table().piece_bounds(piece), cx.clock.now),
        }
    }

    fn describe_piece(&self, piece: PieceId) -> String {
        let (table, sides) = (self.table(), &self.table().cut().piece(piece).sides);
        let kind = match sides.iter().filter(|side| side.neighbour.is_none()).count() {
            0 => "Inner piece",
            1 => "Edge piece",
            _ => "Corner piece",
        };
        match (table.members(piece).len(), table.tray_of(piece)) {
            (1, None) => format!("{kind}, loose"),
            (1, Some(_)) => format!("{kind}, in a tray"),
            (size, _) => format!("{kind}, in a group of {size}"),
        }
    }
}
