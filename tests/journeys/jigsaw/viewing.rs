//! Finding one's way about the table, and comfort.

use super::*;

#[test]
fn a_held_key_shows_everything_and_returns_to_the_selection() {
    let mut player = Player::with_jigsaw(96);
    let whole = player.scale();
    player.tap(player.piece_at(9));
    player.key("z");
    player.settle();
    let close = player.scale();
    assert!(close > 4.0 * whole && player.piece_at(9).distance(vec2(640.0, 428.0)) < 60.0);
    for _repeat in 0..2 {
        player.key("w");
        player.settle();
    }
    assert_eq!(player.scale(), whole);
    player.send(Event::KeyReleased { key: "w".into() });
    player.settle();
    assert_eq!(player.scale(), close);
}

#[test]
fn a_click_on_the_map_looks_there() {
    let mut player = Player::with_jigsaw(96);
    player.click("More");
    player.choose("View", "Overview map");
    let map = player.frame.controls.iter().find(|it| it.name == "Overview map").unwrap().rect;
    let (frame, lie) = (point(&player.table()["frame"]), player.lie());
    player.tap(map.min + 10.0);
    player.settle();
    assert!(point(&player.table()["frame"]).cmpgt(frame + 200.0).all());
    assert_eq!(player.lie(), lie);
}

#[test]
fn a_pause_stops_the_clock_which_can_be_hidden() {
    let mut player = Player::with_jigsaw(24);
    player.choose("More", "Pause");
    let seconds = player.table()["seconds"].take();
    player.wait(2.0);
    assert_eq!(player.table()["seconds"], seconds);
    player.click("Resume");
    assert!(player.sees("0:0"));
    player.click("More");
    player.choose("View", "Hide the timer");
    assert!(!player.sees("0:0"));
}
