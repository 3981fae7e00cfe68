//! Everything that a button, a menu or a key can ask of the table, with its name, icon and key.

use super::tray_sorting::Trait;
use crate::rules::jigsaw::{Scope, Table, TrayId};
use crate::screens::jigsaw::giving::GiftDialog;
use crate::screens::jigsaw::sharing::Share;
use crate::ui::{Icon, Key, Rect, Shortcut, icons};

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
const MOVE: Icon = Icon::line(
    "M12 3.5v17M3.5 12h17M9.5 6 12 3.5 14.5 6M9.5 18l2.5 2.5 2.5-2.5M6 9.5 3.5 12 6 14.5M18 9.5l2.5 2.5-2.5 2.5",
);
const MAP: Icon = Icon::line("M3.5 5h17v14h-17zM7 11h7v5H7z");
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
    View,
    /// For a spot of the reference picture.
    Spot,
}

/// A menu or dialog over the table.
pub enum Popup {
    /// With what it opens beside.
    Menu(Menu, Rect),
    /// With the name as typed so far.
    NewTray(String),
    RenameTray(TrayId, String),
    Restart,
    Paused,
    Gift(Box<GiftDialog>),
    /// The question before a host leaves the guests.
    Leave,
    Keys,
    Gestures,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Undo,
    Redo,
    Turn,
    TurnBack,
    Detach,
    Lock,
    Pause,
    FullScreen,
    HideTimer,
    Map,
    ZoomToSelection,
    ZoomIn,
    ZoomOut,
    Fit,
    Picture,
    SteerPicture,
    EdgesOnly,
    Trays,
    Open(Menu),
    SelectAll,
    ArrangeGrid,
    ArrangeByColour,
    ArrangeByShape,
    SortIntoTrays(Trait),
    LikePiece,
    LikeSpot,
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
    WideTray,
    FillTray,
    EmptyTray,
    RemoveTray,
    TakeOut,
    Share(Share),
    Give,
    Together,
    Replay,
    ShareFinish,
    Restart,
    NewPuzzle,
    Library,
    Keys,
    Gestures,
}

