//! The jigsaw, from setup to the library.

use glam::{Vec2, vec2};
use image::ImageFormat;
use piecebox::host::{Effect, Event, Form, Phase, PointerButton, Sound};
use serde_json::Value;

use crate::player::{DESKTOP, PHONE, Player, SIDEWAYS, photo, point};

impl Player {
    fn set_up(&mut self, pieces: usize) {
        self.open_file("Lake.png", photo(900, 600, ImageFormat::Png));
        self.enter("Pieces", &pieces.to_string());
    }

    fn with_jigsaw(pieces: usize) -> Self {
        let mut player = Self::new();
        player.set_up(pieces);
        player.click("Start");
        player
    }

    fn table(&self) -> Value {
        self.inspect()["jigsaw"].take()
    }

    fn points(&self) -> u64 {
        self.table()["score"].as_u64().unwrap()
    }

    fn piece_at(&self, piece: usize) -> Vec2 {
        point(&self.table()["pieces"][piece]["at"])
    }

    /// Picks a piece up, turns it upright and carries it to `offset` from its place.
    fn carry_home(&mut self, table: &Value, piece: usize, offset: Vec2) -> Vec2 {
        let (piece, scale) = (&table["pieces"][piece], table["scale"].as_f64().unwrap() as f32);
        let to = point(&table["frame"]) + point(&piece["home"]) * scale + offset;
        self.pointer(Phase::Down, PointerButton::Primary, point(&piece["at"]));
        (0..piece["turns"].as_u64().unwrap()).for_each(|_| self.key("Shift+R"));
        self.pointer(Phase::Move, PointerButton::Primary, to);
        to
    }

    fn place_pieces(&mut self, pieces: impl IntoIterator<Item = usize>) {
        let table = self.table();
        for piece in pieces {
            let to = self.carry_home(&table, piece, Vec2::ZERO);
            self.pointer(Phase::Up, PointerButton::Primary, to);
        }
        self.settle();
    }

    fn choose(&mut self, menu: &str, item: &str) {
        self.click(menu);
        self.click(item);
    }

    fn switch_on(&mut self, setting: &str) {
        self.choose("Settings", setting);
        self.click("Close");
    }

    /// Where every piece lies, how it is turned, and in which tray it is.
    fn lie(&self) -> Vec<(Vec2, Value, Value)> {
        let table = self.table();
        let (frame, scale) = (point(&table["frame"]), table["scale"].as_f64().unwrap() as f32);
        let pieces = table["pieces"].as_array().unwrap().iter();
        pieces
            .map(|it| {
                (
                    ((point(&it["at"]) - frame) / scale).round(),
                    it["turns"].clone(),
                    it["tray"].clone(),
                )
            })
            .collect()
    }

    fn selected(&self) -> usize {
        self.table()["pieces"]
            .as_array()
            .unwrap()
            .iter()
            .filter(|it| it["selected"] == true)
            .count()
    }

    /// What screen readers were told last.
    fn heard(&self) -> &str {
        let told = self.effects.iter().rev().find_map(|effect| match effect {
            Effect::Announce(text) => Some(text),
            _ => None,
        });
        told.map_or("", String::as_str)
    }

    /// The corner and size of the picture in the reference window.
    fn reference(&self) -> (Vec2, Vec2) {
        let picture = self.frame.controls.iter().find(|it| it.name == "The whole picture").unwrap();
        (picture.rect.min, picture.rect.size())
    }

    /// How many piece quads have been painted into layers since the last call.
    fn quads_painted(&mut self) -> usize {
        let forms = self.effects.drain(..).flat_map(|effect| match effect {
            Effect::Paint(paint) => paint.forms,
            _ => Vec::new(),
        });
        forms.map(|form| if let Form::Pieces(pieces) = form { pieces.quads.len() } else { 0 }).sum()
    }
}

