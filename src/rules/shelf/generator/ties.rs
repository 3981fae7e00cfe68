//! Ties down items that the planned win never moves, so that it stays a win.

use rand::seq::SliceRandom;

use crate::rules::random::Random;
use crate::rules::shelf::{Board, Level, Move};

/// Fails where the win leaves too few items in place.
pub fn tie(level: &mut Level, count: usize, win: &[Move], random: &mut Random) -> Option<()> {
    if count == 0 {
        return Some(());
    }
    let shelves = level.shelves.iter().enumerate().filter(|(_, shelf)| shelf.lock.is_none());
    let mut places: Vec<(usize, usize)> = shelves
        .flat_map(|(index, shelf)| (0..shelf.items.len()).map(move |at| (index, at)))
        .collect();
    places.shuffle(random);
    let mut tied_rows = Vec::new();
    for (shelf, at) in places {
        let row = (shelf, level.shelves[shelf].items[at].row);
        // The first is in a front row, where the player meets it at once.
        if tied_rows.len() < count
            && !tied_rows.contains(&row)
            && (row.1 == 0 || !tied_rows.is_empty())
        {
            level.shelves[shelf].items[at].tied = true;
            let stays = Board::new(level).0.is_won_by(win);
            level.shelves[shelf].items[at].tied = stays;
            tied_rows.extend(stays.then_some(row));
        }
    }
    (tied_rows.len() == count).then_some(())
}
