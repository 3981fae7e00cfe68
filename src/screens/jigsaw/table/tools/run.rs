//! Leads each command to its tool, and sees through those that take more than a frame.

use std::rc::Rc;

use glam::Vec2;

use super::availability::why_unavailable;
use super::command::{Command, Popup};
use super::solving::Solving;
use super::tray_sorting::{self, Trait};
use super::{help, looking, pieces, sorting, trays};
use crate::host::Effect;
use crate::rules::history::Way;
use crate::rules::jigsaw::{Order, Table};
use crate::save::jigsaw::Puzzle;
use crate::screens::jigsaw::artwork::Artwork;
use crate::screens::jigsaw::colours::PieceColours;
use crate::screens::jigsaw::giving::GiftDialog;
use crate::screens::jigsaw::table::view::PlayerView;
use crate::screens::{Context, Route};
use crate::ui::Rect;

const ZOOM_STEP: f64 = 1.5;

pub struct Tools {
    solving: Option<Solving>,
    artwork: Rc<Artwork>,
}

impl Tools {
    pub fn new(artwork: Rc<Artwork>) -> Self {
        Self { solving: None, artwork }
    }

    /// Carries out a command, or gives the menu or dialog that it opens.
    pub fn run(
        &mut self,
        command: Command,
        puzzle: &mut Puzzle,
        view: &mut PlayerView,
        cx: &mut Context,
    ) -> Option<Popup> {
        if let Some(reason) = why_unavailable(command, puzzle, view) {
            cx.notify(t!("sentence", words = reason));
            return None;
        }
        self.stop_solving(puzzle.table(), cx);
        let (piece, now) = (view.current_piece(), cx.clock.now);
        let was_holding = !command.works_while_carrying() && view.hands.put_back();
        let table = puzzle.table();
        match command {
            Command::Undo if was_holding => {}
            Command::Undo => pieces::retrace(puzzle, view, Way::Undo, cx),
            Command::Redo => pieces::retrace(puzzle, view, Way::Redo, cx),
            Command::Turn => pieces::turn(puzzle, view, 1, None, cx),
            Command::TurnBack => pieces::turn(puzzle, view, -1, None, cx),
            Command::Detach => pieces::detach(puzzle, view, piece?, cx),
            Command::Lock => pieces::toggle_lock(puzzle, view, cx),

            Command::FullScreen => cx.effects.push(Effect::ToggleFullScreen),
            Command::HideTimer => cx.settings.jigsaw.hide_timer ^= true,
            Command::Map => cx.settings.jigsaw.overview_map ^= true,
            Command::ZoomToSelection => looking::zoom_to_selection(table, view, now),
            Command::ZoomIn => looking::zoom_step(table, view, ZOOM_STEP, now),
            Command::ZoomOut => looking::zoom_step(table, view, 1.0 / ZOOM_STEP, now),
            Command::Fit => view.fit_all(now),
            Command::Picture => looking::toggle_reference(view),
            Command::SteerPicture => looking::toggle_steering(view, cx),
            Command::EdgesOnly => looking::toggle_edge_filter(table, view, cx),

            Command::SelectAll => sorting::select_all(table, view, cx),
            Command::ArrangeGrid => sorting::arrange(puzzle, view, Order::Grid, cx),
            Command::ArrangeByShape => sorting::arrange(puzzle, view, Order::Shape, cx),
            Command::ArrangeByColour => {
                let keys = self.readable_colours(cx)?.sort_keys();
                sorting::arrange(puzzle, view, Order::Key(keys), cx);
            }
            Command::SortIntoTrays(Trait::Colour) => {
                tray_sorting::by_colour(puzzle, view, self.readable_colours(cx)?, cx);
            }
            Command::SortIntoTrays(by) => {
                tray_sorting::by_outline(puzzle, view, by == Trait::Shape, cx);
            }
            Command::LikePiece | Command::LikeSpot => {
                let point = match command {
                    Command::LikePiece => table.cut().piece(piece?).centre,
                    _ => view.reference.spot().as_dvec2() * table.cut().size().as_dvec2(),
                };
                let colours = self.readable_colours(cx)?;
                let wanted = colours.picture.at(table.cut(), point);
                tray_sorting::more_like(puzzle, view, colours, wanted, cx);
            }
            Command::Rescatter => sorting::scatter_again(puzzle, view, cx),
            Command::ClearFrame => sorting::clear_assembly_area(puzzle, view, cx),
            Command::FindStrays => sorting::find_strays(puzzle, view, cx),

            Command::ShowMate => help::show_mate(puzzle, view, cx),
            Command::PlaceOne => help::place_one(puzzle, view, cx),
            Command::Solve(scope) => self.solving = Solving::start(table, view, scope, cx),

            Command::Trays => trays::toggle_panel(puzzle, view, cx),
            Command::WideTray => view.tray.toggle_width(),
            Command::ShowTray(tray) if !was_holding => trays::open(table, view, tray, cx),
            Command::PutInTray(tray) | Command::ShowTray(tray) => {
                trays::put_in(puzzle, view, view.selection.pieces().to_vec(), tray, cx);
            }
            Command::TakeOut => trays::take_out(puzzle, view, cx),
            Command::FillTray => trays::fill(puzzle, view, view.tray.shown()?, cx),
            Command::EmptyTray => trays::empty(puzzle, view, view.tray.shown()?, cx),
            Command::RemoveTray => trays::remove(puzzle, view, view.tray.shown()?, cx),

            Command::Share(share) => share.hand_over(puzzle, cx),
            Command::NewPuzzle => cx.go(Route::JigsawSetup(None)),
            Command::Library => cx.go(Route::JigsawLibrary),

            Command::Open(menu) => return Some(Popup::Menu(menu, beside_selection(table, view))),
            Command::NewTray => {
                return Some(Popup::NewTray(t!("name-tray", number = table.trays().len() + 1)));
            }
            Command::RenameTray => {
                let tray = view.tray.shown()?;
                return Some(Popup::RenameTray(tray, trays::name_of(table, tray)));
            }
            Command::Restart => return Some(Popup::Restart),
            Command::Give => return Some(Popup::Gift(Box::new(GiftDialog::new(puzzle, cx)))),
            // These need the painter or the company, and so are the screen's own.
            Command::Replay | Command::ShareFinish | Command::Together => {}
            Command::Pause => return Some(Popup::Paused),
            Command::Keys => return Some(Popup::Keys),
            Command::Gestures => return Some(Popup::Gestures),
        }
        None
    }

