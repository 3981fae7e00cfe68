//! Levels built, solved, tested, kept and exported in the editor.

mod keeping;
mod view;

use glam::{Vec2, vec2};
use piecebox::host::Event;
use serde_json::{Value, json};

use crate::player::{Player, point};
use crate::shelf::{game, sketch, win_by_hints};

pub fn click_all(player: &mut Player, names: &[&str]) {
    for name in names {
        player.click(name);
    }
}

pub fn at(player: &Player, shelf: usize, slot: usize) -> Vec2 {
    point(&player.inspect()["editor"]["shelves"][shelf]["slots"][slot]["at"])
}

pub fn paint(player: &mut Player, item: &str, slots: &[(usize, usize)]) {
    player.click(item);
    for &(shelf, slot) in slots {
        player.tap(at(player, shelf, slot));
    }
    player.settle();
}

pub fn exported(player: &mut Player) -> Value {
    player.click("Export");
    serde_json::from_slice(&player.download()).unwrap()
}

pub fn with_three_coconuts() -> Player {
    let mut player = Player::new();
    click_all(&mut player, &["Shelf sort", "Editor"]);
    paint(&mut player, "Coconut", &[(0, 0), (0, 1), (1, 0)]);
    player
}

#[test]
fn a_level_is_built_solved_tested_and_opened_from_its_export() {
    let mut player = with_three_coconuts();
    player.click("Deeper row");
    paint(&mut player, "Camera", &[(0, 0), (0, 1)]);
    assert!(player.sees("not divisible by 3") && player.control("Test").disabled);
    paint(&mut player, "Camera", &[(1, 2)]);
    player.click("Solve");
    assert!(player.sees("Optimal: 2 moves"));
    assert_eq!(exported(&mut player)["star_move_thresholds"], json!([2, 3, 4, 5]));

    player.click("Test");
    win_by_hints(&mut player);
    click_all(&mut player, &["Return to the editor", "Undo"]);
    assert_ne!(exported(&mut player)["star_move_thresholds"][0], 2);
    click_all(&mut player, &["Redo", "Export"]);
    player.open_file("mine.json", player.download());
    win_by_hints(&mut player);
    assert_eq!(game(&player)["stars"], 3);
}

#[test]
fn every_setting_of_a_shelf_reaches_the_file_and_outlives_a_reload() {
    let mut player = with_three_coconuts();
    player.key("a");
    click_all(&mut player, &["Shelf", "Single slot", "Timber", "Locked", "Lock fades out"]);
    click_all(&mut player, &["Patrol", "Down", "Falls in", "Vanishes"]);
    for (name, value) in
        [("X", "540"), ("Y", "700"), ("Rows", "2"), ("Speed", "30"), ("Fall speed", "250")]
    {
        player.enter(name, value);
    }
    player.enter("Distance", "-5");
    assert!(player.alert().contains("Distance must be"));
    player.reload();
    let expected = json!({
        "id": "shelf_4", "position": { "x": 540.0, "y": 400.0 }, "max_rows_per_slot": 2,
        "container_type": "single_slot", "container_image": "farm_single_slot_container",
        "is_locked": true, "unlock_matches_required": 1, "unlock_animation": "fade_out",
        "lock_overlay_image": "base_single_slot_lockoverlay", "is_moving": true,
        "move_type": "back_and_forth", "move_direction": "down", "move_speed": 30.0,
        "is_falling": true, "fall_speed": 250.0, "fall_target_y": 700.0, "despawn_on_match": true,
    });
    let shelf = exported(&mut player)["containers"][3].take();
    for (field, value) in expected.as_object().unwrap() {
        assert_eq!(shelf[field], *value, "{field}");
    }
}

#[test]
fn a_drag_moves_a_shelf_in_one_undo_step_and_paints_nothing() {
    let mut player = with_three_coconuts();
    let (before, start) = (exported(&mut player), at(&player, 2, 1));
    player.drag(start, start + vec2(4.0, 200.0));
    let shelf = exported(&mut player)["containers"][2].take();
    assert_eq!(shelf["position"]["x"], 890.0);
    assert!(shelf["position"]["y"].as_f64() > Some(500.0) && shelf["initial_items"][0].is_null());
    player.key("Ctrl+z");
    assert_eq!(exported(&mut player), before);
}

#[test]
fn problems_speak_of_shelves_and_items_as_the_editor_does() {
    let mut player = with_three_coconuts();
    paint(&mut player, "Sun hat", &[(2, 0)]);
    player.click("Shelf");
    player.enter("X", "600");
    player.click("Problems");
    assert!(player.sees("Shelf 3: the count of “Sun hat” is 1"));
    assert!(player.sees("Shelf 3: this shelf can overlap shelf 2."));
}

#[test]
fn stars_from_another_layout_are_a_warning_until_they_are_solved_for_or_typed() {
    let is_stale = |player: &Player| player.sees("not set for this layout");
    let mut player = with_three_coconuts();
    assert!(is_stale(&player));
    player.click("Solve");
    player.key("Shift+ArrowDown");
    assert!(player.sees("3 items, no problems"));
    paint(&mut player, "Camera", &[(1, 1), (2, 0), (2, 1)]);
    assert!(is_stale(&player) && !player.sees("no problems"));
    player.reload();
    assert!(is_stale(&player));
    player.click("Level");
    player.enter("Moves for three stars", "0");
    assert!(player.sees("three stars ask for 0 moves, and a win takes 2 or more"));
    player.enter("Moves for three stars", "2");
    assert!(player.sees("6 items, no problems"));
    player.click("Undo");
    player.click("Undo");
    assert!(is_stale(&player));
}

