//! Levels for tests: sketched, random and real.

use glam::Vec2;
use rand::RngExt;
use rand::seq::SliceRandom;

use super::{Area, Board, Level, Lock, Placement, Shelf, Stage, World, format, shelf_size};
use crate::rules::random::Random;

/// Shelves are separated by spaces and rows by `|`, with a letter an item and `.` a gap.
/// `2:` in front locks a shelf for two matches, and `!` behind makes it despawn.
/// A capital is an item tied down, and `=a` at the very end is a sign for `a`.
pub fn level(sketch: &str) -> Level {
    let mut level = Level::new(1, World::Resort);
    for (index, word) in sketch.split_whitespace().enumerate() {
        let (word, sign) = word.split_once('=').unwrap_or((word, ""));
        let (lock, rows) = word.split_once(':').unwrap_or(("", word));
        let rows: Vec<&str> = rows.trim_end_matches('!').split('|').collect();
        let mut shelf = shelf(index, rows[0].len());
        shelf.lock = lock.parse().ok().map(|matches| Lock::new(matches, shelf.slots));
        shelf.despawns = word.ends_with('!');
        shelf.accepts_only = sign.bytes().next().map(|letter| lettered(letter, 0, 0).id);
        for (row, letters) in rows.iter().enumerate() {
            let items = letters.bytes().enumerate().filter(|&(_, letter)| letter != b'.');
            shelf.items.extend(items.map(|(slot, letter)| lettered(letter, row, slot)));
        }
        level.shelves.push(shelf);
    }
    level
}

pub fn board(sketch: &str) -> Board {
    Board::new(&level(sketch)).0
}

fn shelf(index: usize, slots: usize) -> Shelf {
    let position =
        Vec2::new(200.0 + 340.0 * (index % 3) as f32, 300.0 + 250.0 * (index / 3) as f32);
    Shelf::new(format!("shelf_{index}"), position, slots, World::Resort)
}

fn item(kind: usize, row: usize, slot: usize) -> Placement {
    Placement::new(World::Resort.items()[kind], row, slot)
}

fn lettered(letter: u8, row: usize, slot: usize) -> Placement {
    let kind = usize::from(letter.to_ascii_lowercase() - b'a');
    Placement { tied: letter.is_ascii_uppercase(), ..item(kind, row, slot) }
}

/// Small enough for brute force, with every feature of the rules, and not always winnable.
pub fn small_level(random: &mut Random) -> Level {
    let mut level = Level::new(1, World::Resort);
    let mut cells = Vec::new();
    for index in 0..random.random_range(3..=5) {
        let mut shelf = shelf(index, if index > 2 || random.random_ratio(1, 5) { 1 } else { 3 });
        shelf.despawns = random.random_ratio(1, 3);
        let locked = index > 1 && random.random_ratio(1, 3);
        shelf.lock = locked.then(|| Lock::new(random.random_range(1..=2), shelf.slots));
        for row in 0..random.random_range(1..=3) {
            cells.extend((0..shelf.slots).map(|slot| (index, row, slot)));
        }
        level.shelves.push(shelf);
    }
    cells.shuffle(random);
    let triples = ((cells.len() - 1) / 3).min(4);
    let kinds = random.random_range(2..=6);
    for (count, (shelf, row, slot)) in cells.into_iter().take(triples * 3).enumerate() {
        level.shelves[shelf].items.push(item(count / 3 % kinds, row, slot));
    }
    level
}

/// A small level with signs and tied items too, some of which `format::check` would refuse.
pub fn small_level_with_signs_and_ties(random: &mut Random) -> Level {
    let mut level = small_level(random);
    add_signs_and_ties(&mut level, 1, random);
    level
}

fn add_signs_and_ties(level: &mut Level, rarity: u32, random: &mut Random) {
    for shelf in &mut level.shelves {
        if random.random_ratio(1, 6 * rarity) {
            shelf.accepts_only = Some(item(random.random_range(0..3), 0, 0).id);
        }
        for placement in &mut shelf.items {
            placement.tied = random.random_ratio(1, 12 * rarity);
        }
    }
}

/// Seven shelves and eight triples, mostly of a kind each, as in real levels.
pub fn medium_level(random: &mut Random, with_signs_and_ties: bool) -> Level {
    let mut level = Level::new(1, World::Resort);
    let mut cells = Vec::new();
    for index in 0..7 {
        let mut shelf = shelf(index, if index == 6 { 1 } else { 3 });
        shelf.despawns = random.random_ratio(1, 6);
        let locked = index > 4 && random.random_ratio(1, 2);
        shelf.lock = locked.then(|| Lock::new(random.random_range(1..=3), shelf.slots));
        for row in 0..2 + index % 2 {
            cells.extend((0..shelf.slots).map(|slot| (index, row, slot)));
        }
        level.shelves.push(shelf);
    }
    cells.shuffle(random);
    let kinds = random.random_range(6..=9);
    for (count, (shelf, row, slot)) in cells.into_iter().take(24).enumerate() {
        level.shelves[shelf].items.push(item(count / 3 % kinds, row, slot));
    }
    if with_signs_and_ties {
        add_signs_and_ties(&mut level, 2, random);
    }
    level
}

/// Watches a minute of motion, opening falls included.
pub fn assert_shelves_never_meet(level: &Level) {
    let stage = Stage::new(level);
    for time in (0..240).map(|tick| f64::from(tick) / 4.0) {
        let areas: Vec<Area> = (level.shelves.iter().enumerate())
            .map(|(at, shelf)| Area::around(stage.centre(at, time, &[]), shelf_size(shelf.slots)))
            .collect();
        for (at, area) in areas.iter().enumerate() {
            assert!(
                !areas[..at].iter().any(|other| other.overlaps(*area)),
                "{}",
                format::write(level)
            );
        }
    }
}

/// The real levels under `PIECEBOX_SAMPLES`, by file name.
pub fn samples() -> Vec<(String, Level)> {
    let folder = std::env::var_os("PIECEBOX_SAMPLES").expect("PIECEBOX_SAMPLES is set");
    let entries = std::fs::read_dir(std::path::Path::new(&folder).join("levels")).unwrap();
    let paths = entries.map(|entry| entry.unwrap().path());
    let levels = paths.filter(|path| path.extension().is_some_and(|it| it == "json")).map(|path| {
        let reading = format::read(&std::fs::read(&path).unwrap());
        let level = reading.level.unwrap_or_else(|| panic!("{path:?}: {:?}", reading.problems));
        (path.file_name().unwrap().to_string_lossy().into_owned(), level)
    });
    let levels: Vec<_> = levels.collect();
    assert!(!levels.is_empty(), "PIECEBOX_SAMPLES holds no levels");
    levels
}
