//! Picking up, carrying and putting down. A whole carry is submitted as one step when it ends.

use glam::{DVec2, Vec2};

use super::submit::{play, submit};
use crate::rules::jigsaw::{Move, PieceId, Request, Snap, Table, TrayId};
use crate::save::jigsaw::Puzzle;
use crate::screens::jigsaw::table::view::{Hand, Holder, PlayerView};
use crate::screens::{Context, Haptic};
use crate::sound::Sound;
use crate::ui::Rect;

/// Once a piece has joined a group larger than this, the player is done with it.
const LARGEST_KEPT_SELECTED: usize = 30;

/// Who takes hold of which piece, and where.
#[derive(Clone, Copy)]
pub struct Grip {
    pub holder: Holder,
    pub piece: PieceId,
    /// In the picture.
    pub point: DVec2,
    /// On screen; `None` for the keyboard.
    pub pointer: Option<Vec2>,
}

/// How this player's pieces snap, at the present zoom.
pub fn snap(puzzle: &Puzzle, view: &PlayerView, cx: &Context) -> Snap {
    // A finger hides what it aims at, so its least reach on screen is larger.
    let scale = view.camera.projection().scale * if cx.touch { 0.6 } else { 1.0 };
    Snap {
        reach: puzzle.entry.difficulty.reach(puzzle.table().cut(), scale),
        filter: view.filter(),
    }
}

/// Takes hold of the piece's group, and of the rest of the selection if the piece is in it.
pub fn pick_up(table: &Table, view: &mut PlayerView, grip: Grip, cx: &mut Context) {
    view.unhide(table, grip.piece);
    let tray = table.tray_of(grip.piece);
    let with_others = view.selection.holds(table, grip.piece) && view.hands.is_empty();
    let is_free = |it| !table.is_locked(it) && view.others.holder_of(table, it).is_none();
    let comes_along = |&it: &PieceId| with_others && table.tray_of(it) == tray && is_free(it);
    let others = view.selection.pieces().iter().copied().filter(comes_along);
    view.select(table, [grip.piece].into_iter().chain(others).collect());
    view.visibility.raise(table, grip.piece);
    let hand = Hand::new(table, grip.holder, view.selection.pieces().to_vec(), grip.point);
    hold(table, view, hand, grip, cx);
    if grip.pointer.is_none() || tray.is_some() {
        lift(view, grip.holder, cx.clock.now);
    }
    cx.play_sound(Sound::PickUp);
}

/// Takes hold of one piece of a group.
pub fn pull_out(table: &Table, view: &mut PlayerView, grip: Grip, cx: &mut Context) {
    view.selection.clear();
    hold(table, view, Hand::detaching(table, grip.holder, grip.piece, grip.point), grip, cx);
    lift(view, grip.holder, cx.clock.now);
    cx.play_sound(Sound::Detach);
}

fn hold(table: &Table, view: &mut PlayerView, mut hand: Hand, grip: Grip, cx: &mut Context) {
    if let Some(at) = grip.pointer {
        hand.point_at(at);
    }
    view.hands.add(table, hand);
    view.animations.end_all();
    cx.vibrate(Haptic::Light);
}

pub fn lift(view: &mut PlayerView, holder: Holder, now: f64) {
    if let Some(hand) = view.hands.get_mut(holder) {
        hand.lift(now);
        view.ready_to_join = None;
    }
}

/// Keeps each hand under its pointer, and looks for its fit.
pub fn track_hands(puzzle: &Puzzle, view: &mut PlayerView, cx: &mut Context) {
    let snap = snap(puzzle, view, cx);
    for hand in view.hands.iter_mut() {
        let had_fit = hand.would_snap();
        hand.follow_pointer(view.camera.projection());
        let snap = (!is_over(hand, view.layout.tray)).then_some(snap);
        hand.look_for_fit(puzzle.table(), snap, cx.settings.jigsaw.near_glow);
        if hand.holder() == Holder::Keyboard && hand.would_snap() && !had_fit {
            cx.announce(t!("fits-here"));
        }
    }
}

fn is_over(hand: &Hand, area: Rect) -> bool {
    hand.pointer().is_some_and(|at| area.contains(at))
}

