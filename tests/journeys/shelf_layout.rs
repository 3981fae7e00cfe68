//! Shelf levels fit a phone and a desktop: whole, large enough, clear of the chrome and each other.

use std::path::PathBuf;

use glam::{Vec2, vec2};
use piecebox::host::{Event, Rect, Role};
use serde_json::{Value, json};

use crate::player::{DESKTOP, PHONE, Player, point};
use crate::shelf::{at, game, play, sketch};

/// Watches a minute of play, since a train shows only some of its cars at a time.
fn assert_shows_whole(name: &str, file: &[u8], window: Vec2) {
    let mut player = Player::open(Default::default(), window, None);
    player.open_file(name, file.to_vec());
    let scale = game(&player)["scale"].as_f64().unwrap() as f32;
    assert!(scale * 90.0 >= 31.99, "{name} has slots too small");
    let stage = stage_of(&player);
    let solid = |role| matches!(role, Role::Button | Role::Panel);
    let covered = player.frame.controls.iter().any(|it| solid(it.role) && it.rect.meets(stage));
    assert!(!covered && Rect::at(Vec2::ZERO, window).covers(stage), "{name} is under the chrome");
    let mut unseen: Vec<_> = (0..game(&player)["shelves"].as_array().unwrap().len()).collect();
    for _ in 0..240 {
        let now = game(&player);
        let shelves: Vec<Rect> = (now["shelves"].as_array().unwrap().iter())
            .map(|shelf| {
                let slots =
                    shelf["slots"].as_array().unwrap().iter().map(|slot| point(&slot["at"]));
                let slots = slots.map(|at| {
                    Rect::around(at - vec2(0.0, 10.0) * scale, vec2(114.0, 190.0) * scale)
                });
                slots.reduce(Rect::union).unwrap_or_default().inset(0.1, 0.1)
            })
            .collect();
        unseen.retain(|shelf| !shelves[*shelf].is_empty() && !stage.covers(shelves[*shelf]));
        for (index, shelf) in shelves.iter().enumerate() {
            let overlap =
                shelves[..index].iter().position(|it| it.intersection(stage).meets(*shelf));
            assert_eq!(overlap, None, "{name}: shelf {index} overlaps another");
        }
        player.step(0.25, Vec::new());
    }
    assert!(unseen.is_empty(), "{name} never shows shelves {unseen:?} in {window}");
}

fn assert_folder_shows_whole(folder: PathBuf) -> usize {
    let files = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let levels: Vec<_> =
        files.filter(|path| path.extension().is_some_and(|it| it == "json")).collect();
    for path in &levels {
        for window in [DESKTOP, PHONE] {
            assert_shows_whole(&path.to_string_lossy(), &std::fs::read(path).unwrap(), window);
        }
    }
    levels.len()
}

#[test]
fn a_whole_world_shows_on_a_phone_and_a_desktop() {
    assert_eq!(assert_folder_shows_whole("levels/shelf/resort".into()), 40);
}

#[test]
#[cfg_attr(not(has_samples), ignore = "PIECEBOX_SAMPLES is not set")]
fn real_levels_show_whole_on_a_phone_and_a_desktop() {
    let samples = std::env::var_os("PIECEBOX_SAMPLES").unwrap();
    assert!(assert_folder_shows_whole(PathBuf::from(samples).join("levels")) > 0);
}

const SMALL: [Vec2; 4] =
    [vec2(320.0, 568.0), vec2(360.0, 640.0), vec2(802.0, 293.0), vec2(640.0, 400.0)];

fn stage_of(player: &Player) -> Rect {
    Rect::spanning(point(&game(player)["stage"][0]), point(&game(player)["stage"][2]))
}

fn opened(level: &Value, window: Vec2) -> Player {
    let mut player = Player::open(Default::default(), window, None);
    player.open_file("level.json", level.to_string());
    player
}

/// Four rows of shelves, which no small window shows at more than their least size.
fn full_level() -> Value {
    sketch("aa. bba b.. ... ... ... ... ... ... ... ... ...", [2, 2, 2, 2])
}

#[test]
fn every_level_with_a_train_shows_whole_on_a_narrow_phone() {
    let folders = ["resort", "supermarket", "farm"].map(|it| format!("levels/shelf/{it}"));
    let files = folders.iter().flat_map(|it| std::fs::read_dir(it).unwrap());
    let levels =
        files.map(|it| it.unwrap().path()).map(|it| (std::fs::read_to_string(&it).unwrap(), it));
    let trains: Vec<_> = levels.filter(|(text, _)| text.contains("carousel")).collect();
    assert!(trains.len() > 10);
    for (text, path) in trains {
        assert_shows_whole(&path.to_string_lossy(), text.as_bytes(), SMALL[1]);
    }
}

#[test]
fn a_small_window_has_a_tip_and_a_warning_clear_of_the_shelves() {
    for window in SMALL {
        let mut player = opened(&full_level(), window);
        for text in ["three alike", "Too few moves"] {
            let note = player.frame.controls.iter().find(|it| it.name.contains(text));
            let note = note.unwrap_or_else(|| panic!("no {text:?} in {window}")).rect;
            let stage = stage_of(&player);
            assert!(!note.meets(stage), "{text:?} at {note:?} covers {stage:?} in {window}");
            assert!(Rect::at(Vec2::ZERO, window).covers(note), "{text:?} is cut in {window}");
            play(&mut player, &[[2, 0, 2, 1]]);
        }
    }
}

#[test]
fn every_arrangement_draws_the_marks_for_the_stars() {
    let mut level = full_level();
    level["star_move_thresholds"] = json!([31, 32, 33, 34]);
    for window in SMALL.into_iter().chain([PHONE, DESKTOP]) {
        let drawn = format!("{:?}", opened(&level, window).frame.shapes);
        assert!(
            ["\"31\"", "\"32\"", "\"33\"", "\"34\""].iter().all(|it| drawn.contains(it)),
            "{window}"
        );
    }
}

#[test]
fn the_wheel_scrolls_a_tall_stage_and_a_pinch_zooms_around_the_pointer() {
    let mut player = opened(&full_level(), SMALL[2]);
    let start = at(&player, 1, 1);
    player.send(Event::Wheel { at: start, by: vec2(0.0, 50.0), pinch: false });
    let scrolled = at(&player, 1, 1);
    assert!(scrolled.distance(start - vec2(0.0, 50.0)) < 0.01);
    let width = |player: &Player| at(player, 1, 2).x - at(player, 1, 1).x;
    let fitted = width(&player);
    for _ in 0..3 {
        player.send(Event::Wheel { at: scrolled, by: vec2(0.0, -30.0), pinch: true });
    }
    assert!(width(&player) > 2.0 * fitted && at(&player, 1, 1).distance(scrolled) < 0.5);
    for _ in 0..9 {
        player.send(Event::Wheel { at: scrolled, by: vec2(0.0, 30.0), pinch: true });
    }
    assert!((width(&player) - fitted).abs() < 0.01);
}
