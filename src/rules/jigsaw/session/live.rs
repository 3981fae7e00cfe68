//! A puzzle being played: its table, its players, and the latest changes.

use std::mem;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::change::{Change, ChangeKind, PlayerId};
use super::guesses::Guesses;
use super::players::Players;
use super::request::Request;
use super::touched::Touched;
use crate::rules::history::Way;
use crate::rules::jigsaw::edits::{Committed, Edit, apply_edits, take_back};
use crate::rules::jigsaw::moves::play;
use crate::rules::jigsaw::{Cut, Damaged, Outcome, PieceId, Refusal, Table, TableData};

/// A session at one moment, as it is saved.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Checkpoint {
    table: TableData,
    players: Players,
}

impl From<TableData> for Checkpoint {
    fn from(table: TableData) -> Self {
        Self { table, players: Players::default() }
    }
}

/// Who decides what happens on the table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Role {
    #[default]
    Alone,
    /// Its changes are kept for the guests as well.
    Host,
    /// Its own moves are guesses, until the host has answered them.
    Guest,
    /// A guest with no line to the host, who can only wait.
    CutOff,
}

#[derive(Clone, Debug)]
pub struct Session {
    /// With the guesses on it.
    table: Table,
    players: Players,
    log: Vec<Change>,
    role: Role,
    untold: Vec<Change>,
    guesses: Guesses,
    /// A piece of each group that is in someone's hand.
    holds: Vec<(PlayerId, PieceId)>,
}

impl Session {
    pub fn new(table: Table) -> Self {
        Self {
            table,
            players: Players::default(),
            log: Vec::new(),
            role: Role::Alone,
            untold: Vec::new(),
            guesses: Guesses::default(),
            holds: Vec::new(),
        }
    }

    pub fn resume(cut: Rc<Cut>, checkpoint: Checkpoint) -> Result<Self, Damaged> {
        Ok(Self { players: checkpoint.players, ..Self::new(checkpoint.table.into_table(cut)?) })
    }

    /// Goes on from another session's table, in the same role.
    pub fn replace(&mut self, other: Self) {
        self.guesses.open.clear();
        *self = Self { role: self.role, guesses: mem::take(&mut self.guesses), ..other };
    }

    pub fn table(&self) -> &Table {
        &self.table
    }

    /// The changes since the log was last taken.
    pub fn log(&self) -> &[Change] {
        &self.log
    }

    pub fn take_log(&mut self) -> Vec<Change> {
        mem::take(&mut self.log)
    }

    /// It leaves out the guesses.
    pub fn checkpoint(&self) -> Checkpoint {
        let table = if self.is_guessing() {
            let mut answered = self.table.clone();
            take_back(&mut answered, self.guesses.inverses());
            TableData::of(&answered)
        } else {
            TableData::of(&self.table)
        };
        Checkpoint { table, players: self.players.clone() }
    }

    pub fn can_retrace(&self, player: PlayerId, way: Way) -> bool {
        self.players.next_step(player, way) != Ok(None) || way == Way::Undo && self.is_guessing()
    }

    /// The player's share of the score.
    pub fn points(&self, player: PlayerId) -> i32 {
        self.players.points(player)
    }

    pub fn role(&self) -> Role {
        self.role
    }

    /// Any guesses are taken off the table.
    pub fn set_role(&mut self, role: Role) {
        take_back(&mut self.table, self.guesses.inverses());
        self.guesses.open.clear();
        self.holds.clear();
        self.untold.clear();
        self.role = role;
    }

    pub fn is_guessing(&self) -> bool {
        !self.guesses.open.is_empty()
    }

    /// A host's changes that the guests have yet to hear of.
    pub fn take_untold(&mut self) -> Vec<Change> {
        mem::take(&mut self.untold)
    }

    /// A guest's requests that the host has yet to hear of, each with its number.
    pub fn take_unsent(&mut self) -> Vec<(u32, Request)> {
        self.guesses.take_unsent()
    }

    /// Notes all that a player holds. The pieces must be of this puzzle.
    pub fn set_holds(&mut self, player: PlayerId, pieces: impl Iterator<Item = PieceId>) {
        self.holds.retain(|(holder, _)| *holder != player);
        self.holds.extend(pieces.map(|piece| (player, piece)));
    }

    /// Tells whether a piece is in the hand of anyone but `player`.
    pub fn held_by_others(&self, player: PlayerId) -> impl Fn(PieceId) -> bool {
        let others = self.holds.iter().filter(|(holder, _)| *holder != player);
        let mut groups: Vec<_> = others.map(|&(_, piece)| self.table.group_id(piece)).collect();
        groups.sort_unstable();
        move |piece| {
            let group = self.table.check_piece(piece).map(|piece| self.table.group_id(piece));
            group.is_ok_and(|group| groups.binary_search(&group).is_ok())
        }
    }

