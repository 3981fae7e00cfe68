//! What tells a newcomer how to play: the first tip, and the lists of keys and gestures.

use glam::vec2;

use crate::rules::jigsaw::{Bounds, Table};
use crate::screens::Context;
use crate::screens::jigsaw::table::tools::JOIN_LESSON;
use crate::screens::jigsaw::table::view::PlayerView;
use crate::ui::{Color, Ui};

pub fn keys() -> Vec<(&'static str, &'static str)> {
    vec![
        (t!("arrows"), t!("select-next-piece-way")),
        (t!("n-shift-n"), t!("next-or-previous-loose")),
        ("S", t!("keep-piece-selection")),
        (t!("key-enter"), t!("pick-up-put-down")),
        (t!("arrows"), t!("move-the-held-piece")),
        (t!("shift-arrows"), t!("move-strides-or-pan")),
        (t!("esc"), t!("put-back-or-select")),
        (t!("r-shift-r"), t!("turn-on-or-back")),
        ("D", t!("detach-it")),
        ("L", t!("lock-or-unlock-it")),
        ("C", t!("fetch-more-colour")),
        ("M", t!("its-menu")),
        (t!("keys-1-to-9"), t!("put-selection-tray")),
        (t!("ctrl-a"), t!("select-all-loose-pieces")),
        (t!("ctrl-z-ctrl-shift"), t!("undo-redo")),
        ("+, −, F", t!("zoom-out-or-fit")),
        ("Z", t!("zoom-to-the-selection")),
        (t!("hold-w"), t!("see-the-whole-table")),
        ("O", t!("show-the-overview-map")),
        ("B", t!("take-a-break")),
        ("P", t!("show-the-picture")),
        (t!("shift-p"), t!("move-or-resize-picture")),
        ("E", t!("show-edge-pieces-only")),
        ("T", t!("show-the-trays")),
        ("H", t!("show-mate-piece")),
        (t!("double-click"), t!("turn-a-piece")),
        (t!("right-click-shift-wheel"), t!("turn-the-carried-piece")),
        (t!("shift-drag"), t!("detach-a-piece")),
        (t!("ctrl-click"), t!("add-to-the-selection")),
        (t!("drag-the-table"), t!("select-with-a-band")),
        (t!("wheel-pinch"), t!("zoom")),
        (t!("two-finger-swipe"), t!("pan-on-a-trackpad")),
        (t!("space-drag"), t!("pan-as-middle-button")),
    ]
}

pub fn gestures() -> Vec<(&'static str, &'static str)> {
    vec![
        (t!("drag"), t!("move-piece-join")),
        (t!("tap"), t!("select-a-piece")),
        (t!("double-tap"), t!("turn-it")),
        (t!("second-finger"), t!("tap-turn-carried-piece")),
        (t!("long-press"), t!("open-its-menu")),
        (t!("drag-the-table"), t!("look-around")),
        (t!("pinch"), t!("zoom-table-or-picture")),
        (t!("swipe"), t!("scroll-the-tray")),
    ]
}

/// Lets the table take the keyboard's focus, and says there how to play by keys.
pub fn offer_focus(ui: &mut Ui, view: &PlayerView, ink: Color) {
    let name = t!("jigsaw-table");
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
        t!("drag-pieces-out-tray")
    } else {
        t!("drag-piece-beside-one")
    };
    let turning = match (table.rotation(), cx.touch) {
        (false, _) => "",
        (true, true) => t!("double-tap-piece-turn"),
        (true, false) => t!("double-click-piece-or"),
    };
    let zoom = if cx.touch { t!("pinch-to-zoom") } else { t!("scroll-or-pinch-zoom") };
    let frame = view.camera.projection().rect(frame);
    let room = frame.centred(frame.size().max(vec2(340.0, 160.0))).intersection(view.camera.area());
    if room.width() >= 200.0 && room.height() >= 120.0 {
        ui.tip(room, &[joining, turning, zoom].join(" ").replace("  ", " "));
    }
}
