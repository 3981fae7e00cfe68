//! The buttons that add, duplicate and remove a shelf.

use super::draft::Draft;
use super::edits::{add_shelf, empty_shelf};
use super::selection::Selection;
use crate::rules::shelf::Shelf;
use crate::screens::Context;
use crate::ui::{Button, Icon, Key, Rect, Shortcut, Ui, icons};

const COPY: Icon = Icon::line(
    "M10.5 8.5h7a2 2 0 0 1 2 2v7a2 2 0 0 1-2 2h-7a2 2 0 0 1-2-2v-7a2 2 0 0 1 2-2zM4.5 14.5v-8a2 2 0 0 1 2-2h8",
);
/// A narrower row shows "Add shelf" as an icon.
const ROOMY: f32 = 600.0;

/// Takes their room off the left of `row`.
pub fn show(
    ui: &mut Ui,
    row: &mut Rect,
    draft: &mut Draft,
    selection: &mut Selection,
    cx: &mut Context,
) {
    let add_button = Button::new(t!("add-shelf")).icon(icons::PLUS).key(Shortcut::char('a'));
    let add_button =
        if row.width() < ROOMY { add_button.compact(true).quiet() } else { add_button };
    if add_button.show_start(ui, row) {
        add(empty_shelf(draft.level()), draft, selection, cx);
    }
    let chosen = selection.shelf(draft.level());
    let duplicate = Button::icon_only(COPY, t!("duplicate-shelf")).key(Shortcut::char('d'));
    if duplicate.disabled(chosen.is_none()).show_start(ui, row)
        && let Some(index) = chosen
    {
        add(draft.level().shelves[index].clone(), draft, selection, cx);
    }
    let delete =
        Button::icon_only(icons::DELETE, t!("remove-shelf")).key(Shortcut::plain(Key::Delete));
    if delete.guarded().disabled(chosen.is_none()).show_start(ui, row)
        && let Some(index) = chosen
    {
        remove(index, draft, cx);
    }
}

fn add(shelf: Shelf, draft: &mut Draft, selection: &mut Selection, cx: &mut Context) {
    let index = draft.level().shelves.len();
    if draft.edit(cx, |level| add_shelf(level, shelf)) {
        selection.choose_shelf(index);
        cx.announce(t!("shelf-number-is-chosen", number = index + 1));
    }
}

fn remove(index: usize, draft: &mut Draft, cx: &mut Context) {
    let items = draft.level().shelves[index].items.len();
    draft.edit(cx, |level| drop(level.shelves.remove(index)));
    let shelf = index + 1;
    match items {
        0 => cx.announce(t!("shelf-shelf-removed", shelf)),
        _ => cx.notify(t!("shelf-shelf-removed-items", shelf, items)),
    }
}
