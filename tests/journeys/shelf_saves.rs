//! No game of Shelf sort is lost: to a new one, a restore, another tab or a better par.

use bytes::Bytes;
use piecebox::host::Event;
use serde_json::{Value, json};

use crate::player::{DESKTOP, Player};
use crate::shelf::{game, item, open_level, play, playing, sketch, two_moves, win_by_hints};

const RESUME_SKETCH: &str = "Resume Sketch, From a file · 3 items left";

fn click_all<const N: usize>(player: &mut Player, names: [&str; N]) {
    for name in names {
        player.click(name);
    }
}

fn records(player: &Player, prefix: &str) -> Vec<(String, Bytes)> {
    let mut records = player.profile.borrow().records.clone();
    records.retain(|key, _| key.starts_with(prefix));
    records.into_iter().collect()
}

fn play_a_hint(player: &mut Player) {
    player.click("Hint");
    let step = serde_json::from_value(game(player)["hint"].take()).unwrap();
    play(player, &[step]);
}

fn back_up(player: &mut Player) -> Bytes {
    click_all(player, ["Settings", "General", "Back up"]);
    let file = player.download();
    player.click("Close");
    file
}

fn restore(player: &mut Player, backup: Bytes) {
    player.open_file("backup.piecebox", backup);
}

/// A player whose browser holds `records`, on the shelf game `id`.
fn reopened(records: &[(&str, &[u8])], id: &str) -> Player {
    let profile = Player::new().profile;
    let records = records.iter().map(|(key, bytes)| ((*key).into(), bytes.to_vec().into()));
    profile.borrow_mut().records.extend(records);
    Player::open(profile, DESKTOP, Some(json!({ "shelf": id }).to_string()))
}

/// An attempt of version 1, with one move made.
fn attempt_v1(level: &Value, step: [usize; 4]) -> Vec<u8> {
    let game =
        json!({ "level": level.to_string(), "history": [[step, 1]], "time": 2, "relaxed": false });
    let payload = json!({ "game": game, "played": 1 }).to_string().into_bytes();
    [b"PBOX\x01\0", &crc32fast::hash(&payload).to_le_bytes()[..], &payload].concat()
}

#[test]
fn a_new_random_level_keeps_the_unfinished_one() {
    let mut player = Player::new();
    click_all(&mut player, ["Shelf sort", "New random level", "Gentle", "Play"]);
    play_a_hint(&mut player);
    let first = game(&player);
    click_all(&mut player, ["Back", "New random level", "Gentle", "Play"]);
    assert_eq!(game(&player)["moves"], 0);
    player.reload();
    click_all(&mut player, ["Back", "My levels", "Resume Gentle mix"]);
    assert_eq!(
        (&game(&player)["shelves"], &game(&player)["moves"]),
        (&first["shelves"], &json!(1))
    );
}

#[test]
fn opening_a_file_again_keeps_its_unfinished_game_until_that_is_discarded() {
    let mut player = playing(&two_moves());
    play(&mut player, &[[1, 2, 0, 2]]);
    for level in [two_moves(), sketch("cc. c..", [1, 2, 3, 4]), two_moves()] {
        player.open_file("level.json", level.to_string());
        assert_eq!(game(&player)["moves"], 0);
    }
    assert_eq!(records(&player, "shelf/attempt/").len(), 2, "untouched games do not pile up");
    click_all(&mut player, ["Back", "My levels", "Discard Sketch", "Keep", RESUME_SKETCH]);
    assert_eq!(game(&player)["moves"], 1);
    click_all(&mut player, ["Back", "My levels", "Discard Sketch", "Discard"]);
    assert!(player.find("Resume").is_none());
    assert_eq!(records(&player, "shelf/"), []);
}

#[test]
fn a_move_does_not_rewrite_its_level() {
    let mut player = Player::new();
    player.open_file("large.json", &include_bytes!("../../levels/shelf/farm/level_040.json")[..]);
    let before = records(&player, "shelf/");
    assert!(before.iter().any(|(_, bytes)| bytes.len() > 5000));
    let front = game(&player)["shelves"].take();
    let slots = || (0..20).flat_map(|shelf| (0..3).map(move |slot| [shelf, slot]));
    let is = |filled: bool| {
        let front = &front;
        move |&[shelf, slot]: &[usize; 2]| {
            front[shelf]["slots"][slot].get("item").is_some_and(|it| it.is_string() == filled)
        }
    };
    for ([a, b], [c, d]) in slots().filter(is(true)).zip(slots().filter(is(false))) {
        play(&mut player, &[[a, b, c, d]]);
    }
    assert_ne!(game(&player)["moves"], 0);
    let written = records(&player, "shelf/").into_iter().filter(|it| !before.contains(it));
    assert!(written.map(|(_, bytes)| bytes.len()).sum::<usize>() < 600);
}

