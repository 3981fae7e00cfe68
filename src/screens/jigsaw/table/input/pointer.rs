//! What the mouse and fingers do on the table.

use glam::{DVec2, Vec2};

use super::dropping::let_go;
use super::edge_scroll::EdgeScroll;
use super::fingers::{FurtherFingers, turn_nearest};
use crate::rules::jigsaw::{Bounds, PieceId, Table};
use crate::save::jigsaw::Puzzle;
use crate::screens::jigsaw::table::tools::carrying::{self, Grip};
use crate::screens::jigsaw::table::tools::{self, Menu, Popup};
use crate::screens::jigsaw::table::view::{Grab, Holder, Momentum, PlayerView};
use crate::screens::{Context, Haptic};
use crate::ui::{Clock, Cursor, Input, Key, Pointer, PointerButton, Rect};

/// A stray double click must not turn a larger group than this.
const LARGEST_TURNED_BY_CLICKS: usize = 20;

/// What the press under way is doing.
#[derive(Default)]
enum Gesture {
    #[default]
    None,
    Holding(Holder),
    Panning,
    /// A finger on the bare table, or any pointer on a locked piece: a pan if it moves.
    TouchingTable(Option<PieceId>),
    /// The click that has put down what an earlier one picked up.
    PuttingDown(PieceId),
    OnMap,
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
    /// The mouse carries with no button down, until its next click.
    carries_by_click: Option<Holder>,
    fingers: FurtherFingers,
    momentum: Momentum,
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
            Input::Press(press) => return self.press(press, puzzle, view, cx),
            Input::Drag { at, by, dragging } => self.drag(at, by, dragging, table, view, cx),
            Input::Release { at, clicks } => self.release(at, clicks, puzzle, view, cx),
            Input::Cancel => {
                self.fingers = FurtherFingers::default();
                self.cancel(view);
            }
            Input::LongPress(at) if self.fingers.is_empty() && !view.is_for_child => {
                self.cancel(view);
                cx.vibrate(Haptic::Light);
                return Some(menu_at(table, view, at, true));
            }
            Input::Hover(at) => self.hover = at,
            Input::Twist(steps) if table.rotation() => tools::turn(puzzle, view, steps, None, cx),
            Input::FurtherFinger(finger) => self.fingers.feed(finger, puzzle, view, cx),
            Input::KeyReleased(Key::Char('w')) => view.camera.end_peek(now),
            Input::Pinch { centre, by, zoom } => pan_and_zoom(view, centre, by, zoom, now),
            Input::Wheel { at, by, .. } if view.layout.tray.contains(at) => {
                view.tray.scroll_by(by.x + by.y);
            }
            Input::Wheel { at, zoom: Some(zoom), .. } => {
                pan_and_zoom(view, at, Vec2::ZERO, zoom, now);
            }
            Input::Wheel { at, by, zoom: None } => pan_and_zoom(view, at, -by, 1.0, now),
            Input::LongPress(_) | Input::Twist(_) | Input::Key(_) | Input::KeyReleased(_) => {}
        }
        None
    }

    pub fn update(&mut self, view: &mut PlayerView, clock: &Clock) {
        self.edge_scroll.update(view, clock);
        if let Some(by) = self.momentum.coast(clock) {
            view.pan(by, clock.now);
        }
        let hand = self.carries_by_click.and_then(|holder| view.hands.get_mut(holder));
        match (hand, self.hover) {
            (Some(hand), Some(at)) => hand.point_at(at),
            (Some(_), None) => {}
            (None, _) => self.carries_by_click = None,
        }
    }

    /// Where the mouse is, if there is one.
    pub fn mouse(&self) -> Option<Vec2> {
        self.hover
    }

    /// The band that is being drawn, on screen.
    pub fn band(&self, view: &PlayerView) -> Option<Rect> {
        let Gesture::Banding { from, to, .. } = self.gesture else { return None };
        Some(Rect::spanning(view.camera.projection().point(from), to))
    }

    /// The piece under a mouse with no button down, and where the mouse is.
    pub fn hovered(&self, table: &Table, view: &PlayerView) -> Option<(PieceId, Vec2)> {
        let is_idle = matches!(self.gesture, Gesture::None) && self.carries_by_click.is_none();
        let at = self.hover.filter(|&at| is_idle && !view.is_covered_at(at))?;
        Some((view.piece_at(table, at, false)?, at))
    }

    pub fn cursor(&self, table: &Table, view: &PlayerView) -> Cursor {
        match self.gesture {
            Gesture::Holding(_) | Gesture::Panning | Gesture::Reference(_) => Cursor::Grabbing,
            _ if self.carries_by_click.is_some() => Cursor::Grabbing,
            Gesture::None if self.hover.is_some_and(|at| view.is_covered_at(at)) => Cursor::Move,
            _ if self.hovered(table, view).is_some_and(|(piece, _)| !table.is_locked(piece)) => {
                Cursor::Grab
            }
            _ => Cursor::Default,
        }
    }

    fn cancel(&mut self, view: &mut PlayerView) {
        view.hands.keep_only(|holder| self.fingers.includes(holder));
        self.gesture = Gesture::None;
    }

    fn press(
        &mut self,
        press: Pointer,
        puzzle: &mut Puzzle,
        view: &mut PlayerView,
        cx: &mut Context,
    ) -> Option<Popup> {
        self.momentum.stop();
        view.shows_cursor = false;
        view.reference.release_keys();
        let carried = self.carries_by_click.and_then(|holder| view.hands.get_mut(holder));
        match (carried, press.button) {
            (Some(_), PointerButton::Secondary) => {
                let steps = if press.modifiers.shift { -1 } else { 1 };
                return self.feed(Input::Twist(steps), puzzle, view, cx);
            }
            (Some(hand), PointerButton::Primary) if !press.modifiers.space => {
                let holder = hand.holder();
                hand.point_at(press.at);
                self.gesture = Gesture::PuttingDown(hand.lead());
                let_go(puzzle, view, holder, press.at, cx);
            }
            (Some(_), _) => self.gesture = Gesture::Panning,
            (None, PointerButton::Secondary) => {
                self.cancel(view);
                return (!view.is_for_child)
                    .then(|| menu_at(puzzle.table(), view, press.at, press.touch));
            }
            (None, _) => {
                self.cancel(view);
                self.gesture = begin(press, puzzle.table(), view, cx);
            }
        }
        None
    }

    /// Keeps what a click took hold of in hand, if the player carries by clicks. Whether it does.
    fn carry_on(
        &mut self,
        holder: Holder,
        at: Vec2,
        clicks: u8,
        view: &mut PlayerView,
        cx: &Context,
    ) -> bool {
        let carries = clicks == 1 && cx.settings.jigsaw.click_to_carry && !cx.touch;
        if carries {
            carrying::lift(view, holder, cx.clock.now);
            self.carries_by_click = Some(holder);
            self.hover = Some(at);
        }
        carries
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
            Gesture::TouchingTable(_) if dragging => {
                view.pan(by, cx.clock.now);
                self.momentum.track(by, cx.clock.now);
            }
            Gesture::OnMap => look_at_map(view, at, cx.clock.now),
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
            Gesture::None
            | Gesture::TouchingTable(_)
            | Gesture::PuttingDown(_)
            | Gesture::InTray { .. } => {}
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
                let has_joined = clicks == 1 && carrying::confirm_join(puzzle, view, piece, cx);
                if has_joined || self.carry_on(holder, at, clicks, view, cx) {
                    return;
                }
                let_go(puzzle, view, holder, at, cx);
                click(puzzle, view, piece, clicks, cx);
            }
            Gesture::InTray { grip: Some(grip), .. } if clicks > 0 => {
                if self.carry_on(grip.holder, at, clicks, view, cx) {
                    carrying::pick_up(puzzle.table(), view, grip, cx);
                } else {
                    click(puzzle, view, grip.piece, clicks, cx);
                }
            }
            Gesture::PuttingDown(piece) if clicks == 2 => click(puzzle, view, piece, clicks, cx),
            Gesture::InTray { .. } => view.tray.let_go(&cx.clock),
            Gesture::Banding { from, adds, .. } => {
                let band = Bounds::between(from, view.camera.projection().table_point(at));
                select_within(puzzle.table(), view, band, adds);
                if clicks == 0 {
                    cx.announce(t!("count-selected", count = view.selection.pieces().len()));
                }
            }
            Gesture::TouchingTable(_) if clicks > 0 && !view.hands.is_empty() => {
                turn_nearest(at, puzzle, view, cx);
            }
            Gesture::TouchingTable(piece) if clicks > 0 => {
                view.select(
                    puzzle.table(),
                    piece.filter(|_| !view.is_for_child).into_iter().collect(),
                );
            }
            Gesture::TouchingTable(_) if cx.touch => self.momentum.let_go(&cx.clock),
            _ => {}
        }
    }
}

