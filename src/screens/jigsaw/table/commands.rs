//! Everything that a button, a menu or a key can ask of the table, and how each is carried out.

use glam::DVec2;
use rand::RngExt;

use super::TableScreen;
use super::chrome::Popup;
use super::reference::Reference;
use crate::rules::jigsaw::{Move, Order, Outcome, PieceId, Scope, Table, TrayId};
use crate::screens::jigsaw::colours::Sampling;
use crate::screens::jigsaw::deal::FIRST_TRAY;
use crate::screens::jigsaw::sharing::Share;
use crate::screens::{Context, Route};
use crate::sound::Sound;
use crate::ui::{Icon, Key, Rect, Shortcut, icons};

const ZOOM_STEP: f64 = 1.5;

const TURN: Icon = Icon::line("M19.5 4.5V9H15M19.1 9A7.7 7.7 0 1 0 19.3 14.5");
const DETACH: Icon = Icon::line(
    "M9.5 6H6a2 2 0 0 0-2 2v8a2 2 0 0 0 2 2h3.5M14.5 6H18a2 2 0 0 1 2 2v8a2 2 0 0 1-2 2h-3.5M12 3v3.5M12 10.3v3.4M12 17.5V21",
);
const FIT: Icon = Icon::line(
    "M4 9V5a1 1 0 0 1 1-1h4M15 4h4a1 1 0 0 1 1 1v4M20 15v4a1 1 0 0 1-1 1h-4M9 20H5a1 1 0 0 1-1-1v-4",
);
const EDGES: Icon = Icon::line("M4 4h16v16H4zM8.5 8.5h7v7h-7z");
const TRAY: Icon = Icon::line("M3.5 13.5 6.5 5h11l3 8.5V19h-17zM3.5 13.5h5l1 2.3h5l1-2.3h5");
const GRID: Icon =
    Icon::line("M4.5 4.5h6v6h-6zM13.5 4.5h6v6h-6zM4.5 13.5h6v6h-6zM13.5 13.5h6v6h-6z");
const COLOUR: Icon =
    Icon::line("M12 3.5c3.5 4.3 6 7.3 6 10.7a6 6 0 0 1-12 0c0-3.4 2.5-6.4 6-10.7z");
const SCATTER: Icon = Icon::line(
    "M3.5 7H7c4 0 5 10 9.5 10h4M3.5 17H7c4 0 5-10 9.5-10h4M18 4.5 20.5 7 18 9.5M18 14.5l2.5 2.5-2.5 2.5",
);
const SEARCH: Icon = Icon::line("M10.5 4a6.5 6.5 0 1 0 .01 0zM15.3 15.3 20 20");
const WAND: Icon =
    Icon::line("M4.5 19.5 15 9M17.5 3v4M15.5 5h4M19 11.5v3M17.5 13h3M9.5 4v3M8 5.5h3");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Menu {
    Piece,
    Sort,
    Help,
    More,
    TrayList,
    Trays,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Undo,
    Redo,
    Turn,
    TurnBack,
    Detach,
    ZoomIn,
    ZoomOut,
    Fit,
    Picture,
    EdgesOnly,
    Trays,
    Open(Menu),
    SelectAll,
    ArrangeGrid,
    ArrangeByColour,
    ArrangeByShape,
    Rescatter,
    ClearFrame,
    FindStrays,
    ShowMate,
    PlaceOne,
    Solve(Scope),
    ShowTray(TrayId),
    PutInTray(TrayId),
    NewTray,
    RenameTray,
    FillTray,
    EmptyTray,
    RemoveTray,
    TakeOut,
    Share(Share),
    Restart,
    Library,
    Keys,
}

