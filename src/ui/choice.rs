//! Switches and rows of radio buttons.

use glam::vec2;

use super::{Align, Color, Control, Font, Rect, Role, Ui, theme};

impl Ui<'_> {
    /// A row with a label, a line of explanation unless that is empty, and a switch.
    /// Whether it changed.
    #[track_caller]
    pub fn switch(&mut self, rect: Rect, label: &str, detail: &str, on: &mut bool) -> bool {
        let mut control = Control::new(Role::Checkbox, label, rect).checked(*on);
        let mut row = rect.inset(theme::GAP, 0.0);
        let track = row.cut_end(44.0).centred(vec2(44.0, 26.0)).rounded();
        row.cut_end(theme::GAP);
        let detail_width = self.text_width(detail, Font::SMALL);
        if detail_width > row.width() {
            control = control.tooltip(detail);
        }
        let response = self.control(control);
        *on ^= response.activated;
        self.feedback(rect, theme::RADIUS, &response);

        if !detail.is_empty() {
            let height = if detail_width > 1.18 * row.width() { 28.0 } else { 18.0 };
            row = row.centred(vec2(row.width(), 22.0 + height));
            self.text(row.cut_bottom(height), detail, Font::SMALL, theme::MUTED, Align::Start);
        }
        self.text(row, label, Font::BODY, theme::TEXT, Align::Start);
        let (ground, knob, side) = if *on {
            (theme::ACCENT, theme::INK, 9.0)
        } else {
            (Color::hex(0x4a4a4e), theme::MUTED, -9.0)
        };
        self.fill(track, 13.0, ground);
        let place = Rect::around(track.centre() + vec2(side, 0.0), vec2(18.0, 18.0));
        self.disc(track.in_reading_order(place).centre(), 9.0, knob);
        response.activated
    }

    /// One of several, side by side. Whether the choice changed.
    #[track_caller]
    pub fn radios<T: Copy + PartialEq>(
        &mut self,
        rect: Rect,
        name: &str,
        options: &[(T, &str)],
        chosen: &mut T,
    ) -> bool {
        let before = *chosen;
        let rows = ((rect.height() / theme::TARGET) as usize).max(1);
        let in_a_row = options.len().div_ceil(rows).max(1);
        // No cell grows so much that another becomes too small to press.
        let most = rect.width() - theme::TARGET * (in_a_row - 1) as f32;
        let needed = |(_, label): &(T, &str)| {
            (self.text_width(label, Font::CAPTION) + 10.0).min(most).max(theme::TARGET)
        };
        let needed: Vec<_> = options.iter().map(needed).collect();
        let rows = needed.chunks(in_a_row).zip(rect.grid(1, rect.height() / rows as f32, 0.0));
        let cells = rows.flat_map(|(needed, row)| row.columns_for(needed, 0.0));
        self.fill(rect, theme::RADIUS, theme::WELL);
        self.radio_group(rect, name, |ui| {
            for (&(value, label), cell) in options.iter().zip(cells) {
                let on = value == before;
                let response = ui.control(Control::new(Role::Radio, label, cell).checked(on));
                let face = cell.inset(3.0, 3.0).rounded();
                if on {
                    ui.fill(face, 8.0, theme::RAISED);
                    ui.outline(face, 8.0, 1.5, theme::ACCENT);
                }
                ui.feedback(face, 8.0, &response);
                let (font, ink) =
                    if on { (Font::CAPTION, theme::TEXT) } else { (Font::SMALL, theme::MUTED) };
                ui.text(face, label, font, ink, Align::Centre);
                if response.activated {
                    *chosen = value;
                }
            }
        });
        *chosen != before
    }

    /// Gathers the radio buttons that `inside` reports, for screen readers and the arrow keys.
    #[track_caller]
    pub fn radio_group(&mut self, rect: Rect, name: &str, inside: impl FnOnce(&mut Self)) {
        self.container(Control::new(Role::RadioGroup, name, rect), rect.min, inside);
    }

    /// The small title above a group of controls, taken off the top of `area`.
    #[track_caller]
    pub fn caption(&mut self, area: &mut Rect, text: &str) {
        self.label(area.cut_top(theme::CAPTION), text, Font::CAPTION, theme::MUTED, Align::Start);
    }
}
