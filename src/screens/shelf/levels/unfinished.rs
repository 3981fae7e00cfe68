//! The games under way that no level in the list leads to, as rows of the "My levels" page.

use std::cmp::Reverse;

use glam::Vec2;

use crate::save::Store;
use crate::save::shelf::StoredLevel;
use crate::screens::Context;
use crate::screens::shelf::origin::{self, Origin};
use crate::screens::shelf::play::Play;
use crate::ui::theme::{self, GAP, MARGIN, TARGET};
use crate::ui::{Align, Answer, Button, Font, Rect, Ui, icons, isolated};

#[derive(Clone)]
struct Entry {
    origin: Origin,
    title: String,
    /// Where its level came from, and how much is left of it.
    detail: String,
    moves: u32,
    /// Seconds since 1970.
    played: u64,
}

#[derive(Default)]
pub struct UnfinishedGames {
    /// The latest played first.
    entries: Vec<Entry>,
    /// The one that the player is being asked about.
    discarding: Option<Entry>,
}

impl UnfinishedGames {
    pub fn read(&mut self, store: &Store) {
        let unlisted = origin::attempts(store)
            .filter(|(origin, attempt)| attempt.moves() > 0 && !origin.has_listed_level(store));
        let entries = unlisted.filter_map(|(origin, attempt)| {
            let (title, source) = origin.titles(&*attempt.level(store)?);
            let detail = t!("source-items-left", source, items = attempt.items_left());
            Some(Entry { origin, title, detail, moves: attempt.moves(), played: attempt.played() })
        });
        self.entries = entries.collect();
        self.entries.sort_by_key(|entry| Reverse(entry.played));
    }

    pub fn count(&self) -> usize {
        self.entries.len()
    }

    /// Takes one of `rows` for each game.
    pub fn rows(&mut self, ui: &mut Ui, rows: impl Iterator<Item = Rect>, cx: &mut Context) {
        for (entry, row) in self.entries.iter().zip(rows) {
            if ui.keyed(&entry.origin, |ui| entry.row(ui, row, cx)) {
                self.discarding = Some(entry.clone());
            }
        }
    }

    /// The question before a game is discarded.
    pub fn dialog(&mut self, ui: &mut Ui, cx: &mut Context) {
        self.discarding.take_if(|entry| {
            let title = isolated(&entry.title);
            let text = t!("title-moves-will-gone", title, moves = entry.moves);
            let discard = Button::new(t!("discard")).filled(theme::RED);
            let answer = ui.confirm(t!("discard-game"), &text, t!("keep"), discard);
            if answer == Some(Answer::Yes) {
                cx.store.remove(&entry.origin.key());
                StoredLevel::remove_unused(&mut cx.store);
                cx.announce(t!("game-discarded"));
            }
            answer.is_some()
        });
    }
}

impl Entry {
    /// Whether the player wants it discarded.
    fn row(&self, ui: &mut Ui, rect: Rect, cx: &mut Context) -> bool {
        let Self { title, detail, .. } = self;
        ui.fill(rect, theme::CARD_RADIUS, theme::SURFACE);
        let mut row = rect.inset(GAP, (rect.height() - TARGET) / 2.0);
        let discard_cell = row.cut_end(TARGET);
        row.cut_end(GAP / 2.0);
        let resume = Button::new(t!("resume")).named(&t!("resume-title-detail", title, detail));
        let resume = resume.icon(icons::PLAY).primary().compact(ui.is_narrow());
        if resume.show_end(ui, &mut row) {
            Play::reopen(self.origin.clone(), cx);
        }
        row.cut_start(if ui.is_narrow() { GAP } else { MARGIN });
        let mut lines = row.centred(Vec2::new(row.width(), 40.0));
        ui.text(lines.cut_top(22.0), title, Font::STRONG, theme::TEXT, Align::Start);
        // The moves tell apart two games on one level, where there is room to say them.
        let longer = t!("detail-moves-made", detail, moves = self.moves);
        let fits = ui.text_width(&longer, Font::SMALL) <= lines.width();
        ui.text(
            lines,
            if fits { &longer } else { detail },
            Font::SMALL,
            theme::MUTED,
            Align::Start,
        );
        let discard = Button::icon_only(icons::DELETE, t!("discard"));
        discard
            .named(&t!("discard-title-detail", title, detail))
            .tooltip(t!("discard"))
            .show(ui, discard_cell)
    }
}
