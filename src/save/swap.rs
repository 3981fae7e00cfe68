//! What Christmas tiles stores: the campaign's progress, boards under way, and own pictures.

use serde::{Deserialize, Serialize};

use super::{Record, Store, wins};
use crate::language::Message;
use crate::picture::PictureData;
use crate::rules::swap::{Attempt, Challenge, Progress, Stage};

const PROGRESS: &str = "swap/progress";
const BOARDS: &str = "swap/board/";
const PICTURES: &str = "bulk/swap/";

impl Record for Progress {
    const WHAT: Message = Message::named("saved-list-of-christmas-tiles-stars");

    fn owns(key: &str) -> bool {
        key == PROGRESS
    }

    fn check(&self) -> Result<(), String> {
        self.check()
    }

    fn merge(self, stored: Self) -> Option<Self> {
        Some(self.merged(stored))
    }
}

/// The key of the board that an own picture's key belongs to.
pub(super) fn board_key_of(picture_key: &str) -> Option<String> {
    Some(format!("{BOARDS}{}", picture_key.strip_prefix(PICTURES)?))
}

pub fn progress(store: &Store) -> Progress {
    store.get(PROGRESS).unwrap_or_default()
}

pub fn update_progress<R>(store: &mut Store, change: impl FnOnce(&mut Progress) -> R) -> R {
    store.update(PROGRESS, change)
}

/// What a board shows.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Subject {
    Campaign(Stage),
    /// `started` is in seconds since 1970.
    Own {
        id: String,
        name: String,
        started: u64,
    },
}

impl Subject {
    /// Names the board in storage and in a [`super::ResumePoint`].
    pub fn id(&self) -> String {
        match self {
            Self::Campaign(Stage { level, difficulty }) => format!("{level}-{}", difficulty.name()),
            Self::Own { id, .. } => id.clone(),
        }
    }

    pub fn stage(&self) -> Option<Stage> {
        match self {
            Self::Campaign(stage) => Some(*stage),
            Self::Own { .. } => None,
        }
    }

    pub fn picture_key(&self) -> String {
        format!("{PICTURES}{}", self.id())
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedBoard {
    pub subject: Subject,
    pub attempt: Attempt,
}

impl SavedBoard {
    pub fn load(store: &Store, id: &str) -> Option<Self> {
        store.get(&format!("{BOARDS}{id}"))
    }

    /// The board with which a stage goes on. One without a move gives way to another `challenge`.
    pub fn to_resume(store: &Store, stage: Stage, challenge: Challenge) -> Option<Self> {
        Self::load(store, &Subject::Campaign(stage).id())
            .filter(|Self { attempt, .. }| attempt.moves() > 0 || attempt.challenge() == challenge)
    }

    /// The board to resume, unless it is as good as new: no move made, and no time limit eaten into.
    pub fn under_way(store: &Store, stage: Stage, challenge: Challenge) -> Option<Self> {
        Self::to_resume(store, stage, challenge).filter(|Self { attempt, .. }| {
            attempt.moves() > 0 || attempt.seconds_left() != attempt.time_limit()
        })
    }

    /// Those on the player's own pictures, newest first.
    pub fn own(store: &Store) -> Vec<Self> {
        let dated = store.all::<Self>().filter_map(|(_, board)| match board.subject {
            Subject::Own { started, .. } => Some((started, board)),
            Subject::Campaign(_) => None,
        });
        let mut boards: Vec<_> = dated.collect();
        boards.sort_by_key(|(started, _)| std::cmp::Reverse(*started));
        boards.into_iter().map(|(_, board)| board).collect()
    }

    pub fn key(&self) -> String {
        format!("{BOARDS}{}", self.subject.id())
    }

    /// Those of the board and, unless it is built in, of its picture.
    fn keys(&self) -> impl Iterator<Item = String> {
        let picture = self.subject.stage().is_none().then(|| self.subject.picture_key());
        [self.key()].into_iter().chain(picture)
    }

    pub fn remove(&self, store: &mut Store) {
        for key in self.keys() {
            store.remove(&key);
        }
    }

    /// Also keeps an older backup from bringing back the board or its picture.
    pub fn remove_as_won(&self, store: &mut Store) {
        self.remove(store);
        for key in self.keys() {
            wins::note(&key, store);
        }
    }
}

impl Record for SavedBoard {
    const WHAT: Message = Message::named("saved-christmas-tiles-board");

    fn owns(key: &str) -> bool {
        key.starts_with(BOARDS)
    }

    fn check(&self) -> Result<(), String> {
        self.attempt.check()?;
        match self.subject.stage() {
            Some(stage) if stage.difficulty.grid() != self.attempt.board().grid() => {
                Err(t!("grid-not-difficulty").into())
            }
            stage => stage.map_or(Ok(()), Stage::check),
        }
    }

    /// Two boards cannot be mixed, so the one nearer to its end is kept.
    fn merge(self, stored: Self) -> Option<Self> {
        let advance = |it: &Self| (it.attempt.board().placed(), it.attempt.moves());
        Some(std::cmp::max_by_key(stored, self, advance))
    }
}

#[derive(Debug, Serialize, Deserialize)]
pub struct OwnPicture(pub PictureData);

impl Record for OwnPicture {
    const WHAT: Message = Message::named("saved-christmas-tiles-picture");
    const PACKED: bool = true;

    fn owns(key: &str) -> bool {
        key.starts_with(PICTURES)
    }

    fn check(&self) -> Result<(), String> {
        self.0.check()
    }

    fn merge(self, stored: Self) -> Option<Self> {
        Some(stored)
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    fn board(tiles: [u8; 6]) -> Value {
        let grid = json!({ "rows": 2, "columns": 3 });
        json!({
            "subject": { "campaign": { "level": 1, "difficulty": "easy" } },
            "attempt": {
                "board": { "grid": grid, "tiles": tiles, "looks": [0, 1, 2, 3, 4, 5] },
                "fewest": 4, "moves": 1, "hints": 0, "seconds": 2.5, "challenge": "none",
            },
        })
    }

    fn parse(value: Value) -> SavedBoard {
        serde_json::from_value(value).unwrap()
    }

    #[test]
    fn a_board_that_could_not_be_played_is_refused() {
        let sound = board([1, 2, 3, 0, 4, 5]);
        assert_eq!(parse(sound.clone()).check(), Ok(()));
        for (field, value) in [
            ("/subject/campaign/level", json!(0)),
            ("/subject/campaign/level", json!(21)),
            ("/subject/campaign/difficulty", json!("hard")),
            ("/attempt/board/grid/rows", json!(0)),
            ("/attempt/board/tiles", json!([1, 1, 2, 3, 4, 5])),
            ("/attempt/board/tiles", json!([0, 1, 2, 3, 4, 5])),
            ("/attempt/board/looks", json!([0])),
            ("/attempt/fewest", json!(u32::MAX)),
            ("/attempt/seconds", json!(-1)),
        ] {
            let mut spoilt = sound.clone();
            *spoilt.pointer_mut(field).unwrap() = value;
            assert!(parse(spoilt).check().is_err(), "{field}");
        }
    }

    #[test]
    fn of_two_boards_the_one_nearer_its_end_is_kept() {
        let (near, far) = (parse(board([1, 0, 2, 3, 4, 5])), parse(board([1, 2, 3, 0, 4, 5])));
        assert_eq!(near.clone().merge(far.clone()), Some(near.clone()));
        assert_eq!(far.merge(near.clone()), Some(near));
    }
}