fn begin(press: Pointer, table: &Table, view: &mut PlayerView, cx: &mut Context) -> Gesture {
    let Pointer { id, at, button, touch, modifiers, .. } = press;
    if let Some(grab) = view.reference.grab(at) {
        return Gesture::Reference(grab);
    }
    if view.is_covered_at(at) {
        look_at_map(view, at, cx.clock.now);
        return Gesture::OnMap;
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
        Some(piece) if table.is_locked(piece) || view.hands.holds(table, piece) => {
            Gesture::TouchingTable(Some(piece))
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
        None if touch || view.is_for_child => Gesture::TouchingTable(None),
        None => {
            Gesture::Banding { from: on_table, to: at, adds: modifiers.command || modifiers.shift }
        }
    }
}

fn look_at_map(view: &mut PlayerView, at: Vec2, now: f64) {
    if let Some(map) = view.map {
        view.camera.centre_on(map.projection.table_point(at), view.visibility.content(), now);
    }
}

/// The menu of the picture or the piece there, or else the one for sorting.
fn menu_at(table: &Table, view: &mut PlayerView, at: Vec2, touch: bool) -> Popup {
    if view.reference.covers(at) {
        view.reference.choose_spot(at);
        return Popup::Menu(Menu::Spot, Rect::at(at, Vec2::ZERO));
    }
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

fn click(puzzle: &mut Puzzle, view: &mut PlayerView, piece: PieceId, clicks: u8, cx: &mut Context) {
    if clicks > 0 {
        view.select(puzzle.table(), vec![piece]);
    }
    let table = puzzle.table();
    let may_turn = !table.is_locked(piece) && table.group(piece).size() <= LARGEST_TURNED_BY_CLICKS;
    if clicks == 2 && table.rotation() && may_turn {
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
