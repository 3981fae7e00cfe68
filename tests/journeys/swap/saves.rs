//! Boards and stars across reloads, tabs, backups and versions.

use std::cell::RefCell;
use std::rc::Rc;

use bytes::Bytes;
use piecebox::host::Event;

use super::{at_the_levels, back_up, enter, place_one, playing, solve, tiles, win};
use crate::player::{DESKTOP, Player, Profile};

const OWN_PICTURE: &str = "bulk/swap/00000000000000a1";

/// Records as version 1 of each format wrote them.
fn with_version_1_saves() -> Player {
    let records: [(&str, &'static [u8]); 4] = [
        ("swap/progress", include_bytes!("../../fixtures/swap-progress-v1.bin")),
        ("swap/board/1-Hard", include_bytes!("../../fixtures/swap-board-v1.bin")),
        ("swap/board/00000000000000a1", include_bytes!("../../fixtures/swap-own-board-v1.bin")),
        (OWN_PICTURE, include_bytes!("../../fixtures/swap-picture-v1.bin")),
    ];
    let mut profile = Profile::default();
    profile.records.extend(records.map(|(key, bytes)| (key.into(), Bytes::from(bytes))));
    let mut player = Player::open(Rc::new(RefCell::new(profile)), DESKTOP, None);
    player.click("Christmas tiles");
    player
}

#[test]
fn a_board_outlives_a_reload_and_an_exit() {
    let mut player = playing("Normal");
    place_one(&mut player);
    player.wait(65.0);
    let before = tiles(&player);
    player.reload();
    assert_eq!(tiles(&player), before);
    assert!(player.sees("Moves 1") && player.sees("Time 1:0"));
    for control in ["Back", "Stay", "Back", "Exit"] {
        player.click(control);
    }
    win(&mut player, 2, "Easy");
    enter(&mut player, 1, "Normal");
    assert_eq!(tiles(&player), before);
    for control in ["Back", "Exit", "Back", "Continue"] {
        player.click(control);
    }
    assert_eq!(tiles(&player), before);
}

#[test]
fn the_clock_outlives_a_kill() {
    let mut player = playing("Normal");
    player.wait(65.0);
    player.kill();
    assert!(player.sees("Time 1:0"));
}

#[test]
fn the_clock_of_a_tab_that_was_left_does_not_bring_back_a_won_board() {
    let mut left = playing("Normal");
    left.send(Event::Active { active: false });
    solve(&mut left.second_tab());
    left.wait(5.0);
    assert!(!left.profile.borrow().records.contains_key("swap/board/1-Normal"));
}

#[test]
fn wins_in_two_tabs_add_up() {
    let mut first = at_the_levels();
    win(&mut first, 1, "Easy");
    let mut second = first.second_tab();
    second.click("Christmas tiles");
    win(&mut first, 1, "Normal");
    win(&mut second, 2, "Easy");
    first.reload();
    first.click("Christmas tiles");
    assert!(first.sees("3 of 60 stars"));
}

#[test]
fn an_idle_tab_does_not_undo_moves_made_in_another() {
    let mut idle = playing("Normal");
    let mut busy = idle.second_tab();
    place_one(&mut busy);
    busy.settle();
    for active in [true, false] {
        idle.send(Event::Active { active });
        idle.settle();
    }
    idle.reload();
    assert_eq!(tiles(&idle), tiles(&busy));
}

#[test]
fn a_backup_carries_stars_boards_and_the_own_picture() {
    let mut old = with_version_1_saves();
    let mut new = at_the_levels();
    new.open_file("backup.piecebox", back_up(&mut old));
    assert!(new.sees("2 of 60 stars") && new.sees("under way"));
    new.click("Resume Garden");
    assert_eq!(tiles(&new), [1, 2, 0, 3]);
}

#[test]
fn version_1_saves_still_open() {
    let mut player = with_version_1_saves();
    player.click("Level 1,");
    assert!(player.control("Normal").name.ends_with("Best 1:35 · 11 moves, fewest 9. Timed"));
    player.click("Hard");
    assert!(player.sees("Moves 7 fewest 26") && player.sees("Hint, 2 left"));
    solve(&mut player);
    assert!(player.sees("Streak 3"));
    player.click("Back");
    player.click("Resume Garden");
    assert_eq!(player.inspect()["swap"]["level"], 0);
    solve(&mut player);
    player.click("Continue");
    assert!(player.sees("3 of 60 stars") && player.find("Resume Garden").is_none());
    assert!(!player.profile.borrow().records.contains_key(OWN_PICTURE));
}

#[test]
fn a_board_whose_picture_is_damaged_says_so() {
    let mut player = with_version_1_saves();
    player.profile.borrow_mut().records.insert(OWN_PICTURE.into(), "PBOX".into());
    player.click("Resume Garden");
    assert_eq!(player.screen(), "swap-levels");
    assert!(player.alert().contains("it is damaged"));
}

#[test]
fn a_tab_that_comes_to_the_front_plays_on_from_the_other_tabs_board() {
    let mut first = playing("Normal");
    first.send(Event::Active { active: false });
    let mut second = first.second_tab();
    for _ in 0..3 {
        place_one(&mut second);
    }
    second.settle();
    first.send(Event::Active { active: true });
    first.settle();
    assert_eq!(tiles(&first), tiles(&second));
    place_one(&mut first);
    first.reload();
    assert!(first.sees("Moves 4"));
}

#[test]
fn a_restore_puts_its_further_board_on_screen_before_the_next_move() {
    let mut ahead = playing("Normal");
    for _ in 0..5 {
        place_one(&mut ahead);
    }
    let mut behind = playing("Normal");
    behind.tap(super::at(&behind, 11));
    behind.open_file("backup.piecebox", back_up(&mut ahead));
    assert_eq!(tiles(&behind), tiles(&ahead));
    assert!(behind.inspect()["swap"]["selected"].is_null());
    place_one(&mut behind);
    behind.reload();
    assert!(behind.sees("Moves 6"));
}

#[test]
fn a_move_made_before_the_tab_has_caught_up_gives_way_to_the_further_board() {
    let mut stale = playing("Normal");
    stale.send(Event::Active { active: false });
    let mut ahead = stale.second_tab();
    for _ in 0..5 {
        place_one(&mut ahead);
    }
    ahead.settle();
    stale.click("Hint");
    assert_eq!(tiles(&stale), tiles(&ahead));
    place_one(&mut stale);
    stale.reload();
    assert!(stale.sees("Moves 6"));
}

#[test]
fn a_board_that_was_won_in_another_tab_is_left() {
    let mut left = playing("Normal");
    left.send(Event::Active { active: false });
    solve(&mut left.second_tab());
    left.send(Event::Active { active: true });
    left.settle();
    assert_eq!(left.screen(), "swap-levels");
    assert!(left.sees("in another tab") && left.sees("2 of 60 stars") && !left.sees("under way"));
}

#[test]
fn a_restore_brings_back_no_board_or_picture_that_was_since_won() {
    let mut player = with_version_1_saves();
    let backup = back_up(&mut player);
    player.click("Resume Garden");
    solve(&mut player);
    player.click("Back");
    win(&mut player, 1, "Hard");
    player.open_file("backup.piecebox", backup);
    assert!(player.find("Resume").is_none() && !player.sees("under way"));
    assert!(!player.profile.borrow().records.contains_key(OWN_PICTURE));
}
