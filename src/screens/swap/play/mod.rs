//! The screen on which a board is played.

mod chrome;
mod dialogs;
mod figures;
mod hand;
mod layout;
mod tiles;
mod turn;

use serde_json::{Value, json};

use self::dialogs::Overlay;
use self::hand::{Deed, Hand};
use self::layout::{Layout, share_of};
use self::tiles::Tiles;
use super::complete::{Complete, DELAY_SECONDS};
use super::levels::Levels;
use super::{campaign, scenery};
use crate::rules::swap::{Attempt, Grid};
use crate::save::ResumePoint;
use crate::save::swap::SavedBoard;
use crate::screens::board_autosave::{BoardAutosave, OutsideChange};
use crate::screens::{Context, Screen, settings};
use crate::sound::Tune;
use crate::ui::motion::tick_timer;
use crate::ui::{Color, Cursor, Image, Input, Rect, Sprite, Ui};

const LESSON: &str = "swap";

pub struct Play {
    saved: SavedBoard,
    tiles: Tiles,
    hand: Hand,
    autosave: BoardAutosave,
    /// Since when the finished picture has covered the board.
    peeking: Option<f64>,
    overlay: Option<Overlay>,
    won: Option<Complete>,
}

/// With tiles that look alike, the count of swaps may not be the least.
pub fn fewest_word(attempt: &Attempt) -> &'static str {
    if attempt.board().has_look_alikes() { "par" } else { "fewest" }
}

pub fn inspect(saved: &SavedBoard, area: Rect) -> Value {
    let (board, grid) = (saved.attempt.board(), saved.attempt.board().grid());
    let cell = |cell| json!({ "at": area.part(share_of(grid, cell)).centre(), "tile": board.tile_in(cell) });
    json!({
        "level": saved.subject.stage().map_or(0, |stage| stage.level),
        "rows": grid.rows,
        "columns": grid.columns,
        "cells": (0..grid.cells()).map(cell).collect::<Vec<_>>(),
        "moves": saved.attempt.moves(),
    })
}

impl Play {
    pub fn start(saved: SavedBoard, image: Image, cx: &mut Context) {
        let play = Self::new(saved, image, cx);
        cx.show(play);
    }

    fn new(saved: SavedBoard, image: Image, cx: &mut Context) -> Self {
        let tiles = Tiles::new(image, saved.attempt.board().grid());
        let (hand, autosave) = (Hand::default(), BoardAutosave::new(saved.key()));
        let mut play =
            Self { saved, tiles, hand, autosave, peeking: None, overlay: None, won: None };
        play.save(cx);
        play
    }

    fn grid(&self) -> Grid {
        self.saved.attempt.board().grid()
    }

    fn layout(&self, cx: &Context) -> Layout {
        Layout::new(cx.screen, self.tiles.image.size())
    }

    fn tick(&mut self, cx: &mut Context) {
        match self.autosave.take_outside_change(|it: &SavedBoard| it.attempt.seconds(), cx) {
            Some(OutsideChange::Replaced(saved)) => self.saved = saved,
            Some(OutsideChange::Removed) => {
                cx.notify("This board was ended in another tab.");
                self.leave(cx);
            }
            None => {}
        }
        let was_lost = self.saved.attempt.is_lost();
        self.saved.attempt.pass_time(self.autosave.elapsed(cx));
        if self.saved.attempt.is_lost() && !was_lost {
            self.lose(cx);
        }
    }

    fn save(&mut self, cx: &mut Context) {
        self.autosave.save(self.saved.attempt.seconds(), &self.saved, cx);
    }

    fn leave(&self, cx: &mut Context) {
        // A board on an own picture is listed above level 1.
        let level = self.saved.subject.stage().map_or(1, |stage| stage.level);
        cx.show(Levels::new(Some(level), cx));
    }

