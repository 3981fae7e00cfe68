//! What `inspect()` says of a game. Points are in CSS pixels.

use glam::Vec2;
use serde::Serialize;

use super::aim::Aim;
use super::session::Outcome;
use crate::rules::shelf::{Move, Slot};
use crate::screens::shelf::snapshot::{ShelfSnapshot, SlotSnapshot};

#[derive(Serialize)]
pub struct Snapshot<'a> {
    moves: u32,
    state: State,
    stars: u8,
    /// In file order.
    shelves: Vec<ShelfSnapshot<'a>>,
    hint: Option<Move>,
    /// Pixels to a stage unit.
    scale: f32,
    /// The corners of the part of the screen in which shelves show.
    stage: [Vec2; 4],
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum State {
    Playing,
    Won,
    Failed,
}

impl<'a> Snapshot<'a> {
    pub fn new(Aim { game, view }: Aim<'a>, outcome: Option<Outcome>, hint: Option<Move>) -> Self {
        let board = game.board();
        let shelves = board.shelves().iter().enumerate().map(|(shelf, state)| {
            let slots = state.front().iter().enumerate().map(|(slot, item)| SlotSnapshot {
                at: view.slot_on_screen(game, Slot { shelf, slot }),
                item: item.map(|item| board.item_id(item)),
            });
            ShelfSnapshot { slots: slots.collect() }
        });
        Self {
            moves: game.moves(),
            state: match outcome {
                None => State::Playing,
                Some(Outcome::Won) => State::Won,
                Some(Outcome::OutOfMoves | Outcome::OutOfTime) => State::Failed,
            },
            stars: game.stars(),
            shelves: shelves.collect(),
            hint,
            scale: view.camera().scale,
            stage: view.on_screen().corners(),
        }
    }
}
