//! The parts of one player's view, and what must reach several of them at once.

use glam::Vec2;

use super::animations::PieceAnimations;
use super::camera::Camera;
use super::finale::Finale;
use super::hand::Hand;
use super::hands::Hands;
use super::layout::Layout;
use super::others::Others;
use super::overview_map::OverviewMap;
use super::projection::MAX_SCALE;
use super::reference::ReferenceWindow;
use super::selection::Selection;
use super::tray_panel::TrayPanel;
use super::visibility::Visibility;
use crate::rules::PICTURE_SIDE;
use crate::rules::jigsaw::{Filter, Fit, Outcome, PieceId, PlayerId, Table, TrayId};
use crate::save::jigsaw::{Entry, Puzzle};
use crate::ui::{Clock, Image, Rect};

/// How far from a piece a press still takes it, in CSS pixels.
const FINGER_SLACK: f64 = 14.0;
const MOUSE_SLACK: f64 = 1.0;

/// A piece, and the mate that help points out for it.
#[derive(Clone, Copy)]
pub struct ShownMate {
    pub piece: PieceId,
    pub mate: PieceId,
    pub since: f64,
}

pub struct PlayerView {
    pub player: PlayerId,
    pub layout: Layout,
    pub camera: Camera,
    pub visibility: Visibility,
    pub selection: Selection,
    pub hands: Hands,
    pub others: Others,
    pub tray: TrayPanel,
    pub reference: ReferenceWindow,
    pub animations: PieceAnimations,
    pub map: Option<OverviewMap>,
    /// With a fixed view, no timer or score, and almost no controls.
    pub is_for_child: bool,
    /// Nothing may show the whole picture.
    pub is_secret: bool,
    /// The keyboard was used last, so its cursor shows.
    pub shows_cursor: bool,
    /// A pair that waits for the click that confirms it.
    pub ready_to_join: Option<Fit>,
    pub shown_mate: Option<ShownMate>,
    /// There is one for as long as the puzzle is solved.
    pub finale: Option<Finale>,
}

impl PlayerView {
    /// The view that was saved with the puzzle, unless it shows nothing but bare table.
    pub fn new(puzzle: &Puzzle, picture: Image, screen: Rect) -> Self {
        let (table, entry) = (puzzle.table(), &puzzle.entry);
        let filter = if entry.edges_only { Filter::EdgesOnly } else { Filter::All };
        let visibility = Visibility::new(table, filter);
        let tray = TrayPanel::new(entry.open_tray, table, filter);
        let layout = Layout::of(screen, &tray, table.is_solved(), entry.for_child);
        let kept_side = puzzle.detail.as_ref().map_or(0, |detail| detail.size.max_element());
        // The closest zoom gives a kept pixel at least two CSS pixels.
        let closest = MAX_SCALE.max(2.0 * f64::from(kept_side) / f64::from(PICTURE_SIDE));
        let mut camera = Camera::new(layout.table, visibility.content(), entry.view, closest)
            .fixed(entry.for_child);
        let visible = camera.visible();
        if !visible.meets(table.cut().frame()) && visibility.pieces_in(table, visible).count() == 0
        {
            camera.jump_to_fit(visibility.content());
        }
        Self {
            player: entry.me(),
            layout,
            camera,
            visibility,
            selection: Selection::default(),
            hands: Hands::default(),
            others: Others::default(),
            tray,
            reference: ReferenceWindow::closed(picture),
            animations: PieceAnimations::default(),
            map: None,
            is_for_child: entry.for_child,
            is_secret: entry.is_secret(),
            shows_cursor: false,
            ready_to_join: None,
            shown_mate: None,
            finale: table.is_solved().then(Finale::default),
        }
    }

    /// Notes what a reload should bring back.
    pub fn save_into(&self, entry: &mut Entry) {
        entry.view = self.camera.saved();
        entry.edges_only = self.filter() == Filter::EdgesOnly;
        entry.open_tray = self.tray.saved();
    }

    /// Catches up with a change of the table. `dropped` is the hand that made it, if one did.
    pub fn follow(
        &mut self,
        table: &Table,
        outcome: &Outcome,
        dropped: Option<&Hand>,
        clock: &Clock,
    ) {
        self.visibility.follow(table, outcome);
        self.selection.refresh(table, self.filter());
        self.tray.follow(table, self.filter(), outcome);
        self.hands.follow(table, outcome);
        self.others.follow(table, outcome);
        self.animations.follow(table, &self.visibility, outcome, dropped, clock);
        self.ready_to_join = None;
    }

