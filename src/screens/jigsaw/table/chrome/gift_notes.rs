//! What a gift shows at the table: its unwrapping, its label, and at the end its message.

use glam::{Vec2, vec2};

use crate::save::jigsaw::Puzzle;
use crate::screens::jigsaw::table::view::PlayerView;
use crate::screens::jigsaw::wrapping::{GiftCard, RIBBON, WRAPPING};
use crate::ui::motion::ease_in_out;
use crate::ui::theme::{self, GAP, TARGET};
use crate::ui::{Button, Color, Rect, Ui, icons};

const WRAPPED_SECONDS: f64 = 0.7;
const UNWRAPPING_SECONDS: f32 = 0.8;
const CARD_WIDTH: f32 = 420.0;

pub struct GiftNotes {
    /// When the paper starts to come off, if the puzzle is new.
    unwrapped_at: Option<f64>,
    is_message_closed: bool,
}

impl GiftNotes {
    pub fn new(puzzle: &Puzzle, now: f64) -> Self {
        let is_new = puzzle.entry.seconds == 0.0 && puzzle.entry.best.is_none();
        Self { unwrapped_at: is_new.then_some(now + WRAPPED_SECONDS), is_message_closed: false }
    }

    pub fn show(&mut self, ui: &mut Ui, puzzle: &Puzzle, view: &PlayerView) {
        let Some(gift) = &puzzle.entry.gift else { return };
        let (table, area) = (puzzle.table(), view.camera.area());
        if let Some(since) = self.unwrapped_at {
            draw_paper(ui, area, since);
        }
        let frame = table.cut().frame();
        let is_untouched =
            table.score().points == 0 && view.hands.is_empty() && view.camera.is_fitted();
        if is_untouched && view.visibility.pieces_in(table, frame).next().is_none() {
            let (label, frame) = (GiftCard::label(gift), view.camera.projection().rect(frame));
            let width = frame.width().clamp(200.0, CARD_WIDTH);
            let card = frame.centred(vec2(width, label.height(ui, width).min(area.height())));
            label.show(ui, card.rounded());
        } else if let Some(message) =
            GiftCard::message(gift).filter(|_| table.is_solved() && !self.is_message_closed)
        {
            let mut room = area.grown(-GAP).narrowed(CARD_WIDTH + TARGET);
            let beside = room.cut_end(TARGET);
            let card =
                room.cut_bottom(message.height(ui, room.width()).min(room.height())).rounded();
            message.show(ui, card);
            let corner = Rect::at(vec2(beside.min.x, card.min.y), Vec2::splat(TARGET));
            ui.disc(corner.centre(), 17.0, theme::BACKGROUND);
            self.is_message_closed =
                Button::icon_only(icons::CLOSE, t!("close-the-message")).show(ui, corner);
        }
    }
}

/// Two halves of wrapping paper that slide apart.
fn draw_paper(ui: &mut Ui, area: Rect, since: f64) {
    let opened = ease_in_out(ui.clock.progress(since, UNWRAPPING_SECONDS));
    if opened >= 1.0 {
        return;
    }
    ui.clipped(area, |ui| {
        let mut right = area;
        let left = right.cut_left(area.width() / 2.0);
        for (mut half, way) in [(left, -1.0), (right, 1.0)] {
            half = half.moved(Vec2::X * way * opened * half.width());
            ui.gradient(half, 0.0, WRAPPING, WRAPPING.mix(Color::BLACK, 0.3));
            for cell in half
                .grid((half.width() / 80.0) as usize + 1, 80.0, 0.0)
                .take_while(|it| it.min.y < area.max.y)
            {
                ui.icon(icons::SPARKLE, cell.centre(), 22.0, Color::WHITE.faded(0.25));
            }
            ui.fill(half.centred(vec2(half.width(), 48.0)), 0.0, RIBBON);
            ui.fill(
                if way < 0.0 { half.cut_right(24.0) } else { half.cut_left(24.0) },
                0.0,
                RIBBON,
            );
        }
    });
}
