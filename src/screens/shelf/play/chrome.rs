//! The bars or rails around the stage.

use glam::vec2;

use super::dialogs::Dialog;
use super::layout::{Arrangement, Layout, METER, SLIM_BAR};
use super::{Outcome, Play, meter};
use crate::screens::{Context, Screen};
use crate::ui::theme::{self, GAP, MARGIN, TARGET};
use crate::ui::{Button, Font, Icon, Rect, Shortcut, Ui, icons};

const PAUSE: Icon = Icon::solid("M7.5 6h2v12h-2zM14.5 6h2v12h-2z");
/// The width of a rail of tools whose labels stand beside their icons.
const LABELLED: f32 = 148.0;
pub const UNDO_KEY: Shortcut = Shortcut::char('z').with_command();

#[derive(Clone, Copy, Debug, PartialEq)]
enum Tool {
    Undo,
    Hint,
    Look,
    Restart,
    Pause,
}

/// How the tools of one arrangement look.
type Dress = fn(Button<'static>) -> Button<'static>;

const TOOLS: [Tool; 5] = [Tool::Undo, Tool::Hint, Tool::Look, Tool::Restart, Tool::Pause];

/// A dark plate for chrome that stands on the bright backdrop.
fn plate(ui: &mut Ui, rect: Rect) {
    ui.block(rect);
    ui.card(rect, theme::CARD_RADIUS);
}

impl Play {
    pub(super) fn chrome(&mut self, ui: &mut Ui, layout: &Layout, cx: &mut Context) {
        if self.ended_at.is_none() {
            let name = "Shelves. Arrow keys move, and Space lifts and puts down.";
            if ui.play_area(name, layout.stage).focused && self.hand.grip.is_none() {
                self.hand.cursor = self.hand.cursor.or_else(|| self.first_slot());
            }
        }
        let mut aside = None;
        match layout.arrangement {
            Arrangement::Rails { score, tools } => {
                let margin = if ui.is_short() { GAP } else { MARGIN };
                aside = Some(self.score_rail(ui, score.inset(margin, margin), cx));
                self.tool_rail(
                    ui,
                    tools.inset(if tools.width() > LABELLED { margin } else { GAP }, margin),
                    cx,
                );
            }
            Arrangement::Bars => self.bars(ui, cx),
            Arrangement::Slim => self.slim_bar(ui, cx),
        }
        self.draw_note(ui, layout, aside, cx);
    }

    /// Returns the room left beneath it.
    fn score_rail(&mut self, ui: &mut Ui, mut rail: Rect, cx: &mut Context) -> Rect {
        let card = rail.cut_top(144.0);
        plate(ui, card);
        let mut inside = card.inset(6.0, 6.0);
        let mut row = inside.cut_top(TARGET);
        if Button::icon_only(icons::BACK, "Back").show_left(ui, &mut row) {
            self.back(cx);
        }
        let (title, detail) = self.origin.titles(self.game.level());
        ui.bar_title(row, &title, detail);
        let mut inside = inside.inset(GAP, 4.0);
        meter::count(ui, inside.cut_top(46.0), &self.game, self.time_left(cx), Font::DISPLAY);
        meter::bar(ui, inside, &self.game);
        rail.cut_top(GAP);
        rail
    }

    fn tool_rail(&mut self, ui: &mut Ui, mut rail: Rect, cx: &mut Context) {
        let (width, height, dress): (_, _, Dress) = if rail.width() > LABELLED {
            (LABELLED, TARGET, Button::leading)
        } else {
            (rail.width(), TARGET + GAP, Button::stacked)
        };
        let count = (TOOLS.len() + 1) as f32;
        let card = rail.cut_right(width).cut_top(count * height + GAP);
        plate(ui, card);
        let mut cells = card.inset(4.0, 4.0).grid(1, (card.height() - GAP) / count, 0.0);
        for (tool, cell) in TOOLS.into_iter().zip(&mut cells) {
            self.tool(ui, tool, cell, dress, cx);
        }
        let settings = Button::new("Settings").icon(icons::SETTINGS).quiet();
        if cells.next().is_some_and(|cell| dress(settings).show(ui, cell)) {
            cx.open_settings();
        }
    }

    fn bars(&mut self, ui: &mut Ui, cx: &mut Context) {
        let bar = cx.top_bar(ui);
        let (mut row, mut body) = (bar.row, bar.body);
        let time_left = self.time_left(cx);
        let count = row.cut_right(if time_left.is_some() { 164.0 } else { 120.0 });
        let (title, detail) = self.origin.titles(self.game.level());
        ui.bar_title(row, &title, detail);
        meter::count(ui, count, &self.game, time_left, Font::TITLE);
        let strip = body.cut_top(METER);
        ui.block(strip);
        ui.fill(strip, 0.0, theme::SURFACE);
        meter::bar(
            ui,
            strip.inset(MARGIN, 0.0).narrowed(480.0).inset(0.0, 5.0).moved(vec2(0.0, 3.0)),
            &self.game,
        );
        let row = ui.bottom_bar(&mut body).narrowed(480.0).inset(0.0, 6.0);
        for (tool, cell) in TOOLS.into_iter().zip(row.columns(TOOLS.len(), 0.0)) {
            self.tool(ui, tool, cell, Button::stacked, cx);
        }
    }

    fn slim_bar(&mut self, ui: &mut Ui, cx: &mut Context) {
        let strip = ui.screen().cut_top(SLIM_BAR);
        ui.block(strip);
        ui.fill(strip, 0.0, theme::SURFACE);
        let mut row = strip.inset(2.0, 2.0);
        if Button::icon_only(icons::BACK, "Back").show_left(ui, &mut row) {
            self.back(cx);
        }
        let tools = row.cut_right(4.0 * TARGET).columns(4, 0.0);
        for (tool, cell) in TOOLS.into_iter().filter(|tool| *tool != Tool::Restart).zip(tools) {
            self.tool(ui, tool, cell, |it| it.compact(true), cx);
        }
        let mut score = row.inset(4.0, 2.0);
        meter::count(ui, score.cut_top(30.0), &self.game, self.time_left(cx), Font::TITLE);
        meter::bar(ui, score, &self.game);
    }

    fn tool(&mut self, ui: &mut Ui, tool: Tool, cell: Rect, dress: Dress, cx: &mut Context) {
        let (outcome, moves) = (self.outcome(cx), self.game.moves());
        let playing = outcome.is_none();
        let button = match tool {
            // The card of a failed game has an Undo too, and two controls must not share a name.
            Tool::Undo if outcome == Some(Outcome::OutOfMoves) => {
                let name = if self.ended_at.is_some() { "Take back a move" } else { "Undo" };
                Button::new("Undo").named(name).icon(icons::UNDO).key(UNDO_KEY)
            }
            Tool::Undo => {
                Button::new("Undo").icon(icons::UNDO).key(UNDO_KEY).disabled(!playing || moves == 0)
            }
            Tool::Hint => {
                Button::new("Hint").icon(icons::HINT).key(Shortcut::char('h')).disabled(!playing)
            }
            Tool::Look => (Button::new("Look").named("Look behind").icon(icons::EYE))
                .key(Shortcut::char('l'))
                .on(self.look > 0)
                .disabled(!playing || self.deepest_look() == 0),
            Tool::Restart => Button::new("Restart").icon(icons::RESTART).key(Shortcut::char('r')),
            Tool::Pause => {
                Button::new("Pause").icon(PAUSE).key(Shortcut::char('p')).disabled(!playing)
            }
        };
        let button =
            if matches!(tool, Tool::Hint | Tool::Restart) { button.guarded() } else { button };
        if !dress(button.id(tool).quiet()).show(ui, cell) {
            return;
        }
        match tool {
            Tool::Undo => self.undo(cx),
            Tool::Hint => self.advice.asked_at = self.advice.asked_at.or(Some(cx.clock.now)),
            Tool::Look => self.look_deeper(cx),
            Tool::Restart => self.ask_to_restart(cx),
            Tool::Pause => self.dialog = Some(Dialog::Pause),
        }
    }
}
