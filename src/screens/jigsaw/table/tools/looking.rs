//! Tools that change only what this player sees.

use crate::rules::jigsaw::{Bounds, Filter, Table};
use crate::screens::Context;
use crate::screens::jigsaw::table::view::{Hand, PlayerView};

pub fn steering_help() -> &'static str {
    t!("arrows-move-picture-shift")
}

/// Zooms the reference picture if it has the keys, and else the table, about the current piece.
pub fn zoom_step(table: &Table, view: &mut PlayerView, factor: f64, now: f64) {
    if view.reference.has_keys() {
        return view.reference.zoom_step(factor as f32);
    }
    let selected = view.selection.lead().filter(|&piece| view.visibility.shows(table, piece));
    let point =
        view.hands.latest().map(Hand::held_point).or(selected.map(|it| table.centre_of(it)));
    let area = view.camera.area();
    let about = point.map(|it| view.camera.projection().point(it)).filter(|at| area.contains(*at));
    view.camera.zoom_step(about.unwrap_or(area.centre()), factor, view.visibility.content(), now);
}

pub fn zoom_to_selection(table: &Table, view: &mut PlayerView, now: f64) {
    let shown =
        view.selection.pieces().iter().filter(|&&piece| view.visibility.shows(table, piece));
    match shown.map(|&piece| table.group(piece).bounds()).reduce(Bounds::union) {
        Some(bounds) => view.camera.zoom_to(bounds.grown(table.cut().piece_size()), now),
        None => view.selection.lead().into_iter().for_each(|piece| view.reveal(table, piece, now)),
    }
}

pub fn toggle_edge_filter(table: &Table, view: &mut PlayerView, cx: &mut Context) {
    let (filter, announcement) = match view.filter() {
        Filter::All => (Filter::EdgesOnly, t!("edge-pieces-only")),
        Filter::EdgesOnly => (Filter::All, t!("all-pieces-show")),
    };
    view.set_filter(table, filter);
    cx.announce(announcement);
}

pub fn toggle_reference(view: &mut PlayerView) {
    if !view.reference.close() {
        view.reference.open(view.camera.area());
    }
}

/// Hands the keys to the reference picture, or back to the table.
pub fn toggle_steering(view: &mut PlayerView, cx: &mut Context) {
    if view.reference.release_keys() {
        return cx.announce(t!("keys-back-on-table"));
    }
    view.reference.open(view.camera.area());
    view.reference.take_keys();
    cx.announce(steering_help());
}
