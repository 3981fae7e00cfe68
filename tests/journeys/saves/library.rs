//! What My puzzles says of finished puzzles.

use super::*;

fn restart(player: &mut Player, name: &str) {
    go_to_library(player);
    for control in [&format!("Options for {name}"), "Restart", "Restart"] {
        player.click(control);
    }
}

#[test]
fn a_puzzle_that_is_played_again_stays_finished_with_its_best_time() {
    let mut player = playing("Harbour");
    place(&mut player, &Vec::from_iter(0..12));
    player.wait(10.0);
    restart(&mut player, "Harbour");
    place(&mut player, &[0, 1]);
    go_to_library(&mut player);
    assert!(player.sees("Finished") && !player.sees("Under way"));
    assert!(player.sees(", best 0:") && player.sees("Harbour, 2 / 12") && !player.sees("Assisted"));
}

#[test]
fn a_puzzle_that_was_helped_is_marked() {
    let mut player = playing("Harbour");
    player.click("Help");
    player.click("Place one");
    go_to_library(&mut player);
    assert!(player.control("Harbour, ").name.ends_with("Assisted"));
}
