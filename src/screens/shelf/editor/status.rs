//! The state of the level in a line or two, which leads to the whole list of problems.

use glam::vec2;

use super::draft::Draft;
use super::review::badge;
use super::solving::Solving;
use crate::ui::{Align, Color, Control, Font, Icon, Rect, Role, Ui, icons, theme};

const ICON_WIDTH: f32 = 32.0;

struct Status {
    icon: (Icon, Color),
    text: String,
    /// For a strip that is too narrow for `text`.
    brief: String,
}

fn status(draft: &Draft, solving: &Solving) -> Status {
    if let Some(solver) = solving.solver(draft) {
        let best = solver.solution().par().map(|par| t!("solving-moves-so-far", moves = par));
        let text = best.unwrap_or(t!("solving").into());
        return Status { icon: (icons::CLOCK, theme::ACCENT), text, brief: t!("solving").into() };
    }
    if let Some(report) = solving.report(draft) {
        let (text, brief) = (report.text.clone(), report.brief.clone());
        return Status { icon: (icons::HINT, theme::ACCENT), text, brief };
    }
    let (errors, findings) = (draft.review().errors(), draft.review().findings());
    let items = draft.level().item_count();
    match findings.first() {
        _ if items == 0 && errors == 0 => Status {
            icon: (icons::INFO, theme::ACCENT),
            text: t!("choose-item-then-slots").into(),
            brief: t!("choose-item-then-slots-an").into(),
        },
        Some(first) => {
            let count = match errors {
                0 => t!("warning-count", count = findings.len()),
                _ => t!("error-count", count = errors),
            };
            let text = t!("labelled", label = count, value = first.cause);
            Status {
                icon: badge(first.is_error),
                text,
                brief: t!("faults-see-problems", faults = count),
            }
        }
        None => {
            let text = t!("items-no-problems", items);
            Status { icon: (icons::CHECK, theme::GREEN), brief: text.clone(), text }
        }
    }
}

/// Whether it was activated.
pub fn show(ui: &mut Ui, mut rect: Rect, draft: &Draft, solving: &Solving) -> bool {
    let Status { icon: (icon, color), text, brief } = status(draft, solving);
    let response = ui.control(Control::new(Role::Button, &t!("status-text", text), rect));
    ui.feedback(rect, theme::RADIUS, &response);
    if let Some(solver) = solving.solver(draft) {
        ui.meter({ rect }.cut_bottom(3.0), solver.progress(), theme::ACCENT);
    }
    ui.icon(icon, rect.cut_start(ICON_WIDTH).centre(), 20.0, color);
    let two_lines = 2.0 * Font::SMALL.line_height();
    let fits = ui.paragraph_height(&text, Font::SMALL, rect.width()) <= two_lines;
    let shown = if fits { text } else { brief };
    let height = ui.paragraph_height(&shown, Font::SMALL, rect.width()).min(two_lines);
    let lines = rect.centred(vec2(rect.width(), height));
    ui.clipped(lines, |ui| ui.wrapped(lines, &shown, Font::SMALL, theme::TEXT, Align::Start));
    response.activated
}