#[test]
fn a_new_level_is_numbered_after_the_players_own_and_not_after_a_copy() {
    let mut player = with_three_coconuts();
    let mut level = sketch("aa. a..", [1, 2, 3, 4]);
    level["id"] = json!(95);
    player.open_file("theirs.json", level.to_string());
    click_all(&mut player, &["Pause", "Edit a copy", "Back", "Editor"]);
    assert_eq!(exported(&mut player)["name"], "My level 2");
}

#[test]
fn a_faulty_level_is_exported_with_a_warning_and_its_file_opens_in_the_editor() {
    let mut player = with_three_coconuts();
    paint(&mut player, "Camera", &[(2, 0)]);
    let faulty = exported(&mut player);
    assert!(player.alert().contains("Exported with 1 error"), "{}", player.alert());

    let mut friend = Player::new();
    friend.open_file("mine.json", player.download());
    assert!(friend.screen() == "home" && friend.alert().contains("not divisible by 3"));
    friend.click("Open in editor");
    assert_eq!((friend.screen().as_str(), friend.alert()), ("shelf-editor", ""));
    assert_eq!(exported(&mut friend), faulty);

    friend.open_file("broken.json", "{\"id\": ");
    assert!(friend.alert().contains("cut short") && friend.find("Open in editor").is_none());
}

#[test]
fn a_mistake_in_every_item_of_a_file_is_one_line_of_its_alert() {
    let mut level = sketch("aa. a..", [1, 2, 3, 4]);
    level["containers"][0]["initial_items"] = vec![json!({"id": "coconut", "row": 0}); 2999].into();
    let mut player = Player::new();
    player.open_file("theirs.json", level.to_string());
    assert!(player.alert().contains("Likewise in 2998 more places") && player.alert().len() < 700);
}

#[test]
fn a_level_with_no_shelves_can_still_be_edited_and_kept() {
    let mut player = with_three_coconuts();
    (0..4).for_each(|_| player.key("Delete"));
    click_all(&mut player, &["Shelf", "Problems", "Level"]);
    player.enter("Name", "Bare");
    player.reload();
    assert_eq!(player.alert(), "");
    assert_eq!(exported(&mut player)["name"], "Bare");
}

#[test]
fn my_levels_keeps_a_best_result_until_the_level_is_deleted() {
    let mut player = with_three_coconuts();
    click_all(&mut player, &["Back", "Play My level 1"]);
    win_by_hints(&mut player);
    player.click("Continue");
    assert!(player.sees("Best 1"));
    click_all(&mut player, &["Delete My level 1", "Delete"]);
    assert!(player.sees("Nothing here yet"));
    assert!(!player.profile.borrow().records.keys().any(|key| key.starts_with("shelf/")));
}

#[test]
fn a_copy_of_a_file_keeps_its_unknown_fields_and_items() {
    let mut level = sketch("aa. a..", [1, 2, 3, 4]);
    level["author"] = json!("Ada");
    let mut player = Player::new();
    player.open_file("theirs.json", level.to_string().replace("coconut", "moonrock"));
    click_all(&mut player, &["Pause", "Edit a copy"]);
    paint(&mut player, "Red gem", &[(1, 1)]);
    let file = exported(&mut player);
    assert_eq!(file["author"], "Ada");
    assert_eq!(file["containers"][1]["initial_items"][1]["id"], "moonrock");
}

#[test]
fn two_tabs_that_change_one_level_both_keep_their_work() {
    for refreshed in [false, true] {
        let mut first = with_three_coconuts();
        let mut second = first.second_tab();
        paint(&mut second, "Camera", &[(2, 0)]);
        if refreshed {
            first.send(Event::Active { active: true });
        }
        paint(&mut first, "Pineapple", &[(2, 1)]);
        let profile = first.profile.borrow();
        let levels = profile.records.iter().filter(|(key, _)| key.starts_with("shelf/level/"));
        let levels: Vec<_> = levels.map(|(_, bytes)| String::from_utf8_lossy(bytes)).collect();
        for item in ["camera", "pineapple"] {
            assert_eq!(levels.iter().filter(|level| level.contains(item)).count(), 1);
        }
    }
}

#[test]
fn ribbons_and_signs_are_painted_on_and_off() {
    let mut player = with_three_coconuts();
    paint(&mut player, "Ribbon", &[(0, 0), (0, 1), (0, 1)]);
    paint(&mut player, "Sign", &[(0, 0)]);
    let shelf = exported(&mut player)["containers"][0].take();
    assert_eq!(shelf["accepts_only"], "coconut");
    assert_eq!([0, 1].map(|at| shelf["initial_items"][at]["is_tied"] == true), [true, false]);
    paint(&mut player, "Ribbon", &[(1, 0)]);
    assert!(player.sees("more rows than it has triples") && player.control("Test").disabled);
}
