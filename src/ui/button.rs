//! Buttons.

use std::fmt::Debug;

use glam::vec2;

use super::{Align, Color, Control, Font, Icon, Rect, Response, Role, Shortcut, Ui, theme};

const ICON: f32 = 22.0;
const PADDING: f32 = 16.0;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Style {
    Plain,
    Quiet,
    Filled(Color),
}

/// Where the icon and the label stand.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Arrangement {
    Centred,
    Leading,
    Stacked,
}

#[derive(Clone, Debug)]
#[must_use = "a button does nothing until it is shown"]
pub struct Button<'a> {
    control: Control,
    label: Option<&'a str>,
    icon: Option<Icon>,
    style: Style,
    arrangement: Arrangement,
}

impl<'a> Button<'a> {
    #[track_caller]
    pub fn new(label: &'a str) -> Self {
        let control = Control::new(Role::Button, label, Rect::default());
        Self {
            control,
            label: Some(label),
            icon: None,
            style: Style::Plain,
            arrangement: Arrangement::Centred,
        }
    }

    /// A quiet button that shows only an icon, and its name in a tooltip.
    #[track_caller]
    pub fn icon_only(icon: Icon, name: &'a str) -> Self {
        Self::new(name).icon(icon).quiet().compact(true)
    }

    pub fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    /// Puts other words than its name on its face.
    pub fn label(self, label: &'a str) -> Self {
        Self { label: Some(label), ..self }
    }

    /// Drops the label in favour of the icon, where room is short.
    pub fn compact(self, compact: bool) -> Self {
        Self { label: self.label.filter(|_| !compact), ..self }
    }

    /// The one action that a screen leads to.
    pub fn primary(self) -> Self {
        self.filled(theme::ACCENT)
    }

    pub fn filled(self, color: Color) -> Self {
        Self { style: Style::Filled(color), ..self }
    }

    /// Has no surface until it is pointed at.
    pub fn quiet(self) -> Self {
        Self { style: Style::Quiet, ..self }
    }

    /// Starts a label at the left, so that a column of buttons lines up.
    pub fn leading(self) -> Self {
        Self { arrangement: Arrangement::Leading, ..self }
    }

    /// Puts a small label under the icon, for a phone's row of tools.
    pub fn stacked(self) -> Self {
        Self { arrangement: Arrangement::Stacked, ..self }
    }

    /// A fuller name for screen readers.
    pub fn named(mut self, name: &str) -> Self {
        name.clone_into(&mut self.control.name);
        self
    }

    pub fn key(mut self, shortcut: Shortcut) -> Self {
        self.control.shortcut = Some(shortcut);
        self
    }

    pub fn tooltip(self, tooltip: &str) -> Self {
        Self { control: self.control.tooltip(tooltip), ..self }
    }

    pub fn disabled(self, disabled: bool) -> Self {
        Self { control: self.control.disabled(disabled), ..self }
    }

    /// Makes it a button that stays pressed.
    pub fn on(self, on: bool) -> Self {
        Self { control: self.control.checked(on), ..self }
    }

    /// See [`Control::id`].
    pub fn id(self, key: impl Debug) -> Self {
        Self { control: self.control.id(key), ..self }
    }

    /// See [`Control::guarded`].
    pub fn guarded(self) -> Self {
        Self { control: self.control.guarded(), ..self }
    }

    pub fn autofocus(self) -> Self {
        Self { control: self.control.autofocus(true), ..self }
    }

    fn content_width(&self, ui: &mut Ui) -> f32 {
        match (self.label, self.icon) {
            (Some(label), Some(_)) => ICON + theme::GAP + ui.text_width(label, Font::STRONG),
            (Some(label), None) => ui.text_width(label, Font::STRONG),
            (None, _) => ICON,
        }
    }

    /// The width at which the button looks right.
    pub fn width(&self, ui: &mut Ui) -> f32 {
        match self.label {
            Some(_) => (self.content_width(ui) + 2.0 * PADDING).max(theme::TARGET),
            None => theme::TARGET,
        }
    }

    /// The least width at which its label is whole, with no icon beside it.
    pub fn least_width(&self, ui: &mut Ui) -> f32 {
        let label = ui.text_width(self.label.unwrap_or_default(), Font::STRONG);
        (label + theme::GAP).max(theme::TARGET)
    }

