//! The level list: a page for each world, one for the player's own, and the ways to make more.

mod own;
mod tabs;
mod tile;
mod unfinished;

use glam::{Vec2, vec2};

use self::own::OwnLevels;
use self::tabs::Tabs;
use self::tile::Tile;
use self::unfinished::UnfinishedGames;
use super::art;
use super::editor::{Draft, Editor};
use super::origin::{self, Origin};
use super::play::Play;
use super::random::Order;
use super::route::Tab;
use crate::rules::shelf::World;
use crate::rules::shelf::campaign::{self, LEVELS_PER_WORLD};
use crate::save::dailies::{Dailies, Daily};
use crate::save::shelf::Progress;
use crate::screens::{Context, Route, Screen, settings};
use crate::sound::Tune;
use crate::ui::theme::{GAP, MARGIN};
use crate::ui::{Button, CardGrid, Icon, Rect, Ui, icons};

const DICE: Icon = Icon::line(
    "M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3z\
     M8.5 8.5h.1M15.5 8.5h.1M12 12h.1M8.5 15.5h.1M15.5 15.5h.1",
);
const TILE: Vec2 = vec2(80.0, 104.0);
const ROW: f32 = 72.0;
const TITLE_ROOM: f32 = 110.0;

pub struct Levels {
    tab: Tab,
    /// The backdrop, which "My levels" borrows from the last world shown.
    world: World,
    progress: Progress,
    /// The levels with moves made in them.
    under_way: Vec<Origin>,
    unfinished: UnfinishedGames,
    own: OwnLevels,
    /// The store's generation when those were read.
    read_at: Option<u32>,
    order: Option<Order>,
}

impl Levels {
    pub fn new(tab: Tab) -> Self {
        Self {
            tab,
            world: World::Resort,
            progress: Progress::default(),
            under_way: Vec::new(),
            unfinished: UnfinishedGames::default(),
            own: OwnLevels::default(),
            read_at: None,
            order: None,
        }
    }

    fn campaign(&self, ui: &mut Ui, world: World, area: Rect, cx: &mut Context) {
        let room = area.inset(GAP, 0.0).narrowed(960.0);
        let columns =
            [10, 8, 5, 4].into_iter().find(|count| room.column_width(*count, GAP) >= TILE.x);
        let next =
            (1..=LEVELS_PER_WORLD).find(|number| self.progress.best(world, *number).is_none());
        let grid = CardGrid {
            count: LEVELS_PER_WORLD,
            columns: columns.unwrap_or(3),
            width: room.width(),
            card_height: TILE.y,
            gap: GAP,
            margin: GAP / 2.0,
            header: 0.0,
            first: next.map_or(0, |number| number - 1),
        };
        let name = t!("world-levels", world = art::world_name(world));
        grid.show(ui, &name, area, |ui, _, cells| {
            for (number, cell) in (1..).zip(cells) {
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

    fn my_levels(&mut self, ui: &mut Ui, mut area: Rect, cx: &mut Context) {
        let count = self.unfinished.count() + self.own.count();
        if count == 0 {
            let text = t!("nothing-here-yet");
            return ui.tip(area.cut_top(140.0), text);
        }
        let height = count as f32 * (ROW + GAP) + GAP;
        ui.scroll(t!("my-levels"), area, [height, 0.0], |ui, content| {
            let mut rows = content.inset(GAP, GAP).narrowed(960.0).grid(1, ROW, GAP);
            self.unfinished.rows(ui, &mut rows, cx);
            self.own.rows(ui, rows, cx);
        });
        self.unfinished.dialog(ui, cx);
        self.own.dialog(ui, cx);
    }

    /// Fills `row` from the right. The widest button gives up its icon before any is squeezed.
    fn makers(&mut self, ui: &mut Ui, row: &mut Rect, cx: &mut Context) {
        let plain = || Button::new(t!("new-random-level"));
        let editor = Button::new(t!("editor")).icon(icons::EDIT).tooltip(t!("build-a-new-level"));
        let open = Button::icon_only(icons::FOLDER, t!("open-a-level-file"));
        let is_tight =
            plain().width(ui) + editor.width(ui) + open.width(ui) + 2.0 * GAP > row.width();
        let editor = editor.compact(is_tight);
        let room = row.width() - editor.width(ui) - open.width(ui) - 2.0 * GAP;
        let random =
            if plain().icon(DICE).width(ui) <= room { plain().icon(DICE) } else { plain() };
        let random =
            if plain().width(ui) > room { plain().icon(DICE).compact(true) } else { random };
        if random.show_end(ui, row) {
            self.order = Some(Order::new(self.world));
        }
        if editor.show_end(ui, row) {
            let draft = Draft::blank(self.world, cx);
            cx.show(Editor::new(draft));
        }
        if open.show_end(ui, row) {
            cx.choose_file();
        }
    }
}

fn daily_button(ui: &mut Ui, row: &mut Rect, cx: &mut Context) {
    let is_cleared = Dailies::of(Daily::Shelf, &cx.store).is_finished(cx.today());
    let (name, icon) = if is_cleared {
        (t!("daily-level-cleared"), icons::CHECK)
    } else {
        (t!("daily-level"), icons::CALENDAR)
    };
    let daily = Button::new(t!("daily-level")).named(name).icon(icon);
    let is_tight = row.width() - daily.width(ui) < TITLE_ROOM;
    if daily.compact(is_tight).show_end(ui, row) {
        cx.go(Route::DailyShelf(cx.today()));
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
            let begun = origin::attempts(&cx.store).filter(|(_, attempt)| attempt.moves() > 0);
            self.under_way = begun.map(|(origin, _)| origin).collect();
            self.unfinished.read(&cx.store);
            self.own.read(&cx.store);
        }
    }

    fn view(&mut self, ui: &mut Ui, cx: &mut Context) {
        art::draw_backdrop(ui, self.world, ui.screen());
        let bar = cx.top_bar(ui);
        let (mut row, mut body) = (bar.row, bar.body);
        if ui.is_narrow() {
            let mut row = ui.bottom_bar(&mut body).narrowed(374.0);
            self.makers(ui, &mut row, cx);
        } else {
            self.makers(ui, &mut row, cx);
        }
        daily_button(ui, &mut row, cx);
        ui.bar_title(row, t!("shelf-sort"), "");
        let roomy = body.height() > 660.0 && !ui.is_narrow();
        body.cut_top(if roomy { 3.0 * MARGIN } else { GAP });
        let row_height = if roomy { 64.0 } else { 48.0 };
        let own_count = self.unfinished.count() + self.own.count();
        let tabs = Tabs { progress: &self.progress, own_count, row_height };
        tabs.show(ui, &mut body, &mut self.tab);
        body.cut_top(if roomy { MARGIN } else { GAP });
        match self.tab {
            Tab::World(world) => ui.keyed(world, |ui| self.campaign(ui, world, body, cx)),
            Tab::Own => self.my_levels(ui, body, cx),
        }
        self.order.take_if(|order| order.dialog(ui, cx));
    }

    fn back(&mut self, cx: &mut Context) {
        cx.go(Route::Home);
    }

    fn music(&self) -> Option<Tune> {
        Some(art::music(self.world))
    }

    fn settings_page(&self) -> settings::Page {
        settings::Page::Shelf
    }
}
