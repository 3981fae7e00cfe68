//! Levels made on the spot: the choice of a random one, and the wait while the generator works.

use glam::vec2;
use rand::RngExt;

use super::art;
use super::origin::Origin;
use super::play::Play;
use super::route::{ShelfRoute, Tab};
use crate::rules::day::Day;
use crate::rules::shelf::generator::{Generator, Recipe};
use crate::rules::shelf::solver::{HINT_BUDGET, WORK_PER_MILLISECOND};
use crate::rules::shelf::{World, daily};
use crate::screens::{Context, Route, Screen};
use crate::sound::Tune;
use crate::ui::theme::{CAPTION, GAP, MARGIN, TARGET};
use crate::ui::{Button, Ui, icons};

/// Steps of the generator's scale.
fn difficulties() -> [(u8, &'static str); 5] {
    [(1, t!("gentle")), (3, t!("easy")), (5, t!("medium")), (7, t!("hard")), (10, t!("expert"))]
}

/// A frame's share of the work.
const SLICE: u64 = 25 * WORK_PER_MILLISECOND;

#[derive(Clone, Copy, Debug)]
pub struct Order {
    world: World,
    difficulty: u8,
}

impl Order {
    pub fn new(world: World) -> Self {
        Self { world, difficulty: difficulties()[1].0 }
    }

    /// Whether the player closed the dialog.
    pub fn dialog(&mut self, ui: &mut Ui, cx: &mut Context) -> bool {
        let size =
            vec2(ui.dialog_width(380.0), 2.0 * (CAPTION + TARGET) + TARGET + GAP + MARGIN + TARGET);
        ui.dialog(t!("new-random-level"), size, |ui, mut body| {
            let worlds = World::ALL.map(|world| (world, art::world_name(world)));
            ui.caption(&mut body, t!("world"));
            ui.radios(body.cut_top(2.0 * TARGET), t!("world"), &worlds, &mut self.world);
            body.cut_top(GAP);
            ui.caption(&mut body, t!("difficulty"));
            ui.radios(
                body.cut_top(TARGET),
                t!("difficulty"),
                &difficulties(),
                &mut self.difficulty,
            );
            let play = Button::new(t!("play")).icon(icons::PLAY).primary().autofocus();
            if play.show(ui, body.cut_bottom(TARGET)) {
                Dealer::deal(self.world, self.difficulty, cx);
            }
        })
    }
}

#[derive(Clone, Copy)]
enum Wanted {
    Random { difficulty: u8 },
    Daily { day: Day, attempt: u32 },
}

pub struct Dealer {
    wanted: Wanted,
    world: World,
    generator: Generator,
}

impl Dealer {
    pub fn deal(world: World, difficulty: u8, cx: &mut Context) {
        let recipe = Recipe::at_difficulty(world, difficulty, cx.random.random());
        Self::begin(Wanted::Random { difficulty }, recipe, cx);
    }

    pub fn deal_daily(day: Day, attempt: u32, cx: &mut Context) {
        Self::begin(Wanted::Daily { day, attempt }, daily::recipe(day, attempt), cx);
    }

    fn begin(wanted: Wanted, recipe: Recipe, cx: &mut Context) {
        let world = recipe.world;
        match Generator::new(recipe, 2 * HINT_BUDGET) {
            Ok(generator) => cx.show(Self { wanted, world, generator }),
            Err(_) => cx.problem(t!("no-level-could-made")),
        }
    }
}

impl Screen for Dealer {
    fn name(&self) -> &'static str {
        "shelf-random"
    }

    fn update(&mut self, cx: &mut Context) {
        let Some(made) = self.generator.advance(SLICE) else { return cx.clock.busy() };
        match (made, self.wanted) {
            (Ok(made), Wanted::Random { difficulty }) => {
                let mut level = made.level;
                level.name = match difficulty {
                    ..=1 => english!("name-gentle-mix"),
                    2..=3 => english!("name-easy-mix"),
                    4..=5 => english!("name-medium-mix"),
                    6..=7 => english!("name-hard-mix"),
                    _ => english!("name-expert-mix"),
                }
                .into();
                let origin = Origin::new_random(difficulty, cx);
                cx.show(Play::start(origin, level));
            }
            (Ok(made), Wanted::Daily { day, .. }) => {
                cx.show(Play::start(Origin::Daily(day), made.level));
            }
            // A rare recipe has no level; the player asked for any, so another recipe will do.
            (Err(_), Wanted::Random { difficulty }) => Self::deal(self.world, difficulty, cx),
            (Err(_), Wanted::Daily { day, attempt }) => Self::deal_daily(day, attempt + 1, cx),
        }
    }

    fn view(&mut self, ui: &mut Ui, cx: &mut Context) {
        art::draw_backdrop(ui, self.world, ui.screen());
        let bar = cx.top_bar(ui);
        let title = match self.wanted {
            Wanted::Random { .. } => t!("new-random-level"),
            Wanted::Daily { .. } => t!("daily-level"),
        };
        ui.bar_title(bar.row, title, "");
        ui.waiting(bar.body, t!("stocking-the-shelves"), None);
    }

    fn music(&self) -> Option<Tune> {
        Some(art::music(self.world))
    }

    fn back(&mut self, cx: &mut Context) {
        cx.go(Route::Shelf(ShelfRoute::Levels(Tab::World(self.world))));
    }
}
