//! The editor's canvas and tools in small windows.

use std::rc::Rc;

use glam::{Vec2, vec2};
use piecebox::host::{Event, Rect, WheelTurn};

use super::{at, click_all};
use crate::player::Player;
use crate::shelf::sketch;

const SMALL: [Vec2; 4] =
    [vec2(320.0, 568.0), vec2(360.0, 640.0), vec2(802.0, 293.0), vec2(640.0, 400.0)];

/// The editor on 21 shelves in seven rows.
fn with_a_tall_level(window: Vec2) -> Player {
    let mut player = Player::open(Rc::default(), window, None);
    player.open_file("tall.json", sketch("aa. a..", [1, 2, 3, 4]).to_string());
    click_all(&mut player, &["Pause", "Edit a copy"]);
    for _ in 0..19 {
        player.key("a");
    }
    player
}

fn canvas(player: &Player) -> Rect {
    player.frame.controls.iter().find(|it| it.name.starts_with("Shelves.")).unwrap().rect
}

fn slot_width(player: &Player) -> f32 {
    at(player, 0, 1).x - at(player, 0, 0).x
}

#[test]
fn every_tool_keeps_its_full_size_and_slots_stay_large_enough_to_tap() {
    for window in SMALL {
        let player = with_a_tall_level(window);
        let tools = ["Back", "Undo", "Redo", "Export", "Solve", "Test", "More", "Add shelf"];
        for name in tools.into_iter().chain(["Nearer row", "Deeper row", "Slot 1", "Eraser"]) {
            let size = player.control(name).rect.size();
            assert!(size.min_element() >= 44.0, "{name} is {size} at {window}");
        }
        assert!(slot_width(&player) > 23.9, "{window}");
        assert!(
            canvas(&player).contains(at(&player, 20, 1)),
            "the new shelf is hidden at {window}"
        );
    }
}

#[test]
fn the_canvas_pans_by_its_background_and_zooms_out_to_the_whole_level() {
    let mut player = with_a_tall_level(SMALL[0]);
    let canvas = canvas(&player);
    assert!(!canvas.contains(at(&player, 0, 0)));
    let edge = canvas.min + vec2(3.0, 30.0);
    player.drag(edge, edge + vec2(0.0, 600.0));
    assert!(canvas.contains(at(&player, 0, 0)) && !canvas.contains(at(&player, 20, 0)));
    for _ in 0..8 {
        player.key("-");
    }
    assert!(canvas.contains(at(&player, 0, 0)) && canvas.contains(at(&player, 20, 0)));
    let whole = slot_width(&player);
    player.key("+");
    assert!((slot_width(&player) / whole - 1.25).abs() < 0.01);
}

#[test]
fn over_the_canvas_a_trackpad_scrolls_and_a_mouse_wheel_zooms() {
    let mut player = with_a_tall_level(SMALL[3]);
    let middle = canvas(&player).centre();
    let mut time = 0.0;
    let mut turn = |at: Vec2, by: Vec2| {
        time += 10.0;
        let before = (super::at(&player, 0, 0), slot_width(&player));
        player.send(Event::WheelTurn(WheelTurn {
            shift: false,
            at,
            by,
            in_pixels: true,
            pinch: false,
            time,
        }));
        ((super::at(&player, 0, 0) - before.0).round(), slot_width(&player) / before.1)
    };
    assert_eq!(turn(middle, vec2(0.0, -20.0)).0, vec2(0.0, 20.0));
    assert!(turn(middle, vec2(0.0, -120.0)).1 > 1.05);
    assert_eq!(turn(vec2(630.0, 70.0), vec2(0.0, -120.0)), (Vec2::ZERO, 1.0));
}
