//! The row that chooses between the worlds and the player's own levels.

use glam::vec2;

use super::{Levels, Tab};
use crate::rules::shelf::World;
use crate::rules::shelf::campaign::LEVELS_PER_WORLD;
use crate::screens::shelf::art;
use crate::screens::wording::counted;
use crate::ui::{Align, Control, Font, Rect, Role, Sprite, Ui, icons, theme};

impl Levels {
    pub(super) fn tabs(&mut self, ui: &mut Ui, row: Rect) {
        ui.card(row, theme::CARD_RADIUS);
        let tabs = World::ALL.map(Tab::World).into_iter().chain([Tab::Own]);
        ui.radio_group(row, "World", |ui| {
            for (tab, cell) in tabs.zip(row.inset(4.0, 4.0).columns(4, 0.0)) {
                let (name, detail) = match tab {
                    Tab::World(world) => {
                        let (_, stars) = self.progress.totals(world);
                        (art::world_name(world), format!("{stars} / {}", 3 * LEVELS_PER_WORLD))
                    }
                    Tab::Own => {
                        ("My levels", counted(self.unfinished.count() + self.own.count(), "level"))
                    }
                };
                let on = tab == self.tab;
                let response =
                    ui.control(Control::new(Role::Radio, name, cell).checked(on).radius(12.0));
                if on {
                    ui.fill(cell, 12.0, theme::RAISED);
                    ui.outline(cell, 12.0, 1.5, theme::ACCENT);
                }
                ui.feedback(cell, 12.0, &response);
                tab_face(ui, cell, tab, name, &detail);
                if response.activated {
                    self.tab = tab;
                }
            }
        });
    }
}

fn tab_face(ui: &mut Ui, mut cell: Rect, tab: Tab, name: &str, detail: &str) {
    let roomy = cell.width() >= 170.0;
    if roomy {
        let picture = cell.cut_left(cell.height() * 1.3).inset(5.0, 5.0);
        match tab {
            Tab::World(world) => {
                ui.draw(Sprite::covering(&art::backdrop(world), picture).rounded(8.0));
            }
            Tab::Own => {
                ui.fill(picture, 8.0, theme::WELL);
                ui.icon(icons::EDIT, picture.centre(), 24.0, theme::ACCENT);
            }
        }
        cell.cut_left(6.0);
    }
    let (font, align) =
        if roomy { (Font::STRONG, Align::Left) } else { (Font::CAPTION, Align::Centre) };
    let mut lines = cell.centred(vec2(cell.width(), 38.0));
    ui.text(lines.cut_top(20.0), name, font, theme::TEXT, align);
    let star = if tab == Tab::Own { 0.0 } else { 17.0 };
    if !roomy {
        lines = lines.narrowed(ui.text_width(detail, Font::SMALL) + star);
    }
    if tab != Tab::Own {
        ui.icon(icons::STAR, lines.cut_left(star).centre() - vec2(2.0, 0.0), 13.0, theme::YELLOW);
    }
    ui.text(lines, detail, Font::SMALL, theme::MUTED, Align::Left);
}
