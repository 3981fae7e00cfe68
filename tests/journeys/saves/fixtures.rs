//! Files as each version of a format wrote them. They are never made anew, and must keep opening.

use std::cell::RefCell;
use std::rc::Rc;

use piecebox::host::SETTINGS_KEY;

use super::*;
use crate::player::{DESKTOP, Profile};

pub const PUZZLE: &[u8] = include_bytes!("../../fixtures/puzzle-v1.piecebox");
pub const BACKUP: &[u8] = include_bytes!("../../fixtures/backup-v1.piecebox");
/// Its table is of version 2, with one move in the checkpoint and one in the log.
const BACKUP_WITH_LOG: &[u8] = include_bytes!("../../fixtures/backup-with-log.piecebox");
pub const SETTINGS: &str = include_str!("../../fixtures/settings-v1.json");
const RECORDS: [(&str, &[u8]); 6] = [
    ("place/shown", include_bytes!("../../fixtures/place-v1.bin")),
    ("jigsaw/ID", include_bytes!("../../fixtures/jigsaw-entry-v1.bin")),
    ("bulk/jigsaw/ID/picture", include_bytes!("../../fixtures/jigsaw-picture-v1.bin")),
    ("bulk/jigsaw/ID/thumbnail", include_bytes!("../../fixtures/jigsaw-picture-v1.bin")),
    ("bulk/jigsaw/ID/cut", include_bytes!("../../fixtures/jigsaw-cut-v1.bin")),
    ("bulk/jigsaw/ID/table", include_bytes!("../../fixtures/jigsaw-table-v1.bin")),
];
const ID: &str = "c02a227b3bf2ab5b";
const NAME: &str = "Zürich 家族";

/// All the fixtures hold the same puzzle.
fn assert_whole_and_finish(player: &mut Player) {
    assert_eq!((placed(player), player.alert()), (vec![0, 1, 4], ""));
    let jigsaw = player.inspect()["jigsaw"].take();
    assert_eq!((&jigsaw["score"], &jigsaw["total"]), (&3.into(), &12.into()));
    assert_eq!(jigsaw["pieces"][11]["tray"], "Himmel");
    assert!(jigsaw["seconds"].as_f64().unwrap() > 90.0 && player.sees(NAME));
    player.click("More");
    player.click("Download picture");
    let picture = image::load_from_memory(&player.download()).unwrap();
    assert_eq!(picture, image::load_from_memory(&photo(64, 48, ImageFormat::Png)).unwrap());
    place(player, &[2, 3, 5, 6, 7, 8, 9, 10, 11]);
    assert_eq!(player.inspect()["jigsaw"]["solved"], true, "{:?}", placed(player));
}

fn assert_settings(player: &mut Player) {
    player.click("Settings");
    for (page, switch, on) in [
        ("General", "Music", false),
        ("General", "Haptics", true),
        ("Jigsaw", "Grid lines", true),
        ("Jigsaw", "Felt", true),
        ("Tiles", "Move limit", true),
        ("Shelves", "Relaxed", true),
    ] {
        player.click(page);
        assert_eq!(player.control(switch).checked, Some(on), "{switch}");
    }
    player.click("Close");
}

fn with_version_1_records() -> Player {
    let mut profile = Profile::default();
    profile.records.extend(RECORDS.map(|(key, bytes)| (key.replace("ID", ID), bytes.into())));
    profile.local.insert(SETTINGS_KEY.into(), SETTINGS.into());
    Player::open(Rc::new(RefCell::new(profile)), DESKTOP, None)
}

#[test]
fn version_1_records_and_settings_open() {
    let mut player = with_version_1_records();
    assert_settings(&mut player);
    assert_whole_and_finish(&mut player);
}

#[test]
fn a_migration_that_never_lands_leaves_version_1_whole() {
    let mut player = with_version_1_records();
    player.profile.borrow_mut().write_failure = Some("the power failed".into());
    place(&mut player, &[2]);
    player.profile.borrow_mut().write_failure = None;
    player.kill();
    assert_whole_and_finish(&mut player);
}

#[test]
fn a_migration_that_lands_survives_a_kill_and_can_be_undone() {
    let mut player = with_version_1_records();
    place(&mut player, &[2]);
    player.kill();
    assert_eq!(placed(&player), [0, 1, 2, 4]);
    player.key("Ctrl+z");
    player.settle();
    assert_whole_and_finish(&mut player);
}

#[test]
fn a_backup_with_a_checkpoint_and_a_log_opens_with_its_undo_history() {
    let mut player = Player::new();
    player.open_file("backup", BACKUP_WITH_LOG);
    open(&mut player, NAME);
    assert_eq!(placed(&player), [0, 1, 2, 3, 4]);
    for _ in 0..2 {
        player.key("Ctrl+z");
    }
    player.settle();
    assert_whole_and_finish(&mut player);
}

#[test]
fn a_version_1_puzzle_file_opens() {
    let mut player = Player::new();
    player.open_file("puzzle", PUZZLE);
    assert_whole_and_finish(&mut player);
}

#[test]
fn a_version_1_backup_opens() {
    let mut player = Player::new();
    player.open_file("backup", BACKUP);
    assert_settings(&mut player);
    player.click("Christmas tiles");
    assert!(player.sees("1 of 60 stars"));
    player.click("Back");
    player.click("Shelf sort");
    assert!(!player.control("Level 2").disabled && player.control("Level 3").disabled);
    open(&mut player, NAME);
    assert_whole_and_finish(&mut player);
}
