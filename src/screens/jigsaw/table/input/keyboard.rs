//! Playing without a pointer: a cursor that steps from piece to piece, and Enter to take hold.

use glam::{IVec2, Vec2};

use crate::language;
use crate::rules::jigsaw::{Bounds, Group, PieceId, Refusal, Table};
use crate::save::jigsaw::Puzzle;
use crate::screens::Context;
use crate::screens::jigsaw::table::tools::Command;
use crate::screens::jigsaw::table::tools::carrying::{self, Grip};
use crate::screens::jigsaw::table::view::{Holder, PlayerView};
use crate::ui::{Key, Shortcut};

/// In piece sizes.
const STEP: f64 = 0.25;
const STRIDE: f64 = 2.0;
const PAN_PIXELS: f32 = 120.0;

/// Acts on a key, or gives the command that it stands for.
pub fn press(
    shortcut: Shortcut,
    puzzle: &mut Puzzle,
    view: &mut PlayerView,
    cx: &mut Context,
) -> Option<Command> {
    let table = puzzle.table();
    if shortcut == Shortcut::char('w') {
        view.camera.peek(view.visibility.content(), cx.clock.now);
    }
    let mut command = Command::for_key(shortcut, table);
    // A child's hand on the keyboard sets off no tool.
    command
        .take_if(|command| view.is_for_child && !matches!(command, Command::Undo | Command::Redo));
    if command == Some(Command::LikePiece) && view.reference.has_keys() {
        view.reference.choose_spot(view.reference.shown().centre());
        command = Some(Command::LikeSpot);
    }
    let pointer_holds = view.hands.iter().any(|hand| hand.holder() != Holder::Keyboard);
    if command.is_some() || pointer_holds || shortcut.command {
        return command;
    }
    let is_carrying = !view.hands.is_empty();
    let Shortcut { key, shift, .. } = shortcut;
    match key.direction() {
        Some(way) if view.reference.has_keys() => view.reference.steer(way.as_vec2(), shift),
        None if view.reference.has_keys() => {
            return (key == Key::Enter).then_some(Command::SteerPicture);
        }
        Some(way) if is_carrying => carry(puzzle, view, way, shift, cx),
        Some(way) if shift => view.pan(-way.as_vec2() * PAN_PIXELS, cx.clock.now),
        Some(way) => move_cursor(table, view, piece_towards(table, view, way.as_vec2()), cx),
        None => match key {
            Key::Char('n') if !is_carrying => {
                move_cursor(table, view, next_loose(table, view, shift), cx);
            }
            Key::Char('s') if !is_carrying => keep_selected(table, view, cx),
            Key::Enter => enter(puzzle, view, cx),
            _ => {}
        },
    }
    None
}

fn enter(puzzle: &mut Puzzle, view: &mut PlayerView, cx: &mut Context) {
    view.shows_cursor = true;
    let Some(piece) = view.selection.lead() else {
        return move_cursor(puzzle.table(), view, next_loose(puzzle.table(), view, false), cx);
    };
    if !view.hands.is_empty() {
        cx.announce(t!("put-down"));
        return carrying::put_down(puzzle, view, Holder::Keyboard, cx);
    }
    if carrying::confirm_join(puzzle, view, piece, cx) {
        return;
    }
    let table = puzzle.table();
    if table.is_locked(piece) {
        return cx.notify(Refusal::Locked.to_string());
    }
    let point = table.cut().piece(piece).centre;
    carrying::pick_up(
        table,
        view,
        Grip { holder: Holder::Keyboard, piece, point, pointer: None },
        cx,
    );
    if let Some(hand) =
        view.hands.get_mut(Holder::Keyboard).filter(|_| table.tray_of(piece).is_some())
    {
        hand.move_to(view.camera.middle());
    }
    cx.announce(t!("picked-up"));
}

fn carry(puzzle: &Puzzle, view: &mut PlayerView, way: IVec2, strides: bool, cx: &Context) {
    let size = puzzle.table().cut().piece_size();
    // Within the reach even across a diagonal, so that no fit can be stepped over.
    let step = (size * STEP).min(1.3 * carrying::snap(puzzle, view, cx).reach);
    let wanted = way.as_dvec2() * if strides { size * STRIDE } else { step };
    let Some(hand) = view.hands.get_mut(Holder::Keyboard) else { return };
    let by = Bounds::around(hand.held_point(), size * 0.75)
        .shift_within(wanted, puzzle.table().limits());
    hand.move_to(hand.held_point() + by);
    view.camera.reveal(Bounds::around(hand.held_point(), size * 0.6), cx.clock.now);
}

