//! Shelf sort played: moves, wins, failures, hints, saves and level files.

use glam::{Vec2, vec2};
use piecebox::host::{Effect, Event, Phase, PointerButton, Role};
use serde_json::{Value, json};

use crate::player::{DESKTOP, PHONE, Player, SIDEWAYS, point};

pub type Move = [usize; 4];

/// Shelves are separated by spaces and rows by `|`, with a letter an item and `.` a gap.
pub fn sketch(shelves: &str, thresholds: [u32; 4]) -> Value {
    const ITEMS: [&str; 4] = ["coconut", "pineapple", "camera", "sunhat"];
    let shelves = shelves.split(' ').enumerate().map(|(index, rows)| {
        let items = rows.split('|').enumerate().flat_map(|(row, letters)| {
            let filled = letters.bytes().enumerate().filter(|(_, letter)| *letter != b'.');
            filled.map(move |(slot, it)| json!({ "id": ITEMS[usize::from(it - b'a')], "row": row, "slot": slot }))
        });
        let (kind, image) = if rows.split('|').all(|row| row.len() == 1) { ("single_slot", "base_single_slot_container") } else { ("standard", "base_shelf") };
        json!({
            "id": format!("shelf_{index}"), "container_type": kind, "container_image": image,
            "position": { "x": 200 + 340 * (index % 3), "y": 300 + 250 * (index / 3) },
            "initial_items": items.collect::<Vec<_>>(),
        })
    });
    json!({
        "id": 1, "world_id": "resort", "name": "Sketch", "star_move_thresholds": thresholds,
        "containers": shelves.collect::<Vec<_>>(),
    })
}

pub fn playing(level: &Value) -> Player {
    let mut player = Player::new();
    player.open_file("level.json", level.to_string());
    assert_eq!(player.screen(), "shelf", "{}", player.alert());
    player
}

pub fn two_moves() -> Value {
    sketch("aa. bba b..", [2, 3, 4, 5])
}

pub fn game(player: &Player) -> Value {
    player.inspect()["shelf"].take()
}

pub fn at(player: &Player, shelf: usize, slot: usize) -> Vec2 {
    point(&game(player)["shelves"][shelf]["slots"][slot]["at"])
}

pub fn item(player: &Player, shelf: usize, slot: usize) -> Value {
    game(player)["shelves"][shelf]["slots"][slot]["item"].take()
}

pub fn play(player: &mut Player, moves: &[Move]) {
    for &[a, b, c, d] in moves {
        player.drag(at(player, a, b), at(player, c, d));
    }
    player.settle();
}

/// Waits for any shelf that is out of sight.
pub fn win_by_hints(player: &mut Player) {
    for _ in 0..200 {
        if game(player)["state"] != "playing" {
            break;
        }
        player.click("Hint");
        let step = serde_json::from_value(game(player)["hint"].take()).unwrap();
        for _ in 0..200 {
            if player.sees("out of sight") {
                player.wait(0.5);
            }
        }
        play(player, &[step]);
    }
    assert_eq!(game(player)["state"], "won");
}

pub fn open_level(player: &mut Player, name: &str) {
    player.click("Shelf sort");
    player.click(name);
}

#[test]
fn a_win_earns_stars_and_opens_the_next_level_for_good() {
    let mut player = Player::new();
    player.click("Shelf sort");
    assert!(player.control("Level 2,").disabled);
    player.click("Level 1");
    assert!(player.sees("three alike"));
    win_by_hints(&mut player);
    assert_eq!(game(&player)["stars"], 3);
    player.reload();
    assert_eq!(player.control("Level 1,").name, "Level 1, 3 stars, best 2 moves, with hints");
    assert!(!player.control("Level 2").disabled && player.control("Level 3,").disabled);
}

#[test]
fn hints_alone_earn_three_stars_on_every_campaign_level() {
    let mut player = Player::open(Default::default(), PHONE, None);
    open_level(&mut player, "Level 1");
    for level in 1..=200 {
        win_by_hints(&mut player);
        assert_eq!(game(&player)["stars"], 3, "level {level} of all");
        player.click(if level < 200 { "Next" } else { "Continue" });
    }
    player.click("Back");
    assert_eq!(player.screen(), "home");
}

#[test]
fn after_a_win_the_best_solution_plays_and_the_slip_is_named() {
    let mut player = playing(&two_moves());
    play(&mut player, &[[1, 2, 0, 2], [1, 0, 0, 0], [0, 0, 2, 1], [1, 1, 2, 2]]);
    player.click("Best solution");
    assert!(player.sees("lost its third star at move 2") && player.sees("Moves: 0"));
    for _ in 0..4 {
        player.wait(1.0);
    }
    assert!(player.sees("Moves: 2") && player.control("Later move").disabled);
    player.click("My slip");
    assert!(player.sees("You made the red move") && player.sees("Moves: 1"));
    player.click("Back");
    assert!(player.sees("4 moves") && game(&player)["state"] == "won");
}

