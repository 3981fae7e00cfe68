//! What Shelf sort says of a game is true: of hints, lifted limits, empty levels and streaks.

use piecebox::host::{Effect, Sound, Tune};
use serde_json::{Value, json};

use crate::player::Player;
use crate::shelf::{
    Move, at, game, item, open_level, play, playing, sketch, two_moves, win_by_hints,
};

const TO_AND_FRO: [Move; 2] = [[2, 0, 2, 1], [2, 1, 2, 0]];

fn first_win() -> Vec<Move> {
    let line = include_str!("../../levels/shelf/wins.txt").lines().next().unwrap();
    serde_json::from_str(line.split_once(' ').unwrap().1).unwrap()
}

#[test]
fn play_on_lifts_the_limit_of_that_game_alone() {
    let mut player = playing(&sketch("aa. bba b..", [2, 2, 2, 2]));
    play(&mut player, &TO_AND_FRO);
    player.click("Play on");
    player.reload();
    assert_eq!(game(&player)["state"], "playing");
    player.click("Restart");
    play(&mut player, &TO_AND_FRO);
    assert_eq!(game(&player)["state"], "failed");
}

#[test]
fn play_on_stops_the_clock_of_that_game_alone() {
    let mut level = two_moves();
    level["time_limit_seconds"] = json!(5);
    let mut player = playing(&level);
    for name in ["Settings", "Timed", "Close"] {
        player.click(name);
    }
    player.wait(6.0);
    player.click("Play on");
    player.wait(60.0);
    assert_eq!(game(&player)["state"], "playing");
    player.click("Restart");
    player.wait(6.0);
    assert!(player.sees("Out of time"));
}

#[test]
fn a_level_that_needs_no_move_is_not_celebrated() {
    for shelves in ["... ...", "aaa ..."] {
        let player = playing(&sketch(shelves, [1, 2, 3, 4]));
        assert!(player.sees("Nothing to sort") && !player.sees("of 3 stars"));
        assert!(!player.effects.iter().any(|it| matches!(it, Effect::Sound(Sound::Victory))));
    }
    assert_eq!(game(&playing(&sketch("...", [1, 2, 3, 4])))["stars"], 0);
}

#[test]
fn the_tap_or_key_that_leaves_look_lifts_nothing() {
    let mut player = playing(&sketch("aa.|b.. bba", [2, 3, 4, 5]));
    let leave_by_tap = |player: &mut Player| player.tap(at(player, 1, 2));
    let leave_by_key = |player: &mut Player| {
        for key in ["ArrowRight", " "] {
            player.key(key);
        }
    };
    for leave in [leave_by_tap, leave_by_key] {
        player.click("Look behind");
        leave(&mut player);
        assert!(!player.sees("Looking behind"));
        player.tap(at(&player, 0, 2));
        assert_eq!((game(&player)["moves"].take(), item(&player, 0, 2)), (json!(0), Value::Null));
    }
}

#[test]
fn a_win_with_hints_earns_its_stars_but_is_marked_and_outranked() {
    let mut player = Player::new();
    open_level(&mut player, "Level 1");
    player.click("Hint");
    player.reload();
    play(&mut player, &first_win());
    assert!(player.sees("Cleared with hints") && game(&player)["stars"] == 3);

    player.click("Play again");
    play(&mut player, &[[1, 0, 1, 1], [1, 1, 1, 0]]);
    play(&mut player, &first_win());
    assert!(player.sees("First without hints"));
    player.click("Play again");
    win_by_hints(&mut player);
    assert!(!player.sees("New best"));
    player.click("Back");
    assert_eq!(
        player.control("Level 1,").name,
        "Level 1, 1 star, best 4 moves, 3 stars with hints"
    );
}

#[test]
fn the_hint_that_the_first_level_shows_unasked_marks_nothing() {
    let mut player = Player::new();
    open_level(&mut player, "Level 1");
    assert!(game(&player)["hint"].is_array());
    play(&mut player, &first_win());
    assert!(player.sees("Perfect!"));
}

#[test]
fn quick_matches_chime_ever_higher_until_a_pause() {
    let mut player = playing(&sketch("aa. bb. cc. dd. abc d..", [4, 5, 6, 7]));
    play(&mut player, &[[4, 0, 0, 2]]);
    play(&mut player, &[[4, 1, 1, 2]]);
    play(&mut player, &[[4, 2, 2, 2]]);
    player.wait(5.0);
    play(&mut player, &[[5, 0, 3, 2]]);
    let chimes = [1, 2, 3, 4].map(Sound::of_streak);
    let heard = player.effects.iter().filter_map(|effect| match effect {
        Effect::Sound(sound) if chimes.contains(sound) => Some(*sound),
        _ => None,
    });
    assert_eq!(
        heard.collect::<Vec<_>>(),
        [Sound::Match, Sound::Streak2, Sound::Streak3, Sound::Match]
    );
}

#[test]
fn its_music_goes_on_from_the_list_into_a_level() {
    let mut player = Player::new();
    for name in ["Shelf sort", "Level 1"] {
        player.click(name);
        assert_eq!(player.frame.music, Some(Tune::Stocktaking));
    }
}
