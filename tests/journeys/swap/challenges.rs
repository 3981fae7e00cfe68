//! Timed and move-limit play, and what hints do to a result.

use super::{at_the_levels, click_all, enter, place_one, playing, solve, swap, win};
use crate::player::{Player, photo};

fn challenged(challenge: &str) -> Player {
    let mut player = at_the_levels();
    win(&mut player, 1, "Easy");
    click_all(&mut player, ["Level 1,", challenge, "Normal"]);
    player
}

fn choose_in_settings(player: &mut Player, challenge: &str) {
    click_all(player, ["Settings", challenge, "Close"]);
}

#[test]
fn a_board_that_ran_out_of_time_still_earns_its_stars() {
    let mut player = challenged("Timed");
    assert!(player.sees("Time left 4:00"));
    player.wait(230.0);
    assert!(player.sees("Time left 0:10"));
    player.wait(10.0);
    player.reload();
    assert!(player.sees("Time is up"));
    player.click("Keep playing");
    solve(&mut player);
    assert!(player.sees("2 of 3 stars") && !player.sees("Challenge met"));
    assert!(player.sees("Streak 1"));
}

#[test]
fn another_try_has_the_challenge_that_was_lost_whatever_the_settings_say() {
    let mut player = challenged("Move limit");
    choose_in_settings(&mut player, "None");
    for _ in 0..15 {
        swap(&mut player, 0, 1);
    }
    assert!(player.sees("Out of moves"));
    player.click("Try again");
    solve(&mut player);
    assert!(player.sees("Challenge met"));
    click_all(&mut player, ["Back", "Level 1,"]);
    assert!(player.control("Normal").name.ends_with("No hints · Move limit"));
}

#[test]
fn a_challenge_chosen_for_an_own_picture_stays_with_its_board() {
    let mut player = at_the_levels();
    player.click("Own picture");
    player.open_file("Garden.png", photo(120, 90, image::ImageFormat::Png));
    click_all(&mut player, ["Timed", "Start", "More", "Shuffle again"]);
    assert!(player.sees("Time left"));
    click_all(&mut player, ["Back", "Exit"]);
    assert!(player.control("Resume Garden").name.contains("Timed, 6:"));
    enter(&mut player, 1, "Easy");
    assert!(!player.sees("Time left"));
}

#[test]
fn a_challenge_chosen_during_play_applies_from_the_next_shuffle() {
    let mut player = playing("Easy");
    choose_in_settings(&mut player, "Move limit");
    assert!(!player.sees("Moves left"));
    click_all(&mut player, ["More", "Shuffle again"]);
    assert!(player.sees("Moves left"));
}

#[test]
fn an_untouched_board_whose_time_has_run_does_not_pass_for_new() {
    let mut player = at_the_levels();
    choose_in_settings(&mut player, "Timed");
    assert!(player.control("Level 1,").name.ends_with("Timed, new"));
    player.click("Level 1,");
    player.wait(14.7);
    click_all(&mut player, ["Back", "Exit"]);
    assert!(player.control("Level 1,").name.ends_with("Timed, 0:45 left, 0 stars, under way"));

    choose_in_settings(&mut player, "None");
    assert!(player.control("Level 1,").name.ends_with("Village at dusk, new"));
    player.click("Level 1,");
    assert!(player.sees("Time 0:00"));
}

#[test]
fn a_begun_board_names_its_own_challenge_beside_the_one_now_chosen() {
    let mut player = challenged("Timed");
    place_one(&mut player);
    click_all(&mut player, ["Back", "Exit", "Level 1,", "None"]);
    assert!(player.control("Normal").name.contains("Timed, "));
    player.click("Easy");
    place_one(&mut player);
    click_all(&mut player, ["Back", "Exit", "Level 1,", "Move limit"]);
    assert!(player.control("Easy").name.ends_with("Begun without a challenge"));
}

#[test]
fn a_board_solved_by_hints_is_marked_and_sets_no_record() {
    let mut player = at_the_levels();
    click_all(&mut player, ["Settings", "Unlimited hints", "Timed", "Close", "Level 1,"]);
    let solve_by_hints = |player: &mut Player| {
        for _ in 0..6 {
            player.key("h");
        }
        player.wait(3.0);
        assert!(player.sees("Solved with help") && player.sees("Challenge not met"));
        assert!(!player.sees("Flawless") && !player.sees("New best"));
        click_all(player, ["Back", "Level 1,"]);
    };
    solve_by_hints(&mut player);
    let name = &player.control("Easy").name;
    assert!(name.contains("Won with hints") && !name.contains("Timed"), "{name}");

    player.click("Easy");
    player.wait(30.0);
    solve(&mut player);
    click_all(&mut player, ["Back", "Level 1,", "Easy"]);
    solve_by_hints(&mut player);
    let name = &player.control("Easy").name;
    assert!(name.contains("Best 0:3") && name.ends_with("No hints · Timed"), "{name}");
}
