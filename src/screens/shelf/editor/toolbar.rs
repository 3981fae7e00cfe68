//! The editor's commands: undo, solve, test and export above, and the shelf tools and status below.

use glam::Vec2;

use super::draft::add_shelf;
use super::{Editor, Overlay, Page, export};
use crate::rules::shelf::solver::{
    DEFAULT_BUDGET, Solution, Solver, Verdict, WORK_PER_MILLISECOND,
};
use crate::rules::shelf::{Board, Shelf, Slot, Thresholds};
use crate::screens::shelf::play::Play;
use crate::screens::shelf::{counted, wardrobe};
use crate::screens::{Context, Screen};
use crate::sound::Sound;
use crate::ui::theme::{self, GAP, TARGET};
use crate::ui::{
    Align, Button, Color, Control, Font, Icon, Key, MenuChoice, MenuItem, Rect, Role, Shortcut, Ui,
    icons,
};

const COPY: Icon = Icon::line(
    "M10.5 8.5h7a2 2 0 0 1 2 2v7a2 2 0 0 1-2 2h-7a2 2 0 0 1-2-2v-7a2 2 0 0 1 2-2zM4.5 14.5v-8a2 2 0 0 1 2-2h8",
);
const SLICE: u64 = 25 * WORK_PER_MILLISECOND;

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

fn verdict(solution: &Solution) -> String {
    let moves = counted(solution.moves.len(), "move");
    match solution.verdict {
        Verdict::Optimal => format!("Optimal: {moves}. Stars are set."),
        Verdict::BestKnown => {
            format!("Best known: {moves}, and at least {}. Stars are set.", solution.lower_bound)
        }
        Verdict::Unsolvable => "This level cannot be won. Free some slots.".into(),
        Verdict::Unknown => "No win was found. Try more free slots.".into(),
    }
}

