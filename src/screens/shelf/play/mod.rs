//! The screen on which a level is played. `Session` holds the game and saves it, `Playfield`
//! shows it and takes its input, and this file answers the buttons around them.

mod advice;
mod aim;
mod animated_board;
mod arrow;
mod chrome;
mod command;
mod dialogs;
mod flourish;
mod hand;
mod layout;
mod lessons;
mod look;
mod meter;
mod narration;
mod note;
mod playfield;
mod result;
mod review;
mod scene;
mod session;
mod snapshot;
mod stage_view;

use std::rc::Rc;

use self::chrome::Chrome;
use self::command::{Command, Dialog, ToolState};
use self::layout::Arrangement;
use self::playfield::Playfield;
use self::result::Ending;
use self::review::Review;
use self::session::{Interruption, Session};
use self::stage_view::MotionWatch;
use super::art;
use super::origin::Origin;
use super::route::ShelfRoute;
use crate::rules::shelf::{Game, Level, campaign};
use crate::save::ResumePoint;
use crate::save::shelf::Attempt;
use crate::screens::{Context, Inspection, Route, Screen, settings};
use crate::sound::Tune;
use crate::ui::motion::tick_timer;
use crate::ui::{Input, Ui, theme};

/// Restarting asks first once this many moves would be lost.
const WORTH_ASKING: u32 = 4;

type WayBack = Box<dyn FnOnce(&mut Context)>;

pub struct Play {
    session: Session,
    field: Playfield,
    motion: MotionWatch,
    ending: Ending,
    dialog: Option<Dialog>,
    /// Takes the whole screen while it lasts.
    review: Option<Review>,
    /// Leads back to the editor after a test, undo steps and all.
    way_back: Option<WayBack>,
}

impl Play {
    fn new(origin: Origin, game: Game) -> Self {
        let session = Session::new(origin, game);
        Self {
            field: Playfield::new(&session),
            session,
            review: None,
            motion: MotionWatch::default(),
            ending: Ending::default(),
            dialog: None,
            way_back: None,
        }
    }

    /// `level` must have no errors.
    pub fn start(origin: Origin, level: impl Into<Rc<Level>>) -> Self {
        Self::new(origin, Game::new(level).0)
    }

    /// Goes on with the game that is under way on these shelves, if there is one. A campaign game
    /// keeps the star marks that it began with, so that a better par cannot put it over its limit.
    pub fn enter(origin: Origin, level: Level, cx: &Context) -> Self {
        let saved = cx.store.get::<Attempt>(&origin.key()).and_then(|it| it.game(&cx.store).ok());
        let saved = saved.filter(|game| game.moves() > 0 && game.level().shelves == level.shelves);
        let level = Rc::new(level);
        let game = match origin {
            Origin::Campaign(..) => saved,
            _ => saved.and_then(|game| game.log().with_level(level.clone()).try_into().ok()),
        };
        Self::new(origin, game.unwrap_or_else(|| Game::new(level).0))
    }

    /// Shows a saved game. Whether there was one that could be opened.
    pub fn reopen(origin: Origin, cx: &mut Context) -> bool {
        let Some(attempt) = cx.store.get::<Attempt>(&origin.key()) else { return false };
        match attempt.game(&cx.store) {
            Ok(game) => {
                cx.show(Self::new(origin, game));
                true
            }
            Err(cause) => {
                cx.problem(t!("game-shelf-sort-cannot", cause));
                false
            }
        }
    }

    /// Test-plays the own level `id`. Back calls `way_back`.
    pub fn testing(
        id: String,
        level: Level,
        way_back: impl FnOnce(&mut Context) + 'static,
    ) -> Self {
        Self { way_back: Some(Box::new(way_back)), ..Self::start(Origin::Trial(id), level) }
    }

    /// Shows a warning beside the shelves for the first few seconds.
    pub fn remarking(mut self, warning: Option<String>) -> Self {
        self.field.warn(warning);
        self
    }

    fn clock_runs(&self, cx: &Context) -> bool {
        !cx.paused && !self.ending.is_shown()
    }

    /// Whether the game is still the one that the player saw.
    fn tick(&mut self, cx: &mut Context) -> bool {
        let Some(interruption) = self.session.tick(self.clock_runs(cx), cx) else { return true };
        match interruption {
            Interruption::Replaced => {
                self.field = Playfield::new(&self.session);
                cx.notify(t!("game-was-played-on"));
            }
            Interruption::Ended => {
                cx.notify(t!("game-was-ended-another"));
                self.back(cx);
            }
        }
        false
    }

    fn obey(&mut self, command: Command, cx: &mut Context) {
        if !self.tick(cx) {
            return;
        }
        let game = self.session.game();
        match command {
            Command::Undo => self.field.undo(&mut self.session, cx),
            Command::Hint => self.field.ask_for_hint(cx),
            Command::Look => self.field.look_deeper(game, cx),
            Command::AskToRestart
                if self.session.outcome(cx).is_none() && game.moves() >= WORTH_ASKING =>
            {
                self.dialog = Some(Dialog::Restart);
            }
            Command::AskToRestart | Command::Restart => self.restart(cx),
            Command::Open(dialog) => self.dialog = Some(dialog),
            Command::CloseDialog => self.dialog = None,
            Command::Settings => cx.open_settings(),
            Command::EditCopy => cx.go(Route::Shelf(ShelfRoute::EditCopy(game.level().clone()))),
            Command::LiftMoveLimit => self.session.concede(|it| it.no_move_limit = true, cx),
            Command::LiftTimeLimit => self.session.concede(|it| it.no_time_limit = true, cx),
            Command::Review => self.review = Some(Review::new(game, self.session.known_win())),
            Command::Continue => self.go_on(cx),
            Command::Back => self.back(cx),
        }
    }