#[test]
fn the_daily_level_is_the_same_for_all_resumes_and_is_ticked_in_the_calendar() {
    let [mut player, mut other] = [Player::new(), Player::open(Default::default(), PHONE, None)];
    open_level(&mut player, "Daily level");
    for name in ["Records", "Daily level", "15 January 2027"] {
        other.click(name);
    }
    let items = |player: &Player| (0..4).map(|shelf| item(player, shelf, 0)).collect::<Vec<_>>();
    assert_eq!(items(&player), items(&other));
    player.click("Hint");
    let step = serde_json::from_value(game(&player)["hint"].take()).unwrap();
    play(&mut player, &[step]);
    player.click("Back");
    player.click("Daily level");
    assert_eq!(game(&player)["moves"], 1);
    win_by_hints(&mut player);
    for name in ["Continue", "Back", "Records", "Daily level"] {
        player.click(name);
    }
    assert!(player.sees("15 January 2027, finished") && player.sees("Daily level streak: 1 day"));
}

#[test]
fn a_ribbon_holds_its_item_and_a_sign_turns_others_away() {
    let mut level = sketch("a.. aab bb.", [3, 4, 5, 6]);
    level["containers"][0]["initial_items"][0]["is_tied"] = true.into();
    level["containers"][0]["accepts_only"] = "coconut".into();
    let mut player = playing(&level);
    play(&mut player, &[[0, 0, 2, 2], [1, 2, 0, 1]]);
    assert_eq!(game(&player)["moves"], 0);
    win_by_hints(&mut player);
    assert_eq!(game(&player)["moves"], 3);
}

#[test]
fn a_drop_is_forgiving_but_never_swaps_and_putting_back_is_free() {
    let mut player = playing(&two_moves());
    play(&mut player, &[[0, 0, 1, 1], [0, 0, 0, 1], [1, 2, 1, 2]]);
    player.drag(at(&player, 1, 2), vec2(640.0, 780.0));
    assert_eq!((game(&player)["moves"].take(), item(&player, 1, 2)), (json!(0), json!("coconut")));
    let slot_width = at(&player, 0, 2).x - at(&player, 0, 1).x;
    player.drag(at(&player, 1, 2), at(&player, 0, 2) + vec2(-0.7, -1.3) * slot_width);
    assert_eq!((game(&player)["moves"].take(), item(&player, 0, 0)), (json!(1), Value::Null));
}

#[test]
fn a_drop_on_an_item_takes_the_nearest_gap_of_that_shelf() {
    let mut player = playing(&two_moves());
    play(&mut player, &[[1, 0, 2, 0]]);
    assert_eq!([1, 2].map(|slot| item(&player, 2, slot)), [json!("pineapple"), Value::Null]);
    play(&mut player, &[[1, 2, 0, 0]]);
    assert_eq!((game(&player)["moves"].take(), item(&player, 0, 0)), (json!(2), Value::Null));
}

#[test]
fn the_pause_menu_leads_to_the_levels_and_the_game_is_kept() {
    let mut player = Player::open(Default::default(), SIDEWAYS, None);
    open_level(&mut player, "Level 1");
    play(&mut player, &[[1, 0, 1, 1]]);
    player.click("Pause");
    player.click("All levels");
    assert_eq!(player.control("Level 1,").name, "Level 1, under way");
}

#[test]
fn a_restart_from_the_pause_menu_asks_before_it_takes_many_moves_back() {
    let mut player = playing(&sketch("aa. bba b..", [9, 9, 9, 9]));
    play(&mut player, &[[2, 0, 2, 1], [2, 1, 2, 0]].repeat(2));
    for name in ["Pause", "Restart", "Keep playing"] {
        player.click(name);
    }
    assert_eq!(game(&player)["moves"], 4);
}

#[test]
fn a_level_from_a_file_waits_under_my_levels() {
    let mut player = playing(&two_moves());
    play(&mut player, &[[1, 2, 0, 2]]);
    for name in ["Back", "My levels", "Resume Sketch, From a file · 3 items left"] {
        player.click(name);
    }
    assert_eq!(game(&player)["moves"], 1);
}

#[test]
fn the_keyboard_has_a_cursor_as_soon_as_it_has_the_focus() {
    let mut player = playing(&two_moves());
    let stage = player.frame.controls.iter().find(|it| it.role == Role::Application).unwrap();
    player.send(Event::Focused { id: Some(stage.id.clone()) });
    for key in [" ", "ArrowRight", "ArrowRight", " "] {
        player.key(key);
    }
    assert_eq!(item(&player, 0, 2), "coconut");
}

