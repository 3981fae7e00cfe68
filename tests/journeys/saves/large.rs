//! Libraries too large to hold in memory at once.

use piecebox::host::{Event, Form, Role};

use super::*;

const MEGABYTE: usize = 1_000_000;

/// At home, with `count` puzzles that each take about twice `padding` bytes.
fn with_library(count: usize, padding: usize) -> Player {
    let mut player = Player::new();
    let mut picture = photo(64, 48, ImageFormat::Png);
    picture.resize(picture.len() + padding, 0);
    start_with(&mut player, "Harbour", picture);
    place(&mut player, &[3]);
    player.click("Back");
    {
        let records = &mut player.profile.borrow_mut().records;
        let id = records.keys().find_map(|key| key.strip_prefix("jigsaw/")).unwrap().to_owned();
        let mut puzzle = records.clone();
        puzzle.retain(|key, _| key.contains(&id));
        for copy in 1..count {
            let id_of_copy = format!("{copy:016x}");
            records
                .extend(puzzle.iter().map(|(key, it)| (key.replace(&id, &id_of_copy), it.clone())));
        }
    }
    player.reload();
    player
}

fn puzzle_records(player: &Player) -> Vec<(String, Bytes)> {
    let records = player.profile.borrow().records.clone();
    records.into_iter().filter(|(key, _)| key.contains("jigsaw/")).collect()
}

fn puzzle_count(player: &Player) -> usize {
    puzzle_records(player).iter().filter(|(key, _)| is_entry(key)).count()
}

fn progress(player: &Player) -> Option<u32> {
    let bar = player.frame.controls.iter().find(|it| it.role == Role::ProgressBar)?;
    bar.value.as_ref()?.parse().ok()
}

/// Runs frames a second apart until the game is settled, and returns the progress that it showed.
fn watch_progress(player: &mut Player) -> Vec<u32> {
    let mut shown = Vec::new();
    while !player.frame.settled {
        player.step(1.0, Vec::new());
        shown.extend(progress(player));
    }
    shown.dedup();
    shown
}

fn begin_backup(player: &mut Player) {
    player.click("Settings");
    player.send(Event::Activate { id: player.control("Back up").id.clone(), value: None });
}

#[test]
fn a_large_library_goes_out_and_comes_back_in_parts_with_progress() {
    let mut player = with_library(40, MEGABYTE / 2);
    begin_backup(&mut player);
    let backing_up = watch_progress(&mut player);
    assert!(player.sees("among your downloads") && player.download().len() > 40 * MEGABYTE);

    let mut elsewhere = Player::new();
    elsewhere.offer_file("backup", player.download());
    let restoring = watch_progress(&mut elsewhere);
    assert!(elsewhere.sees("The backup is restored"));
    assert!(puzzle_records(&elsewhere) == puzzle_records(&player));
    for (player, shown) in [(player, backing_up), (elsewhere, restoring)] {
        assert!(shown.len() > 4 && shown.is_sorted(), "{shown:?}");
        assert!(player.profile.borrow().largest_transfer <= 9 * MEGABYTE);
    }
}

#[test]
fn a_backup_that_the_browser_cannot_hold_is_not_announced() {
    let mut player = with_library(12, MEGABYTE / 2);
    player.profile.borrow_mut().largest_download = Some(9 * MEGABYTE);
    begin_backup(&mut player);
    player.settle();
    assert!(player.alert().contains("could not be made") && !player.sees("downloads"));
    player.profile.borrow_mut().largest_download = None;
    player.click("Back up");
    let mut elsewhere = Player::new();
    elsewhere.open_file("backup", player.download());
    assert_eq!(puzzle_count(&elsewhere), 12);
}

#[test]
fn a_restore_that_is_stopped_or_runs_out_of_room_says_so_and_can_be_finished() {
    let backup = back_up(&mut with_library(36, MEGABYTE / 2));
    let mut player = Player::new().second_tab();
    player.offer_file("backup", backup.clone());
    while puzzle_count(&player) == 0 {
        player.step(1.0, Vec::new());
    }
    player.click("Stop");
    assert!(player.alert().contains("did not finish") && puzzle_count(&player) < 18);

    player.profile.borrow_mut().capacity = Some(25 * MEGABYTE);
    player.open_file("backup", backup.clone());
    assert!(player.alert().contains("storage is full") && !player.sees("is restored"));
    player.wait(3.0);
    start(&mut player, "Meadow");
    player.wait(3.0);
    assert_eq!(player.alert(), "", "what did not fit holds up no other save");

    player.profile.borrow_mut().capacity = None;
    player.open_file("backup", backup);
    assert_eq!((puzzle_count(&player), player.alert()), (37, ""));
}

#[test]
fn my_puzzles_lets_go_of_the_thumbnails_scrolled_past() {
    let mut player = with_library(120, 0);
    player.click("My puzzles");
    let list = player.frame.controls.iter().find(|it| it.role == Role::Scroll).unwrap().clone();
    let mut seen = Vec::new();
    for offset in (0..list.scroll.unwrap()[0] as usize).step_by(600) {
        player.send(Event::Scrolled { id: list.id.clone(), offset: offset as f32 });
        player.settle();
        seen.extend(player.frame.shapes.iter().filter_map(|shape| match &shape.form {
            Form::Sprite(sprite) => Some(sprite.image.watch()),
            _ => None,
        }));
    }
    seen.sort_by_key(std::rc::Weak::as_ptr);
    seen.dedup_by_key(|image| image.as_ptr());
    let kept = seen.iter().filter(|image| image.strong_count() > 0).count();
    assert!(seen.len() >= 120 && kept <= 32, "{kept} of {} are kept", seen.len());
}
