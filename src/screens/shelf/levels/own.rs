//! The levels that the player has built, as rows of the "My levels" page.

use std::cmp::Reverse;

use glam::vec2;

use crate::rules::shelf::format;
use crate::save::Store;
use crate::save::own_level::OwnLevel;
use crate::screens::Context;
use crate::screens::shelf::art;
use crate::screens::shelf::editor::{self, Draft, Editor};
use crate::screens::shelf::origin::Origin;
use crate::screens::shelf::play::Play;
use crate::screens::wording::counted;
use crate::ui::theme::{self, GAP, MARGIN, TARGET};
use crate::ui::{Align, Answer, Button, Font, Rect, Sprite, Ui, icons};

struct Entry {
    id: String,
    own: OwnLevel,
    errors: usize,
}

#[derive(Default)]
pub struct OwnLevels {
    /// The latest changed first.
    entries: Vec<Entry>,
    /// The id and name of the level that the player is being asked about.
    deleting: Option<(String, String)>,
}

impl OwnLevels {
    pub fn read(&mut self, store: &Store) {
        let entries = store.all::<OwnLevel>().filter_map(|(key, own)| {
            let errors = format::check(&own.level).iter().filter(|it| it.is_error()).count();
            Some(Entry { id: key.strip_prefix(OwnLevel::PREFIX)?.into(), own, errors })
        });
        self.entries = entries.collect();
        self.entries.sort_by_key(|entry| Reverse(entry.own.changed));
    }

    pub fn count(&self) -> usize {
        self.entries.len()
    }

    /// Takes one of `rows` for each level.
    pub fn rows(&mut self, ui: &mut Ui, rows: impl Iterator<Item = Rect>, cx: &mut Context) {
        for (entry, row) in self.entries.iter().zip(rows) {
            if ui.keyed(&entry.id, |ui| entry.row(ui, row, cx)) {
                self.deleting = Some((entry.id.clone(), entry.own.level.name.clone()));
            }
        }
    }

    /// The question before a level is deleted.
    pub fn dialog(&mut self, ui: &mut Ui, cx: &mut Context) {
        self.deleting.take_if(|(id, name)| {
            let text = format!("“{name}” will be gone for good.");
            let answer = ui.confirm(
                "Delete level?",
                &text,
                "Keep",
                Button::new("Delete").filled(theme::RED),
            );
            if answer == Some(Answer::Yes) {
                cx.announce("Level deleted.");
                let attempts = [Origin::Own(id.clone()).key(), Origin::Trial(id.clone()).key()];
                attempts.iter().chain([&OwnLevel::key(id)]).for_each(|key| cx.store.remove(key));
            }
            answer.is_some()
        });
    }
}

impl Entry {
    /// Whether the player wants it deleted.
    fn row(&self, ui: &mut Ui, rect: Rect, cx: &mut Context) -> bool {
        let (level, narrow) = (&self.own.level, ui.is_narrow());
        ui.fill(rect, theme::CARD_RADIUS, theme::SURFACE);
        let mut row = rect.inset(GAP, GAP);
        if !narrow {
            let picture = art::backdrop(art::world_of(level));
            ui.draw(Sprite::covering(&picture, row.cut_left(76.0)).rounded(theme::RADIUS));
        }
        row.cut_left(if narrow { GAP } else { MARGIN });
        let named = |verb| format!("{verb} {}", level.name);
        let tools = row.cut_right(if narrow { 4.0 * TARGET } else { 3.0 * TARGET + 104.0 });
        let mut tools = tools.centred(vec2(tools.width(), TARGET));
        let play =
            Button::new("Play").named(&named("Play")).icon(icons::PLAY).primary().compact(narrow);
        let play = if self.errors > 0 {
            play.disabled(true).tooltip("Mend its errors first")
        } else {
            play
        };
        if play
            .show(ui, tools.cut_left(tools.width() - 3.0 * TARGET - if narrow { 0.0 } else { GAP }))
        {
            cx.show(Play::enter(Origin::Own(self.id.clone()), level.clone(), cx));
        }
        let mut cells = tools.cut_right(3.0 * TARGET).columns(3, 0.0);
        let [edit, export, delete] =
            [(icons::EDIT, "Edit"), (icons::DOWNLOAD, "Export"), (icons::DELETE, "Delete")].map(
                |(icon, verb)| {
                    let button = Button::icon_only(icon, verb).named(&named(verb)).tooltip(verb);
                    cells.next().is_some_and(|cell| button.show(ui, cell))
                },
            );
        if edit {
            let draft = Draft::open(&self.id, cx);
            cx.show(Editor::new(draft));
        }
        if export {
            editor::export(level, self.own.stale_stars, cx);
        }
        self.captions(ui, row);
        delete
    }

    fn captions(&self, ui: &mut Ui, row: Rect) {
        let mut lines = row.inset(0.0, GAP);
        ui.label(lines.cut_top(22.0), &self.own.level.name, Font::STRONG, theme::TEXT, Align::Left);
        let (detail, color) = match self.own.best {
            _ if self.errors > 0 => (counted(self.errors, "error"), theme::RED),
            Some(best) => {
                ui.stars(lines.cut_left(48.0), best.stars_earned(), None);
                lines.cut_left(GAP);
                let help = if best.hinted { " with hints" } else { "" };
                (format!("Best {}{help}", best.moves), theme::MUTED)
            }
            None => (counted(self.own.level.item_count(), "item"), theme::MUTED),
        };
        ui.label(lines, &detail, Font::SMALL, color, Align::Left);
    }
}
