//! What the mouse and fingers do on the table.

use glam::{DVec2, Vec2};

use super::edge_scroll::{EDGE_ZONE, EdgeScroll};
use crate::rules::jigsaw::{Bounds, PieceId, Table};
use crate::save::jigsaw::Puzzle;
use crate::screens::jigsaw::table::tools::carrying::{self, Grip};
use crate::screens::jigsaw::table::tools::{self, Menu, Popup};
use crate::screens::jigsaw::table::view::{Grab, Holder, PlayerView};
use crate::screens::{Context, Haptic};
use crate::ui::{Clock, Cursor, Input, Pointer, PointerButton, Rect};

/// What the press under way is doing.
#[derive(Default)]
enum Gesture {
    #[default]
    None,
    Holding(Holder),
    Panning,
    /// A finger on the bare table: a pan if it moves, and else a tap that selects nothing.
    TouchingTable,
    /// Drawing a band around pieces, from a point of the table to one of the screen.
    Banding {
        from: DVec2,
        to: Vec2,
        adds: bool,
    },
    /// In the tray, where it is not yet clear whether the press scrolls or takes a piece.
    InTray {
        from: Vec2,
        grip: Option<Grip>,
        scrolls: bool,
    },
    Reference(Grab),
}

#[derive(Default)]
pub struct PointerInput {
    gesture: Gesture,
    hover: Option<Vec2>,
    edge_scroll: EdgeScroll,
}

impl PointerInput {
    /// Gives the menu that the input opens, if it opens one.
    pub fn feed(
        &mut self,
        input: Input,
        puzzle: &mut Puzzle,
        view: &mut PlayerView,
        cx: &mut Context,
    ) -> Option<Popup> {
        let (table, now) = (puzzle.table(), cx.clock.now);
        match input {
            Input::Press(press) => {
                self.cancel(view);
                view.shows_cursor = false;
                view.reference.release_keys();
                if press.button == PointerButton::Secondary && !view.reference.covers(press.at) {
                    return Some(menu_at(table, view, press.at, press.touch));
                }
                self.gesture = begin(press, table, view, cx);
            }
            Input::Drag { at, by, dragging } => self.drag(at, by, dragging, table, view, cx),
            Input::Release { at, clicks } => self.release(at, clicks, puzzle, view, cx),
            Input::Cancel => self.cancel(view),
            Input::LongPress(at) if !view.reference.covers(at) => {
                self.cancel(view);
                cx.vibrate(Haptic::Light);
                return Some(menu_at(table, view, at, true));
            }
            Input::Hover(at) => self.hover = at,
            Input::Pinch { centre, by, zoom } => pan_and_zoom(view, centre, by, zoom, now),
            Input::Wheel { at, by, .. } if view.layout.tray.contains(at) => {
                view.tray.scroll_by(by.x + by.y);
            }
            Input::Wheel { at, zoom: Some(zoom), .. } => {
                pan_and_zoom(view, at, Vec2::ZERO, zoom, now);
            }
            Input::Wheel { at, by, zoom: None } => pan_and_zoom(view, at, -by, 1.0, now),
            Input::LongPress(_) | Input::Key(_) => {}
        }
        None
    }

    pub fn update(&mut self, view: &mut PlayerView, clock: &Clock) {
        self.edge_scroll.update(view, clock);
    }

    /// The band that is being drawn, on screen.
    pub fn band(&self, view: &PlayerView) -> Option<Rect> {
        let Gesture::Banding { from, to, .. } = self.gesture else { return None };
        Some(Rect::spanning(view.camera.projection().point(from), to))
    }

    /// The piece under a mouse with no button down, and where the mouse is.
    pub fn hovered(&self, table: &Table, view: &PlayerView) -> Option<(PieceId, Vec2)> {
        let is_idle = matches!(self.gesture, Gesture::None);
        let at = self.hover.filter(|&at| is_idle && !view.reference.covers(at))?;
        Some((view.piece_at(table, at, false)?, at))
    }

    pub fn cursor(&self, table: &Table, view: &PlayerView) -> Cursor {
        match self.gesture {
            Gesture::Holding(_) | Gesture::Panning | Gesture::Reference(_) => Cursor::Grabbing,
            Gesture::None if self.hover.is_some_and(|at| view.reference.covers(at)) => Cursor::Move,
            _ if self.hovered(table, view).is_some() => Cursor::Grab,
            _ => Cursor::Default,
        }
    }

    fn cancel(&mut self, view: &mut PlayerView) {
        view.hands.put_back();
        self.gesture = Gesture::None;
    }

    fn drag(
        &mut self,
        at: Vec2,
        by: Vec2,
        dragging: bool,
        table: &Table,
        view: &mut PlayerView,
        cx: &mut Context,
    ) {
        self.hover = (!cx.touch).then_some(at);
        match &mut self.gesture {
            Gesture::Holding(holder) => {
                if let Some(hand) = view.hands.get_mut(*holder) {
                    hand.point_at(at);
                }
                if dragging {
                    carrying::lift(view, *holder, cx.clock.now);
                }
            }
            Gesture::Panning => view.pan(by, cx.clock.now),
            Gesture::TouchingTable if dragging => view.pan(by, cx.clock.now),
            Gesture::Banding { to, .. } => *to = at,
            Gesture::Reference(grab) => view.reference.drag(*grab, by),
            Gesture::InTray { from, grip, scrolls } if dragging => {
                let (axis, travel) = (view.tray.axis(), at - *from);
                let is_along = travel.dot(axis).abs() > 1.6 * travel.perp_dot(axis).abs();
                *scrolls |= cx.touch && is_along;
                match *grip {
                    Some(grip) if !*scrolls || !view.layout.tray.contains(at) => {
                        carrying::pick_up(table, view, Grip { pointer: Some(at), ..grip }, cx);
                        self.gesture = Gesture::Holding(grip.holder);
                    }
                    _ => view.tray.drag(*from, at, by, cx),
                }
            }
            Gesture::None | Gesture::TouchingTable | Gesture::InTray { .. } => {}
        }
    }

