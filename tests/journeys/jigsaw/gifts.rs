//! Making a gift, and opening one in the full game.

use super::*;

const FIRST_FORMAT: &[u8] = include_bytes!("../../fixtures/gift-v1.txt");

fn gift(message: &str) -> Vec<u8> {
    let mut player = Player::new();
    player.open_file("Lake.png", photo(48, 32, ImageFormat::Png));
    player.enter("Pieces", "6");
    player.click("Start");
    player.place_pieces([0, 1]);
    player.choose("More", "Give as a gift");
    player.enter("Title", "Grandmother’s garden");
    player.enter("From", "<b>Us</b>");
    player.enter("Message", message);
    player.click("Keep the picture a surprise");
    player.click("Preview");
    assert!(player.sees(message) && player.sees("From <b>Us</b>"));
    player.click("Close");
    player.click("Save gift");
    player.download().into()
}

#[test]
fn a_surprise_is_kept_until_the_end_and_then_the_message_shows() {
    for file in [FIRST_FORMAT.to_vec(), gift("Many happy returns")] {
        let mut player = Player::new();
        player.open_file("gift.html", file.clone());
        assert!(
            player.sees("Grandmother’s garden") && !player.sees("Lake") && !player.sees("Many")
        );
        assert_eq!(player.points(), 0);
        player.key("p");
        assert!(!player.sees("The whole picture"));
        for (menu, item) in [("Help", "Solve it all"), ("More", "Download picture")] {
            player.click(menu);
            assert!(player.control(item).disabled, "{item}");
            player.key("Escape");
        }
        player.place_pieces(0..3);
        player.open_file("gift (1).html", file);
        assert_eq!(player.points(), 3, "the same gift goes on");
        player.place_pieces(3..6);
        assert!(player.sees("Many happy returns") && !player.control("Picture").disabled);
    }
}

#[test]
fn a_damaged_or_newer_gift_is_refused_with_its_cause() {
    let text = String::from_utf8(FIRST_FORMAT.to_vec()).unwrap();
    let inside = text.find("data-id").unwrap() + 3000;
    for (file, cause) in [
        (text[..inside].to_owned(), "cut short"),
        (format!("{}AAAA{}", &text[..inside], &text[inside + 4..]), "is damaged"),
        (text.replace("format 1", "format 2"), "newer version"),
    ] {
        let mut player = Player::new();
        player.open_file("gift.html", file);
        assert!(player.alert().contains(cause), "{}", player.alert());
        assert!(player.control("My puzzles").disabled);
    }
}

#[test]
fn a_message_that_is_too_long_is_kept_but_not_given() {
    let mut player = Player::with_jigsaw(6);
    player.choose("More", "Give as a gift");
    player.enter("Message", &"é".repeat(501));
    player.click("Save gift");
    assert!(player.alert().contains("500 characters, and this one has 501"));
    assert_eq!(player.control("Message").value.as_ref().unwrap().chars().count(), 501);
}
