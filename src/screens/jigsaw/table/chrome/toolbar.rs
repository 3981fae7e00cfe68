//! The bars of tools, with the score and the time.

use glam::vec2;

use super::tool_button::{Chosen, Label, ToolButton};
use crate::save::jigsaw::Puzzle;
use crate::screens::Context;
use crate::screens::jigsaw::table::tools::Command::{
    self, EdgesOnly, Fit, Open, Picture, Redo, Trays, Turn, Undo, ZoomIn, ZoomOut,
};
use crate::screens::jigsaw::table::tools::Menu;
use crate::screens::jigsaw::table::view::PlayerView;
use crate::ui::motion::format_time;
use crate::ui::theme::{self, BAR, GAP, TARGET};
use crate::ui::{Align, Button, Font, Rect, Ui};

/// From this width on, there is room for the zoom buttons and for lines between the groups.
const ROOMY_WIDTH: f32 = 1000.0;
/// From this width on, the busiest tools show their names.
const LABELS_WIDTH: f32 = 1240.0;
const DIVIDER: f32 = 17.0;

pub fn show(ui: &mut Ui, puzzle: &Puzzle, view: &PlayerView, cx: &mut Context) -> Option<Chosen> {
    let mut row = cx.top_bar(ui).row;
    if view.is_for_child {
        return None;
    }
    let width = ui.screen().width();
    let groups = [
        &[Undo, Redo][..],
        &[Turn],
        if width >= ROOMY_WIDTH { &[ZoomOut, ZoomIn, Fit] } else { &[Fit] },
        if has_edges_button(width) { &[Picture, EdgesOnly, Trays] } else { &[Picture, Trays] },
        &[Open(Menu::Sort), Open(Menu::Help), Open(Menu::More)],
    ];
    let button = |command, label| ToolButton::new(command, label, puzzle, view);
    let chosen = if view.layout.tools.is_empty() {
        top_tools(ui, &mut row, &groups, |it| button(it, label_in_one_bar(it, width, cx.touch)))
    } else {
        let above = top_tools(ui, &mut row, &groups[..1], |it| button(it, Label::InTooltip));
        bottom_tools(ui, view.layout.tools, &groups[1..].concat(), button).or(above)
    };
    show_progress(ui, puzzle, row, !cx.settings.jigsaw.hide_timer);
    chosen
}

/// The narrowest phones have no room for it, so there it is in the Sort menu.
pub fn has_edges_button(width: f32) -> bool {
    width >= 8.0 * TARGET + GAP
}

/// The button that is on show while help solves. Whether it was activated.
pub fn stop_solving_button(ui: &mut Ui, table_area: Rect) -> bool {
    let place = table_area.inset(0.0, GAP).cut_bottom(TARGET).narrowed(160.0);
    Button::new(t!("stop-solving")).primary().show(ui, place)
}

fn label_in_one_bar(command: Command, width: f32, touch: bool) -> Label {
    match command {
        _ if touch => Label::Beneath,
        Turn | Picture | EdgesOnly | Trays | Open(Menu::Sort | Menu::Help)
            if width >= LABELS_WIDTH =>
        {
            Label::Beside
        }
        _ => Label::InTooltip,
    }
}

fn show_progress(ui: &mut Ui, puzzle: &Puzzle, row: Rect, shows_time: bool) {
    let score = puzzle.table().score();
    let mut lines = row.inset(0.0, (row.height() - 40.0) / 2.0);
    let text = score.to_string();
    let font = ui.font_to_fit(&text, lines.width(), [Font::STRONG, Font::SMALL]);
    ui.heading(lines.cut_top(22.0), &text, font, Align::Start);
    if shows_time {
        let time = format_time(puzzle.entry.seconds);
        // By its length and not its width, so that the name stands still as the digits change.
        let clock = lines.cut_start(time.len() as f32 * 8.0 + GAP);
        ui.label(clock, &time, Font::SMALL, theme::MUTED, Align::Start);
    }
    ui.label(lines, &puzzle.entry.title(), Font::SMALL, theme::MUTED, Align::Start);
    let done = ui.screen().width() * score.points as f32 / score.total as f32;
    ui.fill(Rect::new(0.0, BAR - 2.0, done, 2.0), 0.0, theme::ACCENT);
}

/// Groups of tools at the right end of `row`, in reading order for the keyboard's sake.
fn top_tools(
    ui: &mut Ui,
    row: &mut Rect,
    groups: &[&[Command]],
    button: impl Fn(Command) -> ToolButton,
) -> Option<Chosen> {
    let divider = if ui.screen().width() >= ROOMY_WIDTH { DIVIDER } else { 0.0 };
    let groups: Vec<Vec<_>> =
        groups.iter().map(|group| group.iter().map(|&it| button(it)).collect()).collect();
    let width: f32 = groups.iter().flatten().map(|tool| tool.width(ui)).sum();
    let mut room = row.cut_end(width + divider * (groups.len() - 1) as f32);
    let mut chosen = None;
    for group in groups {
        for tool in group {
            let cell = room.cut_start(tool.width(ui));
            chosen = tool.show(ui, cell).or(chosen);
        }
        if divider > 0.0 && room.width() > divider {
            ui.fill(room.cut_start(divider).centred(vec2(1.0, 24.0)), 0.0, theme::HAIRLINE);
        }
    }
    chosen
}

/// The tools show their names if there is room for all.
fn bottom_tools(
    ui: &mut Ui,
    mut area: Rect,
    commands: &[Command],
    button: impl Fn(Command, Label) -> ToolButton,
) -> Option<Chosen> {
    let mut bar = ui.bottom_bar(&mut area).inset(-GAP / 2.0, 0.0).narrowed(520.0);
    let count = commands.len() as f32;
    let named: f32 = commands.iter().map(|&it| button(it, Label::Beneath).width(ui)).sum();
    let (label, width) = if named <= bar.width() {
        (Label::Beneath, named)
    } else {
        (Label::InTooltip, count * TARGET)
    };
    let spare = (bar.width() - width) / count;
    let mut chosen = None;
    for tool in commands.iter().map(|&it| button(it, label)) {
        let cell = bar.cut_start(tool.width(ui) + spare);
        chosen = tool.show(ui, cell).or(chosen);
    }
    chosen
}
