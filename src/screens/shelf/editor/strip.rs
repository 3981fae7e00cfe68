//! The strip under the editor's canvas: the shelf tools, and the state of the level.

use glam::Vec2;

use super::draft::add_shelf;
use super::problems::cause_of;
use super::{Editor, Page};
use crate::rules::shelf::format::Problem;
use crate::rules::shelf::{Shelf, Slot};
use crate::screens::Context;
use crate::screens::shelf::art;
use crate::screens::wording::counted;
use crate::ui::theme::{self, GAP};
use crate::ui::{Align, Button, Color, Control, Font, Icon, Key, Rect, Role, Shortcut, Ui, icons};

const ICON: f32 = 36.0;
const COPY: Icon = Icon::line(
    "M10.5 8.5h7a2 2 0 0 1 2 2v7a2 2 0 0 1-2 2h-7a2 2 0 0 1-2-2v-7a2 2 0 0 1 2-2zM4.5 14.5v-8a2 2 0 0 1 2-2h8",
);

impl Editor {
    pub(super) fn strip(&mut self, ui: &mut Ui, strip: Rect, cx: &mut Context) {
        ui.block(strip);
        ui.fill(strip, 0.0, theme::BACKGROUND);
        let mut row = strip.inset(GAP, 4.0);
        let add = Button::new("Add shelf").icon(icons::PLUS).key(Shortcut::char('a'));
        if add.compact(strip.width() < 600.0).show_left(ui, &mut row) {
            let world = art::world_of(self.level());
            self.add(Shelf::new(String::new(), Vec2::ZERO, 3, world), cx);
        }
        let chosen = self.selected.map(|at| at.shelf);
        let copy = Button::icon_only(COPY, "Duplicate shelf").key(Shortcut::char('d'));
        if copy.disabled(chosen.is_none()).show_left(ui, &mut row)
            && let Some(shelf) = chosen
        {
            self.add(self.level().shelves[shelf].clone(), cx);
        }
        let remove =
            Button::icon_only(icons::DELETE, "Remove shelf").key(Shortcut::plain(Key::Delete));
        if remove.disabled(chosen.is_none()).show_left(ui, &mut row)
            && let Some(shelf) = chosen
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

    /// Where the strip is not `roomy`, a problem's cause is left to the list.
    fn status_line(&self, roomy: bool) -> (Icon, Color, String) {
        let (errors, problems) = (self.survey.errors(), &self.survey.problems);
        let tell = |count: String, first: &Problem| {
            if roomy {
                format!("{count}: {}", cause_of(first))
            } else {
                format!("{count}. See Problems.")
            }
        };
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
            (.., Some(first)) if errors > 0 => {
                (icons::WARNING, theme::RED, tell(counted(errors, "error"), first))
            }
            (.., Some(first)) => {
                (icons::INFO, theme::YELLOW, tell(counted(problems.len(), "warning"), first))
            }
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
        let (full, two_lines) = (self.status_line(true).2, 2.0 * Font::SMALL.line_height());
        let roomy = ui.paragraph_height(&full, Font::SMALL, rect.width() - ICON) <= two_lines;
        let (icon, color, text) = self.status_line(roomy);
        let response =
            ui.control(Control::new(Role::Button, &format!("Status: {text}"), rect).id("status"));
        ui.feedback(rect, theme::RADIUS, &response);
        if response.activated {
            self.page = Page::Problems;
        }
        if let Some(solver) = &self.solver {
            ui.meter({ rect }.cut_bottom(3.0), solver.progress(), theme::ACCENT);
        }
        ui.icon(icon, rect.cut_left(ICON).centre(), 20.0, color);
        let height = ui.paragraph_height(&text, Font::SMALL, rect.width()).min(two_lines);
        let lines = rect.centred(Vec2::new(rect.width(), height));
        ui.clipped(lines, |ui| ui.wrapped(lines, &text, Font::SMALL, theme::TEXT, Align::Left));
    }
}