impl Editor {
    /// Keeps a button from a level that cannot be played, and says why.
    fn needing_a_sound_level<'a>(&self, button: Button<'a>) -> Button<'a> {
        match (self.survey.errors(), self.level().item_count()) {
            (0, 0) => button.disabled(true).tooltip("Place some items first"),
            (0, _) => button,
            _ => button.disabled(true).tooltip("Mend the errors first"),
        }
    }

    pub(super) fn toolbar(&mut self, ui: &mut Ui, cx: &mut Context) {
        let mut row = ui.screen().cut_top(theme::BAR);
        ui.block(row);
        ui.fill(row, 0.0, theme::SURFACE);
        ui.fill({ row }.cut_bottom(1.0), 0.0, theme::HAIRLINE);
        row = row.inset(GAP, 0.0);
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
            cx.show(Play::testing(self.draft.clone()));
        }
        self.solve_button(ui, &mut row, cx);
        let download = Button::new("Export").icon(icons::DOWNLOAD).compact(narrow);
        if (if narrow { download.quiet() } else { download }).show_right(ui, &mut row) {
            export(self.level(), cx);
        }
        let undo_key = Shortcut::char('z').with_command();
        let redo = Button::icon_only(icons::REDO, "Redo").key(undo_key.with_shift());
        if redo.disabled(!self.draft.can_redo()).show_right(ui, &mut row) {
            self.draft.redo(cx);
            self.level_changed();
        }
        let undo = Button::icon_only(icons::UNDO, "Undo").key(undo_key);
        if undo.disabled(!self.draft.can_undo()).show_right(ui, &mut row) {
            self.draft.undo(cx);
            self.level_changed();
            cx.play(Sound::Undo);
        }
        if !narrow {
            let kept = if self.draft.is_kept() { "Kept in My levels" } else { "Level editor" };
            ui.bar_title(row, &self.level().name, kept);
        }
    }

    fn solve_button(&mut self, ui: &mut Ui, row: &mut Rect, cx: &mut Context) {
        let label = if self.solver.is_some() { "Stop" } else { "Solve" };
        let solve = Button::new("Solve")
            .label(label)
            .named(label)
            .key(Shortcut::char('s'))
            .tooltip("Set the stars from the shortest win");
        let cell = row.cut_right(72.0).centred(Vec2::new(72.0, TARGET));
        row.cut_right(GAP);
        if !self.needing_a_sound_level(solve).show(ui, cell) {
            return;
        }
        match self.solver {
            Some(_) => self.finish_solving(cx),
            None => self.solver = Some(Solver::new(&Board::new(self.level()).0, DEFAULT_BUDGET)),
        }
    }

    pub(super) fn keep_solving(&mut self, cx: &mut Context) {
        match self.solver.as_mut().map(|solver| solver.advance(SLICE)) {
            Some(true) => self.finish_solving(cx),
            Some(false) => cx.clock.busy(),
            None => {}
        }
    }

    fn finish_solving(&mut self, cx: &mut Context) {
        let Some(solver) = self.solver.take() else { return };
        let par = solver.solution().par();
        if let Some(par) = par {
            self.edit(cx, |level| level.thresholds = Thresholds::from_par(par));
        }
        let text = verdict(solver.solution());
        cx.play(if par.is_some() { Sound::Star } else { Sound::Refuse });
        cx.announce(&text);
        self.verdict = Some(text);
    }

    pub(super) fn strip(&mut self, ui: &mut Ui, strip: Rect, cx: &mut Context) {
        ui.block(strip);
        ui.fill(strip, 0.0, theme::BACKGROUND);
        let mut row = strip.inset(GAP, 4.0);
        let add = Button::new("Add shelf").icon(icons::PLUS).key(Shortcut::char('a'));
        if add.compact(strip.width() < 600.0).show_left(ui, &mut row) {
            let world = wardrobe::world_of(self.level());
            self.add(Shelf::new(String::new(), Vec2::ZERO, 3, world), cx);
        }
        let chosen = self.selected.map(|at| at.shelf);
        let copy = Button::icon_only(COPY, "Duplicate shelf").key(Shortcut::char('d'));
        if let (true, Some(shelf)) =
            (copy.disabled(chosen.is_none()).show_left(ui, &mut row), chosen)
        {
            self.add(self.level().shelves[shelf].clone(), cx);
        }
        let remove =
            Button::icon_only(icons::DELETE, "Remove shelf").key(Shortcut::plain(Key::Delete));
        if let (true, Some(shelf)) =
            (remove.disabled(chosen.is_none()).show_left(ui, &mut row), chosen)
        {
            self.edit(cx, |level| drop(level.shelves.remove(shelf)));
            cx.announce(format!("Shelf {} removed.", shelf + 1));
        }
        self.status(ui, row);
    }

    fn add(&mut self, shelf: Shelf, cx: &mut Context) {
        self.edit(cx, |level| add_shelf(level, shelf));
        self.selected =
            self.level().shelves.len().checked_sub(1).map(|shelf| Slot { shelf, slot: 0 });
        cx.announce(format!("Shelf {} is chosen.", self.level().shelves.len()));
    }

    fn status_line(&self) -> (Icon, Color, String) {
        let (errors, problems) = (self.survey.errors(), &self.survey.problems);
        match (&self.solver, &self.verdict, problems.first()) {
            (Some(solver), ..) => {
                let best =
                    solver.solution().par().map(|par| format!(" {} so far.", counted(par, "move")));
                (icons::CLOCK, theme::ACCENT, format!("Solving…{}", best.unwrap_or_default()))
            }
            (_, Some(verdict), _) => (icons::HINT, theme::ACCENT, verdict.clone()),
            _ if self.level().item_count() == 0 && errors == 0 => {
                (icons::INFO, theme::ACCENT, "Choose an item, then the slots to put it in.".into())
            }
            (.., Some(first)) if errors > 0 => (
                icons::WARNING,
                theme::RED,
                format!("{}: {}", counted(errors, "error"), first.cause),
            ),
            (.., Some(first)) => (
                icons::INFO,
                theme::YELLOW,
                format!("{}: {}", counted(problems.len(), "warning"), first.cause),
            ),
            _ => (
                icons::CHECK,
                theme::GREEN,
                format!(
                    "{}, no problems. Solve sets the stars.",
                    counted(self.level().item_count(), "item")
                ),
            ),
        }
    }

    /// The state of the level in a line or two, which leads to the whole list of problems.
    fn status(&mut self, ui: &mut Ui, mut rect: Rect) {
        let (icon, color, text) = self.status_line();
        let response =
            ui.control(Control::new(Role::Button, &format!("Status: {text}"), rect).id("status"));
        ui.feedback(rect, theme::RADIUS, &response);
        if response.activated {
            self.page = Page::Problems;
        }
        if let Some(solver) = &self.solver {
            ui.meter({ rect }.cut_bottom(3.0), solver.progress(), theme::ACCENT);
        }
        ui.icon(icon, rect.cut_left(36.0).centre(), 20.0, color);
        let height = ui
            .paragraph_height(&text, Font::SMALL, rect.width())
            .min(2.0 * Font::SMALL.line_height());
        let lines = rect.centred(Vec2::new(rect.width(), height));
        ui.clipped(lines, |ui| ui.wrapped(lines, &text, Font::SMALL, theme::TEXT, Align::Left));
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
