//! Saved tables, sound and damaged.

use super::*;
use crate::rules::jigsaw::{Damaged, FieldBuilder};

fn play_at_random(table: &mut Table, moves: usize, random: &mut Random) {
    for _ in 0..moves {
        table.play(random_move(table, random)).ok();
    }
    assert_consistent(table, random);
}

#[test]
fn a_saved_table_comes_back_the_same() {
    let random = &mut seeded(5);
    for mut table in every_cut(&[6, 80]).map(scattered) {
        for _ in 0..10 {
            play_at_random(&mut table, 12, random);
            let bytes = postcard::to_allocvec(&table.to_data()).unwrap();
            let restored =
                Table::from_data(table.cut().clone(), postcard::from_bytes(&bytes).unwrap())
                    .unwrap();
            assert!(state(&restored) == state(&table));
            assert_eq!(
                (restored.assisted(), restored.limits()),
                (table.assisted(), table.limits())
            );
            let stack = |table: &Table| table.stack().map(<[_]>::to_vec).collect::<Vec<_>>();
            assert_eq!(stack(&restored), stack(&table));
            table = restored;
        }
    }
}

#[test]
fn a_damaged_table_is_refused_with_its_cause() {
    let mut table = ten_by_ten();
    let tray = add_tray(&mut table, "Sky");
    table.play(Move::PutInTray { pieces: vec![4], tray }).unwrap();
    let refusal = |damage: fn(&mut TableData)| {
        let mut data = table.to_data();
        damage(&mut data);
        Table::from_data(table.cut().clone(), data).err().map(|Damaged(cause)| cause)
    };
    assert_eq!(refusal(|data| data.group_of.push(0)), Some("the table belongs to another puzzle"));
    assert_eq!(refusal(|data| data.group_of[0] = 100), Some("a piece is in a missing group"));
    assert_eq!(refusal(|data| data.group_of[0] = 1), Some("a group is empty"));
    assert_eq!(
        refusal(|data| data.poses[0].offset.x = f64::NAN),
        Some("a piece lies in an impossible way")
    );
    assert_eq!(
        refusal(|data| data.poses[0].turn = Turn(255)),
        Some("a piece lies in an impossible way")
    );
    assert_eq!(refusal(|data| data.poses[0].offset.x = 1e7), Some("a piece lies off the table"));
    assert_eq!(refusal(|data| data.trays[0].groups.push(4)), Some("a group is in a tray twice"));
    let join_far_corners = |data: &mut TableData| {
        data.group_of[99] = 0;
        data.poses.pop();
    };
    assert_eq!(refusal(join_far_corners), Some("a group's pieces do not touch"));
}

#[test]
fn mutated_tables_are_refused_or_playable() {
    let (mut table, random) = (scattered(cut(PHOTO, Style::Hexagon, 24)), &mut seeded(6));
    play_at_random(&mut table, 10, random);
    let tray = add_tray(&mut table, "Sky");
    table.play(Move::PutInTray { pieces: vec![1, 9], tray }).unwrap();
    let bytes = postcard::to_allocvec(&table.to_data()).unwrap();
    let mut accepted = 0;
    for _ in 0..3000 {
        let Ok(data) = postcard::from_bytes(&mutated(&bytes, random)) else { continue };
        let Ok(mut table) = Table::from_data(table.cut().clone(), data) else { continue };
        play_at_random(&mut table, 10, random);
        accepted += 1;
    }
    assert!((100..2900).contains(&accepted), "{accepted}");
}

#[test]
fn mutated_cuts_are_refused_or_playable() {
    let random = &mut seeded(8);
    for style in STYLES {
        let bytes =
            postcard::to_allocvec(&cut(glam::uvec2(3000, 120), style, 24).to_data()).unwrap();
        let mut accepted = 0;
        for _ in 0..600 {
            let Ok(data) = postcard::from_bytes(&mutated(&bytes, random)) else { continue };
            let Ok(cut) = Cut::from_data(data) else { continue };
            assert!(FieldBuilder::new(&cut).advance(&cut, usize::MAX));
            play_at_random(&mut scattered(cut), 10, random);
            accepted += 1;
        }
        assert!((10..590).contains(&accepted), "{accepted}");
    }
}
