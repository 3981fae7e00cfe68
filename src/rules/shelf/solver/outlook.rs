//! Guesses how well a position will go on, for the beam search to rank by.

use super::position::{Position, Puzzle};

// Penalties and rewards, in hundredths of a move.
const MOVE_NEEDED: i32 = 100;
const MATCH_MADE: i32 = 100;
const HIDDEN_ROW: i32 = 35;
/// For a kind whose three nearest copies lie behind 0, 1, 2 or 3 items in all.
const TRIPLE_IN_REACH: [i32; 4] = [50, 38, 12, 4];
const TWO_IN_FRONT: i32 = -15;
/// For having 0, 1 or 2 free slots.
const CRAMPED: [i32; 3] = [80, 30, 20];
const PAIR_WITH_NO_ROOM: i32 = 25;

#[derive(Default)]
pub struct Outlook {
    /// For each kind, how deeply its three nearest copies are buried, in ascending order.
    nearest: Vec<[u8; 3]>,
}

impl Outlook {
    /// Lower is better. `needed` is the position's counting bound.
    pub fn score(&mut self, puzzle: &Puzzle, position: &Position, needed: u32) -> i32 {
        self.nearest.clear();
        self.nearest.resize(puzzle.kinds, [u8::MAX; 3]);
        let mut score = needed as i32 * MOVE_NEEDED - i32::from(position.matches) * MATCH_MADE;
        let mut free = 0;
        for (shelf, (&front, frame)) in position.fronts.iter().zip(&puzzle.frames).enumerate() {
            if puzzle.is_open(position, shelf) {
                free += usize::from(frame.slots) - front.len();
                let [a, b, c] = front.items;
                score += PAIR_WITH_NO_ROOM * i32::from(c != 0 && (a == b || b == c));
            }
            let wait = frame.opens_at.saturating_sub(position.matches).min(20) as u8;
            let mut depth = wait + u8::from(wait > 0);
            for layer in puzzle.layers_from(front) {
                for kind in layer.items {
                    let nearest = &mut self.nearest[usize::from(kind)];
                    let [a, b, c] = *nearest;
                    *nearest = [a.min(depth), a.max(depth).min(b), b.max(depth).min(c)];
                }
                score += HIDDEN_ROW;
                depth += layer.len() as u8;
            }
        }
        for nearest in &self.nearest[1..] {
            let buried: usize = nearest.iter().copied().map(usize::from).sum();
            score -= TRIPLE_IN_REACH.get(buried).unwrap_or(&0);
            score -= TWO_IN_FRONT * i32::from(nearest[1] == 0);
        }
        score + CRAMPED.get(free).unwrap_or(&0)
    }
}
