//! The changes that led up to a checkpoint, kept so that a whole solve can be replayed.

use bytes::Bytes;
use serde::{Deserialize, Serialize};

use super::keys::Part;
use crate::language::Message;
use crate::rules::jigsaw::{Change, Table, TableData, Timeline};
use crate::save::Record;

/// Some 8,000 ordinary moves, and six more for each piece.
fn most_bytes(table: &Table) -> usize {
    256_000 + 200 * table.cut().count()
}

#[derive(Clone, Serialize, Deserialize)]
pub struct History {
    /// The checksum of the checkpoint that the changes lead to.
    pub(super) leads_to: u32,
    start: TableData,
    /// One after another, and left packed so that opening a puzzle takes no longer for them.
    changes: Bytes,
}

impl Record for History {
    const WHAT: Message = Message::named("saved-jigsaw-history");
    const PACKED: bool = true;

    fn owns(key: &str) -> bool {
        Part::History.owns(key)
    }
}

impl History {
    pub(super) fn starting_at(table: &Table) -> Self {
        Self { leads_to: 0, start: TableData::of(table), changes: Bytes::new() }
    }

    /// Adds the changes that have led to `table`.
    pub(super) fn extend(&mut self, changes: &[Change], table: &Table) {
        self.changes = [&self.changes[..], &pack(changes)].concat().into();
        if self.changes.len() > most_bytes(table) {
            // Only a replay needs the history, so one that cannot be read just begins again.
            *self = self.shortened(table).unwrap_or_else(|| Self::starting_at(table));
        }
    }

    pub(super) fn timeline(&self, table: &Table) -> Option<Timeline> {
        let start = self.start.clone().into_table(table.cut().clone()).ok()?;
        let mut changes = Vec::new();
        let mut rest = &self.changes[..];
        while !rest.is_empty() {
            let change;
            (change, rest) = postcard::take_from_bytes(rest).ok()?;
            changes.push(change);
        }
        Some(Timeline { start, changes })
    }

    /// At most half the greatest size, so that it is long until the next time. The joins alone take
    /// less, unless pieces were parted and joined again thousands of times: then the oldest go.
    fn shortened(&self, table: &Table) -> Option<Self> {
        let mut timeline = self.timeline(table)?;
        timeline.drop_idle_moves().ok()?;
        loop {
            let changes = pack(&timeline.changes);
            if changes.len() <= most_bytes(table) / 2 {
                return Some(Self {
                    changes: changes.into(),
                    ..Self::starting_at(&timeline.start)
                });
            }
            timeline.skip(timeline.changes.len().div_ceil(4)).ok()?;
        }
    }
}

fn pack(changes: &[Change]) -> Vec<u8> {
    let add = |bytes, change| postcard::to_extend(change, bytes).expect("changes are plain data");
    changes.iter().fold(Vec::new(), add)
}

#[cfg(test)]
mod tests {
    use std::rc::Rc;

    use glam::{DVec2, uvec2};

    use super::*;
    use crate::rules::jigsaw::{
        Cut, Move, PieceId, PlayerId, Pose, Request, Scope, Session, Style, scatter,
    };
    use crate::rules::random::seeded;

    /// Plays so many steps on 24 pieces, and gives the first table and the replay of the history.
    fn replay_of(steps: u64, step: impl Fn(u64) -> Move) -> (Table, Timeline) {
        let cut = Cut::new(uvec2(3000, 2000), Style::Square, 24, &mut seeded(1));
        let first = scatter(Rc::new(cut), true, 1.6, &mut seeded(2));
        let mut session = Session::new(first.clone());
        let mut history = History::starting_at(&first);
        for number in 0..steps {
            session.submit(PlayerId(0), number, Request::Step(vec![step(number)])).unwrap();
            if number % 500 == 0 || number == steps - 1 {
                history.extend(&session.take_log(), session.table());
                assert!(history.changes.len() <= most_bytes(&first));
            }
        }
        let timeline = history.timeline(&first).unwrap();
        let mut whole = timeline.clone();
        whole.skip(whole.changes.len()).unwrap();
        assert!(TableData::of(&whole.start) == TableData::of(session.table()));
        (first, timeline)
    }

    #[test]
    fn a_long_solve_keeps_its_first_table_and_its_joins() {
        let (first, timeline) = replay_of(20_000, |number| match number % 1000 {
            0 => Move::PlaceNext { scope: Scope::All, count: 1 },
            nudge => {
                let pose = Pose::HOME.shifted(DVec2::splat(nudge as f64 + 500.0));
                Move::Drop { piece: PieceId::new(23), pose, snap: None }
            }
        });
        assert!(TableData::of(&timeline.start) == TableData::of(&first));
        let joins = timeline.changes.iter().filter(|change| change.milliseconds % 1000 == 0);
        assert_eq!(joins.count(), 20);
        assert!(timeline.changes.len() < 10_000);
    }

    #[test]
    fn endless_parting_and_joining_loses_only_the_oldest_changes() {
        let (_, timeline) = replay_of(24_000, |number| match number % 2 {
            0 => Move::PlaceNext { scope: Scope::All, count: 2 },
            _ => Move::Detach { piece: PieceId::new(1) },
        });
        assert!(timeline.changes[0].milliseconds > 0);
        assert_eq!(timeline.changes.last().unwrap().milliseconds, 23_999);
    }
}
