//! Guesses how well a position will go on, for the beam search to rank by. Lower is better.

use super::position::{Frame, Layer, Position, Puzzle, Step};

/// What each feature of a position adds to its score.
///
/// No one set of weights suits every level, so successive searches take turns with them.
#[derive(Clone, Copy)]
pub struct Taste {
    move_needed: i32,
    match_made: i32,
    hidden_row: i32,
    /// For each match that the strongest lock still needs.
    lock_wait: i32,
    /// For a kind whose three nearest copies lie behind 0, 1, 2 or 3 items in all.
    triple_in_reach: [i32; 4],
    two_in_reach: i32,
    /// For having 0, 1 or 2 free slots.
    cramped: [i32; 3],
    /// For an open three-slot front that holds 0, 1, 2 or 3 items.
    front: [i32; 4],
    pair_with_room: i32,
    pair_without_room: i32,
    last_row: i32,
}

impl Taste {
    /// Makes matches and keeps room to move.
    pub const CAUTIOUS: Taste = Taste {
        move_needed: 100,
        match_made: -100,
        hidden_row: 35,
        lock_wait: 0,
        triple_in_reach: [-50, -38, -12, -4],
        two_in_reach: 15,
        cramped: [80, 30, 20],
        front: [0; 4],
        pair_with_room: 0,
        pair_without_room: 25,
        last_row: 0,
    };

    /// Uncovers rows early, which often saves a move and sometimes runs out of room.
    pub const CURIOUS: Taste = Taste {
        move_needed: 100,
        match_made: -75,
        hidden_row: 115,
        lock_wait: 14,
        triple_in_reach: [-42, -40, -10, 0],
        two_in_reach: 0,
        cramped: [0; 3],
        front: [-69, -62, -41, 0],
        pair_with_room: -21,
        pair_without_room: 0,
        last_row: 80,
    };

    /// Spends moves freely, for a level where any win is hard to find.
    pub const LAVISH: Taste = Taste { move_needed: 30, ..Taste::CAUTIOUS };

    /// For shortening such a win.
    pub const GENEROUS: Taste = Taste { move_needed: 55, ..Taste::CAUTIOUS };

    fn of_burial(&self, buried: usize) -> i32 {
        self.triple_in_reach.get(buried).copied().unwrap_or(0)
    }

    fn of_front(&self, front: Layer, frame: Frame) -> i32 {
        if frame.slots != 3 {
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

pub struct Outlook {
    taste: Taste,
    /// For each kind, how many items lie before its three nearest copies, in ascending order.
    nearest: Vec<[u8; 3]>,
    /// For each shelf, what one item fewer and one item more in front would add to the score.
    shifts: Vec<[i32; 2]>,
}

impl Outlook {
    pub fn new(taste: Taste) -> Outlook {
        Outlook { taste, nearest: Vec::new(), shifts: Vec::new() }
    }

    /// `needed` is the position's counting bound.
    pub fn score(&mut self, puzzle: &Puzzle, position: &Position, needed: u32) -> i32 {
        let taste = &self.taste;
        self.nearest.clear();
        self.nearest.resize(puzzle.kinds, [u8::MAX; 3]);
        let mut score =
            needed as i32 * taste.move_needed + i32::from(position.matches) * taste.match_made;
        let (mut free, mut longest_wait) = (0, 0);
        for (shelf, (&front, &frame)) in position.fronts.iter().zip(&puzzle.frames).enumerate() {
            if puzzle.is_open(position, shelf) {
                free += usize::from(frame.slots) - front.len();
                score += taste.of_front(front, frame);
            }
            // A lock buries its items too, the deeper the longer it has to wait.
            let wait = frame.opens_at.saturating_sub(position.matches).min(20) as u8;
            longest_wait = longest_wait.max(wait);
            let mut depth = wait + u8::from(wait > 0);
            for layer in puzzle.layers_from(front) {
                for kind in layer.items {
                    let nearest = &mut self.nearest[usize::from(kind)];
                    let [a, b, c] = *nearest;
                    *nearest = [a.min(depth), a.max(depth).min(b), b.max(depth).min(c)];
                }
                score += taste.hidden_row * i32::from(!layer.is_last());
                depth += layer.len() as u8;
            }
        }
        for &nearest in &self.nearest[1..] {
            score +=
                taste.of_burial(burial(nearest)) + taste.two_in_reach * i32::from(nearest[1] == 0);
        }
        score + taste.cramped.get(free).unwrap_or(&0) + taste.lock_wait * i32::from(longest_wait)
    }

    /// Prepares `change` for the position last scored.
    pub fn survey(&mut self, puzzle: &Puzzle, position: &Position) {
        let of_burial = |buried| self.taste.of_burial(buried);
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

    /// About what a step adds to the surveyed position's score, leaving out any match or advance.
    pub fn change(&self, puzzle: &Puzzle, position: &Position, step: Step, waste: u8) -> i32 {
        let (from, to) = (usize::from(step.from), usize::from(step.to));
        let (mut source, mut target) = (position.fronts[from], position.fronts[to]);
        let fronts = |source, target| {
            self.taste.of_front(source, puzzle.frames[from])
                + self.taste.of_front(target, puzzle.frames[to])
        };
        let before = fronts(source, target);
        source.remove(step.kind);
        target.add(step.kind);
        let moves = (i32::from(waste) - 1) * self.taste.move_needed;
        moves + fronts(source, target) - before + self.shifts[from][0] + self.shifts[to][1]
    }
}

fn burial(nearest: [u8; 3]) -> usize {
    nearest.into_iter().map(usize::from).sum()
}
