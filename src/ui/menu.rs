//! Pop-up menus.

use glam::{Vec2, vec2};

use super::{Align, Control, Font, Icon, Rect, Role, Shortcut, Ui, icons, theme};

const PADDING: f32 = 6.0;

#[derive(Clone, Debug)]
pub struct MenuItem<T> {
    value: T,
    icon: Icon,
    control: Control,
}

impl<T> MenuItem<T> {
    #[track_caller]
    pub fn new(value: T, icon: Icon, label: &str) -> Self {
        Self { value, icon, control: Control::new(Role::MenuItem, label, Rect::default()) }
    }

    pub fn key(mut self, shortcut: Option<Shortcut>) -> Self {
        self.control.shortcut = shortcut;
        self
    }

    pub fn disabled(self, disabled: bool) -> Self {
        Self { control: self.control.disabled(disabled), ..self }
    }

    /// See [`Control::guarded`].
    pub fn guarded(self, guarded: bool) -> Self {
        Self { control: Control { guarded, ..self.control }, ..self }
    }

    pub fn checked(self, checked: bool) -> Self {
        let control = Control { role: Role::MenuItemCheckbox, ..self.control };
        Self { control: control.checked(checked), ..self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MenuChoice<T> {
    Item(T),
    Dismissed,
}

impl Ui<'_> {
    /// A menu that opens below `anchor`, or above it where there is more room.
    #[track_caller]
    pub fn menu<T>(
        &mut self,
        name: &str,
        anchor: Rect,
        items: Vec<MenuItem<T>>,
    ) -> Option<MenuChoice<T>> {
        let (_, dismissed) = self.begin_modal(name, 0.0);
        let mut choice = dismissed.then_some(MenuChoice::Dismissed);
        let width = items.iter().map(|item| self.item_width(item)).fold(200.0, f32::max);
        let height = items.len() as f32 * theme::TARGET;
        let room = self.screen.inset(theme::GAP, theme::GAP);
        let size = (vec2(width, height) + 2.0 * PADDING).min(room.size());
        let fits_below = anchor.max.y + 4.0 + size.y <= room.max.y;
        let above = !fits_below && anchor.min.y - 4.0 - size.y >= room.min.y;
        let top = if above { anchor.min.y - 4.0 - size.y } else { anchor.max.y + 4.0 };
        let card = Rect::at(vec2(anchor.min.x, top), size).kept_inside(room).rounded();
        self.card(card, 14.0);
        self.scroll(name, card, [height + 2.0 * PADDING, 0.0], |ui, content| {
            let list = content.inset(PADDING, PADDING);
            ui.container(Control::new(Role::Menu, name, list), list.min, |ui| {
                for (item, row) in items.into_iter().zip(list.grid(1, theme::TARGET, 0.0)) {
                    // In a short window the menu covers its own button, which may be tapped twice.
                    let guarded = item.control.guarded || row.meets(anchor);
                    let item = item.guarded(guarded);
                    if ui.menu_row(&item, row) {
                        choice = Some(MenuChoice::Item(item.value));
                    }
                }
            });
        });
        choice
    }

    fn item_width<T>(&mut self, item: &MenuItem<T>) -> f32 {
        let key = item.control.shortcut.map(Shortcut::label).unwrap_or_default();
        self.text_width(&item.control.name, Font::BODY) + self.text_width(&key, Font::SMALL) + 104.0
    }

    fn menu_row<T>(&mut self, item: &MenuItem<T>, rect: Rect) -> bool {
        let control = &item.control;
        let response = self.control(Control { rect, ..control.clone() }.radius(8.0));
        self.feedback(rect, 8.0, &response);
        let (ink, faint) = if control.disabled {
            (theme::DISABLED, theme::DISABLED)
        } else {
            (theme::TEXT, theme::MUTED)
        };
        let mut row = rect.inset(10.0, 0.0);
        self.icon(item.icon, row.cut_start(20.0).centre(), 20.0, faint);
        row.cut_start(12.0);
        if control.checked == Some(true) {
            let corner = row.cut_end(28.0).centre() + Vec2::X * 4.0;
            self.icon(icons::CHECK, corner, 20.0, theme::ACCENT);
        }
        if let Some(key) = control.shortcut.filter(|_| !self.is_narrow()) {
            self.text(row, &key.label(), Font::SMALL, faint, Align::End);
        }
        self.text(row, &control.name, Font::BODY, ink, Align::Start);
        response.activated
    }
}
