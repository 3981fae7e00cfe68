//! Storage that is killed, full, gone or damaged.

use std::cell::RefCell;
use std::rc::Rc;

use super::*;
use crate::player::{DESKTOP, Profile};

fn set_failure(player: &Player, cause: Option<&str>) {
    let mut profile = player.profile.borrow_mut();
    profile.read_failure = cause.map(str::to_owned);
    profile.write_failure = cause.map(str::to_owned);
}

fn restored_elsewhere(backup: Bytes) -> Player {
    let mut elsewhere = Player::new();
    elsewhere.open_file("backup", backup);
    elsewhere
}

#[test]
fn a_kill_keeps_the_last_move_and_all_but_a_second_of_the_time() {
    let mut player = playing("Harbour");
    place(&mut player, &[0]);
    for _ in 0..300 {
        player.step(0.1, Vec::new());
        assert!(player.frame.settled);
    }
    let seconds = |player: &Player| player.inspect()["jigsaw"]["seconds"].as_f64().unwrap();
    let before = seconds(&player);
    player.kill();
    assert!(seconds(&player) >= before - 1.0);
    drag_home(&mut player, 1);
    player.kill();
    assert_eq!(placed(&player), [0, 1]);
}

#[test]
fn without_storage_the_game_plays_on_says_so_and_exports() {
    let mut profile = Profile::default();
    (profile.read_failure, profile.write_failure) = (Some("denied".into()), Some("denied".into()));
    let mut player = Player::open(Rc::new(RefCell::new(profile)), DESKTOP, None);
    for name in ["Harbour", "Meadow", "Tower"] {
        start(&mut player, name);
        place(&mut player, &[0, 1]);
    }
    open(&mut player, "Harbour");
    place(&mut player, &[2]);
    assert!(player.alert().contains("Not saving: denied"));
    player.click("Export");
    let all: [(_, &[_]); 3] = [("Harbour", &[0, 1, 2]), ("Meadow", &[0, 1]), ("Tower", &[0, 1])];
    assert_stored(&restored_elsewhere(player.download()), &all);
}

#[test]
fn when_storage_goes_mid_game_the_export_holds_that_game_and_owns_up_to_the_rest() {
    let mut player = playing("Harbour");
    start(&mut player, "Meadow");
    player.reload();
    set_failure(&player, Some("the disk has gone"));
    place(&mut player, &[3]);
    player.click("Export");
    assert!(player.alert().contains("lacks 1 of your jigsaws"), "{}", player.alert());
    assert_stored(&restored_elsewhere(player.download()), &[("Meadow", &[3])]);
}

#[test]
fn the_warning_stays_until_saving_works_and_then_nothing_is_missing() {
    let mut player = playing("Harbour");
    set_failure(&player, Some("busy"));
    place(&mut player, &[0, 1]);
    player.click("Back");
    player.wait(60.0);
    assert!(player.alert().contains("Not saving"));
    set_failure(&player, None);
    player.wait(3.0);
    assert_eq!(player.alert(), "");
    assert_stored(&player, &[("Harbour", &[0, 1])]);
}

#[test]
fn saves_that_could_not_be_listed_at_the_start_appear_once_they_can() {
    let mut player = playing("Harbour");
    player.click("Back");
    set_failure(&player, Some("no answer"));
    player.reload();
    assert!(player.control("My puzzles").disabled);
    set_failure(&player, None);
    player.wait(3.0);
    assert!(!player.control("My puzzles").disabled && player.alert().is_empty());
}

#[test]
fn deleting_a_puzzle_makes_room_in_a_full_storage() {
    let mut player = playing("Harbour");
    let capacity = player.profile.borrow().size() * 3 / 2;
    player.profile.borrow_mut().capacity = Some(capacity);
    start(&mut player, "Meadow");
    place(&mut player, &[5]);
    assert!(player.alert().contains("full"));
    delete(&mut player, "Harbour");
    player.wait(3.0);
    player.wait(3.0);
    assert_eq!(player.alert(), "");
    assert_stored(&player, &[("Meadow", &[5])]);
}

#[test]
fn a_damaged_or_newer_save_is_reported_and_kept_while_the_others_open() {
    let faults = [(damage as fn(&mut [u8]), "damaged"), (make_newer, "newer version")];
    for (change, word) in faults {
        for part in [is_entry, is_table, |key: &str| key.ends_with("/picture")] {
            let mut player = playing("Harbour");
            let spoilt = spoil(&player, part, change);
            player.kill();
            assert!(player.alert().contains(word), "{}", player.alert());
            assert_eq!(player.screen(), "home");
            start(&mut player, "Meadow");
            place(&mut player, &[1]);
            player.reload();
            assert_eq!((placed(&player), player.alert()), (vec![1], ""));
            assert!(is_kept(&player, &spoilt));
            assert!(is_kept(&restored_elsewhere(back_up(&mut player)), &spoilt));
        }
    }
}

#[test]
fn a_newer_save_that_arrives_mid_game_is_kept() {
    let mut player = playing("Harbour");
    player.send(piecebox::host::Event::Active { active: false });
    player.settle();
    let newer = spoil(&player, is_table, make_newer);
    place(&mut player, &[0]);
    assert!(player.alert().contains("newer version") && is_kept(&player, &newer));
    assert_stored(&player, &[("Harbour", &[0])]);
}

#[test]
fn what_an_older_version_kept_aside_comes_back() {
    let mut player = playing("Harbour");
    place(&mut player, &[4]);
    {
        let records = &mut player.profile.borrow_mut().records;
        let key = records.keys().find(|key| is_entry(key)).unwrap().clone();
        let entry = records.remove(&key).unwrap();
        records.insert(format!("aside/00000000/{key}"), entry);
    }
    assert_stored(&player, &[("Harbour", &[4])]);
}

#[test]
fn an_update_is_offered_only_at_home_and_with_everything_saved() {
    let mut player = playing("Harbour");
    player.send(piecebox::host::Event::UpdateReady);
    assert!(player.find("Update").is_none());
    set_failure(&player, Some("full"));
    place(&mut player, &[0]);
    player.click("Back");
    assert!(player.find("Update").is_none());
    set_failure(&player, None);
    player.wait(3.0);
    player.click("Later");
    assert!(player.find("Update").is_none());
}
