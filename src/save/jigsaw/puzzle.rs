//! All of one jigsaw, between its records and its table.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::entry::{Entry, Finish, marked};
use super::journal::{Journal, Standing};
use super::keys::Part;
use super::shared::Shared;
use crate::language::Message;
use crate::picture::{PictureData, check_detail};
use crate::rules::jigsaw::{
    Change, Cut, CutData, CutDataV1, Damaged, Outcome, PlayerId, Refusal, Request, Role, Session,
    Table, Timeline,
};
use crate::save::record::parse;
use crate::save::{Record, Records, Store, Unreadable, decode, encode};
use crate::ui::Detail;

#[derive(Serialize, Deserialize)]
pub struct JigsawPicture(pub PictureData);

impl Record for JigsawPicture {
    const WHAT: Message = Message::named("saved-jigsaw-picture");
    const PACKED: bool = true;

    fn owns(key: &str) -> bool {
        Part::Picture.owns(key)
    }

    fn check(&self) -> Result<(), String> {
        self.0.check()
    }
}

impl Record for Detail {
    const WHAT: Message = Message::named("saved-jigsaw-picture");
    const PACKED: bool = true;

    fn owns(key: &str) -> bool {
        Part::Detail.owns(key)
    }

    fn check(&self) -> Result<(), String> {
        check_detail(self)
    }
}

impl Record for CutData {
    const WHAT: Message = Message::named("saved-jigsaw-cut");
    const VERSION: u16 = 2;
    const PACKED: bool = true;

    fn upgrade(_version: u16, payload: &[u8]) -> Result<Self, Unreadable> {
        parse::<CutDataV1>(Self::PACKED, payload).map(Self::from)
    }

    fn owns(key: &str) -> bool {
        Part::Cut.owns(key)
    }
}

#[derive(Clone)]
pub struct Puzzle {
    pub entry: Entry,
    pub picture: PictureData,
    /// The picture again, where more pixels are kept than the table has.
    pub detail: Option<Detail>,
    thumbnail: PictureData,
    session: Session,
    journal: Journal,
    has_unsaved_progress: bool,
}

impl Puzzle {
    pub fn new(entry: Entry, picture: PictureData, thumbnail: PictureData, table: Table) -> Self {
        let journal = Journal::starting_at(&table);
        let session = Session::new(table);
        let mut puzzle = Self {
            entry,
            picture,
            detail: None,
            thumbnail,
            session,
            journal,
            has_unsaved_progress: true,
        };
        puzzle.update_entry();
        puzzle
    }

    pub fn from_records(id: &str, records: &Records) -> Result<Self, Unreadable> {
        let record = |key| records.get(&key).ok_or(Unreadable::damaged(t!("part-missing")));
        let picture = |part: Part| decode::<JigsawPicture>(record(part.key(id))?);
        let cut =
            Cut::from_data(decode(record(Part::Cut.key(id))?)?).map_err(Unreadable::damaged)?;
        let checkpoint = record(Part::Checkpoint.key(id))?;
        let (session, journal) = Journal::read(id, records, checkpoint, Rc::new(cut))?;
        let mut puzzle = Self {
            entry: decode(record(Entry::key(id))?)?,
            picture: picture(Part::Picture)?.0,
            detail: records.get(&Part::Detail.key(id)).map(|it| decode(it)).transpose()?,
            thumbnail: picture(Part::Thumbnail)?.0,
            session,
            journal,
            has_unsaved_progress: false,
        };
        puzzle.update_entry();
        Ok(puzzle)
    }

    /// What another player gets of it to go on with.
    pub fn to_hand_on(&self) -> Self {
        Self { entry: self.entry.to_hand_on(), ..self.clone() }
    }

    /// The same puzzle from the beginning, on a newly laid table. Its best time stays.
    pub fn restarted(&self, table: Table) -> Self {
        // A guest's copy would be replaced by the host's table, so it leaves that table.
        let apart = |it: Shared| {
            if it.is_mirror { Shared { is_mirror: false, room: None, ..it } } else { it }
        };
        let entry = Entry {
            shared: self.entry.shared.clone().map(apart),
            seconds: 0.0,
            assisted: false,
            earlier_points: self.entry.earlier_points.saturating_add(self.entry.points),
            earlier_seconds: (self.entry.earlier_seconds + self.entry.seconds).min(1e9),
            ..self.entry.clone().without_view()
        };
        let restarted = Self::new(entry, self.picture.clone(), self.thumbnail.clone(), table);
        Self { detail: self.detail.clone(), ..restarted }
    }

