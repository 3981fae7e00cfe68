//! The tools of the table: sorting, help, trays and the reference picture.

use glam::{Vec2, vec2};
use piecebox::host::{Event, Phase, PointerButton};

use crate::player::{PHONE, Player, SIDEWAYS, point};

#[test]
fn every_sorting_tool_moves_pieces_and_undoing_all_restores_the_start() {
    let mut player = Player::with_jigsaw(100);
    let start = player.lie();
    player.place_pieces([0, 1, 50]);
    let tools = [
        "Clear the assembly area",
        "Arrange by colour",
        "Arrange by shape",
        "Scatter again",
        "Arrange in a grid",
    ];
    for tool in tools {
        let before = player.lie();
        player.choose("Sort", tool);
        assert_ne!(player.lie(), before, "{tool}");
        assert_eq!(player.points(), 2);
    }
    player.click("Trays");
    player.click("Edge pieces only");
    player.choose("Tray options", "Put all loose pieces in");
    assert!(player.sees("Loose pieces · 34"));
    player.click("Edge pieces only");
    while !player.control("Undo").disabled {
        player.click("Undo");
    }
    assert_eq!(player.lie(), start);
}

#[test]
fn help_can_be_stopped_and_marks_the_finish() {
    let mut player = Player::with_jigsaw(24);
    player.choose("Help", "Solve the border");
    assert_eq!(player.points(), 16);
    player.choose("Help", "Place one piece");
    assert_eq!(player.points(), 17);
    player.click("Help");
    player.send(Event::Activate { id: player.control("Solve it all").id.clone(), value: None });
    player.step(0.2, Vec::new());
    player.click("Stop solving");
    assert!((18..24).contains(&player.points()));
    player.click("Undo");
    assert_eq!(player.points(), 17);
    player.choose("Help", "Solve it all");
    assert!(player.sees("24 pieces · Assisted"));
}

#[test]
fn on_a_phone_the_tray_scrolls_and_the_edge_pans_the_table() {
    for (window, along) in [(PHONE, Vec2::X), (SIDEWAYS, Vec2::Y)] {
        let mut player = Player::open(Default::default(), window, None);
        player.set_up(200);
        player.click("Start");
        let in_sight = |player: &Player| {
            (0..198).find(|it| {
                (window - player.piece_at(*it)).min_element() > 60.0
                    && player.piece_at(*it).min_element() > 120.0
            })
        };
        let piece = in_sight(&player).unwrap();
        let at = player.piece_at(piece);
        player.pointer(Phase::Down, PointerButton::Primary, at);
        player.pointer(Phase::Move, PointerButton::Primary, at - along * 40.0);
        player.step(0.5, Vec::new());
        player.pointer(Phase::Up, PointerButton::Primary, at - along * 40.0);
        assert!(player.piece_at(piece).abs_diff_eq(at - along * 40.0, 0.01));

        player.send(Event::Wheel { at: vec2(200.0, 200.0), by: vec2(0.0, -600.0), pinch: false });
        let frame = point(&player.table()["frame"]);
        player.pointer(Phase::Down, PointerButton::Primary, player.piece_at(piece));
        player.pointer(Phase::Move, PointerButton::Primary, vec2(4.0, 200.0));
        (0..20).for_each(|_| player.step(0.03, Vec::new()));
        assert!(point(&player.table()["frame"]).x > frame.x + 50.0);
    }
}

#[test]
fn detaching_an_inner_piece_lifts_the_edge_filter() {
    let mut player = Player::with_jigsaw(24);
    player.place_pieces([1, 7]);
    player.click("Edge pieces only");
    player.modifiers.shift = true;
    player.drag(player.piece_at(7), player.piece_at(7) + 90.0);
    assert_eq!((player.selected(), player.control("Edge pieces only").checked), (1, Some(false)));
}

#[test]
fn keys_move_resize_and_zoom_the_picture_which_reopens_where_it_was() {
    let mut player = Player::with_jigsaw(24);
    player.key("Shift+P");
    let (corner, size) = player.reference();
    for key in ["ArrowRight", "ArrowDown", "Shift+ArrowRight"] {
        player.key(key);
    }
    let (moved, grown) = player.reference();
    assert!(moved.abs_diff_eq(corner + 32.0, 0.01));
    assert!(grown.x > size.x && (grown.x / grown.y - 1.5).abs() < 0.01);

    let scale = player.table()["scale"].take();
    for key in ["+", "ArrowRight"] {
        player.key(key);
    }
    player.settle();
    assert!(!player.control("Shrink the picture").disabled);
    assert_eq!((player.reference(), player.table()["scale"].take()), ((moved, grown), scale));

    assert_eq!(player.selected(), 0);
    for key in ["Enter", "ArrowRight", "p", "p"] {
        player.key(key);
    }
    assert_eq!((player.selected(), player.reference()), (1, (moved, grown)));
}

#[test]
fn opening_the_tray_repaints_nothing_at_once_and_leaves_a_chosen_view_in_place() {
    let mut player = Player::with_jigsaw(1000);
    player.key("Ctrl+a");
    player.settle();
    player.quads_painted();
    player.key("t");
    assert_eq!(player.quads_painted(), 0);
    player.settle();
    let edge = player.control("Loose pieces").rect.min.x;
    assert!((0..1000).step_by(40).all(|it| player.piece_at(it).x < edge));

    player.click("Zoom in");
    let at = player.piece_at(0);
    player.click("Trays");
    assert_eq!(player.piece_at(0), at);
}

#[test]
fn a_mate_is_shown_with_nothing_selected() {
    let mut player = Player::with_jigsaw(6);
    player.choose("Help", "Show a mate");
    assert_eq!(player.heard(), "A mate is marked with a ring.");
}

#[test]
fn fingers_are_told_of_gestures_and_not_of_keys() {
    let mut player = Player::open(Default::default(), PHONE, None);
    player.set_up(6);
    player.click("Start");
    assert!(player.sees("Drag pieces out of the tray"));
    player.choose("Help", "Gestures");
    assert!(player.sees("Long press") && !player.sees("Ctrl"));
}

#[test]
fn a_filled_tray_is_not_in_the_order_of_the_picture() {
    let mut player = Player::with_jigsaw(24);
    player.click("Trays");
    player.choose("Tray options", "Put all loose pieces in");
    assert!(player.sees("Loose pieces · 24"));
    assert!((1..24).any(|piece| player.piece_at(piece).y + 100.0 < player.piece_at(piece - 1).y));
}
