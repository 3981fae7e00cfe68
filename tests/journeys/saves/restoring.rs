//! What a restore takes, what it leaves, and what it says.

use piecebox::host::Event;

use super::*;
use crate::mutations::{archive_of, records_of};

fn is_on(player: &mut Player, switch: &str) -> bool {
    player.click("Settings");
    let is_on = player.control(switch).checked == Some(true);
    player.click("Close");
    is_on
}

fn toggle(player: &mut Player, switches: &[&str]) {
    player.click("Settings");
    for switch in switches {
        player.click(switch);
    }
    player.click("Close");
}

#[test]
fn only_the_settings_not_changed_here_are_taken() {
    let mut elsewhere = Player::new();
    toggle(&mut elsewhere, &["Music", "Haptics"]);
    let backup = back_up(&mut elsewhere);
    let mut player = Player::new();
    toggle(&mut player, &["Sound effects", "Haptics", "Haptics"]);
    player.reload();
    player.open_file("backup", backup);
    let switches = ["Music", "Sound effects", "Haptics"].map(|it| is_on(&mut player, it));
    assert_eq!(switches, [false, false, true]);
}

#[test]
fn restored_is_said_only_once_storage_holds_it() {
    let backup = back_up(&mut playing("Harbour"));
    for seed in 0..8 {
        let mut player = Player::with_late_answers(seed);
        player.offer_file("backup", backup.clone());
        while !player.sees("is restored") {
            assert!(!player.frame.settled);
            player.step(0.01, Vec::new());
        }
        player.kill();
        assert_stored(&player, &[("Harbour", &[])]);
    }

    let mut player = Player::new();
    player.profile.borrow_mut().write_failure = Some("full".into());
    player.open_file("backup", backup);
    assert!(player.alert().contains("could not be saved here: full") && !player.sees("restored"));
    open(&mut player, "Harbour");
    assert_eq!(player.screen(), "jigsaw");
}

#[test]
fn a_puzzle_that_lacks_its_picture_is_named_and_left_out() {
    let mut records = records_of(fixtures::BACKUP);
    records.retain(|key, _| !key.ends_with("/picture"));
    let mut player = Player::new();
    player.open_file("backup", archive_of(&records));
    assert!(player.alert().contains("missing: “Zürich 家族”"), "{}", player.alert());
    assert!(!player.sees("is restored") && player.control("My puzzles").disabled);
    player.click("Christmas tiles");
    assert!(player.sees("1 of 60 stars"));
}

#[test]
fn a_backup_mends_a_lost_or_damaged_picture_and_keeps_the_further_table() {
    for is_lost in [true, false] {
        let mut player = playing("Harbour");
        let backup = back_up(&mut player);
        place(&mut player, &[0]);
        player.click("Back");
        if is_lost {
            player.profile.borrow_mut().records.retain(|key, _| !key.ends_with("/picture"));
        } else {
            spoil(&player, |key| key.ends_with("/picture"), damage);
        }
        player.open_file("backup", backup);
        assert_stored(&player, &[("Harbour", &[0]), ("Harbour (restored)", &[])]);
    }
}

#[test]
fn a_jigsaw_finished_since_does_not_come_back_unfinished() {
    let mut player = playing("Harbour");
    let backup = back_up(&mut player);
    place(&mut player, &Vec::from_iter(0..12));
    player.wait(10.0);
    player.open_file("backup", backup);
    assert_eq!(player.profile.borrow().records.keys().filter(|key| is_entry(key)).count(), 1);
}

#[test]
fn a_shelf_level_won_since_does_not_come_back_even_where_no_count_of_wins_was_kept() {
    let has_attempt = |player: &Player| {
        player.profile.borrow().records.keys().any(|key| key.starts_with("shelf/attempt/"))
    };
    let mut player = Player::new();
    player.click("Shelf sort");
    player.click("Level 1");
    player.wait(2.0);
    let backup = back_up(&mut player);
    assert!(has_attempt(&player));
    crate::shelf::win_by_hints(&mut player);
    player.profile.borrow_mut().records.remove("wins");
    player.send(Event::Active { active: true });
    player.open_file("backup", backup);
    assert!(!has_attempt(&player));
}

#[test]
fn the_limit_is_on_one_record_and_not_on_the_file() {
    let mut player = Player::new();
    player.open_file_claiming("padded", fixtures::BACKUP.into(), 5_000_000_000);
    assert!(player.sees("The backup is restored"));

    let mut start = archive_of(&[("bulk/x".to_owned(), Bytes::new())].into());
    start.splice(start.len() - 8.., 1_000_000_001_u32.to_le_bytes());
    player.open_file_claiming("large", start.into(), 5_000_000_000);
    assert!(player.alert().contains("the limit for one record is 1 GB"), "{}", player.alert());
}
