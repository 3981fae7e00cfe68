//! The fingers that land while another carries: each takes a piece of its own, or taps to turn.

use glam::Vec2;

use super::dropping::let_go;
use crate::save::jigsaw::Puzzle;
use crate::screens::Context;
use crate::screens::jigsaw::table::tools::carrying::{self, Grip};
use crate::screens::jigsaw::table::tools::turn;
use crate::screens::jigsaw::table::view::{Holder, PlayerView};
use crate::ui::{Phase, Pointer};

/// A finger that goes further than this, in CSS pixels, has not tapped.
const TAP_SLOP: f32 = 12.0;

#[derive(Default)]
pub struct FurtherFingers {
    landings: Vec<Pointer>,
}

impl FurtherFingers {
    pub fn includes(&self, holder: Holder) -> bool {
        self.landings.iter().any(|landing| Holder::Pointer(landing.id) == holder)
    }

    pub fn is_empty(&self) -> bool {
        self.landings.is_empty()
    }

    pub fn feed(
        &mut self,
        finger: Pointer,
        puzzle: &mut Puzzle,
        view: &mut PlayerView,
        cx: &mut Context,
    ) {
        let (holder, at) = (Holder::Pointer(finger.id), finger.at);
        if let Some(hand) = view.hands.get_mut(holder) {
            hand.point_at(at);
        }
        match finger.phase {
            Phase::Down => {
                self.landings.push(finger);
                take_piece_at(at, holder, puzzle, view, cx);
            }
            Phase::Move => {}
            Phase::Up | Phase::Cancel => {
                let landing = self.landings.extract_if(.., |it| it.id == finger.id).next();
                if finger.phase == Phase::Cancel {
                    view.hands.remove(holder);
                } else if view.hands.get_mut(holder).is_some() {
                    let_go(puzzle, view, holder, at, cx);
                } else if landing.is_some_and(|landing| landing.at.distance(at) < TAP_SLOP) {
                    turn_nearest(at, puzzle, view, cx);
                }
            }
        }
    }
}

fn take_piece_at(
    at: Vec2,
    holder: Holder,
    puzzle: &Puzzle,
    view: &mut PlayerView,
    cx: &mut Context,
) {
    let table = puzzle.table();
    // With no slack, or a tap meant for the bare table would take a piece beside it.
    let is_free = |&piece: &_| {
        !table.is_locked(piece) && !view.hands.holds(table, piece) && !view.is_covered_at(at)
    };
    let Some(piece) = view.piece_at(table, at, false).filter(is_free) else { return };
    let on_table = table.pose_of(piece).to_picture(view.camera.projection().table_point(at));
    let point = view.tray.piece_at(table, at).map_or(on_table, |(_, point)| point);
    carrying::pick_up(table, view, Grip { holder, piece, point, pointer: Some(at) }, cx);
    carrying::lift(view, holder, cx.clock.now);
}

/// Turns the carried piece nearest to a tap.
pub fn turn_nearest(at: Vec2, puzzle: &mut Puzzle, view: &mut PlayerView, cx: &mut Context) {
    if !view.hands.is_empty() && puzzle.table().rotation() {
        view.hands.prefer_nearest(at);
        turn(puzzle, view, 1, None, cx);
    }
}
