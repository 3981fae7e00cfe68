//! Never losing a puzzle: failing storage, damage, two tabs, backups and old formats.

mod backups;
pub mod fixtures;
mod large;
mod late;
mod library;
mod messages;
mod restoring;
mod storage;
mod tabs;

use bytes::Bytes;
use image::ImageFormat;
use serde_json::Value;

use crate::player::{Player, photo, point};

/// Twelve upright pieces.
fn start(player: &mut Player, name: &str) {
    start_with(player, name, photo(64, 48, ImageFormat::Png));
}

fn start_with(player: &mut Player, name: &str, picture: Vec<u8>) {
    player.open_file(&format!("{name}.png"), picture);
    player.enter("Pieces", "12");
    if player.control("Rotate pieces").checked == Some(true) {
        player.click("Rotate pieces");
    }
    player.click("Start");
    assert_eq!(player.screen(), "jigsaw");
}

fn playing(name: &str) -> Player {
    let mut player = Player::new();
    start(&mut player, name);
    player
}

/// Drags a piece to its place in the assembly area. Does not settle.
fn drag_home(player: &mut Player, piece: usize) {
    let jigsaw = player.inspect()["jigsaw"].take();
    let (piece, scale) = (&jigsaw["pieces"][piece], jigsaw["scale"].as_f64().unwrap() as f32);
    player.drag(point(&piece["at"]), point(&jigsaw["frame"]) + point(&piece["home"]) * scale);
}

fn place(player: &mut Player, pieces: &[usize]) {
    for piece in pieces {
        drag_home(player, *piece);
        player.settle();
    }
}

/// The pieces that lie in their places.
fn placed(player: &Player) -> Vec<usize> {
    let jigsaw = player.inspect()["jigsaw"].take();
    let (frame, scale) = (point(&jigsaw["frame"]), jigsaw["scale"].as_f64().unwrap() as f32);
    let is_home = |it: &Value| point(&it["at"]).distance(frame + point(&it["home"]) * scale) < 2.0;
    let pieces = jigsaw["pieces"].as_array().unwrap().iter().enumerate();
    pieces.filter(|(_, piece)| is_home(piece)).map(|(id, _)| id).collect()
}

fn go_to_library(player: &mut Player) {
    while player.screen() != "home" {
        player.click("Back");
    }
    player.click("My puzzles");
}

fn open(player: &mut Player, name: &str) {
    go_to_library(player);
    player.click(&format!("{name}, "));
}

fn delete(player: &mut Player, name: &str) {
    go_to_library(player);
    for control in [&format!("Options for {name}"), "Delete", "Delete"] {
        player.click(control);
    }
}

/// The puzzles that a new tab finds in storage, by name, each with its placed pieces.
fn stored(player: &Player) -> Vec<(String, Vec<usize>)> {
    let mut tab = player.second_tab();
    go_to_library(&mut tab);
    let names = tab.frame.controls.iter().filter_map(|it| it.name.strip_prefix("Options for "));
    let mut names: Vec<_> = names.map(str::to_owned).collect();
    names.sort();
    let look = |name: String| {
        open(&mut tab, &name);
        (name, placed(&tab))
    };
    names.into_iter().map(look).collect()
}

#[track_caller]
fn assert_stored(player: &Player, expected: &[(&str, &[usize])]) {
    let expected: Vec<_> =
        expected.iter().map(|(name, it)| (name.to_string(), it.to_vec())).collect();
    assert_eq!(stored(player), expected);
}

fn back_up(player: &mut Player) -> Bytes {
    for control in ["Settings", "General", "Back up", "Close"] {
        player.click(control);
    }
    player.download()
}

/// Changes the one stored record whose key `is_it`, and returns what it then holds.
fn spoil(player: &Player, is_it: fn(&str) -> bool, change: fn(&mut [u8])) -> Bytes {
    let mut profile = player.profile.borrow_mut();
    let (_, record) = profile.records.iter_mut().find(|(key, _)| is_it(key)).unwrap();
    let mut bytes = record.to_vec();
    change(&mut bytes);
    *record = bytes.into();
    record.clone()
}

fn is_kept(player: &Player, bytes: &Bytes) -> bool {
    player.profile.borrow().records.values().any(|record| record == bytes)
}

fn is_entry(key: &str) -> bool {
    key.starts_with("jigsaw/")
}

fn is_table(key: &str) -> bool {
    key.ends_with("/table")
}

fn damage(record: &mut [u8]) {
    record[20] ^= 1;
}

fn make_newer(record: &mut [u8]) {
    record[4] = 99;
}
