//! One attempt at a level: the board with its move count, play time, undo and saved form.

use std::rc::Rc;

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::{Board, Event, Level, Move, Refusal, Stage, format};

/// A stack waits this long for each match that led to a vanishing, so that it drops into a gap
/// and not onto a shelf that is still being cleared.
const MATCH_SECONDS: f64 = 0.5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Playing,
    Won,
    /// The move limit is reached with items left.
    Failed,
}

/// Saved as its log, so loading replays the moves and trusts no board.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(try_from = "GameLog<Rc<Level>>", into = "GameLog<Rc<Level>>")]
pub struct Game {
    log: GameLog<Rc<Level>>,
    stage: Stage,
    board: Board,
    /// For each shelf, the play time from which its place is free.
    vanished_at: Vec<Option<f64>>,
}

/// All that it takes to rebuild a game. `L` is its level, or whatever a save holds in its place.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct GameLog<L> {
    level: L,
    /// Each move with the play time at which it was made.
    history: Vec<(Move, f64)>,
    time: f64,
    /// The part of `time` that was played with no timer, and so is not held against a limit.
    #[serde(default)]
    untimed: f64,
    /// Follows the player's setting.
    relaxed: bool,
    #[serde(default)]
    concessions: Concessions,
}

/// What the player has asked for in this game alone. Undo takes none of it back.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Concessions {
    pub hints: bool,
    pub no_move_limit: bool,
    pub no_time_limit: bool,
}

impl<L> GameLog<L> {
    pub fn level(&self) -> &L {
        &self.level
    }

    pub fn moves(&self) -> u32 {
        self.history.len() as u32
    }

    pub fn seconds(&self) -> f64 {
        self.time
    }

    pub fn concessions(&self) -> Concessions {
        self.concessions
    }

    pub fn with_level<Other>(&self, level: Other) -> GameLog<Other> {
        let Self { time, untimed, relaxed, concessions, .. } = *self;
        GameLog { level, history: self.history.clone(), time, untimed, relaxed, concessions }
    }
}

impl Game {
    /// Starts a level that has no errors. The events are its opening advances and free matches.
    pub fn new(level: impl Into<Rc<Level>>) -> (Game, Vec<Event>) {
        let level = level.into();
        let (board, events) = Board::new(&level);
        let mut game = Game {
            stage: Stage::new(&level),
            board,
            vanished_at: vec![None; level.shelves.len()],
            log: GameLog {
                level,
                history: Vec::new(),
                time: 0.0,
                untimed: 0.0,
                relaxed: false,
                concessions: Concessions::default(),
            },
        };
        game.note_vanished(&events, 0.0);
        (game, events)
    }

    pub fn log(&self) -> &GameLog<Rc<Level>> {
        &self.log
    }

    pub fn level(&self) -> &Rc<Level> {
        &self.log.level
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn stage(&self) -> &Stage {
        &self.stage
    }

    pub fn moves(&self) -> u32 {
        self.log.moves()
    }

    /// The moves made, first to last.
    pub fn history(&self) -> impl Iterator<Item = Move> {
        self.log.history.iter().map(|&(step, _)| step)
    }

    pub fn concessions(&self) -> Concessions {
        self.log.concessions
    }

    pub fn concede(&mut self, concessions: Concessions) {
        self.log.concessions = concessions;
    }

    /// The move limit in force, which relaxed play lifts.
    pub fn limit(&self) -> Option<u32> {
        let lifted = self.log.relaxed || self.log.concessions.no_move_limit;
        (!lifted).then(|| self.level().thresholds.limit())
    }

    pub fn set_relaxed(&mut self, relaxed: bool) {
        self.log.relaxed = relaxed;
    }

    pub fn status(&self) -> Status {
        if self.board.is_won() {
            Status::Won
        } else if self.limit().is_some_and(|limit| self.moves() >= limit) {
            Status::Failed
        } else {
            Status::Playing
        }
    }

    /// The stars earned, which is 0 until the level is won, and for a level without items.
    pub fn stars(&self) -> u8 {
        let earned = self.board.is_won() && self.level().item_count() > 0;
        if earned { self.level().thresholds.stars_for(self.moves()) } else { 0 }
    }

    /// Seconds of play. Undo does not turn it back.
    pub fn seconds(&self) -> f64 {
        self.log.time
    }

    /// Lets play time run. Not calling it is a pause.
    pub fn pass_time(&mut self, seconds: f64) {
        self.log.time += seconds.max(0.0);
    }

    /// Lets play time run, but not towards the time limit.
    pub fn pass_untimed(&mut self, seconds: f64) {
        self.pass_time(seconds);
        self.log.untimed += seconds.max(0.0);
    }

    /// What timed play has left of the level's time limit, if it has one.
    pub fn seconds_left(&self) -> Option<f64> {
        let limit = f64::from(self.level().time_limit_seconds.filter(|limit| *limit > 0.0)?);
        Some((limit - (self.seconds() - self.log.untimed)).clamp(0.0, limit))
    }

    /// Where a shelf's centre is now, in stage units.
    pub fn shelf_centre(&self, shelf: usize) -> Vec2 {
        self.stage.centre(shelf, self.seconds(), &self.vanished_at)
    }

    /// Whether a stack has yet to set off.
    pub fn is_about_to_drop(&self) -> bool {
        self.vanished_at.iter().flatten().any(|&free_from| self.seconds() < free_from)
    }

    pub fn play(&mut self, step: Move) -> Result<Vec<Event>, Refusal> {
        if self.status() != Status::Playing {
            return Err(Refusal::GameOver);
        }
        self.play_at(step, self.seconds())
    }

    /// Takes back the last move, with all that it caused, and returns it.
    pub fn undo(&mut self) -> Option<Move> {
        let (undone, _) = self.log.history.pop()?;
        *self = Game::replay(self.log.clone()).expect("these moves were legal when made");
        Some(undone)
    }

    fn play_at(&mut self, step: Move, time: f64) -> Result<Vec<Event>, Refusal> {
        let events = self.board.play(step)?;
        self.log.history.push((step, time));
        self.note_vanished(&events, time);
        Ok(events)
    }

    fn note_vanished(&mut self, events: &[Event], time: f64) {
        let mut seen_at = time;
        for event in events {
            match *event {
                Event::Matched { .. } => seen_at += MATCH_SECONDS,
                Event::Vanished { shelf } => self.vanished_at[shelf] = Some(seen_at),
                _ => {}
            }
        }
    }

    fn replay(log: GameLog<Rc<Level>>) -> Result<Game, String> {
        let (mut game, _) = Game::new(log.level.clone());
        for (index, &(step, time)) in log.history.iter().enumerate() {
            game.play_at(step, time)
                .map_err(|_| t!("move-number-saved-game", number = index + 1))?;
        }
        Ok(Game { log, ..game })
    }
}

impl From<Game> for GameLog<Rc<Level>> {
    fn from(game: Game) -> Self {
        game.log
    }
}

impl TryFrom<GameLog<Rc<Level>>> for Game {
    type Error = String;

    fn try_from(log: GameLog<Rc<Level>>) -> Result<Game, String> {
        if let Some(error) = format::check(&log.level).iter().find(|found| found.is_error()) {
            return Err(t!("saved-games-level-faulty", error));
        }
        let move_times = log.history.iter().map(|&(_, time)| time);
        let times = [0.0].into_iter().chain(move_times).chain([log.time]);
        if !log.time.is_finite() || !times.is_sorted() {
            return Err(t!("saved-games-times-out").into());
        }
        Game::replay(log)
    }
}

#[cfg(test)]
mod tests;
