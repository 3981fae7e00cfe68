//! Taps, drags, keys and dialogs on a board.

use glam::vec2;
use piecebox::host::{Event, Role, Sound};

use super::{at, enter, playing, sounds, swap, tiles};
use crate::player::{DESKTOP, PHONE, Player, SIDEWAYS};

fn swapped(mut tiles: Vec<usize>, a: usize, b: usize) -> Vec<usize> {
    tiles.swap(a, b);
    tiles
}

#[test]
fn a_tap_on_the_same_tile_or_outside_the_grid_deselects() {
    let mut player = playing("Normal");
    let before = tiles(&player);
    for away in [at(&player, 0), vec2(20.0, 600.0)] {
        player.tap(at(&player, 0));
        assert_eq!(player.inspect()["swap"]["selected"], 0);
        player.tap(away);
        assert!(player.inspect()["swap"]["selected"].is_null());
    }
    sounds(&mut player);
    swap(&mut player, 1, 2);
    assert_eq!(tiles(&player), swapped(before, 1, 2));
    assert_eq!(sounds(&mut player), [Sound::Select, Sound::Swap]);
}

#[test]
fn a_drag_swaps_only_when_it_ends_on_another_tile() {
    let mut player = playing("Normal");
    let before = tiles(&player);
    player.drag(at(&player, 0), vec2(20.0, 600.0));
    assert_eq!(tiles(&player), before);
    player.drag(at(&player, 0), at(&player, 7));
    assert_eq!(tiles(&player), swapped(before, 0, 7));
}

#[test]
fn a_shaky_click_still_selects() {
    let mut player = playing("Normal");
    player.drag(at(&player, 5), at(&player, 5) + 6.0);
    assert_eq!(player.inspect()["swap"]["selected"], 5);
}

#[test]
fn the_keys_stop_at_the_edge_and_escape_deselects_before_it_leaves() {
    let mut player = playing("Normal");
    let before = tiles(&player);
    for key in ["ArrowUp", "ArrowLeft", "Enter", "ArrowDown", "ArrowRight", " ", "Enter", "Escape"]
    {
        player.key(key);
    }
    assert_eq!(tiles(&player), swapped(before, 0, 5));
    assert!(!player.sees("Exit level?"));
    player.key("Escape");
    assert!(player.sees("Exit level?"));
}

#[test]
fn the_press_that_ends_a_peek_picks_no_hidden_tile() {
    let mut player = playing("Easy");
    player.click("Peek");
    assert_eq!(player.control("Peek").checked, Some(true));
    player.tap(at(&player, 0));
    assert_eq!(player.control("Peek").checked, Some(false));
    assert!(player.inspect()["swap"]["selected"].is_null());
}

#[test]
fn settings_and_a_hidden_page_stop_the_clock_and_keep_the_selection() {
    let mut player = playing("Normal");
    player.wait(5.0);
    player.tap(at(&player, 3));
    let before = player.inspect();
    player.click("Settings");
    player.wait(100.0);
    assert_eq!(player.frame.wake_in, None);
    player.key("Escape");
    assert!(player.frame.wake_in.is_some());
    player.send(Event::Visible { visible: false });
    player.step(100.0, vec![Event::Visible { visible: true }]);
    assert_eq!(player.inspect(), before);
    assert!(player.sees("Time 0:05"));
}

#[test]
fn shuffling_again_asks_first_and_ends_the_streak() {
    let mut player = playing("Hard");
    swap(&mut player, 0, 1);
    let before = tiles(&player);
    for (answer, same) in [("Cancel", true), ("Shuffle", false)] {
        for control in ["More", "Shuffle again", answer] {
            player.click(control);
        }
        assert_eq!(tiles(&player) == before, same);
    }
    super::solve(&mut player);
    assert!(player.sees("Streak 1, longest 2"));
}

#[test]
fn on_every_screen_size_the_tiles_are_large_and_clear_of_the_buttons() {
    let profile = playing("Hard").profile;
    for window in [DESKTOP, PHONE, SIDEWAYS] {
        let mut player = Player::open(profile.clone(), window, Some("\"menu\"".into()));
        player.click("Christmas tiles");
        enter(&mut player, 1, "Hard");
        assert!((at(&player, 7) - at(&player, 0)).min_element() >= 44.0);
        let controls = |role| player.frame.controls.iter().filter(move |it| it.role == role);
        let board = controls(Role::Application).next().unwrap().rect;
        assert!(board.max.cmple(window).all());
        assert!(controls(Role::Button).chain(controls(Role::Text)).all(|it| !it.rect.meets(board)));
    }
}
