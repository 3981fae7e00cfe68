//! Logs, checkpoints and timelines, sound and damaged.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::*;

fn through_bytes<T: Serialize + DeserializeOwned>(value: &T) -> T {
    postcard::from_bytes(&postcard::to_allocvec(value).unwrap()).unwrap()
}

#[test]
fn a_second_session_that_is_fed_the_log_has_an_equal_table_and_history() {
    let random = &mut seeded(5);
    for mut game in every_cut(&[6, 80]).map(scattered) {
        let mut follower = Session::new(Table::clone(&game));
        for _ in 0..10 {
            game.play_at_random(15, random);
            for change in through_bytes(&game.session.take_log()) {
                follower.apply(change).unwrap();
            }
            assert!(follower.checkpoint() == game.session.checkpoint(), "{}", describe(game.cut()));
            assert!(state(follower.table()) == state(&game));
        }
    }
}

#[test]
fn a_checkpoint_comes_back_the_same() {
    let random = &mut seeded(5);
    for mut game in every_cut(&[6, 80]).map(scattered) {
        for _ in 0..5 {
            game.play_at_random(20, random);
            let checkpoint = through_bytes(&game.session.checkpoint());
            let resumed = Session::resume(game.cut().clone(), checkpoint).unwrap();
            let table = resumed.table();
            assert!(state(table) == state(&game));
            assert_eq!((table.assisted(), table.limits()), (game.assisted(), game.limits()));
            game.session = resumed;
        }
    }
}

#[test]
fn an_ordinary_change_is_as_small_in_a_large_puzzle() {
    let bytes_of_last_join = |count: usize| {
        let mut game = scattered(cut(PHOTO, CLASSIC, count));
        game.build(0..count / 2, Pose::HOME);
        postcard::to_allocvec(game.session.log().last().unwrap()).unwrap().len()
    };
    assert!(bytes_of_last_join(10_000) <= bytes_of_last_join(100) + 8);
}

#[test]
fn a_shortened_timeline_keeps_its_joins_and_ends_on_the_same_table() {
    let end_and_scores = |timeline: &Timeline| {
        let mut session = Session::new(timeline.start.clone());
        let mut scores = Vec::new();
        for change in timeline.changes.clone() {
            let time = change.milliseconds;
            if !session.apply(change).unwrap().regrouped.is_empty() {
                scores.push((time, session.table().score()));
            }
        }
        (TableData::of(session.table()), scores)
    };
    let random = &mut seeded(9);
    for mut game in every_cut(&[40]).map(scattered) {
        let start = Table::clone(&game);
        game.play_at_random(150, random);
        let mut timeline = Timeline { start, changes: game.session.take_log() };
        let whole = end_and_scores(&timeline);
        let size = |it: &Timeline| postcard::to_allocvec(&it.changes).unwrap().len();
        let size_before = size(&timeline);
        timeline.drop_idle_moves().unwrap();
        assert!(size(&timeline) < size_before && end_and_scores(&timeline) == whole);
        timeline.skip(timeline.changes.len() / 2).unwrap();
        assert!(end_and_scores(&timeline).0 == TableData::of(&game));
    }
}

/// A hexagon puzzle with some of everything in it.
fn played_a_while(random: &mut Random) -> Game {
    let mut game = scattered(cut(PHOTO, Style::Hexagon, 24));
    game.play_at_random(12, random);
    let tray = game.add_tray("Sky");
    game.play(Move::PutInTray { pieces: ids([1, 9]), tray });
    game
}

#[test]
fn mutated_checkpoints_are_refused_or_playable() {
    let random = &mut seeded(6);
    let game = played_a_while(random);
    let bytes = postcard::to_allocvec(&game.session.checkpoint()).unwrap();
    let mut accepted = 0;
    for _ in 0..2000 {
        let Ok(checkpoint) = postcard::from_bytes(&mutated(&bytes, random)) else { continue };
        let Ok(session) = Session::resume(game.cut().clone(), checkpoint) else { continue };
        let mut game = Game { session, milliseconds: 0 };
        while let Ok(Some(_)) = game.submit(Request::Retrace(Way::Undo)) {}
        game.play_at_random(5, random);
        accepted += 1;
    }
    assert!((100..1900).contains(&accepted), "{accepted}");
}

#[test]
fn a_mutated_change_is_refused_whole_or_leaves_a_table_that_opens_again() {
    let random = &mut seeded(7);
    let mut game = played_a_while(random);
    let mut refused = 0;
    for _ in 0..400 {
        let before = game.session.clone();
        game.submit(random_request(&game, random)).ok();
        let Some(change) = game.session.take_log().pop() else { continue };
        let bytes = postcard::to_allocvec(&change).unwrap();
        for _ in 0..10 {
            let Ok(change) = postcard::from_bytes(&mutated(&bytes, random)) else { continue };
            let mut follower = Game { session: before.clone(), milliseconds: 0 };
            if follower.session.apply(change).is_err() {
                assert!(state(&follower) == state(before.table()));
                refused += 1;
            }
            assert_consistent(&follower, random);
            TableData::of(&follower).into_table(game.cut().clone()).unwrap();
        }
    }
    assert!(refused > 100, "{refused}");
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
            scattered(cut).play_at_random(10, random);
            accepted += 1;
        }
        assert!((10..590).contains(&accepted), "{accepted}");
    }
}
