//! What the mouse and fingers do on the table.

use glam::{DVec2, Vec2};

use super::TableScreen;
use super::commands::Menu;
use super::popups::Popup;
use super::reference::Grab;
use crate::rules::jigsaw::{Bounds, PieceId};
use crate::screens::{Context, Haptic};
use crate::ui::{Cursor, Input, Pointer, PointerButton, Rect};

/// How far from a piece a press still takes it, in CSS pixels.
const FINGER_SLACK: f64 = 14.0;
const MOUSE_SLACK: f64 = 1.0;
const EDGE_ZONE: f32 = 36.0;
const EDGE_DWELL_SECONDS: f64 = 0.3;
const EDGE_SPEED: f32 = 700.0;

pub enum Gesture {
    None,
    Holding {
        at_edge_since: Option<f64>,
    },
    Panning,
    /// A finger on the bare table: a pan if it moves, and else a tap that selects nothing.
    Sweeping,
    Banding {
        from: DVec2,
        to: Vec2,
        adds: bool,
    },
    /// In the tray, where it is not yet clear whether the press scrolls or takes a piece.
    InTray {
        from: Vec2,
        piece: Option<(PieceId, DVec2)>,
        scrolling: bool,
    },
    Reference(Grab),
}

impl TableScreen {
    pub(super) fn piece_at(&self, at: Vec2, touch: bool) -> Option<PieceId> {
        let view = self.camera.view;
        let slack = if touch { FINGER_SLACK } else { MOUSE_SLACK } / view.scale;
        self.camera
            .area
            .contains(at)
            .then(|| self.table().pick(view.table_point(at), slack))
            .flatten()
    }

    pub(super) fn pointer(&mut self, input: Input, cx: &mut Context) {
        match input {
            Input::Press(press) => {
                self.put_back(cx);
                self.by_keyboard = false;
                self.stop_steering();
                self.gesture = self.press(press, cx);
            }
            Input::Drag { at, by, dragging } => self.drag(at, by, dragging, cx),
            Input::Release { at, clicks } => self.release(at, clicks, cx),
            Input::Cancel => {
                self.put_back(cx);
                self.gesture = Gesture::None;
            }
            Input::LongPress(at) if !matches!(self.gesture, Gesture::Reference(_)) => {
                self.pointer(Input::Cancel, cx);
                cx.vibrate(Haptic::Light);
                self.open_menu_at(at, true);
            }
            Input::Hover(at) => self.hover = at,
            Input::Pinch { centre, by, zoom } => self.zoom_at(centre, zoom, by, cx),
            Input::Wheel { at, by, .. } if self.layout.tray.contains(at) => {
                self.tray.scroll_by(by.x + by.y);
            }
            Input::Wheel { at, zoom: Some(zoom), .. } => self.zoom_at(at, zoom, Vec2::ZERO, cx),
            Input::Wheel { at, by, zoom: None } => self.zoom_at(at, 1.0, -by, cx),
            Input::LongPress(_) | Input::Key(_) => {}
        }
    }

    fn zoom_at(&mut self, at: Vec2, factor: f32, pan: Vec2, cx: &Context) {
        if let Some(reference) = self.reference.as_mut().filter(|it| it.rect().contains(at)) {
            return reference.zoom(at, factor, pan);
        }
        self.camera.pan(pan, cx.clock.now);
        if factor != 1.0 {
            self.camera.zoom(at, factor.into(), self.cache.content(), cx.clock.now);
        }
    }

    /// The menu for the piece there, which becomes the selection unless it is in it already.
    fn open_menu_at(&mut self, at: Vec2, touch: bool) {
        let piece =
            self.tray_piece_at(at).map(|(piece, _)| piece).or_else(|| self.piece_at(at, touch));
        if let Some(piece) = piece {
            let others = self
                .selection
                .pieces()
                .iter()
                .filter(|_| self.selection.holds(self.table(), piece));
            self.select([piece].iter().chain(others).copied().collect());
        }
        let menu = if piece.is_some() { Menu::Piece } else { Menu::Sort };
        self.popup = Some(Popup::Menu(menu, Rect::at(at, Vec2::ZERO)));
    }