#[test]
fn a_thousand_pieces_are_solved_by_dragging() {
    let mut player = Player::with_jigsaw(1000);
    player.place_pieces(0..345);
    assert!(player.sees("345 / 1000 (34.5%)"));
    player.reload();
    player.place_pieces(345..1000);
    assert!(player.sees("1000 / 1000 (100.0%)") && player.sees("Without help"));
    assert!(player.effects.iter().any(|effect| matches!(effect, Effect::Sound(Sound::Finish))));
}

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
fn a_drag_keeps_its_offset_and_is_one_undo_step_with_its_turn_and_detachment() {
    let mut player = Player::with_jigsaw(24);
    player.place_pieces(0..3);
    let (before, grip) = (player.lie(), player.piece_at(1) + vec2(7.0, -5.0));
    player.modifiers.shift = true;
    player.drag(grip, grip + vec2(0.0, 200.0));
    assert!(player.piece_at(1).abs_diff_eq(grip + vec2(-7.0, 205.0), 0.01));
    assert_eq!(player.points(), 0, "the row falls into its two ends");
    player.key("Ctrl+z");
    assert_eq!((player.points(), player.lie()), (3, before.clone()));

    player.pointer(Phase::Down, PointerButton::Primary, grip);
    player.key("r");
    player.key("Escape");
    player.pointer(Phase::Up, PointerButton::Primary, grip);
    assert_eq!((player.points(), player.lie()), (3, before));
}

#[test]
fn a_piece_turns_by_key_button_double_click_and_menu_unless_locked() {
    let mut player = Player::with_jigsaw(24);
    let turns = |player: &Player| player.table()["pieces"][5]["turns"].as_u64().unwrap();
    let (start, at) = (turns(&player), player.piece_at(5));
    player.tap(at);
    player.tap(at);
    player.key("r");
    player.click("Turn");
    assert_eq!(turns(&player), (start + 3) % 4);
    player.pointer(Phase::Down, PointerButton::Secondary, at);
    player.click("Turn the other way");
    assert_eq!((turns(&player), player.piece_at(5).round()), ((start + 2) % 4, at.round()));

    player.set_up(24);
    player.choose("Rotate pieces", "Start");
    player.tap(player.piece_at(5));
    player.key("r");
    assert!(player.lie().iter().all(|(_, turns, _)| turns == 0));
}

#[test]
fn reach_follows_the_difficulty() {
    // A piece is 500 picture pixels across, and is let go 80 from its place.
    for (difficulty, points) in [("Relaxed", 2), ("Normal", 2), ("Exact", 0)] {
        let mut player = Player::new();
        player.set_up(24);
        player.choose(difficulty, "Start");
        player.place_pieces([0]);
        let table = player.table();
        let to =
            player.carry_home(&table, 1, vec2(80.0 * table["scale"].as_f64().unwrap() as f32, 0.0));
        player.pointer(Phase::Up, PointerButton::Primary, to);
        assert_eq!(player.points(), points, "{difficulty}");
    }
}

#[test]
fn with_click_to_confirm_a_pair_waits_for_a_click_on_either_piece() {
    let mut player = Player::with_jigsaw(24);
    player.switch_on("Click to confirm");
    for (moving, clicked) in [(1, 0), (2, 2)] {
        player.place_pieces((moving - usize::from(moving == 1))..=moving);
        assert!(player.points() <= moving as u64);
        player.tap(player.piece_at(clicked));
        assert_eq!(player.points(), moving as u64 + 1);
    }
}

