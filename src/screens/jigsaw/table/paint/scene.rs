//! The pieces that rest on the table as they were last painted, and what has changed since.
//! Only the pieces that a change touches are looked at, so a move costs the same at any size.

use glam::DVec2;

use super::brush::Brush;
use super::drawing::Drawing;
use crate::rules::jigsaw::{Bounds, Group, GroupId, PieceId, Table};
use crate::screens::jigsaw::table::view::{Changes, PlayerView, Projection};
use crate::ui::{Color, theme};

/// In pixels. Behind a smaller plug no pinhole would show.
const SMALLEST_PLUG: f64 = 3.0;
/// More take longer to merge one by one than to paint as one.
const MOST_PATCHES: usize = 4000;

#[derive(Clone, Copy, Debug, PartialEq)]
struct Resting {
    bounds: Bounds,
    /// Some side is not in a seam, so what is drawn beneath the piece can show.
    is_exposed: bool,
    has_selection_halo: bool,
}

pub struct Scene {
    /// By piece; `None` for one that is hidden, in a tray or in the air.
    resting: Vec<Option<Resting>>,
    /// The pieces that are carried or gliding, and the same by piece.
    airborne: Vec<PieceId>,
    is_airborne: Vec<bool>,
    /// The selection as it was last seen, and all the pieces that its groups then had.
    selection: Vec<PieceId>,
    selected: Vec<PieceId>,
}

/// Whether some side of the piece has no joined neighbour that `is_there`.
pub fn is_exposed(table: &Table, piece: PieceId, is_there: impl Fn(PieceId) -> bool) -> bool {
    let is_seam = |other| table.are_joined(other, piece) && is_there(other);
    table.cut().piece(piece).sides.iter().any(|side| !side.neighbour.is_some_and(is_seam))
}

impl Scene {
    pub fn empty(piece_count: usize) -> Self {
        Self {
            resting: vec![None; piece_count],
            airborne: Vec::new(),
            is_airborne: vec![false; piece_count],
            selection: Vec::new(),
            selected: Vec::new(),
        }
    }

    /// Catches up with the view. Returns the parts of the table that must be repainted.
    pub fn update(&mut self, table: &Table, view: &PlayerView, changes: &Changes) -> Vec<Bounds> {
        let mut may_differ = self.follow_airborne(table, view);
        if changes.regrouped_count > 0 || self.selection != view.selection.pieces() {
            may_differ.append(&mut self.selected);
            self.selection = view.selection.pieces().to_vec();
            self.selected =
                self.selection.iter().flat_map(|&it| table.members(it)).copied().collect();
            may_differ.extend(&self.selected);
        }
        let mut damage = Vec::new();
        let differing = changes.pieces.iter().map(|&piece| (piece, true));
        for (piece, differs) in differing.chain(may_differ.into_iter().map(|it| (it, false))) {
            let now = self.resting_now(table, view, piece);
            let before = std::mem::replace(&mut self.resting[piece], now);
            if differs || before != now {
                damage.extend([before, now].into_iter().flatten().map(|it| it.bounds));
            }
        }
        if damage.len() > MOST_PATCHES {
            let restacked = changes.restacked.iter().map(|&piece| table.group(piece).bounds());
            return vec![Bounds::of_all(damage.into_iter().chain(restacked))];
        }
        for &piece in &changes.restacked {
            damage.extend(overlaps_with_peers(table, piece, changes.regrouped_count));
        }
        damage
    }

    /// Returns the pieces that have taken off or landed, with their neighbours.
    fn follow_airborne(&mut self, table: &Table, view: &PlayerView) -> Vec<PieceId> {
        let carried = view.all_lifted().flat_map(|hand| hand.contents(table));
        let gliding = view.animations.glides().iter().flat_map(|glide| &glide.pieces);
        let now: Vec<_> = carried.flat_map(|(pieces, _)| pieces).chain(gliding).copied().collect();
        if now == self.airborne {
            return Vec::new();
        }
        for &piece in &self.airborne {
            self.is_airborne[piece] = false;
        }
        for &piece in &now {
            self.is_airborne[piece] = true;
        }
        let before = std::mem::replace(&mut self.airborne, now);
        let with_neighbours = |&piece| table.cut().piece(piece).neighbours().chain([piece]);
        before.iter().chain(&self.airborne).flat_map(with_neighbours).collect()
    }

