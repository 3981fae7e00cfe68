//! Backing up and restoring.

use super::*;

#[test]
fn a_restore_adds_to_what_is_here_and_a_second_adds_nothing() {
    let mut player = playing("Harbour");
    place(&mut player, &[0, 1]);
    let backup = back_up(&mut player);
    let mut elsewhere = Player::new().second_tab();
    start(&mut elsewhere, "Meadow");
    place(&mut elsewhere, &[5]);
    for _ in 0..2 {
        elsewhere.open_file("backup", backup.clone());
        assert_eq!((placed(&elsewhere), elsewhere.alert()), (vec![5], ""));
    }
    assert_stored(&elsewhere, &[("Harbour", &[0, 1]), ("Meadow", &[5])]);
}

#[test]
fn an_older_state_of_a_puzzle_is_restored_beside_it_once() {
    let mut player = playing("Harbour");
    place(&mut player, &[0]);
    let backup = back_up(&mut player);
    place(&mut player, &[1]);
    player.open_file("backup", backup.clone());
    player.open_file("backup", backup);
    assert_stored(&player, &[("Harbour", &[0, 1]), ("Harbour (restored)", &[0])]);
}

#[test]
fn a_backup_brings_back_a_damaged_puzzle() {
    for (part, name) in
        [(is_entry as fn(&str) -> bool, "Harbour"), (is_table, "Harbour (restored)")]
    {
        let mut player = playing("Harbour");
        place(&mut player, &[2]);
        let backup = back_up(&mut player);
        let spoilt = spoil(&player, part, damage);
        player.kill();
        player.open_file("backup", backup);
        open(&mut player, name);
        assert_eq!(placed(&player), [2]);
        assert!(is_kept(&player, &spoilt));
    }
}

#[test]
fn a_backup_brings_back_what_another_tab_deleted() {
    let mut player = playing("Harbour");
    place(&mut player, &[2]);
    let backup = back_up(&mut player);
    player.click("Back");
    delete(&mut player.second_tab(), "Harbour");
    player.send(piecebox::host::Event::Active { active: true });
    player.open_file("backup", backup);
    assert_stored(&player, &[("Harbour", &[2])]);
}

#[test]
fn a_bad_file_changes_nothing() {
    let mut player = playing("Harbour");
    player.click("Back");
    let (records, local) = {
        let profile = player.profile.borrow();
        (profile.records.clone(), profile.local.clone())
    };
    for whole in [fixtures::BACKUP, fixtures::PUZZLE] {
        let changed = |at: usize| [&whole[..at], &[whole[at] ^ 2], &whole[at + 1..]].concat();
        for (file, words) in [
            (whole[..9].to_vec(), "cut short"),
            (whole[..whole.len() / 2].to_vec(), "cut short"),
            (whole[..whole.len() - 1].to_vec(), "cut short"),
            (changed(whole.len() - 10), "wrong checksum"),
            (changed(8), "newer version"),
        ] {
            player.open_file("bad", file);
            assert!(player.alert().contains(words), "{}", player.alert());
            let profile = player.profile.borrow();
            assert!(profile.records == records && profile.local == local);
        }
    }
}

#[test]
fn an_own_level_that_was_changed_since_is_restored_beside_it_once() {
    let mut player = Player::new();
    for control in ["Shelf sort", "Editor", "Coconut"] {
        player.click(control);
    }
    let paint = |player: &mut Player, slot: usize| {
        player.tap(point(&player.inspect()["editor"]["shelves"][0]["slots"][slot]["at"]));
        player.settle();
    };
    paint(&mut player, 0);
    let mut other_tab = player.second_tab();
    other_tab.click("Back");
    let backup = back_up(&mut other_tab);
    paint(&mut player, 1);
    player.open_file("backup", backup.clone());
    player.open_file("backup", backup);
    let profile = player.profile.borrow();
    assert_eq!(profile.records.keys().filter(|key| key.starts_with("shelf/level/")).count(), 2);
}
