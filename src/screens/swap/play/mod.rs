//! A board being played: moves go to the rules, and sound, saves and the win follow.

mod chrome;
mod dialogs;
mod figures;
mod hand;
mod layout;
mod tiles;

use serde_json::{Value, json};

use self::dialogs::Overlay;
use self::hand::{Deed, Hand};
use self::layout::{Layout, share_of};
use self::tiles::Tiles;
use super::complete::{Complete, DELAY_SECONDS};
use super::levels::Levels;
use super::{campaign, deal, how_far, scenery};
use crate::rules::swap::{Attempt, Gains, Grid, Move, Progress};
use crate::save::Place;
use crate::save::swap::{SavedBoard, progress, update_progress};
use crate::screens::wording::counted;
use crate::screens::{Context, Haptic, Screen, settings};
use crate::sound::{Sound, Tune};
use crate::ui::motion::tick_timer;
use crate::ui::{Color, Cursor, Image, Input, Rect, Sprite, Ui};

const LESSON: &str = "swap";

pub struct Play {
    saved: SavedBoard,
    tiles: Tiles,
    hand: Hand,
    /// The moment up to which play time has been counted.
    counted_to: f64,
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
        saved.save(&mut cx.store);
        cx.show(Self::new(saved, image, cx));
    }

    fn new(saved: SavedBoard, image: Image, cx: &Context) -> Self {
        let tiles = Tiles::new(image, saved.attempt.board().grid());
        let (hand, counted_to) = (Hand::default(), cx.clock.now);
        Self { saved, tiles, hand, counted_to, peeking: None, overlay: None, won: None }
    }

    fn grid(&self) -> Grid {
        self.saved.attempt.board().grid()
    }

    fn layout(&self, cx: &Context) -> Layout {
        Layout::new(cx.screen, self.tiles.image.size())
    }

    fn count_time(&mut self, cx: &mut Context) {
        let seconds = cx.clock.now - std::mem::replace(&mut self.counted_to, cx.clock.now);
        if !cx.paused && !self.saved.attempt.is_lost() {
            self.saved.attempt.spend(seconds);
            if self.saved.attempt.is_lost() {
                self.lose(cx);
            }
        }
    }

    fn play(&mut self, chosen: Move, cx: &mut Context) {
        self.count_time(cx);
        let Ok(cells) = self.saved.attempt.play(chosen, &mut cx.random) else { return };
        self.hand.let_go();
        self.peeking = None;
        let attempt = &self.saved.attempt;
        self.tiles.swapped(cells, attempt.board(), &cx.clock);
        if let Move::Hint { .. } = chosen {
            self.tiles.hinted = Some((cells[1], cx.clock.now));
            cx.play(Sound::Hint);
        } else {
            cx.play(Sound::Swap);
            cx.learn(LESSON);
        }
        if attempt.board().is_solved() {
            return self.win(cx);
        }
        cx.vibrate(Haptic::Medium);
        let [from, to] = cells.map(|cell| self.cell_name(cell));
        cx.announce(format!("Swapped {from} with {to}. {}.", how_far(attempt)));
        self.saved.save(&mut cx.store);
        if attempt.is_lost() {
            self.lose(cx);
        }
    }

    fn win(&mut self, cx: &mut Context) {
        let SavedBoard { subject, attempt } = &self.saved;
        let gains = subject.stage().map_or(Gains::default(), |stage| {
            update_progress(&mut cx.store, |progress| progress.win(stage, attempt))
        });
        self.saved.remove(&mut cx.store);
        cx.play(Sound::Victory);
        cx.vibrate(Haptic::Success);
        cx.announce(format!("Picture complete in {}.", counted(attempt.moves(), "move")));
        self.hand = Hand::default();
        let (board, image) = (self.saved.clone(), self.tiles.image.clone());
        let (progress, won_at) = (progress(&cx.store), cx.clock.now);
        self.won = Some(Complete { board, image, gains, progress, won_at });
    }

    fn lose(&mut self, cx: &mut Context) {
        cx.play(Sound::Fail);
        self.end_streak(cx);
        self.saved.save(&mut cx.store);
    }

    fn end_streak(&self, cx: &mut Context) {
        if self.saved.subject.stage().is_some() {
            update_progress(&mut cx.store, Progress::give_up);
        }
    }

    fn shuffle_again(&mut self, cx: &mut Context) {
        let SavedBoard { subject, attempt } = &self.saved;
        let looks = attempt.board().looks().clone();
        let Some(fresh) = deal(subject.clone(), self.grid(), looks, cx) else { return };
        if attempt.moves() > 0 {
            self.end_streak(cx);
        }
        fresh.save(&mut cx.store);
        *self = Self::new(fresh, self.tiles.image.clone(), cx);
        self.tiles.scatter(self.saved.attempt.board(), &cx.clock);
        cx.play(Sound::Swap);
        cx.announce("Shuffled.");
    }

    fn leave(&self, cx: &mut Context) {
        // A board on an own picture is listed above level 1.
        let level = self.saved.subject.stage().map_or(1, |stage| stage.level);
        cx.show(Levels::new(Some(level), cx));
    }

    fn cell_name(&self, cell: usize) -> String {
        let place = self.grid().place(cell) + 1;
        format!("row {}, column {}", place.y, place.x)
    }

    fn answer(&mut self, deed: Deed, cx: &mut Context) {
        match deed {
            Deed::Swap(a, b) => self.play(Move::Swap(a, b), cx),
            Deed::Selected(cell) => {
                self.tiles.lifted_at = cx.clock.now;
                cx.play(Sound::Select);
                cx.vibrate(Haptic::Light);
                cx.announce(format!("Selected {}.", self.cell_name(cell)));
            }
            Deed::Lifted => {
                self.tiles.lifted_at = cx.clock.now;
                cx.play(Sound::PickUp);
            }
            Deed::Deselected => {
                cx.play(Sound::PutDown);
                cx.announce("Nothing selected.");
            }
            Deed::Pointed(cell) => {
                let placed = self.saved.attempt.board().is_placed(cell);
                let state = if placed { "in place" } else { "out of place" };
                cx.announce(format!("Tile at {}, {state}.", self.cell_name(cell)));
            }
        }
    }

    fn draw_board(&self, ui: &mut Ui, area: Rect) {
        let name = "Tiles. Arrow keys move the cursor, and Enter picks a tile or swaps two.";
        let focused = ui.play_area(name, area).focused;
        let show_cursor = (focused || self.hand.uses_keys) && self.won.is_none();
        scenery::frame(ui, area);
        self.tiles.draw(ui, area, self.saved.attempt.board(), &self.hand, show_cursor);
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
        self.count_time(cx);
        match &self.won {
            Some(won) if cx.clock.now >= won.won_at + DELAY_SECONDS => cx.show(won.clone()),
            Some(won) => cx.clock.busy_until(won.won_at + DELAY_SECONDS),
            None if cx.paused => {}
            None => tick_timer(&cx.clock, self.saved.attempt.seconds()),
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
        self.count_time(cx);
        if self.won.is_none() {
            self.saved.save_time(&mut cx.store);
        }
    }

    fn place(&self) -> Place {
        match self.won {
            Some(_) => Place::Menu,
            None => Place::Swap(self.saved.subject.id()),
        }
    }

    fn inspect(&self, cx: &Context) -> Option<(&'static str, Value)> {
        let mut snapshot = inspect(&self.saved, self.layout(cx).board);
        snapshot["selected"] = json!(self.hand.selected);
        Some(("swap", snapshot))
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