    pub fn update(&mut self, puzzle: &mut Puzzle, view: &mut PlayerView, cx: &mut Context) {
        if let Some(solving) = self.solving.as_mut().filter(|_| !cx.paused)
            && !solving.advance(puzzle, view, cx)
        {
            self.stop_solving(puzzle.table(), cx);
        }
    }

    fn readable_colours(&self, cx: &mut Context) -> Option<&PieceColours> {
        let report = |cause: &&String| cx.problem(t!("colours-could-not-read", cause));
        self.artwork.colours.as_ref().inspect_err(report).ok()
    }

    pub fn is_solving(&self) -> bool {
        self.solving.is_some()
    }

    /// Whether it was under way.
    pub fn stop_solving(&mut self, table: &Table, cx: &mut Context) -> bool {
        let was_solving = self.solving.take().is_some();
        if was_solving {
            cx.announce(table.score().to_string());
        }
        was_solving
    }
}

/// Where a menu opens that was asked for by key.
fn beside_selection(table: &Table, view: &PlayerView) -> Rect {
    let at = match view.selection.lead().filter(|&piece| view.visibility.shows(table, piece)) {
        Some(piece) => view.camera.projection().point(table.centre_of(piece)),
        None => view.camera.area().centre(),
    };
    Rect::around(at, Vec2::splat(24.0))
}
