//! The screen on which a level is played.

mod advice;
mod aim;
mod animated_board;
mod chrome;
mod cursor;
mod dialogs;
mod hand;
mod layout;
mod lessons;
mod meter;
mod note;
mod result;
mod scene;
mod turn;

use std::rc::Rc;

use glam::Vec2;
use serde_json::json;

use self::advice::{Advice, Hint, Loss};
use self::animated_board::AnimatedBoard;
use self::dialogs::Dialog;
use self::hand::Hand;
use self::layout::Layout;
use self::lessons::Teacher;
use super::art::{self, ItemArt};
use super::camera::{Camera, PLAYABLE, rect_of};
use super::origin::Origin;
use super::painter::item_offset;
use super::route::ShelfRoute;
use crate::rules::shelf::{Game, Item, Level, Slot, Status};
use crate::save::ResumePoint;
use crate::save::shelf::{Attempt, Best};
use crate::screens::board_autosave::BoardAutosave;
use crate::screens::{Context, Route, Screen, settings};
use crate::ui::motion::tick_timer;
use crate::ui::{Input, Rect, Ui};

/// Frames go on this long after a shelf was last seen to move, in case it has not stopped.
const STIR_SECONDS: f64 = 0.1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Outcome {
    Won,
    OutOfMoves,
    OutOfTime,
}

type WayBack = Box<dyn FnOnce(&mut Context)>;

pub struct Play {
    origin: Origin,
    game: Game,
    /// By `Item`.
    costumes: Vec<ItemArt>,
    /// The part of the stage that shelves can enter.
    view: Rect,
    camera: Camera,
    shown: AnimatedBoard,
    hand: Hand,
    advice: Advice,
    /// With the time at which it was given.
    hint: Option<(Hint, f64)>,
    loss: Option<Loss>,
    teacher: Teacher,
    /// Shown for the first few seconds.
    remark: Option<String>,
    /// How many layers the player is looking past.
    look: usize,
    dialog: Option<Dialog>,
    /// When the last move's animation is over.
    quiet_at: f64,
    /// When the result came on screen.
    ended_at: Option<f64>,
    earlier_best: Option<Best>,
    autosave: BoardAutosave,
    stirred_at: f64,
    /// Leads back to the editor after a test, undo steps and all.
    way_back: Option<WayBack>,
}

impl Play {
    /// `level` must have no errors.
    pub fn start(origin: Origin, level: impl Into<Rc<Level>>) -> Self {
        Self::resume(origin, Game::new(level).0)
    }

    /// Goes on with the saved attempt at this level, if there is one.
    pub fn enter(origin: Origin, level: Level, cx: &Context) -> Self {
        match cx.store.get::<Attempt>(&origin.key()) {
            Some(Attempt { game, .. })
                if game.level().shelves == level.shelves && game.moves() > 0 =>
            {
                Self::resume(origin, game)
            }
            _ => Self::start(origin, level),
        }
    }

    pub fn resume(origin: Origin, game: Game) -> Self {
        Self {
            costumes: art::items(game.board().item_ids().iter().map(String::as_str)),
            view: rect_of(game.stage().view()),
            camera: Camera::default(),
            shown: AnimatedBoard::new(game.board()),
            hand: Hand::default(),
            advice: Advice::new(game.board()),
            hint: None,
            loss: None,
            teacher: Teacher::default(),
            remark: None,
            look: 0,
            dialog: None,
            quiet_at: 0.0,
            ended_at: None,
            earlier_best: None,
            autosave: BoardAutosave::new(origin.key()),
            stirred_at: 0.0,
            way_back: None,
            origin,
            game,
        }
    }

    pub fn remarking(self, remark: Option<String>) -> Self {
        Self { remark, ..self }
    }

    /// Test-plays the own level `id`. Back calls `way_back`.
    pub fn testing(
        id: String,
        level: Level,
        way_back: impl FnOnce(&mut Context) + 'static,
    ) -> Self {
        Self { way_back: Some(Box::new(way_back)), ..Self::start(Origin::Trial(id), level) }
    }

    fn costume(&self, item: Item) -> &ItemArt {
        &self.costumes[usize::from(item.0)]
    }

    /// The middle of a front item's place, on the stage.
    fn slot_centre(&self, at: Slot) -> Vec2 {
        self.game.shelf_centre(at.shelf)
            + item_offset(&self.game.level().shelves[at.shelf], at.slot)
    }

    /// The seconds left, in timed play of a level that has a time limit.
    fn time_left(&self, cx: &Context) -> Option<f64> {
        self.game.seconds_left().filter(|_| cx.settings.shelf_timed)
    }

