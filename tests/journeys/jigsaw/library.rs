//! Before and after a table: the setup, the library and exports.

use bytes::Bytes;
use image::ImageFormat;

use crate::allocations;
use crate::layout::speak;
use crate::player::{Player, photo};

#[test]
fn setup_shows_the_real_count_and_refuses_impossible_ones() {
    let mut player = Player::new();
    player.set_up(50);
    assert!(player.sees("48 pieces"));
    for typed in ["3", "10001", "12.5", ""] {
        player.enter("Pieces", typed);
        assert_eq!(player.alert(), "Pieces must be a whole number from 4 to 10,000.");
        assert!(player.sees("48 pieces"));
    }
    player.enter("Pieces", "5000");
    assert!(player.sees("about 10 pixels wide"));
}

#[test]
fn the_library_resumes_renames_restarts_and_deletes() {
    let mut player = Player::with_jigsaw(6);
    player.wait(90.0);
    player.place_pieces(0..6);
    player.set_up(24);
    player.click("Start");
    player.place_pieces(0..3);
    player.choose("More", "My puzzles");
    assert!(player.sees("Under way") && player.sees("Finished"));
    player.choose("Options for Lake", "Rename");
    player.enter("Name", "Été <i>");
    player.click("Save");
    player.click("Été <i>, 3 / 24");
    assert_eq!(player.points(), 3);

    player.choose("More", "My puzzles");
    player.choose("Options for Été", "Delete");
    player.click("Keep");
    player.choose("Options for Été", "Delete");
    player.click("Delete");
    assert!(!player.sees("Été"));
    player.choose("Options for Lake", "Restart");
    player.click("Restart");
    assert_eq!(player.points(), 0);
    player.place_pieces(0..6);
    assert!(player.sees("A new best time"));
    assert_eq!(
        player.profile.borrow().records.keys().filter(|key| key.contains("jigsaw/")).count(),
        7
    );
}

#[test]
fn a_fresh_export_has_the_same_cut_and_none_of_the_progress() {
    let mut player = Player::with_jigsaw(24);
    player.place_pieces(0..5);
    player.choose("More", "Export as a fresh puzzle");
    let mut friend = Player::new();
    friend.open_file("Lake.piecebox", player.download());
    assert_eq!(friend.points(), 0);
    assert_eq!(friend.table()["pieces"][7]["home"], player.table()["pieces"][7]["home"]);
}

#[test]
fn a_refused_count_does_not_start_and_its_alert_goes_with_the_cure() {
    let mut player = Player::new();
    player.set_up(24);
    player.enter("Pieces", "20000");
    player.click("Start");
    assert_eq!(player.screen(), "jigsaw-setup");
    player.enter("Pieces", "12");
    assert_eq!(player.alert(), "");
    player.click("Start");
    assert_eq!(player.table()["total"], 12);
}

#[test]
fn a_name_that_is_kept_in_another_language_is_still_translated() {
    let mut player = Player::new();
    player.click("Daily jigsaw");
    player.choose("More", "My puzzles");
    speak(&mut player, "de");
    player.choose("Optionen für Tagespuzzle", "Umbenennen");
    player.click("Speichern");
    speak(&mut player, "en");
    assert!(player.sees("Daily, ") && !player.sees("Tagespuzzle"));
}

#[test]
fn a_puzzle_that_is_left_keeps_next_to_nothing_in_memory() {
    let mut player = Player::new();
    let lake = Bytes::from(photo(900, 600, ImageFormat::Png));
    let mut held_after_ten_more = || {
        for _ in 0..10 {
            player.open_file("Lake.png", lake.clone());
            player.enter("Pieces", "1000");
            player.click("Start");
        }
        // What the stand-in for the page keeps is in this memory too.
        player.effects = Vec::new();
        player.profile.borrow_mut().records.retain(|key, _| !key.starts_with("bulk/"));
        allocations::held()
    };
    let (before, after) = (held_after_ten_more(), held_after_ten_more());
    assert!((after - before) / 10 < 10_000, "{before} bytes, then {after}");
}
