//! Visits every screen, dialog, menu and result card in each small window, and checks its layout.

use glam::Vec2;
use image::ImageFormat;
use piecebox::host::{Event, Role};
use serde_json::json;

use super::languages::{self, PSEUDO};
use super::{SMALL_WINDOWS, faults};
use crate::player::{Player, photo, point};
use crate::shelf::{sketch, win_by_hints};

struct Tour {
    player: Player,
    window: Vec2,
    faults: Vec<String>,
}

impl Tour {
    /// Checks what is on screen, in English and then in other languages.
    fn check(&mut self, stop: &str) {
        self.player.settle();
        let mut found = self.faults_from_top_to_bottom();
        for code in languages::codes() {
            languages::speak(&mut self.player, &code);
            let mut faults = self.faults_from_top_to_bottom();
            // An alert is placed as it appears, and not again for another language.
            faults.retain(|fault| !fault.starts_with("Alert") && !fault.contains(" covers "));
            if code == PSEUDO {
                faults.extend(languages::english_on_show(&self.player));
            }
            found.extend(faults.into_iter().map(|fault| format!("in {code}, {fault}")));
        }
        languages::speak(&mut self.player, "en");
        for fault in found {
            if !self.faults.iter().any(|known| known.ends_with(&fault)) {
                self.faults.push(format!("{} {stop}: {fault}", self.window));
            }
        }
    }

    fn faults_from_top_to_bottom(&mut self) -> Vec<String> {
        let mut found = faults(&self.player, self.window);
        let lists: Vec<_> = (self.player.frame.controls.iter())
            .filter_map(|it| Some((it.id.clone(), it.scroll?)))
            .collect();
        for (id, [height, offset]) in lists {
            self.player.send(Event::Scrolled { id: id.clone(), offset: height });
            let texts = faults(&self.player, self.window).into_iter();
            found.extend(texts.filter(|it| it.starts_with("cut short")));
            self.player.send(Event::Scrolled { id, offset });
        }
        found
    }

    /// Uses each of the controls or keys, and checks where each one leads.
    fn visit(&mut self, steps: &[&str]) {
        for step in steps {
            match step.strip_prefix("key ") {
                Some(key) => self.player.key(key),
                None => self.player.click(step),
            }
            self.check(&format!("{} after {step}", self.player.screen()));
        }
    }

    fn open(&mut self, name: &str, file: impl Into<bytes::Bytes>) {
        self.player.open_file(name, file);
        self.check(&format!("{} with {name}", self.player.screen()));
    }

    /// Chooses each radio of a group in turn.
    fn visit_radios(&mut self, group: &str) {
        let controls = &self.player.frame.controls;
        let group = controls.iter().find(|it| it.role == Role::RadioGroup && it.name == group);
        let id = Some(group.expect("there is such a group").id.clone());
        let radios: Vec<_> = controls.iter().filter(|it| it.parent == id).cloned().collect();
        for radio in radios {
            self.player.send(Event::Activate { id: radio.id, value: None });
            self.check(&format!("{} on {}", self.player.screen(), radio.name));
        }
    }

    fn wait_for(&mut self, text: &str) {
        for _ in 0..1000 {
            if self.player.sees(text) {
                return self.check(text);
            }
            self.player.step(1.0, Vec::new());
        }
        panic!("{text:?} never came");
    }

    fn swap_tiles(&mut self, cells: [usize; 2]) {
        for cell in cells {
            self.player.tap(point(&self.player.inspect()["swap"]["cells"][cell]["at"]));
        }
    }

    fn win_tiles(&mut self) {
        let cells = self.player.inspect()["swap"]["cells"].as_array().unwrap().len();
        for cell in 0..cells {
            let tile = |at: usize| self.player.inspect()["swap"]["cells"][at]["tile"].take();
            if let Some(from) = (cell + 1..cells).find(|at| tile(*at) == cell) {
                self.swap_tiles([from, cell]);
            }
        }
        self.player.wait(3.0);
        assert_eq!(self.player.screen(), "swap-complete");
        self.check("won tiles");
    }

    fn move_item(&mut self, [a, b, c, d]: [usize; 4]) {
        let shelves = self.player.inspect()["shelf"]["shelves"].take();
        self.player
            .drag(point(&shelves[a]["slots"][b]["at"]), point(&shelves[c]["slots"][d]["at"]));
    }
}

fn in_each_small_window(walk: fn(&mut Tour)) {
    let faults = SMALL_WINDOWS.map(|window| {
        let player = Player::open(Default::default(), window, None);
        let mut tour = Tour { player, window, faults: Vec::new() };
        walk(&mut tour);
        tour.faults
    });
    let faults = faults.concat();
    assert!(faults.is_empty(), "{} faults:\n{}", faults.len(), faults.join("\n"));
}

fn lake() -> Vec<u8> {
    photo(300, 200, ImageFormat::Png)
}

