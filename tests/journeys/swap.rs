//! Christmas tiles: the campaign, the controls, the challenges and the saves.

mod challenges;
mod controls;
mod own_pictures;
mod saves;

use glam::Vec2;
use piecebox::host::{Effect, Sound};

use crate::player::{Player, point};

const DIFFICULTIES: [&str; 3] = ["Easy", "Normal", "Hard"];

fn tiles(player: &Player) -> Vec<usize> {
    let cells = player.inspect()["swap"]["cells"].take();
    cells.as_array().unwrap().iter().map(|it| it["tile"].as_u64().unwrap() as usize).collect()
}

fn at(player: &Player, cell: usize) -> Vec2 {
    point(&player.inspect()["swap"]["cells"][cell]["at"])
}

fn swap(player: &mut Player, a: usize, b: usize) {
    player.tap(at(player, a));
    player.tap(at(player, b));
}

/// Whether a tile was still out of place.
fn place_one(player: &mut Player) -> bool {
    let wrong = tiles(player).into_iter().enumerate().find(|(cell, tile)| cell != tile);
    wrong.inspect(|(cell, tile)| swap(player, *cell, *tile)).is_some()
}

pub fn solve(player: &mut Player) {
    while place_one(player) {}
    player.wait(3.0);
    assert_eq!(player.screen(), "swap-complete");
}

/// From the list of levels.
pub fn enter(player: &mut Player, level: u8, difficulty: &str) {
    player.click(&format!("Level {level},"));
    if player.screen() == "swap-difficulty" {
        player.click(difficulty);
    }
    assert!(player.sees(&format!("Level {level} · {difficulty}")));
}

fn win(player: &mut Player, level: u8, difficulty: &str) {
    enter(player, level, difficulty);
    solve(player);
    player.click("Back");
}

fn at_the_levels() -> Player {
    let mut player = Player::new();
    player.click("Christmas tiles");
    player
}

/// On a fresh board of level 1, with the easier ones won.
fn playing(difficulty: &str) -> Player {
    let mut player = at_the_levels();
    for easier in DIFFICULTIES.into_iter().take_while(|it| *it != difficulty) {
        win(&mut player, 1, easier);
    }
    enter(&mut player, 1, difficulty);
    player
}

fn click_all<const N: usize>(player: &mut Player, controls: [&str; N]) {
    for control in controls {
        player.click(control);
    }
}

fn back_up(player: &mut Player) -> bytes::Bytes {
    click_all(player, ["Settings", "General", "Back up", "Close"]);
    player.download()
}

/// The sounds since this was last asked.
fn sounds(player: &mut Player) -> Vec<Sound> {
    let sound = |effect| if let Effect::Sound(sound) = effect { Some(sound) } else { None };
    player.effects.drain(..).filter_map(sound).collect()
}

/// For each level that is not locked, its state and how many of its difficulties are open.
fn unlocked(player: &mut Player) -> Vec<String> {
    let mut states = Vec::new();
    for level in 1..=20 {
        let card = player.control(&format!("Level {level},")).clone();
        let state = card.name.rsplit(", ").next().unwrap();
        assert_eq!(card.disabled, state == "locked");
        if state == "new" {
            states.push(format!("{level}: new"));
        } else if state != "locked" {
            player.click(&card.name);
            let open = DIFFICULTIES.into_iter().filter(|it| !player.control(it).disabled);
            states.push(format!("{level}: {state}, {}", open.collect::<Vec<_>>().join(" ")));
            player.click("Back");
        }
    }
    states
}

#[test]
fn each_win_unlocks_exactly_what_follows_it() {
    let mut player = at_the_levels();
    assert_eq!(unlocked(&mut player), ["1: new"]);
    win(&mut player, 1, "Easy");
    assert_eq!(unlocked(&mut player), ["1: 1 star, Easy Normal", "2: new"]);
    win(&mut player, 1, "Normal");
    assert_eq!(unlocked(&mut player), ["1: 2 stars, Easy Normal Hard", "2: new"]);
    win(&mut player, 2, "Easy");
    let second = "2: 1 star, Easy Normal";
    assert_eq!(unlocked(&mut player), ["1: 2 stars, Easy Normal Hard", second, "3: new"]);
    for difficulty in ["Hard", "Easy"] {
        win(&mut player, 1, difficulty);
        assert_eq!(unlocked(&mut player), ["1: 3 stars, Easy Normal Hard", second, "3: new"]);
    }
}

#[test]
fn all_sixty_boards_give_sixty_stars() {
    let mut player = playing("Easy");
    for level in 1..=20 {
        assert_eq!(player.inspect()["swap"]["level"], level);
        solve(&mut player);
        player.click("Continue");
    }
    for level in 1..=20 {
        for (difficulty, cells) in [("Normal", 12), ("Hard", 30)] {
            assert_eq!(player.screen(), "swap-levels");
            enter(&mut player, level, difficulty);
            assert_eq!(tiles(&player).len(), cells);
            solve(&mut player);
            player.click("Continue");
        }
    }
    assert!(player.sees("60 of 60 stars · streak 60"));
}

#[test]
fn a_locked_level_says_how_to_open_it() {
    let mut player = at_the_levels();
    player.click("Level 2,");
    assert_eq!(player.screen(), "swap-levels");
    assert!(player.sees("Complete previous level to unlock"));
}

#[test]
fn the_finished_board_stays_for_a_second_and_takes_no_more_moves() {
    let mut player = playing("Easy");
    while place_one(&mut player) {}
    assert_eq!(sounds(&mut player).last(), Some(&Sound::Victory));
    swap(&mut player, 0, 1);
    player.step(0.9, Vec::new());
    assert_eq!((player.screen().as_str(), tiles(&player)), ("swap", vec![0, 1, 2, 3, 4, 5]));
    player.step(0.1, Vec::new());
    assert_eq!(player.screen(), "swap-complete");
    assert!(player.sees("No hints · Streak 1"));
    player.reload();
    assert!(player.screen() == "home" && player.find("Continue").is_none());
}

#[test]
fn hints_run_out_unless_the_setting_lifts_the_limit() {
    let mut player = playing("Hard");
    for _ in 0..4 {
        player.click("Hint");
    }
    player.reload();
    assert!(player.sees("Moves 3") && player.control("Hint").disabled);
    for control in ["Settings", "Unlimited hints", "Close", "Hint"] {
        player.click(control);
    }
    solve(&mut player);
    assert!(player.sees("4 hints"));
}

#[test]
fn the_preview_the_board_and_the_finished_picture_can_be_shared() {
    let mut player = playing("Easy");
    player.click("Share");
    solve(&mut player);
    for control in ["Share", "Download", "Back", "Level 1,", "Share"] {
        player.click(control);
    }
    let delivered = player.effects.iter().filter_map(|effect| match effect {
        Effect::Deliver { name, share_text, .. } => Some((name.as_str(), share_text.is_some())),
        _ => None,
    });
    let (shuffled, whole) = ("Village at dusk, shuffled.png", "Village at dusk.png");
    let expected = [(shuffled, true), (whole, true), (whole, false), (whole, true)];
    assert_eq!(delivered.collect::<Vec<_>>(), expected);
}