    fn press(
        &mut self,
        Pointer { at, button, touch, modifiers, .. }: Pointer,
        cx: &mut Context,
    ) -> Gesture {
        if let Some(grab) = self.reference.as_ref().and_then(|reference| reference.grab(at)) {
            return Gesture::Reference(grab);
        }
        if button == PointerButton::Secondary {
            self.open_menu_at(at, touch);
            return Gesture::None;
        }
        if button == PointerButton::Middle || modifiers.space {
            return Gesture::Panning;
        }
        let in_tray = self.tray_piece_at(at);
        match in_tray.map(|(piece, _)| piece).or_else(|| self.piece_at(at, touch)) {
            Some(piece) if modifiers.command => {
                self.puzzle.table.raise(piece);
                self.select(self.selection.toggled(self.table(), piece));
                Gesture::None
            }
            _ if self.layout.tray.contains(at) => {
                self.tray.scroll_by(0.0);
                Gesture::InTray { from: at, piece: in_tray, scrolling: false }
            }
            Some(piece) => {
                let grip = self.table().pose_of(piece).to_picture(self.camera.view.table_point(at));
                self.take(
                    piece,
                    grip,
                    Some(at),
                    modifiers.shift && !self.table().is_loose(piece),
                    cx,
                );
                Gesture::Holding { at_edge_since: None }
            }
            None if touch => Gesture::Sweeping,
            None => Gesture::Banding {
                from: self.camera.view.table_point(at),
                to: at,
                adds: modifiers.command || modifiers.shift,
            },
        }
    }

    fn drag(&mut self, at: Vec2, by: Vec2, dragging: bool, cx: &mut Context) {
        self.hover = (!cx.touch).then_some(at);
        match &mut self.gesture {
            Gesture::Holding { .. } => {
                self.hand.iter_mut().for_each(|hand| hand.pointer = Some(at));
                if dragging {
                    self.lift(cx);
                }
            }
            Gesture::Panning => self.camera.pan(by, cx.clock.now),
            Gesture::Sweeping if dragging => self.camera.pan(by, cx.clock.now),
            Gesture::Banding { to, .. } => *to = at,
            Gesture::Reference(grab) => self.reference.iter_mut().for_each(|it| it.drag(*grab, by)),
            Gesture::InTray { from, piece, scrolling } if dragging => {
                let (axis, travel) = (self.tray.axis(), at - *from);
                let is_along = travel.dot(axis).abs() > 1.6 * travel.perp_dot(axis).abs();
                let has_left = !self.layout.tray.contains(at);
                *scrolling |= cx.touch && is_along;
                match *piece {
                    Some((piece, grip)) if has_left || !*scrolling => {
                        self.tray.scroll_by(0.0);
                        self.take(piece, grip, Some(at), false, cx);
                        self.gesture = Gesture::Holding { at_edge_since: None };
                    }
                    _ => self.tray.drag(*from, at, by, cx),
                }
            }
            Gesture::None | Gesture::Sweeping | Gesture::InTray { .. } => {}
        }
    }

