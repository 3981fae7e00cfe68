//! All that one player holds: a hand for each pointer, and one for the keyboard.

use glam::Vec2;

use super::hand::{Hand, Holder};
use crate::rules::jigsaw::{Outcome, PieceId, Table};

#[derive(Default)]
pub struct Hands {
    /// In the order in which they took hold.
    hands: Vec<Hand>,
}

impl Hands {
    pub fn is_empty(&self) -> bool {
        self.hands.is_empty()
    }

    pub fn iter(&self) -> impl Iterator<Item = &Hand> {
        self.hands.iter()
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut Hand> {
        self.hands.iter_mut()
    }

    /// Those whose pieces are off the table.
    pub fn lifted(&self) -> impl Iterator<Item = &Hand> {
        self.iter().filter(|hand| hand.lifted_at().is_some())
    }

    /// The one that keys and buttons act on.
    pub fn latest(&self) -> Option<&Hand> {
        self.hands.last()
    }

    pub fn get_mut(&mut self, holder: Holder) -> Option<&mut Hand> {
        self.iter_mut().find(|hand| hand.holder() == holder)
    }

    pub fn holds(&self, table: &Table, piece: PieceId) -> bool {
        self.iter().flat_map(Hand::groups).any(|&it| table.are_joined(it, piece))
    }

    /// Makes the hand nearest to a point of the screen the latest.
    pub fn prefer_nearest(&mut self, at: Vec2) {
        let distance = |hand: &Hand| hand.pointer().map_or(f32::MAX, |it| it.distance(at));
        self.hands.sort_by(|a, b| distance(b).total_cmp(&distance(a)));
    }

    pub fn keep_only(&mut self, is_kept: impl Fn(Holder) -> bool) {
        self.hands.retain(|hand| is_kept(hand.holder()));
    }

    /// Replaces what its holder had. A group is held by one hand only, the last to take it.
    pub fn add(&mut self, table: &Table, new: Hand) {
        let shares_a_group = |hand: &Hand| {
            let is_in_new = |&piece| new.groups().iter().any(|&it| table.are_joined(it, piece));
            hand.groups().iter().any(is_in_new)
        };
        self.hands.retain(|hand| hand.holder() != new.holder() && !shares_a_group(hand));
        self.hands.push(new);
    }

    pub fn remove(&mut self, holder: Holder) -> Option<Hand> {
        self.hands.extract_if(.., |hand| hand.holder() == holder).next()
    }

    /// Leaves everything where it lay. Whether anything was held.
    pub fn put_back(&mut self) -> bool {
        !std::mem::take(&mut self.hands).is_empty()
    }

    /// Empties each hand whose pieces a change has moved or regrouped.
    pub fn follow(&mut self, table: &Table, outcome: &Outcome) {
        if self.is_empty() {
            return;
        }
        let mut is_changed = vec![false; table.cut().count()];
        let moved = outcome.moved.iter().flat_map(|moved| &moved.pieces);
        for &piece in moved.chain(&outcome.regrouped) {
            is_changed[table.group_id(piece)] = true;
        }
        self.hands.retain(|hand| !hand.groups().iter().any(|&it| is_changed[table.group_id(it)]));
    }
}

#[cfg(test)]
mod tests {
    use std::rc::Rc;

    use glam::{DVec2, uvec2};

    use super::*;
    use crate::rules::jigsaw::{Cut, Move, PieceId, PlayerId, Request, Session, Style, scatter};
    use crate::rules::random::seeded;

    #[test]
    fn several_hands_hold_a_piece_each_until_it_is_taken_or_moved() {
        let cut = Cut::new(uvec2(3000, 2000), Style::Square, 24, &mut seeded(1));
        let mut session = Session::new(scatter(Rc::new(cut), true, 1.6, &mut seeded(2)));
        let mut hands = Hands::default();
        for (finger, piece) in [(1, 5), (2, 6), (3, 7), (4, 5)] {
            let groups = vec![PieceId::new(piece)];
            let hand = Hand::new(session.table(), Holder::Pointer(finger), groups, DVec2::ZERO);
            hands.add(session.table(), hand);
        }
        let holders = |hands: &Hands| hands.iter().map(Hand::holder).collect::<Vec<_>>();
        assert_eq!(holders(&hands), [2, 3, 4].map(Holder::Pointer));

        let by_another = Request::Step(vec![Move::Place { piece: PieceId::new(7) }]);
        let outcome = session.submit(PlayerId(1), 0, by_another).unwrap().unwrap();
        hands.follow(session.table(), &outcome);
        assert_eq!(holders(&hands), [2, 4].map(Holder::Pointer));
    }
}
