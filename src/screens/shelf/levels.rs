//! The level list: a page for each world, one for the player's own, and the ways to make more.

use glam::{Vec2, vec2};

use super::cabinet::ITEM;
use super::editor::{Draft, Editor};
use super::origin::Origin;
use super::own_levels::OwnLevels;
use super::play::Play;
use super::random::Order;
use super::{counted, wardrobe};
use crate::rules::shelf::World;
use crate::rules::shelf::campaign::{self, LEVELS_PER_WORLD};
use crate::save::shelf::{Attempt, Best, Progress};
use crate::screens::{Context, Route, Screen, settings};
use crate::ui::theme::{self, GAP, MARGIN};
use crate::ui::{Align, Button, Color, Control, Font, Icon, Rect, Role, Sprite, Ui, icons};

const DICE: Icon = Icon::line(
    "M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3z\
     M8.5 8.5h.1M15.5 8.5h.1M12 12h.1M8.5 15.5h.1M15.5 15.5h.1",
);
const TILE: Vec2 = vec2(80.0, 104.0);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    World(World),
    Own,
}

pub struct Levels {
    tab: Tab,
    /// The backdrop, which "My levels" borrows from the last world shown.
    world: World,
    progress: Progress,
    /// The campaign levels with moves made in them.
    under_way: Vec<Origin>,
    own: OwnLevels,
    /// The store's generation when those were read.
    read_at: Option<u32>,
    order: Option<Order>,
}

impl Levels {
    pub fn new(tab: Tab) -> Self {
        let (progress, under_way, own, read_at, order) = Default::default();
        Self { tab, world: World::Resort, progress, under_way, own, read_at, order }
    }

