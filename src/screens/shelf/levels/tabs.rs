//! The row that chooses between the worlds and the player's own levels.

use glam::vec2;

use crate::rules::shelf::World;
use crate::rules::shelf::campaign::LEVELS_PER_WORLD;
use crate::save::shelf::Progress;
use crate::screens::shelf::art;
use crate::screens::shelf::route::Tab;
use crate::ui::theme::{self, GAP};
use crate::ui::{Align, Control, Font, Rect, Role, Sprite, Ui, icons};

/// Room for the longest name. Where a row cannot give each tab that, the tabs take two rows.
const LEAST_WIDTH: f32 = 88.0;
const PADDING: f32 = 4.0;

pub struct Tabs<'a> {
    pub progress: &'a Progress,
    /// The rows under "My levels".
    pub own_count: usize,
    pub row_height: f32,
}

impl Tabs<'_> {
    /// Takes its room off the top of `area`.
    pub fn show(&self, ui: &mut Ui, area: &mut Rect, chosen: &mut Tab) {
        let tabs: Vec<_> = World::ALL.map(Tab::World).into_iter().chain([Tab::Own]).collect();
        let width = area.inset(GAP, 0.0).narrowed(960.0).width();
        let rows = if width - 2.0 * PADDING >= LEAST_WIDTH * tabs.len() as f32 { 1 } else { 2 };
        let card = area.cut_top(self.row_height * rows as f32 + 2.0 * PADDING).narrowed(width);
        ui.card(card, theme::CARD_RADIUS);
        let cells =
            card.inset(PADDING, PADDING).grid(tabs.len().div_ceil(rows), self.row_height, 0.0);
        ui.radio_group(card, t!("world"), |ui| {
            for (tab, cell) in tabs.into_iter().zip(cells) {
                let (name, detail) = self.captions(tab);
                let on = tab == *chosen;
                let response =
                    ui.control(Control::new(Role::Radio, name, cell).checked(on).radius(12.0));
                if on {
                    ui.fill(cell, 12.0, theme::RAISED);
                    ui.outline(cell, 12.0, 1.5, theme::ACCENT);
                }
                ui.feedback(cell, 12.0, &response);
                tab_face(ui, cell, tab, name, &detail);
                if response.activated {
                    *chosen = tab;
                }
            }
        });
    }

    fn captions(&self, tab: Tab) -> (&'static str, String) {
        match tab {
            Tab::World(world) => {
                let (_, stars) = self.progress.totals(world);
                (art::world_name(world), format!("{stars} / {}", 3 * LEVELS_PER_WORLD))
            }
            Tab::Own => (t!("my-levels"), t!("level-count", count = self.own_count)),
        }
    }
}

fn tab_face(ui: &mut Ui, mut cell: Rect, tab: Tab, name: &str, detail: &str) {
    let roomy = cell.width() - cell.height() * 1.3 >= 106.0;
    if roomy {
        let picture = cell.cut_start(cell.height() * 1.3).inset(5.0, 5.0);
        match tab {
            Tab::World(world) => {
                ui.draw(Sprite::covering(&art::backdrop(world), picture).rounded(8.0));
            }
            Tab::Own => {
                ui.fill(picture, 8.0, theme::WELL);
                ui.icon(icons::EDIT, picture.centre(), 24.0, theme::ACCENT);
            }
        }
        cell.cut_start(6.0);
    }
    let (font, align) =
        if roomy { (Font::STRONG, Align::Start) } else { (Font::CAPTION, Align::Centre) };
    let mut lines = cell.centred(vec2(cell.width(), 38.0));
    ui.text(lines.cut_top(20.0), name, font, theme::TEXT, align);
    let star = if tab == Tab::Own { 0.0 } else { 17.0 };
    if !roomy {
        lines = lines.narrowed(ui.text_width(detail, Font::SMALL) + star);
    }
    if tab != Tab::Own {
        ui.icon(icons::STAR, lines.cut_start(star).centre() - vec2(2.0, 0.0), 13.0, theme::YELLOW);
    }
    ui.text(lines, detail, Font::SMALL, theme::MUTED, Align::Start);
}
