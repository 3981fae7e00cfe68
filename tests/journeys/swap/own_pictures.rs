//! Boards on the player's own pictures: starting, keeping, finding and deleting them.

use piecebox::host::Event;

use super::{at_the_levels, back_up, click_all, place_one, solve, tiles};
use crate::controls::tap_control;
use crate::player::{Player, photo};

fn open_photo(player: &mut Player, name: &str) {
    player.open_file(&format!("{name}.png"), photo(120, 90, image::ImageFormat::Png));
}

/// Starts a board, makes a move, and goes back to the levels. Returns its tiles.
fn begin(player: &mut Player, name: &str) -> Vec<usize> {
    open_photo(player, name);
    click_all(player, ["Tile swap", "Start"]);
    place_one(player);
    let left = tiles(player);
    click_all(player, ["Back", "Exit"]);
    left
}

fn listed(player: &Player) -> Vec<String> {
    let names = player.frame.controls.iter().filter_map(|it| it.name.strip_prefix("Resume "));
    names.map(|name| name.split(',').next().unwrap().to_owned()).collect()
}

fn stored_pictures(player: &Player) -> usize {
    player.profile.borrow().records.keys().filter(|key| key.starts_with("bulk/swap/")).count()
}

#[test]
fn own_picture_sets_up_tiles_and_goes_back_to_the_levels() {
    let mut player = at_the_levels();
    for (last, screen) in [("Back", "swap-levels"), ("Start", "swap")] {
        player.click("Own picture");
        open_photo(&mut player, "Harbour");
        player.click(last);
        assert_eq!(player.screen(), screen);
    }
    assert_eq!(tiles(&player).len(), 20);
}

#[test]
fn the_largest_board_outlives_a_reload_and_earns_no_stars() {
    let mut player = Player::new();
    open_photo(&mut player, "Harbour");
    player.click("Tile swap");
    player.enter("Rows", "12");
    player.enter("Columns", "12");
    player.click("Start");
    place_one(&mut player);
    let before = tiles(&player);
    player.reload();
    assert_eq!((before.len(), tiles(&player)), (144, before));
    solve(&mut player);
    player.click("Continue");
    assert!(player.sees("0 of 60 stars") && listed(&player).is_empty());
    assert_eq!(stored_pictures(&player), 0);
}

#[test]
fn every_board_is_kept_until_it_is_deleted() {
    let mut player = Player::new();
    let names = ["Garden", "Harbour", "Attic"];
    let boards = names.map(|name| begin(&mut player, name));
    assert_eq!(listed(&player), ["Attic", "Harbour", "Garden"]);
    for (name, board) in names.into_iter().zip(boards) {
        player.click(&format!("Resume {name}"));
        assert_eq!(tiles(&player), board);
        click_all(&mut player, ["Back", "Exit"]);
    }
    click_all(&mut player, ["Delete Garden", "Keep", "Delete Harbour", "Delete"]);
    assert_eq!(listed(&player), ["Attic", "Garden"]);
    assert_eq!(stored_pictures(&player), 2);
}

#[test]
fn a_restored_board_is_listed_beside_a_newer_one() {
    let mut old = Player::new();
    let garden = begin(&mut old, "Garden");
    let mut new = Player::new().second_tab();
    new.wait(60.0);
    begin(&mut new, "Harbour");
    new.open_file("backup.piecebox", back_up(&mut old));
    assert_eq!(listed(&new), ["Harbour", "Garden"]);
    new.click("Resume Garden");
    assert_eq!(tiles(&new), garden);
}

#[test]
fn a_second_board_on_the_same_picture_replaces_only_what_was_asked_about() {
    for (answer, expected) in
        [("Replace", &["Garden", "Attic"][..]), ("Keep both", &["Garden", "Attic", "Garden"])]
    {
        let mut player = Player::new();
        begin(&mut player, "Garden");
        begin(&mut player, "Attic");
        open_photo(&mut player, "Garden");
        click_all(&mut player, ["Tile swap", "Start", "Keep it"]);
        assert!(player.screen() == "jigsaw-setup" && player.sees("Garden"));
        click_all(&mut player, ["Start", answer, "Back", "Exit"]);
        assert_eq!(listed(&player), expected);
        assert_eq!(stored_pictures(&player), expected.len());
    }
}

#[test]
fn a_double_tap_on_start_begins_one_board_and_spends_no_hint() {
    let mut player = Player::new();
    open_photo(&mut player, "Garden");
    player.click("Tile swap");
    let start = player.control("Start").id.clone();
    player.step(0.01, vec![Event::Clicked { id: start, seconds_ago: 0.0 }; 2]);
    player.step(0.1, Vec::new());
    tap_control(&mut player, "Hint", 0.0);
    player.settle();
    assert!(player.sees("Hint, 3 left"));
    assert_eq!(stored_pictures(&player), 1);
}
