//! The screen on which a board is played. It wires input to the game, and the game to the tiles.

mod controls;
mod dialogs;
mod feedback;
mod figures;
mod game;
mod input;
mod layout;
mod tiles;

use glam::Vec2;

use self::controls::Pressed;
use self::dialogs::{Decision, Dialog};
use self::game::{Game, Interruption};
use self::input::{BoardInput, Intent};
use self::layout::Layout;
use self::tiles::Tiles;
use super::complete::Complete;
use super::snapshot::Snapshot;
use super::{campaign, scenery};
use crate::rules::swap::{Challenge, Move};
use crate::save::ResumePoint;
use crate::save::swap::SavedBoard;
use crate::screens::{Context, Inspection, Route, Screen, settings};
use crate::sound::{Sound, Tune};
use crate::ui::motion::tick_timer;
use crate::ui::{Color, Image, Input, Rect, Ui};

pub struct Play {
    game: Game,
    input: BoardInput,
    tiles: Tiles,
    dialog: Option<Dialog>,
    /// The challenge in the settings when the board was opened or last shuffled.
    challenge_setting: Challenge,
    /// The screen that follows, once the finished board has been seen.
    won: Option<Complete>,
}

/// How large a picture of this shape is played on this screen.
pub fn board_size(screen: Rect, shape: Vec2) -> Vec2 {
    Layout::new(screen, shape).board.size()
}

impl Play {
    pub fn start(saved: SavedBoard, image: Image, cx: &mut Context) {
        let grid = saved.attempt.board().grid();
        let play = Self {
            game: Game::new(saved, cx),
            input: BoardInput::new(grid),
            tiles: Tiles::new(image, grid),
            dialog: None,
            challenge_setting: cx.settings.swap_challenge,
            won: None,
        };
        cx.show(play);
    }

    fn layout(&self, cx: &Context) -> Layout {
        Layout::new(cx.screen, self.tiles.image().size())
    }

    fn leave(&self, cx: &mut Context) {
        // Boards on own pictures are listed above level 1.
        let level = self.game.saved().subject.stage().map_or(1, |stage| stage.level);
        cx.go(Route::SwapLevels(Some(level)));
    }

    /// Whether the board is still the one that the player was looking at.
    fn catch_up(&mut self, cx: &mut Context) -> bool {
        let Some(interruption) = self.game.catch_up(cx) else { return true };
        match interruption {
            Interruption::OutOfTime => {
                self.input.let_go();
                cx.play_sound(Sound::Fail);
            }
            Interruption::Replaced => {
                self.show_new_board();
                self.dialog = None;
                cx.announce(t!("board-caught-up-save"));
            }
            Interruption::Removed => {
                cx.notify(t!("board-was-won-or"));
                self.leave(cx);
            }
        }
        false
    }

    /// Forgets the selection and the animations, which were about the board before.
    fn show_new_board(&mut self) {
        let grid = self.game.board().grid();
        self.input = BoardInput::new(grid);
        self.tiles = Tiles::new(self.tiles.image().clone(), grid);
    }

    fn act_on(&mut self, intent: Intent, cx: &mut Context) {
        feedback::for_intent(intent, self.game.board(), cx);
        match intent {
            Intent::Swap(a, b) => self.play(Move::Swap(a, b), cx),
            Intent::Select(_) | Intent::Lift => self.tiles.lift(&cx.clock),
            Intent::Deselect | Intent::PointAt(_) => {}
        }
    }

    fn play(&mut self, chosen: Move, cx: &mut Context) {
        let Some(played) = self.game.play(chosen, cx) else { return };
        self.input.let_go();
        self.tiles.end_peek();
        self.tiles.swap(played.cells, self.game.board(), &cx.clock);
        match chosen {
            Move::Hint { .. } => self.tiles.sparkle(played.cells[1], &cx.clock),
            Move::Swap(..) => cx.learn(controls::LESSON),
        }
        feedback::for_move(chosen, played.cells, self.game.attempt(), cx);
        if let Some(gains) = played.win {
            self.input = BoardInput::new(self.game.board().grid());
            let image = self.tiles.image().clone();
            self.won = Some(Complete::new(self.game.saved().clone(), image, gains, cx));
        }
    }

    fn shuffle_again(&mut self, challenge: Challenge, cx: &mut Context) {
        self.game.shuffle_again(challenge, cx);
        self.show_new_board();
        self.tiles.scatter(self.game.board(), &cx.clock);
        cx.play_sound(Sound::Swap);
        cx.announce(t!("shuffled"));
    }

    fn press(&mut self, pressed: Pressed, cx: &mut Context) {
        match pressed {
            Pressed::More => self.dialog = Some(Dialog::Menu),
            Pressed::Share => {
                let name =
                    t!("title-shuffled", title = campaign::title(&self.game.saved().subject));
                let text = Some(t!("can-mend-picture"));
                let forms = |whole| self.tiles.forms(self.game.board(), whole);
                scenery::export(cx, self.tiles.image(), &name, text, forms);
            }
            Pressed::Peek if self.tiles.end_peek() => cx.announce(t!("the-tiles")),
            Pressed::Peek => {
                self.tiles.begin_peek(&cx.clock);
                cx.announce(t!("the-finished-picture"));
            }
            Pressed::Hint => self.play(Move::Hint { unlimited: cx.settings.unlimited_hints }, cx),
        }
    }

