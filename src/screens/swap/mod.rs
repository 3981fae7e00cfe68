//! Christmas tiles: the ways into the game.

mod campaign;
mod complete;
mod difficulty;
mod levels;
mod opening;
mod play;
mod scenery;

use self::levels::Levels;
use self::opening::Opening;
use self::play::Play;
use super::{Context, Summary};
use crate::picture::Picture;
use crate::rules::swap::{Attempt, Board, Grid, LEVELS, Looks, Stage};
use crate::save::swap::{SavedBoard, Subject, progress};

const ALL_STARS: u8 = 3 * LEVELS;

pub fn show_levels(cx: &mut Context) {
    cx.show(Levels::new(None, cx));
}

pub fn play_own_picture(picture: Picture, rows: u8, columns: u8, cx: &mut Context) {
    let grid = Grid { rows, columns };
    match grid.check() {
        Ok(()) => Opening::start(picture, grid, cx),
        Err(cause) => cx.problem(format!("The tiles cannot be cut: {cause}.")),
    }
}

pub fn resume(id: &str, cx: &mut Context) {
    if let Some(saved) = SavedBoard::load(&cx.store, id) {
        open(saved, cx);
    }
}

pub fn describe(id: &str, cx: &Context) -> Option<String> {
    let saved = SavedBoard::load(&cx.store, id)?;
    Some(format!(
        "{} · {}",
        crate::ui::isolated(&campaign::title(&saved.subject)),
        how_far(&saved.attempt)
    ))
}

pub fn summary(cx: &Context) -> Summary {
    let stars = progress(&cx.store).total_stars();
    let text = match stars {
        0 => format!("{LEVELS} levels"),
        _ => format!("{stars} of {ALL_STARS} stars"),
    };
    Summary { text, share: f32::from(stars) / f32::from(ALL_STARS) }
}

fn how_far(attempt: &Attempt) -> String {
    format!("{} of {} tiles in place", attempt.board().placed(), attempt.board().grid().cells())
}

/// A fresh shuffle under the chosen challenge; `None` where all the tiles look the same.
fn deal(subject: Subject, grid: Grid, looks: Looks, cx: &mut Context) -> Option<SavedBoard> {
    let board = Board::shuffled(grid, looks, &mut cx.random)?;
    Some(SavedBoard { subject, attempt: Attempt::new(board, cx.settings.swap_challenge) })
}

/// Goes on with the stage's board, or deals one.
fn play_stage(stage: Stage, cx: &mut Context) {
    let grid = stage.difficulty.grid();
    // A board that was only looked at does not stand in the way of a newly chosen challenge.
    let saved = SavedBoard::of_stage(&cx.store, stage).filter(|SavedBoard { attempt, .. }| {
        attempt.moves() > 0 || attempt.challenge() == cx.settings.swap_challenge
    });
    let fresh = || deal(Subject::Campaign(stage), grid, Looks::all_different(grid), cx);
    if let Some(board) = saved.or_else(fresh) {
        open(board, cx);
    }
}

fn open(saved: SavedBoard, cx: &mut Context) {
    match saved.subject.stage() {
        Some(stage) => Play::start(saved, campaign::level(stage.level).image(), cx),
        None => Opening::fetch(saved, cx),
    }
}
