//! Spoilt saves and files, with their checksums repaired so that the damage reaches the parsers.
//! Whatever is accepted is then played.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use bytes::Bytes;
use piecebox::host::SETTINGS_KEY;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32 as Random;
use serde_json::{Value, json};

use crate::allocations;
use crate::monkey::{Monkey, for_each_seed};
use crate::player::{DESKTOP, Player, Profile};
use crate::saves::fixtures::{BACKUP, PUZZLE, SETTINGS};

/// A picture of the largest size, as RGBA in a PNG that is not compressed.
const LARGEST_FAIR_BLOCK: usize = 3000 * 3000 * 4 + 10_000;
const RECORD_HEADER: usize = 10;
const ARCHIVE_HEADER: usize = 15;

type Records = BTreeMap<String, Bytes>;

/// Puts an extreme value in the place of some part of `value`.
fn mutate_json(value: &mut Value, random: &mut Random) {
    let children: Vec<_> = match value {
        Value::Array(items) => items.iter_mut().collect(),
        Value::Object(fields) => fields.values_mut().collect(),
        _ => Vec::new(),
    };
    if !children.is_empty() && random.random_bool(0.95) {
        let chosen = random.random_range(0..children.len());
        return mutate_json(children.into_iter().nth(chosen).unwrap(), random);
    }
    let extremes = match value {
        Value::Number(_) => {
            json!([0, 1, 2, 21, 255, 65_535, u32::MAX, u64::MAX, -1, 1e-30, 1e30, 1e308])
        }
        Value::String(_) => json!(["", "\u{202e}\n", "é".repeat(3000), "../..", "hard"]),
        Value::Array(items) => {
            json!([[], ([&items[..], items].concat()), items.iter().rev().collect::<Vec<_>>()])
        }
        _ => json!([null, true, false, {}, [[0, 0], 1e300], [[9e8, 0], 1e-5]]),
    };
    *value = extremes.as_array().unwrap().choose(random).unwrap().clone();
}

fn mutate_bytes(bytes: &[u8], random: &mut Random) -> Vec<u8> {
    let mut bytes = bytes.to_vec();
    // Half the changes fall near the start, where the counts and sizes are.
    let span = if random.random() { bytes.len() } else { bytes.len().min(48) };
    let at = random.random_range(0..span);
    match random.random_range(0..8) {
        0 => bytes.truncate(at),
        1 => drop(bytes.splice(at..=at, [0xff, 0xff, 0xff, 0xff, 0x0f])),
        2..5 => bytes[at] = *[0, 0x7f, 0xff, random.random()].choose(random).unwrap(),
        _ => bytes[at] ^= 1 << random.random_range(0..8),
    }
    bytes
}

fn mutate(bytes: &[u8], random: &mut Random) -> Vec<u8> {
    match serde_json::from_slice(bytes).ok().filter(|_| random.random_bool(0.85)) {
        Some(mut value) => {
            mutate_json(&mut value, random);
            value.to_string().into()
        }
        None => mutate_bytes(bytes, random),
    }
}

fn mutate_record(record: &[u8], random: &mut Random) -> Bytes {
    if !record.starts_with(b"PBOX") {
        return mutate(record, random).into();
    }
    let payload = mutate(&record[RECORD_HEADER..], random);
    [&record[..6], &crc32fast::hash(&payload).to_le_bytes(), &payload].concat().into()
}

pub fn records_of(archive: &[u8]) -> Records {
    let mut rest = &archive[ARCHIVE_HEADER..archive.len() - 4];
    let mut parts = std::iter::from_fn(|| {
        let length = u32::from_le_bytes(rest.split_off(..4)?.try_into().unwrap());
        rest.split_off(..length as usize).map(<[u8]>::to_vec)
    });
    std::iter::from_fn(|| Some((String::from_utf8(parts.next()?).unwrap(), parts.next()?.into())))
        .collect()
}

fn sealed(body: &[u8]) -> Vec<u8> {
    [body, &crc32fast::hash(body).to_le_bytes()].concat()
}

