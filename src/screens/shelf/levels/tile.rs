//! One campaign level in the list: its number, its stars and best moves, or its lock.

use crate::language;
use crate::rules::shelf::World;
use crate::save::shelf::Best;
use crate::screens::shelf::art;
use crate::screens::shelf::painter::ITEM;
use crate::ui::theme::{self, GAP};
use crate::ui::{Align, Color, Control, Font, Rect, Role, Sprite, Ui, icons};

pub struct Tile {
    pub world: World,
    pub number: usize,
    pub best: Option<Best>,
    pub open: bool,
    pub under_way: bool,
    /// The first that is not cleared.
    pub next: bool,
}

impl Tile {
    pub fn control(&self, cell: Rect) -> Control {
        let title = t!("level-number", number = self.number);
        let mut name = match self.best {
            Some(best) => language::list([&title, &in_words(best)]),
            None if self.open => title.clone(),
            None => t!("title-locked", title),
        };
        if self.under_way {
            name = language::list([&name, t!("under-way-text")]);
        }
        let control = Control::new(Role::Button, &name, cell).id(self.number).autofocus(self.next);
        if self.open {
            control
        } else {
            control
                .disabled(true)
                .tooltip(&t!("clear-level-number-first", number = self.number - 1))
        }
    }

    pub fn draw(&self, ui: &mut Ui, rect: Rect) {
        if self.next {
            ui.gradient(
                rect,
                theme::CARD_RADIUS,
                theme::ACCENT.mix(Color::WHITE, 0.2),
                theme::ACCENT,
            );
        }
        let (ink, faint) = match (self.next, self.open) {
            (true, _) => (theme::INK, theme::INK),
            (_, true) => (theme::TEXT, theme::MUTED),
            _ => (theme::MUTED, theme::MUTED),
        };
        let mut inside = rect.inset(GAP, GAP);
        let mut top = inside.cut_top(48.0);
        // The stride keeps items that are alike, which the catalogue lists together, apart.
        let items = self.world.items();
        if let Some(item) = art::drawn_item(items[(self.number - 1) * 11 % items.len()]) {
            let sprite = Sprite::new(&item.image, top.cut_end(34.0).fit(ITEM));
            let (saturation, opacity) = if self.open { (1.0, 1.0) } else { (0.3, 0.4) };
            ui.draw(sprite.saturated(saturation).tinted(Color::WHITE.faded(opacity)));
        }
        ui.text(top, &self.number.to_string(), Font::TITLE, ink, Align::Centre);
        let caption = match self.best {
            _ if self.under_way => t!("resume").into(),
            Some(best) => t!("best-moves", moves = best.moves),
            None if self.open => t!("play").into(),
            None => return ui.icon(icons::LOCK, inside.centre(), 22.0, theme::DISABLED),
        };
        let (line, font) = match self.best {
            Some(best) => {
                let mut row = inside.cut_top(22.0).inset(0.0, 2.0);
                if best.hinted || best.stars_earned() > best.stars {
                    row = row.narrowed(66.0);
                    ui.icon(icons::HINT, row.cut_end(14.0).centre(), 14.0, theme::MUTED);
                }
                ui.stars(row, best.stars_earned(), None);
                (inside, Font::SMALL)
            }
            None => (inside, Font::STRONG),
        };
        ui.text(line, &caption, font, faint, Align::Centre);
    }
}

fn in_words(best: Best) -> String {
    let result = t!("stars-best-moves", stars = best.stars, moves = best.moves);
    if best.hinted {
        language::list([&result, t!("with-hints")])
    } else if best.stars_with_hints > best.stars {
        language::list([result, t!("stars-with-hints", stars = best.stars_with_hints)])
    } else {
        result
    }
}
