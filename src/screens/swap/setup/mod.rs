//! The tiles' part of the setup screen: the grid and the challenge for a picture of one's own.

mod options;
mod question;

use glam::Vec2;

use self::options::Options;
use self::question::Answer;
use super::play::{self, Play};
use super::wording::challenge_name;
use crate::host::Pending;
use crate::language;
use crate::picture::Picture;
use crate::rules::swap::{Attempt, Board, Challenge, Grid, Looks};
use crate::save::swap::{OwnPicture, SavedBoard, Subject};
use crate::screens::setup::{GameSetup, Outcome};
use crate::screens::{Context, Route, settings};
use crate::ui::{Color, Rect, Sprite, Ui, isolated};

/// A tile that is smaller on screen, in CSS pixels, is hard to hit.
const SMALLEST_TILE: f32 = 24.0;

/// A board that waits for a sample of its picture, which tells which tiles look alike.
struct PendingBoard {
    picture: Picture,
    grid: Grid,
    challenge: Challenge,
    sample: Pending<Vec<u8>>,
    /// Removed only once the new board exists.
    replaces: Option<SavedBoard>,
}

pub struct SwapSetup {
    options: Options,
    warning: Option<String>,
    /// A begun board on the same picture, which the player is being asked about.
    earlier: Option<SavedBoard>,
    pending: Option<PendingBoard>,
}

impl SwapSetup {
    pub const NAME: &str = "Tile swap";

    pub fn new(cx: &Context) -> Self {
        let options = Options::new(cx.settings.swap_challenge);
        Self { options, warning: None, earlier: None, pending: None }
    }

    fn sample(&mut self, picture: &Picture, replaces: Option<SavedBoard>, cx: &mut Context) {
        let grid = self.options.grid();
        let size = Looks::sample_size(grid);
        let stretched = Sprite::new(&picture.image, Rect::at(Vec2::ZERO, size.as_vec2()));
        self.pending = Some(PendingBoard {
            picture: picture.clone(),
            grid,
            challenge: self.options.challenge(),
            sample: cx.snapshot(size, vec![stretched.into()]),
            replaces,
        });
    }
}

impl PendingBoard {
    fn begin(&self, sample: &[u8], cx: &mut Context) -> Result<(), String> {
        let board = Board::shuffled(self.grid, Looks::of_sample(self.grid, sample), &mut cx.random)
            .ok_or(t!("so-plain-all-tiles"))?;
        let Picture { name, data, image, .. } = self.picture.clone();
        let subject = Subject::Own { id: cx.new_id(), name, started: cx.date };
        if let Some(earlier) = &self.replaces {
            earlier.remove(&mut cx.store);
        }
        cx.store.put(&subject.picture_key(), &OwnPicture(data));
        Play::start(
            SavedBoard { subject, attempt: Attempt::new(board, self.challenge) },
            image,
            cx,
        );
        Ok(())
    }
}

fn warning_about(grid: Grid, picture: &Picture, screen: Rect) -> Option<String> {
    let tile = play::board_size(screen, picture.image.size()) / grid.size().as_vec2();
    let is_flat = tile.y <= tile.x;
    (tile.min_element() < SMALLEST_TILE).then(|| {
        let pixels = tile.min_element().floor().max(1.0);
        if is_flat {
            t!("tiles-would-only-about", pixels)
        } else {
            t!("tiles-would-only-about-be", pixels)
        }
    })
}

impl GameSetup for SwapSetup {
    fn name(&self) -> &'static str {
        Self::NAME
    }

    fn title(&self) -> &'static str {
        t!("tile-swap")
    }

    fn menu(&self) -> Route {
        Route::SwapLevels(None)
    }

    fn settings_page(&self) -> settings::Page {
        settings::Page::Swap
    }

    fn update(&mut self, picture: &Picture, cx: &mut Context) {
        self.warning = warning_about(self.options.grid(), picture, cx.screen);
        let Some(pending) = &self.pending else { return };
        let Some(sample) = pending.sample.take() else { return cx.clock.busy() };
        if let Err(cause) = sample.and_then(|sample| pending.begin(&sample, cx)) {
            cx.problem(t!(
                "the-name-cannot-be-shuffled",
                name = isolated(&language::name(&picture.name)),
                cause
            ));
        }
        self.pending = None;
    }

    fn cancel_start(&mut self) {
        self.earlier = None;
        self.pending = None;
    }

    fn draw_cut(&mut self, ui: &mut Ui, _cx: &Context, rect: Rect) {
        let Grid { rows, columns } = self.options.grid();
        for (count, across, along) in [(columns, Vec2::X, Vec2::Y), (rows, Vec2::Y, Vec2::X)] {
            for line in 1..count {
                let start = rect.min + rect.size() * across * f32::from(line) / f32::from(count);
                let line = Rect::at(start - across, rect.size() * along + across * 2.0);
                ui.fill(line, 0.0, Color::BLACK.faded(0.5));
            }
        }
    }

    fn options_height(&self, ui: &mut Ui, width: f32) -> f32 {
        Options::height(ui, width)
    }

    fn show_options(&mut self, ui: &mut Ui, cx: &mut Context, area: Rect) {
        self.options.show(ui, cx, area);
    }

    fn warning(&self) -> Option<&str> {
        self.warning.as_deref()
    }

    fn outcome(&self) -> Outcome {
        let count = t!("count-tiles", count = self.options.grid().cells());
        // The challenge's own buttons may be scrolled out of sight.
        let detail = challenge_name(self.options.challenge()).unwrap_or(t!("swap-them-into-place"));
        Outcome { count, detail: detail.into() }
    }

    fn start(&mut self, picture: &Picture, cx: &mut Context) {
        if self.options.was_just_refused(cx.clock.now) || self.pending.is_some() {
            return;
        }
        self.earlier = SavedBoard::own(&cx.store).into_iter().find(|board| {
            let is_same =
                matches!(&board.subject, Subject::Own { name, .. } if *name == picture.name);
            is_same && board.attempt.moves() > 0
        });
        if self.earlier.is_none() {
            self.sample(picture, None, cx);
        }
    }

    fn show_dialog(&mut self, ui: &mut Ui, cx: &mut Context, picture: &Picture) {
        let answer = self.earlier.as_ref().and_then(|earlier| question::ask(ui, earlier));
        let Some(answer) = answer else { return };
        let earlier = self.earlier.take();
        match answer {
            Answer::KeepBoth => self.sample(picture, None, cx),
            Answer::Replace => self.sample(picture, earlier, cx),
            Answer::Cancel => {}
        }
    }
}
