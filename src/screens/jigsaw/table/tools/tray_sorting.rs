//! Sorting loose pieces into trays, and fetching those of one colour.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use glam::Vec3;

use super::submit::submit;
use super::{sorting, trays};
use crate::rules::jigsaw::{Move, PieceId, Request, Table};
use crate::save::jigsaw::Puzzle;
use crate::screens::Context;
use crate::screens::jigsaw::colours::{PieceColours, colour_name};
use crate::screens::jigsaw::table::view::PlayerView;
use crate::sound::Sound;

/// "More like this" fetches at most this many, and none further than this in levels of 255.
const MOST_ALIKE: usize = 24;
const FURTHEST_ALIKE: f32 = 70.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trait {
    Colour,
    Edge,
    Shape,
}

pub fn by_colour(
    puzzle: &mut Puzzle,
    view: &mut PlayerView,
    colours: &PieceColours,
    cx: &mut Context,
) {
    let heaps =
        heaps(puzzle.table(), view, |piece| colour_name(colours.by_piece[piece]).to_owned());
    let into_tray = |(name, mut pieces): (String, Vec<PieceId>)| {
        pieces.sort_by_key(|&piece| -colours.by_piece[piece].element_sum() as i32);
        let mean =
            pieces.iter().map(|&piece| colours.by_piece[piece]).sum::<Vec3>() / pieces.len() as f32;
        Move::PutInNamedTray { pieces, name, tint: Some(tint(mean)) }
    };
    fill_trays(puzzle, view, heaps.into_iter().map(into_tray).collect(), cx);
}

/// Parts the edge pieces from the rest, which `by_knobs` parts further.
pub fn by_outline(puzzle: &mut Puzzle, view: &mut PlayerView, by_knobs: bool, cx: &mut Context) {
    let table = puzzle.table();
    let mut heaps = heaps(table, view, |piece| {
        let (is_figure, piece) = (table.cut().figure(piece).is_some(), table.cut().piece(piece));
        match piece.sides.iter().filter(|side| side.polarity > 0).count() {
            _ if piece.is_border => english!("name-edge-pieces").to_owned(),
            _ if !by_knobs => english!("name-inner-pieces").to_owned(),
            _ if is_figure => english!("name-figures").to_owned(),
            0 => english!("name-no-knobs").to_owned(),

            knobs => english!("name-knobs", knobs),
        }
    });
    heaps.sort_by_cached_key(|(name, _)| (name != english!("name-edge-pieces"), name.clone()));
    let into_tray = |(name, pieces)| Move::PutInNamedTray { pieces, name, tint: None };
    fill_trays(puzzle, view, heaps.into_iter().map(into_tray).collect(), cx);
}

/// Gathers the loose pieces nearest in colour into a tray, the nearest first.
pub fn more_like(
    puzzle: &mut Puzzle,
    view: &mut PlayerView,
    colours: &PieceColours,
    wanted: Vec3,
    cx: &mut Context,
) {
    let table = puzzle.table();
    let distance = |piece: PieceId| colours.by_piece[piece].distance(wanted);
    let is_free = |piece| {
        table.is_loose(piece) && !table.is_locked(piece) && !sorting::is_in_frame(table, piece)
    };
    let mut pieces: Vec<_> =
        table.cut().ids().filter(|&it| is_free(it) && distance(it) < FURTHEST_ALIKE).collect();
    // Ties go by where they lie, since their numbers would give the picture away.
    pieces.sort_by_cached_key(|&it| ((distance(it) * 16.0) as u32, table.centre_of(it).x as i64));
    pieces.truncate(MOST_ALIKE);
    if pieces.is_empty() {
        return cx.notify(t!("no-loose-piece-near"));
    }
    let name = english!("name-like-this", colour = colour_name(wanted));
    fill_trays(
        puzzle,
        view,
        vec![Move::PutInNamedTray { pieces, name, tint: Some(tint(wanted)) }],
        cx,
    );
}

fn tint(colour: Vec3) -> [u8; 3] {
    colour.to_array().map(|level| level as u8)
}

/// What is to be sorted, by the name of its tray, with the largest heap first.
fn heaps(
    table: &Table,
    view: &PlayerView,
    name: impl Fn(PieceId) -> String,
) -> Vec<(String, Vec<PieceId>)> {
    let mut pieces = match view.selection.pieces() {
        several @ [_, _, ..] => several.to_vec(),
        _ => sorting::unplaced(table, view)
            .into_iter()
            .chain(view.tray.cells().map(|(piece, _)| piece))
            .collect(),
    };
    pieces.retain(|&piece| table.is_loose(piece) && !table.is_locked(piece));
    let mut heaps: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for piece in pieces {
        heaps.entry(name(piece)).or_default().push(piece);
    }
    let mut heaps: Vec<_> = heaps.into_iter().collect();
    heaps.sort_by_key(|(_, pieces)| Reverse(pieces.len()));
    heaps
}

/// Opens the first of the trays.
fn fill_trays(puzzle: &mut Puzzle, view: &mut PlayerView, moves: Vec<Move>, cx: &mut Context) {
    let Some(Move::PutInNamedTray { pieces, .. }) = moves.first() else {
        return cx.notify(t!("there-no-loose-pieces-are"));
    };
    let first = pieces[0];
    submit(puzzle, view, Request::Step(moves), None, cx);
    if let Some(tray) = puzzle.table().tray_of(first) {
        view.selection.clear();
        cx.play_sound(Sound::Slide);
        trays::open(puzzle.table(), view, tray, cx);
        view.tray.reveal(first);
    }
}