    /// Carries out a request and logs its change. `None` if it would change nothing.
    pub fn submit(
        &mut self,
        player: PlayerId,
        milliseconds: u64,
        request: Request,
    ) -> Result<Option<Outcome>, Refusal> {
        match self.role {
            Role::CutOff => Err(Refusal::HostAway),
            Role::Guest if !request.is_open_to_guests() => Err(Refusal::HostOnly),
            Role::Guest => {
                let is_first = !self.is_guessing();
                let is_blind = !is_first && matches!(request, Request::Retrace(_));
                let guessed = self.guess(player, &request, is_first)?;
                let (inverses, outcome) = guessed.map(|it| (it.inverses, it.outcome)).unzip();
                if outcome.is_some() || is_blind {
                    self.guesses.add(player, request, inverses.unwrap_or_default());
                }
                Ok(outcome)
            }
            Role::Alone | Role::Host => {
                let (before, kind) = (self.table.score().points, ChangeKind::of(&request));
                let Some(committed) = self.attempt(player, request)? else { return Ok(None) };
                let change = Change { player, milliseconds, points: 0, kind, edits: Vec::new() };
                Ok(Some(self.record(change, before, committed)))
            }
        }
    }

    /// Follows a change that another session logged, such as this one before a reload.
    pub fn apply(&mut self, mut change: Change) -> Result<Outcome, Refusal> {
        let before = self.table.score().points;
        let committed = apply_edits(&mut self.table, mem::take(&mut change.edits))?;
        Ok(self.record(change, before, committed))
    }

    /// Puts the host's change beneath the guesses, less those up to the one that it `answers`.
    /// The outcome is what that changes for the guest's eye, so a right guess shows nothing.
    pub fn follow_host(
        &mut self,
        change: Option<Change>,
        answers: Option<u32>,
    ) -> Result<Outcome, Refusal> {
        if !self.is_guessing() {
            return change.map_or_else(|| Ok(Outcome::default()), |change| self.apply(change));
        }
        let inverses = self.guesses.inverses();
        let mut open = mem::take(&mut self.guesses.open);
        let mut whole = apply_edits(&mut self.table, inverses.into_iter().rev())?;
        let mut seams = Vec::new();
        if let Some(mut change) = change {
            let before = self.table.score().points;
            let committed = apply_edits(&mut self.table, mem::take(&mut change.edits))?;
            whole.extend(&committed);
            seams = self.record(change, before, committed).seams;
        }
        open.retain(|guess| Some(guess.number) > answers);
        for (index, guess) in open.iter_mut().enumerate() {
            let again = self.guess(guess.player, &guess.request, index == 0).ok().flatten();
            guess.inverses =
                again.inspect(|it| whole.extend(it)).map(|it| it.inverses).unwrap_or_default();
        }
        self.guesses.open = open;
        // Made again in one go, the edits give their net outcome.
        take_back(&mut self.table, whole.inverses);
        whole.edits.retain(|edit| *edit != Edit::MarkAssisted);
        let outcome = apply_edits(&mut self.table, whole.edits)?.outcome;
        Ok(Outcome { seams: if answers.is_some() { Vec::new() } else { seams }, ..outcome })
    }

    /// What there is to undo is known only once all earlier guesses are answered.
    fn guess(
        &mut self,
        player: PlayerId,
        request: &Request,
        is_first: bool,
    ) -> Result<Option<Committed>, Refusal> {
        if !is_first && matches!(request, Request::Retrace(_)) {
            return Ok(None);
        }
        let was_assisted = self.table.assisted();
        let guessed = self.attempt(player, request.clone());
        self.table.set_assisted(was_assisted);
        guessed
    }

    /// Changes the table, and nothing else.
    fn attempt(
        &mut self,
        player: PlayerId,
        mut request: Request,
    ) -> Result<Option<Committed>, Refusal> {
        let minds_holds = !self.holds.is_empty() && !request.overrides_holds();
        if minds_holds {
            request.leave_out(self.held_by_others(player));
        }
        let was_assisted = self.table.assisted();
        let (committed, is_idle) = match request {
            Request::Step(moves) | Request::Continue(moves) => {
                let committed = play(&mut self.table, moves)?;
                let is_idle = committed.outcome.is_idle();
                (committed, is_idle)
            }
            Request::Retrace(way) => {
                let Some(step) = self.players.next_step(player, way)? else { return Ok(None) };
                let mut committed = apply_edits(&mut self.table, step.iter().rev().cloned())?;
                committed.outcome.seams.clear();
                (committed, false)
            }
        };
        let takes_held = minds_holds && {
            let touched = Touched::by(&committed.edits, &committed.outcome, &self.table);
            self.holds.iter().any(|&(holder, piece)| holder != player && touched.group_of(piece))
        };
        if !is_idle && !takes_held {
            return Ok(Some(committed));
        }
        take_back(&mut self.table, committed.inverses);
        self.table.set_assisted(was_assisted);
        if takes_held { Err(Refusal::Held) } else { Ok(None) }
    }

    /// Gives the change its edits and points, and logs it.
    fn record(&mut self, change: Change, points_before: usize, committed: Committed) -> Outcome {
        let Committed { edits, inverses, mut outcome } = committed;
        let points = self.table.score().points as i32 - points_before as i32;
        let change = Change { points, edits, ..change };
        if matches!(change.kind, ChangeKind::Undo | ChangeKind::Redo) {
            outcome.seams.clear();
        }
        self.players.note(&change, inverses, &outcome, &self.table);
        if self.role == Role::Host {
            self.untold.push(change.clone());
        }
        self.log.push(change);
        outcome
    }
}
