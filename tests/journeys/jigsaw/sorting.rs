//! Sorting into trays, and the aids that must work there too.

use super::*;

fn in_tray(player: &Player, name: &str) -> Vec<usize> {
    player.pieces_that(|piece| piece["tray"] == name)
}

#[test]
fn one_action_sorts_by_edge_and_leaves_the_assembly_area_alone() {
    let mut player = Player::with_jigsaw(24);
    player.place_pieces([8]);
    let before = player.lie();
    player.choose("Sort", "Into trays by edge");
    let edges = player.pieces_that(|piece| piece["neighbours"].as_array().unwrap().len() < 4);
    assert_eq!(in_tray(&player, "Edge pieces"), edges);
    assert_eq!(player.pieces_that(|piece| piece["tray"].is_null()), [8]);
    player.click("Undo");
    assert_eq!(player.lie(), before);
    player.choose("Sort", "Arrange by shape");
    assert_eq!(player.lie()[8], before[8]);
}

#[test]
fn another_tray_shows_as_a_strip_that_takes_drops() {
    let mut player = Player::with_jigsaw(24);
    player.choose("Sort", "Into trays by edge");
    let strip = player.control("Open Inner").rect.centre();
    let first = (0..6).min_by_key(|&piece| player.piece_at(piece).y as i32).unwrap();
    player.drag(player.piece_at(first), strip);
    assert!(in_tray(&player, "Inner pieces").contains(&first));
}

#[test]
fn a_selection_dragged_out_of_a_tray_all_comes() {
    let mut player = Player::with_jigsaw(12);
    player.choose("Sort", "Into trays by edge");
    player.modifiers.command = true;
    for piece in 0..3 {
        player.tap(player.piece_at(piece));
    }
    player.modifiers.command = false;
    player.drag(player.piece_at(1), vec2(400.0, 400.0));
    assert_eq!(player.pieces_that(|piece| piece["tray"].is_null()), [0, 1, 2]);
}

#[test]
fn aids_know_about_trays() {
    let mut player = Player::with_jigsaw(24);
    player.choose("Sort", "Into trays by edge");
    player.click("Trays");
    player.choose("Sort", "Find stray pieces");
    assert!(player.sees("Found 24 in closed trays."));
    player.choose("Help", "Show a mate");
    assert_eq!(player.pieces_that(|piece| piece["tray"].is_null()).len(), 2);
}

#[test]
fn more_like_this_fetches_a_trayful_that_begins_with_the_piece() {
    let mut player = Player::with_jigsaw(96);
    player.tap(player.piece_at(40));
    player.key("c");
    player.settle();
    let fetched = player
        .pieces_that(|piece| piece["tray"].as_str().is_some_and(|it| it.starts_with("Like this")));
    assert!(fetched.len() == 24 && fetched.contains(&40), "{fetched:?}");
}
