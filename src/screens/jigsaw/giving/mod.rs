//! Giving a puzzle as one file that plays by itself, and receiving one.

mod parcel;

use glam::vec2;
use rand::RngExt;

use self::parcel::{MAIL_LIMIT, Parcel};
use super::restart::restarted;
use super::sharing::fresh_copy;
use super::wrapping::{GiftCard, WRAPPING};
use crate::host::Effect;
use crate::language;
use crate::save::jigsaw::{Entry, Gift, LONGEST_MESSAGE, Puzzle};
use crate::save::{ResumePoint, gift};
use crate::screens::{Context, Route};
use crate::ui::theme::{self, CAPTION, FIELD, GAP, MARGIN, TARGET};
use crate::ui::{Button, Font, Rect, Ui, icons};

const SWITCH: f32 = 52.0;
fn surprise() -> &'static str {
    t!("surprise-hidden-from-player")
}

/// Adds a gift to My puzzles, laid out for this screen. One that is there already goes on.
pub fn receive_gift(puzzle: &Puzzle, cx: &mut Context) {
    let id = puzzle
        .entry
        .gift
        .as_ref()
        .map_or_else(|| cx.new_id(), |gift| format!("gift-{:08x}", gift.id));
    if !cx.store.contains(&Entry::key(&id)) {
        let mut puzzle = restarted(puzzle, cx);
        puzzle.entry.played = cx.date;
        puzzle.save_all(&id, &mut cx.store);
    }
    cx.go(Route::Resume(ResumePoint::Jigsaw(id)));
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Handover {
    Download,
    ShareSheet,
}

pub struct GiftDialog {
    gift: Gift,
    parcel: Parcel,
    is_smaller: bool,
    shows_preview: bool,
    /// It waits for the parcel.
    handover: Option<Handover>,
}

impl GiftDialog {
    pub fn new(puzzle: &Puzzle, cx: &mut Context) -> Self {
        let gift = Gift { id: cx.random.random(), ..Gift::default() };
        let parcel = Parcel::new(fresh_copy(puzzle, cx), cx);
        Self { gift, parcel, is_smaller: false, shows_preview: false, handover: None }
    }

    /// Whether it has closed.
    pub fn show(&mut self, ui: &mut Ui, cx: &mut Context) -> bool {
        if let Err(cause) = self.parcel.update(cx) {
            cx.problem(t!("gift-could-not-made", cause));
            return true;
        }
        let is_dismissed = if self.shows_preview {
            self.shows_preview = !show_preview(ui, &self.gift);
            false
        } else {
            self.show_form(ui, cx)
        };
        if self.parcel.sizes().is_none() {
            cx.clock.busy_until(cx.clock.now + 0.05);
        } else if let Some(handover) = self.handover {
            self.hand_over(handover, cx);
            return true;
        }
        is_dismissed
    }

    fn hand_over(&self, handover: Handover, cx: &mut Context) {
        let Some((name, bytes)) = self.parcel.wrap(&self.gift, !self.is_smaller) else {
            return cx.problem(t!("gift-could-not-made-the"));
        };
        let share_text = (handover == Handover::ShareSheet).then(String::new);
        cx.effects.push(Effect::Deliver { name, mime: gift::MIME, bytes, share_text });
        cx.notify(t!("the-gift-is-ready"));
    }

    fn show_form(&mut self, ui: &mut Ui, cx: &mut Context) -> bool {
        let width = ui.dialog_width(420.0);
        let too_large = self.parcel.sizes().filter(|[full, _]| *full > MAIL_LIMIT);
        let switches = if too_large.is_some() { 2.0 } else { 1.0 } * SWITCH;
        let note = ui.paragraph_height(surprise(), Font::SMALL, width);
        let height = 3.0 * FIELD + switches + note + MARGIN + TARGET;
        ui.dialog(t!("give-as-a-gift"), vec2(width, height), |ui, mut body| {
            self.show_fields(ui, cx, &mut body);
            let row = body.cut_top(SWITCH).inset(-GAP, 0.0);
            ui.switch(
                row,
                t!("keep-picture-surprise"),
                t!("nothing-shows-before-end"),
                &mut self.gift.is_surprise,
            );
            ui.paragraph(&mut body, surprise(), Font::SMALL, theme::MUTED);
            if let Some([full, smaller]) =
                too_large.map(|sizes| sizes.map(|it| language::decimal(it as f64 / 1e6, 1)))
            {
                let detail = t!("smaller-mb-place-full", smaller, full);
                ui.switch(
                    body.cut_top(SWITCH).inset(-GAP, 0.0),
                    t!("smaller-fit-e-mail"),
                    &detail,
                    &mut self.is_smaller,
                );
            }
            let mut row = body.cut_bottom(TARGET);
            self.shows_preview = Button::new(t!("preview"))
                .icon(icons::EYE)
                .compact(ui.is_narrow())
                .show_start(ui, &mut row);
            if cx.touch
                && Button::new(t!("share"))
                    .icon(icons::SHARE)
                    .compact(true)
                    .show_start(ui, &mut row)
            {
                self.handover = Some(Handover::ShareSheet);
            }
            if Button::new(t!("save-gift")).icon(icons::GIFT).primary().show(ui, row) {
                self.handover = Some(Handover::Download);
            }
            // The message is kept as typed, so that nothing of it is lost.
            if self.gift.message.chars().count() > LONGEST_MESSAGE && self.handover.take().is_some()
            {
                cx.problem(too_long(&self.gift.message));
            }
        })
    }

    fn show_fields(&mut self, ui: &mut Ui, cx: &mut Context, body: &mut Rect) {
        let mut captioned = |ui: &mut Ui, caption| {
            let mut area = body.cut_top(FIELD);
            ui.caption(&mut area, caption);
            area.cut_top(TARGET)
        };
        for (name, text) in
            [(t!("title"), &mut self.gift.title), (t!("from"), &mut self.gift.sender)]
        {
            let field = captioned(ui, name);
            if let Some(typed) = ui.text_field(field, name, text, false) {
                *text = typed;
            }
        }
        let field = captioned(ui, t!("message-shown-at-finish"));
        if let Some(typed) = ui.long_field(field, t!("message"), &self.gift.message) {
            if typed.chars().count() > LONGEST_MESSAGE {
                cx.problem(too_long(&typed));
            }
            self.gift.message = typed;
        }
    }
}

fn too_long(message: &str) -> String {
    t!(
        "message-can-have-longest",
        longest_message = LONGEST_MESSAGE,
        count = message.chars().count()
    )
}

/// Whether it was dismissed.
fn show_preview(ui: &mut Ui, gift: &Gift) -> bool {
    let width = ui.dialog_width(420.0);
    let cards = [
        (t!("when-it-is-opened"), Some(GiftCard::label(gift))),
        (t!("at-the-finish"), GiftCard::message(gift)),
    ];
    let cards: Vec<_> = cards.into_iter().filter_map(|(when, card)| Some((when, card?))).collect();
    let heights: Vec<_> = cards
        .iter()
        .map(|(_, card)| card.height(ui, width - 2.0 * MARGIN) + 2.0 * MARGIN)
        .collect();
    let height = heights.iter().map(|height| height + CAPTION + GAP).sum();
    ui.dialog(t!("preview"), vec2(width, height), |ui, mut body| {
        for ((when, card), height) in cards.iter().zip(heights) {
            ui.caption(&mut body, when);
            let paper = body.cut_top(height);
            ui.fill(paper, theme::RADIUS, WRAPPING);
            card.show(ui, paper.grown(-MARGIN));
            body.cut_top(GAP);
        }
    })
}