    fn decide(&mut self, decision: Decision, cx: &mut Context) {
        self.dialog = None;
        let challenge = self.game.attempt().challenge();
        match decision {
            Decision::Close => {}
            Decision::Open(dialog) => self.dialog = Some(dialog),
            Decision::Exit => self.leave(cx),
            Decision::Shuffle => {
                // The board keeps its challenge, unless the player has just chosen another.
                let setting = cx.settings.swap_challenge;
                let is_new = std::mem::replace(&mut self.challenge_setting, setting) != setting;
                self.shuffle_again(if is_new { setting } else { challenge }, cx);
            }
            Decision::TryChallengeAgain => self.shuffle_again(challenge, cx),
            Decision::DropChallenge => self.game.drop_challenge(cx),
        }
    }

    fn show_board(&self, ui: &mut Ui, area: Rect) {
        let name = t!("tiles-arrow-keys-move");
        let is_focused = ui.play_area(name, area).focused;
        let shows_cursor = is_focused || self.input.uses_keys() && !ui.shows_focus();
        let marks = self.input.marks(shows_cursor && self.won.is_none());
        scenery::frame(ui, area);
        self.tiles.draw(ui, area, self.game.board(), &marks);
    }
}

impl Screen for Play {
    fn name(&self) -> &'static str {
        "swap"
    }

    fn input(&mut self, input: Input, cx: &mut Context) {
        if self.won.is_some() || !self.catch_up(cx) {
            return;
        }
        // The tiles are out of sight, so this press only uncovers them.
        if matches!(input, Input::Press(_) | Input::Key(_)) && self.tiles.end_peek() {
            return;
        }
        let dragged = self.input.dragged();
        let intent = self.input.read(input, self.layout(cx).board);
        if let Some(dropped) = dragged.filter(|_| self.input.dragged().is_none()) {
            self.tiles.glide_from(dropped.cell, dropped.centre, &cx.clock);
        }
        if let Some(intent) = intent {
            self.act_on(intent, cx);
        }
    }

    fn update(&mut self, cx: &mut Context) {
        match &self.won {
            Some(won) if cx.clock.now >= won.shown_at() => cx.show(won.clone()),
            Some(won) => cx.clock.busy_until(won.shown_at()),
            None => {
                self.catch_up(cx);
                self.game.save_clock(cx);
                if !cx.paused {
                    tick_timer(&cx.clock, self.game.attempt().seconds());
                }
            }
        }
    }

    fn view(&mut self, ui: &mut Ui, cx: &mut Context) {
        let layout = self.layout(cx);
        let is_peeking = self.tiles.is_peeking();
        scenery::backdrop(ui);
        let (in_bar, anchor) = controls::bar(ui, cx, self.game.saved());
        figures::draw(ui, layout.figures, self.game.attempt());
        let beside_board = controls::buttons(ui, cx, &layout, self.game.attempt(), is_peeking);
        if let Some(pressed) = in_bar.or(beside_board)
            && self.catch_up(cx)
        {
            self.press(pressed, cx);
        }
        self.show_board(ui, layout.board);
        if let Some(won) = &self.won {
            return won.draw_confetti(ui);
        }
        controls::tip(ui, cx, &layout, is_peeking, self.input.selected().is_some());
        let lost = self.game.attempt().is_lost().then_some(Dialog::ChallengeLost);
        if let Some(dialog) = self.dialog.or(lost)
            && let Some(decision) = dialog.show(ui, cx, self.game.saved(), anchor)
            && self.catch_up(cx)
        {
            self.decide(decision, cx);
        }
    }

    fn back(&mut self, cx: &mut Context) {
        match self.won {
            Some(_) => self.leave(cx),
            None => self.dialog = Some(Dialog::Exit),
        }
    }

    fn escape(&mut self, cx: &mut Context) {
        if self.tiles.end_peek() {
            return;
        }
        match self.input.deselect() {
            Some(intent) => self.act_on(intent, cx),
            None => self.back(cx),
        }
    }

    fn suspend(&mut self, cx: &mut Context) {
        self.game.suspend(cx);
    }

    fn place(&self) -> ResumePoint {
        match self.won {
            Some(_) => ResumePoint::Menu,
            None => ResumePoint::Swap(self.game.saved().subject.id()),
        }
    }

    fn inspect(&self, cx: &Context) -> Option<Inspection> {
        let snapshot =
            Snapshot::new(self.game.saved(), self.layout(cx).board, self.input.selected());
        Some(Inspection::new("swap", &snapshot))
    }

    fn music(&self) -> Option<Tune> {
        Some(campaign::tune(&self.game.saved().subject))
    }

    fn ground(&self, _cx: &Context) -> Color {
        scenery::NIGHT
    }

    fn settings_page(&self) -> settings::Page {
        settings::Page::Swap
    }
}