#[test]
fn a_win_leaves_no_game_or_level_behind() {
    let mut player = playing(&two_moves());
    win_by_hints(&mut player);
    assert_eq!(records(&player, "shelf/"), []);
}

#[test]
fn another_tabs_moves_are_taken_up_before_the_next_move() {
    let mut first = playing(&sketch("aa. bba b..", [9, 9, 9, 9]));
    play(&mut first, &[[2, 0, 2, 1]]);
    let mut second = first.second_tab();
    play(&mut second, &[[1, 2, 0, 2]]);
    first.send(Event::Active { active: true });
    first.settle();
    assert_eq!((game(&first)["moves"].take(), item(&first, 0, 0)), (json!(2), Value::Null));
    play(&mut first, &[[2, 1, 1, 2]]);
    assert_eq!(game(&first)["state"], "won");
    second.send(Event::Active { active: true });
    second.settle();
    assert_eq!((second.screen(), records(&second, "shelf/")), ("shelf-levels".into(), vec![]));
}

#[test]
fn a_restore_brings_a_further_game_onto_the_screen() {
    let mut elsewhere = Player::new();
    open_level(&mut elsewhere, "Level 1");
    play_a_hint(&mut elsewhere);
    let backup = back_up(&mut elsewhere);
    let mut player = Player::new();
    open_level(&mut player, "Level 1");
    restore(&mut player, backup);
    assert_eq!(game(&player)["shelves"], game(&elsewhere)["shelves"]);
    win_by_hints(&mut player);
    assert_eq!(game(&player)["moves"], 2);
}

#[test]
fn a_restore_does_not_bring_back_a_game_that_was_since_won() {
    let mut player = Player::new();
    open_level(&mut player, "Level 1");
    play_a_hint(&mut player);
    let backup = back_up(&mut player);
    win_by_hints(&mut player);
    player.click("Back");
    restore(&mut player, backup);
    assert!(!player.sees("under way"));
    assert_eq!(records(&player, "shelf/attempt/"), []);
}

#[test]
fn a_game_under_way_outlives_a_better_par_and_keeps_its_marks() {
    let mut level: Value =
        serde_json::from_str(include_str!("../../levels/shelf/resort/level_001.json")).unwrap();
    level["star_move_thresholds"] = json!([3, 4, 5, 6]);
    let attempt = attempt_v1(&level, [1, 0, 1, 1]);
    let mut player = reopened(&[("shelf/attempt/resort-1", &attempt)], "none");
    player.click("Level 1, under way");
    assert_eq!(game(&player)["moves"], 1);
    win_by_hints(&mut player);
    assert_eq!(
        (game(&player)["moves"].take(), game(&player)["stars"].take()),
        (json!(3), json!(3))
    );
    player.click("Play again");
    assert!(player.sees("Three stars up to 2"));
}

#[test]
fn a_game_on_a_level_that_has_since_changed_is_kept_apart() {
    let attempt = attempt_v1(&two_moves(), [1, 2, 0, 2]);
    let mut player = reopened(&[("shelf/attempt/resort-1", &attempt)], "none");
    player.click("Level 1");
    assert_eq!(game(&player)["moves"], 0);
    click_all(&mut player, ["Back", "My levels", "Resume Sketch, Earlier game"]);
    assert_eq!(game(&player)["moves"], 1);
}

#[test]
fn an_attempt_of_version_1_is_split_when_played_and_undoes_whole() {
    let old = include_bytes!("../fixtures/shelf-attempt-1.bin");
    let mut player = reopened(&[("shelf/attempt/file", old)], "file");
    let stored = records(&player, "shelf/");
    assert!(stored.len() == 2 && stored[0].1.starts_with(b"PBOX\x02\0"));
    player.kill();
    player.click("Undo");
    assert_eq!((game(&player)["moves"].take(), item(&player, 1, 2)), (json!(0), json!("coconut")));
}

#[test]
fn a_game_whose_level_is_missing_says_so() {
    let mut player = playing(&two_moves());
    player.profile.borrow_mut().records.retain(|key, _| !key.starts_with("shelf/layout/"));
    player.kill();
    assert!(player.alert().contains("level is missing") && player.screen() == "shelf-levels");
}
