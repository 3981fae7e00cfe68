//! The home screen and the settings.

use piecebox::host::{Event, SETTINGS_KEY};

use crate::player::Player;

#[test]
fn a_setting_outlives_a_reload() {
    let mut player = Player::new();
    player.click("Settings");
    player.click("Music");
    player.reload();
    player.click("Settings");
    assert_eq!(player.control("Music").checked, Some(false));
    assert_eq!(player.control("Haptics").checked, Some(true));
}

#[test]
fn a_dialog_hides_the_controls_beneath_until_escape_or_back() {
    let mut player = Player::new();
    for close in [Event::Back, Event::Key { key: "Escape".into(), modifiers: Default::default() }] {
        player.click("Settings");
        assert!(player.find("Christmas tiles").is_none());
        player.send(close);
        assert!(player.find("Christmas tiles").is_some());
    }
}

#[test]
fn settings_from_a_newer_version_are_kept_aside_and_reported() {
    let mut player = Player::new();
    let newer = r#"{"version":99,"music":"loud"}"#;
    player.profile.borrow_mut().local.insert(SETTINGS_KEY.into(), newer.into());
    player.reload();
    assert!(player.alert().contains("newer version"));
    assert_eq!(player.profile.borrow().local["piecebox/settings-aside"], newer);
}

#[test]
fn an_idle_menu_asks_for_no_frames() {
    assert_eq!(Player::new().frame.wake_in, None);
}

#[test]
fn the_device_check_counts_no_time_before_its_start() {
    let mut player = Player::new();
    player.click("Settings");
    player.click("Check my device");
    let id = player.control("Start").id.clone();
    player.step(30.0, vec![Event::Activate { id, value: None }]);
    player.settle();
    assert!(player.sees("drag: n=") && !player.sees("max=30000"));
}
