//! Carries out the commands.

use glam::{DVec2, Vec2};
use rand::RngExt;

use super::TableScreen;
use super::commands::{Command, Menu};
use super::popups::Popup;
use crate::rules::jigsaw::{Move, Order, Outcome, PieceId, Table};
use crate::screens::jigsaw::colours::Sampling;
use crate::screens::{Context, Route};
use crate::sound::Sound;
use crate::ui::{Rect, theme};

const ZOOM_STEP: f64 = 1.5;
const NO_LOOSE_PIECES: &str = "There are no loose pieces on the table.";

impl TableScreen {
    /// Why a command cannot be used just now.
    pub(super) fn obstacle(&self, command: Command) -> Option<&'static str> {
        use Command::{
            Detach, EdgesOnly, Open, PlaceOne, PutInTray, Redo, ShowMate, Solve, TakeOut, Turn,
            TurnBack, Undo,
        };
        let (table, lead) = (self.table(), self.selection.lead());
        Some(match command {
            Undo if !table.can_undo() && self.hand.is_none() => "Nothing to undo",
            Redo if !table.can_redo() => "Nothing to redo",
            Turn | TurnBack if !table.rotation() => "Pieces do not turn in this puzzle",
            ShowMate | PlaceOne | Solve(_) | Open(Menu::Sort) if table.is_solved() => {
                "The puzzle is finished"
            }
            EdgesOnly if table.is_solved() && !table.edges_only() => "The puzzle is finished",
            Turn | TurnBack | Detach | PutInTray(_) | TakeOut | Open(Menu::Piece)
                if lead.is_none() =>
            {
                "Select a piece first"
            }
            Detach if lead.is_some_and(|piece| table.is_loose(piece)) => {
                "That piece is loose already"
            }
            _ => return None,
        })
    }

    /// For a command that switches something, whether that is on.
    pub(super) fn is_on(&self, command: Command) -> Option<bool> {
        match command {
            Command::Picture => Some(self.reference.is_some()),
            Command::EdgesOnly => Some(self.table().edges_only()),
            Command::Trays => Some(self.tray.is_open()),
            Command::ShowTray(tray) => Some(self.tray.shown() == Some(tray)),
            _ => None,
        }
    }

    pub(super) fn run(&mut self, command: Command, cx: &mut Context) {
        use Command::{Fit, Picture, Turn, TurnBack, Undo, ZoomIn, ZoomOut};
        if let Some(obstacle) = self.obstacle(command) {
            return cx.notify(format!("{obstacle}."));
        }
        self.stop_solving();
        let keeps_hold = matches!(command, Turn | TurnBack | ZoomIn | ZoomOut | Fit | Picture);
        let was_holding = !keeps_hold && self.put_back(cx);
        if was_holding && command == Undo {
            return;
        }
        let (now, selected) = (cx.clock.now, self.selection.pieces().to_vec());
        match command {
            Undo => self.travel_in_time(Table::undo, "Undone", cx),
            Command::Redo => self.travel_in_time(Table::redo, "Redone", cx),
            Turn => self.turn_selection(1, None, cx),
            TurnBack => self.turn_selection(-1, None, cx),
            Command::Detach => self.detach(selected[0], cx),
            ZoomIn => self.zoom_step(ZOOM_STEP, now),
            ZoomOut => self.zoom_step(1.0 / ZOOM_STEP, now),
            Fit => self.camera.fit(self.table().bounds(), now),
            Picture => self.toggle_reference(),
            Command::SteerPicture => self.toggle_steering(cx),
            Command::EdgesOnly => {
                let edges_only = !self.table().edges_only();
                self.set_edges_only(edges_only);
                cx.announce(if edges_only { "Edge pieces only" } else { "All pieces show" });
            }
            Command::Open(menu) => {
                let lead = selected.first().filter(|piece| self.table().is_shown(**piece));
                let at = lead.map_or(self.camera.area.centre(), |it| {
                    self.camera.view.point(self.table().centre_of(*it))
                });
                self.popup = Some(Popup::Menu(menu, Rect::around(at, Vec2::splat(24.0))));
            }
            Command::SelectAll => {
                self.select(self.loose_pieces());
                match self.selection.pieces().len() {
                    0 => cx.notify(NO_LOOSE_PIECES),
                    count => cx.announce(format!("{count} selected")),
                }
            }
            Command::ArrangeGrid => self.arrange(Order::Grid, cx),
            Command::ArrangeByShape => self.arrange(Order::Shape, cx),
            Command::ArrangeByColour => {
                self.sorting = Some(Sampling::start(&self.cardboard.picture, cx));
            }
            Command::Rescatter => {
                self.tidy(Move::Rescatter { seed: cx.random.random() }, NO_LOOSE_PIECES, cx);
            }
            Command::ClearFrame => {
                self.tidy(Move::ClearAssemblyArea, "No loose piece lies in the assembly area.", cx);
            }
            Command::FindStrays => self.find_strays(cx),
            Command::ShowMate => self.show_mate(cx),
            Command::PlaceOne => self.place_one(cx),
            Command::Solve(scope) => self.start_solving(scope, cx),
            Command::Share(share) => share.hand_over(&self.puzzle, cx),
            Command::Restart => self.popup = Some(Popup::Restart),
            Command::NewPuzzle => cx.go(Route::JigsawSetup(None)),
            Command::Library => cx.go(Route::JigsawLibrary),
            Command::Keys => self.popup = Some(Popup::Keys),
            Command::Gestures => self.popup = Some(Popup::Gestures),
            tray_command => self.run_for_trays(tray_command, selected, cx),
        }
    }

    /// Those that show on the table, in reading order: their numbers would give the picture away.
    pub(super) fn loose_pieces(&self) -> Vec<PieceId> {
        let (table, row_height) = (self.table(), 1.5 * self.table().cut().piece_size());
        let mut pieces: Vec<_> = (0..table.cut().count())
            .filter(|piece| table.is_loose(*piece) && table.is_shown(*piece))
            .collect();
        pieces.sort_by_cached_key(|piece| {
            let centre = table.centre_of(*piece);
            ((centre.y / row_height).floor() as i32, centre.x as i32)
        });
        pieces
    }

    pub(super) fn set_edges_only(&mut self, edges_only: bool) {
        self.puzzle.table.set_edges_only(edges_only);
        self.tray.refresh(&self.puzzle.table);
        self.select(self.selection.pieces().to_vec());
    }

    /// Turns the edge filter off if it hides a piece that the player is dealing with.
    pub(super) fn unhide(&mut self, piece: PieceId) {
        if self.table().is_filtered_out(piece) {
            self.set_edges_only(false);
        }
    }

    fn zoom_step(&mut self, factor: f64, now: f64) {
        if let Some(reference) = self.reference.as_mut().filter(|it| it.is_steered) {
            return reference.zoom_step(factor as f32);
        }
        let lead = self.hand.as_ref().map(|hand| hand.held_point()).or_else(|| {
            self.selection
                .lead()
                .filter(|it| self.table().is_shown(*it))
                .map(|it| self.table().centre_of(it))
        });
        let about = lead
            .map(|point| self.camera.view.point(point))
            .filter(|at| self.camera.area.contains(*at));
        self.camera.zoom_step(
            about.unwrap_or(self.camera.area.centre()),
            factor,
            self.cache.content(),
            now,
        );
    }

    fn travel_in_time(
        &mut self,
        step: fn(&mut Table) -> Option<Outcome>,
        done: &str,
        cx: &mut Context,
    ) {
        if let Some(outcome) = step(&mut self.puzzle.table) {
            self.follow(outcome, cx);
            cx.play_sound(Sound::Undo);
            cx.announce(format!("{done}. {}", self.table().score()));
        }
    }

    /// Turns what is held, or else the selection. One group that then fits joins.
    pub(super) fn turn_selection(&mut self, steps: i32, pivot: Option<DVec2>, cx: &mut Context) {
        cx.play_sound(Sound::Turn);
        cx.announce(if steps > 0 { "Turned clockwise" } else { "Turned anticlockwise" });
        if self.turn_hand(steps, cx) {
            return;
        }
        let pieces = self.selection.pieces().to_vec();
        self.puzzle.table.begin_step();
        self.play(Move::Turn { pieces: pieces.clone(), steps, pivot }, cx);
        if let [piece] = pieces[..]
            && self.table().is_shown(piece)
        {
            let (pose, reach) = (self.table().pose_of(piece), self.reach(cx));
            self.ready = self.table().best_fit(piece, pose, reach);
            if !cx.settings.jigsaw.click_to_confirm {
                self.confirm(piece, cx);
            }
        }
        self.puzzle.table.end_step();
    }

    fn detach(&mut self, piece: PieceId, cx: &mut Context) {
        if self.play(Move::SetAside { piece }, cx) {
            self.unhide(piece);
            self.select(vec![piece]);
            self.air.flash(vec![piece], theme::RED, &cx.clock);
            cx.play_sound(Sound::Detach);
            cx.announce(format!("Detached. {}", self.table().score()));
        }
    }
}
