//! The wheel and the keyboard, from the host's events to what the screens do.

use glam::{Vec2, vec2};
use image::ImageFormat;
use piecebox::host::{Event, Role, SETTINGS_KEY, WheelTurn};

use crate::player::{Player, photo, point};

fn at_a_table() -> Player {
    let mut player = Player::new();
    player.open_file("Lake.png", photo(300, 200, ImageFormat::Png));
    player.enter("Pieces", "12");
    player.click("Start");
    player
}

/// By what factor one turn of the wheel zooms the table, and how far it moves it.
fn effect_of(player: &mut Player, by: Vec2, time: f64) -> (f64, Vec2) {
    let view = |player: &Player| {
        let table = &player.inspect()["jigsaw"];
        (table["scale"].as_f64().unwrap(), point(&table["frame"]))
    };
    let (scale, frame) = view(player);
    let at = vec2(640.0, 400.0);
    player.send(Event::WheelTurn(WheelTurn {
        at,
        by,
        in_pixels: true,
        pinch: false,
        shift: false,
        time,
    }));
    player.settle();
    (view(player).0 / scale, (view(player).1 - frame).round())
}

#[test]
fn a_trackpad_pans_both_ways_and_a_mouse_wheel_zooms() {
    let mut player = at_a_table();
    assert!(effect_of(&mut player, vec2(0.0, -120.0), 0.0).0 > 1.1);
    assert_eq!(effect_of(&mut player, vec2(0.0, 12.0), 1.0), (1.0, vec2(0.0, -12.0)));
    assert_eq!(effect_of(&mut player, vec2(-7.0, 60.0), 1.1), (1.0, vec2(7.0, -60.0)));
}

#[test]
fn the_wheel_setting_is_kept_and_obeyed() {
    let mut player = at_a_table();
    player.click("Settings");
    player.click("Scrolls");
    player.reload();
    assert_eq!(effect_of(&mut player, vec2(0.0, 50.0), 0.0), (1.0, vec2(0.0, -50.0)));
}

#[test]
fn settings_from_before_the_wheel_setting_open_as_automatic() {
    let mut player = at_a_table();
    let old = r#"{"version":1,"music":false}"#;
    player.profile.borrow_mut().local.insert(SETTINGS_KEY.into(), old.into());
    player.reload();
    player.click("Settings");
    assert_eq!((player.alert(), player.control("Automatic").checked), ("", Some(true)));
}

#[test]
fn enter_in_a_field_does_not_reach_the_screen() {
    let mut player = Player::new();
    player.click("Shelf sort");
    player.click("Editor");
    player.click("Coconut");
    player.tap(point(&player.inspect()["editor"]["shelves"][0]["slots"][0]["at"]));
    player.click("Level");
    let field = player.frame.controls.iter().find(|it| it.role == Role::TextBox).unwrap();
    let before = player.inspect();
    player.send(Event::Focused { id: Some(field.id.clone()) });
    player.key("Enter");
    assert_eq!(player.inspect(), before);
    player.send(Event::Focused { id: None });
    player.key("Enter");
    assert_ne!(player.inspect(), before);
}