    fn release(&mut self, at: Vec2, clicks: u8, cx: &mut Context) {
        match std::mem::replace(&mut self.gesture, Gesture::None) {
            Gesture::Holding { .. } => {
                let Some(hand) = &mut self.hand else { return };
                hand.pointer = Some(at);
                let piece = hand.lead;
                if clicks == 1 && self.confirm(piece, cx) {
                    return;
                }
                self.let_go(at, cx);
                self.click(piece, clicks, cx);
            }
            Gesture::InTray { piece: Some((piece, _)), .. } if clicks > 0 => {
                self.click(piece, clicks, cx);
            }
            Gesture::InTray { .. } => self.tray.let_go(&cx.clock),
            Gesture::Banding { from, adds, .. } => {
                let (table, band) =
                    (self.table(), Bounds::between(from, self.camera.view.table_point(at)));
                let caught =
                    table.pieces_in(band).filter(|piece| band.contains(table.centre_of(*piece)));
                self.select(
                    self.selection
                        .pieces()
                        .iter()
                        .copied()
                        .filter(|_| adds)
                        .chain(caught)
                        .collect(),
                );
                if clicks == 0 {
                    cx.announce(format!("{} selected", self.selection.pieces().len()));
                }
            }
            Gesture::Sweeping if clicks > 0 => self.select(Vec::new()),
            Gesture::None | Gesture::Panning | Gesture::Sweeping | Gesture::Reference(_) => {}
        }
    }

    /// Nothing is left under a bar, where it could not be seen or picked up.
    fn let_go(&mut self, at: Vec2, cx: &mut Context) {
        self.track_hand(cx);
        let is_astray = !self.camera.area.contains(at) && !self.layout.tray.contains(at);
        if let Some(hand) = self.hand.as_mut().filter(|hand| is_astray && hand.fit.is_none()) {
            if !self.puzzle.table.is_shown(hand.lead) {
                self.put_back(cx);
                return;
            }
            hand.pointer = Some(
                Rect::around(at, Vec2::splat(EDGE_ZONE)).kept_inside(self.camera.area).centre(),
            );
        }
        self.put_down(cx);
    }

    fn click(&mut self, piece: PieceId, clicks: u8, cx: &mut Context) {
        if clicks > 0 {
            self.select(vec![piece]);
        }
        if clicks == 2 && self.table().rotation() {
            self.turn_selection(1, Some(self.table().centre_of(piece)), cx);
        }
    }

    /// A piece that lingers at the edge scrolls the view, if there is more of the table that way.
    pub(super) fn scroll_at_edge(&mut self, cx: &Context) {
        let (Gesture::Holding { at_edge_since }, Some(hand)) = (&mut self.gesture, &self.hand)
        else {
            return;
        };
        let Some(at) =
            hand.pointer.filter(|at| hand.lifted_at.is_some() && !self.layout.tray.contains(*at))
        else {
            return *at_edge_since = None;
        };
        let (area, content) = (self.camera.area, self.camera.view.rect(self.cache.content()));
        let depth = |inside: Vec2| (1.0 - inside / EDGE_ZONE).clamp(Vec2::ZERO, Vec2::ONE);
        let back = Vec2::select(content.min.cmplt(area.min), depth(at - area.min), Vec2::ZERO);
        let on = Vec2::select(content.max.cmpgt(area.max), depth(area.max - at), Vec2::ZERO);
        if back == on {
            return *at_edge_since = None;
        }
        cx.clock.keep_moving();
        if cx.clock.now >= *at_edge_since.get_or_insert(cx.clock.now) + EDGE_DWELL_SECONDS {
            self.camera.pan((back - on) * EDGE_SPEED * cx.clock.delta.min(0.05), cx.clock.now);
        }
    }

    pub(super) fn cursor(&self) -> Cursor {
        match (&self.gesture, self.hover) {
            (Gesture::Holding { .. } | Gesture::Panning | Gesture::Reference(_), _) => {
                Cursor::Grabbing
            }
            (Gesture::None, Some(at))
                if self.reference.as_ref().is_some_and(|it| it.rect().contains(at)) =>
            {
                Cursor::Move
            }
            (Gesture::None, Some(_)) if self.hovered_piece().is_some() => Cursor::Grab,
            _ => Cursor::Default,
        }
    }

    pub(super) fn hovered_piece(&self) -> Option<PieceId> {
        let at = self
            .hover
            .filter(|at| !self.reference.as_ref().is_some_and(|it| it.rect().contains(*at)))?;
        self.tray_piece_at(at).map(|(piece, _)| piece).or_else(|| self.piece_at(at, false))
    }
}
