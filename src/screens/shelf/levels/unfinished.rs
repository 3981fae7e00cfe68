//! The games under way that no level in the list leads to, as rows of the "My levels" page.

use std::cmp::Reverse;

use glam::Vec2;

use crate::save::Store;
use crate::save::shelf::StoredLevel;
use crate::screens::Context;
use crate::screens::shelf::origin::{self, Origin};
use crate::screens::shelf::play::Play;
use crate::screens::wording::counted;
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
            let detail = format!("{source} · {} left", counted(attempt.items_left(), "item"));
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
            let (title, moves) = (isolated(&entry.title), counted(entry.moves, "move"));
            let text = format!("“{title}” and your {moves} in it will be gone for good.");
            let discard = Button::new("Discard").filled(theme::RED);
            let answer = ui.confirm("Discard game?", &text, "Keep", discard);
            if answer == Some(Answer::Yes) {
                cx.store.remove(&entry.origin.key());
                StoredLevel::remove_unused(&mut cx.store);
                cx.announce("Game discarded.");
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
        let discard_cell = row.cut_right(TARGET);
        row.cut_right(GAP / 2.0);
        let resume = Button::new("Resume").named(&format!("Resume {title}, {detail}"));
        let resume = resume.icon(icons::PLAY).primary().compact(ui.is_narrow());
        if resume.show_right(ui, &mut row) {
            Play::reopen(self.origin.clone(), cx);
        }
        row.cut_left(if ui.is_narrow() { GAP } else { MARGIN });
        let mut lines = row.centred(Vec2::new(row.width(), 40.0));
        ui.text(lines.cut_top(22.0), title, Font::STRONG, theme::TEXT, Align::Left);
        // The moves tell apart two games on one level, where there is room to say them.
        let longer = format!("{detail} · {} made", counted(self.moves, "move"));
        let fits = ui.text_width(&longer, Font::SMALL) <= lines.width();
        ui.text(lines, if fits { &longer } else { detail }, Font::SMALL, theme::MUTED, Align::Left);
        let discard = Button::icon_only(icons::DELETE, "Discard");
        discard
            .named(&format!("Discard {title}, {detail}"))
            .tooltip("Discard")
            .show(ui, discard_cell)
    }
}
