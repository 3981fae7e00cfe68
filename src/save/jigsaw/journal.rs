//! A session in storage: a checkpoint, and a short log of the changes since.
//!
//! A move rewrites only the log, so it costs the same whatever the size of the puzzle.

use std::rc::Rc;

use bytes::Bytes;
use serde::{Deserialize, Serialize};

use super::history::History;
use super::keys::Part;
use crate::language::Message;
use crate::rules::jigsaw::{
    Change, Checkpoint, Cut, Session, Table, TableData, TableDataV1, Timeline,
};
use crate::save::record::parse;
use crate::save::{Record, Records, Unreadable, decode, encode};

/// Some 200 ordinary moves. A longer log is folded into a new checkpoint.
const MOST_LOG_BYTES: usize = 8000;

impl Record for Checkpoint {
    const WHAT: Message = Message::named("saved-jigsaw-table");
    const VERSION: u16 = 2;
    const PACKED: bool = true;

    fn owns(key: &str) -> bool {
        Part::Checkpoint.owns(key)
    }

    fn upgrade(_version: u16, payload: &[u8]) -> Result<Self, Unreadable> {
        let old: TableDataV1 = parse(Self::PACKED, payload)?;
        TableData::try_from(old).map(Self::from).map_err(Unreadable::damaged)
    }
}

#[derive(Serialize, Deserialize)]
pub struct Log {
    /// The checksum of the checkpoint that the changes follow. An older version that replaces the
    /// table leaves this record behind, and it must not then be applied.
    follows: u32,
    changes: Vec<Change>,
}

impl Record for Log {
    const WHAT: Message = Message::named("saved-jigsaw-latest-moves");
    const PACKED: bool = true;

    fn owns(key: &str) -> bool {
        Part::Log.owns(key)
    }
}

/// All of a puzzle that play changes, for a player who has its picture and cut.
#[derive(Clone, Serialize, Deserialize)]
pub struct Standing {
    pub(super) checkpoint: Checkpoint,
    history: History,
    pub(super) milliseconds: u64,
}

/// What must be remembered of the stored records in order to add to them.
#[derive(Clone)]
pub struct Journal {
    /// The checksum of the stored checkpoint. `None` until one has been stored with a log.
    checkpoint: Option<u32>,
    history: History,
}

impl Journal {
    pub fn starting_at(table: &Table) -> Self {
        Self { checkpoint: None, history: History::starting_at(table) }
    }

    pub fn read(
        id: &str,
        records: &Records,
        checkpoint: &Bytes,
        cut: Rc<Cut>,
    ) -> Result<(Session, Self), Unreadable> {
        let mut session = Session::resume(cut, decode(checkpoint)?).map_err(Unreadable::damaged)?;
        let checksum = crc32fast::hash(checkpoint);
        let history = match records.get(&Part::History.key(id)).map(|it| decode::<History>(it)) {
            Some(Ok(history)) if history.leads_to == checksum => history,
            Some(Err(Unreadable::Newer)) => return Err(Unreadable::Newer),
            // Play needs no history, so the lack of one must not keep the puzzle shut.
            _ => History::starting_at(session.table()),
        };
        let log = records.get(&Part::Log.key(id)).map(|it| decode::<Log>(it)).transpose()?;
        let log = log.filter(|log| log.follows == checksum);
        let journal = Self { checkpoint: log.is_some().then_some(checksum), history };
        for change in log.into_iter().flat_map(|log| log.changes) {
            session.apply(change).map_err(|_| Unreadable::damaged(t!("move-does-not-fit")))?;
        }
        Ok((session, journal))
    }

    pub fn timeline(&self, session: &Session) -> Option<Timeline> {
        let mut timeline = self.history.timeline(session.table())?;
        timeline.changes.extend_from_slice(session.log());
        Some(timeline)
    }

    pub fn standing(&self, session: &Session, milliseconds: u64) -> Standing {
        let mut history = self.history.clone();
        history.extend(session.log(), session.table());
        Standing { checkpoint: session.checkpoint(), history, milliseconds }
    }

    pub fn leading_to(standing: &Standing) -> Self {
        Self { checkpoint: None, history: standing.history.clone() }
    }

    /// Makes the next save a checkpoint, whose write notices if the stored one was replaced.
    pub fn doubt_checkpoint(&mut self) {
        self.checkpoint = None;
    }

    /// The records that bring storage up to date. They must be written together.
    pub fn changed_records(&mut self, session: &mut Session) -> Vec<(Part, Bytes)> {
        let log = self.checkpoint.map(|follows| Log { follows, changes: session.log().to_vec() });
        match log.as_ref().map(encode) {
            Some(log) if log.len() <= MOST_LOG_BYTES => vec![(Part::Log, log)],
            _ => self.new_checkpoint(session),
        }
    }

    /// Records that hold the whole session, with an empty log.
    pub fn new_checkpoint(&mut self, session: &mut Session) -> Vec<(Part, Bytes)> {
        let checkpoint = encode(&session.checkpoint());
        let checksum = crc32fast::hash(&checkpoint);
        self.history.extend(&session.take_log(), session.table());
        self.history.leads_to = checksum;
        self.checkpoint = Some(checksum);
        vec![
            (Part::Checkpoint, checkpoint),
            (Part::Log, encode(&Log { follows: checksum, changes: Vec::new() })),
            (Part::History, encode(&self.history)),
        ]
    }
}
