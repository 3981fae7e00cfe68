//! The bars of tools, with the score and the time.

use glam::vec2;

use super::TableScreen;
use super::commands::Command::{
    self, EdgesOnly, Fit, Open, Picture, Redo, Trays, Turn, Undo, ZoomIn, ZoomOut,
};
use super::commands::Menu;
use super::popups::Popup;
use crate::screens::Context;
use crate::ui::motion::format_time;
use crate::ui::theme::{self, BAR, GAP, TARGET};
use crate::ui::{Align, Button, Font, Rect, Ui};

/// From this width on, there is room for the zoom buttons and for lines between the groups.
const ROOMY_WIDTH: f32 = 1000.0;
/// From this width on, the busiest tools show their names.
const LABELS_WIDTH: f32 = 1240.0;
const DIVIDER: f32 = 17.0;
const STACKED_HEIGHT: f32 = 50.0;

/// Where a tool's name goes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Label {
    InTooltip,
    Beside,
    /// For fingers, which get no tooltip.
    Beneath,
}

impl TableScreen {
    pub(super) fn show_bars(&mut self, ui: &mut Ui, cx: &mut Context) {
        let mut row = cx.top_bar(ui).row;
        let width = ui.screen().width();
        let groups = [
            &[Undo, Redo][..],
            &[Turn],
            if width >= ROOMY_WIDTH { &[ZoomOut, ZoomIn, Fit] } else { &[Fit] },
            &[Picture, EdgesOnly, Trays],
            &[Open(Menu::Sort), Open(Menu::Help), Open(Menu::More)],
        ];
        if self.layout.tools.is_empty() {
            let touch = cx.touch;
            self.top_tools(ui, cx, &mut row, &groups, |command| match command {
                _ if touch => Label::Beneath,
                Turn | Picture | EdgesOnly | Trays | Open(Menu::Sort | Menu::Help)
                    if width >= LABELS_WIDTH =>
                {
                    Label::Beside
                }
                _ => Label::InTooltip,
            });
        } else {
            self.top_tools(ui, cx, &mut row, &groups[..1], |_| Label::InTooltip);
            self.bottom_tools(ui, cx, &groups[1..].concat());
        }
        self.show_progress(ui, row);
    }

    fn show_progress(&self, ui: &mut Ui, row: Rect) {
        let (score, entry) = (self.table().score(), &self.puzzle.entry);
        let mut lines = row.inset(0.0, (row.height() - 40.0) / 2.0);
        ui.heading(lines.cut_top(22.0), &score.to_string(), Font::STRONG, Align::Left);
        let time = format_time(entry.seconds);
        // By its length and not its width, so that the name stands still as the digits change.
        let clock = lines.cut_left(time.len() as f32 * 8.0 + GAP);
        ui.label(clock, &time, Font::SMALL, theme::MUTED, Align::Left);
        ui.label(lines, &entry.name, Font::SMALL, theme::MUTED, Align::Left);
        let done = ui.screen().width() * score.points as f32 / score.total as f32;
        ui.fill(Rect::new(0.0, BAR - 2.0, done, 2.0), 0.0, theme::ACCENT);
    }

    /// Groups of tools at the right end of `row`, in reading order for the keyboard's sake.
    fn top_tools(
        &mut self,
        ui: &mut Ui,
        cx: &mut Context,
        row: &mut Rect,
        groups: &[&[Command]],
        label: impl Fn(Command) -> Label,
    ) {
        let divider = if ui.screen().width() >= ROOMY_WIDTH { DIVIDER } else { 0.0 };
        let tools = groups.iter().copied().flatten();
        let width: f32 = tools.map(|it| self.tool_width(ui, *it, label(*it))).sum();
        let mut room = row.cut_right(width + divider * (groups.len() - 1) as f32);
        for group in groups {
            for &command in *group {
                let cell = room.cut_left(self.tool_width(ui, command, label(command)));
                self.tool(ui, cx, command, cell, label(command));
            }
            if divider > 0.0 && room.width() > divider {
                ui.fill(room.cut_left(divider).centred(vec2(1.0, 24.0)), 0.0, theme::HAIRLINE);
            }
        }
    }

    fn bottom_tools(&mut self, ui: &mut Ui, cx: &mut Context, tools: &[Command]) {
        let mut bar =
            ui.bottom_bar(&mut { self.layout.tools }).inset(-GAP / 2.0, 0.0).narrowed(520.0);
        let named: f32 = tools.iter().map(|it| self.tool_width(ui, *it, Label::Beneath)).sum();
        let (label, width) = if named <= bar.width() {
            (Label::Beneath, named)
        } else {
            (Label::InTooltip, tools.len() as f32 * TARGET)
        };
        let spare = (bar.width() - width) / tools.len() as f32;
        for &command in tools {
            let cell = bar.cut_left(self.tool_width(ui, command, label) + spare);
            self.tool(ui, cx, command, cell, label);
        }
    }

    fn tool_width(&self, ui: &mut Ui, command: Command, label: Label) -> f32 {
        match label {
            Label::Beneath => (ui.text_width(command.short_name(), Font::SMALL) + 10.0).max(TARGET),
            _ => self.button(command, label).width(ui),
        }
    }

    fn button(&self, command: Command, label: Label) -> Button<'static> {
        let (name, icon) = command.face();
        let mut button = Button::new(name).icon(icon).quiet().label(command.short_name());
        button = match label {
            Label::InTooltip => button.compact(true),
            Label::Beside => button,
            Label::Beneath => button.stacked(),
        };
        if let Some(key) = command.shortcut() {
            button = button.key(key);
        }
        if let Some(on) = self.is_on(command) {
            button = button.on(on);
        }
        match self.obstacle(command) {
            Some(obstacle) => {
                button.disabled(true).tooltip(&format!("{name}: {}", obstacle.to_lowercase()))
            }
            None => button,
        }
    }

    /// A command's button, in the middle of `cell`.
    pub(super) fn tool(
        &mut self,
        ui: &mut Ui,
        cx: &mut Context,
        command: Command,
        cell: Rect,
        label: Label,
    ) {
        let height = if label == Label::Beneath { STACKED_HEIGHT } else { TARGET };
        let rect = cell.centred(vec2(cell.width().max(TARGET), height));
        if self.button(command, label).show(ui, rect) {
            self.run(command, cx);
            if let Some(Popup::Menu(_, anchor)) = &mut self.popup {
                *anchor = rect;
            }
        }
    }
}
