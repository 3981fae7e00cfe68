//! The level being edited, with its undo steps. Every change is saved under "My levels" at once.

use super::edits::{add_shelf, empty_shelf};
use super::review::Review;
use crate::rules::history::{History, Way};
use crate::rules::shelf::format::{self, MAX_ITEMS, MAX_SHELVES};
use crate::rules::shelf::{Level, Thresholds, World};
use crate::save::own_level::{OwnLevel, puzzle_key};
use crate::screens::Context;

const MOST_STEPS: usize = 200;
/// Generous enough to test-play a small level before it is solved.
const FIRST_PAR: u32 = 20;

/// What Undo restores.
#[derive(Clone, Debug, PartialEq)]
struct Version {
    level: Level,
    stale_stars: bool,
}

#[derive(Clone)]
pub struct Draft {
    id: String,
    current: Version,
    history: History<Version, MOST_STEPS>,
    review: Review,
    revision: u32,
    /// The record's stamp when it was last read or written here. An untouched blank is not worth
    /// saving, and has none.
    stamp: Option<Vec<u8>>,
}

impl Draft {
    fn new(id: String, level: Level, stale_stars: bool, cx: &Context) -> Self {
        Self {
            stamp: cx.store.stamp(&OwnLevel::key(&id)),
            review: Review::of(&level, stale_stars),
            current: Version { level, stale_stars },
            history: History::default(),
            revision: 0,
            id,
        }
    }

    /// Three empty shelves to start from.
    pub fn blank(world: World, cx: &mut Context) -> Self {
        let name_of = |number: &dyn std::fmt::Display| english!("name-my-level", number);
        let number_of = |own: OwnLevel| own.level.name.strip_prefix(&name_of(&""))?.parse().ok();
        let last: Option<u32> = cx.store.all().filter_map(|(_, own)| number_of(own)).max();
        let mut level = Level::new(i64::from(last.unwrap_or(0)) + 1, world);
        level.name = name_of(&level.id);
        level.thresholds = Thresholds::from_par(FIRST_PAR);
        for _ in 0..3 {
            let shelf = empty_shelf(&level);
            add_shelf(&mut level, shelf);
        }
        Self::new(cx.new_id(), level, true, cx)
    }

    pub fn copy_of(level: &Level, cx: &mut Context) -> Self {
        let mut draft = Self::new(cx.new_id(), level.clone(), false, cx);
        draft.save(None, cx);
        draft
    }

    /// A blank one, if there is no such level.
    pub fn open(id: &str, cx: &mut Context) -> Self {
        match cx.store.get::<OwnLevel>(&OwnLevel::key(id)) {
            Some(own) => Self::new(id.into(), own.level, own.stale_stars, cx),
            None => Self::blank(World::Resort, cx),
        }
    }

    pub fn id(&self) -> &str {
        &self.id
    }

    pub fn level(&self) -> &Level {
        &self.current.level
    }

    pub fn review_again(&mut self) {
        self.review = Review::of(self.level(), self.has_stale_stars());
    }

    pub fn review(&self) -> &Review {
        &self.review
    }

    /// Goes up with every change, so that work begun on an earlier level can be dropped.
    pub fn revision(&self) -> u32 {
        self.revision
    }

    pub fn is_saved(&self) -> bool {
        self.stamp.is_some()
    }

    /// Whether the puzzle has changed since its thresholds were solved for or typed.
    pub fn has_stale_stars(&self) -> bool {
        self.current.stale_stars
    }

    /// One undo step, unless nothing changes or the level would outgrow its format.
    /// Whether it was made.
    pub fn edit(&mut self, cx: &mut Context, change: impl FnOnce(&mut Level)) -> bool {
        let mut level = self.level().clone();
        change(&mut level);
        if level == *self.level() {
            return false;
        }
        if level.shelves.len() > MAX_SHELVES || level.item_count() > MAX_ITEMS {
            cx.problem(t!("level-can-hold-at", max_shelves = MAX_SHELVES, max_items = MAX_ITEMS));
            return false;
        }
        // The other thresholds are measured from par, so only a new par speaks for a new puzzle.
        let stale_stars = level.thresholds.par() == self.level().thresholds.par()
            && (self.has_stale_stars() || puzzle_key(&level) != puzzle_key(self.level()));
        self.commit(Version { level, stale_stars }, cx);
        true
    }

    /// Thresholds that are known to suit the puzzle, even if they are the numbers that it had.
    pub fn confirm_stars(&mut self, thresholds: Thresholds, cx: &mut Context) {
        let level = Level { thresholds, ..self.level().clone() };
        self.commit(Version { level, stale_stars: false }, cx);
    }

    pub fn can_go(&self, way: Way) -> bool {
        self.history.can_go(way)
    }

    /// Undoes or redoes one step.
    pub fn go(&mut self, way: Way, cx: &mut Context) {
        if let Some(version) = self.history.go(way) {
            let before = self.replace_and_save(version, cx);
            self.history.went(way, before);
        }
    }

    /// Takes up what another tab has made of the level, as a step that Undo takes back. Where both
    /// changed it at once, this tab's version becomes a copy.
    pub fn follow_storage(&mut self, cx: &mut Context) {
        let key = OwnLevel::key(&self.id);
        if cx.store.take_outdated(&key) {
            self.save_as_copy(cx.store.get(&key), cx);
            cx.store.refresh();
        } else if let Some(OwnLevel { level, stale_stars, .. }) = self.changed_elsewhere(cx) {
            let before = self.replace(Version { level, stale_stars });
            self.history.push(before);
            cx.notify(t!("level-was-changed-another"));
        }
        self.stamp = cx.store.stamp(&OwnLevel::key(&self.id));
    }

    fn changed_elsewhere(&self, cx: &Context) -> Option<OwnLevel> {
        let key = OwnLevel::key(&self.id);
        if cx.store.stamp(&key) == self.stamp {
            return None;
        }
        // A win changes the record too, but not its level.
        let own: OwnLevel = cx.store.get(&key)?;
        (format::write(&own.level) != format::write(self.level())).then_some(own)
    }

    fn commit(&mut self, version: Version, cx: &mut Context) {
        if version != self.current {
            let before = self.replace_and_save(version, cx);
            self.history.push(before);
        }
    }

    fn replace(&mut self, version: Version) -> Version {
        self.review = Review::of(&version.level, version.stale_stars);
        self.revision += 1;
        std::mem::replace(&mut self.current, version)
    }

    fn replace_and_save(&mut self, version: Version, cx: &mut Context) -> Version {
        let overtaken = self.changed_elsewhere(cx).is_some();
        let before = self.replace(version);
        let stored = cx.store.get(&OwnLevel::key(&self.id));
        if overtaken {
            self.save_as_copy(stored, cx);
        } else {
            self.save(stored, cx);
        }
        before
    }

    fn save_as_copy(&mut self, stored: Option<OwnLevel>, cx: &mut Context) {
        self.id = cx.new_id();
        self.save(stored, cx);
        cx.notify(t!("level-was-changed-another-this"));
    }

    /// The results in `stored` carry over.
    fn save(&mut self, stored: Option<OwnLevel>, cx: &mut Context) {
        let mut own = OwnLevel::new(self.level().clone(), self.has_stale_stars(), cx.date);
        if let Some(stored) = stored {
            own.take_results_from(&stored);
        }
        let key = OwnLevel::key(&self.id);
        cx.store.put(&key, &own);
        self.stamp = cx.store.stamp(&key);
    }
}