    /// Catches up with a table of which nothing can be assumed.
    pub fn start_afresh(&mut self, table: &Table) {
        self.hands.put_back();
        self.animations.end_all();
        (self.ready_to_join, self.shown_mate) = (None, None);
        self.show_tray(table, self.tray.shown().filter(|&tray| table.tray(tray).is_ok()));
        self.set_filter(table, self.filter());
        if self.camera.is_fitted() {
            self.camera.jump_to_fit(self.visibility.content());
        }
    }

    /// This player's hands that are off the table, and then the others'.
    pub fn all_lifted(&self) -> impl Iterator<Item = &Hand> {
        self.hands.lifted().chain(self.others.iter().flat_map(|other| other.hands.lifted()))
    }

    /// Shares out the screen, and moves on whatever glides or coasts.
    pub fn update(&mut self, screen: Rect, wants_map: bool, clock: &Clock) {
        let layout = Layout::of(screen, &self.tray, self.finale.is_some(), self.is_for_child);
        let tray_toggled = self.layout.tray.is_empty() != layout.tray.is_empty();
        self.layout = layout;
        if self.camera.area() != layout.table {
            if tray_toggled && self.finale.is_none() {
                self.camera.resize_smoothly(layout.table, self.visibility.content(), clock.now);
            } else {
                self.camera.resize(layout.table, self.visibility.content());
            }
        }
        self.reference.keep_inside(layout.table);
        self.tray.update(layout.tray, clock);
        self.camera.update(clock);
        self.animations.update(clock);
        let shows_map = wants_map && !self.is_for_child && self.finale.is_none();
        self.map = shows_map.then(|| OverviewMap::of(self.visibility.content(), layout.table));
    }

    pub fn filter(&self) -> Filter {
        self.visibility.filter()
    }

    pub fn set_filter(&mut self, table: &Table, filter: Filter) {
        self.visibility.set_filter(table, filter);
        self.tray.refresh(table, filter);
        self.selection.refresh(table, filter);
    }

    /// Turns the filter off if it hides a piece that the player is dealing with.
    pub fn unhide(&mut self, table: &Table, piece: PieceId) {
        if !self.filter().admits(table, piece) {
            self.set_filter(table, Filter::All);
        }
    }

    pub fn select(&mut self, table: &Table, pieces: Vec<PieceId>) {
        self.selection.set(table, self.filter(), pieces);
    }

    /// Drops the selection and the mate that help points out. Whether there was either.
    pub fn clear_marks(&mut self) -> bool {
        let had_selection = self.selection.lead().is_some();
        self.selection.clear();
        self.shown_mate.take().is_some() || had_selection
    }

    /// The piece that commands act on: the one in hand, or else the selection's lead.
    pub fn current_piece(&self) -> Option<PieceId> {
        self.hands.latest().map(Hand::lead).or(self.selection.lead())
    }

    /// `None` closes the panel.
    pub fn show_tray(&mut self, table: &Table, tray: Option<TrayId>) {
        self.tray.show(tray, table, self.filter());
    }

    /// Brings a piece into sight, on the table or in its tray.
    pub fn reveal(&mut self, table: &Table, piece: PieceId, now: f64) {
        match table.tray_of(piece) {
            Some(tray) => {
                self.show_tray(table, Some(tray));
                self.tray.reveal(piece);
            }
            None => self.camera.reveal(table.piece_bounds(piece), now),
        }
    }

    pub fn fit_all(&mut self, now: f64) {
        self.camera.fit(self.visibility.content(), now);
    }

    pub fn pan(&mut self, by: Vec2, now: f64) {
        self.camera.pan(by, self.visibility.content(), now);
    }

    /// Whether the reference picture or the map hides the table there.
    pub fn is_covered_at(&self, at: Vec2) -> bool {
        self.reference.covers(at) || self.map.is_some_and(|map| map.rect.contains(at))
    }

    /// Where a piece is on screen, on the table or in the open tray.
    pub fn point_of(&self, table: &Table, piece: PieceId) -> Option<Vec2> {
        if self.visibility.shows(table, piece) {
            return Some(self.camera.projection().point(table.centre_of(piece)));
        }
        self.tray.cell_of(table.group(piece).first()).map(Rect::centre)
    }

    /// The piece at a point of the screen, in the tray or on the table.
    pub fn piece_at(&self, table: &Table, at: Vec2, touch: bool) -> Option<PieceId> {
        let projection = self.camera.projection();
        let slack = if touch { FINGER_SLACK } else { MOUSE_SLACK } / projection.scale;
        let piece = if self.camera.area().contains(at) {
            self.visibility.pick(table, projection.table_point(at), slack)
        } else {
            self.tray.piece_at(table, at).map(|(piece, _)| piece)
        };
        piece.filter(|&piece| self.others.holder_of(table, piece).is_none())
    }
}