impl Command {
    /// A tray's own commands go by its name.
    pub fn face(self) -> (&'static str, Icon) {
        match self {
            Self::Undo => ("Undo", icons::UNDO),
            Self::Redo => ("Redo", icons::REDO),
            Self::Turn => ("Turn", TURN),
            Self::TurnBack => ("Turn the other way", icons::RESTART),
            Self::Detach => ("Detach", DETACH),
            Self::ZoomIn => ("Zoom in", icons::PLUS),
            Self::ZoomOut => ("Zoom out", icons::MINUS),
            Self::Fit => ("Fit all", FIT),
            Self::Picture => ("Picture", icons::PICTURE),
            Self::EdgesOnly => ("Edge pieces only", EDGES),
            Self::Trays => ("Trays", TRAY),
            Self::Open(Menu::Piece) => ("Piece", icons::PIECE),
            Self::Open(Menu::Sort) => ("Sort", GRID),
            Self::Open(Menu::Help) => ("Help", icons::HINT),
            Self::Open(Menu::More) => ("More", icons::MORE),
            Self::Open(Menu::TrayList) => ("Choose a tray", TRAY),
            Self::Open(Menu::Trays) => ("Tray options", icons::MORE),
            Self::SelectAll => ("Select all loose pieces", icons::CHECK),
            Self::ArrangeGrid => ("Arrange in a grid", GRID),
            Self::ArrangeByColour => ("Arrange by colour", COLOUR),
            Self::ArrangeByShape => ("Arrange by shape", icons::PIECE),
            Self::Rescatter => ("Scatter again", SCATTER),
            Self::ClearFrame => ("Clear the assembly area", FIT),
            Self::FindStrays => ("Find stray pieces", SEARCH),
            Self::ShowMate => ("Show a mate", icons::EYE),
            Self::PlaceOne => ("Place one piece", icons::PIECE),
            Self::Solve(Scope::Border) => ("Solve the border", EDGES),
            Self::Solve(Scope::All) => ("Solve it all", WAND),
            Self::ShowTray(_) => ("", TRAY),
            Self::PutInTray(_) => ("Put in ", TRAY),
            Self::NewTray => ("New tray", icons::PLUS),
            Self::RenameTray => ("Rename tray", icons::EDIT),
            Self::FillTray => ("Put all loose pieces in", icons::DOWNLOAD),
            Self::EmptyTray => ("Empty onto the table", icons::SHARE),
            Self::RemoveTray => ("Remove tray", icons::DELETE),
            Self::TakeOut => ("Put on the table", icons::SHARE),
            Self::Share(Share::Picture) => (Share::Picture.label(), icons::DOWNLOAD),
            Self::Share(share) => (share.label(), icons::SHARE),
            Self::Restart => ("Restart", icons::RESTART),
            Self::Library => ("My puzzles", icons::FOLDER),
            Self::Keys => ("Keys", icons::KEYBOARD),
        }
    }

    /// The first key of each command is the one that is shown.
    const KEYS: [(Self, Shortcut); 18] = [
        (Self::Undo, Shortcut::char('z').with_command()),
        (Self::Redo, Shortcut::char('z').with_command().with_shift()),
        (Self::Redo, Shortcut::char('y').with_command()),
        (Self::Turn, Shortcut::char('r')),
        (Self::TurnBack, Shortcut::char('r').with_shift()),
        (Self::Detach, Shortcut::char('d')),
        (Self::ZoomIn, Shortcut::char('+')),
        (Self::ZoomIn, Shortcut::char('=')),
        (Self::ZoomOut, Shortcut::char('-')),
        (Self::Fit, Shortcut::char('f')),
        (Self::Fit, Shortcut::char('0')),
        (Self::Picture, Shortcut::char('p')),
        (Self::EdgesOnly, Shortcut::char('e')),
        (Self::Trays, Shortcut::char('t')),
        (Self::Open(Menu::Piece), Shortcut::char('m')),
        (Self::SelectAll, Shortcut::char('a').with_command()),
        (Self::ShowMate, Shortcut::char('h')),
        (Self::Keys, Shortcut::char('?')),
    ];

    pub fn shortcut(self) -> Option<Shortcut> {
        Self::KEYS.iter().find(|(command, _)| *command == self).map(|(_, key)| *key)
    }

    pub fn for_key(pressed: Shortcut, table: &Table) -> Option<Self> {
        if let Key::Char(digit @ '1'..='9') = pressed.key {
            return table
                .trays()
                .get(digit as usize - '1' as usize)
                .map(|tray| Self::PutInTray(tray.id));
        }
        Self::KEYS.iter().find(|(_, key)| *key == pressed).map(|(command, _)| *command)
    }
}

