//! Holding still: the board, locks, and a child's puzzle.

use super::*;

fn locked(player: &Player) -> Vec<usize> {
    player.pieces_that(|piece| piece["locked"] == true)
}

#[test]
fn on_a_board_a_piece_locks_in_its_place_until_undone_and_setup_remembers() {
    let mut player = Player::new();
    player.set_up(24);
    player.click("Board");
    player.click("Start");
    let to = player.carry_home(&player.table(), 7, vec2(4.0, -4.0));
    player.pointer(Phase::Up, PointerButton::Primary, to);
    assert!(player.piece_at(7).abs_diff_eq(to - vec2(4.0, -4.0), 0.01));
    player.reload();
    assert_eq!(locked(&player), [7]);
    player.click("Undo");
    assert!(locked(&player).is_empty());

    player.choose("More", "Restart");
    player.click("Restart");
    player.place_pieces([3]);
    assert_eq!(locked(&player), [3]);
    player.open_file("Next.png", photo(900, 600, ImageFormat::Png));
    assert!(player.sees("24 pieces"));
    assert_eq!(player.control("Board").checked, Some(true));
}

#[test]
fn a_locked_group_pans_when_dragged_and_l_frees_it() {
    let mut player = Player::with_jigsaw(24);
    player.place_pieces([0, 1]);
    player.key("l");
    assert_eq!(locked(&player), [0, 1]);
    let (before, at) = (player.lie(), player.piece_at(0));
    player.drag(at, at + 50.0);
    player.key("r");
    player.settle();
    assert_eq!(player.lie(), before);
    assert!(player.piece_at(0).abs_diff_eq(at + 50.0, 0.01));
    player.key("l");
    assert!(locked(&player).is_empty());
}

#[test]
fn a_double_click_turns_twenty_joined_pieces_but_no_more() {
    let mut player = Player::with_jigsaw(96);
    player.place_pieces(0..21);
    let at = player.piece_at(5);
    player.tap(at);
    player.tap(at);
    assert_eq!(player.turns(5), 0);
    player.click("Undo");
    player.tap(at);
    player.tap(at);
    assert_eq!(player.turns(5), 1);
}

#[test]
fn a_childs_puzzle_holds_still_and_shows_no_figures() {
    for count in [6, 12, 24] {
        let mut player = Player::new();
        player.open_file("Cat.png", photo(800, 600, ImageFormat::Png));
        player.click("For a child");
        player.click(&count.to_string());
        player.click("Start");
        player.reload();
        assert_eq!(player.pieces_that(|piece| piece["turns"] == 0).len(), count);
        let frame = player.table()["frame"].take();
        player.send(Event::Wheel { at: vec2(600.0, 400.0), by: vec2(0.0, -120.0), pinch: true });
        player.drag(point(&frame) + 20.0, point(&frame) + 120.0);
        player.key("+");
        player.settle();
        assert_eq!(player.table()["frame"], frame);
        assert!(player.find("Sort").is_none() && !player.sees("0:0") && !player.sees("%"));
        player.place_pieces(0..count);
        assert!(player.sees("You did it!") && !player.sees("Best time"));
    }
}