    fn outcome(&self, cx: &Context) -> Option<Outcome> {
        match self.game.status() {
            Status::Won => Some(Outcome::Won),
            _ if self.time_left(cx) == Some(0.0) => Some(Outcome::OutOfTime),
            Status::Failed => Some(Outcome::OutOfMoves),
            Status::Playing => None,
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        let now = cx.clock.now;
        self.game.set_relaxed(cx.settings.shelf_relaxed);
        if !self.autosave.has_begun() {
            (self.teacher, self.stirred_at) = (Teacher::new(&self.game, cx), now);
            self.save(cx);
        }
        let elapsed = self.autosave.elapsed(cx);
        if cx.paused || self.ended_at.is_some() {
            self.stirred_at = now;
            return;
        }
        let centres = |game: &Game| -> Vec<_> {
            let standing = |shelf: &usize| !game.board().shelves()[*shelf].has_vanished();
            let shelves = (0..game.level().shelves.len()).filter(standing);
            shelves.map(|shelf| game.shelf_centre(shelf)).collect()
        };
        let earlier = centres(&self.game);
        if cx.settings.shelf_timed {
            self.game.pass_time(elapsed);
        } else {
            self.game.pass_untimed(elapsed);
        }
        if centres(&self.game) != earlier || self.game.is_about_to_drop() {
            self.stirred_at = now;
        }
    }

    /// A win needs no attempt any more.
    fn save(&mut self, cx: &mut Context) {
        match self.game.status() {
            Status::Won => cx.store.remove(&self.origin.key()),
            _ => self.autosave.save(self.game.seconds(), &Attempt::of(&self.game, cx.date), cx),
        }
    }

    fn ask_for_frames(&self, cx: &Context) {
        if self.ended_at.is_some() || self.dialog.is_some() || cx.paused {
            return;
        }
        if cx.clock.now < self.stirred_at + STIR_SECONDS {
            cx.clock.keep_moving();
        }
        if let Some(left) = self.time_left(cx) {
            tick_timer(&cx.clock, left.ceil() - left);
        }
    }

    fn layout(&self, screen: Rect) -> Layout {
        Layout::new(screen, self.view.size() * PLAYABLE)
    }
}

impl Screen for Play {
    fn name(&self) -> &'static str {
        "shelf"
    }

    fn input(&mut self, input: Input, cx: &mut Context) {
        self.tick(cx);
        if self.outcome(cx).is_none() {
            self.handle(input, cx);
        }
    }

    fn update(&mut self, cx: &mut Context) {
        self.tick(cx);
        let date = cx.date;
        self.autosave.save_clock(self.game.seconds(), || Attempt::of(&self.game, date), cx);
        self.camera.fit(self.view, self.layout(cx.screen).stage, PLAYABLE);
        self.shown.update(cx);
        self.scroll_at_edges(cx);
        self.advise(cx);
        self.conclude(cx);
    }

    fn view(&mut self, ui: &mut Ui, cx: &mut Context) {
        let layout = self.layout(ui.screen());
        self.draw_stage(ui);
        self.chrome(ui, &layout, cx);
        self.draw_carried(ui);
        self.result(ui, cx);
        self.dialogs(ui, cx);
        self.ask_for_frames(cx);
    }

    fn back(&mut self, cx: &mut Context) {
        match (self.way_back.take(), &self.origin) {
            (Some(way_back), _) => way_back(cx),
            (None, Origin::Trial(id)) => cx.go(Route::Shelf(ShelfRoute::Edit(id.clone()))),
            (None, origin) => {
                cx.go(Route::Shelf(ShelfRoute::Levels(origin.tab(self.game.level()))));
            }
        }
    }

    fn escape(&mut self, cx: &mut Context) {
        if self.outcome(cx).is_some() {
            self.back(cx);
        } else if self.hand.holds().is_some() {
            self.put_back(cx);
        } else if self.look > 0 {
            self.look = 0;
        } else {
            self.dialog = Some(Dialog::Pause);
        }
    }

    fn suspend(&mut self, cx: &mut Context) {
        self.tick(cx);
        self.autosave.suspend(self.game.seconds(), &Attempt::of(&self.game, cx.date), cx);
    }

    fn place(&self) -> ResumePoint {
        ResumePoint::Shelf(self.origin.id())
    }

    fn inspect(&self, cx: &Context) -> Option<crate::screens::Inspection> {
        let state = match self.outcome(cx) {
            None => "playing",
            Some(Outcome::Won) => "won",
            Some(_) => "failed",
        };
        let board = self.game.board();
        let shelves = board.shelves().iter().enumerate().map(|(shelf, state)| {
            let slots = state.front().iter().enumerate().map(|(slot, item)| {
                let at = self.camera.point(self.slot_centre(Slot { shelf, slot }));
                json!({ "at": at, "item": item.map(|item| board.item_id(item)) })
            });
            json!({ "slots": slots.collect::<Vec<_>>() })
        });
        let snapshot = json!({
            "moves": self.game.moves(), "state": state, "stars": self.game.stars(),
            "shelves": shelves.collect::<Vec<_>>(), "hint": self.hint.map(|(hint, _)| hint.step),
            "scale": self.camera.scale, "stage": self.stage_on_screen().corners(),
        });
        Some(crate::screens::Inspection::new("shelf", &snapshot))
    }

    fn settings_page(&self) -> settings::Page {
        settings::Page::Shelf
    }
}
