//! The levels that the player has built, as rows of the "My levels" page.

use std::cmp::Reverse;

use glam::vec2;

use crate::language;
use crate::rules::shelf::format;
use crate::save::Store;
use crate::save::own_level::OwnLevel;
use crate::screens::Context;
use crate::screens::shelf::art;
use crate::screens::shelf::editor::{self, Draft, Editor};
use crate::screens::shelf::origin::Origin;
use crate::screens::shelf::play::Play;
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
            let text = t!("the-name-will-gone-good-be", name = language::name(name));
            let answer = ui.confirm(
                t!("delete-level"),
                &text,
                t!("keep"),
                Button::new(t!("delete")).filled(theme::RED),
            );
            if answer == Some(Answer::Yes) {
                cx.announce(t!("level-deleted"));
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
            ui.draw(Sprite::covering(&picture, row.cut_start(76.0)).rounded(theme::RADIUS));
        }
        row.cut_start(if narrow { GAP } else { MARGIN });
        let named = |verb| t!("action-on-level", action = verb, name = language::name(&level.name));
        let tools = row.cut_end(if narrow { 4.0 * TARGET } else { 3.0 * TARGET + 104.0 });
        let mut tools = tools.centred(vec2(tools.width(), TARGET));
        let play = Button::new(t!("play"))
            .named(&named(t!("play")))
            .icon(icons::PLAY)
            .primary()
            .compact(narrow);
        let play = if self.errors > 0 {
            play.disabled(true).tooltip(t!("mend-its-errors-first"))
        } else {
            play
        };
        if play.show(
            ui,
            tools.cut_start(tools.width() - 3.0 * TARGET - if narrow { 0.0 } else { GAP }),
        ) {
            cx.show(Play::enter(Origin::Own(self.id.clone()), level.clone(), cx));
        }
        let mut cells = tools.cut_end(3.0 * TARGET).columns(3, 0.0);
        let [edit, export, delete] = [
            (icons::EDIT, t!("edit")),
            (icons::DOWNLOAD, t!("export")),
            (icons::DELETE, t!("delete")),
        ]
        .map(|(icon, verb)| {
            let button = Button::icon_only(icon, verb).named(&named(verb)).tooltip(verb);
            cells.next().is_some_and(|cell| button.show(ui, cell))
        });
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
        ui.label(
            lines.cut_top(22.0),
            &language::name(&self.own.level.name),
            Font::STRONG,
            theme::TEXT,
            Align::Start,
        );
        let (detail, color) = match self.own.best {
            _ if self.errors > 0 => (t!("error-count", count = self.errors), theme::RED),
            Some(best) => {
                ui.stars(lines.cut_start(48.0), best.stars_earned(), None);
                lines.cut_start(GAP);
                (
                    if best.hinted {
                        t!("best-moves-with-hints", moves = best.moves)
                    } else {
                        t!("best-moves", moves = best.moves)
                    },
                    theme::MUTED,
                )
            }
            None => (t!("count-of-items", count = self.own.level.item_count()), theme::MUTED),
        };
        ui.label(lines, &detail, Font::SMALL, color, Align::Start);
    }
}