    fn resting_now(&self, table: &Table, view: &PlayerView, piece: PieceId) -> Option<Resting> {
        if self.is_airborne[piece] || !view.visibility.shows(table, piece) {
            return None;
        }
        let is_exposed = is_exposed(table, piece, |other| !self.is_airborne[other]);
        let has_selection_halo = is_exposed && view.selection.holds(table, piece);
        Some(Resting { bounds: table.piece_bounds(piece), is_exposed, has_selection_halo })
    }

    /// Paints the pieces whose bounds meet `area`, from the bottom up.
    pub fn paint(&self, brush: &mut Brush, drawing: Drawing, projection: Projection, area: Bounds) {
        let groups = drawing.table.groups();
        let mut stack: Vec<GroupId> = groups.meeting(area).collect();
        stack.sort_by_cached_key(|&id| drawing.view.visibility.height(&groups[id]));
        let mut shown = Vec::new();
        for id in stack {
            let members = groups.members_meeting(id, area);
            shown.clear();
            shown.extend(members.filter_map(|piece| Some((piece, self.resting[piece]?))));
            // Neighbours blend along their seam, so a repaint must take them in the same order.
            shown.sort_unstable_by_key(|(piece, _)| *piece);
            paint_group(brush, drawing, projection, &groups[id], &shown);
        }
    }
}

/// Where a group lies over or under one that it may have changed places with. Size decides the
/// order first, so only groups within `slack` of its size can have.
fn overlaps_with_peers(
    table: &Table,
    piece: PieceId,
    slack: usize,
) -> impl Iterator<Item = Bounds> {
    let group = table.group(piece);
    // Shadows and halos reach past the bounds.
    let bounds = group.bounds().grown(table.cut().piece_size() / 2.0);
    let others = table.groups().meeting(bounds).map(|id| &table.groups()[id]);
    let is_peer = move |other: &&Group| {
        other.first() != group.first() && other.size().abs_diff(group.size()) <= slack
    };
    others.filter(is_peer).map(move |other| other.bounds().intersection(bounds))
}

fn paint_group(
    brush: &mut Brush,
    drawing: Drawing,
    projection: Projection,
    group: &Group,
    shown: &[(PieceId, Resting)],
) {
    let Some(&(first, _)) = shown.first() else { return };
    let placement = projection.placement(group.pose());
    let halo = drawing.halo_of(first, drawing.theme().ink);
    if halo.is_none() && group.is_loose() {
        return brush.loose((first, placement));
    }
    for &(piece, _) in shown.iter().filter(|(_, resting)| resting.is_exposed) {
        brush.underlay((piece, placement), halo);
    }
    if f64::from(brush.plug_size()) * projection.scale > SMALLEST_PLUG {
        for &(piece, _) in shown {
            for corner in closed_corners(drawing.table, piece) {
                brush.plug((piece, placement), corner.as_vec2());
            }
        }
    }
    for &(piece, _) in shown {
        brush.face((piece, placement), Color::CLEAR);
    }
    if drawing.settings.joined_outlines && !group.is_loose() {
        for &(piece, _) in shown {
            brush.outline((piece, placement), theme::BLUE, 0.6);
        }
    }
}

/// The piece's corners at which every side that ends there is in a seam.
fn closed_corners(table: &Table, piece: PieceId) -> impl Iterator<Item = DVec2> {
    let sides = move |piece| table.cut().piece(piece).sides.iter();
    let is_closed = move |corner: &DVec2| {
        let across = |piece| {
            sides(piece).filter(|side| side.corners.contains(corner)).map(|side| side.neighbour)
        };
        let mut around = across(piece).flatten().chain([piece]).flat_map(across);
        around.all(|other| other.is_some_and(|other| table.are_joined(other, piece)))
    };
    sides(piece).map(|side| side.corners[0]).filter(is_closed)
}
