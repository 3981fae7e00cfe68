//! The "My levels" page of the level list.

use std::cmp::Reverse;

use glam::vec2;

use crate::rules::shelf::{Game, format};
use crate::save::Store;
use crate::save::shelf::OwnLevel;
use crate::screens::Context;
use crate::screens::shelf::editor::{self, Draft, Editor};
use crate::screens::shelf::origin::Origin;
use crate::screens::shelf::play::Play;
use crate::screens::shelf::wardrobe;
use crate::screens::wording::counted;
use crate::ui::theme::{self, GAP, MARGIN, TARGET};
use crate::ui::{Align, Answer, Button, Font, Rect, Sprite, Ui, icons};

const ROW: f32 = 72.0;

struct Entry {
    id: String,
    own: OwnLevel,
    errors: usize,
}

#[derive(Default)]
pub struct OwnLevels {
    /// The games under way on random levels and files, which no other list leads to.
    loose: Vec<(Origin, Game)>,
    /// The latest changed first.
    entries: Vec<Entry>,
    /// The id and name of the level that the player is being asked about.
    deleting: Option<(String, String)>,
}

impl OwnLevels {
    pub fn read(&mut self, store: &Store, mut under_way: Vec<(Origin, Game)>) {
        under_way.retain(|(origin, _)| matches!(origin, Origin::Random(_) | Origin::File));
        self.loose = under_way;
        let entries = store.all::<OwnLevel>().filter_map(|(key, own)| {
            let errors = format::check(&own.level).iter().filter(|it| it.is_error()).count();
            Some(Entry { id: key.strip_prefix(OwnLevel::PREFIX)?.into(), own, errors })
        });
        self.entries = entries.collect();
        self.entries.sort_by_key(|entry| Reverse(entry.own.changed));
    }

    pub fn count(&self) -> usize {
        self.loose.len() + self.entries.len()
    }

    pub fn view(&mut self, ui: &mut Ui, area: Rect, cx: &mut Context) {
        if self.count() == 0 {
            let text = "Nothing here yet. Levels that you build in the editor are kept here.";
            let mut room = area;
            return ui.tip(room.cut_top(104.0), text);
        }
        let height = self.count() as f32 * (ROW + GAP) + GAP;
        ui.scroll("My levels", area, [height, 0.0], |ui, content| {
            let mut rows = content.inset(GAP, GAP).narrowed(960.0).grid(1, ROW, GAP);
            for ((origin, game), row) in self.loose.iter().zip(&mut rows) {
                let (title, source) = origin.titles(game.level());
                let detail =
                    format!("{source} · {} left", counted(game.board().items_left(), "item"));
                if ui.resume_card(row, icons::PLAY, &title, &detail) {
                    cx.show(Play::resume(origin.clone(), game.clone()));
                }
            }
            for (entry, row) in self.entries.iter().zip(rows) {
                if entry.row(ui, row, cx) {
                    self.deleting = Some((entry.id.clone(), entry.own.level.name.clone()));
                }
            }
        });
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
            let picture = wardrobe::backdrop(wardrobe::world_of(level));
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
            editor::export(level, cx);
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
                ui.stars(lines.cut_left(48.0), best.stars, None);
                lines.cut_left(GAP);
                (format!("Best {}", best.moves), theme::MUTED)
            }
            None => (counted(self.own.level.item_count(), "item"), theme::MUTED),
        };
        ui.label(lines, &detail, Font::SMALL, color, Align::Left);
    }
}
