//! Dialogs. While one is open, nothing beneath it is a control.

use glam::{Vec2, vec2};

use super::motion::ease_out;
use super::{Align, Button, Color, Control, Font, Key, Rect, Role, Shortcut, Ui, icons, theme};

const PADDING: f32 = 20.0;
/// How far a list reaches beyond its content at the sides, for the scroll bar.
const SIDE_ROOM: f32 = 12.0;
/// How far it reaches above and below, for the focus ring.
const RING_ROOM: f32 = 4.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Yes,
    No,
}

impl Ui<'_> {
    /// Takes away the controls so far. Returns how far the new layer has come in, from 0 to 1,
    /// and whether the player dismissed it with Escape or a press outside.
    #[track_caller]
    pub(super) fn begin_modal(&mut self, name: &str, shade: f32) -> (f32, bool) {
        for control in std::mem::take(&mut self.output.controls) {
            // A field's text belongs to its element, which is about to go.
            if let (Role::TextBox | Role::SpinButton, Some(value)) = (control.role, &control.value)
            {
                self.text(
                    control.rect.inset(12.0, 0.0),
                    value,
                    Font::BODY,
                    theme::TEXT,
                    Align::Start,
                );
            }
        }
        self.output.modal = true;
        self.output.cursor = super::Cursor::Default;
        self.focus_ring = None;
        self.fill(self.screen, 0.0, Color::BLACK.faded(shade));

        let shortcut = Some(Shortcut::plain(Key::Escape));
        let backdrop = Control { shortcut, ..Control::new(Role::Backdrop, name, self.screen) };
        let response = self.control(backdrop);
        let since = *self.memory.opened.entry(response.id).or_insert(self.clock.now);
        (ease_out(self.clock.progress(since, 0.14)), response.activated)
    }

    /// The width of the body of a dialog that would like it `width` wide.
    pub fn dialog_width(&self, width: f32) -> f32 {
        width.min(self.screen.width() - 2.0 * (PADDING + theme::GAP)).max(0.0)
    }

    /// A titled dialog with a body of `size`, which scrolls where the window is too short for it.
    /// Whether the player dismissed it.
    #[track_caller]
    pub fn dialog(&mut self, title: &str, size: Vec2, body: impl FnOnce(&mut Self, Rect)) -> bool {
        self.list_dialog(title, size, |ui, shown| {
            // The list is there even when all fits, so that a field keeps its element, and the
            // text typed into it, when a phone's keyboard shortens the window.
            let (list, height) = (shown.inset(-SIDE_ROOM, -RING_ROOM), size.y + 2.0 * RING_ROOM);
            ui.scroll(title, list, [height, 0.0], |ui, content| {
                body(ui, content.inset(SIDE_ROOM, RING_ROOM));
            });
        })
    }

    /// A dialog whose body does its own scrolling, and so gets as much of `size` as fits.
    #[track_caller]
    pub fn list_dialog(
        &mut self,
        title: &str,
        size: Vec2,
        body: impl FnOnce(&mut Self, Rect),
    ) -> bool {
        self.paged_dialog(title, size, size.y, body)
    }

    /// A [`Self::list_dialog`] whose top edge stays where its `tallest` page has it.
    #[track_caller]
    pub fn paged_dialog(
        &mut self,
        title: &str,
        size: Vec2,
        tallest: f32,
        body: impl FnOnce(&mut Self, Rect),
    ) -> bool {
        let (arrived, dismissed) = self.begin_modal(title, 0.6);
        let (header, footer) = if self.is_short() { (52.0, 12.0) } else { (60.0, PADDING) };
        let frame = vec2(2.0 * PADDING, header + footer);
        let room = self.screen.inset(theme::GAP, theme::GAP);
        let mut place = room.centred((vec2(size.x, tallest) + frame).min(room.size()));
        let rest = place.cut_top(size.y + frame.y);
        let card = rest.moved(vec2(0.0, 8.0 * (1.0 - arrived))).rounded();
        self.card(card, theme::CARD_RADIUS);
        self.container(Control::new(Role::Dialog, title, card), card.min, |ui| {
            let mut inside = card;
            let mut header = inside.cut_top(header).inset(theme::GAP, 0.0);
            header.cut_start(PADDING - theme::GAP);
            let corner = header.cut_end(theme::TARGET).centred(Vec2::splat(theme::TARGET));
            ui.heading(header, title, Font::TITLE, Align::Start);
            inside.cut_bottom(footer);
            body(ui, inside.inset(PADDING, 0.0));
            Button::icon_only(icons::CLOSE, t!("close")).show(ui, corner) || dismissed
        })
    }

    /// Asks a question whose safe answer is `no`, which has the focus. `yes` is guarded against
    /// stray taps. A long text scrolls above the answers.
    #[track_caller]
    pub fn confirm(&mut self, title: &str, text: &str, no: &str, yes: Button) -> Option<Answer> {
        let width = self.dialog_width(360.0);
        let text_height = self.paragraph_height(text, Font::BODY, width);
        let size = vec2(width, text_height + PADDING + theme::TARGET);
        let mut answer = None;
        let dismissed = self.list_dialog(title, size, |ui, mut body| {
            let row = body.cut_bottom(theme::TARGET);
            body.cut_bottom(theme::GAP);
            ui.scroll_if_needed(title, body, text_height, |ui, mut area| {
                ui.paragraph(&mut area, text, Font::BODY, theme::MUTED);
            });
            answer = ui.answers(row, Button::new(no).autofocus(), yes.guarded());
        });
        answer.or(dismissed.then_some(Answer::No))
    }

    fn answers(&mut self, row: Rect, no: Button, yes: Button) -> Option<Answer> {
        let needed = [no.least_width(self), yes.least_width(self)];
        let places = row.columns_for(&needed, theme::GAP);
        self.choose([(no, Answer::No), (yes, Answer::Yes)], places.into_iter())
    }

    /// Asks for a name, which is kept in `name` as it is committed.
    #[track_caller]
    pub fn ask_name(&mut self, title: &str, name: &mut String) -> Option<Answer> {
        let size = vec2(self.dialog_width(360.0), 2.0 * theme::TARGET + PADDING + 4.0);
        let mut answer = None;
        let dismissed = self.dialog(title, size, |ui, mut body| {
            body.cut_top(4.0);
            let typed = ui.text_field(body.cut_top(theme::TARGET), t!("name"), name, true);
            if let Some(typed) = typed.filter(|typed| !typed.is_empty()) {
                *name = typed;
            }
            let save = Button::new(t!("save")).primary().key(Shortcut::plain(Key::Enter));
            answer = ui.answers(body.cut_bottom(theme::TARGET), Button::new(t!("cancel")), save);
        });
        answer.or(dismissed.then_some(Answer::No))
    }

    /// Lists what each key or gesture does. Whether the player dismissed the list.
    #[track_caller]
    pub fn key_list(&mut self, title: &str, keys: &[(&str, &str)]) -> bool {
        const ROW: f32 = 32.0;
        let is_long = keys.len() > if self.is_short() { 8 } else { 12 };
        let columns = if self.screen.width() >= 800.0 && is_long { 2 } else { 1 };
        let rows = keys.len().div_ceil(columns);
        let size = vec2(self.dialog_width(420.0 * columns as f32), rows as f32 * ROW);
        self.list_dialog(title, size, |ui, body| {
            ui.scroll(title, body.inset(-SIDE_ROOM, 0.0), [size.y, 0.0], |ui, content| {
                let content = content.inset(SIDE_ROOM, 0.0);
                for (keys, column) in keys.chunks(rows.max(1)).zip(content.columns(columns, 32.0)) {
                    for ((key, does), mut row) in keys.iter().zip(column.grid(1, ROW, 0.0)) {
                        let width = ui.text_width(key, Font::CAPTION) + 16.0;
                        let cap = row.cut_end(width.min(0.6 * row.width()));
                        ui.two_line_label(row, does, theme::TEXT);
                        let spare = if width > cap.width() + 0.5 { 1.0 } else { 4.0 };
                        ui.fill(cap.inset(0.0, spare), 6.0, theme::RAISED);
                        ui.label(cap, key, Font::CAPTION, theme::TEXT, Align::Centre);
                    }
                }
            });
        })
    }
}