    fn release(
        &mut self,
        at: Vec2,
        clicks: u8,
        puzzle: &mut Puzzle,
        view: &mut PlayerView,
        cx: &mut Context,
    ) {
        match std::mem::take(&mut self.gesture) {
            Gesture::Holding(holder) => {
                let Some(hand) = view.hands.get_mut(holder) else { return };
                hand.point_at(at);
                let piece = hand.lead();
                if clicks == 1 && carrying::confirm_join(puzzle, view, piece, cx) {
                    return;
                }
                let_go(puzzle, view, holder, at, cx);
                click(puzzle, view, piece, clicks, cx);
            }
            Gesture::InTray { grip: Some(grip), .. } if clicks > 0 => {
                click(puzzle, view, grip.piece, clicks, cx);
            }
            Gesture::InTray { .. } => view.tray.let_go(&cx.clock),
            Gesture::Banding { from, adds, .. } => {
                let band = Bounds::between(from, view.camera.projection().table_point(at));
                select_within(puzzle.table(), view, band, adds);
                if clicks == 0 {
                    cx.announce(format!("{} selected", view.selection.pieces().len()));
                }
            }
            Gesture::TouchingTable if clicks > 0 => view.selection.clear(),
            Gesture::None | Gesture::Panning | Gesture::TouchingTable | Gesture::Reference(_) => {}
        }
    }
}

fn begin(press: Pointer, table: &Table, view: &mut PlayerView, cx: &mut Context) -> Gesture {
    let Pointer { id, at, button, touch, modifiers, .. } = press;
    if let Some(grab) = view.reference.grab(at) {
        return Gesture::Reference(grab);
    }
    if button == PointerButton::Middle || modifiers.space {
        return Gesture::Panning;
    }
    let holder = Holder::Pointer(id);
    let grip = |(piece, point)| Grip { holder, piece, point, pointer: Some(at) };
    let on_table = view.camera.projection().table_point(at);
    match view.piece_at(table, at, touch) {
        Some(piece) if modifiers.command => {
            view.visibility.raise(table, piece);
            view.selection.toggle(table, view.filter(), piece);
            Gesture::None
        }
        _ if view.layout.tray.contains(at) => {
            view.tray.stop_coasting();
            Gesture::InTray {
                from: at,
                grip: view.tray.piece_at(table, at).map(grip),
                scrolls: false,
            }
        }
        Some(piece) => {
            let grip = grip((piece, table.pose_of(piece).to_picture(on_table)));
            if modifiers.shift && !table.is_loose(piece) {
                carrying::pull_out(table, view, grip, cx);
            } else {
                carrying::pick_up(table, view, grip, cx);
            }
            Gesture::Holding(holder)
        }
        None if touch => Gesture::TouchingTable,
        None => {
            Gesture::Banding { from: on_table, to: at, adds: modifiers.command || modifiers.shift }
        }
    }
}

/// The menu of the piece there, or else the one for sorting.
fn menu_at(table: &Table, view: &mut PlayerView, at: Vec2, touch: bool) -> Popup {
    let piece = view.piece_at(table, at, touch);
    if let Some(piece) = piece {
        view.selection.focus_on(table, view.filter(), piece);
    }
    Popup::Menu(if piece.is_some() { Menu::Piece } else { Menu::Sort }, Rect::at(at, Vec2::ZERO))
}

fn pan_and_zoom(view: &mut PlayerView, at: Vec2, pan: Vec2, factor: f32, now: f64) {
    if view.reference.covers(at) {
        return view.reference.zoom(at, factor, pan);
    }
    view.pan(pan, now);
    if factor != 1.0 {
        view.camera.zoom(at, factor.into(), view.visibility.content(), now);
    }
}

/// Nothing is left under a bar, where it could not be seen or picked up.
fn let_go(puzzle: &mut Puzzle, view: &mut PlayerView, holder: Holder, at: Vec2, cx: &mut Context) {
    carrying::track_hands(puzzle, view, cx);
    let area = view.camera.area();
    let is_astray = !area.contains(at) && !view.layout.tray.contains(at);
    if let Some(hand) = view.hands.get_mut(holder).filter(|hand| is_astray && hand.fit().is_none())
    {
        if puzzle.table().tray_of(hand.lead()).is_some() {
            view.hands.remove(holder);
            return;
        }
        hand.point_at(Rect::around(at, Vec2::splat(EDGE_ZONE)).kept_inside(area).centre());
    }
    carrying::put_down(puzzle, view, holder, cx);
}

fn click(puzzle: &mut Puzzle, view: &mut PlayerView, piece: PieceId, clicks: u8, cx: &mut Context) {
    if clicks > 0 {
        view.select(puzzle.table(), vec![piece]);
    }
    if clicks == 2 && puzzle.table().rotation() {
        let pivot = puzzle.table().centre_of(piece);
        tools::turn(puzzle, view, 1, Some(pivot), cx);
    }
}

fn select_within(table: &Table, view: &mut PlayerView, band: Bounds, adds: bool) {
    let mut pieces = if adds { view.selection.pieces().to_vec() } else { Vec::new() };
    let touched = view.visibility.pieces_in(table, band);
    pieces.extend(touched.filter(|&piece| band.contains(table.centre_of(piece))));
    view.select(table, pieces);
}