impl TableScreen {
    /// Why a command cannot be used just now.
    pub(super) fn obstacle(&self, command: Command) -> Option<&'static str> {
        use Command::{
            Detach, Open, PlaceOne, PutInTray, Redo, ShowMate, Solve, TakeOut, Turn, TurnBack, Undo,
        };
        let (table, lead) = (self.table(), self.selection.lead());
        Some(match command {
            Undo if !table.can_undo() && self.hand.is_none() => "Nothing to undo",
            Redo if !table.can_redo() => "Nothing to redo",
            Turn | TurnBack if !table.rotation() => "Pieces do not turn in this puzzle",
            ShowMate | PlaceOne | Solve(_) if table.is_solved() => "The puzzle is finished",
            Turn | TurnBack | Detach | ShowMate | PutInTray(_) | TakeOut | Open(Menu::Piece)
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
            Picture => {
                let opened = Reference::new(self.camera.area, &self.cardboard.picture);
                self.reference = self.reference.is_none().then_some(opened);
            }
            Command::EdgesOnly => self.set_edges_only(!self.table().edges_only()),
            Command::Open(menu) => {
                let lead = selected.first().filter(|piece| self.table().is_shown(**piece));
                let at = lead.map_or(self.camera.area.centre(), |it| {
                    self.camera.view.point(self.table().centre_of(*it))
                });
                self.popup = Some(Popup::Menu(menu, Rect::around(at, glam::Vec2::splat(24.0))));
            }
            Command::SelectAll => self.select(self.loose_pieces()),
            Command::ArrangeGrid => self.arrange(Order::Grid, cx),
            Command::ArrangeByShape => self.arrange(Order::Shape, cx),
            Command::ArrangeByColour => {
                self.sorting = Some(Sampling::start(&self.cardboard.picture, cx))
            }
            Command::Rescatter => self.tidy(
                Move::Rescatter { seed: cx.random.random() },
                "There are no loose pieces on the table.",
                cx,
            ),
            Command::ClearFrame => {
                self.tidy(Move::ClearAssemblyArea, "No loose piece lies in the assembly area.", cx)
            }
            Command::FindStrays => self.find_strays(cx),
            Command::ShowMate => self.show_mate(selected[0], cx),
            Command::PlaceOne => self.place_one(cx),
            Command::Solve(scope) => self.start_solving(scope, cx),
            Command::Share(share) => share.hand_over(&self.puzzle, cx),
            Command::Restart => self.popup = Some(Popup::Restart),
            Command::Library => cx.go(Route::JigsawLibrary),
            Command::Keys => self.popup = Some(Popup::Keys),
            tray_command => self.run_for_trays(tray_command, selected, cx),
        }
    }

    fn run_for_trays(&mut self, command: Command, selected: Vec<PieceId>, cx: &mut Context) {
        let near = self.camera.visible().middle();
        match (command, self.tray.shown()) {
            (Command::Trays, Some(_)) => self.tray.show(None, &self.puzzle.table),
            (Command::Trays, None) if self.table().trays().is_empty() => {
                self.add_tray(FIRST_TRAY, cx)
            }
            (Command::Trays, None) => {
                self.tray.show(Some(self.table().trays()[0].id), &self.puzzle.table)
            }
            (Command::ShowTray(tray), _) => self.tray.show(Some(tray), &self.puzzle.table),
            (Command::NewTray, _) => {
                self.popup =
                    Some(Popup::NewTray(format!("Tray {}", self.table().trays().len() + 1)))
            }
            (Command::PutInTray(tray), _) => self.put_in_tray(selected, tray, cx),
            (Command::TakeOut, _) => self.tidy(
                Move::TakeOut { pieces: selected, near },
                "It is on the table already.",
                cx,
            ),
            (Command::RenameTray, Some(tray)) => {
                self.popup = Some(Popup::RenameTray(tray, self.tray_name(tray).to_owned()))
            }
            (Command::FillTray, Some(tray)) => self.put_in_tray(self.loose_pieces(), tray, cx),
            (Command::EmptyTray, Some(tray)) => {
                let pieces = self.table().tray_contents(tray);
                self.tidy(Move::Arrange { pieces, order: Order::Grid }, "The tray is empty.", cx);
            }
            (Command::RemoveTray, Some(tray)) => self.tidy(Move::RemoveTray { tray }, "", cx),
            _ => {}
        }
    }

