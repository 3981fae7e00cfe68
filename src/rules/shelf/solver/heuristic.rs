//! Guesses how well a position will go on, for the beam search to rank by. Lower is better.

use super::position::{Layer, Position, Puzzle, ShelfRules, Step};

/// What each feature of a position adds to its score.
///
/// No one set of weights suits every level, so successive searches take turns with them.
#[derive(Clone, Copy)]
pub struct Weights {
    move_needed: i32,
    match_made: i32,
    hidden_row: i32,
    /// For each match that the strongest lock still needs.
    lock_wait: i32,
    /// For a kind whose three nearest copies lie behind 0, 1, 2 or 3 items in all.
    triple_in_reach: [i32; 4],
    two_in_reach: i32,
    /// For having 0, 1 or 2 free slots.
    few_free_slots: [i32; 3],
    /// For an open three-slot front that holds 0, 1, 2 or 3 items.
    front: [i32; 4],
    pair_with_room: i32,
    pair_without_room: i32,
    last_row: i32,
}

impl Weights {
    /// Makes matches and keeps room to move.
    pub const KEEP_ROOM: Weights = Weights {
        move_needed: 100,
        match_made: -100,
        hidden_row: 35,
        lock_wait: 0,
        triple_in_reach: [-50, -38, -12, -4],
        two_in_reach: 15,
        few_free_slots: [80, 30, 20],
        front: [0; 4],
        pair_with_room: 0,
        pair_without_room: 25,
        last_row: 0,
    };

    /// Uncovers rows early, which often saves a move and sometimes runs out of room.
    pub const UNCOVER_ROWS: Weights = Weights {
        move_needed: 100,
        match_made: -75,
        hidden_row: 115,
        lock_wait: 14,
        triple_in_reach: [-42, -40, -10, 0],
        two_in_reach: 0,
        few_free_slots: [0; 3],
        front: [-69, -62, -41, 0],
        pair_with_room: -21,
        pair_without_room: 0,
        last_row: 80,
    };

    /// Spends moves freely, for a level where any win is hard to find.
    pub const ANY_WIN: Weights = Weights { move_needed: 30, ..Weights::KEEP_ROOM };

    /// For shortening such a win.
    pub const SHORTEN_ANY_WIN: Weights = Weights { move_needed: 55, ..Weights::KEEP_ROOM };

    fn of_burial(&self, buried: usize) -> i32 {
        self.triple_in_reach.get(buried).copied().unwrap_or(0)
    }

    fn of_front(&self, front: Layer, rules: ShelfRules) -> i32 {
        if rules.slots != 3 {
            return 0;
        }
        let pair = match front.items {
            [a, b, 0] if a == b && a != 0 => self.pair_with_room,
            [a, b, c] if c != 0 && (a == b || b == c) => self.pair_without_room,
            _ => 0,
        };
        self.front[front.len()] + pair + self.last_row * i32::from(front.is_last())
    }
}

pub struct Heuristic {
    weights: Weights,
    /// For each kind, how many items lie before its three nearest copies, in ascending order.
    nearest: Vec<[u8; 3]>,
    /// For each shelf, what one item fewer and one item more in front would add to the score.
    shifts: Vec<[i32; 2]>,
}

impl Heuristic {
    pub fn new(weights: Weights) -> Heuristic {
        Heuristic { weights, nearest: Vec::new(), shifts: Vec::new() }
    }

    /// `needed` is the position's counting bound.
    pub fn score(&mut self, puzzle: &Puzzle, position: &Position, needed: u32) -> i32 {
        let weights = &self.weights;
        self.nearest.clear();
        self.nearest.resize(puzzle.kinds, [u8::MAX; 3]);
        let mut score =
            needed as i32 * weights.move_needed + i32::from(position.matches) * weights.match_made;
        let (mut free, mut longest_wait) = (0, 0);
        for (shelf, (&front, &rules)) in position.fronts.iter().zip(&puzzle.shelves).enumerate() {
            if puzzle.is_open(position, shelf) {
                free += usize::from(rules.slots) - front.len();
                score += weights.of_front(front, rules);
            }
            // A lock buries its items too, the deeper the longer it has to wait.
            let wait = rules.opens_at.saturating_sub(position.matches).min(20) as u8;
            longest_wait = longest_wait.max(wait);
            let mut depth = wait + u8::from(wait > 0);
            for layer in puzzle.layers_from(front) {
                for kind in layer.items {
                    let nearest = &mut self.nearest[usize::from(kind)];
                    let [a, b, c] = *nearest;
                    *nearest = [a.min(depth), a.max(depth).min(b), b.max(depth).min(c)];
                }
                score += weights.hidden_row * i32::from(!layer.is_last());
                depth += layer.len() as u8;
            }
        }
        for &nearest in &self.nearest[1..] {
            score += weights.of_burial(burial(nearest))
                + weights.two_in_reach * i32::from(nearest[1] == 0);
        }
        score
            + weights.few_free_slots.get(free).unwrap_or(&0)
            + weights.lock_wait * i32::from(longest_wait)
    }

    /// Prepares `change` for the position last scored.
    pub fn prepare_changes(&mut self, puzzle: &Puzzle, position: &Position) {
        let of_burial = |buried| self.weights.of_burial(buried);
        self.shifts.clear();
        self.shifts.extend(position.fronts.iter().map(|&front| {
            let next = puzzle.layers_from(front).nth(1).map_or([0; 3], |layer| layer.items);
            let mut shift = [0, 0];
            for kind in next.into_iter().filter(|&kind| kind != 0) {
                let nearest = self.nearest[usize::from(kind)];
                if nearest.contains(&(front.len() as u8)) {
                    let buried = burial(nearest);
                    shift[0] += of_burial(buried.saturating_sub(1)) - of_burial(buried);
                    shift[1] += of_burial(buried + 1) - of_burial(buried);
                }
            }
            shift
        }));
    }

    /// About what a step adds to the prepared position's score, leaving out any match or advance.
    pub fn change(&self, puzzle: &Puzzle, position: &Position, step: Step, waste: u8) -> i32 {
        let (from, to) = (usize::from(step.from), usize::from(step.to));
        let (mut source, mut target) = (position.fronts[from], position.fronts[to]);
        let fronts = |source, target| {
            self.weights.of_front(source, puzzle.shelves[from])
                + self.weights.of_front(target, puzzle.shelves[to])
        };
        let before = fronts(source, target);
        source.remove(step.kind);
        target.add(step.kind);
        let moves = (i32::from(waste) - 1) * self.weights.move_needed;
        moves + fronts(source, target) - before + self.shifts[from][0] + self.shifts[to][1]
    }
}

fn burial(nearest: [u8; 3]) -> usize {
    nearest.into_iter().map(usize::from).sum()
}
