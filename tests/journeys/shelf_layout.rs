//! Shelf levels fit a phone and a desktop: whole, large enough, clear of the chrome and each other.

use std::io::Write;
use std::path::PathBuf;

use glam::{Vec2, vec2};
use piecebox::host::{Rect, Role};

use crate::player::{DESKTOP, PHONE, Player, point};
use crate::shelf::game;

/// Watches a minute of play, since a train shows only some of its cars at a time.
fn assert_shows_whole(name: &str, file: &[u8], window: Vec2) {
    let mut player = Player::open(Default::default(), window, None);
    player.open_file(name, file.to_vec());
    let scale = game(&player)["scale"].as_f64().unwrap() as f32;
    assert!(scale * 90.0 >= 31.99, "{name} has slots too small");
    let stage =
        Rect::spanning(point(&game(&player)["stage"][0]), point(&game(&player)["stage"][2]));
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
fn real_levels_show_whole_on_a_phone_and_a_desktop() {
    let Some(samples) = std::env::var_os("PIECEBOX_SAMPLES") else {
        // Written directly, since the test harness would swallow `eprintln!`.
        return writeln!(std::io::stderr(), "skipped: PIECEBOX_SAMPLES is not set").unwrap();
    };
    assert!(assert_folder_shows_whole(PathBuf::from(samples).join("levels")) > 0);
}