#[test]
fn taps_and_keys_play_as_dragging_does() {
    let mut player = playing(&two_moves());
    for (shelf, slot) in [(0, 0), (1, 2), (0, 2)] {
        player.tap(at(&player, shelf, slot));
    }
    assert_eq!(game(&player)["moves"], 1);
    for key in ["ArrowRight"; 7].into_iter().chain([" ", "ArrowLeft", "Enter"]) {
        player.key(key);
    }
    assert_eq!(game(&player)["state"], "won");
    let says =
        |it: &Effect| matches!(it, Effect::Announce(text) if text.contains("Pineapple matched"));
    assert!(player.effects.iter().any(says));
}

#[test]
fn the_limit_fails_a_game_until_an_undo_or_relaxed_play() {
    let mut player = playing(&sketch("aa. bba b..", [2, 2, 2, 2]));
    play(&mut player, &[[2, 0, 2, 1], [2, 1, 2, 0], [1, 2, 0, 2]]);
    assert_eq!(
        (game(&player)["state"].take(), game(&player)["moves"].take()),
        (json!("failed"), json!(2))
    );
    player.click("Undo");
    play(&mut player, &[[1, 2, 0, 2]]);
    player.reload();
    player.click("Play on");
    play(&mut player, &[[2, 1, 1, 2]]);
    assert_eq!(
        (game(&player)["state"].take(), game(&player)["stars"].take()),
        (json!("won"), json!(0))
    );
}

#[test]
fn a_lost_position_is_pointed_out_until_it_is_undone() {
    let mut player = playing(&sketch("aab cb. a|b c|c", [9, 9, 9, 99]));
    assert!(!player.sees("Undo, or restart"));
    play(&mut player, &[[2, 0, 1, 2]]);
    assert!(player.sees("No move is left"));
    player.key("Ctrl+z");
    player.settle();
    assert!(!player.sees("Undo, or restart"));
}

#[test]
fn a_loss_is_proved_with_moves_still_to_make() {
    assert!(playing(&sketch("abc|abc|abc .", [9, 9, 9, 99])).sees("cannot be won"));
    let mut player = playing(&sketch("aa. bba b..", [2, 2, 2, 2]));
    assert!(!player.sees("Too few moves"));
    play(&mut player, &[[2, 0, 2, 1]]);
    assert!(player.sees("Too few moves"));
}

#[test]
fn the_time_limit_counts_only_in_timed_play_and_not_while_paused() {
    let mut level = two_moves();
    level["time_limit_seconds"] = json!(20);
    let mut player = playing(&level);
    player.wait(60.0);
    assert_eq!(game(&player)["state"], "playing");
    for name in ["Settings", "Timed", "Close", "Pause"] {
        player.click(name);
    }
    player.reload();
    player.click("Pause");
    player.wait(60.0);
    player.click("Resume");
    assert_eq!(game(&player)["state"], "playing");
    player.wait(20.0);
    assert!(game(&player)["state"] == "failed" && player.sees("Out of time"));
}

#[test]
fn the_time_left_outlives_a_kill() {
    let mut level = two_moves();
    level["time_limit_seconds"] = json!(60);
    let mut player = playing(&level);
    for name in ["Settings", "Timed", "Close"] {
        player.click(name);
    }
    player.wait(20.0);
    player.kill();
    // Settling takes up to a second more.
    assert!(player.sees("0:40") || player.sees("0:39"));
}

#[test]
fn an_item_can_be_held_for_a_moving_shelf() {
    let mut level = sketch("aa. ... a..", [1, 2, 3, 4]);
    let patrol =
        json!({ "is_moving": true, "move_type": "back_and_forth", "move_direction": "down" });
    level["containers"][0].as_object_mut().unwrap().extend(patrol.as_object().unwrap().clone());
    let mut player = playing(&level);
    let before = at(&player, 0, 2);
    player.pointer(Phase::Down, PointerButton::Primary, at(&player, 2, 0));
    player.pointer(Phase::Move, PointerButton::Primary, before);
    player.wait(3.0);
    assert!(at(&player, 0, 2).y > before.y + 100.0);
    player.pointer(Phase::Up, PointerButton::Primary, at(&player, 0, 2));
    assert_eq!(game(&player)["state"], "won");
}

#[test]
fn shelves_stand_still_in_a_pause_and_move_on_unprompted() {
    let mut player = Player::new();
    player
        .open_file("patrol.json", &include_bytes!("../../levels/shelf/resort/level_009.json")[..]);
    player.click("Pause");
    let before = game(&player);
    player.wait(2.0);
    assert_eq!((game(&player), player.frame.wake_in), (before, None));
    player.key("Escape");
    assert_eq!(player.frame.wake_in, Some(0.0));
}

