//! The setup screen that the jigsaw and Tile swap share.

use glam::vec2;
use image::ImageFormat;

use crate::player::{Player, photo};

const PICTURE_KEY: &str = "setup/picture";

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
fn leaving_forgets_the_choice_and_keeps_the_game_to_continue() {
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
    for (key, record) in &mut player.profile.borrow_mut().records {
        if key.starts_with("bulk/photo/") {
            *record = "PBOX".into();
        }
    }
    player.reload();
    assert_eq!(player.screen(), "jigsaw-setup");
    assert!(player.alert().contains("The picture that you chose cannot be shown. It is damaged"));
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

#[test]
fn several_photos_wait_in_the_gallery_to_be_cut_again_or_removed() {
    let mut player = Player::new();
    let png = |width| photo(width, 90, ImageFormat::Png);
    player.open_files(&[("Empty.png", vec![]), ("Garden.png", png(120)), ("Cat.png", png(90))]);
    assert!(player.sees("Garden") && player.alert().contains("Empty.png"));
    player.open_file("Garden.png", png(120));
    player.kill();
    for control in ["Gallery", "Cat", "Start", "Back", "Jigsaw", "Gallery", "Remove Cat", "Remove"]
    {
        player.click(control);
    }
    let removable = player.frame.controls.iter().filter(|it| it.name.starts_with("Remove "));
    assert_eq!(removable.map(|it| &it.name).collect::<Vec<_>>(), ["Remove Garden"]);
    for control in ["Close", "My puzzles", "Cat, "] {
        player.click(control);
    }
    assert_eq!(player.screen(), "jigsaw");
}

fn closest_zoom(player: &mut Player) -> f64 {
    for _ in 0..14 {
        player.key("+");
    }
    player.settle();
    player.inspect()["jigsaw"]["scale"].as_f64().unwrap()
}

#[test]
fn a_large_photo_keeps_the_detail_that_its_pieces_need_through_an_export_and_a_backup() {
    let mut player = Player::new();
    player.open_file("Alps.png", photo(9000, 150, ImageFormat::Png));
    player.enter("Pieces", "60");
    assert!(player.sees("about 120 pixels across"));
    player.click("Start");
    assert_eq!(closest_zoom(&mut player), 4.8, "7,200 pixels are kept");
    for control in ["More", "Export with progress"] {
        player.click(control);
    }
    let puzzle = player.download();
    for control in ["Settings", "General", "Back up"] {
        player.click(control);
    }
    let mut friend = Player::new();
    friend.open_file("Alps.piecebox", puzzle);
    assert_eq!(closest_zoom(&mut friend), 4.8);

    let mut elsewhere = Player::new();
    elsewhere.open_file("backup.piecebox", player.download());
    for control in ["Jigsaw", "Gallery", "Alps"] {
        elsewhere.click(control);
    }
    elsewhere.enter("Pieces", "240");
    assert!(elsewhere.sees("about 75 pixels across"));
}