    fn draw_board(&self, ui: &mut Ui, area: Rect) {
        let name = "Tiles. Arrow keys move the cursor, and Enter picks a tile or swaps two.";
        let focused = ui.play_area(name, area).focused;
        let show_cursor =
            (focused || self.hand.uses_keys && !ui.shows_focus()) && self.won.is_none();
        // A lifted tile would reach out from under the picture.
        let hand = if self.peeking.is_some() { &Hand::default() } else { &self.hand };
        scenery::frame(ui, area);
        self.tiles.draw(ui, area, self.saved.attempt.board(), hand, show_cursor);
        if let Some(since) = self.peeking {
            let opacity = ui.clock.progress(since, 0.15);
            let picture = Sprite::new(&self.tiles.image, area).tinted(Color::WHITE.faded(opacity));
            ui.draw(Sprite { opaque: opacity >= 1.0, ..picture });
        }
        if self.hand.dragged(self.grid()).is_some() {
            ui.set_cursor(Cursor::Grabbing);
        } else if self.hand.hovered.is_some() {
            ui.set_cursor(Cursor::Pointer);
        }
    }
}

impl Screen for Play {
    fn name(&self) -> &'static str {
        "swap"
    }

    fn input(&mut self, input: Input, cx: &mut Context) {
        if self.won.is_some() {
            return;
        }
        // The tiles are out of sight, so this press only uncovers them.
        if matches!(input, Input::Press(_) | Input::Key(_)) && self.peeking.take().is_some() {
            return;
        }
        let (grid, area) = (self.grid(), self.layout(cx).board);
        let dragged = self.hand.dragged(grid);
        let deed = self.hand.input(input, grid, area);
        if let Some((cell, centre)) = dragged.filter(|_| self.hand.dragged(grid).is_none()) {
            self.tiles.drop_from(cell, centre, &cx.clock);
        }
        if let Some(deed) = deed {
            self.answer(deed, cx);
        }
    }

    fn update(&mut self, cx: &mut Context) {
        self.tick(cx);
        let seconds = self.saved.attempt.seconds();
        self.autosave.save_clock(seconds, || self.saved.clone(), cx);
        match &self.won {
            Some(won) if cx.clock.now >= won.won_at + DELAY_SECONDS => cx.show(won.clone()),
            Some(won) => cx.clock.busy_until(won.won_at + DELAY_SECONDS),
            None if cx.paused => {}
            None => tick_timer(&cx.clock, seconds),
        }
    }

    fn view(&mut self, ui: &mut Ui, cx: &mut Context) {
        let layout = self.layout(cx);
        scenery::backdrop(ui);
        let anchor = self.bar(ui, cx);
        self.figures(ui, layout);
        self.buttons(ui, cx, layout);
        self.draw_board(ui, layout.board);
        match &self.won {
            Some(won) => ui.confetti(ui.screen(), won.won_at),
            None => {
                self.tip(ui, cx, layout);
                self.overlays(ui, cx, anchor);
            }
        }
    }

    fn back(&mut self, cx: &mut Context) {
        match self.won {
            Some(_) => self.leave(cx),
            None => self.overlay = Some(Overlay::Exit),
        }
    }

    fn escape(&mut self, cx: &mut Context) {
        if self.peeking.take().is_some() {
            return;
        }
        match self.hand.selected.take() {
            Some(_) => self.answer(Deed::Deselected, cx),
            None => self.back(cx),
        }
    }

    fn suspend(&mut self, cx: &mut Context) {
        self.tick(cx);
        self.autosave.suspend(self.saved.attempt.seconds(), &self.saved, cx);
    }

    fn place(&self) -> ResumePoint {
        match self.won {
            Some(_) => ResumePoint::Menu,
            None => ResumePoint::Swap(self.saved.subject.id()),
        }
    }

    fn inspect(&self, cx: &Context) -> Option<crate::screens::Inspection> {
        let mut snapshot = inspect(&self.saved, self.layout(cx).board);
        snapshot["selected"] = json!(self.hand.selected);
        Some(crate::screens::Inspection::new("swap", &snapshot))
    }

    fn music(&self) -> Option<Tune> {
        Some(campaign::tune(&self.saved.subject))
    }

    fn ground(&self, _cx: &Context) -> Color {
        scenery::NIGHT
    }

    fn settings_page(&self) -> settings::Page {
        settings::Page::Swap
    }
}
