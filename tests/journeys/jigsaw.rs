//! The jigsaw: moving, turning and joining pieces.

mod board;
mod daily;
mod gifts;
mod hands;
mod library;
mod log;
mod sorting;
mod tools;
mod viewing;

use glam::{Vec2, vec2};
use image::ImageFormat;
use piecebox::host::{Effect, Event, Form, Phase, PointerButton, Sound};
use serde_json::Value;

use crate::player::{DESKTOP, Player, photo, point};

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

    /// The pieces of which `inspect()` says something.
    fn pieces_that(&self, test: impl Fn(&Value) -> bool) -> Vec<usize> {
        let table = self.table();
        let pieces = table["pieces"].as_array().unwrap().iter().enumerate();
        pieces.filter(|(_, piece)| test(piece)).map(|(index, _)| index).collect()
    }

    fn turns(&self, piece: usize) -> u64 {
        self.table()["pieces"][piece]["turns"].as_u64().unwrap()
    }

    fn scale(&self) -> f64 {
        self.table()["scale"].as_f64().unwrap()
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
fn at_ten_thousand_pieces_a_drag_repaints_none_and_a_join_a_handful() {
    let mut player = Player::with_jigsaw(10_000);
    player.place_pieces(0..40);
    let table = player.table();
    player.quads_painted();
    let to = player.carry_home(&table, 40, vec2(0.0, 90.0));
    assert!((1..200).contains(&player.quads_painted()));
    (0..90).rev().for_each(|up| {
        player.pointer(Phase::Move, PointerButton::Primary, to - vec2(0.0, 90.0 - up as f32));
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
fn turns_joins_and_the_finish_are_announced() {
    let mut player = Player::with_jigsaw(6);
    for key in ["n", "r"] {
        player.key(key);
    }
    assert_eq!(player.heard(), "Turned clockwise");
    player.key("t");
    assert_eq!(player.heard(), "Loose pieces, 0 inside");
    player.settle();
    player.place_pieces(0..2);
    assert_eq!(player.heard(), "Joined. 2 / 6 (33.3%)");
    player.place_pieces(2..6);
    assert!(player.heard().starts_with("Finished in 0:0"));
}
