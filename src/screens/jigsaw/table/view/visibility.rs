//! Which pieces this player sees on the table, and which of them lie on top.

use glam::DVec2;

use crate::rules::jigsaw::{Bounds, Filter, Group, Outcome, PieceId, Table, pick};

/// What may look different since the painter last asked.
#[derive(Default)]
pub struct Changes {
    pub pieces: Vec<PieceId>,
    /// A piece of each group that may have passed above or below others.
    pub restacked: Vec<PieceId>,
    /// No group's size has changed by more than this.
    pub regrouped_count: usize,
}

pub struct Visibility {
    filter: Filter,
    /// By a group's first piece: the table's highest order when this player raised it, and a
    /// count of such raisings. Pointing at a piece is no move, so other players see none of it.
    raised: Vec<(u64, u64)>,
    raisings: u64,
    content: Bounds,
    changes: Changes,
}

impl Visibility {
    pub fn new(table: &Table, filter: Filter) -> Self {
        let mut visibility = Self {
            filter,
            raised: vec![(0, 0); table.cut().count()],
            raisings: 0,
            content: Bounds::EMPTY,
            changes: Changes::default(),
        };
        visibility.set_filter(table, filter);
        visibility
    }

    pub fn filter(&self) -> Filter {
        self.filter
    }

    pub fn set_filter(&mut self, table: &Table, filter: Filter) {
        self.filter = filter;
        self.changes.pieces = table.cut().ids().collect();
        self.measure_content(table);
    }

    /// Whether the piece is on show: in no tray, and not hidden by the filter.
    pub fn shows(&self, table: &Table, piece: PieceId) -> bool {
        table.group(piece).is_on_table() && self.filter.admits(table, piece)
    }

    /// The assembly area and every piece on show.
    pub fn content(&self) -> Bounds {
        self.content
    }

    pub fn pieces_in(&self, table: &Table, area: Bounds) -> impl Iterator<Item = PieceId> {
        table.pieces_in(area).filter(|&piece| self.filter.admits(table, piece))
    }

    /// The loose, unlocked pieces on show, in reading order: their numbers would give the picture away.
    pub fn loose_pieces(&self, table: &Table) -> Vec<PieceId> {
        let row_height = 1.5 * table.cut().piece_size();
        let mut pieces: Vec<_> = table
            .cut()
            .ids()
            .filter(|&it| table.is_loose(it) && !table.is_locked(it) && self.shows(table, it))
            .collect();
        pieces.sort_by_cached_key(|&piece| {
            let centre = table.centre_of(piece);
            ((centre.y / row_height).floor() as i32, centre.x as i32)
        });
        pieces
    }

    /// Greater is nearer the top.
    pub fn height(&self, group: &Group) -> impl Ord + use<> {
        let (smallness, order, first) = group.height();
        (smallness, self.raised[first].max((order, 0)), first)
    }

    /// Brings the piece's group above all others of its size.
    pub fn raise(&mut self, table: &Table, piece: PieceId) {
        self.raisings += 1;
        let highest_order = table.groups().next_order().saturating_sub(1);
        self.raised[table.group(piece).first()] = (highest_order, self.raisings);
        self.changes.restacked.push(piece);
    }

    /// The topmost piece at a point, or else the nearest within `slack`.
    pub fn pick(&self, table: &Table, point: DVec2, slack: f64) -> Option<PieceId> {
        pick(table, point, slack, self.filter, |group| self.height(group))
    }

    pub fn follow(&mut self, table: &Table, outcome: &Outcome) {
        let changes = &mut self.changes;
        changes.pieces.extend(outcome.moved.iter().flat_map(|moved| &moved.pieces));
        for &piece in &outcome.regrouped {
            changes.pieces.push(piece);
            changes.pieces.extend(table.cut().piece(piece).neighbours());
        }
        changes.restacked.extend(&outcome.restacked);
        changes.regrouped_count += outcome.regrouped.len();

        match self.inner_piece_moved(table, outcome) {
            Some(piece) if self.shows(table, piece) => {
                self.content = self.content.union(table.group(piece).bounds());
            }
            Some(_) => {}
            None => self.measure_content(table),
        }
    }

    pub fn take_changes(&mut self) -> Changes {
        std::mem::take(&mut self.changes)
    }

    /// The piece, if just one moved and not from the rim. Such a move, the commonest, cannot
    /// shrink the content, and so is spared a pass over all pieces.
    fn inner_piece_moved(&self, table: &Table, outcome: &Outcome) -> Option<PieceId> {
        let [moved] = &outcome.moved[..] else { return None };
        let [piece] = moved.pieces[..] else { return None };
        let lay_at = table.cut().piece(piece).bounds_at(moved.from.pose);
        let was_inside = moved.from.tray.is_some() || self.content.grown(-1.0).encloses(lay_at);
        let was_parted = !outcome.regrouped.is_empty() && outcome.seams.is_empty();
        (was_inside && !was_parted).then_some(piece)
    }

    fn measure_content(&mut self, table: &Table) {
        let shown = table.groups().iter().filter(|group| self.shows(table, group.first()));
        self.content = Bounds::of_all(shown.map(Group::bounds)).union(table.cut().frame());
    }
}
