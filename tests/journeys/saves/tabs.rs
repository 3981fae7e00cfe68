//! Two tabs on one storage.

use piecebox::host::Event;
use rand::{RngExt, SeedableRng};

use super::*;

fn two_tabs() -> (Player, Player) {
    let first = playing("Harbour");
    let second = first.second_tab();
    assert_eq!(second.screen(), "jigsaw");
    (first, second)
}

#[test]
fn a_tab_that_comes_to_the_front_catches_up() {
    let (mut first, mut second) = two_tabs();
    place(&mut first, &[0, 1]);
    second.send(Event::Active { active: true });
    second.settle();
    place(&mut second, &[2]);
    assert_eq!(second.alert(), "");
    assert_stored(&second, &[("Harbour", &[0, 1, 2])]);
}

#[test]
fn a_stale_tab_that_only_closes_changes_nothing() {
    let (mut first, mut second) = two_tabs();
    place(&mut first, &[0, 1]);
    second.step(5.0, vec![Event::Visible { visible: false }]);
    second.settle();
    assert_stored(&first, &[("Harbour", &[0, 1])]);
}

#[test]
fn a_stale_tab_that_moves_goes_on_as_a_copy() {
    let (mut first, mut second) = two_tabs();
    place(&mut first, &[0, 1]);
    place(&mut second, &[7, 8]);
    assert!(second.alert().contains("Another tab"));
    place(&mut first, &[2]);
    assert_stored(&first, &[("Harbour", &[0, 1, 2]), ("Harbour (copy)", &[7, 8])]);
}

#[test]
fn moves_that_meet_another_tabs_only_after_leaving_the_table_become_a_copy() {
    let (mut first, mut second) = two_tabs();
    first.profile.borrow_mut().write_failure = Some("full".into());
    place(&mut second, &[6, 7, 8, 9]);
    second.click("Back");
    first.profile.borrow_mut().write_failure = None;
    place(&mut first, &[0, 1]);
    second.wait(3.0);
    second.wait(3.0);
    go_to_library(&mut second);
    assert!(second.sees("Harbour, 2 / 12"));
    assert_stored(&first, &[("Harbour", &[0, 1]), ("Harbour (copy)", &[6, 7, 8, 9])]);
}

#[test]
fn a_puzzle_deleted_in_one_tab_stays_gone_unless_the_other_plays_on() {
    let (mut first, mut second) = two_tabs();
    delete(&mut first, "Harbour");
    second.wait(5.0);
    assert!(!second.profile.borrow().records.keys().any(|key| key.contains("jigsaw")));
    place(&mut second, &[3]);
    assert_stored(&first, &[("Harbour (copy)", &[3])]);
}

#[test]
fn however_two_tabs_take_turns_each_ones_table_is_in_storage() {
    for seed in 0..12 {
        let random = &mut rand_pcg::Pcg32::seed_from_u64(seed);
        let mut tabs = <[_; 2]>::from(two_tabs());
        let mut moved = Vec::new();
        for piece in [0, 2, 5, 7, 8, 10] {
            let tab = &mut tabs[random.random_range(0..2)];
            match random.random_range(0..4) {
                0 => tab.send(Event::Active { active: true }),
                1 => tab.wait(1.5),
                2 => tab.reload(),
                _ => {}
            }
            tab.settle();
            place(tab, &[piece]);
            moved.push(placed(tab));
        }
        let stored = stored_tables(&tabs[0]);
        for table in moved {
            let is_kept = stored.iter().any(|kept| table.iter().all(|it| kept.contains(it)));
            assert!(is_kept, "seed {seed}: {table:?} is not in {stored:?}");
        }
    }
}

/// By id, since copies can share a name.
fn stored_tables(player: &Player) -> Vec<Vec<usize>> {
    let keys: Vec<_> = player.profile.borrow().records.keys().cloned().collect();
    let ids = keys.iter().filter_map(|key| key.strip_prefix("jigsaw/"));
    let places = ids.map(|id| Some(format!(r#"{{"jigsaw":"{id}"}}"#)));
    places
        .map(|it| placed(&Player::open(player.profile.clone(), crate::player::DESKTOP, it)))
        .collect()
}

#[test]
fn another_tabs_running_timer_cannot_keep_a_move_from_being_saved() {
    let (mut first, mut second) = two_tabs();
    second.wait(5.0);
    drag_home(&mut first, 0);
    for _ in 0..3 {
        second.wait(1.0);
        first.step(0.0, Vec::new());
    }
    assert_stored(&first, &[("Harbour", &[0])]);
}
