//! Files as people save them, faulty files, and files written again.

use glam::Vec2;
use rand::RngExt;
use rand::seq::IndexedRandom;
use serde_json::{Value, json};

use super::*;
use crate::rules::random::seeded;
use crate::rules::shelf::testing::{level, samples};
use crate::rules::shelf::{Direction, Game, Movement, MovementKind, UnlockAnimation};

/// Uses every field of the format.
const FULL: &str = r#"{
  "id": 7, "world_id": "farm", "name": "Café // corner", "note": {"star_move_thresholds": [1, 1, 1]},
  "star_move_thresholds": [4, 5, 6], "time_limit_seconds": 30,
  "containers": [
    {"id": "plain", "position": {"x": 200, "y": 300.5, "z": 1}, "container_type": "standard",
     "container_image": "farm_container",
     "initial_items": [{"id": "potato", "row": 0, "slot": 0, "tint": 3}, {"id": "potato", "row": 3, "slot": 2},
                       {"id": "potato", "row": 0, "slot": 1}]},
    {"id": "busy", "position": {"x": 600, "y": -100}, "container_type": "single_slot",
     "container_image": "farm_single_slot_container", "slot_count": 3, "max_rows_per_slot": 2,
     "is_locked": true, "unlock_matches_required": 1, "unlock_animation": "fade_out",
     "lock_overlay_image": "base_single_slot_lockoverlay", "track": "",
     "is_moving": true, "move_type": "back_and_forth", "move_direction": "up", "move_speed": 25,
     "move_distance": 150, "is_falling": true, "fall_speed": 80, "fall_target_y": 700,
     "despawn_on_match": true}
  ]
}"#;

fn sound(bytes: impl AsRef<[u8]>) -> Level {
    let reading = read(bytes.as_ref());
    assert_eq!(reading.problems, []);
    reading.level.unwrap()
}

fn places(text: &str, severity: Severity) -> Vec<String> {
    let problems = read(text.as_bytes()).problems.into_iter();
    problems.filter(|problem| problem.severity == severity).map(|problem| problem.place).collect()
}

