//! The setup screen that the jigsaw and Tile swap share.

use glam::vec2;
use image::ImageFormat;

use crate::player::{Player, photo};

const PICTURE_KEY: &str = "bulk/setup/picture";

fn with_photo() -> Player {
    let mut player = Player::new();
    player.open_file("Garden.png", photo(120, 90, ImageFormat::Png));
    player
}

fn is_picture_stored(player: &Player) -> bool {
    player.profile.borrow().records.contains_key(PICTURE_KEY)
}

#[test]
fn a_reload_keeps_the_photo_its_crop_and_the_game() {
    for (game, screen) in [("Jigsaw", "jigsaw"), ("Tile swap", "swap")] {
        let mut player = with_photo();
        for control in ["Crop", "1:1", "Done", game] {
            player.click(control);
        }
        player.reload();
        assert!(player.screen() == "jigsaw-setup" && player.sees("Garden"));
        assert_eq!(player.control(game).checked, Some(true));
        player.click("Crop");
        assert_eq!(player.control("1:1").checked, Some(true));
        player.click("Cancel");
        player.click("Start");
        assert_eq!(player.screen(), screen);
        assert!(!is_picture_stored(&player));
    }
}

#[test]
fn a_reload_keeps_a_picture_from_the_gallery() {
    let mut player = Player::new();
    for control in ["Jigsaw", "Gallery", "Village at dusk"] {
        player.click(control);
    }
    player.reload();
    player.click("Gallery");
    assert_eq!(player.control("Village at dusk").checked, Some(true));
}

#[test]
fn leaving_forgets_the_photo_and_keeps_the_game_to_continue() {
    let mut player = Player::new();
    player.click("Christmas tiles");
    player.click("Level 1,");
    player.open_file("Garden.png", photo(120, 90, ImageFormat::Png));
    assert!(is_picture_stored(&player));
    player.click("Back");
    assert!(!is_picture_stored(&player));
    player.click("Continue");
    assert_eq!(player.screen(), "swap");
}

#[test]
fn a_stored_photo_that_is_damaged_is_reported() {
    let mut player = with_photo();
    player.profile.borrow_mut().records.insert(PICTURE_KEY.into(), "PBOX".into());
    player.reload();
    assert_eq!(player.screen(), "jigsaw-setup");
    assert!(player.alert().contains("The picture that you chose is damaged"));
}

#[test]
fn a_look_at_the_other_game_loses_no_options() {
    let mut player = with_photo();
    player.enter("Pieces", "30");
    player.click("Tile swap");
    player.enter("Rows", "7");
    player.click("Jigsaw");
    assert_eq!(player.control("Pieces").value.as_deref(), Some("30"));
    player.click("Tile swap");
    assert!(player.sees("35 tiles"));
}

#[test]
fn a_panorama_on_a_phone_warns_of_the_size_that_its_tiles_then_have() {
    let mut player = Player::open(Default::default(), vec2(360.0, 640.0), None);
    player.open_file("Garden.png", photo(120, 90, ImageFormat::Png));
    player.click("Tile swap");
    assert!(!player.sees("Tiles would be"));
    player.open_file("Alps.png", photo(700, 100, ImageFormat::Png));
    assert!(player.sees("only about 11 pixels tall here. Try fewer rows"));
    player.click("Start");
    let top = |cell: usize| player.inspect()["swap"]["cells"][cell]["at"][1].as_f64().unwrap();
    assert_eq!((top(5) - top(0)).floor(), 11.0);
}