#[test]
fn a_stack_waits_for_the_shelf_below_to_go_and_then_drops_unprompted() {
    let mut level = sketch("bb. ab. ... aa.", [2, 3, 4, 5]);
    for shelf in [0, 3] {
        level["containers"][shelf]["despawn_on_match"] = json!(true);
    }
    let mut player = playing(&level);
    let (top, bottom) = (at(&player, 0, 2), at(&player, 3, 2));
    player.drag(at(&player, 1, 0), bottom);
    player.step(0.3, Vec::new());
    assert_eq!(at(&player, 0, 2), top);
    for _ in 0..100 {
        player.frame.wake_in.into_iter().for_each(|wait| player.step(wait.max(0.05), Vec::new()));
    }
    assert_eq!((at(&player, 0, 2), player.frame.wake_in), (bottom, None));
}

#[test]
fn a_still_level_asks_for_no_frames() {
    let mut player = playing(&two_moves());
    play(&mut player, &[[1, 2, 0, 2]]);
    player.wait(1.0);
    assert_eq!(player.frame.wake_in, None);
}

#[test]
fn a_faulty_file_lists_every_error_and_leaves_the_game_alone() {
    let mut player = playing(&two_moves());
    play(&mut player, &[[1, 2, 0, 2]]);
    let mut faulty = sketch("aa. b..", [3, 2, 4, 5]);
    faulty["containers"][1]["initial_items"][0]["slot"] = json!(7);
    player.open_file("faulty.json", faulty.to_string());
    for place in ["star_move_thresholds[1]", "containers[1].initial_items[0].slot", "coconut"] {
        assert!(player.alert().contains(place), "{place} is not in {}", player.alert());
    }
    player.reload();
    assert_eq!(game(&player)["moves"], 1);
    player.click("Undo");
    assert_eq!(item(&player, 1, 2), "coconut");
}

#[test]
fn a_reload_returns_to_the_file_that_was_opened_last() {
    let mut player = playing(&two_moves());
    play(&mut player, &[[1, 2, 0, 2]]);
    player.open_file("other.json", sketch("cc. c..", [1, 2, 3, 4]).to_string());
    player.reload();
    assert_eq!(item(&player, 0, 0), "camera");
}

#[test]
fn an_idle_tab_does_not_overwrite_the_moves_of_another() {
    let mut idle = playing(&two_moves());
    let mut busy = idle.second_tab();
    play(&mut busy, &[[1, 2, 0, 2]]);
    idle.send(Event::Active { active: true });
    idle.wait(5.0);
    idle.reload();
    assert_eq!(game(&idle)["moves"], 1);
}

#[test]
fn a_random_level_can_be_won_and_leads_to_another() {
    let mut player = Player::new();
    for name in ["Shelf sort", "New random level", "Farm", "Gentle", "Play"] {
        player.click(name);
    }
    win_by_hints(&mut player);
    player.click("Another level");
    assert_eq!((player.screen(), game(&player)["moves"].take()), ("shelf".into(), json!(0)));
}

#[test]
fn a_stage_too_tall_for_the_window_scrolls_under_a_carried_item() {
    let mut level = sketch("aa. a..", [1, 2, 3, 4]);
    level["containers"][0]["position"]["y"] = json!(2000);
    let mut player = Player::open(Default::default(), SIDEWAYS, None);
    player.open_file("tall.json", level.to_string());
    assert!(at(&player, 0, 2).y > SIDEWAYS.y);
    player.pointer(Phase::Down, PointerButton::Primary, at(&player, 1, 0));
    player.pointer(Phase::Move, PointerButton::Primary, vec2(400.0, SIDEWAYS.y - 2.0));
    (0..40).for_each(|_| player.step(0.05, Vec::new()));
    assert!(at(&player, 0, 2).y < SIDEWAYS.y);
    player.pointer(Phase::Up, PointerButton::Primary, at(&player, 0, 2));
    assert_eq!(game(&player)["state"], "won");
}

#[test]
fn saves_of_version_1_still_open() {
    let mut player = Player::new();
    let records: [(&str, &[u8]); 3] = [
        ("shelf/progress", include_bytes!("../fixtures/shelf-progress-1.bin")),
        ("shelf/attempt/file", include_bytes!("../fixtures/shelf-attempt-1.bin")),
        ("shelf/level/1", include_bytes!("../fixtures/shelf-level-1.bin")),
    ];
    let records = records.map(|(key, bytes)| (key.to_owned(), bytes.into()));
    player.profile.borrow_mut().records.extend(records);
    player = Player::open(player.profile, DESKTOP, Some(r#"{"shelf":"file"}"#.into()));
    play(&mut player, &[[2, 0, 1, 2]]);
    assert_eq!(game(&player)["state"], "won");
    player.click("Back");
    assert_eq!(player.control("Level 1,").name, "Level 1, 3 stars, best 2 moves");
    player.click("My levels");
    player.click("Play Sketch");
    assert_eq!(item(&player, 1, 0), "pineapple");
}