#[test]
fn home_and_the_settings_fit() {
    in_each_small_window(|tour| {
        tour.check("home");
        tour.visit(&["Settings"]);
        tour.visit_radios("Settings page");
        tour.visit(&["Close"]);
        tour.player.send(Event::UpdateReady);
        tour.check("an update");
        tour.visit(&["Later"]);
        for name in ["Christmas tiles", "Level 1,", "Hint", "Back", "Exit", "Back"] {
            tour.player.click(name);
        }
        tour.check("home with a game under way");
        tour.player.profile.borrow_mut().write_failure = Some("the storage is full".into());
        for name in ["Continue", "Hint", "Back", "Exit", "Back"] {
            tour.player.click(name);
        }
        assert!(tour.player.alert().contains("Not saving"));
        tour.check("home while saving fails");
    });
}

#[test]
fn the_jigsaw_setup_fits() {
    in_each_small_window(|tour| {
        tour.visit(&["Jigsaw", "Gallery", "Close"]);
        tour.open("Lake.png", lake());
        tour.visit(&["Crop", "Cancel"]);
        tour.player.enter("Pieces", "300");
        tour.check("too many pieces for the picture");
        tour.open("Empty.png", Vec::new());
    });
}

#[test]
fn the_jigsaw_table_and_library_fit() {
    in_each_small_window(|tour| {
        tour.player.open_file("Lake.png", lake());
        tour.player.enter("Pieces", "6");
        tour.visit(&["Start", "Picture", "Picture", "Trays"]);
        if tour.player.find("Tray options").is_none() {
            tour.visit(&["Trays"]);
        }
        tour.visit(&["Tray options", "key Escape", "New tray", "Cancel"]);
        tour.visit(&["key n", "key m", "key Escape", "Sort", "key Escape"]);
        tour.visit(&["More", "Restart", "Cancel", "key ?", "Close", "Help", "Gestures", "Close"]);
        tour.visit(&["Help", "Solve it all", "More", "My puzzles", "Options for", "Rename"]);
        tour.visit(&["Cancel", "Options for", "Delete", "Keep", "Back"]);
    });
}

#[test]
fn gifts_records_and_the_replay_fit() {
    in_each_small_window(|tour| {
        tour.visit(&["Records", "Back", "Join a puzzle", "Back"]);
        tour.player.open_file("Lake.png", lake());
        tour.player.enter("Pieces", "12");
        tour.visit(&["Start", "Sort", "Into trays by shape", "Tray options", "Open wide"]);
        tour.visit(&[
            "More",
            "Pause",
            "Resume",
            "More",
            "Give as a gift",
            "Preview",
            "Close",
            "Close",
        ]);
        tour.visit(&["More", "Play together", "Close"]);
        tour.visit(&["Help", "Solve it all", "Replay", "Back", "Back", "Records"]);
    });
}

#[test]
fn the_tiles_fit() {
    in_each_small_window(|tour| {
        tour.visit(&["Christmas tiles", "Level 1,", "Peek", "Peek", "More", "Keys", "Close"]);
        tour.visit(&["Hint", "More", "Shuffle again", "Cancel", "Back", "Stay"]);
        tour.win_tiles();
        tour.visit(&["Back", "Level 1,", "Settings", "Move limit", "Close", "Normal"]);
        for _ in 0..20 {
            tour.swap_tiles([0, 1]);
        }
        tour.wait_for("Out of moves");
        tour.visit(&["Keep playing"]);
        tour.win_tiles();
        tour.visit(&["Back", "Own picture", "Timed", "Start"]);
        tour.swap_tiles([0, 1]);
        tour.wait_for("Time is up");
        tour.visit(&["Keep playing", "Back", "Exit"]);
    });
}

#[test]
fn the_shelves_fit() {
    in_each_small_window(|tour| {
        tour.visit(&["Shelf sort"]);
        tour.visit_radios("World");
        tour.visit(&["New random level", "Close", "Resort", "Level 1", "Hint", "Pause"]);
        tour.visit(&["Controls", "Close", "Settings", "Timed", "Close", "Resume"]);
        win_by_hints(&mut tour.player);
        tour.check("won shelves");
        tour.visit(&["Best solution", "Later move", "Back"]);

        let mut level = sketch("aa.|.b. bba ...", [2, 3, 4, 5]);
        level["time_limit_seconds"] = json!(30);
        tour.open("level.json", level.to_string());
        tour.visit(&["Look behind", "Look behind"]);
        for _ in 0..2 {
            tour.move_item([1, 0, 2, 0]);
            tour.move_item([2, 0, 1, 0]);
        }
        tour.visit(&["Pause", "Restart", "Keep playing"]);
        tour.move_item([1, 0, 2, 0]);
        tour.wait_for("Out of moves");
        tour.visit(&["Retry"]);
        tour.move_item([1, 0, 2, 0]);
        tour.wait_for("Out of time");
    });
}

#[test]
fn the_editor_fits() {
    in_each_small_window(|tour| {
        tour.player.click("Shelf sort");
        tour.visit(&["Editor", "Add shelf"]);
        tour.visit_radios("Panel");
        tour.visit(&["More", "Controls", "Close", "Back", "My levels", "Delete", "Keep"]);
    });
}
