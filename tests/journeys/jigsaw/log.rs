//! What the log of changes gives a player: cheap saves, and a history that outlives a reload.

use glam::vec2;
use piecebox::host::{Event, WheelTurn};

use crate::player::{Player, point};

#[test]
fn a_thousand_steps_can_be_undone_and_redone_after_a_reload() {
    let mut player = Player::with_jigsaw(6);
    player.tap(player.piece_at(0));
    player.key("r");
    let start = player.lie();
    for step in 0..1000 {
        player.drag(player.piece_at(0), vec2(500.0 + (step % 200) as f32, 400.0));
    }
    let end = player.lie();
    for (key, expected) in [("Ctrl+z", start), ("Ctrl+Shift+z", end)] {
        player.reload();
        for _ in 0..1001 {
            player.key(key);
        }
        assert_eq!(player.lie(), expected);
    }
}

#[test]
fn the_view_the_filter_and_the_open_tray_outlive_a_kill() {
    let mut player = Player::with_jigsaw(24);
    for key in ["t", "e", "+"] {
        player.key(key);
        player.settle();
    }
    player.wait(1.0);
    let before = player.table();
    player.kill();
    assert!(point(&player.table()["frame"]).abs_diff_eq(point(&before["frame"]), 0.01));
    for name in ["Trays", "Edge pieces only"] {
        assert_eq!(player.control(name).checked, Some(true), "{name}");
    }
}

/// The bytes that storage is handed for each of forty moves.
fn bytes_of_moves(pieces: usize) -> usize {
    let mut player = Player::with_jigsaw(pieces);
    let table = player.table();
    let mut most = 0;
    for piece in 0..40 {
        player.profile.borrow_mut().largest_transfer = 0;
        let to = player.carry_home(&table, piece, glam::Vec2::ZERO);
        player.pointer(piecebox::host::Phase::Up, piecebox::host::PointerButton::Primary, to);
        player.settle();
        most = most.max(player.profile.borrow().largest_transfer);
    }
    assert_eq!(player.points(), 40);
    most
}

#[test]
fn a_move_among_ten_thousand_pieces_writes_little_more_than_among_a_hundred() {
    let [few, many] = [100, 10_000].map(bytes_of_moves);
    assert!(few > 0 && many <= 2 * few, "{few} and {many} bytes");
}

#[test]
fn no_swipe_pushes_the_puzzle_out_of_sight() {
    let mut player = Player::with_jigsaw(24);
    let (at, by) = (vec2(640.0, 400.0), vec2(30.0, 30.0));
    for step in 0..400 {
        let time = f64::from(step) / 60.0;
        player.send(Event::WheelTurn(WheelTurn {
            at,
            by,
            in_pixels: true,
            pinch: false,
            shift: false,
            time,
        }));
    }
    player.reload();
    let is_in_sight = |piece| player.piece_at(piece).cmpgt(vec2(0.0, 56.0)).all();
    assert!((0..24).any(is_in_sight));
}

#[test]
fn a_key_adds_one_piece_to_the_selection() {
    let mut player = Player::with_jigsaw(24);
    for (key, selected) in [("n", 1), ("s", 1), ("n", 2), ("n", 2), ("s", 2), ("n", 3)] {
        player.key(key);
        assert_eq!(player.selected(), selected, "{key}");
    }
}

#[test]
fn an_export_keeps_its_assisted_mark_and_leaves_the_senders_best_time_behind() {
    let mut player = Player::with_jigsaw(6);
    player.place_pieces(0..6);
    player.choose("Play again", "Restart");
    player.choose("Help", "Place one piece");
    player.choose("More", "Export with progress");
    let mut friend = Player::new();
    friend.open_file("Lake.piecebox", player.download());
    friend.choose("More", "My puzzles");
    assert!(friend.sees("Assisted") && !friend.sees("Finished"));
    player.choose("More", "My puzzles");
    assert!(player.sees("Finished"), "playing again keeps the sender's puzzle finished");
}