/// Changes either the framing or one record.
fn mutate_archive(archive: &[u8], random: &mut Random) -> Vec<u8> {
    if random.random_bool(0.25) {
        return sealed(&mutate_bytes(&archive[..archive.len() - 4], random));
    }
    let mut records = records_of(archive);
    let chosen = random.random_range(0..records.len());
    let record = records.values_mut().nth(chosen).unwrap();
    *record = mutate_record(record, random);
    with_head(&archive[..ARCHIVE_HEADER], &records)
}

fn with_head(head: &[u8], records: &Records) -> Vec<u8> {
    let mut body = head.to_vec();
    for part in records.iter().flat_map(|(key, record)| [key.as_bytes(), record]) {
        body.extend((part.len() as u32).to_le_bytes().iter().chain(part));
    }
    sealed(&body)
}

/// A backup of version 1.
pub fn archive_of(records: &Records) -> Vec<u8> {
    let count = (records.len() as u32).to_le_bytes();
    with_head(&[&BACKUP[..ARCHIVE_HEADER - count.len()], &count].concat(), records)
}

/// Runs `attempt` for each seed, and plays on in the game that it opens.
fn try_many(seeds: u64, attempt: impl Fn(&mut Random) -> Player) {
    let mut refused = 0;
    for_each_seed(seeds, |seed| {
        allocations::take_largest();
        let player = attempt(&mut Random::seed_from_u64(seed));
        refused += u64::from(!player.alert().is_empty());
        let events = if player.alert().is_empty() { 40 } else { 5 };
        Monkey::new(player, seed).play(events);
        let largest = allocations::take_largest();
        assert!(largest <= LARGEST_FAIR_BLOCK, "{largest} bytes in one block");
    });
    let both_paths_ran = (seeds / 10..seeds * 9 / 10).contains(&refused);
    assert!(both_paths_ran, "{refused} of {seeds} were refused");
}

fn opening(file: Vec<u8>) -> Player {
    let mut player = Player::new();
    player.open_file("mutated", file);
    player
}

/// A reload into the game that a stored record belongs to, or else to the menu.
fn place_of(key: &str) -> Value {
    let parts: Vec<_> = key.trim_start_matches("bulk/").split('/').collect();
    match parts[..] {
        [game, "board" | "attempt", id] => json!({ game: id }),
        [game, "level", id] => json!({ game: format!("edit-{id}") }),
        [game, id, ..] if id != "progress" => json!({ game: id }),
        _ => json!("menu"),
    }
}

#[test]
fn mutated_records() {
    let mut whole = records_of(BACKUP);
    whole.remove("settings");
    let keys: Vec<_> = whole.keys().collect();
    try_many(600, |random| {
        let (mut profile, key) = (Profile::default(), *keys.choose(random).unwrap());
        profile.records = whole.clone();
        profile.records.insert(key.clone(), mutate_record(&whole[key], random));
        Player::open(Rc::new(RefCell::new(profile)), DESKTOP, Some(place_of(key).to_string()))
    });
}

#[test]
fn mutated_settings() {
    try_many(100, |random| {
        let (mut profile, text) = (Profile::default(), mutate(SETTINGS.as_bytes(), random));
        profile.local.insert(SETTINGS_KEY.into(), String::from_utf8_lossy(&text).into());
        Player::open(Rc::new(RefCell::new(profile)), DESKTOP, None)
    });
}

#[test]
fn mutated_puzzle_files() {
    try_many(300, |random| opening(mutate_archive(PUZZLE, random)));
}

#[test]
fn mutated_backups() {
    try_many(300, |random| opening(mutate_archive(BACKUP, random)));
}

#[test]
fn mutated_levels() {
    let levels: [&[u8]; 3] = [
        include_bytes!("../../levels/shelf/farm/level_002.json"),
        include_bytes!("../../levels/shelf/resort/level_036.json"),
        include_bytes!("../../levels/shelf/supermarket/level_040.json"),
    ];
    try_many(400, |random| opening(mutate(levels.choose(random).unwrap(), random)));
}
