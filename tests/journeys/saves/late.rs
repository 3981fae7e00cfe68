//! A page that answers late and out of order.

use piecebox::host::Event;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::monkey::for_each_seed;

#[test]
fn one_tab_never_takes_its_own_late_answers_for_another_tabs() {
    for_each_seed(30, |seed| {
        let random = &mut rand_pcg::Pcg32::seed_from_u64(seed);
        let mut player = Player::with_late_answers(seed);
        start(&mut player, "Harbour");
        for piece in 0..8 {
            player.send(Event::Active { active: true });
            drag_home(&mut player, piece);
            for _ in 0..random.random_range(0..12) {
                player.step(0.3, vec![Event::Active { active: true }]);
            }
            if random.random_bool(0.2) {
                player.reload();
            }
            assert_eq!(player.alert(), "");
        }
        player.settle();
        assert_stored(&player, &[("Harbour", &Vec::from_iter(0..8))]);
    });
}

#[test]
fn a_listing_that_comes_after_a_later_write_does_not_undo_it() {
    for_each_seed(30, |seed| {
        let mut player = Player::with_late_answers(seed);
        start(&mut player, "Harbour");
        go_to_library(&mut player);
        player.click("Options for Harbour");
        player.click("Rename");
        player.enter("Name", "Quay");
        player.send(Event::Active { active: true });
        player.click("Save");
        assert!(player.sees("Options for Quay"));
    });
}

#[test]
fn a_backup_made_straight_after_a_move_holds_it() {
    for_each_seed(12, |seed| {
        let mut player = Player::with_late_answers(seed);
        start(&mut player, "Harbour");
        drag_home(&mut player, 0);
        drag_home(&mut player, 1);
        for name in ["Settings", "General", "Back up"] {
            player.send(Event::Activate { id: player.control(name).id.clone(), value: None });
        }
        player.settle();
        let mut elsewhere = Player::with_late_answers(seed);
        elsewhere.open_file("backup", player.download());
        assert_stored(&elsewhere, &[("Harbour", &[0, 1])]);
    });
}

#[test]
fn of_two_files_opened_together_the_second_is_shown() {
    for_each_seed(12, |seed| {
        let mut player = Player::with_late_answers(seed);
        player.offer_file("Harbour.png", photo(64, 48, ImageFormat::Png));
        for _ in 0..seed {
            player.step(0.01, Vec::new());
        }
        start(&mut player, "Meadow");
        assert_stored(&player, &[("Meadow", &[])]);
    });
}