    pub fn table(&self) -> &Table {
        self.session.table()
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    /// For the talk between a host and guests. Moves go through the methods here, which save them.
    pub fn session_mut(&mut self) -> &mut Session {
        &mut self.session
    }

    fn milliseconds(&self) -> u64 {
        (self.entry.seconds * 1000.0) as u64
    }

    /// Submits to the session, at the present play time.
    pub fn submit(
        &mut self,
        player: PlayerId,
        request: Request,
    ) -> Result<Option<Outcome>, Refusal> {
        let outcome = self.session.submit(player, self.milliseconds(), request)?;
        if outcome.is_some() && self.session.role() != Role::Guest {
            self.entry.shared.iter_mut().for_each(|shared| shared.is_mirror = false);
            self.note_progress();
        }
        Ok(outcome)
    }

    /// Follows the host's change, or its word that a request changed nothing.
    pub fn follow_host(
        &mut self,
        change: Option<Change>,
        answers: Option<u32>,
    ) -> Result<Outcome, Refusal> {
        let milliseconds = change.as_ref().map(|change| change.milliseconds);
        let outcome = self.session.follow_host(change, answers)?;
        self.entry.seconds = milliseconds.map_or(self.entry.seconds, seconds);
        self.note_progress();
        Ok(outcome)
    }

    pub fn standing(&self) -> Standing {
        self.journal.standing(&self.session, self.milliseconds())
    }

    pub fn go_on_from(&mut self, standing: Standing) -> Result<(), Damaged> {
        let journal = Journal::leading_to(&standing);
        self.session.replace(Session::resume(self.table().cut().clone(), standing.checkpoint)?);
        self.journal = journal;
        (self.entry.seconds, self.entry.assisted) = (seconds(standing.milliseconds), false);
        self.note_progress();
        Ok(())
    }

    /// Marks the puzzle for saving, after any change but to its view or its clock.
    pub fn note_progress(&mut self) {
        self.has_unsaved_progress = true;
        self.update_entry();
    }

    /// All that is kept of how the table came to be as it is.
    pub fn timeline(&self) -> Option<Timeline> {
        self.journal.timeline(&self.session)
    }

    /// Notes that the puzzle was finished just now. Whether that beat an earlier finish.
    pub fn record_finish(&mut self) -> bool {
        let had_finished = self.entry.best.is_some();
        let finish = Finish { seconds: self.entry.seconds, assisted: self.entry.assisted };
        self.has_unsaved_progress = true;
        self.entry.record(finish) && had_finished
    }

    pub fn has_unsaved_progress(&self) -> bool {
        self.has_unsaved_progress
    }

    /// Adds to what is stored under `id`, which must be where the puzzle was last read or saved.
    pub fn save_progress(&mut self, id: &str, store: &mut Store) {
        for (part, bytes) in self.journal.changed_records(&mut self.session) {
            store.put_bytes(&part.key(id), bytes);
        }
        self.entry.revision = self.entry.revision.saturating_add(1);
        store.put(&Entry::key(id), &self.entry);
        self.has_unsaved_progress = false;
    }

    /// Call this when another tab may come to the front. One that runs another version may replace
    /// the table and leave the log alone, which a write of the log would not notice.
    pub fn expect_other_tabs(&mut self) {
        self.journal.doubt_checkpoint();
    }

    pub fn save_all(&mut self, id: &str, store: &mut Store) {
        for (key, bytes) in self.all_records(id) {
            store.put_bytes(&key, bytes);
        }
        self.has_unsaved_progress = false;
    }

    /// Two tables cannot be merged and neither may be lost, so this one goes on under a new id.
    pub fn save_as_copy(&mut self, id: &str, date: u64, store: &mut Store) {
        self.entry.name = marked(&self.entry.name, |name| english!("name-copy", name));
        self.entry.played = date;
        self.save_all(id, store);
    }

    pub fn to_records(&self, id: &str) -> Records {
        self.clone().all_records(id)
    }

    fn all_records(&mut self, id: &str) -> Records {
        let fixed = [
            (Part::Picture, encode(&JigsawPicture(self.picture.clone()))),
            (Part::Thumbnail, encode(&JigsawPicture(self.thumbnail.clone()))),
            (Part::Cut, encode(&self.table().cut().to_data())),
        ];
        let detail = self.detail.iter().map(|detail| (Part::Detail, encode(detail)));
        let parts =
            fixed.into_iter().chain(detail).chain(self.journal.new_checkpoint(&mut self.session));
        let mut records: Records = parts.map(|(part, bytes)| (part.key(id), bytes)).collect();
        records.insert(Entry::key(id), encode(&self.entry));
        records
    }

    /// Copies into the entry what the library shows of the table.
    fn update_entry(&mut self) {
        let score = self.table().score();
        self.entry.points = score.points;
        self.entry.total = score.total;
        self.entry.assisted |= self.table().assisted();
    }
}

/// No more than an entry may hold.
fn seconds(milliseconds: u64) -> f64 {
    (milliseconds as f64 / 1000.0).min(1e9)
}