/// Lets go: into the tray, onto the table, or into a join.
pub fn put_down(puzzle: &mut Puzzle, view: &mut PlayerView, holder: Holder, cx: &mut Context) {
    track_hands(puzzle, view, cx);
    let Some(hand) = view.hands.remove(holder) else { return };
    let (table, piece) = (puzzle.table(), hand.lead());
    let in_panel = hand.pointer().filter(|&at| view.layout.tray.contains(at));
    let tray = in_panel.and_then(|at| view.tray.target_at(at));
    let location = table.group(piece).location();
    let has_moved = location.tray.is_some()
        || location.pose.turn != hand.pose().turn
        || !location.pose.offset.abs_diff_eq(hand.pose().offset, 1e-6);
    // A piece that was detached and not moved fits where it lies, but the player wants it loose.
    let stays_loose = hand.detaches() && !has_moved;
    let waits_for_click = has_moved && cx.settings.jigsaw.click_to_confirm && !hand.snaps_home();
    let joins = hand.would_snap() && !waits_for_click && !stays_loose;
    let moves = moves_of(&hand, table, tray, joins.then(|| snap(puzzle, view, cx)));
    let outcome = submit(puzzle, view, Request::Step(moves), Some(&hand), cx);

    let table = puzzle.table();
    if hand.detaches() {
        view.unhide(table, piece);
        view.select(table, vec![piece]);
    }
    match outcome {
        // It has gone back into the place that it was pulled out of.
        None if joins => cx.play_sound(Sound::Join),
        Some(outcome) if joins && outcome.seams.is_empty() => {
            cx.play_sound(Sound::Join);
            cx.announce(t!("in-its-place"));
        }
        Some(_) if !joins && hand.detaches() => {
            cx.play_sound(Sound::PutDown);
            cx.announce(t!("detached-score", score = table.score()));
        }
        Some(_) if !joins => cx.play_sound(Sound::PutDown),
        _ => {}
    }
    if waits_for_click && hand.fit().is_some() {
        view.ready_to_join = hand.fit();
        cx.announce(t!("ready-to-join"));
    }
    if tray.is_some() {
        view.tray.reveal(piece);
    }
    let is_done_with = table.is_locked(piece) || table.group(piece).size() > LARGEST_KEPT_SELECTED;
    if tray.is_some() || joins && is_done_with {
        view.selection.clear();
    }
}

/// The moves that make the table show what the hand does.
fn moves_of(hand: &Hand, table: &Table, tray: Option<TrayId>, snap: Option<Snap>) -> Vec<Move> {
    let piece = hand.lead();
    let pieces = || hand.groups().to_vec();
    let steps = hand.steps_turned(table);
    let detach = hand.detaches().then_some(Move::Detach { piece });
    let turn = (steps != 0).then(|| Move::Turn { pieces: pieces(), steps, pivot: None });
    let moves = match tray {
        Some(tray) if table.tray_of(piece) == Some(tray) => [turn, None, None],
        Some(tray) => [detach, turn, Some(Move::PutInTray { pieces: pieces(), tray })],
        None if hand.lifted_at().is_none() && snap.is_none() => [None, None, None],
        None if hand.holds_several() && table.tray_of(piece).is_some() => {
            [turn, Some(Move::TakeOut { pieces: pieces(), near: hand.held_point() }), None]
        }
        None if hand.holds_several() => {
            [turn, Some(Move::Shift { pieces: pieces(), by: hand.shift(table) }), None]
        }
        None => [detach, Some(Move::Drop { piece, pose: hand.pose(), snap }), None],
    };
    moves.into_iter().flatten().collect()
}

/// Joins the pair that waits for a click, if `piece` is in one of the two. Whether it did.
pub fn confirm_join(
    puzzle: &mut Puzzle,
    view: &mut PlayerView,
    piece: PieceId,
    cx: &mut Context,
) -> bool {
    let Some(fit) = view.ready_to_join else { return false };
    if ![fit.moving, fit.stationary].iter().any(|&it| puzzle.table().are_joined(it, piece)) {
        return false;
    }
    view.hands.put_back();
    let snap = Some(snap(puzzle, view, cx));
    play(puzzle, view, Move::Drop { piece: fit.moving, pose: fit.pose, snap }, cx)
}
