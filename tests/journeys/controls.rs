//! What holds for the controls of every screen: their ids, and the guard against stray taps.

use piecebox::host::Event;
use serde_json::Value;

use crate::player::{Player, point};
use crate::shelf::sketch;

/// Presses a control with a finger that landed `seconds_ago`. Does not settle.
pub fn tap_control(player: &mut Player, name: &str, seconds_ago: f64) {
    player.send(Event::Clicked { id: player.control(name).id.clone(), seconds_ago });
}

/// Runs frames until the control is on screen, and no longer.
fn step_until(player: &mut Player, name: &str) {
    for _ in 0..2000 {
        if player.find(name).is_some() {
            return;
        }
        player.step(0.05, Vec::new());
    }
    panic!("{name} never came");
}

fn tiles(player: &Player) -> Vec<Value> {
    let cells = player.inspect()["swap"]["cells"].take();
    cells.as_array().unwrap().iter().map(|cell| cell["tile"].clone()).collect()
}

fn just_opened_tiles(challenge: &str) -> Player {
    let mut player = Player::new();
    for name in ["Christmas tiles", "Settings", challenge, "Close"] {
        player.click(name);
    }
    tap_control(&mut player, "Level 1,", 0.0);
    step_until(&mut player, "Hint");
    player
}

#[test]
fn a_double_tap_into_a_board_spends_no_hint() {
    let mut player = just_opened_tiles("None");
    player.step(0.3, Vec::new());
    tap_control(&mut player, "Hint", 0.0);
    assert!(player.sees("Hint, 3 left"));
    assert!(!player.frame.settled && player.frame.wake_in.is_some());
    player.settle();
    tap_control(&mut player, "Hint", 0.0);
    assert!(player.sees("Hint, 2 left"));
}

#[test]
fn a_tap_is_judged_by_when_the_finger_landed() {
    let mut player = just_opened_tiles("None");
    player.step(2.0, Vec::new());
    tap_control(&mut player, "Hint", 1.9);
    assert!(player.sees("Hint, 3 left"));
}

#[test]
fn the_guard_holds_back_neither_play_nor_keys_nor_harmless_controls() {
    let mut player = just_opened_tiles("None");
    player.key("h");
    assert!(player.sees("Hint, 2 left"));
    let before = tiles(&player);
    for cell in [0, 1] {
        player.tap(point(&player.inspect()["swap"]["cells"][cell]["at"]));
    }
    assert_eq!(tiles(&player)[..2], [before[1].clone(), before[0].clone()]);
    tap_control(&mut player, "Settings", 0.0);
    assert!(player.find("Close").is_some());
}

#[test]
fn a_tap_as_the_clock_ends_neither_reshuffles_nor_drops_the_challenge() {
    let mut player = just_opened_tiles("Timed");
    for cell in [0, 1] {
        player.tap(point(&player.inspect()["swap"]["cells"][cell]["at"]));
    }
    let before = tiles(&player);
    step_until(&mut player, "Try again");
    let everything: Vec<_> = player.frame.controls.iter().map(|it| it.id.clone()).collect();
    for id in everything {
        player.send(Event::Clicked { id, seconds_ago: 0.0 });
    }
    player.settle();
    assert!(player.sees("Time is up"));
    assert_eq!(tiles(&player), before);
    tap_control(&mut player, "Try again", 0.0);
    player.settle();
    assert!(!player.sees("Time is up"));
}

#[test]
fn a_result_card_outlasts_the_tap_that_follows_the_last_move() {
    let mut player = Player::new();
    player.open_file("level.json", sketch("aa. a..", [1, 2, 3, 4]).to_string());
    let shelves = player.inspect()["shelf"]["shelves"].take();
    player.drag(point(&shelves[1]["slots"][0]["at"]), point(&shelves[0]["slots"][2]["at"]));
    step_until(&mut player, "Play again");
    tap_control(&mut player, "Play again", 0.0);
    player.settle();
    assert_eq!(player.inspect()["shelf"]["state"], "won");
}

#[test]
fn a_control_keeps_its_id_when_its_name_changes_and_no_id_holds_a_name() {
    let mut player = just_opened_tiles("None");
    let id = player.control("Hint, 3 left").id.clone();
    player.click("Hint");
    assert_eq!(player.control("Hint, 2 left").id, id);
    for control in player.frame.controls.iter().filter(|it| it.name.len() > 3) {
        assert!(!control.id.contains(&control.name), "{control:?}");
    }
}
