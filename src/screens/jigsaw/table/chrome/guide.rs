//! What tells a newcomer how to play: the first tip, and the lists of keys and gestures.

use glam::vec2;

use crate::rules::jigsaw::{Bounds, Table};
use crate::screens::Context;
use crate::screens::jigsaw::table::tools::JOIN_LESSON;
use crate::screens::jigsaw::table::view::PlayerView;
use crate::ui::{Color, Ui};

pub const KEYS: &[(&str, &str)] = &[
    ("Arrows", "Select the next piece that way"),
    ("N, Shift+N", "Next or previous loose piece"),
    ("S", "Keep the piece in the selection"),
    ("Enter", "Pick up, put down, join"),
    ("Arrows", "Move the held piece"),
    ("Shift+Arrows", "Move it in strides, or pan"),
    ("Esc", "Put it back, or select nothing"),
    ("R, Shift+R", "Turn it on or back"),
    ("D", "Detach it"),
    ("L", "Lock or unlock it"),
    ("C", "Fetch more of its colour"),
    ("M", "Its menu"),
    ("1 to 9", "Put the selection in that tray"),
    ("Ctrl+A", "Select all loose pieces"),
    ("Ctrl+Z, Ctrl+Shift+Z", "Undo, redo"),
    ("+, −, F", "Zoom in, out, or fit all"),
    ("Z", "Zoom to the selection"),
    ("Hold W", "See the whole table"),
    ("O", "Show the overview map"),
    ("B", "Take a break"),
    ("P", "Show the picture"),
    ("Shift+P", "Move or resize the picture"),
    ("E", "Show edge pieces only"),
    ("T", "Show the trays"),
    ("H", "Show a mate for the piece"),
    ("Double click", "Turn a piece"),
    ("Right click, Shift+wheel", "Turn the carried piece"),
    ("Shift+drag", "Detach a piece"),
    ("Ctrl+click", "Add to the selection"),
    ("Drag the table", "Select with a band"),
    ("Wheel, pinch", "Zoom"),
    ("Two-finger swipe", "Pan, on a trackpad"),
    ("Space+drag", "Pan, as the middle button does"),
];

pub const GESTURES: &[(&str, &str)] = &[
    ("Drag", "Move a piece, and join it"),
    ("Tap", "Select a piece"),
    ("Double tap", "Turn it"),
    ("Second finger", "Tap to turn the carried piece"),
    ("Long press", "Open its menu: detach, lock, trays"),
    ("Drag the table", "Look around"),
    ("Pinch", "Zoom the table or the picture"),
    ("Swipe", "Scroll the tray"),
];

/// Lets the table take the keyboard's focus, and says there how to play by keys.
pub fn offer_focus(ui: &mut Ui, view: &PlayerView, ink: Color) {
    let name =
        "Jigsaw table. The arrow keys choose a piece, Enter picks it up, and ? lists the keys.";
    let has_cursor =
        view.shows_cursor && view.selection.lead().is_some() || view.reference.has_keys();
    if ui.play_area(name, view.camera.area()).focused && !has_cursor {
        ui.outline(view.camera.area().inset(3.0, 3.0), 6.0, 2.0, ink);
    }
}

/// In the empty assembly area, where it hides no piece.
pub fn draw_tip(ui: &mut Ui, table: &Table, view: &PlayerView, cx: &Context) {
    let is_under_way =
        table.score().points > 0 || !view.hands.is_empty() || !view.camera.is_fitted();
    if is_under_way || view.is_for_child || cx.has_learned(JOIN_LESSON) {
        return;
    }
    let frame = table.cut().frame();
    let lower_half = Bounds { min: frame.min.with_y(frame.middle().y), ..frame };
    if view.visibility.pieces_in(table, lower_half).next().is_some() {
        return;
    }
    let joining = if view.tray.count() == table.cut().count() {
        "Drag pieces out of the tray. Two that fit join when you let go."
    } else {
        "Drag a piece beside one that it fits, and let go."
    };
    let turning = match (table.rotation(), cx.touch) {
        (false, _) => "",
        (true, true) => " Double-tap a piece to turn it.",
        (true, false) => " Double-click a piece or press R to turn it.",
    };
    let zoom =
        if cx.touch { "Pinch to zoom." } else { "Scroll or pinch to zoom; ? lists the keys." };
    let frame = view.camera.projection().rect(frame);
    let room = frame.centred(frame.size().max(vec2(340.0, 160.0))).intersection(view.camera.area());
    if room.width() >= 200.0 && room.height() >= 120.0 {
        ui.tip(room, &format!("{joining}{turning} {zoom}"));
    }
}
