//! The daily jigsaw, the records and the replay.

use super::*;

fn solve(player: &mut Player) {
    player.place_pieces(0..player.table()["total"].as_u64().unwrap() as usize);
}

#[test]
fn the_calendar_ticks_finished_days_and_only_those_on_time_make_a_streak() {
    let mut player = Player::new();
    player.click("Daily jigsaw");
    player.place_pieces(0..2);
    player.choose("Back", "Daily jigsaw");
    assert_eq!(player.points(), 2);
    solve(&mut player);
    player.choose("Back", "Records");
    assert!(player.sees("Daily streak: 1 day") && player.sees(", finished"));

    player.click("Earlier month");
    player.click("1 ");
    solve(&mut player);
    player.choose("Back", "Records");
    assert!(player.sees("Daily streak: 1 day") && player.sees("Daily jigsaws finished: 2"));
}

#[test]
fn records_outlive_a_restart_and_a_deletion_and_the_gallery_marks_what_is_finished() {
    let mut player = Player::with_jigsaw(12);
    solve(&mut player);
    player.choose("More", "New puzzle");
    player.click("Gallery");
    assert!(player.sees("Lake: finished"));
    player.choose("Close", "My puzzles");
    player.click("Lake");
    player.choose("Play again", "Restart");
    player.place_pieces(0..3);
    player.choose("More", "My puzzles");
    player.choose("Options for Lake", "Delete");
    player.choose("Delete", "Back");
    player.click("Records");
    for line in ["Puzzles finished: 1", "Pieces placed: 15", "About 12 pieces: 0:0"] {
        assert!(player.sees(line), "{line}");
    }
}

#[test]
fn a_replay_plays_and_is_scrubbed_both_ways_and_leaves_the_puzzle_alone() {
    let mut player = Player::with_jigsaw(12);
    solve(&mut player);
    player.reload();
    player.click("Replay");
    let position = |player: &Player| {
        player.frame.controls.iter().find(|it| it.name == "Position").cloned().unwrap()
    };
    for _ in 0..40 {
        player.step(0.1, Vec::new());
    }
    assert_eq!(position(&player).value.unwrap(), "100");
    let track = position(&player).rect;
    player.quads_painted();
    player.drag(track.centre(), track.min);
    assert_eq!(position(&player).value.unwrap(), "0");
    assert!(player.quads_painted() >= 12);
    player.click("Back");
    assert_eq!(player.points(), 12);
}
