//! The button of a command, as the bars and the tray show it.

use glam::vec2;

use crate::save::jigsaw::Puzzle;
use crate::screens::jigsaw::table::tools::{Command, is_on, why_unavailable};
use crate::screens::jigsaw::table::view::PlayerView;
use crate::ui::theme::TARGET;
use crate::ui::{Button, Font, Rect, Ui};

const STACKED_HEIGHT: f32 = 50.0;

/// A command, and the control beside which its menu would open.
#[derive(Clone, Copy)]
pub struct Chosen {
    pub command: Command,
    pub anchor: Rect,
}

/// Where a tool's name goes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Label {
    InTooltip,
    Beside,
    /// For fingers, which get no tooltip.
    Beneath,
}

pub struct ToolButton {
    command: Command,
    label: Label,
    button: Button<'static>,
}

impl ToolButton {
    pub fn new(command: Command, label: Label, puzzle: &Puzzle, view: &PlayerView) -> Self {
        let (name, icon) = command.name_and_icon();
        let mut button =
            Button::new(name).id(command).icon(icon).quiet().label(command.short_name());
        button = match label {
            Label::InTooltip => button.compact(true),
            Label::Beside => button,
            Label::Beneath => button.stacked(),
        };
        if let Some(key) = command.shortcut() {
            button = button.key(key);
        }
        if let Some(on) = is_on(command, view) {
            button = button.on(on);
        }
        if let Some(reason) = why_unavailable(command, puzzle, view) {
            button = button.disabled(true).tooltip(&t!("labelled", label = name, value = reason));
        }
        Self { command, label, button }
    }

    pub fn width(&self, ui: &mut Ui) -> f32 {
        if self.label == Label::Beneath {
            (ui.text_width(self.command.short_name(), Font::SMALL) + 10.0).max(TARGET)
        } else {
            self.button.width(ui)
        }
    }

    /// Shows it in the middle of `cell`.
    pub fn show(self, ui: &mut Ui, cell: Rect) -> Option<Chosen> {
        let height = if self.label == Label::Beneath { STACKED_HEIGHT } else { TARGET };
        let anchor = cell.centred(vec2(cell.width().max(TARGET), height));
        self.button.show(ui, anchor).then_some(Chosen { command: self.command, anchor })
    }
}
