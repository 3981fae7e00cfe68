//! The level being edited, with its undo steps. Every change is kept under "My levels" at once.

use glam::{Vec2, vec2};

use crate::rules::history::{History, Way};
use crate::rules::shelf::format::{self, MAX_ITEMS, MAX_SHELVES};
use crate::rules::shelf::{
    Area, Level, Placement, Shelf, Slot, Stage, Thresholds, World, shelf_size,
};
use crate::save::own_level::OwnLevel;
use crate::screens::Context;
use crate::screens::shelf::art;

const MOST_STEPS: usize = 200;
/// Generous enough to test-play a small level before it is solved.
const FIRST_PAR: u32 = 20;
/// The usual places of shelves: three columns, and rows from the top down.
const FIRST_PLACE: Vec2 = vec2(200.0, 230.0);
pub const PITCH: Vec2 = vec2(340.0, 250.0);

#[derive(Clone, Debug)]
pub struct Draft {
    id: String,
    level: Level,
    history: History<Level, MOST_STEPS>,
    /// Whether "My levels" has it yet. An untouched blank is not worth keeping.
    kept: bool,
}

impl Draft {
    fn new(id: String, level: Level, kept: bool) -> Self {
        Self { id, level, history: History::default(), kept }
    }

    /// Three empty shelves to start from.
    pub fn blank(world: World, cx: &mut Context) -> Self {
        let last = cx.store.all::<OwnLevel>().map(|(_, own)| own.level.id).max().unwrap_or(0);
        let mut level = Level::new(last.saturating_add(1), world);
        level.name = format!("My level {}", level.id);
        level.thresholds = Thresholds::from_par(FIRST_PAR);
        for _ in 0..3 {
            add_shelf(&mut level, Shelf::new(String::new(), Vec2::ZERO, 3, world));
        }
        Self::new(cx.new_id(), level, false)
    }

    pub fn copy_of(level: &Level, cx: &mut Context) -> Self {
        let mut draft = Self::new(cx.new_id(), level.clone(), false);
        draft.keep(cx);
        draft
    }

    /// A blank one, if there is no such level.
    pub fn open(id: &str, cx: &mut Context) -> Self {
        match cx.store.get::<OwnLevel>(&OwnLevel::key(id)) {
            Some(own) => Self::new(id.into(), own.level, true),
            None => Self::blank(World::Resort, cx),
        }
    }

    pub fn id(&self) -> &str {
        &self.id
    }

    pub fn level(&self) -> &Level {
        &self.level
    }

    pub fn is_kept(&self) -> bool {
        self.kept
    }

    pub fn can_go(&self, way: Way) -> bool {
        self.history.can_go(way)
    }

    /// One undo step, unless nothing changes or the level would outgrow its format.
    pub fn change(&mut self, level: Level, cx: &mut Context) {
        if level.shelves.len() > MAX_SHELVES || level.item_count() > MAX_ITEMS {
            let limits = format!("{MAX_SHELVES} shelves and {MAX_ITEMS} items");
            return cx.problem(format!("A level can hold at most {limits}."));
        }
        if level != self.level {
            let before = self.replace(level, cx);
            self.history.push(before);
        }
    }

    pub fn retrace(&mut self, way: Way, cx: &mut Context) {
        if let Some(level) = self.history.go(way) {
            let before = self.replace(level, cx);
            self.history.went(way, before);
        }
    }

    fn replace(&mut self, level: Level, cx: &mut Context) -> Level {
        let stored = cx.store.get::<OwnLevel>(&OwnLevel::key(&self.id));
        let overtaken =
            stored.is_some_and(|own| format::write(&own.level) != format::write(&self.level));
        let before = std::mem::replace(&mut self.level, level);
        if overtaken {
            self.branch_off(cx);
        } else {
            self.keep(cx);
        }
        before
    }

    /// Notices that storage refused a change, because another tab got there first.
    pub fn watch_other_tabs(&mut self, cx: &mut Context) {
        if cx.store.take_outdated(&OwnLevel::key(&self.id)) {
            self.branch_off(cx);
            cx.store.refresh();
        }
    }

    fn branch_off(&mut self, cx: &mut Context) {
        self.id = cx.new_id();
        self.keep(cx);
        cx.notify("This level was changed in another tab, so yours is now kept as a copy.");
    }

    fn keep(&mut self, cx: &mut Context) {
        let own = OwnLevel { level: self.level.clone(), changed: cx.date, best: None };
        cx.store.put(&OwnLevel::key(&self.id), &own);
        self.kept = true;
    }
}

/// Gives the shelf an id of its own and the first usual place that is free.
pub fn add_shelf(level: &mut Level, mut shelf: Shelf) {
    let stage = Stage::new(level);
    let is_free = |place: &Vec2| {
        let area = Area::around(*place, shelf_size(shelf.slots));
        (0..level.shelves.len()).all(|other| !stage.path(other).overlaps(area))
    };
    let places = (0..3 * MAX_SHELVES)
        .map(|cell| FIRST_PLACE + PITCH * vec2((cell % 3) as f32, (cell / 3) as f32));
    let place = { places }.find(is_free).unwrap_or(FIRST_PLACE);
    move_shelf(&mut shelf, place);
    let is_new = |id: &String| level.shelves.iter().all(|other| other.id != *id);
    shelf.id = (1..).map(|number| format!("shelf_{number}")).find(is_new).unwrap_or_default();
    level.shelves.push(shelf);
}

/// Moves where it rests, and with that where any fall begins.
pub fn move_shelf(shelf: &mut Shelf, rest: Vec2) {
    shelf.position += rest - shelf.resting_position();
    shelf.fall_target_y = shelf.fall_target_y.map(|_| rest.y);
}

pub fn item_in(shelf: &Shelf, row: usize, slot: usize) -> Option<&str> {
    shelf.items.iter().find(|it| (it.row, it.slot) == (row, slot)).map(|it| it.id.as_str())
}

/// Fills or empties a cell, and deepens the shelf if it lacks that row.
pub fn put_item(level: &mut Level, at: Slot, row: usize, id: Option<&str>) {
    let shelf = &mut level.shelves[at.shelf];
    shelf.items.retain(|it| (it.row, it.slot) != (row, at.slot));
    if let Some(id) = id {
        shelf.rows = shelf.rows.max(row + 1);
        shelf.items.push(Placement::new(id, row, at.slot));
        shelf.items.sort_by_key(|it| (it.row, it.slot));
    }
}

/// Drops the items that no longer have a cell, and takes the art that suits the new shape.
pub fn reshape(shelf: &mut Shelf, slots: usize, rows: usize, world: World) {
    if slots != shelf.slots {
        shelf.image = art::style_of(shelf, world).shelf_image(slots).into();
        if let Some(lock) = &mut shelf.lock {
            lock.image = crate::rules::shelf::catalogue::lock_image(slots).into();
        }
    }
    (shelf.slots, shelf.rows) = (slots, rows);
    shelf.items.retain(|it| it.slot < slots && it.row < rows);
}
