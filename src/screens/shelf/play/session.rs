//! One game as it is played: its clock, its autosave, and where its win is recorded.

use crate::rules::shelf::{Concessions, Event, Game, Move, Refusal, Status, campaign};
use crate::save::dailies::{Dailies, Daily};
use crate::save::shelf::{Attempt, Best, StoredLevel};
use crate::save::wins;
use crate::screens::Context;
use crate::screens::board_autosave::{BoardAutosave, OutsideChange};
use crate::screens::shelf::origin::{self, Origin};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Won,
    OutOfMoves,
    OutOfTime,
}

/// What a restore or another tab has done, where the screen must answer it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Interruption {
    /// The game is now another, with other moves.
    Replaced,
    /// The game was won or discarded.
    Ended,
}

pub struct Session {
    origin: Origin,
    game: Game,
    /// Where the game's level is stored.
    level_key: String,
    autosave: BoardAutosave,
    /// The level's best result before this game was won.
    earlier_best: Option<Best>,
}

impl Session {
    pub fn new(origin: Origin, game: Game) -> Self {
        let level_key = StoredLevel::key_of(game.level());
        let autosave = BoardAutosave::new(origin.key());
        Self { origin, game, level_key, autosave, earlier_best: None }
    }

    pub fn origin(&self) -> &Origin {
        &self.origin
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The best win that comes with the level.
    pub fn known_win(&self) -> Option<Vec<Move>> {
        let Origin::Campaign(world, number) = self.origin else { return None };
        campaign::best_win(world, number)
    }

    pub fn earlier_best(&self) -> Option<Best> {
        self.earlier_best
    }

    /// The game as a result, once it is won.
    pub fn win(&self) -> Best {
        Best::of_win(self.game.stars(), self.game.moves(), self.game.concessions().hints)
    }

    fn is_timed(&self, cx: &Context) -> bool {
        cx.settings.shelf_timed && !self.game.concessions().no_time_limit
    }

    /// The seconds left, in timed play of a level that has a time limit.
    pub fn time_left(&self, cx: &Context) -> Option<f64> {
        self.game.seconds_left().filter(|_| self.is_timed(cx))
    }

    pub fn outcome(&self, cx: &Context) -> Option<Outcome> {
        match self.game.status() {
            Status::Won => Some(Outcome::Won),
            _ if self.time_left(cx) == Some(0.0) => Some(Outcome::OutOfTime),
            Status::Failed => Some(Outcome::OutOfMoves),
            Status::Playing => None,
        }
    }

    /// Brings the game up to the present. Idle frames are not drawn, so call it before a move too.
    pub fn tick(&mut self, clock_runs: bool, cx: &mut Context) -> Option<Interruption> {
        if !self.autosave.has_begun() {
            self.begin(cx);
        }
        let interruption = self.take_outside_change(cx);
        self.game.set_relaxed(cx.settings.shelf_relaxed);
        let elapsed = self.autosave.elapsed(cx);
        if clock_runs && self.is_timed(cx) {
            self.game.pass_time(elapsed);
        } else if clock_runs {
            self.game.pass_untimed(elapsed);
        }
        interruption
    }

    fn begin(&mut self, cx: &mut Context) {
        self.keep_displaced_game(cx);
        // Each file and random level has a key of its own, so untouched ones would pile up.
        let untouched = origin::attempts(&cx.store)
            .filter(|(origin, it)| it.moves() == 0 && !origin.has_listed_level(&cx.store));
        for key in untouched.map(|(origin, _)| origin.key()).collect::<Vec<_>>() {
            cx.store.remove(&key);
        }
        self.save(cx);
        StoredLevel::remove_unused(&mut cx.store);
    }

    /// A level that was edited since its game began no longer leads to that game.
    fn keep_displaced_game(&self, cx: &mut Context) {
        let Some(stored) = cx.store.get::<Attempt>(&self.origin.key()) else { return };
        let differs =
            stored.level(&cx.store).is_some_and(|it| it.shelves != self.game.level().shelves);
        if differs && stored.moves() > 0 && !matches!(self.origin, Origin::Trial(_)) {
            let key = Origin::new_earlier(cx).key();
            cx.store.put(&key, &stored);
            cx.notify(t!("this-level-has-changed"));
        }
    }

    fn take_outside_change(&mut self, cx: &Context) -> Option<Interruption> {
        match self.autosave.take_outside_change(Attempt::seconds, cx)? {
            OutsideChange::Removed => (self.game.moves() > 0).then_some(Interruption::Ended),
            OutsideChange::Replaced(attempt) => {
                let game = attempt.game(&cx.store).ok()?;
                let same =
                    game.level() == self.game.level() && game.history().eq(self.game.history());
                self.level_key = StoredLevel::key_of(game.level());
                self.game = game;
                (!same).then_some(Interruption::Replaced)
            }
        }
    }

    pub fn play(&mut self, step: Move, cx: &mut Context) -> Result<Vec<Event>, Refusal> {
        let events = self.game.play(step)?;
        self.save(cx);
        if self.game.status() == Status::Won {
            self.earlier_best = self.origin.record(self.game.level(), self.win(), &mut cx.store);
            if let Origin::Daily(day) = self.origin {
                Dailies::note_finish(Daily::Shelf, day, cx.today(), &mut cx.store);
            }
            wins::note(&self.origin.key(), &mut cx.store);
            StoredLevel::remove_unused(&mut cx.store);
        }
        Ok(events)
    }

    pub fn undo(&mut self, cx: &mut Context) -> Option<Move> {
        let step = self.game.undo()?;
        self.save(cx);
        Some(step)
    }

    pub fn concede(&mut self, change: impl FnOnce(&mut Concessions), cx: &mut Context) {
        let mut concessions = self.game.concessions();
        change(&mut concessions);
        self.game.concede(concessions);
        self.save(cx);
    }

    /// A game that is won needs no attempt any more.
    fn save(&mut self, cx: &mut Context) {
        if self.game.status() == Status::Won {
            return self.autosave.remove(cx);
        }
        StoredLevel::keep(&self.level_key, self.game.level(), &mut cx.store);
        let attempt = Attempt::of(&self.game, &self.level_key, cx.date);
        self.autosave.save(self.game.seconds(), &attempt, cx);
    }

    pub fn save_clock(&mut self, cx: &mut Context) {
        let date = cx.date;
        let attempt = || Attempt::of(&self.game, &self.level_key, date);
        self.autosave.save_clock(self.game.seconds(), attempt, cx);
    }

    pub fn suspend(&mut self, cx: &mut Context) {
        let attempt = Attempt::of(&self.game, &self.level_key, cx.date);
        self.autosave.suspend(self.game.seconds(), &attempt, cx);
    }
}