impl Command {
    /// The name of a command for one tray is left to its menu, which knows the tray's.
    pub fn name_and_icon(self) -> (&'static str, Icon) {
        match self {
            Self::Undo => (t!("undo"), icons::UNDO),
            Self::Redo => (t!("redo"), icons::REDO),
            Self::Turn => (t!("turn"), TURN),
            Self::TurnBack => (t!("turn-the-other-way"), icons::RESTART),
            Self::Detach => (t!("detach"), DETACH),
            Self::Lock => (t!("lock"), icons::LOCK),
            Self::Pause => (t!("pause"), icons::PAUSE),
            Self::FullScreen => (t!("full-screen"), FIT),
            Self::HideTimer => (t!("hide-the-timer"), icons::CLOCK),
            Self::Map => (t!("overview-map"), MAP),
            Self::ZoomToSelection => (t!("zoom-to-the-selection"), SEARCH),
            Self::Open(Menu::View) => (t!("view"), icons::EYE),
            Self::Open(Menu::Spot) => (t!("this-spot"), icons::PICTURE),
            Self::SortIntoTrays(Trait::Colour) => (t!("into-trays-by-colour"), TRAY),
            Self::SortIntoTrays(Trait::Edge) => (t!("into-trays-by-edge"), TRAY),
            Self::SortIntoTrays(Trait::Shape) => (t!("into-trays-by-shape"), TRAY),
            Self::LikePiece | Self::LikeSpot => (t!("more-like-this"), COLOUR),
            Self::WideTray => (t!("open-wide"), FIT),
            Self::ZoomIn => (t!("zoom-in"), icons::PLUS),
            Self::ZoomOut => (t!("zoom-out"), icons::MINUS),
            Self::Fit => (t!("fit-all"), FIT),
            Self::Picture => (t!("picture"), icons::PICTURE),
            Self::SteerPicture => (t!("move-picture-by-keys"), MOVE),
            Self::EdgesOnly => (t!("edge-pieces-only"), EDGES),
            Self::Trays => (t!("trays"), TRAY),
            Self::Open(Menu::Piece) => (t!("piece"), icons::PIECE),
            Self::Open(Menu::Sort) => (t!("sort"), GRID),
            Self::Open(Menu::Help) => (t!("help"), icons::HINT),
            Self::Open(Menu::More) => (t!("more"), icons::MORE),
            Self::Open(Menu::TrayList) => (t!("choose-a-tray"), TRAY),
            Self::Open(Menu::Trays) => (t!("tray-options"), icons::MORE),
            Self::SelectAll => (t!("select-all-loose-pieces"), icons::CHECK),
            Self::ArrangeGrid => (t!("arrange-in-a-grid"), GRID),
            Self::ArrangeByColour => (t!("arrange-by-colour"), COLOUR),
            Self::ArrangeByShape => (t!("arrange-by-shape"), icons::PIECE),
            Self::Rescatter => (t!("scatter-again"), SCATTER),
            Self::ClearFrame => (t!("clear-the-assembly-area"), FIT),
            Self::FindStrays => (t!("find-stray-pieces"), SEARCH),
            Self::ShowMate => (t!("show-a-mate"), icons::EYE),
            Self::PlaceOne => (t!("place-one-piece"), icons::PIECE),
            Self::Solve(Scope::Border) => (t!("solve-the-border"), EDGES),
            Self::Solve(Scope::All) => (t!("solve-it-all"), WAND),
            Self::ShowTray(_) | Self::PutInTray(_) => ("", TRAY),
            Self::NewTray => (t!("new-tray"), icons::PLUS),
            Self::RenameTray => (t!("rename-tray"), icons::EDIT),
            Self::FillTray => (t!("put-all-loose-pieces"), icons::DOWNLOAD),
            Self::EmptyTray => (t!("empty-onto-the-table"), icons::SHARE),
            Self::RemoveTray => (t!("remove-tray"), icons::DELETE),
            Self::TakeOut => (t!("put-on-the-table"), icons::SHARE),
            Self::Share(share) => (share.label(), share.icon()),
            Self::Give => (t!("give-as-a-gift"), icons::GIFT),
            Self::Together => (t!("play-together"), icons::PEOPLE),
            Self::Replay => (t!("replay"), icons::PLAY),
            Self::ShareFinish => (t!("share-the-finish"), icons::SHARE),
            Self::Restart => (t!("restart"), icons::RESTART),
            Self::NewPuzzle => (t!("new-puzzle"), icons::PLUS),
            Self::Library => (t!("my-puzzles"), icons::FOLDER),
            Self::Keys => (t!("keys"), icons::KEYBOARD),
            Self::Gestures => (t!("gestures"), icons::INFO),
        }
    }

    /// What a tool says on its face.
    pub fn short_name(self) -> &'static str {
        match self {
            Self::ZoomIn => t!("in"),
            Self::ZoomOut => t!("out"),
            Self::Fit => t!("fit"),
            Self::EdgesOnly => t!("edges"),
            _ => self.name_and_icon().0,
        }
    }

    /// Any other command first puts back what is held.
    pub fn works_while_carrying(self) -> bool {
        use Command::{Fit, Map, Picture, Turn, TurnBack, ZoomIn, ZoomOut};
        matches!(self, Turn | TurnBack | ZoomIn | ZoomOut | Fit | Map | Picture)
    }

    /// The first key of each command is the one that is shown.
    const KEYS: [(Self, Shortcut); 24] = [
        (Self::Undo, Shortcut::char('z').with_command()),
        (Self::Redo, Shortcut::char('z').with_command().with_shift()),
        (Self::Redo, Shortcut::char('y').with_command()),
        (Self::Turn, Shortcut::char('r')),
        (Self::TurnBack, Shortcut::char('r').with_shift()),
        (Self::Detach, Shortcut::char('d')),
        (Self::Lock, Shortcut::char('l')),
        (Self::Pause, Shortcut::char('b')),
        (Self::Map, Shortcut::char('o')),
        (Self::ZoomToSelection, Shortcut::char('z')),
        (Self::LikePiece, Shortcut::char('c')),
        (Self::ZoomIn, Shortcut::char('+')),
        (Self::ZoomIn, Shortcut::char('=')),
        (Self::ZoomOut, Shortcut::char('-')),
        (Self::Fit, Shortcut::char('f')),
        (Self::Fit, Shortcut::char('0')),
        (Self::Picture, Shortcut::char('p')),
        (Self::SteerPicture, Shortcut::char('p').with_shift()),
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