fn keep_selected(table: &Table, view: &mut PlayerView, cx: &mut Context) {
    if view.selection.lead().is_none() {
        return cx.notify(t!("select-a-piece-first"));
    }
    view.shows_cursor = true;
    let is_kept = view.selection.toggle_keeping_lead(table);
    let count = view.selection.pieces().len() - usize::from(!is_kept);
    cx.notify(if is_kept {
        t!("added-to-the-selection", count)
    } else {
        t!("taken-out-selection", count)
    });
}

/// The nearest piece that way, with sideways distance counting more. The cursor crosses between
/// the table and the tray only when there is nothing further on its own side.
fn piece_towards(table: &Table, view: &PlayerView, way: Vec2) -> Option<PieceId> {
    let shows = |piece| view.visibility.shows(table, piece);
    let on_screen = |piece| view.camera.projection().point(table.centre_of(piece));
    let on_table = table.cut().ids().filter(|&it| shows(it)).map(|it| (it, on_screen(it)));
    let in_tray = view.tray.cells().map(|(piece, cell)| (piece, cell.centre()));
    let stops: Vec<_> = on_table.chain(in_tray).collect();
    let cursor = stops.iter().find(|(piece, _)| Some(*piece) == view.selection.lead());
    let cost = |piece: PieceId, at: Vec2| {
        let Some(&(lead, from)) = cursor else {
            return Some(at.distance(view.camera.area().centre()));
        };
        let ahead = (at - from).dot(way);
        let aside = (at - from).perp_dot(way).abs();
        let crossing = if shows(lead) == shows(piece) { 0.0 } else { 1e6 };
        (ahead > 0.5 && ahead * 3.0 > aside).then_some(ahead + 2.5 * aside + crossing)
    };
    let costs = stops.iter().filter_map(|&(piece, at)| Some((piece, cost(piece, at)?)));
    costs.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(piece, _)| piece)
}

/// Loose pieces and then those in trays. When none is left, the groups.
fn next_loose(table: &Table, view: &PlayerView, backwards: bool) -> Option<PieceId> {
    let mut pieces = view.visibility.loose_pieces(table);
    pieces.extend(table.trays().iter().flat_map(|tray| table.tray_contents(tray.id)));
    if pieces.is_empty() {
        pieces.extend(table.groups().iter().map(Group::first));
        pieces.retain(|&piece| view.visibility.shows(table, piece));
        pieces.sort_unstable();
    }
    if backwards {
        pieces.reverse();
    }
    let lead = view.selection.lead();
    let current = pieces.iter().position(|&it| lead.is_some_and(|lead| table.are_joined(it, lead)));
    pieces.get(current.map_or(0, |at| (at + 1) % pieces.len())).copied()
}

fn move_cursor(table: &Table, view: &mut PlayerView, piece: Option<PieceId>, cx: &mut Context) {
    view.shows_cursor = true;
    let Some(piece) = piece else { return };
    view.visibility.raise(table, piece);
    view.selection.move_cursor(table, view.filter(), piece);
    view.reveal(table, piece, cx.clock.now);
    cx.announce(describe(table, piece));
}

fn describe(table: &Table, piece: PieceId) -> String {
    let sides = &table.cut().piece(piece).sides;
    let border = || {
        sides
            .iter()
            .filter(|side| side.neighbour.is_none())
            .map(|side| side.corners[1] - side.corners[0])
    };
    let kind = match border().next() {
        None => table
            .cut()
            .figure(piece)
            .and_then(|name| {
                language::by_id(&format!("figure-{}", name.to_lowercase().replace(' ', "-")))
            })
            .unwrap_or(t!("inner-piece")),
        Some(first) if border().all(|other| other.dot(first) > 0.0) => t!("edge-piece"),
        Some(_) => t!("corner-piece"),
    };
    match (table.group(piece).size(), table.tray_of(piece)) {
        _ if table.is_locked(piece) => t!("kind-locked", kind),
        (1, None) => t!("kind-loose", kind),
        (1, Some(_)) => t!("kind-in-a-tray", kind),
        (size, _) => t!("kind-group-size", kind, size),
    }
}
