//! Ways to carry and turn: a second button, more fingers, and clicks alone.

use piecebox::host::Pointer;

use super::*;

impl Player {
    fn finger(&mut self, id: i32, phase: Phase, at: Vec2) {
        let (button, modifiers, time) = (PointerButton::Primary, self.modifiers, self.time);
        self.send(Event::Pointer(Pointer { id, phase, at, button, touch: true, modifiers, time }));
    }

    /// A point of the assembly area, in shares of the way across and down.
    fn in_frame(&self, x: f32, y: f32) -> Vec2 {
        let table = self.table();
        point(&table["frame"]) + point(&table["picture"]) * vec2(x, y) * self.scale() as f32
    }
}

#[test]
fn a_right_click_turns_the_carried_piece_either_way() {
    let mut player = Player::with_jigsaw(24);
    let (before, to) = (player.turns(3), player.in_frame(0.5, 0.5));
    player.pointer(Phase::Down, PointerButton::Primary, player.piece_at(3));
    player.pointer(Phase::Move, PointerButton::Primary, to);
    player.pointer(Phase::Down, PointerButton::Secondary, to);
    player.pointer(Phase::Down, PointerButton::Secondary, to);
    player.modifiers.shift = true;
    player.pointer(Phase::Down, PointerButton::Secondary, to);
    player.modifiers.shift = false;
    player.pointer(Phase::Up, PointerButton::Primary, to);
    assert_eq!(player.turns(3), (before + 1) % 4);
}

#[test]
fn ten_fingers_carry_a_piece_each_and_a_tap_turns_the_nearest() {
    let mut player = Player::with_jigsaw(96);
    let piece = |finger: i32| finger as usize * 9;
    let goals: Vec<_> = (0..10).map(|it| player.in_frame(0.05 + 0.1 * it as f32, 0.2)).collect();
    let turns = player.turns(piece(9));
    for (finger, &goal) in (0..).zip(&goals) {
        player.finger(finger, Phase::Down, player.piece_at(piece(finger)));
        player.finger(finger, Phase::Move, goal);
    }
    for phase in [Phase::Down, Phase::Up] {
        player.finger(10, phase, player.in_frame(0.95, 0.8));
    }
    for (finger, &goal) in (0..).zip(&goals) {
        player.finger(finger, Phase::Up, goal);
    }
    player.settle();
    for (finger, &goal) in (0..).zip(&goals) {
        assert!(player.piece_at(piece(finger)).abs_diff_eq(goal, 0.1), "finger {finger}");
    }
    assert_eq!(player.turns(piece(9)), (turns + 1) % 4);
}

#[test]
fn one_click_picks_up_and_the_next_puts_down() {
    let mut player = Player::with_jigsaw(24);
    player.switch_on("Click to carry");
    let to = player.in_frame(0.5, 0.5);
    player.tap(player.piece_at(3));
    player.pointer(Phase::Move, PointerButton::Primary, to);
    player.tap(to);
    player.pointer(Phase::Move, PointerButton::Primary, to + 90.0);
    player.settle();
    assert!(player.piece_at(3).abs_diff_eq(to, 0.1));
}

#[test]
fn a_flick_of_the_table_coasts_and_then_rests() {
    let mut player = Player::with_jigsaw(24);
    let (from, frame) = (player.in_frame(0.5, 0.5), point(&player.table()["frame"]));
    player.finger(1, Phase::Down, from);
    for step in 1..=4 {
        player.finger(1, Phase::Move, from + vec2(15.0 * step as f32, 0.0));
    }
    player.finger(1, Phase::Up, from + vec2(60.0, 0.0));
    player.settle();
    assert!(point(&player.table()["frame"]).x > frame.x + 100.0);
}