    fn tabs(&mut self, ui: &mut Ui, row: Rect) {
        ui.card(row, theme::CARD_RADIUS);
        let tabs = World::ALL.map(Tab::World).into_iter().chain([Tab::Own]);
        ui.radio_group(row, "World", |ui| {
            for (tab, cell) in tabs.zip(row.inset(4.0, 4.0).columns(4, 0.0)) {
                let (name, detail) = match tab {
                    Tab::World(world) => {
                        let (_, stars) = self.progress.totals(world);
                        (wardrobe::world_name(world), format!("{stars} / {}", 3 * LEVELS_PER_WORLD))
                    }
                    Tab::Own => ("My levels", counted(self.own.count(), "level")),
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

    fn campaign(&self, ui: &mut Ui, world: World, area: Rect, cx: &mut Context) {
        let room = area.inset(GAP, 0.0).narrowed(960.0);
        let columns =
            [10, 8, 5, 4].into_iter().find(|count| room.column_width(*count, GAP) >= TILE.x);
        let columns = columns.unwrap_or(3);
        let pitch = TILE.y + GAP;
        let height = LEVELS_PER_WORLD.div_ceil(columns) as f32 * pitch + GAP;
        let next =
            (1..=LEVELS_PER_WORLD).find(|number| self.progress.best(world, *number).is_none());
        let start =
            ((next.unwrap_or(1) - 1) / columns) as f32 * pitch + pitch / 2.0 - area.height() / 2.0;
        let name = format!("{} levels", wardrobe::world_name(world));
        ui.scroll(&name, area, [height, start], |ui, content| {
            let grid = Rect::new(room.min.x, content.min.y + GAP, room.width(), height);
            for (number, cell) in (1..=LEVELS_PER_WORLD).zip(grid.grid(columns, TILE.y, GAP)) {
                let origin = Origin::Campaign(world, number);
                let tile = Tile {
                    world,
                    number,
                    best: self.progress.best(world, number),
                    open: self.progress.is_open(world, number),
                    under_way: self.under_way.contains(&origin),
                    next: next == Some(number),
                };
                if ui.card_button(tile.control(cell), |ui, rect| tile.draw(ui, rect))
                    && let Some(level) = campaign::level(world, number)
                {
                    cx.show(Play::enter(origin, level, cx));
                }
            }
        });
    }

    fn makers(&mut self, ui: &mut Ui, row: &mut Rect, cx: &mut Context) {
        if Button::new("New random level").icon(DICE).show_right(ui, row) {
            self.order = Some(Order::new(self.world));
        }
        let editor = Button::new("Editor").icon(icons::EDIT).tooltip("Build a new level");
        if editor.show_right(ui, row) {
            let draft = Draft::blank(self.world, cx);
            cx.show(Editor::new(draft));
        }
        if Button::icon_only(icons::FOLDER, "Open a level file").show_right(ui, row) {
            cx.choose_file();
        }
    }
}

fn tab_face(ui: &mut Ui, mut cell: Rect, tab: Tab, name: &str, detail: &str) {
    let roomy = cell.width() >= 170.0;
    if roomy {
        let picture = cell.cut_left(cell.height() * 1.3).inset(5.0, 5.0);
        match tab {
            Tab::World(world) => {
                ui.draw(Sprite::covering(&wardrobe::backdrop(world), picture).rounded(8.0))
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

struct Tile {
    world: World,
    number: usize,
    best: Option<Best>,
    open: bool,
    under_way: bool,
    /// The first that is not cleared.
    next: bool,
}

impl Tile {
    fn control(&self, cell: Rect) -> Control {
        let title = format!("Level {}", self.number);
        let mut name = match self.best {
            Some(Best { stars, moves }) => {
                format!("{title}, {}, best {}", counted(stars, "star"), counted(moves, "move"))
            }
            None if self.open => title.clone(),
            None => format!("{title}, locked"),
        };
        name += if self.under_way { ", under way" } else { "" };
        let control = Control::new(Role::Button, &name, cell).id(&title).autofocus(self.next);
        match self.open {
            true => control,
            false => {
                control.disabled(true).tooltip(&format!("Clear level {} first", self.number - 1))
            }
        }
    }

    fn draw(&self, ui: &mut Ui, rect: Rect) {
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
        let items = self.world.items();
        if let Some(costume) = wardrobe::drawn(items[(self.number - 1) * 11 % items.len()]) {
            let sprite = Sprite::new(&costume.image, top.cut_right(34.0).fit(ITEM));
            let (saturation, opacity) = if self.open { (1.0, 1.0) } else { (0.3, 0.4) };
            ui.draw(sprite.saturated(saturation).tinted(Color::WHITE.faded(opacity)));
        }
        ui.text(top, &self.number.to_string(), Font::TITLE, ink, Align::Centre);
        let caption = match self.best {
            _ if self.under_way => "Resume".into(),
            Some(best) => format!("Best {}", best.moves),
            None if self.open => "Play".into(),
            None => return ui.icon(icons::LOCK, inside.centre(), 22.0, theme::DISABLED),
        };
        let (line, font) = match self.best {
            Some(best) => {
                ui.stars(inside.cut_top(22.0).inset(0.0, 2.0), best.stars, None);
                (inside, Font::SMALL)
            }
            None => (inside, Font::STRONG),
        };
        ui.text(line, &caption, font, faint, Align::Centre);
    }
}

impl Screen for Levels {
    fn name(&self) -> &'static str {
        "shelf-levels"
    }

    fn update(&mut self, cx: &mut Context) {
        if let Tab::World(world) = self.tab {
            self.world = world;
        }
        let generation = Some(cx.store.generation());
        if std::mem::replace(&mut self.read_at, generation) != generation {
            self.progress = cx.store.get(Progress::KEY).unwrap_or_default();
            self.under_way = (cx.store.all::<Attempt>())
                .filter(|(_, attempt)| attempt.game.moves() > 0)
                .filter_map(|(key, _)| Origin::from_id(key.strip_prefix(Attempt::PREFIX)?))
                .collect();
            self.own.read(&cx.store);
        }
    }

    fn view(&mut self, ui: &mut Ui, cx: &mut Context) {
        wardrobe::draw_backdrop(ui, self.world, ui.screen());
        let bar = cx.top_bar(ui);
        let (mut row, mut body) = (bar.row, bar.body);
        if ui.is_narrow() {
            let mut row = ui.bottom_bar(&mut body).narrowed(356.0);
            self.makers(ui, &mut row, cx);
        } else {
            self.makers(ui, &mut row, cx);
        }
        ui.bar_title(row, "Shelf sort", "");
        let roomy = body.height() > 660.0 && !ui.is_narrow();
        body.cut_top(if roomy { 3.0 * MARGIN } else { GAP });
        let tabs = body.cut_top(if roomy { 72.0 } else { 56.0 });
        self.tabs(ui, tabs.inset(GAP, 0.0).narrowed(960.0));
        body.cut_top(if roomy { MARGIN } else { 0.0 });
        match self.tab {
            Tab::World(world) => self.campaign(ui, world, body, cx),
            Tab::Own => self.own.view(ui, body, cx),
        }
        self.order.take_if(|order| order.dialog(ui, cx));
    }

    fn back(&mut self, cx: &mut Context) {
        cx.go(Route::Home);
    }

    fn settings_page(&self) -> settings::Page {
        settings::Page::Shelf
    }
}