    /// Where icon and label do not both fit in `width`, keeps the label, or failing that the icon.
    fn fitted(self, ui: &mut Ui, width: f32) -> Self {
        let Some(label) = self.label.filter(|_| self.icon.is_some()) else { return self };
        let room = width - theme::GAP;
        if self.arrangement == Arrangement::Stacked || self.content_width(ui) <= room {
            self
        } else if ui.text_width(label, Font::CAPTION) <= room {
            Self { icon: None, ..self }
        } else {
            self.compact(true)
        }
    }

    /// Takes its room off the start of a row.
    pub fn show_start(self, ui: &mut Ui, row: &mut Rect) -> bool {
        let rect = row.cut_start(self.width(ui));
        row.cut_start(self.spacing());
        self.show(ui, rect.centred(vec2(rect.width(), theme::TARGET)))
    }

    /// Takes its room off the end of a row.
    pub fn show_end(self, ui: &mut Ui, row: &mut Rect) -> bool {
        let rect = row.cut_end(self.width(ui));
        row.cut_end(self.spacing());
        self.show(ui, rect.centred(vec2(rect.width(), theme::TARGET)))
    }

    fn spacing(&self) -> f32 {
        if self.style == Style::Quiet { 0.0 } else { theme::GAP }
    }

    /// Whether it was activated.
    pub fn show(self, ui: &mut Ui, rect: Rect) -> bool {
        let rect = rect.rounded();
        self.fitted(ui, rect.width()).show_as_it_is(ui, rect)
    }

    fn show_as_it_is(self, ui: &mut Ui, rect: Rect) -> bool {
        let mut control = Control { rect, ..self.control.clone() };
        if self.label.is_none() || control.shortcut.is_some() {
            control.tooltip.get_or_insert_with(|| control.name.clone());
        }
        let response = ui.control(control);
        let ink = self.draw_surface(ui, rect, &response);

        let width = self.content_width(ui).min(rect.width() - theme::GAP);
        let sunk = vec2(0.0, f32::from(response.pressed));
        if let (Arrangement::Stacked, Some(icon), Some(label)) =
            (self.arrangement, self.icon, self.label)
        {
            let mut content = rect.centred(vec2(rect.width(), 42.0)).moved(sunk);
            // The icon alone says more than half a word does.
            if ui.fits(label, Font::SMALL, vec2(rect.width(), 18.0)) {
                ui.text(content.cut_bottom(18.0), label, Font::SMALL, ink, Align::Centre);
            }
            ui.icon(icon, content.centre(), ICON, ink);
            return response.activated;
        }
        let mut content = rect.centred(vec2(width, rect.height())).moved(sunk);
        if self.arrangement == Arrangement::Leading && self.label.is_some() {
            let to_start = vec2((rect.min.x + PADDING - content.min.x).min(0.0), 0.0);
            content = rect.in_reading_order(content.moved(to_start));
        }
        if let Some(icon) = self.icon {
            ui.icon(icon, content.cut_start(ICON).centre(), ICON, ink);
            content.cut_start(theme::GAP);
        }
        ui.text(content, self.label.unwrap_or_default(), Font::STRONG, ink, Align::Centre);
        response.activated
    }

    /// Returns the colour for what stands on the surface.
    fn draw_surface(&self, ui: &mut Ui, rect: Rect, response: &Response) -> Color {
        let on = self.control.checked == Some(true);
        let (surface, ink) = match self.style {
            Style::Quiet if self.control.disabled => (Color::CLEAR, theme::DISABLED),
            _ if self.control.disabled => (theme::RAISED.faded(0.6), theme::DISABLED),
            _ if on => (theme::ACCENT.faded(0.16), theme::ACCENT),
            Style::Quiet => (Color::CLEAR, theme::TEXT),
            Style::Plain => (theme::RAISED, theme::TEXT),
            Style::Filled(color) => (color, theme::INK),
        };
        let sheen = if ink == theme::INK { 0.16 } else { 0.0 };
        ui.gradient(rect, theme::RADIUS, surface.mix(Color::WHITE, sheen), surface);
        if on {
            ui.outline(rect, theme::RADIUS, 1.5, theme::ACCENT);
        }
        ui.feedback(rect, theme::RADIUS, response);
        ink
    }
}

impl Ui<'_> {
    /// Shows a button in each of `places`, and returns the value of the one that was activated.
    pub fn choose<'b, T>(
        &mut self,
        choices: impl IntoIterator<Item = (Button<'b>, T)>,
        places: impl Iterator<Item = Rect>,
    ) -> Option<T> {
        let mut chosen = None;
        for ((button, value), place) in choices.into_iter().zip(places) {
            if button.show(self, place) {
                chosen = Some(value);
            }
        }
        chosen
    }
}
