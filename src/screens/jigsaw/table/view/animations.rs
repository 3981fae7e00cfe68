//! Pieces that glide to where a move has put them, or flash. The table is ahead of both.

use super::hand::Hand;
use super::visibility::Visibility;
use crate::rules::jigsaw::{Outcome, PieceId, Pose, Table};
use crate::ui::{Clock, Color, theme};

/// A move of more pieces than this is shown at once; drawing them each frame would stutter.
const MOST_PIECES: usize = 250;
pub const FLASH_SECONDS: f32 = 0.35;

pub struct Glide {
    pub pieces: Vec<PieceId>,
    pub from: Pose,
    pub to: Pose,
    pub since: f64,
    pub seconds: f32,
}

pub struct Flash {
    pub pieces: Vec<PieceId>,
    pub color: Color,
    pub since: f64,
}

#[derive(Default)]
pub struct PieceAnimations {
    glides: Vec<Glide>,
    flashes: Vec<Flash>,
}

impl PieceAnimations {
    pub fn glides(&self) -> &[Glide] {
        &self.glides
    }

    pub fn flashes(&self) -> &[Flash] {
        &self.flashes
    }

    /// `dropped` is the hand that made the move, from which its pieces then glide.
    pub fn follow(
        &mut self,
        table: &Table,
        visibility: &Visibility,
        outcome: &Outcome,
        dropped: Option<&Hand>,
        clock: &Clock,
    ) {
        let all_show_at = |pieces: &[PieceId], pose| {
            pieces.iter().all(|&it| table.pose_of(it) == pose && visibility.shows(table, it))
        };
        self.glides.retain(|glide| all_show_at(&glide.pieces, glide.to));
        self.flash(&outcome.seams, theme::BLUE, clock.now);
        let gliding = self.glides.iter().map(|glide| glide.pieces.len());
        let moved = outcome.moved.iter().map(|moved| moved.pieces.len());
        if clock.reduced_motion || gliding.chain(moved).sum::<usize>() > MOST_PIECES {
            return;
        }
        for moved in &outcome.moved {
            let from = match dropped {
                Some(hand) if moved.pieces.contains(&hand.lead()) => hand.pose(),
                // The rest of a carried selection is already where it belongs.
                Some(hand) if hand.holds_several() => continue,
                _ if moved.from.tray.is_some() => continue,
                _ => moved.from.pose,
            };
            let first = moved.pieces[0];
            let to = table.pose_of(first);
            if from != to && all_show_at(&moved.pieces, to) {
                let start = from.to_table(table.cut().piece(first).centre);
                let distance = start.distance(table.centre_of(first)) / table.cut().piece_size();
                let seconds = (0.1 + 0.03 * distance as f32).min(0.35);
                let pieces = moved.pieces.clone();
                self.glides.push(Glide { pieces, from, to, since: clock.now, seconds });
            }
        }
    }

    pub fn flash(&mut self, pieces: &[PieceId], color: Color, now: f64) {
        if !pieces.is_empty() {
            let pieces = pieces.iter().take(MOST_PIECES).copied().collect();
            self.flashes.push(Flash { pieces, color, since: now });
        }
    }

    pub fn end_all(&mut self) {
        *self = Self::default();
    }

    /// Ends what has run its time.
    pub fn update(&mut self, clock: &Clock) {
        self.flashes.retain(|flash| clock.progress(flash.since, FLASH_SECONDS) < 1.0);
        self.glides.retain(|glide| clock.progress(glide.since, glide.seconds) < 1.0);
    }
}
