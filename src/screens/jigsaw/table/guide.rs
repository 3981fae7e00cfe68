//! What tells a newcomer how to play: the first tip, and the lists of keys and gestures.

use glam::vec2;

use super::TableScreen;
use crate::rules::jigsaw::Bounds;
use crate::screens::Context;
use crate::ui::Ui;

pub const JOIN_LESSON: &str = "jigsaw join";

pub const KEYS: &[(&str, &str)] = &[
    ("Arrows", "Select the next piece that way"),
    ("N, Shift+N", "Next or previous loose piece"),
    ("Enter", "Pick up, put down, join"),
    ("Arrows", "Move the held piece"),
    ("Shift+Arrows", "Move it in strides, or pan"),
    ("Esc", "Put it back, or select nothing"),
    ("R, Shift+R", "Turn it on or back"),
    ("D", "Detach it"),
    ("M", "Its menu"),
    ("1 to 9", "Put the selection in that tray"),
    ("Ctrl+A", "Select all loose pieces"),
    ("Ctrl+Z, Ctrl+Shift+Z", "Undo, redo"),
    ("+, −, F", "Zoom in, out, or fit all"),
    ("P", "Show the picture"),
    ("Shift+P", "Move or resize the picture"),
    ("E", "Show edge pieces only"),
    ("T", "Show the trays"),
    ("H", "Show a mate for the piece"),
    ("Double click", "Turn a piece"),
    ("Shift+drag", "Detach a piece"),
    ("Ctrl+click", "Add to the selection"),
    ("Drag the table", "Select with a band"),
    ("Wheel", "Zoom"),
    ("Space+drag", "Pan, as the middle button does"),
];

pub const GESTURES: &[(&str, &str)] = &[
    ("Drag", "Move a piece, and join it"),
    ("Tap", "Select a piece"),
    ("Double tap", "Turn it"),
    ("Long press", "Detach it, or put it in a tray"),
    ("Drag the table", "Look around"),
    ("Pinch", "Zoom the table or the picture"),
    ("Swipe", "Scroll the tray"),
];

impl TableScreen {
    /// In the empty assembly area, where it hides no piece.
    pub(super) fn draw_tip(&self, ui: &mut Ui, cx: &Context) {
        let is_under_way =
            self.table().score().points > 0 || self.hand.is_some() || !self.camera.fitted;
        if is_under_way || cx.has_learned(JOIN_LESSON) {
            return;
        }
        let frame = self.table().cut().frame();
        let lower_half = Bounds { min: frame.min.with_y(frame.middle().y), ..frame };
        if self.table().pieces_in(lower_half).next().is_some() {
            return;
        }
        let joining = if self.tray.count() == self.table().cut().count() {
            "Drag pieces out of the tray. Two that fit join when you let go."
        } else {
            "Drag a piece beside one that it fits, and let go."
        };
        let turning = match (self.table().rotation(), cx.touch) {
            (false, _) => "",
            (true, true) => " Double-tap a piece to turn it.",
            (true, false) => " Double-click a piece or press R to turn it.",
        };
        let zoom = if cx.touch { "Pinch to zoom." } else { "Scroll to zoom; ? lists the keys." };
        let frame = self.camera.view.rect(frame);
        let room =
            frame.centred(frame.size().max(vec2(340.0, 160.0))).intersection(self.camera.area);
        if room.width() >= 200.0 && room.height() >= 120.0 {
            ui.tip(room, &format!("{joining}{turning} {zoom}"));
        }
    }
}