#[test]
fn a_selection_moves_as_one_and_joins_nothing() {
    let mut player = Player::with_jigsaw(24);
    player.place_pieces([0]);
    let table = player.table();
    let to = player.carry_home(&table, 1, vec2(0.0, 200.0));
    player.pointer(Phase::Up, PointerButton::Primary, to);
    player.modifiers.command = true;
    player.tap(player.piece_at(9));
    player.modifiers.command = false;
    let other = player.piece_at(9);
    player.drag(to, to - vec2(0.0, 200.0));
    assert!(player.piece_at(9).abs_diff_eq(other - vec2(0.0, 200.0), 0.01));
    assert_eq!(player.points(), 0);

    player.key("Ctrl+z");
    player.drag(vec2(1.0, 57.0), DESKTOP);
    assert_eq!(player.selected(), 24);
}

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
fn a_puzzle_finished_upside_down_counts_and_turns_upright() {
    let mut player = Player::with_jigsaw(6);
    player.place_pieces(0..5);
    player.tap(player.piece_at(0));
    (0..2).for_each(|_| player.key("r"));
    player.tap(player.piece_at(5));
    while player.table()["pieces"][5]["turns"] != 2 {
        player.key("r");
    }
    let table = player.table();
    let apart = point(&table["pieces"][5]["home"]) - point(&table["pieces"][0]["home"]);
    player.drag(
        player.piece_at(5),
        player.piece_at(0) - apart * table["scale"].as_f64().unwrap() as f32,
    );
    player.settle();
    assert_eq!(player.table()["solved"], true);
    assert!(player.lie().iter().all(|(_, turns, _)| turns == 0));
}

#[test]
fn the_timer_stands_still_while_the_page_is_hidden() {
    let mut player = Player::with_jigsaw(6);
    player.wait(60.0);
    player.send(Event::Visible { visible: false });
    player.step(3600.0, vec![Event::Visible { visible: true }]);
    player.reload();
    assert!((60.0..62.0).contains(&player.table()["seconds"].as_f64().unwrap()));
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
        5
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
fn at_ten_thousand_pieces_a_drag_repaints_none_and_a_join_a_handful() {
    let mut player = Player::with_jigsaw(10_000);
    player.place_pieces(0..40);
    let table = player.table();
    player.quads_painted();
    let to = player.carry_home(&table, 40, vec2(0.0, 90.0));
    assert!((1..200).contains(&player.quads_painted()));
    (0..90).rev().for_each(|up| {
        player.pointer(Phase::Move, PointerButton::Primary, to - vec2(0.0, 90.0 - up as f32))
    });
    assert_eq!(player.quads_painted(), 0);
    player.pointer(Phase::Up, PointerButton::Primary, to - vec2(0.0, 90.0));
    player.settle();
    assert_eq!(player.points(), 41);
    assert!((1..200).contains(&player.quads_painted()));
}

#[test]
fn a_piece_let_go_over_the_bar_stays_in_sight() {
    let mut player = Player::with_jigsaw(1000);
    player.drag(player.piece_at(3), vec2(640.0, 5.0));
    assert!(player.piece_at(3).y > 64.0);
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
fn keys_move_resize_and_zoom_the_picture_which_reopens_where_it_was() {
    let mut player = Player::with_jigsaw(24);
    player.key("Shift+P");
    let (corner, size) = player.reference();
    ["ArrowRight", "ArrowDown", "Shift+ArrowRight"].into_iter().for_each(|key| player.key(key));
    let (moved, grown) = player.reference();
    assert!(moved.abs_diff_eq(corner + 32.0, 0.01));
    assert!(grown.x > size.x && (grown.x / grown.y - 1.5).abs() < 0.01);

    let scale = player.table()["scale"].take();
    ["+", "ArrowRight"].into_iter().for_each(|key| player.key(key));
    player.settle();
    assert!(!player.control("Shrink the picture").disabled);
    assert_eq!((player.reference(), player.table()["scale"].take()), ((moved, grown), scale));

    assert_eq!(player.selected(), 0);
    ["Enter", "ArrowRight", "p", "p"].into_iter().for_each(|key| player.key(key));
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
fn turns_joins_and_the_finish_are_announced() {
    let mut player = Player::with_jigsaw(6);
    ["n", "r"].into_iter().for_each(|key| player.key(key));
    assert_eq!(player.heard(), "Turned clockwise");
    player.key("t");
    assert_eq!(player.heard(), "Loose pieces, 0 inside");
    player.settle();
    player.place_pieces(0..2);
    assert_eq!(player.heard(), "Joined. 2 / 6 (33.3%)");
    player.place_pieces(2..6);
    assert!(player.heard().starts_with("Finished in 0:0"));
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
