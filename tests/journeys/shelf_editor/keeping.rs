//! Nothing that is done in the editor loses items, results or better star marks unasked.

use piecebox::host::{Event, Phase, PointerButton};
use serde_json::{Value, json};

use super::{at, click_all, exported, paint, with_three_coconuts};
use crate::controls::tap_control;
use crate::player::Player;
use crate::shelf::{sketch, win_by_hints};

/// The editor on a copy of a campaign level that takes the solver many frames.
fn with_a_hard_level() -> Player {
    let mut player = Player::new();
    player.open_file(
        "hard.json",
        &include_bytes!("../../../levels/shelf/supermarket/level_040.json")[..],
    );
    click_all(&mut player, &["Pause", "Edit a copy"]);
    player
}

fn item_count(file: &Value) -> usize {
    let shelves = file["containers"].as_array().unwrap();
    shelves.iter().map(|shelf| shelf["initial_items"].as_array().unwrap().len()).sum()
}

fn stored_levels(player: &Player) -> Vec<String> {
    let profile = player.profile.borrow();
    let levels = profile.records.iter().filter(|(key, _)| key.starts_with("shelf/level/"));
    levels.map(|(_, bytes)| String::from_utf8_lossy(bytes).into_owned()).collect()
}

#[test]
fn stopping_the_solver_keeps_better_marks_and_a_double_click_does_not_stop_it() {
    let mut player = with_a_hard_level();
    let before = exported(&mut player);
    tap_control(&mut player, "Solve", 0.0);
    player.step(0.1, Vec::new());
    tap_control(&mut player, "Stop", 0.0);
    assert!(player.sees("Solving"));
    player.key("s");
    assert!(player.sees("Stopped"));
    assert_eq!(exported(&mut player), before);
}

#[test]
fn enter_in_a_field_commits_it_and_fills_no_slot() {
    let mut player = with_three_coconuts();
    player.click("Level");
    player.send(Event::Focused { id: Some(player.control("Name").id.clone()) });
    player.enter("Name", "Typed");
    player.key("Enter");
    let file = exported(&mut player);
    assert_eq!((&file["name"], item_count(&file)), (&json!("Typed"), 3));
}

#[test]
fn a_field_that_a_press_on_another_shelf_commits_changes_its_own_shelf() {
    let mut player = with_three_coconuts();
    player.click("Shelf");
    let other = at(&player, 2, 0);
    player.pointer(Phase::Down, PointerButton::Primary, other);
    player.enter("Rows", "7");
    player.pointer(Phase::Up, PointerButton::Primary, other);
    assert_eq!(player.control("X").value.as_deref(), Some("880"));
    assert_eq!(exported(&mut player)["containers"][1]["max_rows_per_slot"], 7);
}

#[test]
fn a_best_result_outlives_a_new_name_and_comes_back_with_its_layout() {
    let mut player = with_three_coconuts();
    click_all(&mut player, &["Back", "Play My level 1"]);
    win_by_hints(&mut player);
    click_all(&mut player, &["Continue", "Edit My level 1", "Level", "Farm"]);
    player.enter("Name", "Renamed");
    player.key("Shift+ArrowDown");
    click_all(&mut player, &["Solve", "Back"]);
    assert!(player.sees("Best 1"));

    player.click("Edit Renamed");
    paint(&mut player, "Coconut", &[(0, 1), (2, 0)]);
    player.click("Back");
    assert!(!player.sees("Best 1"));
    player.reload();
    click_all(&mut player, &["Shelf sort", "My levels", "Edit Renamed"]);
    paint(&mut player, "Coconut", &[(0, 1), (2, 0)]);
    player.click("Back");
    assert!(player.sees("Best 1"));
}

#[test]
fn fewer_slots_or_rows_name_the_items_that_would_go_and_ask_first() {
    let mut player = with_three_coconuts();
    player.click("Deeper row");
    paint(&mut player, "Camera", &[(0, 0), (0, 1), (0, 2)]);
    click_all(&mut player, &["Shelf", "Single slot"]);
    assert!(player.sees("Remove 3 items?") && player.sees("Camera × 2, Coconut."));
    player.click("Keep");
    player.enter("Rows", "1");
    assert!(player.sees("Camera × 3."));
    player.click("Keep");
    assert_eq!(item_count(&exported(&mut player)), 6);
    click_all(&mut player, &["Single slot", "Remove"]);
    assert_eq!(item_count(&exported(&mut player)), 3);
    player.key("Delete");
    assert!(player.sees("Shelf 1 removed, with 2 items"));
}

#[test]
fn a_new_world_or_width_keeps_an_image_that_the_game_does_not_know() {
    let mut level = sketch("a.. aa.", [1, 2, 3, 4]);
    level["containers"][0]["container_image"] = json!("tavern_bar");
    let mut player = Player::new();
    player.open_file("theirs.json", level.to_string());
    click_all(&mut player, &["Pause", "Edit a copy", "Shelf", "Single slot", "Level", "Farm"]);
    let shelves = exported(&mut player)["containers"].take();
    assert_eq!(shelves[0]["container_image"], "tavern_bar");
    assert_eq!(shelves[1]["container_image"], "farm_container");
}

#[test]
fn a_tab_takes_up_what_another_has_made_of_its_level_and_can_undo_that() {
    let mut first = with_three_coconuts();
    let mut second = first.second_tab();
    paint(&mut second, "Camera", &[(2, 0)]);
    first.send(Event::Active { active: true });
    first.settle();
    assert!(first.sees("changed in another tab"));
    paint(&mut first, "Pineapple", &[(2, 1)]);
    let levels = stored_levels(&first);
    assert!(levels.len() == 1 && levels[0].contains("camera") && levels[0].contains("pineapple"));
    click_all(&mut first, &["Undo", "Undo"]);
    assert_eq!(item_count(&exported(&mut first)), 3);
}

#[test]
fn a_win_in_another_tab_outlives_an_edit_here() {
    let mut first = with_three_coconuts();
    let mut second = first.second_tab();
    click_all(&mut second, &["Back", "Play My level 1"]);
    win_by_hints(&mut second);
    first.click("Level");
    first.enter("Name", "Renamed");
    first.click("Back");
    assert!(first.sees("Best 1") && first.sees("Renamed"));
}

#[test]
fn a_restore_while_a_level_is_being_edited_keeps_both_versions() {
    let mut player = with_three_coconuts();
    paint(&mut player, "Camera", &[(2, 0)]);
    click_all(&mut player, &["More", "Settings", "General", "Back up", "Close"]);
    let backup = player.download();
    paint(&mut player, "Pineapple", &[(2, 0)]);
    player.open_file("backup.piecebox", backup);
    assert_eq!(player.screen(), "shelf-editor");
    paint(&mut player, "Pineapple", &[(2, 1)]);
    let levels = stored_levels(&player);
    let holding = |item, count| levels.iter().any(|level| level.matches(item).count() == count);
    assert!(levels.len() == 2 && holding("camera", 1) && holding("pineapple", 2));
}
