//! The editor's top bar: undo, export, solve, test and the menu.

use super::{Editor, Overlay, export};
use crate::rules::history::Way;
use crate::screens::shelf::play::Play;
use crate::screens::{Context, Screen};
use crate::sound::Sound;
use crate::ui::theme::{self, TARGET};
use crate::ui::{Button, MenuChoice, MenuItem, Rect, Shortcut, Ui, icons};

const KEYS: &[(&str, &str)] = &[
    ("Click", "Choose a shelf, or fill a slot"),
    ("Drag", "Move a shelf"),
    ("Arrows", "Choose a slot"),
    ("Space", "Fill or empty the slot"),
    ("Shift+Arrows", "Move the shelf"),
    ("[ and ]", "A nearer or deeper row"),
    ("A", "Add a shelf"),
    ("D", "Duplicate the shelf"),
    ("Delete", "Remove the shelf"),
    ("S", "Solve"),
    ("T", "Test"),
    ("Ctrl+Z", "Undo"),
    ("Ctrl+Shift+Z", "Redo"),
];

type Command = fn(&mut Editor, &mut Context);

impl Editor {
    /// Keeps a button from a level that cannot be played, and says why.
    pub(super) fn needing_a_sound_level<'a>(&self, button: Button<'a>) -> Button<'a> {
        match (self.survey.errors(), self.level().item_count()) {
            (0, 0) => button.disabled(true).tooltip("Place some items first"),
            (0, _) => button,
            _ => button.disabled(true).tooltip("Mend the errors first"),
        }
    }

    pub(super) fn toolbar(&mut self, ui: &mut Ui, cx: &mut Context) {
        let mut row = ui.strip(ui.screen().cut_top(theme::BAR), Rect::cut_bottom);
        let narrow = ui.is_narrow();
        if Button::icon_only(icons::BACK, "Back").show_left(ui, &mut row) {
            self.back(cx);
        }
        let anchor = { row }.cut_right(TARGET);
        if Button::icon_only(icons::MORE, "More").show_right(ui, &mut row) {
            self.overlay = Some(Overlay::Menu(anchor));
        }
        let test = Button::new("Test")
            .icon(icons::PLAY)
            .primary()
            .compact(narrow)
            .key(Shortcut::char('t'));
        if self.needing_a_sound_level(test).show_right(ui, &mut row) {
            let draft = self.draft.clone();
            let (id, level) = (draft.id().to_owned(), draft.level().clone());
            cx.show(Play::testing(id, level, |cx| cx.show(Editor::new(draft))));
        }
        self.solve_button(ui, &mut row, cx);
        let download = Button::new("Export").icon(icons::DOWNLOAD).compact(narrow);
        if (if narrow { download.quiet() } else { download }).show_right(ui, &mut row) {
            export(self.level(), cx);
        }
        let undo_key = Shortcut::char('z').with_command();
        let redo = Button::icon_only(icons::REDO, "Redo").key(undo_key.with_shift());
        let undo = Button::icon_only(icons::UNDO, "Undo").key(undo_key);
        for (way, button, done) in [(Way::Redo, redo, "Redone."), (Way::Undo, undo, "Undone.")] {
            if button.disabled(!self.draft.can_go(way)).show_right(ui, &mut row) {
                self.draft.retrace(way, cx);
                self.level_changed();
                cx.play_sound(Sound::Undo);
                cx.announce(done);
            }
        }
        if !narrow {
            let kept = if self.draft.is_kept() { "Kept in My levels" } else { "Level editor" };
            ui.bar_title(row, &self.level().name, kept);
        }
    }

    pub(super) fn overlays(&mut self, ui: &mut Ui, cx: &mut Context) {
        match self.overlay {
            Some(Overlay::Menu(anchor)) => {
                let items: Vec<MenuItem<Command>> = vec![
                    MenuItem::new(
                        |it, _| it.overlay = Some(Overlay::Keys),
                        icons::KEYBOARD,
                        "Controls",
                    ),
                    MenuItem::new(|_, cx| cx.open_settings(), icons::SETTINGS, "Settings"),
                ];
                let Some(choice) = ui.menu("More", anchor, items) else { return };
                self.overlay = None;
                if let MenuChoice::Item(act) = choice {
                    act(self, cx);
                }
            }
            Some(Overlay::Keys) if ui.key_list("Controls", KEYS) => self.overlay = None,
            _ => {}
        }
    }
}