/// `FULL` with values replaced, each named by a JSON pointer.
fn edited(edits: &[(&str, Value)]) -> String {
    let mut file: Value = serde_json::from_str(FULL).unwrap();
    for (pointer, value) in edits {
        *file.pointer_mut(pointer).unwrap() = value.clone();
    }
    file.to_string()
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

fn as_people_save_it(text: &str) -> Vec<Vec<u8>> {
    let marked = format!("\u{feff}{text}");
    vec![
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        utf16(text, u16::to_le_bytes),
        marked.into(),
        format!("```json\n{text}\n```\n").into(),
        text.chars().map(|character| character as u8).collect(),
        text.replace('\n', " // a \"note\r\n").into(),
        text.replace("[4,", "/* [9, */ [4, /* par */").into(),
        text.replace("}]}", "},],}").replace("\n  ", "\n\u{a0}\t").into(),
        text.replace("\"row\": 3", "\"row\": 3.0")
            .replace("back_and_forth", "Back_And_FORTH")
            .into(),
        text.replace("\"plain\",", "\"plain\", \"move_type\": \"\", \"slot_count\": null,").into(),
    ]
}

#[test]
fn every_field_is_read() {
    let level = sound(FULL);
    assert_eq!(
        (level.id, level.thresholds.stars, level.time_limit_seconds),
        (7, [4, 5, 6], Some(30.0))
    );
    let busy = &level.shelves[1];
    assert_eq!((busy.position, busy.slots, busy.rows), (Vec2::new(600.0, -100.0), 1, 2));
    let lock = busy.lock.as_ref().unwrap();
    assert_eq!((lock.matches, lock.animation), (1, UnlockAnimation::FadeOut));
    let (kind, direction) = (MovementKind::BackAndForth, Direction::Up);
    assert_eq!(busy.movement, Some(Movement { kind, direction, speed: 25.0, distance: 150.0 }));
    assert_eq!((busy.fall_target_y, busy.fall_speed, busy.despawns), (Some(700.0), 80.0, true));
}

#[test]
fn absent_fields_take_their_defaults() {
    let optional =
        ["move_direction", "move_speed", "move_distance", "fall_speed", "unlock_animation"];
    let pointers = optional.map(|name| format!("/containers/1/{name}"));
    let level = sound(edited(&pointers.each_ref().map(|pointer| (pointer.as_str(), Value::Null))));
    let (plain, busy) = (&level.shelves[0], &level.shelves[1]);
    assert_eq!((plain.slots, plain.rows, plain.despawns, plain.movement), (3, 4, false, None));
    let movement = busy.movement.unwrap();
    assert_eq!(
        (movement.direction, movement.speed, movement.distance),
        (Direction::Right, 50.0, 200.0)
    );
    assert_eq!(
        (busy.fall_speed, busy.lock.as_ref().unwrap().animation),
        (100.0, UnlockAnimation::FadeIn)
    );
}

#[test]
fn files_as_people_save_them_give_the_same_level() {
    for bytes in as_people_save_it(FULL) {
        assert!(looks_like_level(&bytes));
        assert_eq!(sound(bytes), sound(FULL));
    }
    assert!(!looks_like_level(b"\x89PNG\r\n\x1a\n") && !looks_like_level(b""));
}

#[test]
fn new_thresholds_change_no_other_byte() {
    let expected = as_people_save_it(&FULL.replace("[4, 5, 6]", "[4, 5, 6, 7]"));
    for (before, after) in as_people_save_it(FULL).iter().zip(expected) {
        assert_eq!(with_thresholds(before, Thresholds::from_par(4)), Some(after));
    }
    let longer = with_thresholds(FULL.as_bytes(), Thresholds::from_par(10)).unwrap();
    assert_eq!(longer, FULL.replace("[4, 5, 6]", "[10, 12, 13, 14]").as_bytes());
}

#[test]
fn a_written_level_reads_back_with_its_unknown_fields() {
    let written = write(&sound(FULL));
    assert_eq!(sound(&written), sound(FULL));
    for unknown in ["\"note\":", "\"z\":1", "\"tint\":3", "\"track\":\"\""] {
        assert!(written.contains(unknown), "{unknown}");
    }
}

#[test]
#[cfg_attr(not(has_samples), ignore = "PIECEBOX_SAMPLES is not set")]
fn every_real_level_reads_back_as_written() {
    for (name, level) in samples() {
        assert_eq!(read(write(&level).as_bytes()).level, Some(level), "{name}");
    }
}

#[test]
fn all_errors_are_listed_at_once_with_their_places() {
    let faulty = edited(&[
        ("/name", json!("")),
        ("/star_move_thresholds/2", json!(3)),
        ("/containers/0/position/x", json!("left")),
        ("/containers/0/initial_items/0/slot", json!(1)),
        ("/containers/0/initial_items/1", json!({"id": "turnip", "row": 4, "slot": 3})),
        ("/containers/1/id", json!("plain")),
        ("/containers/1/move_type", json!("spiral")),
    ]);
    let expected = [
        "name",
        "containers[0].position.x",
        "containers[1].move_type",
        "star_move_thresholds[2]",
        "containers[1].id",
        "containers[0].initial_items[1].slot",
        "containers[0].initial_items[1].row",
        "containers[0].initial_items[2]",
        "containers[0].initial_items[0].id",
        "containers[0].initial_items[1].id",
        "containers[1].unlock_matches_required",
    ];
    assert_eq!(places(&faulty, Severity::Error), expected);
}

#[test]
fn the_repeats_of_a_mistake_are_one_group_that_hides_no_other() {
    let item = |index| json!({"id": "potato", "row": format!("{index}"), "slot": 0});
    let items: Vec<Value> = (0..MAX_ITEMS).map(item).collect();
    let faulty = edited(&[
        ("/containers/0/initial_items", items.into()),
        ("/containers/1/id", json!("plain")),
    ]);
    let problems = read(faulty.as_bytes()).problems;
    let groups: Vec<String> = grouped(&problems).iter().map(ToString::to_string).collect();
    assert_eq!((problems.len(), groups.len()), (3001, 2));
    assert!(groups[0].contains("in 2999 more places: containers[0].initial_items[1].row;"));
    assert!(groups[1].starts_with("containers[1].id"));
    assert_eq!(grouped(&problems[..5]).len(), 5);
}

#[test]
fn a_cure_names_the_slip_behind_an_error() {
    for (text, expected) in [
        (FULL.replace("\"name\"", "\"Name\""), "Rename \"Name\" to \"name\""),
        (edited(&[("/name", json!(""))]), "name: this required field is empty"),
        (FULL.replacen("potato", "Potato ", 1), "divisible by 3. Write \"potato\""),
    ] {
        let first = read(text.as_bytes()).problems[0].to_string();
        assert!(first.contains(expected), "{first}");
    }
}

#[test]
fn long_texts_are_refused_in_a_file_but_open_from_storage() {
    assert_eq!(sound(edited(&[("/name", json!("é".repeat(200)))])).name.len(), 400);
    for pointer in [
        "/name",
        "/world_id",
        "/containers/0/id",
        "/containers/0/container_image",
        "/containers/1/lock_overlay_image",
        "/containers/0/initial_items/0/id",
    ] {
        let text = edited(&[(pointer, json!("n".repeat(201)))]);
        let first = read(text.as_bytes()).problems[0].to_string();
        assert!(first.contains("has 201 characters, and the limit is 200"), "{first}");
    }
    let mut level = sound(FULL);
    level.name = "n".repeat(MAX_BYTES);
    let stored = serde_json::to_string(&Game::new(level.clone()).0).unwrap();
    assert!(serde_json::from_str::<Game>(&stored).unwrap().level().name == level.name);
}

#[test]
fn a_faulty_level_can_be_edited_unless_something_of_it_would_be_lost() {
    let editable =
        |pointer, value| read_for_editing(edited(&[(pointer, value)]).as_bytes()).is_some();
    assert!(editable("/containers/0/initial_items/0/id", json!("carrot")));
    assert!(editable("/star_move_thresholds/0", json!(9)));
    assert!(!editable("/containers/0/initial_items/0/slot", json!(3)));
    assert!(!editable("/containers/0/position/x", json!("left")));
    assert!(!editable("/containers/0/position/x", json!(1e30)));
}

#[test]
fn one_unreadable_value_is_one_error() {
    for pointer in
        ["/0/initial_items/2/slot", "/0/initial_items/1/id", "/0/initial_items", "/0", ""]
    {
        let faulty = edited(&[(&format!("/containers{pointer}"), json!(1.5))]);
        assert_eq!(read(faulty.as_bytes()).problems.len(), 1, "{pointer}");
    }
}

#[test]
fn a_lock_may_count_on_items_behind_weaker_locks_only() {
    assert_eq!(check(&level("aa. a.. 1:bb. 1:b.. 2:ccc")), []);
    let problems = check(&level("aa. a.b 2:bb. 1:ccc 3:ddd 5:..."));
    assert_eq!(problems.iter().map(Problem::shelf).collect::<Vec<_>>(), [Some(5)]);
    assert_eq!(check(&level("aa. 1:a..")).len(), 1);
}

#[test]
fn unknown_names_and_slips_warn_and_the_level_plays() {
    let odd = FULL.replace("\"farm\"", "\"moon\"").replace("potato", "potatoe");
    let odd = odd.replace("despawn_on", "despwan_on").replace("\"id\": 7", "\"id\": 6, \"id\": 7");
    let expected = [
        "line 2, column 12",
        "containers[1].despwan_on_match",
        "world_id",
        "containers[0].initial_items[0].id",
    ];
    assert_eq!(places(&odd, Severity::Warning), expected);
    assert!(read(odd.as_bytes()).level.is_some());
}

#[test]
fn broken_json_is_placed_by_line_and_column() {
    for (text, message) in [
        ("", "file: the file is empty"),
        ("{\n \"id\": [1,", "line 2, column 11: the file is cut short"),
        ("{\n \"é\": 1\n \"name\": 2}", "line 3, column 2: this is not valid JSON"),
        ("{\r\n “id”: 1}", "Use straight double quotes"),
        ("{\"id\": \"a\n}", "line 1, column 10"),
    ] {
        let problem = read(text.as_bytes()).problems[0].to_string();
        assert!(problem.contains(message), "{problem}");
    }
}

#[test]
fn input_past_the_limits_is_refused() {
    for (text, limit) in [
        (" ".repeat(MAX_BYTES + 1), "2 MB"),
        (edited(&[("/containers", json!(vec![0; MAX_SHELVES + 1]))]), "200"),
        (edited(&[("/containers/0/initial_items", json!(vec![0; MAX_ITEMS + 1]))]), "3000"),
        (edited(&[("/containers/1/max_rows_per_slot", json!(MAX_ROWS + 1))]), "32"),
    ] {
        let problems = read(text.as_bytes()).problems;
        assert!(
            matches!(&problems[..], [only] if only.to_string().contains(limit)),
            "{problems:?}"
        );
    }
}

#[test]
fn mutated_files_never_panic_and_what_loads_can_be_played() {
    let scraps = [
        "",
        "-",
        "0",
        "9",
        "1e39",
        "99999999999",
        "\"",
        "/*",
        "\\",
        "[",
        "}",
        ",",
        "null",
        "é",
        "\0",
    ];
    let mut random = seeded(3);
    let mut loaded = 0;
    for _ in 0..10_000 {
        let mut bytes = FULL.as_bytes().to_vec();
        for _ in 0..random.random_range(1..=3) {
            let at = random.random_range(0..bytes.len() - 3);
            let scrap = scraps.choose(&mut random).unwrap().bytes();
            bytes.splice(at..at + random.random_range(0..3), scrap);
        }
        let reading = read(&bytes);
        assert_eq!(reading.level.is_none(), reading.problems.iter().any(Problem::is_error));
        if let Some(level) = reading.level {
            let (mut game, _) = Game::new(level);
            game.pass_time(12.5);
            assert!(game.shelf_centre(1).is_finite() && game.stage().view().size().is_finite());
            loaded += 1;
        }
    }
    assert!(loaded > 100);
}

#[test]
fn the_schema_describes_every_field_that_is_written() {
    let written: Value = serde_json::from_str(&write(&sound(FULL))).unwrap();
    let shelf = &schema()["properties"]["containers"]["items"];
    for name in written["containers"][1].as_object().unwrap().keys().filter(|name| *name != "track")
    {
        assert!(shelf["properties"][name]["description"].is_string(), "{name}");
    }
    assert_eq!(shelf["required"], json!(["id", "position", "container_type", "container_image"]));
}