    fn restart(&mut self, cx: &mut Context) {
        let origin = self.session.origin().clone();
        // A campaign level may have a newer par than the game that is ending.
        let current = match origin {
            Origin::Campaign(world, number) => campaign::level(world, number).map(Rc::new),
            _ => None,
        };
        let level = current.unwrap_or_else(|| self.session.game().level().clone());
        cx.announce(t!("restarted"));
        cx.show(Self { way_back: self.way_back.take(), ..Self::start(origin, level) });
    }

    fn go_on(&mut self, cx: &mut Context) {
        if let Some((world, number)) = self.session.origin().next_in_campaign()
            && let Some(level) = campaign::level(world, number)
        {
            cx.show(Self::enter(Origin::Campaign(world, number), level, cx));
        } else if let Origin::Random(difficulty, _) = *self.session.origin() {
            let world = art::world_of(self.session.game().level());
            cx.go(Route::Shelf(ShelfRoute::RandomLevel { world, difficulty }));
        } else {
            self.back(cx);
        }
    }
}

impl Screen for Play {
    fn name(&self) -> &'static str {
        "shelf"
    }

    fn reword(&mut self, _cx: &mut Context) {
        self.field.reword(self.session.game());
    }

    fn input(&mut self, input: Input, cx: &mut Context) {
        if let Some(review) = &mut self.review {
            review.input(input);
        } else if self.tick(cx) && self.session.outcome(cx).is_none() {
            self.field.input(input, &mut self.session, cx);
        }
    }

    fn update(&mut self, cx: &mut Context) {
        if let Some(review) = &mut self.review {
            return review.update(cx);
        }
        self.tick(cx);
        self.session.save_clock(cx);
        self.field.update(&mut self.session, cx);
        self.ending.update(&self.session, self.field.quiet_at(), cx);
        let running = self.clock_runs(cx) && self.dialog.is_none();
        self.motion.watch(self.session.game(), running, &cx.clock);
        if let Some(left) = self.session.time_left(cx).filter(|_| running) {
            tick_timer(&cx.clock, left.ceil() - left);
        }
    }

    fn view(&mut self, ui: &mut Ui, cx: &mut Context) {
        if let Some(review) = &mut self.review {
            return review.show(ui, cx);
        }
        let (session, layout) = (&self.session, self.field.layout(ui));
        let game = session.game();
        let (title, detail) = session.origin().titles(game.level());
        let chrome = Chrome { title: &title, detail, game, time_left: session.time_left(cx) };
        let tools = ToolState {
            outcome: session.outcome(cx),
            result_is_shown: self.ending.is_shown(),
            moves: game.moves(),
            is_looking: self.field.is_looking(),
            can_look: look::deepest(game.board()) > 0,
            is_slim: matches!(layout.arrangement, Arrangement::Slim { .. }),
        };
        let tool = self
            .field
            .show(ui, session, cx, |ui, cx| chrome.show(ui, layout.arrangement, tools.tools(), cx));
        let choice = self.ending.show(ui, layout.body.inset(0.0, theme::GAP), session, cx);
        let answer = self.dialog.and_then(|dialog| dialogs::show(ui, dialog, session));
        if let Some(command) = tool.or(choice).or(answer) {
            self.obey(command, cx);
        }
    }

    fn back(&mut self, cx: &mut Context) {
        if self.review.take().is_some() {
            return;
        }
        let route = match (self.way_back.take(), self.session.origin()) {
            (Some(way_back), _) => return way_back(cx),
            (None, Origin::Trial(id)) => ShelfRoute::Edit(id.clone()),
            (None, origin) => ShelfRoute::Levels(origin.tab(self.session.game().level())),
        };
        cx.go(Route::Shelf(route));
    }

    fn escape(&mut self, cx: &mut Context) {
        if self.session.outcome(cx).is_some() {
            self.back(cx);
        } else if !self.field.cancel(&mut self.session, cx) {
            self.dialog = Some(Dialog::Pause);
        }
    }

    fn suspend(&mut self, cx: &mut Context) {
        self.tick(cx);
        self.session.suspend(cx);
    }

    fn place(&self) -> ResumePoint {
        ResumePoint::Shelf(self.session.origin().id())
    }

    fn inspect(&self, cx: &Context) -> Option<Inspection> {
        Some(Inspection::new("shelf", &self.field.snapshot(&self.session, cx)))
    }

    fn music(&self) -> Option<Tune> {
        Some(art::music(art::world_of(self.session.game().level())))
    }

    fn settings_page(&self) -> settings::Page {
        settings::Page::Shelf
    }
}
