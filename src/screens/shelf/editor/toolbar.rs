//! The editor's top bar: undo, export, solve, test and the menu.

use glam::vec2;

use super::draft::Draft;
use super::export::export;
use super::solving::Solving;
use crate::language;
use crate::rules::history::Way;
use crate::screens::Context;
use crate::sound::Sound;
use crate::ui::theme::{GAP, TARGET};
use crate::ui::{Button, MenuChoice, MenuItem, Rect, Shortcut, Ui, icons};

fn keys() -> Vec<(&'static str, &'static str)> {
    vec![
        (t!("click"), t!("choose-shelf-or-fill")),
        (t!("drag"), t!("move-shelf-or-view")),
        (t!("arrows"), t!("choose-a-slot")),
        (t!("key-space"), t!("fill-or-empty-slot")),
        (t!("shift-arrows"), t!("move-the-shelf")),
        (t!("and"), t!("nearer-or-deeper-row")),
        (t!("and-text"), t!("zoom")),
        ("A", t!("add-a-shelf")),
        ("D", t!("duplicate-the-shelf")),
        (t!("key-delete"), t!("remove-the-shelf")),
        ("S", t!("solve")),
        ("T", t!("test")),
        (t!("ctrl-z"), t!("undo")),
        (t!("ctrl-shift-z"), t!("redo")),
    ]
}

/// A narrower bar has no title, and its buttons share it evenly.
const ROOMY: f32 = 640.0;
const BUTTONS: usize = 7;
/// Holds "Solve" and "Stop" alike, so that nothing shifts when one becomes the other.
const SOLVE_WIDTH: f32 = 72.0;

/// A way out of the editor.
pub enum Leave {
    Back,
    Test,
}

#[derive(Clone, Copy)]
enum Overlay {
    /// Below the button that opened it.
    Menu(Rect),
    Keys,
}

#[derive(Clone, Copy)]
enum MenuCommand {
    Controls,
    Settings,
}

/// Hands out the bar's room, from left to right.
struct Cells {
    row: Rect,
    /// The width of every cell, in a narrow bar.
    even_width: Option<f32>,
}

impl Cells {
    fn next(&mut self, width: f32) -> Rect {
        let cell = self.row.cut_start(self.even_width.unwrap_or(width));
        cell.centred(vec2(cell.width(), TARGET))
    }

    /// A button with a label, which a narrow bar sets under its icon.
    fn labelled(&mut self, ui: &mut Ui, button: Button, width: f32) -> bool {
        if self.even_width.is_some() {
            return button.stacked().quiet().show(ui, self.next(width));
        }
        let cell = self.next(width + GAP);
        button.show(ui, cell.inset(GAP / 2.0, 0.0))
    }
}

#[derive(Default)]
pub struct Toolbar {
    overlay: Option<Overlay>,
}

impl Toolbar {
    pub fn view(
        &mut self,
        ui: &mut Ui,
        bar: Rect,
        draft: &mut Draft,
        solving: &mut Solving,
        cx: &mut Context,
    ) -> Option<Leave> {
        let roomy = bar.width() >= ROOMY;
        let row = ui.strip(bar, Rect::cut_bottom).inset(if roomy { 0.0 } else { -GAP / 2.0 }, 0.0);
        let mut cells = Cells { row, even_width: (!roomy).then(|| row.width() / BUTTONS as f32) };
        let download = Button::new(t!("export")).icon(icons::DOWNLOAD);
        let test = Button::new(t!("test")).icon(icons::PLAY).primary().key(Shortcut::char('t'));
        let (export_width, test_width) = (download.width(ui), test.width(ui));

        let back = Button::icon_only(icons::BACK, t!("back")).show(ui, cells.next(TARGET));
        if roomy {
            let buttons = 3.0 * (TARGET + GAP) + export_width + SOLVE_WIDTH + test_width;
            let title = cells.row.cut_start(cells.row.width() - buttons);
            let state = if draft.is_saved() { t!("kept-in-my-levels") } else { t!("level-editor") };
            ui.bar_title(title, &language::name(&draft.level().name), state);
        }
        undo_and_redo(ui, &mut cells, draft, cx);
        if cells.labelled(ui, download, export_width) {
            export(draft.level(), draft.has_stale_stars(), cx);
        }
        solve_or_stop(ui, &mut cells, draft, solving, cx);
        let test = cells.labelled(ui, if_playable(test, draft), test_width);
        let more = cells.next(TARGET);
        if Button::icon_only(icons::MORE, t!("more")).show(ui, more) {
            self.overlay = Some(Overlay::Menu(more));
        }
        back.then_some(Leave::Back).or(test.then_some(Leave::Test))
    }

    /// The menu or the list of keys, over everything else.
    pub fn overlay(&mut self, ui: &mut Ui, cx: &mut Context) {
        match self.overlay {
            Some(Overlay::Menu(anchor)) => {
                let items = vec![
                    MenuItem::new(MenuCommand::Controls, icons::KEYBOARD, t!("controls")),
                    MenuItem::new(MenuCommand::Settings, icons::SETTINGS, t!("settings")),
                ];
                let Some(choice) = ui.menu(t!("more"), anchor, items) else { return };
                self.overlay = None;
                match choice {
                    MenuChoice::Item(MenuCommand::Controls) => self.overlay = Some(Overlay::Keys),
                    MenuChoice::Item(MenuCommand::Settings) => cx.open_settings(),
                    MenuChoice::Dismissed => {}
                }
            }
            Some(Overlay::Keys) if ui.key_list(t!("controls"), &keys()) => self.overlay = None,
            _ => {}
        }
    }
}

fn undo_and_redo(ui: &mut Ui, cells: &mut Cells, draft: &mut Draft, cx: &mut Context) {
    let key = Shortcut::char('z').with_command();
    let undo = Button::icon_only(icons::UNDO, t!("undo")).key(key);
    let redo = Button::icon_only(icons::REDO, t!("redo")).key(key.with_shift());
    for (way, button, done) in
        [(Way::Undo, undo, t!("undone-text")), (Way::Redo, redo, t!("redone-text"))]
    {
        if button.disabled(!draft.can_go(way)).show(ui, cells.next(TARGET)) {
            draft.go(way, cx);
            cx.play_sound(Sound::Undo);
            cx.announce(done);
        }
    }
}

fn solve_or_stop(
    ui: &mut Ui,
    cells: &mut Cells,
    draft: &mut Draft,
    solving: &mut Solving,
    cx: &mut Context,
) {
    let running = solving.solver(draft).is_some();
    let (label, icon) =
        if running { (t!("stop"), icons::CLOSE) } else { (t!("solve"), icons::HINT) };
    let mut button =
        Button::new(label).key(Shortcut::char('s')).tooltip(t!("set-stars-from-shortest"));
    if cells.even_width.is_some() {
        button = button.icon(icon);
    }
    if running {
        // Or a double click would stop the search that it started.
        button = button.guarded();
    }
    if !cells.labelled(ui, if_playable(button, draft), SOLVE_WIDTH) {
        return;
    }
    if running {
        solving.stop(draft, cx);
    } else {
        solving.start(draft, cx);
    }
}

/// Disables a button for a level that cannot be played, and says why.
fn if_playable<'a>(button: Button<'a>, draft: &Draft) -> Button<'a> {
    match (draft.review().errors(), draft.level().item_count()) {
        (0, 0) => button.disabled(true).tooltip(t!("place-some-items-first")),
        (0, _) => button,
        _ => button.disabled(true).tooltip(t!("mend-the-errors-first")),
    }
}