    pub(super) fn tray_name(&self, tray: TrayId) -> &str {
        self.table().trays().iter().find(|it| it.id == tray).map_or("", |it| &it.name)
    }

    pub(super) fn add_tray(&mut self, name: &str, cx: &mut Context) {
        if self.play(Move::AddTray { name: name.to_owned() }, cx) {
            self.tray.show(self.table().trays().last().map(|tray| tray.id), &self.puzzle.table);
        }
    }

    fn put_in_tray(&mut self, pieces: Vec<PieceId>, tray: TrayId, cx: &mut Context) {
        let count = pieces.len();
        if self.play(Move::PutInTray { pieces, tray }, cx) {
            self.select(Vec::new());
            cx.play(Sound::PutDown);
            cx.announce(format!("{count} put in {}", self.tray_name(tray)));
        }
    }

    /// Those that show on the table.
    pub(super) fn loose_pieces(&self) -> Vec<PieceId> {
        let table = self.table();
        (0..table.cut().count())
            .filter(|piece| table.is_loose(*piece) && table.is_shown(*piece))
            .collect()
    }

    pub(super) fn set_edges_only(&mut self, edges_only: bool) {
        self.puzzle.table.set_edges_only(edges_only);
        self.tray.refresh(&self.puzzle.table);
        self.select(self.selection.pieces().to_vec());
    }

    fn zoom_step(&mut self, factor: f64, now: f64) {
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
            cx.play(Sound::Undo);
            cx.announce(format!("{done}. {}", self.table().score()));
        }
    }

    /// Turns what is held, or else the selection. One group that then fits joins.
    pub(super) fn turn_selection(&mut self, steps: i32, pivot: Option<DVec2>, cx: &mut Context) {
        cx.play(Sound::Turn);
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
            self.select(vec![piece]);
            self.air.flash(vec![piece], crate::ui::theme::RED, &cx.clock);
            cx.play(Sound::Detach);
            cx.announce(format!("Detached. {}", self.table().score()));
        }
    }

    /// Plays a move that lays out many pieces, and keeps them all in view if all were.
    fn tidy(&mut self, action: Move, otherwise: &str, cx: &mut Context) {
        if !self.play(action, cx) {
            return cx.notify(otherwise);
        }
        cx.play(Sound::Slide);
        if self.camera.fitted {
            self.camera.fit(self.table().bounds(), cx.clock.now);
        }
    }

    /// Arranges a selection of several, or else every loose piece, and sorts the open tray.
    fn arrange(&mut self, order: Order, cx: &mut Context) {
        let chosen = self.selection.pieces().to_vec();
        let pieces = if chosen.len() > 1 { chosen } else { self.loose_pieces() };
        self.puzzle.table.begin_step();
        let tray = self.tray.shown().map(|tray| Move::SortTray { tray, order: order.clone() });
        if !tray.is_some_and(|sort| self.play(sort, cx)) || !pieces.is_empty() {
            self.tidy(Move::Arrange { pieces, order }, "They are in that order already.", cx);
        }
        self.puzzle.table.end_step();
    }

    pub(super) fn finish_sorting(&mut self, cx: &mut Context) {
        let Some(sampling) = &self.sorting else { return };
        let Some(colours) = sampling.take() else { return cx.clock.busy() };
        self.sorting = None;
        self.put_back(cx);
        match colours {
            Ok(colours) => self.arrange(Order::Key(colours.sort_keys(self.table().cut())), cx),
            Err(cause) => cx.problem(format!("The colours could not be read: {cause}.")),
        }
    }

    fn find_strays(&mut self, cx: &mut Context) {
        self.set_edges_only(false);
        let Ok(outcome) = self.puzzle.table.play(Move::GatherStrays) else { return };
        let found: Vec<_> = outcome.moved.iter().map(|moved| moved.pieces[0]).collect();
        self.follow(outcome, cx);
        cx.notify(match found.len() {
            0 => "No piece is hidden or far away.".to_owned(),
            count => format!("Found {count}, now selected."),
        });
        self.select(found);
        self.camera.fit(self.table().bounds(), cx.clock.now);
    }
}
